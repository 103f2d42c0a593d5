chart: air-combat
title: Air Combat Table
rule: "18.6.2"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: m2_or_less, label: "-2 or less"}
  - {id: m1, label: "-1"}
  - {id: 0, label: 0}
  - {id: 1, label: 1}
  - {id: 2, label: 2}
  - {id: 3_or_more, label: 3 or more}
rows:
  - {id: 1_or_less, label: 1 or less, cells: [DA, DA, X, X, X, X]}
  - {id: 2, label: 2, cells: [D, DA, DA, X, X, X]}
  - {id: 3, label: 3, cells: [A, D, DA, DA, X, X]}
  - {id: 4, label: 4, cells: ["+1", A, D, DA, DA, X]}
  - {id: 5, label: 5, cells: ["-", "+1", A, D, DA, DA]}
  - {id: 6, label: 6, cells: ["-", "-", A, A, D, DA]}
  - {id: 7, label: 7, cells: ["-", "-", "+1", A, A, D]}
  - {id: 8, label: 8, cells: ["-", "-", "-", "+1", A, A]}
  - {id: 9, label: 9, cells: ["-", "-", "-", "-", "+1", A]}
  - {id: 10, label: 10, cells: ["-", "-", "-", "-", "-", "+1"]}
  - {id: 11_or_more, label: 11 or more, cells: ["-", "-", "-", "-", "-", "-"]}
notes:
  - Columns are the firer's Air Combat Factor less the target's.
  - "X eliminated, D damaged, A aborted, DA both. +1 and +2 are added to the Strike or Scatter roll."
