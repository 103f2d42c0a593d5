chart: turns
title: Turn Table
rule: "6.32"
provenance: printed
heading: Speed
columns:
  - {id: free, label: Free turn}
  - {id: most, label: Greatest turn}
rows:
  - {id: 0_to_2, label: 0 to 2, cells: [90, 180]}
  - {id: 3_to_4, label: 3 to 4, cells: [60, 120]}
  - {id: 5_or_more, label: 5 or more, cells: [30, 90]}
notes:
  - "At night no turn may exceed 60 degrees."
