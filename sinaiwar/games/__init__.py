"""The catalogue of games and their scenarios."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.folders import SCENARIOS
from sinaiwar.content.reader import Document, read
from sinaiwar.engine.ruleset import GameBox, Listing, Ruleset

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


def listings() -> list[Listing]:
    documents = map(read, shipped_scenarios().values())
    found = [_box_for(document).listing(document) for document in documents]
    return sorted(found, key=lambda listing: (GAMES.index(listing.game), listing.number))


def find_scenario(name: str | Path) -> Document:
    return read(find_file(name))


def find_file(name: str | Path) -> str | Path:
    """The file that `GAME/NAME` or a path stands for."""
    shipped = shipped_scenarios()
    if isinstance(name, str) and name.lower() in shipped:
        return shipped[name.lower()]
    # Unlike `Path.exists`, this does not raise for a name that is too long or out of bounds.
    if Path(name).suffix.lower() in (".yaml", ".yml") or os.path.exists(name):  # noqa: PTH110
        return name
    hint = suggestion(str(name), shipped) or suggestion(f"{GAMES[0]}/{name}", shipped)
    raise FileError(name, f"no such scenario or file{hint}; 'sinaiwar list' names the scenarios")


def _box_for(scenario: Document) -> GameBox:
    key = scenario.key("scenario")
    name = scenario.data.get(key)
    if not isinstance(name, str):
        raise scenario.error("not a scenario: it has no 'scenario: GAME/NAME' line", key)
    game = name.partition("/")[0].strip().lower()
    if game not in GAMES:
        raise scenario.error(f"unknown game '{game}'{suggestion(game, GAMES)}", key)
    return game_box(game)


def open_scenario(scenario: Document) -> Ruleset[Any]:
    return _box_for(scenario).open(scenario)
