"""Keeps what a replay is showing in view."""

from collections.abc import Mapping, Sequence
from itertools import islice

from sinaiwar.content.maps import HexMap
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.scene import Scene
from sinaiwar.hexes import Hex
from sinaiwar.ui.map.view import MapView


def action_in(before: Scene, after: Scene, news: Sequence[LogEntry]) -> Sequence[Hex]:
    """Where something happened: by the log, or else by a counter that has moved."""
    if told := next((line.hexes for line in reversed(news) if line.hexes), None):
        return told
    stood = {counter.id: stack.hex for stack in before.stacks for counter in stack.counters}
    moved = (s for s in after.stacks if any(stood.get(c.id, s.hex) != s.hex for c in s.counters))
    return [stack.hex for stack in islice(moved, 1)]


def bring_into_view(view: MapView, maps: Mapping[str, HexMap], hexes: Sequence[Hex]) -> None:
    """All of them if they fit, and the last in any case."""
    hex_map = next((each for each in maps.values() if hexes and hexes[-1] in each.grid), None)
    if hex_map is None:
        return
    if hex_map is not view.hex_map:
        zoom = view.zoom_percent
        view.set_map(hex_map)
        view.open_at(hexes[-1], zoom - 1)
    view.ensure_visible(hexes)
    view.ensure_visible(hexes[-1:])
