"""Finds a unit, a place or a hex as its name is typed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTreeWidgetItem

from sinaiwar.controller.gazetteer import Found, Gazetteer
from sinaiwar.engine.surveyor import Surveyor
from sinaiwar.ui import theme
from sinaiwar.ui.aids.tools.card import ToolCard, field, listing
from sinaiwar.ui.aids.tools.forces import blind_spot
from sinaiwar.ui.controls import label
from sinaiwar.ui.table.screen import TableScreen

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Finder(ToolCard):
    WIDTH, HEIGHT = 470, 330

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self.found: list[Found] = []
        self._index: tuple[Surveyor, Gazetteer] | None = None
        self.query = field("What to find", "A unit, a place or a hex")
        self.list = listing("What was found", "Name", "What", "Where")
        self.list.setRootIsDecorated(False)
        self.list.setColumnWidth(0, theme.px(180))
        self.list.setColumnWidth(1, theme.px(150))
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hint = label("", theme.font("window", 12), theme.DIM, wrap=True)
        self.lay_out("Find", self.query, self.list, self.hint)
        self.query.textEdited.connect(self.refresh)
        self.query.returnPressed.connect(lambda: self._go(self.list.currentItem()))
        self.list.itemClicked.connect(self._go)

    def begin(self) -> None:
        super().begin()
        self.query.setFocus()

    def refresh(self) -> None:
        if self._index is None or self._index[0] is not self.surveyor:
            self._index = self.surveyor, Gazetteer(self.surveyor.order_of_battle(), self.maps)
        found = self._index[1].search(self.query.text())
        if found != self.found:
            self.found = found
            self.list.clear()
            rows = [QTreeWidgetItem([each.name, each.what, each.whereabouts]) for each in found]
            self.list.addTopLevelItems(rows)
            for first in rows[:1]:
                self.list.setCurrentItem(first)
        missed = bool(self.query.text().strip()) and not found
        self.hint.setText(
            f"Nothing has that name. {blind_spot(self.table)}"
            if missed
            else "Click a line, or choose with ↑ and ↓ and press Enter."
        )
        super().refresh()

    def _go(self, item: QTreeWidgetItem | None) -> None:
        found = self.found[self.list.indexOfTopLevelItem(item)] if item else None
        if found and found.hex:
            self.hide()
            self.go_to(found.hex)
            self.closed.emit()
        elif found:
            self.hint.setText(f"{found.name} is not on the map: {found.whereabouts}.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            self.list.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)
