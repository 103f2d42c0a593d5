"""A place on a timeline, and the ways to move it."""

from collections.abc import Sequence

from sinaiwar.controller.timeline import Timeline
from sinaiwar.engine.log import LogEntry

_MOST_SKIPPED = 12


class Playhead:
    """A move that raises `DamagedHistory` leaves it at a stop that can be shown."""

    def __init__(self, timeline: Timeline, entry: int = 0) -> None:
        self.timeline = timeline
        self.go_to(timeline.stop_at(entry))

    @property
    def entry(self) -> int:
        return self.timeline.entry(self.stop)

    def go_to(self, stop: int) -> None:
        stop = min(max(stop, 0), self.timeline.last)
        self.sight = self.timeline.sight(stop)
        self.stop = stop
        self.news: Sequence[LogEntry] = self.timeline.news(stop)

    def step_on(self) -> None:
        self._step(1)

    def step_back(self) -> None:
        self._step(-1)

    def _step(self, way: int) -> None:
        """Past any decisions that changed nothing on the map or in the log."""
        start, scene = self.stop, self.sight.scene
        for _ in range(_MOST_SKIPPED):
            if not 0 <= self.stop + way <= self.timeline.last:
                return
            self.go_to(self.stop + way)
            now = self.sight.scene
            told = self.timeline.news(max(start, self.stop), min(start, self.stop))
            if told or (now.stacks, now.marks) != (scene.stacks, scene.marks):
                return

    def play_on(self) -> None:
        """As `step_on`, but a move that was made a hex at a time is taken whole."""
        start = self.stop
        self.step_on()
        if (end := self.timeline.end_of_move(self.stop)) != self.stop:
            self.go_to(end)
        self.news = self.timeline.news(self.stop, start)
