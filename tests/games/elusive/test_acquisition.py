"""SAM radars: switching, being located, and acquiring (15.12-15.15, 15.2)."""

import pytest
from msgspec.structs import replace

from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from tests.games.elusive.bench import Bench
from tests.games.elusive.under_fire import (
    acquire,
    act,
    ask,
    hold_of,
    lines,
    locked_on,
    modifiers_of,
    phantoms,
    seen,
    start,
    totals,
)

HOLDING = {"sam": "hold"}


@pytest.mark.rule("15.11", "15.12", "15.2")
def test_a_hidden_sam_that_switches_on_leaves_a_warning():
    bench = Bench()
    sam = bench.site("sa3", "4025", on=False, shown="hidden")
    bench.run(("admin", "arab"))
    assert sam.id not in seen(bench).sites
    bench.commit("switch", sam)
    bench.commit("switch", sam)
    known = seen(bench).sites[sam.id]
    assert (known.shown, known.type, known.hex, known.on) == ("warning", "sa3", "4025", False)


@pytest.mark.rule("15.12")
def test_an_sa6_stays_hidden_until_it_tries_to_acquire():
    bench = Bench()
    sam, flight = bench.site("sa6", "4025", on=False, shown="hidden"), phantoms(bench)
    bench.run(("admin", "arab")).commit("switch", sam)
    assert (seen(bench).sites, bench.game.view("israeli").log) == ({}, ())
    assert acquire(bench, sam, flight, totals(2)) == "none"
    assert seen(bench).sites[sam.id].shown == "warning"


@pytest.mark.rule("15.13")
@pytest.mark.parametrize(
    ("task", "hex", "fired", "die", "shown"),
    [
        ("sead", "4023", False, 10, "located"),
        ("armed_escort", "4023", False, 9, "warning"),
        ("sead", "4024", False, None, "warning"),
        ("sead", "4028", True, 7, "located"),
        ("sead", "4029", True, None, "warning"),
        ("cap", "4021", False, None, "warning"),
    ],
)
def test_sead_flights_locate_sams_nearby(task, hex, fired, die, shown):
    bench = Bench()
    sam = bench.site("sa2", hex, on=False, shown="warning", fired=fired)
    phantoms(bench, task=task)
    bench.roll(*[die] * bool(die))
    bench.run("location")
    assert (sam.shown, bench.dice.script) == (shown, [])
    assert len(bench.game.view("arab").log) == (shown == "located")


@pytest.mark.rule("15.13")
def test_locating_needs_a_line_of_sight():
    bench = Bench()
    bench.state.clouds = [LOW]
    sam = bench.site("sa2", "4023", shown="warning")
    phantoms(bench, task="sead")
    bench.run("location")
    assert sam.shown == "warning"


@pytest.mark.rule("15.14")
def test_a_dummy_site_has_no_radar():
    bench = Bench()
    sam = bench.site("sa2", "4025", on=False, dummy="site", shots=0)
    phantoms(bench, detected=True)
    assert not bench.run(("admin", "arab")).offered("switch", sam)
    assert not bench.run(("acquire", "arab")).offered("acquire")


@pytest.mark.rule("15.15")
def test_a_dummy_radar_acquires_but_never_fires():
    bench = Bench()
    radar = bench.site("sa2", "4025", dummy="radar", shots=0, orders={"sam": "first"})
    flight = phantoms(bench, detected=True)
    assert acquire(bench, radar, flight, totals(13)) == "Full"
    act(bench, flight)
    assert not radar.fired


@pytest.mark.rule("15.23")
@pytest.mark.parametrize(
    ("detected", "roll", "hold"),
    [
        *[(False, 13, "none"), (False, 14, "Partial"), (False, 18, "Full")],
        *[(True, 7, "none"), (True, 12, "Partial"), (True, 13, "Full")],
    ],
)
def test_the_column_follows_detection(detected, roll, hold):
    bench = Bench()
    flight = phantoms(bench, detected=detected)
    assert acquire(bench, bench.site("sa2", "4026"), flight, totals(roll)) == hold
    assert flight.detected == detected


@pytest.mark.rule("15.23", "19", "19.1", "19.2")
def test_s1_both_kinds_of_jamming_count_against_acquisition():
    bench = Bench()
    flight = phantoms(bench, detected=True, pods=True)
    bench.flight("vautour_ew", "4016", band=HIGH, size=1, task="jamming", jamming=90)
    assert acquire(bench, bench.site("sa2", "4026"), flight, totals(15)) == "Partial"
    assert modifiers_of(bench, "Partial") == {"19.2": -2, "19.31": -1}


@pytest.mark.rule("15.24")
@pytest.mark.parametrize(("roll", "hold"), [(10, "Full"), (9, "Partial"), (4, "none")])
def test_b17_a_hold_is_rolled_for_again_on_its_own_column(roll, hold):
    bench = Bench()
    sam = locked_on(bench, phantoms(bench), full=False)
    bench.roll(*totals(roll))
    bench.run("aim").do("done")
    assert hold_of(sam) == hold


@pytest.mark.rule("15.24", "15.2")
@pytest.mark.parametrize("way", ["switch", "give up", "fly off"])
def test_a_hold_ends_with_the_radar_by_choice_or_out_of_range(way):
    bench = Bench()
    flight = phantoms(bench)
    sam = locked_on(bench, flight, "4008")
    if way == "switch":
        bench.run(("admin", "arab")).commit("switch", sam)
    elif way == "give up":
        bench.run("aim").steps("hold done")
    else:
        act(bench, flight)
    assert hold_of(sam) == "none"


@pytest.mark.rule("15.21", "15.22")
@pytest.mark.parametrize("fired", [False, True])
def test_a_sam_rolls_once_and_after_launching_only_for_its_target(fired):
    bench = Bench()
    old, new = phantoms(bench), phantoms(bench, spot="4022")
    sam = locked_on(bench, old, fired=fired)
    bench.run(("acquire", "arab"))
    assert [o.word for o in bench.offered("acquire")] == [old.id, new.id][: 2 - fired]
    wanted = old if fired else new
    assert (acquire(bench, sam, wanted, totals(18)), sam.lock) == ("Full", wanted.id)
    assert not bench.offered("acquire")


@pytest.mark.rule("15.22")
@pytest.mark.parametrize(
    ("hex", "on", "detected", "offered"),
    [
        ("4032", True, False, True),
        ("4033", True, True, False),
        ("4025", False, False, False),
        ("4025", False, True, True),
    ],
)
def test_acquisition_needs_range_and_from_cold_a_detected_target(hex, on, detected, offered):
    bench = Bench()
    bench.site("sa2", hex, on=on)
    phantoms(bench, detected=detected)
    assert bool(bench.run(("acquire", "arab")).offered("acquire")) == offered


@pytest.mark.rule("15.22", "15.2")
@pytest.mark.parametrize(
    ("type", "shown", "penalty"),
    [("sa2", "warning", -3), ("sa6", "located", -3), ("sa6", "warning", None)],
)
def test_quick_acquisition_switches_on_at_a_penalty(type, shown, penalty):
    bench = Bench()
    sam = bench.site(type, "4025", on=False, shown=shown)
    acquire(bench, sam, phantoms(bench, detected=True), totals(20))
    assert (sam.on, modifiers_of(bench, "Full").get("15.22")) == (True, penalty)


@pytest.mark.rule("15.22")
def test_under_the_optional_rule_all_targets_are_named_before_any_roll():
    bench = Bench(options=["designate-targets"])
    sams, flight = [bench.site("sa2", hex) for hex in ("4025", "4026")], phantoms(bench)
    bench.run(("acquire", "arab"))
    assert not bench.offered("acquire")
    for sam in sams:
        bench.do("designate", sam, word=flight.id)
    bench.roll(*totals(18, 14))
    bench.do("done")
    assert [hold_of(sam) for sam in sams] == ["Full", "Partial"]


@pytest.mark.rule("15.25")
@pytest.mark.parametrize(("band", "hold"), [(DECK, "none"), (LOW, "Full")])
def test_s4_rough_ground_masks_a_flight_on_the_deck_before_any_shot(band, hold):
    bench = Bench()
    flight = phantoms(bench, band, "4042")
    sam = locked_on(bench, flight, "4040", orders={"sam": "first" if band == DECK else "hold"})
    act(bench, flight)
    assert (hold_of(sam), sam.fired) == (hold, False)


@pytest.mark.rule("15.25", "15.22")
@pytest.mark.parametrize(("band", "offered"), [(DECK, False), (LOW, True)])
def test_a_ridge_masks_a_flight_on_the_deck(band, offered):
    bench = Bench()
    sky = bench.position.sky
    site, spot = next(
        (site, spot)
        for spot in sorted(set(sky.grid.within("2832", 4)) - sky.rough)
        for site in sorted(sky.grid.within("2832", 1))
        if sky.cuts_a_ridge(site, spot)
    )
    bench.site("sa2", site)
    phantoms(bench, band, spot)
    assert bool(bench.run(("acquire", "arab")).offered("acquire")) == offered


@pytest.mark.rule("15.26", "19.21")
@pytest.mark.parametrize(("full", "roll", "hold"), [(False, 20, "Partial"), (True, 7, "none")])
def test_b18_anti_radar_tactics_force_one_roll_that_cannot_improve(full, roll, hold):
    bench = Bench()
    flight = phantoms(bench, pods=True)
    sam = locked_on(bench, flight, full=full, orders=HOLDING)
    bench.roll(*totals(roll))
    start(bench, flight)
    bench.steps("evade ahead")
    assert not bench.offered("ahead"), "it must descend first"
    bench.steps("descend ahead ahead ahead")
    assert hold_of(sam) == hold
    assert modifiers_of(bench, "SA-2 A on") == {"15.23": -1, "15.26": -3}
    assert not bench.offered("climb")


@pytest.mark.rule("15.26")
def test_from_high_anti_radar_tactics_need_a_dive_and_bar_engaging():
    bench = Bench()
    flight = phantoms(bench, HIGH)
    locked_on(bench, flight, "4027", orders=HOLDING)
    bench.flight("mig21pfm", "4021", band=LOW, detected=True)
    start(bench, flight)
    bench.do("evade")
    assert not bench.offered("ahead")
    assert sorted(map(str, bench.offered("dive"))) == ["Dive to Deck (1 MP)", "Dive to Low (1 MP)"]
    bench.do("dive")
    assert not bench.offered("engage")


@pytest.mark.rule("15.26")
@pytest.mark.parametrize(
    ("type", "held", "fields"),
    [
        ("f4e", False, {}),
        ("mirage_iiicj", True, {}),
        ("c97_ew", True, {}),
        ("f4e", True, {"avoidance": 1}),
    ],
)
def test_anti_radar_tactics_need_a_hold_a_receiver_agility_and_the_first_mp(type, held, fields):
    bench = Bench()
    flight = bench.flight(type, "4020", band=MEDIUM, **fields)
    locked_on(bench, flight, lock=flight.id * held, orders=HOLDING)
    bench.state.mover, bench.state.chit = "israeli", -1
    bench.run("move").do("speed", flight)
    assert not bench.offered("evade")


@pytest.mark.rule("15.27")
@pytest.mark.parametrize(("roll", "stays"), [(13, True), (14, True), (18, False)])
def test_only_full_acquisition_removes_a_dummy(roll, stays):
    bench = Bench()
    dummy = phantoms(bench, size=0, dummy=True)
    acquire(bench, bench.site("sa2", "4025"), dummy, totals(roll))
    assert (dummy.id in bench.state.flights, not lines(bench, "dummy")) == (stays, stays)


@pytest.mark.rule("15.27")
def test_only_a_partly_acquired_flight_spawns_and_the_sam_picks_a_counter():
    bench = Bench(israeli=replace(Bench().position.scenario.israeli, dummies=1))
    flight = phantoms(bench)
    sam = locked_on(bench, flight)
    assert not bench.run().offered("spawn")
    sam.full = False
    ask(bench)
    bench.roll(1)
    bench.run().commit("spawn")
    bench.do("follow")
    assert bench.state.flights[sam.lock].sheet.dummy
