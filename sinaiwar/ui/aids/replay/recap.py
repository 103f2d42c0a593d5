"""Plays the opponent's moves on the table's own map."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from sinaiwar.controller.highlights import Highlights
from sinaiwar.controller.timeline import DamagedHistory, Timeline
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.aids.replay.framing import action_in, bring_into_view
from sinaiwar.ui.controls import box, label
from sinaiwar.ui.map_art.ink import spot_of
from sinaiwar.ui.table.cards import Card

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

REST = 450
"""Milliseconds after each move has been shown."""
_BANNER_WIDTH = 380
_KIND = QEvent.Type
_GESTURES = (_KIND.MouseButtonPress, _KIND.KeyPress, _KIND.ShortcutOverride, _KIND.Wheel)
_ONLY_SKIP = (Qt.Key.Key_Escape, Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class RecapPlayer(QObject):
    """Any gesture brings back the present, and the map as the player had it."""

    ended = Signal()

    def __init__(self, screen: "TableScreen", timeline: Timeline, stops: list[int]) -> None:
        super().__init__(screen)
        self._screen, self._map = screen, screen.map
        self._timeline, self._stops, self._shown = timeline, stops, -1
        self._place = self._map.hex_map, spot_of(self._map.visible_area.center())
        self.banner = Card(self._map)
        self.words = label("", theme.font("window", 14, bold=True), theme.TEXT)
        self.words.setWordWrap(True)
        self.count = label("", theme.font("window", 12), theme.DIM)
        box(self.banner, self.words, self.count, margins=(14, 8, 14, 8), spacing=2)
        self.banner.setFixedWidth(theme.px(_BANNER_WIDTH))
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._show_next)
        self._window = screen.window().windowHandle()
        self._window.installEventFilter(self)
        self._map.hovered.connect(self._put_out_lights)
        if screen.stage.briefing.geometry().right() > self._map.width() // 2:
            screen.stage.briefing.hide()  # it would hide the moves; the next refresh brings it back
        self._clock.start(0)

    def _put_out_lights(self) -> None:
        """They are about the present."""
        self._map.set_highlights(Highlights())

    def _show_next(self) -> None:
        self._shown += 1
        shown, stops = self._shown, self._stops
        try:
            scene = self._timeline.sight(stops[shown]).scene if shown < len(stops) else None
        except DamagedHistory:
            scene = None
        if scene is None or not self._screen.in_view:
            self.finish()
            return
        before = self._map.scene
        self._map.set_scene(scene)
        news = self._timeline.news(stops[max(shown, 1)], stops[max(shown, 1) - 1])
        self._show_place(action_in(before, scene, news))
        self._put_out_lights()
        told = [line.text for line in news if line.hexes and shown]
        self._announce(told[-1] if told else "While you waited", f"{shown} of {len(stops) - 1}")
        seconds = self._map.animate(before if shown else scene, news if shown else ())
        self._clock.start(round(seconds * 1000) + REST)

    def _show_place(self, hexes: Sequence[Hex]) -> None:
        view = self._map
        bring_into_view(view, self._screen.table.rules.maps, hexes)
        if hexes and view.hex_map and hexes[-1] in view.hex_map.grid:
            point = view.point_of(hexes[-1])
            if view.childAt(point) or view.childAt(point - QPoint(40, 40)):  # it is under a card
                view.centre_on(hexes[-1])

    def _announce(self, text: str, count: str) -> None:
        self.words.setText(text)
        self.count.setText(f"{count} · click or press a key to skip")
        self.banner.resize(self.banner.width(), self.banner.heightForWidth(self.banner.width()))
        self.banner.move(self._map.width() - self.banner.width() - 10, 10)
        self.banner.show()
        self.banner.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click on a picture of the past, or a key meant only to skip, must decide nothing."""
        if event.type() not in _GESTURES:
            return False
        spent = isinstance(event, QKeyEvent) and event.key() in _ONLY_SKIP
        if spent and event.type() == _KIND.ShortcutOverride:
            return False  # the press itself comes next
        if isinstance(event, QMouseEvent):
            spent = self._screen.window().childAt(event.position().toPoint()) is self._map
        self.finish()
        return spent

    def finish(self) -> None:
        self.stop()
        hex_map, spot = self._place
        if hex_map:
            self._map.set_map(hex_map)
            self._map.look_at(spot)
        self._screen.refresh()
        self._map.animate(self._map.scene, ())

    def stop(self) -> None:
        """For when the screen is being redrawn or covered anyway."""
        self._clock.stop()
        self._window.removeEventFilter(self)
        self._map.hovered.disconnect(self._put_out_lights)
        self.banner.hide()
        self.banner.deleteLater()
        self.deleteLater()
        self.ended.emit()
