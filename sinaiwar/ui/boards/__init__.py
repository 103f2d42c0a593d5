"""The displays and charts beside the map, printed on paper."""

from sinaiwar.ui.boards.chart import ChartView
from sinaiwar.ui.boards.sheet import paint_board
from sinaiwar.ui.boards.view import BoardView

__all__ = ["BoardView", "ChartView", "paint_board"]
