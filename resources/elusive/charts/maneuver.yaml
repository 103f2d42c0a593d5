chart: maneuver
title: Maneuver Table
rule: "11.31"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: 1, label: 1}
  - {id: 2, label: 2}
  - {id: 3, label: 3}
  - {id: 4, label: 4}
  - {id: bvr, label: BVR}
rows:
  - {id: 10_or_less, label: 10 or less, cells: [0, 0, 0, 0, 0]}
  - {id: 11_to_12, label: 11 to 12, cells: [0, 0, 0, 1, 1]}
  - {id: 13_to_14, label: 13 to 14, cells: [1, 1, 1, 1, 1]}
  - {id: 15_to_16, label: 15 to 16, cells: [1, 1, 2, 2, 1]}
  - {id: 17_to_18, label: 17 to 18, cells: [1, 2, 3, 3, 2]}
  - {id: 19_to_20, label: 19 to 20, cells: [2, 3, 3, 4, 2]}
  - {id: 21_or_more, label: 21 or more, cells: [2, 3, 4, 4, 2]}
notes:
  - "Columns are undamaged aircraft, and cells are shots."
