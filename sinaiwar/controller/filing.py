"""The files of the game on the table: its autosave, the players' own save and fault reports."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sinaiwar.content.errors import FileError
from sinaiwar.engine.actions import Action
from sinaiwar.engine.game import RuleFault
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.saves import Game, recent, turns
from sinaiwar.saves.autosave import Autosave, autosave_folder
from sinaiwar.saves.files import stamp_of


class Filing(ABC):
    def __init__(self, rules: Ruleset[Any], game: Game | None) -> None:
        self.rules, self.game = rules, game
        self.trouble = ""
        """Why the last autosave failed, if it did."""
        self.parted = False
        """The players have yet to hear that another copy of the program has their autosave."""
        self.autosave = Autosave(game) if game else None
        self._file_stamp = stamp_of(game.path) if game and game.path else None
        self._listed_as = ""
        self._saved_as: object = None
        self._closed_as: object = None

    @abstractmethod
    def _progress(self) -> tuple[str, str]:
        """The turn and the headline, for the list of recent games."""

    @property
    def _is_over(self) -> bool:
        return self.game is None or self.game.pending is None

    def keep(self) -> None:
        """Write the whole autosave now."""
        self._keep(Autosave.write_whole)

    def keep_soon(self) -> None:
        """As `keep`, but in the window the journal takes the change until there is a pause."""
        self._keep(Autosave.record_all)

    def go_on_keeping(self, seconds: float | None = None) -> None:
        """Work on a whole autosave that was put off: for so long, or until it is written."""
        self._keep(Autosave.finish if seconds is None else lambda each: each.work(seconds))

    def _keep(self, write: Callable[[Autosave], object]) -> None:
        if self.autosave is None:
            return
        try:
            write(self.autosave)
        except FileError as error:
            self.trouble = str(error)
            return
        if not self.autosave.holds_game:
            return
        if self.trouble or self.autosave.unlisted:
            self.parted |= self.autosave.parted
            self.trouble = self._listed_as = ""
            self.autosave.unlisted = self.autosave.parted = False
        stage = "over" if self._is_over else self._progress()[0]
        if self._listed_as != stage:
            self._listed_as = stage
            self._list(self.autosave.path, automatic=True)

    def relist(self) -> None:
        """Between turns, this is left for a pause in play."""
        if self.autosave and self._listed_as and not (self.trouble or self.autosave.behind):
            self._list(self.autosave.path, automatic=True)

    def close(self) -> None:
        """A game in which nothing was done leaves no file behind."""
        if not (self.game and self.autosave):
            return
        self.autosave.drop_spare()
        if self.autosave.is_whole and self._closed_as == self._version:
            return
        if self.autosave.due or self._listed_as or self.trouble or self.game.seating.sketch:
            self._listed_as, self._closed_as = "", self._version
            self.keep()
            if self.parted:  # it must not be offered before what the other copy has played since
                recent.backdate(self.autosave.path, self.autosave.changed)
            turns.rotate(autosave_folder())

    @property
    def earlier_turns(self) -> Path | None:
        """The folder that holds an autosave from each turn of this game, once there is one."""
        folder = turns.folder_of(self.autosave.path) if self.autosave else None
        return folder if folder and stamp_of(folder) else None

    @property
    def file(self) -> Path | None:
        """The file that the players chose for this game, if they have."""
        path = self.game.path if self.game else None
        return None if path and autosave_folder().resolve() in path.resolve().parents else path

    @property
    def file_has_changed(self) -> bool:
        """Whether something else has written it since it was opened or saved here."""
        return (file := self.file) is not None and stamp_of(file) not in (None, self._file_stamp)

    def save(self, path: Path) -> None:
        assert self.game
        self.game.save(path)
        self.game.path, self._file_stamp = path, stamp_of(path)
        self._saved_as = self._version
        self._list(path, automatic=False)

    @property
    def _version(self) -> object:
        game = self.game
        return game and (len(game.history), game.runner.digest(), repr((game.margin, game.seating)))

    @property
    def unsaved(self) -> str:
        """Why the game as it stands is in no file, if it is in none."""
        return self.trouble if self.trouble and self._saved_as != self._version else ""

    def report(self, fault: RuleFault, action: Action | None = None) -> str:
        """Write a report of it, and return what to tell the players."""
        from sinaiwar.saves import faults  # few games need it

        return f"{fault}\n{faults.report(fault, self.game, action)}"

    def _list(self, path: Path, *, automatic: bool) -> None:
        progress = "Game over" if self._is_over else self._progress()[1]
        recent.remember(path, self.rules.listing.title, progress, automatic=automatic)
