"""Fire Cans and Gun Dishes (14.4, 14.5)."""

import pytest

from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.state import DAMAGED, HEAVY, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.under_fire import (
    MISS,
    ONE_HURT,
    act,
    ask,
    lines,
    modifiers_of,
    phantoms,
    seen,
    totals,
)


def fire_can(bench, hex="4023", **fields):
    return bench.site("fire_can", hex, **{"orders": {"gun": "first"}} | fields)


@pytest.mark.rule("14.42", "14.44")
def test_a_fire_can_is_located_for_good_when_it_first_switches_on():
    bench = Bench()
    can = fire_can(bench, on=False, shown="hidden")
    bench.run(("admin", "arab"))
    assert can.id not in seen(bench).sites
    bench.commit("switch", can)
    assert seen(bench).sites[can.id].on
    bench.commit("switch", can)
    assert (seen(bench).sites[can.id].shown, can.on) == ("located", False)


@pytest.mark.rule("14.4", "14.43", "14.44")
@pytest.mark.parametrize(
    ("hex", "band", "on", "needs"),
    [
        ("4023", LOW, True, "needs 14 at Low"),
        ("4023", HIGH, True, "needs 18 at High"),
        ("4024", LOW, True, None),
        ("4023", DECK, True, None),
        ("4023", LOW, False, None),
    ],
)
def test_a_radiating_fire_can_reaches_two_hexes_above_the_deck(hex, band, on, needs):
    bench = Bench()
    fire_can(bench, hex, on=on)
    act(bench, phantoms(bench, band), dice=MISS if needs else ())
    assert [entry.detail for entry in lines(bench, "fires at")] == ([needs] if needs else [])


@pytest.mark.rule("14.43", "14.52")
def test_aimed_guns_fire_after_the_barrage_and_once_a_turn():
    bench = Bench()
    bench.site("gun_dish", "4021")
    fire_can(bench, "4021")
    bench.site("aaa", "4021")
    act(bench, phantoms(bench, LOW), dice=MISS * 3)
    bench.roll(*MISS)
    bench.steps("left left left ahead")
    firers = [entry.text.split(" 4021")[0] for entry in lines(bench, "fires at")]
    assert firers == ["Light AAA", "Fire Can", "Gun Dish", "Light AAA"]


@pytest.mark.rule("14.43", "14.52")
def test_aimed_guns_may_fire_again_after_the_admin_phase():
    bench = Bench()
    guns = [fire_can(bench, fired=True), bench.site("gun_dish", "4021", fired=True)]
    phantoms(bench)
    bench.run(("upkeep", "israeli"))
    assert not any(gun.fired for gun in guns)


@pytest.mark.rule("14.43", "19.2", "19.22", "19.41")
@pytest.mark.parametrize(("pods", "state"), [(True, SOUND), (False, DAMAGED)])
def test_f4_a_pair_still_jams_a_fire_can_at_close_range(pods, state):
    bench = Bench()
    fire_can(bench)
    flight = phantoms(bench, LOW, size=2, pods=pods)
    act(bench, flight, dice=[*totals(14, 10), *ONE_HURT * (not pods)])
    assert flight.sheet.aircraft == [state, SOUND]


@pytest.mark.rule("14.43")
def test_the_owner_may_hold_a_fire_can_for_a_later_step():
    bench = Bench()
    ask(bench)
    can = fire_can(bench)
    act(bench, phantoms(bench))
    bench.do("hold")
    bench.roll(*MISS)
    bench.steps("ahead fire")
    assert can.fired


@pytest.mark.rule("14.43")
@pytest.mark.parametrize(
    ("preset", "hex", "steps", "fires"),
    [
        ("best", "4023", "ahead", False),
        ("best", "4019", "ahead", True),
        ("best", "4022", "left left left", True),
        ("hold", "4019", "ahead", False),
    ],
)
def test_the_best_moment_is_lost_jamming_or_the_last_chance(preset, hex, steps, fires):
    bench = Bench()
    can = fire_can(bench, hex, orders={"gun": preset})
    act(bench, phantoms(bench), steps, MISS * fires)
    assert can.fired == fires


@pytest.mark.rule("14.51", "14.52")
def test_a_gun_dish_is_unseen_until_it_fires_and_ignores_jamming():
    bench = Bench()
    ask(bench)
    dish = bench.site("gun_dish", "4021", on=False, shown="hidden")
    assert dish.id not in seen(bench.run()).sites
    flight = phantoms(bench, DECK, pods=True)
    act(bench, flight, dice=[*totals(12, 8), *ONE_HURT])
    assert dish.id in seen(bench).sites
    assert (flight.sheet.aircraft[0], modifiers_of(bench, "Flak damage")) == (DAMAGED, {})


@pytest.mark.rule("14.52")
@pytest.mark.parametrize(
    ("hex", "band", "fields"),
    [
        ("4121", LOW, {}),
        ("4021", MEDIUM, {}),
        ("4021", LOW, {"suppression": 1}),
        ("4021", LOW, {"damage": HEAVY}),
    ],
)
def test_a_gun_dish_must_be_unhurt_and_under_a_low_flight(hex, band, fields):
    bench = Bench()
    dish = bench.site("gun_dish", hex, **fields)
    act(bench, phantoms(bench, band))
    assert not dish.fired
