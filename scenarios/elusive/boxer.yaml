# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/boxer
number: "06"
title: Operation Boxer
description: >-
  The War of Attrition flares: Skyhawks go for a missile site on the canal while MiG-17s and Sukhois
  cross the other way. Each side must attack and defend at once.
date: 1969-07-24
time: "15:00"
handicap: 6
options: [hidden-airfields, secret-detection]
history: >-
  By Israel's account, seven Egyptian aircraft fell and four SA-2 sites were wrecked that day, with
  no Israeli loss.
israeli:
  detection: B
  gci: 3
  dummies: 2
  aaa: 5
  open: [4049]
  sams:
    - {type: hawk, zone: [{near: [5637]}]}  # Baluza
    - {type: hawk, zone: [{near: [2944]}]}  # Mitla Pass
  flights:
    - {type: mirage_iiicj, count: 2, size: 2, tasks: [cap], quality: ace, start: air}
  raids:
    - targets: [{choose: sam}]
      flights:
        - {type: vautour_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: a4h, count: 2, tasks: [bombing]}
        - {type: super_mystere, tasks: [sead]}
arab:
  detection: D
  gci: 2
  quality: trained
  dummies: 3
  open: [4427, 5026, 3917]
  purchase: {points: 13, aloft: 1, types: [mig17f, mig21f13]}
  aaa: 8
  fire_cans: 2
  sams:
    - {type: sa2, count: 4, located: 3, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
    - {type: sa2, count: 1, dummy: site, zone: [{bank: west, rows: [28, 52], canal: [1, 8]}]}
  raids:
    - targets:
        - {rolls: 1 to 4, aims: [{name: The HAWK at Baluza, hex: 5637, kind: site, major: true}]}
        - {rolls: 5 to 7, aims: [{name: The guns at Qantara East, hex: 5232, profile: B}]}
        - {rolls: 8 to 10, aims: [{name: The headquarters at El Tasa, hex: 4438}]}
      flights:
        - {type: mig17f, count: 2, tasks: [bombing]}
        - {type: su7b, count: 2, tasks: [bombing]}
        - {type: mig21pfm, count: 2, tasks: [close_escort]}
