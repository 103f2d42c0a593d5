"""A cursor that the arrow keys move from hex to hex, and that does all that the pointer can."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from sinaiwar.controller.describing import describe, describe_counter
from sinaiwar.engine.scene import Counter
from sinaiwar.hexes import Hex
from sinaiwar.ui.aids.access.caption import Caption
from sinaiwar.ui.aids.access.sight import Frame, paint_sight
from sinaiwar.ui.aids.access.stepping import LEAP, stepped
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.focus import ARROWS, LIT_KEYS, announce
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.settings import remember, setting
from sinaiwar.ui.traversal import give_keyboard

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

_SETTING = "access/hex_cursor"
_SPREAD_KEYS = (Qt.Key.Key_Slash, Qt.Key.Key_Menu)
_CLICK_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class HexCursor(Aid):
    KEYS = (
        ("Arrows", "Move the cursor; with Shift, five hexes"),
        (". and ,", "Cursor to the next lit unit, target or hex, or the one before"),
        ("Home", "Cursor to the selected unit"),
        ("Space", "Click: select, move, aim, and again to strike"),
        ("Shift+Space", "Set a waypoint; on a spread counter, take it along or leave it"),
        ("Ctrl+Space, Ctrl+Enter", "Move onto another lit unit"),
        ("/", "Spread the stack; the arrows then go through it"),
        ("On a display", "Left, Right: each counter. Up, Down: each box. Space and . as above"),
    )

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.on = False
        self.hex: Hex | None = None
        self.caption: Caption | None = None
        self._view = screen.map
        self._frame: Frame | None = None
        self._in_fan: str | None = None
        self._line = 0j
        """The spot from which the present run of steps set out, so that a zigzag keeps level."""
        self._way = 0j
        self._seen: tuple[str | None, Hex | None] = None, None
        """The selected place and the beacon, either of which draws the cursor when it changes."""
        self._settler = QTimer(self, singleShot=True, interval=0)
        self._settler.timeout.connect(self._settle)
        if setting(_SETTING, False):
            self._switch(True)

    def commands(self) -> Sequence[Command]:
        return [
            Command("&View", "Hex &cursor and description", self._toggle, "F2", lambda: self.on)
        ]

    def _toggle(self) -> None:
        """From another panel, it first brings the keyboard back to the map."""
        elsewhere = self.screen.stage.page != "map" or self.screen.focusWidget() is not self._view
        if not (self.on and elsewhere):
            self._switch(not self.on)
            remember(_SETTING, self.on)
        if self.on:
            self.screen.stage.turn_to("map")

    def _switch(self, on: bool) -> None:
        self.on, view = on, self._view
        if self.caption is None:
            self.caption, column = (
                Caption("Space clicks", "F1 lists the keys"),
                self.screen.layout(),
            )
            self.caption.rule_clicked.connect(self.screen.stage.show_rule)
            assert isinstance(column, QBoxLayout)
            column.insertWidget(column.indexOf(self.screen.status), self.caption)
            self.caption.lower()  # being the youngest child, it would lie above the curtain
            view.hovered.connect(self._follow_pointer)
            for change in (view.camera_changed, view.contents_changed, self.screen.stage.turned):
                change.connect(self.refreshed)
        self.caption.setVisible(on and self.screen.stage.page == "map")
        if on:
            view.installEventFilter(self)
            view.extra_layers.append(self._paint)
            self._settler.start()
        else:
            view.removeEventFilter(self)
            view.extra_layers.remove(self._paint)
            self.covered()
            view.hovered.emit(None)

    def refreshed(self) -> None:
        if self.on:
            self._settler.start()  # the screen has yet to follow the selection

    def covered(self) -> None:
        """Where it was left would tell the next player what the last was about."""
        self.hex, self._in_fan, self._seen = None, None, (None, None)
        if self._frame:
            self._frame.hide()
        if self.caption:
            self.screen.controller.pointer = None
            self._view.update()
            self.caption.tell("", ())
            self._view.setAccessibleDescription("")

    def _settle(self) -> None:
        view, lit = self._view, self._view.highlights
        if not self.on or self.table.curtain or view.hex_map is None or self.caption is None:
            return
        self.caption.setVisible(self.screen.stage.page == "map")
        if self.screen.stage.page != "map":
            return
        seen, self._seen = self._seen, (lit.selected, lit.beacon)
        news = (now for now, was in zip(self._seen, seen, strict=True) if now != was)
        middle = view.hex_at(view.rect().center())
        places = (*news, self.hex, lit.selected, *self._lit_hexes(), middle)
        hexes = (self._hex_of(place) for place in places if place)
        hex = next(filter(self._in_view, hexes), None)
        if hex is None and self.hex not in view.hex_map.grid:  # it was left on the other map
            hex = min(view.hex_map.grid.axial, key=self._from_middle)
            view.ensure_visible([hex])
        self._point_at(hex)

    def _from_middle(self, hex: Hex) -> int:
        return (self._view.point_of(hex) - self._view.rect().center()).manhattanLength()

    def _hex_of(self, place: str) -> Hex:
        halves = place.split("/")
        return self.hex if self.hex in halves and self.hex else halves[0]

    def _in_view(self, hex: Hex) -> bool:
        view = self._view
        on_map = view.hex_map is not None and hex in view.hex_map.grid
        return on_map and view.rect().contains(view.point_of(hex))

    def _point_at(self, hex: Hex | None) -> None:
        if hex != self.screen.controller.pointer:
            self._view.hovered.emit(hex)
        self._follow_pointer(hex)

    def _follow_pointer(self, hex: Hex | None) -> None:
        view = self._view
        if not (self.on and hex and view.hex_map and self.caption) or self.table.curtain:
            return
        if hex != self.hex:
            self.hex, self._way = hex, 0
        sentences = describe(self.table, view.highlights, view.hex_map.id, hex)
        if (counter := self.counter) and (fan := view.highlights.fan):
            place = f"{fan.counters.index(counter) + 1} of {len(fan.counters)}"
            sentences = [f"Counter {place}: {describe_counter(self.table, counter)}"]
            self._frame = self._frame or Frame(view)
            side = min(max(view.zoom_percent * 56 // 100, 56), 84) + 22
            self._frame.put_round(view.point_of_fanned(counter.id), side)
        elif self._frame:
            self._frame.hide()
        if self.caption.tell(hex, sentences):
            view.setAccessibleDescription(f"Hex {hex}. {self.caption.text}")
            announce(view, view.accessibleDescription())
        view.update()

    @property
    def counter(self) -> Counter | None:
        """The one that the cursor is on, while the stack beneath it is spread."""
        fan = self._view.highlights.fan
        if fan is None or fan.hex != self.hex:
            return None
        return next((each for each in fan.counters if each.id == self._in_fan), fan.counters[0])

    def _lit_hexes(self) -> list[Hex]:
        lit, hex_map = self._view.highlights, self._view.hex_map
        places = lit.targets | lit.choices
        places = places if places and lit.selected else places | lit.may_act
        hexes = {place.split("/")[0] for place in places}
        return sorted(hex for hex in hexes if hex_map and hex in hex_map.grid)

    def press(self, event: QKeyEvent) -> bool:
        """The keys that reach the window: on a display, or on the map before it has a cursor."""
        stage, key = self.screen.stage, event.key()
        if key not in (*ARROWS, *LIT_KEYS, Qt.Key.Key_Space):
            return False
        if self._is_for_display(key):
            stage.displays.view.activateWindow()
            give_keyboard(stage.displays.view)
            stage.displays.view.keyPressEvent(event)
            return True
        if self.screen.focusWidget() is self._view and not self.on:
            self._switch(True)
            return True
        return False

    def _is_for_display(self, key: int) -> bool:
        """If the display has the table or the window, or the decision is made on it."""
        stage, focus, decision = self.screen.stage, QApplication.focusWidget(), self.table.decision
        if not stage.shows("displays") or focus is None:
            return False
        if focus is self._view:
            return key in LIT_KEYS and bool(decision and decision.board)
        return focus is (stage if stage.page == "displays" else stage.dock.windows.get("displays"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if self.screen.focusWidget() is not self._view or not self.screen.in_play:
            return False
        if self._is_for_display(event.key()):
            return False
        # A mouse that rests on the map would otherwise point at each hex that slides beneath it.
        QApplication.sendEvent(self._view, QEvent(QEvent.Type.Leave))
        self._settler.stop()
        self._settle()
        return self.hex is not None and self._take(event, self.hex)

    def _take(self, event: QKeyEvent, hex: Hex) -> bool:
        key, held, view = event.key(), event.modifiers(), self._view
        if key in ARROWS and self.counter:
            self._step_in_fan(1 if ARROWS[key] in (1, 1j) else -1)
        elif key in ARROWS:
            self._step(hex, ARROWS[key], LEAP if Qt.KeyboardModifier.ShiftModifier in held else 1)
        elif key in LIT_KEYS:
            hexes = self._lit_hexes()[:: LIT_KEYS[key]]
            after = hexes.index(hex) + 1 if hex in hexes else 0
            self._go_to(hexes[after % len(hexes)] if hexes else hex)
        elif key == Qt.Key.Key_Home:
            self._go_to(self._hex_of(view.highlights.selected or hex))
        elif event.isAutoRepeat():
            return False
        elif key in _SPREAD_KEYS:
            self._in_fan = None
            view.context_clicked.emit(hex)
        elif key == Qt.Key.Key_Space or (
            key in _CLICK_KEYS and Qt.KeyboardModifier.ControlModifier in held
        ):
            view.clicked.emit(hex, self.counter.id if self.counter else None, held)
        else:
            return False
        return True

    def _step_in_fan(self, step: int) -> None:
        fan, counter = self._view.highlights.fan, self.counter
        assert fan and counter
        self._in_fan = fan.counters[(fan.counters.index(counter) + step) % len(fan.counters)].id
        self._uncover(self._view.point_of_fanned(self._in_fan))
        self._point_at(self.hex)

    def _step(self, hex: Hex, way: complex, count: int) -> None:
        assert self._view.hex_map
        line = self._line if way == self._way else sheet_of(self._view.hex_map).spots[hex]
        self._go_to(stepped(self._view.hex_map, hex, way, count, line))
        self._line, self._way = line, way

    def _go_to(self, hex: Hex) -> None:
        view = self._view
        if view.hex_map and hex in view.hex_map.grid:
            view.ensure_visible([hex])
            self._uncover(view.point_of(hex))
            self._point_at(hex)

    def _uncover(self, point: QPoint) -> None:
        """Slide the map if a card lies over the point."""
        stage, view = self.screen.stage, self._view
        cards = (*view.children(), stage.list_card)
        shown = (card for card in cards if isinstance(card, QWidget) and card.isVisible())
        covering = (
            card for card in shown if card.size() != view.size() and card is not self._frame
        )
        if any(card.geometry().contains(point) for card in covering) and (
            hex := view.hex_at(point)
        ):
            view.centre_on(hex)

    def _paint(self, canvas: Canvas) -> None:
        paint_sight(canvas, self.hex)
