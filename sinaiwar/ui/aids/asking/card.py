"""The card over the map that holds an answer."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from sinaiwar.controller.answers import Answer
from sinaiwar.engine.explainer import Reason
from sinaiwar.ui import theme
from sinaiwar.ui.aids import berth
from sinaiwar.ui.controls import Button, box
from sinaiwar.ui.focus import announce
from sinaiwar.ui.panels.page import Page, Spot
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import BODY, CAPITALS, NOTE, STRONG, Style
from sinaiwar.ui.table.cards import Card
from sinaiwar.ui.table.screen import TableScreen

_TITLE = Style(15, bold=True)
_WIDTH, _NARROWEST, _EDGE, _GAP, _BUTTON_HEIGHT = 410, 290, 8, 10, 26
_NOTHING = Answer("", {})


class AnswerView(PageView):
    further_wanted = Signal(object)
    chart_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.answer = _NOTHING
        self.setAccessibleName("Why")

    def set_answer(self, answer: Answer) -> None:
        self.answer = answer
        self.bar.setValue(0)
        self.rearrange()

    def item_clicked(self, id: str) -> None:
        """The items are numbered from 1, with the chart's first."""
        answer = self.answer
        place = int(id) - 1 - bool(answer.on_chart)
        if place < 0:
            self.chart_wanted.emit(answer.on_chart)
        elif place < len(answer.further):
            self.further_wanted.emit(answer.further[place][1])

    def paint_ground(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme.BAR)

    def compose(self, width: int, height: int) -> Page:
        page, answer, room = Page(width, 2), self.answer, width - _EDGE - 12
        page.height = page.paragraph(_TITLE, answer.title, _EDGE, page.height, room, theme.TEXT)
        for heading, reasons in answer.sections.items():
            _add_heading(page, heading)
            for reason in reasons:
                _add_reason(page, reason, room)
        labels = ["Show it on the chart"] * bool(answer.on_chart)
        labels += [label for label, _ in answer.further]
        if labels:
            _add_heading(page, "Ask further")
        for number, label in enumerate(labels, 1):
            _add_lead(page, number, label, room)
        page.height += 2
        return page


def _add_heading(page: Page, heading: str) -> None:
    middle, left = page.height + (14 if heading else 7), float(_EDGE)
    if heading:
        left = page.text(CAPITALS, heading.upper(), _EDGE, middle, theme.ACCENT).right() + 8
    page.fill(QRectF(left, middle, page.width - left - 12, 1), theme.LINE)
    page.height = middle + (8 if heading else 3)


def _add_reason(page: Page, reason: Reason, room: float) -> None:
    top, beside = page.height + 3, NOTE.width(reason.rule) + 10 * bool(reason.rule)
    ink = theme.TONE_TEXT[reason.tone]
    foot = page.paragraph(STRONG, reason.lead, _EDGE, top, room - beside, ink)
    page.link(reason.rule, _EDGE + room, top + STRONG.leading / 2, 1)
    text = reason.text[:1].upper() + reason.text[1:]
    page.height = page.paragraph(BODY, text, _EDGE, foot, room, theme.SOFT) + 2


def _add_lead(page: Page, number: int, label: str, room: float) -> None:
    top, first = page.height, len(page.spots)
    page.text(NOTE, str(number) * (number < 10), _EDGE, top + 3 + BODY.leading / 2, theme.DIM)
    page.height = page.paragraph(BODY, label, _EDGE + 16, top + 3, room - 16, theme.LINK) + 3
    page.spots.insert(
        first, Spot(QRectF(2, top, room + _EDGE, page.height - top), "item", str(number))
    )


class AnswerCard(Card):
    def __init__(
        self, screen: TableScreen, back: Callable[[], object], close: Callable[[], object]
    ) -> None:
        super().__init__(screen.stage)
        self._screen, self._clear_of = screen, QPoint()
        self.inviting = False
        """The player is about to point at something, perhaps in the side panels."""
        self.view, self._back = AnswerView(), Button("Back", back)
        self._close = Button("Close", close, key="Esc")
        self.setAccessibleName("Answer")
        row = box(None, self._back, None, self._close, across=True)
        box(self, self.view, row, margins=(_EDGE,) * 4, spacing=4).setStretchFactor(self.view, 1)
        screen.stage.installEventFilter(self)

    def tell(self, answer: Answer, clear_of: QPoint | None, *, may_go_back: bool) -> None:
        """It keeps to the side of the map away from `clear_of`."""
        if clear_of or not may_go_back:
            self._clear_of = clear_of or QPoint()
        self._back.setVisible(may_go_back)
        self.view.set_answer(answer)
        self.restyle()
        self.show()
        announce(self.view, str(answer))

    def clear(self) -> None:
        self.hide()
        self.view.set_answer(_NOTHING)

    def restyle(self) -> None:
        screen, buttons = self._screen, theme.px(_BUTTON_HEIGHT)
        for button in (self._back, self._close):
            button.setFixedHeight(buttons)
        aside = berth.is_cramped(screen, theme.px(_WIDTH)) and not self.inviting
        place = berth.side_column(screen, theme.px(_NARROWEST)) if aside else self._over_the_map()
        page = self.view.compose(round((place.width() - 2 * _EDGE) / self.view.zoom), 0)
        wanted = ceil(page.height * self.view.zoom) + buttons + 2 * _EDGE + 8
        place.setHeight(min(wanted, place.height()))
        berth.stand(self, screen, place, on_stage=not aside)

    def _over_the_map(self) -> QRect:
        stage = self._screen.stage
        width = min(theme.px(_WIDTH), stage.width() - 2 * _GAP)
        right = stage.width() - width - _GAP
        in_the_way = self._clear_of.x() > max(right - 40, stage.width() // 2)
        return QRect(_GAP if in_the_way else right, _GAP, width, stage.height() - 2 * _GAP)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self.restyle()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
