# Crisis: Sinai 1973. docs/file-formats.md describes the keys. The set-up is reconstructed.
scenario: crisis/botzer
number: "0"
title: Ambush at Botzer
description: >-
  A short game to learn on. Egypt's 25th Tank Brigade drives north along the Great Bitter Lake, with
  four Israeli stacks waiting on its flank. It has movement, command, supply, artillery and combat,
  but no aircraft and no canal crossing.
last_turn: 25
victory: {par: 4, draw: 1, marginal: 7}
without: [air, breakdown, strongpoints, reinforcements, restrictions, places]
area: [2323-26, 2423-28, 2523-28, 2623-29, 2723-29, 2823-30, 2834, 2923-34, 3023-34, 3123-34,
  3223-34, 3325-34, 3427-34, 3528-34, 3631-34]
supply_sources: {israeli: [2723, 2823, 3223], arab: [2834]}
fixed: [HQ-3Army, EngE7a]
lessons:
  - >-
    Drag a stack along the road. One that spends over half its MPs and ends next to the enemy makes
    a Hasty Attack (9.1.1).
  - >-
    A unit stops in an enemy ZOC, and must then attack. The map outlines each hex that is still owed
    an attack (9.0).
  - >-
    Tanks that attack alone suffer from Antitank Fire. Stack them with 86 Mech Bn for Combined Arms
    (9.4).
  - >-
    Artillery in range and a Commander improve the odds, unless a Snafu spoils them (9.2.2). Night
    costs a column.
  - >-
    A unit with no clear line to its supply fights and moves at half strength (7.0). Switch on the
    Supply overlay.

special:
  - rule: hold
    side: arab
    hexes: [2426]
    points: 10
    text: >-
      Egypt scores 10 VP if it controls Lakekan (2426) at the end.
  - rule: hold
    side: israeli
    hexes: [2729]
    points: 5
    text: >-
      Israel scores 5 VP if it controls Botzer (2729) at the end. Otherwise only lost steps score.
  - rule: no_crossing
    side: arab
    text: >-
      No Egyptian unit may cross the Canal. The 3rd Army HQ and its engineers stay at the bridge,
      and that HQ is always In Supply.
  - rule: no_crossing
    side: israeli
    text: >-
      No Israeli unit may cross the Canal. Israeli supply comes by road from 2723, 2823 or 3223.

set_up:
  turn: 23
  first_player: arab
  ground_held:  # on the enemy's bank
    arab: [2202-16, 2219-22, 2302, 2310-23, 2411-23, 2511-22, 2628-29, 2728-29, 2829, 2929-34,
      3030-40, 3130-41, 3230-39]
    israeli: [1925, 2024-26, 2124-26, 2224-25]
  boundaries: [1, 2]
  bridges:  # an engineer stands in the first hex
    - {unit: PMP4, hex: 2834, across: 2933}
  units:  # NAME/3 has three steps left
    2729: [Tank25]
    2829: [Mech11, AT34]
    2929: [HQ-E7, Badawi, ArtE7]
    3030: [Inf8]
    2834: [HQ-3Army, EngE7a]
    2823: [HQ-162, Adan, Art162a, M86]
    2724: [HQ-217, Nir, T113/3, T142]
    3225: [HQ-500, Keren, T430/3, T433/3]
    2426: [HQ-14, Reshef, T184/2]
