chart: bridges
title: Bridge Movement Costs
rule: "15.3"
provenance: reconstructed
heading: Bridge
columns:
  - {id: costs, label: Extra MPs for each crossing in turn}
rows:
  - {id: pmp, label: PMP, cells: [3 6 9 12], provenance: derived}
  - {id: lpp, label: LPP, cells: [3 6], provenance: derived}
  - {id: tpp, label: TPP, cells: [3 6 9]}
  - {id: uniflote, label: Uniflote, cells: [2 4 6 8]}
  - {id: prefab, label: Prefabricated, cells: [1 2 3 4]}
notes:
  - "Past its last cost a bridge is Blocked. A brigade counts as up to three crossings, and a hit as one."
