"""The plain map: everything that play needs, in flat tints, painted in a moment."""

from PySide6.QtGui import QColor

from sinaiwar.ui.map_art import linework
from sinaiwar.ui.map_art.frame import paint_frame
from sinaiwar.ui.map_art.graticule import paint_graticule
from sinaiwar.ui.map_art.ink import Patch, box_round, clipped_to, disc, pen
from sinaiwar.ui.map_art.lettering import lettering_of, paint_hex_numbers, runs_in
from sinaiwar.ui.map_art.palette import TERRAIN, terrain_tint
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.store import finished_art_is_on
from sinaiwar.ui.map_art.symbols import paint_symbols

_HOUSES = (-13 - 9j, 2 - 15j, 14 - 6j, -15 + 7j, -3 + 14j, 12 + 10j)


def paint_plain(patch: Patch, sheet: Sheet) -> None:
    painter, look = patch.painter, sheet.look
    painter.fillRect(patch.near(2), QColor(look.base))
    paint_unknown_terrain(patch, sheet)
    for style in TERRAIN:
        if style == "water":
            _paint_slopes(patch, sheet)
            linework.paint_wadis(patch, sheet)
            linework.paint_rivers(patch, sheet)
            linework.paint_waterways(patch, sheet)
            linework.paint_canal_dashes(patch, sheet)
        if style == "village":
            _paint_villages(patch, sheet)
        elif style in sheet.cells:
            region = sheet.region(style, patch.near(8))
            painter.fillPath(region, terrain_tint(look, style))
            if style == "water":
                painter.strokePath(region, pen(look.shore, 0.99 * patch.pixel / patch.ratio))
                linework.paint_bars(patch, sheet, region)
            elif style == "city" and (look.modern or look.chart):
                # A city on each bank would otherwise hide the canal between them.
                with clipped_to(painter, region):
                    linework.paint_waterways(patch, sheet, ("canal",))
                    linework.paint_rivers(patch, sheet)
    linework.paint_grid(patch, sheet)
    paint_graticule(patch, sheet)
    linework.paint_boundaries(patch, sheet)
    linework.paint_borders(patch, sheet)
    linework.paint_barriers(patch, sheet)
    linework.paint_roads(patch, sheet)
    lettering = lettering_of(sheet, patch.hex_pixels)
    # A border means nothing without its caption, but they are too slow to place for a picture that
    # only stands in for the finished one.
    captions = lettering.captions if sheet.borders and not finished_art_is_on() else []
    names = runs_in(patch, [*lettering.names, *captions])
    paint_hex_numbers(patch, sheet, names)
    paint_frame(patch, sheet)
    paint_symbols(patch, sheet)
    for name in names:
        name.paint_quickly(painter)


def paint_unknown_terrain(patch: Patch, sheet: Sheet) -> None:
    for style in sheet.hexes:
        if style not in (*TERRAIN, "fort", "hidden"):
            region = sheet.region(style, patch.near(8))
            patch.painter.fillPath(region, terrain_tint(sheet.look, style))


def _paint_slopes(patch: Patch, sheet: Sheet) -> None:
    near = patch.near(24)
    for course in sheet.courses.hexsides:
        if course.style == "slope" and course.curve.box.intersects(near):
            linework.solid(patch, [course.curve], "#6b4826", 2.4)
            for turn in course.downhill if patch.close else ():
                hachures = linework.teeth(patch, [course.curve], turn, 8, 13)
                patch.painter.fillPath(hachures, QColor("#86633c"))


def _paint_villages(patch: Patch, sheet: Sheet) -> None:
    near = patch.near(30)
    for spot in (sheet.spots[hex] for hex in sheet.hexes.get("village", ())):
        if near.contains(spot.real, spot.imag):
            patch.painter.fillPath(disc(spot, 23), terrain_tint(sheet.look, "village"))
            for house in _HOUSES:
                patch.painter.fillRect(box_round(spot + house, 7, 5.5), QColor(sheet.look.roofs[0]))
