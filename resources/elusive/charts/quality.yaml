chart: quality
title: Flight Quality Table
rule: "28.4"
provenance: reconstructed
heading: Two dice
columns:
  - {id: rookie, label: Rookie}
  - {id: trained, label: Trained}
  - {id: regular, label: Regular}
  - {id: veteran, label: Veteran}
  - {id: ace, label: Ace}
rows:
  - {id: 3_or_less, label: 3 or less, cells: ["-3", "-3", "-2", 0, "+1"]}
  - {id: 4_to_6, label: 4 to 6, cells: ["-3", "-2", "-1", "+1", "+2"]}
  - {id: 7, label: 7, cells: ["-2", "-2", "-1", "+1", "+2"]}
  - {id: 8_to_12, label: 8 to 12, cells: ["-2", "-1", 0, "+2", "+3"]}
  - {id: 13, label: 13, cells: ["-1", "-1", 0, "+2", "+3"]}
  - {id: 14, label: 14, cells: ["-1", 0, 0, "+2", "+3"]}
  - {id: 15_to_17, label: 15 to 17, cells: ["-1", 0, "+1", "+3", "+3"]}
  - {id: 18, label: 18, cells: [0, 0, "+1", "+3", "+3"]}
  - {id: 19_or_more, label: 19 or more, cells: [0, "+1", "+2", "+3", "+3"]}
notes:
  - "Cells are the Aggression Value."
