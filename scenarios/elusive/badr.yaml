# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/badr
number: "10"
title: The Opening Strike
description: >-
  Two o’clock on Yom Kippur. Two Egyptian raids sweep into the Sinai, one for an airfield or a
  command post and one for a HAWK, while a few Israelis scramble.
date: 1973-10-06
time: "14:00"
handicap: 12
options: [hidden-airfields, secret-detection]
history: >-
  Refidim was closed for some hours, and HAWK sites and the command post were hit. Egypt admits five
  aircraft lost of some 200; Israel claims several times that.
special:
  - rule: radars_off
    side: israeli
    turn: 2
    text: >-
      HAWK radars start off, and may not switch on before the SAM Acquisition Phase of turn 2.
israeli:
  gci: 3
  dummies: 2
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99}
  open: [4049]
  aaa: 8
  ewrs: 1
  ewr_at: 3646
  edges: [east]
  sams:
    - {type: hawk, zone: [{near: [5637]}]}  # Baluza
    - {type: hawk, zone: [{near: [4438]}]}  # El Tasa
    - {type: hawk, zone: [{near: [4049]}]}  # Refidim
  flights:
    - {type: cap, half_on: 7 to 10, tasks: [cap], count: 2, start: ready, turn: 3}
    - {type: cap, half_on: 7 to 10, tasks: [cap], turn: 8}
arab:
  gci: 4
  dummies: 4
  quality: trained
  qualities: {MiG-21: regular}
  ordnance: {dibbers: 4}
  open: [3917, 5026, 4518, 3022]
  sams:
    - {type: sa2, count: 4, located: 4, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa3, count: 2, located: 2, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
  raids:
    - targets:
        - {rolls: 1 to 6, aims: [{name: Refidim, hex: 4049, kind: airfield, major: true}]}
        - {rolls: 7 to 10, aims: [{name: The bunker at Umm Khisheib, hex: 3646, profile: A,
           major: true}]}
      flights:
        - {type: deep, count: 4, tasks: [bombing]}
        - {type: mig, count: 2, tasks: [close_escort]}
        - {type: mig21r, size: 1, tasks: [recon], wave: post}
    - targets:
        - {rolls: 1 to 5, aims: [{name: The HAWK at Baluza, hex: 5637, kind: site, major: true}]}
        - {rolls: 6 to 10, aims: [{name: The HAWK at El Tasa, hex: 4438, kind: site, major: true}]}
      flights:
        - {type: support, count: 3, tasks: [bombing]}
