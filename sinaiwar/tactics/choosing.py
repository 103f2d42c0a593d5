"""Choosing by expected value."""

from collections.abc import Callable, Iterable

from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import Chance, Forecast

Bid = tuple[float, Advice]
"""A course of action, and what it is thought to be worth."""


def expected(forecast: Forecast, worth: Callable[[Chance], float]) -> float:
    """The mean worth of the results in the forecast that a player would be shown."""
    return sum(chance.probability * worth(chance) for chance in forecast.chances)


def best(bids: Iterable[Bid], otherwise: Advice, least: float = 0) -> Advice:
    """The first of the highest bids, if it is worth more than `least`."""
    return max([(least, otherwise), *bids], key=lambda bid: bid[0])[1]
