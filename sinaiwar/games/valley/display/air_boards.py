"""Each side's Player Display, and each Front's Air Display."""

from collections.abc import Iterable

from msgspec import structs

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.scene import Counter
from sinaiwar.games.valley.air.tasking import HOME, MISSIONS, available
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.army_boards import arrival_counters
from sinaiwar.games.valley.display.faces import air_counter, marker
from sinaiwar.games.valley.display.layout import (
    AMBER,
    GAP,
    HALF,
    HALVES,
    LEFT,
    RED,
    ROW,
    SIDE_COLOURS,
    SKY,
    SLATE,
    TOP,
    WIDTH,
    Rect,
    board,
    chart_box,
    foot,
    levelled,
    source_of,
    text_box,
    tray,
)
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


def _subtitle(position: Position, front: str) -> str:
    return f"{position.lands[front].map.features.title}, {words.long_day(position.state.day)}"


def _tab(position: Position, name: str, front: str) -> str:
    return f"{name}: {front.title()}" if len(position.lands) > 1 else name


def _display(position: Position, front: str, side: str, boxes: list[Box]) -> Board:
    name = SIDE_NAMES[side]
    tab, title = _tab(position, name, front), f"{name} Player Display"
    return board(f"{side}-{front}", tab, title, _subtitle(position, front), boxes)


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
    boxes = [
        _home(position, front, ISRAELI, _rect("left", 0, 4)),
        _workshop(position, _rect("left", 4)),
        *(mission_box(position, front, ISRAELI, mission, rect) for mission, rect in missions),
        _air_table(position, front, _rect("right", 0, 3)),
        sead_track(position, front, _rect("right", 3)),
        _split(position, front, _rect("right", 4)),
        _points(position, front, ISRAELI, _rect("left", 5)),
        _absent(position, front, ISRAELI, _rect("middle", 5, half=0)),
        _stores(position, front, ISRAELI, _rect("middle", 5, half=1)),
        _sam_controls(position, front, _rect("right", 5)),
    ]
    return _display(position, front, ISRAELI, boxes)


def arab_display(position: Position, front: str) -> Board:
    boxes = [
        _home(position, front, ARAB, _rect("left", 0, 3)),
        mission_box(position, front, ARAB, "as", _rect("middle", 0)),
        mission_box(position, front, ARAB, "cas", _rect("middle", 1)),
        _absent(position, front, ARAB, _rect("middle", 2)),
        _air_table(position, front, _rect("right", 0, 3)),
        _points(position, front, ARAB, _rect("left", 3)),
        ram_track(position, front, _rect("middle", 3, half=0)),
        dominique_track(position, front, _rect("middle", 3, half=1)),
        _stores(position, front, ARAB, _rect("right", 3)),
    ]
    if position.scenario.fronts[front].reserves:
        boxes.append(_reserves(position, front, foot(boxes)))
    return _display(position, front, ARAB, boxes)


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
    tab = _tab(position, "Air", front)
    return board(f"air-{front}", tab, "Air Display", _subtitle(position, front), boxes)


def _sorties(position: Position, front: str, side: str, top: int) -> Box:
    id, title, corner = (
        f"{side}-missions",
        f"{SIDE_NAMES[side]} missions",
        (HALVES[side], top, HALF),
    )
    if not position.state.fronts[front].tasking_shown:
        lines = ["Shown here once both sides have given their orders."]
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
    ours = [a for a in position.state.air.values() if a.side == side and a.front in (None, front)]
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


def _points(position: Position, front: str, side: str, rect: Rect) -> Box:
    def token(title: str, points: int | None, name: str) -> Counter:
        return marker(title, "?" if points is None else points, SKY, name)

    forces = position.forces(front, side)
    title = "Inside" if side == ISRAELI else "Air Points"
    tokens = [token(title, forces.air_points, "Air Points that can strike anywhere")]
    if side == ISRAELI:
        outside = "Air Points for use outside the SAM Boundary"
        tokens.append(token("Outside", forces.outside_air_points, outside))
        lifts = position.state.airlift_points
        tokens.append(marker("Airlift", lifts, AMBER, "Airlift Points left for the whole game"))
    note = "secret" if forces.air_points is None else "VoT 1.8e"
    cells = (Cell(tuple(tokens)),)
    return Box("air-points", "Air Points", rect, SIDE_COLOURS[side], cells=cells, note=note)


def _split(position: Position, front: str, rect: Rect) -> Box:
    state = position.state
    quota, free = state.fronts[front].air_quota, state.free_air_slots
    tokens = [
        marker("Quota", quota, AMBER, "F-4 and A-4 slots for this Front"),
        marker("Free", free, AMBER, "F-4 and A-4 slots for either Front"),
    ]
    if state.emphasis:
        tokens.append(marker("Emphasis", state.emphasis.title(), SLATE, "The Front with priority"))
    note = source_of(position.charts["air-split"])
    cells = (Cell(tuple(tokens)),)
    return Box("split", "F-4 and A-4 split", rect, SIDE_COLOURS[ISRAELI], cells=cells, note=note)


def _sam_controls(position: Position, front: str, rect: Rect) -> Box:
    destroyed = position.state.fronts[front].sam_controls_destroyed
    cells = tuple(
        Cell(
            (marker("SAM", "+1", RED, f"SAM Control destroyed in {hex}"),) * (hex in destroyed), hex
        )
        for hex in position.lands[front].sites("sam_control")
    )
    title = "SAM Controls destroyed"
    return Box("sam-controls", title, rect, SIDE_COLOURS[ISRAELI], "slots", cells, note="VoT 1.9")


def _stores(position: Position, front: str, side: str, rect: Rect) -> Box:
    forces = position.forces(front, side)
    arty = (
        marker("Free", forces.arty_free, SLATE, "Arty Points that can be assigned"),
        marker("Next turn", forces.arty_resting, SLATE, "Arty Points unassigned this turn"),
    )
    repls = (
        marker("AV", forces.av_repls, SLATE, "AV Repls"),
        marker("Non-AV", forces.other_repls, SLATE, "Non-AV Repls"),
    )
    cells = (Cell(arty, "Unassigned Arty Points"), Cell(repls, "Repls"))
    return Box("stores", "Artillery and Repls", rect, SIDE_COLOURS[side], cells=cells)


def _reserves(position: Position, front: str, top: int) -> Box:
    state, cells = position.state.fronts[front], []
    index_of = {id(line): index for index, line in enumerate(position.theatre.arrivals)}
    for group in position.scenario.fronts[front].reserves:
        label = f"Group {group.group}"
        if group.group <= state.reserves_released:
            cells.append(Cell((), label, "released", "past"))
        else:
            parts = (arrival_counters(position, index_of[id(part)]) for part in group.parts)
            cells.append(Cell(tuple(counter for part in parts for counter in part), label))
    day = state.reserves_triggered
    trigger = f"triggered on {words.long_day(day)}" if day else "not triggered"
    note = f"{trigger} · each group gives Israel 1 point · VoT 3.3"
    corner = (LEFT, top, WIDTH)
    return tray("reserves", "Strategic Reserve", corner, SIDE_COLOURS[ARAB], cells, note, size=54)
