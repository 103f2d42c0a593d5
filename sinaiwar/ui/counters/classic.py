"""The classic counter: no plate, and any stripe across the foot with the figures printed on it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sinaiwar.engine.scene import Face, Figure
from sinaiwar.ui import theme
from sinaiwar.ui.counters import aircraft, symbols, vehicles
from sinaiwar.ui.counters.icons import is_icon, paint_icon
from sinaiwar.ui.counters.lettering import letter, lettered_width
from sinaiwar.ui.counters.strokes import (
    WHITE,
    block,
    disc,
    ink_on,
    is_light,
    lines,
    outlined,
    placed,
    stroke,
)
from sinaiwar.ui.map_art.ink import tint

_FOOT = 80.5
"""The middle of the figures."""
_FIGURE, _BRACKETED, _MIDDLE_FIGURE, _RAISED, _WORD = 33, 28, 24, 20, 20
_GROUND_WIDTH = 30
_ROOM, _GAP = 91, 3
_SYMBOL_TOP, _SYMBOL_SCALE = 30.5, 1.06


def print_classic(
    painter: QPainter, face: Face, card: QPainterPath, emblem: QPainterPath, *, far: bool
) -> None:
    ink = QColor(face.livery.ink)
    if face.band:
        shade = tint(WHITE, 0.6 if is_light(QColor(face.livery.body)) else 0.34)
        painter.fillRect(QRectF(0.8, 34, 98.4, 23), shade)
    if face.stripe is not None:
        stripe = card.intersected(block(1.4, 75, 97.2, 23.6)) if far else block(0.7, 65, 98.6, 31)
        painter.fillPath(stripe, QColor(face.stripe))
    if face.livery.emblem == "disc":  # in grey, the sides' dark counters are otherwise alike
        stroke(painter, block(1.8, 1.8, 96.4, 96.4, 7), WHITE, 6 if far else 3.6)
    if far:
        _print_far(painter, face, ink)
        return
    painter.fillPath(emblem, ink)
    _print_heading(painter, face, ink)
    _print_picture(painter, face, ink)
    _print_figures(painter, face.figures, ink_on(QColor(face.stripe)) if face.stripe else ink)


def _print_heading(painter: QPainter, face: Face, ink: QColor) -> None:
    corner = letter(painter, face.corner, 95, 11.4, 14, ink, anchor=1, room=26)
    left, right = 19, 92 - corner if corner else 95
    half = min(lettered_width(face.title, 19), right - left) / 2
    middle = min(max(50, left + half), right - half)
    letter(painter, face.title, middle, 11, 18.5, ink, room=right - left)
    if face.boxed:
        outlined(painter, disc(14, 42, 10.5), theme.INK, QColor(face.livery.plate), 1.3)
        letter(painter, face.boxed, 14, 42, 17, WHITE, room=17)


def _print_picture(painter: QPainter, face: Face, ink: QColor) -> None:
    fill = QColor(face.symbol_fill or face.livery.plate)
    middle = 60 if face.boxed else 50
    if vehicles.is_vehicle(face.symbol):
        if face.symbol_fill:
            outlined(painter, block(17, 61, 64, 4.4, 2), fill, tint(theme.INK, 0.6), 0.6)
        _print_vehicle(painter, face, ink, middle, 60, 1.1 if face.echelon else 1.06)
    elif aircraft.is_aircraft(face.symbol):
        _print_aircraft(painter, face.symbol, ink, middle, 43, 68, 43)
    elif is_icon(face.symbol):
        paint_icon(painter, face.symbol, QRectF(0, 23, 100, 40), ink)
    else:
        middle = 62 if face.staff else middle
        left = middle - symbols.WIDTH * _SYMBOL_SCALE / 2
        if face.staff:
            stroke(painter, lines(f"{left},22 {left},62"), ink, 2.6)
            letter(painter, "HQ", 20, 46, 25, ink)
        with placed(painter, left, _SYMBOL_TOP, _SYMBOL_SCALE):
            symbols.paint_symbol(painter, face.symbol, 0, 0, fill)
    painter.fillPath(symbols.echelon_marks(face.echelon).translated(middle, _SYMBOL_TOP - 0.6), ink)


def _print_vehicle(
    painter: QPainter, face: Face, ink: QColor, middle: float, foot: float, scale: float
) -> None:
    with placed(painter, middle - 33 * scale, foot - vehicles.HEIGHT * scale, scale):
        vehicles.paint_vehicle(painter, face.symbol, ink, QColor(face.livery.body))


def _print_aircraft(
    painter: QPainter, name: str, ink: QColor, x: float, y: float, length: float, span: float
) -> None:
    """Flying to the right, as large as fits `length` and `span`."""
    outline = aircraft.aircraft_outline(name)
    with placed(painter, x, y, min(length / 100, span / outline.boundingRect().width()), 90):
        painter.fillPath(outline, ink)


def _size(figure: Figure, inner: bool) -> float:
    if figure.text.startswith("("):  # brackets are taller than figures, and must fit the stripe
        return _BRACKETED
    return _WORD if figure.style == "word" else _MIDDLE_FIGURE if inner else _FIGURE


def _width(figure: Figure, size: float) -> float:
    if figure.style in ("square", "circle"):
        return _GROUND_WIDTH
    return lettered_width(figure.text, size) + lettered_width(figure.raised, _RAISED)


def _print_figures(painter: QPainter, figures: Sequence[Figure], ink: QColor) -> None:
    """Spread evenly. Where they are too many the text is squeezed, but never a white ground."""
    sizes = [_size(figure, 0 < at < len(figures) - 1) for at, figure in enumerate(figures)]
    widths = list(map(_width, figures, sizes))
    fixed = _GROUND_WIDTH * sum(figure.style in ("square", "circle") for figure in figures)
    text = sum(widths) - fixed
    squeeze = min(1, (_ROOM - fixed - _GAP * (len(figures) - 1)) / (text or 1))
    spare = _ROOM - fixed - text * squeeze
    gap = min(spare / max(len(figures) - 1, 1), max(spare / (len(figures) + 0.2), _GAP))
    left = 50 - (fixed + text * squeeze + gap * (len(figures) - 1)) / 2
    for figure, size in zip(figures, sizes, strict=True):
        if figure.style in ("square", "circle"):
            _print_on_white(painter, figure, left + _GROUND_WIDTH / 2)
            left += _GROUND_WIDTH + gap
            continue
        level = _FOOT - 1.4 if size == _BRACKETED else _FOOT
        for words, y, pixels in ((figure.text, level, size), (figure.raised, _FOOT - 6, _RAISED)):
            room = lettered_width(words, pixels) * squeeze
            left += letter(painter, words, left, y, pixels, ink, anchor=0, room=room)
        left += gap


def _print_on_white(painter: QPainter, figure: Figure, x: float) -> None:
    square = figure.style == "square"
    ground = block(x - 14.5, _FOOT - 13.5, 29, 27) if square else disc(x, _FOOT, 15)
    outlined(painter, ground, WHITE, theme.INK, 1)
    letter(painter, figure.text, x, _FOOT, 27 if square else 25, theme.INK, room=24)


def _print_far(painter: QPainter, face: Face, ink: QColor) -> None:
    middle = 50 if face.stripe is None else 40
    if face.staff:
        letter(painter, "HQ", 50, middle, 58, ink)
    elif vehicles.is_vehicle(face.symbol) and not face.echelon:
        _print_vehicle(painter, face, ink, 50, middle + 20, 1.28)
    elif aircraft.is_aircraft(face.symbol):
        _print_aircraft(painter, face.symbol, ink, 50, middle, 88, 84)
    elif is_icon(face.symbol):
        paint_icon(painter, face.symbol, QRectF(0, middle - 30, 100, 60), ink)
    else:
        name = "armor" if vehicles.is_vehicle(face.symbol) else face.symbol
        scale = 2.2 if name in ("armor", "fort", "engineer", "bridge", "self_propelled") else 1.7
        left, top = 50 - symbols.WIDTH * scale / 2, middle - symbols.HEIGHT * scale / 2
        with placed(painter, left, top, scale):
            symbols.paint_arm(painter, name, ink, 7 / scale)
