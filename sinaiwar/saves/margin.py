"""What the players have written on a game. None of it affects play."""

from sinaiwar.content.reader import Record
from sinaiwar.hexes import Hex


class Remark(Record):
    """A bookmark or a note on the timeline."""

    at: int
    """An index into the history."""
    text: str = ""
    author: str = ""
    """The side or named player who alone may read it until the end; empty if both may."""


class MapNote(Record):
    """Words on a hex, or an arrow from it."""

    map: str
    hex: Hex
    to: Hex | None = None
    text: str = ""
    author: str = ""


class Progress(Record):
    """How far a guided first game has come."""

    done: dict[str, int] = {}
    """Each step that is behind the player, with the length of the history when it was done."""


class Margin(Record):
    remarks: list[Remark] = []
    map_notes: list[MapNote] = []
    lesson: Progress | None = None
