"""The boards that list counters: the order of battle, the arrivals and the losses."""

from collections.abc import Iterable
from datetime import date

from msgspec import structs

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import (
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    SLATE,
    TOP,
    WIDTH,
    board,
    foot,
    levelled,
    text_box,
    tray,
    without_tags,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.scene import Badge, Counter
from sinaiwar.games.valley.data.roster import hq_id, trains_id
from sinaiwar.games.valley.data.scenario import Arrival
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.faces import air_counter, counter, marker, printed_counter
from sinaiwar.games.valley.display.printing import LIVERIES
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI, AirUnit, Formation, Piece, Place

_ACCOUNTED_ELSEWHERE: tuple[Place, ...] = ("map", "support", "due", "dead")
_UNSEEN = (Badge("?", place="right"),)


def _counters(position: Position, pieces: Iterable[Piece]) -> tuple[Counter, ...]:
    staff_first = sorted(pieces, key=lambda piece: position.role(piece) not in ("hq", "trains"))
    return tuple(without_tags(counter(position, piece)) for piece in staff_first)


def _by_place(position: Position, pieces: Iterable[Piece]) -> list[Cell]:
    groups: dict[Place, list[Piece]] = {place: [] for place in words.PLACES}
    for piece in pieces:
        groups[piece.place].append(piece)
    filled = ((place, group) for place, group in groups.items() if group)
    return [Cell(_counters(position, group), words.PLACES[place]) for place, group in filled]


def _on_front(position: Position, title: str, front: str) -> str:
    return f"{title}, {front.title()}" if len(position.lands) > 1 else title


def order_of_battle(position: Position) -> Board:
    """Front by front and side by side, each box going to the shorter of two columns."""
    unseen, boxes = unseen_units(position), list[Box]()
    for front in position.lands:
        for side in (ISRAELI, ARAB):
            feet = dict.fromkeys(HALVES.values(), foot(boxes) + (20 if boxes else 0))
            for id, title, cells, note in _commands(position, front, side, unseen):
                left = min(feet, key=feet.__getitem__)
                corner = (left, feet[left], HALF)
                boxes.append(tray(id, title, corner, SIDE_COLOURS[side], cells, note))
                feet[left] = foot(boxes[-1:])
    subtitle = words.long_day(position.state.day)
    return board("order-of-battle", "Order of battle", "Order of Battle", subtitle, boxes)


def _commands(
    position: Position, front: str, side: str, unseen: dict[str | None, list[Counter]]
) -> Iterable[tuple[str, str, list[Cell], str]]:
    state = position.state
    for formation in state.formations.values():
        if (formation.front, formation.side) == (front, side):
            cells = _by_place(position, (p for p in position.members(formation) if not p.hidden))
            if formation.id in unseen:
                cells.insert(1, Cell(tuple(unseen[formation.id]), "Unseen"))
            title = _on_front(position, position.title(formation), front)
            yield formation.id, title, cells, _condition(formation)
    loose = (
        piece
        for piece in state.pieces.values()
        if (piece.front, piece.side, piece.formation) == (front, side, None) and not piece.hidden
    )
    if cells := _by_place(position, loose):
        title = _on_front(position, f"{SIDE_NAMES[side]} Independents", front)
        yield f"{side}-{front}-independents", title, cells, "unassigned"


def _condition(formation: Formation) -> str:
    arty = [f"{count(formation.arty, 'Arty Point')} assigned"] if formation.arty else []
    return " · ".join([words.STATUSES[formation.status], *words.conditions(formation), *arty])


def unseen_units(position: Position) -> dict[str | None, list[Counter]]:
    """By Formation, the scenario's Intrinsic units that the view leaves out."""
    set_ups = (f for front in position.scenario.fronts.values() for f in front.formations.values())
    ids = [id for set_up in set_ups for id in set_up.units]
    ids += [id for line in position.theatre.arrivals for id in line.units]
    unseen: dict[str | None, list[Counter]] = {}
    for unit in (position.roster.units[id] for id in ids if id not in position.state.pieces):
        shown = printed_counter(
            position.theatre.components, unit.id, unit.formation, "Its place and steps are hidden"
        )
        unseen.setdefault(unit.formation, []).append(structs.replace(shown, badges=_UNSEEN))
    return unseen


def arrivals(position: Position) -> Board:
    scenario, today = position.scenario, position.state.day
    days: dict[date, dict[str, list[Cell]]] = {}
    for index, line in enumerate(scenario.arrivals):
        if line.day and line.day <= (scenario.last_day or line.day):
            for cell in _line_cells(position, index, past=line.day < today):
                days.setdefault(line.day, {}).setdefault(line.side, []).append(cell)
    boxes: list[Box] = []
    for day in sorted(days, key=lambda day: (day < today, day)):  # those to come go first
        top, turn = foot(boxes), f"turn {(day - scenario.first_day).days + 1}"
        for side, cells in days[day].items():
            title = f"{words.long_day(day)}: {SIDE_NAMES[side]}"
            colour = SLATE if day < today else SIDE_COLOURS[side]
            note = f"{turn}, today" if day == today else turn
            boxes.append(
                tray(f"{side}-{day}", title, (HALVES[side], top, HALF), colour, cells, note)
            )
    nothing = ["Neither side has reinforcements in this scenario."]
    boxes = boxes or [text_box("none", "Reinforcements", (LEFT, TOP, WIDTH), SLATE, nothing)]
    reserves = any(front.reserves for front in scenario.fronts.values())
    subtitle = "Strategic Reserves are on the Arab Player Display" if reserves else ""
    return board("arrivals", "Arrivals", "Orders of Arrival", subtitle, boxes)


def arrival_counters(position: Position, index: int) -> list[Counter]:
    """The units of a line: as they will arrive, or as printed once they have."""
    line = position.theatre.arrivals[index]
    staff = [hq_id(line.formation), trains_id(line.formation)] if line.formation else []
    counters = []
    for id in (staff if line.fatigue else []) + line.units:
        piece = position.state.pieces.get(id)
        if piece and piece.place == "due":
            counters.append(without_tags(counter(position, piece)))
        else:
            counters.append(
                printed_counter(position.theatre.components, id, line.formation, "Its day has come")
            )
    return counters


def _line_cells(position: Position, index: int, *, past: bool) -> list[Cell]:
    line, blue = position.theatre.arrivals[index], LIVERIES["israel"].body
    front = line.front.title() if line.front else "either Front"
    groups = {
        _where(position, line): arrival_counters(position, index),
        "Withdrawn": [
            printed_counter(
                position.theatre.components,
                id,
                position.roster.units[id].formation,
                "Leaves the game",
            )
            for id in line.remove
        ],
        "Aircraft": [air_counter(position, air) for air in _aircraft(line, index)],
        "Workshop": [marker(f"{kind} Repl", n, blue) for kind, n in line.air_repls.items()],
        f"Arty, {front}" if len(position.lands) > 1 else "Arty": (
            [marker("Arty Points", signed(line.arty), SLATE)] if line.arty else []
        ),
    }
    if position.uses(Variant.SIMPLE_AIR):
        del groups["Aircraft"], groups["Workshop"]
    doubt = "" if line.provenance == "printed" else line.provenance
    return [
        Cell(_explained(counters, line), label, doubt, "past" if past else "plain")
        for label, counters in groups.items()
        if counters
    ]


def _aircraft(line: Arrival, index: int) -> Iterable[AirUnit]:
    """Stand-ins for Air Units, which are not in the state until they arrive."""
    for air in line.air:
        for n in range(air.count - air.dead):
            id, steps = f"due/{index}/{air.type}/{n}", 1 if n < air.reduced else 2
            yield AirUnit(id, line.side, air.nation, air.type, steps, air.front)


def _explained(counters: list[Counter], line: Arrival) -> tuple[Counter, ...]:
    if not line.why:
        return tuple(counters)
    why = f"Its arrival is {line.provenance}: {line.why}"
    return tuple(structs.replace(each, notes=(*each.notes, why)) for each in counters)


def _where(position: Position, line: Arrival) -> str:
    formations = position.roster.formations
    if line.hq:
        place = f"At {formations[line.hq].name} HQ" if line.hq in formations else "At any HQ"
    elif line.near:
        place = f"Within {line.radius} of {words.listed(line.near, 'or')}"
    elif line.airlift:
        place = "By airlift"
    else:
        place = f"At {line.hex or words.listed(line.entry, 'or')}"
    if line.fatigue:
        place += ", Fresh" if line.fatigue == "fresh" else f", Fatigue {line.fatigue}"
    return f"{line.front.title()}: {place}" if line.front and len(position.lands) > 1 else place


def losses(position: Position) -> Board:
    boxes: list[Box] = []
    for front in position.lands:
        for part in (_dead_pile, _off_map):
            top = foot(boxes)
            boxes += levelled([part(position, front, side, top) for side in (ISRAELI, ARAB)])
    subtitle = "and everything else off the map"
    return board("losses", "Losses", "Dead Piles", subtitle, boxes)


def _pieces(position: Position, front: str, side: str) -> list[Piece]:
    return [p for p in position.state.pieces.values() if (p.front, p.side) == (front, side)]


def _dead_pile(position: Position, front: str, side: str, top: int) -> Box:
    state, groups = position.state, dict[str, list[Piece]]()
    for piece in _pieces(position, front, side):
        if piece.place == "dead":
            formation = position.formation_of(piece)
            label = position.title(formation) if formation else "Independents"
            groups.setdefault(label, []).append(piece)
    cells = [Cell(_counters(position, pieces), label) for label, pieces in groups.items()]
    shot_down = (a for a in state.air.values() if a.side == side and not a.steps)
    if air := [a for a in shot_down if (a.lost_on or a.front or front) == front]:
        cells.append(Cell(tuple(air_counter(position, unit) for unit in air), "Air Units"))
    note = count(sum(len(cell.counters) for cell in cells), "unit")
    title = _on_front(position, f"{SIDE_NAMES[side]} Dead Pile", front)
    corner = (HALVES[side], top, HALF)
    return tray(f"{side}-{front}-dead", title, corner, SIDE_COLOURS[side], cells, note)


def _off_map(position: Position, front: str, side: str, top: int) -> Box:
    away = (p for p in _pieces(position, front, side) if p.place not in _ACCOUNTED_ELSEWHERE)
    title = _on_front(position, f"{SIDE_NAMES[side]} units off the map", front)
    corner = (HALVES[side], top, HALF)
    return tray(f"{side}-{front}-off-map", title, corner, SLATE, _by_place(position, away))
