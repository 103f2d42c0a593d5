"""Descriptions of the displays beside the map: boxes, tracks and tables with counters on them."""

from typing import Literal

from msgspec import Struct

from sinaiwar.engine.scene import Colour, Counter

BOARD_WIDTH = 1600
"""Boards are laid out on a page this wide, and scaled to the window."""


class Cell(Struct, frozen=True):
    """A slot of a box or a space of a track."""

    counters: tuple[Counter, ...] = ()
    label: str = ""
    note: str = ""
    state: Literal["plain", "past", "lit"] = "plain"


class Table(Struct, frozen=True):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    lit_row: int | None = None
    lit_column: int | None = None
    first_width: int | None = None
    """Fixes the first column and sets the rest flush left, so that several tables line up."""


class Box(Struct, frozen=True):
    id: str
    title: str
    rect: tuple[int, int, int, int]
    """Left, top, width and height."""
    colour: Colour
    layout: Literal["tray", "slots", "track", "table", "text"] = "tray"
    """A tray holds its cells' counters in rows, each cell under its label if it has one.
    Slots are places in order, each for a counter or a pair. A track is a row of spaces."""
    cells: tuple[Cell, ...] = ()
    table: Table | None = None
    lines: tuple[str, ...] = ()
    """Paragraphs: the body of a text box, the footnotes of any other."""
    note: str = ""
    """Small text at the right of the title."""
    number: str = ""
    icon: str = ""


class Board(Struct, frozen=True):
    id: str
    tab: str
    title: str
    subtitle: str
    height: int
    """The title takes the first 100 units."""
    boxes: tuple[Box, ...]
