"""The markers that belong to hexes and hexsides."""

from collections.abc import Iterator

from sinaiwar.engine.scene import Mark
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.orders import march_objectives
from sinaiwar.games.valley.ground import crossing_key
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI

FLAG_COLOURS = {ISRAELI: "#2563b8", ARAB: "#c8701e"}


def marks(position: Position) -> Iterator[Mark]:
    for front in position.lands:
        yield from _crossings(position, front)
        yield from _holdings(position, front)
        for owner, hexes in position.lands[front].set_up.supply_sources.items():
            yield from (
                Mark(front, hex, "tag", "SUPPLY", colour=FLAG_COLOURS[owner]) for hex in hexes
            )
        for hex, side in position.state.fronts[front].partial_control.items():  # BCS 6.1a
            text = f"PARTIAL {SIDE_NAMES[side].upper()}"
            yield Mark(front, hex, "tag", text, colour=FLAG_COLOURS[side])
    yield from march_objectives(position)
    if position.state.activation:
        activation, front = position.activation, position.active.front
        for hex, count in activation.objectives.items():
            yield Mark(front, hex, "target", "OBJ ×2" if count > 1 else "OBJ", "mixed")
        for hex in activation.traffic:
            yield Mark(front, hex, "tag", "TRAFFIC", "mixed")


def _holdings(position: Position, front: str) -> Iterator[Mark]:
    """A flag flies only where it scores."""
    state = position.state.fronts[front]
    for site in position.lands[front].map.sites("victory"):
        if site.side and state.control.get(site.hex) == site.side:
            yield Mark(front, site.hex, "flag", colour=FLAG_COLOURS[site.side])
    for hex in state.sam_controls_destroyed:
        yield Mark(front, hex, "cross", tone="bad")


def _crossings(position: Position, front: str) -> Iterator[Mark]:
    land, state = position.lands[front], position.state
    for site in land.map.sites("egyptian_bridge"):
        if site.hex not in land.grid:
            continue
        if site.opens and site.opens > state.day:
            text = f"Opens {words.short_day(site.opens)}"
            yield Mark(front, site.hex, "bridge", text, "bad", across=site.across)
        else:
            holder = state.fronts[front].bridge_control.get(crossing_key(site), ARAB)
            yield Mark(front, site.hex, "bridge", colour=FLAG_COLOURS[holder], across=site.across)
    for piece in state.pieces.values():
        if piece.across and piece.hex and piece.front == front:
            yield Mark(front, piece.hex, "bridge", tone="info", across=piece.across)
