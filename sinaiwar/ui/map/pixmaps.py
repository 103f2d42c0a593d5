"""A cache of pictures that is bounded in bytes."""

from collections import OrderedDict
from collections.abc import Container, Hashable
from typing import Generic, TypeVar

from PySide6.QtGui import QPixmap

Key = TypeVar("Key", bound=Hashable)


def _bytes_of(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * 4


class Pixmaps(Generic[Key]):
    """Forgets the pictures least recently used."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self.bytes = 0
        self._pixmaps: OrderedDict[Key, QPixmap] = OrderedDict()

    def __contains__(self, key: Key) -> bool:
        return key in self._pixmaps

    def get(self, key: Key) -> QPixmap | None:
        pixmap = self._pixmaps.get(key)
        if pixmap is not None:
            self._pixmaps.move_to_end(key)
        return pixmap

    def among(self, keys: Container[Key]) -> dict[Key, QPixmap]:
        return {key: pixmap for key, pixmap in self._pixmaps.items() if key in keys}

    def put(self, key: Key, pixmap: QPixmap) -> None:
        self.forget(key)
        self._pixmaps[key] = pixmap
        self.bytes += _bytes_of(pixmap)
        while self.bytes > self.most_bytes:
            self.forget(next(iter(self._pixmaps)))

    def forget(self, key: Key) -> None:
        if key in self._pixmaps:
            self.bytes -= _bytes_of(self._pixmaps.pop(key))

    def keep_only(self, keys: Container[Key]) -> None:
        for key in [key for key in self._pixmaps if key not in keys]:
            self.forget(key)
