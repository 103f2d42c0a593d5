# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/night
number: "15"
title: Tossing in the Dark
description: >-
  Three flights of Phantoms look for a pontoon bridge by radar under a full moon. They can toss
  their bombs from outside the flak, or go in and hope to hit.
date: 1973-10-10
time: "01:00"
turns: 25
handicap: 5
night: full_moon
options: [hidden-airfields, secret-detection]
history: >-
  There were few hits, and now and then a Phantom was lost to a missile or the ground.
special:
  - rule: rescue
    value: 2
    text: >-
      Rescue rolls get +2, since helicopters could cross in the dark.
israeli:
  gci: 2
  dummies: 3
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99}
  open: [4049]
  raids:
    - targets:
        - {rolls: 1 to 3, aims: [{name: The bridge at Qantara, hex: 5231, profile: B, major: true}]}
        - {rolls: 4 to 7, aims: [{name: The bridge at El Firdan, hex: 4731, profile: B,
           major: true}]}
        - {rolls: 8 to 10, aims: [{name: The bridge at El Kubri, hex: 2936, profile: B,
           major: true}]}
      flights:
        - {type: c97_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: f4e, count: 3, tasks: [bombing]}
arab:
  gci: 1
  dummies: 1
  quality: trained
  qualities: {MiG-21: regular}
  open: [4518]
  aaa: 10
  fire_cans: 4
  sams:
    - {type: sa2, count: 4, located: 3, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa3, count: 3, located: 2, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa6, count: 1, located: 0, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
  flights:
    - {type: mig21mf, size: 2, tasks: [cap], start: ready}
