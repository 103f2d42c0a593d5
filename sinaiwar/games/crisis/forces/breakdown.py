"""Breaking units down and putting them together again (11.0, 14.1.3)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from msgspec import structs

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.games.crisis.basics import stacking, supply
from sinaiwar.games.crisis.movement import effort
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece

ON_FOOT, MOUNTED = 1, 3
FULL = 4
ORGANIC_TANKS = "eg_tank_bn2"


def _price(position: Position, piece: Piece) -> int:
    return ON_FOOT if position.kind(piece).move == "leg" else MOUNTED


def _ways(position: Position, kind: str, steps: int) -> list[tuple[str, ...]]:
    """The sets of parts that are no stronger against tanks than the whole, the strongest first."""

    def work_out() -> list[tuple[str, ...]]:
        kinds, parts = position.roster.kinds, position.roster.breakdowns[kind].get(steps)
        most = (kinds[kind].antitank or [0] * FULL)[-steps]
        ways = {tuple(sorted(way)) for way in product(*parts)} if parts else set()
        strength = {way: sum(sum(kinds[part].antitank) for part in way) for way in ways}
        return sorted((w for w in ways if strength[w] <= most), key=lambda w: (-strength[w], w))

    return position.keep(("ways", kind, steps), None, work_out)


def spare(position: Position, kind: str) -> list[str]:
    return [id for id in position.roster.spares[kind] if id not in position.state.pieces]


def _feasible(position: Position, piece: Piece) -> Iterator[tuple[str, ...]]:
    stock = position.keep(
        ("spares", piece.side),
        position.edits[piece.side],
        lambda: {kind: len(spare(position, kind)) for kind in position.roster.spares},
    )
    for way in _ways(position, position.kind_id(piece), piece.steps):
        if all(way.count(kind) <= stock[kind] for kind in way):
            yield way


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if not piece.hex or position.kind_id(piece) not in position.roster.breakdowns:
        return
    if piece.carrier or position.load(piece) or not position.plays("breakdown"):
        return
    if not any(_feasible(position, piece)):
        return
    if position.movement.mode == "set_up":
        allowed = position.uses(Variant.FREE_SET_UP) or _has_room(position, piece)
    else:
        paid = not piece.effort or effort.points_left(position, piece) >= _price(position, piece)
        allowed = paid and supply.is_ready(position, piece)
    if allowed:
        yield Option("break_down", piece.id, label="Break down")


def _has_room(position: Position, piece: Piece) -> bool:
    """20.1.1: in a fixed set-up, the parts could not be spread out."""
    others = [each for each in position.at(piece.hex, piece.side) if each is not piece]
    way = next(_feasible(position, piece))
    parts = [Piece(spare(position, kind)[0], piece.side, "map", 1) for kind in way]
    return not stacking.overstacked(position, [*others, *parts], piece.side)


async def break_down(play: Play, option: Option) -> None:
    piece, kinds = play.state.pieces[option.piece or ""], play.roster.kinds
    hex, options = where(piece), []
    for way in _feasible(play, piece):
        figures = " + ".join(str(n) for kind in way for n in kinds[kind].antitank)
        options.append(Option("parts", word=" ".join(way), label=f"Antitank {figures}"))
    prompt = f"Which battalions does {play.name(piece)} become?"
    choice = await choose(
        piece.side, "parts", prompt, "11.1", options, hexes=[hex], routine="Breakdown battalions"
    )
    if play.movement.mode != "set_up":
        effort.spend(play, piece, _price(play, piece))
    for kind in (choice.word or "").split():
        part = Piece(spare(play, kind)[0], piece.side, "map", 1)
        part.effort = structs.replace(piece.effort) if piece.effort else None
        part.hasty, part.refitted, part.moved = piece.hasty, piece.refitted, piece.moved
        play.state.pieces[part.id] = part
        play.put(part, hex)
    play.remove(piece, "breakdown")
    piece.effort, piece.hasty, piece.on_top, piece.inside = None, False, False, False
    play.log(f"{play.name(piece)} breaks down", "11.1", piece.side)


def _loose_parts(position: Position, piece: Piece) -> list[Piece]:
    """The breakdown counters that began the phase in its hex, the weakest first."""
    stack = position.stacks[piece.side][where(piece)]
    parts = [p for p in stack if not position.unit(p).formation and effort.is_fresh(p)]
    idle = [part for part in parts if not position.load(part)]
    return sorted(idle, key=position.combat)


def _gather(position: Position, parts: Sequence[Piece], parent: Piece) -> list[Piece] | None:
    stock = Counter(map(position.kind_id, parts))
    for way in _ways(position, position.kind_id(parent), FULL):
        if not Counter(way) - stock:
            return [
                part
                for kind, number in Counter(way).items()
                for part in [p for p in parts if position.kind_id(p) == kind][:number]
            ]
    return None


def mergers(position: Position, piece: Piece) -> Iterator[Option]:
    if not piece.hex or not effort.is_fresh(piece):
        return
    kind = position.kind(piece)
    if not position.unit(piece).formation:
        parts = _loose_parts(position, piece)
        boxed = (p for p in position.state.pieces.values() if p.place == "breakdown")
        for parent in boxed if len(parts) >= FULL else ():
            if parent.side == piece.side and piece in (_gather(position, parts, parent) or ()):
                label = f"Recombine as {position.name(parent)}"
                yield Option("recombine", piece.id, word=parent.id, label=label)
    elif piece.side == ISRAELI and kind.arm == "tank" and piece.steps < FULL:
        yield from _intakes(position, piece)


def _intakes(position: Position, battalion: Piece) -> Iterator[Option]:
    """11.2.2: one option for each different set of companies."""
    pool, offered = position.kind(battalion).pool, set()
    alike = [p for p in _loose_parts(position, battalion) if position.kind(p).pool == pool]
    if not alike or effort.points_left(position, battalion) < MOUNTED:
        return
    for number in range(1, FULL - battalion.steps + 1):
        for parts in combinations(alike, number):
            figures = " + ".join(f"{position.combat(p)}-{position.kind(p).ma}" for p in parts)
            if figures not in offered:
                offered.add(figures)
                label = f"Absorb {'a company' if number == 1 else 'companies'}: {figures}"
                word = " ".join(part.id for part in parts)
                yield Option("take_in", battalion.id, word=word, label=label)


def _return_to_stock(play: Play, parts: Sequence[Piece]) -> None:
    for part in parts:
        play.remove(part, "gone")
        del play.state.pieces[part.id]


async def recombine(play: Play, option: Option) -> None:
    piece, parent = play.state.pieces[option.piece or ""], play.state.pieces[option.word or ""]
    parts, movement = _gather(play, _loose_parts(play, piece), parent) or [], play.movement
    play.put(parent, where(piece))
    parent.steps, parent.exploits = FULL, all(part.exploits for part in parts)
    parent.hasty = any(part.hasty for part in parts)
    parent.refitted = any(part.refitted for part in parts)
    if all(part.id in movement.movers for part in parts):
        movement.movers = [*movement.movers, parent.id]
    _return_to_stock(play, parts)
    effort.spend(play, parent, _price(play, parent))
    play.log(f"{play.name(parent)} is recombined", "11.2", parent.side)
    play.clerk.cite("11.2.1")


async def take_in(play: Play, option: Option) -> None:
    battalion = play.state.pieces[option.piece or ""]
    parts = play.pieces((option.word or "").split())
    _return_to_stock(play, parts)
    battalion.steps += len(parts)
    play.touch(battalion)
    effort.spend(play, battalion, MOUNTED)
    play.log(f"{play.name(battalion)} absorbs tank companies", "11.2.2", battalion.side)


def rejoin_tanks(play: Play) -> None:
    """14.1.3: east of the Canal, a leg brigade takes back its tank battalion."""
    for brigade in list(play.on_map(ARAB)):
        if brigade.hex is None or brigade.hex in play.land.west or brigade.carrier:
            continue
        kind = play.kind(brigade)
        if kind.move == "leg" and kind.steps == FULL > brigade.steps:
            stack = play.at(brigade.hex, ARAB)
            if tanks := [piece for piece in stack if play.kind_id(piece) == ORGANIC_TANKS]:
                _return_to_stock(play, tanks[:1])
                brigade.steps += 1
                text = f"{play.name(brigade)} takes back its tanks"
                play.log(text, "14.1.3", ARAB, hexes=[brigade.hex], secret=True)
