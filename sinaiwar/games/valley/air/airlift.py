"""Israeli Airlifts (VoT 2.4)."""

from sinaiwar.games.valley.asking import pick_hex, pick_piece
from sinaiwar.games.valley.basics import marches
from sinaiwar.games.valley.basics.command import lose_prepared_defense
from sinaiwar.games.valley.basics.control import put
from sinaiwar.games.valley.basics.supply import enemy_victory_hexes
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import ISRAELI, Piece
from sinaiwar.hexes import Hex

SAM_REACH = 10


def _possible(position: Position, front: str) -> bool:
    level = position.state.fronts[front].air_level
    return (
        bool(position.state.airlift_points and level)
        and position.charts["air"].cell("airlift", level) == "yes"
    )


def passengers(position: Position) -> list[Piece]:
    """Those that could be lifted during this Activation."""
    active = position.active
    if active.side != ISRAELI or not _possible(position, active.front):
        return []
    unused = {f.id for f in position.in_play(active.front, ISRAELI) if f.status == "unused"}
    return [
        piece
        for piece in position.on_map(active.front, ISRAELI)
        if (piece.formation is None or piece.formation in unused)
        and not piece.lifted
        and position.unit(piece).kind in ("hq", "airborne", "commando")
        and all(face.ma_type == "leg" for face in position.unit(piece).faces.values())
        and (not _held_to_route(position, piece) or landing_hexes(position, piece))
    ]


def _held_to_route(position: Position, piece: Piece) -> bool:
    """BCS 2.4b, 2.4c: an HQ under Orders leaves its route by air no more than by road."""
    return position.uses(Variant.ORDERS) and position.role(piece) == "hq" and bool(piece.hex)


def _awaits_lift(position: Position, piece: Piece) -> bool:
    return (
        piece.place == "due"
        and piece.arrival is not None
        and position.theatre.arrivals[piece.arrival].airlift
    )


def landing_hexes(position: Position, piece: Piece) -> list[Hex]:
    land, zones = position.lands[piece.front], zones_for(position, piece)
    destroyed = position.state.fronts[piece.front].sam_controls_destroyed
    working = [site.hex for site in land.map.sites("sam_control") if site.hex not in destroyed]
    barred = zones.occupied | zones.zoc.keys() | enemy_victory_hexes(position, piece.front, ISRAELI)
    barred.update(hex for control in working for hex in land.map.grid.within(control, SAM_REACH))
    hexes = zones.ground.tracks_and_roads if position.role(piece) == "hq" else land.grid.axial
    if _held_to_route(position, piece) and (formation := position.formation_of(piece)):
        barred.update(hexes.keys() - set(marches.route_ahead(position, formation)))
    return [
        hex
        for hex in hexes
        if hex not in barred and hex != piece.hex and zones.ground.can_stand(hex, "leg")
    ]


async def lift(play: Play, piece: Piece) -> None:
    hexes = landing_hexes(play, piece)
    if not hexes:
        return
    formation, start = play.formation_of(piece), piece.hex
    beside = (play.hq(formation).hex if formation else None) or play.lands[piece.front].sources[
        ISRAELI
    ][0]
    hexes.sort(key=lambda hex: play.grid(piece.front).distance(hex, beside))
    choice = await pick_hex(
        piece, "landing", f"Where does {play.name(piece)} land?", "VoT 2.4", hexes
    )
    play.state.airlift_points -= 1
    piece.face, piece.lifted = "move", True
    put(play, piece, choice.hex or hexes[0])
    play.log(
        f"{play.name(piece)} is airlifted to {piece.hex}", "VoT 2.4", ISRAELI, start, piece.hex
    )
    if formation and play.role(piece) == "hq":
        formation.status = "done"
        lose_prepared_defense(play, formation, "its HQ moved")


async def lift_by_choice(play: Play) -> None:
    prompt = f"Airlift which unit? Points left: {play.state.airlift_points}."
    await lift(
        play, await pick_piece(play, ISRAELI, "passenger", prompt, "VoT 2.4", passengers(play))
    )


def arriving_by_air(position: Position, front: str) -> Piece | None:
    """The next reinforcement that is due to come in by Airlift and can; an HQ before its units."""
    state = position.state
    due = [
        piece
        for piece in state.pieces.values()
        if piece.front == front
        and piece.arrival in state.arrivals_made
        and _awaits_lift(position, piece)
        and position.role(piece) != "trains"
    ]
    due.sort(key=lambda piece: position.role(piece) != "hq")
    return (
        due[0] if due and _possible(position, front) and landing_hexes(position, due[0]) else None
    )
