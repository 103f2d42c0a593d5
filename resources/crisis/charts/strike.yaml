chart: strike
title: Bombardment/Strike Table
rule: "10.2.2"
provenance: reconstructed
heading: Target
columns:
  - {id: 1, label: 1}
  - {id: 2, label: 2}
  - {id: 3_or_more, label: 3 or more}
rows:
  - {id: ground, label: Ground units, cells: [1, 2/0, 3/1]}
  - {id: strongpoint, label: Strongpoint, cells: [0, 0, 1]}
  - {id: bridge, label: Bridge, cells: [2/0, 3/1, 4/2]}
  - {id: site, label: SAM site, cells: [2, 3, 4]}
  - {id: track, label: Radar or SAM Track, cells: [1, 2/0, 3/1]}
  - {id: display, label: Air Display, cells: [0, 1, 2/0]}
notes:
  - "Columns are the strength of the fire. Roll one die: at most the first figure is one hit, and at most the second is two."
