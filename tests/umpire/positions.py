"""Games brought by random play to the moment that a test is about."""

from functools import cache

from sinaiwar import games
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.branch import game_after
from sinaiwar.saves.game import scenario_rules, start

VALLEY, CRISIS, ELUSIVE = SMALL = ("valley/duel-for-the-golan", "crisis/botzer", "elusive/lake")
WITH_SITES = "elusive/priha"
_MOVING = {"valley": "activities", "crisis": "normal_movement", "elusive": "flights"}


@cache
def _rules(scenario):
    assert scenario in games.shipped_scenarios()
    return scenario_rules(scenario)


def play_until(game, wanted, seed=1):
    for _ in range(3000):
        assert game.decision, "the game ended first"
        if wanted(game):
            return game
        game.choose(random_choice(game, seed))
    raise AssertionError("the moment never came")


def begun(scenario, seed=3):
    return start(_rules(scenario), seed)


@cache
def _reached(scenario, wanted):
    return play_until(begun(scenario), wanted)


def at_the_first(scenario, wanted):
    """A game of the test's own, though the way to that moment is played only once."""
    return game_after(_reached(scenario, wanted), -1)


def _is_moving(game):
    return game.decision.topic == _MOVING[game.rules.game.name]


def moving(scenario):
    return at_the_first(scenario, _is_moving)


def has_rolled(game):
    return any(entry.dice for entry in game.clerk.entries[-3:])


def subjects(game, viewer="all"):
    return {each.id: each for each in game.rules.umpire(game.known_to(viewer)).subjects()}


def value(game, subject, setting):
    return game.rules.umpire(game.known_to("all")).find(subject, setting)[1].value


def piece_that_can(game, *settings, viewer="public"):
    """One on the map that the viewer can see, and that is alone there."""
    every = subjects(game)
    hexes = [each.hex for each in every.values()]
    return next(
        every[id]
        for id in subjects(game, viewer)
        if every[id].hex
        and hexes.count(every[id].hex) == 1
        and all(every[id].setting(setting) for setting in settings)
    )


def hidden_piece(game):
    seen = subjects(game, "public")
    return next(s for s in subjects(game).values() if s.id not in seen and s.setting("move"))


def empty_hex_near(game, hex):
    """Of the commonest terrain there, which is likely to be open to any piece."""
    hex_map = next(each for each in game.rules.maps.values() if hex in each.grid)
    taken = {each.hex for each in subjects(game).values()}
    free = [h for h in sorted(hex_map.grid.within(hex, 2)) if h not in taken]
    in_play = [h for h in free if game.rules.umpire(game.runner.state).hex_subject(h)]
    kinds = [hex_map.terrain.get(h) for h in in_play]
    return max(in_play, key=lambda h: kinds.count(hex_map.terrain.get(h)))


def everything(game):
    return game.view(), game.decision, game.runner.digest(), game.account, list(game.history)
