"""What the combat charts give on average, for weighing attacks that are not yet in contact."""

from functools import cache
from typing import NamedTuple

from sinaiwar.engine.dice import outcomes
from sinaiwar.games.crisis.combat import antitank, odds, results
from sinaiwar.games.crisis.position import Position

THRIFT = 1.25
"""How much dearer our own steps are than the enemy's, when we choose to fight."""
SHATTERED = 4
"""The steps that a stack is likely to lose in a Rout or a Breakthru."""


class Mean(NamedTuple):
    lost: float
    dealt: float
    won: float
    """The chance that the defender retreats."""
    stuck: float
    """The chance that nobody does, so that the attack has to be made again (3.3.6)."""
    repulsed: float
    """The chance that the attacker does."""

    def blended(self, other: "Mean", share: float) -> "Mean":
        return Mean(
            self.lost + share * (other.lost - self.lost),
            self.dealt + share * (other.dealt - self.dealt),
            self.won + share * (other.won - self.won),
            self.stuck + share * (other.stuck - self.stuck),
            self.repulsed + share * (other.repulsed - self.repulsed),
        )


class Averages:
    def __init__(self, position: Position) -> None:
        self._position = position  # only its charts are read
        self._column = cache(self._column_mean)
        self._base = cache(lambda attack, defence: odds.column_for(position, attack, defence))
        self.antitank = cache(self._antitank)

    def _column_mean(self, column: int, modifier: int) -> Mean:
        lost = dealt = won = stuck = repulsed = 0.0
        for pips, chance in outcomes(2, int).items():
            code = odds.result(
                self._position, odds.shifted(self._position, column, 0), pips + modifier
            )
            ours, theirs = results.fates(code)
            lost += chance * (SHATTERED if ours.shattered else ours.steps)
            dealt += chance * (SHATTERED if theirs.shattered else theirs.steps)
            won += chance * bool(theirs.hexes)
            stuck += chance * (not ours.hexes and not theirs.hexes)
            repulsed += chance * bool(ours.hexes)
        return Mean(lost, dealt, won, stuck, repulsed)

    def combat(self, attack: float, defence: float, shift: float, modifier: int) -> Mean:
        """A shift that is only an estimate falls between two columns."""
        base = self._base(round(attack * 2), max(round(defence * 2), 1))
        column, part = divmod(base + shift, 1)
        low, high = self._column(int(column), modifier), self._column(int(column) + 1, modifier)
        return low.blended(high, part)

    def _antitank(self, factors: int, modifier: int) -> float:
        faces = range(1, 7)
        return sum(antitank.steps_lost(self._position, factors, n + modifier) for n in faces) / 6
