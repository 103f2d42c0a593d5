"""The order of battle: every formation, with where each of its units is."""

from msgspec import structs

from sinaiwar.engine.boards import Board, Box, Cell
from sinaiwar.engine.layout import LEFT, SIDE_COLOURS, WIDTH, board, foot, tray
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Badge, Counter
from sinaiwar.games.crisis.display.common import last_turn
from sinaiwar.games.crisis.display.faces import counter
from sinaiwar.games.crisis.position import NATIONS, Position
from sinaiwar.games.crisis.state import Piece

_ARMIES = {
    "port_said": "Port Said Force", "second": "Second Army", "third": "Third Army",
    "ghq": "General Headquarters", "allies": "Allies",
}  # fmt: skip
_PLACES = {
    "ghq": Badge("GHQ", "info"),
    "standby": Badge("LATER", "info"),
    "lift": Badge("AIRLIFT", "info"),
    "breakdown": Badge("IN PARTS", "mixed"),
    "built": Badge("BUILT", "good"),
    "eliminated": Badge("LOST", "bad"),
    "gone": Badge("GONE", "bad"),
}
_SIZE = 74
"""More than the counters will get, since their tags need room too."""


def order_of_battle(position: Position) -> Board:
    members: dict[tuple[str, str], list[Counter]] = {}
    for piece in position.state.pieces.values():
        if piece.place != "due" or piece.due <= last_turn(position):
            key = piece.side, position.unit(piece).formation
            members.setdefault(key, []).append(_tagged(position, piece))
    boxes: list[Box] = []
    for side in SIDES:
        armies: dict[str, list[Cell]] = {}
        for id, formation in position.roster.formations.items():
            if found := members.get((side, id)):
                cell = Cell(tuple(found), formation.name)
                armies.setdefault(formation.army or "", []).append(cell)
        titled = {_ARMIES.get(army, ""): cells for army, cells in armies.items()}
        if parts := members.get((side, "")):
            titled["Breakdown counters"] = [Cell(tuple(parts))]
        note = "buried units are not shown: their owner can Peek (P) · 1.2" * (
            side in position.state.unseen
        )
        for name, cells in titled.items():
            title = ": ".join(filter(None, (NATIONS[side], name)))
            corner = (LEFT, foot(boxes), WIDTH)
            boxes.append(tray(title, title, corner, SIDE_COLOURS[side], cells, note, _SIZE))
    subtitle = "Each tag gives a unit’s hex, the turn on which it is due, or its box"
    return board("forces", "Order of battle", "Order of Battle", subtitle, boxes)


def _tagged(position: Position, piece: Piece) -> Counter:
    due = f"TURN {piece.due}" if piece.due > position.state.turn else "DUE"
    tag = Badge(piece.hex) if piece.hex else _PLACES.get(piece.place, Badge(due, "info"))
    return structs.replace(counter(position, piece), badges=(tag,), spent=False)
