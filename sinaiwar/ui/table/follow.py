"""Keeps the action in view without jerking the map about."""

from collections.abc import Sequence

from sinaiwar.controller.controller import Controller
from sinaiwar.hexes import Hex
from sinaiwar.ui.map.view import MapView

OPENING_ZOOM = 80
"""Enough to read every value on a counter."""
_FEW = 4


def _on_map(view: MapView, hexes: Sequence[Hex]) -> list[Hex]:
    return [hex for hex in hexes if view.hex_map and hex in view.hex_map.grid]


def _middle(view: MapView, hexes: list[Hex]) -> Hex:
    assert view.hex_map
    distance = view.hex_map.grid.distance
    sample = hexes[:: len(hexes) // 40 + 1]
    return min(sample, key=lambda hex: sum(distance(hex, other) for other in sample))


def open_on(view: MapView, hexes: Sequence[Hex]) -> None:
    if here := _on_map(view, hexes):
        view.open_at(_middle(view, here), OPENING_ZOOM)


def keep_in_view(view: MapView, hexes: Sequence[Hex], *, fresh_start: bool) -> None:
    """On a `fresh_start` the action has moved elsewhere, and belongs in the middle."""
    here = _on_map(view, hexes)
    if fresh_start and here:
        view.centre_on(_middle(view, here))
    elif len(here) <= _FEW:
        view.ensure_visible(here)
    elif sum(view.rect().contains(view.point_of(hex)) for hex in here) * 2 < len(here):
        view.centre_on(_middle(view, here))


def show_selection(view: MapView, controller: Controller) -> None:
    """A piece picked by key or from a tray may be out of sight, or have yet to come on."""
    piece, menu = controller.selected, controller.menu
    if piece is None or controller.dragging:
        return
    places = [option.hex for option in menu.of(piece, "step", "pick") if option.hex]
    hexes = _on_map(view, [controller.table.own.hexes.get(piece) or next(iter(places), "")])
    if hexes and not view.rect().contains(view.point_of(hexes[0])):
        view.ensure_visible(hexes)
