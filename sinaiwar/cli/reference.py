"""The commands that print the rules, options and charts."""

import textwrap
from argparse import Namespace

import msgspec

from sinaiwar import games
from sinaiwar.cli.output import print_json, print_table
from sinaiwar.content.charts import ChartFile
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.provenance import MEANING
from sinaiwar.content.rules_help import find_rules, rules_help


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


def options(arguments: Namespace) -> int:
    listed = games.game_box(arguments.game).options
    if arguments.json:
        print_json([msgspec.to_builtins(option) for option in listed])
        return 0
    for option in listed:
        print(f"{option.id}  {option.title}  [{'house rule, ' * option.house}{option.rule}]")
        print(textwrap.fill(option.summary, 96, initial_indent="    ", subsequent_indent="    "))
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
