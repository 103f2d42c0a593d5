"""Ways into a running window, for the processes that `run.py` starts.

Run by itself, it opens a window and says when each thing has been drawn:

    probe.py empty              an empty Qt window
    probe.py launch ARGUMENTS   `sinaiwar ARGUMENTS`, as far as its first frame
    probe.py art ARGUMENTS      the same, and on until the finished art fills the view
    probe.py blit               for each line read, the seconds that a full-window blit takes
"""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor, QPainter, QPixmap, Qt
from PySide6.QtWidgets import QApplication, QWidget

SIZE = (1920, 1080)


def settle() -> None:
    """Handle what is pending, and then the layouts and repaints that it asked for."""
    QApplication.processEvents()
    QApplication.processEvents()


def wait_for_paint(widget: QWidget) -> None:
    """Return once the frame in which the widget is next painted is complete."""

    class Watcher(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint:
                painted.append(True)
            return False

    painted: list[bool] = []
    widget.installEventFilter(watcher := Watcher())
    while not painted:
        QApplication.processEvents()
    widget.removeEventFilter(watcher)
    assert widget.window().size().toTuple() == SIZE, widget.window().size()


def in_sinaiwar(arguments: list[str], script: Callable[[QWidget], None]) -> None:
    """Run the real command, with `script` given its window in place of the event loop."""

    def instead_of_exec(app: QApplication) -> int:
        script(next(each for each in app.topLevelWidgets() if each.isVisible()))
        return 0

    QApplication.exec = instead_of_exec
    from sinaiwar.cli import main

    sys.exit(main(arguments))


def _empty() -> None:
    _app, window = QApplication([]), QWidget()
    window.resize(*SIZE)
    window.show()
    wait_for_paint(window)
    print("drawn", flush=True)


def _launch(window: QWidget) -> None:
    wait_for_paint(window.playing.map)
    print("drawn", flush=True)
    if sys.argv[1] == "art":
        assert window.playing.map.wait_for_art(120)
        print("finished", flush=True)


class _Blitter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(*SIZE)
        self._picture = QPixmap(*SIZE)
        self._picture.fill(QColor("tan"))

    def paintEvent(self, event: QEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)


def _blit() -> None:
    _app, window = QApplication([]), _Blitter()
    window.show()
    wait_for_paint(window)
    for _ in sys.stdin:
        times = []
        for _ in range(21):
            start = time.perf_counter()
            window.repaint()
            times.append(time.perf_counter() - start)
        print(sorted(times)[10], flush=True)


if __name__ == "__main__":
    if sys.argv[1] in ("launch", "art"):
        in_sinaiwar(sys.argv[2:], _launch)
    else:
        {"empty": _empty, "blit": _blit}[sys.argv[1]]()
