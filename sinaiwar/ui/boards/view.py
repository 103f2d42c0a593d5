"""A display in the window, with counters to click and drag."""

from math import ceil

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.engine.boards import BOARD_WIDTH, Board
from sinaiwar.engine.scene import Counter
from sinaiwar.ui import theme
from sinaiwar.ui.boards.boxes import BoxPlan, plan_box
from sinaiwar.ui.boards.narrow import narrowed
from sinaiwar.ui.boards.packing import Place
from sinaiwar.ui.boards.paper import HEADER_HEIGHT, PICTURES, RADIUS, stamp_paper
from sinaiwar.ui.boards.sheet import title_page
from sinaiwar.ui.counters import paint_glow, stamp_counter
from sinaiwar.ui.counters.strokes import stroke
from sinaiwar.ui.map_art.ink import grown, rounded
from sinaiwar.ui.panels.page import Page, Spot, glow_of
from sinaiwar.ui.panels.scrolling import Scroller

_FITTED_WHOLE = 1060
"""A board no higher than this is shrunk until all of it shows."""


class _Hold(Struct):
    """A counter under the pressed button. Points are in board units."""

    place: Place
    pressed_at: QPointF
    carried_to: QPointF | None = None

    def rect(self) -> QRectF:
        if self.carried_to is None:
            return self.place.rect
        return self.place.rect.translated(self.carried_to - self.pressed_at)


class BoardView(Scroller):
    counter_clicked = Signal(str)
    counter_hovered = Signal(object)
    counter_picked = Signal(str)
    counter_dropped = Signal(str, str, int)
    box_clicked = Signal(str, int)
    rule_clicked = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._given = self._board = Board("", "", "", "", 1000, ())
        self._page_width = BOARD_WIDTH
        self._plans: list[BoxPlan] = []
        self._lit: frozenset[str] = frozenset()
        self._selected: str | None = None
        self._open_boxes: frozenset[str] = frozenset()
        self._hovered: Counter | None = None
        self._aimed_at: QRectF | None = None
        self._hold: _Hold | None = None

    def set_board(self, board: Board) -> None:
        if board == self._given:
            return
        if board.id != self._board.id:
            self._hold = None
            self.bar.setValue(0)
            PICTURES.clear()
        self._given = board
        self._set_out()
        self.setAccessibleName(board.title)
        self.rearrange()

    def _width_wanted(self) -> int:
        """Of the page, in board units."""
        return BOARD_WIDTH

    @property
    def _is_narrowed(self) -> bool:
        return self._page_width < BOARD_WIDTH

    def _set_out(self) -> None:
        self._page_width = self._width_wanted()
        self._board = narrowed(self._given, self._page_width) if self._is_narrowed else self._given
        self._plans = [plan_box(box) for box in self._board.boxes]

    def set_highlights(
        self, lit: frozenset[str], selected: str | None, open_boxes: frozenset[str]
    ) -> None:
        self._lit, self._selected, self._open_boxes = lit, selected, open_boxes
        self._aimed_at = None
        self.update()

    def point_of_counter(self, id: str) -> QPoint | None:
        """Scroll a counter into view, and say where it can be clicked."""
        for plan in self._plans:
            for index, place in enumerate(plan.places):
                if place.counter.id == id:
                    uncovered = QRectF(place.rect)
                    for over in plan.places[index + 1 : index + 2]:
                        if over.rect.intersects(uncovered):
                            uncovered.setRight(over.rect.left())
                    return self._brought_into_view(uncovered)
        return None

    def counter_at(self, point: QPoint) -> Counter | None:
        place = self._place_at(self._to_widget().inverted()[0].map(QPointF(point)))
        return place.counter if place else None

    def point_of_box(self, id: str, cell: int = -1) -> QPoint | None:
        """Where to click for one of a box's cells, or on its header for none."""
        for plan in self._plans:
            if plan.box.id == id and cell < len(plan.cells):
                header = QRectF(plan.rect.x(), plan.rect.y(), plan.rect.width(), HEADER_HEIGHT)
                return self._brought_into_view(header if cell < 0 else plan.cells[cell])
        return None

    def point_of_rule(self, rule: str) -> QPoint | None:
        """Scroll a rule number into view, and say where it can be clicked."""
        spot = next((spot for spot in self._links() if spot.id == rule), None)
        return self._brought_into_view(spot.rect) if spot else None

    def sizeHint(self) -> QSize:
        return QSize(960, 600)

    def rearrange(self) -> None:
        overflow = ceil(self._board.height * self._scale() - 0.01) - self.height()
        self.set_scroll_range(0, overflow, self.height())
        self.update()

    def _scale(self) -> float:
        scale = max(self.width(), 1) / self._page_width
        if self._board.height <= _FITTED_WHOLE and not self._is_narrowed:
            return min(scale, max(self.height(), 1) / max(self._board.height, 1))
        return scale

    def _to_widget(self) -> QTransform:
        scale = self._scale()
        left = round((self.width() - self._page_width * scale) / 2)
        spare = 0 if self._is_narrowed else self.height() - self._board.height * scale
        top = max(round(spare / 2), 0) - self.bar.value()
        return QTransform(scale, 0, 0, scale, left, top)

    def _on_board(self, event: QMouseEvent) -> QPointF:
        return self._to_widget().inverted()[0].map(event.position())

    def _brought_into_view(self, rect: QRectF) -> QPoint:
        self.reveal(rect.top() * self._scale(), rect.bottom() * self._scale())
        return self._to_widget().map(rect.center()).toPoint()

    def _refresh(self, rect: QRectF | None) -> None:
        if rect is not None:
            reach = grown(rect, min(rect.width(), rect.height()) * 0.5 + 8)
            self.update(self._to_widget().mapRect(reach).toAlignedRect())

    def _plan_at(self, point: QPointF) -> BoxPlan | None:
        return next((plan for plan in reversed(self._plans) if plan.rect.contains(point)), None)

    def _place_at(self, point: QPointF) -> Place | None:
        plan = self._plan_at(point)
        places = [] if plan is None else plan.places
        return next((place for place in reversed(places) if place.rect.contains(point)), None)

    def _title(self) -> Page:
        board = self._board
        return title_page(board.title, board.subtitle, board.height, self._page_width)

    def _links(self) -> list[Spot]:
        pages = (self._title(), *(plan.page for plan in self._plans))
        return [spot for page in pages for spot in page.spots if spot.kind == "rule"]

    def _rule_at(self, point: QPointF) -> str | None:
        """None under a counter, or in a box where the click would put one."""
        plan = self._plan_at(point)
        if self._place_at(point) or (plan and plan.box.id in self._open_boxes):
            return None
        return next((spot.id for spot in self._links() if spot.rect.contains(point)), None)

    def _hover(self, counter: Counter | None) -> None:
        if counter != self._hovered:
            self._hovered = counter
            self.counter_hovered.emit(counter)

    def _aim(self, plan: BoxPlan | None, point: QPointF) -> None:
        """Outline the slot or space that a counter would go to."""
        aimed_at = None
        if plan is not None and plan.box.id in self._open_boxes and plan.box.layout != "tray":
            cell = plan.cell_at(point)
            aimed_at = plan.cells[cell] if cell >= 0 else None
        if aimed_at is not self._aimed_at:
            self._refresh(self._aimed_at)
            self._refresh(aimed_at)
            self._aimed_at = aimed_at

    def _carry(self, hold: _Hold, point: QPointF) -> None:
        starting = hold.carried_to is None
        distance = (point - hold.pressed_at).manhattanLength() * self._scale()
        may_start = (
            hold.place.counter.id in self._lit and distance >= QApplication.startDragDistance()
        )
        if starting and not may_start:
            return
        self._refresh(hold.rect())
        hold.carried_to = point
        self._refresh(hold.rect())
        if starting:
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.counter_picked.emit(hold.place.counter.id)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self._let_go()
            event.ignore()
            return
        point = self._on_board(event)
        plan, place = self._plan_at(point), self._place_at(point)
        if rule := self._rule_at(point):
            self.rule_clicked.emit(rule)
            return
        if plan is None:
            return
        # In an open box, a counter that cannot act stands for its cell, as when making a pair.
        if place is not None and (
            place.counter.id in self._lit or plan.box.id not in self._open_boxes
        ):
            self._hold = _Hold(place, point)
        else:
            self.box_clicked.emit(plan.box.id, plan.cell_at(point))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._on_board(event)
        plan, place = self._plan_at(point), self._place_at(point)
        if self._hold is not None:
            self._carry(self._hold, point)
        else:
            self._hover(None if place is None else place.counter)
            live = place is not None and place.counter.id in self._lit
            live = live or (plan is not None and plan.box.id in self._open_boxes)
            live = live or self._rule_at(point) is not None
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
            )
        self._aim(plan, point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        hold = self._hold
        if hold is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._let_go()
        point = self._on_board(event)
        if hold.carried_to is None:
            if grown(hold.place.rect, 12).contains(point):
                self.counter_clicked.emit(hold.place.counter.id)
        elif (plan := self._plan_at(point)) is not None:
            self.counter_dropped.emit(hold.place.counter.id, plan.box.id, plan.cell_at(point))

    def _let_go(self) -> None:
        self._hold = None
        self.unsetCursor()
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        PICTURES.clear()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)
        self._aim(None, QPointF())

    def paintEvent(self, event: QPaintEvent) -> None:
        to_widget = self._to_widget()
        visible = to_widget.inverted()[0].mapRect(QRectF(event.rect()))
        carried = (
            self._hold if self._hold is not None and self._hold.carried_to is not None else None
        )
        plans = [plan for plan in self._plans if grown(plan.rect, 30).intersects(visible)]
        with QPainter(self) as painter:
            stamp_paper(painter, QRectF(self.rect()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(to_widget)
            self._title().paint(painter, visible)
            for plan in plans:
                if plan.box.id in self._open_boxes:
                    paint_glow(painter, plan.rect, theme.SELECTED, RADIUS)
                PICTURES.stamp(painter, plan.page, grown(plan.rect, 2), plan.paint_print)
            if self._aimed_at is not None:
                stroke(painter, rounded(self._aimed_at, RADIUS), theme.SELECTED.darker(120), 3)
            for place in (place for plan in plans for place in plan.places):
                if grown(place.rect, 36).intersects(visible):
                    lifted = carried is not None and carried.place.counter.id == place.counter.id
                    painter.setOpacity(0.25 if lifted else 1)
                    self._paint_counter(painter, place)
            if carried is not None:
                painter.setOpacity(1)
                self._paint_counter(painter, Place(carried.place.counter, carried.rect()))

    def _paint_counter(self, painter: QPainter, place: Place) -> None:
        rect, glow = place.rect, glow_of(place.counter.id, self._lit, self._selected)
        if glow is not None:
            key = (glow.rgb(), rect.width())
            PICTURES.stamp(painter, key, grown(rect, 8), lambda on: paint_glow(on, rect, glow))
        place.paint(painter, stamp_counter)
