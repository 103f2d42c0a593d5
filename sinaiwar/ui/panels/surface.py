"""The widget under every panel: it paints pages and turns pointer and keys into signals."""

from collections.abc import Sequence
from itertools import chain
from math import ceil

from msgspec import Struct
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QAbstractSlider, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.focus import PRESS_KEYS, announce, paint_ring
from sinaiwar.ui.map_art.ink import rounded
from sinaiwar.ui.panels.page import Page, Spot
from sinaiwar.ui.panels.scrolling import Scroller
from sinaiwar.ui.panels.tip import PlainTip

_HOVER = theme.changing("#10ffffff", "#14000000")
_POINTER_GONE = (QEvent.Type.Leave, QEvent.Type.Hide, QEvent.Type.Wheel)
_UP_DOWN: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_LEFT_RIGHT: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_LEAPS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_PageUp: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QAbstractSlider.SliderAction.SliderPageStepAdd,
    Qt.Key.Key_Home: QAbstractSlider.SliderAction.SliderToMinimum,
    Qt.Key.Key_End: QAbstractSlider.SliderAction.SliderToMaximum,
}


class Shown(Struct, frozen=True):
    """A page with its corner at `origin`, seen through `window`."""

    page: Page
    origin: QPointF
    window: QRectF


class Surface(Scroller):
    """Its pages are magnified with the text, so they are measured by `extent`, not in pixels."""

    rule_clicked = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._hovered: Spot | None = None
        self._hovered_item: str | None = None
        self._tip: PlainTip | None = None
        self._held = False
        self._unpainted: QRegion | None = None
        self.keyed: Spot | None = None
        """What the arrow keys have come to."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def zoom(self) -> float:
        return theme.scale()

    @property
    def extent(self) -> QRectF:
        return QRectF(0, 0, self.width() / self.zoom, self.height() / self.zoom)

    def follow_first_frame(self) -> None:
        """Stay blank in the frame in which it is first shown, so as not to hold up the map."""
        self._held = True

    def put_off_painting(self) -> None:
        """Keep its old pixels until `catch_up`."""
        if self._unpainted is None:
            self._unpainted = QRegion()

    def catch_up(self) -> None:
        unpainted, self._unpainted = self._unpainted, None
        if unpainted is not None:
            self.update(unpainted)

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

    def _repaint(self, part: QRectF) -> None:
        self.update(QTransform.fromScale(self.zoom, self.zoom).mapRect(part).toAlignedRect())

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
                    return (centre * self.zoom).toPoint()
        return None

    def _spots_at(self, point: QPointF) -> list[Spot]:
        """From the top down."""
        point = point / self.zoom
        return [
            spot
            for shown in self.shown()
            if shown.window.contains(point)
            for spot in reversed(shown.page.spots)
            if spot.rect.contains(point - shown.origin)
        ]

    def item_at(self, point: QPointF) -> str | None:
        return next((spot.id for spot in self._spots_at(point) if spot.kind == "item"), None)

    def _target_at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in self._spots_at(point) if spot.kind != "tip"), None)

    def _hover(self, spot: Spot | None) -> None:
        if spot is self._hovered:
            return
        for each, shown in self._placed_spots():
            if each is spot or each is self._hovered:
                self._repaint(each.rect.translated(shown.origin))
        self._hovered = spot
        self._hide_tip()
        shapes = Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if spot is None else shapes.PointingHandCursor)
        item = spot.id if spot is not None and spot.kind == "item" else None
        if item != self._hovered_item:
            self._hovered_item = item
            self.item_hovered(item)

    def _hide_tip(self) -> None:
        if self._tip is not None:
            self._tip.hide()

    def _show_tip(self, text: str, on_screen: QPoint) -> None:
        if text:
            self._tip = self._tip or PlainTip(self)
            self._tip.show_at(on_screen, text)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tips = (spot.tip for spot in self._spots_at(QPointF(event.pos())) if spot.tip)
            self._show_tip(next(tips, ""), event.globalPos())
            return True
        if event.type() in _POINTER_GONE:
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
        else:
            self._press(spot)

    def _press(self, spot: Spot) -> None:
        if spot.kind == "rule":
            self.rule_clicked.emit(spot.id)
        elif spot.kind == "item":
            self.item_clicked(spot.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Arrows along the panel go from item to item; those across it stop at links and tips."""
        key, upright = event.key(), self.orientation == Qt.Orientation.Vertical
        along, across = (_UP_DOWN, _LEFT_RIGHT) if upright else (_LEFT_RIGHT, _UP_DOWN)
        self._hide_tip()
        if key in along:
            if not self._step(along[key], items_only=True):
                self.bar.setValue(self.bar.value() + along[key] * max(self.wheel_step // 2, 1))
                if self.bar.minimum() < self.bar.maximum():
                    self._step(along[key], items_only=True)  # it may have been laid out only now
        elif key in across:
            self._step(across[key], items_only=False)
        elif key in _LEAPS:
            self.bar.triggerAction(_LEAPS[key])
            self._key_to(None)
        elif key in PRESS_KEYS and (found := self._find_keyed()):
            if not event.isAutoRepeat():
                self._press(found[0])
        else:
            event.ignore()

    def _placed_spots(self) -> list[tuple[Spot, Shown]]:
        return [(spot, shown) for shown in self.shown() for spot in shown.page.spots]

    def _find_keyed(self) -> tuple[Spot, Shown] | None:
        """The pages may have been laid out afresh, and an item moved."""
        keyed = self.keyed
        if keyed is None:
            return None
        named = [each for each in self._placed_spots() if each[0].id == keyed.id]
        likeness = (
            (each for each in named if each[0] is keyed),
            (each for each in named if each[0] == keyed),
            (each for each in named if each[0].kind == keyed.kind == "item"),
        )
        return next(chain(*likeness), None)

    def _step(self, step: int, *, items_only: bool) -> bool:
        spots, found = self._placed_spots()[::step], self._find_keyed()
        if found:
            ahead = spots[next(n for n, (spot, _) in enumerate(spots) if spot is found[0]) + 1 :]
        else:
            ahead = [
                (s, on) for s, on in spots if on.window.intersects(s.rect.translated(on.origin))
            ]
        spot = next((spot for spot, _ in ahead if spot.kind == "item" or not items_only), None)
        if spot:
            self._key_to(spot)
        return spot is not None

    def bring_into_view(self, spot: Spot, shown: Shown) -> None:
        """Scroll to a spot that the keys have come to."""

    def _key_to(self, spot: Spot | None) -> None:
        self.keyed = spot
        if found := self._find_keyed():
            self.bring_into_view(*found)
        self._hover(spot)
        self.update()
        if found := self._find_keyed():
            spot, shown = found
            announce(self, f"Rule {spot.id}" if spot.kind == "rule" else spot.spoken or spot.tip)
            corner = (spot.rect.bottomLeft() + shown.origin) * self.zoom
            self._show_tip(spot.tip, self.mapToGlobal(corner.toPoint()) - QPoint(0, 16))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyed = None
            self._step(1, items_only=True)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hide_tip()
        self._hover(None)
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted, and something else may now lie under the pointer."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._unpainted is not None:
            self._unpainted = self._unpainted.united(event.region())
            return
        with QPainter(self) as painter:
            self.paint_ground(painter)
            if self._held:
                QTimer.singleShot(0, self, self._release)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.zoom, self.zoom)
            wanted = painter.transform().inverted()[0].mapRect(QRectF(event.rect()))
            for shown in self.shown():
                painter.save()
                painter.setClipRect(shown.window.toRect())
                painter.translate(shown.origin)
                shown.page.paint(painter, (shown.window & wanted).translated(-shown.origin))
                self._paint_hover(painter, shown.page)
                painter.restore()
            if self.hasFocus():
                self._paint_focus(painter)

    def _paint_focus(self, painter: QPainter) -> None:
        if found := self._find_keyed():
            spot, shown = found
            painter.setClipRect(shown.window)
            paint_ring(painter, spot.rect.translated(shown.origin), 5)
        else:
            paint_ring(painter, self.extent, 0)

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
        self.only_changed: Sequence[QRectF] | None = None
        """Set before `rearrange`, where no more than these parts of the page will differ."""

    def compose(self, width: int, height: int) -> Page:
        raise NotImplementedError

    def compose_lead(self) -> Page:
        return Page(0)

    def _along(self, distance: float) -> QPointF:
        vertical = self.orientation == Qt.Orientation.Vertical
        return QPointF(0, distance) if vertical else QPointF(distance, 0)

    def _window(self) -> QRectF:
        return QRectF(self._along(self.fixed_lead), self.extent.bottomRight())

    def rearrange(self) -> None:
        changed, self.only_changed = self.only_changed, None
        if self.too_soon:
            return
        window, lead = self._window().toRect(), self._lead
        self._lead = self.compose_lead()
        self._page = self.compose(window.width(), window.height())
        if self.orientation == Qt.Orientation.Vertical:
            length, room = self._page.height, window.height()
        else:
            length, room = self._page.width, window.width()
        self.set_scroll_range(0, ceil(length) - room, room)
        self.setAccessibleDescription("\n".join(self.words()))
        if self._lead is not lead:
            self.update()
        elif changed is None:
            self._repaint(self._window())
        for rect in changed or ():
            self._repaint(rect.translated(self.shown()[-1].origin))

    def shown(self) -> list[Shown]:
        return [
            Shown(self._lead, QPointF(), self.extent),
            Shown(self._page, self._along(self.fixed_lead - self.bar.value()), self._window()),
        ]

    def bring_into_view(self, spot: Spot, shown: Shown) -> None:
        if shown.page is not self._page:
            return
        if self.orientation == Qt.Orientation.Vertical:
            self.reveal(spot.rect.top(), spot.rect.bottom())
        else:
            self.reveal(spot.rect.left(), spot.rect.right())

    def point_of(self, id: str) -> QPoint | None:
        """Scroll an item into view, and say where it can be clicked."""
        for spot in self._page.spots:
            if (spot.kind, spot.id) == ("item", id):
                self.bring_into_view(spot, self.shown()[-1])
                shown = self.shown()[-1]
                seen = spot.rect.translated(shown.origin).intersected(shown.window)
                return (seen.center() * self.zoom).toPoint()
        return None
