"""The page on which one map is painted."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from sinaiwar.content.errors import FileError
from sinaiwar.content.map_features import LAYERS
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, label
from sinaiwar.ui.scans.mosaic import Mosaic
from sinaiwar.ui.workshop.maps.easel import Easel
from sinaiwar.ui.workshop.maps.findings import Findings
from sinaiwar.ui.workshop.maps.palette import Incomplete, Palette
from sinaiwar.ui.workshop.maps.parts import field
from sinaiwar.ui.workshop.maps.worksheet import Worksheet
from sinaiwar.workshop.mapping.draft import Draft
from sinaiwar.workshop.mapping.strokes import Stroke

_OPENING_PERCENT = 70


class Painting(QWidget):
    said = Signal(str)
    complained = Signal(str)

    def __init__(self, draft: Draft, mosaic: Mosaic) -> None:
        super().__init__()
        self.draft, self._mosaic = draft, mosaic
        self._worksheet = Worksheet(self, draft, mosaic)
        self.brushes = Palette(draft)
        self.easel = Easel(draft, self._worksheet, self._begin)
        self.findings = Findings(draft)
        self.bar = self._build_bar()
        """For the bench to show above the page."""
        box(self, self.brushes, self.easel, self.findings, across=True).setStretch(1, 1)
        self.brushes.changed.connect(self._brush_changed)
        self.brushes.entered.connect(self._entered)
        self.brushes.confirm_wanted.connect(self._confirm)
        self.easel.stroke_ended.connect(self._commit)
        self.easel.pointed.connect(self.findings.show_hex)
        self.easel.context_clicked.connect(self._pick_up)
        self.findings.hex_wanted.connect(self.easel.go_to)
        self.findings.problems_changed.connect(self._mark_problems)
        self.findings.reset_wanted.connect(self._reset)
        mosaic.changed.connect(self._scans_changed)
        draft.desk.listeners.append(self._desk_changed)
        self._scans_changed()
        self._open_among_the_names()

    def _open_among_the_names(self) -> None:
        hex_map = self.draft.shipped_map
        named = [place.hex for place in hex_map.features.places]
        middle = min(named, key=lambda a: sum(hex_map.grid.distance(a, b) for b in named[::5]))
        self.easel.open_at(middle, _OPENING_PERCENT)
        self.findings.show_hex(middle)

    def _build_bar(self) -> QWidget:
        self.hex_field = field("Go to hex", 12)
        self.hex_field.setMaximumWidth(theme.px(100))
        self.hex_field.returnPressed.connect(self._go_to_typed)
        self.opacity = QSlider(Qt.Orientation.Horizontal)
        self.opacity.setMaximum(100)
        self.opacity.setSingleStep(5)
        self.opacity.setValue(50)
        self.opacity.setAccessibleName("Opacity of the terrain over your scan")
        self.opacity.setFixedWidth(120)
        self.opacity.valueChanged.connect(self._scans_changed)
        self._opacity_words = label("", theme.font("window", 13), theme.SOFT)
        self.as_in_play = Button("As in play", self._show_art)
        self.as_in_play.setCheckable(True)
        bar, whole = QWidget(), Button("Whole map", lambda: self.easel.fit(()))
        items = (self._opacity_words, self.opacity, self.hex_field, whole, self.as_in_play)
        box(bar, *items, across=True, spacing=8)
        return bar

    def _scans_changed(self) -> None:
        self._worksheet.opacity = self.opacity.value() / 100
        self._opacity_words.setText(f"Terrain over scan: {self.opacity.value()}%")
        for control in (self.opacity, self._opacity_words):
            control.setVisible(not self._mosaic.empty)
        self.easel.update()

    def _show_art(self) -> None:
        finished = self.as_in_play.isChecked() and not self.draft.trouble
        self.easel.show_art(self.draft.as_written() if finished else None)

    def _back_to_work(self) -> None:
        if self.as_in_play.isChecked():
            self.as_in_play.setChecked(False)
            self._show_art()

    def _desk_changed(self, part: str) -> None:
        if part == self.draft.part:
            self._back_to_work()
            self.findings.check_soon()
            if self.easel.cursor_hex:
                self.findings.show_hex(self.easel.cursor_hex)

    def _go_to_typed(self) -> None:
        text, hex_map = self.hex_field.text(), self.draft.shipped_map
        if hex := hex_map.find(text):
            self.easel.centre_on(hex)
            self.easel.go_to(hex)
            self.easel.setFocus()
            self.hex_field.clear()
        else:
            self.complained.emit(f"'{text}' is not a hex of this map{hex_map.hint(text)}.")

    def _brush_changed(self) -> None:
        self._worksheet.show_region(self.brushes.brush)
        self.easel.update()

    def _mark_problems(self) -> None:
        hexes = {problem.hex for problem in self.findings.problems if problem.hex}
        self.easel.problems = hexes & self.draft.shipped_map.grid.axial.keys()
        self.easel.update()

    def _pick_up(self, hex: Hex) -> None:
        """Make the brush like what is in the hex, in the present layer if there is anything."""
        for layer, where in self.draft.spots_of(hex, [self.brushes.brush.layer, *LAYERS]):
            if here := self.draft.at(layer, where):
                self.brushes.choose(layer, here[-1].kind, here[-1])
                self.easel.go_to(hex)
                return

    def _begin(self, hex: Hex, shifted: bool) -> Stroke | None:
        self._back_to_work()
        if self.draft.trouble:
            self.complained.emit(f"{self.draft.trouble}. Mend that file, or reset the whole map.")
            return None
        try:
            stroke = self.brushes.stroke(add=shifted)
        except Incomplete as lack:
            if lack.control is self.brushes.name and (named := self.draft.at("places", hex)):
                self.brushes.choose("places", named[0].kind, named[0])
                self.brushes.name.selectAll()
            self.said.emit(str(lack))
            lack.control.setFocus()
            return None
        self.findings.wait()
        return stroke

    def _entered(self) -> None:
        self.easel.setFocus()
        if (
            self.brushes.brush.layer in ("places", "sites")
            and "across" not in self.brushes.brush.needs
        ):
            self.easel.use_brush_at_cursor()

    def _commit(self, stroke: Stroke) -> None:
        try:
            count = self.draft.commit(stroke.label)
        except FileError as error:
            self.complained.emit(f"{error}. Your change is kept here, and saved with the next.")
            return
        if self.easel.anchored:
            self.said.emit("Move the cursor to the other hex, and press Space again.")
        elif count:
            self.said.emit(f"{stroke.label}: {count} changed. New games will use it.")
        else:
            self.said.emit("Nothing was changed.")
        if stroke.brush.layer == "places":  # the next hex has another name
            self.brushes.name.clear()
        if not count and self.findings.checking:
            self.findings.check_soon()

    def _confirm(self) -> None:
        brush = self.brushes.brush
        if self.draft.trouble:
            self.complained.emit(f"{self.draft.trouble}. Mend that file, or reset the whole map.")
            return
        self.draft.confirm(brush.layer, brush.kind, brush.region)
        try:
            count = self.draft.commit(f"Confirm {brush.title}")
        except FileError as error:
            self.complained.emit(f"{error}. Your change is kept here, and saved with the next.")
        else:
            self.said.emit(f"{brush.title}: {count} more confirmed as on your map.")

    def _reset(self) -> None:
        try:
            self.draft.desk.write(self.draft.part, None, "Reset the map")
        except FileError as error:
            self.complained.emit(str(error))
        else:
            self.said.emit("The map is as it was shipped. Undo brings your changes back.")
