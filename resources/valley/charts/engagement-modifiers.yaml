chart: engagement-modifiers
title: Engagement modifiers
rule: BCS 5.2d
provenance: sourced
heading: Condition
columns:
  - {id: drm, label: DRM}
  - {id: side, label: For}
rows:
  - {id: double_obj, label: Double OBJ Zone, cells: ["+1", firer], rule: BCS 3.3b}
  - {id: limited, label: Limited AV firing, cells: ["-1", firer], rule: BCS 5.2d}
  - {id: prepared, label: Prepared Defense, cells: ["+1", target], rule: BCS 1.7c}
  - {id: multiple_support, label: Multiple Support, cells: ["+1", target], rule: BCS 1.5d}
  - {id: stand_off, label: Stand Off AV, cells: ["+1", target], rule: BCS 5.2d}
  - {id: cap, label: Greatest net modifier, cells: [3, either], rule: VoT 1.2g, provenance: printed}
notes:
  - "Each side adds its modifiers to AV plus Action Rating. Support uses its Host's rating."
  - Prepared Defense and Multiple Support together count once.
