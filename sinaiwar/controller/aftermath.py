"""A game turn by turn: its victory points and losses, as one viewer may know them."""

from itertools import pairwise
from typing import NamedTuple

from sinaiwar.controller.timeline import Timeline
from sinaiwar.engine.log import EVERYTHING, PUBLIC
from sinaiwar.saves import Game


class Milestone(NamedTuple):
    stop: int
    mark: str
    """For the axis of a plot."""
    title: str


class Plot(NamedTuple):
    title: str
    lines: dict[str, list[int]]
    """For each side, its figure at each milestone."""


def milestones(timeline: Timeline) -> list[Milestone]:
    """The start, the end of each turn that has ended, and the present."""
    turns, ends = timeline.turns, dict[int, int]()
    for turn, following in pairwise(turns):
        ends[turn.number] = following.stop
        # The umpire may have taken the game back, to play a turn again.
        ends = {number: stop for number, stop in ends.items() if number < following.number}
    found = [Milestone(0, "Start", "At the start")]
    found += [
        Milestone(stop, str(number), f"End of turn {number}") for number, stop in ends.items()
    ]
    if timeline.last > found[-1].stop:
        number = turns[-1].number
        title = f"End of turn {number}" if timeline.game.outcome else f"Turn {number}, so far"
        found.append(Milestone(timeline.last, str(number), title))
    return found


def plots(timeline: Timeline) -> list[Plot]:
    stops = [milestone.stop for milestone in milestones(timeline)]
    lines: dict[str, dict[str, list[int]]] = {}
    for place, stop in enumerate(stops):
        for measure in timeline.game.rules.tally(timeline.state(stop)):
            for side, figure in measure.by_side.items():
                line = lines.setdefault(measure.title, {}).setdefault(side, [0] * len(stops))
                line[place] = figure
    return [Plot(title, each) for title, each in lines.items()]


def knowledge(game: Game, viewer: str) -> str:
    """Whose knowledge is shown, as a sentence."""
    if viewer == EVERYTHING:
        return "Everything is shown."
    if viewer == PUBLIC:
        return "Only what both players knew is shown."
    who = game.player(viewer) or f"the {game.rules.game.side_names[viewer]} player"
    return f"Only what {who} knew is shown."


def result(game: Game) -> str:
    outcome = game.outcome
    if outcome is None:
        return f"The game is in progress, at turn {game.rules.printed_turn(game.runner.state)}."
    victor, name = outcome.victor, game.rules.game.side_names.get(outcome.winner)
    verdict = f"Victory for {victor}" if victor else f"{name} victory" if name else "A draw"
    return f"{verdict}. {outcome.reason}"
