"""Starting Qt and the window."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtWidgets import QApplication

from sinaiwar.content.errors import FileError
from sinaiwar.saves import Game
from sinaiwar.ui.appearance import dress_application
from sinaiwar.ui.main_window import MainWindow
from sinaiwar.ui.map_art.memory import keep_pictures_off_the_heap
from sinaiwar.ui.settings import setting

SCREENSHOT_SIZE = (1920, 1080)
_SCREENSHOT_PATIENCE = 25
"""Seconds to wait for the finished map art."""
_LAUNCH_MILLISECONDS = 200
_THREADS_TURN = 0.0001
"""Seconds that a thread waits to begin its next tile. The usual wait is longer than a tile."""


def application() -> QApplication:
    running = QApplication.instance()
    if isinstance(running, QApplication):
        app = running
        app.setStyle("Fusion")
    else:  # `setStyle` would have PySide build QStyle's hundreds of constants
        app = QApplication(["sinaiwar", "-style", "Fusion"])
        app.setDesktopFileName("sinaiwar")
    dress_application()
    return app


def run(game: Game | None = None, screenshot: Path | None = None, file: Path | None = None) -> int:
    """A `file` that cannot be opened is reported in the window."""
    sys.setswitchinterval(_THREADS_TURN)
    app, window = application(), MainWindow()
    restored = not screenshot and window.restoreGeometry(setting("window", QByteArray()))
    if screenshot:
        window.resize(*SCREENSHOT_SIZE)
    elif not restored:
        window.resize(window.screen().availableSize())
    if game:
        window.play(game)
    else:
        window.show_library()
        if file:
            window.open(file)
    if screenshot:
        _photograph(window, screenshot)
        return 0
    outlive_faults(window)
    _let_the_map_go_first(window)
    if restored:
        window.show()
    else:
        window.showMaximized()
    QTimer.singleShot(_LAUNCH_MILLISECONDS, _collect_from_now_on)
    QTimer.singleShot(_LAUNCH_MILLISECONDS, keep_pictures_off_the_heap)
    QTimer.singleShot(_LAUNCH_MILLISECONDS, _show_icon)
    if sys.platform == "darwin":
        from sinaiwar.ui.desktop import FinderFiles

        FinderFiles(app, window.open)
    del game  # or it would stay in memory when another is opened
    return app.exec()


def _let_the_map_go_first(window: MainWindow) -> None:
    if screen := window.screen_in_play:
        side = screen.side
        for panel in (side.roster, side.stack, side.forecast, side.log, screen.stage.briefing.log):
            panel.follow_first_frame()


def outlive_faults(window: MainWindow) -> None:
    told: dict[str, str] = {}

    def hook(kind: type[BaseException], error: BaseException, trace: object) -> None:
        from sinaiwar.ui.faults import survive  # few games need it

        survive(window, error, told)

    sys.excepthook = hook


def _show_icon() -> None:
    from sinaiwar.ui.desktop import show_icon

    show_icon()


def _collect_from_now_on() -> None:
    """The collector need never look at what the launch built."""
    gc.freeze()
    gc.enable()


def _photograph(window: MainWindow, path: Path) -> None:
    window.show()
    QApplication.processEvents()
    if (screen := window.playing) and screen.stage.page == "map":
        screen.map.wait_for_art(_SCREENSHOT_PATIENCE)
    if not window.grab().save(str(path), "PNG"):
        raise FileError(path, "cannot be written")
