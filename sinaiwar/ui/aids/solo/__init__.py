"""Solo play against oneself: how much is shown, and whose secrets are left to chance."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from sinaiwar.saves.format import Seating
from sinaiwar.saves.game import start
from sinaiwar.ui.aids.aid import Aid, Command

_MENU = "Solo &play"
_Side = Literal["", "israeli", "arab"]
_SIDES: tuple[_Side, ...] = ("israeli", "arab")


class Solo(Aid):
    def commands(self) -> Sequence[Command]:
        table, names = self.table, self.table.rules.game.side_names
        command = partial(
            Command, _MENU, enabled=lambda: table.decision is not None and not table.computer
        )
        return (
            command(
                "Solo: no &curtain",
                partial(self.screen.do, self._toggle_curtain),
                checked=lambda: self._is_solo,
            ),
            command(
                "See &everything",
                partial(self._seat, fog=False, by_chance=""),
                checked=lambda: self._is_solo and not table.has_secrets,
            ),
            command(
                "See only what the side to &move knows",
                lambda: self._seat(fog=True, by_chance=self._seating.by_chance),
                checked=lambda: self._is_solo and table.has_secrets,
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
                enabled=lambda: bool(table.game and (self._is_solo or self._seating.computer)),
            ),
        )

    @property
    def _seating(self) -> Seating:
        assert self.table.game
        return self.table.game.seating

    @property
    def _is_solo(self) -> bool:
        return bool(self.table.game) and self._seating.mode == "solo" and not self._seating.computer

    def _toggle_curtain(self) -> None:
        self.table.set_solo(self.table.hotseat)
        self.screen.controller.reset()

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
        rules, in_force = self.table.rules, self.table.game.options
        game = start(rules, options=[each.id for each in rules.options if each.id in in_force])
        game.seating = replace(self._seating, sketch=None, seen={}, unwarned=[])
        self.screen.game_wanted.emit(game)


AIDS: tuple[type[Aid], ...] = (Solo,)
