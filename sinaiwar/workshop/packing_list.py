"""What a set's zip may hold, and where each of its files belongs."""

import re
import stat
import zipfile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import components_folder

MB = 1_000_000
MOST_FILES = 5_000
MOST_IN_ALL, MOST_IN_A_PICTURE, MOST_IN_A_TEXT = 1_000 * MB, 200 * MB, 2 * MB
MOST_RATIO = 200
"""Of a file's size to its packed size, for files of more than 1 MB."""

SCENARIOS = "scenarios"
TEXTS = (".yaml", ".yml")
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".bmp", ".gif")
PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"II", b"MM", b"BM", b"GIF8")

_BARRED = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
"""In a name: what leads elsewhere, or cannot be written on some system."""
_LONGEST_NAME, _DEEPEST = 200, 8


class Item(NamedTuple):
    game: str
    within: PurePosixPath
    """Its place in the game's folder of the zip."""

    @property
    def name(self) -> str:
        return f"{self.game}/{self.within}"

    @property
    def is_text(self) -> bool:
        return self.within.suffix.lower() in TEXTS

    @property
    def is_scenario(self) -> bool:
        return self.within.parts[:-1] == (SCENARIOS,) and self.is_text

    @property
    def root(self) -> Path:
        """The folder that it may not leave."""
        return games.own_folder(self.game) if self.is_scenario else components_folder() / self.game

    @property
    def home(self) -> Path:
        return self.root / (f"{self.within.stem}.yaml" if self.is_scenario else self.within)


def item_named(name: str) -> Item | None:
    """None for what is no part of a set. A zip made by hand may have folders round the games'."""
    steps = [step for step in name.replace("\\", "/").split("/") if step not in ("", ".")]
    if any(step.startswith((".", "~", "__MACOSX")) for step in steps):
        return None
    at = next((n for n, step in enumerate(steps[:-1]) if step.lower() in games.GAMES), None)
    if at is None or PurePosixPath(steps[-1]).suffix.lower() not in (*TEXTS, *PICTURES):
        return None
    among_scenarios = [SCENARIOS] * (steps[:at][-1:] == [SCENARIOS])
    return Item(steps[at].lower(), PurePosixPath(*among_scenarios, *steps[at + 1 :]))


def fault_in_name(name: str) -> str:
    steps = name.replace("\\", "/").split("/")
    if not steps[0] or ".." in steps or ":" in steps[0]:
        return "would be written outside the set's folder"
    if len(steps) > _DEEPEST or any(len(step.encode()) > _LONGEST_NAME for step in steps):
        return "has too long a name"
    if any(_BARRED.search(step) for step in steps if step != "."):
        return "has a name that some systems cannot write"
    return ""


def fault_in_size(item: Item, size: int) -> str:
    most = MOST_IN_A_TEXT if item.is_text else MOST_IN_A_PICTURE
    return f"is larger than the limit of {most // MB} MB" if size > most else ""


def check_totals(path: Path, sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES:
        raise FileError(path, f"holds more than the limit of {MOST_FILES:,} files")
    if sum(sizes) > MOST_IN_ALL:
        raise FileError(path, f"unpacks to more than the limit of {MOST_IN_ALL // MB:,} MB")


def packing_list(path: Path, members: list[zipfile.ZipInfo]) -> dict[Item, zipfile.ZipInfo]:
    """The set's files in a zip. Raises `FileError` before anything is unpacked."""
    check_totals(path, [member.file_size for member in members])
    found: dict[Item, zipfile.ZipInfo] = {}
    homes = set()
    for member in members:
        if not member.filename or member.header_offset < 0:
            raise zipfile.BadZipFile("its index is spoiled")
        item = None if member.is_dir() else item_named(member.filename)
        if cause := fault_in_name(member.orig_filename) or (item and _fault_in(item, member)):
            raise FileError(path, f"'{member.orig_filename}' {cause}")
        if item:
            if (home := str(item.home).lower()) in homes:
                raise FileError(path, f"'{member.filename}' is given twice")
            homes.add(home)
            found[item] = member
    if not found:
        cause = f"it has no files in a folder called {' or '.join(games.GAMES)}"
        raise FileError(path, f"not a set of components: {cause}")
    return found


def _fault_in(item: Item, member: zipfile.ZipInfo) -> str:
    if stat.S_IFMT(member.external_attr >> 16) not in (0, stat.S_IFREG):
        return "is a link, or some other thing that is not a file"
    if member.flag_bits & 1:
        return "is locked with a password"
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is packed by another method than the usual one, Deflate"
    if member.file_size > max(MB, MOST_RATIO * member.compress_size):
        return f"unpacks to more than the limit of {MOST_RATIO} times its packed size"
    return fault_in_size(item, member.file_size)
