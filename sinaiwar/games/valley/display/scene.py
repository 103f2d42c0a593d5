"""Everything that the window shows on and around the map."""

from collections.abc import Iterator
from functools import lru_cache

from sinaiwar.engine.ruleset import DRAW
from sinaiwar.engine.scene import Badge, Counter, Overlay, RosterLine, Scene, Stack, Stage, Tone
from sinaiwar.games.valley import fog, sequence, victory
from sinaiwar.games.valley.data.roster import hq_id
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.efforts import progress
from sinaiwar.games.valley.display.faces import air_counter, counter, formation_badges
from sinaiwar.games.valley.display.marks import marks
from sinaiwar.games.valley.display.printing import designation
from sinaiwar.games.valley.ground import Land
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ISRAELI, Formation, Piece, Place
from sinaiwar.hexes import Hex

STAGES = {
    "preparation": "Preparation",
    "snafu": "SNAFU",
    "objectives": "Objectives",
    "activities": "Activities",
    "clean_up": "Clean up",
    "fatigue": "Fatigue",
    "isolation": "Isolation",
    "second": "Second Activation",
}
_KINDS = {"initial": "", "second": ", Second Activation", "tempo": ", Extreme Tempo"}
_OUT_OF_REACH: tuple[Place, ...] = ("map", "disbanded", "exited", "gone")
"""Where a piece is that no decision can be about, except through the map."""


def scene(position: Position) -> Scene:
    front = _front(position)
    return Scene(
        stacks=tuple(_stack(position, hex, pieces) for hex, pieces in position.stacks().items()),
        marks=tuple(marks(position)),
        overlays=tuple(_shroud(land) for land in position.lands.values() if land.set_up.sheets),
        off_map=tuple(_off_map(position)),
        map=front,
        initiative=position.active.side if position.state.activation else "",
        headline=_headline(position),
        turn=_turn(position),
        score=victory.standing(position),
        stages=tuple(_stages(position)),
        roster=tuple(_roster(position, front)),
        progress=progress(position),
    )


def _front(position: Position) -> str:
    state = position.state
    if state.activation:
        return position.active.front
    return next((task.front for task in state.agenda[:1] if task.front), next(iter(position.lands)))


def _stack(position: Position, hex: Hex, pieces: list[Piece]) -> Stack:
    if len(pieces) == 1:
        return Stack(pieces[0].front, hex, (counter(position, pieces[0]),))
    ordered = fog.stacking_order(position, pieces)
    tags = tuple(tag for piece in ordered[1:] for tag in _signposts(position, piece))
    return Stack(pieces[0].front, hex, tuple(counter(position, p) for p in ordered), tags=tags)


def _signposts(position: Position, piece: Piece) -> list[Badge]:
    """What must stay in sight of a counter that lies beneath another."""
    role, formation = position.role(piece), position.formation_of(piece)
    if formation is None or role not in ("hq", "trains"):
        return []
    name = designation(position.title(formation))
    if role == "trains":
        return [Badge(f"{name} {'GHOST' if formation.ghost else 'TRAINS'}")]
    return [Badge(f"{name} HQ"), *(Badge(b.text, b.tone) for b in formation_badges(formation))]


@lru_cache(maxsize=4)
def _shroud(land: Land) -> Overlay:
    return Overlay("Playing area", land.map.id, tuple(land.grid.axial), "shroud", "plain")


def _off_map(position: Position) -> Iterator[Counter]:
    for piece in position.state.pieces.values():
        if piece.place == "due":  # BCS 2.2c: one that is due to arrive reduced may take Repls
            if piece.steps < position.unit(piece).steps:
                yield counter(position, piece)
        elif piece.place not in _OUT_OF_REACH:
            yield counter(position, piece)
    for air in position.state.air.values():
        yield air_counter(position, air)


def _phase(position: Position) -> str:
    agenda = position.state.agenda
    return sequence.PHASES.get(agenda[0].name, "") if agenda else ""


def _headline(position: Position) -> str:
    state = position.state
    if state.outcome:
        winner = state.outcome.winner
        parts = ["Game over", "a draw" if winner == DRAW else f"{SIDE_NAMES[winner]} victory"]
    elif state.activation:
        activation, formation = state.activation, position.active
        name = position.title(formation) + _KINDS[activation.kind]
        parts = [SIDE_NAMES[formation.side], f"{name}: {STAGES[activation.stage]}"]
    else:
        side = next((task.side for task in state.agenda[:1]), "")
        side = side or state.fronts[_front(position)].to_act or ""
        parts = [SIDE_NAMES.get(side, ""), _phase(position)]
    return " · ".join(filter(None, [f"{words.short_day(state.day)} {state.day.year}", *parts]))


def _turn(position: Position) -> str:
    first, last = position.scenario.first_day, position.scenario.last_day
    return f"turn {position.state.turn}" + (f" of {(last - first).days + 1}" if last else "")


def _stages(position: Position) -> Iterator[Stage]:
    phase, set_up = _phase(position), sequence.PHASES["choose_sides"]
    usual = set(sequence.phases(position)) - {set_up}
    phases = tuple(p for p in dict.fromkeys(sequence.PHASES.values()) if p in usual or p == phase)
    yield Stage("", phases, phases.index(phase) if phase and not position.state.outcome else None)
    if activation := position.state.activation:
        current = list(STAGES).index(activation.stage)
        yield Stage(position.title(position.active), tuple(STAGES.values()), current)


def _roster(position: Position, first: str) -> Iterator[RosterLine]:
    """The Front on which the action is comes first, and on each the Israelis."""
    for front in sorted(position.lands, key=lambda id: id != first):
        for formation in sorted(position.in_play(front), key=lambda f: f.side != ISRAELI):
            if hq := position.state.pieces.get(hq_id(formation.id)):
                status, tone = _status(position, formation)
                place = [front.title()] if len(position.lands) > 1 else []
                detail = " · ".join([*place, *words.conditions(formation)])
                yield RosterLine(counter(position, hq), front, hq.hex, detail, status, tone)


def _status(position: Position, formation: Formation) -> tuple[str, Tone]:
    activation = position.state.activation
    if activation and activation.formation == formation.id:
        return "active", "mixed"
    return ("done", "plain") if formation.status == "done" else ("ready", "good")
