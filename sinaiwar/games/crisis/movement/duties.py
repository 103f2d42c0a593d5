"""The moves that must be made before a phase can end (5.1, 6.5.1)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.crisis.basics import commanders, sectors
from sinaiwar.games.crisis.movement import effort, party, restrictions
from sinaiwar.games.crisis.movement.gait import Gait, Leg
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Piece


class Duty(NamedTuple):
    piece: Piece
    way: Callable[[], list[Leg]]
    """Finds one way of doing it."""
    why: Refusal


def duties(position: Position) -> Iterator[Duty]:
    if restrictions.in_force(position):
        yield from _leave_the_canal(position)
    if position.movement.mode == "normal":
        for piece in position.on_map(position.movement.side):
            if position.arm(piece) == "commander" and _can_head_home(position, piece):
                why = Refusal(f"{position.name(piece)} must go back towards his HQ", "5.1")
                yield Duty(piece, partial(_way_home, position, piece), why)


def _can_head_home(position: Position, commander: Piece) -> bool:
    gap = commanders.straying(position, commander, where(commander))
    if not gap or effort.refuse_moving(position, commander):
        return False
    return Gait(position, [commander]).way_to(bool) is not None


def _way_home(position: Position, commander: Piece) -> list[Leg]:
    gait, friends = Gait(position, [commander]), position.stacks[commander.side]
    return min(
        (leg for leg in gait.legs() if not gait.refuse_stopping(leg.hex)),
        key=lambda leg: (commanders.straying(position, commander, leg.hex), leg.hex not in friends),
    ).path()


def _leave_the_canal(position: Position) -> Iterator[Duty]:
    quota, strip = restrictions.quota_left(position), position.land.strip
    for piece in restrictions.bound_units(position):
        start, settled = where(piece), restrictions.has_settled(position, piece)
        sector = sectors.sector_of(position, start)
        # Unloading, breaking down or a new boundary can leave a Sector over its quota.
        surplus = quota[sector] < 0 and restrictions.fills_a_place(position, piece)
        if (settled and not surplus) or effort.refuse_moving(position, piece):
            continue
        gait = Gait(position, [piece])
        if piece.id in gait.penned and not settled:
            ends = (
                leg
                for leg in gait.legs()
                if leg.hex in strip
                and restrictions.is_better(position, start, leg.hex)
                and not gait.refuse_stopping(leg.hex)
            )
            way = max(ends, key=lambda leg: strip[leg.hex], default=None)
        else:
            way = gait.way_clear
        if way and quota[sector] > 0 and restrictions.may_use_quota(position, piece):
            quota[sector] -= 1
        elif way:
            quota[sector] += settled
            why = f"{position.name(piece)} in {start} must cross the Canal or draw back from it"
            yield Duty(piece, way.path, Refusal(why, "6.5.1"))


async def comply(play: Play, option: Option) -> None:
    tried: set[str] = set()
    while duty := next((each for each in duties(play) if each.piece.id not in tried), None):
        tried.add(duty.piece.id)
        play.clerk.cite(duty.why.rule)
        await party.march(play, duty.piece, [leg.hex for leg in duty.way()[1:]])
