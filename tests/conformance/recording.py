"""Seeded random games, with and without options, each played once and shared by every check."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

import msgspec
import pytest

from sinaiwar import Game, games, new_game
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.game import Account
from sinaiwar.engine.log import EVERYTHING, PUBLIC, Clerk, LogEntry
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.runner import RestPoint, Runner
from sinaiwar.players.random_player import random_choice

SEED = 1973
DECISIONS = 300
VIEWERS = (*SIDES, PUBLIC, EVERYTHING)


class Start(NamedTuple):
    id: str
    options: tuple[str, ...] = ()

    def __str__(self):
        return self.id + " with options" * bool(self.options)


@cache
def with_options():
    """Each scenario with a mixture of its game's options, those not yet tried coming first."""
    chance, tried, starts = Random(SEED), set(), []
    scenarios = {
        id: games.open_scenario(games.find_scenario(id)) for id in games.shipped_scenarios()
    }
    for again in (False, True):  # options that exclude one another may need a second round
        for id, rules in scenarios.items():
            offered, picked = list(rules.options), []
            if again and tried.issuperset(offered):
                continue
            chance.shuffle(offered)
            for option in sorted(offered, key=lambda option: option in tried):
                wanted = option not in tried or chance.random() < 0.5
                if wanted and not any(map(option.clashes_with, picked)):
                    picked.append(option)
            tried.update(picked)
            starts += [Start(id, tuple(option.id for option in picked))] * bool(picked)
    return starts


STARTS = [*map(Start, games.shipped_scenarios()), *with_options()]
_QUICK = list(games.shipped_scenarios())[::4]
"""The other scenarios are checked with the slow tests."""
every_scenario = pytest.mark.parametrize(
    "scenario",
    [pytest.param(each, marks=() if each.id in _QUICK else pytest.mark.slow) for each in STARTS],
    ids=str,
)
every_game = pytest.mark.parametrize("box", games.GAMES)


def scenarios_of(box):
    return [start for start in STARTS if start.id.startswith(f"{box}/")]


@dataclass
class Moment:
    """The game just before a decision."""

    index: int
    decision: Decision
    state: bytes
    digest: str
    faults: list[str]
    rolls: tuple[int, int]
    can_undo: bool
    rest_point: RestPoint
    tail: list[Option]
    account: Account
    log: list[LogEntry]
    rules_used: Counter

    @property
    def has_rolled(self):
        """Dice have fallen in the step that is under way, as in the middle of a combat."""
        return self.rolls != (self.rest_point.open_rolls, self.rest_point.secret_rolls)


@dataclass
class Recording:
    game: Game
    """As it stands at the end. No check may play on in it."""
    moments: list[Moment] = field(default_factory=list)
    choices: list[Option] = field(default_factory=list)

    def note(self):
        game, runner = self.game, self.game.runner
        self.moments.append(
            Moment(
                index=len(self.moments),
                decision=game.decision,
                state=msgspec.msgpack.encode(runner.state),
                digest=runner.digest(),
                faults=game.rules.faults(runner.state),
                rolls=(runner.dice.open_rolls, runner.dice.secret_rolls),
                can_undo=game.can_undo,
                rest_point=runner.rest_point,
                tail=list(runner.tail),
                account=game.account,
                log=list(game.clerk.entries),
                rules_used=game.clerk.rules_used.copy(),
            )
        )

    @property
    def decided(self):
        """The moments at which a choice was then made."""
        return self.moments[: len(self.choices)]

    def state_at(self, moment):
        return msgspec.msgpack.decode(moment.state, type=self.game.rules.state_type)

    def game_at(self, moment, rest_point=None, seed=SEED):
        """A separate game that stands at this moment."""
        clerk = Clerk()
        clerk.entries, clerk.rules_used = list(moment.log), moment.rules_used.copy()
        point = rest_point or moment.rest_point
        runner = Runner.resume(self.game.rules, seed, point, moment.tail, clerk)
        return Game(runner, moment.account, self.game.history[: moment.index + 1])

    def one_of_each_topic(self):
        """The last, by when the position has had most time to grow tangled."""
        return list({moment.decision.topic: moment for moment in self.decided}.values())


@cache
def recording(scenario):
    played = Recording(new_game(scenario.id, SEED, scenario.options))
    played.note()
    while played.game.decision and len(played.choices) < DECISIONS:
        played.choices.append(random_choice(played.game, SEED))
        played.game.choose(played.choices[-1])
        played.note()
    return played


def spread(items, count):
    """At most `count` of the items, evenly spaced, and ending with the last."""
    last = len(items) - 1
    places = {last - n * len(items) // count for n in range(count)} if items else ()
    return [items[place] for place in sorted(places)]


def appearance(game):
    """All that anyone can see of a game."""
    return game.decision, [game.view(viewer) for viewer in VIEWERS]
