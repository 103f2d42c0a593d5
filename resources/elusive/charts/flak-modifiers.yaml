chart: flak-modifiers
title: Flak against Bombing
rule: "14.32"
provenance: reconstructed
heading: Band
columns:
  - {id: small_arms, label: Small arms}
  - {id: light, label: Light}
  - {id: medium, label: Medium}
  - {id: heavy, label: Heavy}
rows:
  - {id: deck, label: Deck, cells: [0, "-1", "-2", "-3"]}
  - {id: low, label: Low, cells: [0, "-1", "-2", "-3"]}
  - {id: medium, label: Medium, cells: [0, 0, "-1", "-2"]}
  - {id: high, label: High, cells: [0, 0, 0, "-1"]}
notes:
  - "Each level of suppression cancels a point."
