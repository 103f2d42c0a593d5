"""Looking back: the replay of the whole game, and of the opponent's last moves."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from sinaiwar.engine.log import LogEntry
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.aids.replay.full_page import FullPage
from sinaiwar.ui.map.motion import pace
from sinaiwar.ui.settings import remember, setting

if TYPE_CHECKING:
    from sinaiwar.ui.aids.replay.recap import RecapPlayer
    from sinaiwar.ui.aids.replay.view import ReplayView
    from sinaiwar.ui.table.screen import TableScreen

MENU = "Repla&y"
RECAP_SETTING = "replay/after_hand_over"
RECAP_FOLLOWS = 900
"""Milliseconds, in which the last act of the other player is seen to its end."""


class Replay(Aid):
    KEYS = (
        ("Left, Right", "Replay: step back or on (also , and .)"),
        ("Space", "Replay: play or pause"),
        ("PgUp, PgDn", "Replay: the turn before or after"),
        ("Home, End", "Replay: the start or the present"),
        ("B, T", "Replay: bookmark this moment; type a note on it"),
        ("F2", "Replay: a cursor for the arrows, which describes its hex"),
        ("G", "Replay: play on from here"),
    )

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.view: ReplayView | None = None
        self._left_at: int | None = None
        self._present: object = None

    def commands(self) -> Sequence[Command]:
        def in_a_game() -> bool:
            return self.table.game is not None

        return (
            Command(MENU, "&Replay the game", self.open, "F5", enabled=in_a_game),
            Command(MENU, "&Bookmark this moment", self._bookmark, "Ctrl+B", enabled=in_a_game),
        )

    @cached_property
    def _page(self) -> FullPage:
        return FullPage()

    def _now(self) -> object:
        game = self.table.game
        return game and (len(game.history), game.account, self.table.viewer)

    def open(self) -> None:
        """At the present, or the start of a finished game; or where it was left, if just now."""
        from sinaiwar.controller.timeline import DamagedHistory
        from sinaiwar.ui.aids.replay.view import ReplayView

        game, screen = self.table.game, self.screen
        assert game
        self.close()
        screen.aids.find(Recap).cut_short()
        entry = self._left_at if self._present == self._now() else None
        if entry is None:
            entry = 0 if game.outcome else len(game.history)
        try:
            view = self.view = ReplayView(self.table, screen.map, entry)
        except DamagedHistory as error:
            screen.fault.emit(str(error))
            return
        self._present = self._now()
        view.close_wanted.connect(self._back_to_the_game)
        view.game_wanted.connect(screen.game_wanted)
        screen.keeper.failed.connect(view.tell_of_trouble)
        view.rule_wanted.connect(self._show_rule)
        view.peek_wanted.connect(self._toggle_peek)
        self._page.hold(view)
        screen.lay_over(self._page)
        screen.map.release_art()
        self._page.setFocusProxy(view.bar)
        self._page.setFocus()

    def close(self) -> None:
        view, self.view = self.view, None
        if view:
            view.finish()
            self._left_at = view.playhead.entry
            self._page.drop(view)

    def _back_to_the_game(self) -> None:
        self.close()
        self.screen.map.setFocus()

    def _show_rule(self, number: str) -> None:
        self.close()
        self.screen.stage.show_rule(number)

    def _toggle_peek(self) -> None:
        self.screen.do(self.screen.controller.toggle_peek)
        self._present = self._now()
        self.open()

    def _bookmark(self) -> None:
        from sinaiwar.controller.remarks import bookmark_the_present

        assert self.table.game
        bookmark_the_present(self.table.game, self.table.viewer)
        self.table.keep_soon()
        trouble = self.table.trouble
        said = f"Not saved: {trouble}" if trouble else "Bookmarked: F5 opens the replay"
        self.screen.status.saved.setText(said)

    def refreshed(self) -> None:
        if self.view and self._present != self._now():
            self.close()

    def covered(self) -> None:
        self.close()

    def press(self, event: QKeyEvent) -> bool:
        if view := self.view:  # a key that closes it must not go on to the game
            view.press(event)
        return view is not None


class Recap(Aid):
    """After a hand-over, plays what the other player did."""

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.player: RecapPlayer | None = None
        self._briefing: Sequence[LogEntry] = ()
        self._missed: tuple[str | None, int, LogEntry] | None = None
        """Who was last briefed, how long the log had been at his go, and the first line told."""
        self._delay = QTimer(self, singleShot=True, interval=RECAP_FOLLOWS)
        self._delay.timeout.connect(self._play_unasked)
        if not self.table.curtain:
            self.refreshed()

    def commands(self) -> Sequence[Command]:
        return (
            Command(
                MENU, "Play the opponent's &last moves", self.play, "Ctrl+R", enabled=self._can_play
            ),
            Command(
                MENU,
                "Play them after every &hand-over",
                lambda: remember(RECAP_SETTING, not _is_wanted()),
                checked=_is_wanted,
            ),
        )

    def _can_play(self) -> bool:
        return self._missed is not None and self._missed[0] == self.table.decider

    def refreshed(self) -> None:
        self.covered()
        table = self.table
        if table.game and table.briefing and table.briefing is not self._briefing:
            self._briefing = table.briefing
            seen = table.game.seating.seen.get(table.decider or "", 0)
            self._missed = table.decider, seen, table.briefing[0]
            self._delay.start()

    def covered(self) -> None:
        self._delay.stop()
        if self.player:
            self.player.stop()

    def cut_short(self) -> None:
        self._delay.stop()
        if self.player:
            self.player.finish()

    def _play_unasked(self) -> None:
        screen, view = self.screen, self.screen.map
        on_top = screen.childAt(view.mapTo(screen, view.rect().center()))
        watched = screen.in_view and on_top is not None and view.isAncestorOf(on_top)
        busy = QApplication.activePopupWidget() or QApplication.mouseButtons()
        if watched and not busy and screen.keeper.held is None and _is_wanted() and pace():
            self.play()

    def play(self) -> None:
        from sinaiwar.controller.recap import recap
        from sinaiwar.ui.aids.replay.recap import RecapPlayer

        assert self.table.game and self._missed
        self.cut_short()
        self.screen.stage.turn_to("map")
        timeline, stops = recap(self.table.game, self.table.viewer, *self._missed[1:])
        self.player = RecapPlayer(self.screen, timeline, stops)
        self.player.ended.connect(self._forget_player)

    def _forget_player(self) -> None:
        self.player = None


def _is_wanted() -> bool:
    return setting(RECAP_SETTING, True)


AIDS: tuple[type[Aid], ...] = (Replay, Recap)
