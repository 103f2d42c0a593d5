"""Tints, shaded relief and contours, from heights invented inside the real terrain hexes."""

import math

import numpy as np

from sinaiwar.ui.map_art.finished.land import Land
from sinaiwar.ui.map_art.finished.raster import Field, Raster, bands, ramp
from sinaiwar.ui.map_art.finished.tints import tint_fields, tint_layers
from sinaiwar.ui.map_art.ink import Patch
from sinaiwar.ui.map_art.palette import Ground

_GULLY_DIRECTIONS = 6


def paint_ground(patch: Patch, land: Land) -> None:
    for band in bands(patch):
        _paint_band(band, land)


def _paint_band(patch: Patch, land: Land) -> None:
    raster, look = Raster(patch), land.sheet.look
    masks = {
        style: raster.mask(path)
        for style in ("dunes", "marsh", "lava", "hill", "mountain")
        if not (path := land.path(style, patch)).isEmpty()
    }
    raster.fill(look.base)
    raster.mix(look.drift, 0.36 + 0.3 * raster.clouds(6.5, 1, 5, 0.62))
    relief = look.swell * raster.clouds(2.4, 2, 5, 0.54)
    if "dunes" in masks:
        relief += _dunes(raster, land, masks["dunes"]) * (1 - masks.get("hill", 0))
    if look.chart and not (fields := land.path("fields", patch)).isEmpty():
        tint_fields(raster, land, raster.mask(fields))
    if "marsh" in masks:
        _marsh(raster, look, masks["marsh"])
    if "lava" in masks:
        relief += _lava(raster, masks["lava"])
    if "hill" in masks and look.chart:
        _light(raster, relief + 0.8 * tint_layers(raster, land, masks["hill"]))
    elif "hill" in masks:
        height = _uplands(raster, land, masks["hill"], masks.get("mountain"))
        _light(raster, relief + height)
        if patch.close:
            _contours(raster, patch, height, masks["hill"] - 0.55 * masks.get("mountain", 0))
    else:
        _light(raster, relief)
    raster.brighten(1.3 * raster.speckle())
    raster.paint(patch.painter)


def _ridged(noise: Field, softness: float = 0.06) -> Field:
    """Sharp crests where the noise crosses zero."""
    return np.asarray(0.45 - np.sqrt(noise * noise + softness**2))


def _dunes(raster: Raster, land: Land, mask: Field) -> Field:
    look = land.sheet.look
    raster.mix(look.terrain["dunes"], mask * (0.9 + 0.16 * raster.clouds(4, 3, 2)))
    # From afar, one crest stands for several.
    wave = max(0.36, 7.2 / raster.pixels_per_hex)
    bend = 0.9 * raster.noise(9 * wave, 4) + 0.42 * raster.noise(3 * wave, 5)
    bend += 0.07 * raster.noise(1.1 * wave, 6)
    phase = (0.38 * raster.x + 0.92 * raster.y) / wave + bend
    phase -= np.floor(phase)
    # A long back to the wind, and a short slip face.
    profile = np.minimum(phase / 0.72, (1 - phase) / 0.28) ** 1.6
    strength = ramp(raster.noise(2.6 * wave, 7, grain=-0.4) + raster.noise(4 * wave, 9), -1.3, 0.9)
    inside = ramp(land.blurred("dunes", 0.14, raster), 0.45, 0.95) * mask
    raster.mix(look.dune_foot, (mask - inside) * 0.3)
    return np.asarray(profile * strength * inside * look.dune_height * wave)


def _marsh(raster: Raster, look: Ground, mask: Field) -> None:
    raster.mix(look.terrain["marsh"], mask * 0.96)
    raster.mix(look.marsh[0], mask * (0.25 + 0.45 * raster.clouds(3, 12, 3)))
    wet = raster.clouds(2.2, 13, 2, 0.6) * 0.6 + raster.noise(0.3, 14, grain=0) * 0.55
    raster.mix(look.marsh[1], mask * ramp(wet, 0.42, 0.56) * 0.8)


def _lava(raster: Raster, mask: Field) -> Field:
    raster.mix("#a59b8a", mask * 0.92)
    raster.mix("#7d7269", mask * (0.3 + 0.5 * raster.clouds(0.9, 15, 3, 0.7)))
    lumps = np.abs(raster.noise(0.42, 16)) + 0.45 * np.abs(raster.noise(0.17, 17))
    return lumps * 0.016 * mask


def _gullies(raster: Raster, height: Field, wave: float, seed: int) -> Field:
    """Spurs and gullies that run down the slope of `height`."""
    east, south = raster.slopes(height)
    steepness = east * east + south * south + 1e-4
    streaks = raster.flat()
    for i in range(_GULLY_DIRECTIONS):
        angle = math.pi * i / _GULLY_DIRECTIONS
        along = (east * math.cos(angle) + south * math.sin(angle)) ** 2 / steepness
        along *= along
        streaks += raster.noise(wave, seed + i, grain=angle) * along * along
    return _ridged(streaks * 0.9, 0.1) * ramp(np.sqrt(steepness), 0.02, 0.3)


def _uplands(raster: Raster, land: Land, hill: Field, mountain: Field | None) -> Field:
    foot = np.clip(land.blurred("hill", 0.22, raster) * 1.45 - 0.42, 0, 1) ** 1.3
    foot *= ramp(land.blurred("hill", 0.1, raster), 0.25, 0.75)
    body = ramp(land.blurred("hill", 0.55, raster), 0.3, 1.0)
    knolls = raster.noise(1.9, 20) + 0.3 * raster.noise(0.8, 19)
    form = foot * (0.2 + 0.11 * _ridged(knolls, 0.35) * (0.5 + body)) + 0.06 * body * foot
    height = foot * (0.2 + 0.11 * _ridged(knolls) * (0.5 + body)) + 0.06 * body * foot
    height += np.sqrt(foot) * 0.034 * _gullies(raster, form, 0.42, 21)
    height += foot * 0.007 * raster.clouds(0.4, 28, 2, 0.35)
    raster.mix(land.sheet.look.heights[0], hill * 0.94)
    raster.mix(land.sheet.look.heights[1], hill * ramp(height, 0, 0.34) * 0.8)
    return height if mountain is None else height + _mountains(raster, land, mountain)


def _mountains(raster: Raster, land: Land, mask: Field) -> Field:
    foot = ramp(land.blurred("mountain", 0.2, raster), 0.45, 1.0) * mask
    body = ramp(land.blurred("mountain", 0.9, raster), 0.35, 1.1)
    ranges = raster.noise(3.4, 30) + 0.3 * raster.noise(1.4, 31) + 0.07 * raster.noise(0.5, 32)
    crags = raster.noise(1.3, 48) + 0.25 * raster.noise(0.45, 49)
    form = foot * (0.04 + 0.26 * body + (0.16 + 0.34 * body) * _ridged(ranges, 0.3))
    height: Field = foot * (0.04 + 0.26 * body + (0.16 + 0.34 * body) * _ridged(ranges, 0.03))
    height += foot * 0.075 * _ridged(crags, 0.04)
    height += foot * 0.045 * _gullies(raster, form, 0.62, 33)
    height += foot * 0.016 * _gullies(raster, form, 0.25, 40)
    height += foot * 0.005 * raster.noise(0.17, 47)
    raster.mix(land.sheet.look.terrain["mountain"], mask)
    raster.mix(land.sheet.look.heights[2], mask * ramp(height, 0.1, 0.62) * 0.7)
    return height


def _light(raster: Raster, height: Field) -> None:
    """From the north-west, as on any printed map."""
    east, south = raster.slopes(height)
    light = (east + south + 1) / np.sqrt(east * east + south * south + 1) - 1
    raster.mix("#fff8e2", light * 0.72)
    raster.darken("#54485a", 0.62 * np.tanh(-0.85 * light))


def _contours(raster: Raster, patch: Patch, height: Field, strength: Field) -> None:
    # Further apart as the ground rises, or mountains would be solid ink.
    levels = np.log1p(np.maximum(height, 0) * 2.2) * 17
    raster.mix("#6d4a26", raster.lines_at_halves(levels, 0.75 * patch.ratio) * strength * 0.42)
