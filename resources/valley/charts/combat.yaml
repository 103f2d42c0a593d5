chart: combat
title: Combat Table
rule: BCS 5.1f
provenance: sourced
heading: Two dice, modified
columns:
  - {id: attacker, label: Attacker loses}
  - {id: attacker_prepared, label: "The same, against Prepared Defense"}
  - {id: defender, label: Defender loses}
  - {id: retreat, label: Retreat}
  - {id: traffic, label: Traffic}
rows:
  - {id: repulsed, label: 4 or less, cells: [2, 2, 0, none, no]}
  - {id: checked, label: 5 to 6, cells: [1, 1, 0, none, no]}
  - {id: costly, label: 7 to 8, cells: [1, 1, 0, situational, yes]}
  - {id: pushed, label: 9 to 10, cells: [0, 1, 0, situational, yes]}
  - {id: beaten, label: 11 to 12, cells: [0, 0, 1, automatic, no]}
  - {id: routed, label: 13 or more, cells: [0, 0, 2, automatic, no]}
notes:
  - "Traffic is placed only if the defender's hex is emptied."
