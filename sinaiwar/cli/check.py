"""The command that checks a file by putting it to the use that it is meant for."""

import sys
from argparse import Namespace
from collections.abc import Callable, Collection
from pathlib import Path

from sinaiwar import games
from sinaiwar.content import reader
from sinaiwar.content.charts import read_chart
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import Document
from sinaiwar.content.rules_help import read_rules_help
from sinaiwar.engine.ruleset import GameBox
from sinaiwar.saves import format
from sinaiwar.saves import game as saves


def _owner(
    document: Document, key: str, name: str, names_in: Callable[[GameBox], Collection[str]]
) -> GameBox:
    """The game that has a component of this name. Between several, the file's folder decides."""
    boxes = [games.game_box(game) for game in games.GAMES]
    owners = [box for box in boxes if name in names_in(box)]
    if not owners:
        hint = suggestion(name, (known for box in boxes for known in names_in(box)))
        raise document.error(f"no game has a {key} called '{name}'{hint}", key)
    return max(owners, key=lambda box: box.name in Path(document.file).absolute().parts)


def _save(document: Document) -> str:
    game = saves.from_document(document)
    return " ".join([f"a save of {game.rules.listing.id}, turn {game.turn}.", *game.notices])


def _scenario(document: Document) -> str:
    return f"the scenario {saves.start(games.open_scenario(document), 0).rules.listing.id}"


def _chart(document: Document) -> str:
    chart = read_chart(document)
    _owner(document, "chart", chart.table.chart, lambda box: box.charts()).check_chart(chart)
    return f"the chart {chart.table.chart}"


def _map(document: Document) -> str:
    hex_map = read_map(document)
    _owner(document, "map", hex_map.id, lambda box: box.map_names).check_map(hex_map, document)
    return f"the map {hex_map.id}"


def _rules(document: Document) -> str:
    return f"help for {len(read_rules_help(document))} rules"


def _counters(document: Document) -> str:
    game = document.convert(str, "counters").strip().lower()
    if game not in games.GAMES:
        raise document.error(f"unknown game '{game}'{suggestion(game, games.GAMES)}", "counters")
    games.game_box(game).check_counters(document)
    return f"the counters of {game}"


_KINDS = {
    format.MARK: _save,
    "scenario": _scenario,
    "chart": _chart,
    "map": _map,
    "counters": _counters,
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
