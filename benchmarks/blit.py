"""The baseline for frames: for each line read, prints the seconds that a full-window blit takes.

It has a process to itself so that its pictures do not count towards the window's memory.
"""

import sys
import time
from statistics import median

import probe
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget


class Blitter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(*probe.SIZE)
        self._picture = QPixmap(*probe.SIZE)
        self._picture.fill(QColor("tan"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def seconds(self) -> float:
        start = time.perf_counter()
        self.repaint()
        return time.perf_counter() - start


if __name__ == "__main__":
    app, window = QApplication([]), Blitter()
    window.show()
    probe.wait_for_paint(window)
    for _ in sys.stdin:
        print(median(window.seconds() for _ in range(21)), flush=True)
