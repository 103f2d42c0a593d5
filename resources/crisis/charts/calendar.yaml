chart: calendar
title: Replacement Schedule
rule: "12.2.1"
provenance: reconstructed
heading: October
columns:
  - {id: israeli, label: Israeli replacements}
  - {id: arab, label: Egyptian replacements}
  - {id: release, label: GHQ Release Value}
  - {id: golan, label: Golan modifier}
  - {id: ussr, label: USSR Airlift begins on}
rows:
  - {id: 6, label: 6, cells: ["-", "-", 12, "-1", "-"]}
  - {id: 7, label: 7, cells: [T, I, 12, "-4", "-"]}
  - {id: 8, label: 8, cells: [T T I, I I AT, 11, "-3", "-"]}
  - {id: 9, label: 9, cells: [T T T I, I I T SAM, 11, "-3", 9 or more]}
  - {id: 10, label: 10, cells: [T T T I Art, I AT, 11, "-2", 8 or more]}
  - {id: 11, label: 11, cells: [T T T I, I T, 10, "-3", 7 or more]}
  - {id: 12, label: 12, cells: [T T Ti, I Art, 10, "-2", 6 or more]}
  - {id: 13, label: 13, cells: [T T I, I T, 10, "-1", 6 or more]}
  - {id: 14, label: 14, cells: [T, I AT, 10, 0, 6 or more]}
  - {id: 15, label: 15, cells: [T I, I T SAM, 12, "+2", 6 or more]}
  - {id: 16, label: 16, cells: [T Ti, I, 12, "+2", 6 or more]}
  - {id: 17, label: 17, cells: [T I, I T, 12, "+2", 6 or more]}
  - {id: 18, label: 18, cells: [T, I AT, 10, "+2", 6 or more]}
  - {id: 19, label: 19, cells: [T I, I T, 10, "+2", 6 or more]}
  - {id: 20, label: 20, cells: [T Ti, I Art, 10, "+2", 6 or more]}
  - {id: 21, label: 21, cells: [T I, I T, 10, "+1", 6 or more]}
  - {id: 22, label: 22, cells: [T, I, 10, "+1", 6 or more]}
  - {id: 23_or_more, label: 23 or more, cells: [T, I, 10, "+4", 6 or more]}
notes:
  - "Replacements come on the daylight turn. T tank, Ti Ti-67, I infantry, AT antitank, Art artillery."
  - The Golan modifier for 7 October is derived from the rulebook's example. The USSR rolls only in the Variable campaign.
