chart: airlifts
title: Airlift Tracks
rule: "21.1.2"
provenance: reconstructed
heading: Day
columns:
  - {id: arab, label: USSR}
  - {id: israeli, label: US}
rows:
  - {id: 1, label: 1, cells: [SAM, Art]}
  - {id: 2, label: 2, cells: [MiG21 AT, Phantom]}
  - {id: 3, label: 3, cells: [SAM T, Skyhawk AT]}
  - {id: 4, label: 4, cells: [MiG21 MiG17, Phantom SAM]}
  - {id: 5, label: 5, cells: [Su7 AT PMP, Skyhawk AT Uniflote]}
  - {id: 6, label: 6, cells: [SAM T, Phantom T]}
  - {id: 7, label: 7, cells: [MiG21 Art, Skyhawk AT AT]}
  - {id: 8, label: 8, cells: [MiG17 T, T Art]}
  - {id: 9, label: 9, cells: [SAM MiG21, Skyhawk AT]}
  - {id: 10, label: 10, cells: [Su7 AT, T AT]}
  - {id: 11, label: 11, cells: [SAM T, Phantom]}
  - {id: 12, label: 12, cells: [MiG21 T, Skyhawk T]}
notes:
  - "After the last day, the last two repeat in turn."
