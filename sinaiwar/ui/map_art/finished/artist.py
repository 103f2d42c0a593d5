"""Paints the layers of the finished map, from the bottom up."""

from functools import lru_cache

from PySide6.QtGui import QImage

from sinaiwar.content.maps import HexMap
from sinaiwar.ui.map_art import linework
from sinaiwar.ui.map_art.finished.cover import paint_cover, paint_out_of_play
from sinaiwar.ui.map_art.finished.farms import Farms
from sinaiwar.ui.map_art.finished.ground import paint_ground
from sinaiwar.ui.map_art.finished.land import Land
from sinaiwar.ui.map_art.finished.slopes import paint_slopes
from sinaiwar.ui.map_art.finished.towns import paint_towns
from sinaiwar.ui.map_art.finished.water import paint_water
from sinaiwar.ui.map_art.frame import paint_frame
from sinaiwar.ui.map_art.graticule import paint_graticule
from sinaiwar.ui.map_art.ink import Patch
from sinaiwar.ui.map_art.lettering import lettering_of, paint_hex_numbers, runs_in
from sinaiwar.ui.map_art.plain import paint_unknown_terrain
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.map_art.symbols import paint_symbols
from sinaiwar.ui.map_art.tiles import Tile, render


class Artist:
    def __init__(self, hex_map: HexMap) -> None:
        self._sheet = sheet_of(hex_map)
        self._land = Land(self._sheet)
        self._farms = None if self._sheet.look.chart else Farms(self._land)

    def paint(self, patch: Patch) -> None:
        sheet, land = self._sheet, self._land
        paint_ground(patch, land)
        paint_unknown_terrain(patch, sheet)
        paint_cover(patch, land)
        if self._farms:
            self._farms.paint(patch)
        paint_out_of_play(patch, land)
        paint_slopes(patch, sheet)
        linework.paint_wadis(patch, sheet)
        linework.paint_rivers(patch, sheet)
        paint_water(patch, land)
        linework.paint_grid(patch, sheet)
        paint_graticule(patch, sheet)
        linework.paint_boundaries(patch, sheet)
        linework.paint_borders(patch, sheet)
        linework.paint_barriers(patch, sheet)
        paint_towns(patch, land)
        linework.paint_roads(patch, sheet)
        lettering = lettering_of(sheet, patch.hex_pixels)
        runs = runs_in(patch, [*lettering.captions, *lettering.names])
        paint_hex_numbers(patch, sheet, runs)
        paint_frame(patch, sheet)
        paint_symbols(patch, sheet)
        # Every halo goes down first, so that none eats into the letter before it.
        for run in runs:
            run.paint_halo(patch.painter)
        for run in runs:
            run.paint(patch.painter)


@lru_cache(maxsize=2)
def artist_of(hex_map: HexMap) -> Artist:
    return Artist(hex_map)


def finished_tile(hex_map: HexMap, tile: Tile) -> QImage:
    return render(artist_of(hex_map).paint, tile.pixels, tile.hex_pixels, tile.ratio)
