chart: aaa-points
title: AAA Points
rule: "14.11"
provenance: printed
heading: Density
columns:
  - {id: cost, label: Cost}
  - {id: upgrade, label: To raise printed AAA from Light}
  - {id: fire_cans, label: Fire Cans allowed}
rows:
  - {id: light, label: Light, cells: [1, 0, 1]}
  - {id: medium, label: Medium, cells: [2, 1, 2]}
  - {id: heavy, label: Heavy, cells: [4, 3, 3]}
