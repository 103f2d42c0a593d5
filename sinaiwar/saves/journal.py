"""The journal beside an autosave: the actions since the whole file was last written."""

import codecs
import hashlib
import io
import os
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec

from sinaiwar.content.limits import MOST_LINES
from sinaiwar.content.reader import read_bytes
from sinaiwar.engine.actions import Action
from sinaiwar.engine.decisions import Plan
from sinaiwar.saves.annals import head_of

_RESTATEMENT = b'{"head"'
_LAYOUT = b" \t\r\n'\""
CHECKSUM = b',"checksum":'
_Kept = Annotated[int, msgspec.Meta(ge=0, le=MOST_LINES)]


class Sketch(msgspec.Struct):
    """The pending draft, as far as it has been edited."""

    sketch: Plan | None


class Restatement(msgspec.Struct):
    """The whole game as it differs from the save. It stands for all the lines before it."""

    head: dict[str, Any]
    """A save's keys, without its log and history."""
    log_kept: _Kept
    log: list[str]
    """What follows the first `log_kept` entries of the save's."""
    history_kept: _Kept
    history: list[str]

    def as_read(self) -> Any:
        """The head as the reader would give it, with text for every number and truth value."""
        return _as_text(self.head | {"end": "complete"})


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_text(each) for each in value]
    return value if value is None or isinstance(value, str) else str(value).lower()


def journal_path(save: Path) -> Path:
    return save.with_name(save.name + ".journal")


def heading(save_text: str) -> str:
    """Ties a journal to the one version of the save that it goes on from, however typed."""
    head = re.sub("#.*", "", head_of(save_text)).replace("\xa0", "")
    return hashlib.sha256(head.encode().lower().translate(None, _LAYOUT)).hexdigest() + "\n"


def line(action: Action) -> str:
    answers = tuple(option.answer for option in action.options)
    return msgspec.json.encode(msgspec.structs.replace(action, options=answers)).decode() + "\n"


def sketch_line(sketch: Plan | None) -> str:
    return msgspec.json.encode(Sketch(sketch)).decode() + "\n"


def is_sketch(text: bytes) -> bool:
    return text.startswith(b'{"sketch"')


def restatement_line(restatement: Restatement) -> str:
    return sealed(msgspec.json.encode(restatement)[:-1]).decode() + "\n"


def sealed(unclosed: bytes) -> bytes:
    """A JSON object ended with its checksum, since damage to it might otherwise look sound."""
    return b'%b%b"%08x"}' % (unclosed, CHECKSUM, zlib.crc32(unclosed))


def is_restatement(text: bytes) -> bool:
    return text.startswith(_RESTATEMENT)


def read_journal(save: Path, save_text: str) -> bytes:
    """The lines that follow this save, each with a line break before it."""
    if not os.path.isfile(path := journal_path(save)):  # noqa: PTH113
        return b""
    if (raw := read_bytes(path)).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raw = raw.decode("utf-16", "replace").encode()
    first, line_break, rest = raw.removeprefix(codecs.BOM_UTF8).partition(b"\n")
    return line_break + rest if first.strip() == heading(save_text).strip().encode() else b""


def last_restatement(lines: bytes) -> tuple[Restatement, bytes] | None:
    """The last that is whole, with the lines after it. It may raise `ValueError`."""
    start = len(lines)
    while (start := lines.rfind(b"\n" + _RESTATEMENT, 0, start)) >= 0:
        end = lines.find(b"\n", start + 1)
        text = lines[start + 1 : end].rstrip()
        if end > 0 and text == sealed(text.rpartition(CHECKSUM)[0]):
            try:
                return msgspec.json.decode(text, type=Restatement), lines[end:]
            except msgspec.DecodeError as error:
                raise ValueError("a damaged line") from error
    return None


def deeds(lines: bytes) -> Iterator[Action | Sketch]:
    """A damaged line raises `ValueError` when it is reached, and so does a restatement."""
    for text in filter(bytes.strip, io.BytesIO(lines)):
        try:
            if is_restatement(text):
                raise msgspec.DecodeError
            if is_sketch(text):
                yield msgspec.json.decode(text, type=Sketch)
            else:
                yield msgspec.json.decode(text, type=Action)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            if text.endswith(b"\n"):
                raise ValueError("a damaged line") from error
            # Otherwise the program was stopped while it wrote this last line.
