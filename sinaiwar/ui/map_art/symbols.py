"""Forts, airfields and the sites that have a meaning in the rules."""

import math
from collections import Counter as Tally
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from sinaiwar.content.maps import Site
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.map_art import aeronautical
from sinaiwar.ui.map_art.ink import (
    HEX,
    Colour,
    Patch,
    box_round,
    disc,
    grown,
    pen,
    placed,
    polygon,
    polyline,
    qpoint,
    rounded,
    shape,
    star,
    tint,
)
from sinaiwar.ui.map_art.palette import side_colour
from sinaiwar.ui.map_art.sheet import BUILT, Sheet

_SHADOW = tint(theme.INK, 0.3)
_STRONGPOINT = "#17489a"
_ASIDE = {"airbase": -21 + 17j, "battery": 22 + 16j}
POINTS_FROM = 26
"""The fewest pixels to a hex at which settlements and landmarks are shown."""


def paint_fort(painter: QPainter) -> None:
    walls = star(18, 9.5, 4, math.pi / 4)
    painter.strokePath(walls, pen(tint(theme.PAPER, 0.75), 5))
    painter.fillPath(walls.translated(1.4, 1.8), _SHADOW)
    shape(painter, walls, "#c9c2b0", "#2e2a25", 1.5)
    shape(painter, rounded(box_round(0, 8, 8), 0.5), "#3b362f", theme.PAPER, 1)


def paint_airfield(painter: QPainter) -> None:
    runways = [polyline([-15 + 8j, 15 - 8j]), polyline([-8 - 10j, 9 + 11j])]
    for colour, width, dashes in (("#ece4cc", 6, ()), ("#7d776c", 3.6, ()), ("#fff", 0.6, (2, 2))):
        ink = pen(colour, width, dashes)
        ink.setCapStyle(Qt.PenCapStyle.FlatCap)
        for runway in runways:
            painter.strokePath(runway, ink)


def paint_bridge(painter: QPainter, deck: Colour = "#fff6d8", rails: Colour = theme.INK) -> None:
    painter.fillRect(QRectF(-12, -3.8, 24, 7.6), QColor(deck))
    for side in (1j, -1j):
        rail = polyline([-15 + 7.5 * side, -11 + 4 * side, 11 + 4 * side, 15 + 7.5 * side])
        painter.strokePath(rail, pen(rails, 1.7))


def paint_victory(painter: QPainter, side: int) -> None:
    """Each side's star has its own ground, so that colour is not the only difference."""
    ground = disc(0, 8.6) if side % 2 else polygon([11, 11j, -11, -11j])
    painter.fillPath(ground.translated(0.8, 1.2), _SHADOW)
    shape(painter, ground, side_colour(side), theme.PAPER, 1.3)
    painter.fillPath(star(6.3, 2.6, 5), QColor("#ffe39a"))


def paint_entry(painter: QPainter, side: int, letter: str) -> None:
    box = box_round(0, 21, 21)
    ground = rounded(box, 10.5 if side % 2 else 2.5)
    painter.fillPath(ground.translated(0.8, 1.2), _SHADOW)
    shape(painter, ground, side_colour(side), theme.PAPER, 1.4)
    painter.setFont(theme.fixed_font("map", 16, bold=True))
    painter.setPen(theme.PAPER)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letter)


def paint_missile(painter: QPainter) -> None:
    shape(painter, disc(0, 10.5), "#1f7a66", theme.PAPER, 1.4)
    half = [8.5 + 0j, 5 + 1.5j, -2.5 + 1.5j, -6.5 + 4.2j, -5.5 + 0j]
    with placed(painter, 0, toward=1 - 1.3j):
        painter.fillPath(polygon([*half, *(z.conjugate() for z in reversed(half))]), theme.PAPER)


def paint_strongpoint(painter: QPainter) -> None:
    bastion = [-8.5 - 4.5j, -11.5 - 4.5j, -14 - 14j, -4.5 - 11.5j, -4.5 - 8.5j]
    walls = polygon(z * 1j**turn for turn in range(4) for z in bastion)
    painter.strokePath(walls, pen("#ffffff", 3.6))
    painter.fillPath(walls, QColor(_STRONGPOINT))
    painter.fillRect(box_round(0, 8.5, 8.5), QColor("#ffffff"))


def paint_airbase(painter: QPainter) -> None:
    shape(painter, disc(0, 11.5), "#ffffff", "#2f3d4f", 1.6)
    half = [-9j, 1.3 - 7j, 1.3 - 3j, 8.4 + 1j, 8.4 + 2.8j, 1.3 + 1j, 1 + 5j, 3.6 + 7.6j, 7j]
    plane = polygon([*half, *(-z.conjugate() for z in reversed(half))])
    painter.fillPath(plane, QColor("#2f3d4f"))


def paint_battery(painter: QPainter) -> None:
    shape(painter, polygon([-15j, 13.5 + 9j, -13.5 + 9j]), "#cf2a27", "#ffffff", 1.5)
    half = [-8.5j, 1.5 - 5j, 1.5 + 2j, 4.6 + 6.4j, 5.2j]
    missile = polygon([*half, *(-z.conjugate() for z in reversed(half))])
    painter.fillPath(missile, QColor("#ffffff"))


def paint_pass(painter: QPainter) -> None:
    shape(painter, rounded(box_round(0, 25, 21), 3), "#4a2a1c", "#ffe9a0", 1.4)
    for side in (1j, -1j):
        wall = polyline([-7.5 + 6.4 * side, -3.5 + 2.8 * side, 3.5 + 2.8 * side, 7.5 + 6.4 * side])
        painter.strokePath(wall, pen("#ffe9a0", 2.1))


PLAIN_SITES = {
    "strongpoint": paint_strongpoint,
    "airbase": paint_airbase,
    "battery": paint_battery,
    "pass": paint_pass,
}
"""The sites that look the same whoever owns them."""


def side_rank(sheet: Sheet, side: str | None) -> int:
    sides = sorted({site.side for site in sheet.features.sites if site.side})
    return sides.index(side) if side in sides else len(sides)


def site_spot(sheet: Sheet, site: Site) -> complex:
    """Stars and entry letters stand aside, where a counter in the hex leaves them showing."""
    centre, style = sheet.spots[site.hex], sheet.style(site.kind)
    if site.across:
        return (centre + sheet.spots[site.across]) / 2
    if style == "star":
        return centre + complex(-29 if side_rank(sheet, site.side) % 2 else 29, -12)
    if style == "entry":
        return centre + sheet.courses.outward(centre, 1.2 * HEX) * 33
    if style == "flak":
        return centre + 33j
    if style in _ASIDE and site.hex in _shared_hexes(sheet):
        return centre + _ASIDE[style]
    return centre


@lru_cache(maxsize=4)
def _shared_hexes(sheet: Sheet) -> set[Hex]:
    """Those in which a site would cover a town or another site."""
    sites = Tally(site.hex for site in sheet.features.sites)
    built = {hex for style in BUILT for hex in sheet.hexes.get(style, ())}
    return built | {hex for hex, count in sites.items() if count > 1}


def paint_symbols(patch: Patch, sheet: Sheet, *, on_courses: bool = True) -> None:
    """`on_courses` puts a bridge where its road and river curve, and not on the hexside."""
    if patch.hex_pixels < 8:
        # This small, they would be taken for stacks.
        return
    painter, near, weight = patch.painter, patch.near(HEX), patch.weight
    for hexes, paint in (
        (sheet.airfields, paint_airfield),
        (sheet.hexes.get("fort", []), paint_fort),
    ):
        for spot in (sheet.spots[hex] for hex in hexes):
            if near.contains(spot.real, spot.imag):
                with placed(painter, spot, weight**0.6):
                    paint(painter)
    for place in sheet.features.places if patch.hex_pixels >= POINTS_FROM else ():
        if place.kind in aeronautical.POINTS and near.contains(qpoint(sheet.spots[place.hex])):
            with placed(painter, sheet.spots[place.hex], weight):
                aeronautical.POINTS[place.kind](painter)
    for site in sheet.features.sites:
        spot = sheet.spots[site.hex]
        if sheet.style(site.kind) == "rose":
            if grown(near, aeronautical.ROSE_RADIUS).contains(qpoint(spot)):
                with placed(painter, spot):
                    aeronautical.paint_rose(painter, weight)
        elif near.contains(spot.real, spot.imag):
            _paint_site(painter, sheet, site, weight, on_courses)


def _paint_site(
    painter: QPainter, sheet: Sheet, site: Site, weight: float, on_courses: bool
) -> None:
    style, spot, way = sheet.style(site.kind), site_spot(sheet, site), 1 + 0j
    if style == "bridge" and site.across:
        way = sheet.spots[site.across] - spot
        if on_courses:
            spot, way = sheet.courses.crossing(site.hex, site.across)
    # From afar there are so many of the plain ones that they would be taken for stacks.
    plain = style in (*PLAIN_SITES, *aeronautical.AERODROMES, "flak")
    with placed(painter, spot, weight**0.5 if plain else weight, way):
        rank = side_rank(sheet, site.side) if style in ("star", "entry") else 0
        paint_symbol(painter, style, rank, site.label)


def paint_symbol(painter: QPainter, style: str, side: int, label: str) -> None:
    if style == "bridge":
        paint_bridge(painter)
    elif style == "star":
        paint_victory(painter, side)
    elif style == "entry":
        paint_entry(painter, side, label)
    elif style == "missile":
        paint_missile(painter)
    elif style in PLAIN_SITES:
        PLAIN_SITES[style](painter)
    elif style in aeronautical.AERODROMES:
        aeronautical.paint_aerodrome(painter, style, label)
    elif style == "flak":
        aeronautical.paint_flak(painter, label)
    elif style != "hidden":
        shape(painter, disc(0, 6), theme.INK, theme.PAPER, 1.5)
