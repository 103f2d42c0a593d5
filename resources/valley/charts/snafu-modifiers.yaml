chart: snafu-modifiers
title: SNAFU modifiers
rule: BCS 3.2
provenance: sourced
heading: Condition
columns:
  - {id: drm, label: DRM}
rows:
  - {id: fresh, label: Fresh, cells: ["+1"], rule: BCS 1.8a, provenance: printed}
  - {id: fatigue, label: Fatigue, cells: ["-1"], rule: BCS 3.2e, provenance: printed}
  - {id: coordination, label: Coordination marker, cells: ["-1"], rule: BCS 3.2c}
  - {id: mixed, label: Mixed with another Formation, cells: ["-1"], rule: BCS 3.2d}
  - {id: optimal, label: Trains at Optimal Distance, cells: ["+1"], rule: BCS 3.2f, provenance: derived}
  - {id: ghost, label: Ghost Trains, cells: ["-1"], rule: BCS 3.2g}
  - {id: streams, label: Crossing the Streams, cells: ["-1"], rule: BCS 3.2h}
  - {id: tracks, label: MSR uses a Track, cells: ["-1"], rule: BCS 3.2i}
  - {id: off_map, label: Trains off the map, cells: ["-3"], rule: BCS 3.1, provenance: printed}
  - {id: blocked, label: MSR Blocked, cells: ["-1"], rule: BCS 3.2j, provenance: printed}
notes:
  - Fatigue and MSR Blocked count once for each level.
  - "The day's modifier (turn record) and Dominique strikes apply too."
