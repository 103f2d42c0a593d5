chart: air-advantage
title: Air advantage
rule: VoT 1.8b
provenance: reconstructed
heading: Israeli minus Arab A/S slots
columns:
  - {id: shift, label: Column shift}
rows:
  - {id: far_behind, label: "-5 or less", cells: ["-2"]}
  - {id: behind, label: "-4 to -2", cells: ["-1"]}
  - {id: level, label: "-1 to 1", cells: [0]}
  - {id: ahead, label: 2 to 4, cells: ["+1"]}
  - {id: far_ahead, label: 5 or more, cells: ["+2"]}
