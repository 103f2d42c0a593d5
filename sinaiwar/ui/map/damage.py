"""Which places look different after a change, so that only they need be painted again."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QRect, QRectF

from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.scene import Overlay, Scene
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.map.camera import Camera
from sinaiwar.ui.map_art.ink import box_of, qpoint

_TAGS = 64 + 24j
"""Pixels that a stack's tags may reach beyond its hex's neighbours' centres."""
_TIP = 350 + 120j
_MOST_PLACES = 400


def _of_overlays(before: Sequence[Overlay], after: Sequence[Overlay]) -> Iterator[Hex]:
    for these, those in ((before, after), (after, before)):
        for overlay in (overlay for overlay in these if overlay not in those):
            yield from overlay.hexes


def _is_shrouded_alike(before: Sequence[Overlay], after: Sequence[Overlay]) -> bool:
    old, new = ([o for o in overlays if o.style == "shroud"] for overlays in (before, after))
    return old == new


def of_scene(before: Scene, after: Scene) -> list[Hex] | None:
    """None if it may be anywhere."""
    if before.marks != after.marks or not _is_shrouded_alike(before.overlays, after.overlays):
        return None
    old = {(stack.hex, stack.across): stack for stack in before.stacks}
    places = [
        stack.hex
        for stack in after.stacks
        if (was := old.pop((stack.hex, stack.across), None)) is not stack and was != stack
    ]
    places += (hex for hex, _ in old)
    # Where a mark is drawn depends on which hexes beside it hold a stack.
    near = set(places)
    if any(mark.text for mark in after.marks if mark.hex in near or mark.across in near):
        return None
    return [*places, *_of_overlays(before.overlays, after.overlays)]


def of_highlights(before: Highlights, after: Highlights) -> list[Hex] | None:
    """But for the tip. None if it may be anywhere."""
    if before.fan or after.fan or not _is_shrouded_alike(before.overlays, after.overlays):
        return None
    places: list[Hex | None] = [*_of_overlays(before.overlays, after.overlays)]
    for name in ("may_act", "stops", "choices", "targets"):
        places += getattr(before, name) ^ getattr(after, name)
    if before.reach != after.reach:
        places += (hex for hex, _ in before.reach.items() ^ after.reach.items())
    for lit, other in ((before, after), (after, before)):
        if (lit.selected, lit.lifted, bool(lit.reach)) != (
            other.selected, other.lifted, bool(other.reach),
        ):  # fmt: skip
            places.append(lit.selected)
        places += (hex for hex, _ in (lit.path if lit.path != other.path else ()))
        places += lit.arrow if lit.arrow and lit.arrow != other.arrow else ()
        places += [lit.beacon] * (lit.beacon != other.beacon)
    return list(filter(None, places))


def _round(camera: Camera, places: Iterable[Hex], margin: complex) -> QRect:
    spots, known = camera.sheet.spots, camera.sheet.map.grid.axial
    hexes = (hex for place in places for hex in place.split("/"))
    if not (found := [spots[hex] for hex in hexes if hex in known]):
        return QRect()
    box, margin = box_of(found), margin + camera.hex_pixels * (1 + 1j)
    box = QRectF(qpoint(camera.origin(1)) + box.topLeft() * camera.zoom, box.size() * camera.zoom)
    return box.adjusted(-margin.real, -margin.imag, margin.real, margin.imag).toAlignedRect()


def area(camera: Camera, places: Sequence[Hex] | None) -> QRect:
    """In the view."""
    if places is None or len(places) > _MOST_PLACES:
        return QRect(0, 0, round(camera.size.real), round(camera.size.imag))
    return _round(camera, places, _TAGS)


def area_of_tip(camera: Camera, lit: Highlights) -> QRect:
    margin = complex(_TIP.real, theme.px(round(_TIP.imag)))
    return _round(camera, lit.tip[:1] if lit.tip else (), margin)
