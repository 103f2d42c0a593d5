"""The plots of a series, as SVG."""

import math
from collections.abc import Iterable, Mapping, Sequence
from statistics import NormalDist, mean

from sinaiwar.controller.markup import Markup, tag
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.hexes.grid import Point

INKS = {SIDES[0]: "#1f5fa8", SIDES[1]: "#a8500f"}
GREY, TEXT = "#77705f", "#26211b"
_RULING = "#ddd6c3"
_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _FOOT = 560, 280, 48, 120, 36, 40
_MOST_MARKS = 12
_Z = NormalDist().inv_cdf(0.975)


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which holds for few games and for none won."""
    middle = count + _Z**2 / 2
    reach = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
    return max(middle - reach, 0) / (total + _Z**2), min((middle + reach) / (total + _Z**2), 1)


def spread(figures: Iterable[int]) -> tuple[int, int]:
    """The least and the greatest, once a tenth of the games is left off at each end."""
    ranked = sorted(figures)
    return ranked[len(ranked) // 10], ranked[-1 - len(ranked) // 10]


def svg(title: str, width: float, height: float, /, *parts: str, **attributes: str) -> Markup:
    box = f"0 0 {width:.0f} {height:.0f}"
    return tag("svg", *parts, viewBox=box, role="img", aria_label=title, **attributes)


def words(text: str, x: float, y: float, anchor: str = "start", **attributes: str) -> Markup:
    style = {"font_size": "13", "fill": TEXT} | attributes
    return tag("text", text, x=f"{x:.1f}", y=f"{y:.1f}", text_anchor=anchor, **style)


def trace(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def stroke(path: str, ink: str, width: float, **attributes: str) -> Markup:
    return tag("path", d=path, fill="none", stroke=ink, stroke_width=f"{width:.2f}", **attributes)


def _plot(title: str, height: float, parts: Iterable[str]) -> Markup:
    heading = words(title, 0, 18, font_size="16", font_weight="bold")
    return svg(title, _WIDTH, height, heading, *parts, class_="plot")


def wins(counts: Mapping[str, int], names: Mapping[str, str]) -> Markup:
    """A bar for each result, with its interval."""
    total, left, across, row = sum(counts.values()), 84, _WIDTH - 84 - 160, 40
    foot, parts = _TOP + row * len(counts), []
    for share in (0, 0.25, 0.5, 0.75, 1):
        x = left + across * share
        parts += [stroke(trace([(x, _TOP), (x, foot)]), _RULING, 1)]
        parts += [words(f"{share:.0%}", x, foot + 16, "middle", fill=GREY)]
    for place, (result, count) in enumerate(counts.items()):
        y, (low, high) = _TOP + row * (place + 0.5), interval(count, total)
        start, end, top = (left + across * share for share in (low, high, count / total))
        whisker = f"M{start:.1f} {y - 6}v12m0 -6H{end:.1f}m0 -6v12"
        parts += [
            words(names[result], left - 8, y + 4, "end"),
            stroke(trace([(left, y), (top, y)]), INKS.get(result, GREY), 24, opacity="0.55"),
            stroke(whisker, TEXT, 1.5),
            words(f"{count} of {total} ({low:.0%}–{high:.0%})", left + across + 12, y + 4),
        ]
    return _plot("Wins", foot + 24, parts)


def by_turn(
    title: str,
    marks: Sequence[str],
    lines: Mapping[str, Sequence[Sequence[int]]],
    names: Mapping[str, str],
) -> Markup:
    """`lines` has, for each side and each mark, the figure of every game."""
    bands = {side: [spread(figures) for figures in line] for side, line in lines.items()}
    means = {side: [mean(figures) for figures in line] for side, line in lines.items()}
    extremes = [figure for band in bands.values() for pair in band for figure in pair]
    ticks = _ticks([*extremes, *(figure for line in means.values() for figure in line)])
    right, foot = _WIDTH - _RIGHT, _HEIGHT - _FOOT

    def at(place: int, figure: float) -> Point:
        up = (figure - ticks[0]) / (ticks[-1] - ticks[0])
        return _LEFT + (right - _LEFT) * place / max(len(marks) - 1, 1), foot - (foot - _TOP) * up

    parts = [words("End of turn", (_LEFT + right) / 2, _HEIGHT - 4, "middle", fill=GREY)]
    for tick in ticks:
        y = at(0, tick)[1]
        parts += [stroke(trace([(_LEFT, y), (right, y)]), _RULING, 1)]
        parts += [words(str(tick), _LEFT - 6, y + 4, "end", fill=GREY)]
    for place in range(0, len(marks), math.ceil(len(marks) / _MOST_MARKS)):
        parts += [words(marks[place], at(place, 0)[0], foot + 17, "middle", fill=GREY)]
    label_y = -math.inf
    for side in sorted(lines, key=lambda side: -means[side][-1]):
        lows, highs = ([at(n, pair[end]) for n, pair in enumerate(bands[side])] for end in (0, 1))
        middle = [at(place, figure) for place, figure in enumerate(means[side])]
        label_y = max(middle[-1][1] + 4, label_y + 15)
        parts += [
            tag("path", d=trace([*lows, *reversed(highs)]), fill=INKS[side], opacity="0.14"),
            stroke(trace(middle), INKS[side], 2.2, stroke_dasharray="7 3" * (side != SIDES[0])),
            words(f"{names[side]} {means[side][-1]:.1f}", right + 10, label_y, fill=INKS[side]),
        ]
    return _plot(title, _HEIGHT, parts)


def _ticks(figures: Sequence[float]) -> range:
    low, high = min(0, *figures), max(1, *figures)
    steps = (each * 10**power for power in range(12) for each in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= 5)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)
