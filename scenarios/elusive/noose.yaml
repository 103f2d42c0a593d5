# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/noose
number: "18"
title: Closing the Noose
description: >-
  The missile belt is broken and Israeli tanks drive on Suez. Egypt throws in everything, even
  trainers, while Phantoms bring the first Mavericks.
date: 1973-10-21
front: 1973-10-22
time: "11:00"
handicap: 4
contrast: true
options: [hidden-airfields, secret-detection]
history: >-
  Egypt lost 15 to 20 aircraft a day to Israel's two or three, and the bridges stayed open.
israeli:
  detection: B
  gci: 5
  dummies: 3
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99, maverick: 1, walleye: 1}
  open: [4049]
  aaa: 8
  ewrs: 1
  sams:
    - {type: hawk, zone: [{near: [4236]}]}  # Yukon
  army:
    - {arm: armor, zone: [{near: [3434]}], towards: 2836}  # Geneifa
    - {arm: armor, zone: [{near: [3433]}], towards: 2836}  # Gebel Geneifa
    - {arm: mechanized, zone: [{near: [3731]}]}  # Fayid
    - {arm: mechanized, zone: [{near: [4131]}]}  # Serapeum
  flights:
    - {type: cap, half_on: 7 to 10, tasks: [cap], start: air, zone: [{near: [4438], within: 3}]}
  raids:
    - targets: [{choose: army, count: 3}]
      flights:
        - {type: c97_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, count: 2, size: 2, tasks: [sead]}
        - {type: strike, count: 6, tasks: [bombing]}
        - {type: cap, count: 2, tasks: [cap]}
arab:
  gci: 4
  dummies: 4
  quality: trained
  qualities: {MiG-21: regular}
  open: [3917, 3814, 3022]
  purchase: {points: 38, aloft: 2, types: [mig17f, mig21f13, mig21pfm, mig21mf]}
  aaa: 8
  fire_cans: 2
  gun_dishes: 2
  sams:
    - {type: sa2, count: 2, located: 2, zone: [{clear_of_enemy: 3}]}
    - {type: sa3, count: 2, located: 1, zone: [{clear_of_enemy: 3}]}
    - {type: sa6, count: 2, located: 0, zone: [{clear_of_enemy: 3}]}
    - {type: sa2, count: 2, dummy: site, zone: [{clear_of_enemy: 3}]}
  army:
    - {arm: armor, zone: [{near: [3033]}]}  # Agrud
    - {arm: armor, zone: [{near: [3029]}]}  # Km 101
    - {arm: mechanized, zone: [{near: [3136]}]}  # Shallufa
    - {arm: infantry, zone: [{near: [2936]}]}  # El Kubri
    - {arm: infantry, zone: [{near: [2836]}]}  # Suez
  raids:
    - targets:
        - {rolls: 1 to 5, aims: [{name: The bridge at Deversoir, hex: 4032, profile: B,
           major: true}]}
        - {rolls: 6 to 10, choose: army, count: 2}
      flights:
        - {type: support, count: 4, tasks: [bombing]}
        - {type: mig, tasks: [close_escort]}
        - {type: mig, tasks: [cap]}
        - {type: l29, tasks: [bombing], quality: rookie}
