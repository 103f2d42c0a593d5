"""The journal beside an autosave: the actions since the whole file was last written."""

import codecs
import hashlib
import io
import os
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sinaiwar.content.reader import read_bytes
from sinaiwar.engine.actions import Action
from sinaiwar.engine.decisions import Plan
from sinaiwar.saves.annals import head_of


class Sketch(msgspec.Struct):
    """The pending draft, as far as it has been edited."""

    sketch: Plan | None


def journal_path(save: Path) -> Path:
    return save.with_name(save.name + ".journal")


def heading(save_text: str) -> str:
    """Ties a journal to the one version of the save that it goes on from."""
    head = head_of(save_text).replace("\xa0", " ")  # as the reader may have done
    return hashlib.sha256(head.encode()).hexdigest() + "\n"


def line(action: Action) -> str:
    answers = tuple(option.answer for option in action.options)
    return msgspec.json.encode(msgspec.structs.replace(action, options=answers)).decode() + "\n"


def sketch_line(sketch: Plan | None) -> str:
    return msgspec.json.encode(Sketch(sketch)).decode() + "\n"


def is_sketch(text: bytes) -> bool:
    return text.startswith(b'{"sketch"')


def read_journal(save: Path, save_text: str) -> Iterator[Action | Sketch]:
    """The actions that follow this save. A damaged line raises `ValueError` when it is reached."""
    if not os.path.isfile(path := journal_path(save)):  # noqa: PTH113
        return
    lines = io.BytesIO(read_bytes(path).removeprefix(codecs.BOM_UTF8))
    if lines.readline().strip() != heading(save_text).strip().encode():
        return
    for text in filter(bytes.strip, lines):
        try:
            if is_sketch(text):
                yield msgspec.json.decode(text, type=Sketch)
            else:
                yield msgspec.json.decode(text, type=Action)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            if text.endswith(b"\n"):
                raise ValueError("a damaged line") from error
            # Otherwise the program was stopped while it wrote this last line.
