"""The window's colours and type."""

from functools import cache
from typing import Literal

from PySide6.QtGui import QColor, QFont, QFontDatabase

from sinaiwar.content.folders import RESOURCES
from sinaiwar.engine.scene import Tone

BAR = QColor("#171b1e")
PANEL = QColor("#22282c")
RAISED = QColor("#30383e")
TEXT = QColor("#ece6d6")
DIM = QColor("#9ba6ab")
LINK = QColor("#86b6e0")
LINK_ON_PAPER = QColor("#225ea0")
PAPER = QColor("#f6eed8")
INK = QColor("#26211b")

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

TONE_TEXT: dict[Tone, QColor] = {
    "plain": TEXT,
    "good": QColor("#82c97c"),
    "mixed": SELECTED,
    "bad": QColor("#f08462"),
    "info": LINK,
    "special": QColor("#c0a0ee"),
}
"""Text on the dark panels."""

Typeface = Literal["window", "counter", "map"]
_FAMILIES: dict[Typeface, str] = {
    "window": "Inter",
    "counter": "Roboto Condensed",
    "map": "Linux Libertine O",
}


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
    load_fonts()
    made = QFont([_FAMILIES[typeface], _FAMILIES["window"]])
    made.setPixelSize(max(pixels, 1))
    made.setBold(bold)
    made.setItalic(italic)
    if spacing:
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return made
