"""Advance After Combat (9.3.2, 14.2, 15.5)."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import commanders, stacking
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.combat.odds import by_hex
from sinaiwar.games.crisis.combat.retreat import Waylay
from sinaiwar.games.crisis.movement import entering, ferries, restrictions
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex

BRIDGE, ALONE = "bridge", ""


def _crossings(position: Position, head: Piece, to: Hex, led: bool) -> list[str]:
    """The ways to get there: `BRIDGE`, `ALONE`, or an engineer's id."""
    land, origin, movement_class = position.land, where(head), position.kind(head).move
    barrier = land.barrier(origin, to)
    if not barrier:
        on_road = land.way(origin, to) == "road" or not position.has(head, "road_only")
        return [ALONE] * (on_road and to in land.costs(movement_class, origin))
    if restrictions.refuse_crossing(position, [head], origin, to):
        return []
    bridge, ways = bridges.between(position, origin, to), []
    if bridge and bridge.side == head.side and bridges.tolls(position, bridge, [head]) is not None:
        ways += [BRIDGE] * (land.over_bridge(movement_class, origin, to) is not None)
    if not land.admits(movement_class, to):
        return ways
    follows = led and position.arm(head) == "commander"
    walks = barrier == "suez" and (ferries.crosses_alone(position, head) or follows)
    if walks or position.has(head, "amphibious"):
        return [ALONE]
    ferrymen = ferries.ferrymen(position, head, advancing=True) if barrier == "suez" else []
    return ways + [ferryman.id for ferryman in ferrymen]


def _ways(position: Position, head: Piece, to: Hex, advanced: Sequence[Piece]) -> list[str]:
    enemy, train = front(position, other(head.side)), position.with_loads([head])
    origin, kinds = where(head), [position.kind(piece) for piece in train]
    if to not in position.grid.neighbours[origin] or not stacking.fits(position, train, to):
        return []
    if to in enemy.zoc and not position.uses(Variant.FREE_ADVANCE):
        if origin in enemy.zoc and not position.infiltrates(head):
            return []
        kinds += map(position.kind, position.at(to, head.side))
        if all(kind.defends_only for kind in kinds):
            return []
    if position.arm(head) == "commander":
        gap = commanders.straying(position, head, to)
        if gap and gap >= commanders.straying(position, head, origin):
            return []
    return _crossings(position, head, to, any(piece.hex == to for piece in advanced))


def _options(
    position: Position, heads: Sequence[Piece], hexes: Sequence[Hex], advanced: Sequence[Piece]
) -> Iterator[Option]:
    for to in hexes:
        each = [(head, _ways(position, head, to, advanced)) for head in heads]
        for origin in by_hex([head for head, ways in each if ways]):
            yield Option("all", word=f"{origin}>{to}", label=f"Advance from {origin} into {to}")
        for head, ways in each:
            for way in ways:
                ferryman = position.standing(way)
                how = f", ferried by {ferries.billing(position, ferryman)}" if ferryman else ""
                yield Option("advance", head.id, to, way, f"Advance alone{how}", "pick")


async def advance(
    play: Play, units: Sequence[Piece], vacated: Sequence[Hex], waylay: Waylay
) -> None:
    """HQs and Commanders in the victors' hexes may go along."""
    units = [unit for unit in units if unit.hex]
    if not units:
        return
    side = units[0].side
    staff = [
        p for hex in by_hex(units) for p in play.at(hex, side) if play.arm(p) in stacking.STAFF
    ]
    everyone = {head.id: head for head in (*map(play.head, units), *staff)}.values()
    waiting = [
        head
        for head in everyone
        if play.arm(head) not in ("garrison", "bridging") and head.id not in play.scenario.fixed
    ]
    advanced: list[Piece] = []
    leftovers = False
    while True:
        waiting = [head for head in waiting if head.hex and head not in advanced]
        hexes = [hex for hex in vacated if hex not in play.stacks[other(side)]]
        options = list(_options(play, waiting, hexes, advanced))
        stay = Option("done", label="Done" if advanced else "Do not advance")
        options.insert(len(options) if not advanced else 0, stay)
        hint = "Or click one unit, and then the hex."
        prompt = "Advance anyone else?" if leftovers else "Advance After Combat?"
        choice = await choose(
            side, "advance", prompt, "9.3.2", options, hexes=hexes, hint=hint,
            routine="Advancing the rest, once a stack has gone" * leftovers,
        )  # fmt: skip
        if choice.verb == "done":
            return
        origin, _, to = (choice.word or "").partition(">")
        start = play.state.pieces[choice.piece].hex if choice.piece else origin
        if choice.verb == "advance":
            moved = [
                await _step(play, play.state.pieces[choice.piece or ""], choice.hex or "", origin)
            ]
        else:
            moved, leftovers = [], True
            for head in sorted(waiting, key=lambda head: _order(play, head)):
                ways = _ways(play, head, to, [*advanced, *moved]) if head.hex == origin else []
                if ways:
                    moved.append(await _step(play, head, to, ways[0]))
        advanced += moved
        top = stacking.top_unit(play, play.with_loads(moved))
        play.log(f"{play.name(top)} advances into {top.hex}", "9.3.2", side, hexes=[start, top.hex])
        await waylay(play, moved)


def _order(position: Position, head: Piece) -> tuple[bool, bool, bool, int]:
    """Engineers wait until they have ferried, and a Commander follows his HQ."""
    arm = position.arm(head)
    return arm == "commander", arm == "hq", arm == "engineer", -position.combat(head)


async def _step(play: Play, head: Piece, to: Hex, way: str) -> Piece:
    origin = where(head)
    if play.land.barrier(origin, to):
        play.clerk.cite("14.2")
        restrictions.note_crossing(play, [head], origin, to)
    if way == BRIDGE and (bridge := bridges.between(play, origin, to)):
        bridges.cross(play, bridge, [head])
        play.clerk.cite("15.5")
    elif way:
        ferries.use(play, play.state.pieces[way], head)
    head.moved = True
    await entering.enter(play, [head], to)
    return head
