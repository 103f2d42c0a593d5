"""The process that cuts an image into a pyramid, so that the window never holds the whole of it.

It reads one order as JSON, and answers with a line for each step: see `Report`.
"""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from PySide6.QtCore import QBuffer, QByteArray, QRect, Qt, qInstallMessageHandler
from PySide6.QtGui import QColor, QImage, QImageIOHandler, QImageReader, QPainter

from sinaiwar.content.errors import FileError
from sinaiwar.ui.scans.pyramid import INDEX, SIDE, Index, Pyramid, folder_of, tile_name

MOST_BYTES, MOST_PIXELS, LONGEST_SIDE, SHORTEST_SIDE = 200_000_000, 150_000_000, 30_000, 100
MOST_CACHE_BYTES = 600_000_000
_MOST_MEGABYTES_DECODED = 640
_BAND_PIXELS = 12_000_000
_QUALITY = 88
SUFFIXES = {"jpeg": ".jpg", "png": ".png", "tiff": ".tif", "webp": ".webp", "bmp": ".bmp"}
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"ftyphei": "a HEIC photograph",
    b"ftypmif": "a HEIC photograph",
}


class Order(msgspec.Struct):
    image: bytes
    copy_as: bytes = b""
    """The start of the path at which to keep a copy."""


class Report(msgspec.Struct):
    percent: int = 0
    copy: str = ""
    """The name of the copy, once all is done."""
    fault: str = ""


def _reader(data: QByteArray) -> QImageReader:
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    reader.setAutoTransform(False)
    vars(reader)["buffer"] = buffer  # the reader does not own it
    return reader


def _read(image: Path) -> QByteArray:
    if image.stat().st_size > MOST_BYTES:
        raise FileError(image, f"is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    data = QByteArray(image.read_bytes())
    reader, start = _reader(data), bytes(data.left(16).data())
    if data.isEmpty():
        raise FileError(image, "is empty")
    if other := next((name for mark, name in _OTHER_FORMATS.items() if mark in start), None):
        raise FileError(image, f"is {other}: export it as JPEG or PNG")
    if _format(reader) not in SUFFIXES:
        raise FileError(image, "is not a JPEG, PNG, TIFF, WebP or BMP image")
    width, height = reader.size().width(), reader.size().height()
    if width < 1:
        raise FileError(image, "is damaged: its size cannot be read")
    if width * height > MOST_PIXELS or max(width, height) > LONGEST_SIDE:
        limit = f"{MOST_PIXELS // 1_000_000} million pixels and {LONGEST_SIDE:,} a side"
        raise FileError(image, f"is {width:,} × {height:,}, and the limit is {limit}")
    if min(width, height) < SHORTEST_SIDE:
        raise FileError(image, f"is only {width} × {height} pixels, too few to show a map")
    return data


def _format(reader: QImageReader) -> str:
    return bytes(reader.format().data()).decode()


def _bands(image: Path, data: QByteArray) -> Iterator[tuple[int, QImage]]:
    """From the top down. Only a JPEG can be decoded a part at a time."""

    def decoded(reader: QImageReader) -> QImage:
        warnings: list[str] = []
        usual = qInstallMessageHandler(lambda _kind, _context, text: warnings.append(text))
        picture = reader.read()
        qInstallMessageHandler(usual)
        # A JPEG that was cut short still decodes, with its lower part grey.
        if any("premature end" in warning.lower() for warning in warnings):
            raise FileError(image, "is cut short: its lower part is missing")
        if any("allocation limit" in warning for warning in warnings):
            raise FileError(image, "needs too much memory: save it with 8 bits a channel")
        if picture.isNull():
            raise FileError(image, f"is damaged or cut short ({reader.errorString().lower()})")
        return picture

    first = _reader(data)
    width, height = first.size().width(), first.size().height()
    whole = None if first.supportsOption(QImageIOHandler.ImageOption.ClipRect) else decoded(first)
    step = 2 * SIDE * max(_BAND_PIXELS // width // (2 * SIDE), 1)
    for top in range(0, height, step):
        part, reader = QRect(0, top, width, min(step, height - top)), _reader(data)
        reader.setClipRect(part)
        yield top, _opaque(decoded(reader) if whole is None else whole.copy(part))


def _opaque(picture: QImage) -> QImage:
    picture.setDevicePixelRatio(1)
    if not picture.hasAlphaChannel():
        return picture.convertToFormat(QImage.Format.Format_RGB32)
    paper = QImage(picture.size(), QImage.Format.Format_RGB32)
    paper.fill(QColor("white"))
    with QPainter(paper) as painter:
        painter.drawImage(0, 0, picture)
    return paper


def _cut_and_halve(picture: QImage, folder: Path, level: int, top: int) -> QImage:
    width, height = picture.width(), picture.height()
    for y in range(0, height, SIDE):
        for x in range(0, width, SIDE):
            buffer = QBuffer()
            tile = picture.copy(x, y, min(SIDE, width - x), min(SIDE, height - y))
            tile.save(buffer, "jpeg", _QUALITY)  # type: ignore[call-overload]
            name = tile_name(level, x // SIDE, (top + y) // SIDE)
            (folder / name).write_bytes(buffer.data().data())
    smoothly = Qt.TransformationMode.SmoothTransformation
    return picture.scaled(-(-width // 2), -(-height // 2), mode=smoothly)


def _cut(image: Path, data: QByteArray, folder: Path, advance: Callable[[int], object]) -> None:
    reader = _reader(data)
    width, height = reader.size().width(), reader.size().height()
    rest = QImage(-(-width // 4), -(-height // 4), QImage.Format.Format_RGB32)
    for top, band in _bands(image, data):
        quarter = _cut_and_halve(_cut_and_halve(band, folder, 0, top), folder, 1, top // 2)
        with QPainter(rest) as painter:
            painter.drawImage(0, top // 4, quarter)
        advance(95 * (top + band.height()) // height)
        del band
    levels = 2
    while 2 * max(rest.width(), rest.height()) > SIDE:
        rest, levels = _cut_and_halve(rest, folder, levels, 0), levels + 1
    index = Index(width, height, levels, reader.transformation().value)
    (folder / INDEX).write_bytes(msgspec.json.encode(index))


def _trim(keep: Path) -> None:
    """Delete the pyramids that have gone longest unseen, until the rest fit."""
    kept = 0
    for folder in sorted(keep.parent.glob("*/"), key=lambda each: -each.stat().st_mtime):
        kept += sum(tile.stat().st_size for tile in folder.iterdir())
        if kept > MOST_CACHE_BYTES and folder != keep:
            shutil.rmtree(folder, ignore_errors=True)


def fulfil(order: Order, advance: Callable[[int], object]) -> str:
    """Give the name of the copy, if one was wanted."""
    QImageReader.setAllocationLimit(_MOST_MEGABYTES_DECODED)
    image = Path(os.fsdecode(order.image))
    folder, data = folder_of(image), _read(image)
    if Pyramid.of(image) is None:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as draft:
            _cut(image, data, Path(draft), advance)
            shutil.rmtree(folder, ignore_errors=True)
            Path(draft).rename(folder)
        with suppress(OSError):  # another window may be cutting too
            _trim(folder)
    if not order.copy_as:
        return ""
    copy = Path(os.fsdecode(order.copy_as) + folder.name[:8] + SUFFIXES[_format(_reader(data))])
    if not (copy.exists() and copy.samefile(image)):
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(image, copy.with_suffix(".part")).replace(copy)
    return copy.name


def _report(report: Report) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    sys.stdout.buffer.flush()


def main() -> None:
    order = msgspec.json.decode(sys.stdin.buffer.read(), type=Order)
    try:
        _report(Report(100, fulfil(order, lambda percent: _report(Report(percent)))))
    except FileError as error:
        _report(Report(fault=error.cause))
    except OSError as error:
        _report(Report(fault=f"cannot be cut into tiles or copied: {error}"))


if __name__ == "__main__":
    main()
