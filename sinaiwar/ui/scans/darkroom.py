"""Has images cut, one at a time, by a process that ends with each."""

import os
import sys
from collections import deque
from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, QProcess, Signal

from sinaiwar.content.errors import FileError
from sinaiwar.ui.map_art.studio import child_environment
from sinaiwar.ui.scans.cutter import Order, Report


class Darkroom(QObject):
    advanced = Signal(object, int)
    """The image, and the percentage that is done."""
    finished = Signal(object, str)
    """The image, and the name of its copy if one was ordered."""
    failed = Signal(object)
    """A `FileError`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._orders: deque[tuple[Path, Order]] = deque()
        self._last = Report()
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._end)
        self._process.errorOccurred.connect(self._end_unless_started)

    @property
    def busy(self) -> bool:
        return bool(self._orders)

    def cut(self, image: Path, copy_as: Path | None = None) -> None:
        job = image, Order(os.fsencode(image), os.fsencode(copy_as or ""))
        if job not in self._orders:
            self._orders.append(job)
            if len(self._orders) == 1:
                self._start()

    def _start(self) -> None:
        order, self._last = self._orders[0][1], Report()
        self._process.setProcessEnvironment(child_environment())
        self._process.start(sys.executable, ["-P", "-m", "sinaiwar.ui.scans.cutter"])
        self._process.write(msgspec.json.encode(order))
        self._process.closeWriteChannel()

    def _read(self) -> None:
        while self._process.canReadLine():
            self._last = msgspec.json.decode(self._process.readLine().data(), type=Report)
            self.advanced.emit(self._orders[0][0], self._last.percent)

    def _end_unless_started(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._last = Report(fault=f"cannot be cut into tiles: {self._process.errorString()}")
            self._end()

    def _end(self) -> None:
        self._read()
        (image, _), last = self._orders.popleft(), self._last
        if self._orders:
            self._start()
        if last.percent == 100:
            self.finished.emit(image, last.copy)
        else:
            cause = last.fault or "could not be decoded: it is damaged, or memory ran out"
            self.failed.emit(FileError(image, cause))
