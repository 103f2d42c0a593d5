"""Loaded dice, for the rule tests of any game."""

from sinaiwar.engine.dice import Dice


class LoadedDice(Dice):
    """Shows the faces that it was given, and fails a test that rolls more."""

    script: list[int] = []

    def throw(self, request):
        assert len(self.script) >= request.dice, f"an unexpected roll of {request.dice} dice"
        return tuple(self.script.pop(0) for _ in range(request.dice))


def two_dice(total):
    return total // 2, total - total // 2
