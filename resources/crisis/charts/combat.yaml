chart: combat
title: Ground Combat Results Table
rule: "9.2.6"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: 1_3, label: "1:3"}
  - {id: 1_2, label: "1:2"}
  - {id: 1_1, label: "1:1"}
  - {id: 2_1, label: "2:1"}
  - {id: 3_1, label: "3:1"}
  - {id: 4_1, label: "4:1"}
  - {id: 5_1, label: "5:1"}
  - {id: 6_1, label: "6:1"}
  - {id: 7_1, label: "7:1"}
rows:
  - {id: 1_or_less, label: 1 or less, cells: [ROUT, ROUT, A2R2, A1R2, A1R, A1R, BLAR, BLAR, EX]}
  - {id: 2, label: 2, cells: [ROUT, ROUT, A2R, A1R, A1R, BLAR, BLAR, EX, EX]}
  - {id: 3, label: 3, cells: [ROUT, A2R2, A1R2, A1R, BLAR, BLAR, EX, EX, BLDR]}
  - {id: 4, label: 4, cells: [ROUT, A2R, A1R, BLAR, BLAR, EX, EX, BLDR, D1R]}
  - {id: 5, label: 5, cells: [A2R2, A1R2, A1R, BLAR, EX, EX, BLDR, D1R, D1R]}
  - {id: 6, label: 6, cells: [A2R, A1R, BLAR, EX, EX, BLDR, D1R, D1R, D1R]}
  - {id: 7, label: 7, cells: [A1R2, A1R, BLAR, EX, BLDR, D1R, D1R, D1R, D1R2]}
  - {id: 8, label: 8, cells: [A1R, BLAR, EX, BLDR, D1R, D1R, D1R, D1R2, D1R2]}
  - {id: 9, label: 9, cells: [A1R, BLAR, EX2, D1R, D1R, D1R, D1R2, D1R2, D2R]}
  - {id: 10, label: 10, cells: [BLAR, EX, BLDR, D1R, D1R, D1R2, D1R2, D2R, D2R2]}
  - {id: 11, label: 11, cells: [BLAR, EX2, D1R, D1R, D1R2, D1R2, D2R, D2R2, D3R2]}
  - {id: 12, label: 12, cells: [EX, BLDR, D1R, D1R2, D1R2, D2R, D2R2, D3R2, BKTH]}
  - {id: 13, label: 13, cells: [EX2, D1R, D1R, D1R2, D2R, D2R2, D3R2, BKTH, BKTH]}
  - {id: 14, label: 14, cells: [BLDR, D1R, D1R2, D2R, D2R2, D3R2, BKTH, BKTH, BKTH]}
  - {id: 15_or_more, label: 15 or more, cells: [D1R, D1R, D1R2, D2R2, D3R2, BKTH, BKTH, BKTH, BKTH]}
notes:
  - "A or D: the attacker or defender loses that many steps. R: he retreats that many hexes, or one."
  - "EX: each side loses one step, or two. BLAR and BLDR: each loses one, and the attacker or defender retreats."
  - "ROUT and BKTH: every attacking or defending unit loses two steps, and the enemy retreats them four hexes."
