# Crisis: Sinai 1973. docs/file-formats.md describes the keys. The set-up is reconstructed.
scenario: crisis/badr
number: "1"
title: Operation Badr
description: >-
  Egypt crosses the Canal on 6 October. Five infantry divisions ferry over, storm the Bar-Lev Line
  and build their bridges, while three Israeli tank brigades try to hold until the reserves come.
last_turn: 5
victory: {par: -285, draw: 10, marginal: 40}
lessons:
  - >-
    On turn 1, ferry each infantry brigade with one engineer, and let a second engineer in its hex
    start the PMP bridge in the End Phase (15.2.1).
  - >-
    On turn 2 those bridges are finished and the TPPs begun. Tanks can cross from turn 3.

special:
  - rule: opening_barrage
    side: arab
    turns: [1]
    text: >-
      On turn 1 an Egyptian artillery unit that has bombarded may still give Support.
  - rule: caught_napping
    side: israeli
    turns: [1]
    points: 2
    text: >-
      During Egypt's half of turn 1, Israel adds 2 to its Snafu and Radar Detection rolls, and flies
      neither Strikes nor CAS.
  - rule: forward_defence
    side: israeli
    turns: [1, 2]
    count: 3
    points: 10
    text: >-
      Plan Dovecote: as each Israeli Movement Phase of turns 1 and 2 ends, Egypt scores 10 VP unless
      Israel has tanks in three hexes within two of the Canal or of a garrison.

set_up:
  turn: 1
  first_player: arab
  ground_held:  # on the enemy's bank
    arab: [2202-03, 2302]
  garrisons: [Budapest, Orkal, Lahtzanit, Drora, Ketuba, Milano, Mifreket, Hizayon, Purkan, Matzmed,
    Lakekan, Botzer, Lituf, Mafzeah, Nisan, Masrek]
  bridgeheads: {2202: 2101}
  units:  # NAME/3 has three steps left
    2101: [HQ-PortSaid, ArtPS, Cdo213]
    2202: [Inf135/3, eg_tank_bn2]
    2105: [Inf30/3, EngPS, LPP1, eg_tank_bn2]
    2106: [Cdo203]
    2111: [Inf90/3, EngE18b, TPP1, eg_tank_bn2]
    2112: [Inf134/3, EngE18a, Eng2A1, PMP1]
    2113: [HQ-E18, Ghali, Cdo256, AT36, ArtE18, eg_tank_bn2]
    1814: [Tank15]
    2014: [Mech136]
    2116: [Tank24, Art2A1]
    2117: [Mech117]
    2217: [Inf120/3, EngE2a, Eng2A2, PMP2]
    2118: [HQ-E2, AbuSaada, Cdo13, AT33, ArtE2, eg_tank_bn2]
    2218: [Inf4/3, EngE2b, TPP2, eg_tank_bn2]
    2020: [HQ-2Army, Mamoun, Rkt2A, AT1Rgt, TruckE1, LPP2]
    2122: [HQ-E16, Hafez, Cdo73, AT35, ArtE16, eg_tank_bn2]
    2123: [Mech3]
    2223: [Inf112/3, EngE16a, Eng2A3, PMP3]
    2124: [Tank14, Art2A2]
    2224: [Inf16/3, EngE16b, TPP3, eg_tank_bn2]
    2128: [AinJalut]
    2430: [Kuwait]
    2730: [Amph602, Amph603]
    2632: [Tank25, Art3A1]
    2732: [Mech11]
    2733: [HQ-E7, Badawi, AT34, ArtE7, eg_tank_bn2]
    2833: [Cdo33]
    1734: [Mech113, AT31]
    2834: [Inf8/3, EngE7a, Eng3A1, PMP4]
    1835: [HQ-E6, Mech1, ArtE6]
    2835: [Inf12/3, EngE7b, TPP4, eg_tank_bn2]
    2935: [Inf5/3, EngE19a, Eng3A2, PMP5]
    2536: [HQ-3Army, Wassel, AT3Rgt, TruckE2]
    2936: [Inf7/3, EngE19b, TPP5, eg_tank_bn2]
    2737: [Tank22, Art3A2]
    2837: [HQ-E19, Afifi, ArtE19, Mech2]
    2937: [Cdo43, AT37, eg_tank_bn2]
    2838: [Cdo63, Rkt3A, LPP3]
    2908: [HQ-275, Noy, T9, I68, Art252c]
    3121: [HQ-14, Reshef, T184, Rec424, Art252a]
    4324: [HQ-252, Mandler, Eng252, AT252]
    4524: [HQ-401, Shomron, T46, T79, T195]
    3436: [T52, Art252b]
  air_transport: [Para182, Cdo183, Cdo143]
