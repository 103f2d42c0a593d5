"""The command that checks a file by putting it to the use that it is meant for."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from sinaiwar import games
from sinaiwar.content import reader
from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import Document
from sinaiwar.content.rules_help import read_rules_help
from sinaiwar.saves import format
from sinaiwar.saves import game as saves


def _save(document: Document) -> str:
    game = saves.from_document(document)
    return " ".join([f"a save of {game.rules.listing.id}, turn {game.turn}.", *game.notices])


def _scenario(document: Document) -> str:
    return f"the scenario {saves.start(games.open_scenario(document), 0).rules.listing.id}"


def _component(document: Document) -> str:
    from sinaiwar.workshop.vetting import check_component  # here, since it would slow every launch

    return check_component(document)


def _rules(document: Document) -> str:
    return f"help for {len(read_rules_help(document))} rules"


def _influence(document: Document) -> str:
    from sinaiwar.workshop.checklist import Influence

    return f"the influence of {len(document.convert(Influence).uses)} values"


def _lesson(document: Document) -> str:
    from sinaiwar.controller.lessons.script import read_lesson

    return f"a lesson of {len(read_lesson(document).steps)} steps"


_KINDS = {
    format.MARK: _save,
    "lesson": _lesson,
    "scenario": _scenario,
    "chart": _component,
    "map": _component,
    "counters": _component,
    "schedule": _component,
    "rules": _rules,
    "uses": _influence,
}


def _check(path: str | Path) -> str:
    """What kind of file it is, once it has proved sound."""
    from sinaiwar.workshop.vetting import part_by_place

    document = reader.read(path)
    for key, check_kind in _KINDS.items():
        if document.key(key) in document.data:
            return check_kind(document)
    if part_by_place(Path(path)):
        return _component(document)
    raise document.error(f"not a file of sinaiwar: it has none of the keys {', '.join(_KINDS)}")


def _files(names: list[str]) -> Iterator[str | Path | FileError]:
    """A folder stands for the components in it."""
    from sinaiwar.workshop.vetting import component_files

    for name in names:
        within = os.path.isdir(name) and list(component_files(Path(name)))  # noqa: PTH112
        if within:
            yield from within
        else:
            yield name


def check(arguments: Namespace) -> int:
    status = 0
    for path in _files(arguments.files):
        try:
            if isinstance(path, FileError):
                raise path
            print(f"{path}: OK, {_check(path)}")
        except FileError as error:
            print(f"sinaiwar: {error}", file=sys.stderr)
            status = 2
    return status
