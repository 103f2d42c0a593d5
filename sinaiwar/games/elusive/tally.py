"""Victory points and losses, for the plots after the battle."""

from collections.abc import Iterator

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.tally import Measure
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.victory import score


def tally(position: Position) -> Iterator[Measure]:
    lines, commands = score.account(position), position.state.commands
    points = {side: sum(line.points for line in lines if line.side == side) for side in SIDES}
    yield Measure("Victory points", points)
    lost = {side: each.aircraft_lost + each.aircraft_lost_unseen for side, each in commands.items()}
    yield Measure("Aircraft lost", lost)
