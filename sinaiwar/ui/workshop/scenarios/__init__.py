"""The bench at which scenarios are designed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Literal, cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import read
from sinaiwar.engine.design_forms import Refused
from sinaiwar.saves.game import Game, load
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, Choice, box, label, set_well
from sinaiwar.ui.file_dialogs import ask_for_file
from sinaiwar.ui.options.sides import offer_sides
from sinaiwar.ui.workshop.bench import Bench
from sinaiwar.ui.workshop.scenarios.editor import DesignEditor
from sinaiwar.ui.workshop.scenarios.start import StartPage
from sinaiwar.workshop.design import Design, delete
from sinaiwar.workshop.desk import Desk

if TYPE_CHECKING:
    from sinaiwar.ui.main_window import MainWindow

_LONGEST_NOTE = 240
_SAVES = "Saved games (*.yaml *.yml *.sinaiwar);;All files (*)"


def design_from(window: "MainWindow", game: Game) -> None:
    """Open the bench on a copy of a game's position, once its players agree to see its secrets."""

    def begin() -> None:
        window.show_workshop("Scenarios", game=game.rules.game.name)
        bench = window.workshop.bench if window.workshop else None
        if isinstance(bench, ScenarioBench):
            bench.start_from(game)

    seats = game.seating
    if game.outcome or not (
        seats.mode == "hotseat" or seats.fog or seats.by_chance or seats.computer
    ):
        begin()
        return
    window.notice.tell(
        "This shows both sides’ secrets",
        "The scenario will hold every hidden piece of this game, for anyone at the screen to see. "
        "The game itself is not changed.",
        [Choice("Show everything", begin), Choice("Cancel", lambda: None, "Enter", gold=True)],
    )


class ScenarioBench(Bench):
    title = "Scenarios"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.editor: DesignEditor | None = None
        self.start_page, self._bar = StartPage(self), QWidget()
        self.name = QLineEdit()
        self.name.setAccessibleName("Name of the scenario’s file")
        self.name.setFixedWidth(260)
        set_well(self.name)
        self.name.editingFinished.connect(self._rename)
        box(
            self._bar,
            Button("◂ All scenarios", self.put_away),
            label(f"{desk.game}/", theme.font("window", 14), theme.SOFT),
            self.name,
            Button("Copy", self._copy),
            Button("Delete", self._delete_this),
            None,
            Button("Play the computer", partial(self._play, None)),
            Button("Play hotseat", partial(self._play, "hotseat")),
            Button("Play solo", partial(self._play, "solo"), look="gold"),
            across=True,
            margins=(8, 5, 10, 5),
            spacing=8,
        )
        self._column = box(self, self._bar, self.start_page)
        self._bar.hide()

    @property
    def _window(self) -> "MainWindow":
        return cast("MainWindow", self.window())

    @property
    def _game_at_table(self) -> Game | None:
        screen = self._window.screen_in_play
        return (
            screen.table.game if screen and screen.table.rules.game.name == self.desk.game else None
        )

    def showEvent(self, event: QShowEvent) -> None:
        if self.editor is None:
            self._list()
            return
        design = self.editor.design
        if design.own != self.desk.sound:
            design.use(self.desk.sound)
        if design.changed_elsewhere:
            try:
                design.reread()
            except FileError as error:
                self.complained.emit(str(error))
        self.editor.refresh()

    def _list(self) -> None:
        self.start_page.refresh(at_a_table=self._game_at_table is not None)

    def turn_to(self, place: str) -> None:
        """`place` is the name of one of the user's scenarios; any other word leads to the list."""
        if path := games.own_scenarios().get(f"{self.desk.game}/{place}"):
            self.open(path)
        else:
            self.put_away()

    def unsaved(self) -> str:
        if self.editor is None:
            return ""
        self.editor.board.setFocus()  # what is half typed is taken first
        design = self.editor.design
        if design.unsaved:
            design.write()
        return design.trouble if design.unsaved else ""

    def _unless_unsaved(self, go_on: Callable[[], object]) -> None:
        if trouble := self.unsaved():
            choices = [
                Choice("Lose the changes", go_on),
                Choice("Stay", lambda: None, "Enter", gold=True),
            ]
            self._window.notice.tell("This scenario is not saved", trouble, choices)
        else:
            go_on()

    def _hold(self, design: Design | None) -> None:
        if old := self.editor:
            self.editor = None
            old.hide()
            old.deleteLater()
        self._bar.setVisible(design is not None)
        self.start_page.setVisible(design is None)
        if design is None:
            self._list()
            return
        self.editor = editor = DesignEditor(design)
        editor.changed.connect(lambda: self.name.setText(design.name))
        editor.said.connect(self.said)
        editor.complained.connect(self.complained)
        self._column.addWidget(editor, 1)
        editor.show()
        self.name.setText(design.name)
        editor.board.setFocus()
        if design.trouble:
            self.complained.emit(design.trouble)
        else:
            self.said.emit(f"Every change is saved at once in {design.path.parent}")
        if design.left_behind:
            lines = [
                f"• {shorten(note, _LONGEST_NOTE, placeholder=' …')}" for note in design.left_behind
            ]
            notes = "\n".join([*lines, "", "All this is also written at the head of the file."])
            choices = [Choice("OK", lambda: None, "Enter", gold=True)]
            self._window.notice.tell("What is not carried over", notes, choices)

    def _take_up(self, make: Callable[[], Design]) -> None:
        def go_on() -> None:
            try:
                self._hold(make())
            except FileError as error:
                self._hold(None)
                self.complained.emit(str(error))

        self._unless_unsaved(go_on)

    def put_away(self) -> None:
        self._unless_unsaved(partial(self._hold, None))

    def open(self, path: Path) -> None:
        if not (self.editor and self.editor.design.path == path):
            self._take_up(partial(Design.open, self.desk.sound, path))

    def start_blank(self) -> None:
        self._take_up(partial(Design.blank, self.desk.sound))

    def start_like(self, path: str | Path) -> None:
        self._take_up(lambda: Design.like(self.desk.sound, read(path)))

    def start_from(self, game: Game) -> None:
        self._take_up(partial(Design.from_game, self.desk.sound, game))

    def start_from_table(self) -> None:
        if game := self._game_at_table:
            design_from(self._window, game)

    def ask_for_save(self) -> None:
        ask_for_file(self, "Start from a saved game", _SAVES, self._start_from_save)

    def _start_from_save(self, path: Path) -> None:
        try:
            design_from(self._window, load(path))
        except FileError as error:
            self.complained.emit(str(error))

    def copy_file(self, path: Path) -> None:
        self._take_up(lambda: Design.open(self.desk.sound, path).copy())

    def _copy(self) -> None:
        if self.editor:
            self._take_up(self.editor.design.copy)

    def _delete_this(self) -> None:
        if self.editor:
            self.ask_to_delete(self.editor.design.path)

    def ask_to_delete(self, path: Path) -> None:
        self._window.notice.tell(
            "Delete this scenario?",
            f"{path.name} will be gone for good. Games begun from it can still be played.",
            [
                Choice("Delete it", partial(self._delete, path)),
                Choice("Keep it", lambda: None, "Enter", gold=True),
            ],
        )

    def _delete(self, path: Path) -> None:
        try:
            delete(path)
        except FileError as error:
            self.complained.emit(str(error))
        else:
            self._hold(None)
            self.said.emit(f"{path.name} is deleted")

    def _rename(self) -> None:
        if self.editor is None or not self.name.isModified():
            return
        design = self.editor.design
        try:
            design.rename(self.name.text())
            self.said.emit(f"It is now {design.id}, in {design.path}")
        except Refused as refusal:
            self.complained.emit(str(refusal))
        self.editor.refresh()

    def _play(self, mode: Literal["hotseat", "solo"] | None) -> None:
        """With no mode, against the computer."""
        assert self.editor
        self.editor.board.setFocus()  # what is half typed is taken first
        if fault := next((each for each in self.editor.check() if each.fatal), None):
            self.editor.lead_to(fault)
            self.complained.emit(f"It cannot be played yet: {fault.text}")
            return
        game = self.editor.design.new_game()
        if mode:
            game.seating.mode = mode
            self.play_wanted.emit(game)
        else:
            offer_sides(self._window.notice, game, self.play_wanted.emit)

    def undo(self) -> None:
        self._reverse(Design.undo, "undo")

    def redo(self) -> None:
        self._reverse(Design.redo, "redo")

    def _reverse(self, take: Callable[[Design], bool], word: str) -> None:
        if self.editor is None or not take(self.editor.design):
            self.said.emit(f"There is nothing to {word}")
            return
        self.editor.back_out()
        self.editor.refresh()
        if trouble := self.editor.design.trouble:
            self.complained.emit(trouble)

    def press(self, key: str) -> bool:
        return key == "Esc" and self.editor is not None and self.editor.back_out()
