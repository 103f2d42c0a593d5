"""The turn track, the Reinforcement and Replacement Schedule, and the Airlift Tracks."""

from collections.abc import Iterator

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    BROWN,
    LEFT,
    SIDE_COLOURS,
    WIDTH,
    board,
    foot,
    source_of,
    text_box,
    tray,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Counter
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.display.common import (
    counters,
    daily,
    either,
    last_turn,
    marker,
    now,
    placed,
)
from sinaiwar.games.crisis.display.faces import air_counter, counter
from sinaiwar.games.crisis.forces import deliveries, ghq
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.position import NATIONS, SIDE_NAMES, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece
from sinaiwar.games.crisis.victory import politics

_DAYS_IN_A_ROW = 9
_CODES = (
    "Replacements come by day (12.2.1): T tank, Ti Ti-67, I infantry, AT antitank, Art artillery,"
    " SAM one box of a SAM Track.",
    "GHQ is the Release Value (13.2.2), and Golan the modifier for the Golan Front (18.1.2).",
)
_WAYS = {"town": "in a town", "assembly": "to be assembled", "unit": "with a supplied unit"}


def turn_track(position: Position) -> Board:
    first, last = position.opening.set_up.turn, last_turn(position)
    days = range(calendar.october(first), calendar.october(last) + 1)
    scheduled = position.plays("reinforcements")
    boxes: list[Box] = []
    for start in range(0, len(days), _DAYS_IN_A_ROW):
        some = days[start : start + _DAYS_IN_A_ROW]
        width = WIDTH * len(some) // min(len(days), _DAYS_IN_A_ROW)
        title = f"{some[0]} to {some[-1]} October" if some[1:] else f"{some[0]} Oct"
        note = source_of(position.charts["calendar"]) * (scheduled and not start)
        cells = tuple(_day(position, day, range(first, last + 1)) for day in some)
        rect = (LEFT, foot(boxes), width, 250)
        boxes.append(Box(f"days/{some[0]}", title, rect, BROWN, "track", cells, note=note))
    if scheduled:
        boxes.append(text_box("codes", "The codes", (LEFT, foot(boxes), WIDTH), BROWN, _CODES))
        for side in (ARAB, ISRAELI):
            boxes.append(_airlift(position, side, foot(boxes)))
    for side in SIDES:
        # Even without a schedule, a lost HQ comes back (4.1).
        if (arrivals := list(_arrivals(position, side))) or scheduled:
            title, corner = f"{SIDE_NAMES[side]} reinforcements", (LEFT, foot(boxes), WIDTH)
            boxes.append(
                tray(f"{side}/arrivals", title, corner, SIDE_COLOURS[side], arrivals, "13.1")
            )
    title = "Reinforcement and Replacement Schedule" if scheduled else "Turn Track"
    return board("turns", "Turn track", title, now(position), boxes)


def _day(position: Position, day: int, played: range) -> Cell:
    state = position.state
    turns = [turn for turn in played if calendar.october(turn) == day]
    notes = [", ".join(f"{'night' if calendar.is_night(t) else 'day'}: turn {t}" for t in turns)]
    if position.plays("reinforcements"):
        if not calendar.is_night(turns[0]):
            codes = (f"{NATIONS[side]}: {daily(position, day, side)}" for side in (ARAB, ISRAELI))
            notes += [line.replace("-", "–") for line in codes]
        golan = f" · Golan {signed(int(daily(position, day, 'golan')))}" * position.plays("air")
        notes.append(f"GHQ {daily(position, day, 'release')}{golan}")
    tokens = []
    if state.turn in turns:
        tokens.append(marker(None, "Night" if position.night else "Day", state.turn, "This turn"))
    if state.ceasefire in turns:
        tokens.append(marker(None, "Ceasefire", state.ceasefire, "The UN Ceasefire’s turn"))
    if state.solidarity in turns:
        name = "The last turn for the Arab Solidarity Attack"
        tokens.append(marker(ARAB, "Solidarity", state.solidarity, name))
    today = position.october
    return Cell(
        tuple(tokens),
        f"{day} Oct",
        "\n".join(notes),
        "lit" if day == today else "past" if day < today else "plain",
    )


def _airlift(position: Position, side: str, top: int) -> Box:
    chart, power = position.charts["airlifts"], politics.POWERS[side]
    began, day = position.state.armies[side].airlift, deliveries.airlift_day(position, side)
    at, rows = deliveries.airlift_row(position, day) if day else -1, chart.table.rows
    aircraft, cells = position.roster.aircraft, []
    for index, row in enumerate(rows):
        codes = chart.cell(row.id, side).replace(",", " ").split()
        note = " ".join(aircraft[code].name if code in aircraft else code for code in codes)
        label = f"Day {index + 1}"
        if index == at:
            token = marker(side, power, day, f"The day of the {power} Airlift")
            cells.append(Cell((token,), label, note, "lit"))
        else:
            cells.append(
                Cell((), label, note, "past" if index < min(at, len(rows) - 2) else "plain")
            )
    if began:
        status = f"{'began' if day else 'begins'} on {calendar.turn_name(began)}"
    else:
        status = _awaited(position, side)
    rect, note = (LEFT, top, WIDTH, 200), f"{status} · the last two days repeat · 21.1"
    return Box(
        f"{side}/airlift", f"{power} Airlift", rect, SIDE_COLOURS[side], "track", tuple(cells),
        note=note,
    )  # fmt: skip


def _awaited(position: Position, side: str) -> str:
    if rolls := politics.airlift_rolls(position, side):
        return f"begins on a roll of {rolls.start} or more"
    if side == ARAB:
        return "cannot be rolled for yet"
    if position.uses(Variant.US_BACKSTOP):
        return "waits for the USSR’s"
    losses = f"{politics.US_UNIT_LOSSES} VP of units and {politics.US_AIR_LOSSES} air steps"
    return f"waits for the USSR’s, and for Israel to lose {losses}"


def _way(position: Position, piece: Piece) -> str:
    arrival = position.schedule.arrival_of(piece.id)
    if piece.how == "joins" and arrival:
        return f"joins {position.roster.units[arrival.joins].name}"
    entry = f"at {either(piece.entries)}" if piece.entries else "at any Entry Hex"
    return _WAYS.get(piece.how, entry)


def _arrivals(position: Position, side: str) -> Iterator[Cell]:
    turn = position.state.turn
    groups: dict[tuple[int, str], list[Counter]] = {}

    def add(due: int, way: str, token: Counter) -> None:
        if due <= last_turn(position):
            groups.setdefault((max(due, turn), way), []).append(token)

    for piece in placed(position, side, "due"):
        add(piece.due, _way(position, piece), counter(position, piece))
    for air in fleet.in_box(position, side, "due"):
        add(air.due, "to Ready 1", air_counter(position, air))
    for box in position.schedule.ghq if side == ARAB else ():
        for piece in ghq.held_in(position, box) if box.released else ():
            add((box.released or 0) + box.delay, f"GHQ box {box.box}", counter(position, piece))
    for (due, way), tokens in sorted(groups.items(), key=lambda group: group[0]):
        if due == turn:
            yield Cell(tuple(tokens), "This turn", way, "lit")
        else:
            yield Cell(tuple(tokens), calendar.turn_name(due), way)
    if standby := placed(position, side, "standby"):
        yield Cell(counters(position, standby), "When a division HQ crosses", "4.4")
