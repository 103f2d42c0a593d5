"""Arithmetic on the chances of ten-sided dice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import Chance, Modifier, total
from sinaiwar.engine.scene import Tone
from sinaiwar.games.elusive.position import Position

T = TypeVar("T")
U = TypeVar("U")


def then(first: Mapping[T, float], after: Callable[[T], Mapping[U, float]]) -> dict[U, float]:
    """The chances of a second roll that depends on the result of a first."""
    found: dict[U, float] = defaultdict(float)
    for result, chance in first.items():
        for each, share in after(result).items():
            found[each] += chance * share
    return dict(found)


def worst_of(one: Mapping[int, float], times: int) -> dict[int, float]:
    """The highest of so many independent results; 0 if there are none."""
    found: dict[int, float] = {0: 1}
    for _ in range(times):
        found = then(found, lambda high: then(one, lambda new: {max(high, new): 1}))
    return found


def on_chart(position: Position, chart: str, shift: int, column: str | None) -> dict[str, float]:
    return outcomes(2, lambda roll: position.look_up(chart, roll + shift, column), 10)


def at_least(least: int) -> float:
    return outcomes(2, lambda roll: roll >= least, 10).get(True, 0)


def passes(position: Position, id: str, shift: int = 0) -> float:
    """The chance of one of the single rolls."""
    chart = position.charts["rolls"]
    rolls = chart.rolls(id)
    return outcomes(chart.number(id, "dice"), lambda roll: roll + shift in rolls, 10).get(True, 0)


def listed(found: Mapping[T, float], names: Mapping[T, tuple[str, Tone]]) -> tuple[Chance, ...]:
    return tuple(
        Chance(name, min(found[key], 1), tone=tone)
        for key, (name, tone) in names.items()
        if found.get(key, 0) > 1e-12
    )


def counted(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.value)


def net(modifiers: Sequence[Modifier], rule: str) -> Modifier:
    return Modifier(total(modifiers), "Net modifier", rule)


def percent(chance: float) -> str:
    return (
        "under 1%" if 0 < chance < 0.005 else "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
    )
