chart: ceasefire-us
title: "Ceasefire Table: US"
rule: "21.2.1"
provenance: reconstructed
heading: Egyptian conditions
columns:
  - {id: 0, label: 0}
  - {id: 1, label: 1}
  - {id: 2, label: 2}
  - {id: 3, label: 3}
  - {id: 4, label: 4}
  - {id: 5_or_more, label: 5 or more}
rows:
  - {id: 0, label: 0, cells: [13, 12, 11, 10, 9, 8]}
  - {id: 1, label: 1, cells: [12, 11, 10, 9, 8, 7]}
  - {id: 2, label: 2, cells: [11, 10, 9, 8, 7, 6]}
  - {id: 3, label: 3, cells: [10, 9, 8, 7, 6, 5]}
  - {id: 4, label: 4, cells: [9, 8, 7, 6, 5, 4]}
  - {id: 5_or_more, label: 5 or more, cells: [8, 7, 6, 5, 4, 3]}
notes:
  - "Columns are the Sudden Death conditions that the roller meets, and rows those that his opponent meets. Two dice must reach the figure."
