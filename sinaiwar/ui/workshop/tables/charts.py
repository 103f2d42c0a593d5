"""The bench for charts, with the chart as it is printed in play."""

from sinaiwar.content.component_set import CHARTS
from sinaiwar.ui.boards.chart import ChartView
from sinaiwar.ui.workshop.tables.bench import TableBench
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables.faults import Review, drawn_chart


class ChartBench(TableBench):
    title = "Charts"

    def __init__(self, desk: Desk) -> None:
        self.chart = ChartView()
        self._drawn: Review | None = None
        super().__init__(desk, [part for part in desk.parts if part.startswith(CHARTS)], self.chart)

    def preview(self) -> None:
        if self._drawn is not self.model.review:
            self._drawn = self.model.review
            self.chart.set_chart(drawn_chart(self.model.ledger, self.model.review))
