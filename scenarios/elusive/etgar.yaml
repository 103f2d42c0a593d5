# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/etgar
number: "08"
title: The Missile Box
description: >-
  Phantoms with new jamming pods fly straight and level into a packed box of SA-2s and hidden SA-3s,
  trusting the pods to hold.
date: 1970-07-18
time: "13:30"
handicap: 4
options: [hidden-airfields, secret-detection]
history: >-
  The pods failed to protect. One Phantom was lost with its squadron commander and one wrecked, for
  about four batteries hit.
special:
  - rule: medium_approach
    side: israeli
    value: 10
    text: >-
      The plotted altitude must be Medium for the last 10 hexes before the target.
israeli:
  gci: 3
  quality: veteran
  pods: true
  ordnance: {cbu: 99, shrike: 1}
  open: [4049]
  raids:
    - targets: [{choose: sam, count: 2}]
      flights:
        - {type: vautour_ew, count: 2, size: 1, tasks: [jamming], wave: pre}
        - {type: f4e, size: 2, tasks: [sead], ordnance: shrike}
        - {type: f4e, count: 4, tasks: [bombing]}
        - {type: mirage_iiicj_r, size: 1, tasks: [recon], wave: post}
arab:
  detection: B
  gci: 2
  quality: trained
  open: [3814]
  purchase: {points: 13, aloft: 0, types: [mig21pfm]}
  aaa: 14
  aaa_zone: [{any_terrain: true}]
  fire_cans: 4
  sams:
    - {type: sa2, count: 7, located: 4, revetted: true, zone: [{near: [3228], within: 6,
       any_terrain: true}]}
    - {type: sa3, count: 3, located: 0, revetted: true, zone: [{near: [3228], within: 6,
       any_terrain: true}]}
    - {type: sa2, count: 3, dummy: site, revetted: true, zone: [{near: [3228], within: 6,
       any_terrain: true}]}
    - {type: sa2, count: 1, dummy: radar, revetted: true, zone: [{near: [3228], within: 6,
       any_terrain: true}]}
