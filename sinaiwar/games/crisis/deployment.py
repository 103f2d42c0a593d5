"""The players' own part in the set-up (20.1.1, 20.1.3)."""

from collections.abc import Iterator, Sequence
from functools import partial

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis import set_up
from sinaiwar.games.crisis.basics import command, stacking, strongpoints, supply
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.canal import prefab
from sinaiwar.games.crisis.forces import breakdown
from sinaiwar.games.crisis.movement import boundaries, phase, postures
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Movement, Piece, Task
from sinaiwar.hexes import Hex

LEEWAY = 2
"""Hexes, under the Free set-up option."""
DONE = Option("done", label="Ready")


def home(position: Position, piece: Piece) -> Hex:
    return position.movement.homes.get(piece.id) or where(piece)


def may_shift(position: Position, piece: Piece) -> bool:
    return (
        position.uses(Variant.FREE_SET_UP)
        and bool(piece.hex)
        and piece.side == position.movement.side
        and position.arm(piece) != "garrison"
        and piece.id not in position.scenario.fixed
        and not prefab.is_assembling(position, piece)
    )


def refuse(position: Position, pieces: Sequence[Piece], hex: Hex) -> Refusal | None:
    side, land, owners = pieces[0].side, position.land, position.first_owners
    enemy, homes = front(position, other(side)), [home(position, piece) for piece in pieces]
    if not stacking.fits(position, pieces, hex):
        return stacking.FULL[side]
    if all(hex == each for each in homes):
        return None
    if any(
        position.grid.distance(each, hex) > LEEWAY or (each in land.west) != (hex in land.west)
        for each in homes
    ):
        return Refusal("It stays on its bank, within two hexes of its printed place", "20.1.1")
    kinds = [position.kind(piece) for piece in pieces]
    off_road = hex not in land.roads and any("road_only" in kind.traits for kind in kinds)
    if (
        off_road
        or hex in land.region("no_set_up")
        or not all(land.admits(k.move, hex) for k in kinds)
    ):
        return Refusal("It may not set up in that terrain", "20.1.1")
    if hex in enemy.stacks or hex in enemy.zoc:
        return Refusal("It may not set up in an enemy ZOC", "20.1.1")
    aloof = side == ISRAELI and not position.opening.set_up.in_contact
    if any(owners[near] != side for near in position.grid.within(hex, int(aloof))):
        return Refusal("It must set up behind the front line", "20.1.3")
    return None


def places(position: Position, pieces: Sequence[Piece]) -> list[Hex]:
    near = position.grid.within(home(position, pieces[0]), LEEWAY)
    return [hex for hex in near if hex != pieces[0].hex and not refuse(position, pieces, hex)]


def _unfit(position: Position, side: str) -> list[Piece]:
    pieces = [piece for piece in position.on_map(side) if position.arm(piece) != "commander"]
    uncommanded = {piece.id for piece in command.judge(position, pieces)[0]}
    return [p for p in pieces if p.id in uncommanded or not supply.in_supply(position, p)]


def fault(position: Position) -> Refusal | None:
    """Only a unit that the scenario itself puts in such a plight may start in it."""
    movement = position.movement
    if not position.uses(Variant.FREE_SET_UP):
        return None
    for hex, stack in sorted(position.stacks[movement.side].items()):
        if stacking.overstacked(position, stack, movement.side):
            return Refusal(f"{hex} is over the stacking limit", "20.1.1")
    for piece in _unfit(position, movement.side):
        if piece.id not in movement.movers or home(position, piece) != piece.hex:
            return Refusal(f"{position.name(piece)} must start In Supply and In Command", "20.1.1")
    return None


def _options(position: Position, only: str | None) -> Iterator[Option]:
    side = position.movement.side
    if only is None:
        yield Option("restore", label="Put everything back") if fault(position) else DONE
        yield from [boundaries.OFFER] * (side == ARAB and position.uses(Variant.FREE_SET_UP))
    for piece in position.state.pieces.values():
        if piece.side == side and only in (None, piece.id):
            if may_shift(position, piece):
                yield Option("lead", piece.id, label=f"Shift {position.name(piece)}", manner="step")
            for offering in (breakdown.offers, postures.offers, strongpoints.offers):
                yield from offering(position, piece)


async def step(play: Play, task: Task) -> bool:
    state, free = play.state, play.uses(Variant.FREE_SET_UP)
    if not free and not play.plays("breakdown"):
        return True
    if state.movement is None:
        excused = [piece.id for piece in _unfit(play, task.side)] if free else []
        state.movement = Movement(task.side, "set_up", excused)
        return False
    hint = (
        "Drag a stack up to two hexes. " * free
        + "Select a unit to break it down or give it orders."
    )
    prompt, focus = "Look over your set-up", tuple(play.scenario.focus)
    decision = Decision(task.side, "set_up", prompt, "20.1.1", (), hint, DONE, hexes=focus)
    option = await ask(decision, offers=partial(_options, play))
    if option.verb == "lead":
        await _shift(play, state.pieces[option.piece or ""])
    elif option.verb == "restore":
        _restore(play, task.side)
    elif option.verb == "done":
        play.clerk.cite("20.0", "20.1.2", *["20.1.3"] * bool(state.movement.homes))
        state.movement = None
    else:
        await _adjust(play, option)
    return option.verb == "done"


def _restore(play: Play, side: str) -> None:
    """Back to the scenario's own set-up, which undoes breakdowns and boundaries too."""
    state, printed = play.state, set_up.first_state(play.theatre, play.state.options)
    for piece in [piece for piece in state.pieces.values() if piece.side == side]:
        play.remove(piece, "gone")
        if piece.id not in printed.pieces:
            del state.pieces[piece.id]
    for piece in (piece for piece in printed.pieces.values() if piece.side == side):
        state.pieces[piece.id] = piece
        hex, piece.hex = piece.hex, None
        if hex:
            play.put(piece, hex)
    state.bridgeheads |= {h: head for h, head in printed.bridgeheads.items() if head.side == side}
    if side == ARAB:
        state.boundaries = printed.boundaries
    state.movement = None  # the next step opens it afresh


async def _adjust(play: Play, option: Option) -> None:
    """Breakdown counters inherit their parent's printed place."""
    before, movement = set(play.state.pieces), play.movement
    await phase.ACTS[option.verb](play, option)
    for id in (id for id in play.state.pieces if id not in before):
        if option.piece in movement.homes:
            movement.homes = {**movement.homes, id: movement.homes[option.piece or ""]}
        movement.movers = [*movement.movers, *[id] * (option.piece in movement.movers)]


async def _shift(play: Play, first: Piece) -> None:
    party = [first]
    while True:
        options = [Option("done", label="Leave it")]
        options += [Option("place", first.id, hex, manner="pick") for hex in places(play, party)]
        options += [
            Option("with", piece.id, label=f"Take {play.name(piece)} along")
            for piece in play.at(first.hex, first.side)
            if piece not in party and may_shift(play, piece)
        ]
        prompt = f"Where does {play.name(first)} set up?"
        choice = await choose(first.side, "shift", prompt, "20.1.1", options, piece=first.id)
        if choice.verb != "with":
            break
        party.append(play.state.pieces[choice.piece or ""])
    for piece in party if choice.hex else ():
        play.movement.homes = {**play.movement.homes, piece.id: home(play, piece)}
        play.put(piece, choice.hex or "")
        piece.inside = False
