"""How the computer plays a game: what each game must say for it."""

from abc import ABC, abstractmethod
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.hexes import Hex

if TYPE_CHECKING:
    from sinaiwar.engine.ruleset import Guide


class Advice(Struct, frozen=True):
    """One action, as `Game.follow` takes it: an answer, and any steps that go on from it."""

    options: tuple[Option, ...]
    reason: str
    """A short sentence for a player who has asked what to do."""
    path: tuple[Hex, ...] = ()
    """Where a move leads, for one whose options do not name its hexes: each hex after the start,
    or the `Stack.place` of a hexside."""
    gist: str = ""
    """What is done, in a few words, if the first option's label would mislead."""


class Doctrine(ABC):
    """It may keep what it has worked out, but only so that it answers sooner, never otherwise:
    a game that is loaded, rewound or handed over must go on as it would have."""

    @abstractmethod
    def advise(self, guide: "Guide", decision: Decision, whim: Random) -> Advice:
        """`guide` is the deciding side's view. `whim` starts alike at every decision of a turn."""
