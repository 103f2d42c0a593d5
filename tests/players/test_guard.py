"""Whatever its doctrine does, the computer brings a game to its end."""

import pytest

import sinaiwar
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.players import guard
from sinaiwar.players.computer import Computer
from sinaiwar.players.match import COMPUTER, PASSING, Match

LAKE = "elusive/lake"


def played(scenario, player=COMPUTER, most=None):
    match = Match(sinaiwar.new_game(scenario, 1), dict.fromkeys(SIDES, player), 1)
    return match, [deed.advice.options for deed in match.play(most)]


@pytest.mark.parametrize(
    ("advise", "cause"),
    [
        (lambda self, game: 1 / 0, "its doctrine failed (ZeroDivisionError"),
        (lambda self, game: Advice((Option("cheat"),), ""), "its choice was refused"),
        (lambda self, game: Advice((), ""), "its choice was refused"),
    ],
)
def test_bad_advice_gives_way_to_the_first_option(monkeypatch, advise, cause):
    monkeypatch.setattr(Computer, "advise", advise)
    match, actions = played(LAKE)
    assert match.game.outcome and actions == played(LAKE, PASSING)[1]
    assert len(match.guard.fallbacks) == len(actions)
    assert all(each.cause.startswith(cause) for each in match.guard.fallbacks)


def dither(self, game):
    """It picks a stack up and puts it down, without end."""
    options = game.decision.options
    return Advice((next((o for o in options if o.verb == "lead"), options[0]),), "")


@pytest.mark.parametrize(("visits", "actions"), [(3, 10**6), (10**6, 2)])
def test_a_circle_is_broken(monkeypatch, visits, actions):
    monkeypatch.setattr(Computer, "advise", dither)
    monkeypatch.setattr(guard, "MOST_VISITS", visits)
    monkeypatch.setattr(guard, "MOST_ACTIONS_IN_A_TURN", actions)
    match, _ = played("crisis/botzer", most=2_000)
    assert match.game.outcome
    assert {each.cause for each in match.guard.fallbacks} == {"it was going round in circles"}
