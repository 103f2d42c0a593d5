"""Two games that differ only in a secret must look the same to the side that may not know it."""

import msgspec
import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import golan
from tests.games.valley.bench import two_dice

pytestmark = pytest.mark.rule("BCS 1.10")


def seen_by(bench, side):
    """The view as bytes, so that order counts too, and all that is offered with it."""
    decision, guide = bench.decision, bench.guide(side)
    ours = decision.side == side
    return (
        msgspec.json.encode(bench.game.view(side)),
        decision if ours else decision.topic,
        [guide.forecast(option) for option in decision.options if ours],
    )


def syrian_stack(top, beneath, **fields):
    """The two `beneath` lie under `top` in 30.19, and under a tank far away."""
    bench = golan(day=7)
    bench.unit(f"sy-7/{top}", "30.19", rank=1)
    bench.unit("sy-7/i-assad", "36.10", rank=1)
    for name in sorted(beneath):
        bench.unit(f"sy-7/{name}", "30.19" if name == beneath[0] else "36.10", **fields)
    return bench


def pairs(top, first, second):
    return [syrian_stack(top, (first, second)), syrian_stack(top, (second, first))]


def assert_alike(benches, side):
    one, other = (seen_by(bench, side) for bench in benches)
    assert one == other


def test_the_top_unit_and_the_formations_markers_show_but_nothing_beneath():
    bench = syrian_stack("i-78", ("151-68", "183"), steps=2)
    bench.unit("sy-7/tank-arm")
    bench.state.formations["sy-7"].arty = 2

    view = bench.run().game.view("israeli").state

    assert [(p.id, p.steps) for p in view.pieces.values() if p.hex == "30.19"] == [
        ("sy-7/i-78-arm-bn", 3),
        ("?30.19#1", 1),
    ]
    assert (view.pieces["sy-7/tank-arm-bn"].place, view.formations["sy-7"].arty) == ("support", 2)


def test_a_stacks_zoc_shows_but_not_how_deep_the_unit_lies_that_has_it():
    benches = golan(day=7), golan(day=7)
    for bench, deployed in zip(benches, ("241-68", "282-68"), strict=True):
        for name, rank in (("151-68", 2), ("241-68", 1), ("282-68", 0)):
            bench.unit(f"sy-7/{name}", "30.19", rank=rank).face = "move"
        bench.state.pieces[f"sy-7/{deployed}-inf-bn"].face = "deployed"
        bench.run()

    assert_alike(benches, "israeli")
    assert any(p.veiled_zoc for p in benches[0].game.view("israeli").state.pieces.values())


def test_an_engagement_pauses_alike_and_reveals_only_the_unit_that_answers():
    benches = pairs("i-78", "ii-78", "151-68")
    for bench in benches:
        bench.unit("il-36/77-7", "30.20")
        bench.activities("il-36", objectives=["30.19"]).roll(*two_dice(4))
    assert_alike(benches, "israeli")

    for verb in ("engage", "target"):
        for bench in benches:
            bench.do(verb, bench.state.pieces["sy-7/i-78-arm-bn"] if verb == "target" else None)
        assert_alike(benches, "israeli")


def test_an_attack_that_fails_reveals_only_the_action_rating_unit():
    benches = pairs("183", "151-68", "iv-78")
    for bench in benches:
        bench.unit("il-36/12-1", "30.20")
        bench.activities("il-36", objectives=["30.19"]).roll(*two_dice(2))

    for verb in ("attack", "defender", "suppress"):
        assert_alike(benches, "israeli")
        for bench in benches:
            bench.do(verb)
    assert_alike(benches, "israeli")


def test_the_defender_chooses_without_knowing_who_attacks_or_could_assist():
    benches = pairs("i-78", "151-68", "183")
    for bench in benches:
        for name in ("12-1", "13-1"):
            bench.unit(f"il-36/{name}", "30.20")
        bench.activities("sy-7", objectives=["30.20"]).do("attack")

    assert benches[0].decision.side == "israeli"
    assert_alike(benches, "israeli")


def test_the_pause_for_an_assist_does_not_tell_whether_a_buried_unit_is_prepared():
    benches = []
    for face in ("deployed", "move"):
        benches.append(bench := golan())
        bench.unit("il-36/12-1", "30.20")
        attacker = bench.unit("sy-7/183", "30.19", rank=1)
        bench.unit("sy-7/151-68", "30.19", face=face)
        bench.activities("sy-7", objectives=["30.20"]).do("attack", attacker)

    assert_alike(benches, "israeli")


def test_a_buried_unit_spots_and_flips_unseen():
    benches = pairs("i-78", "151-68", "183")
    for bench in benches:
        bench.unit("il-36/12-1", "30.21")
        buried = bench.position.combat_units("30.19", "arab")[-1]
        bench.activities("sy-7", objectives=["30.21"]).roll(1)
        bench.do("flip", buried)
        bench.do("barrage", buried)

    assert_alike(benches, "israeli")


def test_a_repl_for_a_buried_unit_does_not_tell_its_kind():
    benches = [
        syrian_stack("i-78", names, steps=1) for names in (("ii-78", "183"), ("183", "ii-78"))
    ]
    for bench in benches:
        bench.roll(6)
        bench.run(Task("roll_repls", "arab", "golan"), Task("spend_repls", "arab", "golan"))
        bench.do("rebuild", bench.position.combat_units("30.19", "arab")[-1])

    assert_alike(benches, "israeli")


def test_air_points_left_show_neither_in_a_view_nor_in_the_pauses_of_an_attack():
    benches = []
    for points in (0, 3):
        benches.append(bench := golan())
        bench.unit("il-36/12-1", "30.20")
        bench.unit("sy-7/151-68", "30.19")
        bench.position.forces("golan", "israeli").air_points = points
        bench.activities("il-36", objectives=["30.19"], arty=0).do("attack")

    assert_alike(benches, "arab")


def test_the_first_answer_to_a_ceasefire_is_hidden_from_the_second_player():
    benches = []
    for answer in ("honour", "violate"):
        benches.append(bench := golan("golan", day=21))
        bench.state.ceasefire_today, bench.state.ceasefires = True, 1
        bench.run(Task("truce", "israeli"), Task("truce", "arab")).do(answer)

    assert_alike(benches, "arab")
