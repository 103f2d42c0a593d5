"""The game's components, read once."""

from dataclasses import dataclass
from functools import cache

from sinaiwar.content.charts import Chart, read_chart
from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import read
from sinaiwar.games.elusive.airspace import Sky
from sinaiwar.games.elusive.data.cards import Cards, read_cards
from sinaiwar.games.elusive.data.chart_forms import fit_chart

FOLDER = RESOURCES / "elusive"
MAP = "egypt"


@dataclass(eq=False)
class Components:
    cards: Cards
    charts: dict[str, Chart]
    sky: Sky


@cache
def shipped_cards() -> Cards:
    return read_cards(read(FOLDER / "counters.yaml"))


@cache
def shipped_charts() -> dict[str, Chart]:
    charts = [read_chart(read(path)) for path in sorted((FOLDER / "charts").glob("*.yaml"))]
    for chart in charts:
        fit_chart(chart, chart, shipped_cards().aircraft)
    return {chart.table.chart: chart for chart in charts}


@cache
def shipped() -> Components:
    hex_map = read_map(read(FOLDER / "maps" / f"{MAP}.yaml"))
    return Components(shipped_cards(), shipped_charts(), Sky(hex_map))
