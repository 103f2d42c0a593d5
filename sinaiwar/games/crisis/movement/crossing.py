"""Crossing the Canal without a bridge (14.1), and naval landings (6.4.4)."""

from collections.abc import Iterator

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.combat import ambush
from sinaiwar.games.crisis.movement import effort, entering, ferries, restrictions
from sinaiwar.games.crisis.movement.gait import ENEMY_HELD, Gait
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ARAB, Piece
from sinaiwar.hexes import Hex

MOST_LANDINGS = 2
LAST_LANDING_DAY = 9
_SEAS = ("mediterranean", "gulf")


def refuse_far_bank(position: Position, piece: Piece, far: Hex) -> Refusal | None:
    gait = Gait(position, [piece])
    if far in gait.enemy.stacks:
        return ENEMY_HELD
    if not position.land.admits(position.kind(piece).move, far):
        return Refusal("It cannot enter that terrain", "6.0")
    return gait.refuse_entering(where(piece), far) or gait.refuse_stopping(far)


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    hex, movement = piece.hex, position.movement
    if hex and position.has(piece, "amphibious"):
        label = "Use bridges where cheaper" if piece.swims else "Keep off the bridges"
        yield from [Option("swim", piece.id, label=label)] * bool(position.state.bridges)
    if hex is None or not effort.is_fresh(piece) or movement.mode not in ("normal", "initiative"):
        return
    if position.has(piece, "commando"):
        yield from _landings(position, piece)
    if hex not in position.land.far_banks or effort.refuse_moving(position, piece):
        return
    ways: dict[str | None, str] = {}
    if ferries.crosses_alone(position, piece):
        ways[None] = "Cross the Canal"
    elif position.arm(piece) == "commander":
        ways[None] = "Follow them across"
    else:
        able = ferries.ferrymen(position, piece)
        ways = {each.id: f"Ferried by {ferries.billing(position, each)}" for each in able}
    for far in position.land.far_banks[hex] if ways else ():
        led = position.arm(piece) != "commander" or (hex, far) in movement.crossings
        if led and not refuse_far_bank(position, piece, far):
            for word, label in ways.items():
                yield Option("cross", piece.id, far, word, label, "pick")


async def swim(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    piece.swims = not piece.swims


async def cross(play: Play, option: Option) -> None:
    piece, far = play.state.pieces[option.piece or ""], option.hex or ""
    hex, rule = where(piece), "14.1"
    if option.word:
        ferries.use(play, play.state.pieces[option.word], piece)
        rule = "14.1.1"
    play.clerk.cite(*["6.4.1"] * (play.arm(piece) == "engineer"), "14.1")
    play.clerk.cite(*["6.4.2"] * play.has(piece, "commando"))
    if play.is_combat_unit(piece):
        play.movement.crossings = [*play.movement.crossings, (hex, far)]
    restrictions.note_crossing(play, [piece], hex, far)
    text = f"{play.name(piece)} {'is ferried' if option.word else 'crosses'} to {far}"
    play.log(text, rule, piece.side, hexes=[hex, far])
    await _come_ashore(play, piece, far)


async def _come_ashore(play: Play, piece: Piece, hex: Hex) -> None:
    effort.spend_all(play, piece)
    await entering.enter(play, [piece], hex)
    await ambush.waylay(play, [piece], moving=True)


def _landings(position: Position, piece: Piece) -> Iterator[Option]:
    state, land = position.state, position.land
    in_time = position.night and position.october <= LAST_LANDING_DAY
    if piece.side != ARAB or not in_time or state.naval_landings >= MOST_LANDINGS:
        return
    for sea in _SEAS if position.movement.mode == "normal" else ():
        if piece.hex in land.region(f"{sea}_port"):
            enemies = Gait(position, [piece]).enemy.stacks
            for hex in sorted(land.region(sea) - enemies.keys() - {piece.hex}):
                if stacking.fits(position, [piece], hex):
                    yield Option("land", piece.id, hex, label="Land from the sea", manner="pick")


async def land(play: Play, option: Option) -> None:
    piece, hex = play.state.pieces[option.piece or ""], option.hex or ""
    play.state.naval_landings += 1
    text = f"{play.name(piece)} lands from the sea at {hex}"
    play.log(text, "6.4.4", piece.side, hexes=[piece.hex, hex])
    await _come_ashore(play, piece, hex)
