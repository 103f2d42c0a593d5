"""The Egyptian movement restrictions (6.5)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.crisis.basics import sectors
from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.movement import effort
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece
from sinaiwar.hexes import Hex

FIRST_DAY = 11
FRONTAGE = 3
LEEWAY = 2
STEPS_FOR_A_UNIT = 4
BRIGADE = 4
"""In breakdown battalions (6.5.2)."""
_EXEMPT = {"hq", "commander", "bridging", "engineer"}

TOO_NEAR = Refusal("It may not stop west of the Canal within five hexes of it", "6.5.1")


def _israel_has_a_bridge(position: Position) -> bool:
    return any(bridge.side == ISRAELI for bridge in position.state.bridges.values())


def in_force(position: Position) -> bool:
    movement = position.state.movement
    return (
        movement is not None
        and movement.side == ARAB
        and movement.mode in ("normal", "exploitation", "initiative")
        and position.october >= FIRST_DAY
        and position.plays("restrictions")
        and not _israel_has_a_bridge(position)
    )


def _frontage(position: Position) -> list[Hex]:
    """The Israeli hexes on the east bank that lie three or more in a row."""
    held = {hex for hex in position.land.east_shore if controller(position, hex) == ISRAELI}
    around = {hex: held.intersection(position.grid.neighbours[hex]) for hex in held}
    middles = [hex for hex in held if len(around[hex]) >= FRONTAGE - 1]
    return sorted({near for hex in middles for near in (hex, *around[hex])})


def take_stock(play: Play) -> None:
    """Fix the allowances, as the phase begins."""
    if not in_force(play):
        return
    across = [piece for piece in play.on_map(ISRAELI) if piece.hex in play.land.west]
    alarms = play.movement.alarms = sorted({*map(where, across), *_frontage(play)})
    steps: Counter[str] = Counter()
    for piece in across:
        steps[sectors.sector_of(play, where(piece))] += piece.steps * (
            play.arm(piece) != "commander"
        )
        play.clerk.reveal()
    alarmed = sorted({sectors.sector_of(play, hex) for hex in alarms})
    play.movement.quota = {sector: 1 + steps[sector] // STEPS_FOR_A_UNIT for sector in alarmed}
    play.clerk.cite("6.5", "6.5.1")


def restricted(position: Position) -> dict[Hex, int]:
    """The strip, less what lies near an Israeli bridgehead or frontage."""
    alarms = position.movement.alarms

    def work_out() -> dict[Hex, int]:
        near = {hex for alarm in alarms for hex in position.grid.within(alarm, LEEWAY)}
        return {hex: depth for hex, depth in position.land.strip.items() if hex not in near}

    return position.keep("restricted", alarms, work_out)


def applies_to(position: Position, head: Piece) -> bool:
    if _EXEMPT.issuperset(map(position.arm, position.load(head) or [head])):
        return False
    state, movement = position.state, position.movement
    if (
        not movement.alarms
        or movement.mode != "normal"
        or state.turn not in state.released.values()
    ):
        return True
    box = position.schedule.box_of(head.id)
    return box is None or state.released.get(box.box) != state.turn


def is_bound(position: Position, head: Piece, hex: Hex) -> bool:
    """Whether this unit, stopping here, needs a place in its Sector's quota."""
    return hex in position.land.strip and hex in restricted(position) and applies_to(position, head)


def _heads_within(position: Position) -> list[Piece]:
    stacks = position.stacks[ARAB]
    hexes = sorted(stacks.keys() & restricted(position).keys())
    return [piece for hex in hexes for piece in stacks[hex] if not piece.carrier]


def bound_units(position: Position) -> Iterator[Piece]:
    return (piece for piece in _heads_within(position) if applies_to(position, piece))


def has_settled(position: Position, piece: Piece) -> bool:
    """It has moved to where it is, or has no move to make in this phase."""
    movement = position.movement
    idle = movement.mode == "exploitation" and piece.id not in movement.movers
    return idle or bool(piece.effort and (piece.effort.hexes or piece.effort.stopped))


def fills_a_place(position: Position, piece: Piece) -> bool:
    """For a bound unit. One that is doing its best to get clear needs no place in the quota."""
    if not has_settled(position, piece):
        return False
    began = piece.effort.penned if piece.effort else None
    return began is None or not is_better(position, began, where(piece))


def quota_left(position: Position, leaving: Sequence[Piece] = ()) -> Counter[str]:
    left = Counter(position.movement.quota)
    for piece in _heads_within(position):
        if fills_a_place(position, piece) and applies_to(position, piece) and piece not in leaving:
            left[sectors.sector_of(position, where(piece))] -= 1
    return left


def may_use_quota(position: Position, piece: Piece) -> bool:
    """It has to be In Command as its move begins (4.3)."""
    return not effort.foreseen(position, [piece])[0].uncommanded


def may_unload(position: Position, carrier: Piece, rider: Piece) -> bool:
    """A passenger cannot walk on, so it must be free to stay where it is put down."""
    hex = where(carrier)
    if not in_force(position) or not is_bound(position, rider, hex):
        return True
    if has_settled(position, carrier) and not fills_a_place(position, carrier):
        return True
    room = quota_left(position, [carrier])[sectors.sector_of(position, hex)] > 0
    return room and may_use_quota(position, carrier)


def is_better(position: Position, start: Hex, hex: Hex) -> bool:
    """For a unit that cannot get out in one move: further from the Canal, or nearer a bridge."""
    strip, grid = position.land.strip, position.grid
    ways = [end for b in position.state.bridges.values() for end in bridges.ends(b)]
    before, after = (min((grid.distance(h, end) for end in ways), default=0) for h in (start, hex))
    return strip[hex] > strip[start] or after < before


def recrossing(position: Position, heads: Sequence[Piece]) -> int:
    """In quarters of a brigade."""
    return sum(
        BRIGADE if position.is_brigade(piece) else not position.unit(piece).formation
        for piece in position.with_loads(heads)
    )


def refuse_crossing(position: Position, heads: Sequence[Piece], a: Hex, b: Hex) -> Refusal | None:
    side, west = heads[0].side, position.land.west
    if (a in west) == (b in west):
        return None
    if position.special("no_crossing", side):
        return Refusal("In this scenario it may not cross the Canal", "20.1.2")
    if side != ARAB or b not in west:
        return None
    if not _israel_has_a_bridge(position):
        return Refusal("No Egyptian unit goes back west until Israel has a bridge", "6.5.2")
    if position.state.recrossed + recrossing(position, heads) > BRIGADE:
        return Refusal("Only one brigade, or four of its battalions, go back in a turn", "6.5.2")
    return None


def note_crossing(play: Play, heads: Sequence[Piece], a: Hex, b: Hex) -> None:
    if heads[0].side == ARAB and b in play.land.west and a not in play.land.west:
        play.state.recrossed += recrossing(play, heads)
        play.clerk.cite("6.5.2")
