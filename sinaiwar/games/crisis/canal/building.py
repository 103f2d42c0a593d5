"""Building pontoon bridges and taking them up, in the End Phase (15.2.1, 15.7)."""

from collections.abc import Collection, Iterator

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Piece, Works
from sinaiwar.hexes import Hex


def _sites(position: Position) -> list[Piece]:
    return [piece for piece in position.state.pieces.values() if piece.works]


def is_free(position: Position, a: Hex, b: Hex) -> bool:
    """A hexside takes one bridge."""
    begun = ({where(piece), piece.works.across} for piece in _sites(position) if piece.works)
    return bridges.between(position, a, b) is None and {a, b} not in begun


def is_building(position: Position, engineer: Piece) -> bool:
    stack = position.at(engineer.hex, engineer.side)
    return any(piece.works and piece.works.engineer == engineer.id for piece in stack)


def idle_engineers(position: Position, hex: Hex, side: str) -> list[Piece]:
    turn = position.state.turn
    return [
        piece
        for piece in position.at(hex, side)
        if position.arm(piece) == "engineer"
        and not (piece.moved or piece.carrier or piece.ferried_on == turn)
        and not is_building(position, piece)
    ]


def _unlaid(position: Position, hex: Hex, side: str) -> list[Piece]:
    stack = position.at(hex, side)
    return [p for p in stack if position.kind(p).bridge not in (None, "", "prefab") and not p.works]


def costs_a_start(position: Position, hex: Hex, side: str, used: Collection[str]) -> bool:
    """Whether fewer bridges could be begun here this turn if these units ferried or left."""
    idle = idle_engineers(position, hex, side)
    left = sum(engineer.id not in used for engineer in idle)
    timely = side == position.state.phasing and hex in position.land.far_banks
    return timely and left < min(len(idle), len(_unlaid(position, hex, side)))


def refuse(position: Position, piece: Piece, far: Hex | None) -> Refusal | None:
    """Why no bridge can be begun from this piece's hex: to `far`, or else to anywhere."""
    hex, side, turn = where(piece), piece.side, position.state.turn
    stack, banks = position.at(hex, side), position.land.far_banks.get(hex, [])
    engineers = [each for each in stack if position.arm(each) == "engineer"]
    unlaid, idle = _unlaid(position, hex, side), idle_engineers(position, hex, side)
    ends = [each for each in banks if far in (None, each)]
    held = [each for each in ends if controller(position, each) == side]
    faults = {
        "Work on this bridge has begun": not unlaid and any(each.works for each in stack),
        "There is no pontoon equipment in this hex": not unlaid,
        "The equipment must be on the bank of the Canal": not banks,
        "There is no engineer with the equipment": not engineers,
        "No bridge can be begun: the engineers here have ferried this turn": not idle
        and all(each.ferried_on == turn for each in engineers),
        "No bridge can be begun: the engineers here have moved, ferried or are at work": not idle,
        "A bridge goes to a hex just across the Canal": not ends,
        "You do not control the far bank": not held,
        "That hexside already has a bridge": not any(is_free(position, hex, h) for h in held),
    }
    return next((Refusal(text, "15.2.1") for text, holds in faults.items() if holds), None)


def _both_ends_held(position: Position, side: str, a: Hex, b: Hex) -> bool:
    return controller(position, a) == side == controller(position, b)


def offers(position: Position, side: str) -> Iterator[Option]:
    for piece in position.on_map(side):
        hex, type = where(piece), position.kind(piece).bridge
        if piece.works and piece.works.engineer:
            yield Option("abandon", piece.id, label="Abandon the bridge")
        elif type and type != "prefab" and not piece.works:
            crews = idle_engineers(position, hex, side)
            for far in position.land.far_banks.get(hex, ()):
                if controller(position, far) == side and is_free(position, hex, far):
                    for crew in crews:
                        label = f"{position.name(crew)} builds it to {far}"
                        yield Option("build", piece.id, far, crew.id, label, "pick")
    for bridge in position.state.bridges.values():
        movable = bridge.side == side and bridges.type_of(position, bridge) != "prefab"
        if movable and _both_ends_held(position, side, *bridges.ends(bridge)):
            for hex in bridges.ends(bridge):
                for crew in position.at(hex, side):
                    if position.arm(crew) == "engineer" and crew.id not in position.scenario.fixed:
                        label = f"Take up the {bridges.name(position, bridge)}"
                        yield Option("take_up", crew.id, word=bridge.id, label=label)


async def build(play: Play, option: Option) -> None:
    equipment, crew = play.state.pieces[option.piece or ""], play.state.pieces[option.word or ""]
    equipment.works = Works(option.hex or "", play.state.turn, crew.id)
    crew.worked_on = play.state.turn
    text = f"Work begins on the {play.name(equipment)} bridge"
    play.log(text, "15.2.1", equipment.side, hexes=[option.hex, equipment.hex])


async def abandon(play: Play, option: Option) -> None:
    _stop_work(play, play.state.pieces[option.piece or ""])


def _stop_work(play: Play, equipment: Piece) -> None:
    equipment.works = None
    text = f"Work stops on the {play.name(equipment)} bridge"
    play.log(text, "15.2.1", equipment.side, hexes=[equipment.hex])


async def take_up(play: Play, option: Option) -> None:
    hex, bridge = (
        where(play.state.pieces[option.piece or ""]),
        play.state.bridges[option.word or ""],
    )
    bridges.forfeit(play, bridge, "is being taken up", "15.7", to_enemy=False)
    equipment = play.state.pieces[bridge.id]
    del play.state.bridges[bridge.id]
    play.put(equipment, hex)
    equipment.works = Works(bridges.far_end(bridge, hex), play.state.turn)


def finish_works(play: Play, side: str) -> None:
    for equipment in _sites(play):
        works = equipment.works
        if works is None or equipment.side != side or works.turn >= play.state.turn:
            continue
        if not works.engineer and _both_ends_held(play, side, where(equipment), works.across):
            equipment.works = None
            play.log(f"{play.name(equipment)} is loaded up", "15.7", side, hexes=[equipment.hex])
        elif works.engineer and controller(play, works.across) == side:
            play.state.pieces[works.engineer].worked_on = play.state.turn
            bridges.open_bridge(play, equipment, works.across, "15.2.1")


def check_crews(play: Play) -> None:
    """Work stops when its engineer ferries or leaves, even if he comes back."""
    for equipment in _sites(play):
        if equipment.works and equipment.works.engineer:
            crew = play.state.pieces[equipment.works.engineer]
            if crew.hex != equipment.hex or crew.moved or crew.ferried_on > equipment.works.turn:
                _stop_work(play, equipment)
