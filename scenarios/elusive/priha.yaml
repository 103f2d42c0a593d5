# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/priha
number: "07"
title: Blossom
description: >-
  The first Phantoms strike a depot or a camp at the gates of Cairo. Egypt gets its early warning,
  guesses the target and scrambles; Israel must also bring back pictures.
date: 1970-01-18
time: "13:00"
handicap: 5
early_warning: true
options: [hidden-airfields, secret-detection]
history: >-
  The raids hit their depots and lost no aircraft, and Nasser went to Moscow for help.
israeli:
  detection: D
  gci: 3
  dummies: 3
  open: [4049]
  raids:
    - targets:
        - {rolls: 1 to 3, aims: [{name: Huckstep camp, hex: 3215, major: true}]}
        - {rolls: 4 to 5, aims: [{name: The depot at Wadi Hof, hex: 2511, major: true}]}
        - {rolls: 6 to 7, aims: [{name: The missile school at Dahshur, hex: 2209, major: true}]}
        - {rolls: 8 to 9, aims: [{name: The camp at Tel el Kebir, hex: 4320, profile: D,
           major: true}]}
        - {rolls: 10, aims: [{name: The depot at Khanka, hex: 3412, major: true}]}
      flights:
        - {type: vautour_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: f4e, count: 2, size: 2, tasks: [strike_cap], quality: veteran}
        - {type: mirage_iiicj, tasks: [cap], quality: ace}
        - {type: mirage_iiicj_r, size: 1, tasks: [recon], quality: veteran, wave: post}
arab:
  gci: 3
  quality: trained
  dummies: 3
  open: [3814, 3203, 3022]
  purchase: {points: 32, aloft: 0, types: [mig17f, mig19s, mig21f13, mig21pf, mig21pfm]}
  aaa: 14
  fire_cans: 3
  ewrs: 1
  sams:
    - {type: sa2, count: 8, located: 4, zone: [{bank: west, canal: [8, 99]}]}
    - {type: sa2, count: 2, dummy: site, zone: [{bank: west, canal: [8, 99]}]}
    - {type: sa2, count: 1, dummy: radar, zone: [{bank: west, canal: [8, 99]}]}
