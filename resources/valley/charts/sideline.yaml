chart: sideline
title: Sideline period
rule: VoT 1.8d
provenance: printed
heading: One die
columns:
  - {id: result, label: Result}
rows:
  - {id: unhurt, label: 1, cells: [No effect]}
  - {id: sidelined, label: 2 to 5, cells: [Away for that many turns]}
  - {id: destroyed, label: 6, cells: [Destroyed]}
