"""The options under their headings, each with a box to tick."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from sinaiwar.controller.ticking import Ticks, named
from sinaiwar.engine.rule_options import RuleOption
from sinaiwar.ui import theme
from sinaiwar.ui.counters.strokes import lines
from sinaiwar.ui.map_art.ink import rounded, tint
from sinaiwar.ui.panels.page import Page, Spot
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import BODY, NAME, NOTE, Style

_MARGIN, _GAP, _INSET = 16, 12, 12
_NARROWEST, _WIDEST, _MOST_COLUMNS = 320, 480, 3
_HEADING = Style(12, bold=True, spacing=1.5)
_HOUSE = theme.TONE_TEXT["special"]
_CLASH = theme.TONE_TEXT["bad"]

Group = list[RuleOption]


class Checklist(PageView):
    toggled = Signal(object)

    def __init__(self, ticks: Ticks) -> None:
        super().__init__()
        self._ticks = ticks
        self.setAccessibleName("Options")
        groups: dict[tuple[bool, str], Group] = {}
        for option in sorted(ticks.offered, key=lambda option: option.house):
            groups.setdefault((option.house, option.group), []).append(option)
        self._groups = list(groups.values())

    def paint_ground(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme.BAR)

    def item_clicked(self, id: str) -> None:
        self.toggled.emit(next(option for option in self._ticks.offered if option.id == id))

    def compose(self, width: int, height: int) -> Page:
        room = width - 2 * _MARGIN + _GAP
        count = max(min(room // (_NARROWEST + _GAP), _MOST_COLUMNS, len(self._groups)), 1)
        across = min(max(room // count - _GAP, _NARROWEST), _WIDEST)
        heights = [self._add_group(Page(0), group, 0, 0, across) for group in self._groups]
        page = Page(width)
        for column, (first, last) in enumerate(_level_columns(heights, count)):
            left, top = _MARGIN + column * (across + _GAP), float(_MARGIN)
            for group in self._groups[first:last]:
                top = self._add_group(page, group, left, top, across) + _GAP
            page.height = max(page.height, top)
        return page

    def _add_group(self, page: Page, group: Group, left: float, top: float, width: float) -> float:
        house = group[0].house
        colour = _HOUSE if house else theme.ACCENT
        page.text(_HEADING, group[0].group.upper(), left + _INSET, top + 18, colour)
        if house:
            page.text(NOTE, "not the printed rules", left + width - _INSET, top + 18, colour, 1)
        foot = top + 32
        for option in group:
            foot = self._add_option(page, option, QRectF(left + 4, foot, width - 8, 0)) + 1
        shape = rounded(QRectF(left, top, width, foot + 4 - top), 8)
        page.add_beneath(shape.boundingRect(), lambda painter: painter.fillPath(shape, theme.PANEL))
        if house:
            page.outline(shape, tint(_HOUSE, 0.6))
        return foot + 4

    def _add_option(self, page: Page, option: RuleOption, row: QRectF) -> float:
        ticked, rivals = option in self._ticks.ticked, self._ticks.against(option)
        left, right, top = row.left() + 36, row.right() - 8, row.top() + 4
        room = right - left - NOTE.width(option.rule) - 8
        # The height is the same whatever is ticked, so that nothing moves under the pointer.
        count = max(len(BODY.wrapped(option.summary, right - left)), 1)
        titled = len(NAME.wrapped(option.title, room)) * NAME.leading
        row.setHeight(titled + count * BODY.leading + 9)
        spoken = f"{option.title}, {'ticked' if ticked else 'not ticked'}. {option.summary}"
        page.spots.append(Spot(row, "item", option.id, option.summary if rivals else "", spoken))
        if ticked:
            page.fill(row, tint(theme.SELECTED, 0.1), 5)
        _add_box(page, QRectF(row.left() + 9, top + 1, 17, 17), ticked=ticked)
        page.link(option.rule, right, top + NAME.leading / 2, 1)
        ink = theme.ACCENT if ticked else theme.DIM if rivals else theme.TEXT
        top = page.paragraph(NAME, option.title, left, top, room, ink)
        if not rivals:
            page.paragraph(BODY, option.summary, left, top, right - left, theme.DIM)
            return row.bottom()
        reason = BODY.wrapped(f"Not with {named(rivals)}.", right - left)
        for line in (*reason[: count - 1], " ".join(reason[count - 1 :])):
            top = page.text(
                BODY, line, left, top + BODY.leading / 2, _CLASH, 0, right - left
            ).bottom()
        return row.bottom()


def _add_box(page: Page, rect: QRectF, *, ticked: bool) -> None:
    if ticked:
        page.fill(rect, theme.SELECTED, 4)
        page.outline(lines("4,9 7.5,12.5 13,5").translated(rect.topLeft()), theme.INK, 2.2)
    else:
        page.outline(rounded(rect, 4), theme.DIM, 1.3)


def _level_columns(heights: Sequence[float], count: int) -> list[tuple[int, int]]:
    """Cut the groups, in their order, into the columns that are least tall."""
    cuts = combinations(range(1, len(heights)), count - 1)
    ways = (list(pairwise((0, *cut, len(heights)))) for cut in cuts)
    return min(ways, key=lambda way: max(sum(heights[first:last]) for first, last in way))
