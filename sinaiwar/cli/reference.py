"""The commands that print the rules, options and charts."""

import contextlib
import textwrap
from argparse import Namespace
from pathlib import Path
from typing import Any

import msgspec

from sinaiwar import games
from sinaiwar.cli.output import print_json, print_table
from sinaiwar.content.charts import LABEL, ChartFile, Row
from sinaiwar.content.component_set import CHARTS, ComponentSet
from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.folders import components_folder
from sinaiwar.content.provenance import MEANING, OWNER
from sinaiwar.content.rules_help import find_rules, rules_help
from sinaiwar.saves.files import write_atomically

_HOW_TO_EDIT = """\
# Change any value, and keep this file as {game}/{name}.yaml in your folder of components.
# The rules find rows and columns by their ids. What differs from our chart is tagged as yours.
"""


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
    box = games.game_box(arguments.game)
    charts = {name: found.table for name, found in box.charts().items()}
    name = arguments.name and arguments.name.lower()
    if name and name not in charts:
        raise FileError(arguments.game, f"there is no chart '{name}'{suggestion(name, charts)}")
    if arguments.export:
        if not name:
            cause = f"--export writes one chart, so name it: {', '.join(charts)}"
            raise FileError(arguments.game, cause)
        _export(box.components().own, name, arguments.export)
    tables = [charts[name]] if name else list(charts.values())
    if arguments.json:
        print_json([_as_json(table) for table in tables])
    elif arguments.export:
        print(f"{arguments.export}: the chart {name} of {box.name}")
    else:
        for table in tables:
            _print_chart(table)
    return 0


def _export(own: ComponentSet, name: str, path: Path) -> None:
    from sinaiwar.content.writer import yaml_text  # PyYAML is slow to import

    if path.absolute().parent == components_folder().absolute() / own.game:
        with contextlib.suppress(OSError):  # writing will say why
            path.parent.mkdir(parents=True, exist_ok=True)
    preamble = _HOW_TO_EDIT.format(game=own.game, name=name)
    write_atomically(path, preamble + yaml_text(own.document(CHARTS + name).data))


def _as_json(table: ChartFile) -> dict[str, Any]:
    found = {"name": table.chart, **msgspec.to_builtins(table)}
    for row, written in zip(table.rows, found["rows"], strict=True):
        written["cell_provenance"] = [table.provenance_of(row, each.id) for each in table.columns]
    return found


def _print_chart(table: ChartFile) -> None:
    def texts(row: Row) -> list[str]:
        pairs = zip(
            [LABEL, *(each.id for each in table.columns)], [row.label, *row.cells], strict=True
        )
        return [*(text + "*" * (id in row.owned) for id, text in pairs), row.provenance or ""]

    print(f"{table.title} ({table.chart}), {table.rule}")
    print(f"{table.provenance}: {MEANING[table.provenance]}")
    header = [table.heading, *(column.label for column in table.columns), ""]
    print_table([header, *map(texts, table.rows)])
    owners = [f"* {OWNER}: {MEANING[OWNER]}"] * any(row.owned for row in table.rows)
    print(*owners, *table.notes, "", sep="\n")
