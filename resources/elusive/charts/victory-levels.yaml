chart: victory-levels
title: Victory Levels
rule: "28.83"
provenance: printed
heading: IAF less EAF points
columns:
  - {id: level, label: Level}
  - {id: winner, label: Winner}
rows:
  - {id: m1_or_less, label: "-1 or less", cells: [Significant Defeat, arab]}
  - {id: 0_to_4, label: 0 to 4, cells: [Defeat, arab]}
  - {id: 5_to_8, label: 5 to 8, cells: [Inconclusive Operation, draw]}
  - {id: 9_to_12, label: 9 to 12, cells: [Victory, israeli]}
  - {id: 13_or_more, label: 13 or more, cells: [Decisive Victory, israeli]}
notes:
  - "The levels are named from the Israeli side. A total of 13, which the printed table omits, is decisive."
