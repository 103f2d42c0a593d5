"""Orders finished tiles from the worker process, which runs only while there is work."""

import atexit
import sys
from collections import deque
from collections.abc import Iterable
from functools import cache
from os import pathsep
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal
from PySide6.QtGui import QImage

import sinaiwar
from sinaiwar.content.maps import HexMap
from sinaiwar.ui.map_art import store
from sinaiwar.ui.map_art.memory import give_back_freed_memory
from sinaiwar.ui.map_art.tiles import Tile

_IDLE_MILLISECONDS = 10_000
_PATIENCE_MILLISECONDS = 60_000
_IN_HAND = 2
"""One being painted and one waiting. More would delay the tiles of a view that has moved."""
_MOST_FAILURES = 3
_TILES_WORTH_A_RESTART = 12
_TILES_BETWEEN_TRIMS = 4
_MOST_TILES_PER_WORKER = 20
"""It keeps what it learns of each place, so it is renewed before that takes much memory."""

Job = tuple[int, HexMap, Tile]
"""The lower the number, the sooner."""


def _send(process: QProcess, order: HexMap | Tile) -> None:
    import pickle  # here, since it would slow every launch

    process.write(pickle.dumps(order))


def child_environment() -> QProcessEnvironment:
    """For a process that runs one of our modules."""
    environment = QProcessEnvironment.systemEnvironment()
    search = [str(Path(sinaiwar.__file__).parent.parent), environment.value("PYTHONPATH")]
    environment.insert("PYTHONPATH", pathsep.join(filter(None, search)))
    for threads in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        environment.insert(threads, "1")
    # Otherwise glibc keeps the freed arrays of the largest tile ever painted.
    environment.insert("MALLOC_MMAP_THRESHOLD_", str(2**17))
    return environment


class Studio(QObject):
    delivered = Signal(object, object)
    """A tile and its image."""

    def __init__(self, program: str = sys.executable) -> None:
        super().__init__()
        self._program = program
        self._orders: WeakKeyDictionary[object, list[Job]] = WeakKeyDictionary()
        self._in_hand: deque[Tile] = deque()
        self._maps_sent: set[str] = set()
        self._received = b""
        self._awaited: dict[Tile, QImage | None] = {}
        self._failures = self._painted = 0
        self._process: QProcess | None = None
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MILLISECONDS)
        self._idle.timeout.connect(self.stop)

    @property
    def working(self) -> bool:
        """Whether an order would be met."""
        return store.finished_art_is_on() and self._failures < _MOST_FAILURES

    @property
    def worker_id(self) -> int | None:
        return self._process.processId() if self._process else None

    def order(self, customer: object, jobs: Iterable[Job]) -> None:
        """Replace whatever `customer` ordered before."""
        self._orders[customer] = list(jobs)
        if self._process:
            self._hand_over()
        else:  # starting the worker must not hold up the frame that is being drawn
            QTimer.singleShot(0, self, self._hand_over)

    def wait_for(self, hex_map: HexMap, tile: Tile) -> QImage | None:
        """Block until the tile is painted, handling no other events. None if it cannot be."""
        if not self.working:
            return None
        self._awaited = {tile: None}
        self.order(self, [(-1, hex_map, tile)])
        self._hand_over()
        while self._awaited[tile] is None and self._process:
            if not self._process.waitForReadyRead(_PATIENCE_MILLISECONDS):
                self._fail(self._complaint())
        self.order(self, [])
        return self._awaited.pop(tile)

    def stop(self) -> None:
        process, self._process = self._process, None
        self._in_hand.clear()
        self._maps_sent.clear()
        self._painted = 0
        self._received = b""
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _hand_over(self) -> None:
        while self.working and len(self._in_hand) < _IN_HAND:
            waiting = (
                j for jobs in self._orders.values() for j in jobs if j[2] not in self._in_hand
            )
            job = min(waiting, key=lambda job: job[0], default=None)
            if job is None:
                break
            _, hex_map, tile = job
            other_map = self._maps_sent - {tile.digest}
            if self._painted > (_TILES_WORTH_A_RESTART if other_map else _MOST_TILES_PER_WORKER):
                if self._in_hand:
                    break
                self.stop()
            self._painted += 1
            process = self._process or self._start()
            if tile.digest not in self._maps_sent:
                self._maps_sent.add(tile.digest)
                _send(process, hex_map)
            _send(process, tile)
            self._in_hand.append(tile)
            self._idle.stop()

    def _start(self) -> QProcess:
        give_back_freed_memory()
        process = self._process = QProcess(self)
        process.setProcessEnvironment(child_environment())
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._state_changed)
        process.start(self._program, ["-P", "-m", "sinaiwar.ui.map_art.worker"])
        return process

    def _state_changed(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning:
            # This can be called from inside `start`, where the process must not be taken away.
            QTimer.singleShot(0, self, self._recover)

    def _recover(self) -> None:
        if self._process and self._process.state() == QProcess.ProcessState.NotRunning:
            self._fail(self._complaint())

    def _complaint(self) -> str:
        if self._process is None:
            return ""
        said = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        return said or self._process.errorString()

    def _fail(self, cause: str) -> None:
        self._failures += 1
        self.stop()
        if self.working:
            self._hand_over()
        else:
            import logging  # here, since it would slow every launch

            logging.getLogger(__name__).warning("The map will stay plain: %s", cause)

    def _read(self) -> None:
        if self._process is None:
            return
        self._received += bytes(self._process.readAllStandardOutput().data())
        while len(self._received) >= (end := 4 + int.from_bytes(self._received[:4], "big")):
            image, self._received = store.decode(self._received[4:end]), self._received[end:]
            if image is None or not self._in_hand:
                self._fail("the painter's answer was not a tile")
                return
            tile = self._in_hand.popleft()
            for jobs in self._orders.values():
                jobs[:] = [job for job in jobs if job[2] != tile]
            if tile in self._awaited:
                self._awaited[tile] = image
            self.delivered.emit(tile, image)
        self._hand_over()
        if self._painted % _TILES_BETWEEN_TRIMS == 0:
            give_back_freed_memory()
        if not self._in_hand:
            self._idle.start()


@cache
def studio() -> Studio:
    """The one that every view shares."""
    shared = Studio()
    atexit.register(shared.stop)
    return shared
