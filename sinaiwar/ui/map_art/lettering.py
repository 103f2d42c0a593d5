"""Finds room for names and captions, and numbers the hexes that they leave clear."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QFontMetricsF

from sinaiwar.content.maps import Place, Site
from sinaiwar.ui import theme
from sinaiwar.ui.map_art.aeronautical import AERODROMES, NAVY, POINTS
from sinaiwar.ui.map_art.courses import Course
from sinaiwar.ui.map_art.curves import Curve
from sinaiwar.ui.map_art.ink import HEX, Patch, box_of, box_round, grown, qpoint, tint, unit
from sinaiwar.ui.map_art.linework import BOUNDARY_INK, OTHER_INK, of_style
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.symbols import PLAIN_SITES, POINTS_FROM, site_spot
from sinaiwar.ui.map_art.typeset import Run, Type

_FEATURE = Type(14.5, "#553a1e", italic=True)
_WATER = Type(15, "#1c4f6e", italic=True, tracking=0.1, halo=0)
_LAND = Type(22, "#4f3a22", capitals=True, tracking=0.4, halo=0.6)
_REGION = Type(72, "#86673c", capitals=True, tracking=0.9, halo=0)
_ROAD = Type(13.5, "#7a2f1c", italic=True, tracking=0.08, halo=0.6)
_METALLED = Type(14, "#30343b", capitals=True, tracking=0.12)
_PLACES = {
    "city": (Type(21, capitals=True, tracking=0.09), 0),
    "village": (Type(15), 25),
    "fort": (Type(11.5, "#33302a", "counter", capitals=True, tracking=0.06), 32),
    "airfield": (Type(11.5, "#4f4a40", italic=True), 66),
    "ground": (_FEATURE.scaled(0.92), 40),
    "water": (Type(14, _WATER.colour, italic=True), 32),
    "strongpoint": (Type(12, "#17489a", "counter", capitals=True, tracking=0.05), 32),
    "pass": (Type(15, "#3a2418", capitals=True, tracking=0.1), 20),
    "airbase": (Type(11.5, "#2f3d4f", italic=True), 56),
    "aerodrome": (Type(14.5, NAVY, "counter", capitals=True, tracking=0.05), 16),
    "airstrip": (Type(13.5, NAVY, "counter"), 26),
    "settlement": (Type(12.5, "#3d3833", "counter"), POINTS_FROM),
    "landmark": (Type(14, "#3d3833", italic=True), POINTS_FROM),
}
"""For each kind of place, its type and the fewest pixels to a hex at which it is named."""
_CHART_PLACES = _PLACES | {
    "city": (Type(15, face="window", capitals=True, tracking=0.04), 0),
    "range": (Type(18, "#40200f", italic=True, tracking=0.1, halo=0.6), 16),
}
_CHART_REGION = Type(66, "#77685c", "window", capitals=True, tracking=0.8, halo=0)
_CHART_SEA = Type(84, "#4b90b4", italic=True, capitals=True, tracking=0.45, halo=0)

_GAPS = {
    "city": (42, 76),
    "ground": (8, 28),
    "aerodrome": (35, 48, 62),
    "airstrip": (24, 34),
    "range": (0, 28, 56, 90),
    **dict.fromkeys(PLAIN_SITES, (20, 32)),
    **dict.fromkeys(POINTS, (9, 18)),
}
"""From the middle of the hex. `ground` has no symbol, so its name keeps close to show the hex."""
_AREAS = ("region", "area")
_WAYS = (1j, 1, -1, -1j, 1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j)
_LONGEST_NAME = 20
"""A longer name loses its part in brackets."""
_SQUARE = 13.0
_CAPTION_GAP = 20 * HEX


def _short(name: str) -> str:
    return re.sub(r"\s*\(.*\)", "", name) or name


def _named_sites(sheet: Sheet) -> Iterator[Place]:
    """A name that sites share is lettered once, and not at all beside a place of that name."""
    named: dict[tuple[str, str], list[Site]] = {}
    for site in sheet.features.sites:
        if site.name and (style := sheet.style(site.kind)) in PLAIN_SITES:
            named.setdefault((_short(site.name), style), []).append(site)
        elif site.name and style in AERODROMES:
            name = f"{site.name} · {site.opens.year}" if site.opens else site.name
            yield Place(site.hex, name, style, site.provenance)
    distance, places = sheet.map.grid.distance, sheet.features.places
    for (name, style), sites in named.items():
        site = sites[(len(sites) - 1) // 2]
        if not any(distance(p.hex, site.hex) <= 2 and p.name.startswith(name) for p in places):
            yield Place(site.hex, name, style, site.provenance)


class _Inked:
    """A coarse picture of the lines that lettering should keep off."""

    def __init__(self, sheet: Sheet) -> None:
        courses, around = sheet.courses, grown(sheet.paper, 2 * HEX)
        self._left, self._top = int(around.left() // _SQUARE), int(around.top() // _SQUARE)
        width, height = (int(side // _SQUARE) + 2 for side in (around.width(), around.height()))
        self._rows = [bytearray(width) for _ in range(height)]
        drawn = [*courses.roads, *courses.railways, *courses.hexsides, *courses.boundaries]
        drawn += courses.rivers
        lines = (pairwise(course.curve.nodes) for course in drawn)
        for line in (*lines, *(border.sides for border in sheet.borders)):
            for a, b in line:
                for share in (0, 0.25, 0.5, 0.75):
                    spot = a + (b - a) * share
                    row = self._rows[int(spot.imag // _SQUARE) - self._top]
                    row[int(spot.real // _SQUARE) - self._left] = 1

    def squares(self, corner: complex, opposite: complex) -> int:
        """How many are inked, from the top left corner to the bottom right."""
        left, right = (int(z.real // _SQUARE) - self._left for z in (corner, opposite))
        top, bottom = (int(z.imag // _SQUARE) - self._top for z in (corner, opposite))
        rows = self._rows[max(top, 0) : max(bottom + 1, 0)]
        return sum([row.count(1, max(left, 0), max(right + 1, 0)) for row in rows])


_inked = lru_cache(maxsize=4)(_Inked)


class Lettering:
    """The text of one map at one zoom."""

    def __init__(self, sheet: Sheet, hex_pixels: int) -> None:
        self._sheet, self._hex_pixels = sheet, hex_pixels
        # Text shrinks more slowly than the map, and stops when it is as small as can be read.
        self._scale = max(1.0, (HEX / hex_pixels) ** 0.4, 0.56 * HEX / hex_pixels)
        self._symbols = [
            *(box_round(site_spot(sheet, site), 22, 22) for site in sheet.features.sites),
            *(
                box_round(sheet.spots[site.hex], 46, 46)
                for site in sheet.features.sites
                if sheet.style(site.kind) == "aerodrome"
            ),
            *(
                box_round(sheet.spots[place.hex], 10, 10)
                for place in sheet.features.places
                if place.kind in POINTS and hex_pixels >= POINTS_FROM
            ),
            *(
                box_round(node, 24, 24)
                for curve in of_style(sheet.courses.hexsides, "ridge")
                for node in curve.nodes
            ),
            *(box_round(sheet.spots[hex], 30, 24) for hex in sheet.airfields),
            *(
                box_round(sheet.spots[hex], side, side)
                for style, side in (("city", 72), ("village", 46), ("fort", 36))
                for hex in sheet.hexes.get(style, ())
            ),
        ]
        self._taken: list[QRectF] = []
        self._names: list[Run] = []
        order = [*_AREAS, "city", "village", "fort", "pass", "strongpoint", *AERODROMES]
        self._unplaced = deque(
            sorted(
                (*sheet.features.places, *_named_sites(sheet)),
                key=lambda place: order.index(place.kind) if place.kind in order else 9,
            )
        )

    def place_names(self) -> Iterator[None]:
        """One at a time, since all of them take longer than a frame."""
        while self._unplaced:
            self._keep(self._name(self._unplaced.popleft()), self._names)
            yield

    @property
    def names(self) -> list[Run]:
        deque(self.place_names(), maxlen=0)
        return self._names

    def _styled(self, type: Type) -> Type:
        """A modern map has no serifs, and keeps italics for water."""
        if not self._sheet.look.modern or type.face != "map":
            return type
        italic = type.italic and type.colour == _WATER.colour
        halo = 0.85 if type.halo else 0
        return replace(type, face="counter", italic=italic, size=type.size * 0.94, halo=halo)

    def _keep(self, runs: Iterable[Run], into: list[Run]) -> None:
        for run in runs:
            into.append(run)
            self._taken.append(grown(run.box, 2))

    def _name(self, place: Place) -> list[Run]:
        spot = self._sheet.spots[place.hex]
        text = place.name if len(place.name) <= _LONGEST_NAME else _short(place.name)
        if place.kind in _AREAS:
            return self._area_name(place, text)
        kinds = _CHART_PLACES if self._sheet.look.chart else _PLACES
        type, fewest_pixels = kinds.get(place.kind, (_FEATURE, 32))
        if self._hex_pixels < fewest_pixels or self._hex_pixels < 6:
            return []
        type = self._styled(type).scaled(self._scale)
        text = type.cased(text)
        width, height = type.width(text), type.size
        gaps = _GAPS.get(place.kind, (30,))
        near = box_round(spot, 2 * (width + gaps[-1] + 30), 2 * (height + gaps[-1] + 30))
        taken = list(filter(near.intersects, self._taken))
        symbols = list(filter(near.intersects, self._symbols))
        # The costs of a move are shown in the middles of hexes, and would hide letters there.
        cells = self._sheet.lattice.cells_in(near) if self._hex_pixels >= 32 else ()
        middles = [qpoint(centre) for _, centre in cells]
        counter = box_round(spot, 50, 50)
        # Of twin cities, each must be named on its own side.
        cities = (p.hex for p in self._sheet.features.places if p.kind == place.kind == "city")
        twins = [self._sheet.spots[hex] for hex in cities] if self._sheet.look.modern else []

        def cost(centre: complex) -> float:
            box = box_round(centre, width, height)
            return (
                self._lines_under(centre, complex(width, height) / 2)
                + (gaps[0] >= 30) * 4 * box.intersects(counter)
                + 1.6 * sum(map(grown(box, 7).contains, middles))
                + 30 * any(abs(centre - twin) < abs(centre - spot) for twin in twins)
                + 9 * (place.kind in PLAIN_SITES and any(map(grown(box, 10).intersects, taken)))
                + 12 * sum(map(box.intersects, symbols))
                + 100 * (any(map(box.intersects, taken)) or not self._sheet.face.contains(box))
            )

        centres = (
            spot + complex(way.real * (reach + width / 2), way.imag * (reach + height / 2 - 2))
            for gap in gaps
            for way in _WAYS
            for reach in [gap + 2 if abs(way) == 1 else gap * 0.92]
        )
        best, least = None, 100.0
        for rank, centre in enumerate(centres):
            if rank * 0.3 < least and (total := rank * 0.3 + cost(centre)) < least:
                best, least = centre, total
        return [] if best is None else [Run(text, type, best)]

    def _lines_under(self, centre: complex, half: complex) -> float:
        if self._hex_pixels < 25:
            return 0
        return _inked(self._sheet).squares(centre - half, centre + half)

    def _area_name(self, place: Place, text: str) -> list[Run]:
        sheet, spot = self._sheet, self._sheet.spots[place.hex]
        wet = "water" in sheet.styles_in(place.hex)
        if sheet.look.chart and place.kind == "region":
            type = _CHART_SEA if wet else _CHART_REGION
            lines = [type.cased(text)]
        elif wet:
            spot, room = self._open_water(spot)
            size = min(max(room / len(text) * 1.1, _WATER.size), 44)
            type = self._styled(_WATER).scaled(size / _WATER.size)
            lines = text.rsplit(" ", 1) if type.width(text) > 0.8 * room else [text]
        else:
            type = self._styled(_REGION if place.kind == "region" else _LAND)
            lines = [type.cased(text)]
        if type.size * self._hex_pixels / HEX < 2.2:
            return []
        type = type.scaled(max(1.0, 8.5 * HEX / self._hex_pixels / type.size))
        half = max(map(type.width, lines)) / 2 + 20
        x = min(max(spot.real, sheet.face.left() + half), sheet.face.right() - half)
        top = spot.imag - (len(lines) - 1) * type.size * 0.55
        return [
            Run(line, type, complex(x, top + i * type.size * 1.1)) for i, line in enumerate(lines)
        ]

    def _open_water(self, spot: complex) -> tuple[complex, float]:
        """The middle and the width of the water that lies east and west of a spot."""

        def shore(step: float) -> complex:
            at = spot
            while abs(at - spot) < 8 * HEX and "water" in self._sheet.styles_in(
                self._sheet.lattice.hex_at(at + 1j)
            ):
                at += step
            return at

        west, east = shore(-10), shore(10)
        return (west + east) / 2, abs(east - west)

    @cached_property
    def captions(self) -> list[Run]:
        """The names of lines, and of ground that is out of play."""
        sheet, found = self._sheet, list[Run]()
        _ = self.names  # they have first choice of the room
        for area in sheet.features.terrain:
            if sheet.style(area.kind) == "out_of_play" and area.hexes:
                spots = [sheet.spots[hex] for hex in area.hexes]
                middle = sum(spots) / len(spots)
                type = Type(30, "#7b7466", capitals=True, tracking=0.5, halo=0)
                centre = min(spots, key=lambda spot: abs(spot - middle))
                self._keep([Run(type.cased(_short(area.name)), type, centre)], found)
        if self._hex_pixels >= 32:
            for course, text, type, lift in self._captioned():
                type = self._styled(type).scaled(self._scale)
                self._caption(course.curve, type.cased(text), type, lift, found)
        for border in sheet.borders if self._hex_pixels >= 16 else ():
            colour = BOUNDARY_INK.get(border.style, OTHER_INK)
            type = Type(14, colour, "counter", capitals=True, tracking=0.14).scaled(self._scale)
            for text, guide in border.captions:
                self._caption(guide, type.cased(text), type, 1, found, sides=(0,))
        return found

    def _captioned(self) -> Iterator[tuple[Course, str, Type, float]]:
        courses = self._sheet.courses
        for course in courses.boundaries:
            if course.style != "hidden":
                colour = BOUNDARY_INK.get(course.style, OTHER_INK)
                type = Type(11.5, colour, "counter", capitals=True, tracking=0.14, halo=0.6)
                yield course, course.label, type, 7
        for course in courses.hexsides:
            if course.style == "canal":
                type = Type(13.5, _WATER.colour, capitals=True, tracking=0.2, halo=0.6)
                yield course, course.label, type, 14
            elif course.style == "river":
                type = Type(15, _WATER.colour, italic=True, tracking=0.12)
                yield course, _short(course.name), type, 17
            elif course.style in ("feeder", "brook"):
                type = Type(13, _WATER.colour, italic=True, tracking=0.08)
                yield course, _short(course.name).partition(",")[0], type, 12
            elif course.style == "wadi":
                yield course, course.name, Type(13, "#5d4c1e", italic=True, tracking=0.1), 13
            elif course.style == "ditch":
                yield course, course.label, Type(11.5, OTHER_INK, italic=True, tracking=0.06), 8
        for course in courses.rivers:
            yield course, course.name, Type(19, _WATER.colour, italic=True, tracking=0.14), 13
        for course in courses.roads:
            # "Artillery Road" is a name. "Road to the coast" and "A - B road" only describe.
            name = _short(course.name)
            is_proper = all(word[0].isupper() for word in name.split())
            if name and (is_proper or (course.style == "highway" and len(name.split()) == 2)):
                yield course, name, _METALLED if course.style == "metalled" else _ROAD, 5

    def _caption(
        self,
        curve: Curve,
        text: str,
        type: Type,
        lift: float,
        into: list[Run],
        sides: tuple[int, ...] = (1, -1),
    ) -> None:
        """On the better of the line's `sides`, where 0 is on the line itself."""
        width = type.width(text)
        if not text or curve.length < width + 2 * HEX:
            return
        count = max(1, round(curve.length / _CAPTION_GAP))
        stretch = curve.length / count
        for middle in ((i + 0.5) * stretch for i in range(count)):
            most = min(int((stretch - width) / 2 / 60), 6)
            cost, along, side = min(
                (
                    self._caption_cost(curve, along, width, type.size, side * lift)
                    + abs(step) * 0.2,
                    along,
                    side,
                )
                for step in range(-most, most + 1)
                for along in [middle + step * 60]
                for side in sides
            )
            if cost < 14:
                self._keep(_set_along(curve, along, text, type, side * lift), into)

    def _caption_cost(
        self, curve: Curve, middle: float, width: float, size: float, lift: float
    ) -> float:
        spots = [curve.at(middle + width * (i / 6 - 0.5)) for i in range(7)]
        ways = [unit(b - a) for a, b in pairwise(spots)]
        aside = -1j * ways[3] * _reading_direction(curve, middle) * _offset(lift, size)
        box = grown(box_of(spot + aside for spot in spots), size * 0.5 + 6)
        if not self._sheet.face.contains(box):
            return 100
        if any(map(box.intersects, (*self._taken, *self._symbols))):
            return 100
        inked, beside = _inked(self._sheet), (s + aside * far for s in spots for far in (1, 2))
        bend = sum(abs(a - b) for a, b in pairwise(ways))
        return 10 * bend + sum(inked.squares(spot, spot) for spot in beside) * 0.7


def _reading_direction(curve: Curve, middle: float) -> int:
    return 1 if curve.heading(middle, 40).real >= -0.02 else -1


def _offset(lift: float, size: float) -> float:
    """From the line to the middle of the letters."""
    return lift and lift + size * (0.42 if lift > 0 else -0.42)


def _set_along(curve: Curve, middle: float, text: str, type: Type, lift: float) -> list[Run]:
    forward, offset = _reading_direction(curve, middle), _offset(lift, type.size)
    start, runs = middle - forward * type.width(text) / 2, []
    for i, letter in enumerate(text):
        along = start + forward * (type.width(text[: i + 1]) - type.width(letter) / 2)
        # Letters follow the line's general run, or they would tumble at each small bend.
        spot = sum(curve.at(along + step) for step in (-30, -15, 0, 15, 30)) / 5
        way = curve.heading(along, 36) * forward
        runs.append(Run(letter, type, spot - 1j * way * offset, way))
    return runs


_lettering = lru_cache(maxsize=24)(Lettering)


def lettering_of(sheet: Sheet, hex_pixels: int) -> Lettering:
    """From 100% up, lettering is simply enlarged with the map."""
    return _lettering(sheet, min(hex_pixels, int(HEX)))


def runs_in(patch: Patch, runs: Iterable[Run]) -> list[Run]:
    near = grown(patch.area, HEX + 8 * patch.pixel)
    return [run for run in runs if run.box.intersects(near)]


def paint_hex_numbers(patch: Patch, sheet: Sheet, runs: Iterable[Run]) -> None:
    if patch.hex_pixels < 56:
        return
    font, start = _number_font(9 if patch.hex_pixels >= HEX else 10)
    patch.painter.setFont(font)
    patch.painter.setPen(tint("#3a2c16", 0.56))
    taken = [run.box for run in runs]
    rise = 29 if sheet.look.chart else 32.5
    for _, centre in sheet.lattice.cells_in(grown(patch.area.translated(0, rise), 16)):
        middle = centre - rise * 1j
        hex = sheet.lattice.hex_at(centre)
        if hex and not (taken and any(map(box_round(middle, 28, 9).intersects, taken))):
            patch.painter.drawText(qpoint(middle + start(hex)), hex)


@cache
def _number_font(pixels: int) -> tuple[QFont, Callable[[str], complex]]:
    """With it, where text starts if it is centred on the origin. Qt's own centring is slow."""
    font = theme.fixed_font("counter", pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    metrics = QFontMetricsF(font)
    width, drop = cache(metrics.horizontalAdvance), (metrics.ascent() - metrics.descent()) / 2
    return font, lambda text: complex(-sum(map(width, text)) / 2, drop)
