"""A counter that turns. Its picture turns with the card, and its lettering stays upright."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sinaiwar.engine.scene import Face, Figure
from sinaiwar.ui import theme
from sinaiwar.ui.counters import aircraft
from sinaiwar.ui.counters.icons import paint_icon
from sinaiwar.ui.counters.lettering import letter
from sinaiwar.ui.counters.strokes import WHITE, block, disc, outlined, placed, polygon, stroke

_SUITS = {"heart": QColor("#d21f26"), "diamond": QColor("#0a7fd0")}
"""As in a pack of four colours: at a few pixels, two red suits look alike."""
_LEADING_EDGE = polygon("0,0 100,0 100,11 50,4 0,11")


def print_flight(
    painter: QPainter, face: Face, card: QPainterPath, facing: int | None, *, far: bool
) -> None:
    """The painter is already turned by `facing`."""
    if facing is not None:
        # A badge can cover the pointer, but not the whole edge.
        painter.fillPath(card.intersected(_LEADING_EDGE), theme.SELECTED.lighter(160))
    turn = facing or 0
    with placed(painter, 50, 50, turn=-turn):
        # All that follows keeps within the circle that the card covers at every heading.
        if far:
            _print_picture(painter, face, 0, 0, 88, turn)
            for figure in face.figures:
                if figure.style == "icon":
                    _print_suit(painter, face, figure, -30, -30, 22)
            return
        if face.figures:
            _print_picture(painter, face, 15, -17, 54, turn)
            _print_detection(painter, face)
        elif face.title:
            _print_picture(painter, face, 0, -17, 54, turn)
        else:
            _print_picture(painter, face, 0, 0, 78, turn)
        _print_label(painter, face)


def print_over_image(
    painter: QPainter, face: Face, card: QPainterPath, facing: int | None, *, far: bool
) -> None:
    """Its heading, name, suit and number of aircraft, small enough to leave the image in view."""
    if facing is not None:
        painter.fillPath(card.intersected(_LEADING_EDGE), theme.SELECTED.lighter(160))
    with placed(painter, 50, 50, turn=-(facing or 0)):
        for figure in face.figures:
            if figure.style == "icon":
                _print_suit(painter, face, figure, -27, -27, 22 if far else 14)
        if not far:
            _print_number(painter, face)
            if face.title:
                outlined(
                    painter, block(-32, 22, 64, 22, 7), QColor(face.livery.plate), theme.INK, 1
                )
                letter(painter, face.title, 0, 33, 23, theme.INK, room=58)


def _print_number(painter: QPainter, face: Face) -> None:
    if face.boxed:
        outlined(painter, disc(-35, 0, 11), theme.INK, QColor(face.livery.plate), 1.4)
        letter(painter, face.boxed, -35, 0, 23, WHITE, room=18)


def _print_picture(
    painter: QPainter, face: Face, x: float, y: float, length: float, turn: float
) -> None:
    ink = QColor(face.livery.ink)
    with placed(painter, x, y, length / 100, turn):
        if not aircraft.is_aircraft(face.symbol):
            paint_icon(painter, face.symbol, QRectF(-50, -50, 100, 100), ink)
        elif face.faded:
            stroke(painter, aircraft.aircraft_outline(face.symbol), ink, 6)
        else:
            outlined(painter, aircraft.aircraft_outline(face.symbol), ink, ink, 2.5)


def _print_detection(painter: QPainter, face: Face) -> None:
    figure = face.figures[0]
    if face.boxed:
        _print_suit(painter, face, figure, -24, -26, 16.5)
        _print_number(painter, face)
    else:
        _print_suit(painter, face, figure, -27, -14, 20)


def _print_suit(
    painter: QPainter, face: Face, figure: Figure, x: float, y: float, radius: float
) -> None:
    if figure.style != "icon":
        size = radius * (2 if face.boxed else 2.9)
        letter(painter, figure.text, x, y, size, QColor(face.livery.ink))
        return
    outlined(painter, disc(x, y, radius), WHITE, theme.INK, 1.2)
    half = radius * 0.8
    box = QRectF(x - half, y - half, 2 * half, 2 * half)
    paint_icon(painter, figure.text, box, _SUITS.get(figure.text, theme.INK))


def _print_label(painter: QPainter, face: Face) -> None:
    if not face.title:
        return
    plate = block(-38, 11, 76, 33, 9)
    outlined(painter, plate, QColor(face.livery.plate), theme.INK, 1)
    if face.corner:
        letter(painter, face.title, 0, 21.6, 25.5, theme.INK, room=69)
        letter(painter, face.corner, 0, 37.4, 12.5, theme.INK, room=62)
    else:
        letter(painter, face.title, 0, 27.5, 35, theme.INK, room=69)
