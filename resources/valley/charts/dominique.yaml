chart: dominique
title: Dominique strikes
rule: VoT 1.8d
provenance: reconstructed
heading: Successful slots
columns:
  - {id: drm, label: Arab SNAFU DRM}
rows:
  - {id: none, label: 0, cells: [0]}
  - {id: one, label: 1, cells: ["-1"]}
  - {id: two, label: 2, cells: ["-1"]}
  - {id: three, label: 3 or more, cells: ["-2"]}
