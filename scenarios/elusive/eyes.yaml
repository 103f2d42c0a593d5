# Elusive Victory. docs/file-formats.md describes the keys. The scenario is reconstructed.
scenario: elusive/eyes
number: "04"
title: Eyes over Sinai
description: >-
  A pair of camera MiGs must photograph a place deep in the Sinai and bring the film home, past new
  HAWK batteries and the Mirages on alert at Refidim.
date: 1969-05-21
time: "12:00"
turns: 25
handicap: 10
options: [hidden-airfields, secret-detection, side-cameras]
history: >-
  About three MiG-21s fell to fighters and one to a HAWK, that missile's first kill.
special:
  - rule: scramble
    side: israeli
    text: >-
      The Mirages may take off once an EAF counter has been detected or is over the Sinai.
  - rule: recon_points
    value: 6
    text: >-
      A successful reconnaissance scores 6 for the EAF, in place of the point for no BDA.
israeli:
  detection: B
  gci: 2
  dummies: 1
  aaa: 3
  open: [4049]
  sams:
    - {type: hawk, zone: [{near: [5637]}]}  # Baluza
    - {type: hawk, zone: [{near: [4049]}]}  # Refidim
  flights:
    - {type: mirage_iiicj, size: 2, tasks: [cap], quality: ace, start: ready}
arab:
  gci: 2
  dummies: 3
  open: [5513, 4427]
  raids:
    - targets:
        - {rolls: 1 to 4, aims: [{name: Refidim, hex: 4049, kind: point}]}
        - {rolls: 5 to 7, aims: [{name: Baluza, hex: 5637, kind: point}]}
        - {rolls: 8 to 10, aims: [{name: El Tasa, hex: 4438, kind: point}]}
      flights:
        - {type: mig21r, size: 2, tasks: [recon]}
        - {type: mig21pfm, tasks: [close_escort, cap], quality: trained}
