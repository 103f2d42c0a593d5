"""The save file: its schema and its migrations."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.reader import Document, Key, Record
from sinaiwar.engine.decisions import Option, Plan
from sinaiwar.engine.game import Account
from sinaiwar.engine.interventions import OwnDice
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.saves.margin import Margin

FORMAT = 1
MARK = "sinaiwar_save"

MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For each earlier format, what rewrites its data in place as the next."""

Count = Annotated[int, msgspec.Meta(ge=0)]


class Seating(Record):
    """How the players sit at the game, and what one of them has half done."""

    mode: Literal["hotseat", "solo"] = "hotseat"
    sketch: Plan | None = None
    """The pending draft, as far as it has been edited."""
    seen: dict[str, int] = {}
    """How long the log was when each player last had his go."""
    unwarned: list[str] = []
    """Each `player topic` whose warnings are off. A player with no name goes by his side."""
    fog: bool = False
    """In solo, only what the side to move knows is shown."""
    by_chance: Literal["", "israeli", "arab"] = ""
    """In solo, the side whose secret choices are made at random, and not shown."""
    computer: tuple[Literal["israeli", "arab"], ...] = ()
    """The seats (`Ruleset.seat`) that the computer has, in the order in which it was given them."""


class Snapshot(Record):
    open_rolls: Count
    secret_rolls: Count
    log_length: Count
    state: dict[str, Any]
    own_dice: OwnDice = ""
    roller: Literal["", "israeli", "arab"] = ""


class Gesture(Record):
    """How the window stood when it failed, and what it was being asked to do."""

    size: tuple[Count, Count]
    page: str = "map"
    map: str = ""
    curtain: bool = False
    peeking: bool = False
    selected: str = ""
    hex: str = ""
    """Under the pointer, if that was on the map. Otherwise `point` is its place in the window."""
    point: tuple[int, int] | None = None
    mouse_button: Count = 0
    key: Count = 0
    modifiers: Count = 0
    text: str = ""
    button: str = ""
    """The words on the button that was pressed."""


class Fault(Record):
    release: str
    trace: str
    action: str = ""
    """The action in which a rule failed, as a line of a journal."""
    gesture: Gesture | None = None


class Earlier(Record):
    """The owner's values as they were until the players took up others."""

    until: Count
    """The entry of the history at which they did."""
    components: dict[str, str] = {}


class SaveFile(Record):
    sinaiwar_save: int
    scenario: str
    seed: int
    seating: Seating
    account: Account
    digest: str
    """Of the position that the tail leads to."""
    tail: list[Option]
    """The answers given since the snapshot."""
    snapshot: Snapshot
    rules_used: dict[str, int]
    scenario_text: str | None = None
    """The whole scenario file, unless it is one that ships with the program."""
    components: dict[str, str] = {}
    """The owner's files that the game is played with, by part."""
    earlier_components: list[Earlier] = []
    margin: Margin | None = None
    fault: Fault | None = None
    """Only in the report of one."""
    log: list[str] = []
    history: list[str] = []
    checksum: str = ""
    """Of the log and the history. While it holds, they are as they were written."""
    end: str = ""
    """Written last, so that a file that was cut off is known."""


def is_save(document: Document) -> bool:
    return document.key(MARK) in document.data


def from_document(document: Document) -> SaveFile:
    if not is_save(document):
        raise document.error(f"not a saved game: it has no '{MARK}' line")
    version = document.convert(int, MARK)
    if version > FORMAT or (version < FORMAT and version not in MIGRATIONS):
        cause = (
            f"this save has format {version}, and this release of sinaiwar reads format {FORMAT}"
        )
        raise document.error(cause + "; a newer release will open it" * (version > FORMAT), MARK)
    if str(document.data.get(document.key("end"))).strip().lower() != "complete":
        last_line = document.text.rstrip().count("\n") + 1
        raise FileError(document.file, "the file is cut off: 'end: complete' is missing", last_line)
    for earlier in range(version, FORMAT):
        MIGRATIONS[earlier](document.data)
    save = document.convert(SaveFile)
    _respell_sides(document, save)
    return save


def _respell_sides(document: Document, save: SaveFile) -> None:
    def player(name: str) -> str:
        """Where players change sides they have names of their own."""
        return name.lower() if name.lower() in SIDES else name

    def side(name: str, *path: Key) -> str:
        if player(name) not in SIDES:
            raise document.error(f"'{name}' is not a side{suggestion(name, SIDES)}", *path)
        return player(name)

    orders = tuple(
        replace(
            order.in_lower_case(),
            side=side(order.side, "account", "orders", index),
            player=player(order.player),
        )
        for index, order in enumerate(save.account.orders)
    )
    resigned = save.account.resigned
    resigned = None if resigned is None else side(resigned, "account", "resigned")
    save.account = replace(save.account, orders=orders, resigned=resigned)
    save.seating.seen = {player(name): seen for name, seen in save.seating.seen.items()}
