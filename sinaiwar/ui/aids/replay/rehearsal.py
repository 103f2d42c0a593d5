"""Prints the counters of past turns in idle moments, which a jump would otherwise wait for."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QTimer

from sinaiwar.controller.timeline import DamagedHistory, Timeline
from sinaiwar.ui.counters.pixmaps import make_room
from sinaiwar.ui.map.view import MapView

_MORE_BYTES = 14_000_000
"""About what the table's own map gives back while the replay covers it."""
_LULL = 300
"""Milliseconds."""


class Rehearsal(QTimer):
    def __init__(self, view: MapView, timeline: Timeline) -> None:
        super().__init__(view, interval=1)
        self._steps = _steps(view, timeline)
        self.timeout.connect(self._step)
        make_room(_MORE_BYTES)
        self.start()

    def give_way(self) -> None:
        """While the player is jumping about, a step of this would hold up his next jump."""
        if self.isActive():
            self.start(_LULL)

    def _step(self) -> None:
        self.setInterval(1)
        if not next(self._steps, False):
            self.stop()

    def end(self) -> None:
        self.stop()
        make_room(0)


def _steps(view: MapView, timeline: Timeline) -> Iterator[bool]:
    with suppress(DamagedHistory):  # it is reported if the player goes there
        for turn in reversed(timeline.turns[1:]):
            scene = timeline.sight(turn.stop - 1).scene
            yield True
            yield from (True for _ in view.rehearse(scene))
