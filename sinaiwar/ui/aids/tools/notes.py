"""Adds, changes and deletes the notes and arrows on the map."""

from collections.abc import Sequence

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTreeWidgetItem

from sinaiwar.controller import annotating
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.hexes import Hex
from sinaiwar.saves.margin import MapNote
from sinaiwar.ui import theme
from sinaiwar.ui.aids.tools.card import ToolCard, field, listing
from sinaiwar.ui.aids.tools.drawing import paint_ring
from sinaiwar.ui.controls import Button, box, label
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.table.screen import TableScreen

LONGEST = 200


class _TickBox(QCheckBox):
    """Qt's own has a dark box in a dark outline, which is lost on a dark card."""

    def __init__(self) -> None:
        super().__init__()
        self.restyle()

    def restyle(self) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Base, theme.PANEL if theme.is_light() else theme.LINE)
        self.setPalette(palette)


class Notes(ToolCard):
    WIDTH = 380

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self.listed: list[MapNote] = []
        self._editing: MapNote | None = None
        self._deleted: MapNote | None = None
        self._writer = annotating.writer(self.table)
        self.hex, self.to = field("Hex", "hex", most=12), field("Arrow to", "no arrow", most=12)
        self.words = field("Words", "Words, if any", most=LONGEST)
        self.private = _TickBox()
        self.private.setChecked(self.table.viewer in SIDES)
        self.hint = label("", theme.font("window", 12), theme.SOFT, wrap=True)
        self.hint.setMinimumHeight(theme.px(32))
        self.list = listing("Notes and arrows", "Where", "Words")
        self.list.setRootIsDecorated(False)
        self.list.setFixedHeight(theme.px(120))
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self._save = Button("Save", self.save, key="Enter", look="gold")
        self._delete, another = Button("Delete", self.delete), Button("New", self._clear)
        at, to = (label(text, theme.font("window", 13), theme.DIM) for text in ("At", "Arrow to"))
        self.lay_out(
            "Notes and arrows",
            self.hint,
            box(None, at, self.hex, to, self.to, across=True, spacing=6),
            self.words,
            self.private,
            box(None, self._save, self._delete, another, None, across=True, spacing=6),
            self.list,
        )
        for each in (self.hex, self.to, self.words):
            each.textEdited.connect(self._show_draft)
            each.returnPressed.connect(self.save)
        self.private.clicked.connect(self._show_draft)
        self.list.itemClicked.connect(self._pick)
        self.list.itemActivated.connect(self._pick)

    def begin(self) -> None:
        super().begin()
        self._show_draft()
        self.hex.setFocus()

    def refresh(self) -> None:
        if not self.hex.text():  # a note half written stays its writer's, though play passes
            self._writer = annotating.writer(self.table)
        if (notes := annotating.legible(self.table)) != self.listed:
            self.listed = notes
            self.list.clear()
            self.list.addTopLevelItems([self._row(note) for note in notes])
        self.list.setVisible(bool(notes))
        self._label_privacy()
        super().refresh()

    def _row(self, note: MapNote) -> QTreeWidgetItem:
        owner = f"({annotating.name_of(self.table, note.author)} only) " * bool(note.author)
        return QTreeWidgetItem([" → ".join(filter(None, (note.hex, note.to))), owner + note.text])

    @property
    def _owner(self) -> str:
        return (self._editing.author if self._editing else "") or self._writer

    def _label_privacy(self) -> None:
        name = annotating.name_of(self.table, self._owner)
        self.private.setText(f"Private: {name} only".replace("&", "&&"))
        self.private.setAccessibleName(self.private.text())
        self.private.setVisible(bool(self._owner))

    @property
    def draft(self) -> MapNote | None:
        hex, to = self.hex_in(self.hex), self.hex_in(self.to)
        if hex is None or (hex_map := self.map_of(hex)) is None:
            return None
        return MapNote(
            map=hex_map.id,
            hex=hex,
            to=to if to != hex and to in hex_map.grid else None,
            text=self.words.text().strip(),
            author=self._owner * self.private.isChecked(),
        )

    def _obstacle(self) -> str:
        """What is still needed before the note can be saved."""
        draft = self.draft
        for each in (self.hex, self.to):
            if each.text() and self.hex_in(each) is None:
                return f"There is no hex {each.text()}."
        if draft is None:
            return "Click a hex to write on it, or to change its note."
        if self.hex_in(self.to) not in (None, draft.hex, draft.to):
            return "An arrow must end on the same map."
        return "" if draft.text or draft.to else "Type a note, or click another hex for an arrow."

    def _show_draft(self) -> None:
        self.hint.setText(self._obstacle() or "Save it, or click a hex to aim the arrow.")
        self._save.setEnabled(not self._obstacle())
        self._delete.setEnabled(self._editing is not None)
        self._label_privacy()
        self.map.update()

    def _edit(self, note: MapNote) -> None:
        self._editing = note
        self.words.setMaxLength(max(LONGEST, 2 * len(note.text)))
        for each, text in ((self.hex, note.hex), (self.to, note.to), (self.words, note.text)):
            each.setText(text or "")
        self.private.setChecked(bool(note.author))
        self._show_draft()

    def _pick(self, item: QTreeWidgetItem) -> None:
        note = self.listed[self.list.indexOfTopLevelItem(item)]
        self._edit(note)
        self.go_to(note.hex)
        self.words.setFocus()

    def _clear(self) -> None:
        self._editing = self._deleted = None
        for each in (self.hex, self.to, self.words):
            each.clear()
        self.list.clearSelection()
        self.refresh()
        self._show_draft()

    def take_click(self, hex: Hex) -> bool:
        if self._deleted:
            self._clear()
        if start := self.hex_in(self.hex):
            self.to.setText(hex * (hex != start))
        elif there := [note for note in self.listed if note.hex == hex and not self.words.text()]:
            self._edit(there[-1])
        else:
            self.hex.setText(hex)
        self._show_draft()
        self.words.setFocus()
        return True

    def save(self) -> None:
        draft = self.draft
        if draft is None or self._obstacle():
            return
        annotating.rewrite(self.table, self._editing, draft)
        self._clear()
        self.wrote.emit()
        if draft not in self.listed:
            self.hint.setText("Saved, and hidden from the other player. Peek (P) shows it.")

    def delete(self) -> None:
        """It stays in the fields, so that a slip can be taken back."""
        self._writer = self._owner
        annotating.rewrite(self.table, self._editing, None)
        self._editing, self._deleted = None, self.draft
        self.refresh()
        self._show_draft()
        self.wrote.emit()
        self.hint.setText("Deleted. Save puts it back.")

    def back_out(self) -> None:
        if self.hex.text() or self.words.text():
            self._clear()
        else:
            super().back_out()

    def notes_to_draw(self, notes: Sequence[MapNote]) -> Sequence[MapNote]:
        """The one being written is drawn as it will be."""
        draft = self.draft
        others = [note for note in notes if note != self._editing]
        return [*others, draft] if draft and draft != self._deleted else others

    def paint_on(self, canvas: Canvas) -> None:
        if hex := self.hex_in(self.hex):
            paint_ring(canvas, hex)
