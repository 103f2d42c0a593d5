"""Moving, flipping and leaving the map (BCS 4.0, 4.4, 4.7, 4.8, VoT 4.1e)."""

from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.valley import fog, victory
from sinaiwar.games.valley.basics import command, marches, supply
from sinaiwar.games.valley.basics.control import overrun_sam_control, put, take_off_map
from sinaiwar.games.valley.basics.safe_paths import has_safe_path
from sinaiwar.games.valley.basics.zones import SCREEN_RADIUS, Zoc, zones_for
from sinaiwar.games.valley.combat import urban
from sinaiwar.games.valley.combat.engagement import stopping_engagement
from sinaiwar.games.valley.combat.retreat import has_way_out, retreat
from sinaiwar.games.valley.ground import MP, Cost, points
from sinaiwar.games.valley.movement import tether
from sinaiwar.games.valley.movement.effort import (
    begin,
    effort,
    is_stopped,
    refuse_acting,
    refuse_going_on,
    refuse_moving,
    remaining,
)
from sinaiwar.games.valley.movement.entering import enter
from sinaiwar.games.valley.movement.gait import steps_for
from sinaiwar.games.valley.movement.jumps import has_refuge, retreat_hq
from sinaiwar.games.valley.movement.screens import enemy_screens, offer_to_lift
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, hex_stamp, lasting, setting_stamp, where
from sinaiwar.games.valley.state import ARAB, EXHAUSTED, ISRAELI, Piece
from sinaiwar.hexes import Hex

_EZOC_RULES = ("BCS 4.2b", "BCS 4.3d", "BCS 6.4e", "VoT 1.4c")


async def take_step(play: Play, piece: Piece, to: Hex) -> None:
    start, name, grid = where(piece), play.name(piece), play.grid(piece.front)
    for within, occasion in ((SCREEN_RADIUS, "enters its Screen Zone"), (0, "enters its hex")):
        near = [s for s in enemy_screens(play) if grid.distance(where(s), to) <= within]
        if await offer_to_lift(play, near, f"{name} {occasion}"):
            return
    cost, nearest = tether.legal_steps(play, piece)[to], tether.nearest(play, piece)
    steps, values = steps_for(play, piece), play.values(piece)
    gait = steps.gait
    done = begin(play, piece)
    done.start, done.nearest, done.moved = done.start or start, nearest, True
    done.spent += cost.quarters
    done.passed_march |= start in play.activation.march_route[:1]
    _no_taking_back(play)
    if to in steps.around.crowded and to in steps.zones.ground.roads.get(start, ()):
        play.clerk.cite("BCS 4.0e")
    zoc = steps.zones.zoc.get(to, 0)
    # Only the STOP of an AV EZOC can be shot away (BCS 4.4b), and only by a unit that can Engage.
    done.pinned = gait.duels and not gait.screen and zoc >= Zoc.SUPPORT_AV
    terrain = steps.terrain(start, to)
    terrain_stops = isinstance(terrain, Cost) and terrain.stop
    done.stopped = terrain_stops or (cost.stop and not done.pinned)
    rule = "BCS 4.7a" if gait.hq else "BCS 4.0a"
    detail = f"from {done.start}, {points(done.spent)} MP"
    play.log(
        f"{name} moves to {to}", rule, piece.side, done.start, to, detail=detail, thread=piece.id
    )
    await enter(play, piece, to)
    await urban.change_control(play, None)  # a Screen that was pushed back may have lost a step
    tether.hold_hq(play, piece)
    if gait.hq:
        command.lose_prepared_defense(play, play.active, "its HQ moved")
    if steps.in_ezoc(to):
        play.clerk.cite("BCS 4.3d")
    if gait.screen and zoc >= Zoc.SUPPORT_AV:
        done.finished = True  # BCS 4.6a
    elif zoc >= Zoc.STAND_OFF_SUPPORT and values.av is not None:
        if gait.duels:
            await stopping_engagement(play, piece)
        else:
            done.finished = True
            play.log(
                f"{name} is FINISHED", "BCS 4.4a", piece.side, to, detail="Light AV cannot Engage"
            )


def _no_taking_back(play: Play) -> None:
    if play.uses(Variant.REALISTIC_MOVEMENT):
        play.clerk.binding = "a move stands once it is made (BCS 4.9a)"
        play.clerk.cite("BCS 4.9a")


def entry_hexes(position: Position, piece: Piece) -> list[Hex]:
    """BCS 2.1d, 2.1e: where a waiting unit may come on. EZOCs do not matter there."""
    if piece.place != "waiting" or refuse_moving(position, piece):
        return []
    steps, ground = steps_for(position, piece), position.ground(piece.front)

    def open(hex: Hex) -> bool:
        refusal = steps.refuse_hex(hex)
        in_ezoc_only = refusal is not None and refusal.rule in _EZOC_RULES
        return (refusal is None or in_ezoc_only) and ground.can_stand(hex, position.mode(piece))

    return [hex for hex in piece.entries if open(hex)]


async def come_on(play: Play, piece: Piece, hex: Hex) -> None:
    begin(play, piece).start = hex
    _no_taking_back(play)
    play.log(f"{play.name(piece)} enters at {hex}", "BCS 2.1d", piece.side, hex, thread=piece.id)
    await enter(play, piece, hex)


def other_face(position: Position, piece: Piece) -> str | None:
    """The side that a unit could flip to, if it has one."""
    face = "move" if piece.face == "deployed" else "deployed"
    return face if piece.face != "support" and face in position.unit(piece).faces else None


def can_show(position: Position, piece: Piece, face: str) -> bool:
    mode = position.mode(piece, face)
    return piece.hex is None or position.ground(piece.front).can_stand(piece.hex, mode)


def refuse_flip(position: Position, piece: Piece) -> Refusal | None:
    """BCS 4.0b."""
    if refusal := refuse_acting(position, piece):
        return refusal
    face, done = other_face(position, piece), effort(piece)
    if face is None:
        return Refusal("It has no other side to show", "BCS 1.1c")
    if done.flipped or done.began or done.stopped or done.finished:
        return Refusal("A unit flips once, before it does anything else", "BCS 4.0b")
    if not can_show(position, piece, face):
        return Refusal("Its other side could not be in this terrain", "BCS 4.1d")
    mode = position.mode(piece, face)
    if piece.hex and position.mode(piece) == "leg" != mode:
        if not has_safe_path(position, piece, mode):
            return Refusal("Its vehicles have no Safe Path to it", "BCS 1.9d")
        if piece.waded and not _bridge_in_radius(position, piece):
            return Refusal("No friendly crossing of the canal is in Command Radius", "VoT 1.1d")
    return None


def _bridge_in_radius(position: Position, piece: Piece) -> bool:
    holders = position.state.fronts[piece.front].bridge_control
    israeli = [{p.hex, p.across} for p in position.state.pieces.values() if p.across]
    return any(
        holders.get(f"{a}|{b}", ISRAELI if {a, b} in israeli else ARAB) == piece.side
        and (command.in_command(position, piece, a) or command.in_command(position, piece, b))
        for a, b, _ in position.ground(piece.front).crossings
    )


def turn_over(piece: Piece) -> None:
    piece.face = "move" if piece.face == "deployed" else "deployed"
    piece.screen = False


def flip(play: Play, piece: Piece) -> None:
    turn_over(piece)
    effort(piece).flipped = True
    if play.mode(piece) != "leg":
        piece.waded = False  # its vehicles are across now
    text = f"{play.name(piece)} flips to its {piece.face.title()} side"
    play.log(text, "BCS 4.0b", piece.side, piece.hex, secret=fog.is_buried(play, piece))
    overrun_sam_control(play, piece)


def may_lie_on_top(position: Position, piece: Piece) -> bool:
    """BCS 4.2a: among equals, the owner decides which unit the enemy sees."""
    return piece.hex is not None and piece.id in _equals_beneath(position, piece.hex, piece.side)


@lasting(hex_stamp)
def _equals_beneath(position: Position, hex: Hex, side: str) -> tuple[str, ...]:
    units = position.combat_units(hex, side)
    if len(units) < 2:
        return ()
    top, *rest = fog.stacking_order(position, units)
    claim = fog.claim_to_top(position, top)
    return tuple(unit.id for unit in rest if fog.claim_to_top(position, unit) == claim)


def lay_on_top(play: Play, piece: Piece) -> None:
    for neighbour in play.combat_units(where(piece), piece.side):
        neighbour.rank = int(neighbour is piece)
    play.clerk.cite("BCS 4.2a")


def may_move_trains(position: Position, trains: Piece) -> bool:
    """BCS 4.7b. Combat Trains move once, and SNAFU does not hold them."""
    if refuse_acting(position, trains) or effort(trains).began or effort(trains).stopped:
        return False
    formation = position.active
    return supply.trains_are_free(position, formation) and supply.trains_can_move(
        position, formation
    )


def trains_destinations(position: Position, trains: Piece) -> list[Hex]:
    hexes = supply.trains_hexes(position, position.active)
    return [hex for hex in hexes if hex != trains.hex] if may_move_trains(position, trains) else []


def move_trains(play: Play, trains: Piece, hex: Hex) -> None:
    start, done = trains.hex, begin(play, trains)
    done.moved = done.stopped = play.active.ghost = True
    _no_taking_back(play)
    put(play, trains, hex)
    play.log(
        f"{play.name(trains)} move to {hex}",
        "BCS 4.7b",
        trains.side,
        start,
        hex,
        detail="now Ghost",
    )


def may_retreat(position: Position, piece: Piece) -> bool:
    """BCS 4.8: in place of a move. An HQ may do so even after a Fail."""
    if piece.hex is None or refuse_acting(position, piece):
        return False
    role = position.role(piece)
    if effort(piece).moved or is_stopped(position, piece):
        return False
    if role == "hq":
        ordered_to_stay = marches.order_of(position.active).defend  # BCS 4.8d
        free = not ordered_to_stay and not tether.must_move(position, piece)
        return free and has_refuge(position, position.active)
    mobile = role == "combat" and position.values(piece).ma > 0
    return mobile and not refuse_going_on(position, piece) and has_way_out(position, piece)


async def retreat_voluntarily(play: Play, piece: Piece) -> None:
    hex, grid = where(piece), play.grid(piece.front)
    enemies = sorted(zones_for(play, piece).occupied)
    threat = min(enemies, key=lambda enemy: grid.distance(hex, enemy), default=hex)
    done = begin(play, piece)
    done.finished, done.withdrew, done.held_at = True, True, None
    _no_taking_back(play)
    if play.role(piece) != "hq":
        await retreat(play, [piece], "voluntary", threat)
        return
    await retreat_hq(play, play.active, None)
    play.activation.hq_retreated = True
    play.active.fatigue = min(play.active.fatigue + 1, EXHAUSTED)
    text = f"{play.title(play.active)} tires: Fatigue {play.active.fatigue}"
    play.log(text, "BCS 4.7g", piece.side, piece.hex, detail="its HQ retreated")


@lasting(setting_stamp)
def _way_out(position: Position, id: str) -> tuple[victory.Breakout | None, list[Hex]]:
    formation = position.state.formations[id]
    breakout = victory.breakout_for(position, formation)
    return breakout, position.lands[formation.front].entry_hexes(breakout.exits) if breakout else []


def may_exit(position: Position, piece: Piece) -> bool:
    """VoT 4.1e. The HQ goes last, since the others need its MSR."""
    formation = position.active
    breakout, exits = _way_out(position, formation.id)
    if breakout is None or piece.hex not in exits:
        return False
    if refuse_moving(position, piece) or remaining(position, piece) < MP:
        return False
    if position.activation.forced_march:  # BCS 6.4e
        return False
    if (
        position.role(piece) == "hq"
        and victory.units_out(position, formation, breakout) < breakout.units
    ):
        return False
    return command.in_command(position, piece) and supply.supply(position, formation).complete


def exit_map(play: Play, piece: Piece) -> None:
    begin(play, piece)
    _no_taking_back(play)
    play.log(f"{play.name(piece)} breaks out of the map", "VoT 4.1e", piece.side, piece.hex)
    take_off_map(piece, "exited")
    if play.role(piece) == "hq":
        play.active.status = "exited"
        for member in play.members(play.active):
            if member.place not in ("exited", "dead"):
                take_off_map(member, "exited" if member.place == "support" else "gone")
