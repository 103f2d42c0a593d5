"""Moving a stack: one unit leads, others join it, and they go a hex at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.combat import ambush
from sinaiwar.games.crisis.movement import effort, entering, reserves, restrictions
from sinaiwar.games.crisis.movement.gait import COAST_ROAD, Gait
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex


def members(position: Position) -> list[Piece]:
    return [position.state.pieces[id] for id in position.movement.party]


def may_join(position: Position, party: Sequence[Piece], piece: Piece) -> bool:
    if piece in party or piece.hex != party[0].hex or effort.refuse_moving(position, piece):
        return False
    if piece.hex is None:
        together = [*party, piece]
        full = stacking.overstacked(position, together, piece.side)
        return not full and bool(Gait(position, together).entries)
    return reserves.may_join(position, party, piece)


def companions(position: Position, piece: Piece) -> list[Piece]:
    """Those in its hex, or those that wait with it off the map."""
    if piece.hex:
        return position.at(piece.hex, piece.side)
    waiting = (p for p in position.state.pieces.values() if effort.is_waiting(position, p))
    return [each for each in waiting if each.side == piece.side]


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if not effort.refuse_moving(position, piece):
        yield Option("lead", piece.id, label=f"Move {position.name(piece)}", manner="step")


async def lead(play: Play, option: Option) -> None:
    play.movement.party, play.movement.path = [option.piece or ""], []


def _options(position: Position, only: str | None) -> Iterator[Option]:
    party, under_way = members(position), bool(position.movement.path)
    gait, first = Gait(position, party), party[0]
    steps = list(gait.steps()) if only in (None, first.id) else []
    if only is None:
        stuck = under_way and gait.refuse_stopping(gait.start) is not None
        if not (stuck and steps):
            yield Option("done", label="Stop here")
        elif way := gait.way_to(bool):  # so that the first option leads to an end
            steps.sort(key=lambda hex: hex != way.path()[1].hex)
    for hex in steps:
        yield Option("move", first.id, hex, label=f"To {hex}", manner="step")
    for piece in () if under_way else companions(position, first):
        if only in (None, piece.id) and may_join(position, party, piece):
            yield Option("with", piece.id, label=f"Take {position.name(piece)} along")


async def step(play: Play) -> None:
    first = members(play)[0]
    decision = Decision(
        first.side,
        "moving",
        f"Go on with {play.name(first)}, or stop",
        "6.0",
        default=Option("done", label="Stop here"),
        piece=first.id,
        hexes=tuple(play.movement.path[-1:]),
    )
    option = await ask(decision, offers=partial(_options, play))
    if option.verb == "with":
        play.movement.party = [*play.movement.party, option.piece or ""]
    elif option.verb == "move":
        await advance(play, option.hex or "")
    else:
        halt(play)


async def advance(play: Play, hex: Hex) -> None:
    """One legal step. The move ends by itself in a ZOC, or when nobody is left."""
    movement, party = play.movement, members(play)
    gait = Gait(play, party)
    origin, before, penned, bank = gait.start, gait.left, gait.penned, gait.bank_left(gait.start)
    after = gait.step(origin, hex, before)
    assert isinstance(after, tuple), after
    bridge = gait.bridge_used(origin, hex, before)
    leaders = [effort.leader_of(play, head, party) for head in party]
    reserves.dispatch(play, party)
    efforts = effort.begin(play, party)
    for head, done, leader, was, left in zip(party, efforts, leaders, before, after, strict=True):
        done.spent, done.hexes, done.leader = done.spent + was - left, done.hexes + 1, leader
        done.bridged, done.penned = done.bridged or bridge is not None, penned.get(head.id)
        play.clerk.cite(*["5.1"] * bool(leader))
    for piece in gait.pieces:
        piece.moved, piece.entries, piece.due, piece.how = True, [], 0, "entry"
    if bridge:
        bridges.cross(play, bridge, party)
    elif origin and play.land.barrier(origin, hex):
        play.clerk.cite("6.4.3", "14.1")
    if not origin:
        _come_on(play, party, hex)
    elif hex not in play.land.water:
        restrictions.note_crossing(play, party, bank, hex)
    movement.path = [*(movement.path or filter(None, [origin])), hex]
    _log(play, gait.pieces, entered=not origin)
    await entering.enter(play, party, hex)
    await ambush.waylay(play, party, moving=True)
    _regroup(play, party, hex)


def _come_on(play: Play, party: Sequence[Piece], hex: Hex) -> None:
    if play.land.sites("entry")[hex].label == COAST_ROAD:
        play.state.coast_entry_on = play.state.turn
    for piece in party:
        entering.commit(play, piece)


def _log(play: Play, pieces: Sequence[Piece], *, entered: bool) -> None:
    """Only the top unit is named, as only that is seen (1.2)."""
    top, path = stacking.top_unit(play, pieces), play.movement.path
    text = f"{play.name(top)} " + (f"enters at {path[0]}" if entered else f"moves to {path[-1]}")
    detail = "" if entered else f"from {path[0]}"
    rule, thread = "13.1.2" if entered else "6.0", "" if entered else f"move:{top.id}:{path[0]}"
    play.log(text, rule, top.side, hexes=[path[0], path[-1]], detail=detail, thread=thread)


def _regroup(play: Play, party: Sequence[Piece], hex: Hex) -> None:
    """An ambush may have killed or scattered some of them."""
    left = [head for head in party if head.hex]
    together = [head for head in left if head.hex == left[0].hex]
    for head in left:
        effort.mark_hasty(play, head)
    play.movement.party = [head.id for head in together]
    if not together:
        halt(play)
    elif together[0].hex != hex:
        play.movement.path = [*play.movement.path, together[0].hex or ""]
    elif hex in Gait(play, together).enemy.zoc:
        play.clerk.cite("6.2", "6.2.1")
        for head in together:
            if head.effort and not play.infiltrates(head):
                head.effort.stopped = True
        if all(map(play.infiltrates, together)):
            play.clerk.cite("6.4.2", "17.1.3" if play.has(together[0], "commando") else "17.3")
        else:
            halt(play)


def halt(play: Play) -> None:
    play.movement.party, play.movement.path = [], []


async def march(play: Play, piece: Piece, hexes: Sequence[Hex]) -> None:
    """Move one unit for the player, for as long as nothing turns it aside."""
    play.movement.party, play.movement.path = [piece.id], []
    for hex in hexes:
        if not play.movement.party or hex not in Gait(play, [piece]).steps():
            break
        await advance(play, hex)
    halt(play)
