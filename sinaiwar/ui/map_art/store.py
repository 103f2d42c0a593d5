"""Finished tiles on disk. Nothing here fails: a tile that cannot be kept is painted again."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from sinaiwar.content.folders import cache_folder
from sinaiwar.ui.map_art.tiles import TILE, Tile

ART_VERSION = 3
"""Raise this with any change to the finished art, or old tiles will show beside new ones."""

MOST_BYTES = 200_000_000
_MOST_CORES = 4
_QUALITY = 93
"""Above 90, Qt keeps colour at full resolution, which thin red roads need."""


def finished_art_is_on() -> bool:
    return os.environ.get("SINAIWAR_PLAIN_MAP", "0") in ("", "0")


def _folder() -> Path:
    return cache_folder() / "tiles"


def _name(tile: Tile) -> str:
    place = f"{tile.hex_pixels}x{tile.ratio:g}_{tile.column}_{tile.row}"
    return f"{tile.digest}-{ART_VERSION}/{place}.jpg"


def _path(tile: Tile) -> Path:
    return _folder() / _name(tile)


def encode(image: QImage) -> bytes:
    data = QByteArray()
    buffer = QBuffer(data)
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(_QUALITY)
    writer.write(image)
    return bytes(data.data())


def decode(data: bytes) -> QImage | None:
    if not data.endswith(b"\xff\xd9"):  # one cut short would decode, with its lower part grey
        return None
    buffer = QBuffer()
    buffer.setData(data)
    image = QImageReader(buffer, b"jpeg").read()  # unlike `fromData`, it lets other threads run
    return image if image.width() == image.height() == TILE else None


def can_keep() -> bool:
    with suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
    return os.access(_folder(), os.W_OK)


def lacking(tiles: Iterable[Tile]) -> list[Tile]:
    folder = _folder()
    return [tile for tile in tiles if not os.access(f"{folder}/{_name(tile)}", os.R_OK)]


def _read(tile: Tile) -> bytes:
    path = _path(tile)
    try:
        data = path.read_bytes()
    except OSError:
        return b""
    with suppress(OSError):
        os.utime(path)
    return data


def load(tile: Tile) -> QImage | None:
    return decode(_read(tile))


class Loading:
    """Other cores begin to decode these tiles at once."""

    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.tiles = tiles
        files = {tile: data for tile in tiles if (data := _read(tile))}
        self._found: dict[Tile, QImage | None] = dict.fromkeys(files)
        self._waiting = iter(files.items())
        cores = min(os.cpu_count() or 1, _MOST_CORES, len(files) // 2)
        self._others = [Thread(target=self._work) for _ in range(cores - 1)]
        for thread in self._others:
            thread.start()

    def _work(self) -> None:
        for tile, data in self._waiting:
            self._found[tile] = decode(data)

    def finish(self) -> dict[Tile, QImage]:
        """Those that are kept."""
        self._work()
        for thread in self._others:
            thread.join()
        return {tile: image for tile, image in self._found.items() if image is not None}


def save(tile: Tile, data: bytes) -> None:
    path = _path(tile)
    draft = path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(path)


def trim(most_bytes: int = MOST_BYTES) -> None:
    """Delete the tiles that have gone longest unseen, until the rest fit."""
    with suppress(OSError):
        files = [(path.stat(), path) for path in _folder().glob("*/*")]
        kept = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
            kept += status.st_size
            if kept > most_bytes:
                path.unlink(missing_ok=True)
