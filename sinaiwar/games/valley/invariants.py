"""What must be true of every state, at any decision."""

from collections.abc import Iterator

from sinaiwar.games.valley.basics.planned_fatigue import FORCED_MARCH_PACE
from sinaiwar.games.valley.data.roster import hq_id, trains_id
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.sequence import PHASES
from sinaiwar.games.valley.state import EXHAUSTED, FRESH, Piece


def unknown_names(position: Position) -> Iterator[str]:
    """What a state mentions that its scenario and components do not have."""
    state, roster = position.state, position.roster
    if set(state.fronts) != set(position.lands):
        yield "the Fronts are not those of the scenario"
    for id, formation in state.formations.items():
        staffed = hq_id(id) in state.pieces and trains_id(id) in state.pieces
        if id != formation.id or id not in roster.formations or not staffed:
            yield f"the Formation '{id}' is unknown or lacks its HQ or Combat Trains"
    for id, piece in state.pieces.items():
        if id != piece.id or id not in roster.units or piece.front not in position.lands:
            yield f"'{id}' is not a counter of this scenario"
        elif piece.face not in roster.units[id].faces:
            yield f"'{id}' has no {piece.face} side"
        elif piece.hex and piece.hex not in position.grid(piece.front):
            yield f"'{id}' is in {piece.hex}, which is not in the playing area"
        elif piece.formation and piece.formation not in state.formations:
            yield f"'{id}' belongs to the unknown Formation '{piece.formation}'"
    for unit in state.air.values():
        if unit.type not in roster.aircraft.get(unit.nation, {}):
            yield f"'{unit.id}' is of an unknown type of aircraft"
    if not state.agenda or any(task.name not in PHASES for task in state.agenda):
        yield "the sequence of play is empty or has an unknown step"


def faults(position: Position) -> list[str]:
    if unknown := list(unknown_names(position)):
        return unknown
    state = position.state
    found = [
        f"{piece.id}: {fault}"
        for piece in state.pieces.values()
        for fault in _piece_faults(position, piece)
    ]
    for hex, stack in position.stacks().items():
        if len({p.side for p in stack if position.role(p) == "combat" and not p.screen}) > 1:
            found.append(f"both sides have Combat Units in {hex}")
    for formation in state.formations.values():
        if not FRESH <= formation.fatigue <= EXHAUSTED or formation.arty < 0:
            found.append(f"{formation.id}: Fatigue or Arty Points out of range")
        if formation.prepared_defense and formation.msr_blocked:
            found.append(f"{formation.id}: in Prepared Defense while MSR Blocked")
    for front in state.fronts.values():
        for side, forces in front.forces.items():
            counts = (
                forces.arty_free,
                forces.av_repls,
                forces.other_repls,
                forces.air_points,
                forces.outside_air_points,
            )
            if any((number or 0) < 0 for number in counts):
                found.append(f"{side} has overspent on the {front.id} Front")
    if state.activation and state.activation.arty < 0:
        found.append("more Arty Points were fired than the Formation had")
    return found


def _piece_faults(position: Position, piece: Piece) -> Iterator[str]:
    unit = position.unit(piece)
    if (piece.place == "map") != (piece.hex is not None):
        yield f"its place is '{piece.place}' but its hex is {piece.hex}"
    if not 0 <= piece.steps <= unit.steps or (
        not piece.steps and piece.place not in ("dead", "gone")
    ):
        yield f"it has {piece.steps} steps of {unit.steps}"
    if piece.place == "support" and piece.face != "support":
        yield "it is in Support but shows another side"
    afloat = "amphibious" in unit.traits
    if (
        piece.hex
        and not afloat
        and not position.ground(piece.front).can_stand(piece.hex, position.mode(piece))
    ):
        yield f"it stands in {piece.hex}, which is prohibited to it"
    activation = position.state.activation
    pace = FORCED_MARCH_PACE if activation and activation.forced_march else 1
    most = 4 * pace * max(face.ma for face in unit.faces.values())
    if piece.effort and (piece.effort.fired > 2 or piece.effort.spent > most):
        yield "it has used more Fire Events or MPs than it has"
