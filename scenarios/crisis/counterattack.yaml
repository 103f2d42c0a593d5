# Crisis: Sinai 1973. docs/file-formats.md describes the keys. The set-up is reconstructed.
scenario: crisis/counterattack
number: "2"
title: The Counterattack
description: >-
  8 October. Adan's and Sharon's divisions have reached the front and are ordered to roll up the
  bridgeheads. The Egyptian infantry is dug in and waiting, and seven forts still hold out.
last_turn: 9
victory: {par: -65, draw: 10, marginal: 40}

special:
  - rule: attack_with_tanks
    side: israeli
    turns: [5]
    count: 3
    points: 10
    text: >-
      Gonen's orders: Egypt scores 10 VP for each attack short of three that Israel makes with a
      tank battalion on turn 5.
  - rule: relief
    side: israeli
    hexes: [2318, 2220, 2325, 2426, 2729, 3039]
    points: 5
    text: >-
      At the end Israel scores 5 VP for each garrison, Budapest apart, to which it has a Line of
      Supply.

set_up:
  turn: 5
  first_player: israeli
  ground_held:  # on the enemy's bank
    arab: [2202-16, 2219-22, 2302, 2311-24, 2411-22, 2629, 2729, 2829, 2930-34, 3030-38, 3130-38]
  garrisons: [Budapest, Hizayon, Purkan, Matzmed, Lakekan, Botzer, Masrek]
  bridges:  # an engineer stands in the first hex
    - {unit: LPP1, hex: 2105, across: 2205, engineer: EngPS}
    - {unit: PMP1, hex: 2112, across: 2212, engineer: EngE18a}
    - {unit: TPP1, hex: 2113, across: 2213, engineer: EngE18b}
    - {unit: PMP2, hex: 2217, across: 2317, engineer: EngE2a}
    - {unit: TPP2, hex: 2118, across: 2219, engineer: EngE2b}
    - {unit: PMP3, hex: 2223, across: 2322, engineer: EngE16a}
    - {unit: TPP3, hex: 2224, across: 2323, engineer: EngE16b}
    - {unit: PMP4, hex: 2834, across: 2933, engineer: EngE7a}
    - {unit: TPP4, hex: 2835, across: 2934, engineer: EngE7b}
    - {unit: PMP5, hex: 2935, across: 3035, engineer: EngE19a}
    - {unit: TPP5, hex: 2936, across: 3037, engineer: EngE19b}
  units:  # NAME/3 has three steps left
    2101: [HQ-PortSaid, ArtPS]
    2202: [Inf135]
    2302: [Cdo213]
    2206: [Inf30/3]
    2208: [Cdo203]
    2312: [Mech136]
    2412: [Inf90/3]
    2213: [HQ-E18, Ghali, ArtE18, Tank15]
    2314: [Cdo256]
    2414: [Inf134, AT36]
    2317: [HQ-E2, AbuSaada, ArtE2, Tank24]
    2417: [Inf120]
    2218: [Art2A1, Rkt2A, TruckE1]
    2418: [Mech117, AT33]
    2419: [Inf4]
    2020: [HQ-2Army, Mamoun, Eng2A1, Eng2A2, Eng2A3, LPP2]
    2320: [Cdo13, AT1Rgt]
    2421: [Inf112/3]
    2122: [Art2A2]
    2322: [HQ-E16, Hafez, ArtE16, Tank14]
    2422: [Mech3]
    2323: [Cdo73]
    2324: [Inf16, AT35]
    2128: [AinJalut]
    2430: [Kuwait]
    2930: [Amph603]
    2931: [Cdo33]
    3131: [Inf8, AT34]
    3032: [Mech11]
    2733: [Art3A1, TruckE2]
    2933: [HQ-E7, Badawi, ArtE7, Tank25]
    3133: [Inf12/3]
    1734: [Mech113, AT31]
    1835: [HQ-E6, Mech1, ArtE6]
    3035: [HQ-E19, Afifi, ArtE19, Tank22]
    3135: [Inf5]
    2536: [HQ-3Army, Wassel, Eng3A1, Eng3A2, LPP3]
    3136: [Mech2, AT3Rgt]
    2937: [Art3A2, Rkt3A, Cdo63]
    3137: [Inf7/3, AT37]
    3038: [Cdo43]
    2908: [HQ-275, Noy, Magen, T9/1, I68/1, TLapidot, Art252c]
    2910: [HQ-500, Keren, T429, T430, T433]
    2913: [HQ-162, Adan, Rec189, AT162]
    2614: [HQ-217, Nir, T113, T126, T142]
    2714: [Art162a, Art162b, Art162c]
    2617: [HQ-460, Amir, T19/3, T198/2, M86]
    2821: [HQ-421, Erez, T257, T264, T599]
    2921: [Art143a, Art143b, Art143c]
    3121: [HQ-143, Sharon, Eng229, AT143, ArtSoC1, ArtSoC2]
    3222: [HQ-600, Raviv, T407, T409, T410]
    2623: [HQ-14, Reshef, T184/2, T79/1, T196/1]
    2724: [Rec87, Rec424/1]
    4024: [HQ-SoC, Gonen]
    3331: [HQ-401, Shomron, T46/2, T195/2, Art252a]
    3632: [HQ-252, Mandler, Eng252, AT252, ArtSoC3]
    3436: [HQ-164, T104, T106, T183, Art252b]
  air_transport: [Para182]
  eliminated: [T52, Amph602, Cdo183, Cdo143]
  air: {Skyhawk-1: 1, Phantom-1: 1, MiG17-1: 0, Mi8-1: 0, Mi8-2: 1, MiG21-1: 1}  # steps left
  replacements: {israeli: {tank: 3}}
