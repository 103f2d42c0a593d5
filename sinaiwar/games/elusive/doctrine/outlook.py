"""One decision as the computer meets it: its side's view, the options, and its whim."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from sinaiwar.content.charts import band
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.doctrine.reckoner import Reckoner
from sinaiwar.games.elusive.guide.guide import ElusiveGuide
from sinaiwar.games.elusive.planning import zones
from sinaiwar.games.elusive.position import ARMY, Position
from sinaiwar.games.elusive.state import Flight, Site
from sinaiwar.hexes import Hex

T = TypeVar("T")
DEAR = 1.5
"""What its own losses are multiplied by, for the side with the dearer aircraft."""


class Outlook:
    def __init__(
        self, guide: ElusiveGuide, decision: Decision, reckoner: Reckoner, whim: Random
    ) -> None:
        self.guide, self.position, self.decision = guide, guide.position, decision
        self.side, self.enemy = decision.side, other(decision.side)
        self.reckoner, self._salt = reckoner, whim.getrandbits(32)
        self._known: dict[object, Any] = {}

    def once(self, reckon: "Callable[[Outlook], T]") -> T:
        """Work something out only once for this decision."""
        if reckon not in self._known:
            self._known[reckon] = reckon(self)
        known: T = self._known[reckon]
        return known

    def whim(self, subject: str) -> Random:
        """Alike for one subject at every decision of a turn, whatever was drawn for others."""
        return Random(f"{self._salt}:{subject}")

    def offered(self, verb: str, piece: str | None = None, word: str | None = None) -> list[Option]:
        return [
            option
            for option in self.decision.options
            if option.verb == verb and piece in (None, option.piece) and word in (None, option.word)
        ]

    def advise(
        self,
        verb: str,
        piece: str | None,
        word: str | None,
        reason: str,
        times: int = 1,
        gist: str = "",
    ) -> Advice | None:
        """The first such option, if there is one, taken so many times over."""
        found = self.offered(verb, piece, word)
        return Advice((found[0],) * times, reason, gist=gist) if found and times else None

    def name(self, id: str) -> str:
        state = self.position.state
        piece = state.flights.get(id) or state.sites.get(id)
        return self.position.name(piece) if piece else "a point of the flight path"

    def carry(self, id: str, hex: Hex, reason: str) -> Advice | None:
        """Move a piece of a plan, if it may be moved."""
        lift = self.offered("lift", id)
        gist = f"put {self.name(id)} in {hex}"
        return Advice((lift[0], Option("lay", id, hex)), reason, gist=gist) if lift else None

    def as_suggested(self, reason: str) -> Advice:
        return Advice((self.decision.default or self.decision.options[0],), reason)

    @property
    def dearness(self) -> float:
        """One loss undoes the raid of the side with dearer aircraft, so it risks less."""
        ours, theirs = (self.position.worth(f"{side}_aircraft") for side in (self.side, self.enemy))
        return DEAR if ours > theirs else 1

    @cached_property
    def bogeys(self) -> list[Flight]:
        """The enemy counters in the air that may be real."""
        aloft = self.position.aloft(self.enemy)
        return [f for f in aloft if not (f.identified and f.seen and not f.seen.type)]

    @cached_property
    def defences(self) -> list[Site]:
        """The enemy ground units that are known."""
        return [site for site in self.position.sites(self.enemy) if site.shown != "hidden"]

    def is_acquired(self, flight: Flight) -> bool:
        return any(site.lock == flight.id for site in self.defences)

    @cached_property
    def stakes(self) -> dict[Hex, float]:
        return stakes(self.position, self.side)


def stakes(position: Position, side: str) -> dict[Hex, float]:
    """What the side has to guard, each with the chance that it is attacked."""
    enemy, found = other(side), dict[Hex, float]()
    known = zones.open_targets(position, enemy)
    known += [t.hex for t in position.state.targets.values() if t.side == enemy and t.struck]
    for raid in position.force(enemy).raids:
        for row in raid.targets:
            hexes, share = [aim.hex for aim in row.aims], len(band(row.rolls) or ()) / 10
            if row.choose in ("sam", "army"):
                sites = position.sites(side, *(ARMY if row.choose == "army" else ["sam"]))
                hexes = [site.hex for site in sites if site.shown == "located"]
            if raid.open_target:
                hexes, share = [hex for hex in hexes if hex in known], 1
            for hex in hexes:
                picked = min(row.count / len(hexes), 1) if row.choose else 1
                found[hex] = found.get(hex, 0) + share * picked
    return dict(sorted(found.items()))
