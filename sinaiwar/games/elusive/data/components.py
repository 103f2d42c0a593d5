"""The game's components."""

from functools import cached_property

from sinaiwar.content import components
from sinaiwar.content.charts import Chart
from sinaiwar.content.dates import read_date
from sinaiwar.content.maps import HexMap
from sinaiwar.content.provenance import OWNER
from sinaiwar.content.reader import Document
from sinaiwar.games.elusive.airspace import FRONTS, Sky
from sinaiwar.games.elusive.data.cards import Cards, read_cards
from sinaiwar.games.elusive.data.chart_forms import fit_chart

MAP = "egypt"


class Components(components.Components[Cards]):
    game = "elusive"
    CHARTS_NAMING_COUNTERS = ("type-rolls",)

    @cached_property
    def cards(self) -> Cards:
        return self.counters

    @cached_property
    def sky(self) -> Sky:
        return Sky(self.hex_map(MAP))

    def read_counters(self, document: Document) -> Cards:
        return read_cards(document)

    def mark_counters(self, counters: Cards, shipped: Cards, source: Document) -> None:
        from sinaiwar.content.ownership import owned_fields

        for section in ("weapons", "aircraft", "sams"):
            for name, entry in getattr(counters, section).items():
                old = getattr(shipped, section).get(name)
                if fields := owned_fields(entry, old, source, (section, name)):
                    self.owned[f"{section} {name}"] = fields
                    entry.evidence = {OWNER: ", ".join(fields)} | entry.evidence

    def fit_chart(self, chart: Chart, pattern: Chart) -> None:
        named = chart.table.chart in self.CHARTS_NAMING_COUNTERS
        fit_chart(chart, pattern, self.cards.aircraft if named else ())

    def check_map(self, hex_map: HexMap, source: Document) -> None:
        if hex_map.grid.axial != shipped().sky.grid.axial:
            cause = "the grid must be the shipped one, which the rules reckon on"
            raise source.error(cause, "grid")
        for index, area in enumerate(hex_map.features.regions):
            if area.kind in FRONTS and read_date(area.name) is None:
                cause = f"a front line's name must be a date such as 1973-10-06, not '{area.name}'"
                raise source.error(cause, "regions", index, "name")
        for index, site in enumerate(hex_map.features.sites):
            headings = [word.isdecimal() and int(word) % 60 == 30 for word in site.label.split()]
            if site.kind.endswith("_airfield") and not (headings and all(headings)):
                cause = "an airfield's label must be its runway headings, such as '90 270'"
                raise source.error(cause, "sites", index)


shipped = Components.shipped
