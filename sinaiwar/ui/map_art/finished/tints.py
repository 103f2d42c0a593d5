"""The ground of an aeronautical chart: flat tints, and heights in layers under a soft light."""

import numpy as np

from sinaiwar.ui.map_art.finished.land import RIDGES, Land
from sinaiwar.ui.map_art.finished.raster import Field, Raster, ramp

_LAYERS = ("#e3d2b9", "#dcc6ad", "#d3b8a2", "#c9aa98", "#c0a094", "#b79892")
"""From the lowest. They lean toward mauve, since a counter may be tan."""
_LAYER_DEPTH = 0.13


def tint_fields(raster: Raster, land: Land, mask: Field) -> None:
    """At this scale no plot shows, only the threads of the ditches that water them."""
    look = land.sheet.look
    raster.mix(look.terrain["fields"], mask)
    raster.mix(look.crops[0], mask * (0.35 + 0.5 * raster.clouds(3.4, 60, 4, 0.6)))
    plots = raster.noise(0.2, 61, grain=0.5) * raster.noise(0.27, 62, grain=2.07)
    raster.mix(look.crops[1], mask * ramp(plots, 0.04, 0.14) * 0.42)
    if raster.pixels_per_hex >= 20:
        # The delta's ditches run, like its rivers, toward the north.
        flow = raster.x * 0.55 + 0.85 * raster.noise(7, 63) + 0.16 * raster.noise(1.7, 64)
        threads = raster.lines_at_halves(flow, 0.8) * ramp(raster.noise(4, 65), -0.5, 0.1)
        raster.mix(look.shore, mask * threads * 0.3)


def tint_layers(raster: Raster, land: Land, mask: Field) -> Field:
    """Give the height, which rises to every ridge."""
    foot = ramp(land.blurred("hill", 0.2, raster), 0.4, 1.0)
    body = ramp(land.blurred("hill", 1.3, raster), 0.45, 1.05)
    crest, flanks = land.blurred(RIDGES, 0.2, raster), land.blurred(RIDGES, 1.0, raster)
    swells = raster.clouds(6, 70, 3, 0.45)
    height: Field = foot * (0.1 + body * (0.2 + 0.15 * swells) + 1.15 * flanks + 0.16 * crest)
    # Valleys lie where the noise crosses zero, and their branches where a finer one does.
    for wave, seed, depth in ((3.6, 71, 0.1), (1.4, 72, 0.04), (0.55, 73, 0.014)):
        wadis = raster.noise(wave, seed) + 0.3 * raster.noise(wave * 0.37, seed + 5)
        height += foot * depth * (np.sqrt(wadis * wadis + 0.004) - 0.4)
    levels = np.maximum(height, 0) / _LAYER_DEPTH
    raster.mix(_LAYERS[0], mask)
    for level, colour in enumerate(_LAYERS[1:]):
        raster.mix(colour, mask * ramp(levels, level + 0.98, level + 1.02))
    if raster.pixels_per_hex >= 20:
        raster.mix("#7a5238", mask * foot * raster.lines_at_halves(levels * 2 + 0.5, 0.7) * 0.36)
    return height
