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
  - {id: 10_to_11, label: 10 to 11, cells: [D, D, D]}
  - {id: 12, label: 12, cells: [D, D, C]}
  - {id: 13, label: 13, cells: [D, C, C]}
  - {id: 14, label: 14, cells: [C, C, K]}
  - {id: 15, label: 15, cells: [C, K, K]}
  - {id: 16_to_18, label: 16 to 18, cells: [K, K, K]}
  - {id: 19, label: 19, cells: [K, K, KD]}
  - {id: 20_or_more, label: 20 or more, cells: [KD, KD, KD]}
notes:
  - "D damaged, C crippled, K shot down."
