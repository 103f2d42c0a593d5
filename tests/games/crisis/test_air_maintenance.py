import pytest

from sinaiwar.games.crisis.air import defences
from sinaiwar.games.crisis.state import Task
from tests.games.crisis.bench import Bench
from tests.games.crisis.skies import offered_units, planes, skies, totals

COMBAT_UNITS = [
    *(f"Phantom-{n}" for n in (1, 2, 3, 4)),
    *(f"Skyhawk-{n}" for n in (1, 2, 3, 4, 5)),
    *("Mirage-1", "Mirage-2", "Kfir-1", "Mystere-1", "Mystere-2"),
]


def maintain(bench, *dice):
    bench.roll(*dice)
    return bench.run(Task("maintenance"))


def to_the_golan(bench, total, halve=False):
    bench.roll(*totals(total))
    bench.run(Task("golan")).do("yes" if halve else "no")


def plan(bench, *sent):
    (home, staying), (away, going) = bench.decision.draft.proposal
    return (home, tuple(id for id in (*staying, *going) if id not in sent)), (away, sent)


def proposed(bench):
    return bench.decision.draft.proposal[1][1]


@pytest.mark.rule("3.2", "18.1.1")
@pytest.mark.parametrize(
    ("id", "steps", "total", "box"),
    [
        ("Phantom-1", 2, 9, "ready1"),
        ("Phantom-1", 2, 10, "flown"),
        ("Phantom-1", 1, 9, "flown"),
        ("MiG21-1", 2, 6, "ready1"),
        ("MiG21-1", 2, 7, "flown"),
        ("MiG17-1", 1, 6, "ready1"),
    ],
)
def test_a_flown_unit_must_pass_a_maintenance_check(id, steps, total, box):
    bench = Bench()
    (air,) = planes(bench, id, box="flown", steps=steps)
    maintain(bench, *totals(total))
    assert air.box == box


@pytest.mark.rule("18.0", "18.1", "18.1.1")
def test_ready_2_the_golan_front_and_the_days_arrivals_go_to_ready_1_without_a_roll():
    bench = Bench(turn=5)
    ready = planes(bench, "MiG21-1", box="ready2") + planes(bench, "Kfir-1", box="golan")
    today, later = planes(bench, "Phantom-5", "MiG21-9", box="due")
    today.due, later.due = 5, 7
    maintain(bench)
    assert [air.box for air in (*ready, today, later)] == ["ready1"] * 3 + ["due"]


@pytest.mark.rule("12.3", "21.1.2")
def test_an_air_replacement_restores_a_unit_of_its_type_where_it_stands():
    bench = Bench(turn=17)  # the second day of the US Airlift: a Phantom
    phantom, _ = planes(bench, "Phantom-1", "Skyhawk-1", steps=1)
    planes(bench, "Phantom-2", box="eliminated", steps=0)
    planes(bench, "Phantom-3")
    maintain(bench)
    assert offered_units(bench, "restore") == {"Phantom-1", "Phantom-2"}
    bench.do("restore", phantom)
    assert (phantom.steps, phantom.box) == (2, "ready1")
    assert bench.decision.topic == "end_phase"


@pytest.mark.rule("12.3", "18.1.1")
def test_an_eliminated_unit_returns_to_flown_with_one_step_and_after_the_checks():
    bench = Bench(turn=17)
    (phantom,) = planes(bench, "Phantom-1", box="eliminated", steps=0)
    maintain(bench).do("restore", phantom)
    assert (phantom.steps, phantom.box) == (1, "flown")


@pytest.mark.rule("12.3")
def test_an_air_replacement_is_not_saved_for_another_day():
    bench = Bench(turn=17)
    (phantom,) = planes(bench, "Phantom-1", steps=1)
    maintain(bench).do("decline")
    bench.state.turn = 19
    maintain(bench)
    assert (bench.decision.topic, phantom.steps) == ("end_phase", 1)


@pytest.mark.rule("12.3", "21.1")
def test_no_aircraft_are_replaced_before_the_airlift():
    bench = Bench(turn=13)
    planes(bench, "Phantom-1", "Skyhawk-1", steps=1)
    assert maintain(bench).decision.topic == "end_phase"


@pytest.mark.rule("18.2.4")
@pytest.mark.parametrize(
    ("track", "before", "die", "after"),
    [
        ("radar", 2, 2, 2),
        ("radar", 2, 3, 3),
        ("radar", 2, 5, 3),
        ("radar", 2, 6, 4),
        ("radar", 5, 6, 6),
        ("sam", 5, 5, 5),
        ("sam", 5, 6, 6),
    ],
)
def test_a_damaged_track_rolls_for_repair(track, before, die, after):
    bench = Bench()
    setattr(bench.state.tracks["Suez"], track, before)
    maintain(bench, die)
    assert getattr(bench.state.tracks["Suez"], track) == after


@pytest.mark.rule("18.2.4", "21.1.2")
def test_a_sam_replacement_adds_a_box_to_the_chosen_track_on_top_of_its_repair():
    bench = Bench(turn=9)  # the first day of the USSR Airlift: SAMs
    tracks = bench.state.tracks
    tracks["Ismailia"].sam = tracks["Suez"].sam = 5
    maintain(bench, 1, 6)
    assert {option.word for option in bench.offered("restock")} == {"Ismailia", "Suez"}
    bench.do("restock", word="Suez")
    assert (tracks["Ismailia"].sam, tracks["Suez"].sam) == (5, 7)


@pytest.mark.rule("18.2.3", "18.2.4")
def test_c50_every_second_site_lost_lowers_the_sam_value_and_its_maximum():
    bench, seen = Bench(turn=9), []
    for hex in ("1929", "1931", "2033", "2130"):
        defences.destroy_site(bench.position, hex)
        seen.append(bench.state.tracks["Suez"].sam)
    assert seen == [10, 9, 9, 8]
    maintain(bench)  # no roll, and the day's SAM Replacement has nowhere to go
    assert [bench.state.tracks[zone].sam for zone in ("Suez", "Ismailia")] == [8, 10]


@pytest.mark.rule("18.2.3")
@pytest.mark.parametrize(("name", "destroyed"), [("T113", ["1719"]), ("Matkal", [])])
def test_any_enemy_unit_but_a_commando_destroys_a_site_by_entering_it(name, destroyed):
    bench = Bench()
    unit = bench.unit(name, "1720")
    bench.play("israeli", "movement").move(unit, "1719")
    assert bench.state.destroyed_sites == destroyed


@pytest.mark.rule("18.1.2")
def test_c9_two_thirds_of_fourteen_go_to_the_golan():
    bench, *_ = skies(*COMBAT_UNITS, turn=3)
    bench.state.air["Skyhawk-5"].steps = 1
    to_the_golan(bench, 7)
    assert len(proposed(bench)) == 9
    phantoms, skyhawks, others = COMBAT_UNITS[:4], COMBAT_UNITS[4:9], COMBAT_UNITS[9:]
    legal = plan(bench, *phantoms[:3], *skyhawks[:3], *others[:3])
    assert not bench.game.check(legal)
    for refused in (
        (*phantoms[:3], *skyhawks[:2], "Skyhawk-5", *others[:3]),
        (*phantoms[:3], *skyhawks[:2], *others[:4]),
        (*phantoms, *skyhawks[:3], *others[:2]),
        (*phantoms[:3], *skyhawks[:4], *others[:2]),
        (*phantoms[:3], *skyhawks[:3], *others[:2]),
    ):
        assert bench.game.check(plan(bench, *refused))
    assert not bench.game.check(plan(bench, *phantoms[:3], *skyhawks[:3], "Skyhawk-5", *others[:2]))
    bench.roll(*totals(*[7] * 9))
    bench.game.choose(bench.decision.draft.commit(legal))
    assert {air.id for air in bench.state.air.values() if air.box == "golan"} == {*legal[1][1]}


@pytest.mark.rule("18.1.2")
def test_helicopters_and_transports_give_up_their_share_separately():
    lifters = ["CH53-1", "Frelon-1", "Noratlas-1"]
    bench, *_ = skies("Phantom-1", "Skyhawk-1", "Mirage-1", *lifters, turn=17)
    to_the_golan(bench, 5)  # a half of three, rounded down, and again
    assert len(proposed(bench)) == 2
    assert not bench.game.check(plan(bench, "Mirage-1", "Noratlas-1"))
    assert bench.game.check(plan(bench, *lifters[:2]))


@pytest.mark.rule("18.1.2")
def test_c52_halving_the_modifier_doubles_the_next_days():
    bench = Bench(turn=5)
    to_the_golan(bench, 12, halve=True)
    bench.state.turn = 7
    bench.roll(*totals(12))
    assert bench.run(Task("golan")).decision.topic == "end_phase"
    bench.state.turn = 9
    to_the_golan(bench, 12)
    rolls = [entry for entry in bench.clerk.entries if entry.dice]
    assert [entry.modifiers[0].value for entry in rolls] == [-1, -6, -2]


@pytest.mark.rule("3.2", "18.1.1")
@pytest.mark.parametrize(
    ("turn", "steps", "total", "left"),
    [(3, 2, 9, 2), (3, 2, 10, 1), (5, 2, 11, 2), (5, 2, 12, 1), (5, 1, 12, 0)],
)
def test_units_on_the_golan_front_risk_damage(turn, steps, total, left):
    bench, *_ = skies("Phantom-1", "Skyhawk-1", turn=turn)
    (mirage,) = planes(bench, "Mirage-1", steps=steps)
    to_the_golan(bench, 2)
    bench.roll(*totals(total))
    bench.do("commit")
    assert (mirage.steps, mirage.box) == (left, "golan" if left else "eliminated")
