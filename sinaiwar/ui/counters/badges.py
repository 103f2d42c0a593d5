"""Markers shrunk to sit on the edge of a counter."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sinaiwar.engine.scene import Badge
from sinaiwar.ui import theme
from sinaiwar.ui.counters.icons import paint_die
from sinaiwar.ui.counters.lettering import letter, lettered_width
from sinaiwar.ui.counters.strokes import WHITE, block, disc, outlined, placed

_TAG_HEIGHT = 20
_TAG_TEXT = 16.5
_TAG_PADDING = 11
_ROW_WIDTH = 116
"""Tags may overhang the counter, but not so far as to meet the next hex's."""


def paint_badge(painter: QPainter, badge: Badge, centre: QPointF, counter_size: float) -> None:
    with placed(painter, centre.x(), centre.y(), counter_size / 100):
        if badge.place == "die" and badge.text.isdecimal():
            paint_die(painter, QRectF(-15, -15, 30, 30), int(badge.text), red=True)
        elif badge.place in ("right", "die"):
            outlined(painter, disc(0, 0, 14.5), theme.TONE_FILL[badge.tone], WHITE, 2.4)
            letter(painter, badge.text, 0, 0, 24, WHITE, room=22)
        else:
            _paint_tag(painter, badge, 0, 0, _tag_width(badge))


def paint_badges(painter: QPainter, badges: Sequence[Badge], *, far: bool) -> None:
    """Set badges round a counter of 100 units."""
    discs, dice, foot, top = (_at(badges, place) for place in ("right", "die", "foot", "top"))
    if far:
        _paint_pips(painter, foot, 102)
        _paint_pips(painter, top, -2)
    else:
        _paint_tags(painter, foot, 104, 1, _foot_room(badges), 40 if dice else 50)
        _paint_tags(painter, top, -8, -1, _ROW_WIDTH, 50)
    size = 140 if far else 100
    for index, badge in enumerate(discs):
        paint_badge(painter, badge, QPointF(98, 35 + index * min(29, 70 / len(discs))), size)
    for index, badge in enumerate(dice):
        paint_badge(painter, badge, QPointF(96, 94 - index * min(31, 90 / len(dice))), size)


def overhang(badges: Sequence[Badge]) -> tuple[float, float]:
    """How far tags reach above and below a counter, as shares of its side."""
    above = len(_rows(_at(badges, "top"), _ROW_WIDTH))
    below = len(_rows(_at(badges, "foot"), _foot_room(badges)))
    return above * _TAG_HEIGHT / 100, max(below * _TAG_HEIGHT - 5, 0) / 100


def _at(badges: Sequence[Badge], place: str) -> list[Badge]:
    return [badge for badge in badges if badge.place == place]


def _foot_room(badges: Sequence[Badge]) -> float:
    return 84 if _at(badges, "die") else _ROW_WIDTH


def _tag_width(badge: Badge) -> float:
    return max(lettered_width(badge.text, _TAG_TEXT) + _TAG_PADDING, _TAG_HEIGHT)


def _paint_tag(painter: QPainter, badge: Badge, x: float, y: float, width: float) -> None:
    shape = block(x - width / 2, y - _TAG_HEIGHT / 2, width, _TAG_HEIGHT, 7)
    outlined(painter, shape, theme.TONE_FILL[badge.tone], theme.PAPER, 1.6)
    ink = theme.SELECTED if badge.tone == "plain" else WHITE
    letter(painter, badge.text, x, y, _TAG_TEXT, ink, room=width - 6)


def _rows(tags: Sequence[Badge], room: float) -> list[Sequence[Badge]]:
    """One row if a little squeezing will do, or else two that are as even as can be."""
    widths = [_tag_width(tag) for tag in tags]
    if len(tags) < 2 or sum(widths) <= room * 1.2:
        return [tags] if tags else []
    cut = min(range(1, len(tags)), key=lambda at: abs(sum(widths[:at]) - sum(widths[at:])))
    return [tags[:cut], tags[cut:]]


def _paint_tags(
    painter: QPainter, tags: Sequence[Badge], y: float, outward: int, room: float, middle: float
) -> None:
    for index, row in enumerate(_rows(tags, room)):
        natural = sum(map(_tag_width, row))
        squeeze = min(1, room / natural)
        left = middle - natural * squeeze / 2
        for tag in row:
            width = _tag_width(tag) * squeeze
            _paint_tag(painter, tag, left + width / 2, y + outward * index * _TAG_HEIGHT, width)
            left += width


def _paint_pips(painter: QPainter, tags: Sequence[Badge], y: float) -> None:
    """From afar a tag is only a spot of its colour."""
    for index, tag in enumerate(tags):
        x = 50 + (index - (len(tags) - 1) / 2) * min(26, 110 / len(tags))
        outlined(painter, disc(x, y, 11), theme.TONE_FILL[tag.tone], theme.PAPER, 3.5)
