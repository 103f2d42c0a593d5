chart: terrain
title: Terrain Effects Chart
rule: BCS 4.1
provenance: reconstructed
heading: Terrain
columns:
  - {id: leg, label: Leg}
  - {id: tac, label: Tac}
  - {id: truck, label: Truck}
  - {id: amphibious, label: Amphibious}
  - {id: combat, label: Combat}
  - {id: sight, label: Blocks sight}
  - {id: key, label: Key}
rows:
  - {id: open, label: Open, cells: [1, 2, 2, 2, open, no, no], provenance: printed}
  - {id: cultivated, label: Cultivated, cells: [1, 2, 4, 2, terrain, no, no], provenance: printed}
  - {id: irrigation, label: Irrigation, cells: [1, 2, 4, 2, terrain, no, no], provenance: printed}
  - {id: sand_dunes, label: Sand dunes, cells: [2, 3, 4, 3, open, no, no], provenance: printed}
  - {id: hill, label: Hill, cells: [ot, ot, ot, ot, terrain, yes, no]}
  - {id: lajat, label: Lava field, cells: [2, STOP, P, STOP, terrain, no, no]}
  - {id: mountain, label: Mountain, cells: [2, P, P, P, terrain, yes, yes]}
  - {id: swamp, label: Swamp, cells: [ALL, P, P, 3, terrain, no, no]}
  - {id: sea_lake, label: Sea or lake, cells: [P, P, P, 2, open, no, no]}
  - {id: village, label: Village, cells: [ot, ot, ot, ot, terrain, yes, no]}
  - {id: city, label: City, cells: [ot, ot, ot, ot, city, yes, yes]}
  - {id: urban, label: Urban, cells: [ot, ot, ot, ot, city, yes, yes]}
  - {id: fort, label: Fort, cells: [ot, ot, ot, ot, terrain, no, yes]}
  - {id: neutral_ground, label: Neutral ground, cells: [P, P, P, P, open, no, no]}
  - {id: suez_canal, label: Suez Canal hexside, cells: ["+2", P, P, "+2", terrain, yes, yes]}
  - {id: water_barrier, label: Water barrier hexside, cells: [P, P, P, "+2", terrain, no, no]}
  - {id: sweet_water_canal, label: Sweet-water canal hexside, cells: ["+2", P, P, "+2", terrain, no, no]}
  - {id: escarpment, label: Escarpment hexside, cells: ["+2", P, P, P, terrain, yes, no]}
  - {id: at_ditch, label: Anti-tank ditch hexside, cells: ["+1", STOP, STOP, STOP, terrain, no, no]}
  - {id: ferry, label: "Ferry, added to the road", cells: ["+1", "+4", "+4", "+4", open, no, no]}
  - {id: primary, label: Primary road, cells: [1/2, 1/2, 1/4, 1/2, open, no, no]}
  - {id: secondary, label: Secondary road, cells: [1/2, 1/2, 1/2, 1/2, open, no, no]}
  - {id: track, label: Track, cells: [1/2, 1, 1, 1, open, no, no]}
  - {id: railroad, label: Railroad, cells: [1, 2, 2, 2, open, no, no]}
notes:
  - "ot: as the other terrain in the hex. P: prohibited except along a road. STOP: 4 MPs, and the move ends. ALL: the unit's whole move."
  - "A vehicle that crosses the anti-tank ditch by road pays the road's cost and stops."
  - "An escarpment helps the defender only against an attack from below, and never blocks the sight of a unit on its upper edge."
  - Our copy of the printed chart breaks off at Hill. The rows from there on follow another game of the series or are our own.
