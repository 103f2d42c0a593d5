# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/mitla
number: "02"
title: The Mitla Pass
description: >-
  The second lesson: two flights of old jets fall on the columns that jam the pass, guarded only by
  flak. It teaches bomb runs, barrages and damage.
date: 1967-06-07
time: "10:00"
turns: 12
handicap: 2
without: [events, detection, paths]
history: >-
  The retreating columns were wrecked for the loss of very few aircraft.
lessons:
  - >-
    A dive bombing run starts one hex from the target, pointing straight at it (17.31). Click the
    target's hex and the run is declared for you.
  - >-
    Some of the flak is hidden, and wakes as you come next to it (14.2). It spoils your aim even
    when it misses.
  - >-
    Pressing an attack adds to the roll, and draws one more barrage. With the bombs gone, you may
    still strafe from the Deck (17.36).
israeli:
  edges: [east]
  raids:
    - open_target: true
      summed: true
      ingress: [{near_target: true, within: 8}]
      targets:
        - {rolls: 1 to 10, aims: [{name: The column at the Mitla Pass, hex: 2944, kind: site},
           {name: The column at the Parker Memorial, hex: 3048, kind: site}]}
      flights:
        - {type: mystere_iv, tasks: [bombing]}
        - {type: ouragan, tasks: [bombing]}
arab:
  aaa: 3
  aaa_zone: [{near_target: true, within: 2, any_terrain: true}]
  army:
    - {arm: mechanized, zone: [{near: [2944]}]}  # Mitla Pass
    - {arm: mechanized, zone: [{near: [3048]}]}  # Parker Memorial
