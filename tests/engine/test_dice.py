"""The dice."""

from collections import Counter

import pytest

from sinaiwar.engine.dice import Dice, Roll, outcomes
from tests.engine.toy import toy

SEVEN = (6, 1, 4, 1, 4, 1, 6, 2)


def test_a_seed_gives_these_dice_in_every_release():
    assert Dice(7).throw(Roll(8, 6, False)) == SEVEN
    assert Dice(8).throw(Roll(8, 6, False)) != SEVEN


@pytest.mark.parametrize("sides", [6, 10])
def test_the_dice_are_fair(sides):
    faces = Counter(Dice(1).throw(Roll(1000 * sides, sides, False)))
    assert sorted(faces) == list(range(1, sides + 1))
    assert all(900 < count < 1100 for count in faces.values())


def test_secret_rolls_neither_shift_nor_foretell_the_open_ones():
    rolls = ["roll", "heads", "heads"] * 3
    plain, mixed = toy(*rolls).view().state, toy(*["roll_secretly"] * 3, *rolls).view().state
    assert mixed.dice == plain.dice != mixed.secret_dice


def test_outcomes_are_exact():
    chances = outcomes(2, lambda total: "hit" if total >= 10 else "miss")
    assert list(chances.items()) == [("miss", 30 / 36), ("hit", 6 / 36)]
