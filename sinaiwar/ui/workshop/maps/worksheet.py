"""The map as it is edited: hex by hex, so that a stroke repaints only the tiles that it touches."""

from collections import defaultdict

from PySide6.QtCore import QLineF, QObject, QRectF
from PySide6.QtGui import QColor, QImage

from sinaiwar.content.map_features import LINES, Layer, Where
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.hexes import Hex
from sinaiwar.hexes.sides import between
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.tiled import Tiled
from sinaiwar.ui.map_art.ink import HEX, Patch, box_of, grown, pen, placed, polygon, qpoint, tint
from sinaiwar.ui.map_art.lettering import paint_hex_numbers
from sinaiwar.ui.map_art.palette import DESK
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.map_art.symbols import paint_symbol
from sinaiwar.ui.map_art.tiles import Tile, render
from sinaiwar.ui.map_art.typeset import Run, Type
from sinaiwar.ui.scans.mosaic import Mosaic
from sinaiwar.ui.workshop.maps import signs
from sinaiwar.workshop.mapping.brushes import Brush
from sinaiwar.workshop.mapping.draft import Draft

_NAME = Type(14, face="counter")
_LONGEST_NAME, _NAME_REACH = 24, 2.5 * HEX
_ASIDE = (-22 + 0j, 22 + 0j, -18j, 18j)
"""Where the symbols of a hex stand, if there are several."""


class Worksheet(Tiled):
    def __init__(self, parent: QObject, draft: Draft, mosaic: Mosaic) -> None:
        super().__init__(parent, self._tile)
        self._draft, self._mosaic, self._sheet = draft, mosaic, sheet_of(draft.shipped_map)
        self._outline = polygon(self._sheet.lattice.corners)
        self._region: tuple[str, str] | None = None
        self._stale = QRectF()
        self.opacity = 0.5
        """Over a scan."""
        draft.watchers.append(self._changed)

    def _changed(self, layer: Layer, where: Where) -> None:
        box = box_of(self._sheet.spots[hex] for hex in where.split("|"))
        self._stale |= grown(box, _NAME_REACH if layer == "places" else HEX)

    def show_region(self, brush: Brush | None) -> None:
        region = (brush.kind, brush.region) if brush and brush.layer == "regions" else None
        if region != self._region:
            self._region = region
            self.forget()

    def paint(self, canvas: Canvas) -> None:
        if not self._stale.isNull():
            self.forget(self._stale)
            self._stale = QRectF()
        if not self._mosaic.hides(canvas.area):
            canvas.painter.fillRect(grown(canvas.box, 1), QColor(DESK))
            super().paint(canvas)
        if not self._mosaic.empty:
            self._mosaic.paint(canvas)
            canvas.painter.setOpacity(self.opacity)
            super().paint(canvas)
            canvas.painter.setOpacity(1)

    def _tile(self, tile: Tile) -> QImage:
        return render(self._paint, tile.pixels, tile.hex_pixels, tile.ratio)

    def _style(self, kind: str) -> str:
        entry = self._draft.map.features.legend.get(kind)
        return entry.style if entry else ""

    def _paint(self, patch: Patch) -> None:
        painter, sheet = patch.painter, self._sheet
        painter.fillRect(patch.near(2), QColor(DESK))
        painter.fillRect(sheet.paper.intersected(patch.near(2)), QColor(sheet.look.paper))
        cells = sheet.lattice.cells_in(grown(patch.area, 1.1 * HEX))
        hexes = {hex: spot for _, spot in cells if (hex := sheet.lattice.hex_at(spot))}
        self._paint_ground(patch, hexes)
        self._paint_lines(patch, hexes)
        paint_hex_numbers(patch, sheet, ())
        for hex in filter(self._draft.features["sites"].get, hexes):
            self._paint_sites(patch, hex)
        if patch.hex_pixels >= 39:
            self._paint_names(patch)

    def _paint_ground(self, patch: Patch, hexes: dict[Hex, complex]) -> None:
        painter, look, draft = patch.painter, self._sheet.look, self._draft
        painter.fillRect(self._sheet.face.intersected(patch.near(2)), QColor(look.base))
        for hex, spot in hexes.items():
            styles = [self._style(each.kind) for each in draft.at("terrain", hex)]
            regions = ((each.kind, each.name) for each in draft.at("regions", hex))
            within = self._region is not None and self._region in regions
            if styles or within:
                with placed(painter, spot):
                    signs.paint_terrain(painter, look, self._outline, styles, patch.close)
                    if within:
                        painter.fillPath(self._outline, tint(signs.REGION_INK, 0.25))
                        painter.setPen(pen(tint(signs.REGION_INK, 0.6), 1.5 * patch.weight))
                        painter.drawLines(
                            [signs.line(z - 20 - 20j, z + 20 + 20j) for z in (-14, 14)]
                        )
        if patch.hex_pixels >= 16:
            corners = self._sheet.lattice.corners
            painter.setPen(pen(tint(look.grid, 0.2), patch.pixel))
            sides = [(corners[i - 1], corners[i]) for i in range(6)]
            painter.drawLines([signs.line(z + a, z + b) for z in hexes.values() for a, b in sides])

    def _paint_lines(self, patch: Patch, hexes: dict[Hex, complex]) -> None:
        draft, spots = self._draft, self._sheet.spots
        near = draft.map.grid.neighbours
        sides = sorted({between(hex, to) for hex in hexes for to in near[hex]})
        for layer in ("hexsides", *LINES):
            lines: dict[str, list[QLineF]] = defaultdict(list)
            for side in filter(draft.features[layer].get, sides):
                a, b = side.split("|")
                middle, half = (spots[a] + spots[b]) / 2, (spots[b] - spots[a]) * 0.5j / 3**0.5
                for feature in draft.at(layer, side):
                    style = self._style(feature.kind)
                    if layer in LINES:
                        aside = signs.ASIDE.get(style, 0)
                        lines[style].append(signs.line(spots[a] + aside, spots[b] + aside))
                        continue
                    lines[style].append(signs.line(middle - half, middle + half))
                    for foot in ([feature.low] if feature.low else [a, b]) * (style == "slope"):
                        toward = spots[foot] - middle
                        lines[style] += signs.hachures(middle - half, middle + half, toward)
            # The widest go down first, and in the same order in every tile.
            for style in sorted(lines, key=lambda s: (-signs.pens_of(s, 1)[0].widthF(), s)):
                signs.paint_lines(patch.painter, style, lines[style], patch.weight)

    def _paint_sites(self, patch: Patch, hex: Hex) -> None:
        sites, spots = self._draft.at("sites", hex), self._sheet.spots
        crowded = len(sites) > 1 or self._draft.at("terrain", hex)
        for index, site in enumerate(sites):
            spot, way = spots[hex] + (_ASIDE[index % len(_ASIDE)] if crowded else 0), 1 + 0j
            if site.across:
                spot, way = (spots[hex] + spots[site.across]) / 2, spots[site.across] - spots[hex]
            rank = sorted(SIDES).index(site.side) if site.side in SIDES else len(SIDES)
            with placed(patch.painter, spot, min(1.15 * patch.weight, 2), way):
                paint_symbol(patch.painter, self._style(site.kind), rank, site.label)

    def _paint_names(self, patch: Patch) -> None:
        near = grown(patch.area, _NAME_REACH)
        for hex, places in self._draft.features["places"].items():
            if places and near.contains(qpoint(spot := self._sheet.spots[hex])):
                name = " · ".join(place.name.partition(" (")[0] for place in places)
                name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
                run = Run(name, _NAME.scaled(patch.weight), spot + 27j)
                run.paint_halo(patch.painter)
                run.paint(patch.painter)
