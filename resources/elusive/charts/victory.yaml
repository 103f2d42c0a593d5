chart: victory
title: Victory Points
rule: "28.8"
provenance: printed
heading: For
columns:
  - {id: raid, label: In a raid}
  - {id: campaign, label: In a campaign}
rows:
  - {id: target_1, label: Target slightly damaged, cells: [2, 2]}
  - {id: target_2, label: Target heavily damaged, cells: [4, 4]}
  - {id: target_3, label: Target destroyed, cells: [6, 6]}
  - {id: major_1, label: Major target slightly damaged, cells: [4, 4]}
  - {id: major_2, label: Major target heavily damaged, cells: [8, 8]}
  - {id: major_3, label: Major target destroyed, cells: [10, 10]}
  - {id: arab_aircraft, label: EAF aircraft lost, cells: [2, 2]}
  - {id: at_sea, label: More if it is shot down over the open sea, cells: [0, 1]}
  - {id: israeli_aircraft, label: IAF aircraft lost, cells: [4, 4]}
  - {id: killed, label: IAF crewman killed, cells: [1, 2]}
  - {id: captured, label: IAF crewman captured, cells: [2, 4]}
  - {id: sam_damaged, label: SAM or HAWK damaged, cells: [1, 1]}
  - {id: sam_destroyed, label: SAM or HAWK destroyed, cells: [2, 2]}
  - {id: no_bda, label: The enemy has no BDA, cells: [1, 2]}
  - {id: collateral, label: "Collateral damage, to the EAF", cells: [1, 1]}
