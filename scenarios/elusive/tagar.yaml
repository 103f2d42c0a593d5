# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/tagar
number: "12"
title: Challenge
description: >-
  The great strike on the canal’s missile belt, which was called off for the Golan’s sake. Here it
  is flown: jammers, Shrikes and Phantoms against twelve battalions.
date: 1973-10-07
time: "07:00"
handicap: 8
early_warning: true
options: [hidden-airfields, secret-detection]
history: >-
  Only the first phase was flown, on flak and airfields, and it cost two Skyhawks. The matching
  strike on Syria lost six Phantoms for one battery.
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
  sams:
    - {type: hawk, zone: [{near: [4438]}]}  # El Tasa
  raids:
    - targets: [{choose: sam, count: 3}]
      flights:
        - {type: c97_ew, count: 2, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, count: 2, size: 2, tasks: [sead], ordnance: shrike, wave: pre}
        - {type: strike, count: 2, tasks: [sead], ordnance: bombs}
        - {type: f4e, count: 3, tasks: [bombing]}
        - {type: cap, tasks: [cap]}
        - {type: recon, size: 1, tasks: [recon], wave: post}
arab:
  detection: B
  gci: 4
  dummies: 3
  quality: trained
  qualities: {MiG-21: regular}
  open: [4518, 3814]
  purchase: {points: 48, aloft: 0, types: [mig17f, mig21f13, mig21pfm, mig21mf]}
  aaa: 18
  fire_cans: 5
  ewrs: 1
  sams:
    - {type: sa2, count: 6, located: 4, zone: [{bank: west, rows: [28, 52], canal: [1, 8],
       near: [4530], within: 10}]}
    - {type: sa3, count: 4, located: 3, zone: [{bank: west, rows: [28, 52], canal: [1, 8],
       near: [4530], within: 10}]}
    - {type: sa6, count: 2, located: 0, zone: [{bank: west, rows: [28, 52], canal: [1, 8],
       near: [4530], within: 10}]}
    - {type: sa2, count: 2, dummy: site, zone: [{bank: west, rows: [28, 52], canal: [1, 8],
       near: [4530], within: 10}]}
    - {type: sa2, count: 2, dummy: radar, zone: [{bank: west, rows: [28, 52], canal: [1, 8],
       near: [4530], within: 10}]}
