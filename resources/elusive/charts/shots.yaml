chart: shots
title: Shot Resolution Table
rule: "11.33"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: result, label: Result}
rows:
  - {id: 13_or_less, label: 13 or less, cells: ["-"]}
  - {id: 14, label: 14, cells: [D]}
  - {id: 15, label: 15, cells: [C]}
  - {id: 16_or_more, label: 16 or more, cells: [K]}
notes:
  - "D damaged, C crippled, K shot down."
