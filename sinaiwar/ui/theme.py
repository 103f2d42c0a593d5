"""The window's colours and type."""

from functools import cache
from typing import Literal

from msgspec import Struct
from PySide6.QtGui import QColor, QFont, QFontDatabase

from sinaiwar.content.folders import RESOURCES
from sinaiwar.engine.scene import Tone

_CHANGING: list[tuple[QColor, str, str]] = []


class _Setting(Struct):
    light: bool = False
    scale: float = 1
    edition: int = 0


_now = _Setting()


def changing(dark: str, light: str) -> QColor:
    """A colour that is altered in place with the theme. One derived from it is not."""
    colour = QColor(light if _now.light else dark)
    _CHANGING.append((colour, dark, light))
    return colour


BAR = changing("#171b1e", "#e4e1d8")
PANEL = changing("#22282c", "#f7f5ef")
RAISED = changing("#30383e", "#d6d2c6")
LINE = changing("#4b5861", "#a19c8e")
"""Borders and dividing lines."""
TEXT = changing("#ece6d6", "#1d2023")
SOFT = changing("#c3c8c6", "#383e42")
"""Running text beneath a title."""
DIM = changing("#9ba6ab", "#50585d")
ACCENT = changing("#f2bf4b", "#7a4d00")
"""Gold text and lines on the panels. SELECTED is the gold ground for INK."""
LINK = changing("#86b6e0", "#1b5596")
FOCUS = changing("#ffffff", "#000000")
"""The ring round what has the keyboard."""

TONE_TEXT: dict[Tone, QColor] = {
    "plain": TEXT,
    "good": changing("#82c97c", "#23641f"),
    "mixed": ACCENT,
    "bad": changing("#f08462", "#a82416"),
    "info": LINK,
    "special": changing("#c0a0ee", "#62359a"),
}
"""Text on the panels."""

# The rest are the same in both themes, as are the map, the counters and the paper displays.
LINK_ON_PAPER = QColor("#225ea0")
PAPER = QColor("#f6eed8")
INK = QColor("#26211b")
SHADE = QColor("#171b1e")

SELECTED = QColor("#f2bf4b")
MAY_ACT = QColor("#8fe6ff")
REACH = QColor("#2b78bd")
TARGET = QColor("#e2402e")

TONE_FILL: dict[Tone, QColor] = {
    "plain": QColor("#2b3237"),
    "good": QColor("#3f7d3a"),
    "mixed": QColor("#b97d12"),
    "bad": QColor("#c1261d"),
    "info": QColor("#225ea0"),
    "special": QColor("#6a3d9e"),
}
"""Grounds for white text."""

Typeface = Literal["window", "counter", "map"]
_FAMILIES: dict[Typeface, str] = {
    "window": "Inter",
    "counter": "Roboto Condensed",
    "map": "Linux Libertine O",
}


def choose(*, light: bool, scale: float) -> None:
    """Widgets that exist already are left to `appearance`."""
    _now.light, _now.scale = light, scale
    _now.edition += 1
    for colour, *names in _CHANGING:
        colour.setRgba(QColor(names[light]).rgba())


def is_light() -> bool:
    return _now.light


def scale() -> float:
    return _now.scale


def edition() -> int:
    """Changes with the theme and the text size. It belongs in the key of a kept picture."""
    return _now.edition


def px(length: float) -> int:
    """A length that grows with the text."""
    return round(length * _now.scale)


def link_among(ink: QColor) -> QColor:
    """The colour of a link in text of this colour."""
    return LINK if ink.lightness() > 140 else LINK_ON_PAPER


@cache
def load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.[ot]tf")):
        QFontDatabase.addApplicationFont(str(path))


def font(
    typeface: Typeface, pixels: int, *, bold: bool = False, italic: bool = False, spacing: float = 0
) -> QFont:
    """At the chosen text size."""
    return fixed_font(typeface, px(pixels), bold=bold, italic=italic, spacing=spacing)


def fixed_font(
    typeface: Typeface, pixels: int, *, bold: bool = False, italic: bool = False, spacing: float = 0
) -> QFont:
    """For what has a zoom of its own: the map, the counters and painted pages."""
    load_fonts()
    made = QFont([_FAMILIES[typeface], _FAMILIES["window"]])
    made.setPixelSize(max(pixels, 1))
    made.setBold(bold)
    made.setItalic(italic)
    if spacing:
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return made
