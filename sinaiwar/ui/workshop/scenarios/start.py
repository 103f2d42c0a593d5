"""The ways to begin a scenario, and those of the user's own."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QScrollArea, QWidget

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import read
from sinaiwar.ui import theme
from sinaiwar.ui.aids.umpire.form import Menu
from sinaiwar.ui.controls import Button, box, label, set_ground, squeezable

if TYPE_CHECKING:
    from sinaiwar.ui.workshop.scenarios import ScenarioBench


def _heading(text: str) -> QWidget:
    return label(text, theme.font("map", 26, bold=True), theme.TEXT)


def _words(text: str) -> QWidget:
    return label(text, theme.font("window", 13), theme.SOFT, wrap=True)


class StartPage(QWidget):
    def __init__(self, bench: "ScenarioBench") -> None:
        super().__init__()
        self._bench, game = bench, bench.desk.box
        self.shipped = Menu("Shipped scenario to start from")
        for path in (p for p in games.shipped_scenarios().values() if p.parent.name == game.name):
            self.shipped.addItem(game.listing(read(path)).title, str(path))
        self.shipped.model().sort(0)
        self.shipped.setCurrentIndex(0)
        self.shipped.setMinimumHeight(theme.px(32))
        self.from_table = Button("From the game in progress", bench.start_from_table)
        ways = QWidget()
        ways.setFixedWidth(theme.px(380))
        box(
            ways,
            _heading("Start a new scenario"),
            _words("With an empty map and a full tray."),
            Button("From nothing", bench.start_blank, look="gold"),
            _words("With a copy of one of ours, which stays as it is."),
            self.shipped,
            Button(
                "From this shipped scenario", lambda: bench.start_like(self.shipped.currentData())
            ),
            _words("With the pieces where they stand in a game. You will see both sides’ secrets."),
            self.from_table,
            Button("From a saved game…", bench.ask_for_save),
            None,
            spacing=10,
        )
        self._scroller = QScrollArea()
        self._scroller.setAccessibleName("Your scenarios")
        self._scroller.setWidgetResizable(True)
        self._scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        where = _words(f"They are kept in {games.own_folder(game.name)}")
        own = box(None, _heading("Your scenarios"), where, self._scroller, spacing=10)
        box(self, ways, own, across=True, margins=(32, 24, 32, 16), spacing=48)

    def refresh(self, *, at_a_table: bool) -> None:
        self.from_table.setEnabled(at_a_table)
        game = self._bench.desk.game
        rows = [
            self._row(*each)
            for each in games.own_scenarios().items()
            if each[1].parent.name == game
        ]
        if self._scroller.widget():
            old = self._scroller.takeWidget()
            old.setParent(self)  # one of its buttons may be what was pressed
            old.deleteLater()
        body = QWidget()
        box(body, *(rows or [_words("None yet.")]), None, spacing=6)
        self._scroller.setWidget(body)
        set_ground(body, theme.BAR)

    def _row(self, id: str, path: Path) -> QWidget:
        try:
            title, colour = games.own_listing(id, path, vouched=True).title, theme.SOFT
        except FileError as error:
            title, colour = f"Cannot be played yet: {error.cause}", theme.TONE_TEXT["bad"]
        bench, row = self._bench, QWidget()
        name = label(id, theme.font("window", 14, bold=True), theme.TEXT)
        words = box(
            None, squeezable(name), squeezable(label(title, theme.font("window", 13), colour))
        )
        deeds = {"Edit": bench.open, "Copy": bench.copy_file, "Delete": bench.ask_to_delete}
        buttons = [Button(text, partial(deed, path)) for text, deed in deeds.items()]
        for button in buttons:
            button.setAccessibleName(f"{button.words}: {id}")
        set_ground(row, theme.PANEL)
        box(row, words, *buttons, across=True, margins=(12, 8, 8, 8), spacing=6).setStretch(0, 1)
        return row
