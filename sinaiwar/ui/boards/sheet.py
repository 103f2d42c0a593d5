"""A whole display as one printed sheet."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from sinaiwar.engine.boards import BOARD_WIDTH, Board
from sinaiwar.ui.boards.boxes import plan_box
from sinaiwar.ui.boards.paper import add_border, add_title, paint_paper
from sinaiwar.ui.counters import paint_counter
from sinaiwar.ui.counters.strokes import placed
from sinaiwar.ui.panels.page import Page


@lru_cache(maxsize=16)
def title_page(title: str, subtitle: str, height: int, width: int = BOARD_WIDTH) -> Page:
    page = Page(width, height)
    add_border(page, 12)
    add_title(page, title, subtitle, QRectF(48, 36, width - 96, 50), 34)
    return page


def paint_board(painter: QPainter, board: Board, width: float) -> None:
    """Draw from the origin, all in vectors, to a height in proportion to `width`."""
    whole = QRectF(0, 0, BOARD_WIDTH, board.height)
    with placed(painter, scale=width / BOARD_WIDTH):
        paint_paper(painter, whole)
        title_page(board.title, board.subtitle, board.height).paint(painter, whole)
        for plan in map(plan_box, board.boxes):
            plan.paint_print(painter)
            for place in plan.places:
                place.paint(painter, paint_counter)
