# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/bridges
number: "13"
title: The Bridges
description: >-
  Skyhawks and Phantoms go for two of the pontoon bridges that feed the bridgeheads, into SA-6s,
  Shilkas and shoulder-fired missiles.
date: 1973-10-08
time: "06:30"
handicap: 4
options: [hidden-airfields, secret-detection]
history: >-
  Bridges were hit, and mended within hours. About one attacker in twenty was lost.
israeli:
  detection: B
  gci: 4
  dummies: 3
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99}
  open: [4049]
  raids:
    - targets:
        - {rolls: 1 to 4, aims: [{name: The bridge at Qantara, hex: 5231, profile: B, major: true},
           {name: The bridge at El Ballah, hex: 5031, profile: B, major: true}]}
        - {rolls: 5 to 7, aims: [{name: The bridge at El Firdan, hex: 4731, profile: B,
           major: true}, {name: The bridge at Tussum, hex: 4331, profile: B, major: true}]}
        - {rolls: 8 to 10, aims: [{name: The bridge at Shallufa, hex: 3136, profile: B,
           major: true}, {name: The bridge at El Kubri, hex: 2936, profile: B, major: true}]}
      flights:
        - {type: c97_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, count: 2, size: 2, tasks: [sead]}
        - {type: strike, count: 4, tasks: [bombing]}
        - {type: cap, count: 1, tasks: [cap]}
arab:
  detection: B
  gci: 3
  dummies: 2
  quality: trained
  qualities: {MiG-21: regular}
  open: [4518, 3022]
  purchase: {points: 28, aloft: 0, types: [mig17f, mig21f13, mig21pfm, mig21mf]}
  aaa: 18
  aaa_zone: [{}, {near: [5231, 5031, 4731, 4331, 3136, 2936], any_terrain: true}]
  fire_cans: 4
  gun_dishes: 3
  sams:
    - {type: sa2, count: 5, located: 3, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa3, count: 4, located: 2, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa6, count: 3, located: 0, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa2, count: 2, dummy: site, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
  army:
    - {arm: infantry, count: 4, zone: [{bank: east}]}
    - {arm: mechanized, count: 2, zone: [{bank: east}]}
    - {arm: armor, count: 2, zone: [{bank: east}]}
