"""A game of each title some way in, and its twin with other secrets, for tests of the window."""

from functools import cache
from random import Random

import msgspec
import pytest
from msgspec import structs
from PySide6.QtTest import QTest

from sinaiwar.engine.game import Account
from sinaiwar.engine.log import PUBLIC, Clerk
from sinaiwar.engine.runner import Runner
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves import Game, new_game
from sinaiwar.ui import theme
from sinaiwar.ui.map.backdrop import Backdrop

SEED = 4
_OPENINGS = {
    "valley": ("valley/duel-for-the-golan", "activities"),
    "crisis": ("crisis/chinese-farm", "normal_movement"),
    "elusive": ("elusive/bridges", "flights"),
}
each_game = pytest.mark.parametrize("title", _OPENINGS)


def scenario_of(title):
    return _OPENINGS[title][0]


@cache
def _under_way(title):
    scenario, topic = _OPENINGS[title]
    game = new_game(scenario, SEED)
    while True:
        game.choose(random_choice(game, SEED))
        moves = [e for e in game.log(PUBLIC) if e.thread and len(set(e.hexes)) == 2]
        if (
            game.decision.topic == topic
            and len(moves) > 2
            and not game.runner.tail
            and movers(game)
        ):
            return game


def movers(game):
    """The hexes with a piece on top that can move, and that piece."""
    able = {o.piece for o in game.decision.options if o.verb in ("move", "lead", "speed")}
    stacks = game.rules.guide(game.known_to("all")).scene().stacks
    return [(stack.hex, stack.counters[0].id) for stack in stacks if stack.counters[0].id in able]


def under_way(title, mode="hotseat", *, secrets_kept_from=None):
    """A player is to move, and some moves have been made.

    With `secrets_kept_from`, all that this side may not know is different.
    """
    played = _under_way(title)
    rules, point = played.rules, played.runner.rest_point
    state = msgspec.msgpack.decode(point.packed, type=rules.state_type)
    if secrets_kept_from:
        assert rules.vary_secrets(state, secrets_kept_from, Random(SEED))
    point, clerk = structs.replace(point, state=msgspec.msgpack.encode(state)), Clerk()
    clerk.entries = list(played.clerk.entries)
    runner = Runner.resume(rules, SEED, point, [], clerk)
    game = Game(runner, Account(played.account.decisions), list(played.history))
    game.seating.mode = mode
    return game


def sit_down(hands, game):
    hands.window.play(game)
    hands.settle()
    hands.take_the_seat()
    assert hands.screen.aids
    return game


def see_own_secrets(hands):
    if hands.screen.table.viewer == PUBLIC:
        hands.press("Peek")
    assert hands.screen.table.viewer == hands.game.decision.side


def type_in(hands, text):
    for character in text:
        QTest.keyClick(hands.window.windowHandle(), character)
    hands.settle()


def leave_the_paper_blank(monkeypatch):
    """The map's lettering is filled in at leisure, so two pictures of it need not be alike."""
    monkeypatch.setattr(Backdrop, "paint", lambda _, on: on.painter.fillRect(on.box, theme.PAPER))


def picture(hands, widget=None):
    hands.settle()
    return (widget or hands.window).grab().toImage()
