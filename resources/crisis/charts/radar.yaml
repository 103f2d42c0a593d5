chart: radar
title: Radar Detection Table
rule: "18.4.1"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: 0, label: 0}
  - {id: 1_to_2, label: 1 to 2}
  - {id: 3_to_4, label: 3 to 4}
  - {id: 5_to_6, label: 5 to 6}
  - {id: 7_or_more, label: 7 or more}
rows:
  - {id: 2_or_less, label: 2 or less, cells: ["-*", "IS*", "IS*", "IS*", "IS*"]}
  - {id: 3, label: 3, cells: ["-*", "iS*", "IS*", "IS*", "IS*"]}
  - {id: 4, label: 4, cells: ["-", iS, IS, IS, IS]}
  - {id: 5, label: 5, cells: ["-", s, iS, IS, IS]}
  - {id: 6, label: 6, cells: ["-", s, iS, IS, IS]}
  - {id: 7, label: 7, cells: ["-", "-*", s, iS, IS]}
  - {id: 8, label: 8, cells: ["-", "-", s, iS, IS]}
  - {id: 9, label: 9, cells: ["-", "-", "-*", s, iS]}
  - {id: 10, label: 10, cells: ["-", "-", "-", s, S]}
  - {id: 11, label: 11, cells: ["-", "-", "-", "-*", s]}
  - {id: 12_or_more, label: 12 or more, cells: ["-", "-", "-", "-", "-"]}
notes:
  - "Columns are the Radar Value. I: interception. S: SAM fire. A small i counts only for Israel, and a small s only for Egypt."
  - "A star is Egypt's mobile SAMs: better fire inside a SAM zone, and weak fire anywhere else."
