"""Victory points and losses, for the plots after the battle."""

from collections.abc import Iterator

from sinaiwar.engine.tally import Measure
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI


def tally(position: Position) -> Iterator[Measure]:
    armies, carried = position.state.armies, position.state.carried_points
    points = {side: sum(army.points.values()) for side, army in armies.items()}
    points[ISRAELI if carried > 0 else ARAB] += abs(carried)
    yield Measure("Victory points", points)
    yield Measure("Ground losses, in VPs", {s: army.unit_losses for s, army in armies.items()})
    if position.state.air:
        air = {side: army.air_losses + army.lift_losses for side, army in armies.items()}
        yield Measure("Air steps lost", air)
