"""The window: the library or a table, the menu, and the keys."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QColor, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QHeaderView,
    QMenu,
    QStackedLayout,
    QWidget,
)

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.controller import lessons
from sinaiwar.controller.prompting import title_of, verdict
from sinaiwar.controller.table import Table
from sinaiwar.engine.game import Action
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.saves.game import Game, new_game, open_game
from sinaiwar.saves.recent import recent_games
from sinaiwar.ui import theme, traversal
from sinaiwar.ui.appearance import TEXT_SIZES, Appearance
from sinaiwar.ui.controls import Choice
from sinaiwar.ui.focus import ARROWS
from sinaiwar.ui.settings import remember
from sinaiwar.ui.table import keys
from sinaiwar.ui.table.cards import Notice
from sinaiwar.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from sinaiwar.ui.library import Library
    from sinaiwar.ui.options import OptionsPage
    from sinaiwar.ui.shortcuts import ShortcutsPage

_SAVES = "Games and scenarios (*.yaml *.yml *.sinaiwar);;All files (*)"


def _literal(text: str) -> str:
    """In a menu, a lone ampersand would mark a shortcut."""
    return text.replace("&", "&&")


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
        self._pages = QStackedLayout(self)
        self.notice = Notice(self)
        self.notice.text.rule_clicked.connect(self._show_rule)
        self._warned_of = ""
        self._build_menu()

    def _add_action(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[], object],
        *shortcuts: str | QKeySequence.StandardKey,
    ) -> QAction:
        action = menu.addAction(text, run)
        action.setShortcuts([QKeySequence(key) for key in shortcuts])
        self.addAction(action)
        return action

    def _build_menu(self) -> None:
        self.menu = QMenu(self)
        standard = QKeySequence.StandardKey

        add = partial(self._add_action, self.menu)

        def in_game(gesture: Callable[[TableScreen], object]) -> Callable[[], None]:
            def run() -> None:
                if screen := self.playing:
                    screen.do(partial(gesture, screen))

            return run

        add("Ne&w game…", self.show_library, standard.New)
        add("&Open…", self.ask_to_open, standard.Open)
        self._recent = self.menu.addMenu("Recen&t games")
        self._for_a_game = [
            add("&Save", self.save, standard.Save),
            add("Save &as…", self.ask_to_save, "Ctrl+Shift+S"),
        ]
        self.menu.addSeparator()
        self._for_a_game.append(
            add("&Undo", in_game(lambda screen: screen.controller.undo()), standard.Undo)
        )
        self._for_a_game.append(
            add("&Redo", in_game(lambda screen: screen.controller.redo()), "Ctrl+Shift+Z", "Ctrl+Y")
        )
        self.menu.addSeparator()
        self.in_force = self.menu.addMenu("Options in &force")
        self._orders = self.menu.addMenu("Standin&g orders")
        self._solo = add("Solo: no &curtain", in_game(self._toggle_solo))
        self._solo.setCheckable(True)
        self._resign = add("Res&ign…", self.ask_to_resign)
        self.menu.setProperty("end_of_seating", self._resign)
        self.menu.addSeparator()
        self.menu.setProperty("end_of_tools", self.menu.addSeparator())
        self._add_appearance(self.menu.addMenu("App&earance"))
        self.menu.setProperty("end_of_looks", self.menu.actions()[-1])
        self.menu.addSeparator()
        add("Mouse and &keys", self.show_shortcuts, "F1")
        self.menu.setProperty("end_of_help", self.menu.addSeparator())
        add("&Quit", self.close, "Ctrl+Q")
        self.menu.aboutToShow.connect(self._fill_menu)
        unlisted = partial(self._add_action, QMenu(self))
        unlisted("Open the menu", self.open_menu, "F10")
        unlisted("Go to the next panel", partial(self._roam, 1, by_panel=True), "F6")
        unlisted("Go to the panel before", partial(self._roam, -1, by_panel=True), "Shift+F6")

    def _add_appearance(self, menu: QMenu) -> None:
        appearance, add = self.appearance, partial(self._add_action, menu)
        light = add("&Light theme", appearance.toggle_light, "Ctrl+Shift+L")
        menu.addSeparator()
        add("La&rger text", partial(appearance.step_text_size, 1), "Ctrl++", "Ctrl+=")
        add("&Smaller text", partial(appearance.step_text_size, -1), "Ctrl+-")
        sizes = {
            size: add(f"Text at {size}%", partial(appearance.choose_text_size, size))
            for size in TEXT_SIZES
        }
        sizes[100].setShortcut("Ctrl+0")

        def tick() -> None:
            for action in (light, *sizes.values()):
                action.setCheckable(True)
            light.setChecked(appearance.light)
            for size, action in sizes.items():
                fits = size in appearance.sizes_that_fit
                action.setText(f"Text at {size}%" + " (needs a larger window)" * (not fits))
                action.setEnabled(fits)
                action.setChecked(size == appearance.text_size)

        menu.aboutToShow.connect(tick)

    def _rearrange(self) -> None:
        if self.screen_in_play:
            self.screen_in_play.stage.arrange()

    def open_menu(self) -> None:
        self.menu.popup(self.mapToGlobal(QPoint(8, theme.px(44))))
        self.menu.setActiveAction(self.menu.actions()[0])

    def show_shortcuts(self) -> None:
        from sinaiwar.ui.shortcuts import ShortcutsPage, gather

        origin = self._pages.currentWidget() or self.library
        if old := self.shortcuts_page:
            if old is origin:
                old.go_back.emit()
                return
            self._pages.removeWidget(old)
            old.deleteLater()
        self.notice.hide()
        page = self.shortcuts_page = ShortcutsPage(gather(self, self.screen_in_play))
        page.go_back.connect(partial(self._turn_to, origin))
        self._pages.addWidget(page)
        self._turn_to(page)

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self._home().setFocus()

    def _fill_menu(self) -> None:
        screen = self.screen_in_play
        game = screen.table.game if screen else None
        self._recent.clear()
        for each in recent_games():
            name = "autosave" if each.automatic else each.path.name
            self._recent.addAction(
                _literal(f"{each.title}, {each.progress} ({name})"), partial(self.open, each.path)
            )
        if turns := screen and screen.table.earlier_turns:
            self._recent.addSeparator()
            self._recent.addAction(
                "An &earlier turn of this game…", partial(self.ask_to_open, turns)
            )
        self._orders.clear()
        for order in (
            game.view(screen.table.seat).orders if game and screen and game.decision else ()
        ):
            assert screen
            side = order.player or screen.table.rules.game.side_names[order.side]
            cancel = partial(screen.do, partial(screen.controller.command, Action(cancel=order)))
            self._orders.addAction(_literal(f"Cancel ({side}): {order.description}"), cancel)
        self.in_force.clear()
        for option in game.rules.game.options if game else ():
            if game and option.id in game.options:
                text = f"{option.title}{' (house rule)' * option.house}\t{option.rule}"
                self.in_force.addAction(_literal(text), partial(self._show_rule, option.rule))
        self.in_force.setTitle("Options in &force" + ": none" * bool(game and not game.options))
        for menu in (self._recent, self._orders, self.in_force):
            menu.setEnabled(not menu.isEmpty())
        for action in (self._solo, self._resign):
            action.setEnabled(bool(game and game.decision))
        self._solo.setChecked(bool(game and game.seating.mode == "solo"))

    def _show_rule(self, number: str) -> None:
        if screen := self.screen_in_play:
            self.notice.hide()
            self._back_to_table()
            screen.stage.show_rule(number)

    @staticmethod
    def _toggle_solo(screen: TableScreen) -> None:
        screen.table.set_solo(screen.table.hotseat)
        screen.controller.reset()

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
            library.resume.connect(self.open)
            library.open_file.connect(self.ask_to_open)
            library.go_back.connect(self._back_to_table)
            self._pages.addWidget(library)
        return self._library

    def show_library(self) -> None:
        screen = self.screen_in_play
        self.notice.hide()
        self.library.back.setVisible(bool(screen and screen.table.game))
        self._turn_to(self.library)

    def _back_to_table(self) -> None:
        if self.screen_in_play:
            self._turn_to(self.screen_in_play)

    def choose_options(self, scenario: str) -> None:
        from sinaiwar.ui.options import OptionsPage

        if old := self.options_page:
            self._pages.removeWidget(old)
            old.deleteLater()
        page = self.options_page = OptionsPage(games.open_scenario(games.find_scenario(scenario)))
        page.play.connect(partial(self.start, scenario))
        origin = self._pages.currentWidget() or self.library
        page.go_back.connect(partial(self._turn_to, origin))
        self._pages.addWidget(page)
        self._turn_to(page)

    def start(self, scenario: str, solo: bool, options: Sequence[str] = ()) -> None:
        def begin() -> Game:
            game = new_game(scenario, options=options)
            game.seating.mode = "solo" if solo else "hotseat"
            return game

        self._try_to_play(begin)

    def open(self, path: Path) -> None:
        self._try_to_play(partial(open_game, path))

    def _close_table(self) -> None:
        """Before the next is laid, which may go on in the same autosave."""
        if self.screen_in_play:
            self.screen_in_play.table.close()

    def _try_to_play(self, find: Callable[[], Game]) -> None:
        self._close_table()
        try:
            game = find()
        except FileError as error:
            self.tell("That file cannot be opened", str(error))
        else:
            self.play(game)

    def play(self, game: Game) -> None:
        afterwards = [
            Choice("Replay", lambda: _replay(screen)),
            Choice("After the battle", lambda: _after_the_battle(screen)),
            Choice("Library", self.show_library),
        ]
        self._close_table()
        screen = self._seat(lessons.table_of(game), afterwards)
        if game.notices:
            self.tell("About this save", "\n".join(game.notices))
        elif game.outcome:
            self._show_verdict(screen)

    def browse(self, scenario: str) -> None:
        rules = games.open_scenario(games.find_scenario(scenario))
        choices = [
            Choice("Library", self.show_library),
            *[Choice("Options…", partial(self.choose_options, scenario))] * bool(rules.options),
            Choice("Play solo", partial(self.start, scenario, True)),
            Choice("Play hotseat", partial(self.start, scenario, False), gold=True),
        ]
        self._close_table()
        self._seat(Table(rules), choices)

    def _seat(self, table: Table, when_idle: list[Choice]) -> TableScreen:
        if old := self.screen_in_play:
            old.put_away()
            self._pages.removeWidget(old)
            old.deleteLater()
        screen = self.screen_in_play = TableScreen(table, self.menu, when_idle)
        screen.fault.connect(partial(self._tell_of_fault, screen))
        screen.parted.connect(self._tell_of_parting)
        screen.game_wanted.connect(self.play)
        screen.finished.connect(partial(self._show_verdict, screen))
        self._pages.addWidget(screen)
        self._pages.setCurrentWidget(screen)
        self.notice.hide()
        for action in self._for_a_game:
            action.setEnabled(table.game is not None)
        self.setWindowTitle(f"{table.rules.listing.title} – sinaiwar")
        self._home().setFocus()
        return screen

    def _tell_of_fault(self, screen: TableScreen, fault: str) -> None:
        text = f"{fault}\nNothing is lost. Try another way, or let the umpire put it right."
        choices = [
            Choice("Umpire’s tools", partial(_call_umpire, screen), "U"),
            Choice("OK", lambda: None, "Enter", gold=True),
        ]
        self.notice.tell("Something went wrong", text, choices)

    def _tell_of_parting(self) -> None:
        self.tell(
            "This game is open twice",
            "Another copy of sinaiwar has played on in the same autosave, so this one goes on in "
            "an autosave of its own. Nothing is lost: both are under Recent games.",
        )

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
        if screen := self.playing:
            choices = [
                Choice(
                    f"The {title_of(screen.table, side)} resigns",
                    partial(screen.do, partial(screen.controller.command, Action(resign=side))),
                )
                for side in SIDES
            ]
            self.notice.tell(
                "Resign?",
                "The game ends, and the other player wins.",
                [*choices, Choice("Play on", lambda: None, "Enter", gold=True)],
            )

    def _file_dialog(self, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
        known = self.screen_in_play.table.file if self.screen_in_play else None
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        dialog = self.dialog = QFileDialog(
            self, title, str(known.parent) if known else documents, _SAVES
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if columns := dialog.findChild(QHeaderView):  # Qt's own dialog, which cuts them short
            columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            dialog.resize(theme.px(860), theme.px(480))
        # Qt's names are UTF-8 in any locale.
        dialog.fileSelected.connect(lambda name: chosen(Path(os.fsdecode(name.encode()))))
        return dialog

    def ask_to_open(self, folder: Path | None = None) -> None:
        dialog = self._file_dialog("Open a saved game or scenario", self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        if folder:
            dialog.setDirectory(str(folder))
        dialog.open()

    def ask_to_save(self) -> None:
        if (screen := self.screen_in_play) and screen.table.game:
            dialog = self._file_dialog("Save the game", self._save_to)
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("yaml")
            dialog.selectFile(f"{screen.table.rules.listing.id.partition('/')[2]}.yaml")
            dialog.open()

    def save(self) -> None:
        table = self.screen_in_play.table if self.screen_in_play else None
        if table is None or (path := table.file) is None:
            self.ask_to_save()
        elif table.file_has_changed:
            self.notice.tell(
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
        assert self.screen_in_play
        try:
            self.screen_in_play.table.save(path)
        except FileError as error:
            self.tell(
                "The game was not saved",
                f"{error}\nThe game goes on, and any earlier file is as it was.",
            )
        else:
            self.screen_in_play.status.saved.setText(f"Saved as {path.name}")

    def _home(self) -> QWidget:
        """What has the keyboard until it is taken elsewhere."""
        page, screen = self._pages.currentWidget(), self.screen_in_play
        if not self.notice.isHidden():
            return self.notice
        if screen is None or page is not screen:
            return page or self
        if not screen.curtain.isHidden():
            return screen.curtain
        if cover := traversal.cover_of(screen):
            return cover
        return screen.map if screen.stage.page == "map" else screen.stage

    def _take_keyboard_home(self) -> None:
        if (focus := self.focusWidget()) is None or not focus.isVisible():
            self._home().setFocus()

    def _roam(self, step: int, *, by_panel: bool = False) -> None:
        """Tab passes the map by, as it could not leave it again."""
        past = self.screen_in_play.map if self.screen_in_play and not by_panel else None
        active, screen = QApplication.activeWindow() or self, self.playing
        windows: list[QWidget] = [self, *(screen.stage.dock.undocked if screen else ())]
        leaves = by_panel and len(windows) > 1 and active in windows
        beyond = windows[(windows.index(active) + step) % len(windows)] if leaves else None
        traversal.move_on(active, step, by_panel=by_panel, past=past, beyond=beyond)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt calls this for Tab, and also on hiding or disabling the widget with the focus."""
        focus, screen = QApplication.focusWidget() or self, self.playing
        if not (focus.isVisible() and focus.isEnabled()):
            QTimer.singleShot(0, self, self._take_keyboard_home)
            return False
        if screen and focus in (self, screen.map) and self._home() is screen.map:
            return False  # there Tab is a key of the game
        self._roam(1 if next else -1)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, screen, home = keys.name_of(event), self.playing, self._home()
        focus, page = QApplication.focusWidget() or home, self._pages.currentWidget()
        away = focus is not home and traversal.is_visited(focus)
        if screen and any(aid.press(event) for aid in screen.aids):
            pass
        elif event.key() in ARROWS and focus is home:
            self._roam(1)
        elif isinstance(home, Notice):
            if key == "Esc" and home is self.notice:
                home.hide()
            home.press(key)
        elif screen and key == "Esc" and away and home is screen.map:
            self.activateWindow()  # the key may have come from an undocked page
            home.setFocus()
        elif screen:
            keys.press(screen, key)
        elif press := getattr(page, "press", None):
            press(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.setGeometry(self.rect())
        self.appearance.fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        remember("window", self.saveGeometry())
        if self.screen_in_play is None:
            return
        table = self.screen_in_play.table
        table.close()
        if table.trouble and self._warned_of != table.trouble:
            self._warned_of = table.trouble
            self.tell(
                "This game is not saved",
                f"{table.trouble}\nSave it somewhere else, or quit again to lose it.",
            )
            event.ignore()
