"""Ground transports (6.3), and the towing of Israeli bridges (15.1.2)."""

from collections.abc import Iterator
from itertools import count

from msgspec import structs

from sinaiwar.engine.decisions import Option
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.canal import bridges, prefab
from sinaiwar.games.crisis.movement import effort, restrictions
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ISRAELI, Effort, Piece

LOADING = 3


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    arm = position.arm(piece) if piece.hex else ""
    if arm == "transport":
        if not effort.refuse_moving(position, piece):
            yield from _loading(position, piece)
        if position.movement.mode in ("normal", "exploitation"):
            yield from conversions(position, piece)
    elif arm == "tank" and piece.side == ISRAELI and position.movement.mode == "normal":
        yield from _towing(position, piece)


def _may_board(position: Position, piece: Piece) -> bool:
    kind, movement = position.kind(piece), position.movement
    unmoved = piece.effort is None or not (piece.effort.hexes or piece.effort.stopped)
    moves_now = movement.mode in ("normal", "initiative") or piece.id in movement.movers
    on_foot = kind.move == "leg" and kind.arm != "garrison"
    fixed = piece.id in position.scenario.fixed
    return on_foot and unmoved and moves_now and not piece.carrier and not fixed


def _loading(position: Position, carrier: Piece) -> Iterator[Option]:
    riders, stack = position.load(carrier), position.at(carrier.hex, carrier.side)
    room = carrier.steps - sum(rider.steps for rider in riders)
    boarders = [piece for piece in stack if piece.steps <= room and _may_board(position, piece)]
    if not (riders or boarders) or effort.points_left(position, carrier) < LOADING:
        return
    for piece in boarders:
        yield Option("load", carrier.id, word=piece.id, label=f"Load {position.name(piece)}")
    for piece in riders:
        after = [structs.replace(p, carrier="") if p is piece else p for p in stack]
        full = stacking.overstacked(position, after, piece.side)
        if not full and restrictions.may_unload(position, carrier, piece):
            label = f"Unload {position.name(piece)}"
            yield Option("unload", carrier.id, word=piece.id, label=label)


async def load_or_unload(play: Play, option: Option) -> None:
    carrier, piece = play.state.pieces[option.piece or ""], play.state.pieces[option.word or ""]
    piece.carrier = carrier.id
    effort.spend(play, carrier, LOADING)
    piece.carrier = carrier.id if option.verb == "load" else ""
    piece.effort = Effort(stopped=True)
    play.touch(piece)
    text = f"{play.name(piece)} {'boards' if piece.carrier else 'leaves'} {play.name(carrier)}"
    play.log(text, "6.3.1", piece.side, hexes=[piece.hex], secret=True)
    play.clerk.cite("6.3")


def conversions(position: Position, carrier: Piece) -> Iterator[Option]:
    """6.3.3. The word is the infantry unit, and how many of its steps are converted."""
    if carrier.side != ISRAELI or carrier.effort or position.load(carrier):
        return
    for piece in position.at(carrier.hex, carrier.side):
        pair = position.kind_id(carrier), position.kind_id(piece)
        if not piece.effort and any(way[:2] == pair for way in position.roster.conversions):
            for steps in range(min(carrier.steps, piece.steps), 0, -1):
                label = f"Convert {'' if steps == piece.steps else 'a step of '}"
                word = f"{piece.id}/{steps}"
                yield Option("convert", carrier.id, word=word, label=label + position.name(piece))


def new_id(position: Position, id: str) -> str:
    ids = (f"{id.partition('+')[0]}+{number}" for number in count(2))
    return next(each for each in ids if each not in position.state.pieces)


async def convert(play: Play, option: Option) -> None:
    id, _, steps = (option.word or "").rpartition("/")
    carrier, infantry = play.state.pieces[option.piece or ""], play.state.pieces[id]
    pair = play.kind_id(carrier), play.kind_id(infantry)
    way = next(way for way in play.roster.conversions if way[:2] == pair)
    text = f"{play.name(infantry)} takes over the vehicles of {play.name(carrier)}"
    play.log(text, "6.3.3", carrier.side, hexes=[carrier.hex], secret=True)
    for piece, kind in ((carrier, way[2]), (infantry, way[3])):
        if piece.steps > int(steps):
            piece.steps, piece.half = piece.steps - int(steps), True
            rest = structs.replace(piece, id=new_id(play, piece.id), hex=None, steps=int(steps))
            play.state.pieces[rest.id] = rest
            play.put(rest, where(piece))
            piece = rest
        piece.kind = kind
        play.touch(piece)


def _towing(position: Position, tank: Piece) -> Iterator[Option]:
    towed = position.load(tank)
    if tank.effort:
        return
    if towed:
        yield Option("unhitch", tank.id, word=towed[0].id, label="Unhitch the bridge")
        return
    for piece in position.at(tank.hex, tank.side):
        loose = not (piece.carrier or piece.works or piece.effort or piece.moved)
        if (
            position.arm(piece) == "bridging"
            and loose
            and not prefab.is_assembling(position, piece)
        ):
            yield Option("tow", tank.id, word=piece.id, label=f"Tow {position.name(piece)}")
    for bridge in position.state.bridges.values() if tank.hex in position.land.far_banks else ():
        unused = (
            bridge.side == tank.side and not bridge.traffic and tank.hex in bridges.ends(bridge)
        )
        laid_now = position.state.pieces[bridge.id].moved
        if unused and not laid_now and bridges.type_of(position, bridge) == "prefab":
            yield Option("tow", tank.id, word=bridge.id, label="Tow the bridge away")


async def hitch(play: Play, option: Option) -> None:
    tank, piece = play.state.pieces[option.piece or ""], play.state.pieces[option.word or ""]
    if piece.place == "built":
        prefab.lift(play, piece, where(tank))
    piece.carrier = tank.id if option.verb == "tow" else ""
    text = f"{play.name(tank)} {'tows' if piece.carrier else 'unhitches'} {play.name(piece)}"
    play.log(text, "15.1.2", tank.side, hexes=[tank.hex], secret=True)


def resume_towing(play: Play, side: str) -> None:
    """As the Movement Phase opens. The owner may still unhitch."""
    for piece in play.on_map(side):
        tank, piece.towed_by = play.standing(piece.towed_by), ""
        if tank and tank.hex == piece.hex and not (piece.works or play.load(tank)):
            piece.carrier = tank.id
