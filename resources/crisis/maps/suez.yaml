# Crisis: Sinai 1973: rebuilt from the hexes that the rulebook names and from real geography.
# docs/components.md gives the method and the credits. One hex is two and a half miles.
map: suez
title: The Suez Canal
grid:
  provenance: derived
  columns: [1, 46]
  odd_rows: [1, 45]
  even_rows: [1, 45]
  columns_grow: east
  rows_grow: south
  spelling: four_digits
  shifted: odd
ground: survey

legend:
  sea: {label: Sea, style: water}
  lake: {label: Lake, style: water}
  mountain: {label: Mountain, style: mountain}
  hill: {label: Hill, style: hill}
  cultivated: {label: Cultivated, style: fields}
  swamp: {label: Swamp, style: marsh}
  sand: {label: Sand, style: dunes}
  city: {label: City, style: city}
  town: {label: Town, style: village}
  suez_canal: {label: Suez Canal, style: canal}
  lake_channel: {label: Canal channel through a lake, style: hidden}
  lake_side: {label: Lake hexside, style: lagoon}
  canal: {label: Canal, style: feeder}
  stream: {label: Stream, style: brook}
  wadi: {label: Wadi, style: wadi}
  cliff: {label: Cliff, style: slope}
  sand_bar: {label: Sand bar, style: bar}
  road: {label: Road, style: metalled}
  trail: {label: Trail, style: trail}
  strongpoint: {label: Bar-Lev strongpoint, style: strongpoint}
  airbase: {label: Airbase, style: airbase}
  entry: {label: Entry Hex, style: entry}
  sam_site: {label: SAM site, style: battery}
  pass: {label: Mountain pass, style: pass}
  radar_zone: {label: Radar Zone, style: zone}
  sam_cover: {label: Limit of SAM cover, style: limit}

terrain:  # a hex in no list is Clear
  - kind: sea
    name: "Sea"
    provenance: sourced
    hexes: [2201, 2301, 2401-02, 2445, 2501-02, 2543-45, 2601-03, 2643-45, 2701-04, 2739, 2741-45,
      2801-05, 2839-45, 2901-06, 2939-45, 3001-07, 3041-45, 3101-06, 3143-45, 3201-07, 3245,
      3301-06, 3401-06, 3501-06, 3601-06, 3701-05, 3801-05, 3901-04, 4001-04, 4101-03, 4201-03,
      4301-02, 4401-02, 4501, 4601-02]
  - kind: lake
    name: "Lake"
    provenance: sourced
    hexes: [0801, 0901, 1001-02, 1101-02, 1201-02, 1301-02, 1401-04, 1501-06, 1601-03, 1605-06,
      1701-03, 1705, 1801-04, 1902-05, 2002-05, 2226-28, 2326-28, 2427-29, 2527-28, 2830-31, 3307,
      3507, 3706, 3806, 3905, 4005-06, 4104-05, 4204, 4303, 4403, 4502-05, 4603-07]
  - kind: lake
    name: "Lake"
    provenance: reconstructed
    hexes: [1604, 1704, 1706, 1805-06, 1906, 2006, 3407]
  - kind: swamp
    name: "Swamp"
    provenance: reconstructed
    hexes: [1007-09, 1106-09, 1203, 1206-11, 1305-11, 1405-12, 1507-11, 1607-12, 1707-12, 1807-13,
      1907-14, 2007-16, 2102-11, 2203-11, 2303-10, 2404-11, 2504-09, 2606-09, 2706-08, 2807-08,
      3607, 3906, 4106-07, 4205-06, 4404, 4506]
  - kind: cultivated
    name: "Cultivated"
    provenance: reconstructed
    hexes: [0101-05, 0107-24, 0201-24, 0301-15, 0317-20, 0322-23, 0401-22, 0501-21, 0601-21,
      0701-15, 0717-18, 0721, 0802-18, 0822, 0902-17, 0921, 1003-06, 1011-17, 1022, 1103, 1105,
      1112-16, 1204-05, 1213-14, 1216, 1221, 1304, 1314-15, 1321, 1421, 1521, 1721, 1821, 1920,
      2021, 2119, 2121-27, 2223-24, 2229, 2329, 2424-25, 2430, 2529-30, 2630, 2731, 2832-33,
      2835-37, 2935-37]
  - kind: sand
    name: "Sand"
    provenance: reconstructed
    hexes: [0128-30, 0228-30, 0328-29, 1417-18, 1516-17, 1616-18, 1716-17, 1817, 1901, 2001, 2302,
      2403, 2503, 2511-16, 2518-19, 2521, 2604-05, 2611-20, 2622, 2624-25, 2705, 2710-23, 2725-26,
      2806, 2810-27, 2909-28, 3008-29, 3107, 3109-20, 3122-29, 3208-30, 3238-39, 3308-30, 3337-39,
      3408-30, 3433-35, 3438-39, 3508-28, 3533-34, 3608-28, 3707-27, 3807-26, 3907-17, 3920-24,
      4007-18, 4020-24, 4109-23, 4207-22, 4304-22, 4405-22, 4507-21, 4608-22]
  - kind: hill
    name: "Hill"
    provenance: sourced
    hexes: [0136-45, 0237-45, 0337-45, 0438-45, 0538-45, 0638-45, 0738-45, 0838-45, 0938-41,
      1038-42, 1138-41, 1238-41, 1337-40, 1438-40, 1537-39, 1637-39, 1736-38, 1836, 1838, 1935,
      2036, 3927-28, 3943, 4027-31, 4044, 4126-27, 4143-45, 4226-27, 4243-45, 4326-27, 4340-44,
      4427, 4439-42, 4526-28, 4537-42, 4628-30, 4634-42]
  - kind: hill
    name: "Hill"
    provenance: reconstructed
    hexes: [1532-33, 1633, 1732, 1833, 1837, 1932, 1936-42, 2029, 2033, 2040-42, 2129, 2136,
      2140-42, 2231-32, 2241-43, 2331-32, 2336, 2341-42, 2423, 2431-33, 2437, 2442, 2517, 2520,
      2522, 2532, 2541, 2621, 2623, 2724, 3736-42, 3829-43, 3918-19, 3929-34, 3942, 4019, 4032-34,
      4043]
  - kind: mountain
    name: "Mountain"
    provenance: reconstructed
    hexes: [1143-44, 1244, 1343-44, 1444, 1544, 2037-39, 2137-39, 2237-40, 2337-40, 2438-41,
      2538-40, 3935-41, 4035-42, 4128-42, 4228-42, 4328-39, 4345, 4428-38, 4443-45, 4529-36,
      4543-45, 4631-33, 4643-45]
  - kind: town
    name: "Town"
    provenance: reconstructed
    hexes: [0106, 0316, 0321, 0622, 0716, 1104, 1121, 1215, 1303, 1621, 2128, 2225, 2531, 2640,
      2834, 2908, 3108, 3121, 4108, 4524]
  - kind: city
    name: "City"
    provenance: reconstructed
    hexes: [2020, 2101, 2113, 2120, 2202, 2213, 2838, 2938]

hexsides:  # Suez Canal: west|east; cliff: low|high
  - kind: suez_canal
    name: "Suez Canal"
    provenance: derived
    sides: [2101|2202, 2102|2202, 2102|2203, 2103|2203, 2103|2204, 2104|2204, 2104|2205, 2105|2205,
      2105|2206, 2106|2206, 2106|2207, 2107|2207, 2107|2208, 2108|2208, 2108|2209, 2109|2209,
      2109|2210, 2110|2210, 2110|2211, 2111|2211, 2111|2212, 2112|2212, 2112|2213, 2113|2213,
      2113|2214, 2114|2214, 2114|2215, 2115|2215, 2115|2216, 2116|2216, 2217|2216, 2217|2316,
      2217|2317, 2218|2317, 2218|2318, 2218|2219, 2118|2219, 2119|2219, 2119|2220, 2120|2220]
  - kind: lake_channel
    name: "Suez Canal"
    provenance: derived
    sides: [2120|2221, 2121|2221]
  - kind: suez_canal
    name: "Suez Canal"
    provenance: derived
    sides: [2121|2222, 2122|2222, 2223|2222, 2223|2322, 2223|2323, 2224|2323, 2224|2324, 2225|2324,
      2225|2325]
  - kind: lake_channel
    name: "Suez Canal"
    provenance: derived
    sides: [2226|2325, 2226|2326, 2227|2326, 2327|2326, 2327|2427, 2327|2428, 2328|2428, 2429|2428,
      2429|2528, 2529|2528, 2529|2629, 2630|2629, 2630|2729, 2730|2729, 2730|2830, 2831|2830,
      2831|2930, 2831|2931]
  - kind: suez_canal
    name: "Suez Canal"
    provenance: derived
    sides: [2832|2931, 2832|2932, 2833|2932, 2833|2933, 2834|2933, 2834|2934, 2835|2934, 2935|2934,
      2935|3035, 2935|3036, 2936|3036, 2936|3037, 2937|3037, 2937|3038, 2938|3038, 2938|3039]
  - kind: suez_canal
    name: "El Ballah, eastern branch"
    provenance: derived
    sides: [2215|2214, 2215|2314, 2215|2315, 2216|2315, 2216|2316]
  - kind: lake_side
    name: "Lake Timsah"
    provenance: reconstructed
    sides: [2120|2121, 2120|2221, 2121|2221]
  - kind: lake_side
    name: "Kabrit narrows"
    provenance: reconstructed
    sides: [2529|2629, 2629|2630, 2630|2729, 2729|2730]
  - kind: canal
    name: "Ismailia (Sweetwater) Canal"
    provenance: reconstructed
    sides: [0124|0125, 0124|0225, 0224|0225, 0224|0324, 0323|0324, 0323|0424, 0423|0424, 0423|0523,
      0522|0523, 0522|0623, 0622|0623, 0622|0722, 0721|0722, 0722|0822, 0822|0823, 0822|0922,
      0921|0922, 0921|1022, 1021|1022, 1022|1121, 1121|1122, 1121|1222, 1221|1222, 1222|1321,
      1321|1322, 1321|1422, 1421|1422, 1422|1521, 1521|1522, 1521|1622, 1621|1622, 1621|1721,
      1720|1721, 1721|1821, 1821|1822, 1821|1921, 1920|1921, 1920|2021, 2020|2021]
  - kind: canal
    name: "Sweetwater Canal, Suez branch"
    provenance: reconstructed
    sides: [1921|2021, 2021|2022, 2022|2121, 2022|2122, 2023|2122, 2122|2123, 2123|2223, 2123|2224,
      2124|2224, 2124|2225, 2124|2125, 2025|2125, 2026|2125, 2026|2126, 2027|2126, 2027|2127,
      2028|2127, 2028|2128, 2029|2128, 2128|2129, 2129|2229, 2229|2230, 2230|2329, 2329|2330,
      2330|2430, 2430|2431, 2431|2530, 2530|2531, 2531|2631, 2631|2632, 2632|2731, 2731|2732,
      2732|2832, 2732|2833, 2733|2833, 2733|2834, 2734|2834, 2734|2835, 2735|2835, 2835|2836,
      2836|2935, 2836|2936, 2837|2936, 2837|2937]
  - kind: canal
    name: "Sweetwater Canal, Port Said branch"
    provenance: reconstructed
    sides: [1920|2020, 1919|2020, 1919|2019, 1918|2019, 2018|2019, 2018|2118, 2018|2117, 2017|2117,
      2017|2116, 2016|2116, 2016|2115, 2015|2115, 2015|2114, 2014|2114, 2014|2113, 2013|2113]
  - kind: stream
    name: "Bahr el Baqar"
    provenance: reconstructed
    sides: [0120|0221, 0220|0221, 0220|0320, 0319|0320, 0319|0420, 0419|0420, 0419|0519, 0518|0519,
      0518|0619, 0618|0619, 0618|0718, 0717|0718, 0717|0818, 0817|0818, 0817|0917, 0817|0916,
      0816|0916, 0915|0916, 0915|1016, 1015|1016, 1015|1115, 1114|1115, 1114|1215, 1214|1215,
      1214|1314, 1214|1313, 1213|1313, 1312|1313, 1312|1413, 1412|1413, 1412|1512, 1412|1511,
      1411|1511, 1510|1511, 1510|1611, 1610|1611, 1610|1710, 1610|1709, 1609|1709, 1708|1709,
      1708|1809, 1708|1808]
  - kind: stream
    name: "Bahr Hadus"
    provenance: reconstructed
    sides: [0113|0214, 0213|0214, 0213|0313, 0312|0313, 0312|0413, 0312|0412, 0311|0412, 0411|0412,
      0411|0511, 0510|0511, 0510|0611, 0610|0611, 0610|0710, 0709|0710, 0709|0810, 0809|0810,
      0809|0909, 0809|0908, 0808|0908, 0907|0908, 0907|1008, 1007|1008, 1007|1107, 1106|1107,
      1106|1207, 1206|1207]
  - kind: stream
    name: "Bahr el Saghir"
    provenance: reconstructed
    sides: [0105|0206, 0205|0206, 0205|0305, 0304|0305, 0304|0405, 0404|0405, 0404|0504, 0503|0504,
      0503|0604, 0603|0604, 0604|0703, 0703|0704, 0703|0804, 0803|0804, 0804|0903, 0903|0904,
      0903|1004]
  - kind: wadi
    name: "Wadi el Giddi"
    provenance: reconstructed
    sides: [3933|4033, 3932|3933, 3833|3933, 3833|3834, 3733|3833, 3732|3733, 3633|3732, 3632|3633,
      3532|3632, 3531|3532, 3432|3531, 3431|3531, 3431|3530, 3430|3431]
  - kind: wadi
    name: "Wadi el Hagg"
    provenance: reconstructed
    sides: [3835|3934, 3834|3835, 3734|3835, 3734|3735, 3635|3734, 3634|3635, 3534|3635, 3534|3535,
      3435|3534, 3434|3435, 3334|3434, 3333|3334]
  - kind: wadi
    name: "Wadi Mabuk"
    provenance: reconstructed
    sides: [3738|3838, 3738|3839, 3738|3739, 3639|3739, 3639|3640, 3539|3640, 3539|3540, 3440|3540,
      3440|3441]
  - kind: wadi
    name: "Wadi Sudr"
    provenance: reconstructed
    sides: [4441|4442, 4341|4442, 4342|4442, 4342|4443, 4342|4343, 4243|4343, 4243|4244, 4143|4244,
      4143|4144, 4044|4144, 4044|4045, 3944|4045, 3944|3945]
  - kind: wadi
    name: "Wadi Hagul"
    provenance: reconstructed
    sides: [1639|1738, 1738|1739, 1739|1839, 1739|1840, 1740|1840, 1840|1841, 1841|1940, 1841|1941,
      1842|1941, 1941|1942, 1942|2042, 1942|2043, 1943|2043, 2043|2044, 2044|2143, 2143|2144,
      2144|2244]
  - kind: wadi
    name: "Wadi el Gafra"
    provenance: reconstructed
    sides: [0936|1036, 0935|1036, 0935|1035, 0934|0935, 0835|0934, 0834|0934, 0834|0933, 0833|0933,
      0833|0932, 0832|0833, 0732|0832, 0731|0832, 0731|0831, 0730|0731, 0631|0730, 0630|0730,
      0630|0729, 0629|0630, 0529|0629, 0528|0529, 0429|0528, 0428|0528, 0428|0527, 0427|0428]
  - kind: wadi
    name: "Wadi el Ashara"
    provenance: reconstructed
    sides: [1630|1730, 1630|1729, 1629|1729, 1728|1729, 1728|1829, 1728|1828, 1727|1828, 1827|1828,
      1827|1927, 1926|1927, 1926|2027]
  - kind: wadi
    name: "Wadi el Mulayz"
    provenance: reconstructed
    sides: [4528|4629, 4528|4628, 4527|4528, 4428|4527, 4427|4527, 4427|4526, 4426|4526, 4426|4525,
      4425|4525, 4425|4524, 4424|4425, 4324|4424, 4323|4424, 4323|4423]
  - kind: cliff
    name: "Gebel Ataqa scarp"
    provenance: reconstructed
    sides: [2036|2037, 2036|2136, 2135|2136, 2236|2136, 2236|2237, 2336|2237, 2336|2337, 2437|2337,
      2437|2438, 2537|2438, 2537|2538, 2638|2538, 2639|2538, 2639|2539, 2640|2539, 2640|2540,
      2641|2540, 2541|2540]
  - kind: cliff
    name: "Gebel el Raha scarp"
    provenance: reconstructed
    sides: [3838|3937, 3838|3938, 3839|3938, 3839|3939, 3840|3939, 3840|3940, 3841|3940, 3841|3941,
      3842|3941, 3942|3941, 3942|4042, 3942|4043]
  - kind: cliff
    name: "Gebel Geneifa scarp"
    provenance: reconstructed
    sides: [2230|2231, 2330|2231, 2330|2331, 2330|2431]
  - kind: cliff
    name: "Umm Khisheib scarp"
    provenance: reconstructed
    sides: [4028|4128, 4029|4128, 4029|4129, 4030|4129, 4030|4130, 4031|4130]
  - kind: sand_bar
    name: "Bardawil bar"
    provenance: reconstructed
    sides: [3207|3307, 3306|3307, 3306|3407, 3406|3407, 3407|3506, 3506|3507, 3606|3706, 3705|3706,
      3705|3806, 3805|3806, 3805|3905, 3904|3905, 3904|4005, 4004|4005, 4004|4104, 4103|4104,
      4103|4204, 4203|4204, 4203|4303, 4302|4303, 4302|4403, 4402|4403, 4402|4502, 4501|4502,
      4502|4602, 4602|4603]

roads:
  - kind: road
    name: "Coast Road (Qantara - El Arish)"
    provenance: reconstructed
    path: [2213, 2312, 2412, 2511, 2510, 2610, 2709, 2809, 2908, 3008, 3108, 3209, 3308, 3409, 3509,
      3609, 3709, 3809, 3908, 4009, 4108, 4208, 4308, 4408, 4508, 4608]
  - kind: road
    name: "Lexicon (canal road)"
    provenance: reconstructed
    path: [2204, 2205, 2206, 2207, 2208, 2209, 2210, 2211, 2212, 2213, 2214, 2314, 2315, 2316, 2317,
      2318, 2219, 2220, 2221, 2222, 2322, 2323, 2324, 2325, 2426, 2526, 2627, 2628, 2629, 2729,
      2829, 2929, 2930, 2931, 2932, 2933, 2934, 3035, 3036, 3037, 3038]
  - kind: road
    name: "Artillery Road"
    provenance: reconstructed
    path: [2511, 2512, 2513, 2514, 2515, 2516, 2517, 2518, 2519, 2520, 2621, 2622, 2623, 2624, 2724,
      2725, 2826, 2827, 2927, 2928, 3029, 3129, 3130, 3231, 3232, 3233, 3234, 3235, 3236, 3237,
      3238, 3239]
  - kind: road
    name: "Lateral Road"
    provenance: reconstructed
    path: [2908, 2909, 2910, 2911, 2912, 2913, 3014, 3015, 3016, 3017, 3018, 3118, 3119, 3120, 3121,
      3122, 3223, 3224, 3225, 3325, 3326, 3427, 3428, 3528, 3529, 3530, 3631, 3632, 3633, 3634,
      3635, 3636]
  - kind: road
    name: "Talisman (Ismailia - Tasa)"
    provenance: reconstructed
    path: [2220, 2320, 2420, 2520, 2621, 2721, 2821, 2921, 3021, 3121]
  - kind: road
    name: "Central Road (Tasa - Refidim)"
    provenance: reconstructed
    path: [3121, 3222, 3321, 3422, 3522, 3622, 3722, 3823, 3923, 4024, 4123, 4224, 4324, 4424, 4524,
      4624]
  - kind: road
    name: "Akavish"
    provenance: reconstructed
    path: [3121, 3022, 2922, 2823, 2723, 2624, 2625, 2525, 2426]
  - kind: road
    name: "Spontani (Firdan road)"
    provenance: reconstructed
    path: [2318, 2418, 2518, 2618, 2718, 2818, 2918, 3018, 3118]
  - kind: road
    name: "Ma'adim"
    provenance: reconstructed
    path: [2214, 2314, 2414, 2514, 2614, 2714, 2815, 2914, 3015]
  - kind: road
    name: "Giddi Road"
    provenance: reconstructed
    path: [2932, 3032, 3131, 3232, 3331, 3432, 3531, 3632, 3731, 3832, 3932, 4032, 4132, 4232, 4331,
      4431, 4530, 4631]
  - kind: road
    name: "Mitla Road"
    provenance: reconstructed
    path: [3037, 3136, 3236, 3335, 3436, 3536, 3636, 3736, 3836, 3936, 4036, 4135, 4235, 4334, 4435,
      4535, 4636]
  - kind: road
    name: "Ras Sudr Road"
    provenance: reconstructed
    path: [3038, 3039, 3139, 3140, 3241, 3242, 3342, 3343, 3344, 3345]
  - kind: road
    name: "Budapest Road"
    provenance: reconstructed
    path: [2908, 2907, 2807, 2806, 2705, 2605, 2604, 2503]
  - kind: trail
    name: "Tirtur"
    provenance: reconstructed
    path: [2325, 2425, 2524, 2624]
  - kind: trail
    name: "Sand bar track"
    provenance: reconstructed
    path: [2202, 2302, 2403, 2503]
  - kind: trail
    name: "Port Fuad dyke"
    provenance: reconstructed
    path: [2202, 2203, 2204]
  - kind: trail
    name: "Tina causeway"
    provenance: reconstructed
    path: [2207, 2307, 2408, 2507, 2608, 2708, 2808, 2908]
  - kind: trail
    name: "Maghara track"
    provenance: reconstructed
    path: [3121, 3221, 3320, 3421, 3520, 3620, 3719, 3819, 3919, 4019, 4118, 4219, 4318, 4418, 4518,
      4618]
  - kind: trail
    name: "Qatia track"
    provenance: reconstructed
    path: [3108, 3209, 3309, 3310, 3411, 3412, 3512, 3513, 3614, 3615, 3616, 3617, 3717, 3718, 3719]
  - kind: trail
    name: "Botzer track"
    provenance: reconstructed
    path: [2729, 2829, 2828, 2927, 3027, 3126, 3226, 3325]
  - kind: trail
    name: "Umm Khisheib track"
    provenance: reconstructed
    path: [3832, 3931, 3930, 3929, 3928, 4028, 4127, 4126, 4226, 4225, 4324]
  - kind: trail
    name: "Refidim - Giddi - Mitla track"
    provenance: reconstructed
    path: [4524, 4525, 4626, 4627, 4628, 4629, 4630, 4631, 4632, 4633, 4634, 4635, 4535]
  - kind: trail
    name: "Wadi Mabuk track"
    provenance: reconstructed
    path: [3038, 3138, 3239, 3339, 3439, 3538, 3638, 3637, 3636]
  - kind: trail
    name: "Wadi Sudr track"
    provenance: reconstructed
    path: [4145, 4144, 4244, 4343, 4342, 4442, 4541, 4641]
  - kind: road
    name: "Port Said - Ismailia road"
    provenance: reconstructed
    path: [2101, 2102, 2103, 2104, 2105, 2106, 2107, 2108, 2109, 2110, 2111, 2112, 2113, 2114, 2115,
      2116, 2117, 2118, 2119, 2120, 2020]
  - kind: road
    name: "Damietta coast road"
    provenance: reconstructed
    path: [2101, 2001, 1901]
  - kind: road
    name: "Ismailia - Suez road (Treaty Road)"
    provenance: reconstructed
    path: [2020, 2021, 2022, 2122, 2123, 2124, 2125, 2126, 2127, 2128, 2229, 2329, 2430, 2431, 2531,
      2632, 2732, 2733, 2834, 2835, 2836, 2837, 2838]
  - kind: road
    name: "West bank canal road"
    provenance: reconstructed
    path: [2122, 2223, 2224, 2225, 2125]
  - kind: road
    name: "Firdan loop"
    provenance: reconstructed
    path: [2116, 2217, 2218, 2118]
  - kind: road
    name: "Kabrit road"
    provenance: reconstructed
    path: [2531, 2631, 2730]
  - kind: road
    name: "Little Bitter Lake road"
    provenance: reconstructed
    path: [2730, 2731, 2832, 2833, 2834]
  - kind: road
    name: "Kubri road"
    provenance: reconstructed
    path: [2834, 2835, 2935, 2936, 2937, 2838]
  - kind: road
    name: "Port Tewfik causeway"
    provenance: reconstructed
    path: [2838, 2938]
  - kind: road
    name: "Cairo - Suez road"
    provenance: reconstructed
    path: [0134, 0234, 0334, 0434, 0534, 0634, 0733, 0834, 0934, 1034, 1134, 1234, 1334, 1434, 1534,
      1634, 1734, 1835, 1934, 2035, 2134, 2235, 2335, 2436, 2536, 2637, 2737, 2838]
  - kind: road
    name: "Cairo - Ismailia desert road"
    provenance: reconstructed
    path: [0130, 0230, 0329, 0429, 0528, 0628, 0727, 0827, 0926, 1026, 1125, 1225, 1324, 1424, 1523,
      1623, 1722, 1822, 1921, 2021]
  - kind: road
    name: "Zagazig - Ismailia road"
    provenance: reconstructed
    path: [0121, 0221, 0321, 0422, 0521, 0622, 0721, 0822, 0921, 1022, 1121, 1221, 1321, 1421, 1521,
      1621, 1720, 1821, 1920, 2020]
  - kind: road
    name: "Bilbeis road"
    provenance: reconstructed
    path: [0124, 0224, 0323, 0322, 0321]
  - kind: road
    name: "Qantara - Faqus road"
    provenance: reconstructed
    path: [2113, 2014, 1913, 1814, 1713, 1614, 1514, 1415, 1314, 1215, 1115, 1016, 0915, 0816, 0716,
      0616, 0516, 0416, 0316, 0217, 0117]
  - kind: road
    name: "Faqus - Abu Hammad road"
    provenance: reconstructed
    path: [0716, 0717, 0618, 0619, 0519, 0420, 0421, 0321]
  - kind: road
    name: "Salihiya - Qassasin road"
    provenance: reconstructed
    path: [1215, 1216, 1217, 1117, 1118, 1119, 1120, 1121]
  - kind: road
    name: "Mansoura - Matariya road"
    provenance: reconstructed
    path: [0106, 0206, 0305, 0405, 0504, 0604, 0704, 0804, 0904, 1004, 1104, 1204, 1303]
  - kind: road
    name: "Dikirnis - Abu Kebir road"
    provenance: reconstructed
    path: [0106, 0207, 0208, 0308, 0309, 0310, 0311, 0312, 0313, 0314, 0315, 0316]
  - kind: road
    name: "Gulf coast road"
    provenance: reconstructed
    path: [2838, 2738, 2639, 2640, 2641, 2642, 2542, 2443, 2444, 2344, 2345]
  - kind: road
    name: "Geneifa - Cairo road link (Asor)"
    provenance: reconstructed
    path: [2531, 2432, 2332, 2233, 2133, 2034, 1934, 1835]
  - kind: road
    name: "Abu Sultan desert road (Sakranut)"
    provenance: reconstructed
    path: [2125, 2026, 1925, 1826, 1725, 1626, 1525, 1426, 1325, 1226, 1125]
  - kind: road
    name: "Maadi - Sukhna road (Kutamiya road)"
    provenance: reconstructed
    path: [0138, 0239, 0338, 0439, 0538, 0639, 0739, 0839, 0939, 1040, 1140, 1241, 1341, 1442, 1542,
      1643, 1743, 1844, 1943, 2044, 2144, 2244, 2344, 2345]
  - kind: trail
    name: "Vadaut (inland north-south track)"
    provenance: reconstructed
    path: [1621, 1622, 1623, 1723, 1724, 1825, 1826, 1827, 1828, 1829, 1830, 1831, 1832, 1833, 1834,
      1835]
  - kind: trail
    name: "Fayid desert track (Vitamin)"
    provenance: reconstructed
    path: [2128, 2029, 1929, 1829, 1729, 1630, 1530, 1431, 1331, 1232, 1233, 1133, 1134]
  - kind: trail
    name: "Wadi Hagul track"
    provenance: reconstructed
    path: [1835, 1836, 1837, 1838, 1839, 1840, 1940, 1941, 2042, 2142, 2243, 2343, 2444]
  - kind: trail
    name: "San el Hagar track"
    provenance: reconstructed
    path: [0716, 0816, 0815, 0914, 0913, 1013, 1012, 1011, 0910, 0909, 0908, 0907, 0906, 1006, 1005,
      1104]
  - kind: trail
    name: "Salihiya - Firdan track"
    provenance: reconstructed
    path: [1215, 1315, 1416, 1516, 1617, 1717, 1818, 1917, 2018, 2118]

boundaries: []

sites:  # a SAM site's label is its zone
  - {kind: strongpoint, hex: 2503, name: Budapest, provenance: sourced}
  - {kind: strongpoint, hex: 2204, name: Orkal, provenance: sourced}
  - {kind: strongpoint, hex: 2206, name: Lahtzanit, provenance: sourced}
  - {kind: strongpoint, hex: 2208, name: Drora, provenance: sourced}
  - {kind: strongpoint, hex: 2210, name: Ketuba, provenance: sourced}
  - {kind: strongpoint, hex: 2213, name: Milano, provenance: sourced}
  - {kind: strongpoint, hex: 2214, name: Mifreket, provenance: sourced}
  - {kind: strongpoint, hex: 2318, name: Hizayon, provenance: sourced}
  - {kind: strongpoint, hex: 2220, name: Purkan, provenance: sourced}
  - {kind: strongpoint, hex: 2325, name: Matzmed, provenance: sourced}
  - {kind: strongpoint, hex: 2426, name: Lakekan, provenance: sourced}
  - {kind: strongpoint, hex: 2729, name: Botzer, provenance: sourced}
  - {kind: strongpoint, hex: 2932, name: Lituf, provenance: sourced}
  - {kind: strongpoint, hex: 3036, name: Mafzeah, provenance: sourced}
  - {kind: strongpoint, hex: 3038, name: Nisan, provenance: sourced}
  - {kind: strongpoint, hex: 3039, name: Masrek, provenance: sourced}
  - {kind: strongpoint, hex: 2705, name: Traklin, provenance: reconstructed}
  - {kind: strongpoint, hex: 2930, name: Zidon, provenance: reconstructed}
  - {kind: strongpoint, hex: 3142, name: Egrofit, provenance: reconstructed}
  - {kind: strongpoint, hex: 2511, name: Martef, provenance: reconstructed}
  - {kind: strongpoint, hex: 2513, name: Yoreh, provenance: reconstructed}
  - {kind: strongpoint, hex: 2515, name: Maror, provenance: reconstructed}
  - {kind: strongpoint, hex: 2517, name: Havraga, provenance: sourced}
  - {kind: strongpoint, hex: 2519, name: Nozel, provenance: reconstructed}
  - {kind: strongpoint, hex: 2523, name: Televizia, provenance: sourced}
  - {kind: strongpoint, hex: 2724, name: Kishuf, provenance: reconstructed}
  - {kind: strongpoint, hex: 2927, name: Hurva, provenance: reconstructed}
  - {kind: strongpoint, hex: 3232, name: Mitzva, provenance: reconstructed}
  - {kind: strongpoint, hex: 3236, name: Notza, provenance: reconstructed}
  - {kind: strongpoint, hex: 3239, name: Tzeider, provenance: reconstructed}
  - {kind: airbase, hex: 4625, name: "Refidim", provenance: sourced}
  - {kind: airbase, hex: 2809, name: "Baluza", provenance: sourced}
  - {kind: airbase, hex: 2001, name: "Gamil (Port Said)", provenance: sourced}
  - {kind: airbase, hex: 1415, name: "Salihiya", provenance: sourced}
  - {kind: airbase, hex: 0320, name: "Abu Hammad", provenance: sourced}
  - {kind: airbase, hex: 1520, name: "Abu Sueir", provenance: sourced}
  - {kind: airbase, hex: 1919, name: "Ismailia", provenance: sourced}
  - {kind: airbase, hex: 2225, name: "Deversoir", provenance: sourced}
  - {kind: airbase, hex: 2127, name: "Fayid", provenance: sourced}
  - {kind: airbase, hex: 2430, name: "Kasfareet", provenance: reconstructed}
  - {kind: airbase, hex: 2730, name: "Kabrit", provenance: sourced}
  - {kind: airbase, hex: 2835, name: "Shallufa", provenance: sourced}
  - {kind: airbase, hex: 0835, name: "Kutamiya", provenance: sourced}
  - {kind: airbase, hex: 0125, name: "Bilbeis", provenance: sourced}
  - {kind: entry, hex: 4608, label: A, name: "Coast Road (Qantara - El Arish)", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 4618, label: B, name: "Maghara track", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 4624, label: C, name: "Central Road (Tasa - Refidim)", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 4631, label: D, name: "Giddi Road", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 4636, label: E, name: "Mitla Road", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 4641, label: F, name: "Wadi Sudr track", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 4145, label: G, name: "Wadi Sudr track", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 3345, label: H, name: "Ras Sudr Road", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 2345, label: I, name: "Gulf coast road", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 0138, label: J, name: "Maadi - Sukhna road (Kutamiya road)", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 0134, label: K, name: "Cairo - Suez road", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 0130, label: L, name: "Cairo - Ismailia desert road", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 0121, label: M, name: "Zagazig - Ismailia road", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 0117, label: N, name: "Qantara - Faqus road", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 0106, label: O, name: "Mansoura - Matariya road", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 1901, label: P, name: "Damietta coast road", side: arab, provenance: reconstructed}
  - {kind: sam_site, hex: 2001, label: Port Said, provenance: reconstructed}
  - {kind: sam_site, hex: 2101, label: Port Said, provenance: reconstructed}
  - {kind: sam_site, hex: 2104, label: Port Said, provenance: reconstructed}
  - {kind: sam_site, hex: 2108, label: Port Said, provenance: reconstructed}
  - {kind: sam_site, hex: 1717, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1719, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1723, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1727, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1814, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1820, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1825, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1916, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1918, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1922, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1926, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 2024, label: Ismailia, provenance: reconstructed}
  - {kind: sam_site, hex: 1929, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 1931, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2033, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2130, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2232, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2234, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2333, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2434, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2436, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2533, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2635, label: Suez, provenance: reconstructed}
  - {kind: sam_site, hex: 2737, label: Suez, provenance: reconstructed}
  - {kind: pass, hex: 4132, name: Giddi Pass, provenance: printed}
  - {kind: pass, hex: 4530, name: Giddi Pass, provenance: printed}
  - {kind: pass, hex: 4631, name: Giddi Pass, provenance: printed}
  - {kind: pass, hex: 3936, name: Mitla Pass, provenance: printed}
  - {kind: pass, hex: 4334, name: Mitla Pass, provenance: printed}
  - {kind: pass, hex: 4435, name: Mitla Pass, provenance: printed}
  - {kind: pass, hex: 4535, name: Mitla Pass, provenance: printed}

places:
  - {hex: 2101, name: "Port Said", kind: city, provenance: printed}
  - {hex: 2202, name: "Port Fuad", kind: city, provenance: derived}
  - {hex: 2113, name: "Qantara West", kind: city, provenance: printed}
  - {hex: 2213, name: "Qantara East", kind: city, provenance: printed}
  - {hex: 2020, name: "Ismailia", kind: city, provenance: printed}
  - {hex: 2838, name: "Suez", kind: city, provenance: printed}
  - {hex: 2938, name: "Port Tewfik", kind: city, provenance: printed}
  - {hex: 2908, name: "Baluza", kind: village, provenance: printed}
  - {hex: 3121, name: "El Tasa", kind: village, provenance: printed}
  - {hex: 2225, name: "Deversoir", kind: village, provenance: printed}
  - {hex: 3108, name: "Romani", kind: village, provenance: reconstructed}
  - {hex: 2640, name: "Adabiya", kind: village, provenance: reconstructed}
  - {hex: 2531, name: "Geneifa", kind: village, provenance: sourced}
  - {hex: 2834, name: "Shallufa", kind: village, provenance: reconstructed}
  - {hex: 1215, name: "Salihiya", kind: village, provenance: reconstructed}
  - {hex: 4524, name: "Refidim (Bir Gifgafa)", kind: village, provenance: reconstructed}
  - {hex: 2128, name: "Fayid", kind: village, provenance: sourced}
  - {hex: 1621, name: "Abu Sueir", kind: village, provenance: sourced}
  - {hex: 1121, name: "Qassasin", kind: village, provenance: sourced}
  - {hex: 0622, name: "Tel el Kebir", kind: village, provenance: sourced}
  - {hex: 0321, name: "Abu Hammad", kind: village, provenance: sourced}
  - {hex: 0716, name: "Faqus", kind: village, provenance: sourced}
  - {hex: 0316, name: "Abu Kebir", kind: village, provenance: sourced}
  - {hex: 1104, name: "Manzala", kind: village, provenance: sourced}
  - {hex: 1303, name: "Matariya", kind: village, provenance: sourced}
  - {hex: 0106, name: "Dikirnis", kind: village, provenance: sourced}
  - {hex: 4108, name: "Bir el Abd", kind: village, provenance: sourced}
  - {hex: 2125, name: "Abu Sultan", kind: ground, provenance: reconstructed}
  - {hex: 2435, name: "Agrud", kind: ground, provenance: reconstructed}
  - {hex: 2123, name: "Ain Ghusein", kind: ground, provenance: reconstructed}
  - {hex: 3140, name: "Ayun Musa", kind: ground, provenance: reconstructed}
  - {hex: 2344, name: "Bir Odeib", kind: ground, provenance: reconstructed}
  - {hex: 2424, name: "Chinese Farm", kind: ground, provenance: sourced}
  - {hex: 2115, name: "El Ballah", kind: ground, provenance: reconstructed}
  - {hex: 2215, name: "El Ballah island", kind: ground, provenance: printed}
  - {hex: 2109, name: "El Cap", kind: ground, provenance: reconstructed}
  - {hex: 2218, name: "El Firdan", kind: ground, provenance: reconstructed}
  - {hex: 2936, name: "El Kubri", kind: ground, provenance: reconstructed}
  - {hex: 3037, name: "El Shatt", kind: ground, provenance: reconstructed}
  - {hex: 2107, name: "El Tina", kind: ground, provenance: reconstructed}
  - {hex: 2329, name: "Fanara", kind: ground, provenance: reconstructed}
  - {hex: 2239, name: "Gebel Ataqa", kind: area, provenance: reconstructed}
  - {hex: 2331, name: "Gebel Geneifa", kind: ground, provenance: reconstructed}
  - {hex: 0741, name: "Gebel Kutamiya", kind: area, provenance: reconstructed}
  - {hex: 1633, name: "Gebel Oweibid", kind: area, provenance: reconstructed}
  - {hex: 2129, name: "Gebel Shabrawit", kind: ground, provenance: reconstructed}
  - {hex: 4239, name: "Gebel el Raha", kind: area, provenance: reconstructed}
  - {hex: 2427, name: "Great Bitter Lake", kind: area, provenance: sourced}
  - {hex: 3302, name: "Mediterranean Sea", kind: area, provenance: sourced}
  - {hex: 3815, name: "Sinai", kind: region, provenance: sourced}
  - {hex: 1029, name: "Egypt", kind: region, provenance: sourced}
  - {hex: 2221, name: "Lake Timsah", kind: water, provenance: reconstructed}
  - {hex: 2843, name: "Gulf of Suez", kind: area, provenance: sourced}
  - {hex: 2623, name: "Hamadia", kind: ground, provenance: sourced}
  - {hex: 2621, name: "Hamutal", kind: ground, provenance: sourced}
  - {hex: 1013, name: "Husseiniya", kind: ground, provenance: sourced}
  - {hex: 2730, name: "Kabrit", kind: ground, provenance: reconstructed}
  - {hex: 0215, name: "Kafr Saqr", kind: ground, provenance: sourced}
  - {hex: 2430, name: "Kasfareet", kind: ground, provenance: reconstructed}
  - {hex: 3923, name: "Khatmia Pass", kind: ground, provenance: reconstructed}
  - {hex: 1835, name: "Km 101", kind: ground, provenance: sourced}
  - {hex: 1703, name: "Lake Manzala", kind: area, provenance: sourced}
  - {hex: 2831, name: "Little Bitter Lake", kind: area, provenance: sourced}
  - {hex: 2522, name: "Machshir", kind: ground, provenance: reconstructed}
  - {hex: 2423, name: "Missouri", kind: ground, provenance: reconstructed}
  - {hex: 2021, name: "Nefisha", kind: ground, provenance: reconstructed}
  - {hex: 4535, name: "Parker Memorial", kind: ground, provenance: reconstructed}
  - {hex: 2808, name: "Pelusium", kind: ground, provenance: reconstructed}
  - {hex: 3031, name: "Polish Camp (Ofra)", kind: ground, provenance: sourced}
  - {hex: 3237, name: "Qarat Moura (Poligon)", kind: ground, provenance: sourced}
  - {hex: 3410, name: "Qatia", kind: ground, provenance: reconstructed}
  - {hex: 0519, name: "Qurein", kind: ground, provenance: sourced}
  - {hex: 3142, name: "Ras Misalla", kind: ground, provenance: reconstructed}
  - {hex: 2104, name: "Ras el Ish", kind: ground, provenance: reconstructed}
  - {hex: 0632, name: "Robeiki", kind: ground, provenance: reconstructed}
  - {hex: 4504, name: "Sabkhet el Bardawil", kind: area, provenance: sourced}
  - {hex: 0909, name: "San el Hagar", kind: ground, provenance: sourced}
  - {hex: 2224, name: "Serapeum", kind: ground, provenance: sourced}
  - {hex: 2520, name: "Talia", kind: ground, provenance: reconstructed}
  - {hex: 2311, name: "Tamir", kind: ground, provenance: sourced}
  - {hex: 2122, name: "Tussum", kind: ground, provenance: reconstructed}
  - {hex: 4229, name: "Umm Khisheib", kind: ground, provenance: reconstructed}
  - {hex: 2823, name: "Yukon", kind: ground, provenance: sourced}
  - {hex: 2738, name: "Zeitiya refinery", kind: ground, provenance: reconstructed}

regions:
  - kind: west_bank
    name: "West of the Canal"
    provenance: derived
    hexes: [0101-45, 0201-45, 0301-45, 0401-45, 0501-45, 0601-45, 0701-45, 0801-45, 0901-45,
      1001-45, 1101-45, 1201-45, 1301-45, 1401-45, 1501-45, 1601-45, 1701-45, 1801-45, 1901-45,
      2001-45, 2101-45, 2217-18, 2223-45, 2327-45, 2429-45, 2529-45, 2630-45, 2730-45, 2831-45,
      2935-45]
  - kind: west_shore
    name: "The west bank of the Canal and its lakes"
    provenance: derived
    hexes: [2101-16, 2118-22, 2125-28, 2217-18, 2223-25, 2229, 2329, 2430, 2529, 2630, 2730-31,
      2832-35, 2935-38]
  - kind: no_set_up
    name: "El Ballah island"
    provenance: printed
    hexes: [2215-16]
  - kind: lake_shore
    name: "Strongpoints on the Bitter Lakes"
    provenance: derived
    hexes: [2426, 2729, 2930]
  - kind: mediterranean
    name: "Partial-Sea hexes of the Mediterranean"
    provenance: sourced
    hexes: [1901, 2001, 2101, 2202, 2302, 2403, 2503, 2604-05, 2705, 2806-07, 2907, 3107]
  - kind: mediterranean_port
    name: "Port Said and Port Fuad"
    provenance: printed
    hexes: [2101, 2202]
  - kind: gulf
    name: "Partial-Sea hexes of the Gulf of Suez"
    provenance: sourced
    hexes: [2345, 2444, 2542, 2639-42, 2738, 2740, 2838, 3040, 3140-42, 3244, 3344-45]
  - kind: gulf_port
    name: "Suez, Port Tewfik and Adabiya"
    provenance: printed
    hexes: [2640, 2838, 2938]
  - kind: port_fuad
    name: "Port Fuad"
    provenance: derived
    hexes: [2202]
  - kind: israeli_supply
    name: "Roads off the map"
    provenance: derived
    hexes: [3345, 4608, 4624, 4631, 4636]
  - kind: arab_supply
    name: "Roads off the map"
    provenance: derived
    hexes: [0106, 0117, 0121, 0124, 0130, 0134, 0138, 2345]
  - kind: radar_zone
    name: "Port Said"
    provenance: reconstructed
    hexes: [0101-10, 0201-10, 0301-10, 0401-10, 0501-10, 0601-10, 0701-10, 0801-10, 0901-10,
      1001-10, 1101-10, 1201-10, 1301-10, 1401-10, 1501-10, 1601-10, 1701-10, 1801-10, 1901-10,
      2001-10, 2101-10, 2201-10, 2301-10, 2401-10, 2501-10, 2601-10, 2701-10, 2801-10, 2901-10,
      3001-10, 3101-10, 3201-10, 3301-10, 3401-10, 3501-10, 3601-10, 3701-10, 3801-10, 3901-10,
      4001-10, 4101-10, 4201-10, 4301-10, 4401-10, 4501-10, 4601-10]
  - kind: radar_zone
    name: "Ismailia"
    provenance: reconstructed
    hexes: [0111-27, 0211-27, 0311-27, 0411-27, 0511-27, 0611-27, 0711-27, 0811-27, 0911-27,
      1011-27, 1111-27, 1211-27, 1311-27, 1411-27, 1511-27, 1611-27, 1711-27, 1811-27, 1911-27,
      2011-27, 2111-27, 2211-27, 2311-27, 2411-27, 2511-27, 2611-27, 2711-27, 2811-27, 2911-27,
      3011-27, 3111-27, 3211-27, 3311-27, 3411-27, 3511-27, 3611-27, 3711-27, 3811-27, 3911-27,
      4011-27, 4111-27, 4211-27, 4311-27, 4411-27, 4511-27, 4611-27]
  - kind: radar_zone
    name: "Suez"
    provenance: reconstructed
    hexes: [0128-45, 0228-45, 0328-45, 0428-45, 0528-45, 0628-45, 0728-45, 0828-45, 0928-45,
      1028-45, 1128-45, 1228-45, 1328-45, 1428-45, 1528-45, 1628-45, 1728-45, 1828-45, 1928-45,
      2028-45, 2128-45, 2228-45, 2328-45, 2428-45, 2528-45, 2628-45, 2728-45, 2828-45, 2928-45,
      3028-45, 3128-45, 3228-45, 3328-45, 3428-45, 3528-45, 3628-45, 3728-45, 3828-45, 3928-45,
      4028-45, 4128-45, 4228-45, 4328-45, 4428-45, 4528-45, 4628-45]
  - kind: sam_cover
    name: "The Egyptian SAM zones"
    provenance: reconstructed
    hexes: [0101-45, 0201-45, 0301-45, 0401-45, 0501-45, 0601-45, 0701-45, 0801-45, 0901-45,
      1001-45, 1101-45, 1201-45, 1301-45, 1401-45, 1501-45, 1601-45, 1701-45, 1801-45, 1901-45,
      2001-45, 2101-45, 2201-45, 2301-45, 2401-45, 2511-45, 2615-18, 2623-45, 2727-45, 2829-45,
      2929-45, 3030-45, 3130-45, 3231-45, 3335-45]
