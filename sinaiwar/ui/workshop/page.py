"""The workshop's page: the choice of game, a tab for each bench, and the set as a whole."""

from functools import partial
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QStackedLayout, QWidget

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.engine.asking import count
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, label, set_ground, set_ink, squeezable
from sinaiwar.ui.counters import own_images
from sinaiwar.ui.counters.pixmaps import PixmapCache
from sinaiwar.ui.file_dialogs import ask_for_file
from sinaiwar.ui.focus import announce
from sinaiwar.ui.workshop.bench import Bench
from sinaiwar.workshop.desk import Desk

if TYPE_CHECKING:
    from sinaiwar.ui.main_window import MainWindow

TABS = ("Checklist", "Charts", "Counters", "Maps", "Scenarios")
_ZIPS = "Sets of components (*.zip);;All files (*)"


def _build(title: str, desk: Desk) -> Bench:
    """Each is imported only when it is wanted."""
    if title == "Maps":
        from sinaiwar.ui.workshop.maps import MapBench

        return MapBench(desk)
    if title == "Scenarios":
        from sinaiwar.ui.workshop.scenarios import ScenarioBench

        return ScenarioBench(desk)
    if title == "Checklist":
        from sinaiwar.ui.workshop.checklist import ChecklistBench

        return ChecklistBench(desk)
    from sinaiwar.ui.workshop.tables import ChartBench, CounterBench

    return ChartBench(desk) if title == "Charts" else CounterBench(desk)


def _repaint_counters(changed: str) -> None:
    if changed.startswith(own_images.FOLDER):
        own_images.forget_images()
        PixmapCache.clear_all()


class WorkshopPage(QWidget):
    play_wanted = Signal(object)
    go_back = Signal()

    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.BAR)
        self._desks: dict[str, Desk] = {}
        self._benches: dict[tuple[str, str], Bench] = {}
        self._stack, self._tab = QStackedLayout(), TABS[0]
        self.chooser = QComboBox()
        self.chooser.setAccessibleName("Game")
        for name in games.GAMES:
            self.chooser.addItem(games.game_box(name).title, name)
        self.chooser.activated.connect(lambda _: self.turn_to(self._tab))
        self.tabs = {title: Button(title, partial(self.turn_to, title)) for title in TABS}
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self.status = label("", theme.font("window", 13), theme.SOFT, wrap=True)
        box(self, self._build_head(), self._build_foot()).insertLayout(1, self._stack, 1)
        self.restyle()

    def _build_head(self) -> QWidget:
        head = QWidget()
        set_ground(head, theme.PANEL)
        title = label("WORKSHOP", theme.font("map", 24, bold=True, spacing=2), theme.ACCENT)
        back = Button("Back", self.go_back.emit, key="Esc")
        items = (title, self.chooser, None, *self.tabs.values(), None, back)
        box(head, *items, across=True, margins=(16, 6, 12, 6), spacing=8)
        return head

    def _build_foot(self) -> QWidget:
        foot = QWidget()
        set_ground(foot, theme.PANEL)
        row = box(
            foot,
            Button("Undo", self.undo),
            Button("Redo", self.redo),
            squeezable(self.status),
            Button("Import set…", self._ask_to_import),
            Button("Export set…", self._ask_to_export),
            Button("Menu", lambda: cast("MainWindow", self.window()).open_menu(), key="F10"),
            across=True,
            margins=(12, 4, 12, 4),
            spacing=8,
        )
        row.setStretchFactor(self.status, 1)
        return foot

    def restyle(self) -> None:
        self.status.setFixedHeight(theme.px(36))
        self.chooser.setMinimumHeight(theme.px(32))

    @property
    def desk(self) -> Desk:
        name = self.chooser.currentData()
        if name not in self._desks:
            self._desks[name] = Desk(name)
            self._desks[name].listeners.append(_repaint_counters)
        return self._desks[name]

    @property
    def bench(self) -> Bench:
        """The one in view."""
        key = self.chooser.currentData(), self._tab
        if key not in self._benches:
            bench = self._benches[key] = _build(self._tab, self.desk)
            bench.play_wanted.connect(self.play_wanted)
            bench.said.connect(self.say)
            bench.complained.connect(self.complain)
            bench.place_wanted.connect(self.turn_to)
            self._stack.addWidget(bench)
        return self._benches[key]

    def turn_to(self, title: str = "", place: str = "", game: str = "") -> None:
        if game:
            self.chooser.setCurrentIndex(self.chooser.findData(game))
        self._tab = title or self._tab
        for name, tab in self.tabs.items():
            tab.setChecked(name == self._tab)
        self.say("")
        if strays := self.desk.strays:
            self.complain(f"No new game can start until this is mended: {strays[0]}")
        try:
            self._stack.setCurrentWidget(self.bench)
        except FileError as error:
            self.complain(str(error))
            return
        if place:
            self.bench.turn_to(place)

    def unsaved(self) -> str:
        return next(filter(None, (bench.unsaved() for bench in self._benches.values())), "")

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._reload()

    def _reload(self) -> None:
        for desk in self._desks.values():
            desk.reload()

    def _ask_to_export(self) -> None:
        ask_for_file(self, "Export your set", _ZIPS, self._export, save_as="sinaiwar-set.zip")

    def _export(self, path: Path) -> None:
        from sinaiwar.workshop.archive import export_set

        try:
            self.say(
                f"{path.name} holds your set for every game: {count(export_set(path), 'file')}."
            )
        except FileError as error:
            self.complain(str(error))

    def _ask_to_import(self) -> None:
        ask_for_file(self, "Import a set", _ZIPS, self._import)

    def _import(self, path: Path) -> None:
        from sinaiwar.workshop.archive import import_set

        try:
            imported = import_set(path)
        except FileError as error:
            self.complain(str(error))
            return
        self._reload()
        for desk in self._desks.values():
            for listener in list(desk.listeners):
                listener(own_images.FOLDER)
        self.say(imported.summary)

    def say(self, text: str) -> None:
        set_ink(self.status, theme.SOFT)
        self.status.setText(text)
        self.status.setToolTip(f"<p>{escape(text)}</p>" if text else "")  # it may be cut short
        announce(self.status, text)

    def complain(self, text: str) -> None:
        self.say(f"⚠ {text}")
        set_ink(self.status, theme.TONE_TEXT["bad"])

    def undo(self) -> None:
        self.bench.undo()

    def redo(self) -> None:
        self.bench.redo()

    def press(self, key: str) -> None:
        if not self.bench.press(key) and key == "Esc":
            self.go_back.emit()
