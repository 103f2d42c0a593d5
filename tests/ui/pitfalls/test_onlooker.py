"""The aids tell nothing of a secret, whether it is the mover's or the onlooker's."""

import pytest

from sinaiwar.controller import aftermath
from sinaiwar.controller.answers import Inquiry
from sinaiwar.controller.controller import Controller
from sinaiwar.controller.describing import describe
from sinaiwar.controller.gazetteer import Gazetteer
from sinaiwar.controller.highlights import Highlights
from sinaiwar.controller.sources import Sources
from sinaiwar.controller.table import Table
from sinaiwar.controller.timeline import Timeline
from sinaiwar.controller.trails import trails
from sinaiwar.controller.umpiring import Umpiring
from sinaiwar.engine.log import EVERYTHING, PUBLIC
from sinaiwar.engine.ruleset import other
from tests.ui.scenes import under_way


def told(game, hexes, *, peek=False):
    """What each aid says at a hotseat table, of these hexes and of the game."""
    game.record_position()  # so that the replay ends on this game's own secrets
    table = Table(game.rules, game)
    table.lift_curtain()
    if peek and table.discreet:
        table.toggle_peek()
    controller, (hex_map,) = Controller(table), game.rules.maps.values()
    timeline, umpiring = Timeline(game, table.viewer), Umpiring(controller)
    inquiry = Inquiry(controller, Sources(game.rules))
    forces = game.rules.surveyor(game.known_to(table.viewer)).order_of_battle()
    subjects = {}
    for subject in (*umpiring.tracks(), *(s for hex in hexes for s in umpiring.at(hex))):
        umpiring.pick(subject.id)
        subjects[subject.name] = [(each.label, each.value, each.told) for each in umpiring.settings]
    return table.viewer, {
        "description": [describe(table, Highlights(), hex_map.id, hex) for hex in hexes],
        "why": [str(inquiry.answer(each)) for hex in hexes for each in (hex, inquiry.at(hex))],
        "umpire": subjects,
        "rewind": list(umpiring.moments()),
        "find": [Gazetteer(forces, [hex_map]).search(text) for text in ("1", "s")],
        "order of battle": forces,
        "trails": trails(table),
        "replay": (timeline.last, timeline.sight(timeline.last).scene, timeline.log(timeline.last)),
        "plots": aftermath.plots(timeline),
    }


@pytest.mark.parametrize(
    ("title", "whose"),
    [
        ("valley", "mover"), ("valley", "onlooker"), ("crisis", "mover"), ("crisis", "onlooker"),
        ("elusive", "onlooker"),  # a flight is moved with nobody looking on
    ],
)  # fmt: skip
def test_no_aid_tells_two_games_apart_that_differ_in_a_secret(title, whose):
    game = under_way(title)
    mover = game.decision.side
    twin = under_way(title, secrets_kept_from=other(mover) if whose == "mover" else mover)
    truths = [
        {stack.hex: stack for stack in each.rules.guide(each.known_to(EVERYTHING)).scene().stacks}
        for each in (game, twin)
    ]
    differing = {hex for hex in (*truths[0], *truths[1]) if len({t.get(hex) for t in truths}) > 1}
    hexes = sorted(differing)[:6]
    assert hexes
    (viewer, one), (_, another) = (told(g, hexes, peek=whose != "mover") for g in (game, twin))
    assert viewer == (PUBLIC if whose == "mover" else mover)
    for aid in one:
        assert one[aid] == another[aid], aid
