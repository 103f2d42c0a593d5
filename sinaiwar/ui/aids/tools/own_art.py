"""Playing on the owner's scans of the map."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import components_folder
from sinaiwar.content.maps import HexMap
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.map.backdrop import Backdrop
from sinaiwar.ui.map.overview import Overview
from sinaiwar.ui.settings import remember, setting
from sinaiwar.workshop.scans import album_path

if TYPE_CHECKING:
    from sinaiwar.ui.main_window import MainWindow
    from sinaiwar.ui.scans.mosaic import Mosaic
    from sinaiwar.ui.table.screen import TableScreen

_SETTING = "view/own_art"


class _Herald(QWidget):
    """Tells when its parent is shown again. An event filter would slow every event."""

    def __init__(self, parent: QWidget, shown: Callable[[], object]) -> None:
        super().__init__(parent)
        self._shown = shown
        self.resize(0, 0)
        self.show()

    def showEvent(self, event: QShowEvent) -> None:
        self._shown()


class OwnArt(Aid):
    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.on = False
        self.mosaics: dict[str, Mosaic] = {}
        self._told: set[str] = set()
        _Herald(screen, self._show_as_chosen)  # the players may come from the workshop

    def commands(self) -> list[Command]:
        def possible() -> bool:
            return bool(self._albums())

        return [Command("&View", "My o&wn map art", self.toggle, "", lambda: self.on, possible)]

    def toggle(self) -> None:
        remember(_SETTING, not self.on)
        self._show_as_chosen(not self.on)

    def _albums(self) -> dict[Path, HexMap]:
        rules = self.table.rules
        folder = components_folder() / rules.game.name
        paths = {album_path(folder, id): hex_map for id, hex_map in rules.maps.items()}
        return {path: hex_map for path, hex_map in paths.items() if path.exists()}

    def _show_as_chosen(self, wanted: bool | None = None) -> None:
        albums = self._albums()
        self.on = bool(albums) and (setting(_SETTING, True) if wanted is None else wanted)
        if not (self.on or self.mosaics):
            return
        backdrop = self.screen.map.findChild(Backdrop)
        assert backdrop
        backdrop.release()
        shown = albums.items() if self.on else ()
        backdrop.covers = {hex_map.id: self._mosaic(path, hex_map) for path, hex_map in shown}
        self._repaint()

    def _repaint(self) -> None:
        backdrop, overview = self.screen.map.findChild(Backdrop), self.screen.findChild(Overview)
        assert backdrop and overview
        overview.cover(backdrop.covers)
        self.screen.map.update()

    def _mosaic(self, album: Path, hex_map: HexMap) -> "Mosaic":
        from sinaiwar.ui.scans.mosaic import Mosaic  # few players have scans
        from sinaiwar.workshop.scans.album import read_album

        if (mosaic := self.mosaics.get(hex_map.id)) is None:
            mosaic = self.mosaics[hex_map.id] = Mosaic(self, hex_map, album.parent)
            mosaic.changed.connect(self._repaint)
            mosaic.failed.connect(self._tell)
        try:
            mosaic.show(read_album(album, hex_map))
        except FileError as error:
            self._tell(error)
        return mosaic

    def _tell(self, error: FileError) -> None:
        if str(error) not in self._told:
            self._told.add(str(error))
            window = cast("MainWindow", self.screen.window())
            window.tell("Your map art cannot be shown", f"{error}\nOurs is shown in its place.")
