"""The Air Transport box, and loading a Transport mission (18.9, 18.9.1)."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.crisis.air import fleet, landing
from sinaiwar.games.crisis.basics import sectors, supply
from sinaiwar.games.crisis.ground import row
from sinaiwar.games.crisis.movement import effort
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Air, Mission, Piece
from sinaiwar.hexes import Hex

_AIRBORNE = {"parachute", "airmobile", "commando"}


def carriers(position: Position, side: str) -> list[Air]:
    """Helicopters first, and the largest."""
    ready = [a for a in fleet.in_box(position, side, *fleet.READY) if position.air_type(a).lift]
    return sorted(ready, key=lambda a: (not position.air_type(a).helicopter, -_lift(position, [a])))


def _lift(position: Position, units: Sequence[Air]) -> float:
    return sum(fleet.rating(position, air, "lift") for air in units)


def _refuse_crew(
    position: Position, units: Sequence[Air], riders: Sequence[Piece]
) -> Refusal | None:
    rotors = {position.air_type(air).helicopter for air in units}
    if len(rotors) > 1:
        return Refusal("Helicopters and transports cannot fly together", "18.9")
    if rotors == {False} and any(position.has(piece, "airmobile") for piece in riders):
        return Refusal("Airmobile units need helicopters", "18.9.1")
    if _lift(position, units) < sum(piece.steps for piece in riders):
        return Refusal("These aircraft cannot lift that many steps", "18.9")
    return None


def crew_for(position: Position, riders: Sequence[Piece]) -> list[Air]:
    able = carriers(position, riders[0].side)
    pairs = ([a, b] for n, a in enumerate(able) for b in able[n + 1 :] if a.box == b.box)
    crews = sorted(
        [*([air] for air in able), *pairs],
        key=lambda crew: (not position.air_type(crew[0]).helicopter, _lift(position, crew)),
    )
    return next((crew for crew in crews if not _refuse_crew(position, crew, riders)), [])


def _may_fly(position: Position, piece: Piece) -> bool:
    airborne = bool(_AIRBORNE.intersection(position.kind(piece).traits))
    return airborne and effort.is_waiting(position, piece)


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if not _AIRBORNE.intersection(position.kind(piece).traits) or not position.plays("air"):
        return
    if _may_fly(position, piece) and crew_for(position, [piece]):
        yield Option("airlift", piece.id, label="Fly it in…")
    on_the_map = piece.hex and not piece.carrier and supply.is_ready(position, piece)
    if on_the_map or (piece.place == "due" and _may_fly(position, piece)):
        yield Option("embark", piece.id, label="To the Air Transport box")


async def embark(play: Play, option: Option) -> None:
    """A unit from the map is in the box as of the end of the phase, so it flies in the next."""
    piece = play.state.pieces[option.piece or ""]
    piece.due = play.state.turn + bool(piece.hex)
    play.remove(piece, "lift")
    piece.hasty = False
    play.log(f"{play.name(piece)} goes to the Air Transport box", "18.9.1", piece.side)


def open_phase(play: Play, side: str) -> None:
    """18.9.1: only a unit that begins the phase in the box may walk on at any Entry Hex."""
    for piece in play.state.pieces.values():
        if piece.side == side and piece.place == "lift":
            piece.entries = []


async def plan(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    units = [air.id for air in crew_for(play, [piece])]
    play.state.mission = Mission(piece.side, "transport", units, landings={piece.id: None})


def _riders(position: Position, mission: Mission) -> list[Piece]:
    return [position.state.pieces[id] for id in mission.landings]


def _unplaced(position: Position, mission: Mission) -> list[Piece]:
    """The passengers with no hex yet, or one in which these aircraft cannot land them."""
    helicopter = landing.by_helicopter(position, mission)
    return [
        piece
        for piece in _riders(position, mission)
        if not landing.is_survivable(position, piece.side, mission.landings[piece.id], helicopter)
    ]


def _to_place(position: Position, mission: Mission) -> Piece:
    """The passenger whom a click on the map places."""
    return next(iter(_unplaced(position, mission)), _riders(position, mission)[-1])


def outlook(position: Position, mission: Mission) -> Hex | None:
    """A landing hex on the Canal to bring into view, for a passenger that keeps to its Sector."""
    for piece in _unplaced(position, mission)[:1]:
        if position.unit(piece).army in sectors.SECTORS:
            zones = sorted(landing.zones(position, mission, piece), key=row)
            middle = zones[len(zones) // 2 :]
            return min(middle, key=lambda hex: hex not in position.land.far_banks, default=None)
    return None


def refuse(position: Position, mission: Mission) -> Refusal | None:
    for piece in _unplaced(position, mission):
        sector = sectors.SECTOR_NAMES.get(position.unit(piece).army or "")
        limit = f", in the {sector} Sector" * bool(sector)
        return Refusal(f"Click a lit hex for {position.name(piece)} to land in{limit}", "18.9.2")
    return _refuse_crew(position, fleet.units(position, mission.units), _riders(position, mission))


def edits(position: Position, mission: Mission) -> Iterator[Option]:
    riders, rider = _riders(position, mission), _to_place(position, mission)
    for piece in position.state.pieces.values():
        if piece in riders and len(riders) > 1:
            yield Option("passenger", piece.id, label="Leave it behind", manner="pick")
        elif piece.side == mission.side and piece not in riders and _may_fly(position, piece):  # noqa: SIM102
            if crew_for(position, [*riders, piece]):
                yield Option("passenger", piece.id, label="Take it too", manner="pick")
    for hex in landing.zones(position, mission, rider):
        if hex != mission.landings[rider.id]:
            yield Option(
                "drop", None, hex, label=f"Land {position.name(rider)} here", manner="pick"
            )


def edit(play: Play, mission: Mission, option: Option) -> None:
    if option.piece is None:
        mission.landings[_to_place(play, mission).id] = option.hex
    elif mission.landings.pop(option.piece, "") == "":
        mission.landings[option.piece] = None
    riders = _riders(play, mission)
    if _refuse_crew(play, fleet.units(play, mission.units), riders):
        mission.units = [air.id for air in crew_for(play, riders)]
