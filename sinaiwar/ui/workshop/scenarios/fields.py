"""A control for each kind of field. Each is shown its field afresh after every edit."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QDateEdit,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from sinaiwar.engine.design_forms import Field, Kind, as_runs, expanded
from sinaiwar.ui import theme
from sinaiwar.ui.aids.umpire.form import Menu
from sinaiwar.ui.controls import Button, box, label, squeezable


class Editor(Protocol):
    def change(self, field: Field, value: Any, *, typing: bool = False) -> None: ...
    def pick(self, field: Field) -> None: ...
    def complain(self, text: str) -> None: ...


class _Spinner(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # it scrolls the page


class _Calendar(QDateEdit):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Finder(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _TickBox(QCheckBox):
    def __init__(self, text: str) -> None:
        super().__init__(text.replace("&", "&&"))
        self.setFont(theme.font("window", 13))
        self.setAccessibleName(text)
        squeezable(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The style's own outline is lost on a dark panel."""
        super().paintEvent(event)
        option = QStyleOptionButton()
        self.initStyleOption(option)
        square = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
        with QPainter(self) as painter:
            painter.setPen(theme.DIM)
            painter.drawRect(square.adjusted(0, 0, -1, -1))


class Control(QWidget):
    input: QWidget
    """The part that takes the keyboard."""

    def __init__(self, field: Field, editor: Editor) -> None:
        super().__init__()
        self.field, self._editor, self._showing = field, editor, True
        self.column = box(self, spacing=3)
        self.build()
        self.input.setAccessibleName(self.input.accessibleName() or field.label)
        self.setFocusProxy(self.input)
        if field.hint:
            self.column.addWidget(label(field.hint, theme.font("window", 12), theme.DIM, wrap=True))
        self.present(field)

    def build(self) -> None:
        raise NotImplementedError

    def display(self, value: Any) -> None:
        raise NotImplementedError

    def caption(self) -> QWidget:
        return label(self.field.label, theme.font("window", 13), theme.SOFT, wrap=True)

    def stack(self, *widgets: QWidget) -> None:
        self.input = widgets[0]
        self.column.addWidget(self.caption())
        self.column.addLayout(box(None, *widgets, across=True, spacing=6))

    def present(self, field: Field) -> None:
        self.field, self._showing = field, True
        self.display(field.value)
        self._showing = False

    def retire(self) -> None:
        """It is about to lose the keyboard, which must not be taken for an edit."""
        self._showing = True

    def commit(self, value: Any, *, typing: bool = False) -> None:
        if not self._showing and value != self.field.value:
            self._editor.change(self.field, value, typing=typing)


class Line(Control):
    def build(self) -> None:
        self.edit = QLineEdit()
        self.edit.textEdited.connect(partial(self.commit, typing=True))
        self.stack(self.edit)

    def display(self, value: str) -> None:
        if value != self.edit.text():
            self.edit.setText(value)


class Text(Control):
    """For `paragraphs`, each line of the box is one."""

    def build(self) -> None:
        self.edit = QPlainTextEdit()
        self.edit.setTabChangesFocus(True)
        self.edit.setFixedHeight(theme.px(130))
        self.edit.textChanged.connect(lambda: self.commit(self._value(), typing=True))
        self.stack(self.edit)

    def _value(self) -> str | list[str]:
        text = self.edit.toPlainText()
        return text if self.field.kind == "text" else list(filter(str.strip, text.split("\n")))

    def display(self, value: str | list[str]) -> None:
        if value != self._value():
            self.edit.setPlainText(value if isinstance(value, str) else "\n\n".join(value))


class Number(Control):
    def build(self) -> None:
        span, none = self.field.span, self.field.none
        self.input = self.spinner = _Spinner()
        self.spinner.setRange(span[0] - bool(none), span[-1])
        self.spinner.setSpecialValueText(none)
        self.spinner.setKeyboardTracking(False)
        self.spinner.setFixedWidth(theme.px(92))
        self.spinner.valueChanged.connect(lambda now: self.commit(now if now in span else None))
        self.column.addLayout(box(None, self.caption(), self.spinner, across=True, spacing=6))

    def display(self, value: int | None) -> None:
        least, most = self.spinner.minimum(), self.spinner.maximum()
        self.spinner.setValue(least if value is None else min(max(value, least), most))


class Day(Control):
    def build(self) -> None:
        self.edit = _Calendar()
        self.edit.setDisplayFormat("yyyy-MM-dd")
        self.edit.setCalendarPopup(True)
        self.edit.setKeyboardTracking(False)
        self.edit.dateChanged.connect(lambda day: self.commit(day.toPython()))
        self.stack(self.edit)

    def display(self, value: date) -> None:
        self.edit.setDate(QDate(value.year, value.month, value.day))


class Switch(Control):
    def build(self) -> None:
        self.input = self.tick = _TickBox(self.field.label)
        self.tick.toggled.connect(self.commit)
        self.column.addWidget(self.tick)

    def display(self, value: bool) -> None:
        self.tick.setChecked(value)


class Choice(Control):
    def build(self) -> None:
        field, self.menu = self.field, Menu(self.field.label)
        names = {**({None: field.none} if field.none else {}), **field.choices}
        self._values = list(names)
        self.menu.addItems(list(names.values()))
        self.menu.activated.connect(lambda index: self.commit(self._values[index]))
        self.stack(self.menu)

    def display(self, value: Any) -> None:
        self.menu.setPlaceholderText("" if value is None else str(value))
        self.menu.setCurrentIndex(self._values.index(value) if value in self._values else -1)


class Ticks(Control):
    def build(self) -> None:
        field = self.field
        names = {**field.choices, **{v: str(v) for v in field.value if v not in field.choices}}
        self.ticks = {value: _TickBox(name) for value, name in names.items()}
        self.input = next(iter(self.ticks.values()), None) or QWidget(self)
        self.column.addWidget(self.caption())
        for tick in self.ticks.values():
            tick.toggled.connect(self._toggled)
            self.column.addWidget(tick)

    def _toggled(self) -> None:
        self.commit([value for value, tick in self.ticks.items() if tick.isChecked()])

    def display(self, value: list[Any]) -> None:
        for each, tick in self.ticks.items():
            tick.setChecked(each in value)


class Several(Control):
    def build(self) -> None:
        self.finder, self._values = _Finder(), list(self.field.choices)
        self.finder.setEditable(True)
        self.finder.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.finder.addItems(list(self.field.choices.values()))
        if (completer := self.finder.completer()) and (edit := self.finder.lineEdit()):
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            edit.setPlaceholderText("Add: choose, or type part of a name")
            edit.returnPressed.connect(self._add_typed)
        self.finder.activated.connect(self._add)
        self.chosen: list[Button] = []
        self._listed: list[Any] = []
        self.stack(squeezable(self.finder))

    def _add(self, index: int) -> None:
        self.finder.setCurrentIndex(-1)
        self.commit(list(dict.fromkeys([*self.field.value, self._values[index]])))

    def _add_typed(self) -> None:
        """The one of that name, or else the first whose name holds it."""
        if not (text := self.finder.currentText().strip()):
            return
        ways = Qt.MatchFlag.MatchFixedString, Qt.MatchFlag.MatchContains
        found = (self.finder.findText(text, way) for way in ways)
        if (index := next((each for each in found if each >= 0), None)) is not None:
            self._add(index)
        else:
            self._editor.complain(f"No name here has “{text}” in it")

    def _drop(self, value: Any) -> None:
        self.finder.setFocus()
        self.commit([each for each in self.field.value if each != value])

    def display(self, value: list[Any]) -> None:
        self.finder.setCurrentIndex(-1)
        if value == self._listed:
            return
        for button in self.chosen:
            button.hide()
            button.deleteLater()
        self.chosen, self._listed = [], list(value)
        for place, each in enumerate(value, 1):
            name = self.field.choices.get(each, str(each))
            button = Button(name, partial(self._drop, each), key="Remove")
            button.setAccessibleName(f"Remove {name}")
            self.column.insertWidget(place, squeezable(button))
            self.chosen.append(button)


class Hexes(Control):
    """For one hex or several, which are typed or picked on the map."""

    def build(self) -> None:
        self.edit = QLineEdit()
        self.edit.setPlaceholderText(self.field.none)
        self.edit.editingFinished.connect(self._typed)
        self.picker = Button("Pick", lambda: self._editor.pick(self.field))
        self.picker.setCheckable(True)
        self.picker.setAccessibleName(f"Pick on the map: {self.field.label}")
        self.stack(self.edit, self.picker)

    def _typed(self) -> None:
        field, text = self.field, self.edit.text()
        if self._showing or not self.edit.isModified() or field.map is None:
            return
        self.edit.setModified(False)
        hex_map, one = field.map, field.kind == "hex"
        words = [text.strip()] * bool(text.strip()) if one else re.findall(r"[^\s,;]+", text)
        find: Callable[[str], object] = hex_map.find if one else hex_map.find_run
        if bad := next((word for word in words if not find(word)), None):
            self._editor.complain(f"“{bad}” is not a hex of this map{hex_map.hint(bad)}")
        elif not one:
            self.commit(expanded(hex_map, words))
        elif words or field.none:
            self.commit(hex_map.find(words[0]) if words else None)

    def display(self, value: Any) -> None:
        if self.field.kind == "hexes":
            hexes = expanded(self.field.map, value) if self.field.map else value
            value = " ".join(as_runs(hexes))
        self.edit.setText(value or "")
        self.edit.setCursorPosition(0)


CONTROLS: dict[Kind, type[Control]] = {
    "line": Line, "text": Text, "paragraphs": Text, "number": Number, "date": Day,
    "switch": Switch, "choice": Choice, "ticks": Ticks, "several": Several, "hex": Hexes,
    "hexes": Hexes,
}  # fmt: skip
