"""What the buttons, menus and keys of a table's bench do. Each gives a line to tell the owner."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sinaiwar.content.errors import FileError
from sinaiwar.engine.asking import count
from sinaiwar.ui.workshop.tables.grid import Grid
from sinaiwar.workshop.tables import editing, exchange, scales
from sinaiwar.workshop.tables.ledger import HEADINGS, LABELS, Ledger, Spot

Command = Callable[[], str]
Offer = dict[str, Command | None]
"""The lines of a menu. One with no command is greyed."""
_CLIPBOARD = "The clipboard"


class Commands:
    def __init__(self, grid: Grid) -> None:
        self._grid, self._model = grid, grid.sheet

    @property
    def _ledger(self) -> Ledger:
        return self._model.ledger

    def _rows(self) -> list[Spot]:
        lines = dict.fromkeys(spot[:2] for spot in self._grid.selected)
        return [spot for line in lines for spot in self._ledger.spots(*line)]

    def _table(self) -> list[Spot]:
        sheet = self._model.sheet
        return [spot for line in sheet.lines for spot in self._ledger.spots(sheet.id, line.id)]

    def _enter(self, texts: dict[Spot, str], label: str) -> tuple[list[Spot], int]:
        """The cells that are changed, and how many are confirmed by being entered as they were."""
        ledger = self._ledger
        with ledger.desk.step(label):
            changed = editing.enter(ledger, texts, label)
            # Reading the part again is slow, and needless for a cell that has just left our value.
            left = {spot for spot in changed if not ledger.standing(spot)}
            return changed, editing.vouch(ledger, texts.keys() - left)

    def _import(self, read: Callable[[Ledger, str], exchange.Imported], file: str = "") -> str:
        def place(spot: Spot) -> str:
            return f"{file}, line {found.lines[spot[1]]}: " * bool(file)

        ledger = self._ledger
        with ledger.desk.step("Import"):
            found = read(ledger, self._model.sheet.id)
            confirmed = editing.vouch(ledger, found.read_off)
        return " ".join([self._outcome(found.changed, confirmed, place), *found.remarks])

    def _outcome(
        self, changed: list[Spot], confirmed: int = 0, place: Callable[[Spot], str] = lambda _: ""
    ) -> str:
        """Raises `FileError` to tell of the first faulty cell, though all are kept."""
        faults = [spot for spot in changed if spot in self._model.review.faults]
        done = f"{count(len(changed), 'value')} changed." if changed else "Nothing has changed."
        if faults:
            self._grid.go_to(*faults[0][1:])
            cause = self._model.review.faults[faults[0]]
            more = f" {len(faults)} cells are marked." * (len(faults) > 1)
            raise FileError(place(faults[0]) + self._ledger.name(faults[0]), f"{cause}.{more}")
        return done + f" {count(confirmed, 'value')} confirmed as in your box." * bool(confirmed)

    def type(self, spot: Spot, text: str) -> str:
        name = self._ledger.name(spot)
        changed, confirmed = self._enter({spot: text}, f"{self._model.sheet.title}: {name}")
        if changed:
            self._outcome(changed)
            return "Kept. New games will use it; a game in progress keeps its own values."
        return "We had the same, so it is confirmed as in your box." * confirmed

    def clear(self) -> str:
        texts = dict.fromkeys(self._grid.selected, "")
        return self._outcome(editing.enter(self._ledger, texts, "Clear"))

    def paste(self, block: list[list[str]]) -> str:
        """At the selection; but a block with the table's headings goes by its names."""
        model, corner = self._model, self._grid.corner
        if not (block and corner.isValid()):
            return "There is nothing to paste."
        if exchange.has_headings(self._ledger, model.sheet.id, block):
            rows = list(enumerate(block, 1))
            return self._import(partial(exchange.import_rows, readings=[rows], file=_CLIPBOARD))
        height, width = len(block), max(map(len, block))
        room = model.rowCount() - corner.row(), model.columnCount() - corner.column()
        if height > room[0] or width > room[1]:
            has = f"has {count(height, 'row')} of {count(width, 'cell')}"
            cause = f"{has}, and from this cell there is room for {room[0]} of {room[1]}"
            raise FileError(_CLIPBOARD, f"{cause}. Nothing was pasted.")
        texts = {
            model.spot(model.index(corner.row() + down, corner.column() + across)): text
            for down, row in enumerate(block)
            for across, text in enumerate(row)
        }
        if (height, width) == (1, 1):
            texts = dict.fromkeys(self._grid.selected, block[0][0])
        return self._outcome(*self._enter(texts, "Paste"))

    def import_file(self, path: Path) -> str:
        return f"{path.name}: {self._import(partial(exchange.import_file, path=path), path.name)}"

    def export_file(self, path: Path) -> str:
        exchange.export(self._ledger, self._model.sheet.id, path)
        return f"Written to {path}"

    def confirming(self) -> Offer:
        def confirm(spots: Callable[[], list[Spot]]) -> str:
            done = editing.confirm(self._ledger, spots())
            return f"{count(done, 'value')} confirmed as in your box."

        return {
            "Confirm &cells": partial(confirm, lambda: self._grid.selected),
            "Confirm &rows": partial(confirm, self._rows),
            "Confirm the &table": partial(confirm, self._table),
        }

    def resetting(self) -> Offer:
        def reset(spots: Callable[[], list[Spot]] | None) -> str:
            if spots:
                editing.reset(self._ledger, spots())
            else:
                editing.reset_sheet(self._ledger, self._model.sheet.id)
            return "Back to the shipped values. Undo brings yours again."

        return {
            "Reset c&ells": partial(reset, lambda: self._grid.selected),
            "Reset r&ows": partial(reset, self._rows),
            "Reset the t&able": partial(reset, None),
        }

    def shaping(self) -> Offer:
        """Shipped counters cannot be removed, nor columns that the rules know by name."""
        ledger, sheet = self._ledger, self._model.sheet
        _, line, column = self._grid.spot or ("", HEADINGS, LABELS)

        def copy_row() -> str:
            self._grid.go_to(editing.copy_line(ledger, sheet.id, line), LABELS)
            return "The copy is selected."

        def copy_column() -> str:
            self._grid.go_to(HEADINGS, editing.copy_column(ledger, column))
            return "The copy is selected."

        def remove(act: Callable[[], None]) -> str:
            act()
            return "Removed. Undo brings it back."

        is_free = ledger.is_chart or bool(sheet.section)
        is_row = line != HEADINGS and (is_free or sheet.patterns)
        is_spare = is_free or (sheet.id, line) not in ledger.shipped.lines
        is_column = ledger.is_chart and column != LABELS
        columns = {spot[2] for spot in self._grid.selected} - {LABELS}
        offers: dict[str, tuple[bool, Command]] = {
            "Add a copy of this ro&w": (is_row, copy_row),
            "Re&move this row": (
                is_row and is_spare and len(sheet.lines) > 1 + ledger.is_chart,
                partial(remove, partial(editing.remove_line, ledger, sheet.id, line)),
            ),
            "Add a copy of this co&lumn": (is_column, copy_column),
            f"Remo&ve {'these columns' if len(columns) > 1 else 'this column'}": (
                is_column
                and len(columns) < len(sheet.columns) - 1
                and columns.isdisjoint(scales.named_columns(ledger)),
                partial(remove, partial(editing.remove_columns, ledger, columns)),
            ),
        }
        return {text: command if able else None for text, (able, command) in offers.items()}
