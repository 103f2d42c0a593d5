"""Opening and saving games by name."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from sinaiwar.content.errors import FileError
from sinaiwar.controller.table import Table
from sinaiwar.ui.controls import Choice

if TYPE_CHECKING:
    from sinaiwar.ui.main_window import MainWindow

_SAVES = "Games and scenarios (*.yaml *.yml *.sinaiwar);;All files (*)"


def _hand_in_what_is_typed() -> None:
    """A note in the replay is kept when its field loses the focus."""
    if field := QApplication.focusWidget():
        field.clearFocus()
        field.setFocus()


class GameFiles:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._given_up = False

    @property
    def _table(self) -> Table | None:
        screen = self._window.screen_in_play
        return screen.table if screen else None

    @property
    def _folder(self) -> Path | None:
        return table.file.parent if (table := self._table) and table.file else None

    def may_clear_table(self, then: Callable[[], object], design: str = "") -> bool:
        """If that would lose its game, it asks instead, and calls `then` if they agree.

        `design` is why the workshop's scenario is in no file, if that would be lost too.
        """
        if table := self._table:
            _hand_in_what_is_typed()
            table.close()  # before the next is laid, which may go on in the same autosave
        game = table.unsaved if table else ""
        if self._given_up or not (game or design):
            return True

        def give_up() -> None:
            self._given_up = True
            try:
                then()
            finally:
                self._given_up = False

        if game:
            title = "This game and your scenario are" if design else "This game is"
            advice = "Save it somewhere else before you leave it."
            choices = [
                Choice("Cancel", lambda: None, "Esc"),
                Choice("Save as…", self.ask_to_save, "Enter", gold=True),
            ]
        else:
            title, advice = "This scenario is", "Mend that before you leave it."
            choices = [Choice("Stay", lambda: None, "Enter", gold=True)]
        self._window.notice.tell(
            f"{title} not saved",
            "\n".join(filter(None, (game, design, advice))),
            [Choice("Lose it", give_up), *choices],
        )
        return False

    def ask_to_open(self, folder: Path | None = None) -> None:
        from sinaiwar.ui.file_dialogs import ask_for_file  # here, since it would slow every launch

        window, title = self._window, "Open a saved game or scenario"
        ask_for_file(window, title, _SAVES, window.open, folder=folder or self._folder)

    def ask_to_save(self) -> None:
        from sinaiwar.ui.file_dialogs import ask_for_file

        if (table := self._table) and table.game:
            name = f"{table.rules.listing.id.partition('/')[2]}.yaml"
            ask_for_file(
                self._window,
                "Save the game",
                _SAVES,
                self._save_to,
                save_as=name,
                folder=self._folder,
            )

    def save(self) -> None:
        table = self._table
        if table is None or (path := table.file) is None:
            self.ask_to_save()
        elif table.file_has_changed:
            self._window.notice.tell(
                "That file has changed",
                f"{path} has been written since it was opened or saved here, perhaps by another "
                "copy of sinaiwar. It has been left as it is.",
                [
                    Choice("Replace it", partial(self._save_to, path)),
                    Choice("Play on", lambda: None),
                    Choice("Save as…", self.ask_to_save, "Enter", gold=True),
                ],
            )
        else:
            self._save_to(path)

    def _save_to(self, path: Path) -> None:
        assert self._window.screen_in_play
        _hand_in_what_is_typed()
        try:
            self._window.screen_in_play.table.save(path)
        except FileError as error:
            self._window.tell(
                "The game was not saved",
                f"{error}\nThe game goes on, and any earlier file is as it was.",
            )
        else:
            self._window.screen_in_play.status.saved.setText(f"Saved as {path.name}")
