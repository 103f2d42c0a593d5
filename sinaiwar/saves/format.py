"""The save file: its schema, its text and its migrations."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

import msgspec
import yaml

from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import Document, Record
from sinaiwar.engine.decisions import Option, Plan
from sinaiwar.engine.game import Account
from sinaiwar.engine.ruleset import SIDES

FORMAT = 1
MARK = "sinaiwar_save"

MIGRATIONS: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For each earlier format, what rewrites its data in place as the next."""

Count = Annotated[int, msgspec.Meta(ge=0)]

_NOT_FOR_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class Seating(Record):
    """How the players sit at the game, and what one of them has half done."""

    mode: Literal["hotseat", "solo"] = "hotseat"
    sketch: Plan | None = None
    """The pending draft, as far as it has been edited."""
    seen: dict[str, int] = {}
    """How long the log was when each player last had his go."""
    unwarned: list[str] = []
    """Each `player topic` whose warnings are off. A player with no name goes by his side."""


class Snapshot(Record):
    open_rolls: Count
    secret_rolls: Count
    log_length: Count
    state: dict[str, Any]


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
    log: list[str] = []
    history: list[str] = []
    end: str = ""
    """Written last, so that a file that was cut off is known."""


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> Any:
        """A scenario inside a save keeps its lines."""
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _json_lines(key: str, lines: Iterable[str]) -> str:
    """A list of JSON lines. The YAML dumper would take ten times as long over them."""
    items = "".join(["- '" + line.replace("'", "''") + "'\n" for line in lines])
    if not items.isascii() or "\x7f" in items:
        items = _NOT_FOR_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", items)
    return f"{key}:\n{items}" if items else ""


def to_text(save: SaveFile) -> str:
    head = msgspec.to_builtins(msgspec.structs.replace(save, log=[], history=[]))
    text: str = yaml.dump(
        head,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=200,
    )
    return (
        text
        + _json_lines("log", save.log)
        + _json_lines("history", save.history)
        + "end: complete\n"
    )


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
        raise document.error(cause, MARK)
    if str(document.data.get(document.key("end"))).strip().lower() != "complete":
        last_line = document.text.rstrip().count("\n") + 1
        raise FileError(document.file, "the file is cut off: 'end: complete' is missing", last_line)
    for earlier in range(version, FORMAT):
        MIGRATIONS[earlier](document.data)
    save = document.convert(SaveFile)
    if save.account.resigned not in (*SIDES, None):
        raise document.error(f"'{save.account.resigned}' is not a side", "account", "resigned")
    return save
