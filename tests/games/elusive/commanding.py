"""Shorthand for the tests of the computer's doctrine."""

from sinaiwar.players.computer import Computer
from tests.games.elusive.sorties import next_turn, to_move

MOST_ACTIONS = 150


def advice(bench, seed=1):
    return Computer(bench.rules, seed).advise(bench.game)


def command(bench, seed=1):
    """Follow its advice until it would be done with a plan or a phase, which is left open."""
    computer, taken = Computer(bench.rules, seed), []
    while (next_step := computer.advise(bench.game)).options[0].verb != "done":
        bench.game.follow(next_step.options)
        taken.append(next_step)
        assert len(taken) < MOST_ACTIONS, "it goes round in a circle"
    return taken


def fly_turns(bench, side, turns=1):
    """It moves the side's flights, and the advice that it followed is returned."""
    bench.roll(*[5] * 40)  # middling dice, with which flak misses
    computer, taken = Computer(bench.rules, 1), []
    for turn in range(turns):
        to_move(next_turn(bench) if turn else bench, side)
        while bench.decision.topic != "admin":
            taken.append(computer.advise(bench.game))
            bench.game.follow(taken[-1].options)
            assert len(taken) < MOST_ACTIONS, "it goes round in a circle"
    return taken


def verbs_of(taken):
    return [option.verb for each in taken for option in each.options]
