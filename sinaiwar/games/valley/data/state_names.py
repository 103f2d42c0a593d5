"""Finds the names in a saved state that stand for nothing, as a slip in editing leaves them."""

from collections.abc import Container, Iterable, Iterator

from sinaiwar.engine.ruleset import DRAW, SIDES
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Activation, Front

_Mention = tuple[str, str, Iterable[str | None], Container[str]]
"""Where some names are, what they should be, the names, and all that they could be."""


def dangling_names(position: Position) -> list[str]:
    return [
        f"{owner}: '{name}' is not {what}"
        for owner, what, names, known in _mentions(position)
        for name in names
        if name and name not in known
    ]


def _mentions(position: Position) -> Iterator[_Mention]:
    state, roster = position.state, position.roster
    hexes = {hex for land in position.lands.values() for hex in land.grid.axial}
    for id, formation in state.formations.items():
        if printed := roster.formations.get(id):
            yield id, "its side", [formation.side], [printed.side]
        yield id, "a Front in play", [formation.front], position.lands
        yield id, "a hex in play", formation.route, hexes
        yield id, "a hex in play", formation.order.route if formation.order else (), hexes
    for id, piece in state.pieces.items():
        if unit := roster.units.get(id):
            yield id, "its side", [piece.side], [unit.side]
        yield id, "a counter", [piece.tower], state.pieces
        yield id, "a hex in play", [piece.across, *piece.entries], hexes
        if effort := piece.effort:
            yield id, "a hex in play", [effort.start, effort.held_at, effort.softened], hexes
    for id, flight in state.air.items():
        yield id, "its id", [flight.id], [id]
        yield id, "a side", [flight.side], SIDES
        yield id, "a number of steps", [str(flight.steps)], ("0", "1", "2")
    for id, front in state.fronts.items():
        yield id, "its id", [front.id], [id]
        yield from _front(position, front, hexes)
    for task in state.agenda:
        yield "agenda", "a side", [task.side], SIDES
        yield "agenda", "a Front in play", [task.front], position.lands
    if state.activation:
        yield from _activation(position, state.activation, hexes)
    if state.outcome:
        yield "outcome", "a side", [state.outcome.winner], (*SIDES, DRAW)
    yield "state", "a side", state.violators, SIDES
    yield "options", "an option", state.options, set(Variant)
    yield "plotting", "a Formation", [state.plotting], state.formations


def _front(position: Position, front: Front, hexes: set[str]) -> Iterator[_Mention]:
    for control in (front.control, front.entry_control, front.bridge_control):
        yield front.id, "a side", control.values(), SIDES
    yield front.id, "a side", [front.to_act, *front.forces], SIDES
    yield front.id, "among its forces", SIDES, front.forces
    yield front.id, "a hex in play", [*front.control, *front.entry_control], hexes
    yield front.id, "a Formation", front.drawn, position.state.formations
    yield front.id, "a hex in play", front.partial_control, hexes
    yield front.id, "a side", front.partial_control.values(), SIDES
    yield front.id, "a side", [front.smoothing.side] if front.smoothing else [], SIDES
    levels = [column.id for column in position.charts["air"].table.columns]
    yield front.id, "a column of the Air Table", [front.air_level], levels
    for forces in front.forces.values():
        flying = (id for slots in forces.missions.values() for slot in slots for id in slot.units)
        yield front.id, "an Air Unit", flying, position.state.air


def _activation(position: Position, activation: Activation, hexes: set[str]) -> Iterator[_Mention]:
    state, strains = position.state, [row.id for row in position.charts["fatigue"].table.rows]
    yield "activation", "a Formation", [activation.formation], state.formations
    yield "activation", "a counter", [activation.mover, *state.revealed], state.pieces
    yield "activation", "a hex in play", [*activation.objectives, *activation.traffic], hexes
    march = [activation.hq_start, *activation.march_route]
    yield "activation", "a hex in play", [*march, *activation.losses], hexes
    yield "activation", "a cause of Fatigue", activation.strain, strains
