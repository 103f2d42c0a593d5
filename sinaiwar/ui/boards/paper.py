"""The paper that displays and charts are printed on, with its border and title."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGradient, QPainter, QRadialGradient

from sinaiwar.ui import theme
from sinaiwar.ui.counters.pixmaps import PixmapCache
from sinaiwar.ui.counters.strokes import mixed, outlined
from sinaiwar.ui.map_art.ink import grown, rounded, tint
from sinaiwar.ui.panels.page import Page
from sinaiwar.ui.panels.typeset import Style

SEPIA = QColor("#6a4a26")
LIT = tint(theme.SELECTED, 0.42)
HEADER_HEIGHT = 32
RADIUS = 7

PICTURES = PixmapCache(40_000_000)
"""Enough for one display that fills the largest of screens."""

_BOX_GROUND = QColor("#f9f2de")


def paint_paper(painter: QPainter, rect: QRectF) -> None:
    light = QRadialGradient(0.5, 0.45, 0.78)
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, theme.PAPER)
    light.setColorAt(0.55, QColor("#f0e6ca"))
    light.setColorAt(1, QColor("#e0d1aa"))
    painter.fillRect(rect, light)


def stamp_paper(painter: QPainter, rect: QRectF) -> None:
    area = grown(rect, 1)
    PICTURES.stamp(painter, (rect.width(), rect.height()), area, lambda on: paint_paper(on, area))


def add_border(page: Page, inset: float) -> None:
    """A thick rule and a thin one round the page."""
    outer = grown(QRectF(0, 0, page.width, page.height), -inset)
    for rect, weight in ((outer, 2.2), (grown(outer, -6), 0.9)):
        inside = grown(rect, -weight)
        page.fill(QRectF(rect.left(), rect.top(), rect.width(), weight), theme.INK)
        page.fill(QRectF(rect.left(), inside.bottom(), rect.width(), weight), theme.INK)
        page.fill(QRectF(rect.left(), rect.top(), weight, rect.height()), theme.INK)
        page.fill(QRectF(inside.right(), rect.top(), weight, rect.height()), theme.INK)


def add_title(page: Page, title: str, subtitle: str, line: QRectF, pixels: int) -> None:
    capitals = Style(pixels, "map", bold=True, spacing=pixels / 16)
    capitals = capitals.fitted(title.upper(), line.width(), pixels // 2)
    middle = line.center().y()
    titled = page.text(capitals, title.upper(), line.left(), middle, theme.INK, 0, line.width())
    left = titled.right() + pixels * 0.6
    italic = Style(round(pixels * 0.6), "map", bold=True, italic=True)
    italic = italic.fitted(subtitle, line.right() - left, pixels // 3)
    on_baseline = middle + (capitals.pixels - italic.pixels) * 0.35
    page.text(italic, subtitle, left, on_baseline, SEPIA, 0, line.right() - left)


def add_frame(page: Page, rect: QRectF, colour: QColor) -> None:
    """The ground of a box, with a header in its colour. Call it last: it goes underneath."""
    shape = rounded(rect, RADIUS)
    header = QRectF(rect.x(), rect.y(), rect.width(), HEADER_HEIGHT)

    def draw(painter: QPainter) -> None:
        outlined(painter, shape, mixed(_BOX_GROUND, colour, 0.03), colour, 1.6)
        painter.fillPath(rounded(header, RADIUS), colour)
        painter.fillRect(header.adjusted(0, RADIUS, 0, 0), colour)

    page.add_beneath(grown(rect, 1), draw)
