"""The choice of layer, brush and what it does, with whatever the brush needs to be told."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QCheckBox, QListWidgetItem, QWidget

from sinaiwar.content.dates import read_date
from sinaiwar.content.map_features import LINES, Feature, Layer
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box
from sinaiwar.ui.map_art.sheet import sheet_of
from sinaiwar.ui.workshop.maps.parts import Panel, chooser, field, listing, note
from sinaiwar.ui.workshop.maps.signs import swatch
from sinaiwar.workshop.mapping.brushes import LAYER_TITLES, Brush, palette
from sinaiwar.workshop.mapping.checks import reviewer_of
from sinaiwar.workshop.mapping.draft import Draft
from sinaiwar.workshop.mapping.strokes import Mode, Stroke

_MODES: tuple[Mode, ...] = ("paint", "erase", "reset")
_SIZES = {"One hex": 0, "7 hexes": 1, "19 hexes": 2}
_HOW: dict[Layer, str] = {
    "terrain": "Click or drag over hexes.",
    "hexsides": "Click a hexside, or drag along several.",
    "roads": "Drag from hex to hex, or Shift+click to go on straight.",
    "boundaries": "Drag from hex to hex, or Shift+click to go on straight.",
    "sites": "Click its hex.",
    "places": "Click a hex, type its name and press Enter.",
    "regions": "Click or drag over hexes. The region is hatched.",
}


class Incomplete(Exception):
    """The brush lacks something that is to be typed."""

    def __init__(self, cause: str, control: QWidget) -> None:
        super().__init__(cause)
        self.control = control


class Palette(Panel):
    changed = Signal()
    entered = Signal()
    """Enter was pressed in one of the brush's fields."""
    confirm_wanted = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__(264)
        self._draft, self._all = draft, list(palette(draft))
        self._notes = reviewer_of(draft.desk.game).NOTES
        self._listed: list[Brush] = []
        self.mode: Mode = "paint"
        self.modes = {mode: Button(mode.title(), partial(self.set_mode, mode)) for mode in _MODES}
        layers = dict.fromkeys(brush.layer for brush in self._all)
        self.layers = chooser("Layer", ((LAYER_TITLES[layer], layer) for layer in layers))
        self.brushes = listing("Brush")
        self.breadth = chooser("Size of the brush", _SIZES.items())
        self.side = chooser("Side", ((n, side) for side, n in draft.desk.box.side_names.items()))
        self.name, self.label = field("Name"), field("Letter or label", 30)
        self.opens, self.gorge = (
            field("Day it opens, if later", 30),
            QCheckBox("A gorge: up on both sides"),
        )
        self.gorge.setAccessibleName(self.gorge.text())
        self.how = note()
        for button in self.modes.values():
            button.setCheckable(True)
        for each in (self.name, self.label, self.opens):
            each.returnPressed.connect(self.entered)
        self.layers.currentIndexChanged.connect(self._list_brushes)
        self.brushes.currentRowChanged.connect(self._brush_chosen)
        row = box(None, *self.modes.values(), across=True, spacing=5)
        fields = (self.breadth, self.side, self.name, self.label, self.opens, self.gorge)
        confirm = Button("Confirm all of this kind", self.confirm_wanted.emit)
        confirm.setToolTip("Your printed map has it wherever this one does")
        items = (row, self.layers, self.brushes, *fields, self.how, confirm)
        box(self, *items, margins=(10, 10, 10, 10), spacing=6)
        self._list_brushes()

    @property
    def brush(self) -> Brush:
        return self._listed[max(self.brushes.currentRow(), 0)]

    def _list_brushes(self) -> None:
        sheet, side = sheet_of(self._draft.shipped_map), theme.px(30)
        self._listed = [brush for brush in self._all if brush.layer == self.layers.currentData()]
        self.brushes.clear()
        self.brushes.setIconSize(QSize(side, side))
        for brush in self._listed:
            icon = swatch(brush, sheet.look, sheet.lattice.corners, side, self.devicePixelRatioF())
            self.brushes.addItem(QListWidgetItem(icon, brush.title))
        self.brushes.setCurrentRow(0)

    def _brush_chosen(self, row: int) -> None:
        if row >= 0:
            for each in (self.name, self.label, self.opens):
                each.clear()
            self.set_mode("paint" if self.mode == "reset" else self.mode)

    def set_mode(self, mode: Mode) -> None:
        self.mode, brush = mode, self.brush
        for each, button in self.modes.items():
            button.setChecked(each == mode)
        for need in ("side", "name", "label", "opens"):
            getattr(self, need).setVisible(mode == "paint" and need in brush.needs)
        self.gorge.setVisible(mode == "paint" and "low" in brush.needs)
        self.breadth.setVisible(mode == "reset" or brush.layer in ("terrain", "regions"))
        self.how.setText(self._directions())
        self.changed.emit()

    def _directions(self) -> str:
        brush = self.brush
        if self.mode == "reset":
            return (
                "Click or drag over hexes, to put them and their sides back as they were shipped."
            )
        if self.mode == "erase":
            whole = brush.layer not in ("sites", "regions")
            what = f"{LAYER_TITLES[brush.layer].lower()} of any kind" if whole else brush.title
            return f"Click or drag to erase {what}."
        words = [
            "Click beside the hexside that it spans."
            if "across" in brush.needs
            else _HOW[brush.layer]
        ]
        if "low" in brush.needs:
            words.append("Begin just inside the lower hex.")
        if brush.layer == "terrain" and len(brush.rivals) < len(self._listed):
            words.append("With Shift it is added to what is there.")
        return " ".join([*words, self._notes.get(brush.kind, ""), self._notes.get(brush.layer, "")])

    def choose(self, layer: str, kind: str = "", like: Feature | None = None) -> None:
        """With `like`, fill in the brush's fields from a feature of the map."""
        if (index := self.layers.findData(layer)) >= 0:
            self.layers.setCurrentIndex(index)
        for row, brush in reversed(list(enumerate(self._listed))):
            if brush.kind == kind and (not like or brush.region in ("", like.name)):
                self.brushes.setCurrentRow(row)
        if like:
            self.name.setText(like.name)
            self.label.setText(like.label)
            self.opens.setText(str(like.opens or ""))
            self.side.setCurrentIndex(max(self.side.findData(like.side), 0))
            self.gorge.setChecked(like.low is None and "low" in self.brush.needs)
        self.set_mode("paint")

    def stroke(self, *, add: bool) -> Stroke:
        brush, painting = self.brush, self.mode == "paint"
        name, label, day = (
            " ".join(getattr(self, need).text().split()) * (painting and need in brush.needs)
            for need in ("name", "label", "opens")
        )
        if painting and brush.layer == "places" and not name:
            raise Incomplete("Type the name, and press Enter.", self.name)
        if painting and "label" in brush.needs and not label:
            raise Incomplete(
                f"{brush.title}: type its letter or label, and press Enter.", self.label
            )
        if day and read_date(day) is None:
            raise Incomplete(f"'{day}' is not a day. Type it as 1973-10-08.", self.opens)
        side = self.side.currentData() if "side" in brush.needs else None
        label = label.upper() if len(label) == 1 else label
        feature = Feature(brush.kind, brush.region or name, side, label, opens=read_date(day))
        size, gorge = self.breadth.currentData(), self.gorge.isChecked()
        return Stroke(
            self._draft, brush, self.mode, feature, size, add and brush.layer not in LINES, gorge
        )
