chart: early-warning
title: Early Warning Table
rule: "28.5"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: level, label: Level}
  - {id: seen, label: Lowest band detected on entry}
  - {id: airborne, label: EAF flights aloft}
  - {id: told, label: The EAF learns}
rows:
  - {id: 4_or_less, label: 4 or less, cells: [D, "-", none, nothing]}
  - {id: 5_to_9, label: 5 to 9, cells: [C, High, one, edge]}
  - {id: 10_to_15, label: 10 to 15, cells: [B, Medium, half, ingress]}
  - {id: 16_or_more, label: 16 or more, cells: [A, Low, all, timing]}
notes:
  - "Each level tells all that the levels below it do."
