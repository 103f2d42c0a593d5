# Valley of Tears, scenario 6.4. docs/file-formats.md describes the keys.
# Our copy of the Arab Order of Arrival breaks off on 7 October; a line that is not printed says
# where it comes from.
scenario: valley/duel-for-the-golan
number: "6.4"
title: Duel for the Golan
description: >-
  The place to start: the first four days on the Golan. Two Israeli tank brigades face five Syrian
  divisions driving for the Jordan bridges, and the reserves are fed in as they arrive.
first_day: 1973-10-06
last_day: 1973-10-09

victory:
  kind: arab_points_at_end
  arab_win: 5
  israeli_win: 2
  text:
    - >-
      Only Arab points count: 1 for each Arab victory hex held at the end, 1 for reaching the
      Israeli Homeland and 1 for each dead Israeli air unit.
    - >-
      Syria wins with 5 or more and Israel with 2 or fewer; 3 or 4 is a draw.
    - >-
      Sudden death on the Golan: Syria wins if two armoured divisions leave the map at J or K by 8
      October; Israel wins if a division's HQ and six of its tank units leave at O by 12 October.

air:
  - {nation: israel, type: Mirage IIICJ, count: 3}
  - {nation: israel, type: Nesher}
  - {nation: israel, type: A-4E, count: 2}
  - {nation: israel, type: A-4H, count: 4}
  - {nation: syria, type: MiG-21, count: 5}
  - {nation: syria, type: MiG-17, count: 3, reduced: 1}
  - {nation: syria, type: Su-20, reduced: 1}
air_repls: {F-4E: 1, A-4E/H: 1}
airlift_points: 0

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

arrivals:
  # 6 October
  - day: 1973-10-06
    side: israeli
    hq: any
    units: [Zvika C Arm TF]
  - day: 1973-10-06
    side: arab
    formation: sy-1  # 1 Tk Div
    fatigue: fresh
    entry: [N]
    units: [AT ATGM Bn, 370/58 Arm Bn, 377/76 Arm Bn, 387/76 Arm Bn, 397/76 Arm Bn, 381/76 Mech Bn,
      173/91 Arm Bn, 242/91 Arm Bn, 272/91 Arm Bn, 164/91 Mech Bn, 360/58 Mech Bn, 362/58 Mech Bn,
      364/58 Mech Bn, 65 ATGM Rgt]
  - day: 1973-10-06
    side: arab
    formation: sy-cdo  # Cdo Grp
    near: ["50.24"]
    units: [1/82 Para Co]
  - day: 1973-10-06
    side: arab
    near: ["10.27", "19.33"]
    units: [1/411 PLA Cdo Co]

  # 7 October
  - day: 1973-10-07
    side: israeli
    air:
      - {nation: israel, type: F-4E, count: 8}
      - {nation: israel, type: A-4E, count: 2}
      - {nation: israel, type: A-4N, count: 2}
  - {day: 1973-10-07, side: israeli, arty: 8}
  - day: 1973-10-07
    side: israeli
    formation: il-36  # 36 Div
    entry: [I]
    units: [12/1 Inf Bn, 51/1 Inf Bn, 17/1 Inf Bn (-)]
  - day: 1973-10-07
    side: israeli
    formation: il-210  # 210 Div
    entry: [J]
    units: [57/679 C Arm Bn, 93/679 C Arm Bn, 289/679 C Arm Bn]
  - day: 1973-10-07
    side: israeli
    formation: il-210  # 210 Div
    fatigue: fresh
    entry: [K]
    units: [134 Rec C Arm Bn, 39/4 C Arm Bn, 96/179 C Arm Bn, 266/179 C Arm Bn, 278/179 C Arm Bn,
      95/4 S Arm Bn, 377/9 S Arm Bn]
  - {day: 1973-10-07, side: arab, air: [{nation: syria, type: Iraqi MiG-21}]}
  - day: 1973-10-07
    side: arab
    near: ["23.20", "30.27"]
    units: [2/411 PLA Cdo Co]
  - day: 1973-10-07
    side: arab
    formation: sy-7  # 7 Inf Div
    hq: sy-7
    units: [I/Assad Arm Bn, 172/81 Arm Bn, 259/81 Arm Bn, 283/81 Arm Bn, 214/81 Mech Bn]
  - day: 1973-10-07
    side: arab
    formation: sy-3  # 3 Tk Div (-)
    fatigue: fresh
    entry: [O]
    units: [AT ATGM Bn, 273/21 Arm Bn, 354/65 Arm Bn, 363/65 Arm Bn, 365/65 Arm Bn, IV/65 Mech Bn,
      112/21 Mech Bn, 161/21 Mech Bn, 246/21 Mech Bn]

  # 8 October
  - {day: 1973-10-08, side: israeli, remove: [Zvika C Arm TF]}
  - {day: 1973-10-08, side: israeli, arty: 1}
  - day: 1973-10-08
    side: israeli
    formation: il-146  # 146 Div
    fatigue: fresh
    entry: [L]
    units: [288 Rec C Arm Bn, 181 S Arm Bn, 61/205 C Arm Bn, 94/205 C Arm Bn, 125/205 C Arm Bn,
      58/670 Mech Bn, 83/670 Mech Bn]
  - day: 1973-10-08
    side: arab
    air:
      - {nation: syria, type: Iraqi MiG-17}
    provenance: reconstructed
    why: "in play, and already reduced, by 12 Oct in VoT 6.5"

  # 9 October
  - {day: 1973-10-09, side: israeli, formation: il-36, remove: [82/188 Arm Bn]}
  - day: 1973-10-09
    side: israeli
    formation: il-36  # 36 Div
    hq: il-36
    units: [Ben-Hanan C Arm TF]
  - day: 1973-10-09
    side: arab
    air:
      - {nation: syria, type: Iraqi Su-7, count: 2}
    provenance: reconstructed
    why: "in play, and already reduced, by 12 Oct in VoT 6.5"
  - day: 1973-10-09
    side: arab
    near: ["40.25", "30.27"]
    units: [1/KhW PLA Cdo Co, 2/KhW PLA Cdo Co]
    provenance: reconstructed
    why: "the counter source has them in VoT 6.4; El Rom and Nafah were raided on the 9th"
