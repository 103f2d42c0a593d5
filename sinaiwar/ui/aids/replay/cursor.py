"""The keyboard's cursor on the replay's map, and the words for its hex."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from sinaiwar.hexes import Hex
from sinaiwar.ui.aids.access.caption import Caption
from sinaiwar.ui.aids.access.sight import paint_sight
from sinaiwar.ui.aids.access.stepping import LEAP, stepped
from sinaiwar.ui.focus import ARROWS, announce
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.map_art.sheet import sheet_of


class ReplayCursor(QObject):
    def __init__(self, view: MapView, describe: Callable[[Hex], list[str]]) -> None:
        super().__init__(view)
        self._view, self._describe = view, describe
        self.hex: Hex | None = None
        """None while the cursor is put away."""
        self._run = 0j, 0j
        """The way of the present run of steps, and the spot from which it set out."""
        self.caption = Caption("“,” and “.” step", "F2 puts it away")
        self.caption.hide()
        view.extra_layers.append(self._paint)
        view.installEventFilter(self)

    def toggle(self) -> None:
        """From another panel, it first brings the keyboard back to the map."""
        view = self._view
        if self.hex and view.hasFocus():
            self.hex = None
            self.caption.hide()
            view.hovered.emit(None)
            view.update()
        else:
            view.setFocus()
            self._go_to(self.hex or self._middle())

    def _middle(self) -> Hex:
        view = self._view
        assert view.hex_map
        return view.hex_at(view.rect().center()) or next(iter(view.hex_map.grid.axial))

    def follow(self, hex: Hex | None = None) -> None:
        """To a hex that has been shown; or without one, keep up with the moment and the map."""
        if self.hex and self._view.hex_map:
            hex = hex or self.hex
            self._point_at(hex if hex in self._view.hex_map.grid else self._middle())

    def _go_to(self, hex: Hex) -> None:
        self.caption.show()
        # A mouse that rests on the map would otherwise point at each hex that slides beneath it.
        QApplication.sendEvent(self._view, QEvent(QEvent.Type.Leave))
        self._view.ensure_visible([hex])
        self._point_at(hex)

    def _point_at(self, hex: Hex) -> None:
        self.hex, view = hex, self._view
        view.hovered.emit(hex)
        if self.caption.tell(hex, self._describe(hex)):
            view.setAccessibleDescription(f"Hex {hex}. {self.caption.text}")
            announce(view, view.accessibleDescription())
        view.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        way, hex_map = ARROWS.get(event.key()), self._view.hex_map
        if not (way and hex_map and self.hex):
            return False
        if way != self._run[0]:
            self._run = way, sheet_of(hex_map).spots[self.hex]
        count = LEAP if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else 1
        self._go_to(stepped(hex_map, self.hex, way, count, self._run[1]))
        return True

    def _paint(self, canvas: Canvas) -> None:
        paint_sight(canvas, self.hex)
