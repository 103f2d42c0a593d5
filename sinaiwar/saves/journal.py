"""The journal beside an autosave: the actions since the whole file was last written."""

import hashlib
from pathlib import Path

import msgspec

from sinaiwar.engine.game import Action


def journal_path(save: Path) -> Path:
    return save.with_name(save.name + ".journal")


def heading(save_text: str) -> str:
    """Ties a journal to the one version of the save that it goes on from."""
    return hashlib.sha256(save_text.encode()).hexdigest() + "\n"


def line(action: Action) -> str:
    answers = tuple(option.answer for option in action.options)
    return msgspec.json.encode(msgspec.structs.replace(action, options=answers)).decode() + "\n"


def read_journal(save: Path, save_text: str) -> list[Action]:
    try:
        first, *lines = journal_path(save).read_bytes().splitlines(keepends=True) or [b""]
    except OSError:
        return []
    actions = []
    for text in lines if first == heading(save_text).encode() else []:
        try:
            actions.append(msgspec.json.decode(text, type=Action))
        except msgspec.DecodeError:
            break  # the program was stopped while it wrote this line
    return actions
