# Crisis: Sinai 1973. docs/file-formats.md describes the keys. The set-up is reconstructed.
scenario: crisis/campaign-historical
number: "6"
title: The Campaign, Historical
description: >-
  The whole war on the Suez front, with the airlifts and the ceasefire on their real dates. Under
  Options it can start on 8, 13, 15 or 19 October instead, or be played for Sudden Death.
last_turn: 33
victory: {par: -130, draw: 25, marginal: 100}
campaign: true
ceasefire: fixed
set_up_of: badr  # with its special rules

later_starts:  # losses are those that the side has suffered
  - {set_up_of: counterattack, first_player: arab, points: -275,
     unit_losses: {arab: 24, israeli: 56}, air_losses: {arab: 2, israeli: 2}, lift_losses: {arab: 3}}
  - {set_up_of: offensive, first_player: arab, points: -360,
     unit_losses: {arab: 70, israeli: 130}, air_losses: {arab: 6, israeli: 6}, lift_losses: {arab: 3}}
  - {set_up_of: chinese-farm, first_player: israeli, points: -330,
     unit_losses: {arab: 114, israeli: 146}, air_losses: {arab: 9, israeli: 7}, lift_losses: {arab: 3}}
  - {set_up_of: africa, first_player: israeli, points: -265,
     unit_losses: {arab: 182, israeli: 218}, air_losses: {arab: 17, israeli: 9}, lift_losses: {arab: 3}}
