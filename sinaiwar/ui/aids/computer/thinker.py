"""The window's end of the process in which the computer thinks."""

import pickle
import sys
from collections.abc import Callable
from os import pathsep
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QProcess, QProcessEnvironment, QTimer, Signal

import sinaiwar
from sinaiwar.engine.doctrine import Advice
from sinaiwar.players import worker
from sinaiwar.players.computer import foregone
from sinaiwar.players.guard import NoAdvice

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

PATIENCE_MILLISECONDS = 20_000
"""Ten times the longest thought, since the process may have to start, and on a busy machine."""
Answer = Advice | NoAdvice


class Thinker(QObject):
    """The process starts at the first question, and ends when the table leaves the screen."""

    returned = Signal()
    """The table is on the screen again. A question that was pending has been dropped."""

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        assert screen.table.game
        self._game = screen.table.game
        self._process: QProcess | None = None
        self._received, self._unanswered = b"", 0
        self._asker: Callable[[Answer], None] | None = None
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(lambda: self._fail("it ran out of time"))
        screen.installEventFilter(self)

    @property
    def process_id(self) -> int | None:
        return self._process.processId() if self._process else None

    def ask(self, then: Callable[[Answer], None]) -> None:
        """About the pending decision. Any earlier question goes unanswered."""
        decision, self._asker = self._game.decision, None
        assert decision
        if advice := foregone(decision):
            then(advice)
            return
        self._asker, self._unanswered = then, self._unanswered + 1
        self._patience.start(PATIENCE_MILLISECONDS)
        (self._process or self._start()).write(pickle.dumps(worker.query_for(self._game)))

    def stop(self) -> None:
        process, self._process, self._asker = self._process, None, None
        self._received, self._unanswered = b"", 0
        self._patience.stop()
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _start(self) -> QProcess:
        environment = QProcessEnvironment.systemEnvironment()
        search = [str(Path(sinaiwar.__file__).parent.parent), environment.value("PYTHONPATH")]
        environment.insert("PYTHONPATH", pathsep.join(filter(None, search)))
        process = self._process = QProcess(self)
        process.setProcessEnvironment(environment)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        # It may change inside `start`, where the process must not be taken away.
        process.stateChanged.connect(lambda: QTimer.singleShot(0, self, self._mourn))
        process.start(sys.executable, ["-P", "-m", worker.MODULE])
        process.write(pickle.dumps(worker.commission_for(self._game)))
        return process

    def _mourn(self) -> None:
        if self._process and self._process.state() == QProcess.ProcessState.NotRunning:
            self._fail("its process ended")

    def _fail(self, cause: str) -> None:
        asker = self._asker
        self.stop()
        if asker:
            asker(NoAdvice(cause))

    def _read(self) -> None:
        assert self._process
        self._received += bytes(self._process.readAllStandardOutput().data())
        while len(self._received) >= (end := 4 + int.from_bytes(self._received[:4], "big")):
            data, self._received = self._received[4:end], self._received[end:]
            self._unanswered -= 1
            if not self._unanswered:
                self._deliver(pickle.loads(data))

    def _deliver(self, answer: Advice | str) -> None:
        asker, self._asker = self._asker, None
        self._patience.stop()
        if isinstance(answer, str):  # it may name a secret, so the players are not shown it
            print(f"sinaiwar: the computer’s doctrine failed: {answer}", file=sys.stderr)
        if asker:
            asker(answer if isinstance(answer, Advice) else NoAdvice("its doctrine failed"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A window that is minimised hides spontaneously, and its game goes on."""
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.stop()
        elif event.type() == QEvent.Type.Show and not event.spontaneous():
            QTimer.singleShot(0, self, self.returned.emit)
        return False
