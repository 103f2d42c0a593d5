"""Extreme Tempo (VoT 2.3)."""

from datetime import date

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.valley.activation.snafu import roll_to_activate
from sinaiwar.games.valley.asking import pick_piece
from sinaiwar.games.valley.basics import planned_fatigue
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.movement.effort import tempo_places_left
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import EXHAUSTED, ISRAELI, Activation, Formation, Piece
from sinaiwar.games.valley.turn.placing import assembly_hexes, place_at_hq

LAST_DAY = date(1973, 10, 8)


def in_play(position: Position, front: str) -> bool:
    return front == "golan" and position.state.day <= LAST_DAY


def candidates(position: Position, front: str) -> list[Formation]:
    """For an Israeli player whose Formations are all Done, while the Syrian's are not."""
    if not in_play(position, front):
        return []
    # It is a kind of Second Activation, so BCS 2.5f applies.
    able = (f for f in position.in_play(front, ISRAELI) if f.fatigue < EXHAUSTED)
    return [f for f in able if not f.no_second and supply(position, f).complete]


async def attempt(play: Play, formations: list[Formation]) -> None:
    tries = tuple(
        Option("tempo", play.hq(f).id, label=f"Roll for {play.title(f)}", manner="pick")
        for f in formations
    )
    pushes = (
        Option("push_tempo", word=f.id, label=f"{play.title(f)} at +2, for 1 Fatigue")
        for f in formations
        if planned_fatigue.may_push(play, f)
    )
    decision = Decision(
        ISRAELI,
        "tempo",
        "Try for an Extreme Tempo Activation.",
        "VoT 2.3",
        (*tries, *pushes, Option("pass", label="Pass")),
        hint="Click an HQ to make its Second Activation roll.",
        default=tries[0],
        hexes=tuple(filter(None, (play.hq(f).hex for f in formations))),
        routine="Whether to try for Extreme Tempo",
    )
    choice = await ask(decision)
    if choice.verb == "pass":
        return
    if pushed := choice.verb == "push_tempo":
        formation = play.state.formations[choice.word or ""]
        planned_fatigue.push(play, formation)
    else:
        formation = formations[tries.index(choice)]
    if await roll_to_activate(play, formation, "Extreme Tempo", "VoT 2.3", pushed=pushed):
        play.state.activation = Activation(formation.id, "tempo", "objectives", "partial")


def revivable(position: Position) -> list[Piece]:
    activation, formation = position.activation, position.active
    if (
        activation.kind != "tempo"
        or activation.revived
        or not position.printed(formation).revives_tanks
    ):
        return []
    return [
        piece
        for piece in position.members(formation)
        if piece.place == "dead"
        and (position.unit(piece).kind, position.unit(piece).steps) == ("armor", 1)
        and not position.has(piece, "zvika")
        and tempo_places_left(position) > 0
        and assembly_hexes(position, piece, formation)
    ]


async def revive(play: Play) -> None:
    prompt = "Which tank company comes back?"
    piece = await pick_piece(play, ISRAELI, "revive", prompt, "VoT 2.3", revivable(play))
    piece.steps = 1
    play.activation.revived = True
    play.activation.tempo_places_lost += 1
    await place_at_hq(play, piece, play.active, "VoT 2.3", either_side=True)
