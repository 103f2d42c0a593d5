"""Sets the map in motion after each action, at the speed that the players choose."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from sinaiwar.engine.log import LogEntry, readable
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.map import motion

if TYPE_CHECKING:
    from sinaiwar.ui.table.screen import TableScreen


class Movement(Aid):
    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self._covered = bool(self.table.curtain)
        self._note_position()

    def commands(self) -> Sequence[Command]:
        def choice(name: str) -> Command:
            chosen = partial(motion.set_speed, name)
            return Command("A&nimation", name.title(), chosen, "", lambda: motion.speed() == name)

        return [
            *map(choice, motion.SPEEDS),
            Command("A&nimation", "Slower", partial(self._change_speed, 1), "Ctrl+["),
            Command("A&nimation", "Faster", partial(self._change_speed, -1), "Ctrl+]"),
        ]

    def _change_speed(self, step: int) -> None:
        names = list(motion.SPEEDS)
        motion.set_speed(names[min(max(names.index(motion.speed()) + step, 0), len(names) - 1)])
        self.screen.status.saved.setText(f"Animation: {motion.speed()}")

    def _note_position(self) -> None:
        game = self.table.game
        self._scene = self.screen.map.scene
        self._lines = len(game.clerk.entries) if game else 0
        self._actions = game.account.decisions if game else 0

    def covered(self) -> None:
        self._covered = True

    def refreshed(self) -> None:
        game, view = self.table.game, self.screen.map
        before, lines, actions, covered = self._scene, self._lines, self._actions, self._covered
        self._note_position()
        self._covered = False
        idle = (lines, actions) == (self._lines, self._actions)
        if game is None or covered or idle or not motion.pace():
            return
        viewer = self.table.viewer
        news = readable(game.clerk.entries[lines:], viewer, game.player(viewer))
        self._bring_into_view(news)
        view.animate(before, news)

    def _bring_into_view(self, news: Sequence[LogEntry]) -> None:
        """Fire that the player did not aim, unless the next decision has a place of its own."""
        decision = self.table.decision
        if not (self.table.waiting or (decision and (decision.hexes or decision.piece))):
            fire = [
                entry for entry in news if entry.hexes and (entry.kind == "combat" or entry.loss)
            ]
            self.screen.map.ensure_visible(fire[-1].hexes[-1:] if fire else ())


AIDS: tuple[type[Aid], ...] = (Movement,)
