"""The Briefing and the Key, which games lay out alike and fill with their own words."""

from collections.abc import Iterable, Sequence

from sinaiwar.engine.boards import Board, Box, Table
from sinaiwar.engine.layout import (
    BROWN,
    HALF,
    HALVES,
    LEFT,
    SLATE,
    TOP,
    WIDTH,
    board,
    foot,
    levelled,
    prose_box,
    table_box,
    text_box,
)
from sinaiwar.engine.rule_options import RuleOption

Rows = tuple[tuple[str, ...], ...]
_RIGHT = max(HALVES.values())


def situation(story: Sequence[str], title: str, facts: Table) -> list[Box]:
    """The head of a Briefing."""
    return levelled(
        [
            text_box("situation", "Situation", (LEFT, TOP, HALF), BROWN, story),
            prose_box("game", title, (_RIGHT, TOP, HALF), BROWN, facts),
        ]
    )


def add_advice(boxes: list[Box], lessons: Sequence[str], special: Sequence[str], rule: str) -> None:
    for id, title, lines, note in (
        ("lessons", "How to go about it", lessons, ""),
        ("special", "Special rules", special, rule),
    ):
        if lines:
            boxes.append(text_box(id, title, (LEFT, foot(boxes), WIDTH), BROWN, lines, note))


def add_victory(
    boxes: list[Box], judging: Sequence[str], rule: str, title: str, levels: Rows
) -> None:
    top = foot(boxes)
    boxes += levelled(
        [
            text_box("judging", "Victory", (LEFT, top, HALF), BROWN, judging, rule),
            table_box("levels", title, (_RIGHT, top, HALF), BROWN, Table((), levels)),
        ]
    )


def briefing_of(
    boxes: list[Box], title: str, number: str, options: Iterable[RuleOption], caveat: str
) -> Board:
    """It ends with the options in force, and with what is reconstructed."""
    if rows := tuple(
        (option.title, f"{'House rule. ' * option.house}{option.summary} ({option.rule})")
        for option in options
    ):
        corner, table = (LEFT, foot(boxes), WIDTH), Table((), rows, first_width=300)
        boxes.append(prose_box("options", "Options in force", corner, BROWN, table))
    boxes.append(text_box("caveat", "Reconstructed", (LEFT, foot(boxes), WIDTH), SLATE, [caveat]))
    return board("briefing", "Briefing", title, f"Scenario {number}" if number else "", boxes)


def key_of(boxes: list[Box], tables: Sequence[tuple[str, Rows]]) -> Board:
    """The tables go two abreast, beneath the boxes of sample counters."""
    for start in range(0, len(tables), 2):
        top = foot(boxes)
        boxes += levelled(
            [
                prose_box(title, title, (left, top, HALF), BROWN, Table((), rows, first_width=185))
                for left, (title, rows) in zip(HALVES.values(), tables[start:], strict=False)
            ]
        )
    return board("key", "Key", "Key", "to the counters and the markers", boxes)
