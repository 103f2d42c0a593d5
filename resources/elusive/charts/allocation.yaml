chart: allocation
title: Damage Allocation Table
rule: "12.1"
provenance: reconstructed
heading: One die
columns:
  - {id: 2, label: 2}
  - {id: 3, label: 3}
  - {id: 4, label: 4}
rows:
  - {id: 1, label: 1, cells: [1, 1, 1]}
  - {id: 2, label: 2, cells: [1, 1, 1]}
  - {id: 3, label: 3, cells: [1, 1, 2]}
  - {id: 4, label: 4, cells: [1, 2, 2]}
  - {id: 5, label: 5, cells: [2, 2, 3]}
  - {id: 6, label: 6, cells: [2, 2, 3]}
  - {id: 7, label: 7, cells: [2, 3, 4]}
  - {id: 8, label: 8, cells: [2, 3, 4]}
  - {id: 9, label: 9, cells: [C1, C3, C3]}
  - {id: 10, label: 10, cells: [C2, C3, C4]}
notes:
  - "Columns are the aircraft still flying. With a C, a crippled aircraft is hit if there is one."
