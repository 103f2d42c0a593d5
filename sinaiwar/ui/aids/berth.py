"""Where a card stands when a page beside the map has left the map little room."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

_GAP = 4


def is_cramped(screen: "TableScreen", width: int) -> bool:
    """Whether a card so wide would hide more than half of a map that shares its place."""
    stage = screen.stage
    return stage.width() < min(2 * width, stage.dock.width())


def side_column(screen: "TableScreen", least_width: int) -> QRect:
    side = screen.side
    column = QRect(side.mapTo(screen, QPoint()), side.size())
    column.setLeft(min(column.left(), column.right() - least_width - _GAP))
    return column.adjusted(0, _GAP, -_GAP, -_GAP)


def stand(card: QWidget, screen: "TableScreen", place: QRect, *, on_stage: bool) -> None:
    """`place` is on the stage, or else on the screen, beneath all that is laid over that."""
    host = screen.stage if on_stage else screen
    if card.parentWidget() is not host:
        shown, focus = not card.isHidden(), screen.window().focusWidget()
        card.setParent(host)
        card.setVisible(shown)
        if shown and card.isAncestorOf(focus):
            focus.setFocus()
    card.setGeometry(place)
    if on_stage:
        card.raise_()
    else:
        screen.keep_beneath_covers(card)
