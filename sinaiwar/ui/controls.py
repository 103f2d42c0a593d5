"""Buttons and labels in the window's style. None of them reads its text as markup."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QFocusEvent,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QGridLayout, QLabel, QSizePolicy, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.focus import ARROWS, PRESS_KEYS, paint_ring
from sinaiwar.ui.traversal import move_toward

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


def _set_colour(widget: QWidget, role: QPalette.ColorRole, colour: QColor) -> None:
    vars(widget).setdefault("_role_colours", {})[role] = colour
    palette = widget.palette()
    palette.setColor(role, colour)
    widget.setPalette(palette)


def set_ink(widget: QWidget, colour: QColor) -> None:
    _set_colour(widget, QPalette.ColorRole.WindowText, colour)


def set_ground(widget: QWidget, colour: QColor) -> None:
    _set_colour(widget, QPalette.ColorRole.Window, colour)
    widget.setAutoFillBackground(True)


def set_well(widget: QWidget) -> None:
    """Make the boxes that are typed in stand out from a panel."""
    _set_colour(widget, QPalette.ColorRole.Base, theme.RAISED)


def recolour(widget: QWidget) -> None:
    """Give it its ink and ground again, as the theme now has them."""
    for role, colour in vars(widget).get("_role_colours", {}).items():
        _set_colour(widget, role, colour)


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


class _Legend(Struct, frozen=True):
    """What a button says, and in which theme."""

    words: str
    key: str
    detail: str
    look: Look
    edition: int


class _Mood(Struct, frozen=True):
    checked: bool
    enabled: bool
    down: bool
    pointed_at: bool


def _fonts() -> tuple[QFont, QFont]:
    return theme.font("window", 14, bold=True), theme.font("window", 12)


@lru_cache(maxsize=256)
def _size_of(legend: _Legend) -> QSize:
    bold, small = map(QFontMetrics, _fonts())
    if legend.look == "link":
        return QSize(small.horizontalAdvance(legend.words) + 8, theme.px(22))
    top = bold.horizontalAdvance(legend.words)
    top += small.horizontalAdvance(legend.key) + 10 if legend.key else 0
    return QSize(
        max(top, small.horizontalAdvance(legend.detail)) + 2 * _PADDING + 2,
        theme.px(36 if legend.detail else 20) + 14,
    )


@lru_cache(maxsize=64)
def _picture(legend: _Legend, mood: _Mood, width: int, height: int, ratio: float) -> QPixmap:
    """The same few buttons come back decision after decision."""
    picture = QPixmap(QSize(width, height) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _print(painter, QRectF(0, 0, width, height), legend, mood)
    return picture


def _print(painter: QPainter, rect: QRectF, legend: _Legend, mood: _Mood) -> None:
    middle, centre = Qt.AlignmentFlag.AlignVCenter, Qt.AlignmentFlag.AlignCenter
    bold, small = _fonts()
    if legend.look == "link":
        painter.setFont(small)
        painter.setPen(theme.REACH.darker(130 if mood.pointed_at else 110))
        painter.drawText(rect, centre, legend.words)
        return
    gold, barred = legend.look == "gold" or mood.checked, legend.look == "barred"
    ground = theme.SELECTED if gold else theme.RAISED
    painter.setOpacity(1 if mood.enabled and not barred else 0.62)
    painter.setBrush(
        ground.darker(115) if mood.down else ground.lighter(100 + 10 * mood.pointed_at)
    )
    # On a light ground gold is no brighter than the rest, so its border marks it as well.
    weight = 2 if gold and theme.is_light() else 1
    edge = theme.ACCENT if weight > 1 else ground.darker(125) if gold else theme.LINE
    painter.setPen(QPen(edge, weight))
    painter.drawRoundedRect(rect.adjusted(weight / 2, weight / 2, -weight / 2, -weight / 2), 6, 6)
    line = rect.adjusted(_PADDING, 0, -_PADDING, -theme.px(18) if legend.detail else 0)
    painter.setPen(theme.INK if gold else theme.TEXT)
    painter.setFont(bold)
    if legend.key or legend.detail:
        painter.drawText(line, middle, legend.words)
    else:
        painter.drawText(rect, centre, legend.words)
    painter.setPen(theme.INK.lighter(250) if gold else theme.DIM)
    painter.setFont(small)
    if barred:
        painter.setOpacity(0.9)
    painter.drawText(line.translated(0, theme.px(19)), middle, legend.detail)
    if barred:
        painter.setPen(theme.LINK)
    painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, legend.key)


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
        self._size = QSize()
        self.configure(text, key=key, look=look)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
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
        self.setAccessibleDescription(" ".join(filter(None, (detail, key and f"({key})"))))
        self.restyle()

    def show_key(self, shown: bool) -> None:
        self._key_shown = shown
        self.restyle()

    def restyle(self) -> None:
        key = self._key_name if self._key_shown else ""
        self._legend = _Legend(self.words, key, self._detail, self._look, theme.edition())
        if (size := _size_of(self._legend)) != self._size:
            self._size = size
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._size)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(True)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.hovered.emit(True)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.hovered.emit(False)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            move_toward(self, ARROWS[event.key()])
        elif event.key() not in PRESS_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        mood = _Mood(self.isChecked(), self.isEnabled(), self.isDown(), self.underMouse())
        size = self.width(), self.height(), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, _picture(self._legend, mood, *size))
            if self.hasFocus():
                paint_ring(painter, QRectF(self.rect()), 5)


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
        self.sizes: list[QSize] = []
        """What each of the buttons asked for when the choices were set."""

    @property
    def buttons(self) -> list[Button]:
        return self._buttons[: len(self.choices)]

    def set_choices(self, choices: Sequence[Choice]) -> None:
        shown, self.choices = len(self.choices), choices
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
        for button in self._buttons[len(choices) : shown]:
            button.action = None  # it may hold a whole game
        for index in range(min(shown, len(choices)), max(shown, len(choices))):
            self._buttons[index].setVisible(index < len(choices))
        if (sizes := [button.sizeHint() for button in self.buttons]) != self.sizes:
            self.sizes = sizes
            self._layout.invalidate()
            self.updateGeometry()

    def restyle(self) -> None:
        self.set_choices(self.choices)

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
