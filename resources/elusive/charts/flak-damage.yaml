chart: flak-damage
title: Flak Damage Table
rule: "14.31"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: barrage, label: Barrage}
  - {id: fire_can, label: Fire Can}
  - {id: gun_dish, label: Gun Dish}
rows:
  - {id: 7_or_less, label: 7 or less, cells: ["-", "-", "-"]}
  - {id: 8, label: 8, cells: ["-", "-", D]}
  - {id: 9, label: 9, cells: ["-", D, D]}
  - {id: 10_to_13, label: 10 to 13, cells: [D, D, D]}
  - {id: 14, label: 14, cells: [D, D, C]}
  - {id: 15, label: 15, cells: [D, C, C]}
  - {id: 16, label: 16, cells: [C, C, K]}
  - {id: 17, label: 17, cells: [C, K, K]}
  - {id: 18_to_20, label: 18 to 20, cells: [K, K, K]}
  - {id: 21, label: 21, cells: [K, K, KD]}
  - {id: 22_or_more, label: 22 or more, cells: [KD, KD, KD]}
notes:
  - "D damaged, C crippled, K shot down."
