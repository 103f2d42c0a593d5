"""The game's components."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from sinaiwar.content import components
from sinaiwar.content.charts import Chart
from sinaiwar.content.maps import HexMap
from sinaiwar.content.provenance import OWNER
from sinaiwar.content.reader import Document, Key
from sinaiwar.games.valley.data.chart_forms import fit_chart
from sinaiwar.games.valley.data.roster import Roster, RosterFile, read_roster, unit_id

FRONTS = ("golan", "sinai")


class Components(components.Components[Roster]):
    game = "valley"

    @cached_property
    def roster(self) -> Roster:
        return self.counters

    def map(self, front: str) -> HexMap:
        return self.hex_map(front)

    def read_counters(self, document: Document) -> Roster:
        return read_roster(document)

    def mark_counters(self, counters: Roster, shipped: Roster, source: Document) -> None:
        from sinaiwar.content.ownership import owned_fields

        paths = dict(_paths_of_units(source)) if source.confirmed else {}
        for id, unit in counters.units.items():
            fields = owned_fields(unit, shipped.units.get(id), source, *paths.get(id, ()))
            if unit.role == "hq" and unit.formation in shipped.formations:
                now, before = (each.formations[unit.formation].hq for each in (counters, shipped))
                fields = owned_fields(now, before, source, ("formations", unit.formation, "hq"))
            if fields:
                self.owned[id], counters.units[id] = fields, replace(unit, provenance=OWNER)
        for nation, types in counters.aircraft.items():
            for name, type in types.items():
                old = shipped.aircraft.get(nation, {}).get(name)
                if fields := owned_fields(type, old, source, ("aircraft", nation, name)):
                    self.owned[f"{nation} {name}"], type.provenance = fields, OWNER

    def fit_chart(self, chart: Chart, pattern: Chart) -> None:
        fit_chart(chart, pattern)

    def check_map(self, hex_map: HexMap, source: Document) -> None:
        from sinaiwar.games.valley.data.map_checks import check_map  # only an owner's map needs it

        check_map(hex_map, source, self.chart("terrain"))


def _paths_of_units(source: Document) -> Iterator[tuple[str, list[tuple[Key, ...]]]]:
    """Where the values of each are written: in its class, and in its own entry."""
    file = source.convert(RosterFile)
    for section, groups in (("formations", file.formations), ("independents", file.independents)):
        for id, group in groups.items():
            for name, entry in group.units.items():
                like = entry if isinstance(entry, str) else entry.like
                yield unit_id(id.lower(), name), [("classes", like), (section, id, "units", name)]


shipped = Components.shipped
