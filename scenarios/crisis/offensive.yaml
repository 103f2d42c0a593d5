# Crisis: Sinai 1973. docs/file-formats.md describes the keys. The set-up is reconstructed.
scenario: crisis/offensive
number: "3"
title: To the Passes
description: >-
  13 October. To take the pressure off Syria, Sadat orders the armour out from under its missiles
  and east to the passes. The Israelis have had four days to refit.
last_turn: 19
victory: {par: 70, draw: 10, marginal: 40}

special:
  - rule: attack_with_brigades
    side: arab
    turns: [17]
    count: 6
    points: 10
    text: >-
      Sadat's order: Israel scores 10 VP for each brigade short of six with which Egypt attacks in
      the Ground Combat Phase of turn 17.
  - rule: attack_with_tank_brigades
    side: arab
    turns: [17]
    count: 4
    points: 10
    text: >-
      Israel also scores 10 VP for each tank brigade short of four among them.
  - rule: past_the_lateral_road
    side: arab
    points: 10
    text: >-
      At the end Egypt scores 10 VP for each supplied brigade on the Lateral Road or east of it.
  - rule: no_crossing
    side: israeli
    text: >-
      No Israeli unit may cross the Canal.

set_up:
  turn: 15
  first_player: arab
  ground_held:  # on the enemy's bank
    arab: [2202-16, 2219-22, 2302, 2310-24, 2411-24, 2511-23, 2628-29, 2728-29, 2829, 2929-34,
      3030-40, 3130-41, 3230-39]
  garrisons: [Budapest]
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
    2101: [HQ-PortSaid]
    2205: [ArtPS]
    2202: [Inf135/3]
    2302: [Cdo213]
    2206: [Inf30/3]
    2208: [Cdo203]
    2511: [Inf90/3]
    2412: [Tank15]
    2213: [HQ-E18, Ghali, ArtE18, Cdo256]
    2513: [Inf134, AT36]
    2514: [Mech136]
    2516: [Inf120]
    2317: [HQ-E2, AbuSaada, ArtE2, Art2A1]
    2418: [Tank24]
    2518: [Mech117/3, AT33]
    2319: [Cdo13, AT1Rgt, Rkt2A, TruckE1]
    2519: [Inf4/3]
    2020: [HQ-2Army, Mamoun, Eng2A1, Eng2A2, Eng2A3, LPP2]
    2320: [HQ-E21, ArtE21]
    2420: [Tank1, RecE9]
    2321: [Mech18, AT654]
    2521: [Inf112/3]
    2322: [HQ-E16, Hafez, ArtE16, Art2A2, Cdo73]
    2422: [Tank14/3]
    2522: [Mech3/3]
    1324: [HQ-E23, Mech116, ArtE23]
    2424: [Inf16/3, AT35]
    1225: [Mech118, AT32]
    1525: [AinJalut]
    2729: [Amph603]
    1630: [Kuwait]
    2930: [Cdo33]
    3131: [Mech11]
    3231: [Inf8, AT34]
    3032: [Tank25]
    2933: [HQ-E7, Badawi, ArtE7, Art3A1]
    3233: [Inf12/3]
    1835: [HQ-E6, Mech113, ArtE6, AT31]
    2035: [Tank2, Mech6]
    3035: [HQ-E19, Afifi, ArtE19, Art3A2]
    3235: [Inf5]
    2536: [HQ-3Army, Wassel, Eng3A1, Eng3A2, LPP3]
    3036: [HQ-E4, Qabil, ArtE4, RecE8, AT653]
    3136: [Tank3]
    3236: [Mech2, AT3Rgt]
    3037: [Cdo43, Cdo63, Rkt3A, TruckE2]
    3137: [Mech1/2]
    3238: [Inf7/3, AT37]
    3139: [Tank22/3]
    2908: [HQ-Nammer, Sasson, ArtNammer, ATNammer, Eng630, Uniflote1, Uniflote2]
    2709: [HQ-204, T279, M141, IVilner]
    2909: [HQ-275, Noy, T9/2, I68/1, TLapidot]
    2712: [HQ-11, T226, M54, M128]
    2714: [HQ-274, T25, T227, T228]
    3017: [HQ-217, Nir, T113/2, T126/3, T142]
    2718: [HQ-500, Keren, T429, T430/3, T433/3]
    2918: [Art162a, Art162b, Art162c]
    3118: [HQ-162, Adan, Rec189, AT162, APC1]
    3119: [HQ-460, Amir, T19/2, T198/3, M86]
    2721: [HQ-421, Erez, T257, T264, T599/3]
    3121: [HQ-143, Sharon, Eng229, AT143, P582, APC2, ArtSoC1, ArtSoC2]
    2822: [HQ-600, Raviv, T407, T409, T410/3]
    2922: [Art143a, Art143b, Art143c]
    3422: [HQ-247, Matt, P416, P565, P564, Bus1, Bus2, HT1]
    2823: [Eng605, Gilowa, Prefab]
    2724: [HQ-14, Reshef, T184/3, T79/3, Rec87, Rec424/1]
    4024: [HQ-SoC, BarLev, Matkal]
    3531: [HQ-164, T104/3, T106, T183/3]
    3432: [HQ-875, T129, M89, M121]
    3633: [HQ-252, Magen, Eng252, AT252]
    3436: [HQ-401, Shomron, T46/3, T195/3, T52/2]
    3536: [Art252a, Art252b, Art252c, ArtSoC3]
    3638: [P202, P450]
    3342: [HQ-35, Yairi, P890, T225]
  air_transport: [Para182]
  prefab_ready: 17
  eliminated: [T196, Amph602, Cdo183, Cdo143, Mandler, Gonen]
  magen_commands: HQ-252
  tracks: {Port Said: {radar: 4, sam: 4}}
  air:  # steps left
    Phantom-1: 1
    Skyhawk-1: 1
    Phantom-2: 1
    Skyhawk-2: 1
    Skyhawk-3: 1
    Mystere-1: 0
    MiG21-1: 1
    MiG21-2: 1
    MiG21-3: 1
    Mi8-1: 0
    Mi8-2: 1
    MiG17-1: 0
    MiG17-2: 0
    Su7-1: 0
  replacements: {israeli: {tank: 2}, arab: {infantry: 1}}
