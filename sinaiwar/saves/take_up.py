"""Bringing other components into a game that is under way."""

import contextlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import msgspec

from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.set_differences import Difference, differences
from sinaiwar.engine import history
from sinaiwar.engine.decisions import IllegalChoice
from sinaiwar.engine.game import Game
from sinaiwar.engine.log import EVERYTHING, Clerk, LogEntry
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.engine.runner import Runner, TailError

_MOST_IN_THE_LOG = 4
"""Differences, for each component."""


class Impossible(IllegalChoice):
    """Play could not go on with those values. `fault` says more, and may hold a secret."""

    def __init__(self, reason: str, fault: str = "") -> None:
        super().__init__(f"{reason}: {fault}" if fault else reason)
        self.reason, self.fault = reason, fault


class Proposal:
    """What taking up a set would change. It alters nothing. A faulty set raises `FileError`."""

    def __init__(self, game: Game[Any], own: ComponentSet | None = None) -> None:
        self._game, box = game, game.rules.game
        self.rules = box.open(game.rules.source, own)
        self.differences = differences(*(box.components(r.own) for r in (game.rules, self.rules)))

    @property
    def is_empty(self) -> bool:
        return self.rules.own.overlays == self._game.rules.own.overlays

    def check(self) -> None:
        """Raise `Impossible` unless the game could go on from where it stands."""
        require_same_course(self._game.runner, self.rules)
        for line in self._game.history:
            if position := history.skim(line).position:
                with _refusing("they lack something that has been in play"):
                    state = msgspec.json.decode(position, type=self.rules.state_type)
                    self.rules.guide(state).scene()

    def told_to(self, viewer: str, refusal: Impossible) -> str:
        """The fault is told only if the viewer could have found it for himself."""
        with contextlib.suppress(Exception):  # the invariants are not made for a partial view
            if viewer == EVERYTHING or refusal.fault in self.rules.faults(
                self._game.known_to(viewer)
            ):
                return str(refusal)
        return refusal.reason

    def log_entries(self) -> Iterator[LogEntry]:
        whose = "the owner’s" if self.rules.own else "the shipped"
        yield LogEntry(f"The players take up {whose} components")
        for title, listed in by_component(self.differences):
            yield LogEntry(f"{title}: {summary(listed, _MOST_IN_THE_LOG)}")


def by_component(found: Sequence[Difference]) -> list[tuple[str, list[Difference]]]:
    return [(title, list(each)) for title, each in groupby(found, lambda one: one.component)]


def summary(found: Sequence[Difference], most: int) -> str:
    more = [f"and {len(found) - most:,} more"] * (len(found) > most)
    return "; ".join([*map(str, found[:most]), *more])


def require_same_course(runner: Runner[Any], rules: Ruleset[Any]) -> None:
    """Whatever replays the action in hand will do so by `rules`, and must come to the same."""
    impossible = "this position would be impossible with them"
    with _refusing(impossible):
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(runner.state), type=rules.state_type)
        if faults := rules.faults(state):
            raise Impossible(impossible, faults[0])
        rules.guide(state).scene()
        with contextlib.suppress(TailError):
            if _course(runner, rules) == _course(runner, runner.rules):
                return
    raise Impossible("they would alter the action that is under way, so finish that first")


def _course(runner: Runner[Any], rules: Ruleset[Any]) -> tuple[str, list[LogEntry]]:
    again = Runner.at(rules, runner.dice.seed, runner.rest_point, Clerk())
    again.replay(runner.tail)
    decision = again.question.listed() if again.question else None
    if decision and not (decision.options or decision.draft):
        raise TailError("it leaves nothing to choose")
    return again.digest(), again.clerk.entries


@contextlib.contextmanager
def _refusing(reason: str) -> Iterator[None]:
    """Rules trust a position to suit their components, and may fail in any way if it does not."""
    try:
        yield
    except Impossible:
        raise
    except Exception as error:
        raise Impossible(reason, repr(error)) from error
