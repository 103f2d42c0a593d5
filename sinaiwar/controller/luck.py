"""How each side's dice have fallen, against what was to be expected."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from statistics import NormalDist

from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.ruleset import SIDES

_WORDS = ((0.05, "Very unlucky"), (0.25, "Unlucky"), (0.75, "About even"), (0.95, "Lucky"))


@dataclass
class Luck:
    rolls: int = 0
    faces: dict[int, Counter[int]] = field(default_factory=dict)
    """How often each face came up, for each kind of die by its number of sides."""
    pips: float = 0
    """By how much the dice have beaten the average, counted the way that the side wanted them."""
    variance: float = 0

    def add(self, dice: tuple[int, ...], sides: int, wish: int) -> None:
        self.rolls += 1
        self.faces.setdefault(sides, Counter()).update(dice)
        self.pips += wish * (sum(dice) - len(dice) * (sides + 1) / 2)
        self.variance += len(dice) * (sides**2 - 1) / 12

    @property
    def better_than(self) -> float:
        """The share of games, with the same rolls to make, in which the dice would be worse."""
        return NormalDist(0, self.variance**0.5).cdf(self.pips) if self.variance else 0.5

    @property
    def verdict(self) -> str:
        if not self.rolls:
            return "No rolls yet"
        return next((words for most, words in _WORDS if self.better_than < most), "Very lucky")

    def average(self, sides: int) -> float:
        faces = self.faces[sides]
        return sum(face * times for face, times in faces.items()) / faces.total()


def luck_in(log: Iterable[LogEntry], wish: Callable[[LogEntry], int]) -> dict[str | None, Luck]:
    """For each side; and under None, the rolls that neither side would have high or low."""
    found: dict[str | None, Luck] = {side: Luck() for side in (*SIDES, None)}
    for entry in log:
        if entry.dice:
            hope = wish(entry) if entry.side else 0
            found[entry.side if hope else None].add(entry.dice, 10 if entry.numerals else 6, hope)
    return found
