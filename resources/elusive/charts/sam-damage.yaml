chart: sam-damage
title: SAM Damage Table
rule: "15.32"
provenance: reconstructed
heading: One die
columns:
  - {id: full, label: Full}
  - {id: partial, label: Partial}
rows:
  - {id: 1_or_less, label: 1 or less, cells: ["-", "-"]}
  - {id: 2_to_3, label: 2 to 3, cells: [D, "-"]}
  - {id: 4_to_5, label: 4 to 5, cells: [C, D]}
  - {id: 6, label: 6, cells: [K, D]}
  - {id: 7_to_8, label: 7 to 8, cells: [K, C]}
  - {id: 9, label: 9, cells: [K, K]}
  - {id: 10_or_more, label: 10 or more, cells: [KD, K]}
notes:
  - "D damaged, C crippled, K shot down."
