"""What the desktop asks of a running program: an icon, and that it open the files given to it."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QIcon

from sinaiwar.content.folders import RESOURCES

ICON = RESOURCES / "icons" / "sinaiwar.png"


def show_icon() -> None:
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        import ctypes

        # Otherwise the taskbar shows Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("sinaiwar")
    QGuiApplication.setWindowIcon(QIcon(str(ICON)))


class FinderFiles(QObject):
    """macOS gives a double-clicked file as an event, and not as an argument."""

    def __init__(self, application: QGuiApplication, open: Callable[[Path], object]) -> None:
        super().__init__(application)
        self._open = open
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open(Path(event.file()))
            return True
        return False
