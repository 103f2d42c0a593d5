import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import golan, piece, pieces_offered
from tests.games.valley.bench import Bench


def kill_the_last_tank(bench):
    firer = bench.unit("il-36/77-7", "30.20")
    bench.unit("sy-7/i-78", "30.19", steps=1)
    bench.activities("il-36")
    bench.engage(firer, "30.19", 12)
    return bench.state.formations["sy-7"]


def wipe_out(bench, id):
    for each in bench.position.troops(bench.state.formations[id]):
        each.place, each.hex, each.steps = "dead", None, 0


@pytest.mark.rule("BCS 6.2a", "BCS 6.2b")
def test_with_its_last_real_unit_a_formation_loses_its_hq_trains_support_and_guns():
    bench = golan()
    bench.state.formations["sy-7"].arty = 2
    support = bench.unit("sy-7/tank-arm")

    formation = kill_the_last_tank(bench)

    assert (formation.status, support.place) == ("destroyed", "disbanded")
    assert piece(bench, "sy-7/hq").hex is piece(bench, "sy-7/trains").hex is None
    assert bench.position.forces("golan", "arab").arty_free == 2


@pytest.mark.rule("BCS 6.2a")
@pytest.mark.parametrize(
    ("id", "hex", "fields"),
    [
        ("arab-golan/65-atgm", "33.12", {"formation": "sy-7"}),
        ("sy-7/151-68", None, {"place": "waiting", "entries": ["33.01"]}),
    ],
    ids=["an assigned unit", "one waiting off the map"],
)
def test_any_unit_in_play_keeps_it_alive(id, hex, fields):
    bench = golan()
    bench.unit(id, hex, **fields)

    assert kill_the_last_tank(bench).status == "unused"


@pytest.mark.rule("BCS 6.2c")
def test_with_nobody_to_come_it_is_gone_for_good_and_its_dead_take_no_repls():
    bench = golan()
    kill_the_last_tank(bench)
    bench.state.activation = None
    bench.roll(6)

    bench.run(Task("roll_repls", "arab", "golan"), Task("spend_repls", "arab", "golan"))

    assert (bench.decision.topic, bench.offered("rebuild")) == ("replacements", [])


@pytest.mark.rule("BCS 6.2c", "BCS 6.2d")
def test_reinforcements_at_an_entry_area_bring_it_back_tired_with_its_support_and_its_dead():
    bench = Bench("campaign", keep=True)
    wipe_out(bench, "il-36")
    for id in ("ben-hanan", "katz", "269", "13-1"):
        piece(bench, f"il-36/{id}").place = "gone"
    support = bench.invent("il-36", "Guns", support={"av": 5, "av_type": "limited"})
    formation, support.steps = bench.state.formations["il-36"], 2
    bench.run(Task("turn_end"))
    assert (formation.status, support.place) == ("destroyed", "disbanded")

    bench.run(Task("arrivals", "israeli"))
    while bench.decision.topic != "air_display":
        bench.game.choose(bench.decision.default)

    assert (formation.status, formation.fatigue) == ("unused", 2)
    assert piece(bench, "il-36/hq").hex in ("44.35", "37.35")
    assert (support.place, support.steps, piece(bench, "il-36/77-7").place) == (
        "support",
        2,
        "dead",
    )


@pytest.mark.rule("BCS 6.2d")
def test_an_hq_at_which_units_are_due_stays_on_the_map_and_goes_on_activating():
    bench = Bench(keep=True)
    wipe_out(bench, "sy-7")

    bench.run(Task("first_player", front="golan"), Task("activations", front="golan"))

    assert "sy-7/hq" in pieces_offered(bench, "activate")
    assert piece(bench, "sy-7/tank-arm").place == "support"
