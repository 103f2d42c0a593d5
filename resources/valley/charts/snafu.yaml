chart: snafu
title: SNAFU Table
rule: BCS 3.2
provenance: sourced
heading: Two dice, modified
columns:
  - {id: result, label: Result}
  - {id: objectives, label: OBJ markers}
  - {id: movement, label: MA (%)}
  - {id: arty, label: Arty Points (%)}
rows:
  - {id: fail, label: 2 or less, cells: [Fail, 0, 0, 0]}
  - {id: partial, label: 3 to 6, cells: [Partial, 1, 50, 50]}
  - {id: full, label: 7 or more, cells: [Full, 2, 100, 100]}
notes:
  - "In Prepared Defense, a Full counts as a Partial."
  - A halved MA keeps its fraction. Halved Arty Points round down.
  - "After a Fail, units may still flip, Screen and spot for Air Points, the Combat Trains may move, and the HQ may retreat."
