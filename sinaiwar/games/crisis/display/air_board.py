"""The Air Display (18.1), with the mission in hand and the Radar and SAM Tracks (18.2)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    GAP,
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    SLATE,
    TOP,
    WIDTH,
    Rect,
    board,
    columns,
    foot,
    without_tags,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.air import defences, fleet, flight, golan
from sinaiwar.games.crisis.display.common import counters, daily, last_turn, marker, now, placed
from sinaiwar.games.crisis.display.faces import air_counter
from sinaiwar.games.crisis.position import SIDE_NAMES, Position
from sinaiwar.games.crisis.state import ISRAELI

# The boxes keep their sizes whatever they hold, so that none moves under a dragged counter.
_READY, _GOLAN, _USED, _ASIDE, _MISSION, _TRACK = 180, 124, 160, 124, 140, 100
_MISSIONS = {"strike": "Strike", "cas": "CAS", "transport": "Transport"}


def air_display(position: Position) -> Board:
    boxes, lefts = list[Box](), list(HALVES.values())
    zones = [(side, zone) for side in SIDES for zone in defences.zones(position, side)]
    for at, (side, zone) in enumerate(zones):
        row, column = divmod(at, len(lefts))
        for name, (x, width) in zip(
            ("radar", "sam"), columns(lefts[column], HALF, 2, 3), strict=True
        ):
            rect = (x, TOP + row * (_TRACK + GAP), width, _TRACK)
            boxes.append(_track(position, side, zone, name, rect))
    top = foot(boxes)
    boxes += [box for side in SIDES for box in _air_force(position, side, top)]
    boxes += _mission(position, foot(boxes))
    subtitle = now(position) + "; only Transport missions fly (18.3.1)" * position.night
    return board(golan.BOARD, "Air Display", "Air Display", subtitle, boxes)


def _air_force(position: Position, side: str, top: int) -> Iterator[Box]:
    mission, left, colour = position.state.mission, HALVES[side], SIDE_COLOURS[side]
    aloft = [*mission.units, *mission.escorts, *mission.interceptors] if mission else []

    def box(name: str, title: str, rect: Rect, note: str) -> Box:
        parked = (air for air in fleet.in_box(position, side, name) if air.id not in aloft)
        cells = tuple(Cell((without_tags(air_counter(position, air)),)) for air in parked)
        return Box(f"{side}/{name}", title, rect, colour, cells=cells, note=note)

    both = _READY + GAP + _GOLAN
    rect = (left, top, HALF, _READY if side == ISRAELI else both)
    yield box("ready1", f"{SIDE_NAMES[side]} Ready 1", rect, "two missions left · 18.1")
    if side == ISRAELI:
        rect = (left, top + _READY + GAP, HALF, _GOLAN)
        yield box("golan", "Golan Front", rect, _golan_note(position))
    top += both + GAP
    ready, flown = ((x, top, width, _USED) for x, width in columns(left, HALF, 4, 5))
    passes = position.charts["rolls"].cell(f"{side}_maintenance")
    yield box("ready2", "Ready 2", ready, "one mission left")
    yield box("flown", "Flown", flown, f"back on {passes}, two dice · 18.1.1")
    top += _USED + GAP
    lost, lift, due = ((x, top, width, _ASIDE) for x, width in columns(left, HALF, 1, 1, 1))
    yield box("eliminated", "Eliminated", lost, "12.3")
    waiting = (Cell((each,)) for each in counters(position, placed(position, side, "lift")))
    yield Box(f"{side}/lift", "Air Transport", lift, colour, cells=tuple(waiting), note="18.9.1")
    yield Box(f"{side}/due", "Arriving", due, colour, cells=_arrivals(position, side), note="13.1")


def _golan_note(position: Position) -> str:
    value = int(daily(position, position.october, "golan"))
    doubled = position.state.golan_doubled_on
    days = calendar.october(doubled) - position.october if doubled else -1
    text = {
        0: f"{signed(2 * value)}, doubled",
        1: f"{signed(int(value / 2))}, halved; tomorrow’s is doubled",
    }.get(days, signed(value))
    return f"today’s modifier {text} · 18.1.2"


def _arrivals(position: Position, side: str) -> tuple[Cell, ...]:
    due = [air for air in fleet.in_box(position, side, "due") if air.due <= last_turn(position)]
    return tuple(
        Cell(
            tuple(air_counter(position, air) for air in due if air.due == turn),
            calendar.turn_name(turn),
        )
        for turn in sorted({air.due for air in due})
    )


def _mission(position: Position, top: int) -> list[Box]:
    mission = position.state.mission
    aim, *rects = ((x, top, width, _MISSION) for x, width in columns(LEFT, WIDTH, 2, 1, 1, 1))

    def spaces(id: str, title: str, rect: Rect, side: str, ids: list[str], note: str) -> Box:
        flying = [without_tags(air_counter(position, air)) for air in fleet.units(position, ids)]
        cells = tuple(Cell(tuple(flying[n : n + 1]), f"#{n + 1}") for n in range(flight.MOST_UNITS))
        return Box(id, title, rect, SIDE_COLOURS.get(side, SLATE), "slots", cells, note=note)

    if mission is None:
        side, enemy, title, text = "", "", "Mission", "No mission is under way."
        crews: tuple[list[str], ...] = ([], [], [])
    else:
        side, enemy, title = mission.side, other(mission.side), _MISSIONS[mission.kind]
        text = f"{SIDE_NAMES[side]} {flight.objective(position, mission)}."
        crews = (mission.units, mission.escorts, mission.interceptors)
    return [
        Box("objective", "In the air", aim, SLATE, "text", lines=(text,), note="18.3"),
        spaces("mission", title, rects[0], side, crews[0], "18.4"),
        spaces("escort", "Escort", rects[1], side, crews[1], "18.5"),
        spaces("intercept", "Intercept", rects[2], enemy, crews[2], "18.6"),
    ]


def _track(position: Position, side: str, zone: str, track: str, rect: Rect) -> Box:
    chart, state = position.charts["air-defence"], position.state
    printed = chart.number(next(row.id for row in chart.table.rows if row.label == zone), track)
    value, most = getattr(state.tracks[zone], track), defences.highest(position, zone, track)
    word = "SAM" if track == "sam" else "Radar"

    def space(number: int) -> Cell:
        shift = int(position.charts["sam-shifts"].row_for(number).cells[0])
        code = f"{shift}L" * bool(shift and number and track == "sam")
        if number == value:
            token = marker(side, word, value, f"{zone} {word} Value", track)
            return Cell((token,), code, state="lit")
        if number > most:
            return Cell(label="lost", state="past")
        return Cell(label="·".join(filter(None, (str(number), code))))

    notes = ["18.2"]
    if track == "sam":
        notes = ["L: columns left", "18.4.3"]
        if sites := sum(position.land.radar_zones[hex] == zone for hex in state.destroyed_sites):
            notes[0] = f"{count(sites, 'site')} lost"
    cells = tuple(map(space, range(printed + 1)))
    title, colour = f"{zone} {word}", SIDE_COLOURS[side]
    return Box(f"{track}:{zone}", title, rect, colour, "track", cells, note=" · ".join(notes))
