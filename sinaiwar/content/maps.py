"""Map files: the grid and everything printed on it."""

import hashlib
import math
import re
from datetime import date
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

from sinaiwar.content.errors import suggestion
from sinaiwar.content.limits import MOST_VALUES
from sinaiwar.content.names import lower_keys
from sinaiwar.content.provenance import Provenance
from sinaiwar.content.reader import Document, Key, Record
from sinaiwar.content.spelling import plain
from sinaiwar.hexes import Grid, Hex

Compass = Literal["north", "east", "south", "west"]
Index = Annotated[int, Meta(ge=0, le=400)]

_PAGE = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_SPELLING = re.compile(r"([A-Z]?) ?([0-9]{1,3})[.,]([0-9]{2})0*,?")
_FOUR_DIGITS = re.compile(r"([0-9]{1,2})[ .]?([0-9]{2})(?:[.,]0)?,?")
_PROPER_RUN = re.compile(r"([A-Z]?[0-9]{1,3}\.|[0-9]{2})([0-9]{2})-([0-9]{2})")
_ROWS = [f"{row:02}" for row in range(100)]
_SHORT_ROW = re.compile(r"([A-Z]? ?[0-9]{1,3})[.,]([0-9]),?")


class Sheet(Record):
    letter: str
    row_offset: Index


class GridSpec(Record):
    provenance: Provenance
    columns: tuple[Index, Index]
    odd_rows: tuple[Index, Index]
    even_rows: tuple[Index, Index]
    columns_grow: Compass
    rows_grow: Compass
    sheets: Annotated[list[Sheet], Meta(max_length=26)] = []
    optional_prefix: str = ""
    spelling: Literal["dotted", "four_digits"] = "dotted"
    """`21.07` or `2107`, the column first."""
    shifted: Literal["even", "odd"] = "even"
    """The columns that lie half a hex toward the higher rows."""


class LegendEntry(Record):
    label: str
    style: str
    """The painter's word for how this kind of feature is drawn."""


class Area(Record):
    kind: str
    name: str
    provenance: Provenance
    hexes: list[Hex]


class Hexsides(Record):
    kind: str
    name: str
    provenance: Provenance
    sides: list[str]
    """Each is `hex|hex`. For a slope the first hex is the low one."""
    both_sides: bool = False

    @property
    def pairs(self) -> list[tuple[Hex, Hex]]:
        return [(a, b) for a, _, b in (side.partition("|") for side in self.sides)]


class Line(Record):
    """A road or a boundary, which runs through the centres of neighbouring hexes."""

    kind: str
    name: str
    provenance: Provenance
    path: list[Hex]


class Site(Record):
    """A symbol with a meaning in the rules, in a hex or (with `across`) on a hexside."""

    kind: str
    hex: Hex
    provenance: Provenance
    name: str = ""
    across: Hex | None = None
    side: str | None = None
    label: str = ""
    opens: date | None = None


class Place(Record):
    hex: Hex
    name: str
    kind: str
    provenance: Provenance


class Georeference(Record):
    """Where a map with north at the top lies on the globe. It serves only to draw a graticule."""

    hex: Hex
    latitude: Annotated[float, Meta(ge=-90, le=90)]
    longitude: Annotated[float, Meta(ge=-180, le=180)]
    degrees_north: Annotated[float, Meta(ge=0.001, le=0.2)]
    """In the distance from one hex to the next."""
    degrees_east: Annotated[float, Meta(ge=0.001, le=0.2)]


class MapFile(Record):
    map: str
    title: str
    grid: GridSpec
    ground: str
    legend: Annotated[dict[str, LegendEntry], Meta(max_length=200)]
    terrain: list[Area]
    hexsides: list[Hexsides]
    roads: list[Line]
    boundaries: list[Line]
    sites: list[Site]
    places: list[Place]
    regions: list[Area] = []
    """Sets of hexes that the rules name. They are not terrain. One of a kind in the legend has
    its border drawn."""
    georeference: Georeference | None = None


class HexMap(Struct, eq=False):
    """A checked map. Every hex in `features` has its one proper spelling."""

    features: MapFile
    grid: Grid
    digest: str
    """Changes whenever the file does."""
    terrain: dict[Hex, tuple[str, ...]] = {}
    """The kinds of terrain in each hex that is not plain ground."""
    owned: frozenset[Hex] = frozenset()
    """The hexes in which, or on whose sides, the owner has changed something."""

    @property
    def id(self) -> str:
        return self.features.map

    def sites(self, kind: str) -> list[Site]:
        return [site for site in self.features.sites if site.kind == kind]

    def region(self, kind: str) -> frozenset[Hex]:
        return frozenset(
            h for area in self.features.regions if area.kind == kind for h in area.hexes
        )

    def find(self, text: str) -> Hex | None:
        """The hex that `text` names, in any letter case and on any sheet that shows it."""
        if text in self.grid.axial:
            return text
        if self.features.grid.spelling == "four_digits":  # a spreadsheet drops the first nought
            digits = _FOUR_DIGITS.fullmatch(text.strip())
            hex = f"{digits[1]:0>2}{digits[2]}" if digits else ""
            return hex if hex in self.grid else None
        match = _SPELLING.fullmatch(text.strip().upper())
        if match is None:
            return None
        spec, letter = self.features.grid, match[1]
        offsets = {sheet.letter: sheet.row_offset for sheet in spec.sheets}
        offset = (offsets or {"": 0, spec.optional_prefix: 0}).get(letter)
        if offset is None or int(match[3]) > max(spec.odd_rows[1], spec.even_rows[1]):
            return None
        before, after = _round_column(spec, int(match[3]) + offset)
        hex = f"{before}{int(match[2])}{after}"
        return hex if hex in self.grid else None

    def hint(self, text: str) -> str:
        """To add to a message about text that names no hex. A spreadsheet makes 36.20 into 36.2."""
        match = _SHORT_ROW.fullmatch(text.strip().upper())
        meant = [f"{match[1]}.{match[2]}0", f"{match[1]}.0{match[2]}"] if match else []
        found = [hex for hex in dict.fromkeys(meant) if self.find(hex)]
        return f" (a row has two digits: write {' or '.join(found)})" if found else ""

    def find_run(self, text: str) -> list[Hex] | None:
        """The hexes of a run of rows in a column, such as `21.14-17` or `2114-17`; or one hex."""
        known = self.grid.axial
        if text in known:
            return [text]
        if run := _PROPER_RUN.fullmatch(text):
            stem, names = run[1], _ROWS[int(run[2]) : int(run[3]) + 1]
            if (found := [stem + row for row in names]) and all(map(known.__contains__, found)):
                return found
        first, dash, last = text.replace("–", "-").replace(" ", "").partition("-")
        column, _, row = first.partition(".")
        if self.features.grid.spelling == "four_digits":
            column, row = first[:-2].rstrip("."), first[-2:]
            last = last.removeprefix(column) if len(last) > 2 else last
        if dash and not re.fullmatch("[0-9]{2}-[0-9]{2}", f"{row}-{last}"):
            return None
        stem = column if self.features.grid.spelling == "four_digits" else f"{column}."
        names = [f"{stem}{r:02}" for r in range(int(row), int(last) + 1)] if dash else [text]
        found = [hex for hex in map(self.find, names) if hex]
        return found if found and len(found) == len(names) else None


def _round_column(spec: GridSpec, row: int) -> tuple[str, str]:
    """What comes before and after the column in the name of a hex of this row."""
    if spec.spelling == "four_digits":
        return "", f"{row:02}"
    if not spec.sheets:
        return "", f".{row:02}"
    # Sheets overlap by a row. The rulebook gives the shared row of the first join to the
    # later sheet, and that of any other join to the earlier one.
    sheet = spec.sheets[0]
    for index, later in enumerate(spec.sheets[1:]):
        if row > later.row_offset + min(index, 1):
            sheet = later
    return sheet.letter, f".{row - sheet.row_offset:02}"


def _cells(spec: GridSpec) -> dict[Hex, tuple[int, int]]:
    extra = spec.sheets[-1].row_offset if spec.sheets else 0
    four_digits, cells = spec.spelling == "four_digits", {}
    even, odd = (
        [(row, *_round_column(spec, row)) for row in range(first, last + extra + 1)]
        for first, last in (spec.even_rows, spec.odd_rows)
    )
    for column in range(spec.columns[0], spec.columns[1] + 1):
        number = f"{column:02}" if four_digits else str(column)
        slant = (column + (spec.shifted == "even")) // 2
        for row, before, after in odd if column % 2 else even:
            cells[before + number + after] = column, row - slant
    return cells


def _grid(spec: GridSpec) -> Grid:
    (cx, cy), (rx, ry) = _PAGE[spec.columns_grow], _PAGE[spec.rows_grow]
    pitch = math.sqrt(3) / 2
    return Grid(_cells(spec), (cx * pitch + rx / 2, cy * pitch + ry / 2), (rx, ry))


def read_map(document: Document) -> HexMap:
    features = document.convert(MapFile)
    _respell(features, document)
    (cx, cy), (rx, ry) = _PAGE[features.grid.columns_grow], _PAGE[features.grid.rows_grow]
    if cx * rx + cy * ry:
        raise document.error("columns and rows must grow at right angles", "grid", "rows_grow")
    for key in ("columns", "odd_rows", "even_rows"):
        first, last = getattr(features.grid, key)
        if first > last:
            raise document.error(f"'{key}' must give the lower number first", "grid", key)
    digest = hashlib.sha256(document.text.encode()).hexdigest()[:16]
    hex_map = HexMap(features, _grid(features.grid), digest)
    _Checker(document, hex_map).check()
    for area in features.terrain:
        for hex in area.hexes:
            if area.kind not in (kinds := hex_map.terrain.get(hex, ())):
                hex_map.terrain[hex] = (*kinds, area.kind)
    return hex_map


def _respell(features: MapFile, document: Document) -> None:
    """Give the map's fixed words the letter case in which the rules and the painter know them."""
    features.map, features.ground = features.map.strip().lower(), plain(features.ground)
    features.grid.optional_prefix = features.grid.optional_prefix.upper()
    for sheet in features.grid.sheets:
        sheet.letter = sheet.letter.upper()
    features.legend = lower_keys(document, features.legend, "legend", spell=plain)
    for entry in features.legend.values():
        entry.style = plain(entry.style)
    parts: list[Area | Hexsides | Line | Site | Place] = [
        *features.terrain, *features.regions, *features.hexsides, *features.roads,
        *features.boundaries, *features.sites, *features.places,
    ]  # fmt: skip
    for part in parts:
        if part.kind not in features.legend:
            part.kind = plain(part.kind)
    for site in features.sites:
        site.side = site.side and site.side.lower()
        site.label = site.label.upper() if len(site.label) == 1 else site.label


class _Checker(Struct):
    document: Document
    map: HexMap
    named: int = 0
    """How many hexes the runs have stood for."""

    def check(self) -> None:
        features = self.map.features
        for i, area in enumerate(features.terrain):
            self.kind(area.kind, "terrain", i)
            runs = enumerate(area.hexes)
            area.hexes = [hex for j, run in runs for hex in self.run(run, "terrain", i, "hexes", j)]
        for i, area in enumerate(features.regions):
            runs = enumerate(area.hexes)
            area.hexes = [hex for j, run in runs for hex in self.run(run, "regions", i, "hexes", j)]
        for i, group in enumerate(features.hexsides):
            self.kind(group.kind, "hexsides", i)
            sides = enumerate(group.sides)
            group.sides = [self.side(side, "hexsides", i, "sides", j) for j, side in sides]
        for key, lines in (("roads", features.roads), ("boundaries", features.boundaries)):
            for i, line in enumerate(lines):
                self.kind(line.kind, key, i)
                line.path = self.chain(line.path, key, i, "path")
        for i, site in enumerate(features.sites):
            self.kind(site.kind, "sites", i)
            site.hex = self.hex(site.hex, "sites", i)
            if site.across:
                site.across = self.chain([site.hex, site.across], "sites", i)[1]
        for i, place in enumerate(features.places):
            place.hex = self.hex(place.hex, "places", i)
        if fix := features.georeference:
            fix.hex = self.hex(fix.hex, "georeference", "hex")

    def kind(self, kind: str, *path: Key) -> None:
        legend = self.map.features.legend
        if kind not in legend:
            cause = f"'{kind}' is not in the legend{suggestion(kind, legend)}"
            raise self.document.error(cause, *path, "kind")

    def hex(self, text: str, *path: Key) -> Hex:
        hex = self.map.find(text)
        if hex is None:
            raise self.document.error(
                f"'{text}' is not a hex of this map{self.map.hint(text)}", *path
            )
        return hex

    def run(self, text: str, *path: Key) -> list[Hex]:
        if text in self.map.grid.axial:
            return [text]
        hexes = self.map.find_run(text)
        if hexes is None:
            cause = f"'{text}' is not a hex or run of hexes of this map{self.map.hint(text)}"
            raise self.document.error(cause, *path)
        self.named += len(hexes)
        if self.named > MOST_VALUES:
            raise self.document.error(f"the areas hold more than {MOST_VALUES:,} hexes", *path)
        return hexes

    def side(self, text: str, *path: Key) -> str:
        if text.count("|") != 1:
            raise self.document.error(f"'{text}' must be two hexes with '|' between them", *path)
        a, b = text.split("|")
        grid = self.map.grid
        if a in grid.axial and b in grid.axial and grid.distance(a, b) == 1:
            return text
        return "|".join(self.chain([a, b], *path))

    def chain(self, texts: list[str], *path: Key) -> list[Hex]:
        known = self.map.grid.axial
        hexes = [
            text if text in known else self.hex(text, *path, i) for i, text in enumerate(texts)
        ]
        for i, (a, b) in enumerate(pairwise(hexes)):
            if self.map.grid.distance(a, b) != 1:
                raise self.document.error(f"{a} and {b} are not neighbours", *path, i + 1)
        return hexes
