"""The briefing: what the scenario is about, and what is special to it."""

from sinaiwar.engine.boards import Board, Table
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
from sinaiwar.engine.reasons import signed
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.display.victory_board import levels
from sinaiwar.games.crisis.options import OPTIONS, Variant
from sinaiwar.games.crisis.position import NATIONS, SIDE_NAMES, Position
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.games.crisis.victory import sudden_death

_CHAPTERS = {
    "air": "aircraft",
    "breakdown": "breaking down",
    "strongpoints": "strongpoints",
    "reinforcements": "reinforcements",
    "restrictions": "Egypt’s movement restrictions",
    "places": "VPs for places",
}
_CAVEAT = (
    "Most of the dice tables are our reconstruction, not the published ones, and so are the"
    " set-ups, the schedule and most counter values. Each chart says where its figures come from."
)


def briefing(position: Position) -> Board:
    scenario, opening, right = position.scenario, position.opening, HALVES[ARAB]
    facts = Table((), tuple(_facts(position)), first_width=230)
    boxes = levelled(
        [
            text_box("situation", "Situation", (LEFT, TOP, HALF), BROWN, [scenario.description]),
            prose_box("game", "The game", (right, TOP, HALF), BROWN, facts),
        ]
    )
    special = [rule.text for rule in opening.special]
    for id, title, lines, note in (
        ("lessons", "How to go about it", opening.lessons, ""),
        ("special", "Special rules", special, "20.1.2"),
    ):
        if lines:
            boxes.append(text_box(id, title, (LEFT, foot(boxes), WIDTH), BROWN, lines, note))
    top, results = foot(boxes), Table((), tuple(reversed(levels(position))))
    boxes += levelled(
        [
            text_box("judging", "Victory", (LEFT, top, HALF), BROWN, _judging(position), "19.0"),
            table_box("levels", "The final VP Total", (right, top, HALF), BROWN, results),
        ]
    )
    if rows := tuple(
        (option.title, f"{'House rule. ' * option.house}{option.summary} ({option.rule})")
        for option in OPTIONS
        if option.id in position.state.options
    ):
        corner, table = (LEFT, foot(boxes), WIDTH), Table((), rows, first_width=300)
        boxes.append(prose_box("options", "Options in force", corner, BROWN, table))
    boxes.append(text_box("caveat", "Reconstructed", (LEFT, foot(boxes), WIDTH), SLATE, [_CAVEAT]))
    subtitle = f"Scenario {scenario.number}" if scenario.number else ""
    return board("briefing", "Briefing", scenario.title, subtitle, boxes)


def _facts(position: Position) -> list[tuple[str, str]]:
    scenario, first = position.scenario, position.opening.set_up.turn
    last = f"{calendar.turn_name(scenario.last_turn)} (turn {scenario.last_turn})"
    ending = {
        "none": last,
        "fixed": f"{last}, unless the ceasefire is violated",
        "rolled": f"At the UN Ceasefire, or else {last}",
    }
    facts = [
        ("First turn", f"{calendar.turn_name(first)} (turn {first})"),
        ("Last turn", ending[scenario.ceasefire]),
        ("Moves first", NATIONS[position.state.first_player]),
    ]
    for side, hexes in scenario.supply_sources.items():
        facts.append((f"{SIDE_NAMES[side]} supply from", ", ".join(hexes)))
    if scenario.without:
        facts.append(("Played without", ", ".join(map(_CHAPTERS.__getitem__, scenario.without))))
    return facts


def _judging(position: Position) -> list[str]:
    lines = [
        "Israel’s points raise the VP Total, and Egypt’s lower it. At the end it is set against"
        f" a par of {signed(position.scenario.victory.par)}: Israel wants it higher, Egypt lower."
    ]
    if carried := position.state.carried_points:
        lines.append(f"This start brings forward a VP Total of {signed(carried)}.")
    if position.uses(Variant.SUDDEN_DEATH):
        needed, held = sudden_death.NEEDED, sudden_death.HELD
        lines.append(f"A side that meets {needed} of its {held} chits wins at once (19.2).")
    return lines
