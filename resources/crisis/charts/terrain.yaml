chart: terrain
title: Terrain Effects Chart
rule: "6.0"
provenance: reconstructed
heading: Terrain
columns:
  - {id: leg, label: Leg}
  - {id: tracked, label: Tracked}
  - {id: motorized, label: Motorized}
  - {id: combat, label: Combat Modifier}
rows:
  - {id: clear, label: Clear, cells: [1, 2, 3, 0]}
  - {id: sand, label: Sand, cells: [2, 3, 5, 0]}
  - {id: hill, label: Hill, cells: [2, 3, 4, 1]}
  - {id: cultivated, label: Cultivated, cells: [1, 3, 4, 1]}
  - {id: swamp, label: Swamp, cells: [3, P, P, 1]}
  - {id: mountain, label: Mountain, cells: [4, P, P, 2]}
  - {id: town, label: Town, cells: [1, 2, 2, 2]}
  - {id: city, label: City, cells: [1, 3, 3, 3]}
  - {id: lake, label: Lake, cells: [P, P, P, 0]}
  - {id: sea, label: Sea, cells: [P, P, P, 0]}
  - {id: road, label: Along a road, cells: [1, 1, 1, 0]}
  - {id: trail, label: Along a trail, cells: [1, 2, 2, 0]}
  - {id: wadi, label: "Wadi hexside, extra", cells: [1, 2, 3, 0]}
  - {id: stream, label: "Stream hexside, extra", cells: [1, 2, 4, 0]}
  - {id: canal, label: "Canal hexside, extra", cells: [1, 4, P, 0]}
  - {id: cliff, label: "Cliff hexside, extra", cells: [3, P, P, 0]}
  - {id: afloat, label: Amphibious unit in a Lake or Sea hex, cells: [4, 4, 4, 0], rule: "6.4.3", provenance: printed}
  - {id: swim, label: "Amphibious unit over the Suez Canal or a Lake hexside, extra", cells: [3, 3, 3, 0], rule: "6.4.3", provenance: printed}
notes:
  - P is prohibited. A road or trail replaces the cost of the hex and of any lesser hexside.
  - "A unit attacking across a Stream, Canal, Cliff, Lake or Suez Canal hexside is halved, road or no road."
  - The Hill's Combat Modifier is derived from the rulebook's example.
