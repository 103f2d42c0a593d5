# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/rimon20
number: "09"
title: Rimon 20
description: >-
  Four Mirages play the bait over the Gulf of Suez, and Soviet-flown MiGs rise to it. More Israelis
  wait on the Deck. The largest dogfight in the box.
date: 1970-07-30
time: "14:10"
turns: 20
handicap: 1
options: [hidden-airfields, secret-detection, drop-tanks]
history: >-
  Four MiGs were claimed at the time and five are now accepted. One Mirage was damaged.
special:
  - rule: bait
    side: israeli
    turn: 5
    text: >-
      The bait stays west of the gulf and the canal until it has fought or turn 5 begins.
  - rule: deafened
    turn: 3
    value: 1
    text: >-
      From turn 3, radio jamming makes EAF detection a level worse.
  - rule: shirkers
    value: 1
    text: >-
      A Soviet flight that never comes within 5 hexes of an IAF counter scores 1 for the IAF.
israeli:
  detection: B
  gci: 4
  quality: ace
  dummies: 2
  open: [4049]
  flights:
    - {type: mirage_iiicj, tasks: [cap], bait: true, detected: true, start: air, bands: [high],
       zone: [{near: [2529]}]}
    - {type: f4e, tasks: [cap], quality: veteran, start: air, bands: [deck], zone: [{near: [1739],
       within: 8, bank: east}]}
    - {type: mirage_iiicj, tasks: [cap], dummies: 2, start: air, bands: [deck],
       zone: [{near: [1739], within: 8, bank: east}]}
    - {type: mirage_iiicj, tasks: [cap], start: ready}
    - {type: vautour_ew, size: 1, tasks: [jamming], start: off_map}
arab:
  gci: 4
  quality: trained
  dummies: 2
  open: [1603, 0605]
  flights:
    - {type: mig21mf, count: 2, tasks: [cap], start: air, bands: [medium, high],
       zone: [{near: [2529], beyond: 8, within: 10, bank: west, canal: [14, 99]}]}
    - {type: mig21mf, tasks: [cap], start: ready, turn: 1, zone: [{near: [1603]}]}
    - {type: mig21mf, tasks: [cap], start: ready, turn: 1, zone: [{near: [0605]}]}
    - {type: mig21mf, tasks: [cap], start: ready, turn: 4, zone: [{near: [1603]}]}
    - {type: mig21mf, tasks: [cap], start: ready, turn: 4, zone: [{near: [0605]}]}
