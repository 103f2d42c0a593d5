"""The game's components, read once."""

from dataclasses import dataclass
from functools import cache

from sinaiwar.content.charts import Chart, read_chart
from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import HexMap, read_map
from sinaiwar.content.reader import read
from sinaiwar.games.crisis.data.chart_forms import fit_chart, fit_deliveries
from sinaiwar.games.crisis.data.map_checks import fit_names
from sinaiwar.games.crisis.data.roster import Roster, read_roster
from sinaiwar.games.crisis.data.scenario import Schedule
from sinaiwar.games.crisis.data.schedule_reader import read_schedule

FOLDER = RESOURCES / "crisis"
MAP = "suez"


@dataclass(eq=False)
class Components:
    roster: Roster
    charts: dict[str, Chart]
    map: HexMap
    schedule: Schedule


@cache
def shipped_charts() -> dict[str, Chart]:
    charts = [read_chart(read(path)) for path in sorted((FOLDER / "charts").glob("*.yaml"))]
    for chart in charts:
        fit_chart(chart, chart)
    return {chart.table.chart: chart for chart in charts}


@cache
def shipped() -> Components:
    roster, charts = read_roster(read(FOLDER / "counters.yaml")), shipped_charts()
    fit_deliveries(charts["airlifts"], roster)
    hex_map = read_map(read(FOLDER / "maps" / f"{MAP}.yaml"))
    fit_names(hex_map, charts)
    schedule = read_schedule(read(FOLDER / "schedule.yaml"), roster, hex_map)
    return Components(roster, charts, hex_map, schedule)
