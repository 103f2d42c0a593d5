"""The very next click that would bring the player nearer to what the coach wants done."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from sinaiwar.controller.lessons.deeds import Deed
from sinaiwar.controller.lessons.table import Cue, LessonTable
from sinaiwar.engine.decisions import Option
from sinaiwar.hexes import Hex
from sinaiwar.ui.controls import Button

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen

Gesture = Literal["Click", "Right-click", "Ctrl+click"]


class Direction(Struct, frozen=True):
    words: str
    widget: QWidget | None = None
    """What is pointed at: the whole of it, unless a hex or a counter in it is given."""
    hex: Hex = ""
    counter: Callable[[], QPoint | None] | None = None
    origin: Hex = ""
    """The hex of the selected piece, which should be in view too."""


class Director:
    def __init__(self, screen: "TableScreen", table: LessonTable, cue: Cue) -> None:
        assert table.decision
        self._screen, self._table, self._cue = screen, table, cue
        self._controller, self._own, self._decision = screen.controller, table.own, table.decision
        self._prospect = table.prospect(table.decision, table.own)

    def direction(self) -> Direction:
        screen, deed, doubted = self._screen, self._cue.deed, self._controller.doubted
        if doubted:
            meant = deed is not None and doubted == deed.options[0]
            return self._press(screen.prompt.buttons.buttons[0 if meant else -1])
        if screen.stage.briefing.isVisible():
            close = screen.stage.briefing.close_button
            return Direction(f"See what the other side did, then press “{close.words}”.", close)
        if deed is None:
            return self._sight()
        return self._towards_move(deed) if deed.mover else self._towards(deed.options[0])

    def _sight(self) -> Direction:
        screen, name, words = self._screen, self._cue.step.show, "Press “Next” when you have read."
        panels = {
            "prompt": screen.prompt,
            "sequence": screen.sequence,
            "stack": screen.side.stack,
            "forecast": screen.side.forecast,
            "log": screen.side.log,
            "formations": screen.side.roster,
        }
        if hexes := self._prospect.hexes_named(name):
            return Direction(words, screen.map, hexes[0])
        return Direction(words, panels.get(name))

    def _towards_move(self, deed: Deed) -> Direction:
        controller = self._controller
        if deed.mover not in (controller.selected, *controller.company):
            return self._select(deed.mover, with_stack=True)
        reach = controller.reach
        own_way: Deed | None = deed
        if reach is None or deed.destination not in reach.costs:  # he has chosen other company
            own_way = self._prospect.move_within(self._cue.step, deed.mover, reach)
        if own_way is None or controller.aim or controller.fan:
            return _BACK_OUT
        hex = own_way.destination
        menu, piece = controller.menu, controller.selected
        plain = controller.moves_to(hex) and not menu.at(piece, hex, "strike")
        return self._at("Click" if plain else "Ctrl+click", hex, f"hex {hex} to move there")

    def _towards(self, option: Option) -> Direction:
        controller, own = self._controller, self._own
        if button := self._button_for(option):
            return self._press(button)
        folder = own.guide.folder(option)
        if opener := next(
            (b for b in self._screen.prompt.buttons.buttons if b.words == folder), None
        ):
            return self._press(opener)
        if option.piece and option.piece != controller.selected:
            return self._select(option.piece)
        if controller.aim or controller.fan:
            return _BACK_OUT
        if option.hex is None:
            return self._press(self._screen.page_buttons["map"])
        there = own.at(option.hex)
        name = f"{there[0].name or 'the counter'} in {option.hex}" if there else f"hex {option.hex}"
        return self._at("Click", option.hex, name)

    def _select(self, piece: str, *, with_stack: bool = False) -> Direction:
        screen, controller, own = self._screen, self._controller, self._own
        hex, name = own.hexes.get(piece), own.counters[piece].name or "the counter"
        if self._decision.board:
            if not screen.stage.displays.isVisible():
                return self._press(screen.page_buttons["displays"])
            board = screen.stage.displays.view
            return Direction(f"Click {name}.", board, "", lambda: board.point_of_counter(piece))
        if not screen.map.isVisible():
            return self._press(screen.page_buttons["map"])
        if hex is None:
            tray = screen.stage.tray
            return Direction(f"Click {name} in the tray.", tray, "", lambda: tray.point_of(piece))
        if controller.fan == hex:
            point = screen.map.point_of_fanned
            return Direction(f"Click {name}.", screen.map, hex, lambda: point(piece))
        if controller.fan or controller.aim:
            return _BACK_OUT
        here = controller.offered_at(hex)
        taken = [here[0], *(controller.companions(here[0], "stack") if with_stack else ())]
        acts = (controller.menu.at(controller.selected, hex, each) for each in ("pick", "strike"))
        means_more = controller.selected in here or any(acts) or controller.moves_to(hex)
        if piece in taken and not means_more:
            return self._at("Click", hex, f"{'the stack with ' * (len(taken) > 1)}{name}")
        if len(own.at(hex)) > 1:
            return self._at("Right-click", hex, f"the stack in {hex} to spread it")
        return _BACK_OUT

    def _button_for(self, option: Option) -> Button | None:
        screen, stage = self._screen, self._screen.stage
        rows = (
            stage.aim_card.row,
            screen.prompt.buttons,
            stage.piece_card.row,
            stage.list_card.row,
        )
        pairs = (pair for row in rows for pair in zip(row.buttons, row.choices, strict=True))
        return next((b for b, choice in pairs if choice.subject == option and b.isVisible()), None)

    def _press(self, button: Button) -> Direction:
        return Direction(f"Press “{button.words}”.", button)

    def _at(self, gesture: Gesture, hex: Hex, what: str) -> Direction:
        if not self._screen.map.isVisible():
            return self._press(self._screen.page_buttons["map"])
        origin = self._own.hexes.get(self._controller.selected or "", "")
        mine = self._cue.deed and self._cue.deed.options[0].piece
        acting = mine in (self._controller.selected, *self._controller.company)
        return Direction(f"{gesture} {what}.", self._screen.map, hex, origin=origin * acting)


_BACK_OUT = Direction("Press Esc to back out.")
