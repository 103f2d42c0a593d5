"""Small widgets that the map's panels share."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QLabel, QLineEdit, QListWidget, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.controls import label, set_ground


class Panel(QWidget):
    """A column beside the map."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self._width = width
        set_ground(self, theme.PANEL)
        self.restyle()

    def restyle(self) -> None:
        self.setFixedWidth(round(self._width * theme.scale() ** 0.7))


def heading(text: str) -> QLabel:
    return label(text, theme.font("window", 12, bold=True, spacing=1), theme.ACCENT)


def note(text: str = "") -> QLabel:
    return label(text, theme.font("window", 12), theme.SOFT, wrap=True)


def listing(name: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setFont(theme.font("window", 13))
    made.setWordWrap(True)
    made.setFrameShape(QFrame.Shape.StyledPanel)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    made.setResizeMode(QListWidget.ResizeMode.Adjust)
    made.setTextElideMode(Qt.TextElideMode.ElideNone)
    made.setMinimumHeight(50)
    return made


def chooser(name: str, choices: Iterable[tuple[str, object]]) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    for text, value in choices:
        made.addItem(text, value)
    return made


def field(name: str, longest: int = 60) -> QLineEdit:
    made = QLineEdit(placeholderText=name, maxLength=longest)
    made.setAccessibleName(name)
    return made
