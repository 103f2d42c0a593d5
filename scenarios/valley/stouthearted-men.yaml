# Valley of Tears, scenario 6.7. docs/file-formats.md describes the keys.
scenario: valley/stouthearted-men
number: "6.7"
title: Operation Stouthearted Men
description: >-
  Israel has found the gap between the two Egyptian armies. It must drag its bridges to the canal at
  Deversoir and keep the road to them open, and that road runs past the Egyptian infantry in the
  Chinese Farm.
first_day: 1973-10-15
last_day: 1973-10-19

victory:
  kind: points_and_bridgehead
  sudden_death: false
  bridgehead_armor: 3
  text:
    - >-
      Egypt wins unless Israel ends the game with a division's HQ, with a Complete MSR, and three of
      its tank units west of the canal. If Israel does, the higher score wins, and equal scores are
      a draw.
    - >-
      In the Sinai both sides score the victory hexes that they hold at the end. Egypt adds 1 for
      each infantry division HQ east of the canal with a Complete MSR and 1 for each dead Israeli
      air unit; Israel adds 1 for each Egyptian reserve group released.
    - >-
      Only victory hexes in the playing area count.

air:
  - {nation: israel, type: F-4E, count: 8, reduced: 3}
  - {nation: israel, type: Nesher, count: 4}
  - {nation: israel, type: A-4E, count: 4}
  - {nation: israel, type: A-4H, count: 4, reduced: 3}
  - {nation: israel, type: A-4N, count: 2, reduced: 1}
  - {nation: israel, type: Sa’ar, count: 2, reduced: 2}
  - {nation: egypt, type: MiG-21 (A/S), count: 4, reduced: 1}
  - {nation: egypt, type: MiG-21 (A/S and CAS)}
  - {nation: egypt, type: MiG-17 (A/S), reduced: 1}
  - {nation: egypt, type: MiG-17 (CAS), count: 2, reduced: 2}
  - {nation: egypt, type: Su-7, count: 2, reduced: 2}
  - {nation: egypt, type: Hunter}
  - {nation: egypt, type: Mirage 5}
  - {nation: egypt, type: Arab MiG-21, reduced: 1}
  - {nation: egypt, type: Arab MiG-17, reduced: 1}
  - {nation: egypt, type: Arab Su-7, reduced: 1}
airlift_points: 2

fronts:
  sinai:
    first_player: israeli
    sheets: [B]
    last_row: 21
    supply_sources:
      israeli: [B42.21, B41.01, B53.01]
      arab: [B20.01, B22.21, B31.01]
    control: occupier_then_nearest

    formations:
      il-143:  # 143 Div
        hq: B36.16
        trains: B41.18
        fatigue: 0
        arty: 2
        units:
          87 M Arm Cav Bn: B33.10
          79/14 M Arm Bn: {at: B33.10, steps: 2}
          184/14 M Arm Bn: {at: B33.11, steps: 2}
          407/600 M Arm Bn: B33.11
          Shmulik Abn TF: B33.12
          424 Shkd Arm Cav Bn (-): B33.12
          582 Shun Abn Bn: B32.12
          264/421 M Arm Bn: B33.16
          634 Ferry Bn: B33.16
          257/421 M Arm Bn: B35.16
          605 Bridge Bn: B35.16
          599/421 M Arm Bn: {at: B34.15, steps: 2}
          630 Bridge Bn: B34.15
          409/600 M Arm Bn: B30.14
          410/600 M Arm Bn: {at: B30.15, steps: 2}

      il-162:  # 162 Div
        hq: B42.19
        trains: B47.19
        fatigue: 1
        arty: 1
        units:
          189 Rec Mech Bn: B46.14
          Lapidot M Arm TF: B46.14
          113/217 C Arm Bn: {at: B48.11, steps: 2}
          126/217 C Arm Bn: {at: B48.11, steps: 2}
          142/217 C Arm Bn: B49.12
          Wnr/217 Abn Co: B49.12
          19/460 M Arm Bn: {at: B48.12, steps: 2}
          100/460 M Arm Bn: B48.13
          198/460 M Arm Bn: {at: B47.14, steps: 2}
          86/460 Mech Bn: B47.14
          429/500 C Arm Bn: B30.21
          430/500 C Arm Bn: {at: B41.20, steps: 2}
          433/500 C Arm Bn: {at: B42.20, steps: 2}

      il-247:  # 247 Para Bde
        hq: B32.14
        trains: B41.17
        fatigue: fresh
        units:
          565 Abn Bn: B32.14
          416 Abn Bn: B32.15

      eg-16:  # 16 Inf Div
        hq: B24.16
        trains: B17.10
        fatigue: 1
        prepared_defense: true
        units:
          35 ATGM Bn: support
          646 AT Bn: support
          Tank Arm Bn (+): {at: support, steps: 6}
          216 Arm Bn: B24.16
          26 Arm Cav Bn: B23.14
          296 T100 Arm Bn: B24.17
          7/3 Mech Inf Bn: B28.16
          8/3 Mech Inf Bn: B26.16
          9/3 Mech Inf Bn: B25.15
          73 Cdo Bn: B27.19
          16/16 Inf Bn: B27.12
          17/16 Inf Bn: B25.13
          18/16 Inf Bn: B25.11
          334/112 Inf Bn: {at: B30.17, steps: 5}
          335/112 Inf Bn: {at: B28.20, steps: 5}
          336/112 Inf Bn: {at: B29.19, steps: 5}

      eg-21:  # 21 Tk Div
        hq: B21.18
        trains: B21.14
        fatigue: 2
        units:
          9 Arm Cav Bn: B21.18
          654 ATGM Bn: B21.19
          204/1 Arm Bn: {at: B21.20, steps: 2}
          205/1 Arm Bn: {at: B21.20, steps: 2}
          206/1 Arm Bn: {at: B21.21, steps: 2}
          259/1 Mech Bn: {at: B21.21, steps: 4}
          200/14 Arm Bn: {at: B25.21, steps: 1}
          201/14 Arm Bn: {at: B25.20, steps: 1}
          203/14 Arm Bn: {at: B24.20, steps: 1}
          260/14 Mech Inf Bn: {at: B24.20, steps: 3}
          243/18 Arm Bn: B22.17
          52/18 Mech Bn: B22.17
          53/18 Mech Bn: B23.18
          70/18 Mech Bn: B23.17

      eg-23:  # 23 Mech Div (-)
        hq: B12.20
        trains: B1.20
        fatigue: fresh
        status: done
        units:
          350/116 Mech Bn: B12.20
          231/116 Arm Bn: B15.20
          351/116 Mech Bn: B11.19
          352/116 Mech Bn: B8.16

    independents:
      329/AJ Palestinian Static Bn: B17.04
      339/AJ Palestinian Static Bn: B18.03
      349/AJ Palestinian Static Bn: B19.03

    reserves:
      - group: 1
        parts:
          - side: arab
            formation: eg-182  # 182 Para Bde
            fatigue: fresh
            entry: [F, G]
            units: [38 ATGM Bn, 81 Abn Bn, 85 Abn Bn, 89 Abn Bn]
          - side: arab
            formation: eg-3  # 3 Mech Div
            fatigue: fresh
            entry: [F, G]
            units: [229/23 Arm Bn, 254/23 Arm Bn, 255/23 Arm Bn, 267/23 Mech Bn]
      - group: 2
        parts:
          - side: arab
            formation: eg-139  # 139 Cdo Grp
            fatigue: fresh
            entry: [F, G]
            units: [39 ATGM Bn, 133 Cdo Bn, 223 Cdo Bn]
          - side: arab
            formation: eg-35  # 35 Tk Bde
            fatigue: fresh
            entry: [F, G]
            units: [283 Arm Bn, 284 Arm Bn, 285 Arm Bn, 270 Mech Bn]
      - group: 3
        parts:
          - side: arab
            formation: eg-170  # 170 Para Bde
            fatigue: fresh
            entry: [F, G]
            units: [645 ATGM Bn, 75 Abn Bn, 77 Abn Bn, 79 Abn Bn]
          - side: arab
            formation: eg-27  # 27 Nasr Tk Bde
            fatigue: fresh
            entry: [F, G]
            units: [10 Arm Bn, 11 Arm Bn, 12 Arm Bn, 290 Mech Bn]
      - group: 4
        parts:
          - side: arab
            formation: eg-3  # 3 Mech Div
            hq: eg-3
            units: [3 Arm Cav Bn, 30 ATGM Bn, 217/10 Arm Bn, 227/114 Arm Bn, 30/10 Mech Bn,
              31/10 Mech Bn, 32/10 Mech Bn, 340/114 Mech Bn, 341/114 Mech Bn, 342/114 Mech Bn]

arrivals:
  # 17 October
  - day: 1973-10-17
    side: israeli
    formation: il-35  # 35 Para Bde
    fatigue: 0
    airlift: true
    units: [890 Para Bn]
  - day: 1973-10-17
    side: arab
    formation: eg-25  # 25 Tk Bde
    fatigue: 2
    entry: [B31.01]
    units: [275 Arm Bn, 276 Arm Bn, 277 Arm Bn, 269 Mech Inf Bn]
    steps: {276 Arm Bn: 2, 277 Arm Bn: 2}

  # 18 October
  - day: 1973-10-18
    side: israeli
    formation: il-143  # 143 Div
    hq: il-143
    units: [88 DvL Amphib Rec Bn]
  - day: 1973-10-18
    side: israeli
    formation: il-162  # 162 Div
    hq: il-162
    units: [271 Mech Eng Bn]
  - day: 1973-10-18
    side: israeli
    formation: il-252  # 252 Div
    fatigue: 0
    entry: [B41.01]
    units: [106/164 C Arm Bn, 183/164 C Arm Bn, 46/401 M Arm Bn, 195/401 M Arm Bn]
    steps: {106/164 C Arm Bn: 2, 183/164 C Arm Bn: 2, 46/401 M Arm Bn: 2, 195/401 M Arm Bn: 2}
  - day: 1973-10-18
    side: arab
    air:
      - {nation: egypt, type: MiG-21 (A/S), reduced: 1}
      - {nation: egypt, type: Su-20, reduced: 1}
      - {nation: egypt, type: L-29, reduced: 1}
  - day: 1973-10-18
    side: arab
    formation: eg-4  # 4 Tk Div (-)
    fatigue: 1
    entry: [B20.01]
    units: [207/2 Arm Bn, 208/2 Arm Bn, 209/2 Arm Bn, 261/2 Mech Bn]
  - day: 1973-10-18
    side: arab
    formation: eg-24  # 24 Tk Bde
    fatigue: 2
    entry: [B22.21]
    units: [248 Arm Bn, 252 Arm Bn, 253 Arm Bn, 268 Mech Inf Bn]
    steps: {248 Arm Bn: 2, 252 Arm Bn: 2, 253 Arm Bn: 2, 268 Mech Inf Bn: 4}
