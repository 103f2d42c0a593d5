"""Where the keyboard rests in the window, how it moves on, and who gets a stray key."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.ui import traversal
from sinaiwar.ui.focus import ARROWS
from sinaiwar.ui.table import keys
from sinaiwar.ui.table.cards import Notice

if TYPE_CHECKING:
    from sinaiwar.ui.main_window import MainWindow


class Roaming:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def home(self) -> QWidget:
        """What has the keyboard until it is taken elsewhere."""
        window = self._window
        page, screen = window.page, window.screen_in_play
        if not window.notice.isHidden():
            return window.notice
        if screen is None or page is not screen:
            return page or window
        if not screen.curtain.isHidden():
            return screen.curtain
        if cover := traversal.cover_of(screen):
            return cover
        return screen.map if screen.stage.page == "map" else screen.stage

    def _take_keyboard_home(self) -> None:
        if (focus := self._window.focusWidget()) is None or not focus.isVisible():
            self.home().setFocus()

    def move(self, step: int, *, by_panel: bool = False) -> None:
        """Tab passes the map by, as it could not leave it again."""
        window = self._window
        past = window.screen_in_play.map if window.screen_in_play and not by_panel else None
        active, screen = QApplication.activeWindow() or window, window.playing
        windows: list[QWidget] = [window, *(screen.stage.dock.undocked if screen else ())]
        leaves = by_panel and len(windows) > 1 and active in windows
        beyond = windows[(windows.index(active) + step) % len(windows)] if leaves else None
        traversal.move_on(active, step, by_panel=by_panel, past=past, beyond=beyond)

    def tab(self, onward: bool) -> bool:
        """Qt asks for this on Tab, and also on hiding or disabling the widget with the focus."""
        window = self._window
        focus, screen = QApplication.focusWidget() or window, window.playing
        if not (focus.isVisible() and focus.isEnabled()):
            QTimer.singleShot(0, window, self._take_keyboard_home)
            return False
        if screen and focus in (window, screen.map) and self.home() is screen.map:
            return False  # there Tab is a key of the game
        self.move(1 if onward else -1)
        return True

    def press(self, event: QKeyEvent) -> None:
        window = self._window
        key, screen, home = keys.name_of(event), window.playing, self.home()
        focus = QApplication.focusWidget() or home
        away = focus is not home and traversal.is_visited(focus)
        if screen and any(aid.press(event) for aid in screen.aids):
            pass
        elif event.key() in ARROWS and focus is home:
            self.move(1)
        elif isinstance(home, Notice):
            if key == "Esc" and home is window.notice:
                home.hide()
            home.press(key)
        elif screen and key == "Esc" and away and home is screen.map:
            window.activateWindow()  # the key may have come from an undocked page
            home.setFocus()
        elif screen:
            keys.press(screen, key)
        elif press := getattr(window.page, "press", None):
            press(key)
