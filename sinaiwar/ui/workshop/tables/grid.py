"""The table itself: its marks, and the keys that a spreadsheet has."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from sinaiwar.engine.scene import Tone
from sinaiwar.ui import theme
from sinaiwar.ui.focus import paint_ring
from sinaiwar.ui.map_art.ink import tint
from sinaiwar.ui.workshop.tables.model import Index, SheetModel
from sinaiwar.workshop import spreadsheets
from sinaiwar.workshop.tables.ledger import Spot

MARKS: dict[str, tuple[str, Tone]] = {
    "changed": ("●", "info"),
    "confirmed": ("✓", "good"),
    "faulty": ("⚠", "bad"),
}
_MARK, _PADDING, _ROW, _WIDEST = 13, 6, 26, 340
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_Align = Qt.AlignmentFlag


def _font(*, bold: bool) -> QFont:
    """With wide spaces, or `1 1` would be read as eleven."""
    font = theme.font("window", 13, bold=bold)
    font.setWordSpacing(2.5)
    return font


class _Cells(QStyledItemDelegate):
    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, rect = self._grid.sheet, QRectF(option.rect)
        mark, tone = MARKS.get(state := model.state(index), ("", "plain"))
        colour, is_label = theme.TONE_TEXT[tone], model.is_label(index)
        painter.save()
        painter.fillRect(rect, theme.RAISED if is_label else theme.PANEL)
        if mark:
            painter.fillRect(rect, tint(colour, 0.16))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, tint(theme.SELECTED, 0.28))
        painter.setPen(QPen(colour, 2))
        if state == "faulty":
            painter.drawRect(rect.adjusted(1, 1, -1, -1))
        painter.setFont(theme.font("window", 11))
        painter.drawText(rect.adjusted(0, 0, -4, 0), _Align.AlignRight | _Align.AlignVCenter, mark)
        painter.setPen(theme.TEXT)
        painter.setFont(_font(bold=is_label or bool(mark)))
        room = rect.adjusted(_PADDING, 0, -theme.px(_MARK), 0)
        text = painter.fontMetrics().elidedText(
            index.data(), Qt.TextElideMode.ElideRight, int(room.width())
        )
        painter.drawText(room, _Align.AlignVCenter, text)
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint_ring(painter, rect, 2)
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = super().createEditor(parent, option, index)
        editor.setAccessibleName(self._grid.sheet.ledger.name(self._grid.sheet.spot(index)))
        return editor

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        """To look into a cell and leave it is not to confirm it."""
        if isinstance(editor, QLineEdit) and (editor.isModified() or editor.text() != index.data()):
            super().setModelData(editor, model, index)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Enter goes on to the next cell."""
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in _ENTER:
            self._grid.finish_editing()
            self._grid.step_on()
            return True
        return super().eventFilter(editor, event)


class Grid(QTableView):
    pasted = Signal(list)
    cleared = Signal()
    moved = Signal()

    def __init__(self, sheet: SheetModel) -> None:
        super().__init__()
        self.sheet = sheet
        self.setModel(sheet)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName("The table")
        self.setTabKeyNavigation(False)
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setFont(theme.font("window", 12))
            header.setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(
            _Align.AlignCenter | _Align(Qt.TextFlag.TextWordWrap.value)
        )

    def restyle(self) -> None:
        """Each column as wide as its longest text, or half its heading."""
        sheet, body = self.sheet.sheet, QFontMetrics(_font(bold=True))
        small = QFontMetrics(theme.font("window", 12))
        self.verticalHeader().setDefaultSectionSize(theme.px(_ROW))
        self.verticalHeader().setMaximumWidth(theme.px(230))
        self.horizontalHeader().setFixedHeight(theme.px(38))
        for place, column in enumerate(sheet.columns):
            texts = {self.sheet.ledger.text((sheet.id, line.id, column.id)) for line in sheet.lines}
            widest = max(map(body.horizontalAdvance, texts), default=0) + theme.px(_MARK) + _PADDING
            words = column.label.split()
            halves = ((words[:n], words[n:]) for n in range(len(words) + 1))
            heading = min(max(small.horizontalAdvance(" ".join(h)) for h in two) for two in halves)
            self.setColumnWidth(place, min(max(widest + 3, heading + 14, 44), theme.px(_WIDEST)))

    @property
    def spot(self) -> Spot | None:
        index = self.currentIndex()
        return self.sheet.spot(index) if index.isValid() else None

    @property
    def selected(self) -> list[Spot]:
        indexes = self.selectedIndexes() or [self.currentIndex()]
        return [self.sheet.spot(index) for index in indexes if index.isValid()]

    def go_to(self, line: str, column: str = "") -> None:
        self.setCurrentIndex(index := self.sheet.index_of(line, column))
        self.scrollTo(index)

    def go_near(self, row: int, column: int) -> None:
        last = self.sheet.rowCount() - 1, self.sheet.columnCount() - 1
        self.setCurrentIndex(self.sheet.index(min(row, last[0]), min(column, last[1])))

    def step_on(self) -> None:
        """Down a chart, but along a counter's row, so that its preview stays in view."""
        here, down = self.currentIndex(), self.sheet.ledger.is_chart
        following = here.sibling(here.row() + down, here.column() + (not down))
        if following.isValid() and self.sheet.state(here) != "faulty":
            self.setCurrentIndex(following)

    @property
    def editor(self) -> QLineEdit | None:
        editor = self.indexWidget(self.currentIndex())
        return editor if isinstance(editor, QLineEdit) else None

    def finish_editing(self) -> None:
        if editor := self.editor:
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def offer_again(self, spot: Spot, text: str) -> None:
        """For what was typed and could not be kept."""
        self.go_to(*spot[1:])
        self.edit(self.currentIndex())
        if editor := self.editor:
            editor.setText(text)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.moved.emit()

    def _corners(self) -> tuple[range, range]:
        indexes: list[QModelIndex] = self.selectedIndexes() or [self.currentIndex()]
        rows, columns = [each.row() for each in indexes], [each.column() for each in indexes]
        return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)

    @property
    def corner(self) -> QModelIndex:
        rows, columns = self._corners()
        return self.sheet.index(rows.start, columns.start)

    def copy(self) -> None:
        rows, columns = self._corners()
        block = [[self.sheet.index(row, n).data() or "" for n in columns] for row in rows]
        QApplication.clipboard().setText(spreadsheets.copied(block))

    def paste(self) -> None:
        self.pasted.emit(spreadsheets.pasted(QApplication.clipboard().text()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = QKeySequence.StandardKey
        if event.matches(keys.Copy) or event.matches(keys.Cut):
            self.copy()
            if event.matches(keys.Cut):
                self.cleared.emit()
        elif event.matches(keys.Paste):
            self.paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.cleared.emit()
        elif event.key() in _ENTER and self.sheet.sheet.columns:
            self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)
