"""How the cursor looks on the map."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.hexes import Hex
from sinaiwar.ui.focus import paint_cursor
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map_art.ink import polygon, rounded

_SIXTH_OF_A_TURN = complex(0.5, 0.75**0.5)


class Sight(Sprite, frozen=True):
    corner: complex

    def reach(self) -> complex:
        return (abs(self.corner) + 6) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        paint_cursor(painter, polygon([self.corner * _SIXTH_OF_A_TURN**side for side in range(6)]))


def paint_sight(canvas: Canvas, hex: Hex | None) -> None:
    if hex and canvas.has(hex):
        corner = canvas.sheet.lattice.corners[0] * canvas.zoom
        canvas.stamp(Sight(corner * max(1, 11 / abs(corner))), canvas.point(hex))


class Frame(QWidget):
    """The cursor on a spread counter, which lies above the map's layers."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def put_round(self, centre: QPoint, side: int) -> None:
        self.setGeometry(centre.x() - side // 2, centre.y() - side // 2, side, side)
        self.lower()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_cursor(painter, rounded(QRectF(self.rect()).adjusted(4, 4, -4, -4), 6))
