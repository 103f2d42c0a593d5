chart: modifiers
title: Modifiers
rule: "9.2"
provenance: reconstructed
heading: Condition
columns:
  - {id: drm, label: Modifier}
  - {id: to, label: Applies to}
rows:
  - {id: uncommanded, label: A unit is Out of Command, cells: ["+2", Snafu], rule: "9.2.2", provenance: printed}
  - {id: escorted, label: "The target has Combined Arms, or no tanks", cells: ["+2", Antitank Fire], rule: "9.4.2", provenance: printed}
  - {id: night, label: Night, cells: ["-1", Odds column], rule: "9.2.5", provenance: printed}
  - {id: israeli_hasty, label: Israeli Hasty Attack, cells: ["-1", Odds column], rule: "9.2.5", provenance: printed}
  - {id: arab_hasty, label: Egyptian Hasty Attack, cells: ["-2", Odds column], rule: "9.2.5", provenance: printed}
  - {id: israeli_combined, label: Israeli Combined Arms, cells: ["+3", Combat roll], rule: "9.4.1", provenance: printed}
  - {id: arab_combined, label: Egyptian Combined Arms, cells: ["+1", Combat roll], rule: "9.4.1", provenance: printed}
  - {id: strongpoint, label: Alone in a strongpoint, cells: ["-1", Combat roll], rule: "16.1", provenance: printed}
  - {id: dug_in, label: "Infantry or antitank, dug in", cells: ["+2", Bombardment and Strike], rule: "10.2.2", provenance: printed}
  - {id: cover, label: Combat Modifier of 2 or more, cells: ["+1", Bombardment and Strike], rule: "10.2.2"}
  - {id: night_fire, label: Night, cells: ["+1", Bombardment], rule: "10.2.2"}
  - {id: ambush_night, label: Night, cells: ["-1", Ambush], rule: "17.2"}
  - {id: ambush_cover, label: The commando has cover, cells: ["-1", Ambush], rule: "17.2"}
  - {id: ambush_escort, label: Infantry or recon in the stack, cells: ["+1", Ambush], rule: "17.2"}
  - {id: ambush_open, label: Daylight in Clear or Sand, cells: ["+1", Ambush], rule: "17.2"}
  - {id: damaged, label: Damaged aircraft, cells: ["+1", Maintenance], rule: "18.1.1"}
  - {id: radar_helicopter, label: Helicopters, cells: ["+2", Radar Detection], rule: "18.4.1"}
  - {id: radar_night, label: Night, cells: ["+1", Radar Detection], rule: "18.4.1"}
  - {id: radar_deep, label: Strike on the Air Display, cells: ["-2", Radar Detection], rule: "18.4.1"}
  - {id: sam_mobile, label: Mobile SAMs, cells: ["-1", SAM Fire], rule: "18.4.2", provenance: printed}
  - {id: sam_slow, label: Helicopter or transport, cells: ["-1", SAM Fire], rule: "18.4.3"}
  - {id: sam_surprise, label: Egyptian fire on 6 and 7 October, cells: ["-1", SAM Fire], rule: "18.4.3"}
  - {id: sam_jamming, label: Egyptian fire after the US Airlift begins, cells: ["+1", SAM Fire], rule: "18.4.3"}
  - {id: sam_night, label: Night, cells: ["+1", SAM Fire], rule: "18.4.3"}
  - {id: laden_cas, label: Firing while on CAS, cells: ["+2", Air Combat], rule: "18.6.1", provenance: derived}
  - {id: laden_strike, label: Firing while on a Strike, cells: ["+2", Air Combat], rule: "18.6.2"}
  - {id: scatter_helicopter, label: Helicopters, cells: ["-3", Scatter], rule: "18.9.3"}
  - {id: scatter_night, label: Night, cells: ["+1", Scatter], rule: "18.9.3"}
  - {id: scatter_arab, label: Egyptian, cells: ["+1", Scatter], rule: "18.9.3"}
  - {id: release, label: A supplied Israeli unit is west of the Canal, cells: ["+3", GHQ Release], rule: "13.2.2", provenance: printed}
notes:
  - "A low roll favours the roller, except in Ground Combat and for a GHQ Release."
