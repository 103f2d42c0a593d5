"""The bookkeeping that follows every step, whatever the phase."""

from sinaiwar.games.valley import fog, victory
from sinaiwar.games.valley.asking import confirm, pick_piece
from sinaiwar.games.valley.basics.control import put, take_off_map
from sinaiwar.games.valley.basics.safe_paths import settle_dropped_support
from sinaiwar.games.valley.basics.supply import establish_routes
from sinaiwar.games.valley.combat import urban
from sinaiwar.games.valley.combat.losses import destroy
from sinaiwar.games.valley.movement.screens import settle_screens
from sinaiwar.games.valley.position import Play, Position, lasting, muster_stamp, where
from sinaiwar.games.valley.state import Formation, Order, Piece
from sinaiwar.games.valley.turn.ending import end_game
from sinaiwar.games.valley.turn.orders import note_cut_msrs
from sinaiwar.games.valley.turn.reinforcements import bring_on_hq

_AT_HAND = ("map", "waiting", "arriving", "held", "retreated")


async def upkeep(play: Play) -> None:
    state = play.state
    for piece in _watched(play):
        if piece.place == "dead" and play.has(piece, "zvika"):
            await _return_zvika(play, piece)
        elif piece.place == "waiting" and play.role(piece) == "hq":
            await _end_wait(play, piece)
        elif piece.hex and play.has(piece, "amphibious"):
            _sink_if_adrift(play, piece)
    settle_screens(play)
    urban.clear_markers(play)
    settle_dropped_support(play)
    for formation in _wiped_out(play):
        if formation.status in ("unused", "used", "done"):
            _disband(play, formation)
    establish_routes(play)
    note_cut_msrs(play)
    if state.outcome is None and (side := victory.sudden_death(play)):
        state.sudden_death = side
        end_game(play)  # VoT 4.1e: at once
    if state.revealed:
        state.revealed = []


@lasting(muster_stamp)
def _watched(position: Position) -> list[Piece]:
    return [
        piece
        for piece in position.state.pieces.values()
        if (piece.place == "waiting" and position.role(piece) == "hq")
        or position.unit(piece).traits & {"zvika", "amphibious"}
    ]


@lasting(muster_stamp)
def _wiped_out(position: Position) -> list[Formation]:
    return [f for f in position.state.formations.values() if _is_wiped_out(position, f)]


async def _return_zvika(play: Play, zvika: Piece) -> None:
    """VoT 2.1b."""
    hqs = [hq for hq in map(play.hq, play.in_play(zvika.front, zvika.side)) if hq.hex]
    if not hqs:
        return
    prompt = "Zvika finds another tank. At which HQ?"
    hq = await pick_piece(
        play, zvika.side, "zvika", prompt, "VoT 2.1b", hqs, "Where Zvika reappears"
    )
    prompt, routine = (
        "Zvika is back, in another tank. Which side does he show?",
        "Which side a returning unit shows",
    )
    deployed = await confirm(zvika, "face", prompt, "VoT 2.1b", "Deployed", "Move", routine)
    zvika.steps, zvika.formation = play.unit(zvika).steps, hq.formation
    zvika.face = "deployed" if deployed else "move"
    put(play, zvika, where(hq))
    text = f"Zvika reappears at {play.name(hq)}"
    play.log(text, "VoT 2.1b", zvika.side, zvika.hex, secret=fog.is_buried(play, zvika))


async def _end_wait(play: Play, hq: Piece) -> None:
    """An HQ never slips on in the midst of another Formation's Activation."""
    formation, activation = play.formation_of(hq), play.state.activation
    if formation and (activation is None or activation.formation == formation.id):
        await bring_on_hq(play, formation)


def _sink_if_adrift(play: Play, piece: Piece) -> None:
    """VoT 1.4a: it may lie afloat only for as long as it could still Attack or Assist."""
    if play.role(piece) != "combat" or not play.lands[piece.front].is_water(where(piece)):
        return
    activation, done = play.state.activation, piece.effort
    if not (activation and activation.stage == "activities" and done and not done.finished):
        destroy(play, piece, "VoT 1.4a", "it did not get ashore")


def _is_wiped_out(position: Position, formation: Formation) -> bool:
    """BCS 6.2a. Units still to arrive at the HQ keep it on the map (BCS 6.2d)."""
    for piece in position.members(formation):
        faces = position.unit(piece).faces
        if position.role(piece) == "combat" and any(face.ma for face in faces.values()):
            line = position.theatre.arrivals[piece.arrival] if piece.arrival is not None else None
            if piece.place in _AT_HAND or (piece.place == "due" and line and not line.entry):
                return False
    # A division that is leaving the map must still be able to bring its HQ out.
    breakout = victory.breakout_for(position, formation)
    return breakout is None or victory.units_out(position, formation, breakout) < breakout.units


def _disband(play: Play, formation: Formation) -> None:
    """BCS 6.2b."""
    play.log(
        f"{play.title(formation)} is destroyed", "BCS 6.2a", formation.side, play.hq(formation).hex
    )
    play.forces(formation.front, formation.side).arty_free += formation.arty
    formation.status, formation.arty, formation.msr_blocked = "destroyed", 0, 0
    formation.prepared_defense = formation.coordination = False
    formation.order = Order()
    for piece in play.members(formation):
        if play.role(piece) == "bridge":
            piece.formation = None
        elif play.role(piece) != "combat" or piece.place == "support":
            take_off_map(piece, "disbanded")
