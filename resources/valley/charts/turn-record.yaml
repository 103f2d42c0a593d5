chart: turn-record
title: Turn record
rule: VoT 1.2f
provenance: reconstructed
heading: Day of October
columns:
  - {id: israeli_sinai, label: Israel in Sinai}
  - {id: israeli_golan, label: Israel on the Golan}
  - {id: arab_sinai, label: Egypt}
  - {id: arab_golan, label: Syria}
  - {id: ceasefire, label: Ceasefire on two dice}
rows:
  - {id: oct6, label: 6 or less, cells: ["-2", "-1", "+2", 0, none]}
  - {id: oct7, label: 7, cells: ["-1", 0, "+1", 0, none]}
  - {id: oct8, label: 8, cells: ["-1", 0, "+1", 0, none]}
  - {id: oct9, label: 9 to 11, cells: [0, "+1", 0, "-1", none]}
  - {id: oct12, label: 12, cells: [0, 0, 0, 0, none]}
  - {id: oct13, label: 13 to 14, cells: [0, "-1", 0, 0, none]}
  - {id: oct15, label: 15 to 19, cells: ["+1", "-1", "-1", 0, none]}
  - {id: oct20, label: 20, cells: ["+1", "-1", "-1", 0, 11 or more]}
  - {id: oct21, label: 21, cells: ["+1", "-1", "-1", 0, 10 or more]}
  - {id: oct22, label: 22, cells: ["+1", "-1", "-1", 0, 8 or more]}
  - {id: oct23, label: 23, cells: ["+1", "-1", "-1", 0, 7 or more]}
  - {id: oct24, label: 24, cells: [0, "-1", "-1", 0, 5 or more]}
  - {id: oct25, label: 25, cells: [0, "-1", "-1", 0, 4 or more]}
  - {id: oct26, label: 26, cells: [0, "-1", "-1", 0, 3 or more]}
  - {id: oct27, label: 27 or more, cells: [0, "-1", "-1", 0, 2 or more]}
notes:
  - The first four columns are the daily SNAFU modifiers.
  - "Those of the Golan on 6 and 7 October, and from the 12th, were fitted by computer play."
