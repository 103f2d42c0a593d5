"""The game's components."""

from dataclasses import replace
from functools import cached_property

from sinaiwar.content import components
from sinaiwar.content.charts import Chart
from sinaiwar.content.maps import HexMap
from sinaiwar.content.provenance import OWNER
from sinaiwar.content.reader import Confirmed, Document
from sinaiwar.games.valley.data.chart_forms import fit_chart
from sinaiwar.games.valley.data.roster import Roster, hq_id, read_roster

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

    def mark_counters(self, counters: Roster, shipped: Roster, confirmed: Confirmed) -> None:
        staffs = {
            hq_id(id)
            for id, formation in counters.formations.items()
            if id not in shipped.formations or formation.hq != shipped.formations[id].hq
        }
        for id, unit in counters.units.items():
            if id in staffs or unit != shipped.units.get(id):
                counters.units[id] = replace(unit, provenance=OWNER)
        for nation, types in counters.aircraft.items():
            for name, type in types.items():
                if type != shipped.aircraft.get(nation, {}).get(name):
                    type.provenance = OWNER

    def fit_chart(self, chart: Chart, pattern: Chart) -> None:
        fit_chart(chart, pattern)

    def check_map(self, hex_map: HexMap, source: Document) -> None:
        from sinaiwar.games.valley.data.map_checks import check_map  # only an owner's map needs it

        check_map(hex_map, source, self.chart("terrain"))


shipped = Components.shipped
