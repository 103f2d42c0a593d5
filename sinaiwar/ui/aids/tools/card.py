"""What the tools' cards share: their place over the map, their keys and their view of the game."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QBoxLayout, QLineEdit, QTreeWidget, QWidget

from sinaiwar.content.maps import HexMap
from sinaiwar.controller.gazetteer import hexes_named
from sinaiwar.engine.surveyor import Surveyor
from sinaiwar.hexes import Hex
from sinaiwar.saves.margin import MapNote
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, label
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.table.cards import Card
from sinaiwar.ui.table.screen import TableScreen

_GAP = 10


class ToolCard(Card):
    closed = Signal()
    wrote = Signal()
    """The notes on the map have changed."""
    WIDTH: ClassVar[int] = 350
    HEIGHT: ClassVar[int] = 0
    """The most that it takes, if its contents need no more."""

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen.map)
        self.table_screen, self.table, self.map = screen, screen.table, screen.map
        self._surveyed: tuple[object, Surveyor] | None = None
        self._moved_to: QPoint | None = None
        self._grip = QPoint()
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.map.installEventFilter(self)

    def lay_out(self, title: str, *parts: QWidget | QBoxLayout) -> None:
        heading = label(title, theme.font("window", 14, bold=True), theme.ACCENT)
        close = Button("Close", self.closed.emit, key="Esc")
        top = box(None, heading, None, close, across=True)
        box(self, top, *parts, margins=(12, 8, 12, 10), spacing=7)
        self.setAccessibleName(title)

    def begin(self) -> None:
        self.show()
        self.raise_()
        self.refresh()

    def end(self) -> None:
        self.map.removeEventFilter(self)
        if self.isAncestorOf(self.window().focusWidget()):
            self.map.setFocus()
        self.hide()
        self.deleteLater()
        self.map.update()

    def refresh(self) -> None:
        """The game or the viewer may have changed."""
        self.place()

    def back_out(self) -> None:
        self.closed.emit()

    def take_click(self, hex: Hex) -> bool:
        return False

    def paint_on(self, canvas: Canvas) -> None:
        """Draw on the map."""

    def notes_to_draw(self, notes: Sequence[MapNote]) -> Sequence[MapNote]:
        return notes

    @property
    def surveyor(self) -> Surveyor:
        """On what may stand open on the screen. It is the same object until that changes."""
        table = self.table
        if self._surveyed is None or self._surveyed[0] is not table.shared:
            state = table.game.known_to(table.viewer) if table.game else table.rules.laid_out()
            self._surveyed = table.shared, table.rules.surveyor(state)
        return self._surveyed[1]

    @property
    def maps(self) -> list[HexMap]:
        """The one on show first."""
        return sorted(self.table.rules.maps.values(), key=lambda m: m is not self.map.hex_map)

    def map_of(self, hex: Hex | None) -> HexMap | None:
        return next((each for each in self.maps if hex in each.grid), None)

    def hex_in(self, field: QLineEdit) -> Hex | None:
        return next(iter(hexes_named(field.text(), self.maps)), None)

    def go_to(self, hex: Hex | None) -> None:
        """Ring the hex, clear of this card, and list what stands in it."""
        if hex is None or (hex_map := self.map_of(hex)) is None:
            return
        self.table_screen.do(partial(self.table_screen.show_hex, hex))
        for on_the_left in (False, True):  # the map will not scroll past its right edge
            if self._covers(hex):
                self._moved_to = QPoint(_GAP, self.y()) if on_the_left else None
                self.place()
                aside = self.width() * 50 / self.map.zoom_percent * (-1 if on_the_left else 1)
                self.map.look_at(sheet_of(hex_map).spots[hex] + aside)
        self.map.hovered.emit(hex)

    def _covers(self, hex: Hex) -> bool:
        room = self.geometry().adjusted(-40, -40, 40, 40)
        return not self.isHidden() and room.contains(self.map.point_of(hex))

    def place(self) -> None:
        """Until it is dragged, at the map's right edge, clear of the game's and umpire's cards."""
        stage, layout = self.table_screen.stage, self.layout()
        assert layout
        listed = 0 if stage.list_card.isHidden() else stage.list_card.width() + _GAP
        top = _GAP + stage.tray.height() * stage.tray.isVisible()
        layout.activate()
        width = min(theme.px(self.WIDTH), (self.map.width() - listed) * 3 // 5)
        width = max(width, layout.minimumSize().width())
        needed = max(layout.totalHeightForWidth(width), layout.minimumSize().height())
        foot = self.map.height() if stage.piece_card.isHidden() else stage.piece_card.y()
        height = max(min(theme.px(self.HEIGHT), foot - top - _GAP), needed)
        umpired = self.table_screen.controller.paused
        left = _GAP if umpired else self.map.width() - listed - width - _GAP
        if self._moved_to is not None:
            left = max(min(self._moved_to.x(), self.map.width() - width), 0)
            top = max(min(self._moved_to.y(), self.map.height() - height), 0)
        self.setGeometry(left, top, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._moved_to = self.pos() + event.position().toPoint() - self._grip
            self.place()

    def restyle(self) -> None:
        self.place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.map and event.type() == QEvent.Type.Resize:
            self.place()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A key that a field or list leaves over must not answer the game's question."""
        if event.key() == Qt.Key.Key_Escape:
            self.back_out()
        elif event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            event.ignore()


def field(name: str, hint: str = "", *, most: int = 60) -> QLineEdit:
    made = QLineEdit()
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    made.setMaxLength(most)
    made.setMinimumHeight(theme.px(28))
    return made


def listing(name: str, *columns: str) -> QTreeWidget:
    made = QTreeWidget()
    made.setAccessibleName(name)
    made.setHeaderLabels(columns)
    made.setFont(theme.font("window", 13))
    made.setUniformRowHeights(True)
    made.setAllColumnsShowFocus(True)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    return made
