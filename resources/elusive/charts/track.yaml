chart: track
title: Track Table
rule: "10.3"
provenance: reconstructed
heading: Two dice
columns:
  - {id: a, label: A}
  - {id: b, label: B}
  - {id: c, label: C}
  - {id: d, label: D}
  - {id: e, label: E}
  - {id: f, label: F}
rows:
  - {id: 2, label: 2, cells: [HD, HSD, SD, HS, HSD, HSD]}
  - {id: 3, label: 3, cells: [HD, HSD, SD, SD, HSD, HSD]}
  - {id: 4, label: 4, cells: [S, HS, HD, HD, HSD, HSD]}
  - {id: 5, label: 5, cells: ["(HSD)", D, HS, HS, HSD, HD]}
  - {id: 6, label: 6, cells: ["(S)", "(S)", HS, HS, HS, SD]}
  - {id: 7, label: 7, cells: ["(H)", "(HD)", D, HD, SD, HS]}
  - {id: 8, label: 8, cells: ["(D)", "(D)", "(HD)", S, HD, HS]}
  - {id: 9, label: 9, cells: ["-", "(H)", "(SD)", D, D, SD]}
  - {id: 10, label: 10, cells: ["-", "(S)", "(HS)", "(HSD)", H, HS]}
  - {id: 11, label: 11, cells: ["-", "-", "-", "(HSD)", S, D]}
  - {id: 12, label: 12, cells: ["-", "-", "-", "(SD)", "(HSD)", H]}
  - {id: 13, label: 13, cells: ["-", "-", "-", "(H)", "(HSD)", D]}
  - {id: 14, label: 14, cells: ["-", "-", "-", "-", "(HD)", "(HSD)"]}
  - {id: 15, label: 15, cells: ["-", "-", "-", "-", "(S)", "(HSD)"]}
  - {id: 16, label: 16, cells: ["-", "-", "-", "-", "-", "(HSD)"]}
  - {id: 17, label: 17, cells: ["-", "-", "-", "-", "-", "(HSD)"]}
  - {id: 18_to_20, label: 18 to 20, cells: ["-", "-", "-", "-", "-", "-"]}
notes:
  - "Enemy flights that show a listed suit (heart, spade, diamond) become undetected."
  - "Suits in brackets affect only flights on the Deck, or at Low over their own territory."
