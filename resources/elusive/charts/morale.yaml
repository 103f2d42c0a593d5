chart: morale
title: Morale Check Table
rule: "13.1"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: air, label: Air-to-air}
  - {id: ground, label: AAA or SAM}
  - {id: aggression, label: Aggression}
rows:
  - {id: 3_or_less, label: 3 or less, cells: [JDA, JDA, "-2"]}
  - {id: 4_to_6, label: 4 to 6, cells: [JDA, JD, "-1"]}
  - {id: 7_to_9, label: 7 to 9, cells: [JD, J, "-1"]}
  - {id: 10_to_17, label: 10 to 17, cells: [JD, "-", 0]}
  - {id: 18_or_more, label: 18 or more, cells: [J, "-", 0]}
notes:
  - "J jettison, D disordered, A abort."
