"""The widget under every panel: it paints pages and turns the pointer into signals."""

from math import ceil

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.counters.strokes import rounded
from sinaiwar.ui.panels.page import Page, Spot
from sinaiwar.ui.panels.scrolling import Scroller
from sinaiwar.ui.panels.tip import PlainTip

_HOVER = QColor(255, 255, 255, 16)


class Shown(Struct, frozen=True):
    """A page with its corner at `origin`, seen through `window`."""

    page: Page
    origin: QPointF
    window: QRectF


class Surface(Scroller):
    rule_clicked = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._hovered: Spot | None = None
        self._hovered_item: str | None = None
        self._tip: PlainTip | None = None
        self._held = False

    def follow_first_frame(self) -> None:
        """Stay blank in the frame in which it is first shown, so as not to hold up the map."""
        self._held = True

    def _release(self) -> None:
        self._held = False
        self.rearrange()

    @property
    def too_soon(self) -> bool:
        return self._held or super().too_soon

    def shown(self) -> list[Shown]:
        raise NotImplementedError

    def item_clicked(self, id: str) -> None:
        """One of the pages' items was clicked."""

    def item_hovered(self, id: str | None) -> None:
        """The pointer came to an item, or left the last."""

    def paint_ground(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme.PANEL)

    def words(self) -> list[str]:
        return [word for shown in self.shown() for word in shown.page.words]

    def point_of_rule(self, rule: str) -> QPoint | None:
        """Where a rule number that is in view can be clicked."""
        for shown in self.shown():
            for spot in shown.page.spots:
                centre = spot.rect.center() + shown.origin
                if (spot.kind, spot.id) == ("rule", rule) and shown.window.contains(centre):
                    return centre.toPoint()
        return None

    def _spots_at(self, point: QPointF) -> list[Spot]:
        """From the top down."""
        return [
            spot
            for shown in self.shown()
            if shown.window.contains(point)
            for spot in reversed(shown.page.spots)
            if spot.rect.contains(point - shown.origin)
        ]

    def _target_at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in self._spots_at(point) if spot.kind != "tip"), None)

    def _hover(self, spot: Spot | None) -> None:
        if spot is self._hovered:
            return
        self._hovered = spot
        self._hide_tip()
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if spot is None else shapes.PointingHandCursor)
        self.update()
        item = spot.id if spot is not None and spot.kind == "item" else None
        if item != self._hovered_item:
            self._hovered_item = item
            self.item_hovered(item)

    def _hide_tip(self) -> None:
        if self._tip is not None:
            self._tip.hide()

    def _show_tip(self, event: QHelpEvent) -> None:
        text = next((spot.tip for spot in self._spots_at(QPointF(event.pos())) if spot.tip), "")
        if text:
            self._tip = self._tip or PlainTip(self)
            self._tip.show_at(event.globalPos(), text)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_tip(event)
            return True
        if event.type() in (QEvent.Type.Leave, QEvent.Type.Hide, QEvent.Type.Wheel):
            self._hide_tip()
            self._hover(None)
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not any(spot.tip for spot in self._spots_at(event.position())):
            self._hide_tip()
        self._hover(self._target_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._hide_tip()
        spot = self._target_at(event.position())
        if spot is None or event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
        elif spot.kind == "rule":
            self.rule_clicked.emit(spot.id)
        else:
            self.item_clicked(spot.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted, and something else may now lie under the pointer."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_ground(painter)
            if self._held:
                QTimer.singleShot(0, self, self._release)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for shown in self.shown():
                painter.save()
                painter.setClipRect(shown.window.toRect())
                painter.translate(shown.origin)
                shown.page.paint(painter, shown.window.translated(-shown.origin))
                self._paint_hover(painter, shown.page)
                painter.restore()

    def _paint_hover(self, painter: QPainter, page: Page) -> None:
        spot = self._hovered
        if spot is None or not any(spot is other for other in page.spots):
            return
        if spot.kind == "rule":
            line = QRectF(spot.rect.x() + 1, spot.rect.bottom() - 2, spot.rect.width() - 2, 1)
            painter.fillRect(line, theme.LINK)
        else:
            painter.fillPath(rounded(spot.rect, 5), _HOVER)


class PageView(Surface):
    """One page that scrolls, after a lead that does not."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._lead = Page(0)
        self._page = Page(0)

    def compose(self, width: int, height: int) -> Page:
        raise NotImplementedError

    def compose_lead(self) -> Page:
        return Page(0)

    def _along(self, distance: float) -> QPointF:
        vertical = self.orientation == Qt.Orientation.Vertical
        return QPointF(0, distance) if vertical else QPointF(distance, 0)

    def _window(self) -> QRectF:
        return QRectF(self._along(self.fixed_lead), QPointF(self.width(), self.height()))

    def rearrange(self) -> None:
        if self.too_soon:
            return
        window = self._window().toRect()
        self._lead = self.compose_lead()
        self._page = self.compose(window.width(), window.height())
        if self.orientation == Qt.Orientation.Vertical:
            length, room = self._page.height, window.height()
        else:
            length, room = self._page.width, window.width()
        self.set_scroll_range(0, ceil(length) - room, room)
        self.setAccessibleDescription("\n".join(self.words()))
        self.update()

    def shown(self) -> list[Shown]:
        return [
            Shown(self._lead, QPointF(), QRectF(self.rect())),
            Shown(self._page, self._along(self.fixed_lead - self.bar.value()), self._window()),
        ]

    def point_of(self, id: str) -> QPoint | None:
        """Scroll an item into view, and say where it can be clicked."""
        for spot in self._page.spots:
            if (spot.kind, spot.id) == ("item", id):
                if self.orientation == Qt.Orientation.Vertical:
                    self.reveal(spot.rect.top(), spot.rect.bottom())
                else:
                    self.reveal(spot.rect.left(), spot.rect.right())
                shown = self.shown()[-1]
                seen = spot.rect.translated(shown.origin).intersected(shown.window)
                return seen.center().toPoint()
        return None
