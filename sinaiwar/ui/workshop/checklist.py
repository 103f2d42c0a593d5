"""The list of what is still reconstructed. Each line leads to the place to mend it."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from sinaiwar.ui import theme
from sinaiwar.ui.controls import box, label
from sinaiwar.ui.workshop.bench import Bench
from sinaiwar.workshop import checklist
from sinaiwar.workshop.desk import Desk

_LISTS = {"Charts": checklist.charts, "Counters": checklist.counters, "Maps": checklist.maps}
_PLACE = Qt.ItemDataRole.UserRole


class ChecklistBench(Bench):
    title = "Checklist"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._measure, self._is_stale = checklist.influence(desk.game), True
        self.lists = {name: self._build_list(name) for name in _LISTS}
        self.tallies = {
            name: label("", theme.font("map", 20, bold=True), theme.TEXT) for name in _LISTS
        }
        intro = (
            "These values are our own design, not the published ones. If you own the game, start "
            "at the top: click a line, then type in what your box has, or confirm ours."
        )
        method = (
            f"Influence: how many of every 1,000 actions it came into, in {self._measure.games} "
            f"sample games of random players ({self._measure.actions:,} actions); – is never, or "
            "not measured. "
            "Left: values, or on a map hexes and hexsides."
        )
        columns = (box(None, self.tallies[name], self.lists[name], spacing=4) for name in _LISTS)
        lists = box(None, *columns, across=True, spacing=12)
        box(
            self,
            label(intro, theme.font("window", 14), theme.SOFT, wrap=True),
            lists,
            label(method, theme.font("window", 12), theme.DIM, wrap=True),
            margins=(16, 12, 16, 8),
            spacing=10,
        ).setStretchFactor(lists, 1)
        desk.listeners.append(self._changed)

    def _build_list(self, name: str) -> QTreeWidget:
        tree = QTreeWidget()
        tree.setAccessibleName(f"Reconstructed: {name}")
        tree.setFont(theme.font("window", 13))
        tree.setHeaderLabels(["", "Left", "Influence"])
        tree.setRootIsDecorated(False)
        tree.setFrameShape(QTreeWidget.Shape.NoFrame)
        tree.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        tree.header().setStretchLastSection(False)
        tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for signal in (tree.itemClicked, tree.itemActivated):
            signal.connect(partial(self._lead, name))
        return tree

    def _lead(self, bench: str, item: QTreeWidgetItem, _column: int) -> None:
        self.place_wanted.emit(bench, item.data(0, _PLACE))

    def _changed(self, _part: str) -> None:
        self._is_stale = True
        if self.isVisible():
            self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self._fill()

    def restyle(self) -> None:
        self._changed("")

    def _fill(self) -> None:
        self._is_stale = False
        for name, gather in _LISTS.items():
            items, tree = gather(self.desk, self._measure), self.lists[name]
            left = sum(bool(item.left) for item in items)
            self.tallies[name].setText(f"{name}: {left} of {len(items)} to go")
            tree.clear()
            for item in items:
                tree.addTopLevelItem(_line(item))


def _line(item: checklist.Item) -> QTreeWidgetItem:
    left = f"{item.left} of {item.total}" if item.left else "✓ yours"
    line = QTreeWidgetItem([item.title, left, f"{item.influence:.1f}" if item.influence else "–"])
    line.setData(0, _PLACE, item.place)
    line.setSizeHint(0, QSize(0, theme.px(26)))
    line.setForeground(0, theme.LINK if item.left else theme.DIM)
    line.setForeground(1, theme.SOFT if item.left else theme.TONE_TEXT["good"])
    for column in (1, 2):
        line.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return line
