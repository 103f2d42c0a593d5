chart: engagement
title: Engagement Table
rule: "11.22"
provenance: reconstructed
heading: "Two dice, at least"
columns:
  - {id: detected, label: Enemy detected}
  - {id: undetected, label: Enemy undetected}
rows:
  - {id: day, label: "By day, in sight", cells: [9, 13]}
  - {id: night, label: "At night, or out of sight", cells: [14, 17]}
