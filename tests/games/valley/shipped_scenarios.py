"""The shipped scenarios, at their set-up."""

from functools import cache

from sinaiwar.content.folders import SCENARIOS
from sinaiwar.content.reader import read
from sinaiwar.games.valley.data.components import shipped
from sinaiwar.games.valley.data.scenario_reader import read_scenario
from sinaiwar.games.valley.position import Position, Theatre
from sinaiwar.games.valley.set_up import first_state

NAMES = [
    "campaign",
    "sinai",
    "golan",
    "duel-for-the-golan",
    "iraqi-intervention",
    "aryeh-dov",
    "stouthearted-men",
    "africa",
]


def file_of(name):
    return SCENARIOS / "valley" / f"{name}.yaml"


@cache
def theatre(name):
    return Theatre(shipped(), read_scenario(read(file_of(name)), shipped()))


def opening(name):
    """A new position, which the test may change."""
    return Position(theatre(name), first_state(theatre(name)))
