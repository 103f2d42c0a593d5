"""Dice. Each die is a hash of the seed and its number, so a game is the same on any machine."""

import hashlib
import types
from collections import Counter
from collections.abc import Callable, Generator, Hashable
from itertools import product
from typing import NamedTuple, TypeVar

from msgspec import Struct

T = TypeVar("T", bound=Hashable)


class Roll(NamedTuple):
    dice: int
    sides: int
    secret: bool
    drawn: bool = False
    """A draw from a cup, which no die on the table stands for."""

    @property
    def is_of_real_dice(self) -> bool:
        return not self.drawn and self.sides in (6, 10) and self.dice > 0

    def __str__(self) -> str:
        kind = "ten-sided " * (self.sides == 10)
        return f"one {kind}die" if self.dice == 1 else f"{self.dice} {kind}dice"


@types.coroutine
def roll(
    dice: int = 1, *, sides: int = 6, secret: bool = False
) -> Generator[Roll, tuple[int, ...], tuple[int, ...]]:
    """Roll some dice and return their faces."""
    return (yield Roll(dice, sides, secret))


@types.coroutine
def draw(among: int, *, secret: bool = False) -> Generator[Roll, tuple[int, ...], int]:
    """Draw one of so many things, and return its place among them, counting from 0."""
    return (yield Roll(1, among, secret, drawn=True))[0] - 1


class Dice(Struct):
    seed: int
    open_rolls: int = 0
    secret_rolls: int = 0
    """Secret rolls have a stream of their own, so that they cannot shift the open ones."""

    def throw(self, request: Roll) -> tuple[int, ...]:
        return tuple(self._die(request) for _ in range(request.dice))

    def _die(self, request: Roll) -> int:
        if request.secret:
            self.secret_rolls += 1
            name = f"{self.seed}:secret:{self.secret_rolls}"
        else:
            self.open_rolls += 1
            name = f"{self.seed}:open:{self.open_rolls}"
        digest = hashlib.blake2b(name.encode(), digest_size=8).digest()
        return int.from_bytes(digest) % request.sides + 1


def outcomes(dice: int, result: Callable[[int], T], sides: int = 6) -> dict[T, float]:
    """The exact chance of each result of a dice total, from the lowest total up."""
    totals = sorted(sum(faces) for faces in product(range(1, sides + 1), repeat=dice))
    return {key: ways / len(totals) for key, ways in Counter(map(result, totals)).items()}
