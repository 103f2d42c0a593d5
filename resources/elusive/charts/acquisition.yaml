chart: acquisition
title: SAM Acquisition Table
rule: "15.23"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: undetected, label: Undetected}
  - {id: detected, label: Detected}
  - {id: acquired, label: Acquired}
rows:
  - {id: 4_or_less, label: 4 or less, cells: ["-", "-", "-"]}
  - {id: 5_to_7, label: 5 to 7, cells: ["-", "-", Partial]}
  - {id: 8_to_9, label: 8 to 9, cells: ["-", Partial, Partial]}
  - {id: 10_to_12, label: 10 to 12, cells: ["-", Partial, Full]}
  - {id: 13, label: 13, cells: ["-", Full, Full]}
  - {id: 14_to_17, label: 14 to 17, cells: [Partial, Full, Full]}
  - {id: 18_or_more, label: 18 or more, cells: [Full, Full, Full]}
notes:
  - "That 10 is Full on the Acquired column is derived from the example in 15.24."
