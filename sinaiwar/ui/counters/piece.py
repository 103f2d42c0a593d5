"""A whole counter as it lies on the table: shadow, card, print and badges."""

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from sinaiwar.engine.scene import Colour, Counter, Face
from sinaiwar.ui import theme
from sinaiwar.ui.counters.badges import paint_badges
from sinaiwar.ui.counters.faces import CARD, CORNER_RADIUS, print_face, print_ground
from sinaiwar.ui.counters.strokes import (
    WHITE,
    block,
    disc,
    lines,
    outlined,
    placed,
    polygon,
    stroke,
)
from sinaiwar.ui.map_art.ink import grown, rounded, tint

FAR_BELOW = 28
"""Counters of fewer pixels than this take the far-zoom form."""

_SHADOW = QColor(38, 26, 12, 30)
_SHADOW_RINGS = [
    block(-spread, -spread, 100 + 2 * spread, 100 + 2 * spread, CORNER_RADIUS + spread)
    for spread in (4.2, 2.6, 1.2, 0)
]
_SPENT_VEIL = QColor(86, 96, 106, 100)
_POINTER = polygon("35,1 50,-15 65,1")


class Card(Struct, frozen=True):
    """A counter before anything of its own is printed on it."""

    body: Colour
    stripe: Colour | None
    facing: int | None


def card_of(counter: Counter) -> Card:
    return Card(counter.face.livery.body, _stripe(counter.face), counter.facing)


def _stripe(face: Face) -> Colour | None:
    return None if face.layout in ("blank", "classic", "site") else face.stripe


def paint_face(painter: QPainter, face: Face, rect: QRectF) -> None:
    """The print alone, with no thickness or shadow."""
    far = rect.width() < FAR_BELOW
    with placed(painter, rect.x(), rect.y(), rect.width() / 100):
        print_ground(painter, face.livery.body, _stripe(face), far=far)
        print_face(painter, face, far=far)


def paint_counter(painter: QPainter, counter: Counter, rect: QRectF) -> None:
    """The face fills `rect`; shadow and badges spill over it by up to `margin`."""
    paint_card(painter, card_of(counter), rect)
    paint_on_card(painter, counter, rect)
    paint_markings(painter, counter, rect)


def _turn(facing: int | None) -> QTransform:
    return QTransform().translate(50, 50).rotate(facing or 0).translate(-50, -50)


def paint_card(painter: QPainter, card: Card, rect: QRectF) -> None:
    turn = _turn(card.facing)
    with placed(painter, rect.x(), rect.y(), rect.width() / 100):
        for ring in _SHADOW_RINGS:
            painter.fillPath(turn.map(ring).translated(2.6, 5.4), _SHADOW)
        painter.fillPath(turn.map(CARD).translated(1.6, 3.2), QColor(card.body).darker(210))
        painter.setTransform(turn, True)
        if card.facing is not None:
            outlined(painter, _POINTER, theme.SELECTED, theme.INK, 1.4)
        print_ground(painter, card.body, card.stripe, far=rect.width() < FAR_BELOW)


def paint_on_card(painter: QPainter, counter: Counter, rect: QRectF) -> None:
    with placed(painter, rect.x(), rect.y(), rect.width() / 100):
        if counter.facing is not None:
            painter.setTransform(_turn(counter.facing), True)
        print_face(painter, counter.face, far=rect.width() < FAR_BELOW, facing=counter.facing)


def paint_markings(painter: QPainter, counter: Counter, rect: QRectF) -> None:
    far = rect.width() < FAR_BELOW
    with placed(painter, rect.x(), rect.y(), rect.width() / 100):
        if counter.spent:
            painter.fillPath(_turn(counter.facing).map(CARD), _SPENT_VEIL)
        if counter.badges:
            paint_badges(painter, counter.badges, far=far)
        if counter.spent:
            _paint_tick(painter, 1.4 if far else 1)


def _paint_tick(painter: QPainter, scale: float) -> None:
    # Halfway up the edge it hides no value and no foot badge.
    with placed(painter, 0, 57, scale):
        outlined(painter, disc(0, 0, 11.5), QColor("#3c464e"), theme.PAPER, 2)
        stroke(painter, lines("-5.5,0.5 -1.5,4.6 5.6,-4.4"), WHITE, 2.8)


def paint_glow(
    painter: QPainter, rect: QRectF, colour: QColor, radius: float | None = None
) -> None:
    """A halo round something that is selected or may act; draw it underneath."""
    if radius is None:
        radius = rect.width() * CORNER_RADIUS / 100
    with placed(painter):
        for spread, opacity in ((7, 0.16), (5, 0.3), (3.2, 1)):
            halo = rounded(grown(rect, spread), radius + spread)
            painter.fillPath(halo, tint(colour, opacity))
        stroke(painter, halo, tint(colour.darker(190), 0.85), 1)
        edge_glow(painter, grown(rect, 3.2), radius + 3.2, colour, 2.6)


def edge_glow(painter: QPainter, rim: QRectF, radius: float, colour: QColor, width: float) -> None:
    """Without its colour, the selected has a solid dark ring, and what may act a dashed one."""
    pen = QPen(theme.INK, width)
    if colour == theme.MAY_ACT:
        pen.setWidthF(width * 0.6)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([2.4, 2.4])
        painter.strokePath(rounded(rim, radius), pen)
    elif colour == theme.SELECTED:
        ring = rounded(grown(rim, width / 2), radius + width / 2)
        stroke(painter, rounded(grown(rim, width * 1.2), radius + width * 1.2), colour, width * 0.6)
        painter.strokePath(ring, pen)
