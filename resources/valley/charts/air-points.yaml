chart: air-points
title: Air Points Available
rule: VoT 5.1
provenance: reconstructed
heading: Two dice
columns:
  - {id: main, label: "Israel, emphasised Front"}
  - {id: lesser, label: "Israel, other Front"}
  - {id: first_main, label: "6 Oct, emphasised"}
  - {id: first_lesser, label: "6 Oct, other"}
  - {id: sinai, label: Egypt}
  - {id: golan, label: Syria}
rows:
  - {id: worst, label: 2 to 3, cells: [4, 2, 2, 1, 0, 0]}
  - {id: poor, label: 4 to 5, cells: [6, 3, 3, 1, 1, 1]}
  - {id: fair, label: 6 to 8, cells: [8, 4, 4, 2, 2, 2]}
  - {id: good, label: 9 to 10, cells: [10, 6, 5, 3, 3, 2]}
  - {id: best, label: 11 to 12, cells: [12, 8, 6, 4, 4, 3]}
notes:
  - "Only for the simplified air rules. The emphasis comes from the F-4 and A-4 split chart."
