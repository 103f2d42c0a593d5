"""Solo play against oneself: how much is shown, and whose secrets are left to chance."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from sinaiwar.saves.format import Seating
from sinaiwar.saves.game import start
from sinaiwar.ui.aids.aid import Aid, Command

_MENU = "Solo &play"
_Side = Literal["", "israeli", "arab"]
_SIDES: tuple[_Side, ...] = ("israeli", "arab")


class Solo(Aid):
    def commands(self) -> Sequence[Command]:
        table, names = self.table, self.table.rules.game.side_names
        command = partial(Command, _MENU, enabled=lambda: table.decision is not None)
        return (
            command(
                "See &everything",
                partial(self._seat, fog=False, by_chance=""),
                checked=lambda: not table.has_secrets,
            ),
            command(
                "See only what the side to &move knows",
                lambda: self._seat(fog=True, by_chance=self._seating.by_chance),
                checked=lambda: table.has_secrets and not table.hotseat,
            ),
            *(
                command(
                    f"Leave the &{names[side]} side’s secret choices to chance",
                    partial(self._toggle_chance, side),
                    checked=partial(self._is_by_chance, side),
                )
                for side in _SIDES
            ),
            Command(
                _MENU,
                "&Start this scenario again, playing this way",
                self._start_again,
                enabled=lambda: table.game is not None and self._seating.mode == "solo",
            ),
        )

    @property
    def _seating(self) -> Seating:
        assert self.table.game
        return self.table.game.seating

    def _is_by_chance(self, side: _Side) -> bool:
        return self.table.by_chance == side

    def _toggle_chance(self, side: _Side) -> None:
        self._seat(fog=True, by_chance="" if self._is_by_chance(side) else side)

    def _seat(self, *, fog: bool, by_chance: _Side) -> None:
        def gesture() -> None:
            self.table.set_solo_sight(fog=fog, by_chance=by_chance)
            self.screen.controller.reset()

        self.screen.do(gesture)

    def _start_again(self) -> None:
        """So that even the first secrets of the set-up are never on the screen."""
        assert self.table.game
        game = start(self.table.rules, options=self.table.game.options)
        game.seating = Seating("solo", fog=self._seating.fog, by_chance=self._seating.by_chance)
        self.screen.game_wanted.emit(game)


AIDS: tuple[type[Aid], ...] = (Solo,)
