"""Putting arriving units on the map (BCS 2.1b to 2.1g, 2.2e, VoT 3.4)."""

from collections.abc import Iterator
from typing import NamedTuple

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.asking import confirm, pick_hex
from sinaiwar.games.valley.basics.command import distance_to_hq, is_raiding
from sinaiwar.games.valley.basics.control import claim_victory_hex, put, take_off_map
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.movement.moves import can_show, other_face, turn_over
from sinaiwar.games.valley.position import STACKING_LIMIT, Play, Position
from sinaiwar.games.valley.state import Formation, Piece
from sinaiwar.hexes import Hex


class Spot(NamedTuple):
    hex: Hex
    joining: Formation | None = None
    """The Formation to which an Independent is assigned by arriving there."""


def _fit(position: Position, piece: Piece, hexes: list[Hex]) -> list[Hex]:
    """Those free of the enemy that the unit could be in, on one side or the other."""
    zones = zones_for(position, piece)
    modes = [position.mode(piece, face) for face in position.unit(piece).faces if face != "support"]
    faces_fixed = piece.place == "arriving" and piece.returning
    usable = [position.mode(piece)] if faces_fixed else modes
    return [
        hex
        for hex in hexes
        if hex not in zones.occupied and any(zones.ground.can_stand(hex, mode) for mode in usable)
    ]


def assembly_hexes(position: Position, piece: Piece, formation: Formation) -> list[Hex]:
    """The HQ's hex and those beside it that will take the unit, the roomiest and safest first."""
    hq = position.hq(formation).hex
    if hq is None:
        return []
    ground, zoc = position.ground(piece.front), zones_for(position, piece).zoc
    control = position.state.fronts[piece.front].control
    beside = [
        hex
        for hex in ground.grid.neighbours[hq]
        if not ground.canal_between(hq, hex) and control.get(hex, piece.side) == piece.side
    ]

    def demerit(hex: Hex) -> tuple[int, ...]:
        crowd = len(position.combat_units(hex, piece.side))
        return max(crowd - STACKING_LIMIT + 1, 0), hex in zoc, hex not in ground.roads, crowd

    return sorted(_fit(position, piece, [hq, *beside]), key=demerit)


def set_down(play: Play, piece: Piece, hex: Hex, rule: str) -> None:
    if piece.face == "support":
        piece.face = "move"
    put(play, piece, hex)
    if not can_show(play, piece, piece.face):
        turn_over(piece)
    piece.returning = False
    play.log(
        f"{play.name(piece)} arrives in {hex}",
        rule,
        piece.side,
        hex,
        secret=fog.is_buried(play, piece),
    )
    if is_raiding(play, piece):
        claim_victory_hex(play, piece)


async def place_at_hq(
    play: Play, piece: Piece, formation: Formation, rule: str, *, either_side: bool
) -> None:
    hexes = assembly_hexes(play, piece, formation)
    routine = "Where a unit joins its HQ"
    choice = await pick_hex(
        piece, "assemble", f"Place {play.name(piece)}.", rule, hexes, routine=routine
    )
    if either_side and other_face(play, piece):
        prompt, routine = (
            f"Which side does {play.name(piece)} show?",
            "Which side a returning unit shows",
        )
        deployed = await confirm(piece, "face", prompt, "BCS 2.1g", "Deployed", "Move", routine)
        piece.face = "deployed" if deployed else "move"
    set_down(play, piece, choice.hex or hexes[0], rule)


def enter_support(play: Play, piece: Piece, formation: Formation, rule: str) -> None:
    """BCS 1.5i: if it is the first, each Host waits for a Support Establishment Safe Path."""
    members = play.members(formation)
    if not any(member.place == "support" for member in members):
        for host in play.troops(formation):
            host.dropped = any(
                face.arrow and face.av is None for face in play.unit(host).faces.values()
            )
    take_off_map(piece, "support")
    piece.changed_support = True  # BCS 1.5c
    piece.face, piece.formation, piece.arrival, piece.entries = "support", formation.id, None, []
    play.log(
        f"{play.name(piece)} goes into Support of {play.title(formation)}",
        rule,
        piece.side,
        play.hq(formation).hex,
    )


def hosts(position: Position, piece: Piece) -> list[Formation]:
    """The Formations at whose HQ a unit may arrive."""
    line = position.theatre.arrivals[piece.arrival] if piece.arrival is not None else None
    wanted = line.hq if line and line.hq else piece.formation or "any"
    formations = position.in_play(piece.front, piece.side)
    return [f for f in formations if wanted in ("any", f.id) and position.hq(f).hex]


def arrival_spots(position: Position, piece: Piece) -> list[Spot]:
    """Where a unit may be put now, the suggestion first."""
    line = position.theatre.arrivals[piece.arrival] if piece.arrival is not None else None
    grid = position.grid(piece.front)
    if line and line.near:
        zoc = zones_for(position, piece).zoc
        around = [hex for at in line.near for hex in grid.within(at, line.radius) if hex not in zoc]
        control = position.state.fronts[piece.front].control
        hexes = sorted(dict.fromkeys(around), key=lambda hex: hex not in control)
        return [Spot(hex) for hex in _fit(position, piece, hexes)]
    if hexes := piece.entries or ([line.hex] if line and line.hex else []):
        return [Spot(hex) for hex in _fit(position, piece, hexes)]
    formations = [f for f in hosts(position, piece) if f.route or piece.returning]  # BCS 2.1c, 2.1f
    return [
        Spot(hex, None if piece.formation else formation)
        for formation in formations
        for hex in assembly_hexes(position, piece, formation)
    ]


def _focus(position: Position, piece: Piece, options: list[Option]) -> tuple[Hex, ...]:
    """Of Entry Areas that lie far apart, the one to show is where its HQ came on."""
    hexes = [option.hex for option in options if option.hex and option.piece == piece.id]
    if piece.entries:
        hexes.sort(key=lambda hex: distance_to_hq(position, piece, hex))
    return tuple(hexes[:1])


def _may_wait(piece: Piece) -> bool:
    """BCS 2.1d: beside its Entry Area, until its Formation activates."""
    return bool(piece.entries and piece.formation)


def _may_hold(position: Position, piece: Piece) -> bool:
    """BCS 2.1c."""
    listed = piece.formation is not None and piece.arrival is not None
    return listed and not piece.entries and not is_raiding(position, piece)


def _options(position: Position, piece: Piece, may_hold: bool) -> Iterator[Option]:
    unit = position.unit(piece)
    if set(unit.faces) != {"support"}:
        for hex, joining in arrival_spots(position, piece):
            label = f"To {hex}" + (f", with {position.title(joining)}" if joining else "")
            yield Option("place", piece.id, hex, joining.id if joining else None, label, "pick")
    if (face := other_face(position, piece)) and not piece.returning:
        yield Option("flip", piece.id, label=f"Flip to {face.title()}")
    if "support" in unit.faces and piece.formation and not piece.returning:
        yield Option("support", piece.id, label="Arrive in Support")
    if may_hold and _may_hold(position, piece):
        yield Option("hold", piece.id, label="Hold until it activates")


async def place_arrivals(play: Play, pieces: list[Piece], *, may_hold: bool = True) -> bool:
    """Ask for one placement. True once every one of `pieces` is dealt with."""
    waiting = sum(map(_may_wait, pieces))
    label = "Leave them off the map" if waiting == len(pieces) else "Place them for me"
    options = [
        Option("done", label=label),
        *(o for p in pieces for o in _options(play, p, may_hold)),
    ]
    hint, raid = "Click a unit in the tray, then a lit hex.", is_raiding(play, pieces[0])
    decision = Decision(
        pieces[0].side,
        "arrivals",
        f"Land {count(len(pieces), 'commando unit')} near their targets, clear of enemy ZOCs."
        if raid
        else f"Place {count(len(pieces), 'arriving unit')}.",
        "VoT 3.4" if raid else "BCS 2.1b" if waiting else "BCS 2.1c",
        tuple(options),
        hint
        + " Those left beside an Entry Area move on when their Formation activates."
        * bool(waiting),
        options[0],
        pieces[0].id,
        _focus(play, pieces[0], options),
        routine="Where reinforcements are placed",
    )
    choice = await ask(decision)
    if choice.piece is None:
        for piece in pieces:
            _place_by_default(play, piece)
        return True
    piece = play.state.pieces[choice.piece]
    formation = play.formation_of(piece)
    if choice.hex:
        _arrive(play, piece, Spot(choice.hex, play.state.formations.get(choice.word or "")))
    elif choice.verb == "flip":
        turn_over(piece)
    elif choice.verb == "hold":
        piece.place = "held"
    elif formation:
        enter_support(play, piece, formation, "BCS 2.1g")
    return False


def _arrive(play: Play, piece: Piece, spot: Spot) -> None:
    rule = "VoT 3.4" if is_raiding(play, piece) else "BCS 2.1f" if piece.returning else "BCS 2.1c"
    if spot.joining:
        piece.formation = spot.joining.id
    set_down(play, piece, spot.hex, "BCS 2.1b" if piece.entries else rule)


def _place_by_default(play: Play, piece: Piece) -> None:
    formation = play.formation_of(piece)
    line = play.theatre.arrivals[piece.arrival] if piece.arrival is not None else None
    if formation and set(play.unit(piece).faces) == {"support"}:
        enter_support(play, piece, formation, "BCS 1.5b")
    elif _may_wait(piece):
        piece.place, piece.arrival = "waiting", None
    elif spots := arrival_spots(play, piece):
        _arrive(play, piece, spots[0])
    elif line and (line.hex or line.near):
        piece.place = "gone"
        play.log(
            f"{play.name(piece)} never arrives",
            "BCS 2.1c",
            piece.side,
            detail="the enemy holds its hex",
        )
    else:
        piece.place = "retreated" if piece.returning else "due" if line else "rebuilt"
