"""Uses the players' pauses: to write the whole autosave between frames, and to tidy up."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer, Signal

from sinaiwar.saves.autosave import SLICE, Autosave
from sinaiwar.ui.map_art.memory import give_back_freed_memory
from sinaiwar.ui.table.showing import show_saved

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

Gesture = Callable[[], object]

_AFTER_OPENING = 150
"""Milliseconds, which leave the first frames alone."""
_LULL = 400
"""Milliseconds. An action would make it begin again, so it waits until there is none."""
_PAUSE = 1500
"""Milliseconds, after which the list of recent games catches up."""
_GESTURES_BETWEEN_COLLECTIONS = 200
_NO_INPUT = (
    QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents
    | QEventLoop.ProcessEventsFlag.ExcludeSocketNotifiers
)
"""Clicks, keys and the computer's answers stay queued, in their order."""


def free_old_tables() -> None:
    """The first is among what the launch froze, at which the collector never looks."""
    frozen = gc.get_freeze_count()
    gc.unfreeze()
    gc.collect()
    if frozen:
        gc.freeze()
    give_back_freed_memory()


class Keeper(QTimer):
    failed = Signal()

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen, singleShot=True)
        self._screen, self._table = screen, screen.table
        self.timeout.connect(self._work)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._tidy)
        self._listed, self._gestures = "", 0
        self.held: list[Gesture] | None = None
        """While a gesture waits for the autosave: those that are to follow it."""
        if autosave := self._table.autosave:
            autosave.remind = lambda: self.start(1 if autosave.pressing else _LULL)
            autosave.prepare()
            self.start(_AFTER_OPENING)

    def before_gesture(self) -> list[Gesture]:
        """Gives those that came while it held this one, such as a drag cut short."""
        self._gestures += 1
        self._pause.start()
        if (autosave := self._table.autosave) is None or autosave.holds_game:
            return []
        if autosave.behind:
            return self._catch_up(autosave)
        if not autosave.busy:  # the table may have been about to be cleared
            autosave.prepare()
            self.start(1)
        return []

    def _catch_up(self, autosave: Autosave) -> list[Gesture]:
        """The gesture is held, or a kill could lose two actions. Frames go on being drawn."""
        self.stop()
        later = self.held = []
        try:
            while autosave.behind:
                QCoreApplication.processEvents(_NO_INPUT)
                self._table.go_on_keeping(SLICE)
        finally:
            self.held = None
        if autosave.busy:
            self.start(1)
        return later

    def _tidy(self) -> None:
        if self._gestures > _GESTURES_BETWEEN_COLLECTIONS:
            self._gestures = 0
            self._table.rules.forget()
            gc.collect()  # old cycles, for which Python would wait hours
            give_back_freed_memory()
        if (headline := self._table.own.scene.headline) != self._listed:
            self._listed = headline
            self._table.relist()

    def _work(self) -> None:
        autosave = self._table.autosave
        if autosave is None or not autosave.busy:
            return
        trouble = self._table.trouble
        self._table.go_on_keeping(SLICE)
        if autosave.busy:
            self.start(1)
        else:
            QTimer.singleShot(1, self, give_back_freed_memory)
            if self._table.trouble != trouble:
                show_saved(self._screen)
            if self._table.trouble:
                self.failed.emit()
        self._screen.tell_of_keeping()
