"""Sitting down against the computer."""

import os
import time

from PySide6.QtCore import Qt

import sinaiwar
from sinaiwar.controller import seating
from sinaiwar.ui.aids.computer import Opponent

SHORT = {"valley": "valley/aryeh-dov", "crisis": "crisis/botzer", "elusive": "elusive/lake"}
SEED = 3


def until(hands, condition):
    """The limit is only against a hang: nothing is timed."""
    began = time.monotonic()
    while not condition():
        assert time.monotonic() - began < 240
        time.sleep(0.005)
        hands.settle()


def idle(hands, rounds=20):
    for _ in range(rounds):
        time.sleep(0.005)
        hands.settle()


def sit_against(hands, game, *seats):
    """`game` may be the name of a scenario."""
    game = sinaiwar.new_game(game, SEED) if isinstance(game, str) else game
    seating.reseat(game, seating.against_computer(seats))
    hands.window.play(game)
    opponent = hands.screen.aids.find(Opponent)
    hands.settle()
    return opponent


def at_a_real_choice(scenario, options=()):
    game = sinaiwar.new_game(scenario, SEED, options)
    while len(game.decision.options) == 1 and not game.decision.draft:
        game.choose(game.decision.options[0])
    return game


def suggestion(hands):
    hands.key(Qt.Key.Key_F7)
    until(hands, lambda: not hands.controller.suggestion or hands.controller.suggestion.options)
    return hands.controller.suggestion


def log_of(hands):
    return [entry.text for entry in hands.game.log("public")]


def is_alive(process_id):
    try:
        os.kill(process_id, 0)
    except ProcessLookupError:
        return False
    return True
