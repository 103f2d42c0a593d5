"""Fields of numbers over the pixels of a patch: noise, masks and blurred masks."""

import math
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from sinaiwar.ui.map_art.ink import HEX, SMOOTH, Colour, Patch, grown

Field = NDArray[Any]
"""Of 32-bit floats, wherever it is as large as the patch."""

Block = tuple[float, ...]
"""Left, top, right and bottom in map units."""

_BLOCK = 10 * HEX
_PAD = 3
"""Slopes are found from neighbouring pixels, so a raster is a little larger than its patch."""
_TEXELS = 384
_WAVE = 5
"""Texels to one wave of noise."""
_FINEST_WAVE_PIXELS = 5
_BLUR_TEXELS_PER_HEX = 9
_FULL = 2**16 - 1
"""A blur is kept in whole numbers up to this, in half the memory."""
_BAND = 64
"""Rows of pixels. Some thirty fields are held at once, so a whole tile takes much memory."""


@cache
def _texture(grain: float | None) -> Field:
    """Noise that repeats, with waves of about one length. It streaks along the angle `grain`."""
    white = np.fft.rfft2(_speckles())
    u, v = np.meshgrid(np.fft.rfftfreq(_TEXELS) * _WAVE, np.fft.fftfreq(_TEXELS) * _WAVE)
    white *= np.exp(-(((np.hypot(u, v) - 0.85) / 0.42) ** 2))
    if grain is not None:
        white *= np.exp(-(((u * math.cos(grain) + v * math.sin(grain)) / 0.27) ** 2))
    texture = np.fft.irfft2(white)
    return np.asarray(texture / texture.std() * 0.55, np.float16)


def _spline_weights(places: Field) -> tuple[NDArray[np.intp], Field]:
    """The texels that a row of places draws on, and each one's share in each place."""
    whole = np.floor(places).astype(np.intp)
    t, first = places - whole, int(whole[0]) - 1
    texels = np.arange(first, int(whole[-1]) + 3)
    weights = np.zeros((len(places), len(texels)), np.float32)
    shares = ((1 - t) ** 3, 3 * t**3 - 6 * t**2 + 4, -3 * t**3 + 3 * t**2 + 3 * t + 1, t**3)
    for i, share in enumerate(shares):
        weights[np.arange(len(places)), whole - 1 - first + i] = share / 6
    return texels, weights


def _sample(texture: Field, xs: Field, ys: Field) -> Field:
    """Rows and columns are interpolated apart, which is many times quicker than pixel by pixel."""
    (columns, across), (rows, down) = _spline_weights(xs), _spline_weights(ys)
    texels = texture[np.ix_(rows % texture.shape[0], columns % texture.shape[1])]
    return np.asarray(down @ texels.astype(np.float32) @ across.T)


def _coverage(path: QPainterPath, corner: complex, scale: float, width: int, height: int) -> Field:
    image = QImage(width, height, QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        painter.translate(-corner.real, -corner.imag)
        painter.fillPath(path, QColor("#000000"))
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(height, image.bytesPerLine())
    return rows[:, :width].astype(np.float32) / 255


def ramp(field: Field, low: float, high: float) -> Field:
    """0 below `low`, 1 above `high`, and a smooth step between."""
    t = np.clip((field - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


class Blur:
    """A region blurred over `radius` hexes, within one block of the map."""

    def __init__(
        self, region_in: Callable[[QRectF], QPainterPath], face: QRectF, radius: float, block: Block
    ) -> None:
        density = min(_BLUR_TEXELS_PER_HEX, 1.9 / radius)
        box, self._scale = grown(face, 0.7 * HEX), density / HEX
        reach = math.ceil(3 * radius * density)

        def texels(first: float, last: float, edge: float, length: float) -> tuple[int, int]:
            """They are counted from the map's edge, so that neighbouring blocks agree."""
            most = math.ceil(length * self._scale)
            low, high = (min(max(int((at - edge) * self._scale), 0), most) for at in (first, last))
            return max(low - reach - 4, 0), min(high + reach + 4, most)

        left, right = texels(block[0], block[2], box.left(), box.width())
        top, bottom = texels(block[1], block[3], box.top(), box.height())
        width, height = right - left, bottom - top
        corner = self._corner = complex(box.left(), box.top()) + complex(left, top) / self._scale
        near = QRectF(corner.real, corner.imag, width / self._scale, height / self._scale)
        field = _coverage(region_in(grown(near, HEX)), corner, self._scale, width, height)
        bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / (radius * density)) ** 2)
        for _ in range(2):
            padded, field = np.pad(field, ((reach, reach), (0, 0)), "edge"), np.zeros_like(field)
            for i, share in enumerate(bell / bell.sum()):
                field += padded[i : i + len(field)] * float(share)
            field = np.ascontiguousarray(field.T)
        self._field = np.asarray(np.clip(field, 0, 1) * _FULL, np.uint16)

    def over(self, raster: "Raster") -> Field:
        height, width = self._field.shape
        xs = np.clip((raster.xs * HEX - self._corner.real) * self._scale - 0.5, 1, width - 3)
        ys = np.clip((raster.ys * HEX - self._corner.imag) * self._scale - 0.5, 1, height - 3)
        return _sample(self._field, xs, ys) / _FULL


def bands(patch: Patch) -> Iterator[Patch]:
    area, scale = patch.area, patch.hex_pixels * patch.ratio / HEX
    rows = round(area.height() * scale)
    for top in range(0, rows, _BAND):
        height = min(_BAND, rows - top) / scale
        yield replace(patch, area=QRectF(area.x(), area.y() + top / scale, area.width(), height))


class Raster:
    """Lengths here are in hexes."""

    def __init__(self, patch: Patch) -> None:
        self.pixels_per_hex = patch.hex_pixels * patch.ratio
        self._area, self._scale = patch.area, self.pixels_per_hex / HEX
        left, top, width, height = (
            round(length * self._scale)
            for length in (patch.area.x(), patch.area.y(), patch.area.width(), patch.area.height())
        )
        self._columns = np.arange(left - _PAD, left + width + _PAD)
        self._rows = np.arange(top - _PAD, top + height + _PAD)
        self.xs: Field = (self._columns + 0.5) / self.pixels_per_hex
        self.ys: Field = (self._rows + 0.5) / self.pixels_per_hex
        self.x: Field = self.xs.astype(np.float32)[None, :]
        self.y: Field = self.ys.astype(np.float32)[:, None]
        self._colour = np.zeros((3, len(self.ys), len(self.xs)), np.float32)

    @cached_property
    def block(self) -> Block:
        """A larger area round it, which the rasters near it share."""
        first = (math.floor(along[0] * HEX / _BLOCK) for along in (self.xs, self.ys))
        last = (math.ceil(along[-1] * HEX / _BLOCK) for along in (self.xs, self.ys))
        return tuple(count * _BLOCK for count in (*first, *last))

    def flat(self) -> Field:
        return np.zeros(self._colour.shape[1:], np.float32)

    def noise(self, wave: float, seed: int, grain: float | None = None) -> Field:
        """From about -1 to 1. Waves too short for the pixels to show are left out."""
        if wave * self.pixels_per_hex < _FINEST_WAVE_PIXELS:
            return self.flat()
        scale = _WAVE / wave
        return _sample(
            _texture(grain), self.xs * scale + seed * 37.3, self.ys * scale + seed * 91.7
        )

    def clouds(self, wave: float, seed: int, octaves: int, fade: float = 0.5) -> Field:
        total = self.flat()
        for octave in range(octaves):
            total += self.noise(wave / 2.13**octave, seed + 11 * octave) * fade**octave
        return total

    def speckle(self) -> Field:
        """A different number for each pixel."""
        return _speckles()[np.ix_(self._rows % _TEXELS, self._columns % _TEXELS)]

    def mask(self, path: QPainterPath) -> Field:
        corner = complex(self._columns[0], self._rows[0]) / self._scale
        return _coverage(path, corner, self._scale, len(self.xs), len(self.ys))

    def slopes(self, height: Field) -> tuple[Field, Field]:
        """The rise toward the east and toward the south."""
        south, east = np.gradient(height * self.pixels_per_hex)
        return np.asarray(east), np.asarray(south)

    def lines_at_halves(self, levels: Field, width: float) -> Field:
        """Lines `width` pixels wide wherever `levels` is a whole number and a half."""
        south, east = np.gradient(levels)
        steepness = np.sqrt(east * east + south * south) + 1e-6
        away = np.abs(levels - np.floor(levels) - 0.5) / steepness
        # Lines that crowd together would only make a smudge.
        return np.asarray(np.clip(0.5 + width / 2 - away, 0, 1) * (1 - ramp(steepness, 0.22, 0.42)))

    def fill(self, colour: Colour) -> None:
        self._colour[:] = _channels(colour)

    def mix(self, colour: Colour, amount: Field) -> None:
        amount = np.clip(amount, 0, 1)
        for channel, value in zip(self._colour, _channels(colour), strict=True):
            channel += (value - channel) * amount

    def darken(self, colour: Colour, amount: Field) -> None:
        amount = np.clip(amount, 0, 1)
        for channel, value in zip(self._colour, _channels(colour), strict=True):
            channel *= 1 - (1 - value / 255) * amount

    def brighten(self, amount: Field) -> None:
        self._colour += amount

    def paint(self, painter: QPainter, opacity: Field | None = None) -> None:
        inside = (slice(_PAD, -_PAD), slice(_PAD, -_PAD))
        pixels = np.empty((*self._colour[0][inside].shape, 4), np.uint8)
        for i, channel in enumerate(self._colour):
            pixels[..., i] = np.clip(channel[inside] + 0.5, 0, 255)
        pixels[..., 3] = 255 if opacity is None else opacity[inside] * 255 + 0.5
        height, width, _ = pixels.shape
        image = QImage(pixels.data, width, height, QImage.Format.Format_RGBA8888)
        corner = painter.transform().map(self._area.topLeft()).toPoint()
        painter.save()
        painter.resetTransform()
        painter.drawImage(corner, image)
        painter.restore()


@cache
def _speckles() -> Field:
    """Each is a sum of six bytes, which is normal enough and spares loading `numpy.random`."""
    drawn = np.frombuffer(Random(6).randbytes(6 * _TEXELS**2), np.uint8)
    sums = drawn.reshape(_TEXELS, _TEXELS, 6).sum(axis=2, dtype=np.float32)
    return np.asarray((sums - sums.mean()) / sums.std())


def _channels(colour: Colour) -> Field:
    made = QColor(colour)
    return np.array([made.red(), made.green(), made.blue()], np.float32)[:, None, None]
