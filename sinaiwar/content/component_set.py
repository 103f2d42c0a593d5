"""An owner's values for one game: the texts of his files, laid over the shipped ones."""

import os
from functools import cache
from pathlib import Path

from msgspec import Struct

from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.folders import RESOURCES, components_folder
from sinaiwar.content.reader import Document, parse, read, read_text
from sinaiwar.content.spelling import plain

CHARTS, MAPS = "charts/", "maps/"


class ComponentSet(Struct, frozen=True):
    """With no overlays it is the shipped values, and is false."""

    game: str
    overlays: tuple[tuple[str, str], ...] = ()
    """Each part that the owner has changed, such as `charts/combat`, with his text. In order."""
    files: tuple[tuple[str, str], ...] = ()
    """What messages call the file of each."""

    def __bool__(self) -> bool:
        return bool(self.overlays)

    @staticmethod
    def current(game: str) -> "ComponentSet":
        """The user's set as it is on the disk now."""
        own, faults = read_folder(game, components_folder() / game)
        if faults:
            raise faults[0]
        return own

    @property
    def parts(self) -> tuple[str, ...]:
        """All that the game has, changed or not."""
        return _parts(self.game)

    def text(self, part: str) -> str | None:
        return dict(self.overlays).get(part)

    def file(self, part: str) -> str:
        return dict(self.files).get(part) or f"{self.game}/{file_name(part)}"

    def with_text(self, part: str, text: str | None, file: object = "") -> "ComponentSet":
        """With None, the part is the shipped one again."""
        overlays, files = (
            [pair for pair in pairs if pair[0] != part] for pairs in (self.overlays, self.files)
        )
        if text is not None:
            overlays.append((part, text))
            files.append((part, str(file)))
        return ComponentSet(self.game, tuple(sorted(overlays)), tuple(sorted(files)))

    def shipped(self, part: str) -> Document:
        return read(RESOURCES / self.game / f"{part}.yaml")

    def document(self, part: str) -> Document:
        """The shipped file with the owner's values laid over it."""
        text, shipped = self.text(part), self.shipped(part)
        if text is None or all(line.lstrip()[:1] in "#" for line in text.split("\n")):
            return shipped
        from sinaiwar.content import map_changes, overlay  # most launches have no set

        own = parse(text, self.file(part))
        kind, name = self.heading(part)
        for key, wanted in ((kind, name), (overlay.CHANGES_TO, self.game)):
            given = own.data.get(own.key(key), wanted)
            if not isinstance(given, str) or plain(given) != plain(wanted):
                cause = f"'{key}' must be '{wanted}' in a file of this name, not '{given or ''}'"
                raise own.error(cause, key)
        if part.startswith(MAPS):
            own.data.pop(own.key(overlay.CHANGES_TO), None)
            return map_changes.laid_over(shipped, own)
        return overlay.laid_over(shipped, own)

    def heading(self, part: str) -> tuple[str, str]:
        """The first line of a part's file, such as `chart: combat`."""
        folder, _, name = part.partition("/")
        return (folder.removesuffix("s"), name) if name else (part, self.game)


def file_name(part: str) -> str:
    """Within the game's folder of a set."""
    return f"{part.removeprefix(CHARTS)}.yaml"


@cache
def _parts(game: str) -> tuple[str, ...]:
    def names(folder: str) -> list[str]:
        files = sorted(os.listdir(RESOURCES / game / folder))  # noqa: PTH208
        return [folder + file[:-5] for file in files if file.endswith(".yaml")]

    whole = [name for name in names("") if name in ("counters", "schedule")]
    return (*whole[:1], *names(CHARTS), *names(MAPS), *whole[1:])


def part_files(game: str, folder: Path) -> tuple[dict[str, Path], list[FileError]]:
    """The file of each part in a game's folder, and a fault for each file that is no part's."""
    found: dict[str, Path] = {}
    faults = []
    for within in ("", CHARTS, MAPS):
        try:
            paths = sorted((folder / within).iterdir())
        except (FileNotFoundError, NotADirectoryError):
            if within:
                continue
            break
        except OSError as error:
            faults.append(FileError(folder / within, f"cannot be read: {error.strerror}".lower()))
            continue
        parts = (part for part in reversed(_parts(game)) if part.startswith(within))
        known = {plain(part.rpartition("/")[2]): part for part in parts}
        for path in paths:
            if path.suffix.lower() not in (".yaml", ".yml") or path.name.startswith((".", "~")):
                continue
            if (part := known.get(plain(path.stem))) is None:
                hint = suggestion(path.stem, (p.rpartition("/")[2] for p in known.values()))
                cause = f"{game} has no chart or other component called '{path.stem}'{hint}"
                faults.append(FileError(path, cause))
            elif found.setdefault(part, path) != path:
                faults.append(FileError(path, f"{found[part]} changes the same component"))
    return found, faults


def read_folder(game: str, folder: Path) -> tuple[ComponentSet, list[FileError]]:
    """All that can be read, and why the rest cannot."""
    own, (files, faults) = ComponentSet(game), part_files(game, folder)
    for part, path in files.items():
        try:
            own = own.with_text(part, read_text(path), path)
        except FileError as error:
            faults.append(error)
    return own, faults
