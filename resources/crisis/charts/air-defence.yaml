chart: air-defence
title: Radar and SAM Tracks
rule: "18.2"
provenance: reconstructed
heading: Zone
columns:
  - {id: radar, label: Highest Radar Value}
  - {id: sam, label: Highest SAM Value}
rows:
  - {id: israel, label: Israel, cells: [8, 6]}
  - {id: port_said, label: Port Said, cells: [6, 6]}
  - {id: ismailia, label: Ismailia, cells: [6, 10]}
  - {id: suez, label: Suez, cells: [6, 10]}
