"""The boards that keep the record: the briefing and the turn."""

from datetime import date, timedelta

from sinaiwar.content.charts import band
from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import (
    BROWN,
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    SLATE,
    TOP,
    WIDTH,
    board,
    chart_box,
    foot,
    levelled,
    source_of,
    table_box,
    text_box,
    tray,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.games.valley.data.roster import hq_id
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.faces import air_counter, marker, printed_counter
from sinaiwar.games.valley.display.printing import home_nation
from sinaiwar.games.valley.display.victory_board import conditions
from sinaiwar.games.valley.options import OPTIONS
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI

LAST_PRINTED_DAY = date(1973, 10, 27)
"""VoT 4.2b: any later turn uses this day's figures."""
_DAYS_IN_A_ROW = 8


def briefing(position: Position) -> Board:
    scenario, last = position.scenario, position.scenario.last_day
    turns = count((last - scenario.first_day).days + 1, "turn") if last else ""
    facts = [
        ("First turn", f"{words.long_day(scenario.first_day)} {scenario.first_day.year}"),
        (
            "Last turn",
            f"{words.long_day(last)}, after {turns}" if last else "When a ceasefire holds",
        ),
    ]
    for id, front in scenario.fronts.items():
        sheets = "Sheets" if len(front.sheets) > 1 else "Sheet"
        area = f"{sheets} {words.listed(front.sheets)}" if front.sheets else "The whole map"
        area += f", up to row {front.last_row}" if front.last_row else ""
        first = f"{SIDE_NAMES[front.first_player]} player first"
        facts.append((position.lands[id].map.features.title, f"{area}; {first}"))
        for side, hexes in front.supply_sources.items():
            facts.append((f"Extra {SIDE_NAMES[side]} Supply Sources", ", ".join(hexes)))
    boxes = levelled(
        [
            text_box("situation", "Situation", (LEFT, TOP, HALF), BROWN, [scenario.description]),
            table_box("game", "The game", (HALVES[ARAB], TOP, HALF), BROWN, Table((), (*facts,))),
        ]
    )
    if position.state.options:
        boxes.append(_options(position, foot(boxes)))
    boxes.append(conditions(position, foot(boxes)))
    top = foot(boxes)
    boxes += levelled([_commands(position, side, top) for side in (ISRAELI, ARAB)])
    subtitle = f"Scenario {scenario.number}" if scenario.number else ""
    return board("briefing", "Briefing", scenario.title, subtitle, boxes)


def _options(position: Position, top: int) -> Box:
    rows = tuple(
        (
            option.title,
            option.summary,
            f"House rule, for {option.rule}" if option.house else option.rule,
        )
        for option in OPTIONS
        if option.id in position.state.options
    )
    return table_box("options", "Options in force", (LEFT, top, WIDTH), BROWN, Table((), rows))


def _commands(position: Position, side: str, top: int) -> Box:
    """The HQ of each Formation that a side starts with or will get."""
    fronts, formations = position.scenario.fronts.values(), position.roster.formations
    parts = (part for front in fronts for group in front.reserves for part in group.parts)
    groups: dict[str, list[str | None]] = {
        "At the start": [id for front in fronts for id in front.formations],
        "Arriving later": [a.formation for a in position.scenario.arrivals if a.fatigue],
        "In reserve": [part.formation for part in parts if part.fatigue],
    }
    cells = []
    for label, ids in groups.items():
        ours = [id for id in ids if id and formations[id].side == side]
        if ours:
            cells.append(
                Cell(
                    tuple(
                        printed_counter(position.theatre.components, hq_id(id), id, label)
                        for id in ours
                    ),
                    label,
                )
            )
    title, corner = f"{SIDE_NAMES[side]} Formations", (HALVES[side], top, HALF)
    return tray(f"{side}-formations", title, corner, SIDE_COLOURS[side], cells)


def turn_record(position: Position) -> Board:
    scenario, state, chart = position.scenario, position.state, position.charts["turn-record"]
    last = max(scenario.last_day or LAST_PRINTED_DAY, state.day)
    days = [scenario.first_day + timedelta(n) for n in range((last - scenario.first_day).days + 1)]
    boxes: list[Box] = []
    for start in range(0, len(days), _DAYS_IN_A_ROW):
        cells = tuple(_day(position, day) for day in days[start : start + _DAYS_IN_A_ROW])
        width = WIDTH * len(cells) // min(len(days), _DAYS_IN_A_ROW)
        title = f"Turns {start + 1} to {start + len(cells)}" if cells[1:] else f"Turn {start + 1}"
        note = f"daily SNAFU DRMs · {source_of(chart)}"
        rect = (LEFT, foot(boxes), width, 212)
        boxes.append(Box(f"turns-{start + 1}", title, rect, BROWN, "track", cells, note=note))
    top = foot(boxes)
    boxes += levelled(
        [
            text_box("end", "The end of the game", (LEFT, top, HALF), BROWN, _ending(position)),
            chart_box(position.charts["replacements"], (HALVES[ARAB], top, HALF)),
        ]
    )
    return board("turn-record", "Turn record", "Turn Record", "October 1973", boxes)


def _day(position: Position, day: date) -> Cell:
    state, chart = position.state, position.charts["turn-record"]
    row = chart.row_for(min(day, LAST_PRINTED_DAY).day).id
    notes = [
        f"Israel {signed(chart.number(row, f'{ISRAELI}_{front}'))} · "
        f"{home_nation(ARAB, front).title()} {signed(chart.number(row, f'{ARAB}_{front}'))}"
        for front in position.lands
    ]
    ceasefire = band(chart.cell(row, "ceasefire"))
    if ceasefire and not position.scenario.last_day:
        notes.append(f"Ceasefire on {ceasefire.start}+")
    counters = [air_counter(position, air) for air in state.air.values() if air.back_on == day]
    if day == state.day:
        counters.insert(0, marker("Turn", state.turn, SLATE, "The current turn"))
    return Cell(
        tuple(counters),
        words.short_day(day),
        "\n".join(notes),
        "lit" if day == state.day else "past" if day < state.day else "plain",
    )


def _ending(position: Position) -> list[str]:
    state, last = position.state, position.scenario.last_day
    if state.outcome:
        return [f"The game ended on {words.long_day(state.day)}."]
    if last:
        return [f"The game ends after the turn of {words.long_day(last)}."]
    lines = ["Two dice are rolled each turn against that day's ceasefire number (VoT 4.2)."]
    if state.ceasefire_today:
        lines.append("A ceasefire has been called for the end of this turn.")
    if state.ceasefires > state.ceasefire_today:
        return [*lines, "The first ceasefire was broken. The second cannot be."]
    return [*lines, "Either player may break the first ceasefire, but not the second."]
