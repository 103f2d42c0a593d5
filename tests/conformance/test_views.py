"""The window's views reuse work from click to click, and must match views made from nothing."""

from random import Random

import pytest
from msgspec import structs

from sinaiwar import new_game
from sinaiwar.players.random_player import random_choice
from tests.conformance.recording import SEED, VIEWERS, every_game, scenarios_of


def shown(guide):
    """The stacks may come in any order."""
    scene = guide.scene()
    stacks = sorted(scene.stacks, key=lambda stack: stack.place)
    return structs.replace(scene, stacks=stacks), guide.overlays(None)


def compare_views(start, decisions):
    game, chance = new_game(start.id, SEED, start.options), Random(SEED)
    while game.decision and game.account.decisions < decisions:
        game.choose(random_choice(game, SEED))
        if chance.random() < 0.05:
            game.undo()
        viewer = chance.choice(VIEWERS)
        kept = shown(game.rules.guide_for(game.runner.state, viewer))
        assert kept == shown(game.rules.guide(game.known_to(viewer))), (start, game.account)


@every_game
def test_a_reused_view_is_never_stale(box):
    compare_views(scenarios_of(box)[-1], 80)


@pytest.mark.slow
@every_game
def test_nor_in_longer_play(box):
    for start in scenarios_of(box)[::6]:
        compare_views(start, 400)
