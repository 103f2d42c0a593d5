"""The Israeli Prefabricated Bridge (15.2.2, 15.7)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.basics.zones import controller, front
from sinaiwar.games.crisis.canal import bridges, building
from sinaiwar.games.crisis.ground import ARTILLERY_ROAD
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex

ASSEMBLY_TURNS = 6


def is_assembling(position: Position, piece: Piece) -> bool:
    return piece.how == "assembly" and piece.place == "map"


def _yards(position: Position, piece: Piece) -> Iterator[Hex]:
    land, enemy = position.land, front(position, other(piece.side))
    east = position.keep(
        "yards",
        None,
        lambda: sorted(h for h in land.roads if land.on_or_east_of(ARTILLERY_ROAD, h)),
    )
    for hex in east:
        if hex not in enemy.stacks and hex not in enemy.zoc:  # noqa: SIM102
            if hex not in position.stacks[piece.side] or stacking.fits(position, [piece], hex):
                yield hex


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if is_assembling(position, piece):
        yield Option("dismantle", piece.id, label="Give up assembling it")
    elif piece.how == "assembly" and piece.place == "due" and piece.due <= position.state.turn:
        for hex in _yards(position, piece):
            yield Option("assemble", piece.id, hex, label="Assemble it here", manner="pick")


async def assemble(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    play.put(piece, option.hex or "")
    piece.due = play.state.turn + ASSEMBLY_TURNS
    text = f"The {play.name(piece)} will be ready on {calendar.turn_name(piece.due)}"
    play.log(text, "15.2.2", piece.side)


async def dismantle(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    play.remove(piece, "due")
    piece.due = play.state.turn
    play.log(f"Assembly of the {play.name(piece)} is given up", "15.2.2", piece.side)


def complete(play: Play, side: str) -> None:
    for piece in play.on_map(side):
        if is_assembling(play, piece) and piece.due <= play.state.turn:
            piece.how = "entry"
            play.log(f"The {play.name(piece)} is ready to be towed", "15.2.2", side)


def lift(play: Play, piece: Piece, hex: Hex) -> None:
    bridge = play.state.bridges[piece.id]
    bridges.forfeit(play, bridge, "is towed away", "15.7", to_enemy=False)
    del play.state.bridges[piece.id]
    play.put(piece, hex)
    play.movement.relocated = True


async def launch(play: Play) -> None:
    """It opens as soon as it stands on the bank, opposite a hex that its side controls."""
    units, kinds = play.roster.units.values(), play.roster.kinds
    ids = play.keep(
        "prefabs", None, lambda: [u.id for u in units if kinds[u.kind].bridge == "prefab"]
    )
    for piece in play.pieces(ids):
        if piece.hex in play.land.far_banks and not is_assembling(play, piece):
            await _launch(play, piece)


async def _launch(play: Play, piece: Piece) -> None:
    movement, tank = play.state.movement, play.standing(piece.carrier)
    if movement and movement.relocated:
        return  # 15.7: nothing crosses it in the phase in which it is moved
    options = [
        Option("launch", piece.id, far, label=f"Across to {far}", manner="pick")
        for far in play.land.far_banks[where(piece)]
        if controller(play, far) == piece.side and building.is_free(play, where(piece), far)
    ]
    if options:
        prompt = f"Where does the {play.name(piece)} cross?"
        choice = await choose(
            piece.side, "launch", prompt, "15.2.2", options, hexes=[piece.hex], piece=piece.id
        )
        bridges.open_bridge(play, piece, choice.hex or "", "15.2.2")
        if tank and tank.effort:
            tank.effort.stopped = True  # its Movement Allowance was that of the tow
