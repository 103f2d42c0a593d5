"""The colours of the ground. A style that is not listed here gets a colour of its own."""

import zlib
from typing import NamedTuple

from PySide6.QtGui import QColor


class Ground(NamedTuple):
    base: str
    drift: str
    """The colour of the broad patches on it."""
    scrub: str
    swell: float
    """How far it is from flat, in hexes."""


_GROUNDS = {
    "desert": Ground("#f3e7c6", "#e6d0a0", "#9a7c48", 0.013),
    "steppe": Ground("#ece2ba", "#cbce9a", "#6f7640", 0.02),
}

TERRAIN = {
    "dunes": "#e9c882",
    "marsh": "#bccfb8",
    "fields": "#a9bf7c",
    "ditches": "#bdd2a8",
    "lava": "#8f8678",
    "hill": "#dbb97e",
    "mountain": "#ad9a86",
    "out_of_play": "#d9d2bf",
    "water": "#7fb5cb",
    "city": "#bf7c62",
    "village": "#dcb08a",
}
"""Flat tints, from the bottom up."""

SHORE = "#2f6686"
SHALLOWS = "#a9d3d8"
DEPTHS = "#5496b6"
DESK = "#14181a"
_SIDES = ("#9c3320", "#1f5c9e", "#3f7d3a", "#6a3d9e")


def ground(style: str) -> Ground:
    return _GROUNDS.get(style, _GROUNDS["desert"])


def terrain_tint(style: str) -> QColor:
    if style in TERRAIN:
        return QColor(TERRAIN[style])
    return QColor.fromHsv(zlib.crc32(style.encode()) % 360, 55, 205)


def side_colour(rank: int) -> str:
    return _SIDES[rank % len(_SIDES)]
