chart: bombing
title: Air-to-Ground Attack Table
rule: "17.42"
provenance: reconstructed
heading: Success
columns:
  - {id: half, label: 0.5}
  - {id: 1, label: 1}
  - {id: 2, label: 2}
  - {id: 3, label: 3}
  - {id: 4, label: 4}
  - {id: 6, label: 6}
  - {id: 8, label: 8}
  - {id: 12, label: 12}
  - {id: 16, label: 16}
  - {id: 24, label: 24}
  - {id: pgm, label: PGM}
  - {id: arm, label: ARM}
rows:
  - {id: 1, label: 1, cells: [13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 5, 8]}
  - {id: 2, label: 2, cells: [17, 15, 13, 12, 11, 10, 9, 8, 7, 6, 7, 11]}
  - {id: 3, label: 3, cells: [20, 18, 16, 15, 14, 13, 12, 11, 10, 9, 9, 14]}
  - {id: 4, label: 4, cells: [23, 21, 19, 18, 17, 16, 15, 14, 13, 12, 12, 17]}
notes:
  - "Columns are the attack value, and cells the least modified roll of two dice."
