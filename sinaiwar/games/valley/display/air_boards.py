"""Each side's Player Display, and each Front's Air Display."""

from collections.abc import Iterable

from msgspec import structs

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    AMBER,
    GAP,
    HALF,
    HALVES,
    LEFT,
    ROW,
    SIDE_COLOURS,
    SLATE,
    TOP,
    Rect,
    chart_box,
    foot,
    levelled,
    source_of,
    text_box,
    tray,
)
from sinaiwar.engine.scene import Counter
from sinaiwar.games.valley.air.tasking import HOME, MISSIONS, available, flies_freely
from sinaiwar.games.valley.display import player_boxes, words
from sinaiwar.games.valley.display.faces import air_counter, marker
from sinaiwar.games.valley.display.layout import front_board
from sinaiwar.games.valley.display.missions import (
    HEADINGS,
    dominique_track,
    mission_box,
    ram_track,
    sead_track,
    slot_cells,
    who_rolls,
)
from sinaiwar.games.valley.display.printing import LIVERIES, home_nation
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI, AirUnit

_COLUMNS = {"left": (LEFT, 350), "middle": (414, 690), "right": (1118, 432)}
"""The left edge and the width of each column of a Player Display."""


def _rect(column: str, row: int, rows: int = 1, half: int | None = None) -> Rect:
    left, width = _COLUMNS[column]
    if half is not None:
        width = (width - GAP) // 2
        left += half * (width + GAP)
    return left, TOP + row * (ROW + GAP), width, rows * (ROW + GAP) - GAP


def israeli_display(position: Position, front: str) -> Board:
    places = [
        _rect("middle", 0),
        _rect("middle", 1),
        _rect("middle", 2, half=0),
        _rect("middle", 2, half=1),
        _rect("middle", 3),
        _rect("middle", 4),
    ]
    missions = zip(MISSIONS[ISRAELI], places, strict=True)
    free = flies_freely(position, ISRAELI)  # then there is no quota, and more can be away
    stores = _rect("right", 4) if free else _rect("middle", 5, half=1)
    boxes = [
        _home(position, front, ISRAELI, _rect("left", 0, 4)),
        _workshop(position, _rect("left", 4)),
        *(mission_box(position, front, ISRAELI, mission, rect) for mission, rect in missions),
        _air_table(position, front, _rect("right", 0, 3)),
        sead_track(position, front, _rect("right", 3)),
        *([] if free else [_split(position, front, _rect("right", 4))]),
        player_boxes.air_points(position, front, ISRAELI, _rect("left", 5)),
        _absent(position, front, ISRAELI, _rect("middle", 5, half=None if free else 0)),
        player_boxes.stores(position, front, ISRAELI, stores),
        player_boxes.sam_controls(position, front, _rect("right", 5)),
    ]
    return player_boxes.display(position, front, ISRAELI, boxes)


def arab_display(position: Position, front: str) -> Board:
    boxes = [
        _home(position, front, ARAB, _rect("left", 0, 3)),
        mission_box(position, front, ARAB, "as", _rect("middle", 0)),
        mission_box(position, front, ARAB, "cas", _rect("middle", 1)),
        _absent(position, front, ARAB, _rect("middle", 2)),
        _air_table(position, front, _rect("right", 0, 3)),
        player_boxes.air_points(position, front, ARAB, _rect("left", 3)),
        ram_track(position, front, _rect("middle", 3, half=0)),
        dominique_track(position, front, _rect("middle", 3, half=1)),
        player_boxes.stores(position, front, ARAB, _rect("right", 3)),
    ]
    if position.scenario.fronts[front].reserves:
        boxes.append(player_boxes.reserves(position, front, foot(boxes)))
    return player_boxes.display(position, front, ARAB, boxes)


def air_display(position: Position, front: str) -> Board:
    charts, state = position.charts, position.state.fronts[front]
    right, quarter = HALVES[ARAB], (HALF - GAP) // 2
    slots = [len(position.forces(front, side).missions.get("as", [])) for side in (ISRAELI, ARAB)]
    advantage = charts["air-advantage"]
    shift = advantage.row_for(slots[0] - slots[1]).id if state.tasking_shown else None
    table = chart_box(charts["air"], (LEFT, TOP, HALF), column=state.air_level)
    boxes = [
        structs.replace(table, rect=(LEFT, TOP, HALF, 430), lines=(*charts["air"].table.notes,))
    ]
    boxes += [chart_box(advantage, (right, TOP, HALF), row=shift)]
    top = foot(boxes[1:])
    rolls = [
        chart_box(charts["air-loss"], (right, top, quarter)),
        chart_box(charts["sideline"], (right + quarter + GAP, top, HALF - quarter - GAP)),
    ]
    boxes += [structs.replace(box, rect=(*box.rect[:3], TOP + 430 - top)) for box in rolls]
    top = foot(boxes)
    boxes += [
        ram_track(position, front, (LEFT, top, HALF, 118)),
        dominique_track(position, front, (right, top, HALF, 118)),
    ]
    top = foot(boxes)
    boxes += levelled([_sorties(position, front, side, top) for side in (ISRAELI, ARAB)])
    return front_board(position, front, "air", "Air", "Air Display", boxes)


def _sorties(position: Position, front: str, side: str, top: int) -> Box:
    id, title, corner = (
        f"{side}-missions",
        f"{SIDE_NAMES[side]} missions",
        (HALVES[side], top, HALF),
    )
    if not position.state.fronts[front].tasking_shown:
        lines = ["Shown here once both sides have Tasked."]
        return text_box(id, title, corner, SIDE_COLOURS[side], lines)
    cells = []
    for mission in MISSIONS[side]:
        slots = slot_cells(position, front, side, mission)
        if counters := tuple(counter for cell in slots for counter in cell.counters):
            rolls = who_rolls(position, front, side, mission)
            cells.append(Cell(counters, HEADINGS[mission].title, rolls))
    return tray(id, title, corner, SIDE_COLOURS[side], cells)


def _air_table(position: Position, front: str, rect: Rect) -> Box:
    chart = position.charts["air"]
    box = chart_box(chart, rect[:3], column=position.state.fronts[front].air_level)
    return structs.replace(box, rect=rect, lines=tuple(chart.table.notes))


def _aircraft(position: Position, front: str, side: str) -> list[AirUnit]:
    """The side's Air Units that can ever serve this Front, type by type."""
    free, units = flies_freely(position, side), position.state.air.values()
    ours = [air for air in units if air.side == side and (free or air.front in (None, front))]
    types = list(dict.fromkeys(air.type for air in ours))
    return sorted(ours, key=lambda air: (types.index(air.type), -air.steps))


def _tasked(position: Position, front: str, side: str) -> set[str]:
    boxes = position.forces(front, side).missions.values()
    return {id for slots in boxes for slot in slots for id in slot.units}


def _idle(position: Position, front: str, side: str) -> set[str]:
    tasked = (_tasked(position, each, side) for each in position.lands)
    return {air.id for air in available(position, front, side)}.difference(*tasked)


def _counters(position: Position, units: Iterable[AirUnit]) -> tuple[Counter, ...]:
    return tuple(air_counter(position, air) for air in units)


def _home(position: Position, front: str, side: str, rect: Rect) -> Box:
    idle = _idle(position, front, side)
    counters = _counters(position, (a for a in _aircraft(position, front, side) if a.id in idle))
    return Box(
        HOME,
        home_nation(side, front),
        rect,
        SIDE_COLOURS[side],
        cells=(Cell(counters),),
        lines=("Reduced units fly only in pairs (VoT 1.7b).",),
        note="ready or idle",
    )


def _absent(position: Position, front: str, side: str, rect: Rect) -> Box:
    here = _idle(position, front, side) | _tasked(position, front, side)
    groups: dict[str, list[AirUnit]] = {}
    for air in _aircraft(position, front, side):
        if not air.steps:
            groups.setdefault("Dead Pile", []).append(air)
        elif air.back_on:
            groups.setdefault(f"Back on {words.short_day(air.back_on)}", []).append(air)
        elif air.id not in here:
            groups.setdefault("On the other Front", []).append(air)
    cells = tuple(Cell(_counters(position, units), label) for label, units in groups.items())
    return Box("absent", "Air Units away or lost", rect, SLATE, cells=cells)


def _workshop(position: Position, rect: Rect) -> Box:
    blue, repls = LIVERIES["israel"].body, position.state.air_repls
    kinds = dict.fromkeys(t.repl for t in position.roster.aircraft["israel"].values() if t.repl)
    tokens = tuple(marker(f"{kind} Repl", repls.get(kind, 0), blue) for kind in kinds)
    cells = (Cell(tokens),)
    return Box("workshop", "Workshop", rect, SIDE_COLOURS[ISRAELI], cells=cells, note="VoT 1.5b")


def _split(position: Position, front: str, rect: Rect) -> Box:
    state = position.state
    quota, free = state.fronts[front].air_quota, state.free_air_slots
    tokens = [
        marker("Quota", quota, AMBER, "F-4 and A-4 slots for this Front"),
        marker("Free", free, AMBER, "F-4 and A-4 slots for either Front"),
        *player_boxes.emphasis(position),
    ]
    note = source_of(position.charts["air-split"])
    cells = (Cell(tuple(tokens)),)
    return Box("split", "F-4 and A-4 split", rect, SIDE_COLOURS[ISRAELI], cells=cells, note=note)
