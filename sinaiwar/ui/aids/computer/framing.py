"""Brings what the computer does, or suggests, out from the edges of the map."""

from collections.abc import Iterable

from sinaiwar.hexes import Hex
from sinaiwar.ui.map.view import MapView

_EDGE = 6
"""So many times the edge, where cards lie, makes the width or the height."""


def bring_forward(view: MapView, hexes: Iterable[Hex]) -> None:
    """The last of them matters most."""
    here = [hex for hex in hexes if view.hex_map and hex in view.hex_map.grid]
    across, down = view.width() // _EDGE, view.height() // _EDGE
    middle = view.rect().adjusted(across, down, -across, -down)
    if here and not middle.contains(view.point_of(here[-1])):
        view.centre_on(here[-1])
    view.ensure_visible(here)
    if here and view.hex_map:  # they may not all fit, and the ring round the last needs room
        view.ensure_visible(view.hex_map.grid.within(here[-1], 1))
