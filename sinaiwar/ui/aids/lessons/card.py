"""The coach's card. It lies beneath the map, so that it never covers what it speaks of."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.aids.lessons.pointer import COLOUR
from sinaiwar.ui.controls import ButtonRow, box, label, set_ground, squeezable
from sinaiwar.ui.link_label import LinkLabel

_LEAST_HEIGHT, _GAUGE = 118, 5


class CoachCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        self.setAccessibleName("Lesson")
        self._progress = 0.0
        self.place = label("", theme.font("window", 12, bold=True, spacing=1), theme.ACCENT)
        self.title = label("", theme.font("window", 16, bold=True), theme.TEXT)
        self.rule = LinkLabel("", theme.font("window", 13), theme.DIM)
        self.text = LinkLabel("", theme.font("window", 14), theme.SOFT, wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        bold = theme.font("window", 15, bold=True)
        self.direction = label("", bold, theme.TONE_TEXT["special"])
        self.row = ButtonRow()
        heading = box(None, self.title, self.rule, None, self.place, across=True, spacing=12)
        foot = box(None, squeezable(self.direction), self.row, across=True, spacing=12)
        foot.setStretchFactor(self.direction, 1)
        column = box(self, heading, self.text, foot, margins=(14, _GAUGE + 6, 12, 6), spacing=2)
        column.setStretchFactor(self.text, 1)
        self.restyle()

    def restyle(self) -> None:
        """Room for most texts, so that the map does not change size from step to step."""
        self.setMinimumHeight(theme.px(_LEAST_HEIGHT))

    def say(self, place: str, title: str, text: str, rule: str, progress: float) -> None:
        self.place.setText(place.upper())
        self.title.setText(title)
        self.text.setText(text)
        self.rule.setText(f"Rule {rule}" * bool(rule))
        self._progress = progress
        self.update()

    def direct(self, words: str) -> None:
        self.direction.setText(f"→ {words}" * bool(words))
        self.setAccessibleDescription(f"{self.title.text()}. {self.text.text()} {words}")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), _GAUGE, theme.LINE)
            painter.fillRect(QRectF(0, 0, self.width() * self._progress, _GAUGE), COLOUR)
