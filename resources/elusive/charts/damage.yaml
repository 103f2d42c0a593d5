chart: damage
title: Damage Table
rule: "18.2"
provenance: reconstructed
heading: Two dice
columns:
  - {id: 0, label: 0}
  - {id: 1, label: 1}
  - {id: 2, label: 2}
  - {id: 3, label: 3}
  - {id: 4, label: 4}
rows:
  - {id: 2_or_less, label: 2 or less, cells: ["-*", "-*", "-*", "-*", "S*"]}
  - {id: 3, label: 3, cells: ["-*", "-*", "-*", "-", S]}
  - {id: 4, label: 4, cells: ["-*", "-*", "-", "-", S]}
  - {id: 5, label: 5, cells: ["-*", "-", "-", S, S]}
  - {id: 6_to_7, label: 6 to 7, cells: ["-", "-", "-", S, H]}
  - {id: 8, label: 8, cells: ["-", "-", S, S, H]}
  - {id: 9_to_10, label: 9 to 10, cells: ["-", "-", S, H, H]}
  - {id: 11, label: 11, cells: ["-", "-", S, H, T]}
  - {id: 12, label: 12, cells: ["-", S, S, H, T]}
  - {id: 13_to_14, label: 13 to 14, cells: ["-", S, H, H, T]}
  - {id: 15_to_16, label: 15 to 16, cells: ["-", S, H, T, T]}
  - {id: 17, label: 17, cells: ["-", H, H, T, T]}
  - {id: 18_to_19, label: 18 to 19, cells: ["-", H, T, T, T]}
  - {id: 20_or_more, label: 20 or more, cells: ["-", T, T, T, T]}
notes:
  - "Columns are the success. S slight, H heavy, T total; a star is collateral damage in an Urban hex."
