# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/commandos
number: "11"
title: Helicopters at Dusk
description: >-
  Egyptian helicopters creep over the gulf in the haze to put commandos down behind the line. Two
  pairs of Phantoms must tell them from the dummies in time.
date: 1973-10-06
time: "17:15"
turns: 20
handicap: 11
haze: low
options: [hidden-airfields, secret-detection]
history: >-
  Of about 48 helicopters that evening, some 14 to 20 were shot down. One force that got through
  blocked the Sudr pass.
special:
  - rule: deliveries
    value: 2
    text: >-
      A helicopter that sits out a whole Movement Phase in or next to a chosen landing zone scores
      2, and leaves play.
israeli:
  gci: 2
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99}
  open: [4049]
  edges: [east]
  aaa: 2
  army:
    - {arm: mechanized, zone: [{near: [2338]}]}  # Ras Misalla
  flights:
    - {type: f4e, size: 2, tasks: [cap], turn: 2}
    - {type: f4e, size: 2, tasks: [cap], turn: 6}
arab:
  detection: D
  gci: 2
  dummies: 4
  quality: trained
  qualities: {MiG-21: regular}
  open: [3022]
  sams:
    - {type: sa2, count: 2, located: 2, zone: [{near: [2836], within: 3}]}
  flights:
    - {type: mig, tasks: [cap], start: ready}
  raids:
    - ingress: [{near: [2534, 2132], within: 3}]
      targets:
        - {choose: aims, count: 2, aims: [{name: Ras Sudr, hex: 1739, kind: point},
           {name: Ayun Musa, hex: 2538, kind: point}, {name: Wadi Mabuk, hex: 2642, kind: point},
           {name: Gebel el Raha, hex: 2545, kind: point}]}
      flights:
        - {type: eaf_helicopter, count: 5, size: 1, tasks: [transport], dummies: 4, start: air,
           bands: [deck], zone: [{near: [2534, 2132], within: 3}]}
