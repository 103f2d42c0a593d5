"""Everything that the window shows on and around the map."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import structs

from sinaiwar.engine.scene import Badge, Counter, Overlay, RosterLine, Scene, Stack, Stage, Tone
from sinaiwar.games.valley import fog, sequence
from sinaiwar.games.valley.activation.selection import shares_cup
from sinaiwar.games.valley.data.roster import hq_id
from sinaiwar.games.valley.display import score, words
from sinaiwar.games.valley.display.efforts import progress
from sinaiwar.games.valley.display.faces import air_counter, counter, formation_badges, seen_in_tow
from sinaiwar.games.valley.display.marks import marks
from sinaiwar.games.valley.display.orders import march_routes, open_order, order_badge
from sinaiwar.games.valley.display.printing import designation
from sinaiwar.games.valley.ground import Land
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.recall import roster_key
from sinaiwar.games.valley.state import ISRAELI, Formation, Piece, Place
from sinaiwar.games.valley.turn import seats
from sinaiwar.games.valley.turn.orders import wording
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
    front, known = _front(position), {} if position.recalled is None else position.recalled
    shrouds = (_shroud(land) for land in position.lands.values() if land.grid is not land.map.grid)
    return Scene(
        stacks=tuple(
            known.get(hex) or known.setdefault(hex, _stack(position, hex, pieces))
            for hex, pieces in position.stacks().items()
        ),
        marks=tuple(marks(position)),
        overlays=(*shrouds, *march_routes(position)),
        off_map=tuple(_off_map(position, known)),
        map=front,
        initiative=position.active.side if position.state.activation else "",
        headline=_headline(position),
        turn=_turn(position),
        score=score.score_line(position),
        stages=tuple(_stages(position)),
        roster=tuple(_roster(position, front, known)),
        progress=progress(position),
    )


def _front(position: Position) -> str:
    state = position.state
    if state.activation:
        return position.active.front
    return next((task.front for task in state.agenda[:1] if task.front), next(iter(position.lands)))


def _stack(position: Position, hex: Hex, pieces: list[Piece]) -> Stack:
    if len(pieces) == 1:
        return Stack(pieces[0].front, hex, (_counter(position, pieces[0]),))
    ordered = fog.stacking_order(position, pieces)
    tags = tuple(
        structs.replace(tag, owner=piece.id)
        for piece in ordered[1:]
        for tag in _signposts(position, piece)
    )
    return Stack(pieces[0].front, hex, tuple(_counter(position, p) for p in ordered), tags=tags)


def _counter(position: Position, piece: Piece) -> Counter:
    """An HQ wears its Order, while that may be seen."""
    shown = counter(position, piece)
    if position.role(piece) == "hq" and (
        order := open_order(position, position.formation_of(piece))
    ):
        badges, notes = (
            (order_badge(order), *shown.badges),
            (f"Order: {wording(order)}", *shown.notes),
        )
        return structs.replace(shown, badges=badges, notes=notes)
    return shown


def _signposts(position: Position, piece: Piece) -> list[Badge]:
    """What must stay in sight of a counter that lies beneath another."""
    role, formation = position.role(piece), position.formation_of(piece)
    if role == "bridge":
        towed = " IN TOW" * seen_in_tow(position, piece)
        return [Badge(position.unit(piece).kind.upper() + towed, "info")]
    if formation is None or role not in ("hq", "trains"):
        return []
    name = designation(position.title(formation))
    if role == "trains":
        return [Badge(f"{name} {'GHOST' if formation.ghost else 'TRAINS'}")]
    order = open_order(position, formation)
    badges = [*([order_badge(order)] if order else []), *formation_badges(formation)]
    return [Badge(f"{name} HQ"), *(Badge(badge.text, badge.tone) for badge in badges)]


@lru_cache(maxsize=4)
def _shroud(land: Land) -> Overlay:
    return Overlay("Playing area", land.map.id, tuple(land.grid.axial), "shroud", "plain")


def _off_map(position: Position, known: dict[str, Any]) -> Iterator[Counter]:
    for piece in position.state.pieces.values():
        if piece.place == "due":  # BCS 2.2c: one that is due to arrive reduced may take Repls
            if piece.steps < position.unit(piece).steps:
                yield counter(position, piece)
        elif piece.place not in _OUT_OF_REACH:
            yield known.get(piece.id) or known.setdefault(piece.id, _counter(position, piece))
    for id, air in position.state.air.items():
        yield known.get(id) or known.setdefault(id, air_counter(position, air))


def _phase(position: Position) -> str:
    agenda = position.state.agenda
    return sequence.PHASES.get(agenda[0].name, "") if agenda else ""


def _headline(position: Position) -> str:
    state = position.state
    if state.outcome:
        parts = ["Game over", score.result(state.outcome)]
    elif state.activation:
        activation, formation = state.activation, position.active
        name = position.title(formation) + _KINDS[activation.kind]
        name += ", Forced March" * activation.forced_march
        who = score.who_plays(position, formation.side, formation.front)
        parts = [who, f"{name}: {STAGES[activation.stage]}"]
    else:
        side = next((task.side for task in state.agenda[:1]), "")
        side = side or _to_choose(position)
        who = score.who_plays(position, side, seats.front_in_play(state)) if side else ""
        parts = [who, _phase(position)]
    return " · ".join(filter(None, [f"{words.short_day(state.day)} {state.day.year}", *parts]))


def _to_choose(position: Position) -> str:
    """The side that picks the next Formation. With a shared cup, the chits say which."""
    front = position.state.fronts[_front(position)]
    if front.drawn:
        return position.state.formations[front.drawn[0]].side
    return "" if shares_cup(position) else front.to_act or ""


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


def _roster(position: Position, first: str, known: dict[str, Any]) -> Iterator[RosterLine]:
    """The Front on which the action is comes first, and on each the Israelis."""
    for front in sorted(position.lands, key=lambda id: id != first):
        for formation in sorted(position.in_play(front), key=lambda f: f.side != ISRAELI):
            key = roster_key(formation.id)
            if line := known.get(key) or known.setdefault(key, _line(position, formation)):
                yield line


def _line(position: Position, formation: Formation) -> RosterLine | None:
    if (hq := position.state.pieces.get(hq_id(formation.id))) is None:
        return None
    status, tone = _status(position, formation)
    place = [formation.front.title()] if len(position.lands) > 1 else []
    order = [wording(given)] if (given := open_order(position, formation)) else []
    detail = " · ".join([*order, *place, *words.conditions(formation)])
    return RosterLine(_counter(position, hq), formation.front, hq.hex, detail, status, tone)


def _status(position: Position, formation: Formation) -> tuple[str, Tone]:
    activation = position.state.activation
    if activation and activation.formation == formation.id:
        return "active", "mixed"
    return ("done", "plain") if formation.status == "done" else ("ready", "good")
