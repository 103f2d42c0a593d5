"""The heading of a board that belongs to one Front."""

from collections.abc import Sequence

from sinaiwar.engine.boards import Board, Box
from sinaiwar.engine.layout import board
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.position import Position


def front_board(
    position: Position,
    front: str,
    kind: str,
    tab: str,
    title: str,
    boxes: Sequence[Box],
    remark: str = "",
) -> Board:
    """One of a kind of board that each Front has."""
    tab += f": {front.title()}" * (len(position.lands) > 1)
    subtitle = f"{position.lands[front].map.features.title}, {words.long_day(position.state.day)}"
    return board(f"{kind}-{front}", tab, title, "; ".join(filter(None, (subtitle, remark))), boxes)
