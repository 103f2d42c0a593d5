"""Two games that differ only in a secret look the same to the side that may not know it."""

from random import Random

import msgspec
from msgspec import structs

from sinaiwar.engine.log import PUBLIC
from sinaiwar.engine.ruleset import SIDES
from tests.conformance.recording import SEED, every_scenario, recording, spread

PLAYED_ON = 6


def twin_of(played, moment, viewer):
    """The game at this moment, with other secrets and other dice to come; None if it has none."""
    rules, point = played.game.rules, moment.rest_point
    state = msgspec.msgpack.decode(point.packed, type=rules.state_type)
    if not rules.vary_secrets(state, viewer, Random(moment.index)):
        return None
    varied = structs.replace(point, state=msgspec.msgpack.encode(state))
    assert varied.packed != point.packed
    return played.game_at(moment, varied, seed=SEED + 1)


def assert_alike(game, twin, viewer):
    if game.decision is None and twin.decision is None:
        assert not game.can_undo  # the verdict turns everything face up
        return
    assert game.view(viewer) == twin.view(viewer)
    assert game.view(PUBLIC) == twin.view(PUBLIC)
    decision, other = game.decision, twin.decision
    assert (decision and decision.side) == (other and other.side)
    if decision and decision.side == viewer:
        assert decision == other
        guides = [each.rules.guide(each.known_to(viewer)) for each in (game, twin)]
        for option in spread([o for o in decision.options if o.manner != "step"], 10):
            assert guides[0].forecast(option) == guides[1].forecast(option)


@every_scenario
def test_no_view_shows_a_secret(scenario):
    played = recording(scenario)
    rules, varied = played.game.rules, 0
    samples = played.one_of_each_topic() + spread(played.moments, 20)
    for moment in samples:
        for viewer in SIDES:
            twin = played.state_at(moment)
            if not rules.vary_secrets(twin, viewer, Random(moment.index)):
                continue
            varied += 1
            packed = msgspec.msgpack.encode(twin)
            assert twin != played.state_at(moment)
            for who in (viewer, PUBLIC):
                copy = msgspec.msgpack.decode(packed, type=rules.state_type)
                seen = rules.redact(played.state_at(moment), who), rules.redact(copy, who)
                # As bytes, since even the order of a mapping could tell.
                assert msgspec.json.encode(seen[0]) == msgspec.json.encode(seen[1])
    assert varied >= len(samples) // 2


@every_scenario
def test_nothing_can_be_learnt_from_options_pauses_or_an_action_that_can_be_undone(scenario):
    played = recording(scenario)
    at_rest = [m for m in played.decided if not m.tail and not m.has_rolled]
    by_choice = {(m.decision.topic, played.choices[m.index].verb): m for m in at_rest}
    secret = [moment for moment in at_rest if moment.decision.secret]
    samples, varied = spread(list(by_choice.values()), 12) + secret + spread(at_rest, 4), 0
    for moment in samples:
        viewer = moment.decision.side
        twin = twin_of(played, moment, viewer)
        if twin is None:
            continue
        varied += 1
        game = played.game_at(moment)
        assert_alike(game, twin, viewer)
        player = game.player(viewer)
        for choice in played.choices[moment.index :][:PLAYED_ON]:
            game.choose(choice)
            twin.choose(choice)
            assert game.can_undo == twin.can_undo, (moment.index, choice)
            if game.clerk.point_of_no_return and twin.clerk.point_of_no_return:
                break  # a roll or a reveal, after which the games may rightly differ
            if game.player(viewer) != player:
                break  # the side has passed to the player whose secrets were varied
            assert_alike(game, twin, viewer)
            if not game.can_undo:
                break
    assert varied >= len(samples) // 3
