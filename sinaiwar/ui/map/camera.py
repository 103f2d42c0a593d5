"""Which part of a map is in view, and how large."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF

from sinaiwar.hexes import Hex
from sinaiwar.ui.map_art.ink import HEX, box_of, box_round, grown, spot_of
from sinaiwar.ui.map_art.sheet import Sheet

ZOOMS = (3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 39, 47, 56, 66, 78, 94, 117, 156)
"""Logical pixels to a hex. There are few, so that tiles and counters can be cached."""

_FULL_SIZE = 78


def _between(low: float, value: float, high: float) -> float:
    return (low + high) / 2 if low > high else min(max(value, low), high)


class Camera:
    """Points are logical pixels in the view, and spots are in map units."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.size = 640 + 480j
        self.centre = spot_of(sheet.face.center())
        self.hex_pixels = _FULL_SIZE
        self._early_moves: list[Callable[[Camera], None]] = []
        self._before_early_moves = self.centre, self.hex_pixels

    def repeat_on_resize(self, move: Callable[["Camera"], None]) -> None:
        """For a move that is about to be made while the view lacks its final size."""
        if not self._early_moves:
            self._before_early_moves = self.centre, self.hex_pixels
        self._early_moves.append(move)

    def settle(self) -> None:
        """The view has been seen, and must not jump again."""
        self._early_moves.clear()

    def resize(self, size: complex) -> None:
        if size != self.size and self._early_moves:
            self.size = size
            self.centre, self.hex_pixels = self._before_early_moves
            for move in self._early_moves:
                move(self)
        self.size = size

    @property
    def zoom(self) -> float:
        return self.hex_pixels / HEX

    @property
    def area(self) -> QRectF:
        return box_round(self.centre, self.size.real / self.zoom, self.size.imag / self.zoom)

    def origin(self, ratio: float) -> complex:
        """The point of the map's origin. It lies on a device pixel, to keep tiles sharp."""
        exact = (self.size / 2 - self.centre * self.zoom) * ratio
        return complex(round(exact.real), round(exact.imag)) / ratio

    def area_drawn(self, ratio: float) -> QRectF:
        """`area`, as it is once the origin has been moved onto a device pixel."""
        corner, size = -self.origin(ratio) / self.zoom, self.size / self.zoom
        return QRectF(corner.real, corner.imag, size.real, size.imag)

    def pan(self, pixels: complex) -> None:
        """Slide the map by `pixels`."""
        centre, face = self.centre - pixels / self.zoom, self.sheet.face
        self.centre = complex(
            _between(face.left(), centre.real, face.right()),
            _between(face.top(), centre.imag, face.bottom()),
        )

    def look_at(self, spot: complex) -> None:
        """Centre on `spot`, or as near as leaves the view full of map."""
        half, paper = self.size / self.zoom / 2, self.sheet.paper
        self.centre = complex(
            _between(paper.left() + half.real, spot.real, paper.right() - half.real),
            _between(paper.top() + half.imag, spot.imag, paper.bottom() - half.imag),
        )

    def zoom_by(self, steps: int, held: complex | None) -> None:
        """The map stays where it is under the point `held`, or else keeps the view full."""
        now = ZOOMS.index(self.hex_pixels)
        farthest = ZOOMS.index(self._nearest_showing(self.sheet.paper))
        level = min(max(now + steps, min(farthest, now)), len(ZOOMS) - 1)
        offset = 0 if held is None else held - self.size / 2
        spot = self.centre + offset / self.zoom
        self.hex_pixels = ZOOMS[level]
        self.centre = spot - offset / self.zoom
        self.pan(0)
        if held is None or (level <= farthest and steps < 0):
            self.look_at(self.centre)

    def _nearest_showing(self, box: QRectF) -> int:
        most = HEX * min(self.size.real / box.width(), self.size.imag / box.height(), 1)
        return max((pixels for pixels in ZOOMS if pixels <= most), default=ZOOMS[0])

    def _box(self, hexes: Iterable[Hex]) -> QRectF | None:
        spots = [self.sheet.spots[hex] for hex in hexes if hex in self.sheet.map.grid]
        return box_of(spots) if spots else None

    def open_at(self, hex: Hex, least_zoom: float) -> None:
        self.hex_pixels = next(pixels for pixels in ZOOMS if pixels >= least_zoom * _FULL_SIZE)
        self.look_at(self.sheet.spots[hex])

    def fit(self, hexes: Iterable[Hex], covered: int = 0) -> None:
        """`covered` is how many pixels at the top of the view lie under something."""
        box = self._box(hexes)
        self.size -= covered * 1j
        box = self.sheet.paper if box is None else grown(box, HEX)
        self.hex_pixels = self._nearest_showing(box)
        self.look_at(spot_of(box.center()))
        self.size += covered * 1j
        self.centre -= covered * 0.5j / self.zoom

    def ensure_visible(self, hexes: Iterable[Hex]) -> None:
        box, area = self._box(hexes), self.area
        if box is None or area.contains(grown(box, HEX / 2)):
            return
        middle = spot_of(box.center())
        if not area.intersects(grown(box, 2 * HEX)):
            self.look_at(middle)
            return
        # Scroll a little further than is needed, to show what lies round them.
        box, half = grown(box, 2 * HEX), self.size / self.zoom / 2
        self.look_at(
            complex(
                _between(box.right() - half.real, self.centre.real, box.left() + half.real),
                _between(box.bottom() - half.imag, self.centre.imag, box.top() + half.imag),
            )
        )
