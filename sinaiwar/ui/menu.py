"""The window's one menu. The aids of a table add their own lines to it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from sinaiwar.engine.actions import Action
from sinaiwar.saves.recent import recent_games
from sinaiwar.ui.appearance import TEXT_SIZES

if TYPE_CHECKING:
    from sinaiwar.ui.main_window import MainWindow


def _literal(text: str) -> str:
    """In a menu, a lone ampersand would mark a shortcut."""
    return text.replace("&", "&&")


class MainMenu(QMenu):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._build()

    def suit_the_page(self) -> None:
        """A set-up that is only being looked at can be neither saved nor undone."""
        screen = self._window.screen_in_play
        in_a_game = screen is None or screen.table.game is not None
        for action in self._for_a_game:
            action.setEnabled(in_a_game)
        for action in self._steps:
            action.setEnabled(in_a_game or self._window.working is not None)

    def _add_action(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[], object],
        *shortcuts: str | QKeySequence.StandardKey,
    ) -> QAction:
        action = menu.addAction(text, run)
        action.setShortcuts([QKeySequence(key) for key in shortcuts])
        self._window.addAction(action)
        return action

    def _design_from_here(self) -> None:
        from sinaiwar.ui.workshop.scenarios import design_from

        if (screen := self._window.playing) and screen.table.game:
            design_from(self._window, screen.table.game)

    def _build(self) -> None:
        window, standard = self._window, QKeySequence.StandardKey
        add = partial(self._add_action, self)

        add("Ne&w game…", window.show_library, standard.New)
        add("&Open…", window.files.ask_to_open, standard.Open)
        self._recent = self.addMenu("Recen&t games")
        add("Works&hop", window.show_workshop)
        self._for_a_game = [
            add("&Save", window.files.save, standard.Save),
            add("Save &as…", window.files.ask_to_save, "Ctrl+Shift+S"),
            add("E&xtract a scenario from this game…", self._design_from_here),
        ]
        self.addSeparator()

        def step(forward: bool) -> None:
            if workshop := window.working:
                (workshop.redo if forward else workshop.undo)()
            elif (screen := window.playing) and screen.table.game:
                screen.do(screen.controller.redo if forward else screen.controller.undo)

        self._steps = [
            add("&Undo", partial(step, False), standard.Undo),
            add("&Redo", partial(step, True), "Ctrl+Shift+Z", "Ctrl+Y"),
        ]
        self.addSeparator()
        self.in_force = self.addMenu("Options in &force")
        self._orders = self.addMenu("Standin&g orders")
        self._resign = add("Res&ign…", window.ask_to_resign)
        self.setProperty("end_of_seating", self._resign)
        self.addSeparator()
        self.setProperty("end_of_tools", self.addSeparator())
        self._add_appearance(self.addMenu("App&earance"))
        self.setProperty("end_of_looks", self.actions()[-1])
        self.addSeparator()
        add("Mouse and &keys", window.show_shortcuts, "F1")
        self.setProperty("end_of_help", self.addSeparator())
        add("&Quit", window.close, "Ctrl+Q")
        self.aboutToShow.connect(self._fill)
        unlisted = partial(self._add_action, QMenu(window))
        unlisted("Open the menu", window.open_menu, "F10")
        unlisted("Go to the next panel", partial(window.roaming.move, 1, by_panel=True), "F6")
        unlisted(
            "Go to the panel before", partial(window.roaming.move, -1, by_panel=True), "Shift+F6"
        )

    def _add_appearance(self, menu: QMenu) -> None:
        appearance, add = self._window.appearance, partial(self._add_action, menu)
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

    def _fill(self) -> None:
        window = self._window
        screen = window.screen_in_play
        game = screen.table.game if screen else None
        self._recent.clear()
        ours = screen and screen.table.autosave and screen.table.autosave.path.resolve()
        for each in recent_games():
            name = f"autosave, {each.played:%d %b %H:%M}" if each.automatic else each.path.name
            name = "on the table" if each.path == ours else name
            self._recent.addAction(
                _literal(f"{each.title}, {each.progress} ({name})"), partial(window.open, each.path)
            )
        if turns := screen and screen.table.earlier_turns:
            self._recent.addSeparator()
            self._recent.addAction(
                "An &earlier turn of this game…", partial(window.files.ask_to_open, turns)
            )
        self._orders.clear()
        for order in (
            game.view(screen.table.seat).orders if game and screen and game.pending else ()
        ):
            assert screen
            side = order.player or screen.table.rules.game.side_names[order.side]
            cancel = partial(screen.do, partial(screen.controller.command, Action(cancel=order)))
            self._orders.addAction(_literal(f"Cancel ({side}): {order.description}"), cancel)
        self.in_force.clear()
        for option in game.rules.game.options if game else ():
            if game and option.id in game.options:
                text = f"{option.title}{' (house rule)' * option.house}\t{option.rule}"
                self.in_force.addAction(_literal(text), partial(window.show_rule, option.rule))
        self.in_force.setTitle("Options in &force" + ": none" * bool(game and not game.options))
        for menu in (self._recent, self._orders, self.in_force):
            menu.setEnabled(not menu.isEmpty())
        self._resign.setEnabled(bool(game and game.pending))
