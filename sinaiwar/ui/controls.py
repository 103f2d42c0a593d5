"""Buttons and labels in the window's style. None of them reads its text as markup."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFont,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QGridLayout, QLabel, QSizePolicy, QWidget

from sinaiwar.ui import theme

Look = Literal["dark", "gold", "link", "barred"]
"""A barred button is greyed, but a click on it says why."""
_PADDING = 14


def label(text: str, font: QFont, colour: QColor, *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setFont(font)
    made.setWordWrap(wrap)
    set_ink(made, colour)
    return made


def set_ink(widget: QWidget, colour: QColor) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    widget.setPalette(palette)


def set_ground(widget: QWidget, colour: QColor) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.Window, colour)
    widget.setPalette(palette)
    widget.setAutoFillBackground(True)


def squeezable(widget: QWidget) -> QWidget:
    """Let a label be cut short rather than widen the window."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return widget


def box(
    parent: QWidget | None,
    *items: QWidget | QBoxLayout | None,
    across: bool = False,
    margins: tuple[int, int, int, int] = (0, 0, 0, 0),
    spacing: int = 0,
) -> QBoxLayout:
    """A column, or with `across` a row. None stands for stretch."""
    layout = QBoxLayout(
        QBoxLayout.Direction.LeftToRight if across else QBoxLayout.Direction.TopToBottom, parent
    )
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)
    return layout


class Button(QAbstractButton):
    hovered = Signal(bool)

    def __init__(
        self,
        text: str = "",
        action: Callable[[], object] | None = None,
        *,
        key: str = "",
        look: Look = "dark",
    ) -> None:
        super().__init__()
        self.action, self.repeats, self._key_shown = action, False, True
        self._last_pressed: str | None = None
        self._configured: object = None
        self._picture: tuple[object, QPixmap] | None = None
        self._bold, self._small = theme.font("window", 14, bold=True), theme.font("window", 12)
        self.configure(text, key=key, look=look)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._pressed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click must not answer the next question."""
        if self.words == self._last_pressed:
            super().mouseDoubleClickEvent(event)

    def _pressed(self) -> None:
        self._last_pressed = self.words if self.repeats else None
        if self.action:
            self.action()

    def configure(self, text: str, *, key: str = "", detail: str = "", look: Look = "dark") -> None:
        if self._configured == (wanted := (text, key, detail, look)):
            return
        self._configured = wanted
        self.words, self._key_name, self._detail, self._look = text, key, detail, look
        self.setAccessibleName(text)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        bold, small = QFontMetrics(self._bold), QFontMetrics(self._small)
        if self._look == "link":
            return QSize(small.horizontalAdvance(self.words) + 8, 22)
        top = bold.horizontalAdvance(self.words) + (
            small.horizontalAdvance(self._key) + 10 if self._key else 0
        )
        return QSize(
            max(top, small.horizontalAdvance(self._detail)) + 2 * _PADDING + 2,
            50 if self._detail else 34,
        )

    def show_key(self, shown: bool) -> None:
        self._key_shown = shown
        self.update()
        self.updateGeometry()

    @property
    def _key(self) -> str:
        return self._key_name if self._key_shown else ""

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(True)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """One that lies over the map is painted with every frame of it."""
        size, ratio = self.size(), self.devicePixelRatioF()
        mood = self.isChecked(), self.isEnabled(), self.isDown(), self.underMouse()
        wanted = self._configured, self._key_shown, size, ratio, mood
        if self._picture is None or self._picture[0] != wanted:
            picture = QPixmap(size * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            self._print(picture)
            self._picture = wanted, picture
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture[1])

    def _print(self, picture: QPixmap) -> None:
        middle = Qt.AlignmentFlag.AlignVCenter
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._look == "link":
                painter.setFont(self._small)
                painter.setPen(theme.REACH.darker(130 if self.underMouse() else 110))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.words)
                return
            gold = self._look == "gold" or self.isChecked()
            ground = theme.SELECTED if gold else theme.RAISED
            barred = self._look == "barred"
            painter.setOpacity(1 if self.isEnabled() and not barred else 0.62)
            painter.setBrush(
                ground.darker(115)
                if self.isDown()
                else ground.lighter(112)
                if self.underMouse()
                else ground
            )
            painter.setPen(QPen(ground.darker(125) if gold else ground.lighter(150), 1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            line = QRectF(
                _PADDING, 0, self.width() - 2 * _PADDING, 32 if self._detail else self.height()
            )
            painter.setPen(theme.INK if gold else theme.TEXT)
            painter.setFont(self._bold)
            if self._key or self._detail:
                painter.drawText(line, middle, self.words)
            else:
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.words)
            painter.setPen(theme.INK.lighter(250) if gold else theme.DIM)
            painter.setFont(self._small)
            if barred:
                painter.setOpacity(0.9)
            painter.drawText(line.translated(0, 19), middle, self._detail)
            if barred:
                painter.setPen(theme.LINK)
            painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, self._key)


class Choice(Struct, frozen=True):
    """What one button of a `ButtonRow` says and does."""

    text: str
    action: Callable[[], object] | None
    """None for a choice that is shown greyed."""
    key: str = ""
    detail: str = ""
    gold: bool = False
    subject: object = None
    barred: bool = False
    """It is greyed, and its key is the number of the rule against it, which a click opens."""


class ButtonRow(QWidget):
    """Buttons that change with every decision, so they are reused rather than remade."""

    hovered = Signal(object)
    """The subject of the button under the pointer, or None."""

    def __init__(self, *, across: bool = True, most_down: int = 99, repeats: bool = False) -> None:
        """With `repeats`, a double click presses a button twice, if it is still the same."""
        super().__init__()
        self._most_down, self._repeats = 1 if across else most_down, repeats
        self._layout = QGridLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(8 if across else 5)
        self._buttons: list[Button] = []
        self._wrapped = False
        self.choices: Sequence[Choice] = ()

    @property
    def buttons(self) -> list[Button]:
        return self._buttons[: len(self.choices)]

    def set_choices(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        while len(self._buttons) < len(choices):
            button = Button()
            button.hovered.connect(partial(self._hover, len(self._buttons)))
            button.repeats = self._repeats
            column, row = divmod(len(self._buttons), self._most_down)
            self._buttons.append(button)
            self._layout.addWidget(button, row, column)
        for button, choice in zip(self._buttons, choices, strict=False):
            button.action = choice.action
            button.setEnabled(choice.action is not None)
            button.configure(
                choice.text,
                key=choice.key,
                detail=choice.detail,
                look="gold" if choice.gold else "barred" if choice.barred else "dark",
            )
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(choices))
        self._layout.invalidate()
        self.updateGeometry()

    def wrap(self, width: int) -> None:
        """For a row that runs across: take as few lines as will fit the width."""
        widths, gap = [b.sizeHint().width() for b in self.buttons], self._layout.spacing()
        columns = len(self._buttons)
        for lines in range(1, len(widths) + 1):
            across = -(-len(widths) // lines)
            if sum(max(widths[n::across]) + gap for n in range(across)) <= width:
                columns = across if lines > 1 else columns
                break
        if columns < len(self._buttons) or self._wrapped:
            self._wrapped = columns < len(self._buttons)
            for index, button in enumerate(self._buttons):
                self._layout.removeWidget(button)
                self._layout.addWidget(button, *divmod(index, columns))
            self.updateGeometry()

    def _hover(self, index: int, over: bool) -> None:
        self.hovered.emit(
            self.choices[index].subject if over and index < len(self.choices) else None
        )
