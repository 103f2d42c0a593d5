"""The sequence of play as a strip of chevrons."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.scene import Stage
from sinaiwar.ui import theme
from sinaiwar.ui.counters.strokes import WHITE, chevron
from sinaiwar.ui.panels.page import Page, Spot
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import CAPITALS, NOTE, Style

_HEIGHT = 34
_POINT = 8
_EDGE = 12
_BARE = 11
"""The width of a step that has lost its name."""
_CURRENT = Style(12, bold=True)
_GROUND = theme.changing("#1c2124", "#edeae1")
_OUTER_CURRENT = QColor("#2f568a")
_TO_COME = theme.changing("#252c30", "#f9f8f3")


class _Part(Struct):
    text: str
    style: Style
    ink: QColor
    fill: QColor | None
    """None for a stage's title."""
    worth: float
    """When room is short, the parts worth least lose their names first."""
    named: bool = True

    def width(self, padding: float) -> float:
        if self.named:
            return self.style.width(self.text) + padding
        return 6 if self.fill is None else _BARE


class SequenceBar(PageView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._stages: tuple[Stage, ...] = ()
        self.setAccessibleName("Sequence of play")
        self.restyle()

    def restyle(self) -> None:
        self.setFixedHeight(theme.px(_HEIGHT))
        super().restyle()

    def set_stages(self, stages: Sequence[Stage]) -> None:
        if tuple(stages) != self._stages:
            self._stages = tuple(stages)
            self.rearrange()

    def sizeHint(self) -> QSize:
        return QSize(900, _HEIGHT)

    def paint_ground(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), _GROUND)

    def compose(self, width: int, height: int) -> Page:
        parts = _parts(self._stages)
        room = width - 2 * _EDGE - _POINT
        padding = _shrink(parts, room)
        squeeze = min(1, room / (_length(parts, padding) or 1))
        page = Page(width, height)
        left = float(_EDGE)
        for part in parts:
            rect = QRectF(left, 5, part.width(padding) * squeeze, height - 10)
            if part.fill is not None:
                page.shape(chevron(rect.adjusted(0, 0, _POINT - 3, 0), _POINT), part.fill)
            if part.named:
                x, middle = rect.center().x() + _POINT / 2, rect.center().y()
                page.text(part.style, part.text, x, middle, part.ink, 0.5, rect.width() - 12)
            if not part.named or squeeze < 1:
                page.spots.append(Spot(rect.translated(_POINT / 2, 0), "tip", tip=part.text))
            left = rect.right()
        return page


def _length(parts: Sequence[_Part], padding: float) -> float:
    return sum(part.width(padding) for part in parts)


def _shrink(parts: Sequence[_Part], room: float) -> float:
    """Take names away until the parts fit, and give the padding that they can then afford."""
    for part in sorted(parts, key=lambda part: part.worth)[:-1]:
        if _length(parts, 20) <= room:
            break
        part.named = False
    named = sum(part.named for part in parts)
    return min(max((room - _length(parts, 0)) / (named or 1), 20), 34)


def _parts(stages: Sequence[Stage]) -> list[_Part]:
    """The innermost stage under way is marked in gold, and those round it in blue."""
    under_way = [depth for depth, stage in enumerate(stages) if stage.current is not None]
    parts = []
    for depth, stage in enumerate(stages):
        if stage.title:
            parts.append(_Part(stage.title.upper(), CAPITALS, theme.ACCENT, None, depth - 1.2))
        for index, step in enumerate(stage.steps):
            ahead = index + 9 if stage.current is None else index - stage.current
            if ahead == 0 and depth == under_way[-1]:
                parts.append(_Part(step, _CURRENT, theme.INK, theme.SELECTED, 100 + depth))
            elif ahead == 0:
                parts.append(_Part(step, _CURRENT, WHITE, _OUTER_CURRENT, 50 + depth))
            elif ahead < 0:
                parts.append(_Part(step, NOTE, theme.SOFT, theme.RAISED, ahead - 1.5))
            else:
                parts.append(_Part(step, NOTE, theme.DIM, _TO_COME, depth / 2 - ahead))
    return parts
