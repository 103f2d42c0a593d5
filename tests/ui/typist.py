"""A player who has no mouse. He does all that `Hands` does, by keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from sinaiwar.ui.aids.access import HexCursor
from sinaiwar.ui.panels.surface import Surface
from tests.ui.hands import LEFT, NO_KEYS, Hands

K = Qt.Key
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class Typist(Hands):
    @property
    def cursor(self):
        return self.screen.aids.find(HexCursor)

    def until(self, done, key, keys=NO_KEYS, most=400):
        for _ in range(most):
            if done():
                return
            self.key(key, keys)
        raise AssertionError(f"{key.name} does not get there from {QApplication.focusWidget()}")

    def reach(self, widget):
        self.settle()
        if self.screen and self.screen.map.hasFocus():
            self.key(K.Key_F6)
        self.until(widget.hasFocus, K.Key_Tab, most=200)

    def choose(self, panel, id, kind="item"):
        """Press an item or a rule number of a painted panel."""
        self.reach(panel)
        self.key(K.Key_Home)
        upright = panel.orientation == Qt.Orientation.Vertical
        key = K.Key_Down if upright == (kind == "item") else K.Key_Right
        self.until(lambda: panel.keyed and (panel.keyed.kind, panel.keyed.id) == (kind, id), key)
        self.key(K.Key_Space)

    def click(self, widget, point=None, keys=NO_KEYS, button=LEFT):
        assert point is None and not isinstance(widget, Surface), "he cannot point"
        self.reach(widget)
        self.key(K.Key_Space)
        if (
            self.window.playing
            and self.screen.stage.page == "map"
            and self.window.focusWidget() is widget
        ):
            self.key(K.Key_Escape)

    def to_map(self):
        if not (self.cursor.on and self.screen.map.hasFocus()):
            self.key(K.Key_F2)
        assert self.screen.map.hasFocus()

    def point_at(self, hex):
        self.to_map()
        view, cursor = self.screen.map, self.cursor
        if cursor.counter and cursor.hex != hex:
            self.key(K.Key_Slash)
        if hex in view.highlights.targets or (
            not self.controller.selected and hex in view.highlights.may_act
        ):
            near = view.hex_map.grid.distance(cursor.hex, hex) < 20
            self.until(lambda: near or cursor.hex == hex, K.Key_Period)
        for _ in range(200):
            if cursor.hex == hex:
                return
            off = view.point_of(hex) - view.point_of(cursor.hex)
            longest, pitch = max(abs(off.x()), abs(off.y())), view.zoom_percent * 0.78
            if abs(off.x()) * 1.2 > abs(off.y()):
                key = K.Key_Right if off.x() > 0 else K.Key_Left
            else:
                key = K.Key_Down if off.y() > 0 else K.Key_Up
            self.key(key, SHIFT if longest > 5 * pitch else NO_KEYS)
        raise AssertionError(f"the cursor is at {cursor.hex}, and does not get to {hex}")

    def click_hex(self, hex, keys=NO_KEYS, button=LEFT):
        self.point_at(hex)
        self.key(K.Key_Space if button == LEFT else K.Key_Slash, keys)

    def click_piece(self, piece, keys=NO_KEYS):
        own = self.screen.table.own
        hex = own.hexes.get(piece)
        if self.game.decision.board:
            self._on_board(lambda stop: stop.counter and stop.counter.id == piece)
        elif hex is None:
            self.choose(self.screen.stage.tray, piece)
        elif len(own.at(hex)) > 1:
            self.point_at(hex)
            if self.controller.fan != hex:
                self.key(K.Key_Slash)
            self.until(lambda: self.cursor.counter.id == piece, K.Key_Right, most=30)
            self.key(K.Key_Space, keys)
        else:
            self.to_map()
            if self.controller.selected:
                self.key(K.Key_Escape)
            self.click_hex(hex)

    def put_in_box(self, piece, box):
        self.click_piece(piece)
        self._on_board(lambda stop: stop.plan.box.id == box)

    def _on_board(self, wanted):
        board = self.screen.stage.displays.view
        if not (board.hasFocus() or self.screen.stage.hasFocus()):
            self.reach(board)
        self.key(K.Key_Period)
        self.until(lambda: board.keyed and wanted(board.keyed), K.Key_Period)
        self.key(K.Key_Space)

    def move(self, piece, destination, *, by_drag=False):
        self.select(piece)
        self.click_hex(destination, CONTROL)
