chart: sam-defense
title: SAM Defense Table
rule: "15.32"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: plain, label: No jamming}
  - {id: jamming, label: Defensive jamming}
rows:
  - {id: 8_or_less, label: 8 or less, cells: ["-", "-"]}
  - {id: 9_to_10, label: 9 to 10, cells: ["-", Avoid]}
  - {id: 11, label: 11, cells: [Avoid, Avoid]}
  - {id: 12_to_13, label: 12 to 13, cells: [Avoid, Miss]}
  - {id: 14_or_more, label: 14 or more, cells: [Miss, Miss]}
