# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/c-canal
number: "20"
title: Breaking the Wall
description: >-
  A campaign of six raids in three days, to break the missile belt and then use the gap. Each night
  the tanks overrun another battery.
date: 1973-10-18
early_warning: true
options: [hidden-airfields, secret-detection]
campaign: {days: [1973-10-18, 1973-10-19, 1973-10-20], raids_a_day: 2, levels: [-10, 5, 20, 35]}
history: >-
  Air and ground attack put some 40 batteries out of action in five days. The first day cost about
  six aircraft, and the later ones almost none.
special:
  - rule: sam_targets
    side: israeli
    value: 2
    text: >-
      A SAM that is a raid's target scores double, and nothing more.
  - rule: no_new_sams
    text: >-
      Destroyed SAM battalions are not replaced.
  - rule: overrun
    hex: 4032
    text: >-
      After each day, tanks overrun the real battalion nearest Deversoir, for no points.
  - rule: corridors
    text: >-
      The EAF may use Safe Passage Corridors, if that option is chosen.
israeli:
  detection: B
  gci: 4
  dummies: 3
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99, maverick: 2, walleye: 2}
  most_eogbs: 2
  open: [4049]
  sams:
    - {type: hawk, zone: [{near: [4438]}]}  # El Tasa
  raids:
    - name: SAM strike
      most: 3
      targets: [{choose: sam, count: 3}]
      flights:
        - {type: c97_ew, count: 2, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, count: 2, size: 2, tasks: [sead], ordnance: shrike, wave: pre}
        - {type: strike, count: 2, tasks: [sead], ordnance: bombs}
        - {type: f4e, count: 3, tasks: [bombing]}
        - {type: cap, tasks: [cap]}
        - {type: recon, size: 1, tasks: [recon], wave: post}
    - name: Airfield strike
      most: 3
      targets:
        - {choose: aims, aims: [{name: Salihiya, hex: 5026, kind: airfield, major: true},
           {name: Kutamiya, hex: 3022, kind: airfield, major: true}, {name: The bridge at Qantara,
           hex: 5231, profile: B, major: true}, {name: The bridge at El Firdan, hex: 4731,
           profile: B, major: true}, {name: The bridge at El Kubri, hex: 2936, profile: B,
           major: true}, {name: The headquarters at Km 101, hex: 3029},
           {name: The depot at Qassasin, hex: 4424}]}
      flights:
        - {type: c97_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, tasks: [armed_escort]}
        - {type: f4e, count: 3, tasks: [bombing, strike_cap]}
        - {type: cap, tasks: [cap]}
        - {type: recon, size: 1, tasks: [recon], wave: post}
    - name: Battlefield strike
      most: 3
      targets:
        - {choose: aims, aims: [{name: Salihiya, hex: 5026, kind: airfield, major: true},
           {name: Kutamiya, hex: 3022, kind: airfield, major: true}, {name: The bridge at Qantara,
           hex: 5231, profile: B, major: true}, {name: The bridge at El Firdan, hex: 4731,
           profile: B, major: true}, {name: The bridge at El Kubri, hex: 2936, profile: B,
           major: true}, {name: The headquarters at Km 101, hex: 3029},
           {name: The depot at Qassasin, hex: 4424}]}
      flights:
        - {type: c97_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, count: 2, size: 2, tasks: [sead]}
        - {type: strike, count: 6, tasks: [bombing]}
        - {type: cap, count: 2, tasks: [cap]}
        - {type: recon, size: 1, tasks: [recon], wave: post}
arab:
  detection: B
  gci: 4
  dummies: 3
  quality: trained
  qualities: {MiG-21: regular}
  open: [5026, 3022, 4518, 3814, 5513]
  purchase: {points: 200, aloft: 0, types: [mig17f, mig21f13, mig21pfm, mig21mf], most_a_raid: 60}
  aaa: 24
  fire_cans: 6
  ewrs: 2
  sams:
    - {type: sa2, count: 7, located: 4, zone: [{bank: west, rows: [28, 52], canal: [1, 8]},
       {near: [5026, 3022], within: 3}]}
    - {type: sa3, count: 5, located: 3, zone: [{bank: west, rows: [28, 52], canal: [1, 8]},
       {near: [5026, 3022], within: 3}]}
    - {type: sa6, count: 3, located: 0, zone: [{bank: west, rows: [28, 52], canal: [1, 8]},
       {near: [5026, 3022], within: 3}]}
    - {type: sa2, count: 3, dummy: site, zone: [{bank: west, rows: [28, 52], canal: [1, 8]},
       {near: [5026, 3022], within: 3}]}
    - {type: sa2, count: 2, dummy: radar, zone: [{bank: west, rows: [28, 52], canal: [1, 8]},
       {near: [5026, 3022], within: 3}]}
