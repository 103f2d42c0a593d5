chart: aaa
title: AAA Table
rule: "14.31"
provenance: reconstructed
heading: "Two dice, at least"
columns:
  - {id: small_arms, label: Small arms}
  - {id: light, label: Light}
  - {id: medium, label: Medium}
  - {id: heavy, label: Heavy}
  - {id: fire_can, label: Fire Can}
  - {id: gun_dish, label: Gun Dish}
rows:
  - {id: deck, label: Deck, cells: [19, 17, 16, 15, "-", 12]}
  - {id: low, label: Low, cells: ["-", 18, 17, 16, 14, 14]}
  - {id: medium, label: Medium, cells: ["-", "-", 19, 18, 15, "-"]}
  - {id: high, label: High, cells: ["-", "-", "-", 20, 18, "-"]}
notes:
  - "The roll to hit is never modified."
