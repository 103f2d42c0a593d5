"""All the aids of one table, and their place in the menu."""

from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from sinaiwar.ui.aids import (
    about,
    access,
    aftermath,
    asking,
    components,
    computer,
    dice,
    lessons,
    motion,
    replay,
    solo,
    tools,
    umpire,
)
from sinaiwar.ui.aids.aid import Aid, Command

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

A = TypeVar("A", bound=Aid)

_SOURCES = (
    replay, dice, umpire, components, tools, asking, lessons, solo, aftermath, motion,
    computer, access, about,
)  # fmt: skip
"""In the order in which they are offered a click or a key."""
_SUBMENUS = {
    computer.MENU: "end_of_seating",
    "Solo &play": "end_of_seating",
    "Too&ls": "end_of_tools",
    "Repla&y": "end_of_tools",
    "&Dice": "end_of_tools",
    "U&mpire": "end_of_tools",
    "&View": "end_of_looks",
    "A&nimation": "end_of_looks",
}
"""In order, each with the property of the menu that names the line which it stands before."""


class Kit(list[Aid]):
    def __init__(self, screen: "TableScreen", menu: QMenu) -> None:
        super().__init__(kind(screen) for source in _SOURCES for kind in source.AIDS)
        self._screen, self._menu = screen, menu
        self._submenus = {title: QMenu(title, screen) for title in _SUBMENUS}
        for title, submenu in self._submenus.items():
            menu.insertMenu(menu.property(_SUBMENUS[title]), submenu)
        self.actions = [(each, self._add(each)) for aid in self for each in aid.commands()]
        menu.aboutToShow.connect(self._tick)

    def find(self, kind: type[A]) -> A:
        return next(aid for aid in self if isinstance(aid, kind))

    def _add(self, command: Command) -> QAction:
        action = QAction(command.text, self._screen, checkable=command.checked is not None)
        action.setShortcut(QKeySequence(command.shortcut))
        action.triggered.connect(partial(self._run, command))
        self._screen.addAction(action)
        if command.menu:
            self._submenus[command.menu].addAction(action)
        else:
            self._menu.insertAction(self._menu.property("end_of_help"), action)
        return action

    def _run(self, command: Command, _checked: bool = False) -> None:
        if self._screen.in_view and command.enabled():
            command.run()

    def _tick(self) -> None:
        for command, action in self.actions:
            action.setEnabled(command.enabled())
            action.setChecked(bool(command.checked and command.checked()))
        self._menu.aboutToHide.connect(self._free_shortcuts)

    def _free_shortcuts(self) -> None:
        """A greyed line would keep its shortcut dead after the reason for it had passed."""
        self._menu.aboutToHide.disconnect(self._free_shortcuts)
        for _, action in self.actions:
            action.setEnabled(True)

    def leave_menu(self) -> None:
        self._menu.aboutToShow.disconnect(self._tick)
        menus = (menu.menuAction() for menu in self._submenus.values())
        for action in (*menus, *(action for _, action in self.actions)):
            self._menu.removeAction(action)
