# Valley of Tears, scenario 6.8. docs/file-formats.md describes the keys.
# The Egyptian 25 Tk Bde has been destroyed, and takes no part.
scenario: valley/africa
number: "6.8"
title: Africa
description: >-
  The bridgehead holds, and Israeli armour breaks out west of the canal to cut off the Egyptian
  Third Army. Egypt throws in its last reserves, and both sides know that a ceasefire may come any
  day.
first_day: 1973-10-20

victory:
  kind: points
  sudden_death: false
  text:
    - >-
      The higher score wins, and equal scores are a draw.
    - >-
      In the Sinai both sides score the victory hexes that they hold at the end. Egypt adds 1 for
      each infantry division HQ east of the canal with a Complete MSR and 1 for each dead Israeli
      air unit; Israel adds 1 for each Egyptian reserve group released.
    - >-
      Only victory hexes in the playing area count. Egypt starts with 1 point that it cannot lose,
      and Israel with 2 for the reserve groups already in play.
    - >-
      A ceasefire is rolled for each turn from 20 October. Either player may break the first; the
      second ends the game.

air:
  - {nation: israel, type: F-4E, count: 8, reduced: 3}
  - {nation: israel, type: Nesher, count: 4}
  - {nation: israel, type: A-4E, count: 4, reduced: 1}
  - {nation: israel, type: A-4H, count: 4, reduced: 3}
  - {nation: israel, type: A-4N, count: 2, reduced: 1}
  - {nation: israel, type: Sa’ar, count: 2, reduced: 2}
  - {nation: egypt, type: MiG-21 (A/S), count: 4, reduced: 3}
  - {nation: egypt, type: MiG-21 (A/S and CAS), reduced: 1}
  - {nation: egypt, type: MiG-17 (CAS), reduced: 1}
  - {nation: egypt, type: Su-7, reduced: 1}
  - {nation: egypt, type: Su-20, reduced: 1}
  - {nation: egypt, type: L-29, reduced: 1}
  - {nation: egypt, type: Hunter}
  - {nation: egypt, type: Mirage 5}
  - {nation: egypt, type: Arab MiG-21, reduced: 1}
  - {nation: egypt, type: Arab MiG-17, reduced: 1}
  - {nation: egypt, type: Arab Su-7, reduced: 1}
airlift_points: 1

fronts:
  sinai:
    first_player: israeli
    sheets: [B, C]
    supply_sources: {israeli: [B28.35, B43.35]}
    control: occupier_then_nearest
    sam_controls_destroyed: [B9.15, B16.04]
    reserves_released: 2
    arab_bonus: 1

    formations:
      il-nammer:  # Nammer TF
        hq: B28.35
        trains: B28.35
        fatigue: 1
        units:
          226/11 S Arm Bn: {at: B29.32, steps: 3}
          Vilner Inf TF: B28.34
          54/11 Mech Bn: B28.34
          128/11 Mech Bn: B29.29

      il-274:  # 274 Arm Bde
        hq: B34.20
        trains: B42.19
        fatigue: 1
        arty: 1
        units:
          25 T Arm Bn: {at: B31.25, steps: 2}
          227 T Arm Bn: B30.21
          228 T Arm Bn: B30.15

      il-143:  # 143 Div
        hq: B23.10
        trains: B35.16
        fatigue: 1
        arty: 2
        units:  # the set-up gives no hexsides for the bridges; these face Matzmed
          582 Shun Abn Bn: {at: B18.11, steps: 5}
          Shmulik Abn TF: {at: B16.11, steps: 5}
          79/14 M Arm Bn: {at: B19.14, steps: 2}
          184/14 M Arm Bn: {at: B26.08, steps: 1}
          264/421 M Arm Bn: {at: B13.14, steps: 2}
          599/421 M Arm Bn: {at: B13.14, steps: 1}
          409/600 M Arm Bn: {at: B25.13, steps: 2}
          410/600 M Arm Bn: {at: B24.12, steps: 2}
          88 DvL Amphib Rec Bn: {at: B16.13, steps: 2}
          424 Shkd Arm Cav Bn (-): {at: B17.14, steps: 3}
          634 Ferry Bn: {at: B22.11, steps: 1, across: B23.11}
          605 Bridge Bn: {at: B22.10, across: B23.10}
          630 Bridge Bn: {at: B22.09, across: B23.10}
          87 M Arm Cav Bn: dead
          257/421 M Arm Bn: dead
          407/600 M Arm Bn: dead

      il-35:  # 35 Para Bde
        hq: B22.13
        trains: B25.11
        fatigue: 1
        units:
          890 Para Bn: {at: B22.13, steps: 3}
          48 Abn Bn: B21.14
          469 Abn Bn: B21.14

      il-247:  # 247 Para Bde
        hq: B22.12
        trains: B25.10
        fatigue: 2
        units:
          416 Abn Bn: {at: B22.12, steps: 4}
          565 Abn Bn: {at: B22.12, steps: 4}

      il-252:  # 252 Div
        hq: B16.09
        trains: B24.10
        fatigue: 0
        units:
          183/164 C Arm Bn: {at: B9.09, steps: 2}
          106/164 C Arm Bn: {at: B9.08, steps: 2}
          46/401 M Arm Bn: {at: B11.10, steps: 2}
          195/401 M Arm Bn: {at: B11.11, steps: 2}
          104/164 C Arm Bn: dead

      il-162:  # 162 Div
        hq: B11.04
        trains: B17.10
        fatigue: 0
        arty: 2
        units:
          271 Mech Eng Bn: B11.04
          50 Abn Bn: B11.04
          126/217 C Arm Bn: {at: C13.34, steps: 1}
          113/217 C Arm Bn: {at: C14.34, steps: 2}
          142/217 C Arm Bn: {at: C12.33, steps: 2}
          Wnr/217 Abn Co: C12.33
          86/460 Mech Bn: B17.06
          Lapidot M Arm TF: B17.06
          19/460 M Arm Bn: {at: C9.33, steps: 1}
          189 Rec Mech Bn: C9.33
          100/460 M Arm Bn: C8.33
          198/460 M Arm Bn: {at: C8.32, steps: 2}
          430/500 C Arm Bn: {at: C10.32, steps: 2}
          433/500 C Arm Bn: {at: C9.32, steps: 2}
          429/500 C Arm Bn: {at: B17.10, steps: 2}

      il-440:  # 440 Div
        hq: C45.17
        trains: C56.16
        fatigue: 0
        units:
          9400 Inf Bn: C45.17
          450 Abn Bn: C47.11
          A/225 T Arm Bn (-): C43.06
          202 Abn Bn (-): C43.06
          182 S Arm Bn: C47.08
          52 M Arm Bn: {at: C47.16, steps: 2}
          129/875 S Arm Bn: {at: C45.29, steps: 3}
          89/875 Mech Bn: C44.28
          121/875 Mech Bn: C44.25

      eg-2:  # 2 Inf Div
        hq: B25.27
        trains: B13.28
        fatigue: 2
        prepared_defense: true
        units:
          33 ATGM Bn: {at: support, steps: 5}
          364 AT Bn: support
          Tank Arm Bn (+): {at: support, steps: 6}
          102 Arm Cav Bn: B25.27
          239 Arm Bn: {at: B26.26, steps: 2}
          221 SU Arm Bn: B23.34
          360/117 Mech Inf Bn: {at: B28.27, steps: 4}
          361/117 Mech Inf Bn: {at: B27.29, steps: 4}
          362/117 Mech Inf Bn: {at: B25.30, steps: 4}
          13 Cdo Bn: {at: B26.23, steps: 2}
          10/4 Inf Bn: {at: B27.22, steps: 5}
          11/4 Inf Bn: {at: B28.23, steps: 5}
          12/4 Inf Bn: {at: B28.25, steps: 5}
          507/120 Inf Bn: {at: B26.31, steps: 5}
          508/120 Inf Bn: {at: B27.33, steps: 5}
          509/120 Inf Bn: {at: B26.34, steps: 5}

      eg-24:  # 24 Tk Bde
        hq: B23.23
        trains: B21.26
        fatigue: 4
        units:
          252 Arm Bn: {at: B23.23, steps: 1}
          248 Arm Bn: {at: B22.22, steps: 1}
          253 Arm Bn: {at: B24.22, steps: 1}
          268 Mech Inf Bn: {at: B22.23, steps: 2}

      eg-16:  # 16 Inf Div
        hq: B24.17
        trains: B17.22
        fatigue: 4
        prepared_defense: true
        units:
          35 ATGM Bn: support
          646 AT Bn: support
          Tank Arm Bn (+): {at: support, steps: 2}
          7/3 Mech Inf Bn: {at: B28.16, steps: 3}
          8/3 Mech Inf Bn: {at: B26.15, steps: 3}
          9/3 Mech Inf Bn: {at: B25.17, steps: 3}
          16/16 Inf Bn: {at: B24.14, steps: 1}
          26 Arm Cav Bn: {at: B24.14, steps: 1}
          17/16 Inf Bn: {at: B25.15, steps: 1}
          18/16 Inf Bn: {at: B23.15, steps: 1}
          216 Arm Bn: {at: B23.15, steps: 1}
          73 Cdo Bn: {at: B22.15, steps: 1}
          296 T100 Arm Bn: {at: B22.15, steps: 1}
          334/112 Inf Bn: {at: B30.17, steps: 3}
          335/112 Inf Bn: {at: B28.20, steps: 3}
          336/112 Inf Bn: {at: B29.19, steps: 3}

      eg-21:  # 21 Tk Div
        hq: B23.20
        trains: B17.22
        fatigue: 4
        units:
          243/18 Arm Bn: {at: support, steps: 1}
          9 Arm Cav Bn: {at: B23.20, steps: 2}
          654 ATGM Bn: {at: B22.16, steps: 1}
          204/1 Arm Bn: {at: B22.20, steps: 1}
          205/1 Arm Bn: {at: B21.20, steps: 1}
          206/1 Arm Bn: {at: B22.21, steps: 1}
          259/1 Mech Bn: {at: B21.21, steps: 2}
          200/14 Arm Bn: {at: B25.21, steps: 1}
          201/14 Arm Bn: {at: B25.20, steps: 1}
          203/14 Arm Bn: {at: B24.20, steps: 1}
          260/14 Mech Inf Bn: {at: B24.20, steps: 2}
          52/18 Mech Bn: {at: B22.18, steps: 2}
          53/18 Mech Bn: {at: B23.18, steps: 2}
          70/18 Mech Bn: {at: B24.18, steps: 2}

      eg-182:  # 182 Para Bde
        hq: B20.17
        trains: B16.21
        fatigue: 2
        units:
          38 ATGM Bn: {at: support, steps: 1}
          81 Abn Bn: {at: B19.17, steps: 4}
          85 Abn Bn: {at: B20.16, steps: 4}
          89 Abn Bn: {at: B21.17, steps: 4}

      eg-139:  # 139 Cdo Grp
        hq: B18.19
        trains: B13.23
        fatigue: 2
        units:
          39 ATGM Bn: {at: support, steps: 1}
          133 Cdo Bn: {at: B17.19, steps: 2}
          223 Cdo Bn: {at: B18.18, steps: 2}

      eg-23:  # 23 Mech Div (-)
        hq: B6.20
        trains: B5.24
        fatigue: 3
        units:
          249/118 Arm Bn: support
          32 ATGM Bn: B6.20
          500/118 Mech Bn: B6.20
          23 Arm Cav Bn: B9.21
          350/116 Mech Bn: {at: B3.14, steps: 2}
          351/116 Mech Bn: {at: B3.16, steps: 2}
          231/116 Arm Bn: {at: B3.16, steps: 1}
          352/116 Mech Bn: {at: B4.17, steps: 2}
          501/118 Mech Bn: B12.21
          502/118 Mech Bn: B14.20

      eg-3:  # 3 Mech Div
        hq: B1.11
        trains: B1.11
        fatigue: 2
        units:
          255/23 Arm Bn: {at: B2.12, steps: 1}
          267/23 Mech Bn: {at: B2.11, steps: 3}
          229/23 Arm Bn: dead
          254/23 Arm Bn: dead

      eg-35:  # 35 Tk Bde
        hq: B1.09
        trains: B1.09
        fatigue: 2
        units:
          283 Arm Bn: B3.06
          284 Arm Bn: B3.08
          270 Mech Bn: B3.08
          285 Arm Bn: B3.10

      eg-4:  # 4 Tk Div (-)
        hq: C4.28
        trains: C1.29
        fatigue: 2
        units:
          8 Arm Cav Bn: C4.28
          653 ATGM Bn: C4.28
          211/6 Arm Bn: support
          208/2 Arm Bn: {at: B6.02, steps: 1}
          209/2 Arm Bn: {at: C6.34, steps: 1}
          261/2 Mech Bn: {at: C6.34, steps: 3}
          256/6 Mech Bn: C10.30
          257/6 Mech Bn: C11.31
          258/6 Mech Bn: C12.30
          207/2 Arm Bn: dead

      eg-130:  # 130 Amph Bde
        hq: C33.34
        trains: C31.31
        fatigue: 3
        units:
          603 Amphibious TF: {at: C33.34, steps: 3}
          602 Amphibious TF: {at: C31.32, steps: 2}

      eg-3tk:  # 3 Tk Bde
        hq: C32.24
        trains: C35.22
        fatigue: 1
        ghost: true
        units:
          241 Arm Bn: {at: C32.24, steps: 1}
          240 Arm Bn: {at: C33.25, steps: 1}
          242 Arm Bn: {at: C33.24, steps: 1}
          262 Mech Bn: {at: C34.23, steps: 2}

      eg-6:  # 6 Mech Div
        hq: C30.16
        trains: C30.10
        fatigue: 1
        ghost: true
        units:
          27 Arm Cav Bn: C30.16
          247/113 Arm Bn: support
          31 ATGM Bn: {at: C24.19, steps: 1}
          225/22 Arm Bn: {at: C38.11, steps: 2}
          250/22 Arm Bn: {at: C38.11, steps: 2}
          251/22 Arm Bn: {at: C39.12, steps: 2}
          266/22 Mech Inf Bn: {at: C39.12, steps: 4}
          337/113 Mech Bn: {at: C20.21, steps: 4}
          338/113 Mech Bn: {at: C23.22, steps: 4}
          1/1 Mech Bn: {at: C37.21, steps: 2}
          238/1 Arm Bn: {at: C37.22, steps: 1}
          3/1 Mech Bn: {at: C37.22, steps: 2}
          20/1 Mech Bn: {at: C37.23, steps: 2}
          339/113 Mech Bn: dead

      eg-7:  # 7 Inf Div
        hq: C38.24
        trains: C30.24
        fatigue: 3
        prepared_defense: true
        units:
          34 ATGM Bn: support
          640 AT Bn: support
          Tank Arm Bn (+): support
          119 Arm Cav Bn: C38.24
          226 Arm Bn: {at: C39.28, steps: 2}
          295 T100 Arm Bn: C41.25
          292 SU Arm Bn: C42.22
          34/11 Mech Inf Bn: {at: C42.28, steps: 5}
          35/11 Mech Inf Bn: {at: C41.27, steps: 5}
          36/11 Mech Inf Bn: {at: C42.25, steps: 5}
          33 Cdo Bn: {at: C42.29, steps: 2}
          24/8 Inf Bn: {at: C38.31, steps: 5}
          25/8 Inf Bn: {at: C40.31, steps: 5}
          26/8 Inf Bn: {at: C41.30, steps: 5}
          37/12 Inf Bn: {at: C43.21, steps: 5}
          38/12 Inf Bn: {at: C43.22, steps: 5}
          39/12 Inf Bn: {at: C42.23, steps: 5}

      eg-19:  # 19 Inf Div
        hq: C41.14
        trains: C34.12
        fatigue: 3
        prepared_defense: true
        units:
          37 ATGM Bn: support
          641 AT Bn: support
          Tank Arm Bn (+): support
          19 Arm Cav Bn: C41.14
          212 Arm Bn: {at: C42.17, steps: 2}
          47 ISU Arm Bn: C40.08
          5/2 Mech Inf Bn: {at: C45.12, steps: 5}
          6/2 Mech Inf Bn: {at: C46.13, steps: 5}
          22/2 Mech Inf Bn: {at: C45.15, steps: 5}
          43 Cdo Bn: {at: C41.10, steps: 2}
          63 Cdo Bn: C37.10
          163 Cdo Bn: C38.17
          4/5 Inf Bn: {at: C43.16, steps: 5}
          14/5 Inf Bn: {at: C44.18, steps: 5}
          15/5 Inf Bn: {at: C45.20, steps: 5}
          2/7 Inf Bn: {at: C41.07, steps: 5}
          19/7 Inf Bn: {at: C43.07, steps: 5}
          21/7 Inf Bn: {at: C45.08, steps: 5}
          3 ATGM Rgt: {at: C43.13, steps: 2}

    independents:
      1/Bishof Static Co: C62.27
      2/Bishof Static Co: C62.14
      329/AJ Palestinian Static Bn: B17.04
      339/AJ Palestinian Static Bn: B18.03
      349/AJ Palestinian Static Bn: B19.03
      359/AJ Palestinian Static Bn: C21.34
      5/Ymk Arab Static Bn: C25.33
      Militia Static Bn: C36.12

    reserves:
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
  # 20 October
  - day: 1973-10-20
    side: israeli
    formation: il-sela  # Sela TF
    fatigue: fresh
    entry: [A, B, C]
    one_entry: true
    units: [105/5 Inf Bn, 171/5 Inf Bn, 172/5 Inf Bn, 173/5 Inf Bn, 484 Harv Arm Cav Bn,
      Yaron Abn TF]

  # 21 October
  - {day: 1973-10-21, side: israeli, air_repls: {F-4E: 1, A-4E/H: 1}}

  # 22 October
  - {day: 1973-10-22, side: israeli, air_repls: {F-4E: 1, A-4E/H: 2}}
  - day: 1973-10-22
    side: israeli
    hq: any
    units: [Hisdai Abn TF]
  - day: 1973-10-22
    side: israeli
    formation: il-252  # 252 Div
    hq: il-252
    units: [96/179 C Arm Bn]
    steps: {96/179 C Arm Bn: 2}

  # 23 October
  - {day: 1973-10-23, side: israeli, air_repls: {F-4E: 1, A-4E/H: 2}}
  - day: 1973-10-23
    side: israeli
    hq: any
    units: [564 Abn Bn]
  - day: 1973-10-23
    side: israeli
    formation: il-440  # 440 Div
    hq: il-440
    units: [B/225 Arm Bn (-)]

  # 24 October
  - day: 1973-10-24
    side: arab
    formation: dz-8  # 8 Alg Arab Arm Bde
    fatigue: 0
    entry: [F, G]
    units: [2 Arm Bn, 4 Arm Bn, 10 Arm Bn, 9 Mech Bn]

  # 25 October
  - day: 1973-10-25
    side: arab
    formation: ly-3  # 3 Lib Arab Mech Bde
    fatigue: 0
    entry: [F, G]
    units: [I Mech Bn, II Mech Bn, III Mech Bn, IV Arm Bn]

  # 26 October
  - day: 1973-10-26
    side: arab
    formation: ma-2  # 2 Moroccan Mot Bde
    fatigue: 0
    entry: [F, G]
    units: [II Arm Co, I Inf Rgt]
