"""The keys of the table screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sinaiwar.ui.table.screen import PAGE_KEYS, TableScreen

HELP = """\
Move: drag a lit unit, or click it and then a lit hex.
Shift+click sets a waypoint; Ctrl+click moves onto another lit unit,
as does J after a plain click has selected it.
Fight: with a unit selected, click a target, then click it again or pick from the list.
Where a click could mean a move or a fight, a list asks which; a drag always moves.
Stacks: click again, or right-click, to spread one out.
Where stacks move together: A moves the unit alone, S its stack, F its formation;
Shift+click a counter to take it along or leave it.
Map: drag or use the arrow keys to pan; wheel, pinch, + and − to zoom.

Enter takes the gold button. Esc backs out. Tab goes to the next unit.
M map · D displays · C charts · R rules · O overlays · W other front
P shows your own secrets in hotseat. Ctrl+Z undoes, back to the last roll.
Click a blue rule number to read the rule, or R after a refused click. Esc goes back."""

_NAMES: dict[int, str] = {
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Space: "Space",
}
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def name_of(event: QKeyEvent) -> str:
    """As the buttons spell it. A held key does not repeat, or it would answer several questions."""
    if event.isAutoRepeat() or event.modifiers() & _COMMAND:
        return "none"
    return _NAMES.get(event.key()) or event.text().upper() or "none"


def press(screen: TableScreen, key: str) -> None:
    pages: dict[str, Callable[[], object]] = {
        k: partial(screen.turn_to, page) for page, k in PAGE_KEYS.items()
    }
    direct = {**pages, "O": screen.show_overlay_menu}
    gestures = {
        "Esc": screen.back_out,
        "P": screen.controller.toggle_peek,
        "W": screen.follower.show_other_map,
    }
    if screen.stage.page in ("map", "displays"):
        gestures["Enter"] = screen.controller.confirm
    if key in gestures:
        screen.do(gestures[key])
    elif key in direct:
        direct[key]()
    elif (choice := screen.offers.for_key(key)) and choice.action:
        choice.action()
