chart: scatter
title: Scatter Table
rule: "13.2"
provenance: reconstructed
heading: One die
columns:
  - {id: turn, label: Turn right by}
  - {id: step, label: Moves on}
  - {id: descends, label: Descends}
rows:
  - {id: 1, label: 1, cells: ["-120", yes, yes]}
  - {id: 2, label: 2, cells: ["-90", yes, yes]}
  - {id: 3, label: 3, cells: ["-60", yes, no]}
  - {id: 4, label: 4, cells: ["-30", yes, yes]}
  - {id: 5, label: 5, cells: [0, yes, no]}
  - {id: 6, label: 6, cells: [180, no, yes]}
  - {id: 7, label: 7, cells: [30, yes, yes]}
  - {id: 8, label: 8, cells: [60, yes, no]}
  - {id: 9, label: 9, cells: [90, yes, yes]}
  - {id: 10, label: 10, cells: [120, yes, yes]}
