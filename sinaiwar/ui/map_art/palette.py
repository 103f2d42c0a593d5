"""The colours of a map, chosen by its `ground`. An unlisted style gets a colour of its own."""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtGui import QColor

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

DESK = "#14181a"
_SIDES = ("#9c3320", "#1f5c9e", "#3f7d3a", "#6a3d9e")


class Ground(NamedTuple):
    base: str
    drift: str
    """The colour of the broad patches on it."""
    scrub: str
    swell: float
    """How far it is from flat, in hexes."""
    modern: bool = False
    """Lettered without serifs, under a title band, and with sand stippled."""
    chart: bool = False
    """For airmen: flat tints, heights in layers, and smaller names."""
    terrain: Mapping[str, str] = TERRAIN
    paper: str = "#f6eed8"
    ink: str = "#26211b"
    """Of the frame."""
    grid: str = "#42331c"
    shore: str = "#2f6686"
    waterway: str = "#86bfd5"
    waters: tuple[str, str, str] = ("#a9d3d8", "#5496b6", "#62a3c2")
    """Shallows, depths and canals."""
    banks: tuple[str, str] = ("#a88e5e", "#ecdcb0")
    dune_foot: str = "#dcb268"
    dune_height: float = 0.07
    marsh: tuple[str, str] = ("#d3d9b8", "#9cc3c6")
    """Its dry patches and its pools."""
    heights: tuple[str, str, str] = ("#e2c68c", "#cda265", "#e9e0d0")
    """The foot of a hill, its top, and a mountain's top."""
    crops: tuple[str, ...] = (
        "#a9bf7c", "#9db772", "#b4c685", "#a3bc79", "#bfca8b", "#95b06d", "#c6c98c", "#aec281",
    )  # fmt: skip
    streets: tuple[str, str, str, str] = ("#e6c5a2", "#a9805a", "#f1dfc6", "#7c4a36")
    """The ground and the edge of a village, and of a city."""
    roofs: tuple[str, ...] = ("#7c3a2a", "#5e3428", "#96503a")
    blocks: tuple[str, ...] = (*(("#a85a44", "#9c4f3c", "#b46c52", "#8a4634") * 3), "#8fa86a")


_GROUNDS = {
    "desert": Ground("#f3e7c6", "#e6d0a0", "#9a7c48", 0.013),
    "steppe": Ground("#ece2ba", "#cbce9a", "#6f7640", 0.02),
    "survey": Ground(
        "#f4f2e9",
        "#e6e3d3",
        "#8f8c78",
        0.008,
        modern=True,
        terrain=TERRAIN
        | {
            "dunes": "#f5e4a4",
            "marsh": "#bcd9d0",
            "fields": "#b9dca0",
            "hill": "#e2bfa2",
            "mountain": "#b3836f",
            "water": "#86cbe8",
            "city": "#8b8490",
            "village": "#f7cf5a",
        },
        paper="#f1f1ec",
        ink="#1c2f45",
        grid="#27323e",
        shore="#17679f",
        waterway="#6cc1ea",
        waters=("#c4e9f4", "#3fa4d8", "#3aa0dc"),
        banks=("#8b8572", "#faf7ea"),
        dune_foot="#ecd27e",
        dune_height=0.034,
        marsh=("#d3e3d6", "#a4d3e0"),
        heights=("#ebcfb4", "#d5a584", "#e6cdbd"),
        crops=("#b9dca0", "#b1d798", "#c1e0a8", "#b5d99e", "#c8e3ad", "#a9d294", "#cfe5b2"),
        streets=("#f9d66b", "#8a6a1c", "#fbe9a8", "#33303a"),
        roofs=("#2f2d36", "#44414d"),
        blocks=("#55515f", "#46434f", "#686373", "#3a3843"),
    ),
    "aeronautical": Ground(
        "#f8f3df",
        "#f0e6c8",
        "#a8966c",
        0.006,
        chart=True,
        terrain=TERRAIN
        | {
            "dunes": "#f7eecf",
            "marsh": "#a5c9ab",
            "fields": "#d9e6bd",
            "hill": "#d3bda9",
            "water": "#b4dbe0",
            "city": "#ffdf3d",
        },
        paper="#faf6e8",
        ink="#1b2c52",
        grid="#3a3a48",
        shore="#23709c",
        waterway="#58b0d6",
        waters=("#8fcadb", "#d5eeec", "#3f9fd0"),
        banks=("#1b3a78", "#fffdf4"),
        dune_foot="#f3e6bf",
        dune_height=0.02,
        marsh=("#b3d1ae", "#9ccbc4"),
        crops=("#c6dbaa", "#e6edca"),
        streets=("#ffdf3d", "#2b2723", "#fff3a6", "#2b2723"),
        blocks=("#ffdb2e", "#fbd126", "#ffe14f", "#f2c21e"),
    ),
}


def ground(style: str) -> Ground:
    return _GROUNDS.get(style, _GROUNDS["desert"])


def terrain_tint(look: Ground, style: str) -> QColor:
    if style in look.terrain:
        return QColor(look.terrain[style])
    return QColor.fromHsv(zlib.crc32(style.encode()) % 360, 55, 205)


def side_colour(rank: int) -> str:
    return _SIDES[rank % len(_SIDES)]
