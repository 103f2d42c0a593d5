"""An owner's images of his counters, which take the place of what we print on them."""

import re
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QBrush, QImage, QImageReader, QPainter, QPainterPath, QTransform

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import components_folder

FOLDER = "art/counters"
SIDE = 256
"""Pixels, as an image is kept."""
MOST_BYTES, MOST_PIXELS = 50_000_000, 25_000_000
MOST_SHEET_PIXELS, _SHEET_PIXELS_HELD = 60_000_000, 16_000_000
_FORMATS = (b"png", b"jpeg", b"jpg", b"bmp", b"gif", b"webp", b"tiff", b"tif")


def file_name(art: str) -> str:
    """In the set's folder, for the first name in a `Face.art`."""
    words = re.findall("[a-z0-9]+", art.partition("|")[0].partition("/")[2].lower())
    return f"{FOLDER}/{'-'.join(words)}.png"


@cache
def _files(game: str) -> dict[str, Path]:
    paths = (components_folder() / game / FOLDER).glob("*.png")
    return {f"{FOLDER}/{path.name}": path for path in paths}


def forget_images() -> None:
    _files.cache_clear()
    _kept.cache_clear()


def image_of(art: str) -> QImage | None:
    if art and (files := _files(art.partition("/")[0])):
        for name in map(file_name, art.split("|")):
            if name in files:
                return _kept(files[name])
    return None


@lru_cache(maxsize=32)
def _kept(path: Path) -> QImage | None:
    try:
        return read_image(path)
    except FileError:  # the printed face will do, and the workshop says why
        return None


def read_image(path: Path) -> QImage:
    """The square in the middle of it, `SIDE` pixels across."""
    reader = _reader(path, MOST_PIXELS, "crop it to the one counter")
    width, height = reader.size().width(), reader.size().height()
    side = min(width, height)
    reader.setClipRect(QRect((width - side) // 2, (height - side) // 2, side, side))
    return scaled(_read(reader, path))


def read_sheet(path: Path) -> QImage:
    """A scan of many counters, shrunk if it is finer than they will be kept."""
    reader = _reader(path, MOST_SHEET_PIXELS, "scan it at 600 dpi or less")
    if (pixels := reader.size().width() * reader.size().height()) > _SHEET_PIXELS_HELD:
        reader.setScaledSize(reader.size() * (_SHEET_PIXELS_HELD / pixels) ** 0.5)
    return _read(reader, path)


def _reader(path: Path, most_pixels: int, remedy: str) -> QImageReader:
    try:
        with path.open("rb") as file:
            weight = file.seek(0, 2)
    except OSError as error:
        raise FileError(path, f"cannot be read: {str(error.strerror).lower()}") from None
    if weight > MOST_BYTES:
        raise FileError(path, f"is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if reader.format().data() not in _FORMATS:
        raise FileError(path, "is not an image that can be read: save it as PNG or JPEG")
    width, height = reader.size().width(), reader.size().height()
    if width * height > most_pixels:
        limit = f"the limit is {most_pixels // 1_000_000} million, so {remedy}"
        raise FileError(path, f"has {width:,} × {height:,} pixels: {limit}")
    return reader


def _read(reader: QImageReader, path: Path) -> QImage:
    if (image := reader.read()).isNull():
        raise FileError(path, "is damaged or cut short, and cannot be read as an image")
    return image


def scaled(image: QImage, side: int = SIDE) -> QImage:
    return image.scaled(QSize(side, side), mode=Qt.TransformationMode.SmoothTransformation)


def print_image(painter: QPainter, image: QImage, card: QPainterPath) -> None:
    """Shrunk beforehand, since a painter would skip pixels."""
    side = min(max(round(100 * abs(painter.deviceTransform().determinant()) ** 0.5), 1), SIDE)
    brush = QBrush(scaled(image, side))
    brush.setTransform(QTransform.fromScale(100 / side, 100 / side))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillPath(card, brush)
