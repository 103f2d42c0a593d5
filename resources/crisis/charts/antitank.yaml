chart: antitank
title: Antitank Fire Table
rule: "9.5"
provenance: reconstructed
heading: "One die, modified"
columns:
  - {id: 1, label: 1}
  - {id: 2_to_3, label: 2 to 3}
  - {id: 4_to_5, label: 4 to 5}
  - {id: 6_to_8, label: 6 to 8}
  - {id: 9_to_12, label: 9 to 12}
  - {id: 13_or_more, label: 13 or more}
rows:
  - {id: 0_or_less, label: 0 or less, cells: [1, 1, 2, 2, 3, 3]}
  - {id: 1, label: 1, cells: [1, 1, 1, 2, 2, 3]}
  - {id: 2, label: 2, cells: [0, 1, 1, 1, 2, 2]}
  - {id: 3, label: 3, cells: [0, 0, 1, 1, 2, 2]}
  - {id: 4, label: 4, cells: [0, 0, 0, 1, 1, 2]}
  - {id: 5, label: 5, cells: [0, 0, 0, 0, 1, 1]}
  - {id: 6, label: 6, cells: [0, 0, 0, 0, 0, 1]}
  - {id: 7_or_more, label: 7 or more, cells: [0, 0, 0, 0, 0, 0]}
notes:
  - "Columns are the Antitank Factors that fire at one hex; cells are steps lost, tanks first."
