"""OBJ markers, their zones, and Recon (BCS 3.3)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Forecast, Modifier, Refusal, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics import planned_fatigue
from sinaiwar.games.valley.basics.command import off_plan
from sinaiwar.games.valley.basics.support import return_saggers
from sinaiwar.games.valley.basics.zones import OBJECTIVE_RADIUS
from sinaiwar.games.valley.combat import odds
from sinaiwar.games.valley.movement import tether
from sinaiwar.games.valley.movement.effort import (
    fire_events_left,
    is_stopped,
    spend_fire_event,
    strain,
)
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, army_stamp, derived, lasting, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex

RECON_RANGE = 2
DOUBLE = 2
_SHOWN = 3


@derived
def objective_zone(position: Position, markers: int = 1) -> frozenset[Hex]:
    grid, placed = position.grid(position.active.front), position.activation.objectives
    centres = (hex for hex, number in placed.items() if number >= markers)
    return frozenset(hex for centre in centres for hex in grid.within(centre, OBJECTIVE_RADIUS))


def in_double_objective_zone(position: Position, hex: Hex) -> bool:
    return hex in objective_zone(position, DOUBLE)


def refuse_outside_zone(position: Position, hex: Hex) -> Refusal | None:
    inside = hex in objective_zone(position)
    return None if inside else Refusal("That hex is not in an OBJ Zone", "BCS 3.3a")


def free_objectives(position: Position, snafu: str) -> int:
    """BCS 3.2k, 6.4d: the OBJ markers that a SNAFU result gives."""
    if position.uses(Variant.PLANNED_FATIGUE):
        return int(snafu == "full")
    return position.charts["snafu"].number(snafu, "objectives")


def assumed_objectives(position: Position) -> int:
    """BCS 6.3b: the markers that off-map attackers have beyond their Formation's own result."""
    rolled = position.activation.snafu or "full"
    return free_objectives(position, "full") - free_objectives(position, rolled)


def has_double_objective(position: Position, attacker: Piece, hex: Hex) -> bool:
    assumed = 0 if attacker.hex else assumed_objectives(position)
    markers = position.activation.objectives.get(hex, 0) + assumed
    return markers >= DOUBLE or in_double_objective_zone(position, hex)


def enemy_hexes(position: Position) -> list[Hex]:
    """Every hex with a unit of the inactive side, in an order that gives nothing away."""
    return sorted(_held_by(position, position.active.front, other(position.active.side)))


@lasting(army_stamp)
def held_near(position: Position, front: str, side: str, hex: Hex, reach: int) -> list[Hex]:
    near = position.grid(front).within(hex, reach)
    return sorted(_held_by(position, front, side).intersection(near))


@lasting(army_stamp)
def _held_by(position: Position, front: str, side: str) -> set[Hex]:
    return {where(piece) for piece in position.on_map(front, side)}


def worthy_hexes(position: Position) -> set[Hex]:
    """BCS 3.3d: an OBJ goes on an enemy unit or a victory hex."""
    front, enemy = position.active.front, other(position.active.side)
    return _held_by(position, front, enemy).union(position.state.fronts[front].control)


def _place(play: Play, hex: Hex, rule: str) -> None:
    activation = play.activation
    markers = activation.objectives.get(hex, 0) + 1
    activation.objectives = {**activation.objectives, hex: markers}
    strain(play, "objective")
    text = f"{'Double OBJ' if markers > 1 else 'OBJ'} placed on {hex}"
    play.log(text, "BCS 3.3b" if markers > 1 else rule, play.active.side, hex)


def _front_line(position: Position) -> tuple[Hex, ...]:
    """The few enemy hexes that are nearest the active Formation."""
    members, grid = position.members(position.active), position.grid(position.active.front)
    own = [hex for piece in members for hex in ([piece.hex] if piece.hex else piece.entries)]
    nearest = sorted(
        enemy_hexes(position), key=lambda h: min((grid.distance(h, o) for o in own), default=0)
    )
    return tuple(nearest[:_SHOWN])


def _costs_fatigue(position: Position, hex: Hex) -> bool:
    """BCS 6.4b: a distant OBJ counts as the extra one, since one level pays for both."""
    return not position.activation.objectives_left or planned_fatigue.is_distant(position, hex)


def _objective_options(position: Position) -> Iterator[Option]:
    activation = position.activation
    yield Option("done", label="No more OBJs" if activation.objectives else "Place no OBJ")
    for hex in sorted(worthy_hexes(position)):
        costly = _costs_fatigue(position, hex)
        affordable = not costly or planned_fatigue.can_pay(position)
        if affordable and activation.objectives.get(hex, 0) < DOUBLE:
            label = f"OBJ on {hex}" + ", for 1 Fatigue" * costly
            yield Option("objective", hex=hex, label=label, manner="pick")
    if planned_fatigue.may_force_march(position):
        yield Option("forced_march", label="Forced March, for 2 Fatigue")


async def place_objective(play: Play) -> bool:
    """Ask for one OBJ. True once no more are to be placed."""
    activation, left = play.activation, play.activation.objectives_left
    for_sale = activation.kind != "tempo" and planned_fatigue.can_pay(play)
    if not (left or for_sale):
        return True
    options, title = tuple(_objective_options(play)), play.title(play.active)
    price = " An extra OBJ, or one over 15 hexes from the HQ, costs 1 Fatigue." * for_sale
    decision = Decision(
        play.active.side,
        "objective",
        f"Place {count(left, 'OBJ')} for {title}." if left else f"Buy an OBJ for {title}?",
        "BCS 3.3d" if left else "BCS 6.4b",
        options,
        hint="Click an enemy unit or a victory hex. Two in one hex make a Double OBJ." + price,
        default=options[0],
        hexes=_front_line(play),
    )
    choice = await ask(decision)
    if choice.verb == "forced_march":
        activation.forced_march = play.active.no_second = True
        planned_fatigue.pay(play, "a Forced March", planned_fatigue.FORCED_MARCH_COST, "BCS 6.4e")
    if choice.hex is None:
        activation.objectives_left = 0
        return True
    if _costs_fatigue(play, choice.hex):
        planned_fatigue.pay(play, "an OBJ")
    else:
        activation.objectives_left -= 1
    _place(play, choice.hex, "BCS 3.3d")
    return False


def refuse_recon(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    """BCS 3.3f."""
    values = position.values(piece)
    if not position.has(piece, "recon") or not (values.arrow or values.av_type in ("red", "light")):
        return Refusal("This unit cannot Recon", "BCS 1.1f")
    if position.activation.kind == "tempo":
        return Refusal("No OBJ is placed in Extreme Tempo", "VoT 2.3")
    if refusal := tether.refuse_fire_event(position, piece):
        return refusal
    if is_stopped(position, piece):
        return Refusal("A STOPPED unit cannot Recon", "BCS 3.3f")
    if hex in position.activation.objectives:
        return Refusal("Recon cannot make a Double OBJ", "BCS 3.3f")
    distance = position.grid(piece.front).distance(where(piece), hex)
    if distance > RECON_RANGE or hex not in worthy_hexes(position):
        return Refusal(
            f"Recon finds an enemy or a victory hex within {RECON_RANGE} hexes", "BCS 3.3g"
        )
    if planned_fatigue.is_distant(position, hex) and not planned_fatigue.can_pay(position):
        return Refusal("At Fatigue 4 it cannot pay for an OBJ so far from its HQ", "BCS 6.4c")
    return None


def _recon_rating(position: Position, piece: Piece) -> list[Modifier]:
    rating = Modifier(position.values(piece).ar, "Action Rating", "BCS 3.3g")
    return [rating, *off_plan(position, piece, where(piece))]


def recon_forecast(position: Position, piece: Piece) -> Forecast:
    rating = _recon_rating(position, piece)
    chances = odds.chances(
        1, lambda die: ("OBJ placed", "good") if die <= total(rating) else ("Nothing", "plain")
    )
    return Forecast(
        "Recon",
        "BCS 3.3g",
        f"{odds.share(chances, 'good')} to place an OBJ",
        chances,
        tuple(rating),
    )


async def recon(play: Play, piece: Piece, hex: Hex) -> None:
    tether.hold_hq(play, piece)
    spend_fire_event(play, piece)
    needed = total(_recon_rating(play, piece))
    dice = await roll()
    found = dice[0] <= needed
    text = f"{play.name(piece)} Recons {hex}: {'success' if found else 'nothing'}"
    play.log(
        text, "BCS 3.3g", piece.side, piece.hex, hex, detail=f"needs {needed} or less", dice=dice
    )
    if found:
        if planned_fatigue.is_distant(play, hex):
            planned_fatigue.pay(play, "a distant OBJ")
        _place(play, hex, "BCS 3.3f")
    if fire_events_left(play, piece) <= 0:
        return_saggers(play)
