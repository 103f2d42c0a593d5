# Valley of Tears, Golan Front: rebuilt from the rulebook's hexes and real geography.
# docs/components.md gives the method and the credits. One hex is one mile.
map: golan
title: Golan Front
grid:
  provenance: derived
  columns: [1, 62]
  odd_rows: [1, 35]
  even_rows: [0, 35]
  columns_grow: north
  rows_grow: west
  optional_prefix: G
ground: steppe

legend:
  sea_lake: {label: Sea or lake, style: water}
  mountain: {label: Mountain, style: mountain}
  hill: {label: Hill, style: hill}
  lajat: {label: Lava field, style: lava}
  cultivated: {label: Cultivated, style: fields}
  city: {label: City, style: city}
  village: {label: Village, style: village}
  fort: {label: Fort, style: fort}
  neutral_ground: {label: Neutral ground, style: out_of_play}
  water_barrier: {label: Water barrier, style: river}
  escarpment: {label: Escarpment, style: slope}
  at_ditch: {label: Anti-tank ditch, style: ditch}
  purple_line_edge: {label: East edge of the Purple Line, style: hidden}
  primary: {label: Primary road, style: highway}
  secondary: {label: Secondary road, style: road}
  track: {label: Track, style: track}
  purple_line: {label: Purple Line, style: border}
  sam_boundary: {label: SAM boundary, style: dotted}
  victory: {label: Victory hex, style: star}
  entry: {label: Entry area and supply source, style: entry}
  sam_control: {label: SAM control, style: missile}
  road_bridge: {label: Bridge, style: bridge}

terrain:  # a hex in no list is open; a hex may be in several
  - kind: sea_lake
    name: "Sea of Galilee"
    provenance: sourced
    hexes: [4.35, 5.35, 6.34-35, 7.34-35, 8.34-35, 9.34-35, 10.34-35, 11.34-35, 12.34-35,
      13.34-35, 14.34-35, 15.34-35, 16.35, 17.35]
  - kind: mountain
    name: "Mount Hermon"
    provenance: reconstructed
    hexes: [47.28-30, 48.24-31, 49.22-32, 50.19-31, 51.19-32, 52.18-31, 53.18-31, 54.17-30,
      55.17-30, 56.16-29, 57.16-28, 58.14-27, 59.14-27, 60.13-26, 61.14-26, 62.13-25]
  - kind: hill
    name: "Hermon foothills"
    provenance: reconstructed
    hexes: [45.27-28, 46.21-30, 47.20-27, 47.31, 48.18-23, 49.18-21, 50.17-18, 50.32-33, 51.17-18,
      51.33-34, 52.16-17, 52.32-34, 53.16-17, 53.32-35, 54.15-16, 54.31-35, 55.14-16, 55.31-35,
      56.13-15, 56.30-35, 57.13-15, 57.29-35, 58.12-13, 58.28-35, 59.12-13, 59.28-35, 60.11-12,
      60.27-35, 61.11-13, 61.27-35, 62.10-12, 62.26-35]
  - kind: hill
    name: "Tels named in the victory lists"
    provenance: derived
    hexes: [23.20, 25.28, 31.24, 43.08, 46.12]
  - kind: hill
    name: "Other tels"
    provenance: reconstructed
    hexes: [15.12, 16.21, 20.13, 25.22, 26.18, 27.21, 31.21, 32.13, 32.25, 35.24, 36.09, 36.14,
      36.24, 37.08, 37.12, 38.22, 41.15, 41.23, 42.27, 43.24, 45.20]
  - kind: lajat
    name: "Sa'sa lava field"
    provenance: reconstructed
    hexes: [44.10-12, 45.09-10, 45.12-14, 46.09-11, 46.13-14, 47.09-12, 47.14, 48.09-14, 49.09-10,
      49.12-13, 50.07-12, 51.06-09, 52.04-07, 53.06-07]
  - kind: lajat
    name: "Lava east of Kanaker"
    provenance: reconstructed
    hexes: [42.00, 43.01-02, 44.00-03, 45.01-04, 46.00-04, 47.01-03, 48.00-02, 49.01-02]
  - kind: cultivated
    name: "Hula valley"
    provenance: reconstructed
    hexes: [30.33-35, 31.33-35, 32.33-35, 33.33-35, 34.33-35, 35.33-35, 36.33-35, 37.33-35,
      38.32-35, 39.33-35, 40.32-35, 41.33-35, 42.32-35, 43.32-35, 44.32-35, 45.32-35, 46.32-35]
  - kind: cultivated
    name: "Buteiha plain and the lake shore"
    provenance: reconstructed
    hexes: [1.34-35, 2.34-35, 3.35, 16.34, 17.33-34, 18.33-34, 19.34]
  - kind: cultivated
    name: "Druze orchards"
    provenance: reconstructed
    hexes: [44.25, 45.25-26]
  - kind: cultivated
    name: "Awaj valley and the Damascus plain"
    provenance: reconstructed
    hexes: [51.14-17, 52.09-15, 53.08-10, 54.06-08, 55.01-07, 56.00-05, 59.01-03, 60.01-08,
      61.01-07, 62.01-07]
  - kind: cultivated
    name: "Muzayrib springs"
    provenance: reconstructed
    hexes: [2.10-11, 3.10-12, 4.08-11, 5.08-10, 6.08-09]
  - kind: city
    name: "Kuneitra and Katana"
    provenance: reconstructed
    hexes: [36.22, 61.08]
  - kind: village
    name: "Villages and camps"
    provenance: reconstructed
    hexes: [3.11, 3.35, 5.09, 7.05, 8.16, 8.19, 8.30, 9.33, 10.27, 12.03, 13.14, 14.23-24, 16.18,
      17.10, 21.21, 22.30, 23.18, 25.09, 26.23, 27.05, 27.19, 28.11, 28.23, 29.25, 29.29, 30.27,
      31.12, 32.01, 34.15, 35.06, 35.10, 36.18, 36.25, 36.33, 37.15, 37.28, 38.10, 39.16, 39.32,
      40.05, 40.25, 41.18, 42.25, 42.32, 44.21, 44.26, 45.11, 45.17, 45.28, 45.33, 46.30, 47.26,
      48.07, 48.18, 48.22, 49.11, 51.17, 51.19, 53.03, 53.16, 54.14, 56.05, 56.20]
  - kind: fort
    name: "Purple Line strongpoints and Khan Arnabeh Fort"
    provenance: derived
    hexes: [18.20, 20.19, 22.18, 27.21, 31.21, 34.21, 39.21, 41.18, 44.23, 46.24, 48.25, 50.24]
  - kind: neutral_ground
    name: "Lebanon"
    provenance: sourced
    hexes: [48.34, 49.32-35, 50.30-35, 51.30-35, 52.29-35, 53.27-35, 54.25-35, 55.24-35, 56.23-35,
      57.23-35, 58.22-35, 59.21-35, 60.20-35, 61.19-35, 62.17-35]
  - kind: neutral_ground
    name: "Jordan"
    provenance: sourced
    hexes: [1.15-31, 2.16-30, 3.17-30, 4.17-27, 5.24-27]

hexsides:  # escarpment: low|high; canal and Purple Line: west|east
  - kind: purple_line_edge
    name: "Hermon"
    provenance: reconstructed
    sides: [52.26|53.26, 52.26|52.25, 51.26|52.25, 51.25|52.25, 51.25|52.24, 51.25|51.24]
  - kind: purple_line_edge
    name: "Along the strongpoints"
    provenance: derived
    sides: [50.24|51.24, 50.24|50.23, 49.24|50.23, 49.24|49.23, 49.24|48.23, 48.24|48.23,
      47.24|48.23, 47.24|47.23, 46.23|47.23, 46.23|46.22, 45.23|46.22, 45.23|45.22, 44.22|45.22,
      44.22|44.21, 44.22|43.22, 43.23|43.22, 42.22|43.22, 42.22|42.21, 41.22|42.21, 41.22|41.21,
      40.21|41.21, 40.21|40.20, 39.21|40.20, 39.21|39.20, 38.20|39.20, 38.20|38.19, 38.20|37.20,
      37.21|37.20, 36.20|37.20, 36.20|36.19, 36.20|35.20, 35.21|35.20, 34.20|35.20, 34.20|34.19,
      34.20|33.20, 33.21|33.20, 32.20|33.20, 32.20|32.19, 32.20|31.20, 31.21|31.20, 30.20|31.20,
      30.20|30.19, 30.20|29.20, 29.21|29.20, 28.20|29.20, 28.20|28.19, 28.20|27.20, 27.21|27.20,
      26.20|27.20, 26.20|26.19, 25.20|26.19, 25.19|26.19, 25.19|26.18, 25.19|25.18, 24.18|25.18,
      24.18|24.17, 23.18|24.17, 23.18|23.17, 22.17|23.17, 22.17|22.16, 22.17|21.17, 21.18|21.17,
      21.18|20.17, 20.18|20.17, 20.18|19.18, 19.19|19.18, 19.19|18.18, 18.19|18.18, 18.19|17.19]
  - kind: purple_line_edge
    name: "Along the Ruqqad"
    provenance: reconstructed
    sides: [17.20|17.19, 17.20|16.19, 16.20|16.19, 16.20|15.20, 15.21|15.20, 15.21|14.20,
      14.21|14.20, 14.21|13.21, 13.22|13.21, 13.22|12.21, 12.22|12.21, 12.22|11.22, 11.23|11.22,
      11.23|10.22, 10.23|10.22, 10.23|9.23, 9.24|9.23, 9.24|8.23, 8.24|8.23, 8.24|7.24, 7.25|7.24,
      7.25|6.24, 6.25|6.24]
  - kind: at_ditch
    name: "Anti-tank ditch"
    provenance: reconstructed
    sides: [45.23|46.22, 45.23|45.22, 44.22|45.22, 44.22|44.21, 44.22|43.22, 43.23|43.22,
      42.22|43.22, 42.22|42.21, 41.22|42.21, 41.22|41.21, 40.21|41.21, 40.21|40.20, 39.21|40.20,
      39.21|39.20, 38.20|39.20, 38.20|38.19, 38.20|37.20, 37.21|37.20, 36.20|37.20, 36.20|36.19,
      36.20|35.20, 35.21|35.20, 34.20|35.20, 34.20|34.19, 34.20|33.20, 33.21|33.20, 32.20|33.20,
      32.20|32.19, 32.20|31.20, 31.21|31.20, 30.20|31.20, 30.20|30.19, 30.20|29.20, 29.21|29.20,
      28.20|29.20, 28.20|28.19, 28.20|27.20, 27.21|27.20, 26.20|27.20, 26.20|26.19, 25.20|26.19,
      25.19|26.19, 25.19|26.18, 25.19|25.18, 24.18|25.18, 24.18|24.17, 23.18|24.17, 23.18|23.17,
      22.17|23.17, 22.17|22.16, 22.17|21.17, 21.18|21.17, 21.18|20.17, 20.18|20.17, 20.18|19.18,
      19.19|19.18, 19.19|18.18, 18.19|18.18, 18.19|17.19]
  - kind: water_barrier
    name: "Jordan (the Hasbani north of column 41)"
    provenance: reconstructed
    sides: [48.35|48.34, 47.35|48.34, 47.35|47.34, 47.35|46.34, 46.35|46.34, 45.35|46.34,
      45.35|45.34, 45.35|44.34, 44.35|44.34, 43.35|44.34, 43.35|43.34, 42.34|43.34, 42.34|42.33,
      42.34|41.34, 41.35|41.34, 40.34|41.34, 40.34|40.33, 40.34|39.34, 39.35|39.34, 38.34|39.34,
      38.34|38.33, 38.34|37.34, 37.35|37.34, 36.34|37.34, 36.34|36.33, 36.34|35.34, 35.35|35.34,
      34.34|35.34, 34.34|34.33, 34.34|33.34, 33.35|33.34, 32.34|33.34, 32.34|32.33, 31.34|32.33,
      31.34|31.33, 31.34|30.33, 30.34|30.33, 30.34|29.34, 29.35|29.34, 29.35|28.34, 28.35|28.34,
      27.35|28.34, 27.35|27.34, 27.35|26.34, 26.35|26.34, 25.35|26.34, 25.35|25.34, 25.35|24.34,
      24.35|24.34, 23.35|24.34, 23.35|23.34, 23.35|22.34, 22.35|22.34, 21.35|22.34, 21.35|21.34,
      21.35|20.34, 20.35|20.34, 19.35|20.34, 19.35|19.34, 19.35|18.34, 18.35|18.34]
  - kind: water_barrier
    name: "Yarmuk"
    provenance: sourced
    sides: [1.15|1.14, 1.15|2.14, 1.15|2.15, 1.16|2.15, 2.16|2.15, 2.16|3.16, 3.17|3.16,
      3.17|4.16, 4.17|4.16, 4.17|5.17, 4.17|5.18, 4.18|5.18, 4.18|5.19, 4.19|5.19, 4.19|5.20,
      4.20|5.20, 4.20|5.21, 4.21|5.21, 4.21|5.22, 4.22|5.22, 4.22|5.23, 4.23|5.23, 5.24|5.23,
      5.24|6.23, 5.24|6.24, 5.25|6.24, 5.25|6.25, 5.26|6.25, 5.26|6.26, 5.27|6.26, 5.27|6.27,
      5.27|5.28, 4.27|5.28, 4.27|4.28, 3.28|4.28, 3.29|4.28, 3.29|4.29, 3.30|4.29, 3.30|4.30,
      3.30|3.31, 2.30|3.31, 2.30|2.31, 1.31|2.31, 1.31|1.32]
  - kind: water_barrier
    name: "Lower Ruqqad"
    provenance: reconstructed
    sides: [17.20|17.19, 17.20|16.19, 16.20|16.19, 16.20|15.20, 15.21|15.20, 15.21|14.20,
      14.21|14.20, 14.21|13.21, 13.22|13.21, 13.22|12.21, 12.22|12.21, 12.22|11.22, 11.23|11.22,
      11.23|10.22, 10.23|10.22, 10.23|9.23, 9.24|9.23, 9.24|8.23, 8.24|8.23, 8.24|7.24, 7.25|7.24,
      7.25|6.24, 6.25|6.24]
  - kind: escarpment
    name: "Yarmuk gorge"
    provenance: sourced
    both_sides: true
    sides: [1.15|1.14, 1.15|2.14, 1.15|2.15, 1.16|2.15, 2.16|2.15, 2.16|3.16, 3.17|3.16,
      3.17|4.16, 4.17|4.16, 4.17|5.17, 4.17|5.18, 4.18|5.18, 4.18|5.19, 4.19|5.19, 4.19|5.20,
      4.20|5.20, 4.20|5.21, 4.21|5.21, 4.21|5.22, 4.22|5.22, 4.22|5.23, 4.23|5.23, 5.24|5.23,
      5.24|6.23, 5.24|6.24, 5.25|6.24, 5.25|6.25, 5.26|6.25, 5.26|6.26, 5.27|6.26, 5.27|6.27,
      5.27|5.28, 4.27|5.28, 4.27|4.28, 3.28|4.28, 3.29|4.28, 3.29|4.29, 3.30|4.29, 3.30|4.30,
      3.30|3.31, 2.30|3.31, 2.30|2.31, 1.31|2.31, 1.31|1.32]
  - kind: escarpment
    name: "Ruqqad gorge"
    provenance: reconstructed
    both_sides: true
    sides: [17.20|17.19, 17.20|16.19, 16.20|16.19, 16.20|15.20, 15.21|15.20, 15.21|14.20,
      14.21|14.20, 14.21|13.21, 13.22|13.21, 13.22|12.21, 12.22|12.21, 12.22|11.22, 11.23|11.22,
      11.23|10.22, 10.23|10.22, 10.23|9.23, 9.24|9.23, 9.24|8.23, 8.24|8.23, 8.24|7.24, 7.25|7.24,
      7.25|6.24, 6.25|6.24]
  - kind: escarpment
    name: "Golan wall above the Hula valley"
    provenance: reconstructed
    sides: [29.33|28.32, 29.33|29.32, 30.32|29.32, 30.32|30.31, 31.32|30.31, 31.32|31.31,
      31.32|32.31, 32.32|32.31, 33.32|32.31, 33.32|33.31, 33.32|34.31, 34.32|34.31, 35.32|34.31,
      35.32|35.31, 36.31|35.31, 36.31|36.30, 36.31|37.31, 37.32|37.31, 38.31|37.31, 38.31|38.30,
      38.31|39.31, 39.32|39.31, 40.31|39.31, 40.31|40.30, 41.31|40.30, 41.31|41.30, 41.31|42.30,
      42.31|42.30, 43.31|42.30, 43.31|43.30, 44.30|43.30, 44.30|44.29, 45.30|44.29]
  - kind: escarpment
    name: "Jordan gorge, east wall"
    provenance: reconstructed
    sides: [19.33|20.32, 20.33|20.32, 20.33|21.33, 21.34|21.33, 22.33|21.33, 22.33|22.32,
      22.33|23.33, 23.34|23.33, 23.34|24.33, 24.34|24.33, 25.34|24.33, 25.34|25.33, 25.34|26.33,
      26.34|26.33, 27.34|26.33]
  - kind: escarpment
    name: "Cliffs above the Sea of Galilee"
    provenance: reconstructed
    sides: [3.33|2.32, 3.33|3.32, 3.33|4.32, 4.33|4.32, 5.33|4.32, 5.33|5.32, 5.33|6.32,
      6.33|6.32, 7.33|6.32, 7.33|7.32, 8.32|7.32, 8.32|8.31, 9.32|8.31, 9.32|9.31, 9.32|10.31,
      10.32|10.31, 11.32|10.31, 11.32|11.31]
  - kind: escarpment
    name: "Gamla rise"
    provenance: reconstructed
    sides: [13.32|13.31, 14.31|13.31, 14.31|14.30, 15.31|14.30, 15.31|15.30, 15.31|16.30,
      16.31|16.30, 17.31|16.30, 17.31|17.30]
  - kind: escarpment
    name: "Wadi Samakh"
    provenance: reconstructed
    both_sides: true
    sides: [12.32|12.31, 13.32|12.31, 13.31|12.31, 13.31|12.30, 13.30|12.30, 13.30|12.29,
      13.29|12.29, 13.29|12.28, 13.29|13.28, 14.28|13.28, 14.27|13.28, 14.27|13.27, 14.27|14.26,
      15.27|14.26, 15.26|14.26, 15.26|14.25, 15.26|15.25]
  - kind: escarpment
    name: "Nahal El Al"
    provenance: reconstructed
    both_sides: true
    sides: [12.29|11.30, 12.29|11.29, 12.28|11.29, 12.28|11.28, 12.27|11.28, 12.27|11.27]
  - kind: escarpment
    name: "Nahal Daliyot and Gamla"
    provenance: reconstructed
    both_sides: true
    sides: [18.30|17.31, 18.30|17.30, 18.29|17.30, 18.29|17.29, 18.28|17.29, 18.28|17.28,
      18.28|18.27, 19.28|18.27, 19.27|18.27]
  - kind: escarpment
    name: "Nahal Yehudiya"
    provenance: reconstructed
    both_sides: true
    sides: [20.31|19.31, 20.31|20.30, 21.31|20.30, 21.30|20.30, 21.30|20.29, 21.30|21.29,
      22.29|21.29, 22.28|21.29, 22.28|21.28]
  - kind: escarpment
    name: "Nahal Meshushim and Zavitan"
    provenance: reconstructed
    both_sides: true
    sides: [21.33|20.32, 21.33|21.32, 22.32|21.32, 22.32|22.31, 23.32|22.31, 23.32|23.31,
      24.31|23.31, 24.31|24.30]
  - kind: escarpment
    name: "Nahal Sa'ar"
    provenance: reconstructed
    both_sides: true
    sides: [46.29|45.30, 45.29|45.30, 45.29|44.29, 45.29|44.28, 45.28|44.28, 45.28|44.27]
  - kind: escarpment
    name: "Wadi Allan"
    provenance: reconstructed
    both_sides: true
    sides: [5.19|5.18, 6.18|5.18, 6.18|6.17, 7.18|6.17, 7.18|7.17, 8.17|7.17, 8.17|8.16,
      9.17|8.16, 9.17|9.16, 9.17|10.16, 10.17|10.16, 11.17|10.16]

roads:
  - kind: primary
    name: "Bnot Yaakov - Kuneitra road"
    provenance: reconstructed
    path: [26.35, 27.35, 27.34, 28.33, 28.32, 28.31, 28.30, 29.30, 29.29, 30.28, 30.27, 31.27,
      31.26, 32.25, 33.25, 33.24, 34.23, 35.23, 36.22]
  - kind: primary
    name: "Kuneitra - Damascus road (America)"
    provenance: reconstructed
    path: [36.22, 37.22, 38.21, 39.21, 39.20, 40.19, 40.18, 41.18, 42.17, 42.16, 43.16, 43.15,
      44.14, 45.14, 46.13, 46.12, 47.12, 48.11, 49.11, 50.10, 51.10, 52.09, 53.09, 53.08, 54.07,
      55.07, 56.06, 56.05, 57.05, 58.04, 59.04, 60.03, 61.03, 62.02]
  - kind: primary
    name: "Damascus - Dera'a highway"
    provenance: reconstructed
    path: [1.06, 2.05, 3.06, 4.05, 5.05, 6.05, 7.05, 8.04, 9.04, 10.04, 11.04, 12.03, 12.02,
      13.03, 14.02, 15.03, 16.02, 17.03, 18.02, 19.03, 20.02, 21.03, 22.02, 23.02, 24.02, 25.02,
      26.02, 27.02, 28.01, 29.02, 30.01, 31.02, 32.01, 33.01]
  - kind: primary
    name: "Banias road"
    provenance: reconstructed
    path: [44.35, 44.34, 45.34, 45.33, 46.32, 46.31, 46.30, 46.29, 45.29, 44.28, 44.27, 44.26]
  - kind: primary
    name: "Mas'ada - Kuneitra road"
    provenance: reconstructed
    path: [44.26, 43.26, 42.25, 41.26, 40.25, 39.25, 38.24, 38.23, 37.23, 36.22]
  - kind: secondary
    name: "Kuneitra - Rafid road (Reshet)"
    provenance: reconstructed
    path: [36.22, 35.22, 34.21, 33.22, 32.21, 31.22, 30.21, 29.22, 28.21, 27.22, 26.21, 25.21,
      25.20, 24.19, 23.19, 23.18]
  - kind: secondary
    name: "Rafid - El Al road"
    provenance: reconstructed
    path: [23.19, 22.19, 22.20, 21.21, 20.21, 19.21, 18.21, 17.22, 16.22, 15.23, 14.23, 14.24,
      13.25, 12.25, 11.26, 11.27, 10.27, 10.28, 9.29, 9.30, 8.30, 7.31, 7.32, 6.32, 5.33, 4.33,
      4.34, 3.35]
  - kind: secondary
    name: "Tapline Road"
    provenance: reconstructed
    path: [46.31, 45.31, 44.30, 43.30, 42.29, 41.29, 40.28, 39.29, 38.28, 37.28, 36.27, 35.28,
      34.27, 33.28, 32.27, 31.28, 30.27, 29.27, 29.26, 28.25, 27.25, 26.24, 25.24, 24.23, 24.22,
      23.22, 22.21, 21.21, 20.20, 20.19]
  - kind: secondary
    name: "Yehudiya road"
    provenance: reconstructed
    path: [19.35, 18.35, 18.34, 19.34, 19.33, 19.32, 20.31, 21.31, 22.30, 23.30, 24.29, 24.28,
      25.28, 25.27, 25.26, 26.25, 26.24, 26.23, 26.22, 26.21]
  - kind: secondary
    name: "Qatsbiya - Nafah road"
    provenance: reconstructed
    path: [25.28, 26.28, 27.28, 28.28, 29.28, 30.27]
  - kind: secondary
    name: "Sindiana road"
    provenance: reconstructed
    path: [30.27, 30.26, 29.26, 29.25, 29.24, 28.23, 27.24, 26.23]
  - kind: secondary
    name: "Gamla rise road"
    provenance: reconstructed
    path: [19.33, 18.33, 17.33, 16.33, 15.33, 14.32, 14.31, 15.31, 15.30, 15.29, 16.28, 16.27,
      17.27, 17.26, 16.25, 15.25, 14.24]
  - kind: secondary
    name: "Waterfall road"
    provenance: reconstructed
    path: [17.26, 18.26, 19.26, 20.26, 21.26, 22.26, 23.27, 24.27, 25.28]
  - kind: secondary
    name: "Lake shore road"
    provenance: reconstructed
    path: [16.33, 15.33, 14.33, 13.33, 12.33, 11.33, 10.33, 9.33, 8.33, 7.33, 6.33, 5.34, 4.33]
  - kind: track
    name: "Ein Gev - Fiq road"
    provenance: reconstructed
    path: [9.33, 9.32, 8.31, 8.30]
  - kind: secondary
    name: "Gonen - Wasit road"
    provenance: reconstructed
    path: [37.35, 37.34, 36.33, 36.32, 36.31, 36.30, 37.30, 37.29, 37.28, 37.27, 37.26, 38.25,
      38.24]
  - kind: secondary
    name: "Customs House - Wasit - Mas'ada road"
    provenance: reconstructed
    path: [28.31, 29.31, 30.30, 31.30, 32.29, 33.30, 34.29, 35.29, 36.28, 37.28, 38.28, 39.28,
      40.28, 41.28, 42.27, 43.27, 44.26]
  - kind: secondary
    name: "Hula valley road"
    provenance: reconstructed
    path: [28.33, 29.34, 30.33, 31.33, 32.33, 33.33, 34.33, 35.33, 36.33, 37.33, 38.33, 39.33,
      40.32, 41.33, 42.32, 43.33, 44.32, 45.33]
  - kind: secondary
    name: "Pkak Bridge road"
    provenance: reconstructed
    path: [30.33, 30.34, 29.35, 28.35, 27.35]
  - kind: secondary
    name: "Majdal Shams - Hermon road"
    provenance: reconstructed
    path: [44.26, 45.26, 46.25, 47.26, 48.26, 49.26, 50.25, 50.24]
  - kind: secondary
    name: "Majdal Shams - Hader road"
    provenance: reconstructed
    path: [47.26, 48.25, 48.24, 48.23, 48.22, 48.21, 49.21, 49.20, 50.19, 50.18, 51.18, 51.17]
  - kind: secondary
    name: "Booster road"
    provenance: reconstructed
    path: [37.23, 38.22, 39.22, 39.21]
  - kind: track
    name: "Northern patrol road"
    provenance: reconstructed
    path: [39.22, 40.22, 41.22, 42.22, 43.23, 44.23, 45.24, 46.24, 46.25]
  - kind: track
    name: "Southern patrol road"
    provenance: reconstructed
    path: [23.18, 22.18, 21.19, 20.19, 19.20, 18.20, 17.21, 17.22, 16.22]
  - kind: track
    name: "Yosifon track"
    provenance: reconstructed
    path: [32.25, 32.24, 31.24, 31.23, 31.22, 31.21]
  - kind: track
    name: "Fort 111 track"
    provenance: reconstructed
    path: [28.21, 27.21]
  - kind: track
    name: "Hermon ridge track"
    provenance: reconstructed
    path: [50.24, 51.24, 52.24, 53.24, 54.23, 55.23, 55.22, 56.21, 56.20]
  - kind: secondary
    name: "Jubata road"
    provenance: reconstructed
    path: [41.18, 42.18, 42.19, 43.20, 43.21, 44.21, 45.22, 46.21, 47.22, 48.22]
  - kind: track
    name: "El Rom - Jubata track"
    provenance: reconstructed
    path: [40.25, 41.25, 41.24, 42.23, 42.22, 43.22, 43.21]
  - kind: secondary
    name: "Halas road"
    provenance: reconstructed
    path: [41.18, 42.17, 43.18, 44.17, 45.17, 46.17, 47.18, 48.18, 49.18, 50.17, 51.17]
  - kind: secondary
    name: "Beit Jann - Sa'sa road"
    provenance: reconstructed
    path: [51.19, 51.18, 51.17, 51.16, 51.15, 51.14, 51.13, 50.12, 50.11, 49.11]
  - kind: secondary
    name: "Katana road"
    provenance: reconstructed
    path: [51.17, 52.16, 53.16, 54.15, 54.14, 55.14, 55.13, 56.12, 57.12, 58.11, 59.11, 59.10,
      60.09, 60.08, 61.08, 61.07, 61.06, 61.05, 61.04, 61.03]
  - kind: secondary
    name: "Arne road"
    provenance: reconstructed
    path: [54.15, 55.16, 55.17, 56.17, 56.18, 56.19, 56.20]
  - kind: secondary
    name: "Sa'sa - Kanaker road"
    provenance: reconstructed
    path: [49.11, 49.10, 49.09, 48.08, 48.07, 47.07, 46.07, 45.07, 44.06, 43.06, 42.06, 41.06,
      40.05, 39.06, 38.05, 37.06, 36.05, 35.06]
  - kind: secondary
    name: "Zakiya road"
    provenance: reconstructed
    path: [56.05, 55.05, 54.04, 54.03, 53.03, 52.03, 52.04, 51.05, 50.05, 49.06, 49.07, 48.07]
  - kind: secondary
    name: "Deir Makir road"
    provenance: reconstructed
    path: [46.12, 46.11, 45.11, 45.10, 44.09, 44.08, 43.08, 42.08, 41.08, 40.08, 40.09, 39.10,
      38.10]
  - kind: secondary
    name: "Kafr Nasej road"
    provenance: reconstructed
    path: [37.15, 37.14, 37.13, 37.12, 38.11, 38.10, 38.09, 39.09, 39.08, 39.07, 40.06, 40.05]
  - kind: secondary
    name: "Khan Arnabeh - Nawa road"
    provenance: reconstructed
    path: [41.18, 40.17, 40.16, 39.16, 38.15, 37.15, 36.14, 35.15, 34.14, 33.14, 32.13, 32.12,
      31.12, 30.11, 29.12, 28.11, 27.11, 26.10, 26.09, 25.09, 24.09, 23.09, 22.09, 21.09, 20.09,
      19.10, 18.09, 17.10]
  - kind: secondary
    name: "Sanamein - Kuneitra road"
    provenance: reconstructed
    path: [32.01, 32.02, 33.03, 33.04, 34.04, 34.05, 35.06, 35.07, 35.08, 35.09, 35.10, 35.11,
      35.12, 34.12, 34.13, 34.14, 34.15, 35.16, 35.17, 36.17, 36.18, 36.19, 36.20, 36.21, 36.22]
  - kind: secondary
    name: "Sanamein - Al-Hara road"
    provenance: reconstructed
    path: [32.01, 32.02, 32.03, 32.04, 31.05, 31.06, 31.07, 31.08, 31.09, 31.10, 31.11, 31.12]
  - kind: secondary
    name: "Kudne road"
    provenance: reconstructed
    path: [31.12, 31.13, 30.13, 30.14, 29.15, 29.16, 28.16, 28.17, 28.18, 27.19, 27.20, 26.20,
      26.21]
  - kind: secondary
    name: "Inkhil road"
    provenance: reconstructed
    path: [25.09, 25.08, 26.07, 26.06, 27.06, 27.05, 28.04, 28.03, 29.03, 29.02]
  - kind: secondary
    name: "Sheikh Miskin - Rafid road"
    provenance: reconstructed
    path: [12.03, 13.04, 13.05, 14.05, 14.06, 15.07, 15.08, 16.08, 16.09, 17.10, 17.11, 18.11,
      18.12, 19.13, 19.14, 20.14, 21.15, 22.15, 23.16, 23.17, 23.18]
  - kind: secondary
    name: "Nawa - Dera'a road"
    provenance: reconstructed
    path: [17.10, 16.10, 15.10, 14.10, 13.10, 12.10, 11.10, 10.09, 9.10, 8.09, 7.09, 6.09, 5.09,
      4.09, 4.10, 3.11, 2.10, 1.10]
  - kind: secondary
    name: "Tasil road"
    provenance: reconstructed
    path: [17.10, 16.10, 16.11, 15.12, 14.12, 14.13, 13.14, 14.14, 14.15, 15.16, 15.17, 16.17,
      16.18, 17.19, 18.18, 19.19, 20.19]
  - kind: secondary
    name: "Shajara road"
    provenance: reconstructed
    path: [13.14, 12.14, 11.15, 10.15, 9.16, 8.16, 8.17, 8.18, 8.19]
  - kind: track
    name: "Syrian lateral track"
    provenance: reconstructed
    path: [36.18, 35.19, 34.18, 33.19, 32.18, 31.18, 30.17, 29.18, 28.17, 27.17, 26.17, 25.17,
      24.16, 23.16, 22.16, 21.16, 20.16, 19.16, 18.16, 17.17, 16.17]
  - kind: track
    name: "Jassem - Rafid track"
    provenance: reconstructed
    path: [25.09, 25.10, 25.11, 24.11, 24.12, 24.13, 24.14, 23.15, 23.16]

boundaries:
  - kind: purple_line
    name: "Purple Line"
    provenance: derived
    path: [52.26, 51.26, 51.25, 50.24, 49.24, 48.24, 47.24, 46.23, 45.23, 44.22, 43.23, 42.22,
      41.22, 40.21, 39.21, 38.20, 37.21, 36.20, 35.21, 34.20, 33.21, 32.20, 31.21, 30.20, 29.21,
      28.20, 27.21, 26.20, 25.20, 25.19, 24.18, 23.18, 22.17, 21.18, 20.18, 19.19, 18.19, 17.20,
      16.20, 15.21, 14.21, 13.22, 12.22, 11.23, 10.23, 9.24, 8.24, 7.25, 6.25]
  - kind: sam_boundary
    name: "SAM boundary"
    provenance: reconstructed
    path: [62.27, 61.28, 60.27, 59.28, 58.28, 57.29, 56.28, 55.29, 54.29, 53.29, 52.29, 51.30,
      50.29, 49.30, 48.30, 47.30, 46.30, 45.30, 44.30, 43.30, 42.30, 41.30, 40.30, 39.30, 38.30,
      37.30, 36.30, 35.30, 34.30, 33.30, 32.30, 31.30, 30.30, 29.30, 28.30, 27.30, 26.30, 25.30,
      24.29, 23.30, 22.29, 21.29, 20.29, 19.29, 18.28, 17.28, 16.28, 15.28, 14.27, 13.27, 12.26,
      11.26, 10.26, 9.26, 8.25, 7.25, 6.24, 5.24, 4.23, 3.23, 2.22, 1.22]

sites:  # the side of a victory hex is the side that scores it
  - {kind: victory, hex: 10.27, name: "El ‘Al", side: arab, provenance: printed}
  - {kind: victory, hex: 18.35, name: "Arik Bridge", side: arab, provenance: printed}
  - {kind: victory, hex: 21.21, name: "Jukhader", side: arab, provenance: printed}
  - {kind: victory, hex: 23.20, name: "Tel Fares", side: arab, provenance: printed}
  - {kind: victory, hex: 25.28, name: "Tel Zabach", side: arab, provenance: printed}
  - {kind: victory, hex: 26.23, name: "Hushniya", side: arab, provenance: printed}
  - {kind: victory, hex: 27.35, name: "Bnot Yaakov Bridge", side: arab, provenance: printed}
  - {kind: victory, hex: 30.27, name: "Nafah", side: arab, provenance: printed}
  - {kind: victory, hex: 30.33, name: "Pkak Bridge", side: arab, provenance: printed}
  - {kind: victory, hex: 31.24, name: "Mt. Yosifon (Tel Abu Yusuf)", side: arab, provenance: printed}
  - {kind: victory, hex: 37.28, name: "Wasit", side: arab, provenance: printed}
  - {kind: victory, hex: 40.25, name: "El Rom", side: arab, provenance: printed}
  - {kind: victory, hex: 46.30, name: "Banias", side: arab, provenance: printed}
  - {kind: victory, hex: 50.24, name: "Fort 102", side: arab, provenance: printed}
  - {kind: victory, hex: 50.25, name: "Hermon trail", side: arab, provenance: printed}
  - {kind: victory, hex: 25.09, name: "Jassem", side: israeli, provenance: printed}
  - {kind: victory, hex: 31.12, name: "Al-Hara", side: israeli, provenance: printed}
  - {kind: victory, hex: 35.06, name: "Kafr Shams", side: israeli, provenance: printed}
  - {kind: victory, hex: 48.07, name: "Kanaker", side: israeli, provenance: printed}
  - {kind: victory, hex: 37.15, name: "Maschara", side: israeli, provenance: printed}
  - {kind: victory, hex: 38.10, name: "Kafr Nasej", side: israeli, provenance: printed}
  - {kind: victory, hex: 41.18, name: "Khan Arnabeh Fort", side: israeli, provenance: printed}
  - {kind: victory, hex: 43.08, name: "Tel Merai", side: israeli, provenance: printed}
  - {kind: victory, hex: 46.12, name: "Tel Shams", side: israeli, provenance: printed}
  - {kind: victory, hex: 49.11, name: "Sa’sa", side: israeli, provenance: printed}
  - {kind: victory, hex: 50.24, name: "Fort 102", side: israeli, provenance: printed}
  - {kind: victory, hex: 50.25, name: "Hermon trail", side: israeli, provenance: printed}
  - {kind: victory, hex: 51.17, name: "Mazraat Beit Jann", side: israeli, provenance: printed}
  - {kind: victory, hex: 56.05, name: "Khan al-Sheikh", side: israeli, provenance: printed}
  - {kind: victory, hex: 61.08, name: "Katana", side: israeli, provenance: printed}
  - {kind: victory, hex: 62.02, name: "Damascus Road", side: israeli, provenance: printed}
  - {kind: entry, hex: 44.35, label: I, name: "Kiryat Shmona road", side: israeli, provenance: printed}
  - {kind: entry, hex: 37.35, label: I, name: "Lehavot road", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 26.35, label: J, name: "Bnot Yaakov", side: israeli, provenance: printed}
  - {kind: entry, hex: 19.35, label: K, name: "Arik", side: israeli, provenance: printed}
  - {kind: entry, hex: 3.35, label: L, name: "Tzemach road", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: 1.06, label: M, name: "Dera'a roads", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 1.10, label: M, name: "Dera'a roads", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 33.01, label: N, name: "Sanamein", side: arab, provenance: reconstructed}
  - {kind: entry, hex: 62.02, label: O, name: "Damascus road", side: arab, provenance: derived}
  - {kind: sam_control, hex: 38.10, provenance: printed}
  - {kind: sam_control, hex: 19.08, provenance: reconstructed}
  - {kind: sam_control, hex: 29.07, provenance: reconstructed}
  - {kind: sam_control, hex: 53.08, provenance: reconstructed}
  - {kind: road_bridge, hex: 18.35, across: 18.34, name: "Arik Bridge", provenance: reconstructed}
  - {kind: road_bridge, hex: 27.35, across: 27.34, name: "Bnot Yaakov Bridge", provenance: reconstructed}
  - {kind: road_bridge, hex: 30.34, across: 30.33, name: "Pkak Bridge", provenance: reconstructed}
  - {kind: road_bridge, hex: 37.35, across: 37.34, name: "Lehavot bridge", provenance: reconstructed}
  - {kind: road_bridge, hex: 44.35, across: 44.34, name: "Hasbani bridge", provenance: reconstructed}

places:
  - {hex: 23.20, name: "Tel Fares", kind: tel, provenance: printed}
  - {hex: 25.28, name: "Tel Zabach", kind: tel, provenance: printed}
  - {hex: 31.24, name: "Mt. Yosifon (Tel Abu Yusuf)", kind: tel, provenance: printed}
  - {hex: 43.08, name: "Tel Merai", kind: tel, provenance: printed}
  - {hex: 46.12, name: "Tel Shams", kind: tel, provenance: printed}
  - {hex: 41.23, name: "Hermonit", kind: tel, provenance: reconstructed}
  - {hex: 38.22, name: "Booster", kind: tel, provenance: reconstructed}
  - {hex: 36.24, name: "Mt. Bental", kind: tel, provenance: reconstructed}
  - {hex: 35.24, name: "Mt. Avital", kind: tel, provenance: reconstructed}
  - {hex: 32.25, name: "Mt. Shifon", kind: tel, provenance: reconstructed}
  - {hex: 42.27, name: "Mt. Odem", kind: tel, provenance: reconstructed}
  - {hex: 43.24, name: "Mt. Varda", kind: tel, provenance: reconstructed}
  - {hex: 27.21, name: "Tel Akasha", kind: tel, provenance: reconstructed}
  - {hex: 31.21, name: "Tel Hozek", kind: tel, provenance: reconstructed}
  - {hex: 25.22, name: "Tel Fazra", kind: tel, provenance: reconstructed}
  - {hex: 16.21, name: "Tel Saki", kind: tel, provenance: reconstructed}
  - {hex: 26.18, name: "Tel Kudne", kind: tel, provenance: reconstructed}
  - {hex: 45.20, name: "Tel Ahmar", kind: tel, provenance: reconstructed}
  - {hex: 41.15, name: "Tel Sha'ar", kind: tel, provenance: reconstructed}
  - {hex: 36.14, name: "Tel Maschara", kind: tel, provenance: reconstructed}
  - {hex: 37.12, name: "Tel el-Mal", kind: tel, provenance: reconstructed}
  - {hex: 32.13, name: "Tel al-Hara", kind: tel, provenance: reconstructed}
  - {hex: 37.08, name: "Tel Antar", kind: tel, provenance: reconstructed}
  - {hex: 36.09, name: "Tel Alakieh", kind: tel, provenance: reconstructed}
  - {hex: 20.13, name: "Tel Jabiya", kind: tel, provenance: reconstructed}
  - {hex: 15.12, name: "Tel Jumu", kind: tel, provenance: reconstructed}
  - {hex: 36.22, name: "Kuneitra", kind: city, provenance: sourced}
  - {hex: 61.08, name: "Katana", kind: city, provenance: printed}
  - {hex: 10.27, name: "El 'Al", kind: village, provenance: printed}
  - {hex: 21.21, name: "Jukhader", kind: village, provenance: printed}
  - {hex: 26.23, name: "Hushniya", kind: village, provenance: printed}
  - {hex: 30.27, name: "Nafah", kind: village, provenance: printed}
  - {hex: 37.28, name: "Wasit", kind: village, provenance: printed}
  - {hex: 40.25, name: "El Rom", kind: village, provenance: printed}
  - {hex: 46.30, name: "Banias", kind: village, provenance: printed}
  - {hex: 25.09, name: "Jassem", kind: village, provenance: printed}
  - {hex: 31.12, name: "Al-Hara", kind: village, provenance: printed}
  - {hex: 35.06, name: "Kafr Shams", kind: village, provenance: printed}
  - {hex: 48.07, name: "Kanaker", kind: village, provenance: printed}
  - {hex: 37.15, name: "Maschara", kind: village, provenance: printed}
  - {hex: 38.10, name: "Kafr Nasej", kind: village, provenance: printed}
  - {hex: 41.18, name: "Khan Arnabeh", kind: village, provenance: printed}
  - {hex: 49.11, name: "Sa'sa", kind: village, provenance: printed}
  - {hex: 51.17, name: "Mazraat Beit Jann", kind: village, provenance: printed}
  - {hex: 56.05, name: "Khan al-Sheikh", kind: village, provenance: printed}
  - {hex: 8.30, name: "Fiq", kind: village, provenance: sourced}
  - {hex: 3.35, name: "Tel Katzir", kind: village, provenance: sourced}
  - {hex: 14.24, name: "Khisfin", kind: village, provenance: sourced}
  - {hex: 14.23, name: "Ramat Magshimim", kind: village, provenance: sourced}
  - {hex: 36.25, name: "Merom Golan", kind: village, provenance: sourced}
  - {hex: 42.25, name: "Buq'ata", kind: village, provenance: sourced}
  - {hex: 44.26, name: "Mas'ada", kind: village, provenance: sourced}
  - {hex: 47.26, name: "Majdal Shams", kind: village, provenance: sourced}
  - {hex: 45.28, name: "Ein Qiniya", kind: village, provenance: sourced}
  - {hex: 45.33, name: "Dan", kind: village, provenance: sourced}
  - {hex: 42.32, name: "Kfar Szold", kind: village, provenance: sourced}
  - {hex: 39.32, name: "Shamir", kind: village, provenance: sourced}
  - {hex: 13.14, name: "Tasil", kind: village, provenance: sourced}
  - {hex: 5.09, name: "Tafas", kind: village, provenance: sourced}
  - {hex: 12.03, name: "Sheikh Miskin", kind: village, provenance: sourced}
  - {hex: 17.10, name: "Nawa", kind: village, provenance: sourced}
  - {hex: 3.11, name: "Muzayrib", kind: village, provenance: sourced}
  - {hex: 7.05, name: "Da'el", kind: village, provenance: sourced}
  - {hex: 8.19, name: "Shajara", kind: village, provenance: sourced}
  - {hex: 27.05, name: "Inkhil", kind: village, provenance: sourced}
  - {hex: 32.01, name: "Sanamein", kind: village, provenance: sourced}
  - {hex: 39.16, name: "Jaba", kind: village, provenance: sourced}
  - {hex: 45.11, name: "Deir Makir", kind: village, provenance: sourced}
  - {hex: 53.03, name: "Zakiya", kind: village, provenance: sourced}
  - {hex: 9.33, name: "Ein Gev", kind: village, provenance: reconstructed}
  - {hex: 48.22, name: "Hader", kind: village, provenance: reconstructed}
  - {hex: 44.21, name: "Jubata al-Khashab", kind: village, provenance: reconstructed}
  - {hex: 45.17, name: "Halas", kind: village, provenance: reconstructed}
  - {hex: 48.18, name: "Harfa", kind: village, provenance: reconstructed}
  - {hex: 51.19, name: "Beit Jann", kind: village, provenance: reconstructed}
  - {hex: 56.20, name: "Arne", kind: village, provenance: reconstructed}
  - {hex: 53.16, name: "Hine", kind: village, provenance: reconstructed}
  - {hex: 54.14, name: "Kafr Hawar", kind: village, provenance: reconstructed}
  - {hex: 36.18, name: "Um Batna", kind: village, provenance: reconstructed}
  - {hex: 34.15, name: "Naba al-Sakhr", kind: village, provenance: reconstructed}
  - {hex: 27.19, name: "Kudne", kind: village, provenance: reconstructed}
  - {hex: 23.18, name: "Rafid", kind: village, provenance: reconstructed}
  - {hex: 35.10, name: "Aqraba", kind: village, provenance: reconstructed}
  - {hex: 28.11, name: "Nimr", kind: village, provenance: reconstructed}
  - {hex: 40.05, name: "Deir al-Adas", kind: village, provenance: reconstructed}
  - {hex: 16.18, name: "Saida", kind: village, provenance: reconstructed}
  - {hex: 8.16, name: "Saham al-Jawlan", kind: village, provenance: reconstructed}
  - {hex: 29.25, name: "Sindiana", kind: village, provenance: reconstructed}
  - {hex: 28.23, name: "Ramtania", kind: village, provenance: reconstructed}
  - {hex: 29.29, name: "Aleika", kind: village, provenance: reconstructed}
  - {hex: 22.30, name: "Yehudiya", kind: village, provenance: reconstructed}
  - {hex: 36.33, name: "Gonen", kind: village, provenance: reconstructed}
  - {hex: 50.24, name: "Fort 102", kind: fort, provenance: printed}
  - {hex: 48.25, name: "Fort 103", kind: fort, provenance: printed}
  - {hex: 46.24, name: "Fort 104", kind: fort, provenance: printed}
  - {hex: 44.23, name: "Fort 105", kind: fort, provenance: printed}
  - {hex: 39.21, name: "Fort 107", kind: fort, provenance: printed}
  - {hex: 34.21, name: "Fort 109", kind: fort, provenance: printed}
  - {hex: 31.21, name: "Fort 110", kind: fort, provenance: printed}
  - {hex: 27.21, name: "Fort 111", kind: fort, provenance: printed}
  - {hex: 22.18, name: "Fort 114", kind: fort, provenance: printed}
  - {hex: 20.19, name: "Fort 115", kind: fort, provenance: printed}
  - {hex: 18.20, name: "Fort 116", kind: fort, provenance: printed}
  - {hex: 18.35, name: "Arik Bridge", kind: bridge, provenance: printed}
  - {hex: 27.35, name: "Bnot Yaakov Bridge", kind: bridge, provenance: printed}
  - {hex: 30.33, name: "Pkak Bridge", kind: bridge, provenance: printed}
  - {hex: 50.24, name: "Mt. Hermon OP", kind: position, provenance: printed}
  - {hex: 50.25, name: "Hermon trail", kind: position, provenance: printed}
  - {hex: 62.02, name: "Damascus Road", kind: position, provenance: printed}
  - {hex: 40.22, name: "Valley of Tears", kind: position, provenance: reconstructed}
  - {hex: 28.33, name: "Customs House", kind: position, provenance: reconstructed}
  - {hex: 12.35, name: "Sea of Galilee", kind: area, provenance: reconstructed}
  - {hex: 58.22, name: "Mount Hermon", kind: area, provenance: reconstructed}
  - {hex: 34.34, name: "Hula valley", kind: area, provenance: reconstructed}
