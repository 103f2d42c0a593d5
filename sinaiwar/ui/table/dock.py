"""Keeps pages open beside the map, or in windows of their own, while play goes on."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from sinaiwar.ui.table.layout import Layout, Page

if TYPE_CHECKING:
    from sinaiwar.ui.table.panes import Pane, PaneWindow

_USUAL_SPLIT = [5700, 4300]
_CLEAR_OF_EDGES = QPoint(12, -40)


class Dock(QSplitter):
    window_closed = Signal(str)

    def __init__(self, stage: QWidget, layout: Layout) -> None:
        super().__init__()
        self._stage, self._layout = stage, layout
        self._column: QSplitter | None = None
        self.open: dict[Page, Pane] = {}
        self.windows: dict[Page, PaneWindow] = {}
        self.addWidget(stage)
        self.setHandleWidth(4)
        self.setChildrenCollapsible(False)

    @property
    def undocked(self) -> list["PaneWindow"]:
        return [self.windows[page] for page in self.open if self._layout.home(page) == "window"]

    def take(self, page: Page, pane: "Pane") -> None:
        if page in self.open:
            if self._layout.home(page) == "window" and self.isVisible():
                window = self.windows[page]
                window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
                window.raise_()
            return
        self.open[page] = pane
        if self._layout.home(page) == "window":
            window = self._window(page, pane.title)
            window.column.addWidget(pane)
            pane.stackUnder(window.curtain)
            pane.show()
            window.setVisible(self.isVisible())
        else:
            self._stand_beside(pane)

    def give_up(self, page: Page) -> None:
        if pane := self.open.pop(page, None):
            pane.hide()
            pane.setParent(self._stage)
            if page in self.windows:
                self.windows[page].hide()
            if self._column and not self._column.count():
                self._column.hide()

    def _stand_beside(self, pane: "Pane") -> None:
        column = self._column
        if column is None:
            column = self._column = QSplitter(Qt.Orientation.Vertical)
            column.setHandleWidth(4)
            column.setChildrenCollapsible(False)
            column.hide()
            self.addWidget(column)
            self._layout.keep_split("dock", self, _USUAL_SPLIT)
        column.addWidget(pane)
        pane.show()
        column.setSizes([10_000] * column.count())
        if column.isHidden():
            column.show()
            self._layout.restore_split("dock")

    def _window(self, page: Page, title: str) -> "PaneWindow":
        from sinaiwar.ui.table.panes import PaneWindow

        if page not in self.windows:
            # A splitter would take a child of its own for one of its parts.
            window = self.windows[page] = PaneWindow(self._stage, title)
            window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
            if not window.restoreGeometry(QByteArray(self._layout.kept.windows.get(page, b""))):
                self._place_first(window)
            window.moved.connect(partial(self._note_geometry, page))
            window.closed.connect(partial(self.window_closed.emit, page))
        return self.windows[page]

    def _place_first(self, window: QWidget) -> None:
        """On a second screen, if there is one; or else clear of the prompt and the panels."""
        here = self.screen()
        there = next((each for each in QGuiApplication.screens() if each != here), here)
        room = there.availableGeometry()
        place = room.translated(0, 0)
        place.setSize(room.size() * (0.45 if there == here else 0.9))
        place.setSize(place.size().expandedTo(window.minimumSize()))
        place.moveCenter(room.center())
        if there == here:
            place.moveBottomLeft(room.bottomLeft() + _CLEAR_OF_EDGES)
        window.setGeometry(place)

    def _note_geometry(self, page: Page) -> None:
        self._layout.kept.windows[page] = bytes(self.windows[page].saveGeometry().data())
        self._layout.changed()

    def showEvent(self, event: QShowEvent) -> None:
        """Shown before the main window, they would open beneath it."""
        if self.undocked:
            QTimer.singleShot(0, self, self._show_windows)

    def _show_windows(self) -> None:
        for window in self.undocked if self.isVisible() else ():
            window.show()

    def hideEvent(self, event: QHideEvent) -> None:
        """The windows go when the table does, though not when it is only minimised."""
        self._layout.flush()
        for window in () if event.spontaneous() else self.undocked:
            window.hide()
