chart: fatigue
title: Fatigue Increase Table
rule: BCS 1.8b
provenance: sourced
heading: The Activation included
columns:
  - {id: gain, label: One die gains a level on}
rows:
  - {id: attack, label: A Regular or Shock Attack, cells: [1 to 3]}
  - {id: fire, label: An Engagement or Attack by Fire, cells: [1 to 2]}
  - {id: second, label: A Second Activation, cells: [1 to 2]}
  - {id: objective, label: A Combat OBJ, cells: [1]}
notes:
  - "One roll, on the worst row. There is none after a Fail, a Recovery or Extreme Tempo."
