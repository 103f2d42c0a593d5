"""A display that can be worked by keyboard."""

from collections.abc import Iterator

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.scene import Counter
from sinaiwar.ui.boards.boxes import BoxPlan
from sinaiwar.ui.boards.magnified import MagnifiedBoardView
from sinaiwar.ui.boards.paper import HEADER_HEIGHT
from sinaiwar.ui.focus import ARROWS, LIT_KEYS, announce, paint_cursor, paint_ring
from sinaiwar.ui.map_art.ink import grown, rounded


class Stop(Struct, frozen=True):
    """A box's header, or else one of its cells, counters or rule numbers."""

    plan: BoxPlan
    rect: QRectF
    cell: int = -1
    counter: Counter | None = None
    rule: str = ""

    @property
    def name(self) -> tuple[str, int, str]:
        """A counter keeps its name from box to box."""
        return (
            ("", -1, self.counter.id) if self.counter else (self.plan.box.id, self.cell, self.rule)
        )

    @property
    def spoken(self) -> str:
        box = self.plan.box
        if self.counter:
            name = self.counter.name or self.counter.face.title
            return ". ".join((f"{name}, in {box.title}", *self.counter.notes))
        if self.cell >= 0:
            return f"{box.title}, place {self.cell + 1}"
        return f"Rule {self.rule}" if self.rule else ". ".join(self.plan.page.words)


class KeyedBoardView(MagnifiedBoardView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Display")
        self._keyed: tuple[str, int, str] | None = None

    def _stops(self) -> list[Stop]:
        plans = sorted(self._plans, key=lambda plan: (plan.rect.top(), plan.rect.left()))
        return list({s.name: s for plan in plans for s in self._stops_in(plan)}.values())

    def _stops_in(self, plan: BoxPlan) -> Iterator[Stop]:
        yield Stop(plan, QRectF(plan.rect.x(), plan.rect.y(), plan.rect.width(), HEADER_HEIGHT))
        if plan.box.id in self._open_boxes and plan.box.layout != "tray":
            yield from (Stop(plan, rect, cell) for cell, rect in enumerate(plan.cells))
        for place in plan.places:
            yield Stop(plan, place.rect, plan.cell_at(place.rect.center()), place.counter)
        links = (spot for spot in plan.page.spots if spot.kind == "rule")
        yield from (Stop(plan, spot.rect, rule=spot.id) for spot in links)

    @property
    def keyed(self) -> Stop | None:
        return next((stop for stop in self._stops() if stop.name == self._keyed), None)

    def _is_lit(self, stop: Stop) -> bool:
        """The boxes while there is a counter to put in one, and otherwise the counters."""
        if self._open_boxes:
            return _is_header(stop) and stop.plan.box.id in self._open_boxes
        return stop.counter is not None and stop.counter.id in self._lit

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, stops = event.key(), self._stops()
        if key in LIT_KEYS:
            self._step(stops[:: LIT_KEYS[key]], list(filter(self._is_lit, stops)))
        elif (way := ARROWS.get(key)) and way.real:
            self._step(stops[:: int(way.real)], stops)
        elif way:
            self._step(stops[:: int(way.imag)], list(filter(_is_header, stops)))
        elif key == Qt.Key.Key_Space and (stop := self.keyed) and not event.isAutoRepeat():
            self._press(stop)
        else:
            event.ignore()

    def _step(self, stops: list[Stop], wanted: list[Stop]) -> None:
        after = next((n + 1 for n, stop in enumerate(stops) if stop.name == self._keyed), 0)
        names = {stop.name for stop in wanted}
        if stop := next((s for s in stops[after:] + stops[:after] if s.name in names), None):
            self._keyed = stop.name
            self._brought_into_view(stop.plan.rect if _is_header(stop) else stop.rect)
            self._hover(stop.counter)
            self.setAccessibleDescription(stop.spoken)
            announce(self, stop.spoken)
            self.update()

    def _press(self, stop: Stop) -> None:
        is_open = stop.plan.box.id in self._open_boxes
        if stop.rule:
            self.rule_clicked.emit(stop.rule)
        elif stop.counter and (stop.counter.id in self._lit or not is_open):
            self.counter_clicked.emit(stop.counter.id)
        else:
            self.box_clicked.emit(stop.plan.box.id, stop.cell)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hover(None)
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self) as painter:
                if stop := self.keyed:
                    paint_cursor(
                        painter, rounded(grown(self._to_widget().mapRect(stop.rect), 6), 6)
                    )
                else:
                    paint_ring(painter, QRectF(self.rect()), 0)


def _is_header(stop: Stop) -> bool:
    return stop.name == (stop.plan.box.id, -1, "")
