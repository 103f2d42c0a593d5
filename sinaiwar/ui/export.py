"""A scenario's set-up as a picture or a PDF."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter

from sinaiwar.engine.boards import BOARD_WIDTH
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.saves.files import write_atomically
from sinaiwar.ui import theme
from sinaiwar.ui.app import application
from sinaiwar.ui.boards import paint_board
from sinaiwar.ui.map.picture import paint_picture, picture_size

HEX_PIXELS = 66
"""The least at which every value on a counter is legible."""
_DOTS_PER_INCH = 96


class Sheet(NamedTuple):
    size: QSize
    paint: Callable[[QPainter], object]


def _maps(rules: Ruleset[Any]) -> Iterator[Sheet]:
    scene = rules.guide(rules.laid_out()).scene()
    for id, hex_map in rules.maps.items():
        area = next((o.hexes for o in scene.overlays if o.map == id and o.style == "shroud"), None)
        paint = partial(
            paint_picture, hex_map=hex_map, scene=scene, hex_pixels=HEX_PIXELS, hexes=area
        )
        yield Sheet(picture_size(hex_map, HEX_PIXELS, area), paint)


def _displays(rules: Ruleset[Any]) -> Iterator[Sheet]:
    for board in rules.guide(rules.laid_out()).boards():
        yield Sheet(
            QSize(BOARD_WIDTH, board.height), partial(paint_board, board=board, width=BOARD_WIDTH)
        )


def _png(sheets: list[Sheet], into: QBuffer) -> None:
    """The maps side by side."""
    width, height = sum(s.size.width() for s in sheets), max(s.size.height() for s in sheets)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(theme.PAPER)
    with QPainter(image) as painter:
        for sheet in sheets:
            sheet.paint(painter)
            painter.translate(sheet.size.width(), 0)
    image.save(into, "PNG")  # type: ignore[call-overload]


def _pdf(sheets: list[Sheet], title: str, into: QBuffer) -> None:
    writer, painter = QPdfWriter(into), QPainter()
    writer.setTitle(title)
    writer.setResolution(_DOTS_PER_INCH)
    for sheet in sheets:
        writer.setPageSize(
            QPageSize(
                QSizeF(sheet.size) / _DOTS_PER_INCH,
                QPageSize.Unit.Inch,
                "",
                QPageSize.SizeMatchPolicy.ExactMatch,
            )
        )
        writer.setPageMargins(QMarginsF())
        if painter.isActive():
            writer.newPage()
        else:
            painter.begin(writer)
        sheet.paint(painter)
    painter.end()


def export_set_up(rules: Ruleset[Any], png: Path | None, pdf: Path | None) -> None:
    application()
    maps = list(_maps(rules))
    writers: list[tuple[Path | None, Callable[[QBuffer], None]]] = [
        (png, partial(_png, maps)),
        (pdf, lambda into: _pdf([*maps, *_displays(rules)], rules.listing.title, into)),
    ]
    for path, write in writers:
        if path:
            buffer = QBuffer()
            buffer.open(QIODevice.OpenModeFlag.WriteOnly)
            write(buffer)
            write_atomically(path, bytes(buffer.data().data()))
