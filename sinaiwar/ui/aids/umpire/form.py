"""The controls for one subject's settings."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSpinBox, QWidget

from sinaiwar.engine.umpire import NO, YES, Setting
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, label

Change = Callable[[Setting, str], object]
_SHORT = 8
"""Buttons with no more letters than this stand three abreast."""


class Menu(QComboBox):
    """The wheel scrolls the form and the arrows open the list: neither must make a ruling."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(9)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_Return):
            self.showPopup()
        else:
            event.ignore()


class _Number(QSpinBox):
    def __init__(self, setting: Setting, change: Change) -> None:
        super().__init__()
        self.setRange(setting.span[0], setting.span[-1])
        self.setValue(int(setting.value))
        self.setMinimumWidth(theme.px(64))
        self.button = Button("Set", lambda: change(setting, str(self.value())))
        self.button.setAccessibleName(f"Set {setting.label}")
        self.button.setEnabled(False)
        self.button.setFixedHeight(theme.px(26))
        self.valueChanged.connect(lambda now: self.button.setEnabled(str(now) != setting.value))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.button.click()
        else:
            super().keyPressEvent(event)


class Form(QWidget):
    def __init__(self, settings: Sequence[Setting], change: Change, *, carrying: bool) -> None:
        super().__init__()
        self.controls: dict[str, QWidget] = {}
        self._change = change
        acts, rows = QGridLayout(), QGridLayout()
        acts.setSpacing(5)
        rows.setSpacing(5)
        rows.setColumnStretch(0, 1)
        row = column = 0
        for setting in (each for each in settings if each.kind in ("act", "hex")):
            button = self.controls[setting.id] = Button(setting.label, partial(change, setting, ""))
            button.configure(
                setting.label, look="gold" if carrying and setting.kind == "hex" else "dark"
            )
            button.repeats, width = True, 1 if len(setting.label) <= _SHORT else 3
            row, column = (row + 1, 0) if column + width > 3 else (row, column)
            acts.addWidget(button, row, column, 1, width)
            column += width
        for row, setting in enumerate(s for s in settings if len(s.choices or s.span) > 1):
            self._add_row(rows, row, setting)
        column_of_both = box(self, margins=(0, 0, 4, 0), spacing=8)
        column_of_both.addLayout(acts)
        column_of_both.addLayout(rows)
        column_of_both.addStretch(1)

    def _add_row(self, rows: QGridLayout, row: int, setting: Setting) -> None:
        words, control = setting.label + " (secret)" * setting.secret, self._control(setting)
        control.setAccessibleName(setting.label)
        self.controls[setting.id] = control
        rows.addWidget(label(words, theme.font("window", 13), theme.TEXT, wrap=True), row, 0)
        if isinstance(control, _Number):
            rows.addWidget(control, row, 1)
            rows.addWidget(control.button, row, 2)
        else:
            rows.addWidget(control, row, 1, 1, 2)

    def _control(self, setting: Setting) -> QWidget:
        if setting.kind == "number":
            return _Number(setting, self._change)
        if setting.kind == "switch":
            on = setting.value == YES
            toggle = Button(
                setting.value.title(), partial(self._change, setting, NO if on else YES)
            )
            toggle.setCheckable(True)
            toggle.setChecked(on)
            toggle.setFixedHeight(theme.px(26))
            return toggle
        menu, values = Menu(setting.label), list(setting.choices)
        menu.addItems(list(setting.choices.values()))
        menu.setCurrentIndex(values.index(setting.value) if setting.value in values else -1)

        def chosen(index: int) -> None:
            if values[index] != setting.value:
                self._change(setting, values[index])

        menu.activated.connect(chosen)
        return menu
