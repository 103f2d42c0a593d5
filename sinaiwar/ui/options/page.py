"""The page on which a game's options are ticked, and the game is started."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.controller.ticking import Ticks
from sinaiwar.engine.rule_options import RuleOption
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.ui import theme
from sinaiwar.ui.citations import cite_from, help_of
from sinaiwar.ui.controls import Button, box, label, set_ground, set_ink, squeezable
from sinaiwar.ui.options.checklist import Checklist
from sinaiwar.ui.options.excerpt import Excerpt


class OptionsPage(QWidget):
    play = Signal(bool, object)
    """Whether to play solo, and the ids of the options."""
    choose_sides = Signal(object)
    """The ids of the options, for a game against the computer."""
    go_back = Signal()

    def __init__(self, rules: Ruleset[Any]) -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        cite_from(rules.game.name)  # the page is made afresh each time that it is shown
        self.ticks = Ticks(rules.options)
        self.checklist, self.excerpt = Checklist(self.ticks), Excerpt(help_of(rules.game.name))
        self.checklist.toggled.connect(self._toggle)
        self.checklist.rule_clicked.connect(self.excerpt.turn_to)
        self.summary = label("", theme.font("window", 14), theme.TEXT, wrap=True)
        self._clear = Button("Untick all", self._untick_all)
        listing = rules.listing
        head = box(
            None,
            label("OPTIONS", theme.font("map", 28, bold=True, spacing=3), theme.ACCENT),
            label(f"{listing.number}  {listing.title}", theme.font("map", 21), theme.TEXT),
            None,
            across=True,
            margins=(18, 8, 16, 6),
            spacing=20,
        )
        foot = box(
            None,
            Button("Back", self.go_back.emit, key="Esc"),
            self._clear,
            squeezable(self.summary),
            Button("Computer", lambda: self.choose_sides.emit(self._ids)),
            Button("Solo", partial(self._start, True)),
            Button("Hotseat", partial(self._start, False), key="Enter", look="gold"),
            across=True,
            margins=(16, 8, 16, 8),
            spacing=10,
        )
        foot.setStretchFactor(self.summary, 1)
        self.restyle()
        middle = box(None, self.checklist, self.excerpt, across=True)
        box(self, head, middle, foot).setStretchFactor(middle, 1)
        self._refresh()

    def restyle(self) -> None:
        self.summary.setFixedHeight(theme.px(38))

    def press(self, key: str) -> None:
        if key == "Esc":
            self.go_back.emit()
        elif key == "Enter":
            self._start(False)

    @property
    def _ids(self) -> list[str]:
        return [option.id for option in self.ticks.ticked]

    def _start(self, solo: bool) -> None:
        self.play.emit(solo, self._ids)

    def _toggle(self, option: RuleOption) -> None:
        self.ticks.toggle(option)
        self.excerpt.turn_to(option.rule)
        self._refresh()

    def _untick_all(self) -> None:
        self.ticks.clear()
        self._refresh()

    def _refresh(self) -> None:
        self.summary.setText(self.ticks.summary)
        set_ink(self.summary, theme.TONE_TEXT["bad" if self.ticks.displaced else "plain"])
        self._clear.setEnabled(bool(self.ticks.ticked))
        self.checklist.rearrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.excerpt.setFixedWidth(self.width() * 26 // 100)
