"""A design in hand: its tray, its map, its pages and its problems."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.design_forms import Act, Field, Page, Path, Refused
from sinaiwar.engine.designer import REMOVE, Placed, Stock
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.controls import ButtonRow, Choice, box, label, set_ground, squeezable
from sinaiwar.ui.workshop.scenarios.board import Board
from sinaiwar.ui.workshop.scenarios.panel import Panel
from sinaiwar.ui.workshop.scenarios.picker import Picker, picked
from sinaiwar.ui.workshop.scenarios.problems import Problems
from sinaiwar.ui.workshop.scenarios.tray import Tray
from sinaiwar.workshop import design_review as review
from sinaiwar.workshop.design import Design

_PAUSE_BEFORE_CHECKING, _ROOM_FOR_A_NAME = 200, 100


class DesignEditor(QWidget):
    said = Signal(str)
    complained = Signal(str)
    changed = Signal()

    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design, self.chosen_id, self.map_id = design, "", ""
        self._address: review.Address = ()
        self._trail: list[Page] = []
        self._pieces: list[Placed] = []
        self._in_hand: Stock | None = None
        self._picker = Picker()
        self._fan: Hex | None = None
        self._beacon: Hex | None = None
        self.tray, self.board, self.panel, self.problems = Tray(), Board(), Panel(self), Problems()
        self.caption = label("", theme.font("window", 13), theme.TEXT)
        self.acts = ButtonRow(repeats=True)
        self._checker = QTimer(self, singleShot=True, interval=_PAUSE_BEFORE_CHECKING)
        self._assemble()
        self._connect()
        self.refresh()
        self._frame()

    def _assemble(self) -> None:
        bar = QWidget()
        set_ground(bar, theme.BAR)
        bar.setMinimumHeight(theme.px(42))
        box(
            squeezable(bar),
            squeezable(self.caption),
            self.acts,
            across=True,
            margins=(10, 4, 10, 4),
            spacing=8,
        ).setStretch(0, 1)
        middle = box(None, self.board, bar, self.problems)
        middle.setStretch(0, 1)
        box(self, self.tray, middle, self.panel, across=True, spacing=1)

    def _connect(self) -> None:
        stock, board = self.tray.list, self.board
        stock.taken.connect(self._take)
        stock.carried.connect(lambda each, at: board.carry(each.counter, board.hex_under(at)))
        stock.dropped.connect(self._drop_stock)
        self.tray.hex.returnPressed.connect(self._put_typed)
        board.hovered.connect(self._hover)
        board.clicked.connect(self._click)
        board.double_clicked.connect(lambda hex: self._click(hex, None, Qt.KeyboardModifier(0)))
        board.drag_started.connect(self._lift)
        board.dropped.connect(self._move)
        board.keyed.connect(self._act_by_key)
        self.problems.chosen.connect(self.lead_to)
        self._checker.timeout.connect(self.check)

    @property
    def chosen(self) -> Placed | None:
        return next((piece for piece in self._pieces if piece.counter.id == self.chosen_id), None)

    @property
    def _picked_field(self) -> Field | None:
        control = self.panel.controls.get(self._picker.label)
        return control.field if control else None

    def refresh(self) -> None:
        """The design has changed."""
        designer = self.design.designer
        self.map_id = self.map_id if self.map_id in designer.maps else next(iter(designer.maps))
        self.board.set_map(designer.maps[self.map_id])
        self.tray.present(each for each in designer.tray() if each.map == self.map_id)
        others = (id for id in designer.maps if id != self.map_id)
        self.board.other_maps.set_choices(
            [Choice(f"{id.title()} map", partial(self.show_map, id)) for id in others]
        )
        self._lay_out()
        self._checker.start()
        self.changed.emit()

    def _lay_out(self) -> None:
        designer = self.design.designer
        self._pieces = list(designer.pieces())
        self.board.lay_out(self._pieces, designer.marks(), designer.area(self.map_id))
        self._show()

    def _show(self) -> None:
        pages, piece = self.design.designer.pages(), self.chosen
        self._trail = review.follow(pages, self._address)
        self._address = tuple(page.key for page in self._trail)
        self.panel.present(pages, self._trail, self._picker.label)
        lit, field = self._trail[-1].lit, self._picked_field
        tinted = picked(field) if field else lit() if lit else ()
        self.board.grips = not (field or self._in_hand)
        self.board.light(piece, self._fan, tinted, self._beacon)
        self.caption.setText(
            f"{piece.counter.name}, {piece.hex}"
            if piece
            else "Click a piece to change it, or drag it."
        )
        acts = piece.acts if piece else ()
        self.acts.set_choices([Choice(a.label, partial(self.act, a), a.key) for a in acts])
        self.acts.wrap(self.board.width() - _ROOM_FOR_A_NAME)

    def check(self) -> list[review.Problem]:
        self._checker.stop()
        found = review.problems(self.design)
        pieces = list(self.design.designer.pieces())
        self.problems.present(found, self.design.designer.pages(), pieces)
        if [each.counter for each in pieces] != [each.counter for each in self._pieces]:
            self._lay_out()
        return found

    def show_map(self, id: str) -> None:
        if id != self.map_id:
            self.map_id, self._in_hand = id, None
            self.refresh()
            self._frame()

    def _frame(self) -> None:
        self.board.fit([p.hex for p in self.board.pieces] or self.design.designer.area(self.map_id))

    def complain(self, text: str) -> None:
        self.complained.emit(text)

    def _edit(self, change: Callable[[], Any], typing: Hashable = None) -> Any:
        result, self._beacon, self._fan = None, None, None
        try:
            result = self.design.edit(change, typing)
            self.said.emit(self._picker.hint)
        except Refused as refusal:
            self.complain(str(refusal))
        self.refresh()
        if self.design.trouble:
            self.complain(self.design.trouble)
        return result

    def change(self, field: Field, value: Any, *, typing: bool = False) -> None:
        address, piece = self._address, self.chosen
        self._edit(partial(field.set, value), field.path if typing else None)
        if piece and self._address != address:  # its page has moved
            self.choose(piece.counter.id)

    def act(self, act: Act) -> None:
        self.panel.take_what_is_typed()
        if act.key == REMOVE:
            self._address, self.chosen_id = self._address[:1], ""
        if isinstance(path := self._edit(act.run), tuple):
            self.open(path)

    def _act_by_key(self, key: str) -> None:
        if act := next(
            (a for a in (self.chosen.acts if self.chosen else ()) if a.key == key), None
        ):
            self.act(act)

    def turn_to(self, address: review.Address) -> None:
        self.panel.take_what_is_typed()
        self._address, self._picker.label, self._fan = address, "", None
        page = review.follow(self.design.designer.pages(), address)[-1]
        if piece := next((each for each in self._pieces if each.path == page.path), None):
            self.chosen_id = piece.counter.id
            self._bring_into_view(piece.map, piece.hex)
        self._show()

    def go_up(self) -> None:
        self.turn_to(self._address[:-1])

    def remove_page(self) -> None:
        if remove := self._trail[-1].remove:
            self._address, self.chosen_id = self._address[:-1], ""
            self._edit(remove)

    def open(self, path: Path) -> review.Place | None:
        if place := review.place_of(self.design.designer.pages(), path):
            self._address, self._picker.label = place.address, ""
        self._show()
        return place

    def _bring_into_view(self, map_id: str, hex: Hex) -> None:
        self.show_map(map_id)
        if self.board.hex_map and hex in self.board.hex_map.grid:
            self.board.ensure_visible([hex])

    def lead_to(self, problem: review.Problem) -> None:
        piece = review.piece_at(self._pieces, problem.path)
        spot = (piece.map, piece.hex) if piece else review.hex_named(self.design, problem)
        self.chosen_id, self._beacon = piece.counter.id if piece else "", spot[1] if spot else None
        if spot:
            self._bring_into_view(*spot)
        stacked = piece and len(piece.path) > len(problem.path)
        if place := self.open(piece.path if piece and stacked else problem.path):
            self.panel.point_at(place.field)

    def choose(self, id: str) -> None:
        self.chosen_id = id
        self.open(self.chosen.path if self.chosen else ())

    def pick(self, field: Field) -> None:
        self._picker.toggle(field)
        self._in_hand, self._fan = None, None
        if field.map:
            self.show_map(field.map.id)
        self.said.emit(self._picker.hint)
        self._show()

    def back_out(self) -> bool:
        """False if there was nothing to let go of."""
        busy = bool(self._picker.label or self._in_hand or self._fan or self.chosen)
        self._picker.label, self._in_hand, self._fan, self.chosen_id = "", None, None, ""
        self.board.carry(None, None)
        self.said.emit("")
        self._show()
        return busy

    def _take(self, stock: Stock) -> None:
        self._in_hand, self._picker.label, self._fan = stock, "", None
        self.said.emit(f"Click the hex for {stock.counter.name}. Esc puts it back.")
        self._show()

    def _hover(self, hex: Hex | None) -> None:
        if self._in_hand:
            self.board.carry(self._in_hand.counter, hex)

    def _put(self, stock: Stock, hex: Hex | None) -> None:
        self._in_hand, self._picker.label = None, ""
        self.board.carry(None, None)
        if hex and (id := self._edit(partial(stock.put, hex))):
            self.choose(id)

    def _drop_stock(self, stock: Stock, on_screen: QPoint) -> None:
        self._put(stock, self.board.hex_under(on_screen))
        self.board.setFocus()

    def _put_typed(self) -> None:
        stock, text, hex_map = self.tray.list.current, self.tray.hex.text(), self.board.hex_map
        assert hex_map
        if stock is None:
            self.complain("Choose a counter in the tray first")
        elif (hex := hex_map.find(text)) is None:
            self.complain(f"“{text}” is not a hex of this map{hex_map.hint(text)}")
        else:
            self.tray.hex.selectAll()
            self._put(stock, hex)
            self.board.ensure_visible([hex])
            self.tray.list.setFocus()

    def _click(self, hex: Hex, fanned: str | None, keys: Qt.KeyboardModifier) -> None:
        if field := self._picked_field:
            self.change(field, self._picker.click(field, hex, keys))
        elif self._in_hand:
            self._put(self._in_hand, hex)
        else:
            self._fan = None if fanned or self._fan == hex else hex
            self._lift(hex, fanned)

    def _lift(self, hex: Hex, fanned: str | None) -> None:
        here = [piece.counter.id for piece in self.board.at(hex)]
        self._beacon = None
        self.choose(fanned or (self.chosen_id if self.chosen_id in here else next(iter(here), "")))

    def _move(self, hex: Hex | None) -> None:
        if hex and (piece := self.chosen) and hex != piece.hex:
            self._edit(partial(piece.move, hex))
            self.choose(piece.counter.id)
