"""The About page: the version, the user's folders, the credits and the licences."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.ui.aids.aid import Aid, Command

if TYPE_CHECKING:
    from sinaiwar.ui.aids.about.page import AboutPage


def show_over(host: QWidget) -> "AboutPage":
    """Cover the library or a table with the page, until it is closed."""
    from sinaiwar.ui.aids.about.page import AboutPage

    page = host.findChild(AboutPage) or AboutPage(host)
    page.open()
    return page


class About(Aid):
    page: "AboutPage | None" = None

    def commands(self) -> Sequence[Command]:
        return (Command("", "A&bout and credits", self.open),)

    def open(self) -> None:
        self.page = show_over(self.screen)
        self.screen.lay_over(self.page)

    def covered(self) -> None:
        if self.page:
            self.page.hide()

    def press(self, event: QKeyEvent) -> bool:
        """No key may play the game beneath the page."""
        return self.page is not None and self.page.isVisible()


AIDS: tuple[type[Aid], ...] = (About,)
