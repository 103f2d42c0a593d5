chart: ceasefire-ussr
title: "Ceasefire Table: USSR"
rule: "21.2.1"
provenance: reconstructed
heading: Israeli conditions
columns:
  - {id: 1_or_less, label: 1 or less}
  - {id: 2_to_3, label: 2 to 3}
  - {id: 4_or_more, label: 4 or more}
rows:
  - {id: 0, label: 0, cells: [13, 12, 11]}
  - {id: 1, label: 1, cells: [11, 10, 9]}
  - {id: 2, label: 2, cells: [9, 8, 7]}
  - {id: 3, label: 3, cells: [7, 6, 5]}
  - {id: 4, label: 4, cells: [5, 4, 3]}
  - {id: 5_or_more, label: 5 or more, cells: [3, 3, 3]}
notes:
  - "Columns are the Sudden Death conditions that the roller meets, and rows those that his opponent meets. Two dice must reach the figure."
