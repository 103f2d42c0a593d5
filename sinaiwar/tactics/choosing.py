"""Choosing by expected value."""

from collections.abc import Callable, Iterable, Mapping
from math import inf
from typing import TypeVar

from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import Chance, Forecast

T = TypeVar("T")
Bid = tuple[float, Advice]
"""A course of action, and what it is thought to be worth."""


def expected(forecast: Forecast, worth: Callable[[Chance], float]) -> float:
    """The mean worth of the results in the forecast that a player would be shown."""
    return sum(chance.probability * worth(chance) for chance in forecast.chances)


def best(bids: Iterable[Bid], otherwise: Advice, least: float = 0) -> Advice:
    """The first of the highest bids, if it is worth more than `least`."""
    return max([(least, otherwise), *bids], key=lambda bid: bid[0])[1]


def best_after_costs(
    hopes: Mapping[T, float], cost: Callable[[T], float]
) -> tuple[float, T] | None:
    """The highest hope less its cost. Costs are slow to find, so only those that could matter are.

    A cost is never negative, and is `inf` for what may not be chosen at all.
    """
    found: tuple[float, T] | None = None
    for choice in sorted(hopes, key=hopes.__getitem__, reverse=True):
        to_beat = found[0] if found else -inf
        if hopes[choice] <= to_beat:
            break
        if (worth := hopes[choice] - cost(choice)) > to_beat:
            found = worth, choice
    return found
