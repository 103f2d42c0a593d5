chart: air
title: Air Table
rule: VoT 1.8a
provenance: reconstructed
heading: A/S level
columns:
  - {id: arab1, label: Arab 1}
  - {id: even, label: Even}
  - {id: israeli1, label: Israeli 1}
  - {id: israeli2, label: Israeli 2}
  - {id: israeli3, label: Israeli 3}
rows:
  - {id: dice, label: Two dice, cells: [2, 3 to 4, 5 to 6, 7 to 9, 10 to 12]}
  - {id: israeli_as, label: Israeli A/S, cells: [2, 3, 4, 5, 6]}
  - {id: israeli_sead, label: SEAD, cells: [1, 1, 2, 2, 3]}
  - {id: israeli_deep, label: Deep Strikes, cells: [1, 2, 2, 3, 4]}
  - {id: israeli_cas, label: Israeli Inside CAS, cells: [1, 1, 2, 2, 3]}
  - {id: arab_as, label: Arab A/S, cells: [4, 3, 2, 2, 1]}
  - {id: arab_cas, label: Arab CAS, cells: [3, 2, 2, 1, 1]}
  - {id: israeli_dice, label: Israeli dice Outside, cells: [2, 2, 2, 3, 4]}
  - {id: arab_dice, label: Arab dice Outside, cells: [2, 2, 1, 1, 1]}
  - {id: airlift, label: Airlift, cells: [no, no, yes, yes, yes]}
notes:
  - "In a mission's row, N means that every Nth slot rolls for loss or abort, and the last slot too if any are left over."
