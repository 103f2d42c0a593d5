"""A large image, cut into tiles at every half size and kept in the cache folder."""

import hashlib
import math
import os
from contextlib import suppress
from pathlib import Path

import msgspec
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QPainter, QPixmap, QTransform

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import cache_folder
from sinaiwar.ui.map.pixmaps import Pixmaps

SIDE = 256
INDEX = "index.json"
_SAMPLE = 65_536
_DECODED: Pixmaps[Path] = Pixmaps(12_000_000)
"""Neighbouring tiles of the view draw on the same tiles of the image."""
_Turn = QImageIOHandler.Transformation


class Index(msgspec.Struct):
    """Written last, so that a pyramid that has one is whole."""

    width: int
    height: int
    levels: int
    turn: int
    """The EXIF orientation, as Qt numbers it. The tiles are as the camera stored them."""


def folder_of(image: Path) -> Path:
    """Named for the content, so that it survives a move and not a retouching."""
    try:
        with image.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            digest = hashlib.sha256(b"%d" % size)
            for eighth in range(9):
                file.seek(max(size - _SAMPLE, 0) * eighth // 8)
                digest.update(file.read(_SAMPLE))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise FileError(image, f"cannot be read: {cause.lower()}") from None
    return cache_folder() / "scans" / digest.hexdigest()[:16]


def tile_name(level: int, column: int, row: int) -> str:
    return f"{level}_{column}_{row}.jpg"


def _upright(index: Index) -> QTransform:
    turn, transform = _Turn(index.turn), QTransform()
    if turn & _Turn.TransformationMirror:
        transform *= QTransform(-1, 0, 0, 1, index.width, 0)
    if turn & _Turn.TransformationFlip:
        transform *= QTransform(1, 0, 0, -1, 0, index.height)
    if turn & _Turn.TransformationRotate90:
        transform *= QTransform(0, 1, -1, 0, index.height, 0)
    return transform


class Pyramid:
    def __init__(self, folder: Path, index: Index) -> None:
        self._folder, self._index, self._upright = folder, index, _upright(index)
        box = self._upright.mapRect(QRectF(0, 0, index.width, index.height))
        self.size = complex(box.width(), box.height())
        """Of the upright picture, in pixels."""

    @classmethod
    def of(cls, image: Path) -> "Pyramid | None":
        """None if it has yet to be cut."""
        folder = folder_of(image)
        try:
            index = msgspec.json.decode((folder / INDEX).read_bytes(), type=Index)
        except (OSError, msgspec.DecodeError):
            return None
        with suppress(OSError):
            os.utime(folder)
        return cls(folder, index)

    def paint(self, painter: QPainter, to_view: QTransform, part: QRectF, ratio: float = 1) -> None:
        """Draw `part` of the upright picture, from the smallest level that is sharp enough."""
        part = part.intersected(QRectF(0, 0, self.size.real, self.size.imag))
        if part.isEmpty():
            return
        shown = to_view.mapRect(part)
        shrink = math.sqrt(part.width() * part.height() / (shown.width() * shown.height())) / ratio
        level = min(max(math.floor(math.log2(shrink) + 0.25), 0), self._index.levels - 1)
        to_picture = QTransform.fromScale(2**level, 2**level) * self._upright
        whole = QRect(0, 0, *(-(-n // 2**level) for n in (self._index.width, self._index.height)))
        wanted = to_picture.inverted()[0].mapRect(part).toAlignedRect().adjusted(-2, -2, 2, 2)
        wanted = wanted.intersected(whole)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(to_picture * to_view, combine=True)
        painter.drawImage(wanted.topLeft(), self._joined(level, wanted))
        painter.restore()

    def _joined(self, level: int, part: QRect) -> QImage:
        """Tiles that were turned one by one would show their seams."""
        image = QImage(QSize(part.size()), QImage.Format.Format_RGB32)
        image.fill(QColor("grey"))
        with QPainter(image) as painter:
            for row in range(part.top() // SIDE, part.bottom() // SIDE + 1):
                for column in range(part.left() // SIDE, part.right() // SIDE + 1):
                    tile = self._tile(self._folder / tile_name(level, column, row))
                    painter.drawPixmap(column * SIDE - part.x(), row * SIDE - part.y(), tile)
        return image

    def _tile(self, path: Path) -> QPixmap:
        if (tile := _DECODED.get(path)) is None:
            try:
                tile = QPixmap.fromImage(QImage.fromData(path.read_bytes()))
            except OSError:
                tile = QPixmap()
            if tile.isNull():  # the cache has been damaged, so it is cut afresh when next opened
                with suppress(OSError):
                    (self._folder / INDEX).unlink()
            else:
                _DECODED.put(path, tile)
        return tile
