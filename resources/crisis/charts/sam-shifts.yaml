chart: sam-shifts
title: SAM Track shifts
rule: "18.4.3"
provenance: reconstructed
heading: SAM Value
columns:
  - {id: left, label: Columns left}
rows:
  - {id: 3_or_less, label: 3 or less, cells: [2]}
  - {id: 4, label: 4, cells: [1]}
  - {id: 5_or_more, label: 5 or more, cells: [0]}
