chart: us-backstop
title: "US backstop (house rule)"
rule: "21.1.1"
provenance: reconstructed
heading: Days since the USSR began
columns:
  - {id: rolls, label: US Airlift begins on}
rows:
  - {id: 1_or_less, label: 1 or less, cells: [13 or more]}
  - {id: 2, label: 2, cells: [9 or more]}
  - {id: 3, label: 3, cells: [7 or more]}
  - {id: 4, label: 4, cells: [5 or more]}
  - {id: 5_or_more, label: 5 or more, cells: [2 or more]}
