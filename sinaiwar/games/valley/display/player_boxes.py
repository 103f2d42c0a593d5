"""The parts of a Player Display that are there whichever air rules are in use."""

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import AMBER, LEFT, RED, SIDE_COLOURS, SKY, SLATE, WIDTH, Rect, tray
from sinaiwar.engine.scene import Counter
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.army_boards import arrival_counters
from sinaiwar.games.valley.display.faces import marker
from sinaiwar.games.valley.display.layout import front_board
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI
from sinaiwar.games.valley.victory import israeli_points_count


def display(position: Position, front: str, side: str, boxes: list[Box]) -> Board:
    name = SIDE_NAMES[side]
    return front_board(position, front, side, name, f"{name} Player Display", boxes)


def emphasis(position: Position) -> tuple[Counter, ...]:
    front = position.state.emphasis
    return (marker("Emphasis", front.title(), SLATE, "The Front with priority"),) if front else ()


def air_points(position: Position, front: str, side: str, rect: Rect) -> Box:
    def token(title: str, points: int | None, name: str) -> Counter:
        return marker(title, "?" if points is None else points, SKY, name)

    forces, simple = position.forces(front, side), position.uses(Variant.SIMPLE_AIR)
    two_kinds = side == ISRAELI and not simple
    title = "Inside" if two_kinds else "Air Points"
    tokens = [token(title, forces.air_points, "Air Points that can strike anywhere")]
    if two_kinds:
        outside = "Air Points for use outside the SAM Boundary"
        tokens.append(token("Outside", forces.outside_air_points, outside))
    if side == ISRAELI:
        lifts = position.state.airlift_points
        tokens.append(marker("Airlift", lifts, AMBER, "Airlift Points left for the whole game"))
    note = "secret" if forces.air_points is None else "VoT 5.1" if simple else "VoT 1.8e"
    cells = (Cell(tuple(tokens)),)
    return Box("air-points", "Air Points", rect, SIDE_COLOURS[side], cells=cells, note=note)


def sam_controls(position: Position, front: str, rect: Rect) -> Box:
    destroyed = position.state.fronts[front].sam_controls_destroyed
    cells = tuple(
        Cell(
            (marker("SAM", "+1", RED, f"SAM Control destroyed in {hex}"),) * (hex in destroyed), hex
        )
        for hex in position.lands[front].sites("sam_control")
    )
    title = "SAM Controls destroyed"
    return Box("sam-controls", title, rect, SIDE_COLOURS[ISRAELI], "slots", cells, note="VoT 1.9")


def stores(position: Position, front: str, side: str, rect: Rect) -> Box:
    forces = position.forces(front, side)
    arty = (
        marker("Free", forces.arty_free, SLATE, "Arty Points that can be assigned"),
        marker("Next turn", forces.arty_resting, SLATE, "Arty Points unassigned this turn"),
    )
    known = forces.air_points is not None  # a view hides the two together
    repls = (
        marker("AV", forces.av_repls if known else "?", SLATE, "AV Repls"),
        marker("Non-AV", forces.other_repls if known else "?", SLATE, "Non-AV Repls"),
    )
    cells = (Cell(arty, "Unassigned Arty Points"), Cell(repls, "Repls"))
    return Box("stores", "Artillery and Repls", rect, SIDE_COLOURS[side], cells=cells)


def reserves(position: Position, front: str, top: int) -> Box:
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
    price = " · each group gives Israel 1 point" * israeli_points_count(position)
    note = f"{trigger}{price} · VoT 3.3"
    corner = (LEFT, top, WIDTH)
    return tray("reserves", "Strategic Reserve", corner, SIDE_COLOURS[ARAB], cells, note, size=54)
