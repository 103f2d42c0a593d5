"""The commands that print the rules and charts, and check files."""

import sys
import textwrap
from argparse import Namespace

import msgspec

from sinaiwar import games
from sinaiwar.cli.output import print_json, print_table
from sinaiwar.content import reader
from sinaiwar.content.charts import ChartFile, read_chart
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.maps import read_map
from sinaiwar.content.provenance import MEANING
from sinaiwar.content.rules_help import RulesFile, find_rules, rules_help
from sinaiwar.saves import format
from sinaiwar.saves import game as saves


def rules(arguments: Namespace) -> int:
    listed = rules_help(games.game_box(arguments.game).name)
    if number := " ".join(arguments.number):
        hint = suggestion(number, (rule.number for rule in listed))
        listed = find_rules(listed, number)
        if not listed:
            raise FileError(arguments.game, f"there is no rule '{number}'{hint}")
    if arguments.json:
        print_json([msgspec.structs.asdict(rule) for rule in listed])
        return 0
    for rule in listed:
        print(f"{rule.number}  {rule.title}  [{rule.status}]")
        for text in filter(None, (rule.summary, rule.ruling and f"Our ruling: {rule.ruling}")):
            print(textwrap.fill(text, 96, initial_indent="    ", subsequent_indent="    "))
    return 0


def chart(arguments: Namespace) -> int:
    charts = {name: found.table for name, found in games.game_box(arguments.game).charts().items()}
    name = arguments.name and arguments.name.lower()
    if name and name not in charts:
        raise FileError(arguments.game, f"there is no chart '{name}'{suggestion(name, charts)}")
    tables = [charts[name]] if name else list(charts.values())
    if arguments.json:
        print_json([{"name": table.chart, **msgspec.to_builtins(table)} for table in tables])
    else:
        for table in tables:
            _print_chart(table)
    return 0


def _print_chart(table: ChartFile) -> None:
    print(f"{table.title} ({table.chart}), {table.rule}")
    print(f"{table.provenance}: {MEANING[table.provenance]}")
    header = [table.heading, *(column.label for column in table.columns), ""]
    print_table([header, *([row.label, *row.cells, row.provenance or ""] for row in table.rows)])
    print(*table.notes, "", sep="\n")


def _check(path: str) -> str:
    """What kind of file it is, once it has proved sound."""
    document = reader.read(path)
    keys = {key.lower() for key in document.data}
    if format.is_save(document):
        game = saves.from_document(document)
        return " ".join([f"a save of {game.rules.listing.id}, turn {game.turn}.", *game.notices])
    if keys & {"scenario", "fronts"}:
        return f"the scenario {saves.start(games.open_scenario(document), 0).rules.listing.id}"
    if "chart" in keys:
        return f"the chart {read_chart(document).table.chart}"
    if "map" in keys:
        return f"the map {read_map(document).id}"
    if "rules" in keys:
        return f"help for {len(document.convert(RulesFile).rules)} rules"
    if "counters" in keys:
        game_name = document.convert(str, document.key("counters")).lower()
        if game_name not in games.GAMES:
            raise document.error(f"unknown game '{game_name}'", document.key("counters"))
        games.game_box(game_name).check_counters(document)
        return f"the counters of {game_name}"
    kinds = f"'{format.MARK}', 'scenario', 'chart', 'map', 'counters' or 'rules'"
    raise document.error(f"not a file of sinaiwar: it has no line for {kinds}")


def check(arguments: Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            print(f"{path}: OK, {_check(path)}")
        except FileError as error:
            print(f"sinaiwar: {error}", file=sys.stderr)
            status = 2
    return status
