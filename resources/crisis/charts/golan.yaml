chart: golan
title: Golan Front Air Commitment Table
rule: "18.1.2"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: share, label: Share of Ready 1 sent}
rows:
  - {id: 4_or_less, label: 4 or less, cells: [2/3], provenance: derived}
  - {id: 5_to_6, label: 5 to 6, cells: [1/2]}
  - {id: 7_to_8, label: 7 to 8, cells: [1/3]}
  - {id: 9_to_10, label: 9 to 10, cells: [1/4]}
  - {id: 11_or_more, label: 11 or more, cells: [0]}
