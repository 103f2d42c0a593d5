# Written by benchmarks/influence.py: in how many actions of sample games each came in.
games: 20
actions: 8551
uses:
  "charts/aaa": 278
  "charts/acquisition": 558
  "charts/allocation": 116
  "charts/bombing": 71
  "charts/chits": 1936
  "charts/damage": 48
  "charts/detection": 624
  "charts/early-warning": 12
  "charts/engagement": 135
  "charts/events": 610
  "charts/flak-damage": 255
  "charts/flak-modifiers": 54
  "charts/maneuver": 101
  "charts/modifiers": 1714
  "charts/morale": 158
  "charts/quality": 53
  "charts/rolls": 1227
  "charts/sam-damage": 116
  "charts/sam-defense": 116
  "charts/scatter": 101
  "charts/shots": 76
  "charts/track": 527
  "charts/type-rolls": 18
  "counters/aircraft#a4h": 159
  "counters/aircraft#a4n": 106
  "counters/aircraft#c97_ew": 30
  "counters/aircraft#eaf_helicopter": 35
  "counters/aircraft#f4e": 485
  "counters/aircraft#l29": 5
  "counters/aircraft#mig17f": 158
  "counters/aircraft#mig19s": 42
  "counters/aircraft#mig21f13": 111
  "counters/aircraft#mig21mf": 197
  "counters/aircraft#mig21pfm": 236
  "counters/aircraft#mig21r": 17
  "counters/aircraft#mirage_iiicj": 235
  "counters/aircraft#mirage_iiicj_r": 122
  "counters/aircraft#mystere_iv": 18
  "counters/aircraft#nesher": 132
  "counters/aircraft#ouragan": 2
  "counters/aircraft#rf4e": 34
  "counters/aircraft#saar": 15
  "counters/aircraft#su20": 5
  "counters/aircraft#su7b": 28
  "counters/aircraft#super_mystere": 22
  "counters/aircraft#vautour_ew": 21
  "counters/sams#hawk": 45
  "counters/sams#sa2": 133
  "counters/sams#sa3": 42
  "counters/sams#sa6": 18
  "counters/weapons#20mm Hispano": 2
  "counters/weapons#20mm Vulcan": 421
  "counters/weapons#23mm GSh-23": 182
  "counters/weapons#23mm pod": 202
  "counters/weapons#30mm DEFA": 771
  "counters/weapons#30mm NR-30": 75
  "counters/weapons#30mm NR-30 single": 64
  "counters/weapons#37mm and 23mm": 141
  "counters/weapons#AIM-7E": 149
  "counters/weapons#AIM-7E-2": 305
  "counters/weapons#AIM-9B": 10
  "counters/weapons#AIM-9D": 500
  "counters/weapons#Matra 530": 213
  "counters/weapons#R-3S": 494
  "counters/weapons#RS-2US": 24
  "counters/weapons#Shafrir I": 45
  "counters/weapons#Shafrir II": 408
  "maps/egypt#hexsides/ridge": 4
  "maps/egypt#regions/egyptian_east_bank": 14
  "maps/egypt#regions/israeli_west_bank": 22
  "maps/egypt#roads/highway": 51
  "maps/egypt#sites/aaa": 17
  "maps/egypt#terrain/cultivated": 37
  "maps/egypt#terrain/marsh": 3
  "maps/egypt#terrain/sand": 23
  "maps/egypt#terrain/urban": 1
