"""The list of recent games."""

import contextlib
import os
from datetime import datetime
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlparse

import msgspec

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import user_folder
from sinaiwar.saves.files import write_without_waiting
from sinaiwar.saves.journal import journal_path

MOST_RECENT = 12


class Recent(msgspec.Struct, frozen=True):
    uri: str
    """The path as a file URI, which holds any name in any locale."""
    title: str
    progress: str
    played: datetime
    automatic: bool

    @property
    def path(self) -> Path:
        parts = urlparse(self.uri)
        text = os.fsdecode(unquote_to_bytes(f"//{parts.netloc}" * bool(parts.netloc) + parts.path))
        return Path(text[1:] if text[2:3] == ":" else text)


def _file() -> Path:
    return user_folder() / "recent.json"


def recent_games() -> list[Recent]:
    try:
        listed = msgspec.json.decode(_file().read_bytes(), type=list[Recent])
    except (OSError, UnicodeDecodeError, msgspec.DecodeError):
        return []
    found = (_up_to_date(game) for game in listed if os.path.exists(game.path))  # noqa: PTH110
    return sorted(found, key=lambda game: game.played.isoformat(), reverse=True)


def _up_to_date(game: Recent) -> Recent:
    """The list is written once a turn, so after a kill only the journal knows the last action."""
    with contextlib.suppress(OSError, TypeError):
        written = datetime.fromtimestamp(journal_path(game.path).stat().st_mtime)
        return msgspec.structs.replace(game, played=max(game.played, written))
    return game


def remember(path: Path, title: str, progress: str, *, automatic: bool) -> None:
    _put(Recent(path.resolve().as_uri(), title, progress, datetime.now(), automatic))


def backdate(autosave: Path, played: datetime) -> None:
    with contextlib.suppress(OSError):
        os.utime(journal_path(autosave), (played.timestamp(),) * 2)
    for game in recent_games():
        if game.path == autosave.resolve():
            _put(msgspec.structs.replace(game, played=played))


def _put(entry: Recent) -> None:
    """The list is a convenience, so a failure to write it is passed over."""
    listed = [entry, *(game for game in recent_games() if game.uri != entry.uri)][:MOST_RECENT]
    with contextlib.suppress(OSError, FileError):
        user_folder().mkdir(parents=True, exist_ok=True)
        write_without_waiting(_file(), msgspec.json.encode(listed))
