# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/moked
number: "03"
title: Operation Focus
description: >-
  The first morning of the Six Day War. Six flights come in on the Deck to cut a runway and burn
  what stands beside it, before two pairs of MiG-21s can get up.
date: 1967-06-05
time: "07:45"
handicap: -13
turns: 25
options: [secret-detection]
history: >-
  The runways were cut and most parked aircraft burnt, for about one Israeli aircraft at each
  airfield.
special:
  - rule: asleep
    text: >-
      Until the first attack the EAF may not detect, take off, activate AAA or switch on a radar.
  - rule: never_readied
    text: >-
      Unready EAF flights cannot be made ready.
  - rule: ground_kills
    side: israeli
    value: 2
    text: >-
      Each aircraft destroyed on the ground scores 2.
israeli:
  detection: E
  gci: 2
  quality: veteran
  ordnance: {dibbers: 2}
  raids:
    - open_target: true
      ingress: [{near_target: true, beyond: 6, within: 8}]
      targets:
        - {rolls: 1 to 4, aims: [{name: Abu Sueir, hex: 4427, kind: runway, major: true}]}
        - {rolls: 5 to 7, aims: [{name: Fayid, hex: 3831, kind: runway, major: true}]}
        - {rolls: 8 to 10, aims: [{name: Kabrit, hex: 3535, kind: runway, major: true}]}
      flights:
        - {type: super_mystere, count: 2, tasks: [bombing], ordnance: dibbers, start: air,
           bands: [deck]}
        - {type: mirage_iiicj, tasks: [strike_cap], quality: ace, turn: 3, start: air,
           bands: [deck]}
        - {type: mystere_iv, tasks: [bombing], turn: 3, start: air, bands: [deck]}
        - {type: mystere_iv, count: 2, tasks: [bombing], turn: 5, start: air, bands: [deck]}
arab:
  detection: E
  gci: 1
  quality: rookie
  open: [4427, 3831, 3535]
  aaa: 4
  aaa_zone: [{near_target: true, within: 2}]
  heaviest: medium
  fire_cans: 1
  flights:
    - {type: mig21f13, count: 2, size: 2, tasks: [cap], start: ready, zone: [{near_target: true}]}
    - {type: mig17f, count: 3, tasks: [cap], start: unready, zone: [{near_target: true}]}
