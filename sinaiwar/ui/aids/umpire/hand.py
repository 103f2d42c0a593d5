"""The umpire's hand on the map: it drags any piece, and marks the one that is picked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent

from sinaiwar.controller.umpiring import Umpiring
from sinaiwar.hexes import Hex
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.cues import Beacon, paint_arrow
from sinaiwar.ui.table.screen import TableScreen

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Hand(QObject):
    def __init__(
        self, screen: TableScreen, umpiring: Umpiring, click: Callable[[Hex, None], object]
    ) -> None:
        super().__init__(screen)
        self._screen, self._map, self._umpiring, self._click = screen, screen.map, umpiring, click
        self.marked: Hex | None = None
        self._held: Hex | None = None
        """Where the button went down."""
        self._over: Hex | None = None
        self._map.installEventFilter(self)
        self._map.extra_layers.append(self._paint)

    def put_away(self) -> None:
        self._map.removeEventFilter(self)
        self._map.extra_layers.remove(self._paint)
        self._map.update()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A press on an empty hex is left to the map, which pans or reports a click."""
        if not isinstance(event, QMouseEvent) or self._screen.controller.fan:
            return False
        hex, left = self._map.hex_at(event.position()), event.button() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseMove:
            if hex != self._over and (self._held or self._umpiring.carrying):
                self._map.update()
            self._over = hex
        elif event.type() in _PRESSES and left and hex:
            double = event.type() == QEvent.Type.MouseButtonDblClick
            self._held, self._over = hex if double or self._umpiring.at(hex) else None, hex
            return self._held is not None
        elif left and (start := self._held):
            self._held = None
            if hex == start:
                self._screen.do(partial(self._click, start, None))
            elif hex and self._umpiring.at(start):
                self._screen.do(partial(self._umpiring.drag, start, hex))
            self._map.update()
            return True
        return False

    def _paint(self, canvas: Canvas) -> None:
        if self.marked and canvas.has(self.marked):
            canvas.stamp(Beacon(max(canvas.hex_pixels * 0.62, 14)), canvas.point(self.marked))
        start, end = self._held or (self.marked if self._umpiring.carrying else None), self._over
        if start and end and start != end and canvas.has(start) and canvas.has(end):
            paint_arrow(canvas, start, end)
