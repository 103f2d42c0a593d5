"""The counter tray, from which pieces are dragged to the map."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from sinaiwar.engine.designer import Stock
from sinaiwar.ui import theme
from sinaiwar.ui.aids.umpire.form import Menu
from sinaiwar.ui.controls import box, label, set_ground, set_well
from sinaiwar.ui.counters import stamp_counter

Index = QModelIndex | QPersistentModelIndex
_WIDTH, _COUNTER, _ALL = 250, 44, "All groups"


def _detail(stock: Stock) -> str:
    return stock.used or stock.counter.provenance or ""


class _Rows(QAbstractListModel):
    """A row is a counter, or the name of the group that follows."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Stock | str] = []

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        heading = not index.isValid() or isinstance(self.rows[index.row()], str)
        return Qt.ItemFlag.NoItemFlags if heading else super().flags(index)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row = self.rows[index.row()]
        return row if isinstance(row, str) else f"{row.counter.name}, {_detail(row)}"


class _Printer(QStyledItemDelegate):
    def __init__(self, model: _Rows) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        heading = isinstance(self._model.rows[index.row()], str)
        return QSize(1, theme.px(28 if heading else _COUNTER + 8))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = self._model.rows[index.row()], QRectF(option.rect)

        def write(text: str, area: QRectF, align: Qt.AlignmentFlag) -> None:
            fitted = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, int(area.width())
            )
            painter.drawText(area, align, fitted)

        painter.save()
        if isinstance(row, str):
            painter.setFont(theme.font("window", 12, bold=True))
            painter.setPen(theme.ACCENT)
            write(row, rect.adjusted(4, 0, 0, -3), Qt.AlignmentFlag.AlignBottom)
        else:
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(rect, theme.RAISED)
                painter.fillRect(QRectF(0, rect.top(), 3, rect.height()), theme.ACCENT)
            size, half = theme.px(_COUNTER), rect.height() / 2
            painter.setOpacity(0.45 if row.used else 1)
            stamp_counter(painter, row.counter, QRectF(8, rect.top() + 4, size, size))
            painter.setOpacity(1)
            painter.setFont(theme.font("window", 13))
            painter.setPen(theme.TEXT)
            write(
                row.counter.name,
                rect.adjusted(size + 18, 0, 0, -half),
                Qt.AlignmentFlag.AlignBottom,
            )
            painter.setFont(theme.font("window", 12))
            painter.setPen(theme.LINK if row.used else theme.DIM)
            write(_detail(row), rect.adjusted(size + 18, half, 0, 0), Qt.AlignmentFlag.AlignTop)
        painter.restore()


class StockList(QListView):
    """It follows the drag itself, so that the map can show the counter as it will lie."""

    taken = Signal(object)
    """The stock that is in hand."""
    carried = Signal(object, QPoint)
    """The stock, and where on the screen it has been dragged to."""
    dropped = Signal(object, QPoint)
    entered_by_key = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows = _Rows()
        self._press: tuple[Stock, QPoint] | None = None
        self._dragging = False
        self.setModel(self.rows)
        self.setItemDelegate(_Printer(self.rows))
        self.setAccessibleName("Counter tray")
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(20)

    def _stock(self, index: QModelIndex) -> Stock | None:
        row = self.rows.rows[index.row()] if index.isValid() else None
        return row if isinstance(row, Stock) else None

    @property
    def current(self) -> Stock | None:
        return self._stock(self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        stock = self._stock(self.indexAt(point))
        self._press = (
            (stock, point) if stock and event.button() == Qt.MouseButton.LeftButton else None
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press:
            way = (event.position().toPoint() - self._press[1]).manhattanLength()
            self._dragging |= way >= QApplication.startDragDistance()
            if self._dragging:
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.carried.emit(self._press[0], event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, dragged = self._press, self._dragging
        self._press, self._dragging = None, False
        self.unsetCursor()
        super().mouseReleaseEvent(event)
        if press and dragged:
            self.dropped.emit(press[0], event.globalPosition().toPoint())
        elif press:
            self.taken.emit(press[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_by_key.emit()
        else:
            super().keyPressEvent(event)


class Tray(QWidget):
    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        self._stock: list[Stock] = []
        self.search, self.groups, self.list = QLineEdit(), Menu("Group of counters"), StockList()
        self.search.setPlaceholderText("Search the counters")
        self.search.setAccessibleName("Search the counters")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._sift)
        self.groups.activated.connect(self._sift)
        self.hex = QLineEdit()
        self.hex.setAccessibleName("Hex in which to put the chosen counter")
        self.hex.setPlaceholderText("hex, Enter")
        set_well(self.search)
        set_well(self.hex)
        self.list.entered_by_key.connect(self.hex.setFocus)
        words = label("Drag it, or put it in", theme.font("window", 12), theme.DIM)
        foot = box(None, words, self.hex, across=True, spacing=6)
        box(self, self.search, self.groups, self.list, foot, margins=(8, 8, 8, 6), spacing=6)
        self.restyle()

    def restyle(self) -> None:
        self.setFixedWidth(theme.px(_WIDTH))
        self.list.doItemsLayout()

    def present(self, stock: Iterable[Stock]) -> None:
        self._stock = list(stock)
        names = [_ALL, *dict.fromkeys(each.group for each in self._stock)]
        if names != [self.groups.itemText(n) for n in range(self.groups.count())]:
            chosen = self.groups.currentText()
            self.groups.clear()
            self.groups.addItems(names)
            self.groups.setCurrentText(chosen)
        self._sift()

    def _sift(self) -> None:
        words, group = self.search.text().lower().split(), self.groups.currentText()
        rows: list[Stock | str] = []
        for name, members in groupby(self._stock, key=lambda each: each.group):
            found = [
                s for s in members if all(w in f"{name} {s.counter.name}".lower() for w in words)
            ]
            rows += [name, *found] if found and group in (_ALL, name) else []
        model = self.list.rows
        same = [isinstance(r, str) and r for r in rows] == [
            isinstance(r, str) and r for r in model.rows
        ]
        if same:  # the place in the list is kept
            model.rows = rows
            self.list.viewport().update()
        else:
            model.beginResetModel()
            model.rows = rows
            model.endResetModel()
