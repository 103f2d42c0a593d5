"""The chances of a roll before it is made, and its result afterwards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.reasons import Chance, Forecast, Modifier, signed
from sinaiwar.engine.scene import Tone
from sinaiwar.ui import theme
from sinaiwar.ui.panels.heading import HeadedView
from sinaiwar.ui.panels.page import PADDING, Page, Spot, tag_width
from sinaiwar.ui.panels.typeset import BODY, NOTE, STRONG, Style

_LARGE = Style(16, bold=True)
_ROUNDING_ERROR = 1e-12
_TROUGH = theme.changing("#14181a", "#d9d5c9")
_ESTIMATE = "Something unseen could change these figures."


def percentage(probability: float) -> str:
    """To a tenth, except that only the impossible is 0% and only the certain is 100%."""
    if 0 < probability < 0.001:
        return "<0.1%"
    if 0.999 < probability < 1 - _ROUNDING_ERROR:
        return ">99.9%"
    return f"{probability * 100:.1f}".removesuffix(".0") + "%"


class ForecastPanel(HeadedView):
    modifier_clicked = Signal(str)
    """Its reason."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._forecast: Forecast | None = None
        self._result: LogEntry | None = None
        self.setAccessibleName("Forecast")
        self._refresh()

    def show_forecast(self, forecast: Forecast | None) -> None:
        if forecast != self._forecast:
            self._forecast = forecast
            self._refresh()

    def show_result(self, entry: LogEntry | None) -> None:
        """What to show whenever there is no forecast."""
        if entry != self._result:
            self._result = entry
            if self._forecast is None:
                self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(400, 240)

    def item_clicked(self, id: str) -> None:
        self.modifier_clicked.emit(id)

    def _refresh(self) -> None:
        if self._forecast is not None:
            self.heading = (f"Forecast: {self._forecast.title}", "", self._forecast.rule)
        elif self._result is not None:
            self.heading = ("Last roll", "", self._result.rule)
        else:
            self.heading = ("Forecast", "", "")
        self.bar.setValue(0)
        self.rearrange()

    def compose(self, width: int, height: int) -> Page:
        if self._forecast is not None:
            page = _forecast_page(self._forecast, width)
            return page if page.height <= height else _compact_page(self._forecast, width)
        page = Page(width, 8)
        if self._result is not None:
            _add_result(page, self._result)
        else:
            _add_notes(page, ["The chances of a roll are shown here before you commit to it."])
        return page


def _forecast_page(forecast: Forecast, width: int) -> Page:
    page = Page(width, 6)
    _add_summary(page, forecast)
    _add_modifiers(page, forecast.modifiers, forecast.net, BODY, 4)
    _add_chances(page, forecast.chances, compact=False)
    _add_notes(page, forecast.notes)
    return page


def _compact_page(forecast: Forecast, width: int) -> Page:
    """The chances come first, since the rest may have to be scrolled to."""
    page = Page(width, 4)
    _add_summary(page, forecast)
    _add_chances(page, forecast.chances, compact=True)
    _add_modifiers(page, forecast.modifiers, forecast.net, NOTE, 1)
    _add_notes(page, forecast.notes)
    return page


def _add_summary(page: Page, forecast: Forecast) -> None:
    right = foot = 0.0
    if forecast.estimate:
        right = tag_width("estimate") + 8
        x = page.width - PADDING - tag_width("estimate")
        foot = page.tag("estimate", x, page.height + 9, theme.ACCENT, _ESTIMATE).bottom()
    room = page.width - 2 * PADDING - right
    summed = page.paragraph(STRONG, forecast.summary, PADDING, page.height, room, theme.TEXT)
    page.height = max(summed, foot) + 3


def _add_modifiers(
    page: Page, modifiers: Sequence[Modifier], net: Modifier | None, style: Style, gap: int
) -> None:
    for modifier in modifiers:
        tone: Tone = "good" if modifier.value > 0 else "bad"
        colour = theme.TONE_TEXT[tone] if modifier.value else theme.DIM
        _add_modifier(page, modifier, style, colour)
        page.height += gap
    if net is not None:
        if modifiers:
            page.fill(QRectF(PADDING, page.height, page.width - 2 * PADDING, 1), theme.RAISED)
        page.height += gap + 2
        _add_modifier(page, net, STRONG, theme.ACCENT)
    page.height += gap + 2


def _add_modifier(page: Page, modifier: Modifier, style: Style, colour: QColor) -> None:
    top, first_spot = page.height, len(page.spots)
    middle, right = page.height + style.leading / 2, page.width - PADDING
    page.text(STRONG, signed(modifier.value), right, middle, colour, 1)
    link = page.link(modifier.rule, right - 38, middle, 1, page.width / 3)
    room = link.left() - PADDING - 8
    foot = page.paragraph(style, modifier.reason, PADDING, page.height, room, theme.TEXT)
    page.height = max(foot, page.height + style.leading)
    row = QRectF(4, top, page.width - 8, page.height - top)
    spoken = f"{signed(modifier.value)} {modifier.reason}"
    page.spots.insert(first_spot, Spot(row, "item", modifier.reason, spoken=spoken))


def _add_chances(page: Page, chances: Sequence[Chance], *, compact: bool) -> None:
    style, figures, thickness = (NOTE, STRONG, 3) if compact else (BODY, _LARGE, 7)
    rolls = min(max((STRONG.width(chance.rolls) for chance in chances), default=0), page.width / 4)
    left = PADDING + (rolls + 12 if rolls else 0)
    right = page.width - PADDING
    room = right - figures.width(">99.9%") - 6 - left
    for chance in chances:
        top, colour = page.height, theme.TONE_TEXT[chance.tone]
        ink = theme.TEXT if chance.probability else theme.DIM
        foot = page.paragraph(style, chance.result, left, top, room, ink) + (0 if compact else 2)
        page.fill(QRectF(left, foot, room, thickness), _TROUGH, thickness / 2)
        if chance.probability:
            length = max(room * chance.probability, thickness)
            page.fill(QRectF(left, foot, length, thickness), colour, thickness / 2)
        middle = (top + foot + thickness) / 2
        page.text(STRONG, chance.rolls, PADDING, middle, theme.DIM, 0, rolls)
        page.text(figures, percentage(chance.probability), right, middle, colour, 1)
        page.height = foot + thickness + (2 if compact else 5)
    page.height += 3


def _add_notes(page: Page, notes: Sequence[str]) -> None:
    room = page.width - 2 * PADDING
    for note in notes:
        page.height = page.paragraph(NOTE, note, PADDING, page.height, room, theme.DIM) + 3


def _add_result(page: Page, entry: LogEntry) -> None:
    side, across = (40, 2) if len(entry.dice) <= 2 else (26, 4)
    right, top = page.width - PADDING, page.height + 3
    dice = page.dice(entry.dice, right, top, side, across, entry.numerals)
    room = dice.left() - PADDING - 10
    foot = page.paragraph(_LARGE, entry.text, PADDING, page.height, room, theme.TEXT)
    foot = page.paragraph(BODY, entry.detail, PADDING, foot + 2, room, theme.DIM)
    page.height = max(foot, dice.bottom()) + 8
    _add_modifiers(page, entry.modifiers, None, BODY, 2)
