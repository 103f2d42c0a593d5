"""The Records Track and the holding boxes: pools, losses, breakdowns and the Initiative."""

from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import (
    BROWN,
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    WIDTH,
    board,
    foot,
    levelled,
    table_box,
    text_box,
    tray,
)
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Counter
from sinaiwar.games.crisis.display.common import counters, marker, now, placed
from sinaiwar.games.crisis.display.printing import unit_face
from sinaiwar.games.crisis.forces import breakdown
from sinaiwar.games.crisis.position import SIDE_NAMES, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.games.crisis.victory import politics

Corner = tuple[int, int, int]
_POOLS = {
    "tank": "Tank", "ti67": "Ti-67", "infantry": "Infantry", "antitank": "Antitank",
    "artillery": "Artillery",
}  # fmt: skip


def records(position: Position) -> Board:
    boxes: list[Box] = []
    for make in (_pools, _losses, _eliminated, *(_broken, _spares) * position.plays("breakdown")):
        top = foot(boxes)
        boxes += levelled([make(position, side, (HALVES[side], top, HALF)) for side in SIDES])
    if position.scenario.campaign:
        corner = (LEFT, foot(boxes), WIDTH)
        boxes.append(
            text_box("initiative", "The Initiative", corner, BROWN, _initiative(position), "3.6")
        )
    return board("records", "Records", "Records", now(position), boxes)


def _pools(position: Position, side: str, corner: Corner) -> Box:
    stock, who = position.state.armies[side].replacements, SIDE_NAMES[side]
    tokens = tuple(
        marker(side, name, stock.get(pool, 0), f"{who} {name} Replacements")
        for pool, name in _POOLS.items()
        if pool != "ti67" or side == ISRAELI
    )
    title, note = f"{who} Replacements", "steps in hand · 12.2"
    return tray(f"{side}/pools", title, corner, SIDE_COLOURS[side], [Cell(tokens)], note, 72)


def _losses(position: Position, side: str, corner: Corner) -> Box:
    army = position.state.armies[side]
    rows = [("Unit Loss VPs", str(army.unit_losses))]
    if position.plays("air"):
        rows.append(("Steps of combat aircraft", str(army.air_losses)))
        rows.append(("Steps of helicopters and transports", str(army.lift_losses)))
    table = Table((), tuple(rows))
    return table_box(f"{side}/losses", "Losses", corner, SIDE_COLOURS[side], table, "19.1.4")


def _eliminated(position: Position, side: str, corner: Corner) -> Box:
    lost = placed(position, side, "eliminated")
    groups = {
        "Can be rebuilt": [piece for piece in lost if position.kind(piece).pool],
        "Lost for good": [piece for piece in lost if not position.kind(piece).pool],
        "Out of the game": placed(position, side, "gone"),
    }
    cells = [Cell(counters(position, pieces), label) for label, pieces in groups.items() if pieces]
    return tray(f"{side}/dead", "Eliminated Units", corner, SIDE_COLOURS[side], cells, "12.1.2")


def _broken(position: Position, side: str, corner: Corner) -> Box:
    parents = counters(position, placed(position, side, "breakdown"))
    cells, note = [Cell(parents)] * bool(parents), "on the map in parts · 11.1"
    return tray(f"{side}/breakdown", "Breakdown box", corner, SIDE_COLOURS[side], cells, note)


def _spares(position: Position, side: str, corner: Corner) -> Box:
    id, title, colour = f"{side}/spares", "Breakdown counters left", SIDE_COLOURS[side]
    if side in position.state.unseen:  # a view lacks the buried ones, so they would seem unused
        return text_box(
            id, title, corner, colour, ["Known only to their owner, who can Peek (P)."], "1.2"
        )
    roster, cells = position.roster, []
    for kind, ids in roster.spares.items():
        if ids and (unit := roster.units[ids[0]]).side == side:
            face = unit_face(roster, unit, roster.kinds[kind], 1)
            left = len(breakdown.spare(position, kind))
            token = Counter(f"spare/{kind}", side, face, roster.kinds[kind].name)
            cells.append(Cell((token,), f"{left} of {len(ids)}", state="plain" if left else "past"))
    return tray(id, title, corner, colour, cells, "11.1", 72)


def _initiative(position: Position) -> list[str]:
    if position.state.initiative:
        return ["Israel has the Initiative, and moves first for the rest of the game."]
    lost, day = position.state.armies[ARAB].unit_losses, politics.INITIATIVE_FROM
    return [
        "Egypt moves first until a night turn opens with one of these true (3.6.1):",
        f"• Egypt’s Unit Loss VPs have reached {politics.INITIATIVE_LOSSES}. They stand at {lost}.",
        f"• From {day} October: Egypt has no supplied unit beyond its SAM cover.",
        f"• From {day} October: Israel has a clear road from the east edge to the Canal.",
    ]
