"""The bench for counters and cards, with the chosen counter's faces and the owner's images."""

from contextlib import suppress
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from sinaiwar.content.errors import FileError
from sinaiwar.content.proof import Proof
from sinaiwar.engine.counter_tables import Specimen
from sinaiwar.engine.layout import board
from sinaiwar.engine.scene import Counter
from sinaiwar.ui import theme
from sinaiwar.ui.boards.magnified import MagnifiedBoardView
from sinaiwar.ui.controls import Button, box, label, set_ground
from sinaiwar.ui.counters import own_images, stamp_counter
from sinaiwar.ui.file_dialogs import ask_for_file
from sinaiwar.ui.workshop.tables.bench import TableBench
from sinaiwar.ui.workshop.tables.punch import Punch
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables.ledger import counter_parts

_IMAGES = "Images (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff);;All files (*)"
_SIZE, _MARGIN, _ACROSS = 104, 6, 2
_PUNCHING = (
    "Drag from corner to corner of this counter. After that, a click in the middle of each will "
    "do. The wheel zooms, and the right button pans."
)


class _Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.counter: Counter | None = None
        self.setFixedSize(_SIZE + 3 * _MARGIN, _SIZE + 3 * _MARGIN)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.counter:
            with QPainter(self) as painter:
                stamp_counter(painter, self.counter, QRectF(_MARGIN, _MARGIN, _SIZE, _SIZE))


class FaceView(QWidget):
    def __init__(self, bench: "CounterBench") -> None:
        super().__init__()
        self.picture = _Picture()
        self.name = label("", theme.font("window", 12), theme.SOFT, wrap=True)
        self.choose = Button("Image…", partial(bench.ask_for_image, self))
        self.remove = Button("Remove", partial(bench.remove_image, self))
        buttons = box(None, self.choose, self.remove, None, across=True, spacing=4)
        box(self, self.name, self.picture, buttons, None, spacing=2)

    @property
    def file(self) -> str:
        assert self.picture.counter
        return own_images.file_name(self.picture.counter.face.art)

    def set_counter(self, counter: Counter, folder: Path) -> None:
        self.picture.counter = counter
        self.picture.setAccessibleName(counter.name)
        self.picture.update()
        own = bool(counter.face.art) and (folder / self.file).exists()
        seen = own_images.image_of(counter.face.art) is not None
        note = ": your image" if seen else ": your image cannot be read" if own else ""
        self.name.setText(counter.name + note)
        self.choose.setVisible(bool(counter.face.art))
        self.remove.setVisible(own)
        self.choose.setAccessibleName(f"Choose an image: {counter.name}")
        self.remove.setAccessibleName(f"Remove the image: {counter.name}")


class CounterBench(TableBench):
    title = "Counters"
    widths = (150, 780, 400)

    def __init__(self, desk: Desk) -> None:
        pane, grid = QWidget(), QGridLayout()
        set_ground(pane, theme.PANEL)
        self.heading = label("", theme.font("map", 20, bold=True), theme.TEXT, wrap=True)
        self.faces, self.card = list[FaceView](), MagnifiedBoardView()
        self._face_grid, self._spacer = grid, QWidget()
        grid.setSpacing(10)
        top = box(None, self.heading, margins=(14, 10, 10, 6), spacing=6)
        top.addLayout(grid)
        self._open_sheet = Button("From a counter sheet…", self._ask_for_sheet)
        top.addLayout(box(None, self._open_sheet, None, across=True))
        self._press = self._build_press()
        column = box(pane, top, self.card, self._press, self._spacer)
        for filler in (self.card, self._press, self._spacer):
            column.setStretchFactor(filler, 1)
        self._drawn: object = None
        self._shown: tuple[Counter, ...] = ()
        super().__init__(desk, counter_parts(desk), pane)

    def _build_press(self) -> QWidget:
        press, self.punch, self.face_wanted = QWidget(), Punch(), QComboBox()
        self.face_wanted.setAccessibleName("The face that is punched")
        self.face_wanted.activated.connect(lambda _: self._show_faces())
        self.punch.punched.connect(lambda image: self.run(partial(self._keep_punched, image)))
        words = label("Punching", theme.font("window", 13), theme.SOFT)
        done = Button("Put the sheet away", partial(self._set_sheet, QImage()))
        row = box(None, words, self.face_wanted, done, across=True, spacing=8)
        row.setStretchFactor(self.face_wanted, 1)
        box(press, row, self.punch, margins=(8, 0, 8, 8), spacing=6).setStretchFactor(self.punch, 1)
        press.hide()
        return press

    def _specimen(self, sheet: str, line: str) -> Specimen:
        """While there are faults, our values stand in for the faulty ones."""
        ledger, tables = self.model.ledger, self.model.ledger.layout
        if not (self.model.review.faults or self.model.review.trouble):
            with suppress(FileError):  # a part on which it depends is faulty
                counters = tables.in_use(self.desk.box.components(self.desk.own))
                return tables.specimen(counters, sheet, line)
        data = self.model.review.mended or ledger.shipped.data
        if data is ledger.shipped.data and (sheet, line) not in ledger.shipped.lines:
            return Specimen(())
        with suppress(FileError):
            return tables.specimen(ledger.read(Proof(ledger.part, "", data)), sheet, line)
        return Specimen(())

    def _changed(self, part: str) -> None:
        if part in self._ledgers or part.startswith(own_images.FOLDER):
            self._drawn = None
            super()._changed(part)
            self.preview()

    def preview(self) -> None:
        key = spot[:2] if (spot := self.grid.spot) else None
        if key and key == self._drawn:
            return
        self._drawn, line = key, self.model.ledger.lines[key] if key else None
        specimen = self._specimen(*key) if key else Specimen(())
        self.heading.setText(line.title if line else "No row has those words")
        while len(self.faces) < len(specimen.faces):
            self._face_grid.addWidget(view := FaceView(self), *divmod(len(self.faces), _ACROSS))
            self.faces.append(view)
        self._shown = specimen.faces
        for view, counter in zip(self.faces, specimen.faces, strict=False):
            view.set_counter(counter, self.desk.folder)
        names = [counter.name for counter in specimen.faces if counter.face.art]
        wanted = self.face_wanted.currentText()
        self.face_wanted.clear()
        self.face_wanted.addItems(names)
        self.face_wanted.setCurrentText(wanted)
        punching = not self._press.isHidden()
        self._show_faces()
        self._open_sheet.setVisible(bool(names) and not punching)
        self.card.setVisible(bool(specimen.card) and not punching)
        self._spacer.setVisible(not (specimen.card or punching))
        if specimen.card:
            self.card.set_board(board(str(key), "", specimen.card_title, "", specimen.card))

    def _show_faces(self) -> None:
        """Beside a counter sheet there is room only for the face that is wanted."""
        wanted = None if self._press.isHidden() else self.face_wanted.currentText()
        for view, counter in zip_longest(self.faces, self._shown):
            view.setVisible(counter is not None and wanted in (None, counter.name))

    def ask_for_image(self, view: FaceView) -> None:
        self.grid.finish_editing()
        keep = partial(self._keep_image, view.file)
        ask_for_file(self, "Choose an image", _IMAGES, lambda path: self.run(partial(keep, path)))

    def _keep_image(self, name: str, path: Path) -> str:
        self._keep(name, own_images.read_image(path))
        return f"The square in the middle of {path.name} is now this face, in every game."

    def _keep(self, name: str, image: QImage) -> None:
        png = QBuffer()
        png.open(QBuffer.OpenModeFlag.WriteOnly)
        image.save(png, "PNG")  # type: ignore[call-overload]
        self.desk.change_file(name, bytes(png.data().data()), f"Image of {self.heading.text()}")

    def _ask_for_sheet(self) -> None:
        def take(path: Path) -> None:
            self.run(lambda: self._set_sheet(own_images.read_sheet(path)))

        self.grid.finish_editing()
        ask_for_file(self, "Choose a scan of a counter sheet", _IMAGES, take)

    def _set_sheet(self, image: QImage) -> str:
        self.punch.set_image(image)
        self._press.setVisible(not image.isNull())
        self._drawn = None
        self.preview()
        (self.grid if image.isNull() else self.punch).setFocus()
        return _PUNCHING

    def _keep_punched(self, image: QImage) -> str:
        """The next row is then in hand, so that a sheet takes a click a counter."""
        title = self.heading.text()
        if (view := next((view for view in self.faces if view.isVisible()), None)) is None:
            return "This row takes no image."
        self._keep(view.file, own_images.scaled(image))
        here = self.grid.currentIndex()
        if (following := here.siblingAtRow(here.row() + 1)).isValid():
            self.grid.setCurrentIndex(following)
            return f"{title} has its image. Next: {self.heading.text()}."
        return f"{title} has its image, and is the last row."

    def remove_image(self, view: FaceView) -> None:
        def remove() -> str:
            self.desk.change_file(view.file, None, f"Remove the image of {self.heading.text()}")
            return "The image is removed. Undo brings it back."

        self.run(remove)
