"""Prints the counters of past turns in idle moments, which a jump would otherwise wait for."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QTimer

from sinaiwar.controller.timeline import DamagedHistory, Timeline
from sinaiwar.ui.counters import counter_pixmap
from sinaiwar.ui.counters.pixmaps import make_room
from sinaiwar.ui.map.canvas import counter_size
from sinaiwar.ui.map.view import MapView

_MORE_BYTES = 14_000_000
"""About what the table's own map gives back while the replay covers it."""


class Rehearsal(QTimer):
    def __init__(self, view: MapView, timeline: Timeline) -> None:
        super().__init__(view, interval=1)
        self._steps = _steps(view, timeline)
        self.timeout.connect(lambda: next(self._steps, False) or self.stop())
        make_room(_MORE_BYTES)
        self.start()

    def end(self) -> None:
        self.stop()
        make_room(0)


def _steps(view: MapView, timeline: Timeline) -> Iterator[bool]:
    with suppress(DamagedHistory):  # it is reported if the player goes there
        for turn in reversed(timeline.turns[1:]):
            stacks = timeline.sight(turn.stop - 1).scene.stacks
            yield True
            for stack in stacks:
                here = view.hex_map and stack.map == view.hex_map.id and stack.counters
                if here and view.rect().contains(view.point_of(stack.hex)):
                    size = counter_size(view.hex_pixels)
                    counter_pixmap(stack.counters[0], size, view.devicePixelRatioF())
                    yield True
