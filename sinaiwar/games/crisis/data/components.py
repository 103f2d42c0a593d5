"""The game's components."""

from functools import cached_property

from sinaiwar.content import components
from sinaiwar.content.charts import Chart
from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document
from sinaiwar.games.crisis.data.chart_forms import fit_chart, fit_deliveries
from sinaiwar.games.crisis.data.map_checks import check_map, fit_names
from sinaiwar.games.crisis.data.roster import Roster, read_roster
from sinaiwar.games.crisis.data.scenario import Schedule
from sinaiwar.games.crisis.data.schedule_reader import read_schedule

MAP = "suez"


class Components(components.Components[Roster]):
    game = "crisis"
    CHARTS_NAMING_COUNTERS = ("airlifts",)

    @cached_property
    def roster(self) -> Roster:
        return self.counters

    @cached_property
    def map(self) -> HexMap:
        return self.hex_map(MAP)

    @cached_property
    def schedule(self) -> Schedule:
        return read_schedule(self.own.document("schedule"), self.roster, self.map)

    def read_counters(self, document: Document) -> Roster:
        return read_roster(document)

    def mark_counters(self, counters: Roster, shipped: Roster, source: Document) -> None:
        from sinaiwar.content.ownership import owned_fields

        for id, kind in counters.kinds.items():
            if fields := owned_fields(kind, shipped.kinds.get(id), source, ("kinds", id)):
                self.owned[f"kind {id}"] = fields
        for id, unit in counters.units.items():
            path = ("formations", unit.formation, "units", id)
            if fields := owned_fields(unit, shipped.units.get(id), source, path):
                self.owned[id] = fields
        for id, type in counters.aircraft.items():
            if fields := owned_fields(type, shipped.aircraft.get(id), source, ("aircraft", id)):
                self.owned[f"aircraft {id}"] = fields

    def fit_chart(self, chart: Chart, pattern: Chart) -> None:
        fit_chart(chart, pattern)
        if chart.table.chart == "airlifts":
            fit_deliveries(chart, self.roster)

    def check_map(self, hex_map: HexMap, source: Document) -> None:
        check_map(hex_map, source, {name: self.chart(name) for name in ("terrain", "air-defence")})

    def fit_map(self, hex_map: HexMap) -> None:
        fit_names(hex_map, self.charts)


shipped = Components.shipped
