"""Ways into a running window, for the processes that `run.py` starts.

Run by itself, it opens a window and says when each thing has been drawn:

    probe.py empty              an empty Qt window
    probe.py launch ARGUMENTS   `sinaiwar ARGUMENTS`, as far as its first frame
    probe.py art ARGUMENTS      the same, and on until the finished art fills the view

Qt is imported late, as the command imports it: once loaded, it slows every other import.
"""

import sys
from collections.abc import Callable

SIZE = (1920, 1080)


def watch_painting(widget):
    from PySide6.QtCore import QEvent, QObject

    class Watcher(QObject):
        painted = False

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint:
                self.painted = True
            return False

    widget.installEventFilter(watcher := Watcher())
    return watcher


def wait_for_paint(widget) -> None:
    """Return once the frame in which the widget is next painted is complete."""
    from PySide6.QtCore import QCoreApplication

    watcher = watch_painting(widget)
    while not watcher.painted:
        QCoreApplication.processEvents()
    widget.removeEventFilter(watcher)
    assert widget.window().size().toTuple() == SIZE, widget.window().size()


def in_sinaiwar(arguments: list[str], script: Callable[..., None]) -> None:
    """Run the real command, with `script` given its window in place of the event loop."""

    def instead_of_exec(app) -> int:
        script(next(each for each in app.topLevelWidgets() if each.isVisible()))
        return 0

    def take_over() -> None:
        from PySide6.QtWidgets import QApplication

        QApplication.exec = instead_of_exec

    class Hook:
        def find_spec(self, name: str, *_: object) -> None:
            if name == "sinaiwar.ui.app":
                take_over()

    if "sinaiwar.ui.app" in sys.modules:
        take_over()
    sys.meta_path.insert(0, Hook())
    from sinaiwar.cli import main

    sys.exit(main(arguments))


def _empty() -> None:
    from PySide6.QtWidgets import QApplication, QWidget

    _app, window = QApplication([]), QWidget()
    window.resize(*SIZE)
    window.show()
    wait_for_paint(window)
    print("drawn", flush=True)


def wait_for_map(window) -> None:
    """A game that opens with a secret opens behind the curtain, which is lifted at once."""
    if window.playing is None:
        screen = window.screen_in_play
        screen.do(screen.lift_curtain)
    wait_for_paint(window.playing.map)


def _launch(window) -> None:
    wait_for_map(window)
    print("drawn", flush=True)
    if sys.argv[1] == "art":
        assert window.playing.map.wait_for_art(120)
        print("finished", flush=True)


if __name__ == "__main__":
    if sys.argv[1] in ("launch", "art"):
        in_sinaiwar(sys.argv[2:], _launch)
    else:
        _empty()
