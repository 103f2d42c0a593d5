"""Short ways to make shapes and to ink them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen

from sinaiwar.ui import theme
from sinaiwar.ui.map_art.ink import rounded

WHITE = QColor("#ffffff")
BLACK = QColor("#000000")

Point = tuple[float, float]


@contextmanager
def placed(
    painter: QPainter, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0
) -> Iterator[None]:
    """Draw smoothly about a new origin, and leave the painter as it was found."""
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(x, y)
        painter.scale(scale, scale)
        if turn:
            painter.rotate(turn)
        yield
    finally:
        painter.restore()


def points(text: str) -> list[Point]:
    """Read `x,y x,y ...`."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def through(corners: Iterable[Point], *, closed: bool = True) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon([QPointF(x, y) for x, y in corners])
    if closed:
        path.closeSubpath()
    return path


def joined(*paths: QPainterPath) -> QPainterPath:
    whole = QPainterPath()
    for path in paths:
        whole.addPath(path)
    return whole


def polygon(*outlines: str) -> QPainterPath:
    return joined(*(through(points(outline)) for outline in outlines))


def lines(*runs: str) -> QPainterPath:
    return joined(*(through(points(run), closed=False) for run in runs))


def block(x: float, y: float, width: float, height: float, radius: float = 0) -> QPainterPath:
    return rounded(QRectF(x, y, width, height), radius)


def disc(x: float, y: float, radius: float, down: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, down or radius)
    return path


def chevron(rect: QRectF, point: float) -> QPainterPath:
    """A band that points right, notched at the left to take the one before."""
    left, right, middle = rect.left(), rect.right(), rect.center().y()
    upper = [(left, rect.top()), (right - point, rect.top()), (right, middle)]
    lower = [(right - point, rect.bottom()), (left, rect.bottom()), (left + point, middle)]
    return through(upper + lower)


def star(x: float, y: float, radius: float) -> QPainterPath:
    reaches = [radius, radius * 0.42] * 5
    return through(
        (x + reach * sin(index * pi / 5), y - reach * cos(index * pi / 5))
        for index, reach in enumerate(reaches)
    )


def stroke(painter: QPainter, path: QPainterPath, colour: QColor, width: float) -> None:
    pen = QPen(
        colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
    painter.strokePath(path, pen)


def outlined(
    painter: QPainter, path: QPainterPath, fill: QColor | QBrush, edge: QColor, width: float
) -> None:
    painter.fillPath(path, fill)
    stroke(painter, path, edge, width)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def mixed(first: QColor, second: QColor, share: float) -> QColor:
    """`first` with `share` of `second` stirred in."""
    return QColor.fromRgbF(
        first.redF() + (second.redF() - first.redF()) * share,
        first.greenF() + (second.greenF() - first.greenF()) * share,
        first.blueF() + (second.blueF() - first.blueF()) * share,
    )


def is_light(colour: QColor) -> bool:
    return 0.299 * colour.red() + 0.587 * colour.green() + 0.114 * colour.blue() > 145


def ink_on(ground: QColor) -> QColor:
    return theme.INK if is_light(ground) else WHITE
