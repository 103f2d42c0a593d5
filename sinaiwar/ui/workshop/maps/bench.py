"""The choice of map, and of painting it or aligning scans of it."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from sinaiwar.content.component_set import MAPS, ComponentSet
from sinaiwar.content.errors import FileError
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, set_ground
from sinaiwar.ui.scans.mosaic import Mosaic
from sinaiwar.ui.workshop.bench import Bench
from sinaiwar.ui.workshop.maps.aligning import Aligning
from sinaiwar.ui.workshop.maps.painting import Painting
from sinaiwar.ui.workshop.maps.parts import chooser
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.mapping.draft import Draft
from sinaiwar.workshop.scans.album import Album


class MapBench(Bench):
    title = "Maps"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pages: dict[str, tuple[Painting, Aligning, Mosaic]] = {}
        self._stack, self._own_art = QStackedLayout(), False
        shipped = desk.box.components(ComponentSet(desk.game))
        titles = ((shipped.hex_map(name).features.title, name) for name in desk.box.map_names)
        self.maps = chooser("Map", titles)
        self.maps.currentIndexChanged.connect(lambda _: self._turn(own_art=self._own_art))
        self._tabs = [
            Button(text, partial(self._turn, own_art=own_art))
            for text, own_art in (("Edit the map", False), ("Own art", True))
        ]
        for tab in self._tabs:
            tab.setCheckable(True)
        head = QWidget()
        set_ground(head, theme.BAR)
        self._bar = box(
            head, self.maps, *self._tabs, None, across=True, margins=(10, 5, 10, 5), spacing=8
        )
        self.maps.setMinimumSize(244, theme.px(32))
        box(self, head).addLayout(self._stack, 1)
        self._turn(own_art=False)

    def _built(self) -> tuple[Painting, Aligning, Mosaic]:
        name = self.maps.currentData()
        if name not in self._pages:
            draft = Draft(self.desk, name)
            album = Album(self.desk.folder, draft.shipped_map)
            mosaic = Mosaic(self, draft.shipped_map, album.path.parent)
            mosaic.failed.connect(lambda error: self.complained.emit(str(error)))
            pages = Painting(draft, mosaic), Aligning(draft.shipped_map, album, mosaic)
            self._pages[name] = (*pages, mosaic)
            for page in pages:
                page.said.connect(self.said)
                page.complained.connect(self.complained)
                self._stack.addWidget(page)
                self._bar.addWidget(page.bar)
        return self._pages[name]

    @property
    def painting(self) -> Painting:
        return self._built()[0]

    @property
    def aligning(self) -> Aligning:
        return self._built()[1]

    def _turn(self, *, own_art: bool) -> None:
        self._own_art = own_art
        shown = self.aligning if own_art else self.painting
        for painting, aligning, _ in self._pages.values():
            for page in (painting, aligning):
                page.bar.setVisible(page is shown)
        for index, tab in enumerate(self._tabs):
            tab.setChecked(index == own_art)
        self._stack.setCurrentWidget(shown)
        if self.isVisible():
            self._take_up_files()

    def _take_up_files(self) -> None:
        """They may have been mended by hand, or have come in a zip."""
        painting, aligning, mosaic = self._built()
        if painting.draft.trouble:
            self.desk.reload()
        try:
            aligning.album.reread()
        except FileError as error:
            self.complained.emit(str(error))
        mosaic.show(aligning.album.scans)

    def showEvent(self, event: QShowEvent) -> None:
        self._take_up_files()

    def turn_to(self, place: str) -> None:
        part, _, within = place.partition("#")
        if (index := self.maps.findData(part.removeprefix(MAPS))) >= 0:
            self.maps.setCurrentIndex(index)
        self._turn(own_art=False)
        if within:
            layer, _, kind = within.partition("/")
            self.painting.brushes.choose(layer, kind)

    def undo(self) -> None:
        if self._own_art:
            self.aligning.undo()
        else:
            self.painting.easel.end_stroke()
            super().undo()

    def redo(self) -> None:
        if self._own_art:
            self.aligning.redo()
        else:
            self.painting.easel.end_stroke()
            super().redo()

    def press(self, key: str) -> bool:
        return key == "Esc" and self.aligning.give_up_pin()
