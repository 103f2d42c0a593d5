# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/portsaid
number: "14"
title: Port Said
description: >-
  Four batteries stand alone at the head of the canal, with no belt to cover them. One site in five
  is a dummy, and the MiGs are close by at Mansoura.
date: 1973-10-09
time: "15:00"
handicap: 5
contrast: true
options: [hidden-airfields, secret-detection]
history: >-
  The batteries were silenced, restored and silenced again over a week, for a handful of aircraft.
special:
  - rule: targets_only
    side: israeli
    text: >-
      Only the real sites count as targets, and they score no further points as SAMs.
israeli:
  detection: B
  gci: 4
  dummies: 2
  qualities: {Mirage: ace, F-4 Phantom: veteran}
  pods: true
  ordnance: {cbu: 99, shrike: 99}
  open: [4049]
  raids:
    - targets: [{choose: sam, count: 5}]
      flights:
        - {type: c97_ew, count: 1, size: 1, tasks: [jamming], wave: pre}
        - {type: egrof, count: 2, size: 2, tasks: [sead], ordnance: shrike, wave: pre}
        - {type: strike, count: 2, tasks: [sead], ordnance: bombs}
        - {type: f4e, count: 2, tasks: [bombing]}
        - {type: cap, tasks: [cap]}
        - {type: recon, size: 1, tasks: [recon], wave: post}
arab:
  gci: 3
  dummies: 2
  quality: trained
  qualities: {MiG-21: regular}
  open: [5513]
  purchase: {points: 38, aloft: 1, types: [mig17f, mig21f13, mig21pfm, mig21mf]}
  aaa: 8
  aaa_zone: [{near: [6331], within: 4, any_terrain: true}]
  fire_cans: 3
  sams:
    - {type: sa2, count: 2, located: 2, zone: [{near: [6331], within: 4, any_terrain: true}]}
    - {type: sa3, count: 2, located: 2, zone: [{near: [6331], within: 4, any_terrain: true}]}
    - {type: sa2, count: 1, dummy: site, zone: [{near: [6331], within: 4, any_terrain: true}]}
