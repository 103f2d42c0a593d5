chart: scatter
title: Scatter Table
rule: "18.9.3"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: hexes, label: Hexes off target}
rows:
  - {id: 7_or_less, label: 7 or less, cells: [0]}
  - {id: 8_to_10, label: 8 to 10, cells: [1]}
  - {id: 11_or_more, label: 11 or more, cells: [2]}
notes:
  - "The lower die gives the direction: 1 is north, and the rest go clockwise."
