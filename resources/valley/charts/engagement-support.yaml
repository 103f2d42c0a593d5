chart: engagement-support
title: Engagement Table, against Support
rule: BCS 5.2d
provenance: sourced
heading: Two dice, modified
columns:
  - {id: firer, label: Firer loses}
  - {id: target, label: Support loses}
  - {id: effect, label: Also}
rows:
  - {id: firer_loss, label: 3 or less, cells: [1, 0, traffic]}
  - {id: nothing, label: 4 to 5, cells: [0, 0, none]}
  - {id: drop, label: 6 to 10, cells: [0, 0, drop]}
  - {id: target_loss, label: 11 or more, cells: [0, 1, drop]}
