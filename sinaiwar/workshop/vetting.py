"""Checks an owner's files outside a game: one component, or a whole folder of them."""

from collections.abc import Iterator
from pathlib import Path

from sinaiwar import games
from sinaiwar.content.component_set import CHARTS, MAPS, ComponentSet, part_files, read_folder
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.folders import RESOURCES, components_folder
from sinaiwar.content.keyed import record_names
from sinaiwar.content.overlay import CHANGES_TO
from sinaiwar.content.reader import Document

KINDS = ("chart", "map", "counters", "schedule")
"""The keys with which the file of a component begins."""


def game_folder(path: Path) -> Path | None:
    """The folder named for a game that a component's file is in."""
    folder = path.absolute().parent
    folder = folder.parent if f"{folder.name}/" in (CHARTS, MAPS) else folder
    return folder if folder.name in games.GAMES else None


def part_by_place(path: Path) -> str | None:
    """A file that is in a set need not say what it is."""
    folder = game_folder(path)
    files = part_files(folder.name, folder)[0] if folder else {}
    return next((part for part, file in files.items() if file == path.absolute()), None)


def check_component(document: Document) -> str:
    """What it is, once it has proved sound together with the rest of its set."""
    path = Path(document.file)
    folder, part = game_folder(path), part_by_place(path)
    game, part = (folder.name, part) if folder and part else _identified(document)
    box, in_set = games.game_box(game), folder is not None and folder.parent != RESOURCES
    beside = folder if folder and in_set and folder.name == game else components_folder() / game
    own = box.sound(read_folder(game, beside)[0]).with_text(part, document.text, document.file)
    box.components(own).check(part)
    if in_set and not part.startswith(CHARTS):
        _open_scenarios(own)
    kind, name = own.heading(part)
    return {"chart": f"the chart {name} of {game}", "map": f"the map {name}"}.get(
        kind, f"the {kind} of {game}"
    )


def _open_scenarios(own: ComponentSet) -> None:
    for name, path in games.shipped_scenarios().items():
        if name.startswith(f"{own.game}/"):
            games.first_state(games.open_scenario(games.find_scenario(path), own))


def component_files(folder: Path) -> Iterator[Path | FileError]:
    """Those of a set's folder, or of one game's in it; and a fault for each that is misnamed."""
    name = folder.resolve().name
    within = {name: folder} if name in games.GAMES else {g: folder / g for g in games.GAMES}
    for game, each in within.items():
        files, faults = part_files(game, each)
        yield from files.values()
        yield from faults


def _game_named(document: Document, key: str) -> str:
    name = document.data[document.key(key)]
    if not isinstance(name, str):
        raise document.error(f"'{key}' must name a game: {', '.join(games.GAMES)}", key)
    game = name.strip().lower()
    if game not in games.GAMES:
        raise document.error(f"unknown game '{game}'{suggestion(game, games.GAMES)}", key)
    return game


def _identified(document: Document) -> tuple[str, str]:
    """The game and the part, by what the file says."""
    kind = next(key for key in KINDS if document.key(key) in document.data)
    if kind in ("counters", "schedule"):
        box = games.game_box(_game_named(document, kind))
        if kind not in ComponentSet(box.name).parts:
            raise document.error(f"{box.title} keeps its arrivals in its scenarios", kind)
        return box.name, kind
    name, marked = document.convert(str, kind).strip().lower(), document.key(CHANGES_TO)
    among = [_game_named(document, marked)] if marked in document.data else games.GAMES
    part, sets = f"{kind}s/{name}", [ComponentSet(game) for game in among]
    owners = [own for own in sets if part in own.parts]
    if not owners:
        known = (p.partition("/")[2] for own in sets for p in own.parts if p.startswith(kind))
        raise document.error(f"no game has a {kind} called '{name}'{suggestion(name, known)}", kind)
    # Where two games have a chart of one name, it is held to the one that it is more like.
    steps = Path(document.file).absolute().parts
    owners.sort(key=lambda own: own.game not in steps)
    return max(owners, key=lambda own: len(_marks(document) & _marks(own.shipped(part)))).game, part


def _marks(chart: Document) -> set[str]:
    marks = {str(chart.data.get(chart.key(key))) for key in ("title", "rule")}
    for section in ("columns", "rows"):
        listed = chart.data.get(chart.key(section))
        names = listed if isinstance(listed, dict) else record_names(section, listed) or ()
        marks |= {f"{section} {name.lower()}" for name in names}
    return marks
