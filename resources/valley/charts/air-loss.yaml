chart: air-loss
title: Loss or abort
rule: VoT 1.8a
provenance: printed
heading: One die
columns:
  - {id: result, label: Result}
rows:
  - {id: loss, label: 1, cells: [Step loss and abort]}
  - {id: abort, label: 2 to 3, cells: [Abort]}
  - {id: flies, label: 4 to 6, cells: [No effect]}
