chart: snafu
title: Snafu Table
rule: "9.2.2"
provenance: reconstructed
heading: "Two dice, modified"
columns:
  - {id: israeli_attack, label: Israeli attack}
  - {id: israeli_defence, label: Israeli defence}
  - {id: arab_attack, label: Egyptian attack}
  - {id: arab_defence, label: Egyptian defence}
rows:
  - {id: 5_or_less, label: 5 or less, cells: ["-", "-", "-", "-"]}
  - {id: 6, label: 6, cells: ["-", "-", 0/1, "-"]}
  - {id: 7, label: 7, cells: ["-", "-", 0/1, 0/1]}
  - {id: 8, label: 8, cells: [0/1, "-", 1/1, 0/1 R]}
  - {id: 9, label: 9, cells: [1/1, 0/1, 1/1 C, 1/1 R]}
  - {id: 10, label: 10, cells: [1/1, 0/1 R, 1/2 C, 1/1 R]}
  - {id: 11, label: 11, cells: [1/1 C, 1/1 R, 2/2 C, 1/2 R]}
  - {id: 12, label: 12, cells: [1/2 C, 1/2 R, 2/3 C, 2/2 R]}
  - {id: 13, label: 13, cells: [2/2 C, 1/2 R S, 2/3 C S, 2/3 R S]}
  - {id: 14_or_more, label: 14 or more, cells: [2/3 C S, 2/3 R S, 3/4 C S, 2/4 R S]}
notes:
  - "In a/b, the odds shift a columns against the roller, and his artillery and air support falls by b."
  - "C: no Combined Arms. R: no Combat Reserves. S: Out of Supply for this combat."
