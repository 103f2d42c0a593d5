"""Makes a side's secret choices for a solo player: sound ones, which he cannot foresee."""

from random import Random
from typing import Any

from sinaiwar.engine.decisions import Decision, Option, Plan
from sinaiwar.engine.game import Game

_WHIMS = 60
"""After so many answers in a row it takes the first option, which brings the end nearer."""
_RESHUFFLED = 0.4
"""The share of a draft's pieces that are tried in another box."""


def secret_choice(game: Game[Any], answers_so_far: int = 0) -> Option:
    decision = game.decision
    assert decision, "the game is over"
    if answers_so_far > _WHIMS:
        return decision.options[0]
    chance = Random(f"{game.seed}:chance:{game.account.decisions}")
    if decision.draft:
        return decision.draft.commit(_plan(game, decision, chance))
    if chosen := game.rules.umpire(game.runner.state).by_chance(decision, not answers_so_far):
        return chosen
    weights = game.rules.guide(game.runner.state).weigh(decision)
    return chance.choices(decision.options, weights)[0]


def _plan(game: Game[Any], decision: Decision, chance: Random) -> Plan:
    """One of the proposals that use the most pieces, shuffled. The first box holds the unused."""
    plans = [option.plan for option in decision.options if option.plan]
    fewest = min(len(plan[0][1]) for plan in plans)
    plan = chance.choice([plan for plan in plans if len(plan[0][1]) == fewest])
    for piece in [id for _, ids in plan[1:] for id in ids if chance.random() < _RESHUFFLED]:
        to = chance.choice(plan[1:])[0]
        varied = tuple(
            (box, (*(id for id in ids if id != piece), *[piece] * (box == to))) for box, ids in plan
        )
        plan = plan if game.check(varied) else varied
    return plan
