"""sinaiwar: board wargames of the 1973 war, with every rule enforced.

>>> import sinaiwar
>>> game = sinaiwar.new_game("valley/duel-for-the-golan", seed=7)
>>> game.choose(game.decision.options[0])
"""

from sinaiwar.content.errors import FileError
from sinaiwar.engine.decisions import Decision, IllegalChoice, Option
from sinaiwar.engine.game import RuleFault, StandingOrder, View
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
