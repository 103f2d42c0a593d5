# Written by benchmarks/influence.py: in how many actions of sample games each came in.
games: 20
actions: 2736
uses:
  "charts/aaa": 72
  "charts/acquisition": 136
  "charts/allocation": 44
  "charts/bombing": 31
  "charts/chits": 544
  "charts/damage": 17
  "charts/detection": 184
  "charts/early-warning": 5
  "charts/engagement": 46
  "charts/events": 167
  "charts/flak-damage": 63
  "charts/flak-modifiers": 21
  "charts/maneuver": 38
  "charts/modifiers": 494
  "charts/morale": 58
  "charts/quality": 39
  "charts/rolls": 334
  "charts/sam-damage": 37
  "charts/sam-defense": 37
  "charts/scatter": 38
  "charts/shots": 32
  "charts/track": 141
  "charts/type-rolls": 14
  "counters/aircraft#a4h": 29
  "counters/aircraft#a4n": 47
  "counters/aircraft#c97_ew": 22
  "counters/aircraft#eaf_helicopter": 26
  "counters/aircraft#f4e": 188
  "counters/aircraft#l29": 1
  "counters/aircraft#mig17f": 49
  "counters/aircraft#mig21f13": 55
  "counters/aircraft#mig21mf": 71
  "counters/aircraft#mig21pfm": 87
  "counters/aircraft#mig21r": 6
  "counters/aircraft#mirage_iiicj": 84
  "counters/aircraft#mirage_iiicj_r": 3
  "counters/aircraft#mystere_iv": 18
  "counters/aircraft#nesher": 24
  "counters/aircraft#ouragan": 2
  "counters/aircraft#rf4e": 1
  "counters/aircraft#su20": 4
  "counters/aircraft#su7b": 20
  "counters/aircraft#super_mystere": 11
  "counters/aircraft#vautour_ew": 11
  "counters/sams#hawk": 11
  "counters/sams#sa2": 47
  "counters/sams#sa3": 13
  "counters/sams#sa6": 4
  "counters/weapons#20mm Hispano": 2
  "counters/weapons#20mm Vulcan": 179
  "counters/weapons#23mm GSh-23": 69
  "counters/weapons#23mm pod": 77
  "counters/weapons#30mm DEFA": 208
  "counters/weapons#30mm NR-30": 24
  "counters/weapons#30mm NR-30 single": 39
  "counters/weapons#37mm and 23mm": 49
  "counters/weapons#AIM-7E": 59
  "counters/weapons#AIM-7E-2": 124
  "counters/weapons#AIM-9B": 5
  "counters/weapons#AIM-9D": 193
  "counters/weapons#Matra 530": 78
  "counters/weapons#R-3S": 201
  "counters/weapons#RS-2US": 4
  "counters/weapons#Shafrir I": 35
  "counters/weapons#Shafrir II": 103
  "maps/egypt#hexsides/ridge": 3
  "maps/egypt#regions/egyptian_east_bank": 5
  "maps/egypt#regions/israeli_west_bank": 12
  "maps/egypt#roads/highway": 26
  "maps/egypt#sites/aaa": 12
  "maps/egypt#terrain/cultivated": 17
  "maps/egypt#terrain/marsh": 1
  "maps/egypt#terrain/sand": 12
  "maps/egypt#terrain/urban": 1
