chart: rolls
title: Single rolls
rule: "3.0"
provenance: reconstructed
heading: To succeed
columns:
  - {id: rolls, label: Roll}
  - {id: dice, label: Dice}
rows:
  - {id: ambush, label: Ambush, cells: [2 or less, 1], rule: "17.2", provenance: printed}
  - {id: demolition, label: Demolition with the enemy at the far end, cells: [8 or less, 2], rule: "15.6", provenance: printed}
  - {id: disputed_wreck, label: Tank Recovery in a disputed or empty hex, cells: [3 or less, 1], rule: "12.2.3", provenance: printed}
  - {id: israeli_wreck, label: Israeli Tank Recovery in a friendly hex, cells: [5 or less, 1], rule: "12.2.3", provenance: printed}
  - {id: arab_wreck, label: Egyptian Tank Recovery in a friendly hex, cells: [4 or less, 1], rule: "12.2.3", provenance: printed}
  - {id: israeli_maintenance, label: Israeli Maintenance Check, cells: [9 or less, 2], rule: "18.1.1"}
  - {id: arab_maintenance, label: Egyptian Maintenance Check, cells: [6 or less, 2], rule: "18.1.1"}
  - {id: golan_loss, label: Damage over the Golan, cells: [12 or more, 2], rule: "18.1.1", provenance: printed}
  - {id: early_golan_loss, label: The same on 6 and 7 October, cells: [10 or more, 2], rule: "18.1.1", provenance: printed}
  - {id: radar_one, label: Radar repaired by one box, cells: [3 to 5, 1], rule: "18.2.4", provenance: printed}
  - {id: radar_two, label: Radar repaired by two boxes, cells: [6 or more, 1], rule: "18.2.4", provenance: printed}
  - {id: sam_repair, label: SAMs repaired by one box, cells: [6 or more, 1], rule: "18.2.4", provenance: printed}
  - {id: cairo_threatened, label: GHQ Release while Israel holds a western Entry Hex, cells: [10 or more, 2], rule: "13.2.2", provenance: printed}
  - {id: us_airlift, label: US Airlift, cells: [5 or more, 2], rule: "21.1.1"}
