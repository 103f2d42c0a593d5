chart: combat-modifiers
title: Combat modifiers
rule: BCS 5.1e
provenance: sourced
heading: Condition
columns:
  - {id: drm, label: DRM}
  - {id: side, label: For}
rows:
  - {id: dual, label: Dual, cells: ["+1", either], rule: BCS 5.1e, provenance: derived}
  - {id: support, label: Support, cells: ["+1", either], rule: BCS 1.5g}
  - {id: msr_blocked, label: MSR Blocked, cells: ["-1", either], rule: BCS 3.1c}
  - {id: outside_sam, label: Egyptian outside the SAM Boundary, cells: ["-1", either], rule: VoT 3.2a, provenance: printed}
  - {id: double_obj, label: Double OBJ Zone, cells: ["+1", attacker], rule: BCS 3.3b}
  - {id: own_prepared, label: Attacking from Prepared Defense, cells: ["-1", attacker], rule: BCS 1.7c}
  - {id: suppression, label: Suppression, cells: ["+2", attacker], rule: BCS 5.4g, provenance: printed}
  - {id: shock_suppression, label: Suppression by artillery in a Shock Attack, cells: ["+1", attacker], rule: BCS 5.1d, provenance: printed}
  - {id: shock_air_suppression, label: Suppression by air in a Shock Attack, cells: ["+2", attacker], rule: VoT 1.8e, provenance: printed}
  - {id: assist, label: Assist, cells: ["+1", attacker], rule: BCS 5.1i}
  - {id: off_map, label: From off the map, cells: ["+2", attacker], rule: BCS 6.3c, provenance: printed}
  - {id: singleton, label: Lone defender in an Urban hex, cells: ["+2", attacker], rule: BCS 6.1b, provenance: printed}
  - {id: softened, label: Shock straight after Attack by Fire, cells: ["+1", attacker], rule: BCS 5.3e, provenance: derived}
  - {id: breakthrough, label: Shock by Breakthrough armor, cells: ["+2", attacker], rule: BCS 5.1m}
  - {id: hard_shock, label: Shock by Hard Red AV, cells: ["+1", attacker], rule: BCS 5.1m}
  - {id: prepared, label: Prepared Defense, cells: ["+1", defender], rule: BCS 1.7c, provenance: derived}
  - {id: second_unit, label: Second unit, cells: ["+1", defender], rule: BCS 5.1e}
  - {id: over_stacked, label: Over-stacked, cells: ["-2", defender], rule: BCS 4.2c}
  - {id: hexside, label: Terrain hexside, cells: ["+1", defender], rule: BCS 5.0a}
  - {id: terrain, label: Infantry or Dual in Terrain, cells: ["+1", defender], rule: BCS 5.0a, provenance: derived}
  - {id: city, label: Infantry or Dual in a City, cells: ["+2", defender], rule: BCS 5.0a, provenance: derived}
  - {id: open_armor, label: Hard Red AV in the open, cells: ["+2", defender], rule: BCS 5.1e}
  - {id: rpg, label: Egyptian RPGs, cells: ["+1", defender], rule: VoT 3.2c, provenance: printed}
notes:
  - Each side adds its modifiers to the Action Rating of its chosen unit.
  - An attacker gains only from Red Support; a defender from any.
  - Stand Off units gain from Terrain as infantry does. Armor in the open gains nothing if it is Dual or uses Prepared Defense.
