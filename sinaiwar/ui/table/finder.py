"""A searchable index and the sheet that it turns. In a narrow space the index folds away."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QListWidget, QSizePolicy, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, set_ground

_NARROW = 900
_INDEX_WIDTH = 340
_MATCHES_IN_SIGHT = 4
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_DONE = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class Entry(NamedTuple):
    title: str
    text: str
    """All else that a search looks through."""


class Finder(QWidget):
    left = Signal()
    """The player has done with the search field."""

    def __init__(self, subject: str, entries: Sequence[Entry], sheet: QWidget) -> None:
        super().__init__()
        self._entries, self._listed, self._sheet = list(entries), list[int](), sheet
        self._narrow: bool | None = None
        set_ground(self, theme.PANEL)
        self.search, self.index = QLineEdit(), QListWidget()
        self.search.setPlaceholderText(f"Search the {subject}")
        self.search.setAccessibleName(f"Search the {subject}")
        self.search.setFont(theme.font("window", 15))
        self.search.setClearButtonEnabled(True)
        self.index.setAccessibleName(f"List of the {subject}")
        self.index.setFont(theme.font("window", 14))
        self.index.setFrameShape(QListWidget.Shape.NoFrame)
        self.index.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.index.setSpacing(2)
        self.index.setUniformItemSizes(True)
        self.index.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its keys are the search field's
        self.contents = Button("List", self._fold)
        self.contents.setAccessibleName(f"List all the {subject}")
        self.contents.setCheckable(True)
        self._head = QWidget()
        row = box(None, self.search, self.contents, across=True, margins=(4, 2, 4, 4), spacing=4)
        box(self._head, row, self.index)
        self._parts = box(self, self._head, sheet)
        self._parts.setStretchFactor(sheet, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(320, 110)
        self.search.textChanged.connect(self._filter)
        self.index.currentRowChanged.connect(lambda: self.show_entry(self.current))
        self.index.itemClicked.connect(self._chosen)
        self._filter()

    def show_entry(self, number: int | None) -> None:
        """None if the search has found nothing."""
        raise NotImplementedError

    def start_afresh(self) -> None:
        self.choose(0)

    def fit_sheet(self, *, narrow: bool) -> None:
        """The page has become narrow, or wide."""

    @property
    def words(self) -> list[str]:
        return self.search.text().lower().split()

    @property
    def current(self) -> int | None:
        row = self.index.currentRow()
        return self._listed[row] if 0 <= row < len(self._listed) else None

    def add(self, entry: Entry) -> None:
        self._entries.append(entry)
        self._filter()

    def choose(self, number: int) -> None:
        self.search.setText("")  # unlike `clear`, this leaves nothing for Ctrl+Z to bring back
        self.index.setCurrentRow(number)
        self.show_entry(number)
        self._chosen()

    def begin_search(self) -> None:
        self.window().activateWindow()
        self.search.setFocus()
        self.search.selectAll()

    def _filter(self) -> None:
        """Those with the words in their titles come first. Clearing it keeps the place."""
        words, before = self.words, self.current

        def has_words(*texts: str) -> bool:
            whole = " ".join(texts).lower()
            return all(word in whole for word in words)

        found = [n for n, entry in enumerate(self._entries) if has_words(*entry)]
        self._listed = []
        self.index.clear()
        self._listed = sorted(found, key=lambda n: not has_words(self._entries[n].title))
        self.index.addItems([self._entries[n].title for n in self._listed])
        self.index.setCurrentRow(0 if words else before or 0)
        self.show_entry(self.current)
        self._fold()

    def _chosen(self) -> None:
        self.contents.setChecked(False)
        self._fold()

    def _fold(self) -> None:
        narrow, listing = bool(self._narrow), self.contents.isChecked()
        rows = min(len(self._listed), _MATCHES_IN_SIGHT) * bool(self.words)
        short = rows * (self.index.sizeHintForRow(0) + 2 * self.index.spacing())
        self.contents.setVisible(narrow)
        self.index.setVisible(not narrow or listing or rows > 0)
        self.index.setMaximumHeight(short if narrow and not listing else self.maximumHeight())
        self._sheet.setVisible(not (narrow and listing))

    def restyle(self) -> None:
        narrow = self._narrow = self.width() < theme.px(_NARROW)
        ways = QBoxLayout.Direction
        self._parts.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)
        self._head.setMinimumWidth(0 if narrow else theme.px(_INDEX_WIDTH))
        self._head.setMaximumWidth(self.maximumWidth() if narrow else theme.px(_INDEX_WIDTH))
        self.contents.setFixedHeight(self.search.sizeHint().height())
        self.fit_sheet(narrow=narrow)
        self._fold()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._narrow != (self.width() < theme.px(_NARROW)):
            self.restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the search field must not answer the game's question."""
        if not self.search.hasFocus():
            event.ignore()
        elif step := _STEPS.get(event.key()):
            row = self.index.currentRow() + step
            self.index.setCurrentRow(min(max(row, 0), self.index.count() - 1))
        elif event.key() in _DONE:
            self.search.clearFocus()
            self.left.emit()
        else:
            event.ignore()
