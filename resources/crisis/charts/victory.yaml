chart: victory
title: Victory Point Schedule
rule: "19.1"
provenance: printed
heading: Scored for
columns:
  - {id: israeli, label: Israel}
  - {id: arab, label: Egypt}
rows:
  - {id: step, label: Enemy ground steps, cells: [2, 2], rule: "19.1.1"}
  - {id: infantry, label: Enemy infantry and engineer steps, cells: [2, 4], rule: "19.1.1"}
  - {id: equipment, label: Enemy bridge equipment, cells: [5, 5], rule: "19.1.1"}
  - {id: violation, label: Enemy violations of the Ceasefire, cells: [50, 50], rule: "19.1.1"}
  - {id: air, label: Enemy air steps, cells: [3, 5]}
  - {id: strongpoint, label: Strongpoints, cells: [5, 5]}
  - {id: town, label: Towns, cells: [15, 15]}
  - {id: city, label: City hexes, cells: [25, 25]}
  - {id: pass, label: Mountain passes, cells: [25, 25]}
  - {id: israeli_entry, label: Israeli Entry Hexes, cells: [25, 25]}
  - {id: arab_entry, label: Egyptian Entry Hexes, cells: [10, 10]}
  - {id: bridge_built, label: Bridges built, cells: [15, 15]}
  - {id: bridge_lost, label: "Enemy bridges taken, demolished or taken up", cells: [15, 15]}
  - {id: unsupplied, label: Enemy units Out of Supply, cells: [5, 5]}
  - {id: palace_guard, label: Cairo’s guard committed, cells: [5, 0], rule: "19.1.3"}
notes:
  - "Israel's points are added to the VP Total, and Egypt's subtracted."
