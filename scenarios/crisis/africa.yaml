# Crisis: Sinai 1973. docs/file-formats.md describes the keys. The set-up is reconstructed.
scenario: crisis/africa
number: "5"
title: Into Africa
description: >-
  19 October. With two bridges behind them, the Israelis break out on the west bank, to cut off the
  Third Army before the United Nations stops the war. Either side may pay to fight on past the
  ceasefire.
last_turn: 33
victory: {par: 135, draw: 10, marginal: 40}
ceasefire: fixed

set_up:
  turn: 27
  first_player: israeli
  ground_held:  # on the enemy's bank
    arab: [2202-16, 2219-22, 2302, 2310-23, 2411-23, 2511-23, 2628-29, 2728-29, 2829, 2929-34,
      3030-40, 3130-41, 3230-39]
    israeli: [1925, 2024-26, 2124-26, 2224-25]
  in_contact: true
  garrisons: [Budapest]
  bridges:  # an engineer stands in the first hex
    - {unit: LPP1, hex: 2105, across: 2205, engineer: EngPS}
    - {unit: PMP1, hex: 2112, across: 2212, engineer: EngE18a}
    - {unit: TPP1, hex: 2113, across: 2213, engineer: EngE18b}
    - {unit: PMP2, hex: 2217, across: 2317, engineer: EngE2a}
    - {unit: TPP2, hex: 2118, across: 2219, engineer: EngE2b}
    - {unit: PMP3, hex: 2122, across: 2222, engineer: EngE16a}
    - {unit: PMP4, hex: 2834, across: 2933, engineer: EngE7a}
    - {unit: TPP4, hex: 2835, across: 2934, engineer: EngE7b}
    - {unit: PMP5, hex: 2935, across: 3035, engineer: EngE19a}
    - {unit: TPP5, hex: 2936, across: 3037, engineer: EngE19b}
    - {unit: Uniflote1, hex: 2325, across: 2225}
    - {unit: Prefab, hex: 2324, across: 2225}
  units:  # NAME/3 has three steps left
    2101: [HQ-PortSaid, ArtPS]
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
    2418: [Tank24/1]
    2518: [Mech117/3, AT33]
    2319: [Cdo13, AT1Rgt, Rkt2A, TruckE1]
    2519: [Inf4/3]
    2020: [HQ-2Army, Mamoun, Eng2A1, Eng2A2, Eng2A3, LPP2]
    2320: [HQ-E21, ArtE21]
    2021: [Cdo73, Cdo133, Cdo223]
    2221: [HQ-E16, Hafez, ArtE16, Art2A2, EngE16b]
    2421: [Tank1/1, RecE9]
    2521: [Inf112/2]
    1822: [Mech118, AT32]
    2022: [Para182]
    2422: [Tank14/1, AT654]
    2522: [Mech3/2]
    1523: [HQ-E23, ArtE23, ArtGHQ]
    2423: [Mech18/2, Inf16/1, AT35]
    1724: [Mech116/1]
    1426: [HQ-E3, Tank35]
    1626: [Tank23/2]
    1829: [Tank2/3]
    2029: [Mech6]
    2229: [AinJalut/1]
    2729: [Amph603]
    2430: [Kuwait]
    2930: [Cdo33]
    2531: [Mech113]
    3131: [Mech11/3]
    3231: [Inf8, AT34]
    2432: [HQ-E6, ArtE6, AT31]
    3032: [Tank25/1]
    2933: [HQ-E7, Badawi, ArtE7, Art3A1]
    3233: [Inf12/3]
    1934: [HQ-E4, Qabil, ArtE4, RecE8, AT653]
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
    2715: [HQ-274, T25/3, T227]
    2721: [T228]
    3121: [Uniflote2, Bus1, Bus2, TruckI1, TruckI2]
    2823: [ArtSoC1, ArtSoC2, APC1, APC2, APC3, HT3]
    2024: [HQ-421, Erez, T264/3, T599/2, Eng229]
    2124: [HQ-14, Reshef, T79/2, P582/1, PShmulik/1, HaSinat, Rec424/1]
    2224: [HQ-247, Matt, P416, P565/1, HT1, HT2]
    2724: [HQ-164, T106/3, T183/3]
    4024: [HQ-SoC, BarLev, Matkal]
    1925: [HQ-217, Nir, T113/3, T126/2, T142/3, Rec189]
    2225: [HQ-162, Adan, Art162a, Art162b, Art162c, Eng271, AT162]
    2325: [HQ-143, Sharon, Eng605, Eng630, Gilowa/1, T184/1]
    2425: [HQ-600, Raviv, T409/3, T410/2, P890/1]
    2625: [HQ-401, Shomron, T46/3, T195/3]
    2026: [HQ-460, Amir, T19/2, T198/3, T100, M86]
    2126: [HQ-500, Keren, T429/3, T430/3, T433/3, TLapidot]
    2426: [HQ-35, Yairi, P564, Art143a, Art143b, Art143c, AT143]
    2526: [HQ-252, Magen, Art252a, Art252b, Eng252, AT252]
    3432: [HQ-875, T129/3, M89, M121]
    3436: [T52/3, T104/2]
    3536: [HQ-440, Meron, Art440, Art252c, ArtSoC3]
    3638: [P202, P450, T182]
    3342: [T225, I9400]
  eliminated: [T196, T257, T407, Rec87, Amph602, Cdo183, Cdo143, TPP3, Mandler, Gonen]
  released: [D, E]
  magen_commands: HQ-252
  tracks: {Port Said: {radar: 4, sam: 4}, Ismailia: {radar: 4, sam: 6}, Suez: {sam: 9}}
  destroyed_sites: [1825, 1922, 1926, 2024]
  air:  # steps left
    Phantom-2: 1
    Phantom-3: 1
    Skyhawk-2: 1
    Skyhawk-3: 1
    Mystere-1: 0
    MiG21-1: 0
    MiG21-2: 0
    MiG21-3: 1
    MiG21-4: 1
    MiG21-5: 1
    MiG17-1: 0
    MiG17-2: 0
    MiG17-3: 0
    Su7-1: 0
    Su7-2: 0
    Mi8-1: 0
    Mi8-2: 1
    Mirage5-1: 1
    Hunter-1: 1
  replacements: {israeli: {tank: 2, antitank: 2}, arab: {infantry: 1}}
