"""The list of bookmarks and notes, and the field in which one is written."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from sinaiwar.controller.remarks import Remarks
from sinaiwar.controller.timeline import Timeline
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, set_ground
from sinaiwar.ui.panels import PanelHeading

_STOP = Qt.ItemDataRole.UserRole


class _Field(QLineEdit):
    left = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key that is meant for the text may also work the replay."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            self.left.emit()
        else:
            super().keyPressEvent(event)


class NotesPanel(QWidget):
    changed = Signal()
    chosen = Signal(int)
    """The stop of a line that was picked."""
    writing = Signal()
    finished_writing = Signal()

    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        self._remarks: Remarks | None = None
        self._stop = 0
        self.stops: list[int] = []
        self.heading, self.list, self.field = PanelHeading(), QListWidget(), _Field()
        self.list.setAccessibleName("Bookmarks and notes")
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setFrameShape(QListWidget.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for picked in (self.list.itemClicked, self.list.itemActivated):
            picked.connect(lambda item: self.chosen.emit(item.data(_STOP)))
        self.field.setAccessibleName("Note on this moment")
        self.field.setPlaceholderText("Write a note here")
        self.field.textEdited.connect(self.writing)
        self.field.editingFinished.connect(self.keep_what_is_typed)
        self.field.left.connect(self.keep_what_is_typed)
        self.field.left.connect(self.finished_writing)
        self.button = Button("Bookmark", self._mark_or_remove, key="B")
        foot = box(None, self.field, self.button, across=True, spacing=6)
        foot.setStretchFactor(self.field, 1)
        box(self, self.heading, box(None, self.list, foot, margins=(10, 4, 10, 8), spacing=6))

    def show_remarks(self, timeline: Timeline, reader: str) -> None:
        self.keep_what_is_typed()
        self._timeline, self._remarks = timeline, Remarks(timeline, reader)
        private = self._remarks.author
        self.heading.set_text("Notes", "new ones are yours alone" if private else "")
        self._list()

    def _list(self) -> None:
        assert self._remarks
        listed = self._remarks.listed()
        self.stops = [stop for stop, _ in listed]
        self.list.clear()
        for stop, remark in listed:
            latest = "".join(f": {line.text}" for line in self._timeline.log(stop)[-1:])
            text = remark.text or f"Bookmark{latest}"
            item = QListWidgetItem(f"Turn {self._timeline.turn_at(stop).number} · {text}")
            item.setData(_STOP, stop)
            self.list.addItem(item)

    def show_stop(self, stop: int) -> None:
        self.keep_what_is_typed()
        self._stop = stop
        remark = self._remarks.at(stop) if self._remarks else None
        self.field.setText(remark.text if remark else "")
        self.field.setCursorPosition(0)
        key = "" if remark and remark.text else "B"
        self.button.configure("Remove" if remark else "Bookmark", key=key)
        self.list.setCurrentRow(self.stops.index(stop) if stop in self.stops else -1)

    def keep_what_is_typed(self) -> None:
        if self._remarks and self.field.isModified():
            self.field.setModified(False)
            text = self.field.text().strip()
            if text or self._remarks.at(self._stop):
                self._remarks.write(self._stop, text)
                self._show_change()

    def toggle_bookmark(self) -> None:
        """A key never wipes out a note."""
        remark = self._remarks.at(self._stop) if self._remarks else None
        if remark is None or not remark.text:
            self._mark_or_remove()

    def _mark_or_remove(self) -> None:
        assert self._remarks
        if self.field.isModified():
            self.keep_what_is_typed()
            return
        if self._remarks.at(self._stop):
            self._remarks.remove(self._stop)
        else:
            self._remarks.write(self._stop, "")
        self._show_change()

    def _show_change(self) -> None:
        self._list()
        self.show_stop(self._stop)
        self.changed.emit()
