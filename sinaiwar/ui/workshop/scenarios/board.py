"""The map of a design, on which pieces are chosen and moved."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.design_forms import spoken
from sinaiwar.engine.designer import REMOVE, Placed
from sinaiwar.engine.scene import Counter, Mark, Overlay, Scene, Stack
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, ButtonRow, box, label, set_ground
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.stacks import paint_carried
from sinaiwar.ui.map.view import MapView

_BRIDGE = "#9a958a"


class Board(MapView):
    keyed = Signal(str)
    """A key that may be that of one of the chosen piece's acts."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[Placed] = []
        """Those on the map that is shown."""
        self.grips = True
        """Whether a drag that starts on a piece moves it."""
        self._stacks: dict[Hex, Stack] = {}
        self._carried: tuple[Counter, Hex] | None = None
        self.extra_layers.append(self._paint_carried)
        zooms = [Button(sign, partial(self.zoom_by, by)) for sign, by in (("−", -1), ("+", 1))]
        for button, name in zip(zooms, ("Zoom out", "Zoom in"), strict=True):
            button.setAccessibleName(name)
            button.repeats = True
        self.other_maps = ButtonRow()
        self.readout = label("", theme.font("window", 13, bold=True), theme.TEXT)
        self.readout.setContentsMargins(8, 3, 8, 3)
        self.readout.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.readout.hide()
        set_ground(self.readout, theme.PANEL)
        self.hovered.connect(self._read_out)
        top = box(None, self.other_maps, None, *zooms, across=True, spacing=4)
        box(self, top, None, box(None, self.readout, None, across=True), margins=(6, 6, 6, 6))

    def _read_out(self, hex: Hex | None) -> None:
        self.readout.setVisible(bool(hex and self.hex_map))
        if hex and self.hex_map:
            places = (place.name for place in self.hex_map.features.places if place.hex == hex)
            terrain = map(spoken, self.hex_map.terrain.get(hex, ()))
            self.readout.setText(" · ".join(dict.fromkeys([hex, *places, *terrain])))

    def lay_out(self, pieces: Iterable[Placed], marks: Iterable[Mark], area: Sequence[Hex]) -> None:
        assert self.hex_map
        id, grid, piles = self.hex_map.id, self.hex_map.grid, defaultdict(list)
        self.pieces = [piece for piece in pieces if piece.map == id and piece.hex in grid]
        for piece in self.pieces:
            piles[piece.hex].append(piece.counter)
        self._stacks = {hex: Stack(id, hex, tuple(counters)) for hex, counters in piles.items()}
        spans = (
            Mark(id, p.hex, "bridge", colour=_BRIDGE, across=p.across)
            for p in self.pieces
            if p.across
        )
        shroud = (Overlay("Playing area", id, tuple(area), "shroud", "plain"),) * bool(area)
        self.set_scene(Scene(tuple(self._stacks.values()), (*marks, *spans), shroud))

    def light(
        self, chosen: Placed | None, fan: Hex | None, tinted: Iterable[Hex], beacon: Hex | None
    ) -> None:
        assert self.hex_map
        chosen = chosen if chosen in self.pieces else None
        hexes, stack = tuple(sorted(tinted)), self._stacks.get(fan or "")
        self.set_highlights(
            Highlights(
                selected=chosen.hex if chosen and self.grips else None,
                lifted=chosen.counter if chosen else None,
                overlays=(Overlay("Picked", self.hex_map.id, hexes, "wash"),) * bool(hexes),
                fan=stack if stack and len(stack.counters) > 1 else None,
                beacon=beacon,
            )
        )

    def at(self, hex: Hex) -> list[Placed]:
        return [piece for piece in self.pieces if piece.hex == hex]

    def hex_under(self, on_screen: QPoint) -> Hex | None:
        point = self.mapFromGlobal(on_screen)
        return self.hex_at(point) if self.rect().contains(point) else None

    def carry(self, counter: Counter | None, hex: Hex | None) -> None:
        """Show where a counter from the tray would land."""
        if (carried := (counter, hex) if counter and hex else None) != self._carried:
            self._carried = carried
            self._read_out(hex)
            self.update()

    def _paint_carried(self, canvas: Canvas) -> None:
        if self._carried and canvas.has(self._carried[1]):
            paint_carried(canvas, self._carried[0], canvas.point(self._carried[1]))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Any piece may be dragged, but they should not all glow."""
        if self.grips and (hex := self.hex_at(event.position())) in self._stacks and hex:
            self.set_highlights(structs.replace(self.highlights, may_act=frozenset([hex])))
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = "Shift+" * (event.modifiers() == Qt.KeyboardModifier.ShiftModifier)
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.keyed.emit(REMOVE)
        elif event.text().isalpha():
            self.keyed.emit(shift + event.text().upper())
        else:
            super().keyPressEvent(event)
