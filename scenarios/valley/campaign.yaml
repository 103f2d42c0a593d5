# Valley of Tears, scenario 6.1. docs/file-formats.md describes the keys.
# Our copy of both Orders of Arrival breaks off on 7 October. Later Israeli lines follow scenarios
# 6.2 and 6.3; a line that is not printed says where it comes from.
scenario: valley/campaign
number: "6.1"
title: The Yom Kippur War
description: >-
  The whole war on both fronts. Egypt storms the canal and Syria the Golan on the same afternoon,
  and Israel must hold each with a handful of regulars until the reserves come up, sharing one air
  force between the two.
first_day: 1973-10-06

victory:
  kind: points
  text:
    - >-
      Each front goes to the side with the higher score there. Only a side that takes both fronts
      wins; any other result is a draw.
    - >-
      On the Golan, Syria scores the most victory hexes that it held at the end of any one turn, 1
      for reaching the Israeli Homeland and 1 for each Israeli air unit dead at the end. Israel
      scores the victory hexes that it holds at the end, and 1 for each Syrian reserve group
      released.
    - >-
      In the Sinai both sides score the victory hexes that they hold at the end. Egypt adds 1 for
      each infantry division HQ east of the canal with a Complete MSR and 1 for each dead Israeli
      air unit; Israel adds 1 for each Egyptian reserve group released.
    - >-
      Sudden death on the Golan: Syria wins if two armoured divisions leave the map at J or K by 8
      October; Israel wins if a division's HQ and six of its tank units leave at O by 12 October.
    - >-
      Sudden death in the Sinai: Egypt wins if two armoured or mechanised divisions leave the map at
      A, B or C by 14 October; Israel wins if, by 9 October, it holds three Egyptian bridges and has
      a division's HQ and six of its tank units across the canal.
    - >-
      A ceasefire is rolled for each turn from 20 October. Either player may break the first; the
      second ends the game.

air:
  - {nation: israel, type: F-4E, count: 4}
  - {nation: israel, type: Mirage IIICJ, count: 3, front: golan}
  - {nation: israel, type: Nesher, count: 4, front: sinai}
  - {nation: israel, type: Nesher, front: golan}
  - {nation: israel, type: A-4E, count: 2}
  - {nation: israel, type: A-4H, count: 4}
  - {nation: israel, type: Sa’ar, count: 2, reduced: 1, front: sinai}
  - {nation: egypt, type: MiG-21 (A/S), count: 6, reduced: 3}
  - {nation: egypt, type: MiG-21 (A/S and CAS)}
  - {nation: egypt, type: MiG-17 (A/S), reduced: 1}
  - {nation: egypt, type: MiG-17 (CAS), count: 2, reduced: 1}
  - {nation: egypt, type: Su-7, count: 2, reduced: 1}
  - {nation: syria, type: MiG-21, count: 5}
  - {nation: syria, type: MiG-17, count: 3, reduced: 1}
  - {nation: syria, type: Su-20, reduced: 1}
air_repls: {F-4E: 2, A-4E/H: 4}
airlift_points: 6

fronts:
  golan:
    first_player: arab

    formations:
      il-36:  # 36 Div
        hq: "32.27"
        trains: "28.31"
        fatigue: fresh
        units:
          A/53 C Arm Co: "36.22"
          B/53 C Arm Co: "38.24"
          C/53 Arm Co: "26.23"
          G/74 Arm Co: "26.23"
          F/74 Arm Co: "21.21"
          H/74 C Arm Co: "44.26"
          71/7 C Arm Bn: "37.28"
          75/7 Mech Bn: "37.28"
          77/7 C Arm Bn: "31.27"
          Tiger C Arm Co: "31.27"
          82/188 Arm Bn: "30.26"

      sy-cdo:  # Cdo Grp
        hq: "56.20"
        trains: "55.13"
        fatigue: fresh
        units:
          87 Rec Cdo Bn: "56.19"
          82 Abn Bn (-): "52.23"
          83 Cdo Bn: "55.23"
          133 Cdo Bn: "54.15"

      sy-7:  # 7 Inf Div
        hq: "44.14"
        trains: "49.11"
        fatigue: fresh
        units:
          Tank Arm Bn (+): support
          AT ATGM Bn: "42.13"
          183 Cdo Bn: "48.22"
          I/78 Arm Bn: "41.14"
          II/78 Arm Bn: "43.15"
          III/78 Arm Bn: "45.14"
          IV/78 Mech Inf Bn: "43.14"
          174/121 Mech Inf Bn: "37.10"
          178/121 Mech Inf Bn: "38.08"
          179/121 Mech Inf Bn: "39.10"
          IV/121 Arm Bn: "38.09"
          151/68 Inf Bn: "42.19"
          241/68 Inf Bn: "44.19"
          282/68 Inf Bn: "45.21"
          333/85 Inf Bn: "38.18"
          334/85 Inf Bn: "40.18"
          337/85 Inf Bn: "41.18"
          6 Moroccan Arm Bn: "48.20"
          12 Moroccan Inf Rgt: "47.21"

      sy-9:  # 9 Inf Div
        hq: "31.12"
        trains: "32.01"
        fatigue: fresh
        units:
          Tank Arm Bn (+): support
          AT ATGM Bn: "31.08"
          412 Palestinian Cdo Bn: "30.18"
          211/43 Arm Bn: "34.06"
          212/43 Arm Bn: "33.06"
          III/43 Arm Bn: "33.05"
          IV/43 Mech Inf Bn: "34.05"
          451/51 Arm Bn: "26.07"
          452/51 Arm Bn: "27.07"
          453/51 Arm Bn: "27.06"
          454/51 Mech Inf Bn: "28.05"
          187/33 Inf Bn: "26.16"
          243/33 Inf Bn: "27.17"
          III/33 Inf Bn: "28.17"
          114/52 Inf Bn: "31.18"
          159/52 Inf Bn: "33.19"
          222/52 Inf Bn: "35.18"

      sy-5:  # 5 Inf Div
        hq: "17.10"
        trains: "12.02"
        fatigue: fresh
        units:
          Tank Arm Bn (+): support
          203/12 Arm Bn: "17.10"
          AT ATGM Bn: "13.06"
          413 Palestinian Cdo Bn: "18.16"
          355/12 Arm Bn: "16.08"
          356/12 Arm Bn: "19.09"
          346/12 Mech Inf Bn: "21.09"
          152/47 Arm Bn: "12.05"
          154/47 Arm Bn: "12.05"
          499/47 Arm Bn: "12.04"
          393/47 Mech Inf Bn: "12.04"
          287/132 Arm Bn: "13.13"
          199/132 Mech Bn: "12.12"
          262/132 Mech Bn: "13.14"
          328/132 Mech Bn: "14.12"
          74/61 Inf Bn: "16.17"
          320/61 Inf Bn: "16.16"
          323/61 Inf Bn: "17.17"
          171/112 Inf Bn: "19.16"
          271/112 Inf Bn: "20.15"
          287/112 Inf Bn: "21.16"

    independents:
      102 Fort Plt: "50.24"
      103 Fort Plt: "48.25"
      104 Fort Plt: "46.24"
      105 Fort Plt: "44.23"
      107 Fort Plt: "39.21"
      109 Fort Plt: "34.21"
      110 Fort Plt: "31.21"
      111 Fort Plt: "27.21"
      114 Fort Plt: "22.18"
      115 Fort Plt: "20.19"
      116 Fort Plt: "18.20"

    reserves:
      - group: 1
        parts:
          - side: arab
            formation: sy-62  # 62 Syrian Inf Bde
            fatigue: 0
            entry: [O]
            units: [IV Arm Bn, 420 Inf Bn, 424 Inf Bn, 622 Inf Bn]
      - group: 2
        parts:
          - side: arab
            formation: sy-90  # 90 Syrian Inf Bde
            fatigue: 0
            entry: [O]
            units: [491 Arm Bn, 493 Inf Bn, 495 Inf Bn, 496 Inf Bn]
      - group: 3
        parts:
          - side: arab
            formation: sy-assad  # Assad Syrian Tk Bde
            fatigue: fresh
            entry: [O]
            units: [II Arm Bn, III Arm Bn, IV Mech Bn]

  sinai:
    first_player: arab

    formations:
      il-252:  # 252 Div
        hq: C62.27
        trains: C62.27
        fatigue: 0
        units:
          46/401 M Arm Bn: C62.27
          195/401 M Arm Bn: C62.27
          424 Shkd Arm Cav Bn (-): B42.19
          G/184 M Arm Co: B26.23
          H/184 M Arm Co: B29.29
          J/184 Mech Inf Co: B28.16
          A/52 M Arm Co: C45.08
          B/52 M Arm Co: C45.17
          C/52 M Arm Co: C44.28

      il-275:  # 275 Ter Bde
        hq: A38.16
        trains: A45.17
        fatigue: 0
        arty: 1
        units:
          68 Inf Bn (-): A38.16
          9 M Arm Bn (-): A40.14
          M/9 Arm Co: A35.15
          A/424 Arm Cav Co: A28.09

      eg-ptsaid:  # Pt Said Inf Cmd
        hq: A21.35
        trains: A19.35
        fatigue: 0
        units:
          Tank Arm Bn (+): support
          135/30 Inf Bn: A20.26
          136/30 Inf Bn: A20.19
          137/30 Inf Bn: A20.23
          533/135 Inf Bn: A26.31
          534/135 Inf Bn: A20.29
          535/135 Inf Bn: A22.33
          203 Cdo Bn: A20.22

      eg-18:  # 18 Inf Div
        hq: A18.05
        trains: A13.03
        fatigue: fresh
        units:
          36 ATGM Bn: support
          634 AT Bn: support
          Tank Arm Bn (+): support
          219 Arm Bn: A18.05
          536/136 Mech Inf Bn: A18.05
          118 Arm Cav Bn: A17.06
          1 ATGM Rgt: A17.06
          102 ISU Arm Bn: A17.05
          537/136 Mech Inf Bn: A17.05
          538/136 Mech Inf Bn: A19.06
          256 Cdo Bn: A20.03
          145/90 Inf Bn: A20.07
          147/90 Inf Bn: A20.08
          150/90 Inf Bn: A20.12
          530/134 Inf Bn: A20.04
          531/134 Inf Bn: A20.05
          532/134 Inf Bn: A20.06

      eg-15:  # 15 Tk Bde
        hq: A4.02
        trains: B1.33
        fatigue: fresh
        units:
          244 Arm Bn: A4.02
          245 Arm Bn: A4.02
          246 Arm Bn: A3.02
          265 Mech Inf Bn: A3.02

      eg-2:  # 2 Inf Div
        hq: B18.27
        trains: B13.28
        fatigue: fresh
        units:
          33 ATGM Bn: support
          364 AT Bn: support
          Tank Arm Bn (+): support
          239 Arm Bn: B18.27
          360/117 Mech Inf Bn: B18.27
          102 Arm Cav Bn: B17.28
          221 SU Arm Bn: B19.27
          361/117 Mech Inf Bn: B19.27
          362/117 Mech Inf Bn: B19.28
          13 Cdo Bn: B21.27
          10/4 Inf Bn: B20.24
          11/4 Inf Bn: B21.25
          12/4 Inf Bn: B21.26
          507/120 Inf Bn: B21.28
          508/120 Inf Bn: B21.29
          509/120 Inf Bn: B22.29

      eg-24:  # 24 Tk Bde
        hq: B16.28
        trains: B13.31
        fatigue: fresh
        units:
          248 Arm Bn: B16.28
          252 Arm Bn: B16.28
          253 Arm Bn: B16.29
          268 Mech Inf Bn: B16.29

      eg-16:  # 16 Inf Div
        hq: B19.14
        trains: B17.10
        fatigue: fresh
        units:
          35 ATGM Bn: support
          646 AT Bn: support
          Tank Arm Bn (+): support
          216 Arm Bn: B19.14
          7/3 Mech Inf Bn: B19.14
          26 Arm Cav Bn: B18.13
          296 T100 Arm Bn: B20.13
          8/3 Mech Inf Bn: B20.13
          9/3 Mech Inf Bn: B20.14
          73 Cdo Bn: B21.17
          16/16 Inf Bn: B22.11
          17/16 Inf Bn: B22.12
          18/16 Inf Bn: B22.13
          334/112 Inf Bn: B21.14
          335/112 Inf Bn: B21.15
          336/112 Inf Bn: B21.16

      eg-21:  # 21 Tk Div
        hq: B16.14
        trains: B15.19
        fatigue: fresh
        units:
          200/14 Arm Bn: B16.14
          201/14 Arm Bn: B16.14
          203/14 Arm Bn: B16.15
          260/14 Mech Inf Bn: B16.15

      eg-130:  # 130 Amph Bde
        hq: C33.30
        trains: C29.29
        fatigue: fresh
        units:
          602 Amphibious TF: C33.30
          603 Amphibious TF: C34.29

      eg-25:  # 25 Tk Bde
        hq: C27.24
        trains: C22.25
        fatigue: fresh
        units:
          275 Arm Bn: C27.24
          276 Arm Bn: C27.24
          277 Arm Bn: C26.24
          269 Mech Inf Bn: C26.24

      eg-7:  # 7 Inf Div
        hq: C34.22
        trains: C30.24
        fatigue: fresh
        units:
          34 ATGM Bn: support
          640 AT Bn: support
          Tank Arm Bn (+): support
          226 Arm Bn: C34.22
          34/11 Mech Inf Bn: C34.22
          119 Arm Cav Bn: C35.21
          292 SU Arm Bn: C35.21
          295 T100 Arm Bn: C35.22
          35/11 Mech Inf Bn: C35.22
          36/11 Mech Inf Bn: C35.23
          33 Cdo Bn: C37.26
          24/8 Inf Bn: C37.23
          25/8 Inf Bn: C37.24
          26/8 Inf Bn: C37.25
          37/12 Inf Bn: C37.20
          38/12 Inf Bn: C37.21
          39/12 Inf Bn: C37.22

      eg-19:  # 19 Inf Div
        hq: C36.15
        trains: C34.12
        fatigue: fresh
        units:
          37 ATGM Bn: support
          641 AT Bn: support
          Tank Arm Bn (+): support
          212 Arm Bn: C36.15
          5/2 Mech Inf Bn: C36.15
          19 Arm Cav Bn: C35.15
          3 ATGM Rgt: C35.15
          6/2 Mech Inf Bn: C35.16
          47 ISU Arm Bn: C36.17
          22/2 Mech Inf Bn: C36.17
          43 Cdo Bn: C37.19
          63 Cdo Bn: C38.12
          4/5 Inf Bn: C37.16
          14/5 Inf Bn: C37.17
          15/5 Inf Bn: C37.18
          2/7 Inf Bn: C38.13
          19/7 Inf Bn: C38.14
          21/7 Inf Bn: C38.15

      eg-6:  # 6 Mech Div
        hq: C33.15
        trains: C28.17
        fatigue: fresh
        units:
          225/22 Arm Bn: C33.15
          250/22 Arm Bn: C33.15
          251/22 Arm Bn: C32.15
          266/22 Mech Inf Bn: C32.15

    independents:
      Budapest Fort: A31.28
      Orkal Fort: A21.29
      Lahtzanit Fort: A21.23
      Drora Fort: A21.19
      Ktuba Fort: A21.13
      Milano Fort: A21.06
      Mifreket Fort: A21.03
      Hizayon Fort: B22.26
      Purkan Fort: B20.21
      Matzmed Fort: B23.10
      Lakekan Fort: B26.08
      Botzer Fort: C33.34
      Lituf Fort: C38.26
      Mafzeah Fort: C38.17
      Nisan Fort: C38.11
      Masrek Fort: C37.10
      329/AJ Palestinian Static Bn: B17.04
      339/AJ Palestinian Static Bn: B18.03
      349/AJ Palestinian Static Bn: B19.03
      359/AJ Palestinian Static Bn: C21.34
      5/Ymk Arab Static Bn: C25.33
      Militia Static Bn: C36.12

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
  # 6 October
  - day: 1973-10-06
    side: israeli
    front: golan
    hq: any
    units: [Zvika C Arm TF]
  - day: 1973-10-06
    side: arab
    front: golan
    formation: sy-1  # 1 Tk Div
    fatigue: fresh
    entry: [N]
    units: [AT ATGM Bn, 370/58 Arm Bn, 377/76 Arm Bn, 387/76 Arm Bn, 397/76 Arm Bn, 381/76 Mech Bn,
      173/91 Arm Bn, 242/91 Arm Bn, 272/91 Arm Bn, 164/91 Mech Bn, 360/58 Mech Bn, 362/58 Mech Bn,
      364/58 Mech Bn, 65 ATGM Rgt]
  - day: 1973-10-06
    side: arab
    front: golan
    formation: sy-cdo  # Cdo Grp
    near: ["50.24"]
    units: [1/82 Para Co]
  - day: 1973-10-06
    side: arab
    front: golan
    near: ["10.27", "19.33"]
    units: [1/411 PLA Cdo Co]
  - day: 1973-10-06
    side: arab
    front: sinai
    near: [A45.17]
    radius: 2
    units: [1/183 Cdo Co, 2/183 Cdo Co]
    provenance: reconstructed
    why: "helicopter ambush on the coast road behind Baluza"
  - day: 1973-10-06
    side: arab
    front: sinai
    near: [C44.00, C61.15, B42.19]
    radius: 2
    units: [1/143 Cdo Co, 2/143 Cdo Co]
    provenance: reconstructed
    why: "helicopter raids toward Ras Sudar, the passes and Tasa"

  # 7 October
  - day: 1973-10-07
    side: israeli
    air:
      - {nation: israel, type: F-4E, count: 4}
      - {nation: israel, type: A-4E, count: 2}
      - {nation: israel, type: A-4N, count: 2}
  - {day: 1973-10-07, side: israeli, arty: 4}
  - {day: 1973-10-07, side: israeli, front: golan, arty: 4}
  - day: 1973-10-07
    side: israeli
    front: sinai
    entry: [A, B, C, D]
    units: [1/Bishof Static Co, 2/Bishof Static Co]
  - day: 1973-10-07
    side: israeli
    front: sinai
    formation: il-275  # 275 Ter Bde
    hq: il-275
    units: [Lapidot M Arm TF]
  - day: 1973-10-07
    side: israeli
    front: sinai
    formation: il-162  # 162 Div
    hq: il-275
    units: [198/460 M Arm Bn]
  - day: 1973-10-07
    side: israeli
    front: sinai
    formation: il-143  # 143 Div
    hex: B42.19
    units: [79/14 M Arm Bn, 196/14 M Arm Bn]
  - day: 1973-10-07
    side: israeli
    front: sinai
    formation: il-162  # 162 Div
    fatigue: fresh
    entry: [A]
    units: [19/460 M Arm Bn, 113/217 C Arm Bn, 126/217 C Arm Bn, 142/217 C Arm Bn, 429/500 C Arm Bn,
      430/500 C Arm Bn, 433/500 C Arm Bn, 86/460 Mech Bn, 189 Rec Mech Bn]
  - day: 1973-10-07
    side: israeli
    front: sinai
    formation: il-143  # 143 Div
    fatigue: fresh
    entry: [B]
    units: [87 M Arm Cav Bn, 257/421 M Arm Bn, 599/421 M Arm Bn, 407/600 M Arm Bn, 409/600 M Arm Bn,
      410/600 M Arm Bn]
    provenance: derived
  - day: 1973-10-07
    side: israeli
    front: sinai
    formation: il-35  # 35 Para Bde
    fatigue: fresh
    entry: [D]
    units: [890 Para Bn]
    provenance: derived
  - day: 1973-10-07
    side: israeli
    front: golan
    formation: il-36  # 36 Div
    entry: [I]
    units: [12/1 Inf Bn, 51/1 Inf Bn, 17/1 Inf Bn (-)]
    provenance: derived
  - day: 1973-10-07
    side: israeli
    front: golan
    formation: il-210  # 210 Div
    entry: [J]
    units: [57/679 C Arm Bn, 93/679 C Arm Bn, 289/679 C Arm Bn]
    provenance: derived
  - day: 1973-10-07
    side: israeli
    front: golan
    formation: il-210  # 210 Div
    fatigue: fresh
    entry: [K]
    units: [134 Rec C Arm Bn, 39/4 C Arm Bn, 96/179 C Arm Bn, 266/179 C Arm Bn, 278/179 C Arm Bn,
      95/4 S Arm Bn, 377/9 S Arm Bn]
    provenance: derived
  - {day: 1973-10-07, side: arab, air: [{nation: syria, type: Iraqi MiG-21}]}
  - day: 1973-10-07
    side: arab
    front: golan
    near: ["23.20", "30.27"]
    units: [2/411 PLA Cdo Co]
  - day: 1973-10-07
    side: arab
    front: golan
    formation: sy-7  # 7 Inf Div
    hq: sy-7
    units: [I/Assad Arm Bn, 172/81 Arm Bn, 259/81 Arm Bn, 283/81 Arm Bn, 214/81 Mech Bn]
  - day: 1973-10-07
    side: arab
    front: golan
    formation: sy-3  # 3 Tk Div (-)
    fatigue: fresh
    entry: [O]
    units: [AT ATGM Bn, 273/21 Arm Bn, 354/65 Arm Bn, 363/65 Arm Bn, 365/65 Arm Bn, IV/65 Mech Bn,
      112/21 Mech Bn, 161/21 Mech Bn, 246/21 Mech Bn]
  - day: 1973-10-07
    side: arab
    air:
      - {nation: egypt, type: Hunter}
    provenance: reconstructed
    why: "absent in VoT 6.1, present in VoT 6.6"

  # 8 October
  - day: 1973-10-08
    side: israeli
    front: sinai
    formation: il-252  # 252 Div
    remove: [G/184 M Arm Co, H/184 M Arm Co, J/184 Mech Inf Co]
    provenance: derived
  - {day: 1973-10-08, side: israeli, front: sinai, arty: 2, provenance: derived}
  - day: 1973-10-08
    side: israeli
    front: sinai
    formation: il-143  # 143 Div
    hq: il-143
    units: [184/14 M Arm Bn, 264/421 M Arm Bn]
    provenance: derived
  - day: 1973-10-08
    side: israeli
    front: sinai
    formation: il-252  # 252 Div
    hq: il-252
    units: [104/164 C Arm Bn, 106/164 C Arm Bn, 183/164 C Arm Bn]
    provenance: derived
  - day: 1973-10-08
    side: israeli
    front: sinai
    formation: il-nammer  # Nammer TF
    fatigue: 1
    entry: [A]
    units: [279 Rec C Arm Bn, 226/11 S Arm Bn, 54/11 Mech Bn, 128/11 Mech Bn, 141/204 Mech Bn]
    provenance: derived
  - day: 1973-10-08
    side: israeli
    front: sinai
    formation: il-440  # 440 Div
    fatigue: fresh
    entry: [C]
    units: [129/875 S Arm Bn, 89/875 Mech Bn, 121/875 Mech Bn]
    provenance: derived
  - day: 1973-10-08
    side: israeli
    front: sinai
    formation: il-440  # 440 Div
    entry: [D]
    units: [A/225 T Arm Bn (-), 202 Abn Bn (-), 450 Abn Bn]
    provenance: derived
  - {day: 1973-10-08, side: israeli, front: golan, remove: [Zvika C Arm TF]}
  - {day: 1973-10-08, side: israeli, front: golan, arty: 1, provenance: derived}
  - day: 1973-10-08
    side: israeli
    front: golan
    formation: il-146  # 146 Div
    fatigue: fresh
    entry: [L]
    units: [288 Rec C Arm Bn, 181 S Arm Bn, 61/205 C Arm Bn, 94/205 C Arm Bn, 125/205 C Arm Bn,
      58/670 Mech Bn, 83/670 Mech Bn]
    provenance: derived
  - day: 1973-10-08
    side: arab
    air:
      - {nation: syria, type: Iraqi MiG-17}
    provenance: reconstructed
    why: "in play, and already reduced, by 12 Oct in VoT 6.5"
  - day: 1973-10-08
    side: arab
    front: sinai
    formation: eg-19  # 19 Inf Div
    hq: eg-19
    units: [163 Cdo Bn]
    provenance: reconstructed
    why: "absent in VoT 6.1, present in VoT 6.8"

  # 9 October
  - day: 1973-10-09
    side: israeli
    front: sinai
    formation: il-nammer  # Nammer TF
    hq: il-nammer
    units: [Vilner Inf TF]
    provenance: derived
  - day: 1973-10-09
    side: israeli
    front: sinai
    formation: il-274  # 274 Arm Bde
    fatigue: fresh
    entry: [B]
    units: [25 T Arm Bn, 227 T Arm Bn, 228 T Arm Bn]
    provenance: derived
  - day: 1973-10-09
    side: israeli
    front: golan
    formation: il-36  # 36 Div
    remove: [82/188 Arm Bn]
    provenance: derived
  - day: 1973-10-09
    side: israeli
    front: golan
    formation: il-36  # 36 Div
    hq: il-36
    units: [Ben-Hanan C Arm TF]
    provenance: derived
  - day: 1973-10-09
    side: arab
    air:
      - {nation: syria, type: Iraqi Su-7, count: 2}
    provenance: reconstructed
    why: "in play, and already reduced, by 12 Oct in VoT 6.5"
  - day: 1973-10-09
    side: arab
    front: golan
    near: ["40.25", "30.27"]
    units: [1/KhW PLA Cdo Co, 2/KhW PLA Cdo Co]
    provenance: reconstructed
    why: "the counter source has them in VoT 6.4; El Rom and Nafah were raided on the 9th"
  - day: 1973-10-09
    side: arab
    front: sinai
    formation: eg-6  # 6 Mech Div
    hq: eg-6
    units: [238/1 Arm Bn, 1/1 Mech Bn, 3/1 Mech Bn, 20/1 Mech Bn]
    provenance: reconstructed
    why: "1 Mech Bde attacked south on the 10th"

  # 10 October
  - day: 1973-10-10
    side: israeli
    front: sinai
    hq: any
    units: [564 Abn Bn]
    provenance: derived
  - day: 1973-10-10
    side: israeli
    front: sinai
    formation: il-143  # 143 Div
    hq: il-143
    units: [582 Shun Abn Bn]
    provenance: derived
  - day: 1973-10-10
    side: israeli
    front: sinai
    formation: il-162  # 162 Div
    hq: il-162
    units: [Wnr/217 Abn Co]
    provenance: derived
  - day: 1973-10-10
    side: israeli
    front: sinai
    formation: il-247  # 247 Para Bde
    fatigue: fresh
    entry: [B]
    units: [416 Abn Bn, 565 Abn Bn]
    provenance: derived
  - day: 1973-10-10
    side: israeli
    front: golan
    formation: il-36  # 36 Div
    hq: il-36
    units: [269 Mtkl Cdo Co, Katz C Arm TF]
    provenance: derived
  - day: 1973-10-10
    side: israeli
    front: golan
    formation: il-210  # 210 Div
    hq: il-210
    units: [42/4 Mech Bn, 127/4 Mech Bn, 11/9 Mech Bn, 91/9 Mech Bn]
    provenance: derived
  - day: 1973-10-10
    side: israeli
    front: golan
    formation: il-317  # 317 Para Bde
    fatigue: fresh
    entry: [J]
    units: [471 Abn Bn, 567 Abn Bn]
    provenance: derived
  - day: 1973-10-10
    side: arab
    front: golan
    formation: sy-cdo  # Cdo Grp
    hq: sy-cdo
    units: [122 Cdo Bn]
    provenance: reconstructed
    why: "the counter source leaves it out of VoT 6.4, and it is on the map in VoT 6.5"
  - day: 1973-10-10
    side: arab
    front: golan
    hq: any
    units: [549 ATGM Rgt]
    provenance: reconstructed
    why: "the counter source leaves it out of VoT 6.4, and it is on the map in VoT 6.5"
  - day: 1973-10-10
    side: arab
    air:
      - {nation: egypt, type: Arab MiG-21, reduced: 1}
      - {nation: egypt, type: Arab MiG-17, reduced: 1}
      - {nation: egypt, type: Arab Su-7, reduced: 1}
    provenance: reconstructed
    why: "Algerian squadrons, present in VoT 6.7"

  # 11 October
  - day: 1973-10-11
    side: israeli
    front: sinai
    hq: any
    units: [630 Bridge Bn, 634 Ferry Bn]
    provenance: derived

  # 12 October
  - day: 1973-10-12
    side: israeli
    front: golan
    formation: il-210  # 210 Div
    hq: il-210
    units: [Nati C Arm TF]
    provenance: derived
  - day: 1973-10-12
    side: arab
    front: golan
    formation: iq-3  # 3 Iraqi Arm Div
    fatigue: 0
    entry: [N]
    units: [Mut/12 Arm Bn, Qtb/12 Arm Bn, 1/6 Mech Bn, 2/8 Mech Bn]
    provenance: derived
  - day: 1973-10-12
    side: arab
    front: sinai
    formation: eg-21  # 21 Tk Div
    hq: eg-21
    units: [9 Arm Cav Bn, 654 ATGM Bn, 204/1 Arm Bn, 205/1 Arm Bn, 206/1 Arm Bn, 259/1 Mech Bn,
      243/18 Arm Bn, 52/18 Mech Bn, 53/18 Mech Bn, 70/18 Mech Bn]
    provenance: reconstructed
    why: "absent in VoT 6.6; crossed for the offensive of the 14th"
  - day: 1973-10-12
    side: arab
    front: sinai
    formation: eg-3tk  # 3 Tk Bde
    fatigue: fresh
    entry: [F, G]
    units: [240 Arm Bn, 241 Arm Bn, 242 Arm Bn, 262 Mech Bn]
    provenance: reconstructed
    why: "attacked at Wadi Mabuk on the 14th"

  # 13 October
  - day: 1973-10-13
    side: israeli
    front: sinai
    hex: B35.16
    units: [605 Bridge Bn]
    provenance: derived
  - day: 1973-10-13
    side: israeli
    front: sinai
    formation: il-162  # 162 Div
    hq: il-162
    units: [100/460 M Arm Bn]
    provenance: derived
  - day: 1973-10-13
    side: arab
    front: golan
    formation: jo-3  # 3 Jordanian Arm Div
    fatigue: 0
    entry: [M]
    units: [2/40 Arm TF, 4/40 Arm TF, 1/40 Mech TF]
    provenance: derived
  - day: 1973-10-13
    side: arab
    front: sinai
    formation: eg-6  # 6 Mech Div
    hq: eg-6
    units: [27 Arm Cav Bn, 31 ATGM Bn, 247/113 Arm Bn, 337/113 Mech Bn, 338/113 Mech Bn,
      339/113 Mech Bn]
    provenance: reconstructed
    why: "the rest of the division, west of the canal in VoT 6.8"

  # 14 October
  - {day: 1973-10-14, side: israeli, front: golan, arty: -2, provenance: derived}
  - day: 1973-10-14
    side: arab
    air:
      - {nation: egypt, type: Mirage 5}
    provenance: reconstructed
    why: "absent in VoT 6.6, present in VoT 6.7"
  - day: 1973-10-14
    side: arab
    front: sinai
    formation: eg-23  # 23 Mech Div (-)
    fatigue: fresh
    entry: [F, G]
    units: [231/116 Arm Bn, 350/116 Mech Bn, 351/116 Mech Bn, 352/116 Mech Bn]
    provenance: reconstructed
    why: "on the map and Fresh on the 15th (VoT 6.7)"

  # 15 October
  - {day: 1973-10-15, side: israeli, front: sinai, arty: 2, provenance: derived}
  - day: 1973-10-15
    side: israeli
    front: sinai
    formation: il-143  # 143 Div
    hq: il-143
    units: [Shmulik Abn TF]
    provenance: derived
  - day: 1973-10-15
    side: israeli
    front: sinai
    formation: il-440  # 440 Div
    hq: il-440
    units: [182 S Arm Bn, 9400 Inf Bn]
    provenance: derived
  - {day: 1973-10-15, side: arab, front: golan, arty: 4, provenance: derived}
  - day: 1973-10-15
    side: arab
    front: golan
    formation: iq-3  # 3 Iraqi Arm Div
    hq: iq-3
    units: [Khd/6 Arm Bn, Mkd/6 Arm Bn, Ymk/6 Arm Bn, Qad/12 Arm Bn, 3/8 Arm Bn, 1/8 Mech Bn,
      3/8 Mech Bn, 3/12 Mech Bn]
    provenance: derived

  # 16 October
  - {day: 1973-10-16, side: israeli, front: golan, arty: -1, provenance: derived}
  - day: 1973-10-16
    side: arab
    front: golan
    formation: iq-3  # 3 Iraqi Arm Div
    hq: iq-3
    units: [1/20 Inf Bn, 2/20 Inf Bn, 3/20 Inf Bn]
    provenance: derived
  - day: 1973-10-16
    side: arab
    front: golan
    formation: sa-kaa  # KAA Arab Mech Bde
    fatigue: fresh
    entry: [M]
    units: [1 Arm Cav Bn, 4 Abn Bn]
    provenance: derived
  - day: 1973-10-16
    side: arab
    front: sinai
    formation: eg-4  # 4 Tk Div (-)
    fatigue: fresh
    entry: [F, G]
    units: [207/2 Arm Bn, 208/2 Arm Bn, 209/2 Arm Bn, 261/2 Mech Bn]
    provenance: reconstructed
    why: "army reserve; reaches B20.01 at Fat-1 on the 18th (VoT 6.7)"

  # 17 October
  - {day: 1973-10-17, side: israeli, front: sinai, arty: 1, provenance: derived}
  - day: 1973-10-17
    side: israeli
    front: sinai
    formation: il-440  # 440 Div
    hq: il-440
    units: [52 M Arm Bn]
    provenance: derived
  - day: 1973-10-17
    side: israeli
    front: golan
    formation: il-36  # 36 Div
    hq: il-36
    units: [13/1 Inf Bn]
    provenance: derived
  - day: 1973-10-17
    side: arab
    front: golan
    formation: iq-3  # 3 Iraqi Arm Div
    hq: iq-3
    units: [1/SF Cdo Bn, 2/SF Cdo Bn, 3/SF Cdo Bn, 5/SF Cdo Bn]
    provenance: reconstructed
    why: "after VoT 6.5 ends, before the attack of the 19th"

  # 18 October
  - day: 1973-10-18
    side: israeli
    front: sinai
    hq: any
    units: [88 DvL Amphib Rec Bn]
    provenance: derived
  - day: 1973-10-18
    side: israeli
    front: sinai
    formation: il-162  # 162 Div
    hq: il-162
    units: [271 Mech Eng Bn]
    provenance: derived
  - day: 1973-10-18
    side: arab
    air:
      - {nation: egypt, type: MiG-21 (A/S), reduced: 1}
      - {nation: egypt, type: Su-20, reduced: 1}
      - {nation: egypt, type: L-29, reduced: 1}
    provenance: derived
  - day: 1973-10-18
    side: arab
    front: sinai
    formation: eg-23  # 23 Mech Div (-)
    hq: eg-23
    units: [23 Arm Cav Bn, 32 ATGM Bn, 249/118 Arm Bn, 500/118 Mech Bn, 501/118 Mech Bn,
      502/118 Mech Bn]
    provenance: reconstructed
    why: "absent in VoT 6.7, unhurt in VoT 6.8"

  # 19 October
  - day: 1973-10-19
    side: arab
    front: golan
    formation: iq-5  # 5 Iraqi Mtn Bde
    fatigue: 0
    entry: [O]
    units: [1 Mtn Bn, 2 Mtn Bn, 3 Mtn Bn]
    provenance: reconstructed
    why: "sent to the Hermon flank late in the war"
  - day: 1973-10-19
    side: arab
    front: sinai
    formation: eg-4  # 4 Tk Div (-)
    hq: eg-4
    units: [8 Arm Cav Bn, 653 ATGM Bn, 211/6 Arm Bn, 256/6 Mech Bn, 257/6 Mech Bn, 258/6 Mech Bn]
    provenance: reconstructed
    why: "absent in VoT 6.7, unhurt in VoT 6.8"

  # 20 October
  - day: 1973-10-20
    side: israeli
    front: sinai
    hq: any
    units: [50 Abn Bn]
    provenance: derived
  - day: 1973-10-20
    side: israeli
    front: sinai
    formation: il-35  # 35 Para Bde
    hq: il-35
    units: [48 Abn Bn, 469 Abn Bn]
    provenance: derived
  - day: 1973-10-20
    side: israeli
    front: sinai
    formation: il-nammer  # Nammer TF
    hq: il-nammer
    units: [268 S Arm Bn]
    provenance: derived
  - day: 1973-10-20
    side: israeli
    front: sinai
    formation: il-sela  # Sela TF
    fatigue: fresh
    entry: [A, B, C]
    one_entry: true
    units: [105/5 Inf Bn, 171/5 Inf Bn, 172/5 Inf Bn, 173/5 Inf Bn, 484 Harv Arm Cav Bn,
      Yaron Abn TF]
    provenance: derived
  - day: 1973-10-20
    side: israeli
    front: golan
    formation: il-210  # 210 Div
    remove: [96/179 C Arm Bn]
    provenance: derived
  - day: 1973-10-20
    side: arab
    front: golan
    formation: kw-jahra  # Jahra Arab Bde
    fatigue: 0
    entry: [O]
    units: [Vickers Arm Bn, Saracen Mech Bn, 25 Cdo Bn]
    provenance: reconstructed
    why: "reached Damascus in the last days"

  # 21 October
  - {day: 1973-10-21, side: israeli, air_repls: {F-4E: 2, A-4E/H: 2}, provenance: derived}
  - day: 1973-10-21
    side: arab
    front: golan
    formation: jo-3  # 3 Jordanian Arm Div
    hq: jo-3
    units: [3/92 Mech Bn, 12/92 Arm Bn, 13/92 Arm Bn]
    provenance: reconstructed
    why: "gathered for the offensive planned for the 23rd"

  # 22 October
  - {day: 1973-10-22, side: israeli, air_repls: {F-4E: 2, A-4E/H: 2}, provenance: derived}
  - day: 1973-10-22
    side: israeli
    front: sinai
    hq: any
    units: [Hisdai Abn TF]
    provenance: derived
  - day: 1973-10-22
    side: israeli
    front: sinai
    formation: il-252  # 252 Div
    hq: il-252
    units: [96/179 C Arm Bn]
    steps: {96/179 C Arm Bn: 2}
    provenance: derived
  - day: 1973-10-22
    side: arab
    front: golan
    formation: iq-6  # 6 Iraqi Arm Div
    fatigue: 0
    entry: [N]
    units: [Kdf/16 Arm Bn, Mhb/16 Arm Bn, Rfd/16 Arm Bn, 4/16 Mech Bn, Myt/30 Arm Bn, Shr/30 Arm Bn,
      Trq/30 Arm Bn, 5/30 Mech Bn, 1/25 Mech Bn, 2/25 Mech Bn, 3/25 Mech Bn, 6/25 Arm Bn]
    provenance: reconstructed
    why: "gathered for the offensive planned for the 23rd"

  # 23 October
  - {day: 1973-10-23, side: israeli, air_repls: {F-4E: 2, A-4E/H: 3}, provenance: derived}
  - day: 1973-10-23
    side: israeli
    front: sinai
    formation: il-440  # 440 Div
    hq: il-440
    units: [B/225 Arm Bn (-)]
    provenance: derived

  # 24 October
  - day: 1973-10-24
    side: arab
    front: sinai
    formation: dz-8  # 8 Alg Arab Arm Bde
    fatigue: 0
    entry: [F, G]
    units: [2 Arm Bn, 4 Arm Bn, 10 Arm Bn, 9 Mech Bn]
    provenance: derived

  # 25 October
  - day: 1973-10-25
    side: arab
    front: sinai
    formation: ly-3  # 3 Lib Arab Mech Bde
    fatigue: 0
    entry: [F, G]
    units: [I Mech Bn, II Mech Bn, III Mech Bn, IV Arm Bn]
    provenance: derived

  # 26 October
  - day: 1973-10-26
    side: arab
    front: sinai
    formation: ma-2  # 2 Moroccan Mot Bde
    fatigue: 0
    entry: [F, G]
    units: [II Arm Co, I Inf Rgt]
    provenance: derived
