# Elusive Victory: rebuilt from the hexes that the rulebook names and from real geography.
# docs/components.md gives the method and the credits. One hex is two and a half nautical miles.
map: egypt
title: Egypt and the Sinai
grid:
  provenance: derived
  columns: [1, 78]
  odd_rows: [1, 52]
  even_rows: [1, 52]
  columns_grow: north
  rows_grow: east
  spelling: four_digits
  shifted: odd
ground: aeronautical
georeference: {hex: 3010, latitude: 30.0607, longitude: 31.25, degrees_north: 0.04177,
               degrees_east: 0.04908}

legend:
  water: {label: Water, style: water}
  marsh: {label: Marsh, style: marsh}
  rough: {label: Rough, style: hill}
  urban: {label: Urban, style: city}
  cultivated: {label: Cultivated Land, style: fields}
  sand: {label: Sandy Land, style: dunes}
  canal: {label: Suez Canal, style: canal}
  ridge: {label: Ridgeline, style: ridge}
  sand_bar: {label: Sand bar, style: bar}
  highway: {label: Highway, style: trunk}
  river: {label: River, style: great_river}
  major_airfield: {label: "Major airfield, with runways and any opening year", style: aerodrome}
  minor_airfield: {label: Minor airfield, style: airstrip}
  aaa: {label: Printed AAA (Light), style: flak}
  compass: {label: Compass rose, style: rose}

terrain:  # a hex in no list is Land; so is one that is cultivated or sandy
  - kind: water
    name: "Water"
    provenance: sourced
    hexes: [0138-48, 0239-47, 0339-46, 0439-46, 0538-45, 0639-44, 0738-42, 0838-43, 0938-42,
      1038-42, 1137-41, 1237-41, 1335-40, 1435-40, 1533-39, 1633-39, 1732-38, 1833-39, 1933-38,
      2033-39, 2133-38, 2234-38, 2335-37, 2436-37, 2535-37, 2635-37, 3534, 3536, 3634, 3732-33,
      3832-34, 3932, 5837-42, 5849-50, 5926-28, 5936-45, 5948-52, 6026-28, 6030, 6035-46, 6049-52,
      6126-30, 6133-52, 6224, 6226-30, 6233-52, 6322-29, 6333-52, 6421-29, 6431-52, 6521-52,
      6622-52, 6722-24, 6726-52, 6802-03, 6823-52, 6901-04, 6914-19, 6922-52, 7001-05, 7007,
      7013-21, 7023, 7025-52, 7101-06, 7111-52, 7201-05, 7210-52, 7301-52, 7401-52, 7501-52,
      7601-52, 7701-52, 7801-52]
  - kind: marsh
    name: "Marsh"
    provenance: reconstructed
    hexes: [4930-31, 5030-31, 5129-31, 5229-30, 5326-31, 5426-33, 5524-34, 5624-35, 5724-36,
      5739-41, 5748, 5824-36, 5843-46, 5851-52, 5925, 5929-35, 5946, 6029, 6031-34, 6048, 6131-32,
      6223, 6225, 6231-32, 6330, 6332, 6601, 6621, 6701-04, 6715, 6725, 6801, 6804-07, 6810-16,
      6822, 6905-13, 7006, 7008-11]
  - kind: rough
    name: "Rough"
    provenance: sourced
    hexes: [0114-25, 0131-36, 0150-52, 0214-26, 0250-52, 0313-27, 0350-52, 0414-28, 0450-52,
      0513-30, 0549-52, 0614-32, 0648-52, 0713-33, 0747-52, 0814-34, 0847-52, 0914-34, 0946-52,
      1014-35, 1047-52, 1114-35, 1147-52, 1214-35, 1247-52, 1314-34, 1346-52, 1415-34, 1447-52,
      1514-32, 1546-52, 1615-32, 1646-52, 1715-25, 1728-31, 1745-52, 1815-24, 1845-52, 1915-22,
      1944-52, 2015-23, 2044-52, 2115-22, 2126, 2143-52, 2215-24, 2226-27, 2243-52, 2314-26,
      2342-52, 2415-26, 2443-52, 2514-28, 2531-33, 2542-52, 2614-34, 2643-52, 2714-33, 2742-52,
      2814-33, 2843-52, 2914-21, 2925-32, 2942-52, 3015-19, 3028-31, 3042-52, 3128-29, 3142-52,
      3242-52, 3342-52, 3442-52, 3541-52, 3642-52, 3742-52, 3842-52, 3942-47, 3950-52, 4043-46,
      4143-46, 4244-46, 4345-46, 4448, 4547-52, 4648-52, 4748-52, 4849-52, 4951-52, 5052]
  - kind: rough
    name: "Rough"
    provenance: reconstructed
    hexes: [2024-27, 2123-25, 2127, 2225, 2332-33, 2432-34, 2530, 2534, 2734, 2834, 3228]
  - kind: cultivated
    name: "Cultivated"
    provenance: reconstructed
    hexes: [0102-06, 0203-07, 0303-05, 0307, 0404-08, 0504-08, 0601-02, 0605-08, 0701-08, 0801-04,
      0806-09, 0902-04, 0907-09, 1001-05, 1008-10, 1101-05, 1108-09, 1201-05, 1208-10, 1301-05,
      1308-10, 1401-05, 1409-10, 1502-04, 1508-10, 1609-11, 1709-10, 1809-11, 1909-10, 2009-11,
      2109-10, 2209-11, 2309-10, 2409-10, 2509-10, 2609-11, 2708-10, 2808, 2811, 2907, 3008,
      3107-08, 3207-09, 3305-08, 3310-11, 3405-12, 3503-12, 3603-13, 3702-14, 3801-15, 3901-16,
      4001-15, 4017, 4101-02, 4104-07, 4109-18, 4201-19, 4301-25, 4401-04, 4406-30, 4501-14,
      4516-21, 4601-21, 4701-22, 4801-09, 4811-23, 4901-24, 5001-04, 5006-25, 5101-25, 5201-25,
      5301-25, 5401-25, 5501-07, 5509-23, 5601-23, 5701-11, 5713-23, 5801-23, 5901-02, 5904-24,
      6001-25, 6101-25, 6201-22, 6301-21, 6401-20, 6501-20, 6602-20, 6705-14, 6716-20, 6808-09,
      6818-21, 6920-21]
  - kind: sand
    name: "Sand"
    provenance: reconstructed
    hexes: [1801-03, 1901-03, 2001-04, 2101-04, 2201-04, 2301-03, 2401-03, 3215-18, 3315-19,
      3417-21, 3518-22, 3620-23, 3639-41, 3738-41, 3839-41, 3938-41, 4039-42, 4137-42, 4238-43,
      4337-44, 4438-45, 4537-46, 4637-47, 4736-47, 4836-48, 4935-50, 5035-51, 5135-52, 5235-52,
      5335-52, 5435-52, 5535-52, 5636-52, 5737-38, 5742-47, 5749-52, 5847-48, 5947, 6047]
  - kind: urban
    name: "Cairo (downtown)"
    provenance: printed
    hexes: [3010]
  - kind: urban
    name: "Greater Cairo (Giza, Shubra, Heliopolis, Maadi)"
    provenance: reconstructed
    hexes: [2809, 2810, 2908, 2909, 2910, 3009, 3011, 3109, 3110, 3111, 3210, 3211]
  - kind: urban
    name: "Helwan"
    provenance: sourced
    hexes: [2411]
  - kind: urban
    name: "Qalyub"
    provenance: sourced
    hexes: [3309]
  - kind: urban
    name: "Benha"
    provenance: sourced
    hexes: [4108]
  - kind: urban
    name: "Tanta"
    provenance: sourced
    hexes: [5005]
  - kind: urban
    name: "Mahalla el Kubra"
    provenance: sourced
    hexes: [5508]
  - kind: urban
    name: "Mansoura"
    provenance: sourced
    hexes: [5712]
  - kind: urban
    name: "Zagazig"
    provenance: sourced
    hexes: [4515]
  - kind: urban
    name: "Damietta"
    provenance: sourced
    hexes: [6721]
  - kind: urban
    name: "Bilbeis"
    provenance: sourced
    hexes: [4016]
  - kind: urban
    name: "Shibin el Kom"
    provenance: sourced
    hexes: [4405]
  - kind: urban
    name: "Minuf"
    provenance: sourced
    hexes: [4103]
  - kind: urban
    name: "Mit Ghamr"
    provenance: sourced
    hexes: [4810]
  - kind: urban
    name: "Kafr el Sheikh"
    provenance: sourced
    hexes: [5903]
  - kind: urban
    name: "Faiyum"
    provenance: sourced
    hexes: [0901]
  - kind: urban
    name: "Beni Suef"
    provenance: sourced
    hexes: [0306]
  - kind: urban
    name: "Port Said"
    provenance: sourced
    hexes: [6331]
  - kind: urban
    name: "Ismailia"
    provenance: sourced
    hexes: [4530]
  - kind: urban
    name: "Suez"
    provenance: sourced
    hexes: [2836]
  - kind: urban
    name: "Qantara"
    provenance: sourced
    hexes: [5231]

hexsides:
  - kind: canal
    name: "Suez Canal"
    provenance: sourced
    sides: [6331|6332, 6232|6331, 6231|6232, 6131|6232, 6131|6132, 6032|6131, 6031|6032, 5931|6032,
      5931|5932, 5832|5931, 5831|5832, 5731|5832, 5731|5732, 5632|5731, 5631|5632, 5531|5632,
      5531|5532, 5432|5531, 5431|5432, 5331|5432, 5331|5332, 5232|5331, 5231|5232, 5131|5232,
      5131|5132, 5032|5131, 5031|5032, 4931|5032, 4931|4932, 4832|4932, 4832|4833, 4732|4832,
      4731|4732, 4632|4731, 4631|4632, 4531|4632, 4531|4532, 4432|4531, 4431|4432, 4331|4432,
      4331|4332, 4232|4332, 4232|4233, 4132|4232, 4131|4132, 4032|4132, 4032|4033, 3932|4033,
      3932|3933, 3833|3932, 3832|3833, 3732|3833, 3732|3733, 3633|3733, 3634|3733, 3634|3734,
      3634|3635, 3534|3635, 3535|3635, 3535|3636, 3535|3536, 3436|3536, 3436|3437, 3336|3437,
      3336|3337, 3237|3336, 3236|3237, 3136|3237, 3136|3137, 3037|3136, 3036|3037, 2936|3037,
      2936|2937, 2837|2937, 2837|2838, 2737|2837, 2736|2737]
  - kind: ridge
    name: "Gebel Ataqa"
    provenance: reconstructed
    sides: [2830|2929, 2830|2930, 2831|2930, 2831|2931, 2832|2931, 2832|2932, 2832|2833, 2732|2833,
      2732|2733, 2633|2733, 2633|2634, 2533|2633, 2532|2533]
  - kind: ridge
    name: "North Galala, north and sea scarp"
    provenance: reconstructed
    sides: [1522|1622, 1522|1623, 1523|1623, 1523|1624, 1524|1624, 1524|1625, 1525|1625, 1525|1626,
      1526|1626, 1526|1627, 1527|1627, 1527|1628, 1528|1628, 1528|1629, 1529|1629, 1529|1630,
      1530|1630, 1530|1631, 1530|1531, 1431|1531, 1432|1531, 1432|1532, 1432|1433, 1332|1433,
      1332|1333, 1233|1333, 1233|1234, 1133|1234, 1134|1234]
  - kind: ridge
    name: "North Galala, south scarp"
    provenance: reconstructed
    sides: [0933|1033, 0932|0933, 0833|0932, 0832|0932, 0832|0931, 0831|0832, 0731|0831, 0730|0831,
      0730|0830, 0729|0730, 0630|0729, 0629|0729, 0629|0728, 0628|0728, 0628|0727, 0627|0628,
      0527|0627, 0526|0627, 0526|0626, 0525|0526, 0426|0525, 0425|0525, 0425|0524, 0424|0425,
      0324|0424, 0323|0424]
  - kind: ridge
    name: "Gebel Akheider"
    provenance: reconstructed
    sides: [2123|2224, 2124|2224, 2124|2225, 2125|2225, 2125|2226, 2126|2226, 2126|2227]
  - kind: ridge
    name: "Umm Khisheib"
    provenance: reconstructed
    sides: [3746|3846, 3745|3746, 3646|3746, 3646|3647, 3546|3646, 3545|3546]
  - kind: ridge
    name: "Gebel el Giddi"
    provenance: reconstructed
    sides: [3246|3247, 3146|3246, 3145|3146, 3046|3145]
  - kind: ridge
    name: "Gebel el Raha"
    provenance: reconstructed
    sides: [2744|2845, 2744|2745, 2645|2744, 2644|2645, 2544|2644, 2543|2544, 2444|2544, 2444|2445,
      2344|2445, 2344|2345]
  - kind: ridge
    name: "Gebel Sinn Bishr and Somar (Tih scarp)"
    provenance: reconstructed
    sides: [2046|2146, 2046|2047, 1946|2047, 1946|1947, 1847|1947, 1847|1848, 1747|1848, 1747|1748,
      1648|1748, 1648|1649, 1548|1649, 1548|1549, 1449|1549, 1449|1450, 1349|1450, 1349|1350,
      1250|1350, 1250|1251, 1150|1251, 1150|1151, 1051|1151, 1051|1052, 0951|1052, 0952|1052]
  - kind: ridge
    name: "Gebel Maghara"
    provenance: reconstructed
    sides: [4549|4650, 4550|4650, 4650|4651, 4651|4750, 4750|4751, 4751|4851, 4851|4852, 4852|4951,
      4852|4952]
  - kind: sand_bar
    name: "Sand bars"
    provenance: reconstructed
    sides: [5840|5841, 5841|5940, 5841|5941, 5842|5941, 5941|5942, 5942|6042, 5942|6043, 5943|6043,
      6043|6044, 6044|6143, 6044|6144, 6045|6144, 6045|6145, 6046|6145, 6133|6134, 6133|6234,
      6145|6146, 6146|6246, 6146|6247, 6147|6247, 6150|6251, 6151|6251, 6151|6252, 6152|6252,
      6233|6234, 6233|6333, 6247|6248, 6248|6347, 6248|6348, 6249|6348, 6249|6349, 6250|6251,
      6250|6349, 6250|6350, 6428|6528, 6429|6528, 6429|6529, 6526|6627, 6527|6528, 6527|6627,
      6527|6628, 6626|6627, 6626|6726, 6825|6826, 6825|6925, 6924|6925, 6924|7025, 7001|7101,
      7002|7101, 7023|7122, 7023|7123, 7101|7102, 7102|7202, 7102|7203, 7103|7203, 7103|7204,
      7104|7204, 7204|7205, 7205|7304, 7205|7305]

roads:
  - kind: river
    name: "Nile"
    provenance: sourced
    path: [0105, 0206, 0207, 0307, 0408, 0508, 0609, 0709, 0809, 0909, 1009, 1109, 1209, 1309, 1410,
      1510, 1611, 1710, 1810, 1910, 2011, 2110, 2211, 2310, 2411, 2510, 2611, 2710, 2810, 2909,
      3010, 3109, 3209, 3208, 3307, 3407]
  - kind: river
    name: "Damietta branch"
    provenance: sourced
    path: [3407, 3507, 3607, 3707, 3807, 3907, 4008, 4108, 4209, 4309, 4410, 4510, 4610, 4710, 4810,
      4909, 5010, 5109, 5210, 5309, 5410, 5510, 5611, 5711, 5712, 5813, 5913, 6014, 6114, 6115,
      6116, 6117, 6218, 6318, 6419, 6519, 6620, 6720, 6821, 6921, 7022]
  - kind: river
    name: "Rosetta branch"
    provenance: sourced
    path: [3407, 3406, 3405, 3504, 3604, 3703, 3803, 3902, 4002, 4101, 4202, 4301, 4401, 4501, 4601,
      4701, 4801, 4901, 5001, 5101, 5201]
  - kind: highway
    name: "Cairo - Suez"
    provenance: reconstructed
    path: [3010, 3011, 3012, 3112, 3113, 3114, 3115, 3116, 3117, 3118, 3119, 3120, 3121, 3122, 3123,
      3124, 3125, 3126, 3127, 3128, 3129, 3130, 3031, 3032, 3033, 3034, 2934, 2935, 2836]
  - kind: highway
    name: "Cairo - Ismailia desert road"
    provenance: reconstructed
    path: [3010, 3110, 3111, 3212, 3213, 3313, 3314, 3415, 3416, 3516, 3517, 3518, 3619, 3620, 3720,
      3721, 3822, 3823, 3923, 3924, 4025, 4026, 4126, 4227, 4228, 4328, 4429, 4430, 4530]
  - kind: highway
    name: "Cairo - Alexandria (Delta road)"
    provenance: reconstructed
    path: [3010, 3109, 3210, 3309, 3409, 3509, 3609, 3709, 3809, 3908, 4009, 4108, 4208, 4308, 4408,
      4507, 4607, 4706, 4806, 4905, 5005, 5004, 5003, 5102, 5101, 5201]
  - kind: highway
    name: "Cairo - Alexandria desert road"
    provenance: reconstructed
    path: [3010, 2909, 2908, 2907, 2906, 3006, 3005, 3104, 3204, 3203, 3302, 3402, 3501, 3601]
  - kind: highway
    name: "Cairo - Bilbeis - Abu Hammad"
    provenance: reconstructed
    path: [3010, 3110, 3211, 3311, 3412, 3512, 3613, 3614, 3714, 3815, 3915, 4016, 4116, 4117, 4218,
      4318]
  - kind: highway
    name: "Benha - Zagazig - Ismailia"
    provenance: reconstructed
    path: [4108, 4109, 4210, 4211, 4212, 4312, 4313, 4414, 4415, 4515, 4416, 4417, 4317, 4318, 4319,
      4320, 4321, 4322, 4323, 4324, 4425, 4426, 4427, 4428, 4429, 4529, 4530]
  - kind: highway
    name: "Tanta - Mansoura - Damietta"
    provenance: reconstructed
    path: [5005, 5105, 5206, 5207, 5307, 5408, 5508, 5509, 5610, 5611, 5711, 5712, 5813, 5913, 5914,
      6015, 6115, 6216, 6316, 6317, 6418, 6518, 6619, 6620, 6720, 6721]
  - kind: highway
    name: "Benha - Mansoura"
    provenance: reconstructed
    path: [4108, 4209, 4308, 4409, 4509, 4610, 4709, 4810, 4910, 5010, 5110, 5211, 5310, 5411, 5511,
      5612, 5712]
  - kind: highway
    name: "Zagazig - Mansoura"
    provenance: reconstructed
    path: [4515, 4615, 4715, 4815, 4915, 5015, 5114, 5215, 5314, 5414, 5513, 5613, 5712]
  - kind: highway
    name: "Zagazig - Salihiya - Qantara"
    provenance: reconstructed
    path: [4515, 4616, 4617, 4717, 4718, 4819, 4820, 4821, 4822, 4922, 4923, 5024, 5025, 5026, 5126,
      5127, 5128, 5129, 5230, 5231]
  - kind: highway
    name: "Tanta - Kafr el Sheikh"
    provenance: reconstructed
    path: [5005, 5104, 5205, 5304, 5404, 5504, 5604, 5703, 5804, 5903]
  - kind: highway
    name: "Port Said - Ismailia - Suez"
    provenance: reconstructed
    path: [6331, 6231, 6131, 6031, 5931, 5831, 5731, 5631, 5531, 5431, 5331, 5231, 5130, 5031, 4930,
      4831, 4730, 4631, 4530, 4431, 4330, 4231, 4131, 4031, 3931, 3831, 3731, 3632, 3532, 3533,
      3434, 3334, 3335, 3236, 3136, 3036, 2936, 2836]
  - kind: highway
    name: "Gulf west coast road"
    provenance: reconstructed
    path: [2836, 2735, 2734, 2634, 2534, 2434, 2333, 2233, 2132, 2032, 1931, 1832, 1731, 1632, 1532,
      1433, 1434, 1334, 1235, 1236, 1136, 1037, 0937, 0837, 0737, 0638, 0537, 0438, 0337, 0238,
      0137]
  - kind: highway
    name: "Nile valley road"
    provenance: reconstructed
    path: [3010, 2909, 2810, 2709, 2610, 2509, 2410, 2310, 2210, 2110, 2010, 1910, 1810, 1709, 1610,
      1509, 1409, 1309, 1209, 1109, 1009, 0908, 0808, 0707, 0608, 0507, 0407, 0306, 0206, 0105]
  - kind: highway
    name: "Cairo - Faiyum - Beni Suef"
    provenance: reconstructed
    path: [2909, 2809, 2808, 2707, 2607, 2506, 2406, 2305, 2205, 2104, 2004, 1903, 1804, 1703, 1603,
      1502, 1403, 1302, 1202, 1101, 1002, 0901, 0802, 0702, 0703, 0604, 0504, 0405, 0406, 0306]
  - kind: highway
    name: "Maadi - Ain Sukhna"
    provenance: reconstructed
    path: [3010, 2910, 2811, 2711, 2712, 2713, 2714, 2715, 2716, 2717, 2718, 2719, 2720, 2621, 2622,
      2623, 2523, 2524, 2525, 2426, 2427, 2327, 2228, 2229, 2129, 2030, 2031, 1931]
  - kind: highway
    name: "Coast road (Qantara - El Arish)"
    provenance: reconstructed
    path: [5232, 5332, 5333, 5434, 5534, 5535, 5636, 5637, 5638, 5639, 5640, 5641, 5642, 5643, 5644,
      5645, 5646, 5746, 5747, 5748, 5749, 5750, 5751, 5752]
  - kind: highway
    name: "Central road (Ismailia - Refidim)"
    provenance: reconstructed
    path: [4532, 4533, 4434, 4435, 4436, 4437, 4438, 4338, 4339, 4340, 4341, 4242, 4243, 4244, 4245,
      4145, 4146, 4147, 4048, 4049, 4149, 4150, 4251, 4252, 4352]
  - kind: highway
    name: "Giddi road"
    provenance: reconstructed
    path: [3337, 3338, 3339, 3340, 3341, 3342, 3343, 3344, 3345, 3346, 3447, 3448, 3449, 3450, 3451,
      3452, 3352]
  - kind: highway
    name: "Mitla road"
    provenance: reconstructed
    path: [2838, 2938, 2939, 2940, 2941, 2942, 2943, 2944, 2945, 2946, 2947, 2948, 2949, 2950, 2951,
      2952]
  - kind: highway
    name: "Lateral Road"
    provenance: reconstructed
    path: [5637, 5537, 5437, 5337, 5237, 5137, 5037, 4937, 4838, 4737, 4638, 4538, 4438, 4338, 4239,
      4139, 4040, 3939, 3840, 3740, 3641, 3541, 3442, 3341, 3242, 3141, 3042, 2941]
  - kind: highway
    name: "East bank canal road"
    provenance: reconstructed
    path: [5232, 5132, 5032, 4932, 4833, 4732, 4632, 4532, 4432, 4332, 4233, 4133, 4034, 3934, 3835,
      3735, 3636, 3637, 3537, 3437, 3337, 3237, 3137, 3038, 2937, 2838]
  - kind: highway
    name: "Gulf east coast road"
    provenance: reconstructed
    path: [2838, 2738, 2638, 2538, 2439, 2339, 2240, 2139, 2040, 1940, 1840, 1740, 1641, 1541, 1442,
      1342, 1243, 1143, 1044, 0944, 0845, 0745, 0646, 0546, 0447, 0347, 0348, 0249, 0149]

boundaries: []

sites:  # an airfield's label is its runway headings, and that of AAA its density
  - {kind: major_airfield, hex: 3203, name: Cairo West, label: 90 150 270 330, provenance: sourced}
  - {kind: major_airfield, hex: 3213, name: Cairo International, label: 30 150 210 330,
     provenance: sourced}
  - {kind: major_airfield, hex: 3112, name: Almaza, label: 30 210, provenance: sourced}
  - {kind: major_airfield, hex: 3814, name: Inshas, label: 30 90 210 270, provenance: sourced}
  - {kind: major_airfield, hex: 3917, name: Bilbeis, label: 90 150 270 330, provenance: sourced}
  - {kind: major_airfield, hex: 4427, name: Abu Sueir, label: 90 270, provenance: sourced}
  - {kind: major_airfield, hex: 3831, name: Fayid, label: 90 270, provenance: sourced}
  - {kind: major_airfield, hex: 3535, name: Kabrit, label: 150 330, provenance: sourced}
  - {kind: major_airfield, hex: 5513, name: Mansoura, label: 150 330, provenance: sourced}
  - {kind: major_airfield, hex: 0605, name: Beni Suef, label: 30 210, provenance: sourced}
  - {kind: major_airfield, hex: 5103, name: Tanta, label: 150 330,
     provenance: sourced, opens: 1968-01-01}
  - {kind: major_airfield, hex: 4408, name: Quweisna, label: 150 330,
     provenance: sourced, opens: 1968-01-01}
  - {kind: major_airfield, hex: 3022, name: Kutamiya, label: 30 210,
     provenance: sourced, opens: 1969-01-01}
  - {kind: major_airfield, hex: 5026, name: Salihiya, label: 30 210,
     provenance: sourced, opens: 1969-01-01}
  - {kind: major_airfield, hex: 4518, name: Abu Hammad, label: 30 210,
     provenance: sourced, opens: 1970-01-01}
  - {kind: major_airfield, hex: 1603, name: Kom Awshim, label: 150 330,
     provenance: sourced, opens: 1970-01-01}
  - {kind: major_airfield, hex: 4049, name: Refidim, label: 150 330, provenance: printed}
  - {kind: minor_airfield, hex: 2311, name: Helwan, label: 90 270, provenance: sourced}
  - {kind: minor_airfield, hex: 3009, name: Embaba, label: 90 270, provenance: sourced}
  - {kind: minor_airfield, hex: 6430, name: Jamil-Port Said, label: 90 270, provenance: sourced}
  - {kind: minor_airfield, hex: 4529, name: Ismailia, label: 90 270, provenance: sourced}
  - {kind: minor_airfield, hex: 4032, name: Deversoir, label: 90 270, provenance: sourced}
  - {kind: minor_airfield, hex: 3533, name: Kasfareet, label: 90 270, provenance: reconstructed}
  - {kind: minor_airfield, hex: 3036, name: Shallufa, label: 90 270, provenance: sourced}
  - {kind: minor_airfield, hex: 5637, name: Baluza, label: 90 270,
     provenance: sourced, opens: 1969-01-01}
  - {kind: minor_airfield, hex: 1739, name: Ras Sudr, label: 90 270, provenance: sourced}
  - {kind: minor_airfield, hex: 2945, name: Mitla strip, label: 90 270,
     provenance: sourced, opens: 1969-01-01}
  - {kind: aaa, hex: 3203, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 3213, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 3112, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 3814, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 3917, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 4427, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 3831, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 3535, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 5513, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 0605, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 5103, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 4408, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 3022, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 5026, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 4518, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 1603, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 4049, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 3010, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 6331, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 4530, label: light, provenance: reconstructed}
  - {kind: aaa, hex: 2836, label: light, provenance: reconstructed}
  - {kind: compass, hex: 6945, provenance: reconstructed}

places:
  - {hex: 3010, name: Cairo, kind: city, provenance: printed}
  - {hex: 2411, name: Helwan, kind: city, provenance: sourced}
  - {hex: 3309, name: Qalyub, kind: city, provenance: sourced}
  - {hex: 4108, name: Benha, kind: city, provenance: sourced}
  - {hex: 5005, name: Tanta, kind: city, provenance: sourced}
  - {hex: 5508, name: Mahalla el Kubra, kind: city, provenance: sourced}
  - {hex: 5712, name: Mansoura, kind: city, provenance: sourced}
  - {hex: 4515, name: Zagazig, kind: city, provenance: sourced}
  - {hex: 6721, name: Damietta, kind: city, provenance: sourced}
  - {hex: 4016, name: Bilbeis, kind: city, provenance: sourced}
  - {hex: 4405, name: Shibin el Kom, kind: city, provenance: sourced}
  - {hex: 4103, name: Minuf, kind: city, provenance: sourced}
  - {hex: 4810, name: Mit Ghamr, kind: city, provenance: sourced}
  - {hex: 5903, name: Kafr el Sheikh, kind: city, provenance: sourced}
  - {hex: 0901, name: Faiyum, kind: city, provenance: sourced}
  - {hex: 0306, name: Beni Suef, kind: city, provenance: sourced}
  - {hex: 6331, name: Port Said, kind: city, provenance: sourced}
  - {hex: 4530, name: Ismailia, kind: city, provenance: sourced}
  - {hex: 2836, name: Suez, kind: city, provenance: sourced}
  - {hex: 5231, name: Qantara, kind: city, provenance: sourced}
  - {hex: 2534, name: Adabiya, kind: settlement, provenance: reconstructed}
  - {hex: 3033, name: Agrud, kind: settlement, provenance: reconstructed}
  - {hex: 2538, name: Ayun Musa, kind: settlement, provenance: reconstructed}
  - {hex: 7207, name: Baltim, kind: settlement, provenance: sourced}
  - {hex: 2132, name: Bir Odeib, kind: settlement, provenance: reconstructed}
  - {hex: 5031, name: El Ballah, kind: settlement, provenance: reconstructed}
  - {hex: 4731, name: El Firdan, kind: settlement, provenance: reconstructed}
  - {hex: 2936, name: El Kubri, kind: settlement, provenance: reconstructed}
  - {hex: 4438, name: El Tasa, kind: settlement, provenance: reconstructed}
  - {hex: 3731, name: Fayid, kind: settlement, provenance: sourced}
  - {hex: 3434, name: Geneifa, kind: settlement, provenance: reconstructed}
  - {hex: 3412, name: Khanka, kind: settlement, provenance: sourced}
  - {hex: 2710, name: Maadi, kind: settlement, provenance: reconstructed}
  - {hex: 5232, name: Qantara East, kind: settlement, provenance: reconstructed}
  - {hex: 4424, name: Qassasin, kind: settlement, provenance: sourced}
  - {hex: 4131, name: Serapeum, kind: settlement, provenance: reconstructed}
  - {hex: 3136, name: Shallufa, kind: settlement, provenance: reconstructed}
  - {hex: 4320, name: Tel el Kebir, kind: settlement, provenance: sourced}
  - {hex: 4331, name: Tussum, kind: settlement, provenance: reconstructed}
  - {hex: 1731, name: Ain Sukhna, kind: settlement, provenance: sourced}
  - {hex: 0338, name: Zafarana, kind: settlement, provenance: sourced}
  - {hex: 0248, name: Abu Zenima, kind: settlement, provenance: reconstructed}
  - {hex: 5646, name: Bir el Abd, kind: settlement, provenance: sourced}
  - {hex: 5540, name: Qatia, kind: settlement, provenance: reconstructed}
  - {hex: 4821, name: Faqus, kind: settlement, provenance: sourced}
  - {hex: 4819, name: Abu Kebir, kind: settlement, provenance: sourced}
  - {hex: 6024, name: Manzala, kind: settlement, provenance: sourced}
  - {hex: 6125, name: Matariya, kind: settlement, provenance: sourced}
  - {hex: 5817, name: Dikirnis, kind: settlement, provenance: sourced}
  - {hex: 6212, name: Bilqas, kind: settlement, provenance: sourced}
  - {hex: 6115, name: Shirbin, kind: settlement, provenance: sourced}
  - {hex: 5314, name: Simbillawein, kind: settlement, provenance: sourced}
  - {hex: 5522, name: San el Hagar, kind: settlement, provenance: sourced}
  - {hex: 7022, name: Ras el Bar, kind: settlement, provenance: sourced}
  - {hex: 1810, name: El Ayat, kind: settlement, provenance: sourced}
  - {hex: 1611, name: El Saff, kind: settlement, provenance: sourced}
  - {hex: 1009, name: El Wasta, kind: settlement, provenance: sourced}
  - {hex: 6332, name: Port Fuad, kind: settlement, provenance: reconstructed}
  - {hex: 5531, name: El Cap, kind: settlement, provenance: reconstructed}
  - {hex: 6031, name: Ras el Ish, kind: settlement, provenance: reconstructed}
  - {hex: 5018, name: Kafr Saqr, kind: settlement, provenance: sourced}
  - {hex: 5224, name: Husseiniya, kind: settlement, provenance: sourced}
  - {hex: 2209, name: Dahshur, kind: landmark, provenance: reconstructed}
  - {hex: 2808, name: Giza pyramids, kind: landmark, provenance: reconstructed}
  - {hex: 4435, name: Hamutal, kind: landmark, provenance: reconstructed}
  - {hex: 4834, name: Havraga, kind: landmark, provenance: reconstructed}
  - {hex: 4135, name: Kishuf, kind: landmark, provenance: reconstructed}
  - {hex: 4236, name: Yukon, kind: landmark, provenance: reconstructed}
  - {hex: 3215, name: Huckstep camp, kind: landmark, provenance: reconstructed}
  - {hex: 3029, name: Km 101, kind: landmark, provenance: reconstructed}
  - {hex: 3048, name: Parker Memorial, kind: landmark, provenance: reconstructed}
  - {hex: 3433, name: Gebel Geneifa, kind: landmark, provenance: reconstructed}
  - {hex: 3228, name: Gebel Oweibid, kind: landmark, provenance: reconstructed}
  - {hex: 3408, name: Delta Barrage, kind: landmark, provenance: sourced}
  - {hex: 3111, name: Heliopolis, kind: ground, provenance: reconstructed}
  - {hex: 2338, name: Ras Misalla, kind: ground, provenance: reconstructed}
  - {hex: 2529, name: Wadi Hagul, kind: ground, provenance: reconstructed}
  - {hex: 2511, name: Wadi Hof, kind: ground, provenance: reconstructed}
  - {hex: 2642, name: Wadi Mabuk, kind: ground, provenance: reconstructed}
  - {hex: 2944, name: Mitla Pass, kind: ground, provenance: reconstructed}
  - {hex: 3345, name: Giddi Pass, kind: ground, provenance: reconstructed}
  - {hex: 4244, name: Khatmia Pass, kind: ground, provenance: reconstructed}
  - {hex: 1136, name: Ras Abu Darag, kind: ground, provenance: reconstructed}
  - {hex: 2622, name: Gebel Kutamiya, kind: ground, provenance: reconstructed}
  - {hex: 2732, name: Gebel Ataqa, kind: range, provenance: reconstructed}
  - {hex: 2545, name: Gebel el Raha, kind: range, provenance: reconstructed}
  - {hex: 3646, name: Umm Khisheib, kind: range, provenance: reconstructed}
  - {hex: 3833, name: Great Bitter Lake, kind: area, provenance: sourced}
  - {hex: 6128, name: Lake Manzala, kind: area, provenance: sourced}
  - {hex: 2236, name: Gulf of Suez, kind: area, provenance: sourced}
  - {hex: 7527, name: Mediterranean Sea, kind: region, provenance: reconstructed}
  - {hex: 5144, name: Sinai, kind: region, provenance: reconstructed}
  - {hex: 6309, name: Nile Delta, kind: region, provenance: reconstructed}
  - {hex: 1123, name: Eastern Desert, kind: region, provenance: reconstructed}
  - {hex: 1303, name: El Faiyum, kind: area, provenance: reconstructed}
  - {hex: 4623, name: Wadi Tumilat, kind: ground, provenance: reconstructed}
  - {hex: 6903, name: Lake Burullus, kind: water, provenance: reconstructed}
  - {hex: 6150, name: Sabkhet el Bardawil, kind: water, provenance: reconstructed}
  - {hex: 5939, name: Bay of Tina, kind: water, provenance: reconstructed}
  - {hex: 1427, name: North Galala, kind: range, provenance: reconstructed}
  - {hex: 2024, name: Gebel Akheider, kind: range, provenance: reconstructed}
  - {hex: 3148, name: Gebel el Giddi, kind: range, provenance: reconstructed}
  - {hex: 1650, name: Gebel Sinn Bishr, kind: range, provenance: reconstructed}
  - {hex: 4849, name: Gebel Maghara, kind: range, provenance: reconstructed}
  - {hex: 2503, name: Western Desert, kind: range, provenance: reconstructed}

regions:  # the name of ground held on the far bank is the first day on which it is held
  - kind: sinai
    name: "The Sinai"
    provenance: sourced
    hexes: [0149-52, 0248-52, 0347-52, 0447-52, 0546-52, 0645-52, 0743-52, 0844-52, 0943-52,
      1043-52, 1142-52, 1242-52, 1341-52, 1441-52, 1540-52, 1640-52, 1739-52, 1840-52, 1939-52,
      2040-52, 2139-52, 2239-52, 2338-52, 2438-52, 2538-52, 2638-52, 2737-52, 2838-52, 2937-52,
      3037-52, 3137-52, 3237-52, 3337-52, 3437-52, 3537-52, 3635-52, 3734-52, 3835-52, 3933-52,
      4033-52, 4132-52, 4233-52, 4332-52, 4432-52, 4532-52, 4632-52, 4732-52, 4833-52, 4932-52,
      5032-52, 5132-52, 5232-52, 5332-52, 5432-52, 5532-52, 5632-52, 5732-52, 5832-36, 5843-48,
      5851-52, 5932-35, 5946-47, 6032-34, 6047-48, 6132, 6232, 6332]
  - kind: canal_hexes
    name: "Suez Canal"
    provenance: sourced
    hexes: [6432, 6331, 6232, 6131, 6032, 5931, 5832, 5731, 5632, 5531, 5432, 5331, 5232, 5131,
      5032, 4932, 4832, 4732, 4632, 4531, 4432, 4331, 4232, 4132, 4033, 3932, 3833, 3733, 3634,
      3635, 3535, 3436, 3336, 3237, 3136, 3037, 2937, 2837, 2737, 2637]
  - kind: lake
    name: "Lake Manzala"
    provenance: sourced
    hexes: [5926-28, 6026-28, 6030, 6126-30, 6224, 6226-30, 6322-29, 6421-29, 6521-27, 6622-26,
      6722-24, 6823-25, 6922-24, 7023]
  - kind: lake
    name: "Lake Burullus"
    provenance: sourced
    hexes: [6802-03, 6901-04, 7001-05, 7007, 7102-06, 7205]
  - kind: lake
    name: "Sabkhet el Bardawil"
    provenance: sourced
    hexes: [5841-42, 5849-50, 5942-45, 5948-52, 6044-46, 6049-52, 6146-52, 6248-50]
  - kind: lake
    name: "Bitter Lakes"
    provenance: sourced
    hexes: [3534, 3536, 3634, 3732-33, 3832-34, 3932]
  - kind: lake
    name: "Mallaha lagoon"
    provenance: sourced
    hexes: [6133, 6233]
  - kind: egyptian_east_bank
    name: "1967-06-09"
    provenance: reconstructed
    hexes: [6232, 6332]
  - kind: egyptian_east_bank
    name: "1973-10-08"
    provenance: reconstructed
    hexes: [2737-38, 2838, 2937-38, 3038, 3137-38, 3237-38, 3337-38, 3437-38, 3537-38, 3635-36,
      4132, 4233, 4332-33, 4432-33, 4532-33, 4632-33, 4732-33, 4833, 4932-33, 5032-33, 5132-33,
      5232-33, 5332-33, 5432-33, 5632, 5832, 6032, 6232, 6332]
  - kind: egyptian_east_bank
    name: "1973-10-14"
    provenance: reconstructed
    hexes: [2438, 2538, 2638-39, 2737-39, 2838-39, 2937-39, 3038-39, 3137-39, 3237-39, 3337-39,
      3437-39, 3537-39, 3635-37, 3734-35, 4132-33, 4233-34, 4332-34, 4432-34, 4532-34, 4632-34,
      4732-34, 4833-34, 4932-34, 5032-34, 5132-34, 5232-34, 5332-34, 5432-34, 5532, 5632, 5832,
      6032, 6232, 6332]
  - kind: egyptian_east_bank
    name: "1973-10-18"
    provenance: reconstructed
    hexes: [2438, 2538, 2638-39, 2737-39, 2838-39, 2937-39, 3038-39, 3137-39, 3237-39, 3337-39,
      3437-39, 3537-39, 3635-37, 3734-35, 4233-34, 4332-34, 4432-34, 4532-34, 4632-34, 4732-34,
      4833-34, 4932-34, 5032-34, 5132-34, 5232-34, 5332-34, 5432-34, 5532, 5632, 5832, 6032, 6232,
      6332]
  - kind: israeli_west_bank
    name: "1973-10-18"
    provenance: reconstructed
    hexes: [3930-31, 4030-32, 4130-31]
  - kind: egyptian_east_bank
    name: "1973-10-22"
    provenance: reconstructed
    hexes: [2438, 2538, 2638-39, 2737-39, 2838-39, 2937-39, 3038-39, 3137-39, 3237-39, 3337-39,
      3437-39, 3537-39, 3635-37, 3734-35, 4233-34, 4332-34, 4432-34, 4532-34, 4632-34, 4732-34,
      4833-34, 4932-34, 5032-34, 5132-34, 5232-34, 5332-34, 5432-34, 5532, 5632, 5832, 6032, 6232,
      6332]
  - kind: israeli_west_bank
    name: "1973-10-22"
    provenance: reconstructed
    hexes: [3131-33, 3230-35, 3329-34, 3429-35, 3528-33, 3628-33, 3728-31, 3828-31, 3928-31,
      4028-32, 4128-31, 4229-32, 4329-31]
  - kind: egyptian_east_bank
    name: "1973-10-24"
    provenance: reconstructed
    hexes: [2438, 2538, 2638-39, 2737-39, 2838-39, 2937-39, 3038-39, 3137-39, 3237-39, 3337-39,
      3437-39, 3537-39, 3635-37, 3734-35, 4233-34, 4332-34, 4432-34, 4532-34, 4632-34, 4732-34,
      4833-34, 4932-34, 5032-34, 5132-34, 5232-34, 5332-34, 5432-34, 5532, 5632, 5832, 6032, 6232,
      6332]
  - kind: israeli_west_bank
    name: "1973-10-24"
    provenance: reconstructed
    hexes: [2435, 2534, 2634, 2733-35, 2833-35, 2931-36, 3031-36, 3129-36, 3229-36, 3328-36,
      3428-36, 3528-33, 3535, 3628-33, 3728-31, 3828-31, 3928-31, 4028-32, 4128-31, 4229-32,
      4329-31]
