# Valley of Tears, Sinai Front: rebuilt from the rulebook's hexes and real geography.
# docs/components.md gives the method and the credits. One hex is one mile.
map: sinai
title: Sinai Front
grid:
  provenance: derived
  columns: [1, 62]
  odd_rows: [1, 35]
  even_rows: [0, 35]
  columns_grow: east
  rows_grow: north
  sheets: [{letter: C, row_offset: 0}, {letter: B, row_offset: 34}, {letter: A, row_offset: 68}]
ground: desert

legend:
  sea_lake: {label: Sea or lake, style: water}
  mountain: {label: Mountain, style: mountain}
  hill: {label: Hill, style: hill}
  cultivated: {label: Cultivated, style: fields}
  irrigation: {label: Irrigation, style: ditches}
  swamp: {label: Swamp, style: marsh}
  sand_dunes: {label: Sand dunes, style: dunes}
  city: {label: City, style: city}
  village: {label: Village, style: village}
  fort: {label: Fort, style: fort}
  suez_canal: {label: Suez Canal, style: canal}
  harbour: {label: Harbour, style: harbour}
  lake_channel: {label: Canal channel through a lake, style: hidden}
  sweet_water_canal: {label: Sweet-water canal, style: stream}
  escarpment: {label: Escarpment, style: slope}
  primary: {label: Primary road, style: highway}
  secondary: {label: Secondary road, style: road}
  track: {label: Track, style: track}
  railroad: {label: Railroad, style: railway}
  sam_boundary: {label: SAM boundary, style: dotted}
  victory: {label: Victory hex, style: star}
  entry: {label: Entry area and supply source, style: entry}
  sam_control: {label: SAM control, style: missile}
  egyptian_bridge: {label: Egyptian bridge, style: bridge}

terrain:  # a hex in no list is open; a hex may be in several
  - kind: sea_lake
    name: "Mediterranean, Lake Manzala and the coastal lagoons"
    provenance: sourced
    hexes: [A1.29, A1.31, A1.33-35, A2.26, A2.28-30, A2.32-35, A3.23-26, A3.28-35, A4.23-35,
      A5.21-22, A5.24-28, A5.30-33, A5.35, A6.23-27, A6.29-35, A7.23-27, A7.30-35, A8.22-26,
      A8.29-35, A9.24-26, A9.30-35, A10.24, A10.26, A10.29-35, A11.26, A11.29-35, A12.29-35,
      A13.25, A13.29-35, A14.24-30, A14.32-35, A15.25-30, A15.32-34, A16.24-29, A16.31-35,
      A17.25-34, A18.26-27, A18.29, A18.31-33, A19.30, A19.32, A22.35, A23.34-35, A24.33-35,
      A25.28-29, A25.33-35, A26.27-30, A26.32-35, A27.28-30, A27.32-35, A28.27-29, A28.31-35,
      A29.28-29, A29.31-35, A30.30-35, A31.29-35, A32.26, A32.28-35, A33.25, A33.28-35, A34.26-35,
      A35.25-35, A36.23-35, A37.22-35, A38.21-35, A39.21-35, A40.20-35, A41.21-35, A42.20-35,
      A43.20-35, A44.20-35, A45.21-35, A46.20-35, A47.21-35, A48.19-35, A49.21-35, A50.18-19,
      A50.21-35, A51.19-35, A52.19-35, A53.19-35, A54.19-35, A55.20-35, A56.20-35, A57.21-35,
      A58.21-35, A59.22-35, A60.22-35, A61.22-35, A62.23-35]
  - kind: sea_lake
    name: "Lake Manzala: parts drained since 1973"
    provenance: reconstructed
    hexes: [A1.24-28, A1.30, A1.32, A2.23-25, A2.27, A2.31, A3.27, A4.22, A5.23, A5.29, A5.34,
      A6.21-22, A6.28, A7.21-22, A7.28-29, A8.20-21, A8.27-28, A9.20-23, A9.27-29, A10.19-23,
      A10.25, A10.27-28, A11.19-25, A11.27-28, A12.19-28, A13.20-24, A13.26-28, A14.20-23, A14.31,
      A15.21-24, A15.31, A15.35, A16.20-23, A16.30, A17.21-24, A18.21-25, A18.28, A18.30,
      A19.22-29, A19.31, A19.33]
  - kind: sea_lake
    name: "Lake Timsah"
    provenance: sourced
    hexes: [B18.20, B19.19-21]
  - kind: sea_lake
    name: "Great and Little Bitter Lakes"
    provenance: sourced
    hexes: [B18.05, B19.05-07, B20.03-08, B21.02-08, B22.01-08, B23.01-09, B24.01-07, B25.01-05,
      B25.07-08, B26.01-05, B26.07, B27.01-06, B28.01-04, C26.34, C27.33-34, C28.31-34, C29.31-34,
      C30.31-33, C31.33, C32.33, C33.33, C34.30-32, C35.29-32, C36.28-30, C37.28-29]
  - kind: sea_lake
    name: "Gulf of Suez"
    provenance: sourced
    hexes: [C29.01, C30.00-01, C30.07, C31.01-03, C31.06-09, C32.00-03, C32.05-09, C33.01-10,
      C34.00-10, C35.01-11, C36.00-10, C37.01-08, C38.00-07, C39.01-06, C40.00-01, C40.03-05]
  - kind: cultivated
    name: "Wadi Tumilat"
    provenance: reconstructed
    hexes: [B1.18-20, B2.18-19, B3.19-20, B4.18-19, B5.19-20, B6.18-20, B7.19-20, B8.18-20,
      B9.19-20, B10.18-20, B11.19-20, B12.19-20, B13.19-20, B14.19-20, B15.19-21, B16.19-20]
  - kind: cultivated
    name: "Ismailia green belt"
    provenance: reconstructed
    hexes: [B15.22-23, B16.17-18, B16.21-23, B17.08, B17.16-21, B17.23-24, B18.08-19, B18.23-25,
      B19.09-18, B19.22-26, B20.09-18, B20.22-26, B21.09-17, B22.09-13]
  - kind: cultivated
    name: "Fayid and Geneifa shore"
    provenance: reconstructed
    hexes: [B16.03-05, B17.02-07, B18.01-04, B18.06-07, B19.01-03, B19.08, B20.01, B21.01, C19.34,
      C20.33-34, C21.33-34, C22.32-34, C23.32-34, C24.31-33, C25.31-33, C26.30-32, C27.30-31,
      C28.29-30, C29.29-30, C30.28-29, C31.29-30, C32.28-29, C33.28-29, C34.27-28, C35.27-28]
  - kind: cultivated
    name: "Suez green belt"
    provenance: reconstructed
    hexes: [C35.22-26, C36.13-27, C37.13-27, C38.12-15]
  - kind: cultivated
    name: "Qantara West and the Delta fringe"
    provenance: reconstructed
    hexes: [A1.02-14, A2.02-13, A3.02-13, A4.02-12, A5.03-10, A6.08, A18.04, A19.04-06, B1.31-35,
      B2.32-35, B3.33-35, B4.35]
  - kind: irrigation
    name: "Chinese Farm (the hex VoT 1.1e names)"
    provenance: printed
    hexes: [B26.10]
  - kind: irrigation
    name: "Chinese Farm"
    provenance: reconstructed
    hexes: [B24.11-13, B25.10-13, B26.11-12, B27.11-12]
  - kind: swamp
    name: "Tina plain salt marsh"
    provenance: reconstructed
    hexes: [A22.11-30, A23.12-30, A24.12-30, A25.12-27, A25.30-31, A26.12-26, A27.13-27,
      A28.13-26, A29.14-27, A30.15-27, A31.16-27, A32.16-25, A33.17-24, A34.17-23, A35.18-22,
      A36.18-22, A37.19-21, A38.19-20, A39.20, A40.19]
  - kind: swamp
    name: "Manzala marshes"
    provenance: reconstructed
    hexes: [A1.17-23, A2.16-22, A3.16-22, A4.15-21, A5.15-20, A6.14-20, A7.14-20, A8.13-19,
      A9.12-19, A10.11-18, A11.10-18, A12.09-18, A13.09-19, A14.08-19, A15.08-20, A16.08-19,
      A17.08-20, A18.08-20, A19.08-21]
  - kind: swamp
    name: "Ballah and Bitter Lake salt flats"
    provenance: reconstructed
    hexes: [B17.33, B18.31-33, B19.32-34, B22.32-34, B23.31-33, C35.34, C36.32]
  - kind: sand_dunes
    name: "Northern dune sea"
    provenance: reconstructed
    hexes: [A31.02, A32.02-03, A32.07, A33.02-09, A34.02-09, A35.02-10, A36.02-09, A37.02-10,
      A38.02-12, A39.02-13, A40.02-13, A41.02-13, A42.02-13, A43.02-13, A44.02-12, A45.02-12,
      A46.02-13, A47.02-14, A48.02-13, A49.02-14, A50.02-14, A51.02-15, A52.02-13, A53.02-13,
      A54.02-13, A55.02-13, A56.02-12, A57.02-13, A58.02-13, A59.02-13, A60.02-12, A61.02-12,
      A62.02-12, B31.35, B32.34-35, B33.26-29, B33.33-35, B34.25-29, B34.32-35, B35.23-35,
      B36.22-35, B37.23-35, B38.23-35, B39.24-35, B40.24-35, B41.24-35, B42.24-35, B43.25-35,
      B44.23-35, B45.23-35, B46.22-35, B47.23-35, B48.22-35, B49.22-35, B50.22-35, B51.22-35,
      B52.20-35, B53.21-35, B54.20-35, B55.20-35, B56.19-35, B57.20-35, B58.20-35, B59.19-35,
      B60.18-35, B61.18-35, B62.17-35]
  - kind: sand_dunes
    name: "Dunes south of Tasa"
    provenance: reconstructed
    hexes: [B29.08-09, B30.07-09, B31.08-11, B32.05-11, B33.05-14, B34.04-12, B35.03-13,
      B36.02-14, B37.03-14, B38.01-14, B39.02-15, B40.02-15, B41.02-16, B42.01-15, B43.01-14,
      B44.01-10, B44.12, B45.01-09, B46.01-08, B47.01-07, B48.01-06, B49.01-07, B50.01, B50.03,
      B50.14, B51.01, B51.14, B52.07-13, B53.07-13, B54.05-12, B55.05-12, B56.04-12, B57.04-12,
      B58.03-11, B59.04-11, B60.03-10, B61.03-10, B62.02-09, C42.34, C44.33-34, C45.31-34,
      C46.31-34, C47.32-34, C48.31-34, C49.32-34, C50.32-34, C51.32-34, C52.31-32]
  - kind: sand_dunes
    name: "Dunes before the passes"
    provenance: reconstructed
    hexes: [C47.23-24, C48.03, C48.21-25, C49.02-04, C49.06, C49.20-26, C50.02-06, C50.20-24,
      C51.02-07, C51.20-25, C52.02-05, C52.18-24, C53.03-05, C53.19-24, C54.19-20, C54.22]
  - kind: sand_dunes
    name: "Dunes west of the canal"
    provenance: reconstructed
    hexes: [B6.28-29, B7.26-30, B8.25-29, B9.26-30, B10.25-30, B11.28-31, B12.15-17, B12.30,
      B13.16-17]
  - kind: mountain
    name: "Jebel Ataqa"
    provenance: reconstructed
    hexes: [C10.06, C11.06-07, C12.05-09, C12.11-12, C13.03-13, C14.00, C14.02-13, C15.01-13,
      C16.00-12, C17.01-13, C18.00-13, C19.01-14, C20.00-13, C21.01-14, C22.00-14, C23.01-14,
      C24.00-13, C25.02-13, C26.03-11, C27.04-11, C28.10]
  - kind: mountain
    name: "Jebel Giddi, Jebel Heitan and Jebel Raha"
    provenance: reconstructed
    hexes: [C56.00, C57.01-05, C58.00-06, C58.22, C59.01-12, C59.18-24, C60.00-11, C60.17-25,
      C60.29, C61.01-12, C61.17-25, C61.30-33, C62.00-12, C62.16-25, C62.29-34]
  - kind: hill
    name: "Foothills of the passes"
    provenance: reconstructed
    hexes: [B62.01, C54.00, C55.01-06, C56.01-06, C56.19, C57.06-08, C57.13, C57.19-22, C58.07-12,
      C58.17-21, C58.23-25, C58.29, C59.13, C59.17, C59.25, C59.30-33, C60.12, C60.16, C60.30-33,
      C61.13, C61.16, C61.26, C61.29, C61.34, C62.13, C62.15, C62.26, C62.28]
  - kind: hill
    name: "Geneifa Hills and Jebel Shabrawit"
    provenance: reconstructed
    hexes: [B14.02, B15.01, B16.01, C15.34, C16.34, C17.32-33, C18.31-33, C19.31-33, C20.30-32,
      C21.30-32, C22.29-31, C23.29-31, C24.27-29, C25.27-29, C26.26-28, C27.26-28, C28.26-27]
  - kind: hill
    name: "Jebel Oweibid, Jebel Gharra and the Ataqa foot"
    provenance: reconstructed
    hexes: [C1.12-13, C2.11-13, C3.11-13, C4.10-12, C5.10-12, C6.09-11, C6.24, C7.09-11, C7.24-25,
      C8.09-10, C8.24, C9.24-25, C10.12-13, C10.24, C11.13-14, C12.13-14, C12.28, C13.14-15,
      C13.28, C14.14-15, C14.27-28, C15.15-16, C15.28, C16.15, C16.27, C17.15-16, C18.15-16,
      C19.16, C20.15-16, C21.15-16, C22.15-16, C23.15-16, C24.15]
  - kind: hill
    name: "Ridges along the Artillery Road"
    provenance: reconstructed
    hexes: [B19.18, B26.15-16, B27.16, B28.16, B29.29-30, B30.17, B30.20-21, B31.14-15, B31.25,
      B33.10-11, B34.20, C44.27, C45.21, C46.12-13]
  - kind: city
    name: "Port Said, Port Fuad, Ismailia and Suez"
    provenance: reconstructed
    hexes: [A21.34-35, A22.33, B17.22, B18.21-22, C35.12-13, C36.11-12]
  - kind: village
    name: "Villages and camps"
    provenance: reconstructed
    hexes: [A20.06, A20.15, A20.19, A20.26, A21.07, A38.16, A45.17, B6.20, B15.20, B18.03, B18.09,
      B18.16, B20.01, B20.14, B21.26, B21.32, B22.09, B42.19, C25.33, C29.05, C29.28, C31.32,
      C35.22, C37.11, C37.17, C39.13, C43.06]
  - kind: fort
    name: "Garrisoned Bar-Lev forts"
    provenance: derived
    hexes: [A21.03, A21.06, A21.13, A21.19, A21.23, A21.29, A31.28, B20.21, B22.26, B23.10,
      B26.08, C33.34, C37.10, C38.11, C38.17, C38.26]
  - kind: fort
    name: "Second-line strongholds"
    provenance: reconstructed
    hexes: [A25.09, B28.16, B29.29, C41.29]

hexsides:  # escarpment: low|high; canal and Purple Line: west|east
  - kind: harbour
    name: "Port Said harbour"
    provenance: reconstructed
    sides: [A21.35|A22.34, A21.34|A22.34, A21.34|A22.33, A21.33|A22.33, A21.33|A22.32]
  - kind: suez_canal
    name: "Port Said to Ismailia"
    provenance: derived
    sides: [A21.32|A22.32, A21.32|A22.31, A21.32|A21.31, A20.31|A21.31, A20.30|A21.31,
      A20.30|A21.30, A20.29|A21.30, A20.29|A21.29, A20.28|A21.29, A20.28|A21.28, A20.27|A21.28,
      A20.27|A21.27, A20.26|A21.27, A20.26|A21.26, A20.25|A21.26, A20.25|A21.25, A20.24|A21.25,
      A20.24|A21.24, A20.23|A21.24, A20.23|A21.23, A20.22|A21.23, A20.22|A21.22, A20.21|A21.22,
      A20.21|A21.21, A20.20|A21.21, A20.20|A21.20, A20.19|A21.20, A20.19|A21.19, A20.18|A21.19,
      A20.18|A21.18, A20.17|A21.18, A20.17|A21.17, A20.16|A21.17, A20.16|A21.16, A20.15|A21.16,
      A20.15|A21.15, A20.14|A21.15, A20.14|A21.14, A20.13|A21.14, A20.13|A21.13, A20.12|A21.13,
      A20.12|A21.12, A20.11|A21.12, A20.11|A21.11, A20.10|A21.11, A20.10|A21.10, A20.09|A21.10,
      A20.09|A21.09, A20.08|A21.09, A20.08|A21.08, A20.07|A21.08, A20.07|A21.07, A20.06|A21.07,
      A20.06|A21.06, A20.05|A21.06, A20.05|A21.05, A20.04|A21.05, A20.04|A21.04, A20.03|A21.04,
      A20.03|A21.03, A20.02|A21.03, A20.02|A21.02, B20.35|A21.02, B20.35|B21.35, B20.34|B21.35,
      B21.34|B21.35, B21.34|B22.34, B21.34|B22.33, B21.33|B22.33, B21.33|B22.32, B21.32|B22.32,
      B21.32|B22.31, B21.31|B22.31, B22.30|B22.31, B22.30|B23.31, B22.30|B23.30, B22.29|B23.30,
      B22.29|B23.29, B22.29|B22.28, B21.29|B22.28, B21.28|B22.28, B21.28|B22.27, B21.27|B22.27,
      B21.27|B22.26, B21.26|B22.26, B21.26|B22.25, B21.25|B22.25, B21.25|B22.24, B21.25|B21.24,
      B20.24|B21.24, B20.23|B21.24, B20.23|B21.23, B20.22|B21.23, B20.22|B21.22, B20.22|B20.21,
      B19.22|B20.21]
  - kind: lake_channel
    name: "Lake Timsah"
    provenance: reconstructed
    sides: [B19.21|B20.21, B19.21|B20.20, B19.20|B20.20, B19.20|B20.19, B19.19|B20.19]
  - kind: suez_canal
    name: "Lake Timsah to Deversoir"
    provenance: derived
    sides: [B20.18|B20.19, B20.18|B21.19, B20.18|B21.18, B20.17|B21.18, B21.17|B21.18,
      B21.17|B22.17, B21.17|B22.16, B21.16|B22.16, B21.16|B22.15, B21.15|B22.15, B21.15|B22.14,
      B21.14|B22.14, B22.13|B22.14, B22.13|B23.14, B22.13|B23.13, B22.12|B23.13, B22.12|B23.12,
      B22.11|B23.12, B22.11|B23.11, B22.10|B23.11, B22.10|B23.10, B22.09|B23.10]
  - kind: lake_channel
    name: "Bitter Lakes"
    provenance: reconstructed
    sides: [B22.09|B23.09, B22.08|B23.09, B22.08|B23.08, B22.07|B23.08, B23.07|B23.08,
      B23.07|B24.07, B23.07|B24.06, B23.06|B24.06, B23.06|B24.05, B23.05|B24.05, B23.05|B24.04,
      B23.04|B24.04, B23.04|B24.03, B23.03|B24.03, B23.03|B24.02, B23.02|B24.02, B23.02|B24.01,
      B23.01|B24.01, C24.34|B24.01, C24.34|B25.01, C25.34|B25.01, C26.34|B25.01, C26.34|B26.01,
      C26.34|B27.01, C27.34|B27.01, C27.34|C28.34, C28.33|C28.34, C28.33|C29.34, C29.33|C29.34,
      C30.33|C29.34, C30.33|C30.34, C30.33|C31.34, C31.33|C31.34, C32.33|C31.34, C32.33|C32.34,
      C32.33|C33.34, C32.33|C33.33, C32.32|C33.33, C33.32|C33.33, C34.32|C33.33, C34.32|C34.33,
      C34.32|C35.33, C34.32|C35.32, C34.31|C35.32, C35.31|C35.32, C35.31|C36.31, C35.31|C36.30,
      C35.30|C36.30, C36.29|C36.30, C36.29|C37.30, C36.29|C37.29, C36.28|C37.29, C36.28|C37.28,
      C36.27|C37.28, C37.27|C37.28]
  - kind: suez_canal
    name: "Little Bitter Lake to Port Tewfik"
    provenance: derived
    sides: [C37.27|C38.27, C37.27|C38.26, C37.26|C38.26, C37.26|C38.25, C37.25|C38.25,
      C37.25|C38.24, C37.24|C38.24, C37.24|C38.23, C37.23|C38.23, C37.23|C38.22, C37.22|C38.22,
      C37.22|C38.21, C37.21|C38.21, C37.21|C38.20, C37.20|C38.20, C37.20|C38.19, C37.19|C38.19,
      C37.19|C38.18, C37.18|C38.18, C37.18|C38.17, C37.17|C38.17, C37.17|C38.16, C37.16|C38.16,
      C38.15|C38.16, C38.15|C39.16, C38.15|C39.15, C38.14|C39.15, C38.14|C39.14, C38.13|C39.14,
      C38.13|C39.13, C38.12|C39.13, C38.12|C39.12, C38.12|C38.11, C37.12|C38.11, C37.11|C38.11,
      C37.11|C38.10, C37.11|C37.10]
  - kind: sweet_water_canal
    name: "Ismailia sweet-water canal"
    provenance: reconstructed
    sides: [B1.20|B1.19, B2.19|B1.19, B2.19|B2.18, B2.19|B3.19, B3.20|B3.19, B4.19|B3.19,
      B4.19|B4.18, B4.19|B5.19, B5.20|B5.19, B6.19|B5.19, B6.19|B6.18, B6.19|B7.19, B7.20|B7.19,
      B8.19|B7.19, B8.19|B8.18, B8.19|B9.19, B9.20|B9.19, B10.19|B9.19, B10.19|B10.18,
      B10.19|B11.19, B11.20|B11.19, B12.19|B11.19, B12.19|B12.18, B12.19|B13.19, B13.20|B13.19,
      B13.20|B14.19, B14.20|B14.19, B14.20|B15.20, B15.21|B15.20, B15.21|B16.20, B16.21|B16.20,
      B17.21|B16.20, B17.21|B17.20]
  - kind: sweet_water_canal
    name: "Suez sweet-water canal"
    provenance: reconstructed
    sides: [B16.20|B15.20, B16.19|B15.20, B16.19|B15.19, B16.19|B16.18, B17.19|B16.18,
      B17.18|B16.18, B17.18|B16.17, B17.18|B17.17, B18.17|B17.17, B18.16|B17.17, B18.16|B17.16,
      B18.16|B18.15, B19.16|B18.15, B19.15|B18.15, B19.15|B18.14, B19.14|B18.14, B19.14|B18.13,
      B19.13|B18.13, B19.13|B18.12, B19.12|B18.12, B19.12|B18.11, B19.11|B18.11, B19.11|B18.10,
      B19.10|B18.10, B18.09|B18.10, B18.09|B17.10, B18.09|B17.09, B18.08|B17.09, B17.08|B17.09,
      B17.08|B16.08, B17.08|B16.07, B17.07|B16.07, B17.07|B16.06, B17.06|B16.06, B17.06|B16.05,
      B17.05|B16.05, B17.05|B16.04, B17.04|B16.04, B17.04|B16.03, B17.03|B16.03, B17.03|B16.02,
      B17.03|B17.02, B18.02|B17.02, B18.02|B18.01, B19.02|B18.01, B19.01|B18.01, B19.01|C18.34,
      B19.01|C19.34, C20.34|C19.34, C20.34|C20.33, C21.34|C20.33, C21.34|C21.33, C22.33|C21.33,
      C22.32|C21.33, C22.32|C21.32, C22.32|C22.31, C23.32|C22.31, C23.32|C23.31, C24.31|C23.31,
      C24.31|C24.30, C25.31|C24.30, C25.31|C25.30, C26.30|C25.30, C26.30|C26.29, C27.30|C26.29,
      C27.30|C27.29, C28.29|C27.29, C28.29|C28.28, C29.29|C28.28, C29.29|C29.28, C30.28|C29.28,
      C30.28|C30.27, C31.28|C30.27, C31.28|C31.27, C32.27|C31.27, C32.27|C32.26, C33.27|C32.26,
      C33.27|C33.26, C34.26|C33.26, C34.26|C34.25, C35.26|C34.25, C35.25|C34.25, C35.25|C34.24,
      C35.24|C34.24, C35.24|C34.23, C35.24|C35.23, C36.23|C35.23, C36.22|C35.23, C36.22|C35.22,
      C36.21|C35.22, C36.21|C35.21, C36.20|C35.21, C36.20|C35.20, C36.19|C35.20, C36.19|C35.19,
      C36.18|C35.19, C36.18|C35.18, C36.18|C36.17, C37.18|C36.17, C37.17|C36.17, C37.17|C36.16,
      C37.16|C36.16, C37.16|C36.15, C37.15|C36.15, C37.15|C36.14, C37.14|C36.14, C37.14|C36.13,
      C37.13|C36.13, C37.13|C36.12, C37.12|C36.12]
  - kind: sweet_water_canal
    name: "Port Said sweet-water canal"
    provenance: reconstructed
    sides: [B13.20|B14.19, B14.20|B14.19, B14.20|B15.20, B14.20|B15.21, B14.21|B15.21,
      B15.22|B15.21, B15.22|B16.21, B15.22|B16.22, B15.23|B16.22, B15.23|B16.23, B15.24|B16.23,
      B16.24|B16.23, B16.24|B17.24, B17.25|B17.24, B17.25|B18.24, B17.25|B18.25, B17.26|B18.25,
      B18.26|B18.25, B18.26|B19.26, B19.27|B19.26, B19.27|B20.26, B19.27|B20.27, B19.28|B20.27,
      B19.28|B20.28, B19.29|B20.28, B19.29|B20.29, B19.30|B20.29, B19.30|B20.30, B19.31|B20.30,
      B19.31|B20.31, B19.32|B20.31, B19.32|B20.32, B19.32|B19.33, B18.32|B19.33, B18.33|B19.33,
      B18.33|B19.34, B18.34|B19.34, B18.34|B19.35, B18.35|B19.35, B18.35|A19.02, A18.02|A19.02,
      A18.02|A19.03, A18.03|A19.03, A18.03|A19.04, A18.04|A19.04, A18.04|A19.05, A18.05|A19.05,
      A18.05|A19.06, A18.06|A19.06, A18.06|A19.07, A18.07|A19.07, A18.07|A19.08, A18.08|A19.08,
      A18.08|A19.09, A18.09|A19.09, A18.09|A19.10, A18.10|A19.10, A18.10|A19.11, A18.11|A19.11,
      A18.11|A19.12, A18.12|A19.12, A18.12|A19.13, A18.13|A19.13, A18.13|A19.14, A18.14|A19.14,
      A18.14|A19.15, A18.15|A19.15, A18.15|A19.16, A18.16|A19.16, A18.16|A19.17, A18.17|A19.17,
      A18.17|A19.18, A18.18|A19.18, A18.18|A19.19, A18.19|A19.19, A18.19|A19.20, A18.20|A19.20,
      A18.20|A19.21]
  - kind: escarpment
    name: "North and east face of Jebel Ataqa"
    provenance: reconstructed
    sides: [C16.13|C16.12, C16.13|C17.13, C17.14|C17.13, C17.14|C18.13, C18.14|C18.13,
      C18.14|C19.14, C19.15|C19.14, C20.14|C19.14, C20.14|C20.13, C20.14|C21.14, C21.15|C21.14,
      C21.15|C22.14, C22.15|C22.14, C23.15|C22.14, C23.15|C23.14, C24.14|C23.14, C24.14|C24.13,
      C25.14|C24.13, C25.14|C25.13, C26.13|C25.13, C26.12|C25.13, C26.12|C25.12, C26.12|C26.11,
      C27.12|C26.11, C27.12|C27.11, C28.11|C27.11, C28.11|C28.10, C29.11|C28.10, C29.10|C28.10,
      C28.09|C28.10, C28.09|C27.10, C28.09|C27.09, C28.08|C27.09, C28.08|C27.08, C28.07|C27.08,
      C28.07|C27.07, C28.06|C27.07, C28.06|C27.06, C28.05|C27.06, C28.05|C27.05, C28.04|C27.05,
      C28.04|C27.04, C28.03|C27.04, C27.03|C27.04, C27.03|C26.03, C26.02|C26.03, C26.02|C25.03]

roads:
  - kind: primary
    name: "Coast road (Qantara - El Arish)"
    provenance: reconstructed
    path: [A21.06, A22.06, A23.07, A23.08, A24.08, A25.09, A26.09, A27.09, A28.09, A29.10, A30.10,
      A30.11, A31.12, A32.12, A33.13, A33.14, A34.14, A35.15, A36.15, A37.16, A38.16, A39.17,
      A40.16, A41.17, A42.16, A43.17, A44.16, A45.17, A46.16, A47.17, A48.16, A49.16, A50.15,
      A51.16, A52.15, A53.15, A54.15, A55.15, A56.15, A57.15, A58.15, A59.15, A60.15, A61.15,
      A62.15]
  - kind: primary
    name: "Talisman (Ismailia - Tasa)"
    provenance: reconstructed
    path: [B20.21, B21.22, B22.21, B23.22, B24.21, B25.22, B26.21, B27.22, B28.21, B29.22, B30.21,
      B31.21, B32.21, B33.21, B34.20, B35.21, B36.20, B37.20, B38.20, B39.20, B40.19, B41.20,
      B42.19]
  - kind: primary
    name: "Tasa - Refidim road"
    provenance: reconstructed
    path: [B42.19, B43.19, B44.19, B45.19, B46.19, B47.19, B48.18, B49.18, B50.17, B51.17, B52.16,
      B53.17, B54.16, B55.16, B56.15, B57.15, B58.14, B59.15, B60.14, B61.14, B62.13]
  - kind: primary
    name: "Giddi road"
    provenance: reconstructed
    path: [C38.26, C39.27, C40.27, C41.28, C42.27, C43.28, C44.28, C45.28, C46.28, C47.28, C48.28,
      C49.28, C50.27, C51.28, C52.27, C53.27, C54.27, C55.27, C56.27, C57.27, C58.27, C59.27,
      C60.27, C61.27, C62.27]
  - kind: primary
    name: "Mitla road"
    provenance: reconstructed
    path: [C38.17, C39.18, C40.17, C41.18, C42.17, C43.17, C44.17, C45.17, C46.16, C47.17, C48.16,
      C49.17, C50.16, C51.17, C52.16, C53.17, C54.16, C55.17, C56.16, C57.16, C58.15, C59.16,
      C60.15, C61.15, C62.14]
  - kind: primary
    name: "Ras Sudar road"
    provenance: reconstructed
    path: [C39.13, C40.12, C40.11, C41.11, C41.10, C42.09, C42.08, C43.08, C43.07, C43.06, C43.05,
      C44.04, C44.03, C44.02, C44.01, C44.00]
  - kind: secondary
    name: "Lexicon"
    provenance: reconstructed
    path: [A22.06, A22.05, A22.04, A23.04, A23.03, A23.02, B23.35, B24.34, B24.33, B24.32, B24.31,
      B24.30, B24.29, B24.28, B23.28, B23.27, B22.26, B22.25, B22.24, B22.23, B22.22, B22.21,
      B23.21, B23.20, B23.19, B24.18, B24.17, B24.16, B24.15, B24.14, B24.13, B24.12, B25.12,
      B25.11, B25.10, B26.09, B26.08, B27.08, B28.07, B29.07, B29.06, B30.05, B30.04, B30.03,
      B31.03, B31.02, B31.01, C32.34, C33.34, C34.34, B35.01, C36.34, C36.33, C37.33, C37.32,
      C38.31, C38.30, C39.30, C39.29, C39.28, C39.27, C38.26, C38.25, C38.24, C38.23, C38.22,
      C39.22, C39.21, C39.20, C39.19, C38.18, C38.17, C39.17, C39.16, C39.15, C39.14, C39.13]
  - kind: secondary
    name: "Canal bank road (Qantara - Orkal)"
    provenance: reconstructed
    path: [A21.03, A21.04, A21.05, A21.06, A21.07, A21.08, A21.09, A21.10, A21.11, A21.12, A21.13,
      A21.14, A21.15, A21.16, A21.17, A21.18, A21.19, A21.20, A21.21, A21.22, A21.23, A21.24,
      A21.25, A21.26, A21.27, A21.28, A21.29]
  - kind: secondary
    name: "Artillery Road"
    provenance: reconstructed
    path: [A28.09, A28.08, A29.08, A29.07, A29.06, A29.05, A29.04, A29.03, A29.02, B28.35, B28.34,
      B29.34, B29.33, B29.32, B29.31, B29.30, B29.29, B29.28, B30.27, B30.26, B31.26, B31.25,
      B31.24, B32.23, B32.22, B32.21, B32.20, B32.19, B33.19, B33.18, B33.17, B33.16, B32.15,
      B32.14, B32.13, B33.13, B33.12, B33.11, B34.10, B34.09, B35.09, B35.08, B36.07, B36.06,
      B37.06, B37.05, B38.04, B39.04, B39.03, B40.02, B40.01, B41.01, C42.34, C42.33, C43.33,
      C43.32, C43.31, C44.30, C44.29, C44.28, C44.27, C44.26, C44.25, C44.24, C44.23, C45.23,
      C45.22, C45.21, C45.20, C45.19, C45.18, C45.17, C46.16, C46.15, C47.15, C47.14, C47.13,
      C47.12, C47.11, C47.10, C46.09, C46.08, C45.08, C44.07, C43.07]
  - kind: secondary
    name: "Lateral Road"
    provenance: reconstructed
    path: [A38.16, A39.16, A39.15, A40.14, A40.13, A41.13, A41.12, A41.11, A42.10, A42.09, A42.08,
      A42.07, A43.07, A43.06, A43.05, A43.04, A43.03, A43.02, B43.35, B43.34, B43.33, B43.32,
      B43.31, B43.30, B43.29, B43.28, B43.27, B43.26, B43.25, B43.24, B42.23, B42.22, B42.21,
      B42.20, B42.19, B43.19, B43.18, B44.17, B45.17, B45.16, B46.15, B46.14, B47.14, B47.13,
      B48.12, B48.11, B48.10, B49.10, B49.09, B50.08, B50.07, B51.07, B51.06, B51.05, B52.04,
      B52.03, B52.02, B53.02, B53.01, C53.34, C54.33, C54.32, C55.32, C55.31, C55.30, C55.29,
      C55.28, C55.27, C55.26, C55.25, C55.24, C55.23, C55.22, C55.21, C55.20, C56.19, C56.18,
      C56.17, C56.16]
  - kind: secondary
    name: "Akavish"
    provenance: reconstructed
    path: [B42.19, B42.18, B41.18, B41.17, B40.16, B39.17, B38.16, B37.17, B36.16, B35.16, B34.15,
      B33.15, B32.14, B31.14, B31.13, B30.12, B30.11, B29.11, B28.10, B27.10, B27.09, B26.08]
  - kind: secondary
    name: "Tirtur"
    provenance: reconstructed
    path: [B32.14, B31.14, B30.13, B29.13, B28.12, B27.12, B26.11, B25.11, B24.10, B23.11]
  - kind: secondary
    name: "Nahala"
    provenance: reconstructed
    path: [B25.10, B24.09, B23.10, B23.11]
  - kind: secondary
    name: "Haviva"
    provenance: reconstructed
    path: [B22.26, B23.27, B24.26, B25.27, B26.27, B27.28, B28.28, B29.29]
  - kind: secondary
    name: "Spontani"
    provenance: reconstructed
    path: [B29.29, B30.29, B31.29, B32.29, B33.29, B34.28, B35.29, B36.28, B37.28, B38.27, B39.28,
      B40.27, B41.27, B42.27, B43.27]
  - kind: secondary
    name: "Ma'adim"
    provenance: reconstructed
    path: [A21.03, A22.03, A23.03, A24.03, A25.03, A26.03, A27.03, A28.03, A29.03, A30.03, A31.03,
      A32.03, A33.04, A34.04, A35.04, A36.04, A37.05, A38.04, A39.05, A40.05, A41.06, A42.05,
      A43.06]
  - kind: secondary
    name: "Quay road"
    provenance: reconstructed
    path: [C39.13, C39.12, C38.11, C38.10, C37.10]
  - kind: track
    name: "Canal bank track (Purkan - Matzmed)"
    provenance: reconstructed
    path: [B20.21, B21.21, B21.20, B21.19, B21.18, B22.17, B22.16, B23.16, B23.15, B23.14, B23.13,
      B23.12, B23.11]
  - kind: track
    name: "Televizia track"
    provenance: reconstructed
    path: [B23.15, B24.15, B24.16, B25.17, B26.16, B27.17, B28.16, B29.16, B30.15, B31.15, B32.14]
  - kind: track
    name: "Polish Camp track"
    provenance: reconstructed
    path: [C39.28, C40.28, C41.29, C42.28, C43.29, C44.28]
  - kind: track
    name: "Poligon and Wadi Mabuk track"
    provenance: reconstructed
    path: [C39.14, C40.14, C41.14, C42.13, C43.14, C44.13, C45.14, C46.13, C47.13, C48.12, C49.12,
      C50.12, C51.12, C52.11, C53.11, C54.10, C55.10, C56.09]
  - kind: track
    name: "Budapest causeway"
    provenance: reconstructed
    path: [A38.16, A38.17, A38.18, A38.19, A37.20, A37.21, A36.21, A36.22, A35.23, A35.24, A34.24,
      A34.25, A33.26, A33.27, A32.27, A31.28, A30.28, A30.29, A29.30, A28.30, A27.31, A26.31,
      A25.32, A24.32, A23.33, A22.33]
  - kind: track
    name: "Port Fuad bank track"
    provenance: reconstructed
    path: [A21.29, A21.30, A21.31, A22.31, A22.32, A22.33]
  - kind: track
    name: "Marsh track"
    provenance: reconstructed
    path: [A35.15, A34.15, A33.16, A32.16, A31.16, A30.16, A29.17, A28.17, A27.18, A26.17, A25.18,
      A24.18, A23.19, A22.18, A21.19]
  - kind: primary
    name: "Treaty Road (Port Said - Ismailia)"
    provenance: reconstructed
    path: [A21.35, A21.34, A21.33, A21.32, A20.31, A20.30, A20.29, A20.28, A20.27, A20.26, A20.25,
      A20.24, A20.23, A20.22, A20.21, A20.20, A20.19, A20.18, A20.17, A20.16, A20.15, A20.14,
      A20.13, A20.12, A20.11, A20.10, A20.09, A20.08, A20.07, A20.06, A20.05, A20.04, A20.03,
      A20.02, B20.35, B20.34, B20.33, B20.32, B20.31, B20.30, B20.29, B19.29, B19.28, B18.27,
      B18.26, B18.25, B18.24, B18.23, B17.23, B17.22]
  - kind: primary
    name: "Treaty Road (Havit, Ismailia - Suez)"
    provenance: reconstructed
    path: [B17.22, B16.21, B15.21, B15.20, B15.19, B15.18, B16.17, B16.16, B16.15, B16.14, B16.13,
      B17.13, B17.12, B17.11, B17.10, B17.09, B17.08, B17.07, B17.06, B17.05, B17.04, B18.03,
      B19.03, B19.02, B20.01, B21.01, C21.34, C22.33, C23.33, C24.32, C25.32, C26.31, C27.31,
      C27.30, C28.29, C29.29, C29.28, C30.27, C30.26, C31.26, C31.25, C32.24, C33.24, C33.23,
      C34.22, C34.21, C34.20, C34.19, C35.19, C35.18, C35.17, C35.16, C35.15, C35.14, C35.13,
      C36.12]
  - kind: primary
    name: "Cairo - Suez road"
    provenance: reconstructed
    path: [C1.22, C2.21, C3.22, C4.21, C5.22, C6.21, C7.22, C8.21, C9.22, C10.21, C11.22, C12.21,
      C13.21, C14.21, C15.21, C16.21, C17.21, C18.20, C19.21, C20.20, C21.20, C22.20, C23.20,
      C24.19, C25.19, C26.18, C27.18, C28.17, C29.17, C30.16, C31.16, C32.15, C33.15, C34.14,
      C34.13, C35.13]
  - kind: primary
    name: "Cairo - Ismailia desert road"
    provenance: reconstructed
    path: [B1.11, B2.11, B3.12, B3.13, B4.13, B5.14, B6.14, B6.15, B7.16, B8.16, B9.17, B10.17,
      B11.18, B12.18, B13.19, B14.18, B15.19]
  - kind: primary
    name: "Wadi Tumilat road"
    provenance: reconstructed
    path: [B1.20, B2.20, B3.20, B4.20, B5.20, B6.20, B7.21, B8.20, B9.21, B10.20, B11.21, B12.20,
      B13.21, B14.20, B15.20]
  - kind: secondary
    name: "Damietta road"
    provenance: reconstructed
    path: [A19.35, A20.35, A21.35]
  - kind: secondary
    name: "Salhiya - Qantara road"
    provenance: reconstructed
    path: [B1.33, B2.33, B2.34, B3.35, A3.02, A4.02, A5.03, A6.02, A7.03, A8.02, A9.03, A10.02,
      A11.03, A12.02, A13.03, A14.03, A15.04, A16.04, A17.05, A18.05, A19.06, A20.06]
  - kind: secondary
    name: "Western lateral road"
    provenance: reconstructed
    path: [A13.03, A13.02, B13.35, B13.34, B13.33, B13.32, B13.31, B13.30, B13.29, B13.28, B13.27,
      B13.26, B13.25, B13.24, B13.23, B13.22, B12.21, B12.20]
  - kind: secondary
    name: "Firdan road"
    provenance: reconstructed
    path: [B13.28, B14.28, B15.28, B16.28, B17.28, B18.27, B19.27, B20.26, B21.26]
  - kind: secondary
    name: "Abu Suweir - Salhiya road"
    provenance: reconstructed
    path: [B6.20, B6.21, B6.22, B6.23, B6.24, B5.24, B5.25, B4.25, B4.26, B4.27, B3.28, B3.29,
      B3.30, B2.30, B2.31, B1.32, B1.33]
  - kind: secondary
    name: "Ismailia north road"
    provenance: reconstructed
    path: [B13.23, B14.22, B15.23, B16.22, B17.22, B18.22, B19.22, B20.22, B20.23, B20.24, B21.25,
      B21.26, B21.27]
  - kind: secondary
    name: "West bank road (Israeli code name Test)"
    provenance: reconstructed
    path: [B16.21, B17.21, B17.20, B17.19, B18.19, B18.18, B19.18, B20.17, B21.17, B21.16, B21.15,
      B21.14, B22.13, B22.12, B22.11, B22.10, B22.09]
  - kind: secondary
    name: "Sarafeum road"
    provenance: reconstructed
    path: [B16.14, B17.14, B18.14, B19.14, B20.14, B21.14]
  - kind: secondary
    name: "Sakranut (Deversoir - Abu Sultan)"
    provenance: reconstructed
    path: [B22.10, B21.10, B20.10, B19.10, B18.10, B17.10, B16.09, B15.10, B14.09, B13.10, B12.09,
      B11.10, B10.09, B9.10, B8.09, B7.09, B6.09, B5.09, B4.09, B3.09, B2.09, B1.09]
  - kind: secondary
    name: "Vadaut (Abu Suweir - Geneifa Hills)"
    provenance: reconstructed
    path: [B6.20, B6.19, B7.19, B7.18, B8.17, B8.16, B8.15, B9.15, B9.14, B10.13, B10.12, B10.11,
      B11.11, B11.10, B11.09, B11.08, B11.07, B11.06, B11.05, B11.04, B11.03, B11.02, B12.01,
      C12.34, C12.33, C12.32, C12.31, C12.30]
  - kind: secondary
    name: "Fayid desert road"
    provenance: reconstructed
    path: [B17.04, B16.04, B15.04, B14.04, B13.04, B12.04, B11.04, B10.03, B9.03, B8.03, B7.03,
      B6.02, B6.01, C6.34, C5.34, C5.33, C5.32, C5.31, C4.30, C4.29, C4.28]
  - kind: secondary
    name: "Asor (Cairo - Geneifa)"
    provenance: reconstructed
    path: [C1.29, C2.28, C3.29, C4.28, C5.29, C6.29, C7.30, C8.29, C9.30, C10.30, C11.31, C12.30,
      C13.30, C14.29, C15.29, C16.28, C17.28, C18.27, C19.27, C20.26, C21.26, C22.25, C23.25,
      C24.25, C25.25, C26.24, C27.24, C28.24, C29.24, C30.24, C31.25, C32.24]
  - kind: secondary
    name: "Km 101 road"
    provenance: reconstructed
    path: [C12.30, C12.29, C12.28, C11.28, C11.27, C11.26, C11.25, C11.24, C12.23, C12.22, C12.21]
  - kind: secondary
    name: "Geneifa - Cairo road link"
    provenance: reconstructed
    path: [C27.24, C27.23, C26.22, C26.21, C25.21, C25.20, C24.19]
  - kind: secondary
    name: "Kabrit road"
    provenance: reconstructed
    path: [C29.29, C30.28, C31.29, C31.30, C31.31, C31.32]
  - kind: secondary
    name: "Lake shore and canal road"
    provenance: reconstructed
    path: [C31.30, C32.30, C33.30, C34.29, C34.28, C35.28, C35.27, C36.26, C37.26, C37.25, C37.24,
      C37.23, C37.22, C37.21, C37.20, C37.19, C37.18, C37.17, C37.16, C38.15, C38.14, C38.13,
      C38.12, C37.12, C36.11, C36.12]
  - kind: secondary
    name: "Shallufa road"
    provenance: reconstructed
    path: [C34.22, C35.22, C36.22, C37.22]
  - kind: secondary
    name: "Kubri road"
    provenance: reconstructed
    path: [C33.15, C34.15, C35.15, C36.15, C37.16]
  - kind: secondary
    name: "Port Tewfik causeway"
    provenance: reconstructed
    path: [C36.12, C36.11, C37.12, C37.11]
  - kind: secondary
    name: "Adabiya road"
    provenance: reconstructed
    path: [C36.12, C35.12, C34.12, C33.12, C32.11, C31.11, C30.10, C30.09, C29.09, C29.08, C29.07,
      C29.06, C29.05, C29.04, C28.03, C28.02, C27.02, C27.01]
  - kind: railroad
    name: "Port Said - Ismailia - Suez railway"
    provenance: reconstructed
    path: [A21.34, A21.33, A21.32, A20.31, A20.30, A20.29, A20.28, A20.27, A20.26, A20.25, A20.24,
      A20.23, A20.22, A20.21, A20.20, A20.19, A20.18, A20.17, A20.16, A20.15, A20.14, A20.13,
      A20.12, A20.11, A20.10, A20.09, A20.08, A20.07, A20.06, A20.05, A20.04, A20.03, A20.02,
      B20.35, B20.34, B20.33, B20.32, B20.31, B20.30, B20.29, B20.28, B20.27, B20.26, B20.25,
      B19.25, B19.24, B18.23, B18.22, B17.22, B16.21, B16.20, B16.19, B17.19, B17.18, B17.17,
      B17.16, B17.15, B18.14, B18.13, B18.12, B18.11, B17.11, B17.10, B16.09, B16.08, B16.07,
      B16.06, B16.05, B16.04, B16.03, B16.02, B17.02, B18.01, B19.01, C20.34, C21.34, C22.33,
      C23.33, C24.32, C25.32, C25.31, C26.30, C27.30, C27.29, C28.28, C29.28, C30.27, C31.27,
      C31.26, C32.25, C33.25, C34.24, C34.23, C35.23, C35.22, C35.21, C35.20, C35.19, C35.18,
      C36.17, C36.16, C36.15, C36.14, C36.13, C36.12]
  - kind: railroad
    name: "Ismailia - Zagazig railway"
    provenance: reconstructed
    path: [B16.21, B15.21, B14.21, B13.21, B12.20, B11.21, B10.20, B9.21, B8.20, B7.21, B6.20,
      B5.20, B4.20, B3.20, B2.20, B1.20]
  - kind: railroad
    name: "Cairo - Suez railway"
    provenance: reconstructed
    path: [C1.23, C2.22, C3.23, C4.22, C5.23, C6.22, C7.23, C8.22, C9.23, C10.22, C11.23, C12.22,
      C13.22, C14.22, C15.22, C16.21, C17.22, C18.21, C19.21, C20.20, C21.21, C22.20, C23.20,
      C24.19, C25.19, C26.18, C26.17, C27.17, C28.16, C29.16, C30.15, C31.15, C32.14, C33.14,
      C34.13, C35.13, C36.12]
  - kind: secondary
    name: "Qantara North bridge approach"
    provenance: reconstructed
    path: [A21.07, A22.06]
  - kind: secondary
    name: "Qantara South bridge approach"
    provenance: reconstructed
    path: [A21.04, A22.04]
  - kind: secondary
    name: "Kubri bridge approach"
    provenance: reconstructed
    path: [C38.16, C39.16]
  - kind: track
    name: "Nozel track"
    provenance: reconstructed
    path: [B22.23, B23.23, B24.23, B25.23, B26.23, B27.24, B28.24, B29.24, B30.24, B31.25]
  - kind: track
    name: "Amir track"
    provenance: reconstructed
    path: [B24.13, B25.13, B26.12, B27.12]
  - kind: secondary
    name: "Ismailia bridge approach"
    provenance: reconstructed
    path: [B21.23, B22.23]
  - kind: secondary
    name: "Tusun bridge approach"
    provenance: reconstructed
    path: [B21.18, B22.18, B23.18, B24.17]
  - kind: secondary
    name: "Sarafeum bridge approach"
    provenance: reconstructed
    path: [B22.14, B23.14, B24.13]
  - kind: secondary
    name: "Shallufa bridge approach"
    provenance: reconstructed
    path: [C38.21, C39.21]

boundaries:
  - kind: sam_boundary
    name: "SAM boundary"
    provenance: reconstructed
    path: [A29.35, A29.34, A29.33, A29.32, A29.31, A29.30, A29.29, A29.28, A29.27, A29.26, A29.25,
      A29.24, A29.23, A29.22, A29.21, A29.20, A29.19, A29.18, A29.17, A29.16, A29.15, A30.14,
      A30.13, A30.12, A30.11, A30.10, A30.09, A30.08, A30.07, A30.06, A30.05, A30.04, A30.03,
      A30.02, B30.35, B30.34, B30.33, B30.32, B30.31, B31.31, B31.30, B31.29, B31.28, B31.27,
      B31.26, B31.25, B31.24, B31.23, B31.22, B31.21, B31.20, B31.19, B31.18, B31.17, B31.16,
      B31.15, B31.14, B32.13, B32.12, B32.11, B32.10, B33.10, B33.09, B34.08, B34.07, B35.07,
      B36.06, B36.05, B37.05, B37.04, B38.03, B39.03, B39.02, B40.01, B41.01, C41.34, C42.33,
      C42.32, C43.32, C43.31, C44.30, C44.29, C44.28, C45.28, C45.27, C45.26, C45.25, C46.24,
      C46.23, C46.22, C46.21, C46.20, C46.19, C46.18, C47.18, C47.17, C47.16, C47.15, C47.14,
      C47.13, C47.12, C47.11, C47.10, C47.09, C46.08, C46.07, C45.07, C45.06, C44.05, C44.04,
      C43.04, C43.03, C42.02, C41.02, C41.01, C40.00]

sites:  # the side of a victory hex is the side that scores it
  - {kind: victory, hex: A25.09, name: "Tamir", side: arab, provenance: printed}
  - {kind: victory, hex: A38.16, name: "Baluza", side: arab, provenance: printed}
  - {kind: victory, hex: A29.03, name: "Ma’adim Road", side: arab, provenance: printed}
  - {kind: victory, hex: B25.13, name: "Amir “Chinese Farm”", side: arab, provenance: printed}
  - {kind: victory, hex: B28.16, name: "Televizia", side: arab, provenance: printed}
  - {kind: victory, hex: B29.29, name: "Havraga", side: arab, provenance: printed}
  - {kind: victory, hex: B30.21, name: "Hamutal", side: arab, provenance: printed}
  - {kind: victory, hex: B31.15, name: "Hamadia", side: arab, provenance: printed}
  - {kind: victory, hex: B42.19, name: "Tasa", side: arab, provenance: printed}
  - {kind: victory, hex: C41.29, name: "Polish Camp (Ofra)", side: arab, provenance: printed}
  - {kind: victory, hex: C44.00, name: "Ras Sudar Road", side: arab, provenance: printed}
  - {kind: victory, hex: C46.13, name: "Qarat Moura (Poligon)", side: arab, provenance: printed}
  - {kind: victory, hex: C56.09, name: "Wadi Mabuk", side: arab, provenance: printed}
  - {kind: victory, hex: C61.15, name: "Mitla Pass", side: arab, provenance: printed}
  - {kind: victory, hex: C61.27, name: "Giddi Pass", side: arab, provenance: printed}
  - {kind: victory, hex: A20.06, name: "El Qantara", side: israeli, provenance: printed}
  - {kind: victory, hex: A21.35, name: "Port Said", side: israeli, provenance: printed}
  - {kind: victory, hex: A22.33, name: "Port Fuad", side: israeli, provenance: printed}
  - {kind: victory, hex: B17.22, name: "Ismailia", side: israeli, provenance: printed}
  - {kind: victory, hex: B18.03, name: "Fayid", side: israeli, provenance: printed}
  - {kind: victory, hex: B20.14, name: "Sarafeum", side: israeli, provenance: printed}
  - {kind: victory, hex: B20.21, name: "Purkan", side: israeli, provenance: printed}
  - {kind: victory, hex: B22.26, name: "Hizayon", side: israeli, provenance: printed}
  - {kind: victory, hex: B22.09, name: "Deversoir", side: israeli, provenance: printed}
  - {kind: victory, hex: B25.13, name: "Amir “Chinese Farm”", side: israeli, provenance: printed}
  - {kind: victory, hex: B30.21, name: "Hamutal", side: israeli, provenance: printed}
  - {kind: victory, hex: C12.21, name: "Km 101", side: israeli, provenance: printed}
  - {kind: victory, hex: C29.28, name: "Geneifa Camp", side: israeli, provenance: printed}
  - {kind: victory, hex: C36.12, name: "Suez City", side: israeli, provenance: printed}
  - {kind: entry, hex: A62.15, label: A, name: "El Arish road", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: B62.13, label: B, name: "Refidim road", side: israeli, provenance: reconstructed}
  - {kind: entry, hex: C62.27, label: C, name: "Giddi and Mitla passes", side: israeli, provenance: derived}
  - {kind: entry, hex: C62.14, label: C, name: "Giddi and Mitla passes", side: israeli, provenance: derived}
  - {kind: entry, hex: C44.00, label: D, name: "Ras Sudar road", side: israeli, provenance: derived}
  - {kind: entry, hex: C27.01, label: E, name: "Gulf coast road", side: arab, provenance: reconstructed}
  - {kind: entry, hex: C1.22, label: F, name: "Cairo - Suez roads", side: arab, provenance: reconstructed}
  - {kind: entry, hex: C1.29, label: F, name: "Cairo - Suez roads", side: arab, provenance: reconstructed}
  - {kind: entry, hex: B1.09, label: G, name: "Cairo - Ismailia roads", side: arab, provenance: reconstructed}
  - {kind: entry, hex: B1.11, label: G, name: "Cairo - Ismailia roads", side: arab, provenance: reconstructed}
  - {kind: entry, hex: B1.20, label: G, name: "Cairo - Ismailia roads", side: arab, provenance: reconstructed}
  - {kind: entry, hex: B1.33, label: H, name: "Delta roads", side: arab, provenance: reconstructed}
  - {kind: entry, hex: A19.35, label: H, name: "Delta roads", side: arab, provenance: reconstructed}
  - {kind: sam_control, hex: B9.15, provenance: printed}
  - {kind: sam_control, hex: B16.04, provenance: printed}
  - {kind: sam_control, hex: A12.04, provenance: reconstructed}
  - {kind: sam_control, hex: B12.26, provenance: reconstructed}
  - {kind: sam_control, hex: C23.26, provenance: reconstructed}
  - {kind: sam_control, hex: C29.19, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: A20.07, across: A21.07, name: "Qantara North", opens: 1973-10-07, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: A20.04, across: A21.04, name: "Qantara South", opens: 1973-10-07, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: B21.25, across: B22.25, name: "El Firdan", opens: 1973-10-07, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: B20.23, across: B21.23, name: "Ismailia", opens: 1973-10-07, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: B20.17, across: B21.18, name: "Tusun", opens: 1973-10-07, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: B21.14, across: B22.14, name: "Sarafeum", opens: 1973-10-07, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: C37.24, across: C38.24, name: "Shallufa North", opens: 1973-10-07, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: C37.22, across: C38.21, name: "Shallufa South", opens: 1973-10-07, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: C37.16, across: C38.16, name: "El Kubri", opens: 1973-10-08, provenance: reconstructed}
  - {kind: egyptian_bridge, hex: C38.14, across: C39.14, name: "El Shatt", opens: 1973-10-08, provenance: reconstructed}

places:
  - {hex: A21.35, name: "Port Said", kind: city, provenance: printed}
  - {hex: A22.33, name: "Port Fuad", kind: city, provenance: printed}
  - {hex: B17.22, name: "Ismailia", kind: city, provenance: printed}
  - {hex: C36.12, name: "Suez City", kind: city, provenance: printed}
  - {hex: A20.06, name: "El Qantara", kind: village, provenance: printed}
  - {hex: B18.03, name: "Fayid", kind: village, provenance: printed}
  - {hex: B20.14, name: "Sarafeum", kind: village, provenance: printed}
  - {hex: B22.09, name: "Deversoir", kind: village, provenance: printed}
  - {hex: C29.28, name: "Geneifa Camp", kind: village, provenance: printed}
  - {hex: A38.16, name: "Baluza", kind: village, provenance: printed}
  - {hex: B42.19, name: "Tasa", kind: village, provenance: printed}
  - {hex: B6.20, name: "Abu Suweir", kind: village, provenance: sourced}
  - {hex: A21.07, name: "Qantara East", kind: village, provenance: reconstructed}
  - {hex: A45.17, name: "Romani", kind: village, provenance: reconstructed}
  - {hex: A20.15, name: "El Cap", kind: village, provenance: reconstructed}
  - {hex: A20.19, name: "El Tina", kind: village, provenance: reconstructed}
  - {hex: A20.26, name: "Ras el Ish", kind: village, provenance: reconstructed}
  - {hex: B21.32, name: "El Ballah", kind: village, provenance: reconstructed}
  - {hex: B21.26, name: "El Firdan", kind: village, provenance: reconstructed}
  - {hex: B15.20, name: "Nefisha", kind: village, provenance: reconstructed}
  - {hex: B18.16, name: "Ain Ghusein", kind: village, provenance: reconstructed}
  - {hex: B18.09, name: "Abu Sultan", kind: village, provenance: reconstructed}
  - {hex: B20.01, name: "Fanara", kind: village, provenance: reconstructed}
  - {hex: C25.33, name: "Kasfareet", kind: village, provenance: reconstructed}
  - {hex: C31.32, name: "Kabrit", kind: village, provenance: reconstructed}
  - {hex: C35.22, name: "Shallufa", kind: village, provenance: reconstructed}
  - {hex: C37.17, name: "El Kubri", kind: village, provenance: reconstructed}
  - {hex: C37.11, name: "Port Tewfik", kind: village, provenance: reconstructed}
  - {hex: C39.13, name: "El Shatt", kind: village, provenance: reconstructed}
  - {hex: C29.05, name: "Adabiya", kind: village, provenance: reconstructed}
  - {hex: C43.06, name: "Ayun Musa", kind: village, provenance: reconstructed}
  - {hex: A31.28, name: "Budapest", kind: fort, provenance: printed}
  - {hex: A21.29, name: "Orkal", kind: fort, provenance: printed}
  - {hex: A21.23, name: "Lahtzanit", kind: fort, provenance: printed}
  - {hex: A21.19, name: "Drora", kind: fort, provenance: printed}
  - {hex: A21.13, name: "Ktuba", kind: fort, provenance: printed}
  - {hex: A21.06, name: "Milano", kind: fort, provenance: printed}
  - {hex: A21.03, name: "Mifreket", kind: fort, provenance: printed}
  - {hex: B22.26, name: "Hizayon", kind: fort, provenance: printed}
  - {hex: B20.21, name: "Purkan", kind: fort, provenance: printed}
  - {hex: B23.10, name: "Matzmed", kind: fort, provenance: printed}
  - {hex: B26.08, name: "Lakekan", kind: fort, provenance: printed}
  - {hex: C33.34, name: "Botzer", kind: fort, provenance: printed}
  - {hex: C38.26, name: "Lituf", kind: fort, provenance: printed}
  - {hex: C38.17, name: "Mafzeah", kind: fort, provenance: printed}
  - {hex: C38.11, name: "Nisan", kind: fort, provenance: printed}
  - {hex: C37.10, name: "Masrek", kind: fort, provenance: printed}
  - {hex: A25.09, name: "Tamir", kind: position, provenance: printed}
  - {hex: A29.03, name: "Ma'adim Road", kind: position, provenance: printed}
  - {hex: B25.13, name: "Amir (Chinese Farm)", kind: position, provenance: printed}
  - {hex: B28.16, name: "Televizia", kind: position, provenance: printed}
  - {hex: B29.29, name: "Havraga", kind: position, provenance: printed}
  - {hex: B30.21, name: "Hamutal", kind: position, provenance: printed}
  - {hex: B31.15, name: "Hamadia", kind: position, provenance: printed}
  - {hex: B35.16, name: "Yukon", kind: position, provenance: printed}
  - {hex: C41.29, name: "Polish Camp (Ofra)", kind: position, provenance: printed}
  - {hex: C44.00, name: "Ras Sudar Road", kind: position, provenance: printed}
  - {hex: C46.13, name: "Qarat Moura (Poligon)", kind: position, provenance: printed}
  - {hex: C56.09, name: "Wadi Mabuk", kind: position, provenance: printed}
  - {hex: C61.15, name: "Mitla Pass", kind: position, provenance: printed}
  - {hex: C61.27, name: "Giddi Pass", kind: position, provenance: printed}
  - {hex: C12.21, name: "Km 101", kind: position, provenance: printed}
  - {hex: B26.15, name: "Missouri", kind: position, provenance: reconstructed}
  - {hex: B30.17, name: "Machshir", kind: position, provenance: reconstructed}
  - {hex: B33.10, name: "Kishuf", kind: position, provenance: reconstructed}
  - {hex: B34.20, name: "Ziona", kind: position, provenance: reconstructed}
  - {hex: A18.35, name: "El Gamil", kind: airfield, provenance: reconstructed}
  - {hex: B5.21, name: "Abu Suweir airfield", kind: airfield, provenance: reconstructed}
  - {hex: B15.22, name: "Ismailia airfield", kind: airfield, provenance: reconstructed}
  - {hex: B21.10, name: "Deversoir airfield", kind: airfield, provenance: reconstructed}
  - {hex: B16.04, name: "Fayid airfield", kind: airfield, provenance: reconstructed}
  - {hex: C24.32, name: "Kasfareet airfield", kind: airfield, provenance: reconstructed}
  - {hex: C31.31, name: "Kabrit airfield", kind: airfield, provenance: reconstructed}
  - {hex: C34.19, name: "Shallufa airfield", kind: airfield, provenance: reconstructed}
  - {hex: A10.27, name: "Lake Manzala", kind: area, provenance: reconstructed}
  - {hex: A48.29, name: "Mediterranean Sea", kind: area, provenance: reconstructed}
  - {hex: A27.20, name: "Tina plain", kind: area, provenance: reconstructed}
  - {hex: B19.20, name: "Lake Timsah", kind: area, provenance: reconstructed}
  - {hex: B23.04, name: "Great Bitter Lake", kind: area, provenance: reconstructed}
  - {hex: C35.30, name: "Little Bitter Lake", kind: area, provenance: reconstructed}
  - {hex: C35.04, name: "Gulf of Suez", kind: area, provenance: reconstructed}
  - {hex: C19.08, name: "Jebel Ataqa", kind: area, provenance: reconstructed}
  - {hex: C22.30, name: "Geneifa Hills", kind: area, provenance: reconstructed}
  - {hex: B47.30, name: "Sinai", kind: region, provenance: reconstructed}
  - {hex: C10.33, name: "Egypt", kind: region, provenance: reconstructed}
