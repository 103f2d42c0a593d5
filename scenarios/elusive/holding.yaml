# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/holding
number: "16"
title: Holding the Line
description: >-
  The front is still, and both air forces go for the other’s tanks in the same piece of sky east of
  Ismailia.
date: 1973-10-12
time: "09:00"
handicap: 9
options: [hidden-airfields, secret-detection]
history: >-
  The ground war stood still. Egyptian strike aircraft suffered heavily once outside their missile
  cover.
special:
  - rule: corridors
    text: >-
      The EAF may use Safe Passage Corridors, if that option is chosen.
israeli:
  detection: B
  gci: 4
  dummies: 3
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99}
  open: [4049]
  aaa: 6
  ewrs: 1
  sams:
    - {type: hawk, zone: [{near: [4438]}]}  # El Tasa
    - {type: hawk, zone: [{near: [5637]}]}  # Baluza
  army:
    - {arm: armor, zone: [{near: [4435]}]}  # Hamutal
    - {arm: armor, zone: [{near: [4834]}]}  # Havraga
    - {arm: armor, zone: [{near: [4135]}]}  # Kishuf
    - {arm: mechanized, zone: [{near: [4236]}]}  # Yukon
  flights:
    - {type: cap, half_on: 7 to 10, tasks: [cap], start: ready}
  raids:
    - targets: [{choose: army, count: 3, spread: 3}]
      flights:
        - {type: c97_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, count: 2, size: 2, tasks: [sead]}
        - {type: strike, count: 6, tasks: [bombing]}
        - {type: cap, count: 2, tasks: [cap]}
arab:
  detection: B
  gci: 4
  dummies: 4
  quality: trained
  qualities: {MiG-21: regular}
  open: [5026, 4518, 3917]
  purchase: {points: 28, aloft: 1, types: [mig17f, mig21f13, mig21pfm, mig21mf]}
  aaa: 12
  fire_cans: 3
  ewrs: 1
  gun_dishes: 3
  sams:
    - {type: sa2, count: 4, located: 3, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa3, count: 3, located: 2, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa6, count: 3, located: 0, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa2, count: 2, dummy: site, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
  army:
    - {arm: infantry, count: 3, zone: [{bank: east, near: [4530], within: 6}]}
    - {arm: mechanized, count: 2, zone: [{bank: east, near: [4530], within: 6}]}
    - {arm: armor, count: 2, zone: [{bank: east, near: [4530], within: 6}]}
  raids:
    - targets: [{choose: army, count: 2}]
      flights:
        - {type: support, count: 4, tasks: [bombing]}
        - {type: mig, tasks: [close_escort]}
        - {type: mig, tasks: [cap]}
