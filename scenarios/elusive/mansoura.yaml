# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/mansoura
number: "17"
title: Mansoura
description: >-
  Two raids of Phantoms come in from the sea, short of fuel, against the MiG bases of the Delta.
  Eight flights of MiG-21s are waiting.
date: 1973-10-14
time: "15:15"
handicap: 8
early_warning: true
options: [hidden-airfields, secret-detection]
history: >-
  The result is disputed. Egypt claims 17 aircraft for 5 of its own, and Israel admits two Phantoms.
  Neither field was closed for long.
special:
  - rule: sheltered
    text: >-
      MiGs on the ground are in shelters until they take off, even when ready.
  - rule: fuel_spent
    side: israeli
    value: 3
    text: >-
      Every IAF flight starts with 3 points of fuel spent.
  - rule: corridors
    text: >-
      The EAF may use Safe Passage Corridors, if that option is chosen.
israeli:
  detection: D
  gci: 4
  dummies: 4
  edges: [north]
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99}
  open: [4049]
  raids:
    - open_target: true
      targets:
        - {rolls: 1 to 10, aims: [{name: Mansoura, hex: 5513, kind: airfield, major: true}]}
      flights:
        - {type: c97_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, tasks: [armed_escort]}
        - {type: f4e, count: 3, tasks: [bombing, strike_cap]}
        - {type: f4e, tasks: [cap]}
        - {type: recon, size: 1, tasks: [recon], wave: post}
    - open_target: true
      targets:
        - {rolls: 1 to 10, aims: [{name: Tanta, hex: 5103, kind: airfield, major: true}]}
      flights:
        - {type: egrof, tasks: [armed_escort]}
        - {type: f4e, count: 3, tasks: [bombing, strike_cap]}
        - {type: f4e, tasks: [cap]}
arab:
  detection: B
  gci: 6
  dummies: 4
  quality: trained
  qualities: {MiG-21: regular}
  open: [5513, 5103, 5026, 4518]
  most_at_a_field: 4
  aaa: 14
  fire_cans: 4
  ewrs: 2
  sams:
    - {type: sa2, count: 3, located: 2, zone: [{near_target: true, within: 5}]}
    - {type: sa3, count: 4, located: 2, zone: [{near_target: true, within: 5}]}
    - {type: sa2, count: 2, dummy: site, zone: [{near_target: true, within: 5}]}
  flights:
    - {type: mig, count: 8, size: 2, tasks: [cap]}
