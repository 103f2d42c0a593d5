"""sinaiwar: board wargames of the 1973 war, with every rule enforced.

>>> import sinaiwar
>>> game = sinaiwar.new_game("valley/duel-for-the-golan", seed=7)
>>> game.choose(game.decision.options[0])
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sinaiwar.content.errors import FileError
    from sinaiwar.engine.actions import StandingOrder
    from sinaiwar.engine.decisions import Decision, IllegalChoice, Option
    from sinaiwar.engine.game import RuleFault, View
    from sinaiwar.saves import Game, load, new_game

__all__ = [
    "Decision",
    "FileError",
    "Game",
    "IllegalChoice",
    "Option",
    "RuleFault",
    "StandingOrder",
    "View",
    "load",
    "new_game",
]
_HOMES = ("content.errors", "engine.decisions", "saves", "engine.game")


def __getattr__(name: str) -> object:
    """They are imported when first used, so that the map's painter need not load the engine."""
    if name not in __all__:
        raise AttributeError(f"module 'sinaiwar' has no attribute '{name}'")
    homes = (import_module(f"sinaiwar.{home}") for home in _HOMES)
    return next(getattr(home, name) for home in homes if hasattr(home, name))


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
