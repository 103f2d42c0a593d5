chart: detection
title: Detection Table
rule: "10.2"
provenance: reconstructed
heading: Column
columns:
  - {id: needs, label: "Two dice, at least"}
rows:
  - {id: a, label: A, cells: [8]}
  - {id: b, label: B, cells: [10]}
  - {id: c, label: C, cells: [12]}
  - {id: d, label: D, cells: [14]}
  - {id: e, label: E, cells: [16]}
  - {id: f, label: F, cells: [18]}
  - {id: visual, label: Visual, cells: [13]}
  - {id: radar, label: Radar, cells: [12]}
notes:
  - "An Early Warning Radar rolls on B."
