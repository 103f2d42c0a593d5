"""The score and its account (28.8, 29.6), as far as the viewer knows it."""

from collections import Counter as Tally
from itertools import pairwise

from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import (
    BROWN,
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    TOP,
    WIDTH,
    board,
    columns,
    foot,
    levelled,
    prose_box,
    source_of,
    table_box,
    text_box,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import DRAW, SIDES
from sinaiwar.engine.scene import Counter, Face
from sinaiwar.games.elusive.display.printing import LIVERIES
from sinaiwar.games.elusive.display.turn_board import now
from sinaiwar.games.elusive.position import SIDE_NAMES, Position
from sinaiwar.games.elusive.state import ISRAELI, Score
from sinaiwar.games.elusive.victory import score

_UNSETTLED = (
    "Damage that has not been assessed, dummies among the targets and losses on the way home may"
    " still change this."
)


def victory(position: Position) -> Board:
    outcome, lines, boxes = position.state.outcome, score.account(position), [_track(position)]
    if outcome:
        result = "A draw" if outcome.winner == DRAW else f"The {SIDE_NAMES[outcome.winner]} wins"
        colour, corner = SIDE_COLOURS.get(outcome.winner, BROWN), (LEFT, foot(boxes), WIDTH)
        boxes.append(text_box("result", result, corner, colour, [outcome.reason], outcome.rule))
    top = foot(boxes)
    boxes += levelled([_account(side, lines, top) for side in SIDES])
    if not outcome:
        boxes.append(
            text_box("unsettled", "So far", (LEFT, foot(boxes), WIDTH), BROWN, [_UNSETTLED])
        )
    boxes += _schedule(position, foot(boxes))
    return board("victory", "Victory", "Victory", now(position), boxes)


def levels(position: Position) -> list[tuple[str, str]]:
    """Each result and the margins that give it, from the IAF's worst to its best."""
    chart, least = position.charts["victory-levels"], position.scenario.own_levels
    spans = [row.label for row in chart.table.rows]
    if least:
        spans = [f"{a} to {b - 1}" for a, b in pairwise(least)]
        spans = [f"{least[0] - 1} or less", *spans, f"{least[-1]} or more"]
    names = (chart.cell(row.id, "level") for row in chart.table.rows)
    return [(name, span.replace("-", "−")) for name, span in zip(names, spans, strict=False)]


def _track(position: Position) -> Box:
    margin, (level, _) = signed(score.margin(position)), score.level(position)
    face = Face(LIVERIES[ISRAELI], "marker", "VP", big=margin)
    token = Counter("marker/margin", None, face, "The IAF’s margin")
    cells = tuple(
        Cell((token,) * (name == level), name, span, "lit" if name == level else "plain")
        for name, span in levels(position)
    )
    handicap, rule = position.scenario.handicap, "29.62" if position.scenario.campaign else "28.83"
    note = "IAF points − EAF points" + f", with a handicap of {signed(handicap)}" * bool(handicap)
    title = f"The IAF’s margin: {margin}"
    return Box(
        "total", title, (LEFT, TOP, WIDTH, 200), BROWN, "track", cells, note=f"{note} · {rule}"
    )


def _account(side: str, lines: list[Score], top: int) -> Box:
    ours = [line for line in lines if line.side == side]
    rows = tuple(
        (str(line.points * times), line.reason + f" × {times}" * (times > 1) + f" ({line.rule})")
        for line, times in Tally(ours).items()
    )
    table = Table((), rows or (("0", "Nothing"),), first_width=60)
    title = f"{SIDE_NAMES[side]}: {sum(line.points for line in ours)} VP"
    return prose_box(f"account/{side}", title, (HALVES[side], top, HALF), SIDE_COLOURS[side], table)


def _schedule(position: Position, top: int) -> list[Box]:
    chart = position.charts["victory"]
    rows = [
        (row.label, str(worth)) for row in chart.table.rows if (worth := position.worth(row.id))
    ]
    half = (len(rows) + 1) // 2
    parts = zip(columns(LEFT, WIDTH, 1, 1), (rows[:half], rows[half:]), strict=True)
    return levelled(
        [
            table_box(
                f"worth/{left}",
                "What scores",
                (left, top, width),
                BROWN,
                Table((), tuple(part)),
                source_of(chart),
            )
            for (left, width), part in parts
        ]
    )
