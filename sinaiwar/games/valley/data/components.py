"""The game's components, read once."""

from dataclasses import dataclass, field
from functools import cache

from sinaiwar.content.charts import Chart, read_chart
from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import HexMap, read_map
from sinaiwar.content.reader import read
from sinaiwar.games.valley.data.chart_forms import fit_chart
from sinaiwar.games.valley.data.roster import Roster, read_roster

FOLDER = RESOURCES / "valley"
FRONTS = ("golan", "sinai")


@dataclass(eq=False)
class Components:
    roster: Roster
    charts: dict[str, Chart]
    _maps: dict[str, HexMap] = field(default_factory=dict)

    def map(self, front: str) -> HexMap:
        if front not in self._maps:
            self._maps[front] = read_map(read(FOLDER / "maps" / f"{front}.yaml"))
        return self._maps[front]


@cache
def shipped() -> Components:
    charts = [read_chart(read(path)) for path in sorted((FOLDER / "charts").glob("*.yaml"))]
    for chart in charts:
        fit_chart(chart, chart)
    roster = read_roster(read(FOLDER / "counters.yaml"))
    return Components(roster, {chart.table.chart: chart for chart in charts})
