"""The keys of the table screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sinaiwar.ui.table.layout import Page
from sinaiwar.ui.table.screen import PAGE_KEYS, TableScreen


class Key(NamedTuple):
    does: str
    run: Callable[[TableScreen], object]


def _confirm(screen: TableScreen) -> None:
    if screen.stage.page in ("map", "displays"):
        screen.do(screen.controller.confirm)
    else:
        _take_offer(screen, "Enter")


def _select_next(step: int, screen: TableScreen) -> None:
    screen.do(partial(screen.controller.select_next, step))


def _turn_to(page: Page, screen: TableScreen) -> None:
    screen.turn_to(page)


KEYS = {
    "Enter": Key("Take the gold button", _confirm),
    "Esc": Key("Back out", lambda screen: screen.do(screen.back_out)),
    "Tab": Key("Select the next unit", partial(_select_next, 1)),
    "Shift+Tab": Key("Select the unit before", partial(_select_next, -1)),
    **{key: Key(f"Show the {page}", partial(_turn_to, page)) for page, key in PAGE_KEYS.items()},
    "O": Key("Choose overlays", lambda screen: screen.show_overlay_menu()),
    "W": Key("Show the other front", lambda screen: screen.do(screen.follower.show_other_map)),
    "P": Key(
        "Peek at your own secrets in hotseat",
        lambda screen: screen.do(screen.controller.toggle_peek),
    ),
}

_NAMES: dict[int, str] = {
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Space: "Space",
}
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def name_of(event: QKeyEvent) -> str:
    """As the buttons spell it. A held key does not repeat, or it would answer several questions."""
    if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
        shifted = Qt.KeyboardModifier.ShiftModifier in event.modifiers()
        return "Shift+Tab" if shifted or event.key() == Qt.Key.Key_Backtab else "Tab"
    if event.isAutoRepeat() or event.modifiers() & _COMMAND:
        return "none"
    return _NAMES.get(event.key()) or event.text().upper() or "none"


def _take_offer(screen: TableScreen, key: str) -> None:
    if (choice := screen.offers.for_key(key)) and choice.action:
        choice.action()


def press(screen: TableScreen, key: str) -> None:
    if key in KEYS:
        KEYS[key].run(screen)
    else:
        _take_offer(screen, key)
