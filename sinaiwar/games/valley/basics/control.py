"""What a unit sets off just by reaching a hex: control, triggers and mixing."""

from sinaiwar.games.valley.basics.blobs import blobs_entered, mark_coordination
from sinaiwar.games.valley.basics.command import in_command, is_raiding
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.basics.support import could_host
from sinaiwar.games.valley.position import SIDE_NAMES, Play, where
from sinaiwar.games.valley.state import ARAB, ISRAELI, Piece, Place
from sinaiwar.hexes import Hex

HOMELAND = ("44.35", "26.35", "19.35")
"""VoT 4.1c."""


def take_off_map(piece: Piece, place: Place) -> None:
    piece.place, piece.hex, piece.effort = place, None, None
    piece.screen = piece.dropped = piece.dropped_for_now = piece.saggers_dropped = False
    piece.waded = piece.holding_fire = False


def put(play: Play, piece: Piece, hex: Hex) -> None:
    """Set a piece down in a hex, however it got there."""
    piece.place, piece.hex, piece.entries, piece.arrival = "map", hex, [], None
    front, land = play.state.fronts[piece.front], play.lands[piece.front]
    if formation := play.formation_of(piece):
        mark_coordination(play, formation, blobs_entered(play, piece, hex))
    if could_host(play, piece) and not play.ground(piece.front).can_stand(hex, "tac"):
        piece.dropped = True  # BCS 1.5i
    if piece.side == ISRAELI and front.reserves_triggered is None and hex in land.arab_side:
        front.reserves_triggered = play.state.day
        text = f"The Arab Strategic Reserve{play.on_front(piece.front)} is triggered"
        play.log(text, "VoT 3.3a", ARAB, hex)
    trigger_homeland(play, piece)
    if play.role(piece) != "combat":
        return
    if hex in front.entry_control:
        front.entry_control[hex] = piece.side
    overrun_sam_control(play, piece)


def overrun_sam_control(play: Play, piece: Piece) -> None:
    hex, front = piece.hex, play.state.fronts[piece.front]
    if hex is None or piece.side != ISRAELI or play.values(piece).av is None:
        return
    working = hex in play.lands[piece.front].sites("sam_control")
    if working and hex not in front.sam_controls_destroyed:
        front.sam_controls_destroyed.append(hex)
        play.log(f"{play.name(piece)} destroys the SAM Control in {hex}", "VoT 1.9", ISRAELI, hex)


def trigger_homeland(play: Play, piece: Piece) -> None:
    if (
        piece.side == ARAB
        and piece.hex in HOMELAND
        and not play.state.homeland
        and in_command(play, piece)
    ):
        play.state.homeland = True
        play.log("The Syrians trigger the Homeland", "VoT 4.1c", ARAB, piece.hex, detail="1 VP")


def claim_victory_hex(play: Play, piece: Piece) -> None:
    """VoT 4.1a, for a unit of the active Formation or a raider."""
    control, hex = play.state.fronts[piece.front].control, where(piece)
    if control.get(hex, piece.side) == piece.side or play.role(piece) != "combat":
        return
    formation = play.formation_of(piece)
    supplied = formation and in_command(play, piece) and supply(play, formation).complete
    if supplied or is_raiding(play, piece):
        control[hex] = piece.side
        name = next(s.name for s in play.lands[piece.front].map.sites("victory") if s.hex == hex)
        play.log(f"{name} falls to the {SIDE_NAMES[piece.side]}s", "VoT 4.1a", piece.side, hex)
