"""What follows the pointer: highlights, the forecast, the stack panel and the status line."""

from itertools import chain
from typing import TYPE_CHECKING

from sinaiwar.controller import cues, describing
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.reasons import Forecast
from sinaiwar.engine.scene import Counter, Overlay
from sinaiwar.hexes import Hex

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen


class Pointing:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen, self._controller, self._table = screen, screen.controller, screen.table
        self.option: Option | None = None
        self.counter: Counter | None = None
        """One that is pointed at somewhere other than on the map."""
        self.beacon: Hex | None = None
        self.forecast: Forecast | None = None
        self.last_roll: LogEntry | None = None
        self.held = False
        """While the position is redrawn, or lies behind the curtain."""
        self._overlays: dict[str | None, tuple[Overlay, ...]] = {}
        """Those switched on, for each piece that they have been about since the last gesture."""
        offered = cues.overlays(self._controller, only=())
        self.overlay_titles = list(dict.fromkeys(overlay.title for overlay in offered))
        self.overlays_on = {overlay.title for overlay in offered if overlay.on_at_first}

    def let_go(self) -> None:
        self.beacon = self.option = self.counter = None

    def take_up(self, log: tuple[LogEntry, ...]) -> None:
        """A new position."""
        self._overlays.clear()
        newest = chain(self._table.results[:1], reversed(log))
        self.last_roll = next((entry for entry in newest if entry.dice), None)

    def at_hex(self, hex: Hex | None) -> None:
        self._controller.pointer = hex
        if hex != self._controller.refused_at:
            self._controller.refused_at = None
        self.show()

    def at_option(self, option: Option | None) -> None:
        self.option = option
        self.show()

    def at_counter(self, counter: Counter | None) -> None:
        self.counter = counter
        self.show()

    def at_roster(self, id: str | None) -> None:
        self.counter = self._table.own.counters.get(id or "")
        self.at_option(self._controller.menu.sole_pick(id) if id else None)

    def _overlays_shown(self) -> tuple[Overlay, ...]:
        subject = cues.overlay_subject(self._controller, self.counter)
        if subject not in self._overlays:
            every = cues.overlays(self._controller, subject, self.overlays_on)
            self._overlays[subject] = tuple(overlay for overlay in every if overlay.hexes)
        return self._overlays[subject]

    def _show_stack(self) -> None:
        controller, panel = self._controller, self._screen.side.stack
        shown = cues.inspection(controller, self.counter)
        lit = frozenset(controller.company or controller.menu.pieces)
        panel.show_counters(shown.title, shown.note, shown.counters, lit, controller.selected)

    def show(self) -> None:
        screen, controller, table = self._screen, self._controller, self._table
        side, status, hex = screen.side, screen.status, controller.pointer
        if self.held or table.curtain or screen.map.hex_map is None:
            return
        odds = cues.forecast(controller, self.option)
        overlays = self._overlays_shown()
        beacon = cues.place_of(controller, self.option) or self.beacon
        screen.map.set_highlights(cues.highlights(controller, odds, overlays, beacon))
        if odds is None and self.option is None:
            odds = cues.amended_forecast(controller)
        self.forecast = odds
        side.forecast.show_forecast(odds)
        side.forecast.show_result(self.last_roll)
        side.fill(side.stack, self._show_stack)
        status.legend.show_overlays(screen.map.hex_map.id, table.own.scene.overlays, overlays)
        status.hex.setText(hex or "")
        areas = (overlay for overlay in overlays if overlay.style != "line")
        inside = (f"in {overlay.title}" for overlay in areas if hex in overlay.hexes)
        marked = describing.markers(table, screen.map.hex_map.id, hex) if hex else ()
        ground = describing.ground(table, screen.map.hex_map.id, hex) if hex else ()
        words = [*marked, *ground, *inside] if hex else ()
        status.ground.setText(" · ".join(words))
