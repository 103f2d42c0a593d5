chart: air-split
title: F-4 and A-4 split
rule: VoT 2.2
provenance: reconstructed
heading: Day of October
columns:
  - {id: golan, label: The Golan is emphasised on one die}
rows:
  - {id: early, label: 9 or less, cells: [1 to 4]}
  - {id: middle, label: 10 to 13, cells: [1 to 3]}
  - {id: late, label: 14 or more, cells: [1]}
notes:
  - "No die is rolled on 6 October: half the A-4s serve the Golan, and all the rest Sinai."
  - "Once the Homeland is triggered the Golan is always emphasised; otherwise Sinai is, while an Israeli unit is west of the canal."
  - "18 slots divide 10 to the emphasised Front, 7 to the other and 1 free. Fewer slots shrink both quotas alike."
