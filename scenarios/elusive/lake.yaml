# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/lake
number: "01"
title: Over the Bitter Lake
description: >-
  The place to start: a pair of Mirages meets four MiG-21s that mean to look at El Tasa. It has
  flying, detection and a dogfight, and nothing on the ground.
date: 1967-10-11
time: "16:30"
turns: 10
handicap: 7
without: [events, printed_aaa]
options: [secret-detection]
history: >-
  Two MiG-21s crossed the canal and one was shot down, with no Israeli loss.
lessons:
  - >-
    Click a flight and then a lit hex. It must fly all its MPs, and may make a free turn after each
    (6.32).
  - >-
    Only a detected enemy can be engaged, from its own hex or the next one ahead of you (11.21).
    Coming from behind and unseen brings surprise.
  - >-
    Most flights leave a dogfight disordered (13.11), so make the first pass count.
special:
  - rule: errand
    hex: 4438
    value: 3
    text: >-
      An EAF flight scores 3 if it flies over El Tasa and then, not aborted, gets back west of the
      canal.
israeli:
  gci: 2
  open: [4049]
  flights:
    - {type: mirage_iiicj, size: 2, tasks: [cap], quality: ace, start: air, bands: [medium],
       zone: [{near: [3646]}]}
arab:
  gci: 2
  quality: trained
  dummies: 1
  open: [3831]
  flights:
    - {type: mig21f13, count: 2, size: 2, tasks: [cap], start: air, zone: [{near: [3831],
       within: 2}]}
