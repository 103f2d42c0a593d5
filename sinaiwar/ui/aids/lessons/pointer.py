"""A ring and an arrow, laid over whatever the coach is speaking of."""

from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QEvent,
    QMargins,
    QObject,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.aids.lessons.directions import Direction
from sinaiwar.ui.table.cards import Card

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

COLOUR = theme.TONE_FILL["special"]
_ARROW, _CLEAR_OF_EDGE = 40, 56
_ROOM = QMargins(*[_ARROW + 12] * 4)
_SHIFTS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class Pointer(QWidget):
    lost = Signal()
    """The hex has gone out of view, or come back: see `is_lost`."""

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self._screen = screen
        self._direction: Direction | None = None
        self._watched: list[QWidget] = []
        self.target = QRect()
        """On the table screen."""
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._place)
        self._to_reveal = self.is_lost = False
        self._finder: QWidget | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.stackUnder(screen.curtain)
        self.hide()
        screen.map.camera_changed.connect(self._place)

    def aim(
        self, direction: Direction | None, finder: QWidget | None = None, *, reveal: bool = False
    ) -> None:
        """`finder` is the button to point at while the hex is out of view."""
        self._direction, self._finder = direction, finder
        self._to_reveal |= reveal
        for widget in self._watched:
            widget.removeEventFilter(self)
        self._watched, watched = [], direction.widget if direction else None
        while watched and watched is not self._screen:
            watched.installEventFilter(self)
            self._watched.append(watched)
            watched = watched.parentWidget()
        if direction is None:
            self.hide()
        self._later.start()  # once the buttons have been laid out

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SHIFTS:
            self._later.start()
        return False

    def reveal(self) -> None:
        """Bring the hex out from under the cards, and away from the edge."""
        view, direction = self._screen.map, self._direction
        if not (direction and direction.hex and view.hex_map):
            return
        if direction.hex not in view.hex_map.grid or not view.isVisible():
            self._screen.follower.show_hex(direction.hex)
        if direction.origin:
            view.ensure_visible([direction.origin, direction.hex])
        if not self._is_clear(direction):
            view.ensure_visible([direction.hex])
        quarter = complex(view.visible_area.width(), view.visible_area.height()) / 4
        for shift in (0, -quarter.imag * 1j, -quarter.real, quarter.real, quarter.imag * 1j):
            if self._is_clear(direction):
                return
            view.centre_on(direction.hex)
            middle = view.visible_area.center()
            view.look_at(complex(middle.x(), middle.y()) + shift)

    def _is_clear(self, direction: Direction) -> bool:
        view, stage = self._screen.map, self._screen.stage
        point = (direction.counter and direction.counter()) or view.point_of(direction.hex)
        cards = (card.geometry() for card in stage.findChildren(Card) if card.isVisible())
        return (
            view.rect().marginsRemoved(QMargins(*[_CLEAR_OF_EDGE] * 4)).contains(point)
            and view.childAt(point) is None
            and not any(
                card.marginsAdded(QMargins(24, 24, 24, 24)).contains(point) for card in cards
            )
        )

    def _place(self) -> None:
        if self._to_reveal and not self._later.isActive():
            self._to_reveal = False
            self.reveal()
        self.target, finder = self._target(), self._finder
        lost = bool(finder and self._direction and self._direction.hex and self.target.isEmpty())
        if lost != self.is_lost:
            self.is_lost = lost
            self.lost.emit()
        if finder and lost:
            self.target = QRect(finder.mapTo(self._screen, QPoint()), finder.size())
        self.setGeometry(self.target.marginsAdded(_ROOM))
        self.setVisible(not self.target.isEmpty())
        self.update()

    def _target(self) -> QRect:
        direction, view = self._direction, self._screen.map
        widget = direction.widget if direction else None
        if not (direction and widget and widget.isVisible() and self._screen.isAncestorOf(widget)):
            return QRect()
        corner = widget.mapTo(self._screen, QPoint())
        if not (direction.hex or direction.counter):
            return widget.visibleRegion().boundingRect().translated(corner)
        if direction.hex and not (view.hex_map and direction.hex in view.hex_map.grid):
            return QRect()
        try:
            point = direction.counter() if direction.counter else view.point_of(direction.hex)
        except KeyError:  # the stack has closed, and the next direction is on its way
            return QRect()
        if point is None or not widget.rect().contains(point) or widget.childAt(point):
            return QRect()
        half = max(view.zoom_percent * 40 // 100, 14) if widget is view else 34
        return QRect(point - QPoint(half, half), point + QPoint(half, half)).translated(corner)

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = QRectF(self.target.translated(-self.pos())).adjusted(-3, -3, 3, 3)
        on_map = self._direction and self._direction.hex and not self.is_lost
        radius = ring.width() / 2 if on_map else 8
        outline = QPainterPath()
        outline.addRoundedRect(ring, radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(outline, QPen(theme.PAPER, 7))
            painter.strokePath(outline, QPen(COLOUR, 3.5))
            painter.setPen(QPen(theme.PAPER, 2))
            painter.setBrush(COLOUR)
            self._turn_to(painter, ring)
            shape = ((0, 0), (17, 20), (7, 20), (7, _ARROW), (-7, _ARROW), (-7, 20), (-17, 20))
            painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in shape]))

    def _turn_to(self, painter: QPainter, ring: QRectF) -> None:
        """The arrow comes from below; for a panel or a button in a list, from the left."""
        widget = self._direction.widget if self._direction else None
        stage = self._screen.stage
        beside = (self._screen.side, stage.list_card, stage.aim_card)
        if widget and any(each.isAncestorOf(widget) for each in beside):
            painter.translate(ring.left() - 5, ring.center().y())
            painter.rotate(90)
        elif (
            self.target.bottom() + _ARROW > stage.mapTo(self._screen, stage.rect().bottomLeft()).y()
        ):
            painter.translate(ring.center().x(), ring.top() - 5)
            painter.rotate(180)
        else:
            painter.translate(ring.center().x(), ring.bottom() + 5)
