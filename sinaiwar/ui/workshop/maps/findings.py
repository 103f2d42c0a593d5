"""What is in the hex under the pointer, and the problems of the map, which it keeps up to date."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidgetItem

from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box
from sinaiwar.ui.focus import announce
from sinaiwar.ui.workshop.maps.parts import Panel, heading, listing, note
from sinaiwar.workshop.mapping.checks import Checks, Problem
from sinaiwar.workshop.mapping.describing import describe
from sinaiwar.workshop.mapping.draft import Draft

_AFTER_A_STROKE, _BEFORE_THE_SCENARIOS = 350, 700
"""Milliseconds. The checks wait for a pause, so that they never hold up the brush."""
_MOST_LISTED = 200


class Findings(Panel):
    hex_wanted = Signal(str)
    problems_changed = Signal()
    reset_wanted = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__(280)
        self._draft, self._checks = draft, Checks(draft)
        self.problems: list[Problem] = []
        self._steps: Iterator[int] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._check_on)
        self.hex_title, self.contents = heading("HEX"), listing("What is in the hex")
        self.title, self.list = heading("PROBLEMS"), listing("Problems")
        self.contents.setSpacing(2)
        self.list.setSpacing(2)
        self.list.currentItemChanged.connect(self._point_at)
        self.list.itemClicked.connect(self._point_at)
        self.tally, self.reset = note(), Button("Reset the whole map", self.reset_wanted.emit)
        items = (self.hex_title, self.contents, self.title, self.list, self.tally, self.reset)
        column = box(self, *items, margins=(10, 10, 10, 10), spacing=6)
        column.setStretchFactor(self.contents, 2)
        column.setStretchFactor(self.list, 3)
        self.check_soon()

    def show_hex(self, hex: Hex) -> None:
        lines = describe(self._draft, hex)
        self.hex_title.setText(f"HEX {hex}")
        self.contents.clear()
        self.contents.addItems(lines)
        announce(self.contents, ". ".join([hex, *lines]))

    def _point_at(self, item: QListWidgetItem | None) -> None:
        if item and (hex := item.data(Qt.ItemDataRole.UserRole)):
            self.hex_wanted.emit(hex)

    @property
    def checking(self) -> bool:
        return self._steps is not None

    def wait(self) -> None:
        self._timer.stop()

    def check_soon(self) -> None:
        places = [where for _, where in self._draft.owned]
        sides = len({where for where in places if "|" in where})
        hexes = len(set(places)) - sides
        yours = f"◆ Yours: {hexes} hex{'es' * (hexes != 1)}, {sides} hexside{'s' * (sides != 1)}"
        self.tally.setText(yours if places else "The map is as it was shipped.")
        self.reset.setEnabled(
            bool(self._draft.trouble or self._draft.desk.own.text(self._draft.part))
        )
        self._steps = self._check()
        self.title.setText("PROBLEMS: CHECKING…")
        if self.isVisible():
            self._timer.start(_AFTER_A_STROKE)

    def _check_on(self) -> None:
        if self._steps is not None and (pause := next(self._steps, None)) is not None:
            self._timer.start(pause)
            return
        self._steps = None
        self.title.setText(f"PROBLEMS: {len(self.problems) or 'NONE'}")

    def _check(self) -> Iterator[int]:
        """Each step gives the milliseconds to wait before the next."""
        self.problems = []
        self.list.blockSignals(True)
        self.list.clear()
        self.list.blockSignals(False)
        self._add(self._checks.of_the_map())
        if self._draft.owned and not any(problem.stops_play for problem in self.problems):
            yield _BEFORE_THE_SCENARIOS
            for found in self._checks.of_the_scenarios():
                self._add(found)
                yield 10

    def _add(self, problems: list[Problem]) -> None:
        self.problems += problems
        for hex, text, stops_play in problems:
            if stops_play or self.list.count() < _MOST_LISTED:
                words = f"{hex}  {text}" if hex else text
                item = QListWidgetItem(f"⚠ Stops play. {words}" if stops_play else words)
                item.setData(Qt.ItemDataRole.UserRole, hex)
                if stops_play:
                    item.setForeground(theme.TONE_TEXT["bad"])
                self.list.insertItem(0 if stops_play else self.list.count(), item)
        self.problems_changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        """Charts and scenarios may have been changed meanwhile."""
        self.check_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        self.wait()
