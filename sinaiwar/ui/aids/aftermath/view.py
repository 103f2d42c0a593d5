"""The page of plots, from which the report is written."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFileDialog, QGridLayout, QWidget

from sinaiwar.content.errors import FileError
from sinaiwar.controller import aftermath
from sinaiwar.controller.aftermath import Milestone, Plot
from sinaiwar.controller.table import Table
from sinaiwar.controller.timeline import DamagedHistory, Timeline
from sinaiwar.ui import theme
from sinaiwar.ui.aids.aftermath.plotting import Inks, Plotter
from sinaiwar.ui.controls import Button, box, label, squeezable
from sinaiwar.ui.file_dialogs import ask_for_file


class PlotView(QWidget):
    pointed = Signal(int)

    def __init__(
        self, plot: Plot, milestones: Sequence[Milestone], names: Mapping[str, str]
    ) -> None:
        super().__init__()
        self.plot, self._milestones, self._names = plot, milestones, names
        self.setMouseTracking(True)
        self.setMinimumSize(300, 180)
        self.setAccessibleName(f"Plot: {plot.title}")
        self.pick(len(milestones) - 1)

    @property
    def plotter(self) -> Plotter:
        marks = [milestone.mark for milestone in self._milestones]
        return Plotter(self.plot, marks, self._names, QRectF(self.rect()))

    def pick(self, place: int) -> None:
        self.picked, lines = place, self.plot.lines
        figures = ", ".join(f"{self._names[side]} {line[place]}" for side, line in lines.items())
        self.setAccessibleDescription(f"{self._milestones[place].title}: {figures}")
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (place := self.plotter.place_at(event.position().x())) != self.picked:
            self.pointed.emit(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        inks = Inks(theme.PANEL, theme.TEXT, theme.DIM, theme.RAISED, (theme.LINK, theme.ACCENT))
        with QPainter(self) as painter:
            self.plotter.paint(painter, inks, self.picked, self._milestones[self.picked].title)


class AftermathView(QWidget):
    close_wanted = Signal()

    def __init__(self, table: Table) -> None:
        assert table.game
        game, rules = table.game, table.rules
        self._table, self._timeline = table, Timeline(game, table.viewer)
        milestones, plots = aftermath.milestones(self._timeline), aftermath.plots(self._timeline)
        super().__init__()
        self.setAccessibleName("After the battle")
        self.dialog: QFileDialog | None = None
        self._last = self._picked = len(milestones) - 1
        self._writing: Iterator[str] | None = None
        self._writer = QTimer(self, interval=0)
        self._writer.timeout.connect(self._write_some)
        self.plots = [PlotView(plot, milestones, rules.game.side_names) for plot in plots]
        grid = QGridLayout()
        grid.setSpacing(8)
        for index, plot in enumerate(self.plots):
            plot.pointed.connect(self._pick)
            grid.addWidget(plot, *divmod(index, 2))
        heading = "After the battle" if game.outcome else "The battle so far"
        title = label(
            f"{heading} · {rules.listing.title}", theme.font("window", 17, bold=True), theme.TEXT
        )
        facts = f"{aftermath.result(game)} {aftermath.knowledge(game, table.viewer)}"
        self.result = label(facts, theme.font("window", 13), theme.SOFT, wrap=True)
        hint = "Point at a turn, or press Left and Right, to read its figures."
        self.status = label(hint, theme.font("window", 13), theme.DIM, wrap=True)
        back = Button("Back to the game", self.close_wanted.emit, key="Esc")
        self.report_button = Button("Write a report…", self._ask_where, key="R", look="gold")
        words = box(None, squeezable(title), self.result)
        top = box(None, back, words, self.report_button, across=True, spacing=12)
        top.setStretchFactor(words, 1)
        column = box(self, top, margins=(8, 4, 8, 8), spacing=8)
        column.addLayout(grid, 1)
        column.addWidget(self.status)

    def _pick(self, place: int) -> None:
        self._picked = min(max(place, 0), self._last)
        for plot in self.plots:
            plot.pick(self._picked)

    def _ask_where(self) -> None:
        known = self._table.file
        name = known.stem if known else self._table.rules.listing.id.partition("/")[2]
        self.dialog = ask_for_file(
            self,
            "Write a report",
            "Web pages (*.html)",
            self._start_writing,
            save_as=f"{name}.html",
            folder=known.parent if known else None,
        )

    def _start_writing(self, path: Path) -> None:
        """A map at a time, so that the window goes on answering."""
        from sinaiwar.ui.aids.aftermath.report import writing

        self._writing = writing(self._timeline, path)
        self.report_button.setEnabled(False)
        self.status.setText("Writing the report. Going back to the game would stop it.")
        self._writer.start()

    def _write_some(self) -> None:
        assert self._writing
        try:
            self.status.setText(next(self._writing))
        except StopIteration:
            self.finish()
        except (FileError, DamagedHistory) as error:
            self.finish()
            self.status.setText(f"No report was written. {error}")

    def finish(self) -> None:
        self._writer.stop()
        self._writing = None
        self.report_button.setEnabled(True)

    def press(self, event: QKeyEvent) -> None:
        key = Qt.Key
        places: dict[int, int] = {
            key.Key_Left: self._picked - 1,
            key.Key_Right: self._picked + 1,
            key.Key_Home: 0,
            key.Key_End: self._last,
        }
        if event.key() in places:
            self._pick(places[event.key()])
        elif event.key() == key.Key_R:
            self.report_button.click()
        elif event.key() == key.Key_Escape:
            self.close_wanted.emit()
