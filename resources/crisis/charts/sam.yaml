chart: sam
title: SAM Fire Table
rule: "18.4.3"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: 0, label: 0}
  - {id: 1_to_2, label: 1 to 2}
  - {id: 3_to_4, label: 3 to 4}
  - {id: 5_to_6, label: 5 to 6}
  - {id: 7_to_8, label: 7 to 8}
  - {id: 9_or_more, label: 9 or more}
rows:
  - {id: 1_or_less, label: 1 or less, cells: [D, DA, DA, X, X, X]}
  - {id: 2, label: 2, cells: [A, D, DA, DA, DA, X]}
  - {id: 3, label: 3, cells: ["+1", A, A, D, D, DA]}
  - {id: 4, label: 4, cells: ["-", "+2", "+2", A, A, D]}
  - {id: 5, label: 5, cells: ["-", "+1", "+1", "+2", A, A]}
  - {id: 6, label: 6, cells: ["-", "-", "+1", "+1", "+2", A]}
  - {id: 7, label: 7, cells: ["-", "-", "-", "+1", "+1", "+2"]}
  - {id: 8, label: 8, cells: ["-", "-", "-", "-", "+1", "+1"]}
  - {id: 9, label: 9, cells: ["-", "-", "-", "-", "-", "+1"]}
  - {id: 10_or_more, label: 10 or more, cells: ["-", "-", "-", "-", "-", "-"]}
notes:
  - Columns are the SAM Value.
  - "X eliminated, D damaged, A aborted, DA both. +1 and +2 are added to the Strike or Scatter roll."
