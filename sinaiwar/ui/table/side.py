"""The column of panels beside the map."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.controls import box, set_ground
from sinaiwar.ui.map.overview import Overview
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.panels import ForecastPanel, LogPanel, PanelHeading, RosterPanel, StackPanel
from sinaiwar.ui.table.layout import Layout


class SidePanels(QSplitter):
    decision_drawn = Signal()
    """All is on the screen but the panels that follow."""

    def __init__(self, map_view: MapView, layout: Layout) -> None:
        super().__init__(Qt.Orientation.Vertical)
        set_ground(self, theme.PANEL)
        self.heading, self.overview, self.roster = PanelHeading(), Overview(map_view), RosterPanel()
        self.stack, self.forecast, self.log = StackPanel(), ForecastPanel(), LogPanel()
        top = QWidget()
        row = box(None, self.overview, self.roster, across=True, margins=(8, 4, 0, 4), spacing=6)
        row.setStretch(0, 2)
        row.setStretch(1, 3)
        box(top, self.heading, row).setStretchFactor(row, 1)
        for panel in (top, self.stack, self.forecast, self.log):
            self.addWidget(panel)
        self.setHandleWidth(2)
        layout.keep_split("side", self, [2700, 2500, 3100, 1700])
        self.overview.setAccessibleName("Overview map")
        self._following = QTimer(self, singleShot=True, interval=0)
        self._jobs: dict[QWidget, Callable[[], object]] = {}
        self._waiting = False
        self._following.timeout.connect(self._follow)
        self.restyle()

    def let_decision_go_first(self) -> None:
        """The map, prompt, dice and forecast reach the screen; then, at once, the other panels."""
        self.overview.put_off()
        for panel in (self.roster, self.stack, self.log):
            panel.put_off_painting()
        self._following.start()
        self._waiting = True

    def fill(self, panel: QWidget, job: Callable[[], object]) -> None:
        """Give a panel its contents: now, or once the decision is drawn."""
        if self._waiting:
            self._jobs[panel] = job
        else:
            job()

    def _follow(self) -> None:
        for kind in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
            QCoreApplication.sendPostedEvents(None, kind)
        self.decision_drawn.emit()
        self._catch_up()

    def drop_waiting(self) -> None:
        """What they were about to show may not be meant for the next viewer."""
        self._following.stop()
        self._jobs.clear()
        self._catch_up()

    def _catch_up(self) -> None:
        jobs, self._jobs, self._waiting = self._jobs, {}, False
        for job in jobs.values():
            job()
        self.overview.catch_up()
        for panel in (self.roster, self.stack, self.log):
            panel.catch_up()

    def restyle(self) -> None:
        self.setMinimumWidth(theme.px(300))
