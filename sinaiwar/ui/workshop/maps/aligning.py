"""The page on which the owner's pictures of one map are added, aligned and cropped."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from sinaiwar.content.errors import FileError
from sinaiwar.content.maps import HexMap
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, set_ink
from sinaiwar.ui.file_dialogs import ask_for_file
from sinaiwar.ui.map_art.layout import Layout
from sinaiwar.ui.scans.mosaic import Mosaic
from sinaiwar.ui.workshop.maps.lightbox import Lightbox
from sinaiwar.ui.workshop.maps.parts import Panel, chooser, field, heading, listing, note
from sinaiwar.workshop.scans.album import MOST_POINTS, MOST_SHEETS, Album, Pin, Scan, copy_prefix
from sinaiwar.workshop.scans.verdict import FITTINGS, verdict

if TYPE_CHECKING:
    from sinaiwar.workshop.scans.alignment import Fit

_IMAGES = "Images (*.jpg *.jpeg *.png *.tif *.tiff *.webp *.bmp);;All files (*)"
_HOW = (
    "Drag to pan, and use the wheel to zoom. Drag a pin to mend it, and the four gold corners "
    "to crop the margins. A sheet lies over those before it."
)


def _rounded(pixel: complex) -> tuple[float, float]:
    return round(pixel.real, 1), round(pixel.imag, 1)


class Aligning(QWidget):
    said = Signal(str)
    complained = Signal(str)

    def __init__(self, hex_map: HexMap, album: Album, mosaic: Mosaic) -> None:
        super().__init__()
        self._map, self.album, self._mosaic = hex_map, album, mosaic
        self.fit: Fit | None = None
        self.lightbox = Lightbox(Layout(hex_map))
        self.lightbox.picked.connect(self._ask_which_hex)
        self.lightbox.moved.connect(self._move)
        self.bar = Button("Whole picture", self.lightbox.show_whole)
        """For the bench to show above the page."""
        self._pins_panel = self._build_pins()
        box(self, self._build_sheets(), self.lightbox, self._pins_panel, across=True).setStretch(
            1, 1
        )
        mosaic.changed.connect(self._list_sheets)
        mosaic.darkroom.advanced.connect(self._tell_progress)
        mosaic.darkroom.finished.connect(self._take_in)
        self._list_sheets()

    def _build_sheets(self) -> QWidget:
        panel, self.sheets = Panel(264), listing("Sheets")
        self.sheets.currentRowChanged.connect(self._show_sheet)
        self._for_a_sheet = [
            Button("Put it on top", self._raise),
            Button("Remove the sheet", self._remove),
        ]
        add = Button("Add a sheet…", self._ask_for_image, look="gold")
        items = (heading("SHEETS"), add, self.sheets, *self._for_a_sheet, note(_HOW))
        box(panel, *items, margins=(10, 10, 10, 10), spacing=6)
        return panel

    def _build_pins(self) -> QWidget:
        panel, self.pins, self.verdict = Panel(280), listing("Pinned hexes"), note()
        self.number = field("Number of the hex", 12)
        self.number.returnPressed.connect(self._pin)
        self._pin_button = Button("Pin", self._pin, key="Enter")
        self.pins.currentRowChanged.connect(self._look_at_pin)
        self.fitting = chooser("Kind of picture", ((text, id) for id, text in FITTINGS.items()))
        self.fitting.activated.connect(lambda _: self._edit(fit=self.fitting.currentData()))
        self._unpin_button = Button("Unpin", self._unpin)
        uncrop = Button("Uncrop", lambda: self._edit(crop=None))
        asking = box(None, self.number, self._pin_button, across=True, spacing=6)
        buttons = box(None, self._unpin_button, uncrop, across=True, spacing=6)
        items = (heading("KNOWN HEXES"), asking, self.verdict, self.pins, self.fitting, buttons)
        box(panel, *items, margins=(10, 10, 10, 10), spacing=6)
        return panel

    @property
    def scan(self) -> Scan:
        row = self.sheets.currentRow()
        return self.album.scans[row] if 0 <= row < len(self.album.scans) else Scan("")

    def _list_sheets(self) -> None:
        row = self.sheets.currentRow()
        self.sheets.blockSignals(True)
        self.sheets.clear()
        for scan in self.album.scans:
            self.sheets.addItem(scan.name + " (not aligned)" * (len(scan.points) < 2))
        self.sheets.setCurrentRow(min(max(row, 0), self.sheets.count() - 1))
        self.sheets.blockSignals(False)
        self._show_sheet()

    def _show_sheet(self) -> None:
        scan = self.scan
        pyramid = self._mosaic.pyramids.get(scan.image)
        fit = self.fit = scan.aligned(self._map, pyramid.size) if pyramid else None
        self.lightbox.show_sheet(pyramid, scan, fit)
        self._pins_panel.setEnabled(pyramid is not None)
        for button in self._for_a_sheet:
            button.setEnabled(bool(scan.image))
        self.pins.clear()
        for index, pin in enumerate(scan.points):
            miss = f"   off by {fit.misses[index]:.2f} hex" if fit and fit.spare else ""
            self.pins.addItem(pin.hex + miss + "  ⚠ left out" * bool(fit and fit.stray == index))
        self.fitting.setCurrentIndex(self.fitting.findData(scan.fit))
        words, wrong = verdict(scan, fit) if pyramid else ("", False)
        self.verdict.setText("⚠ " * wrong + words)
        set_ink(self.verdict, theme.TONE_TEXT["bad"] if wrong else theme.TEXT)
        self._set_pending(self.lightbox.pending)
        self._unpin_button.setEnabled(bool(scan.points))

    def _write(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except FileError as error:
            self.complained.emit(str(error))
            return False
        finally:
            self._mosaic.show(self.album.scans)
        return True

    def _arrange(self, scans: list[Scan]) -> bool:
        return self._write(lambda: self.album.change(tuple(scans)))

    def _edit(self, **values: object) -> None:
        scans = list(self.album.scans)
        scans[self.sheets.currentRow()] = replace(self.scan, **values)
        if self._arrange(scans):
            self.said.emit(self.verdict.text())

    def undo(self) -> None:
        self._write(lambda: self.said.emit("Undone." if self.album.undo() else "Nothing to undo."))

    def redo(self) -> None:
        self._write(lambda: self.said.emit("Redone." if self.album.redo() else "Nothing to redo."))

    def _ask_for_image(self) -> None:
        if len(self.album.scans) >= MOST_SHEETS:
            self.complained.emit(f"A map may have at most {MOST_SHEETS} sheets.")
        else:
            ask_for_file(self, "Choose a scan or photograph of your map", _IMAGES, self._develop)

    def _develop(self, image: Path) -> None:
        self._tell_progress(image, 0)
        self._mosaic.darkroom.cut(image, self.album.path.parent / copy_prefix(self._map.id))

    def _tell_progress(self, image: Path, percent: int) -> None:
        self.said.emit(f"Cutting {image.name} into tiles, this once: {percent}%" * (percent < 100))

    def _take_in(self, image: Path, copy: str) -> None:
        name = image.name.encode(errors="replace").decode()
        if copy and self._arrange([*self.album.scans, Scan(copy, name)][:MOST_SHEETS]):
            self.sheets.setCurrentRow(self.sheets.count() - 1)
            self.said.emit(self.verdict.text())

    def _others(self) -> list[Scan]:
        return [
            scan for row, scan in enumerate(self.album.scans) if row != self.sheets.currentRow()
        ]

    def _raise(self) -> None:
        if self._arrange([*self._others(), self.scan]):
            self.sheets.setCurrentRow(self.sheets.count() - 1)

    def _remove(self) -> None:
        if self._arrange(self._others()):
            self.said.emit("The sheet is removed. Your original picture is untouched.")

    def _set_pending(self, pixel: complex | None) -> None:
        if pixel is None and self.number.hasFocus():
            self.lightbox.setFocus()
        self.lightbox.pending = pixel
        self.lightbox.update()
        for control in (self.number, self._pin_button):
            control.setEnabled(pixel is not None)
        if pixel is None:
            self.number.clear()

    def give_up_pin(self) -> bool:
        waiting = self.lightbox.pending is not None
        self._set_pending(None)
        return waiting

    def _ask_which_hex(self, pixel: complex) -> None:
        """Once there is a fit, it suggests the number."""
        self._set_pending(pixel)
        spot = self.fit.on_map(pixel) if self.fit else None
        likely = None if spot is None else self._map.grid.at((spot.real, spot.imag))
        self.number.setText(likely or "")
        self.number.selectAll()
        self.number.setFocus()
        self.said.emit("Type the number that is printed in this hex, and press Enter.")

    def _pin(self) -> None:
        text, pixel = self.number.text(), self.lightbox.pending
        hex = self._map.find(text)
        others = [pin for pin in self.scan.points if pin.hex != hex]
        if hex is None:
            like = next(iter(self._map.features.places), None)
            hint = self._map.hint(text) or (f" (one is written like {like.hex})" if like else "")
            self.complained.emit(f"'{text}' is not a hex of this map{hint}.")
        elif len(others) >= MOST_POINTS:
            self.complained.emit(f"A sheet may have at most {MOST_POINTS} pins.")
        elif pixel is not None:
            self._set_pending(None)
            self._edit(points=(*others, Pin(hex, *_rounded(pixel))))

    def _look_at_pin(self, row: int) -> None:
        if 0 <= row < len(self.scan.points):
            point = self.lightbox.point_of(
                pixel := complex(self.scan.points[row].x, self.scan.points[row].y)
            )
            if not self.lightbox.rect().contains(round(point.real), round(point.imag)):
                self.lightbox.look_at(pixel)

    def _unpin(self) -> None:
        """The one chosen in the list, or else the one that is off, or else the last."""
        points, row = list(self.scan.points), self.pins.currentRow()
        del points[self.fit.stray if row < 0 and self.fit and self.fit.stray is not None else row]
        self._edit(points=tuple(points))

    def _move(self, handle: int, pixel: complex) -> None:
        scan = self.scan
        if handle < 4:
            corners = scan.corners(self._mosaic.pyramids[scan.image].size)
            corners[handle] = pixel
            self._edit(crop=tuple(map(_rounded, corners)))
        else:
            points = list(scan.points)
            points[handle - 4] = Pin(points[handle - 4].hex, *_rounded(pixel))
            self._edit(points=tuple(points))
