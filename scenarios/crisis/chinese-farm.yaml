# Crisis: Sinai 1973. docs/file-formats.md describes the keys. The set-up is reconstructed.
scenario: crisis/chinese-farm
number: "4"
title: The Chinese Farm
description: >-
  The night of 15 October. Sharon's division strikes at the seam between the Egyptian armies, to
  open a corridor to Deversoir, ferry the paratroops over and drag two bridges to the water.
last_turn: 26
victory: {par: 105, draw: 10, marginal: 40}
focus: [2424]

special:
  - rule: night_surprise
    side: arab
    turns: [20]
    points: 2
    text: >-
      On turn 20 Egypt adds 2 to its Snafu rolls, and Israeli attacks suffer no shift for night.
  - rule: steps_across
    side: israeli
    count: 2
    points: 20
    text: >-
      At the end Israel scores 1 VP, up to 20, for every two supplied steps west of the Canal.
  - rule: needs_a_bridge
    side: israeli
    points: 25
    text: >-
      At the end Egypt scores 25 VP if Israel has no bridge.

set_up:
  turn: 20
  first_player: israeli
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
    2412: [Tank15/2]
    2213: [HQ-E18, Ghali, ArtE18, Cdo256]
    2513: [Inf134, AT36]
    2514: [Mech136]
    2516: [Inf120]
    2317: [HQ-E2, AbuSaada, ArtE2, Art2A1]
    2418: [Tank24/3]
    2518: [Mech117/3, AT33]
    2319: [Cdo13, AT1Rgt, Rkt2A, TruckE1]
    2519: [Inf4/3]
    2020: [HQ-2Army, Mamoun, Eng2A1, Eng2A2, Eng2A3, LPP2]
    2320: [HQ-E21, ArtE21]
    2421: [Tank1/2, RecE9]
    2521: [Inf112/3]
    2322: [HQ-E16, Hafez, ArtE16, Art2A2, Cdo73]
    2422: [Tank14/2]
    2522: [Mech3/3]
    2423: [Mech18, AT654]
    1324: [HQ-E23, Mech116, ArtE23]
    2424: [Inf16/3, AT35]
    1225: [Mech118, AT32]
    1525: [AinJalut]
    2729: [Amph603]
    1630: [Kuwait]
    2930: [Cdo33]
    3131: [Mech11/3]
    3231: [Inf8, AT34]
    3032: [Tank25]
    2933: [HQ-E7, Badawi, ArtE7, Art3A1]
    3233: [Inf12/3]
    1934: [HQ-E4, Qabil, ArtE4, RecE8, AT653]
    1835: [HQ-E6, Mech113, ArtE6, AT31]
    2035: [Tank2, Mech6]
    3035: [HQ-E19, Afifi, ArtE19, Art3A2]
    3235: [Inf5]
    2536: [HQ-3Army, Wassel, Eng3A1, Eng3A2, LPP3]
    3136: [Tank3/2]
    3236: [Mech2/3, AT3Rgt]
    3037: [Cdo43, Cdo63, Rkt3A, TruckE2]
    3137: [Mech1/2]
    3238: [Inf7/3, AT37]
    3139: [Tank22/3]
    2908: [HQ-Nammer, Sasson, ArtNammer, ATNammer]
    2709: [HQ-204, T279/3, M141, IVilner]
    2909: [HQ-275, Noy, T9/2, I68/1]
    2712: [HQ-11, T226/3, M54, M128]
    2715: [HQ-274, T25/3, T227, T228]
    2718: [T429]
    3120: [HQ-500, Keren, T430/3, T433/3]
    3121: [TLapidot, Uniflote2, ArtSoC1, ArtSoC2]
    2722: [HQ-600, Raviv, T409, T410/3]
    2922: [HQ-143, Sharon, Art143a, Art143b, Art143c, AT143]
    3022: [T100, Uniflote1, Eng630]
    3122: [HQ-162, Adan, Art162a, Art162b, Art162c, Rec189, AT162]
    2723: [T264, Gilowa]
    2823: [HQ-421, Erez, T257, T599/3, Prefab, Eng605]
    3223: [HQ-217, Nir, T113/3, T126/3, T142]
    2724: [HQ-247, Matt, P416, P565, HT1, HT2, Eng229]
    3224: [HQ-460, Amir, T19/3, T198/3, M86, APC1]
    4024: [HQ-SoC, BarLev, Matkal]
    4524: [HQ-35, Yairi, P890, P564, Bus1, Bus2, TruckI1]
    2725: [HQ-14, Reshef, T184/3, T79/3, T407, Rec87, PShmulik, APC2]
    2826: [P582, APC3, Rec424/1]
    3531: [HQ-164, T104/2, T106, T183/3]
    3432: [HQ-875, T129/3, M89, M121]
    3633: [HQ-252, Magen, Eng252, AT252]
    3436: [HQ-401, Shomron, T46/3, T195/3, T52/2]
    3536: [Art252a, Art252b, Art252c, ArtSoC3]
    3638: [P202, P450, T182]
    3342: [T225, I9400]
  air_transport: [Para182]
  eliminated: [T196, Amph602, Cdo183, Cdo143, Mandler, Gonen]
  magen_commands: HQ-252
  tracks: {Port Said: {radar: 4, sam: 4}}
  air:  # steps left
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
    MiG21-4: 1
    Mirage5-1: 1
    Su7-2: 0
  replacements: {israeli: {tank: 2, antitank: 1}, arab: {tank: 1, infantry: 1}}
