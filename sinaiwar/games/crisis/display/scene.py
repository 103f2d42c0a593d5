"""Everything that the window shows on and around the map."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import DRAW, SIDES
from sinaiwar.engine.scene import Badge, Counter, RosterLine, Scene, Stack, Stage
from sinaiwar.games.crisis import calendar, sequence
from sinaiwar.games.crisis.basics import command, points, stacking, supply
from sinaiwar.games.crisis.data.components import MAP
from sinaiwar.games.crisis.display.faces import Wants, air_counter, counter, roles
from sinaiwar.games.crisis.display.marks import lines, marks
from sinaiwar.games.crisis.display.printing import marker_face
from sinaiwar.games.crisis.guide import overlays
from sinaiwar.games.crisis.movement import boundaries, effort
from sinaiwar.games.crisis.position import NATIONS, SIDE_NAMES, Position, where
from sinaiwar.games.crisis.state import ARAB, Piece
from sinaiwar.games.crisis.victory import politics
from sinaiwar.hexes import Hex

_BATTLE_STEPS = {
    "declaration": "Declaration", "attack_air": "Attacker's CAS", "support": "Defender's support",
    "defence_air": "Defender's CAS", "snafu": "Snafu", "reserve": "Combat Reserve",
    "antitank": "Antitank Fire", "result": "Result",
}  # fmt: skip
_OFF_MAP = ("due", "lift", "eliminated", "standby")


def scene(position: Position) -> Scene:
    state = position.state
    stacks, unmoved = _stacks(position), _unmoved(position)
    off_map = [*_at_hand(position), *_aircraft(position)]
    for line, hex in boundaries.markers(position) if state.redrawing else ():
        marker = _boundary_marker(line, hex)
        if hex == boundaries.SPARE:
            off_map.append(marker)
        else:
            stacks[hex] = Stack(
                MAP, hex, (marker, *(stacks[hex].counters if hex in stacks else ()))
            )
    return Scene(
        stacks=tuple(stacks.values()),
        marks=tuple(marks(position)),
        overlays=(*lines(position), *(overlays.sectors(position) if state.redrawing else ())),
        off_map=tuple(off_map),
        map=MAP,
        initiative=state.phasing,
        headline=_headline(position),
        turn=_turn(position),
        score=_score(position),
        stages=tuple(_stages(position)),
        roster=tuple(_roster(position, stacks, unmoved)),
        combat=_combat(position),
        progress=_progress([] if state.redrawing else unmoved),
    )


def _wants(position: Position) -> dict[Hex, Wants]:
    found: dict[Hex, Wants] = {}
    for side in SIDES:
        cut_off = supply.cut_off(position, side)
        leaderless = {} if side in position.state.unseen else command.leaderless(position, side)
        for hex in (*cut_off, *leaderless):
            unfed, unled = found.get(hex, Wants())
            found[hex] = Wants(
                unfed.union(cut_off.get(hex, ())), unled.union(leaderless.get(hex, ()))
            )
    return found


def _stacks(position: Position) -> dict[Hex, Stack]:
    state, (ours, theirs) = position.state, (position.stacks[side] for side in SIDES)
    # All that a stack's counters show, beyond what its pieces record.
    setting = state.turn, state.phasing, state.movement and state.movement.mode == "initiative"
    remarks: dict[Hex, list[object]] = {}
    wants, none = _wants(position), Wants()
    parts = roles(position)
    for piece in position.pieces(parts):
        remarks.setdefault(where(piece), []).append((piece.id, parts[piece.id]))
    return {
        hex: position.recall(
            ("stack", hex),
            (ours.get(hex), theirs.get(hex), remarks.get(hex), wants.get(hex), setting),
            partial(_stack, position, hex, wants.get(hex, none)),
        )
        for hex in (*sorted(ours), *sorted(theirs))
    }


def _at_hand(position: Position) -> list[Counter]:
    """The set-up may ask about those that are not yet due; later, nothing does."""
    state, parts = position.state, roles(position)
    planning, away = state.phase == "Set-up", (p for p in state.pieces.values() if not p.hex)
    pieces = [p for p in away if p.place in _OFF_MAP and (planning or p.due <= state.turn + 1)]
    return [
        position.recall(
            ("counter", p.id), (p, state.phasing, parts.get(p.id)), partial(counter, position, p)
        )
        for p in pieces
    ]


def _aircraft(position: Position) -> list[Counter]:
    mission = position.state.mission
    flying = (*mission.units, *mission.escorts, *mission.interceptors) if mission else ()
    return [
        position.recall(
            ("air", id), (air, id in flying and mission), partial(air_counter, position, air)
        )
        for id, air in position.state.air.items()
    ]


def _score(position: Position) -> str:
    leader = NATIONS.get(politics.verdict(position).winner)
    return f"VP {signed(points.total(position))} · {f'{leader} leads' if leader else 'level'}"


def _combat(position: Position) -> tuple[Hex, Hex] | None:
    battle = position.state.battle
    units = position.pieces(battle.attack.units) if battle else []
    for unit in sorted(units, key=lambda unit: -position.combat(unit)):
        assert battle
        for hex in battle.hexes:
            if unit.hex in position.grid.neighbours[hex]:
                return unit.hex, hex
    return None


def _boundary_marker(line: int, hex: Hex) -> Counter:
    name = f"{boundaries.NAMES[line].title()} boundary"
    face = marker_face(ARAB, "boundary", name.split()[0])
    return Counter(
        boundaries.marker_id(line, hex), ARAB, face, name + ", spare" * (hex == boundaries.SPARE)
    )


def _in_sight(position: Position, pieces: list[Piece]) -> list[Piece]:
    return stacking.in_sight(position, pieces) if len(pieces) > 1 else pieces


def _ordered(position: Position, pieces: list[Piece]) -> list[Piece]:
    if len(pieces) < 2:
        return pieces
    seen = _in_sight(position, pieces)
    rest = [piece for piece in pieces if piece not in seen]
    return seen + sorted(
        rest, key=lambda p: (position.arm(p) in stacking.STAFF, -position.combat(p))
    )


def _stack(position: Position, hex: Hex, wants: Wants) -> Stack:
    """A side that is passing through a hex lies over the one that stays."""
    sides = sorted(SIDES, key=lambda side: all(map(position.infiltrates, position.at(hex, side))))
    pieces = [piece for side in sides for piece in _ordered(position, position.at(hex, side))]
    counters = tuple(counter(position, piece, wants) for piece in pieces)
    tags = (
        structs.replace(badge, owner=each.id, place="foot")
        for piece, each in zip(pieces[1:], counters[1:], strict=True)
        for badge in each.badges
        if badge.place == "top"
        and badge.tone == "bad"
        and (piece.shown or not position.state.unseen)
        if badge.text not in (each.text for each in counters[0].badges)
    )
    unique: dict[str, Badge] = {tag.text: tag for tag in tags}
    seen = sum(len(_in_sight(position, position.at(hex, side))) for side in sides)
    return Stack(MAP, hex, counters, tags=tuple(unique.values()), buried=len(pieces) - seen)


def _headline(position: Position) -> str:
    state = position.state
    when = calendar.turn_name(state.turn)
    if outcome := state.outcome:
        result = "A draw" if outcome.winner == DRAW else f"{SIDE_NAMES[outcome.winner]} victory"
        return f"{when} · Game over · {result}"
    return " · ".join(filter(None, (when, SIDE_NAMES.get(state.phasing), state.phase)))


def _turn(position: Position) -> str:
    state, scenario = position.state, position.scenario
    last = state.ceasefire or (scenario.last_turn if scenario.ceasefire == "none" else 0)
    return f"turn {state.turn}" + f", the last is {last}" * bool(last)


def _stages(position: Position) -> Iterator[Stage]:
    state, by_day = position.state, position.plays("air") and not position.night
    phases = [phase for phase in sequence.PHASES if by_day or phase != "Strike"]
    if state.phase not in phases:
        phases.insert(len(phases) if state.phasing else 0, state.phase)
    title = SIDE_NAMES.get(state.phasing, "")
    yield Stage(title, tuple(phases), None if state.outcome else phases.index(state.phase))
    if battle := state.battle:
        steps = [
            step
            for step in _BATTLE_STEPS
            if by_day or not step.endswith("_air") or step == battle.stage
        ]
        yield Stage(
            battle.hexes[0], tuple(_BATTLE_STEPS[s] for s in steps), steps.index(battle.stage)
        )


def _unmoved(position: Position) -> list[Piece]:
    movement = position.state.movement
    if movement is None or movement.mode == "set_up" or movement.side in position.state.unseen:
        return []
    pieces = position.state.pieces.values()
    return [
        p
        for p in pieces
        if not p.effort and p.side == movement.side and not effort.refuse_moving(position, p)
    ]


def _progress(unmoved: list[Piece]) -> str:
    stacks, waiting = len({p.hex for p in unmoved if p.hex}), sum(not p.hex for p in unmoved)
    parts = [f"{stacks} stack{'s' * (stacks > 1)} unmoved"] * bool(stacks)
    return ", ".join(parts + [f"{waiting} to enter"] * bool(waiting))


def _roster(
    position: Position, stacks: dict[Hex, Stack], unmoved: list[Piece]
) -> Iterator[RosterLine]:
    """In hotseat a list of where each HQ is would show an onlooker too much, so it names no hex."""
    idle = {position.unit(piece).formation for piece in unmoved}
    for side in sorted(SIDES, key=lambda side: side != position.state.phasing):
        for hq in position.hqs(side):
            formation = position.roster.formations[position.unit(hq).formation]
            present = len(position.pieces([unit.id for unit in formation.units]))
            detail = f"{present} on the map" * (side not in position.state.unseen)
            status, name = "to move" * (formation.id in idle), position.name(hq).removesuffix(" HQ")
            drawn = next(each for each in stacks[where(hq)].counters if each.id == hq.id)
            yield RosterLine(drawn, MAP, hq.hex, detail, status, "good", name)
