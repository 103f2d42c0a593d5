"""A counter for something that stays put: its name, a large picture, and its state on a band."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sinaiwar.engine.scene import Face
from sinaiwar.ui.counters import symbols
from sinaiwar.ui.counters.icons import is_icon, paint_icon
from sinaiwar.ui.counters.lettering import letter
from sinaiwar.ui.counters.strokes import WHITE, block, ink_on, lines, placed, stroke

_BAND = block(1.2, 75, 97.6, 23.8)
_NAME_BAND = block(0, 0, 100, 20)
_CROSS = lines("28,31 72,69", "72,31 28,69")


def print_site(painter: QPainter, face: Face, card: QPainterPath, *, far: bool) -> None:
    ink = QColor(face.livery.ink)
    if not far:
        letter(painter, face.title, 50, 15, 26, ink, room=90)
    top, foot = 9 if far else 29, 72 if face.stripe else 92
    with placed(painter):
        painter.setOpacity(painter.opacity() * (0.55 if face.faded else 1))
        if is_icon(face.symbol):
            paint_icon(painter, face.symbol, QRectF(0, top, 100, foot - top), ink)
        else:
            scale = min(1.6, (foot - top - 4) / symbols.HEIGHT)
            with placed(painter, 50, (top + foot) / 2, scale):
                corner = (-symbols.WIDTH / 2, -symbols.HEIGHT / 2)
                symbols.paint_symbol(painter, face.symbol, *corner, QColor(face.livery.plate))
    _print_state(painter, face, card, far=far)


def print_over_image(painter: QPainter, face: Face, card: QPainterPath, *, far: bool) -> None:
    """One image serves many sites, and the log knows each by its name."""
    if not far:
        painter.fillPath(card.intersected(_NAME_BAND), QColor(face.livery.body))
        letter(painter, face.title, 50, 10.5, 20, QColor(face.livery.ink), room=88)
    _print_state(painter, face, card, far=far)


def _print_state(painter: QPainter, face: Face, card: QPainterPath, *, far: bool) -> None:
    if face.struck:
        stroke(painter, _CROSS, WHITE, 10)
        stroke(painter, _CROSS, symbols.RED, 6.5)
    if face.stripe:
        band = QColor(face.stripe)
        painter.fillPath(card.intersected(_BAND), band)
        if not far:
            words = " ".join(figure.text for figure in face.figures)
            letter(painter, words, 50, 86.5, 21, ink_on(band), room=88)
