"""The pages of a design, one at a time, under a tab for each of the outermost."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QGridLayout, QScrollArea, QWidget

from sinaiwar.engine.design_forms import Act, Field, Item, Note, Page
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, label, set_ground, set_well, squeezable
from sinaiwar.ui.workshop.scenarios.fields import CONTROLS, Control, Hexes

if TYPE_CHECKING:
    from sinaiwar.ui.workshop.scenarios.editor import DesignEditor

WIDTH = 364
_TABS_ABREAST = 3


def _shape(item: Item) -> object:
    """While the shapes on a page hold, its widgets are kept, and with them the caret."""
    if isinstance(item, Field):
        return item.label, item.kind, item.path, item.choices, item.span, item.none
    return item if isinstance(item, Note) else type(item)


def _shortened(text: str, pixels: int, *, bold: bool = False) -> str:
    metrics, room = QFontMetrics(theme.font("window", pixels, bold=bold)), theme.px(WIDTH - 92)
    return metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, room)


class Panel(QWidget):
    def __init__(self, editor: "DesignEditor") -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        self._editor, self._shapes = editor, list[object]()
        self.tabs: dict[str, Button] = {}
        self.widgets: list[QWidget] = []
        self._tab_grid = QGridLayout()
        self._tab_grid.setSpacing(4)
        self.title = label("", theme.font("window", 14, bold=True), theme.ACCENT, wrap=True)
        self.up, self.remove = Button("◂ Up", editor.go_up), Button("Remove", editor.remove_page)
        self.remove.setAccessibleName("Remove what this page is about")
        self._trail = QWidget()
        row = box(self._trail, self.up, squeezable(self.title), self.remove, across=True, spacing=8)
        row.setStretchFactor(self.title, 1)
        self.scroller = QScrollArea()
        self.scroller.setAccessibleName("The scenario’s settings")
        self.scroller.setWidgetResizable(True)
        self.scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        column = box(self, self._trail, self.scroller, margins=(10, 8, 6, 4), spacing=8)
        column.insertLayout(0, self._tab_grid)
        self.restyle()

    def restyle(self) -> None:
        self.setFixedWidth(theme.px(WIDTH))

    @property
    def controls(self) -> dict[str, Control]:
        return {each.field.label: each for each in self.widgets if isinstance(each, Control)}

    def present(self, pages: Sequence[Page], trail: Sequence[Page], picking: str) -> None:
        for place, page in enumerate(() if self.tabs else pages):
            tab = Button(page.title, partial(self._editor.turn_to, (page.key,)))
            tab.setCheckable(True)
            self.tabs[page.title] = tab
            self._tab_grid.addWidget(tab, *divmod(place, _TABS_ABREAST))
        for title, tab in self.tabs.items():
            tab.setChecked(title == trail[0].title)
        self._trail.setVisible(len(trail) > 1)
        self.title.setText(trail[-1].title)
        self.remove.setVisible(trail[-1].remove is not None)
        items, address = list(trail[-1].fill()), tuple(page.key for page in trail)
        if (shapes := [address, *map(_shape, items)]) != self._shapes:
            self._rebuild(items, same_page=shapes[:1] == self._shapes[:1])
            self._shapes = shapes
        for widget, item in zip(self.widgets, items, strict=True):
            if isinstance(widget, Control) and isinstance(item, Field):
                widget.present(item)
            elif isinstance(widget, Button) and isinstance(item, Act):
                widget.configure(item.label)
                widget.action = partial(self._editor.act, item)
            elif isinstance(widget, Button) and isinstance(item, Page):
                title, summary = _shortened(item.title, 14, bold=True), _shortened(item.summary, 12)
                widget.configure(title, key="▸", detail=summary)
                widget.action = partial(self._editor.turn_to, (*address, item.key))
            if isinstance(widget, Hexes):
                widget.picker.setChecked(widget.field.label == picking)

    def _make(self, item: Item) -> QWidget:
        if isinstance(item, Field):
            return CONTROLS[item.kind](item, self._editor)
        if isinstance(item, Note) and item.heading:
            font = theme.font("window", 12, bold=True, spacing=1)
            return label(item.text.upper(), font, theme.ACCENT, wrap=True)
        if isinstance(item, Note):
            return label(item.text, theme.font("window", 12), theme.DIM, wrap=True)
        return squeezable(Button())

    def _rebuild(self, items: Sequence[Item], *, same_page: bool) -> None:
        focus, bar = QApplication.focusWidget(), self.scroller.verticalScrollBar()
        held = next(
            (name for name, c in self.controls.items() if focus and c.isAncestorOf(focus)), ""
        )
        inside, scrolled = focus and self.scroller.isAncestorOf(focus), bar.value() * same_page
        for control in self.controls.values():
            control.retire()
        if inside:
            self.scroller.setFocus()
        if self.scroller.widget():
            old = self.scroller.takeWidget()
            old.setParent(self)  # its signal may still be on the stack
            old.deleteLater()
        body, self.widgets = QWidget(), list(map(self._make, items))
        box(body, *self.widgets, None, margins=(0, 0, 6, 8), spacing=8)
        self.scroller.setWidget(body)
        set_ground(body, theme.PANEL)
        set_well(body)
        bar.setValue(scrolled)
        if same_page and held in self.controls:
            self.controls[held].setFocus()

    def take_what_is_typed(self) -> None:
        """A button does not take the keyboard, so a box would not know that it has been left."""
        focus = QApplication.focusWidget()
        if focus and any(control.isAncestorOf(focus) for control in self.controls.values()):
            self.scroller.setFocus()

    def point_at(self, field: str) -> None:
        if control := self.controls.get(field):
            self.scroller.ensureWidgetVisible(control)
            control.setFocus()
