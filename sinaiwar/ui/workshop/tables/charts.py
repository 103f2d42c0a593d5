"""The bench for charts, with the chart as it is printed in play."""

from sinaiwar.content.charts import ChartCell
from sinaiwar.content.component_set import CHARTS
from sinaiwar.content.spelling import plain
from sinaiwar.engine.log import LogEntry
from sinaiwar.ui.boards.chart import ChartView
from sinaiwar.ui.workshop.tables.bench import TableBench
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables.faults import drawn_chart
from sinaiwar.workshop.tables.ledger import HEADINGS, Ledger


class ChartBench(TableBench):
    title = "Charts"

    def __init__(self, desk: Desk) -> None:
        self.chart = ChartView()
        self._drawn: Ledger | None = None
        super().__init__(desk, [part for part in desk.parts if part.startswith(CHARTS)], self.chart)

    def preview(self) -> None:
        ledger, ring = self.model.ledger, None
        if self._drawn is not ledger:
            self._drawn, self._table = ledger, drawn_chart(ledger)
        if (spot := self.grid.spot) and spot[1] != HEADINGS:  # ringed, as a roll's cell is
            cell = ChartCell(self._table.chart, plain(spot[1]), plain(spot[2]))
            ring = LogEntry(ledger.name(spot), cells=(cell,))
        self.chart.set_chart(self._table, ring, "Selected")
