# Crisis: Sinai 1973. docs/file-formats.md describes the keys. The set-up is reconstructed.
scenario: crisis/campaign-variable
number: "7"
title: The Campaign, Variable
description: >-
  The whole war, with the superpowers left to the dice: neither player knows when the airlifts will
  start or the ceasefire fall. It has the same later starts and options as the Historical campaign.
last_turn: 46
victory: {par: -130, draw: 25, marginal: 100}
campaign: true
ceasefire: rolled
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
