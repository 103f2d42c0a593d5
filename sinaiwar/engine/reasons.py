"""Reasons as values, so that forecast, log, refusal and test cannot disagree."""

from collections.abc import Iterable

from msgspec import Struct

from sinaiwar.engine.scene import Tone


class Modifier(Struct, frozen=True, array_like=True):
    value: int
    reason: str
    rule: str


class Refusal(Struct, frozen=True):
    """Why something may not be done."""

    reason: str
    rule: str = ""

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


class Chance(Struct, frozen=True):
    result: str
    probability: float
    rolls: str = ""
    tone: Tone = "plain"


class Forecast(Struct, frozen=True):
    """What a roll would be modified by, and the exact chance of each result."""

    title: str
    rule: str
    summary: str
    chances: tuple[Chance, ...]
    modifiers: tuple[Modifier, ...] = ()
    net: Modifier | None = None
    notes: tuple[str, ...] = ()
    estimate: bool = False
    """Something unseen could change these figures."""


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−") if value else "0"
