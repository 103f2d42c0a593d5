"""What is printed on a counter, in a square of 100 units."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPainterPath

from sinaiwar.engine.scene import Colour, Emblem, Face
from sinaiwar.ui import theme
from sinaiwar.ui.counters import aircraft, classic, flights, sites, symbols, vehicles
from sinaiwar.ui.counters.figures import paint_arrow, paint_plate
from sinaiwar.ui.counters.icons import is_icon, paint_icon
from sinaiwar.ui.counters.lettering import letter, lettered_width
from sinaiwar.ui.counters.own_images import image_of, print_image
from sinaiwar.ui.counters.strokes import (
    BLACK,
    WHITE,
    block,
    disc,
    ink_on,
    is_light,
    lines,
    mixed,
    outlined,
    placed,
    polygon,
    star,
    stroke,
)
from sinaiwar.ui.map_art.ink import tint

CORNER_RADIUS = 8
CARD = block(0, 0, 100, 100, CORNER_RADIUS)

_STRIPE = CARD.intersected(block(-1, -1, 102, 22))
_FAR_STRIPE = CARD.intersected(block(-1, -1, 102, 27))
_RIM = block(1.8, 1.8, 96.4, 96.4, CORNER_RADIUS - 1.5)
_PLATE = QRectF(4.5, 65, 91, 31)
_AIR_PLATE = QRectF(4.5, 76, 91, 20)
_CHEVRONS = lines("5.5,50 10,55 5.5,60", "11,50 15.5,55 11,60")
_EMBLEMS: dict[Emblem, QPainterPath] = {
    "disc": disc(11, 11, 4.3),
    "triangle": polygon("11,6 16.2,15.2 5.8,15.2"),
    "diamond": polygon("11,5.6 16.4,11 11,16.4 5.6,11"),
    "square": block(7, 7, 8, 8),
    "star": star(11, 11.5, 6),
    "wedge": polygon("5.8,6.8 16.2,6.8 11,16"),
    "none": QPainterPath(),
}
_FORMATIONS = {
    1: ((51, 47, 58),),
    2: ((29, 44, 52), (70, 50, 52)),
    3: ((23, 53, 37), (51, 42, 37), (77, 56, 37)),
    4: ((20, 43, 32), (40, 57, 32), (61, 40, 32), (80, 56, 32)),
}
"""The middle and the length of each aircraft, by their number."""


@lru_cache(maxsize=128)
def _sheen(body: str) -> QBrush:
    gradient = QLinearGradient(20, 0, 80, 100)
    gradient.setColorAt(0, mixed(QColor(body), WHITE, 0.1))
    gradient.setColorAt(1, QColor(body).darker(106))
    return QBrush(gradient)


def print_ground(painter: QPainter, body: Colour, stripe: Colour | None, *, far: bool) -> None:
    """What a whole formation's counters have in common."""
    painter.fillPath(CARD, _sheen(body))
    if stripe is not None:
        painter.fillPath(_FAR_STRIPE if far else _STRIPE, QColor(stripe))
    if not far:
        stroke(painter, _RIM, tint(WHITE, 0.3), 1.3)
    stroke(painter, CARD, tint(BLACK, 0.7), 3 if far else 1.3)


def print_face(painter: QPainter, face: Face, *, far: bool, facing: int | None = None) -> None:
    """`far` leaves out what could not be read. With a `facing`, aircraft point straight ahead."""
    if face.layout == "blank":
        ink = tint(QColor(face.livery.ink), 0.55)
        letter(painter, "?", 50, 50, 68, ink)
    elif image := image_of(face.art):
        _print_image(painter, face, image, far, facing)
    elif face.layout == "marker":
        _print_marker(painter, face, far)
    elif face.layout == "aircraft":
        _print_aircraft(painter, face, far, 32 if facing is None else 0)
    elif face.layout == "flight":
        flights.print_flight(painter, face, CARD, facing, far=far)
    elif face.layout == "site":
        sites.print_site(painter, face, CARD, far=far)
    elif face.layout == "classic":
        classic.print_classic(painter, face, CARD, _EMBLEMS[face.livery.emblem], far=far)
    elif far:
        _print_far(painter, face)
    else:
        _print_unit(painter, face)


def _print_image(
    painter: QPainter, face: Face, image: QImage, far: bool, facing: int | None
) -> None:
    """What changes in play is still printed, over it."""
    with _fading(painter, face):
        print_image(painter, image, CARD)
    if face.layout == "flight":
        flights.print_over_image(painter, face, CARD, facing, far=far)
    elif face.layout == "site":
        sites.print_over_image(painter, face, CARD, far=far)
    stroke(painter, CARD, tint(BLACK, 0.7), 3 if far else 1.3)


def _symbol_ink(face: Face) -> QColor:
    ink = QColor(face.livery.ink)
    return mixed(ink, QColor(face.livery.body), 0.58) if face.faded else ink


@contextmanager
def _fading(painter: QPainter, face: Face) -> Iterator[None]:
    opacity = painter.opacity()
    painter.setOpacity(opacity * (0.45 if face.faded else 1))
    yield
    painter.setOpacity(opacity)


def _heading_ink(face: Face) -> QColor:
    return QColor(face.livery.ink) if face.stripe is None else ink_on(QColor(face.stripe))


def _print_heading(painter: QPainter, face: Face) -> None:
    ink = _heading_ink(face)
    painter.fillPath(_EMBLEMS[face.livery.emblem], ink)
    corner = letter(painter, face.corner, 95, 11.3, 12.5, ink, anchor=1, room=20)
    left = 5 if face.livery.emblem == "none" else 19
    right = 92 - corner if corner else 95
    half = min(lettered_width(face.title, 19), right - left) / 2
    middle = min(max(51, left + half), right - half)
    letter(painter, face.title, middle, 11, 19, ink, room=right - left)


def _print_unit(painter: QPainter, face: Face) -> None:
    ink = _symbol_ink(face)
    if face.band:
        painter.fillRect(QRectF(0.6, 32, 98.8, 24), WHITE)
    _print_heading(painter, face)
    if face.layout == "headquarters":
        _print_headquarters(painter, face, ink)
    else:
        _print_arm(painter, face, ink)
        _print_asides(painter, face, QColor(face.livery.ink))
    if face.figures:
        paint_plate(painter, face.figures, _PLATE, QColor(face.livery.plate))


def _print_headquarters(painter: QPainter, face: Face, ink: QColor) -> None:
    flag = QColor(face.stripe or face.livery.plate)
    outlined(painter, polygon("9,27 32,27 26.5,35 32,43 9,43"), flag, ink, 1.7)
    stroke(painter, lines("9,26 9,60"), ink, 2.4)
    on_band = face.band and is_light(ink)
    letter(painter, "HQ", 51 if face.boxed else 62, 44, 26, theme.INK if on_band else ink)
    if face.boxed:
        outlined(painter, disc(83, 44, 11.8), theme.INK, QColor(face.livery.plate), 1.4)
        letter(painter, face.boxed, 83, 44, 20, WHITE, room=18)


def _print_arm(painter: QPainter, face: Face, ink: QColor) -> None:
    fill = None if face.symbol_fill is None else QColor(face.symbol_fill)
    if vehicles.is_vehicle(face.symbol):
        left = 19 if face.boxed or face.chevrons else 15
        scale = 0.98 if face.arrow else 1.07
        if fill is not None:
            underline = block(left + 1, 59.4, 60 * scale, 3.4, 1.5)
            outlined(painter, underline, fill, tint(theme.INK, 0.55), 0.6)
        with placed(painter, left, 58.8 - vehicles.HEIGHT * scale, scale):
            vehicles.paint_vehicle(painter, face.symbol, ink, QColor(face.livery.body))
    elif is_icon(face.symbol):
        paint_icon(painter, face.symbol, QRectF(33, 26, 36, 35), ink)
    elif aircraft.is_aircraft(face.symbol):
        aircraft.paint_aircraft(painter, face.symbol, 52, 43, 46, 60)
    else:
        top = 32 if face.echelon else 29
        with _fading(painter, face):
            symbols.paint_symbol(painter, face.symbol, 29, top, fill)
        painter.fillPath(symbols.echelon_marks(face.echelon).translated(51, top), ink)


def _print_asides(painter: QPainter, face: Face, ink: QColor) -> None:
    if face.boxed:
        stroke(painter, block(4, 27, 13.5, 18, 2.5), tint(ink, 0.6), 1)
        letter(painter, face.boxed, 10.75, 36, 17, ink, room=12)
    if face.chevrons:
        stroke(painter, _CHEVRONS, ink, 2.1)
    if face.arrow:
        paint_arrow(painter, 89, 54.5, 0.68, ink)


def _print_aircraft(painter: QPainter, face: Face, far: bool, turn: float) -> None:
    known = aircraft.is_aircraft(face.symbol)
    if face.band:
        painter.fillPath(polygon("0.6,50 26,75.4 0.6,75.4"), WHITE)
    if far and known:
        with placed(painter, 50, 50, 0.9, turn):
            painter.fillPath(aircraft.aircraft_outline(face.symbol), _symbol_ink(face))
        return
    _print_heading(painter, face)
    if face.figures:
        paint_plate(painter, face.figures, _AIR_PLATE, QColor(face.livery.plate))
    if not known:
        symbols.paint_symbol(painter, face.symbol, 28, 34, None)
        return
    formation = _FORMATIONS[min(max(face.count, 1), len(_FORMATIONS))]
    if len(formation) == 1 and not face.figures:
        formation = ((50, 58, 72),)
    with _fading(painter, face):
        for x, y, length in formation:
            aircraft.paint_aircraft(painter, face.symbol, x, y, length, turn)


def _print_marker(painter: QPainter, face: Face, far: bool) -> None:
    ink = _symbol_ink(face)
    pictured = bool(face.big or face.symbol)
    titled = bool(face.title) and not (far and pictured)
    if titled:
        if face.stripe is not None:
            letter(painter, face.title, 50, 11, 19, _heading_ink(face), room=88)
        else:
            middle, size = (19, 20) if pictured else (50, 30)
            letter(painter, face.title, 50, middle, size, ink, room=88)
    middle, size = (62, 54) if titled else (50, 72)
    if face.big and face.symbol and not far:
        paint_icon(painter, face.symbol, QRectF(7, middle - 23, 46, 46), ink)
        letter(painter, face.big, 75, middle, 48, ink, room=38)
    elif face.big:
        letter(painter, face.big, 50, middle, size, ink, room=84)
    elif face.symbol:
        paint_icon(painter, face.symbol, QRectF(0, middle - size / 2, 100, size), ink)


def _print_far(painter: QPainter, face: Face) -> None:
    ink = _symbol_ink(face)
    middle = 52 if face.stripe is None else 62
    if face.band:
        painter.fillRect(QRectF(1.5, middle - 13, 97, 26), tint(WHITE, 0.5))
    if face.layout == "headquarters":
        letter(painter, "HQ", 50, middle, 58, ink)
    elif face.symbol == "truck":
        with placed(painter, 10, middle - 20, 1.22):
            vehicles.paint_vehicle(painter, face.symbol, ink, QColor(face.livery.body))
    elif is_icon(face.symbol):
        paint_icon(painter, face.symbol, QRectF(0, middle - 28, 100, 56), ink)
    else:
        name = "armor" if vehicles.is_vehicle(face.symbol) else face.symbol
        scale = 2.2 if name in ("armor", "fort", "engineer", "bridge", "ferry") else 1.65
        left, top = 50 - symbols.WIDTH * scale / 2, middle - symbols.HEIGHT * scale / 2
        with placed(painter, left, top, scale):
            symbols.paint_arm(painter, name, ink, 7.5 / scale, red=ink)
