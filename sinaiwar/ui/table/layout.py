"""How the players have arranged the table, kept from one evening to the next."""

from contextlib import suppress
from typing import Literal

import msgspec
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QSplitter

from sinaiwar.ui.settings import remember, setting

Page = Literal["map", "displays", "charts", "rules"]
Home = Literal["full", "beside", "window"]
"""Where a page opens: in the map's place, next to it, or in a window of its own."""

_USUAL_HOMES: dict[Page, Home] = {"charts": "beside", "rules": "beside"}
_KEY = "layout"
_SETTLES = 400
"""Milliseconds. A drag is written once, when it is over."""
_LARGEST = 100_000


class Arrangement(msgspec.Struct, omit_defaults=True):
    homes: dict[Page, Home] = {}
    open: list[Page] = []
    """The pages that stand open beside the map or in windows."""
    windows: dict[Page, bytes] = {}
    """Qt's record of each window's geometry."""
    splits: dict[str, list[int]] = {}


class Layout(QObject):
    """A record that cannot be read gives the usual arrangement."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.kept = Arrangement()
        if text := setting(_KEY, ""):
            with suppress(msgspec.DecodeError):
                self.kept = msgspec.json.decode(text, type=Arrangement)
        self._splitters: dict[str, tuple[QSplitter, list[int]]] = {}
        self._timer = QTimer(self, singleShot=True, interval=_SETTLES)
        self._timer.timeout.connect(self._write)

    def usual_home(self, page: Page) -> Home:
        return _USUAL_HOMES.get(page, "full")

    def home(self, page: Page) -> Home:
        return "full" if page == "map" else self.kept.homes.get(page, self.usual_home(page))

    def keep_split(self, name: str, splitter: QSplitter, usual: list[int]) -> None:
        self._splitters[name] = splitter, usual
        splitter.splitterMoved.connect(lambda: self._note_split(name))
        self.restore_split(name)

    def restore_split(self, name: str) -> None:
        """As shares, so that they suit a window of any size."""
        splitter, usual = self._splitters[name]
        sizes = self.kept.splits.get(name, [])
        sound = len(sizes) == len(usual) and any(sizes) and all(0 <= n < _LARGEST for n in sizes)
        splitter.setSizes([10_000 * n // sum(sizes) for n in sizes] if sound else usual)

    def _note_split(self, name: str) -> None:
        self.kept.splits[name] = self._splitters[name][0].sizes()
        self.changed()

    def forget(self) -> None:
        self.kept = Arrangement()
        for name in self._splitters:
            self.restore_split(name)
        self.changed()

    def changed(self) -> None:
        self._timer.start()

    def flush(self) -> None:
        if self._timer.isActive():
            self._write()

    def _write(self) -> None:
        self._timer.stop()
        remember(_KEY, msgspec.json.encode(self.kept).decode())
