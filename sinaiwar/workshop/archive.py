"""A set as one zip: the owner's components, pictures and scenarios."""

import contextlib
import filecmp
import io
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from sinaiwar.content.component_set import ComponentSet, part_files
from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import components_folder
from sinaiwar.content.reader import from_bytes, read_text
from sinaiwar.games import GAMES, game_box, own_folder, shipped_scenarios
from sinaiwar.saves.files import require_writable, unwritable, write_atomically
from sinaiwar.workshop import packing_list as rules
from sinaiwar.workshop.packing_list import MB, SCENARIOS, Item

REPLACED = "replaced"
"""The folder, beside the games', in which an import keeps the files that it replaces."""


class Imported(NamedTuple):
    files: int
    skipped: int
    """Files of the zip that are no part of a set."""
    kept: Path | None

    @property
    def summary(self) -> str:
        sentences = [f"Imported {counted(self.files)}."]
        sentences += [f"Left out {counted(self.skipped)} that a set has no use for."] * (
            self.skipped > 0
        )
        return " ".join(sentences + [f"What was replaced is in {self.kept}."] * bool(self.kept))


def counted(files: int) -> str:
    return f"{files:,} file{'s' * (files != 1)}"


def export_set(path: Path, games: Iterable[str] = GAMES) -> int:
    """Gives the number of files. A set that could not be imported again is refused."""
    require_writable(path)
    try:
        files = {item: file for game in games for item, file in _files_of(game)}
        if not files:
            raise FileError(components_folder(), "there are no components or scenarios to export")
        rules.check_totals(path, [file.stat().st_size for file in files.values()])
        with tempfile.TemporaryFile() as packed:
            with zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
                for item, file in files.items():
                    squeeze = item.is_text and file.stat().st_size <= MB  # or it may pass the ratio
                    archive.write(file, item.name, zipfile.ZIP_DEFLATED if squeeze else None)
            packed.seek(0)
            write_atomically(path, iter(partial(packed.read, MB), b""))
    except OSError as error:
        raise unwritable(Path(error.filename or path), error) from None
    return len(files)


def _files_of(game: str) -> Iterator[tuple[Item, Path]]:
    _check(ComponentSet.current(game_box(game).name))
    folder = components_folder() / game
    named = {file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*"))}
    named |= {f"{SCENARIOS}/{file.name}": file for file in sorted(own_folder(game).glob("*.yaml"))}
    for name, file in named.items():
        if file.is_file() and (item := rules.item_named(f"{game}/{name}")):
            if cause := rules.fault_in_name(name) or rules.fault_in_size(item, file.stat().st_size):
                raise FileError(file, cause)
            yield item, file


def _check(own: ComponentSet) -> None:
    for part, _ in own.overlays:
        game_box(own.game).components(own).check(part)


def import_set(path: Path) -> Imported:
    """Add a zip's files to the user's. On `FileError`, nothing has changed."""
    root = components_folder()
    with _opened(path) as archive:
        members = archive.infolist()
        listed = rules.packing_list(path, members)
        try:
            root.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".import-", dir=root) as name:
                stage = Path(name)
                for item, member in listed.items():
                    _unpack(archive, member, stage / item.name, path, item)
                games = dict.fromkeys(item.game for item in listed)
                outdated = [old for game in games for old in _vet(game, stage / game, path)]
                kept = _move_in(stage, listed, outdated)
        except OSError as error:
            raise unwritable(Path(error.filename or root), error) from None
    return Imported(len(listed), sum(not each.is_dir() for each in members) - len(listed), kept)


class _Metered(io.FileIO):
    """`zipfile` reads a zip's whole index at once, however long it says that it is."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > 4 * MB:
            raise FileError(self.name, f"holds more than the limit of {rules.MOST_FILES:,} files")
        return super().read(size)


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with _Metered(path) as file, zipfile.ZipFile(file) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise FileError(path, f"not a zip file, or a damaged one ({error})") from None
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror or error}".lower()) from None


def _unpack(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, target: Path, path: Path, item: Item
) -> None:
    """`zipfile` stops at the size that the index gives, and checks the file's CRC."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(member) as source, target.open("xb") as file:
        start = source.read(8)
        if not (item.is_text or start.startswith(rules.PICTURE_MARKS)):
            raise FileError(path, f"'{member.filename}' is not a picture")
        file.write(start)
        shutil.copyfileobj(source, file, MB)
    if item.is_scenario:
        document = from_bytes(target.read_bytes(), _inside(path, item.name))
        if document.key("scenario") not in document.data:
            raise document.error("not a scenario: it has no 'scenario: GAME/NAME' line")
        if f"{item.game}/{item.within.stem.lower()}" in shipped_scenarios():
            raise FileError(document.file, "a shipped scenario has this name")


def _inside(path: Path, name: object) -> str:
    return f"{path} ({name})"


def _vet(game: str, folder: Path, path: Path) -> list[Item]:
    """Check the set as it would be, and give the user's files for the parts that it brings."""

    def name(file: str | Path) -> str:
        return _inside(path, Path(file).relative_to(folder.parent).as_posix())

    brought, faults = part_files(game, folder)
    home = components_folder() / game
    own = game_box(game).sound()
    try:
        if faults:
            raise faults[0]
        for part, file in brought.items():
            own = own.with_text(part, read_text(file), name(file))
    except FileError as error:
        raise FileError(name(error.file), error.cause, error.line) from None
    _check(own)
    present = (file for part, file in part_files(game, home)[0].items() if part in brought)
    return [Item(game, PurePosixPath(file.relative_to(home).as_posix())) for file in present]


def _move_in(stage: Path, items: Iterable[Item], outdated: list[Item]) -> Path | None:
    """Gives the folder of what was replaced, if anything was."""
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}"
    kept, same, new = components_folder() / REPLACED / stamp, list[Item](), list[Item]()
    for item in items:
        if not item.home.parent.resolve().is_relative_to(item.root.resolve()):
            raise FileError(item.home.parent, "is a link that leads out of the set's folder")
        present = item.home.is_file() and filecmp.cmp(item.home, stage / item.name, shallow=False)
        (same if present else new).append(item)
    old = [item for item in dict.fromkeys([*outdated, *new]) if item not in same]
    aside = [(item.home, kept / item.name) for item in old if os.path.lexists(item.home)]
    done = []
    try:
        for source, target in [*aside, *((stage / item.name, item.home) for item in new)]:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            shutil.move(target, source)
        raise
    return kept if aside else None
