"""Whatever is asked in whatever position, the answer cites real rules and keeps every secret."""

from random import Random

import pytest

from sinaiwar import new_game
from sinaiwar.content.rules_help import find_rules, rules_help
from sinaiwar.controller.answers import Inquiry
from sinaiwar.controller.controller import Controller
from sinaiwar.controller.sources import Sources
from sinaiwar.controller.table import Table
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.players.random_player import random_choice

GAMES = [
    ("valley/duel-for-the-golan", 90),
    ("crisis/botzer", 60),
    ("elusive/lake", 60),
    pytest.param("valley/stouthearted-men", 600, marks=pytest.mark.slow),
    pytest.param("crisis/badr", 700, marks=pytest.mark.slow),
    pytest.param("elusive/tagar", 600, marks=pytest.mark.slow),
]


def positions(game, decisions):
    """The first of each kind of decision, and every twentieth."""
    topics = set()
    for number in range(decisions):
        if game.decision is None:
            return
        if number % 20 == 0 or game.decision.topic not in topics:
            topics.add(game.decision.topic)
            yield number
        game.choose(random_choice(game, number))


@pytest.mark.parametrize(("scenario", "decisions"), GAMES)
def test_every_answer_cites_rules_that_the_help_has(scenario, decisions):
    game, chance, cited = new_game(scenario, 3), Random(1), set()
    sources = Sources(game.rules)
    for _ in positions(game, decisions):
        game.seating.mode = chance.choice(["solo", "hotseat"])
        table = Table(game.rules, game)
        table.lift_curtain()
        controller = Controller(table)
        controller.select(game.decision.piece or next(iter(controller.menu.pieces), None), "stack")
        counters, hexes = list(table.own.counters.values()), list(table.own.stacks)
        reach = list(controller.reach.costs) if controller.reach else []
        subjects = [None, *table.log[-3:], table.own.counters.get(controller.selected)]
        for some in (counters, hexes, reach):
            subjects += chance.sample(some, min(len(some), 4))
        for found in map(Inquiry(controller, sources).answer, subjects):
            cited |= {reason.rule for reasons in found.sections.values() for reason in reasons}
    known = rules_help(game.rules.game.name)
    charts = {chart.table.rule for chart in game.rules.game.charts().values()}
    assert len(cited) > 10
    assert not [
        rule for rule in cited - charts if rule and not find_rules(known, rule.split(",")[0])
    ]


@pytest.mark.parametrize(("scenario", "decisions"), GAMES)
def test_games_that_differ_in_secrets_give_the_same_answers(scenario, decisions):
    game, varied = new_game(scenario, 4), 0
    rules = game.rules

    def told(state, viewer):
        view = rules.redact(state, viewer)
        ask, stacks = rules.explainer(view), rules.guide(view).scene().stacks[::4]
        return [
            (*ask.standing(stack.counters[0].id), *ask.ground(stack.hex, game.decision.side))
            for stack in stacks
        ]

    for number in positions(game, decisions // 2):
        viewer, changed = ("public", "israeli", "arab")[number % 3], game.known_to(EVERYTHING)
        varied += rules.vary_secrets(changed, viewer, Random(number))
        assert told(changed, viewer) == told(game.known_to(EVERYTHING), viewer)
    assert varied
