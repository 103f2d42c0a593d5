"""The catalogue of games and their scenarios."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import structs

from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.folders import SCENARIOS, user_folder
from sinaiwar.content.reader import Document, read
from sinaiwar.engine.game_box import GameBox
from sinaiwar.engine.ruleset import Listing, Ruleset

_BOXES = {"valley": "ValleyOfTears", "crisis": "Crisis", "elusive": "ElusiveVictory"}
GAMES = tuple(_BOXES)


@cache
def game_box(name: str) -> GameBox:
    """A game is imported only when it is asked for."""
    if name not in _BOXES:
        raise FileError(name, f"not a game that is installed; the games are: {', '.join(GAMES)}")
    box: GameBox = getattr(import_module(f"{__name__}.{name}.box"), _BOXES[name])()
    return box


def shipped_scenarios() -> dict[str, Path]:
    paths = (path for game in GAMES for path in sorted((SCENARIOS / game).glob("*.yaml")))
    return {f"{path.parent.name}/{path.stem}": path for path in paths}


def own_folder(game: str) -> Path:
    """Where the user's own scenarios are kept. It may not exist yet."""
    return user_folder() / "scenarios" / game


def own_scenarios() -> dict[str, Path]:
    """Each is known by the name of its file, whether or not it is sound."""
    paths = (path for game in GAMES for path in sorted(own_folder(game).glob("[!.]*.yaml")))
    return {f"{path.parent.name}/{path.stem.lower()}": path for path in paths}


def own_listing(id: str, path: Path, *, vouched: bool = False) -> Listing:
    """To have it `vouched` for takes longer, since the scenario is set up."""
    if id in shipped_scenarios():
        raise FileError(path, f"a shipped scenario is called {id}, so this one needs another name")
    document = read(path)
    box = box_for(document)
    if box.name != path.parent.name:
        raise document.error(f"a scenario of {box.title}, in another game's folder", "scenario")
    if vouched:
        first_state(open_scenario(document))
    return structs.replace(box.listing(document), id=id)


def first_state(rules: Ruleset[Any]) -> Any:
    """Raises `FileError` for a scenario that its reader passed, and yet cannot begin."""
    try:
        state = rules.start()
        faults = rules.faults(state)
    except (LookupError, ValueError, StopIteration, AssertionError) as error:
        faults = [repr(error)]
    if faults:
        raise FileError(rules.source.file, f"it cannot be set up: {faults[0]}")
    return state


def listings() -> list[Listing]:
    """Those of the shipped scenarios."""
    documents = map(read, shipped_scenarios().values())
    found = [box_for(document).listing(document) for document in documents]
    return sorted(found, key=lambda listing: (GAMES.index(listing.game), listing.number))


def find_scenario(name: str | Path) -> Document:
    return read(find_file(name))


def find_file(name: str | Path) -> str | Path:
    """The file that `GAME/NAME` or a path stands for."""
    shipped = shipped_scenarios()
    if isinstance(name, str) and name.lower() in shipped:
        return shipped[name.lower()]
    known = own_scenarios() | shipped
    if isinstance(name, str) and name.lower() in known:
        return known[name.lower()]
    # Unlike `Path.exists`, this does not raise for a name that is too long or out of bounds.
    if Path(name).suffix.lower() in (".yaml", ".yml") or os.path.exists(name):  # noqa: PTH110
        return name
    hint = suggestion(str(name), known) or suggestion(f"{GAMES[0]}/{name}", known)
    raise FileError(name, f"no such scenario or file{hint}; 'sinaiwar list' names the scenarios")


def box_for(scenario: Document) -> GameBox:
    key = scenario.key("scenario")
    name = scenario.data.get(key)
    if not isinstance(name, str):
        raise scenario.error("not a scenario: it has no 'scenario: GAME/NAME' line", key)
    game = name.partition("/")[0].strip().lower()
    if game not in GAMES:
        raise scenario.error(f"unknown game '{game}'{suggestion(game, GAMES)}", key)
    return game_box(game)


def open_scenario(scenario: Document, own: ComponentSet | None = None) -> Ruleset[Any]:
    """With the user's current components, unless others are given."""
    return box_for(scenario).open(scenario, own)


def preview(name: str) -> Ruleset[Any]:
    """For the library, which a fault in the user's components must not spoil."""
    box = box_for(scenario := find_scenario(name))
    return box.open(scenario, box.sound())
