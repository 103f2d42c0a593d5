"""AAA concentrations, small arms and organic flak (14.2, 14.3, 14.6)."""

from datetime import date

import pytest

from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, DESTROYED, LOST, SOUND, Run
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
    start,
    totals,
)


def barrages(bench):
    return [entry.detail for entry in lines(bench, "fires at")]


@pytest.mark.rule("14.2")
@pytest.mark.parametrize("turn", [0, 2])
def test_aaa_is_activated_for_good_in_the_radar_or_admin_phase(turn):
    bench = Bench()
    bench.state.turn = turn
    gun = bench.site("aaa", "4022", on=False, shown="hidden")
    bench.run(("admin", "arab"))
    assert gun.id not in seen(bench).sites
    bench.commit("activate", gun)
    assert seen(bench).sites[gun.id].on
    assert not [option for option in bench.decision.options if option.piece == gun.id]


@pytest.mark.rule("14.2")
@pytest.mark.parametrize(("hex", "step"), [("4022", "ahead"), ("4021", "left left left")])
def test_hidden_aaa_wakes_and_fires_when_a_flight_comes_or_turns_next_to_it(hex, step):
    bench = Bench()
    gun = bench.site("aaa", hex, on=False, shown="hidden")
    act(bench, phantoms(bench, LOW, detected=True), step, MISS)
    assert (gun.on, gun.shown, barrages(bench)) == (True, "located", ["needs 18 at Low"])


@pytest.mark.rule("14.2", "14.3")
@pytest.mark.parametrize("on", [False, True])
def test_aaa_two_hexes_away_neither_wakes_nor_fires(on):
    bench = Bench()
    gun = bench.site("aaa", "4023", on=on, orders={"aaa": "eager"})
    act(bench, phantoms(bench, LOW))
    assert gun.on == on


@pytest.mark.rule("14.3", "14.31")
@pytest.mark.parametrize(
    ("steps", "needs"),
    [
        ("ahead", "needs 19 at Medium"),
        ("ahead descend", "needs 17 at Low"),
        ("ahead left descend", "needs 17 at Low"),
        ("left left", "needs 19 at Medium"),
        ("dive", "needs 1"),
    ],
)
def test_each_action_in_the_zone_draws_one_barrage(steps, needs):
    bench = Bench()
    bench.site("aaa", "4021", density="medium")
    act(bench, phantoms(bench), steps, MISS)
    assert [detail[: len(needs)] for detail in barrages(bench)] == [needs]


@pytest.mark.rule("14.3")
def test_pressing_a_dive_attack_draws_a_further_barrage():
    bench = Bench()
    bench.raid("4022")
    bench.site("aaa", "4023", density="medium")
    flight = phantoms(bench, LOW, task="bombing", raid=0, load=("bombs",))
    bench.roll(*MISS * 8)
    start(bench, flight)
    bench.do("ahead")
    bench.do("run", word="dive")
    bench.do("ahead")
    bench.do("press")
    assert len(barrages(bench)) == 2


@pytest.mark.rule("14.3")
def test_lofting_a_shrike_draws_a_further_barrage():
    bench = Bench()
    bench.site("aaa", "4121", density="medium")
    bench.site("sa2", "4025")
    flight = phantoms(bench, task="sead", load=("shrike",))
    bench.roll(*MISS * 8)
    start(bench, flight)
    bench.steps("ahead shrike")
    assert len(barrages(bench)) == 2


@pytest.mark.rule("14.3")
def test_attacking_a_flight_in_the_zone_draws_a_barrage():
    bench = Bench()
    bench.site("aaa", "4023", density="medium")
    flight = phantoms(bench)
    bench.flight("mig21pfm", "4022", detected=True, orders={"disengage": "never"})
    bench.roll(*totals(20, 2), *MISS * 20)
    start(bench, flight)
    bench.steps("ahead engage")
    assert lines(bench, "Medium AAA 4023 fires at IAF")


@pytest.mark.rule("14.31")
@pytest.mark.parametrize("choice", [None, "shot1"])
def test_b15_a_climb_is_fired_on_once_at_either_band(choice):
    bench = Bench()
    bench.site("aaa", "4020", density="medium")
    bench.state.commands["arab"].asks = choice is not None
    bench.roll(*MISS)
    start(bench, phantoms(bench, LOW))
    bench.steps("climb ahead")
    if choice:
        bench.do(choice)
    assert barrages(bench) == ["needs 19 at Medium" if choice else "needs 17 at Low"]


@pytest.mark.rule("14.31")
def test_b16_of_two_concentrations_only_the_better_fires():
    bench = Bench()
    bench.site("aaa", "4022")
    bench.site("aaa", "4121", density="medium")
    act(bench, phantoms(bench, LOW), dice=totals(16))
    assert [entry.text for entry in lines(bench, "fires at")] == [
        "Medium AAA 4121 fires at IAF 1: a miss"
    ]


@pytest.mark.rule("14.31")
def test_f1_a_hit_on_a_run_cripples_identifies_and_tests_morale():
    bench = Bench()
    bench.site("aaa", "4022", density="medium")
    flight = phantoms(bench, LOW, run=Run("level", "4022"))
    act(bench, flight, dice=[*totals(17, 14), *ONE_HURT])
    assert flight.sheet.aircraft == [CRIPPLED, SOUND, SOUND, SOUND]
    assert flight.identified
    assert lines(bench, "Morale")


@pytest.mark.rule("14.31", "14.32")
def test_f2_suppression_blunts_the_damage_and_the_bombing_modifier():
    bench = Bench()
    bench.site("aaa", "4022", density="medium", suppression=2)
    flight = phantoms(bench, LOW, run=Run("level", "4022"))
    act(bench, flight, dice=totals(17, 11))
    assert (flight.sheet.aircraft, flight.run.flak) == ([SOUND] * 4, 0)


@pytest.mark.rule("14.31")
def test_every_result_of_a_hit_applies():
    bench = Bench()
    bench.site("aaa", "4022")
    flight = phantoms(bench, LOW, run=Run("level", "4022"))
    killed_with_its_crew = (1, 1, 1)
    act(bench, flight, dice=[*totals(18, 20), *killed_with_its_crew, *ONE_HURT])
    assert flight.sheet.aircraft == [LOST, DAMAGED, SOUND, SOUND]


@pytest.mark.rule("14.31")
def test_f3_light_aaa_cannot_reach_medium():
    bench = Bench()
    bench.site("aaa", "4022")
    flight = phantoms(bench)
    act(bench, flight)
    assert not flight.identified


@pytest.mark.rule("14.31")
@pytest.mark.parametrize(("dice", "survives"), [((17,), True), ((18, 10), False)])
def test_f5_a_dummy_is_shown_by_a_miss_and_removed_by_damage(dice, survives):
    bench = Bench()
    bench.site("aaa", "4022")
    dummy = phantoms(bench, LOW, size=0, dummy=True)
    act(bench, dummy, dice=totals(*dice))
    assert (dummy.id in bench.state.flights, dummy.identified) == (survives, survives)


@pytest.mark.rule("14.32")
@pytest.mark.parametrize(("suppression", "modifier"), [(0, -3), (1, -2), (3, -1)])
def test_a_run_takes_the_worst_flak_even_from_a_miss(suppression, modifier):
    bench = Bench()
    bench.site("aaa", "4022", density="heavy", suppression=suppression)
    bench.site("aaa", "4121")
    flight = phantoms(bench, LOW, run=Run("level", "4022"))
    act(bench, flight, dice=MISS)
    assert flight.run.flak == modifier


@pytest.mark.rule("14.32")
def test_friendly_flak_does_not_spoil_the_aim():
    bench = Bench()
    bench.site("aaa", "4022", "israeli", density="heavy")
    assert flak.bombing_modifier(bench.position, "israeli", "4022", LOW) == 0


@pytest.mark.rule("14.61", "14.62")
@pytest.mark.parametrize(
    ("kind", "fields", "needs"),
    [
        ("infantry", {}, 19),
        ("mechanized", {}, 17),
        ("armor", {}, 17),
        ("sa2", {}, 17),
        ("sa2", {"shown": "warning"}, 17),
        ("sa2", {"dummy": "site"}, 17),
        ("sa2", {"shown": "hidden"}, None),
        ("armor", {"damage": DESTROYED}, None),
    ],
)
def test_units_defend_their_own_hex_under_the_advanced_rules(kind, fields, needs):
    for options, hex, fires in (
        ((), "4021", needs),
        ((), "4121", 0),
        (["standard-rules"], "4021", 0),
    ):
        bench = Bench(options=options)
        bench.site(kind, hex, on=False, **fields)
        act(bench, phantoms(bench, DECK), dice=MISS if fires else ())
        assert barrages(bench) == ([f"needs {needs} at Deck"] if fires else [])


@pytest.mark.rule("14.61")
def test_infantry_with_a_gun_dish_has_no_small_arms():
    bench = Bench()
    bench.site("infantry", "4021")
    bench.site("gun_dish", "4021", fired=True)
    act(bench, phantoms(bench, DECK))
    assert not barrages(bench)


@pytest.mark.rule("14.62")
def test_organic_flak_is_suppressed_like_aaa():
    bench = Bench()
    bench.site("sa2", "4021", on=False, damage=1, suppression=1)
    flight = phantoms(bench, LOW)
    act(bench, flight, dice=totals(18, 11))
    assert flight.sheet.aircraft == [SOUND] * 4


@pytest.mark.rule("14.63")
@pytest.mark.parametrize(
    ("band", "steps", "fires"),
    [(DECK, "ahead", False), (LOW, "ahead", True), (MEDIUM, "ahead descend", False)],
)
def test_flak_fires_on_friends_above_the_deck_if_it_must(band, steps, fires):
    bench = Bench()
    bench.site("aaa", "4022", "israeli")
    flight = phantoms(bench, band)
    act(bench, flight, steps, MISS * fires)
    assert (len(barrages(bench)), flight.identified) == (fires, False)


@pytest.mark.rule("14.63")
def test_flak_fires_on_a_friend_that_scatters_on_the_deck():
    bench = Bench()
    bench.site("aaa", "4021", "israeli")
    flight = phantoms(bench, DECK)
    bench.flight("mig21pfm", "4021", band=DECK, detected=True)
    bench.roll(*totals(20, 2), *[5] * 40)
    start(bench, flight)
    bench.steps("ahead engage")
    while bench.decision.topic == "weapon":
        bench.game.choose(bench.decision.default)
    texts = [entry.text for entry in bench.clerk.entries]
    scatter = next(n for n, text in enumerate(texts) if "scatters" in text)
    assert [n > scatter for n, text in enumerate(texts) if "4021 fires at IAF" in text] == [True]


@pytest.mark.rule("14.64")
@pytest.mark.parametrize(("year", "bonus"), [(1973, 1), (1970, None)])
def test_egyptian_small_arms_have_sa7s_in_1973(year, bonus):
    bench = Bench(date=date(year, 10, 17))
    bench.site("infantry", "4021")
    act(bench, phantoms(bench, DECK), dice=totals(19, 2))
    assert modifiers_of(bench, "Flak damage").get("14.64") == bonus


@pytest.mark.rule("14.2")
@pytest.mark.parametrize(
    ("preset", "band", "fields", "wakes"),
    [
        ("ambush", LOW, {"detected": True}, True),
        ("ambush", LOW, {}, False),
        ("ambush", HIGH, {"detected": True}, False),
        ("ambush", LOW, {"identified": True, "dummy": True}, False),
        ("guard", LOW, {"detected": True}, False),
        ("guard", LOW, {"run": Run("level", "4022")}, True),
        ("eager", LOW, {}, True),
        ("silent", LOW, {"detected": True}, False),
    ],
)
def test_the_standing_orders_of_hidden_aaa(preset, band, fields, wakes):
    bench = Bench()
    ask(bench)
    gun = bench.site("aaa", "4022", on=False, shown="hidden", orders={"aaa": preset})
    act(bench, phantoms(bench, band, **fields), dice=MISS * wakes)
    assert (gun.on, bench.decision.side) == (wakes, "israeli")
