"""The bench for counters and cards, with the chosen counter's faces and the owner's images."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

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
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables.ledger import COUNTERS

_IMAGES = "Images (*.png *.jpg *.jpeg *.webp *.bmp *.gif *.tif *.tiff);;All files (*)"
_SIZE, _MARGIN, _ACROSS = 104, 6, 2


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

    def __init__(self, desk: Desk) -> None:
        pane, grid = QWidget(), QGridLayout()
        set_ground(pane, theme.PANEL)
        self.heading = label("", theme.font("map", 20, bold=True), theme.TEXT, wrap=True)
        self.faces, self.card = list[FaceView](), MagnifiedBoardView()
        self._face_grid, self._spacer = grid, QWidget()
        grid.setSpacing(10)
        top = box(None, self.heading, margins=(14, 10, 10, 6), spacing=6)
        top.addLayout(grid)
        column = box(pane, top, self.card, self._spacer)
        column.setStretchFactor(self.card, 1)
        column.setStretchFactor(self._spacer, 1)
        self._drawn: object = None
        super().__init__(desk, [COUNTERS], pane)

    def _specimen(self, sheet: str, line: str) -> Specimen:
        """While there are faults, our values stand in for the faulty ones."""
        ledger, tables = self.model.ledger, self.desk.box.counter_tables()
        if not (self.model.review.faults or self.model.review.trouble):
            return tables.specimen(self.desk.box.components(self.desk.own).counters, sheet, line)
        data = self.model.review.mended or ledger.shipped.data
        if data is ledger.shipped.data and (sheet, line) not in ledger.shipped.lines:
            return Specimen(())
        counters = ledger.shipped_components.read_counters(Proof(COUNTERS, "", data))
        return tables.specimen(counters, sheet, line)

    def _changed(self, part: str) -> None:
        if part == COUNTERS or part.startswith(own_images.FOLDER):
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
        for place, view in enumerate(self.faces):
            view.setVisible(place < len(specimen.faces))
        for view, counter in zip(self.faces, specimen.faces, strict=False):
            view.set_counter(counter, self.desk.folder)
        self.card.setVisible(bool(specimen.card))
        self._spacer.setVisible(not specimen.card)
        if specimen.card:
            self.card.set_board(board(str(key), "", "Data card", "", specimen.card))

    def ask_for_image(self, view: FaceView) -> None:
        self.grid.finish_editing()
        keep = partial(self._keep_image, view.file)
        ask_for_file(self, "Choose an image", _IMAGES, lambda path: self.run(partial(keep, path)))

    def _keep_image(self, name: str, path: Path) -> str:
        png = QBuffer()
        png.open(QBuffer.OpenModeFlag.WriteOnly)
        own_images.read_image(path).save(png, "PNG")  # type: ignore[call-overload]
        self.desk.change_file(name, bytes(png.data().data()), f"Image of {self.heading.text()}")
        return f"The square in the middle of {path.name} is now this face, in every game."

    def remove_image(self, view: FaceView) -> None:
        def remove() -> str:
            self.desk.change_file(view.file, None, f"Remove the image of {self.heading.text()}")
            return "The image is removed. Undo brings it back."

        self.run(remove)
