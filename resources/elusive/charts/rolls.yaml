chart: rolls
title: Single Rolls
rule: "2.1"
provenance: printed
heading: Roll
columns:
  - {id: rolls, label: Happens on}
  - {id: dice, label: Dice}
rows:
  - {id: rally, label: A flight recovers from disorder, cells: [20 or more, 2], rule: "13.11"}
  - {id: panic, label: MiG Panic, cells: [1 or less, 1], rule: "13.12"}
  - {id: location, label: A SAM is located, cells: [10 or more, 1], rule: "15.13"}
  - {id: sam_hit, label: A SAM hits, cells: [14 or more, 2], rule: "15.32", provenance: reconstructed}
  - {id: arm_check, label: A radar crew shuts down, cells: [5 or less, 1], rule: "17.53"}
  - {id: restart, label: A shut-down radar comes on, cells: [8 or more, 1], rule: "17.53"}
  - {id: suppression, label: Suppression ends, cells: [8 or more, 1], rule: "18.21"}
  - {id: burn_through, label: A SAM burns through at two hexes, cells: [6 or more, 1], rule: "19.42"}
  - {id: warning_jam, label: Early warning jamming tells, cells: [10 or more, 1], rule: "19.43"}
  - {id: recovery, label: An aircraft gets home, cells: [2 or more, 2], rule: "20.2"}
  - {id: fault, label: "A fault damages, rather than aborts", cells: [7 or less, 1], rule: "21", provenance: reconstructed}
  - {id: low_cloud, label: New cloud is at Low/Medium, cells: [5 or less, 1], rule: "21", provenance: reconstructed}
  - {id: clear_sky, label: Cloud clears, cells: [9 or more, 1], rule: "21", provenance: reconstructed}
  - {id: crash, label: An aircraft hits the ground at night, cells: [1 or less, 1], rule: "23.22"}
  - {id: bail_out, label: A crewman bails out, cells: [5 or more, 1], rule: "26.1"}
  - {id: drown, label: A crewman drowns, cells: [3 or less, 1], rule: "26.11"}
  - {id: rescue, label: A crewman is rescued, cells: [8 or more, 2], rule: "26.2"}
  - {id: repair_1, label: Slight runway damage is repaired, cells: [6 or more, 1], rule: "29.71"}
  - {id: repair_2, label: Heavy runway damage is repaired, cells: [8 or more, 1], rule: "29.71"}
  - {id: repair_3, label: A destroyed runway is repaired, cells: [10 or more, 1], rule: "29.71"}
