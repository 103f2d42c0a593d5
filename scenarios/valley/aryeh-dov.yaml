# Valley of Tears, scenario 6.6. docs/file-formats.md describes the keys.
scenario: valley/aryeh-dov
number: "6.6"
title: Aryeh Dov
description: >-
  The Israeli counterattack of 8 October. Two armoured divisions are ordered to relieve the canal
  forts and cross on captured bridges, against Egyptian infantry that is dug in and waiting. The
  aims are those that were really set, and as hard.
first_day: 1973-10-08
last_day: 1973-10-09

victory:
  kind: forts_and_bridgehead
  sudden_death: false
  forts: [B22.26, B20.21, B23.10]
  forts_needed: 2
  bridgehead_armor: 3
  text:
    - >-
      Israel wins if, at the end, it has combat units in two of the forts Hizayon (B22.26), Purkan
      (B20.21) and Matzmed (B23.10), and also a division's HQ, with a Complete MSR, and three of its
      tank units west of the canal.
    - >-
      Otherwise Egypt wins.

air:
  - {nation: israel, type: F-4E, count: 8}
  - {nation: israel, type: Nesher, count: 4}
  - {nation: israel, type: A-4E, count: 4}
  - {nation: israel, type: A-4H, count: 4, reduced: 2}
  - {nation: israel, type: A-4N, count: 2}
  - {nation: israel, type: Sa’ar, count: 2, reduced: 2}
  - {nation: egypt, type: MiG-21 (A/S), count: 6, reduced: 4}
  - {nation: egypt, type: MiG-21 (A/S and CAS)}
  - {nation: egypt, type: MiG-17 (A/S), reduced: 1}
  - {nation: egypt, type: MiG-17 (CAS), count: 2, reduced: 2}
  - {nation: egypt, type: Su-7, count: 2, reduced: 1}
  - {nation: egypt, type: Hunter}
airlift_points: 0

fronts:
  sinai:
    first_player: israeli
    sheets: [B]
    supply_sources: {israeli: [B28.35, B43.35, B53.01]}
    control: occupier_then_border

    formations:
      il-143:  # 143 Div
        hq: B36.20
        trains: B50.17
        fatigue: fresh
        arty: 1
        units:
          87 M Arm Cav Bn: B35.16
          79/14 M Arm Bn: {at: B26.23, steps: 1}
          184/14 M Arm Bn: {at: B31.13, steps: 2}
          196/14 M Arm Bn: {at: B26.26, steps: 1}
          264/421 M Arm Bn: B37.28
          257/421 M Arm Bn: B43.27
          599/421 M Arm Bn: B29.29
          407/600 M Arm Bn: B44.17
          409/600 M Arm Bn: B47.14
          410/600 M Arm Bn: B43.18

      il-162:  # 162 Div
        hq: B32.29
        trains: B43.31
        fatigue: fresh
        units:  # these two stacks start over the limit, as printed
          113/217 C Arm Bn: B28.35
          142/217 C Arm Bn: B28.35
          19/460 M Arm Bn: {at: B28.35, steps: 2}
          198/460 M Arm Bn: {at: B28.35, steps: 2}
          86/460 Mech Bn: B28.35
          189 Rec Mech Bn: B28.35
          429/500 C Arm Bn: B43.35
          430/500 C Arm Bn: B43.35
          433/500 C Arm Bn: B43.35

      eg-2:  # 2 Inf Div
        hq: B22.24
        trains: B13.28
        fatigue: 0
        prepared_defense: true
        units:
          33 ATGM Bn: support
          364 AT Bn: support
          Tank Arm Bn (+): support
          102 Arm Cav Bn: B22.24
          239 Arm Bn: B22.25
          221 SU Arm Bn: B21.22
          360/117 Mech Inf Bn: B23.24
          361/117 Mech Inf Bn: B23.25
          362/117 Mech Inf Bn: B23.26
          13 Cdo Bn: B21.21
          10/4 Inf Bn: B22.21
          11/4 Inf Bn: B23.22
          12/4 Inf Bn: B23.23
          507/120 Inf Bn: B23.27
          508/120 Inf Bn: B23.28
          509/120 Inf Bn: B23.29

      eg-24:  # 24 Tk Bde
        hq: B22.23
        trains: B13.31
        fatigue: 0
        units:
          248 Arm Bn: B22.23
          252 Arm Bn: B22.23
          253 Arm Bn: B22.22
          268 Mech Inf Bn: B22.22

      eg-16:  # 16 Inf Div
        hq: B24.13
        trains: B17.10
        fatigue: 0
        prepared_defense: true
        units:
          35 ATGM Bn: support
          646 AT Bn: support
          Tank Arm Bn (+): support
          216 Arm Bn: B24.13
          26 Arm Cav Bn: B24.12
          296 T100 Arm Bn: B23.11
          7/3 Mech Inf Bn: B25.13
          8/3 Mech Inf Bn: B25.14
          9/3 Mech Inf Bn: B25.15
          73 Cdo Bn: B22.17
          16/16 Inf Bn: B24.10
          17/16 Inf Bn: B25.11
          18/16 Inf Bn: B25.12
          334/112 Inf Bn: B25.16
          335/112 Inf Bn: B24.16
          336/112 Inf Bn: B23.17

      eg-21:  # 21 Tk Div
        hq: B23.15
        trains: B15.19
        fatigue: 0
        units:
          200/14 Arm Bn: B23.15
          201/14 Arm Bn: B23.15
          203/14 Arm Bn: B23.14
          260/14 Mech Inf Bn: B23.14

    independents:
      Hizayon Fort: B22.26
      Purkan Fort: B20.21
      Matzmed Fort: B23.10
      Lakekan Fort: B26.08
