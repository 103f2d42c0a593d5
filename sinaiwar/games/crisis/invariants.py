"""What is true of every state that play can reach. A loaded save is held to the same."""

from collections.abc import Iterator

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis import sequence
from sinaiwar.games.crisis.data.scenario_reader import OWN
from sinaiwar.games.crisis.position import Position, Theatre
from sinaiwar.games.crisis.state import State
from sinaiwar.games.crisis.victory.sudden_death import CONDITIONS


def dangling_names(theatre: Theatre, state: State) -> Iterator[str]:
    """Until there are none of these, no `Position` can be built on the state."""
    roster, grid = theatre.components.roster, theatre.land.grid
    if state.set_up not in (OWN, *(start.set_up_of for start in theatre.scenario.later_starts)):
        yield f"set_up: '{state.set_up}' is not one of this scenario's"
    if sorted(state.armies) != sorted(SIDES) or state.first_player not in SIDES:
        yield f"the sides are {' and '.join(SIDES)}"
    for id, piece in state.pieces.items():
        if id != piece.id or id.partition("+")[0] not in roster.units:
            yield f"{id}: no side has such a counter"
        elif piece.side not in SIDES:
            yield f"{id}: '{piece.side}' is not a side"
        elif piece.kind and piece.kind not in roster.kinds:
            yield f"{id}: '{piece.kind}' is no kind of unit"
        elif piece.hex is not None and piece.hex not in grid:
            yield f"{id}: '{piece.hex}' is not a hex in play"
        elif piece.carrier and piece.carrier not in state.pieces:
            yield f"{id}: '{piece.carrier}' is not in the game"
    for id, air in state.air.items():
        if id != air.id or roster.air_units.get(id) != air.type:
            yield f"{id}: there is no such air unit"
    zones = [row.label for row in theatre.components.charts["air-defence"].table.rows]
    if sorted(state.tracks) != sorted(zones):
        yield f"the tracks are those of {', '.join(zones)}"
    hexes = [*state.bridgeheads, *state.passed, *state.destroyed_sites, *state.owed]
    hexes += [wreck.hex for wreck in state.wrecks]
    yield from (f"hex: '{hex}' is not in play" for hex in hexes if hex not in grid)
    lines = state.boundaries
    if len(lines) != 2 or not all(
        line and all(h in theatre.land.map.grid for h in line) for line in lines
    ):
        yield "each of the two boundaries needs a marker on the map"
    yield from (
        f"task: '{t.name}' is unknown" for t in state.agenda if t.name not in sequence.TASKS
    )
    for side, army in state.armies.items():
        known = CONDITIONS.get(side, {})
        yield from (f"chit: '{id}' is unknown" for id in army.chits if id not in known)


def faults(position: Position) -> Iterator[str]:
    state, land = position.state, position.land
    moving = state.movement.party if state.movement else []
    for id, piece in state.pieces.items():
        out = piece.place in ("eliminated", "gone")
        if not (0 if out else 1) <= piece.steps <= position.kind(piece).steps:
            yield f"{id}: it cannot have {piece.steps} steps"
        if (piece.place == "map") != (piece.hex is not None):
            yield f"{id}: it has a hex if, and only if, it is on the map"
        if piece.hex in land.water and id not in moving:
            yield f"{id}: it is under water"
        if piece.carrier and position.head(piece).hex != piece.hex:
            yield f"{id}: it is not with its carrier"
        if (piece.place == "built") != (id in state.bridges):
            yield f"{id}: built equipment and bridges go together"
        if piece.hex and position.arm(piece) == "transport":  # noqa: SIM102
            if sum(rider.steps for rider in position.load(piece)) > piece.steps:
                yield f"{id}: it is overloaded"
    for hex in sorted(position.stacks[SIDES[0]].keys() & position.stacks[SIDES[1]]):
        if not any(all(map(position.infiltrates, position.at(hex, side))) for side in SIDES):
            yield f"both sides are in {hex}"
    for id, bridge in state.bridges.items():
        if id not in state.pieces or bridge.east not in land.far_banks.get(bridge.west, ()):
            yield f"{id}: it does not span the Canal"
    for id, air in state.air.items():
        if not 0 <= air.steps <= position.air_type(air).steps or (air.box == "eliminated") != (
            not air.steps
        ):
            yield f"{id}: it cannot have {air.steps} steps in that box"
    for side, army in state.armies.items():
        if any(steps < 0 for steps in army.replacements.values()):
            yield f"the {side} side has fewer than no Replacements"
    if not state.agenda and not state.outcome:
        yield "nothing is left to do, yet the game is not over"
