"""The position in which a scenario begins (BCS 1.0f)."""

from collections.abc import Sequence
from datetime import date, timedelta

from sinaiwar.games.valley.data.roster import Roster, Unit, hq_id, trains_id
from sinaiwar.games.valley.data.scenario import AirSetUp, Arrival, Fatigue, FrontSetUp, Placement
from sinaiwar.games.valley.data.scenario_muster import HOME_FRONTS, ISRAEL
from sinaiwar.games.valley.data.scenario_names import slug
from sinaiwar.games.valley.ground import crossing_key
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position, Theatre, where
from sinaiwar.games.valley.state import (
    ARAB,
    FRESH,
    ISRAELI,
    AirUnit,
    Forces,
    Formation,
    Front,
    Order,
    Piece,
    Place,
    State,
    Task,
)
from sinaiwar.hexes import Hex

FIRST_DAY_OF_WAR = date(1973, 10, 6)
ALERT_RANGE = 3
"""A unit this near to an enemy starts Deployed, unless its owner turns it over."""


def first_state(theatre: Theatre, options: Sequence[str] = ()) -> State:
    scenario, roster = theatre.scenario, theatre.components.roster
    options = [*scenario.options, *options]
    choices = [Task("choose_sides", side, id) for side in (ISRAELI, ARAB) for id in scenario.fronts]
    state = State(
        day=scenario.first_day,
        turn=1,
        fronts={id: _front(id, set_up) for id, set_up in scenario.fronts.items()},
        formations={},
        pieces={},
        air={},
        options=[str(option) for option in options],
        agenda=[*choices, Task("turn_start")],
        air_repls=dict(scenario.air_repls),
        airlift_points=scenario.airlift_points,
        ceasefires=scenario.ceasefires,
    )
    for set_up in scenario.fronts.values():
        _set_up_units(state, roster, set_up)
    for index, arrival in enumerate(theatre.arrivals):
        _schedule(state, roster, arrival, index)
    if Variant.SIMPLE_AIR in options:
        state.air_repls = {}
    else:
        for air in scenario.air:
            add_air(state, roster, air)
    if Variant.ORDERS in options:  # BCS 2.4d
        for formation in state.formations.values():
            formation.order = Order(defend=formation.prepared_defense)
    position = Position(theatre, state)
    for front in state.fronts.values():
        pieces = [piece for piece in state.pieces.values() if piece.hex and piece.front == front.id]
        _take_ground(position, front, pieces)
        for piece in _to_deploy(position, front.id, pieces):
            piece.face = "deployed"
    for set_up in scenario.fronts.values():
        for units in (set_up.independents, *(each.units for each in set_up.formations.values())):
            for id, at in units.items():
                if isinstance(at, Placement) and at.face and state.pieces[id].hex:
                    state.pieces[id].face = at.face
    return state


def add_air(state: State, roster: Roster, line: AirSetUp) -> list[AirUnit]:
    """Put a line of aircraft in their Home Nation, numbered after any of the type already there."""
    split = roster.aircraft[line.nation][line.type].split
    front = None if split else HOME_FRONTS.get(line.nation, line.front)
    before = sum((air.nation, air.type) == (line.nation, line.type) for air in state.air.values())
    strengths = [2] * (line.count - line.reduced - line.dead) + [1] * line.reduced + [0] * line.dead
    added = [
        AirUnit(
            id=f"{line.nation}/{slug(line.type)}-{number}",
            side=ISRAELI if line.nation == ISRAEL else ARAB,
            nation=line.nation,
            type=line.type,
            steps=steps,
            front=front,
            back_on=line.back_on if steps else None,
            lost_on=None if steps else front or next(iter(state.fronts)),
        )
        for number, steps in enumerate(strengths, before + 1)
    ]
    state.air.update({air.id: air for air in added})
    return added


def _front(id: str, set_up: FrontSetUp) -> Front:
    forces = {ISRAELI: Forces(), ARAB: Forces()}
    for side, stores in set_up.stores.items():
        forces[side] = Forces(stores.arty, 0, stores.av_repls, stores.other_repls)
    return Front(
        id,
        forces=forces,
        sam_controls_destroyed=list(set_up.sam_controls_destroyed),
        reserves_released=set_up.reserves_released,
        arab_best_turn=set_up.arab_best_turn,
    )


def _fatigue(written: Fatigue) -> int:
    return FRESH if written == "fresh" else int(written)


def _set_up_units(state: State, roster: Roster, set_up: FrontSetUp) -> None:
    for id, start in set_up.formations.items():
        printed = roster.formations[id]
        state.formations[id] = Formation(
            id,
            printed.side,
            printed.front,
            start.status,
            fatigue=_fatigue(start.fatigue),
            arty=start.arty,
            prepared_defense=start.prepared_defense,
            ghost=start.ghost,
            coordination=start.coordination,
            msr_blocked=start.msr_blocked,
        )
        for unit, at in {hq_id(id): start.hq, trains_id(id): start.trains, **start.units}.items():
            state.pieces[unit] = _placed(roster.units[unit], id, at)
    for unit, at in set_up.independents.items():
        state.pieces[unit] = _placed(roster.units[unit], None, at)


def _placed(unit: Unit, formation: str | None, at: str | Placement) -> Piece:
    placement = Placement(at) if isinstance(at, str) else at
    if placement.at == "dead":
        return _piece(unit, formation, "dead", 0)
    piece = _piece(unit, formation, "map", placement.steps or unit.steps)
    if placement.at == "support":
        piece.place = piece.face = "support"
    else:
        piece.hex, piece.across, piece.tower = placement.at, placement.across, placement.towed_by
    piece.screen, piece.dropped = placement.screen and bool(piece.hex), placement.dropped
    return piece


def _piece(unit: Unit, formation: str | None, place: Place, steps: int) -> Piece:
    piece = Piece(unit.id, unit.side, unit.front, place, steps, formation)
    if "move" not in unit.faces:
        piece.face = "deployed" if "deployed" in unit.faces else "support"
    return piece


def _schedule(state: State, roster: Roster, arrival: Arrival, index: int) -> None:
    ids, formation = arrival.units, arrival.formation
    if formation and arrival.fatigue:
        printed, fatigue = roster.formations[formation], _fatigue(arrival.fatigue)
        state.formations[formation] = Formation(
            formation, printed.side, printed.front, "due", fatigue
        )
        ids = [hq_id(formation), trains_id(formation), *ids]
    for id in ids:
        unit = roster.units[id]
        state.pieces[id] = _piece(unit, formation, "due", arrival.steps.get(id, unit.steps))
        state.pieces[id].arrival = index


def _take_ground(position: Position, front: Front, pieces: list[Piece]) -> None:
    """Who holds the victory hexes and the Entry Areas, and whether the border has been crossed."""
    land = position.lands[front.id]
    troops = {where(piece): piece.side for piece in pieces if position.role(piece) == "combat"}
    front.control = {hex: _holder(position, front.id, hex, troops) for hex in land.sites("victory")}
    front.entry_control = {
        hex: troops.get(hex, side) for side, hexes in land.sources.items() for hex in hexes
    }
    for side, hexes in land.set_up.held.items():
        for control in (front.control, front.entry_control):
            control.update(dict.fromkeys(control.keys() & hexes, side))
    for site in land.map.sites("egyptian_bridge"):
        if {site.hex, site.across} & {*land.set_up.crossings_taken}:
            front.bridge_control[crossing_key(site)] = ISRAELI
    crossed = any(piece.side == ISRAELI and piece.hex in land.arab_side for piece in pieces)
    if crossed or front.reserves_released:  # VoT 3.3a
        front.reserves_triggered = position.state.day - timedelta(days=1)


def _holder(position: Position, front: str, hex: Hex, troops: dict[Hex, str]) -> str:
    """VoT 4.1a."""
    land = position.lands[front]
    if land.set_up.control != "border" and position.at(hex):
        return position.at(hex)[0].side
    if land.set_up.control == "occupier_then_nearest" and troops:
        distances = {at: land.grid.distance(hex, at) for at in troops}
        least = min(distances.values())
        nearest = {troops[at] for at, distance in distances.items() if distance == least}
        if len(nearest) == 1:
            return nearest.pop()
    return ARAB if hex in land.arab_side else ISRAELI


def _to_deploy(position: Position, front: str, pieces: list[Piece]) -> list[Piece]:
    """The units that start Deployed. Their owners may turn them over before the first turn."""
    ground, grid = position.ground(front), position.grid(front)
    occupied = {side: {where(p) for p in pieces if p.side == side} for side in (ISRAELI, ARAB)}
    war_begins = position.state.day == FIRST_DAY_OF_WAR

    def deploys(piece: Piece) -> bool:
        unit, hex, formation = position.unit(piece), where(piece), position.formation_of(piece)
        if not {"deployed", "move"} <= unit.faces.keys():
            return False
        if not ground.can_stand(hex, position.mode(piece, "deployed")):
            return False
        enemies = occupied[ARAB if piece.side == ISRAELI else ISRAELI]
        return (
            bool(formation and formation.prepared_defense)
            or (war_begins and unit.nation == "egypt" and unit.kind == "infantry")
            or not ground.can_stand(hex, position.mode(piece, "move"))
            or not enemies.isdisjoint(grid.within(hex, ALERT_RANGE))
        )

    return list(filter(deploys, pieces))
