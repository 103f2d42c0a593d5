"""What the tools draw on the map: a measured line, trails, notes and arrows."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from sinaiwar.controller.trails import Trail
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Tone
from sinaiwar.engine.surveyor import Measure
from sinaiwar.saves.margin import MapNote
from sinaiwar.ui import theme
from sinaiwar.ui.map.canvas import Canvas, Sprite
from sinaiwar.ui.map.labels import Tag
from sinaiwar.ui.map_art.ink import (
    SMOOTH,
    Colour,
    box_of,
    box_round,
    disc,
    grown,
    joined,
    pen,
    placed,
    polygon,
    polyline,
    rounded,
    shape,
    tint,
    unit,
)

_NOTE_PAPER, _NOTE_WIDTH = "#fff3a8", 190
_FEWEST_PIXELS_FOR_WORDS = 20
_WRAPPED = int(Qt.TextFlag.TextWordWrap)


class _Ring(Sprite, frozen=True):
    radius: float

    def reach(self) -> complex:
        return (self.radius + 4) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        painter.strokePath(disc(0, self.radius), pen("#ffffff", 5.5))
        painter.strokePath(disc(0, self.radius), pen(theme.INK, 2.5))


class _Cross(Sprite, frozen=True):
    arm: float

    def reach(self) -> complex:
        return (self.arm + 5) * (1 + 1j)

    def draw(self, painter: QPainter) -> None:
        arms = joined(polyline([-z * self.arm, z * self.arm]) for z in (1 + 1j, 1 - 1j))
        painter.strokePath(arms, pen("#ffffff", 7))
        painter.strokePath(arms, pen(theme.TONE_FILL["bad"], 4))


class _Slip(Sprite, frozen=True):
    """A private one has its owner's name on it, and a broken border."""

    text: str
    owner: str
    pixels: int

    def _lines(self) -> list[tuple[str, QFont, QRectF]]:
        room = QRectF(0, 0, _NOTE_WIDTH * self.pixels / 13, 4000)
        lines = (
            (f"{self.owner} only" * bool(self.owner), self.pixels - 2, True),
            (self.text, self.pixels, False),
        )
        fonts = ((text, theme.fixed_font("window", px, bold=bold)) for text, px, bold in lines)
        return [(t, f, QFontMetricsF(f).boundingRect(room, _WRAPPED, t)) for t, f in fonts if t]

    def reach(self) -> complex:
        boxes = [box for *_, box in self._lines()]
        width, height = max(box.width() for box in boxes), sum(box.height() for box in boxes)
        return complex(width / 2 + 10, height / 2 + 8)

    def draw(self, painter: QPainter) -> None:
        half = self.reach() - (4 + 4j)
        paper = rounded(box_round(0, 2 * half.real, 2 * half.imag), 3)
        painter.fillPath(paper.translated(1.5, 2.5), tint(theme.INK, 0.35))
        painter.fillPath(paper, QColor(_NOTE_PAPER))
        painter.strokePath(paper, pen(theme.INK, 1.3, (5, 3) if self.owner else ()))
        painter.setPen(theme.INK)
        top = 4 - half.imag
        for text, font, box in self._lines():
            painter.setFont(font)
            painter.drawText(
                box.translated(6 - half.real, top).adjusted(0, 0, 1, 1), _WRAPPED, text
            )
            top += box.height()


def paint_ring(canvas: Canvas, place: str) -> None:
    if canvas.has(place):
        canvas.stamp(_Ring(max(canvas.hex_pixels * 0.5, 7)), canvas.point(place))


def paint_measure(canvas: Canvas, start: str, end: str, measure: Measure) -> None:
    """A blocked line is broken, and crossed wherever something blocks it."""
    if not (canvas.has(start) and canvas.has(end)):
        return
    weight, blocked = max(canvas.weight, 0.8), measure.clear is False
    tone: Tone = "info" if measure.clear is None else "bad" if blocked else "good"
    tail, tip = canvas.point(start), canvas.point(end)
    line = polyline([tail, tip])
    with placed(canvas.painter, 0):
        canvas.painter.setRenderHints(SMOOTH)
        canvas.painter.strokePath(line, pen("#ffffff", 6 * weight))
        dashes = (9 * weight, 6 * weight) if blocked else ()
        canvas.painter.strokePath(line, pen(theme.TONE_FILL[tone], 3.4 * weight, dashes))
    for place in (start, end):
        paint_ring(canvas, place)
    crosses = map(canvas.point, filter(canvas.has, measure.obstacles))
    canvas.stamp_each(_Cross(min(8 * weight, canvas.hex_pixels / 4)), crosses)
    word = "" if measure.clear is None else " · blocked" if blocked else " · clear"
    aside = (canvas.hex_pixels * 0.5 + 16) * (1j if tip.imag >= tail.imag else -1j)
    canvas.stamp(Tag(f"{measure.range}{word}", tone, 1.25 * theme.scale()), tip + aside)


def _arrow(
    canvas: Canvas, points: list[complex], colour: Colour, width: float, dashes: Sequence[float]
) -> None:
    """It stops short of the counter at its end."""
    if not grown(box_of(points), 30).intersects(canvas.box):
        return
    last = points[-1] - points[-2]
    way, painter = unit(last), canvas.painter
    tip = points[-1] - way * min(canvas.counter_size * 0.45, abs(last) * 0.4)
    size = min(5 + 2.6 * width, abs(last) * 0.5)
    shaft = polyline([*points[:-1], tip - way * size * 0.8])
    head = polygon([tip, tip - way * size * (1 + 0.55j), tip - way * size * (1 - 0.55j)])
    painter.strokePath(shaft, pen(theme.PAPER, width + 2.5))
    painter.strokePath(shaft, pen(colour, width, [length * width for length in dashes]))
    shape(painter, head, colour, theme.PAPER, 1.2)


def paint_trails(canvas: Canvas, trails: Sequence[Trail], colours: Mapping[str, str]) -> None:
    """The older, the fainter. The first side's are whole and start from a disc; the second's are
    broken and start from a square."""
    weight = max(canvas.weight, 0.6)
    with placed(canvas.painter, 0):
        canvas.painter.setRenderHints(SMOOTH)
        for age, trail in reversed([*enumerate(trails)]):
            if not all(map(canvas.has, trail.path)):
                continue
            points, first = [*map(canvas.point, trail.path)], trail.side == SIDES[0]
            colour = QColor(colours.get(trail.side or "", theme.INK.name()))
            colour.setHslF(colour.hslHueF(), 0.85, 0.3)
            canvas.painter.setOpacity(1 - 0.4 * age / len(trails))
            _arrow(canvas, points, colour, 4.2 * weight, () if first else (2.4, 1.2))
            foot = rounded(box_round(points[0], 11 * weight, 11 * weight), 5.5 * weight * first)
            shape(canvas.painter, foot, colour, theme.PAPER, 1.4)


def paint_notes(canvas: Canvas, notes: Sequence[MapNote], names: Mapping[str, str]) -> None:
    here = [note for note in notes if note.map == canvas.sheet.map.id and canvas.has(note.hex)]
    weight = max(canvas.weight, 0.6)
    with placed(canvas.painter, 0):
        canvas.painter.setRenderHints(SMOOTH)
        for note in here:
            if note.to and note.to != note.hex and canvas.has(note.to):
                points = [canvas.point(note.hex), canvas.point(note.to)]
                dashes = (1.8, 0.9) if note.author else ()
                _arrow(canvas, points, theme.TONE_FILL["special"], 7 * weight, dashes)
    piled: Counter[str] = Counter()
    far, pixels = canvas.hex_pixels < _FEWEST_PIXELS_FOR_WORDS, theme.px(12)
    for note in (note for note in here if note.text):
        owner = names.get(note.author, note.author)
        slip = _Slip("…", "", pixels) if far else _Slip(note.text[:400], owner, pixels)
        half, point = slip.reach(), canvas.point(note.hex)
        heads_right = note.to and canvas.has(note.to) and canvas.point(note.to).real > point.real
        way = -1 if heads_right else 1
        corner = point + canvas.counter_size * (0.42 * way - 0.3j) + piled[note.hex] * 1j
        piled[note.hex] += round(2 * half.imag) - 6
        with placed(canvas.painter, 0):
            canvas.painter.setRenderHints(SMOOTH)
            canvas.painter.strokePath(polyline([point, corner + 6 * way]), pen(theme.INK, 1.5))
            shape(canvas.painter, disc(point, 3.5), _NOTE_PAPER, theme.INK, 1.3)
        canvas.stamp(slip, corner + half.real * way)
