"""The commands that search the rules and charts, and that move the pages about."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.table.layout import Page

_UNDOCKING: dict[Page, str] = {"displays": "Ctrl+Shift+D", "charts": "", "rules": ""}


class Pages(Aid):
    def commands(self) -> Sequence[Command]:
        return (
            Command("Too&ls", "Search the rules", partial(self._search, "rules"), "Ctrl+K"),
            Command("Too&ls", "Search the charts", partial(self._search, "charts"), "Ctrl+Shift+K"),
            *(
                Command(
                    "&View",
                    f"Undock the {page}",
                    partial(self._undock, page),
                    shortcut,
                    checked=partial(self._is_undocked, page),
                )
                for page, shortcut in _UNDOCKING.items()
            ),
            Command("&View", "Reset the layout", self.screen.stage.reset_layout),
        )

    def _search(self, page: Literal["rules", "charts"]) -> None:
        stage = self.screen.stage
        stage.turn_to(page)
        (stage.rules if page == "rules" else stage.charts).begin_search()

    def _is_undocked(self, page: Page) -> bool:
        return self.screen.arrangement.home(page) == "window" and self.screen.stage.shows(page)

    def _undock(self, page: Page) -> None:
        docked = self.screen.arrangement.usual_home(page)
        self.screen.stage.move_page(page, docked if self._is_undocked(page) else "window")
