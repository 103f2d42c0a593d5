"""The window: which page is in view, and the laying and clearing of the table."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QCloseEvent, QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import components_folder
from sinaiwar.controller import lessons
from sinaiwar.controller.prompting import title_of, verdict
from sinaiwar.controller.seating import is_computers
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.engine.ruleset import SIDES, Ruleset
from sinaiwar.saves.game import Game, new_game, open_game, scenario_rules
from sinaiwar.ui import theme
from sinaiwar.ui.appearance import Appearance
from sinaiwar.ui.controls import Choice
from sinaiwar.ui.game_files import GameFiles
from sinaiwar.ui.menu import MainMenu
from sinaiwar.ui.roaming import Roaming
from sinaiwar.ui.settings import remember
from sinaiwar.ui.table.cards import Notice
from sinaiwar.ui.table.keeper import free_old_tables
from sinaiwar.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from PySide6.QtWidgets import QFileDialog

    from sinaiwar.ui.library import Library
    from sinaiwar.ui.options import OptionsPage
    from sinaiwar.ui.shortcuts import ShortcutsPage
    from sinaiwar.ui.workshop.page import WorkshopPage

_AFTER_SEATING = 250
"""Milliseconds, by when the new table is drawn."""


def _replay(screen: TableScreen) -> None:
    from sinaiwar.ui.aids.replay import Replay

    screen.aids.find(Replay).open()


def _after_the_battle(screen: TableScreen) -> None:
    from sinaiwar.ui.aids.aftermath import Aftermath

    screen.aids.find(Aftermath).open()


def _call_umpire(screen: TableScreen) -> None:
    from sinaiwar.ui.aids.umpire import open_tools

    open_tools(screen)


class MainWindow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("sinaiwar")
        self.setMinimumSize(1024, 640)
        self.screen_in_play: TableScreen | None = None
        self.appearance = Appearance(self)
        self.appearance.changed.connect(self._rearrange)
        self.shortcuts_page: ShortcutsPage | None = None
        self.dialog: QFileDialog | None = None
        self._library: Library | None = None
        self.options_page: OptionsPage | None = None
        self.workshop: WorkshopPage | None = None
        self._pages = QStackedLayout(self)
        self.notice = Notice(self)
        self.notice.text.rule_clicked.connect(self.show_rule)
        self._left_the_table = False
        self.files, self.roaming = GameFiles(self), Roaming(self)
        self.menu = MainMenu(self)

    def _rearrange(self) -> None:
        if self.screen_in_play:
            self.screen_in_play.stage.arrange()

    def open_menu(self) -> None:
        self.menu.popup(self.mapToGlobal(QPoint(8, theme.px(44))))
        self.menu.setActiveAction(self.menu.actions()[0])

    def show_shortcuts(self) -> None:
        from sinaiwar.ui.shortcuts import ShortcutsPage, gather

        origin = self._pages.currentWidget() or self.library
        if (old := self.shortcuts_page) and old is origin:
            old.go_back.emit()
            return
        self._discard(old)
        self.notice.hide()
        page = self.shortcuts_page = ShortcutsPage(gather(self, self.screen_in_play))
        page.go_back.connect(partial(self._turn_to, origin))
        self._pages.addWidget(page)
        self._turn_to(page)

    def _discard(self, page: QWidget | None) -> None:
        if page:
            self._pages.removeWidget(page)
            page.deleteLater()

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.menu.suit_the_page()
        self.roaming.home().setFocus()

    def show_rule(self, number: str) -> None:
        if screen := self.screen_in_play:
            self.notice.hide()
            self._back_to_table()
            screen.stage.show_rule(number)

    @property
    def page(self) -> QWidget | None:
        return self._pages.currentWidget()

    @property
    def working(self) -> "WorkshopPage | None":
        """The workshop, if it is what the players are looking at."""
        return self.workshop if self.page is self.workshop and self.notice.isHidden() else None

    @property
    def playing(self) -> TableScreen | None:
        """The table, if it is what the players are looking at."""
        screen = self.screen_in_play
        covered = screen is None or not self.notice.isHidden() or not screen.curtain.isHidden()
        return None if covered or self._pages.currentWidget() is not screen else screen

    @property
    def library(self) -> "Library":
        if self._library is None:
            from sinaiwar.ui.library import Library

            library = self._library = Library()
            library.play.connect(self.start)
            library.learn.connect(lambda name: self._try_to_play(partial(lessons.begin, name)))
            library.browse.connect(self.browse)
            library.choose_options.connect(self.choose_options)
            library.choose_sides.connect(self.choose_sides)
            library.resume.connect(self.open)
            library.open_file.connect(self.files.ask_to_open)
            library.go_back.connect(self._back_to_table)
            self._pages.addWidget(library)
        return self._library

    def show_library(self) -> None:
        screen = self.screen_in_play
        self.notice.hide()
        self.library.back.setVisible(bool(screen and screen.table.game))
        self._turn_to(self.library)

    def show_workshop(self, bench: str = "", place: str = "", game: str = "") -> None:
        """Coming from a table, it opens at that table's game."""
        if self.workshop is None:
            from sinaiwar.ui.workshop.page import WorkshopPage

            self.workshop = WorkshopPage()
            self.workshop.play_wanted.connect(self.play)
            self.workshop.go_back.connect(self._leave_workshop)
            self._pages.addWidget(self.workshop)
        screen = self.screen_in_play
        if self.page is not self.workshop:
            self._left_the_table = screen is not None and self.page is screen
            if screen and self._left_the_table:
                game = game or screen.table.rules.game.name
        self.notice.hide()
        self._turn_to(self.workshop)
        self.workshop.turn_to(bench, place, game)

    def _leave_workshop(self) -> None:
        (self._back_to_table if self._left_the_table else self.show_library)()

    def _back_to_table(self) -> None:
        if self.screen_in_play:
            self._turn_to(self.screen_in_play)

    def _rules_of(self, scenario: str) -> Ruleset[Any] | None:
        try:
            return scenario_rules(scenario)
        except FileError as error:
            self._refuse(error)
            return None

    def _refuse(self, error: FileError) -> None:
        folders = {components_folder() / game: game for game in games.GAMES}
        game = next((folders[each] for each in Path(error.file).parents if each in folders), "")
        if not game:
            self.tell("That file cannot be opened", str(error))
            return
        choices = [
            Choice("Mend it in the workshop", partial(self.show_workshop, game=game)),
            Choice("OK", lambda: None, "Enter", gold=True),
        ]
        self.notice.tell("Your components have a fault", str(error), choices)

    def choose_options(self, scenario: str) -> None:
        from sinaiwar.ui.options import OptionsPage

        if (rules := self._rules_of(scenario)) is None:
            return
        self._discard(self.options_page)
        page = self.options_page = OptionsPage(rules)
        page.play.connect(partial(self.start, scenario))
        page.choose_sides.connect(partial(self.choose_sides, scenario))
        origin = self._pages.currentWidget() or self.library
        page.go_back.connect(partial(self._turn_to, origin))
        self._pages.addWidget(page)
        self._turn_to(page)

    def choose_sides(self, scenario: str, options: Sequence[str] = ()) -> None:
        from sinaiwar.ui.options.sides import offer_sides

        try:
            offer_sides(self.notice, new_game(scenario, options=options), self.play)
        except FileError as error:
            self._refuse(error)

    def start(self, scenario: str, solo: bool, options: Sequence[str] = ()) -> None:
        def begin() -> Game:
            game = new_game(scenario, options=options)
            game.seating.mode = "solo" if solo else "hotseat"
            return game

        self._try_to_play(begin)

    def open(self, path: Path) -> None:
        self._try_to_play(partial(open_game, path))

    def _try_to_play(self, find: Callable[[], Game]) -> None:
        if not self.files.may_clear_table(partial(self._try_to_play, find)):
            return
        try:
            game = find()
        except FileError as error:
            self._refuse(error)
        else:
            self.play(game)

    def play(self, game: Game) -> None:
        afterwards = [
            Choice("Replay", lambda: _replay(screen)),
            Choice("After the battle", lambda: _after_the_battle(screen)),
            Choice("Library", self.show_library),
        ]
        if (old := self.screen_in_play) and old.table.game is game:
            old.table.close()
        elif not self.files.may_clear_table(partial(self.play, game)):
            return
        screen = self._seat(lessons.table_of(game), afterwards)
        if game.notices:
            self.tell("About this save", "\n".join(game.notices))
        elif game.outcome:
            self._show_verdict(screen)

    def browse(self, scenario: str) -> None:
        if (rules := self._rules_of(scenario)) is None:
            return
        choices = [
            Choice("Library", self.show_library),
            *[Choice("Options…", partial(self.choose_options, scenario))] * bool(rules.options),
            Choice("Play the computer", partial(self.choose_sides, scenario)),
            Choice("Play solo", partial(self.start, scenario, True)),
            Choice("Play hotseat", partial(self.start, scenario, False), gold=True),
        ]
        if self.files.may_clear_table(partial(self.browse, scenario)):
            self._seat(Table(rules), choices)

    def _seat(self, table: Table, when_idle: list[Choice]) -> TableScreen:
        if old := self.screen_in_play:
            old.put_away()
            old.table.rules.forget()
            self._discard(old)
            QTimer.singleShot(_AFTER_SEATING, self, free_old_tables)
        screen = self.screen_in_play = TableScreen(table, self.menu, when_idle)
        if old and old.table.game is table.game and old.controller.computer_paused:
            screen.controller.computer_paused = True
            screen.refresh()
        screen.fault.connect(partial(self._tell_of_fault, screen))
        screen.parted.connect(self._tell_of_parting)
        screen.unsaved.connect(self._tell_of_failed_autosave)
        screen.game_wanted.connect(self.play)
        screen.finished.connect(partial(self._show_verdict, screen))
        self._pages.addWidget(screen)
        self._pages.setCurrentWidget(screen)
        self.notice.hide()
        self._let_go_of_old_table()
        self.menu.suit_the_page()
        self.setWindowTitle(f"{table.rules.listing.title} – sinaiwar")
        self.roaming.home().setFocus()
        return screen

    def _let_go_of_old_table(self) -> None:
        """A notice's buttons may lead back to it, and so may these pages."""
        self.notice.row.set_choices([])
        self._discard(self.shortcuts_page)
        self._discard(self.options_page)
        self.shortcuts_page = self.options_page = None

    def _tell_of_fault(self, screen: TableScreen, fault: str) -> None:
        text = f"{fault}\nNothing is lost. Try another way, or let the umpire put it right."
        choices = [
            Choice("Umpire’s tools", partial(_call_umpire, screen), "U"),
            Choice("OK", lambda: None, "Enter", gold=True),
        ]
        self.notice.tell("Something went wrong", text, choices)

    def _tell_of_failed_autosave(self, trouble: str) -> None:
        advice = "You can play on, and it will try again. Until then, use Save as."
        self._interrupt("The autosave has failed", f"{trouble}\n{advice}")

    def _tell_of_parting(self) -> None:
        self._interrupt(
            "This game is open twice",
            "Another copy of sinaiwar has played on in the same autosave, so this one goes on in "
            "an autosave of its own. Nothing is lost: both are under Recent games.",
        )

    def _interrupt(self, title: str, text: str) -> None:
        """It comes unasked, so an Enter that was meant for the game must not dismiss it."""
        self.notice.tell(title, text, [Choice("OK", lambda: None, "Esc", gold=True)])

    def _show_verdict(self, screen: TableScreen) -> None:
        result, colours = verdict(screen.table), screen.table.rules.game.side_colours
        screen.show_verdict_board()
        choices = [
            Choice("Library", self.show_library),
            Choice("Dispute it", partial(_call_umpire, screen)),
            Choice("Look at the map", partial(screen.stage.turn_to, "map")),
            Choice("Replay", partial(_replay, screen)),
            Choice("After the battle", partial(_after_the_battle, screen)),
            Choice("See the score", lambda: None, "Enter", gold=True),
        ]
        colour = QColor(colours.get(result.side or "", theme.SELECTED.name()))
        self.notice.tell(result.text, f"{result.hint}\n{result.rule}".strip(), choices, colour)

    def tell(self, title: str, text: str) -> None:
        self.notice.tell(title, text, [Choice("OK", lambda: None, "Enter", gold=True)])

    def ask_to_resign(self) -> None:
        if (screen := self.playing) and (game := screen.table.game):
            people = [side for side in SIDES if not is_computers(game, side)]
            choices = [
                Choice(
                    f"The {title_of(screen.table, side)} resigns",
                    partial(screen.do, partial(screen.controller.command, Action(resign=side))),
                )
                for side in people or SIDES
            ]
            self.notice.tell(
                "Resign?",
                "The game ends, and the other player wins.",
                [*choices, Choice("Play on", lambda: None, "Enter", gold=True)],
            )

    def focusNextPrevChild(self, next: bool) -> bool:
        return self.roaming.tab(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.roaming.press(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.setGeometry(self.rect())
        self.appearance.fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        remember("window", self.saveGeometry())
        design = self.workshop.unsaved() if self.workshop else ""
        event.setAccepted(self.files.may_clear_table(self.close, design))
