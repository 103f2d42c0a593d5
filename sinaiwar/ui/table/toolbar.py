"""The top of the table screen: the menu, the headline and the buttons that are always there."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box
from sinaiwar.ui.table.bars import Headline
from sinaiwar.ui.table.layout import Page

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

PAGE_KEYS: dict[Page, str] = {"map": "M", "displays": "D", "charts": "C", "rules": "R"}
_ROOMY = 1700


class Toolbar:
    def __init__(self, screen: "TableScreen", menu: QMenu) -> None:
        self._screen = screen
        rules, controller = screen.table.rules, screen.controller
        self.headline = Headline(rules.game.title, f"{rules.listing.number} {rules.listing.title}")
        self.menu = Button("Menu", partial(self._show_menu, menu))
        self.undo = Button("Undo", partial(screen.do, controller.undo))
        self.peek = Button("Peek", partial(screen.do, controller.toggle_peek), key="P")
        self.why = Button("Why?", self._ask_why)
        self.overlays = Button("Overlays", self.show_overlay_menu, key="O")
        self.pages = {
            page: Button(page.title(), partial(screen.turn_to, page), key=key)
            for page, key in PAGE_KEYS.items()
        }
        for button in (self.peek, self.why, *self.pages.values()):
            button.setCheckable(True)
        tools = (self.undo, self.peek, self.why, self.overlays, *self.pages.values())
        self.row = box(
            None, self.menu, self.headline, *tools, across=True, margins=(8, 0, 8, 0), spacing=6
        )
        self.row.insertSpacing(1, 10)
        self.row.setStretchFactor(self.headline, 1)

    def fit(self, width: int) -> None:
        for button in (self.peek, self.overlays, *self.pages.values()):
            button.show_key(width >= theme.px(_ROOMY))

    def show_state(self) -> None:
        table, decision = self._screen.table, self._screen.table.decision
        self.undo.setVisible(table.game is not None)
        self.undo.configure("Undo", look="dark" if table.can_undo else "barred")
        self.peek.setVisible(table.may_peek)
        self.peek.setEnabled(not (decision and decision.secret))
        self.peek.setChecked(table.peeking)

    def show_pages(self) -> None:
        for page, button in self.pages.items():
            button.setChecked(self._screen.stage.shows(page))

    def _show_menu(self, menu: QMenu) -> None:
        _ = self._screen.aids  # or their lines would be missing just after the first frame
        _drop_down(menu, self.menu)

    def _ask_why(self) -> None:
        from sinaiwar.ui.aids.asking.why import Why

        self._screen.aids.find(Why).toggle()

    def show_overlay_menu(self) -> None:
        screen = self._screen
        menu, on = QMenu(screen), screen.overlays_on
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title in screen.pointing.overlay_titles:
            switch = partial(on.symmetric_difference_update, [title])
            action = menu.addAction(title, partial(screen.do, switch))
            action.setCheckable(True)
            action.setChecked(title in on)
        _drop_down(menu, self.overlays)


def _drop_down(menu: QMenu, button: QWidget) -> None:
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
