# Valley of Tears, scenario 6.5. docs/file-formats.md describes the keys.
# The Syrian 1 Tk Div has been destroyed, and takes no part.
scenario: valley/iraqi-intervention
number: "6.5"
title: Iraqi Intervention
description: >-
  The Syrian attack has been broken and three worn Israeli divisions are pushing toward Damascus.
  Then Iraqi armour appears on their southern flank, with the Jordanians a day behind it.
first_day: 1973-10-12
last_day: 1973-10-16

victory:
  kind: points
  text:
    - >-
      The higher score wins, and equal scores are a draw.
    - >-
      On the Golan, Syria scores the most victory hexes that it held at the end of any one turn, 1
      for reaching the Israeli Homeland and 1 for each Israeli air unit dead at the end. Israel
      scores the victory hexes that it holds at the end, and 1 for each Syrian reserve group
      released.
    - >-
      Syria's best turn so far is worth 5.
    - >-
      Sudden death: Israel wins if a division's HQ and six of its tank units leave the map at O on
      the first turn.

air:
  - {nation: israel, type: F-4E, count: 8, reduced: 2}
  - {nation: israel, type: Mirage IIICJ, count: 3}
  - {nation: israel, type: Nesher}
  - {nation: israel, type: A-4E, count: 4}
  - {nation: israel, type: A-4H, count: 4, reduced: 2}
  - {nation: israel, type: A-4N, count: 2, reduced: 1}
  - {nation: syria, type: MiG-21, count: 5, reduced: 3}
  - {nation: syria, type: MiG-17, count: 3, reduced: 3}
  - {nation: syria, type: Iraqi MiG-21}
  - {nation: syria, type: Iraqi MiG-17, reduced: 1}
  - {nation: syria, type: Iraqi Su-7, count: 2, reduced: 2}
  - {nation: syria, type: Su-20, dead: 1}
air_repls: {F-4E: 1}
airlift_points: 3

fronts:
  golan:
    first_player: arab
    control: occupier_then_nearest
    arab_best_turn: 5

    formations:
      il-36:  # 36 Div
        hq: "43.21"
        trains: "39.22"
        fatigue: 2
        arty: 4
        units:
          269 Mtkl Cdo Co: "47.26"
          12/1 Inf Bn: "49.19"
          17/1 Inf Bn (-): {at: "48.25", steps: 2}
          51/1 Inf Bn: {at: "48.26", steps: 4}
          Tiger C Arm Co: "50.19"
          Ben-Hanan C Arm TF: "45.17"
          Katz C Arm TF: {at: "51.17", steps: 2}
          77/7 C Arm Bn: {at: "50.17", steps: 2}
          75/7 Mech Bn: {at: "46.16", steps: 3}
          H/74 C Arm Co: "47.18"
          71/7 C Arm Bn: dead
          A/53 C Arm Co: dead
          B/53 C Arm Co: dead
          C/53 Arm Co: dead
          F/74 Arm Co: dead
          G/74 Arm Co: dead

      il-210:  # 210 Div
        hq: "39.21"
        trains: "37.28"
        fatigue: 1
        arty: 3
        units:
          Nati C Arm TF: "40.15"
          134 Rec C Arm Bn: {at: "41.18", steps: 2}
          127/4 Mech Bn: "31.22"
          39/4 C Arm Bn: {at: "31.21", steps: 1}
          95/4 S Arm Bn: {at: "27.21", steps: 3}
          42/4 Mech Bn: "28.21"
          377/9 S Arm Bn: {at: "42.13", steps: 3}
          11/9 Mech Bn: "39.20"
          96/179 C Arm Bn: {at: "40.18", steps: 1}
          278/179 C Arm Bn: {at: "42.14", steps: 1}
          91/9 Mech Bn: "42.14"
          93/679 C Arm Bn: {at: "41.15", steps: 1}
          289/679 C Arm Bn: {at: "39.16", steps: 1}
          266/179 C Arm Bn: dead
          57/679 C Arm Bn: dead

      il-317:  # 317 Para Bde
        hq: "36.22"
        trains: "32.25"
        fatigue: fresh
        units:
          471 Abn Bn: "36.22"
          567 Abn Bn: "35.23"

      il-146:  # 146 Div
        hq: "21.21"
        trains: "16.22"
        fatigue: 2
        arty: 2
        units:
          288 Rec C Arm Bn: {at: "23.18", steps: 3}
          61/205 C Arm Bn: {at: "26.20", steps: 2}
          94/205 C Arm Bn: {at: "20.20", steps: 1}
          125/205 C Arm Bn: {at: "22.18", steps: 1}
          181 S Arm Bn: {at: "18.20", steps: 2}
          83/670 Mech Bn: "18.20"
          58/670 Mech Bn: "17.21"

      sy-3:  # 3 Tk Div (-)
        hq: "61.03"
        trains: "62.02"
        fatigue: 0
        units:
          273/21 Arm Bn: support
          AT ATGM Bn: "59.04"
          354/65 Arm Bn: "60.08"
          IV/65 Mech Bn: "60.08"
          363/65 Arm Bn: "60.11"
          365/65 Arm Bn: "58.06"
          112/21 Mech Bn: "55.03"
          161/21 Mech Bn: "56.05"
          246/21 Mech Bn: "58.03"

      sy-cdo:  # Cdo Grp
        hq: "53.24"
        trains: "55.13"
        fatigue: 2
        units:
          122 Cdo Bn: "53.24"
          87 Rec Cdo Bn: {at: "50.26", steps: 2}
          1/82 Para Co: "50.24"
          82 Abn Bn (-): {at: "50.24", steps: 2}
          83 Cdo Bn: "50.23"
          133 Cdo Bn: "50.25"

      sy-7:  # 7 Inf Div
        hq: "51.10"
        trains: "55.07"
        fatigue: 3
        units:
          Tank Arm Bn (+): {at: support, steps: 2}
          183 Cdo Bn: {at: "53.16", steps: 1}
          174/121 Mech Inf Bn: {at: "46.13", steps: 2}
          549 ATGM Rgt: "46.13"
          178/121 Mech Inf Bn: {at: "46.12", steps: 2}
          65 ATGM Rgt: "46.12"
          179/121 Mech Inf Bn: {at: "47.13", steps: 2}
          151/68 Inf Bn: {at: "51.14", steps: 3}
          241/68 Inf Bn: {at: "49.11", steps: 3}
          282/68 Inf Bn: {at: "52.15", steps: 3}
          AT ATGM Bn: "52.15"
          333/85 Inf Bn: {at: "43.08", steps: 3}
          334/85 Inf Bn: {at: "41.08", steps: 3}
          337/85 Inf Bn: {at: "44.10", steps: 3}
          12 Moroccan Inf Rgt: {at: "51.19", steps: 3}
          I/Assad Arm Bn: dead
          I/78 Arm Bn: dead
          II/78 Arm Bn: dead
          III/78 Arm Bn: dead
          172/81 Arm Bn: dead
          259/81 Arm Bn: dead
          283/81 Arm Bn: dead
          IV/121 Arm Bn: dead
          6 Moroccan Arm Bn: dead
          IV/78 Mech Inf Bn: dead
          214/81 Mech Bn: dead

      sy-9:  # 9 Inf Div
        hq: "30.13"
        trains: "28.04"
        fatigue: 3
        units:
          Tank Arm Bn (+): {at: support, steps: 2}
          412 Palestinian Cdo Bn: {at: "30.13", steps: 1}
          211/43 Arm Bn: {at: "38.10", steps: 1}
          IV/43 Mech Inf Bn: {at: "37.13", steps: 2}
          187/33 Inf Bn: {at: "25.18", steps: 4}
          AT ATGM Bn: {at: "25.18", steps: 1}
          243/33 Inf Bn: {at: "26.19", steps: 4}
          III/33 Inf Bn: {at: "27.19", steps: 4}
          114/52 Inf Bn: {at: "33.19", steps: 3}
          159/52 Inf Bn: {at: "36.18", steps: 3}
          222/52 Inf Bn: {at: "37.15", steps: 3}
          212/43 Arm Bn: dead
          III/43 Arm Bn: dead
          451/51 Arm Bn: dead
          452/51 Arm Bn: dead
          453/51 Arm Bn: dead
          454/51 Mech Inf Bn: dead

      sy-5:  # 5 Inf Div
        hq: "18.12"
        trains: "12.02"
        fatigue: 3
        units:
          Tank Arm Bn (+): {at: support, steps: 2}
          413 Palestinian Cdo Bn: {at: "18.12", steps: 1}
          74/61 Inf Bn: {at: "15.18", steps: 4}
          320/61 Inf Bn: {at: "16.19", steps: 4}
          323/61 Inf Bn: {at: "18.18", steps: 4}
          AT ATGM Bn: {at: "18.18", steps: 1}
          171/112 Inf Bn: {at: "20.15", steps: 4}
          271/112 Inf Bn: {at: "21.17", steps: 4}
          287/112 Inf Bn: {at: "23.16", steps: 4}
          203/12 Arm Bn: dead
          355/12 Arm Bn: dead
          356/12 Arm Bn: dead
          152/47 Arm Bn: dead
          154/47 Arm Bn: dead
          499/47 Arm Bn: dead
          287/132 Arm Bn: dead
          346/12 Mech Inf Bn: dead
          393/47 Mech Inf Bn: dead
          199/132 Mech Bn: dead
          262/132 Mech Bn: dead
          328/132 Mech Bn: dead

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
  # 12 October
  - day: 1973-10-12
    side: arab
    formation: iq-3  # 3 Iraqi Arm Div
    fatigue: 0
    entry: [N]
    units: [Mut/12 Arm Bn, Qtb/12 Arm Bn, 1/6 Mech Bn, 2/8 Mech Bn]

  # 13 October
  - day: 1973-10-13
    side: arab
    formation: jo-3  # 3 Jordanian Arm Div
    fatigue: 0
    entry: [M]
    units: [2/40 Arm TF, 4/40 Arm TF, 1/40 Mech TF]

  # 14 October
  - {day: 1973-10-14, side: israeli, arty: -2}

  # 15 October
  - {day: 1973-10-15, side: arab, arty: 4}
  - day: 1973-10-15
    side: arab
    formation: iq-3  # 3 Iraqi Arm Div
    hq: iq-3
    units: [Khd/6 Arm Bn, Mkd/6 Arm Bn, Ymk/6 Arm Bn, Qad/12 Arm Bn, 3/8 Arm Bn, 1/8 Mech Bn,
      3/8 Mech Bn, 3/12 Mech Bn]

  # 16 October
  - {day: 1973-10-16, side: israeli, arty: -1}
  - day: 1973-10-16
    side: arab
    formation: iq-3  # 3 Iraqi Arm Div
    hq: iq-3
    units: [1/20 Inf Bn, 2/20 Inf Bn, 3/20 Inf Bn]
  - day: 1973-10-16
    side: arab
    formation: sa-kaa  # KAA Arab Mech Bde
    fatigue: fresh
    entry: [M]
    units: [1 Arm Cav Bn, 4 Abn Bn]
