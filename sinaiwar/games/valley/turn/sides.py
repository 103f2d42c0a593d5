"""Before the first turn, each player chooses the side that his units show (BCS 1.0f)."""

from functools import partial

from sinaiwar.engine.decisions import Decision, Draft, Option, Plan, ask
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.valley.movement.moves import can_show, other_face
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import Piece, Task

FACES = ("deployed", "move")


def _two_sided(position: Position, task: Task) -> list[Piece]:
    pieces = position.state.pieces.values()
    return [
        p
        for p in pieces
        if p.hex and (p.side, p.front) == (task.side, task.front) and other_face(position, p)
    ]


def _faults(position: Position, pieces: list[Piece], plan: Plan) -> list[Refusal]:
    faces = [(id, face) for face, ids in plan for id in ids]
    if sorted(id for id, _ in faces) != sorted(p.id for p in pieces) or any(
        f not in FACES for _, f in faces
    ):
        return [Refusal("Each two-sided unit must show its Deployed or its Move side", "BCS 1.0f")]
    return [
        Refusal(
            f"On its {face.title()} side, {position.name(piece)} could not be in {piece.hex}",
            "BCS 1.0f",
        )
        for id, face in faces
        if not can_show(position, piece := position.state.pieces[id], face)
    ]


def arrange(position: Position, plan: Plan) -> None:
    for face, ids in plan:
        for id in ids:
            if id in position.state.pieces:
                position.state.pieces[id].face = "deployed" if face == "deployed" else "move"


async def choose_sides(play: Play, task: Task) -> bool:
    pieces = _two_sided(play, task)
    if not pieces:
        return True

    def plan(wanted: str | None) -> Plan:
        shown = {p.id: wanted if wanted and can_show(play, p, wanted) else p.face for p in pieces}
        return tuple((face, tuple(id for id in shown if shown[id] == face)) for face in FACES)

    draft = Draft(plan(None), "Set-up is ready")
    presets = (
        Option(f"all_{face}", label=f"All on {face.title()}", plan=plan(face)) for face in FACES
    )
    decision = Decision(
        task.side,
        "sides",
        "Choose the side that each unit shows.",
        "BCS 1.0f",
        (draft.commit(draft.proposal), *presets),
        "Click a unit to flip it between Deployed and Move.",
        draft.commit(draft.proposal),
        hexes=tuple(piece.hex for piece in pieces if piece.hex),
        draft=draft,
    )
    arrange(play, (await ask(decision, check=partial(_faults, play, pieces))).plan or ())
    return True
