"""What a game answers when a player asks why."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import Route
from sinaiwar.engine.scene import Tone
from sinaiwar.hexes import Hex

Act = tuple[str, str, Refusal | None]
"""An act's verbs, its name, and what would bar it."""


class Reason(Struct, frozen=True):
    lead: str
    """What is so, in a few words."""
    text: str = ""
    """Why it is so, or what comes of it."""
    rule: str = ""
    tone: Tone = "plain"


def barred(act: str, why: Refusal) -> Reason:
    return Reason(act, why.reason, why.rule, "bad")


def first_fault(faults: Mapping[str, object], rule: str, otherwise: str = "") -> Refusal | None:
    reason = next((text for text, holds in faults.items() if holds), otherwise)
    return Refusal(reason, rule) if reason else None


def unoffered(decision: Decision, piece: str | None, acts: Iterable[Act]) -> list[Reason]:
    offered = {option.verb for option in decision.options if option.piece == piece}
    return [
        barred(act, why) for verbs, act, why in acts if why and offered.isdisjoint(verbs.split())
    ]


def legs(steps: Iterable[tuple[Hex, str, str, str]]) -> Iterable[Reason]:
    """Each step is the hex entered, its cost, the cause and the rule. Like steps are told once."""
    for (cost, cause, rule), run in groupby(steps, key=lambda step: step[1:]):
        first, *rest = (step[0] for step in run)
        where = f"{first} to {rest[-1]}: {len(rest) + 1} × " if rest else f"{first}: "
        yield Reason(f"{where}{cost} MP", cause, rule)


class Explainer(ABC):
    """It is made on one viewer's redacted state, and never changes it.

    Of a piece that the state does not hold, or holds only in part, it says only what it can.
    """

    @abstractmethod
    def standing(self, piece: str) -> Iterable[Reason]:
        """Why a piece is as it is: its supply, command and markers, and what it has spent."""

    @abstractmethod
    def withheld(self, decision: Decision, piece: str | None) -> Iterable[Reason]:
        """The acts that a player might expect of a piece, or with none of the side, but lacks."""

    @abstractmethod
    def against(self, decision: Decision, piece: str | None, hex: Hex) -> Iterable[Reason]:
        """Why the deciding side, or this piece of it, cannot strike at a hex in each way."""

    @abstractmethod
    def ground(self, hex: Hex, side: str | None) -> Iterable[Reason]:
        """What a hex's terrain and the enemy's zones do to this side, or to anyone."""

    @abstractmethod
    def cost(self, pieces: Sequence[str], route: Route) -> Iterable[Reason]:
        """What the MPs of a route are spent on."""
