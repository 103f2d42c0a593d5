"""Fits small jobs into the gaps between frames."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

_AFTER_A_FRAME = 2
"""Milliseconds, in which the frame reaches the screen."""
LULL = 40
"""Milliseconds without a move, after which a pan is taken to have stopped."""


class Pacer(QTimer):
    """During a pan it does one job after each frame, when the next frame is furthest off."""

    def __init__(self, parent: QObject, job: Callable[[], bool]) -> None:
        """`job` says whether there is more to do."""
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._job, self._pan_ends = job, 0.0
        self.timeout.connect(self._work)

    @property
    def panning(self) -> bool:
        return time.monotonic() < self._pan_ends

    def note_pan(self) -> None:
        self._pan_ends = time.monotonic() + LULL / 1000

    def after_frame(self) -> None:
        self.start(_AFTER_A_FRAME)

    def _work(self) -> None:
        if self._job():
            self.start(LULL if self.panning else 1)
