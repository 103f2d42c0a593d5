# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/c-priha
number: "19"
title: Deep Penetration
description: >-
  A campaign of four raids on the depots and camps around Cairo. Israel needs pictures of each;
  Egypt must make one pool of MiGs last, and may move its missiles between raids.
date: 1970-01-07
early_warning: true
options: [hidden-airfields, secret-detection]
campaign: {days: [1970-01-07, 1970-01-18, 1970-02-02, 1970-02-26], raids_a_day: 1, levels: [0, 8,
   16, 25]}
history: >-
  Nearly every target was hit without loss, but a stray attack killed some 70 factory workers and
  the Soviets stepped in.
special:
  - rule: collateral
    value: 3
    text: >-
      Collateral damage can occur at every major target, and each marker scores 3.
  - rule: guided_from
    side: israeli
    turn: 3
    value: 4
    text: >-
      The IAF has four Shrikes in all, for one flight, from day 3.
israeli:
  detection: D
  gci: 3
  dummies: 3
  ordnance: {shrike: 1}
  open: [4049]
  raids:
    - name: Phantoms alone
      targets:
        - {choose: aims, aims: [{name: Huckstep camp, hex: 3215, major: true}, {name: Wadi Hof,
           hex: 2511, major: true}, {name: Dahshur, hex: 2209, major: true}, {name: Khanka,
           hex: 3412, major: true}, {name: Tel el Kebir, hex: 4320, profile: D},
           {name: The depot at Inshas, hex: 3814}, {name: Maadi, hex: 2710},
           {name: The radar at Baltim, hex: 7207, profile: D}, {name: The radar at Damietta,
           hex: 6721, profile: D}]}
      flights:
        - {type: vautour_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: f4e, count: 2, size: 2, tasks: [strike_cap], quality: veteran}
        - {type: mirage_iiicj, tasks: [cap], quality: ace}
        - {type: mirage_iiicj_r, size: 1, tasks: [recon], quality: veteran, wave: post}
    - name: Phantoms and Skyhawks
      most: 2
      targets:
        - {choose: aims, aims: [{name: Huckstep camp, hex: 3215, major: true}, {name: Wadi Hof,
           hex: 2511, major: true}, {name: Dahshur, hex: 2209, major: true}, {name: Khanka,
           hex: 3412, major: true}, {name: Tel el Kebir, hex: 4320, profile: D},
           {name: The depot at Inshas, hex: 3814}, {name: Maadi, hex: 2710},
           {name: The radar at Baltim, hex: 7207, profile: D}, {name: The radar at Damietta,
           hex: 6721, profile: D}]}
      flights:
        - {type: vautour_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: f4e, count: 2, size: 2, tasks: [strike_cap], quality: veteran}
        - {type: mirage_iiicj, tasks: [cap], quality: ace}
        - {type: mirage_iiicj_r, size: 1, tasks: [recon], quality: veteran, wave: post}
        - {type: a4h, count: 2, tasks: [bombing, sead]}
arab:
  gci: 3
  quality: trained
  dummies: 3
  open: [3814, 3203, 3022, 5513]
  purchase: {points: 90, aloft: 0, types: [mig17f, mig19s, mig21f13, mig21pf, mig21pfm],
     most_a_raid: 40}
  aaa: 20
  fire_cans: 4
  ewrs: 2
  sams:
    - {type: sa2, count: 10, located: 5}
    - {type: sa2, count: 3, dummy: site}
    - {type: sa2, count: 2, dummy: radar}
