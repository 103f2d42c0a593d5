"""Filling a field by clicking hexes on the map."""

from PySide6.QtCore import Qt

from sinaiwar.engine.design_forms import Field, expanded
from sinaiwar.hexes import Grid, Hex

_ONE = "Click a hex on the map."
_MANY = (
    "Click hexes to add them or take them out. Shift and a click does the same for the whole "
    "block from the last. Esc ends."
)


def _block(grid: Grid, corner: Hex, opposite: Hex) -> list[Hex]:
    """The hexes of the rectangle between two."""
    (left, right), (top, foot) = map(
        sorted, zip(*map(grid.centre, (corner, opposite)), strict=True)
    )
    centres = ((hex, *grid.centre(hex)) for hex in grid.axial)
    slack = 0.01
    return [
        h
        for h, x, y in centres
        if left - slack < x < right + slack and top - slack < y < foot + slack
    ]


def picked(field: Field) -> list[Hex]:
    assert field.map
    return expanded(field.map, field.value if field.kind == "hexes" else [field.value or ""])


class Picker:
    def __init__(self) -> None:
        self.label = ""
        """That of the field which is being filled, if one is."""
        self._hint, self._last = "", ""

    @property
    def hint(self) -> str:
        return self._hint if self.label else ""

    def toggle(self, field: Field) -> None:
        self.label = "" if self.label == field.label else field.label
        self._hint, self._last = _ONE if field.kind == "hex" else _MANY, ""

    def click(self, field: Field, hex: Hex, keys: Qt.KeyboardModifier) -> Hex | list[Hex]:
        """The field's new value."""
        assert field.map
        if field.kind == "hex":
            self.label = ""
            return hex
        hexes, touched = picked(field), [hex]
        adding = hex not in hexes
        if self._last and Qt.KeyboardModifier.ShiftModifier in keys:
            touched, adding = _block(field.map.grid, self._last, hex), self._last in hexes
        self._last = hex
        return sorted({*hexes, *touched} if adding else set(hexes).difference(touched))
