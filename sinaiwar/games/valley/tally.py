"""Victory points and losses, for the plots after the battle."""

from collections.abc import Iterator

from sinaiwar.engine.reasons import total
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.tally import Measure
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import ARAB, ISRAELI


def tally(position: Position) -> Iterator[Measure]:
    fronts, conditions = position.state.fronts, position.scenario.victory
    if conditions.kind == "forts_and_bridgehead":
        held = sum(bool(position.combat_units(hex, ISRAELI)) for hex in conditions.forts)
        yield Measure("Forts held", {ISRAELI: held})
    else:
        scoring = SIDES if victory.israeli_points_count(position) else (ARAB,)
        for front in fronts:
            points = {side: total(victory.account(position, front, side)) for side in scoring}
            yield Measure(f"Victory points, {front.title()}", points)
    lost = {side: [f.losses[side] for f in fronts.values() if side in f.losses] for side in SIDES}
    ground = {side: sum(each.ground + each.unseen for each in lost[side]) for side in SIDES}
    yield Measure("Ground steps lost", ground)
    yield Measure("Air steps lost", {side: sum(each.air for each in lost[side]) for side in SIDES})
