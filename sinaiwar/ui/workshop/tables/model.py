"""One sheet of a ledger, for Qt's table."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from sinaiwar.engine.counter_tables import Line, Sheet
from sinaiwar.workshop.tables.faults import Review
from sinaiwar.workshop.tables.ledger import HEADINGS, LABELS, Ledger, Spot

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class SheetModel(QAbstractTableModel):
    ledger: Ledger
    review: Review
    sheet = Sheet("", "", "", (), ())

    def __init__(self, typed: Callable[[Spot, str], None]) -> None:
        super().__init__()
        self._typed = typed
        self.lines: list[Line] = []

    def show(self, ledger: Ledger, review: Review, id: str, words: str) -> bool:
        """Only the lines that have the words. True if it is no longer the same shape."""
        sheet, wanted = ledger.sheets[id], words.casefold().split()
        lines = [
            line
            for line in sheet.lines
            if line.id == HEADINGS
            or all(w in f"{line.name} {line.group}".casefold() for w in wanted)
        ]
        reshaped = _shape(sheet, lines) != _shape(self.sheet, self.lines)
        if reshaped:
            self.beginResetModel()
        self.ledger, self.review, self.sheet, self.lines = ledger, review, sheet, lines
        if reshaped:
            self.endResetModel()
        elif lines:
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(lines) - 1, self.columnCount() - 1)
            )
        return reshaped

    def spot(self, index: Index) -> Spot:
        columns = self.sheet.columns
        column = columns[index.column()].id if columns else ""
        return self.sheet.id, self.lines[index.row()].id, column

    def index_of(self, line: str, column: str) -> QModelIndex:
        """The nearest there is."""
        rows = (n for n, each in enumerate(self.lines) if each.id == line)
        places = (n for n, each in enumerate(self.sheet.columns) if each.id == column)
        return self.index(next(rows, 0), next(places, 0))

    def state(self, index: Index) -> str:
        spot = self.spot(index)
        return "faulty" if spot in self.review.faults else self.ledger.standing(spot)

    def is_label(self, index: Index) -> bool:
        _, line, column = self.spot(index)
        return line == HEADINGS or column == LABELS

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        """A sheet with no values has one empty column, to choose its lines by."""
        return 0 if parent.isValid() else max(len(self.sheet.columns), 1)

    def flags(self, index: Index) -> Qt.ItemFlag:
        editable = index.isValid() and self.ledger.cell(self.spot(index))
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag(0))

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role in (_Role.DisplayRole, _Role.EditRole):
            return self.ledger.text(self.spot(index))
        if role == _Role.AccessibleDescriptionRole:
            return self.state(index)
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        self._typed(self.spot(index), str(value))
        return True

    def headerData(self, section: int, way: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role != _Role.DisplayRole:
            return None
        if way == Qt.Orientation.Horizontal:
            return self.sheet.columns[section].label if self.sheet.columns else ""
        return self.lines[section].title


def _shape(sheet: Sheet, lines: list[Line]) -> object:
    return sheet.id, sheet.title, [each.id for each in sheet.columns], [each.id for each in lines]
