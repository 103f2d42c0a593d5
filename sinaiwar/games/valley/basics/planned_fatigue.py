"""Paying Fatigue for what it buys (BCS 6.4b, 6.4c)."""

from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import EXHAUSTED, Formation
from sinaiwar.hexes import Hex

FREE_OBJECTIVE_RANGE = 15
FORCED_MARCH_COST, FORCED_MARCH_PACE = 2, 3
PUSH = 2
"""What one level adds to the roll for a Second Activation."""


def can_pay(position: Position, levels: int = 1) -> bool:
    return position.uses(Variant.PLANNED_FATIGUE) and position.active.fatigue + levels <= EXHAUSTED


def pay(play: Play, what: str, levels: int = 1, rule: str = "BCS 6.4b") -> None:
    _charge(play, play.active, what, levels, rule)


def may_push(position: Position, formation: Formation) -> bool:
    """BCS 6.4c: reaching Fatigue 4 would at once forbid the Activation that it paid for."""
    return position.uses(Variant.PLANNED_FATIGUE) and formation.fatigue + 1 < EXHAUSTED


def push(play: Play, formation: Formation) -> None:
    _charge(play, formation, "a better chance", 1, "BCS 6.4b")


def _charge(play: Play, formation: Formation, what: str, levels: int, rule: str) -> None:
    formation.fatigue += levels
    text = f"{play.title(formation)} pays for {what}: Fatigue {formation.fatigue}"
    play.log(text, rule, formation.side, play.hq(formation).hex)


def is_distant(position: Position, hex: Hex) -> bool:
    """Whether an OBJ here has to be paid for, whatever else."""
    hq, grid = position.hq(position.active).hex, position.grid(position.active.front)
    planned = position.uses(Variant.PLANNED_FATIGUE)
    return planned and hq is not None and grid.distance(hq, hex) > FREE_OBJECTIVE_RANGE


def may_force_march(position: Position) -> bool:
    activation = position.activation
    fresh_start = activation.kind == "initial" and not activation.objectives
    return fresh_start and activation.snafu != "fail" and can_pay(position, FORCED_MARCH_COST)


def refuse_on_forced_march(position: Position) -> Refusal | None:
    if position.activation.forced_march:
        return Refusal("There is no fighting on a Forced March", "BCS 6.4e")
    return None
