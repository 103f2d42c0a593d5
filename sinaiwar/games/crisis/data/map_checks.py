"""What the rules expect of a map."""

from collections.abc import Mapping

from sinaiwar.content.charts import Chart
from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis.ground import ARTILLERY_ROAD, LATERAL_ROAD

_REGIONS = ("west_bank", "west_shore", "israeli_supply", "arab_supply", "radar_zone", "sam_cover")


def _zones(charts: Mapping[str, Chart]) -> list[str]:
    return [row.label for row in charts["air-defence"].table.rows[1:]]


def fit_names(hex_map: HexMap, charts: Mapping[str, Chart]) -> None:
    """Give the roads and zones that the rules name their proper letter case."""
    proper = {name.lower(): name for name in (ARTILLERY_ROAD, LATERAL_ROAD, *_zones(charts))}
    for road in hex_map.features.roads:
        road.name = proper.get(road.name.lower(), road.name)
    for area in hex_map.features.regions:
        area.name = proper.get(area.name.lower(), area.name)
    for site in hex_map.sites("sam_site"):
        site.label = proper.get(site.label.lower(), site.label)


def check_map(hex_map: HexMap, source: Document, charts: Mapping[str, Chart]) -> None:
    fit_names(hex_map, charts)
    features, rows = hex_map.features, {row.id for row in charts["terrain"].table.rows}
    if features.grid.spelling != "four_digits":
        raise source.error("this game's hexes have 'spelling: four_digits'", "grid")
    for key in ("terrain", "roads"):
        for index, part in enumerate(getattr(features, key)):
            if part.kind not in rows:
                cause = f"the terrain chart has no row for '{part.kind}'"
                raise source.error(cause, key, index, "kind")
    for hex, kinds in hex_map.terrain.items():
        if len(kinds) > 1:
            raise source.error(f"{hex} is both {kinds[0]} and {kinds[1]}", "terrain")
    for kind in _REGIONS:
        if not hex_map.region(kind):
            raise source.error(f"the region '{kind}' is missing", "regions")
    if bare := sorted(hex_map.grid.axial.keys() - hex_map.region("radar_zone")):
        raise source.error(f"{bare[0]} is in no 'radar_zone'", "regions")
    zones = _zones(charts)
    for index, area in enumerate(features.regions):
        if area.kind == "radar_zone" and area.name not in zones:
            raise source.error(f"a radar zone is one of {', '.join(zones)}", "regions", index)
    for name in (ARTILLERY_ROAD, LATERAL_ROAD):
        if not any(road.name == name for road in features.roads):
            raise source.error(f"no road is named '{name}'", "roads")
    for index, site in enumerate(features.sites):
        if site.kind == "entry" and not (site.side in SIDES and site.label):
            raise source.error("an entry needs its 'label' and 'side'", "sites", index)
