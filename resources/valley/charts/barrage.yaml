chart: barrage
title: Barrage Table
rule: BCS 5.4h
provenance: sourced
heading: Target (first row that fits)
columns:
  - {id: barrage, label: Arty or air hits on}
  - {id: fire, label: Attack by Fire hits on}
rows:
  - {id: hard, label: Hard or Deployed Stand Off, cells: [6, 6]}
  - {id: city, label: In a City, cells: [5 to 6, 6]}
  - {id: terrain, label: In Terrain or Prepared Defense, cells: [4 to 6, 5 to 6], provenance: derived}
  - {id: open, label: In the open, cells: [3 to 6, 4 to 6]}
notes:
  - "One die against each unit for each Arty Point or Attack by Fire. An Air Point rolls two dice inside the SAM Boundary; outside it, see the Air Table."
