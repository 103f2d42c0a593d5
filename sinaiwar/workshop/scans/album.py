"""The file that lists the sheets of one map's scan. It lies beside their images."""

import json
import shutil
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from sinaiwar.content.errors import FileError
from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import FrozenRecord, Record, read
from sinaiwar.hexes import Hex
from sinaiwar.saves.files import unwritable, write_atomically
from sinaiwar.workshop.scans import album_path

if TYPE_CHECKING:
    from sinaiwar.workshop.scans.alignment import Fit

MOST_SHEETS, MOST_POINTS = 24, 40
Pixel = Annotated[float, Meta(ge=-1e5, le=1e5)]
Corner = tuple[Pixel, Pixel]
Model = Literal["similarity", "affine", "perspective"]
Fitting = Literal["automatic", Model]

POINTS_NEEDED: dict[Model, int] = {"similarity": 2, "affine": 3, "perspective": 4}
TOLERANCE = 0.15
"""Hexes. A point that the fit misses by more does not agree with the others."""


class Pin(FrozenRecord, frozen=True):
    """The centre of a hex, in pixels of the upright picture."""

    hex: Hex
    x: Pixel
    y: Pixel


class Scan(FrozenRecord, frozen=True):
    image: str
    name: str = ""
    fit: Fitting = "automatic"
    points: Annotated[tuple[Pin, ...], Meta(max_length=MOST_POINTS)] = ()
    crop: tuple[Corner, Corner, Corner, Corner] | None = None

    def aligned(self, hex_map: HexMap, size: complex) -> "Fit | None":
        from sinaiwar.workshop.scans.alignment import align  # numpy is slow to load

        centre = hex_map.grid.centre
        points = [(complex(pin.x, pin.y), complex(*centre(pin.hex))) for pin in self.points]
        return align(points, size, None if self.fit == "automatic" else self.fit)

    def corners(self, size: complex) -> list[complex]:
        """Of the part that is shown."""
        if self.crop:
            return [complex(*corner) for corner in self.crop]
        return [0j, size.real + 0j, size, size.imag * 1j]


class _AlbumFile(Record):
    sheets: Annotated[tuple[Scan, ...], Meta(max_length=MOST_SHEETS)] = ()


def read_album(path: Path, hex_map: HexMap) -> tuple[Scan, ...]:
    """Later sheets lie over earlier ones."""
    if not path.exists():
        return ()
    document, scans = read(path), []
    for index, scan in enumerate(document.convert(_AlbumFile).sheets):
        if Path(scan.image).name != scan.image or "\\" in scan.image or not scan.image.strip("."):
            cause = f"'{scan.image}' must be the name of an image in the same folder"
            raise document.error(cause, "sheets", index, "image")
        pins = []
        for number, pin in enumerate(scan.points):
            if (hex := hex_map.find(pin.hex)) is None:
                cause = f"'{pin.hex}' is not a hex of this map{hex_map.hint(pin.hex)}"
                raise document.error(cause, "sheets", index, "points", number)
            pins.append(replace(pin, hex=hex))
        scans.append(replace(scan, name=scan.name or scan.image, points=tuple(pins)))
    return tuple(scans)


def _text(scans: tuple[Scan, ...]) -> str:
    lines = ["sheets:" if scans else "sheets: []"]
    for scan in scans:
        image, name = (json.dumps(text, ensure_ascii=False) for text in (scan.image, scan.name))
        lines += [f"  - image: {image}", f"    name: {name}", f"    fit: {scan.fit}"]
        lines += [f"    crop: {json.dumps(scan.crop)}"] * bool(scan.crop)
        lines += ["    points:"] * bool(scan.points)
        lines += [f'      - {{hex: "{pin.hex}", x: {pin.x}, y: {pin.y}}}' for pin in scan.points]
    return "\n".join(lines) + "\n"


class Album:
    """The sheets as they are being edited. Each change is written at once."""

    def __init__(self, set_folder: Path, hex_map: HexMap) -> None:
        self.path = album_path(set_folder, hex_map.id)
        self.scans: tuple[Scan, ...] = ()
        self._map = hex_map
        self._earlier: list[tuple[Scan, ...]] = []
        self._later: list[tuple[Scan, ...]] = []

    def reread(self) -> None:
        """Take up what has been changed on the disk by other means."""
        if (scans := read_album(self.path, self._map)) != self.scans:
            self.scans, self._earlier, self._later = scans, [], []

    def change(self, scans: tuple[Scan, ...]) -> None:
        if scans != (before := self.scans):
            self._write(scans)
            self._earlier.append(before)
            self._later.clear()

    def undo(self) -> bool:
        return self._travel(self._earlier, self._later)

    def redo(self) -> bool:
        return self._travel(self._later, self._earlier)

    def _travel(self, source: list[tuple[Scan, ...]], to: list[tuple[Scan, ...]]) -> bool:
        if not source:
            return False
        before = self.scans
        self._write(source[-1])
        source.pop()
        to.append(before)
        return True

    @cached_property
    def _bin(self) -> TemporaryDirectory[str]:
        """Where the copy of a removed sheet's image waits for an undo."""
        return TemporaryDirectory(prefix="sinaiwar-")

    def _write(self, scans: tuple[Scan, ...]) -> None:
        folder = self.path.parent
        if read_album(self.path, self._map) != self.scans:  # which raises if it is damaged
            self.reread()
            raise FileError(self.path, "was changed meanwhile, and has been read again")
        before, after = ({scan.image for scan in each} for each in (self.scans, scans))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for name in after - before:
                if not (folder / name).exists() and Path(self._bin.name, name).exists():
                    shutil.move(Path(self._bin.name, name), folder / name)
            write_atomically(self.path, _text(scans))
            self.scans = scans
            for name in before - after:
                # An image that was put here by hand may be the only copy.
                if name.startswith(copy_prefix(self.path.stem)) and (folder / name).exists():
                    shutil.move(folder / name, Path(self._bin.name, name))
        except OSError as error:
            raise unwritable(self.path, error) from None


def copy_prefix(map_id: str) -> str:
    """How the names of the images that the workshop has copied begin."""
    return f"{map_id}-copy-"
