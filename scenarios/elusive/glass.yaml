# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/glass
number: "05"
title: Shattering the Glass
description: >-
  Two Mirages set out to lay a sonic boom over the President’s quarter of Cairo, through the
  capital’s SA-2s, and to get away before the MiGs catch them.
date: 1969-06-17
time: "08:00"
turns: 30
handicap: 3
options: [hidden-airfields, secret-detection, drop-tanks]
history: >-
  The Mirages boomed Cairo and left untouched, and Egypt's air force chief was dismissed.
special:
  - rule: low_pass
    side: israeli
    value: 6
    text: >-
      The pass scores 6. Enter the target hex at Low or on the Deck, at a speed of 5 or more. Until
      then the Mirages keep to their flight path and may not attack.
  - rule: scramble_on_real
    text: >-
      No EAF counter takes off until a real IAF flight has been detected or the pass made.
israeli:
  detection: D
  gci: 2
  dummies: 2
  open: [4049]
  raids:
    - open_target: true
      targets:
        - {rolls: 1 to 10, aims: [{name: Heliopolis, hex: 3111, kind: point}]}
      flights:
        - {type: mirage_iiicj, size: 2, tasks: [cap], quality: ace, ordnance: tanks}
arab:
  detection: D
  gci: 2
  quality: trained
  dummies: 2
  open: [3814, 3203]
  purchase: {points: 26, aloft: 0, types: [mig17f, mig21f13, mig21pf]}
  aaa: 6
  fire_cans: 1
  sams:
    - {type: sa2, count: 5, located: 3, zone: [{near: [3010], within: 8}]}
    - {type: sa2, count: 1, dummy: site, zone: [{near: [3010], within: 8}]}
