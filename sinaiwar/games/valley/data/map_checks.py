"""What the rules expect of a map."""

from sinaiwar.content.charts import Chart
from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.valley.data.scenario import FrontSetUp
from sinaiwar.games.valley.ground import Land


def check_map(hex_map: HexMap, source: Document, terrain: Chart) -> None:
    land = Land(hex_map, FrontSetUp("israeli", {}), terrain)
    _check_kinds(land, source)
    _check_sites(land, source)
    if not any(line.path and line.kind == "sam_boundary" for line in hex_map.features.boundaries):
        raise source.error("the map has no 'sam_boundary'", "boundaries")
    try:
        for hex in land.grid.axial:
            land.inside_sam(hex)
    except KeyError:
        raise source.error("the 'sam_boundary' has a gap", "boundaries") from None
    for hex in land.sites("entry", "israeli"):
        if hex in land.arab_side:
            cause = f"the border has a gap: the Israeli entry hex {hex} is on the Arab side"
            raise source.error(cause, "hexsides")


def _check_kinds(land: Land, source: Document) -> None:
    features, rows = land.map.features, {row.id for row in land.chart.table.rows}
    uncharted = {kind for kinds in land.hexsides.values() for kind in kinds} - rows
    uncharted |= {part.kind for part in features.terrain} - rows
    uncharted |= {part.kind for part in features.roads} - rows
    for key in ("terrain", "hexsides", "roads"):
        for index, part in enumerate(getattr(features, key)):
            if part.kind in uncharted:
                cause = f"the terrain chart has no row for '{part.kind}'"
                raise source.error(cause, key, index, "kind")


def _check_sites(land: Land, source: Document) -> None:
    for index, site in enumerate(land.map.features.sites):
        if site.side not in SIDES and (site.side or site.kind in ("entry", "victory")):
            raise source.error(f"'side' must be one of {', '.join(SIDES)}", "sites", index, "side")
        if site.kind == "egyptian_bridge" and not land.is_canal(site.hex, site.across or ""):
            raise source.error("a bridge needs the hex 'across' the canal", "sites", index)
    for side in SIDES:
        if not land.sites("entry", side):
            raise source.error(f"the {side} side has no 'entry' hex", "sites")
