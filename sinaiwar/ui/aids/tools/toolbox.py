"""Opens one tool at a time over the map, and draws the players' notes."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sinaiwar.engine.log import EVERYTHING, PUBLIC
from sinaiwar.hexes import Hex
from sinaiwar.saves.margin import MapNote
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.map.canvas import Canvas

if TYPE_CHECKING:
    from sinaiwar.ui.aids.tools.card import ToolCard
    from sinaiwar.ui.table.screen import TableScreen

MENU = "Too&ls"
Tool = Literal["ruler", "finder", "forces", "notes"]


class Toolbox(Aid):
    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.card: ToolCard | None = None
        self.notes: list[MapNote] = []
        """Those that are drawn."""
        self._tool: Tool | None = None
        self._viewer, self._notes_shown = self.table.viewer, True
        screen.map.extra_layers.append(self._paint)
        self.read_notes()

    def commands(self) -> list[Command]:
        def opens(text: str, tool: Tool, key: str) -> Command:
            return Command(
                MENU, text, partial(self.open, tool), key,
                enabled=lambda: tool != "notes" or self.table.game is not None,
            )  # fmt: skip

        return [
            opens("&Line of sight and range", "ruler", "Ctrl+L"),
            opens("&Find a unit, place or hex", "finder", "Ctrl+F"),
            opens("&Order of battle", "forces", "Ctrl+G"),
            opens("Write &notes and arrows", "notes", "Ctrl+M"),
            Command(
                MENU, "&Show notes and arrows", self._toggle_notes, "Ctrl+Shift+M",
                lambda: self._notes_shown,
            ),
        ]  # fmt: skip

    def open(self, tool: Tool) -> None:
        """The one that is open already is closed instead."""
        from sinaiwar.ui.aids.tools import finder, forces, notes, ruler

        again = tool == self._tool and self.card is not None and self.card.isVisible()
        self.close()
        if again:
            return
        kinds: dict[Tool, type[ToolCard]] = {
            "ruler": ruler.Ruler, "finder": finder.Finder, "forces": forces.Forces,
            "notes": notes.Notes,
        }  # fmt: skip
        self.screen.stage.turn_to("map")
        self._notes_shown |= tool == "notes"
        self._tool, self.card = tool, kinds[tool](self.screen)
        self.card.closed.connect(self.close)
        self.card.wrote.connect(self.read_notes)
        self.card.begin()
        self.read_notes()

    def close(self) -> None:
        """Nothing is kept: what was measured or looked for could tell the next player something."""
        card, self.card, self._tool = self.card, None, None
        if card:
            card.end()
            self.read_notes()

    def _toggle_notes(self) -> None:
        self._notes_shown = not self._notes_shown
        self.read_notes()

    def read_notes(self) -> None:
        game, before = self.table.game, self.notes
        self.notes = []
        if game and game.margin.map_notes and self._notes_shown and not self.table.curtain:
            from sinaiwar.controller import annotating

            self.notes = annotating.legible(self.table)
        if self.notes != before:
            self.screen.map.update()

    def _paint(self, canvas: Canvas) -> None:
        notes = self.card.notes_to_draw(self.notes) if self.card else self.notes
        if notes:
            from sinaiwar.ui.aids.tools.drawing import paint_notes

            paint_notes(canvas, notes, self.table.rules.game.side_names)
        if self.card:
            self.card.paint_on(canvas)

    def refreshed(self) -> None:
        before, self._viewer = self._viewer, self.table.viewer
        if before != PUBLIC and self._viewer not in (before, EVERYTHING):
            self.close()
        self.read_notes()
        if self.card:
            self.card.refresh()

    def covered(self) -> None:
        self.close()
        self.notes = []
        self.screen.map.update()

    def click(self, hex: Hex, counter: str | None, keys: Qt.KeyboardModifier) -> bool:
        return self.card is not None and self.card.take_click(hex)

    def press(self, event: QKeyEvent) -> bool:
        if self.card and self.card.isVisible() and event.key() == Qt.Key.Key_Escape:
            self.card.back_out()
            return True
        return False
