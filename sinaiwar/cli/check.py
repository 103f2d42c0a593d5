"""The command that checks a file by putting it to the use that it is meant for."""

import sys
from argparse import Namespace
from collections.abc import Callable, Collection
from pathlib import Path

from sinaiwar import games
from sinaiwar.content import reader
from sinaiwar.content.charts import Chart, read_chart
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import Document
from sinaiwar.content.rules_help import read_rules_help
from sinaiwar.engine.ruleset import GameBox
from sinaiwar.saves import format
from sinaiwar.saves import game as saves


def _owners(
    document: Document, key: str, name: str, names_in: Callable[[GameBox], Collection[str]]
) -> list[GameBox]:
    """The games that have a component of this name, beginning with one that names its folder."""
    boxes = [games.game_box(game) for game in games.GAMES]
    owners = [box for box in boxes if name in names_in(box)]
    if not owners:
        hint = suggestion(name, (known for box in boxes for known in names_in(box)))
        raise document.error(f"no game has a {key} called '{name}'{hint}", key)
    return sorted(owners, key=lambda box: box.name not in Path(document.file).absolute().parts)


def _save(document: Document) -> str:
    game = saves.from_document(document)
    return " ".join([f"a save of {game.rules.listing.id}, turn {game.turn}.", *game.notices])


def _scenario(document: Document) -> str:
    return f"the scenario {saves.start(games.open_scenario(document), 0).rules.listing.id}"


def _marks(chart: Chart) -> set[str]:
    table = chart.table
    return {table.title, table.rule, *(f"column {column.id}" for column in table.columns)}


def _chart(document: Document) -> str:
    """Where two games have a chart of one name, it is held to the one that it is more like."""
    chart = read_chart(document)
    name = chart.table.chart
    owners = _owners(document, "chart", name, lambda box: box.charts())
    box = max(owners, key=lambda box: len(_marks(chart) & _marks(box.charts()[name])))
    box.check_chart(chart)
    return f"the chart {name} of {box.name}"


def _map(document: Document) -> str:
    hex_map = read_map(document)
    box = _owners(document, "map", hex_map.id, lambda box: box.map_names)[0]
    box.check_map(hex_map, document)
    return f"the map {hex_map.id}"


def _rules(document: Document) -> str:
    return f"help for {len(read_rules_help(document))} rules"


def _game_named(document: Document, key: str) -> GameBox:
    name = document.data[document.key(key)]
    if not isinstance(name, str):
        raise document.error(f"'{key}' must name a game: {', '.join(games.GAMES)}", key)
    game = name.strip().lower()
    if game not in games.GAMES:
        raise document.error(f"unknown game '{game}'{suggestion(game, games.GAMES)}", key)
    return games.game_box(game)


def _counters(document: Document) -> str:
    box = _game_named(document, "counters")
    box.components(
        ComponentSet(box.name).with_text("counters", document.text, document.file)
    ).check("counters")
    return f"the counters of {box.name}"


def _schedule(document: Document) -> str:
    box = _game_named(document, "schedule")
    box.components(
        ComponentSet(box.name).with_text("schedule", document.text, document.file)
    ).check("schedule")
    return f"the schedule of {box.name}"


def _lesson(document: Document) -> str:
    from sinaiwar.controller.lessons.script import read_lesson

    return f"a lesson of {len(read_lesson(document).steps)} steps"


_KINDS = {
    format.MARK: _save,
    "lesson": _lesson,
    "scenario": _scenario,
    "chart": _chart,
    "map": _map,
    "counters": _counters,
    "schedule": _schedule,
    "rules": _rules,
}


def _check(path: str) -> str:
    """What kind of file it is, once it has proved sound."""
    document = reader.read(path)
    for key, check_kind in _KINDS.items():
        if document.key(key) in document.data:
            return check_kind(document)
    raise document.error(f"not a file of sinaiwar: it has none of the keys {', '.join(_KINDS)}")


def check(arguments: Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            print(f"{path}: OK, {_check(path)}")
        except FileError as error:
            print(f"sinaiwar: {error}", file=sys.stderr)
            status = 2
    return status
