"""SAM attacks, avoidance, Lock-On After Launch and corridors (15.3, 15.4)."""

import pytest

from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, LOST, SOUND, Corridor
from tests.games.elusive.bench import Bench
from tests.games.elusive.under_fire import (
    MISS,
    ONE_HURT,
    act,
    ask,
    hold_of,
    lines,
    locked_on,
    modifiers_of,
    phantoms,
    start,
    totals,
)

WASTED = MISS * 2
"""An attack that misses, and a defense that does nothing."""


def skyhawks(bench, band=MEDIUM):
    bench.raid("4030")
    return bench.flight("a4h", "4020", band=band, task="bombing", raid=0, load=("bombs",))


@pytest.mark.rule("15", "15.3", "15.31", "15.42")
@pytest.mark.parametrize(
    ("hex", "band", "options", "fires"),
    [
        ("4022", MEDIUM, [], False),
        ("4023", MEDIUM, [], True),
        ("4028", MEDIUM, [], True),
        ("4029", MEDIUM, [], False),
        ("4022", HIGH, [], True),
        ("4028", HIGH, [], False),
        ("4022", HIGH, ["standard-rules"], False),
    ],
)
def test_b19_a_sam_fires_between_its_ranges_and_high_is_a_hex_further(hex, band, options, fires):
    bench = Bench(options=options)
    flight = phantoms(bench, band)
    sam = locked_on(bench, flight, hex)
    act(bench, flight, dice=WASTED * fires)
    assert (sam.fired, sam.shots) == (fires, 2 - fires)


@pytest.mark.rule("15.31", "15.21")
def test_two_sams_with_a_hold_fire_once_each_after_the_flak():
    bench = Bench()
    flight = phantoms(bench)
    sams = [bench.site("sa2", "4125", orders={"sam": "first"})]
    sams += [locked_on(bench, flight, hex) for hex in ("4025", "4026", "4027")]
    bench.site("fire_can", "4023", orders={"gun": "first"})
    act(bench, flight, dice=MISS + WASTED * 2)
    bench.steps("ahead ahead")
    assert [sam.fired for sam in sams] == [False, True, True, False]
    assert [entry.rule for entry in lines(bench, "fires at")] == ["14.43", "15.32", "15.32"]


@pytest.mark.rule("15.31")
@pytest.mark.parametrize(("spot", "fires"), [("4025", False), ("4026", True)])
@pytest.mark.parametrize("dummy", [False, True])
def test_a_friend_within_four_hexes_of_the_target_masks_a_hawk(spot, fires, dummy):
    bench = Bench()
    mig = bench.flight("mig21pfm", "4020")
    phantoms(bench, DECK, spot, dummy=dummy)
    hawk = locked_on(bench, mig, "4017", "hawk")
    act(bench, mig, dice=WASTED * fires)
    assert hawk.fired == fires


@pytest.mark.rule("15.32", "15.34")
def test_s2_a_salvo_on_full_acquisition_kills():
    bench = Bench()
    flight = skyhawks(bench)
    sam = locked_on(bench, flight, shots=3)
    pilot_killed = 1
    act(bench, flight, dice=[*totals(11, 9), 6, 1, pilot_killed, 10, 10])
    assert (flight.sheet.aircraft[0], sam.shots, sam.fired) == (LOST, 1, True)


@pytest.mark.rule("15.32")
@pytest.mark.parametrize(("full", "roll", "state"), [(True, 13, CRIPPLED), (False, 15, DAMAGED)])
def test_the_damage_column_follows_the_acquisition(full, roll, state):
    bench = Bench()
    flight = phantoms(bench)
    locked_on(bench, flight, full=full)
    act(bench, flight, dice=[*totals(roll, 2), 4, *ONE_HURT])
    assert flight.sheet.aircraft[0] == state


@pytest.mark.rule("15.32")
@pytest.mark.parametrize(("pods", "defense"), [(False, 12), (True, 10)])
def test_a_good_defense_cancels_a_hit_and_jamming_makes_it_easier(pods, defense):
    bench = Bench()
    flight = phantoms(bench, pods=pods)
    locked_on(bench, flight)
    act(bench, flight, dice=totals(20, defense))
    assert (flight.sheet.aircraft, flight.avoided) == ([SOUND] * 4, False)
    assert bench.offered("ahead")


@pytest.mark.rule("15.32")
def test_poor_sam_defense_cannot_avoid():
    bench = Bench()
    flight = bench.flight("tu16", "4020", size=2)
    locked_on(bench, flight, type="hawk")
    act(bench, flight, dice=[*totals(20, 11), 2, *ONE_HURT])
    assert (flight.sheet.aircraft[0], flight.avoided) == (DAMAGED, False)


@pytest.mark.rule("15.32", "15.33")
def test_s3_avoidance_follows_even_a_miss_and_costs_an_mp_and_the_bombs():
    bench = Bench()
    flight = skyhawks(bench)
    locked_on(bench, flight, shots=3)
    act(bench, flight, dice=totals(2, 11))
    bench.do("left60")
    assert (flight.spot, flight.heading, flight.band) == ("4121", 30, LOW)
    assert (flight.sheet.strength, flight.sheet.aborted) == (0, True)
    assert bench.state.move.pose.left == flight.speed - 2


@pytest.mark.rule("15.33")
@pytest.mark.parametrize(
    ("verb", "spot", "heading"),
    [
        ("left60", "4120", 30),
        ("left90", "4119/4120", 0),
        ("right60", "3920", 150),
        ("right90", "3919/3920", 180),
    ],
)
def test_g17_the_four_breaks(verb, spot, heading):
    bench = Bench()
    flight = phantoms(bench, LOW, "4019", load=("shrike",))
    shrikes = dict(flight.sheet.guided)
    locked_on(bench, flight)
    act(bench, flight, dice=totals(2, 9))
    assert len(bench.decision.options) == 4
    bench.do(verb)
    assert (flight.spot, flight.heading, flight.band) == (spot, heading, DECK)
    assert flight.sheet.guided == shrikes


@pytest.mark.rule("15.33", "14.3")
def test_a_break_draws_flak_and_bars_engaging():
    bench = Bench()
    flight = phantoms(bench)
    locked_on(bench, flight)
    bench.site("aaa", "4222")
    act(bench, flight, dice=totals(2, 9))
    bench.flight("mig21pfm", "4222", band=LOW, detected=True)
    bench.roll(*MISS)
    bench.do("left60")
    assert lines(bench, "Light AAA 4222 fires")
    assert not bench.offered("engage")


@pytest.mark.rule("15.33")
def test_a_break_with_no_mp_left_is_paid_for_in_the_next_move():
    bench = Bench()
    flight = phantoms(bench)
    locked_on(bench, flight, "4031")
    bench.roll(*totals(2, 9))
    start(bench, flight)
    bench.steps("ahead ahead ahead ahead end left60")
    assert flight.avoidance == 1
    bench.state.move, flight.moved = None, False
    start(bench, flight)
    assert (flight.avoidance, bench.state.move.pose.left) == (0, 3)


@pytest.mark.rule("15.3", "15.33")
@pytest.mark.parametrize(("hex", "spot"), [("4119", "4120"), ("4120", "4121")])
def test_the_firer_names_the_hex_of_a_hexside_and_the_break_starts_there(hex, spot):
    bench = Bench()
    ask(bench)
    flight = phantoms(bench, heading=0)
    locked_on(bench, flight, "4124")
    act(bench, flight)
    bench.roll(*totals(2, 9))
    bench.steps(f"fire {hex} right90")
    assert flight.spot == spot


@pytest.mark.rule("15.34")
@pytest.mark.parametrize(
    ("shots", "verbs"), [(0, {"hold"}), (1, {"hold", "fire"}), (2, {"hold", "fire", "salvo"})]
)
def test_a_sam_may_spend_only_the_shots_that_it_has(shots, verbs):
    bench = Bench()
    ask(bench)
    flight = phantoms(bench)
    locked_on(bench, flight, shots=shots)
    act(bench, flight)
    assert {option.verb for option in bench.decision.options} == verbs


@pytest.mark.rule("15.27", "15.34")
def test_s5_a_shot_at_a_dummy_removes_it():
    bench = Bench()
    dummy = phantoms(bench, size=0, dummy=True)
    sam = locked_on(bench, dummy, full=False)
    act(bench, dummy)
    assert (bench.state.flights, sam.shots, sam.fired) == ({}, 1, True)


@pytest.mark.rule("15.31")
@pytest.mark.parametrize(
    ("preset", "hex", "full", "fires"),
    [
        ("best", "4025", True, False),
        ("best", "4024", True, True),
        ("best", "4024", False, False),
        ("best", "4014", True, True),
        ("close", "4024", True, False),
        ("close", "4023", False, True),
        ("hold", "4023", True, False),
    ],
)
def test_the_standing_orders_of_a_sam(preset, hex, full, fires):
    bench = Bench()
    flight = phantoms(bench)
    sam = locked_on(bench, flight, hex, full=full, orders={"sam": preset})
    act(bench, flight, dice=WASTED * fires)
    assert sam.fired == fires


@pytest.mark.rule("15.41")
@pytest.mark.parametrize(("roll", "hold"), [(11, "none"), (12, "Partial")])
def test_a_blind_launch_spends_its_shot_and_attacks_only_if_it_locks_on(roll, hold):
    bench = Bench()
    sam = bench.site("sa2", "4025", on=False, shown="hidden", orders={"loal": "always"})
    flight = phantoms(bench, detected=True)
    act(bench, flight, dice=[*totals(roll), *WASTED * (hold != "none")])
    assert (hold_of(sam), sam.on, sam.fired, sam.shots) == (hold, True, True, 2)
    assert (sam.shown, flight.sam_attacks) == ("warning", 1)
    assert modifiers_of(bench, "SA-2 A on") == {"15.41": -4}


@pytest.mark.rule("15.41")
@pytest.mark.parametrize(
    "bar", ["undetected", "on", "shut down", "hawk", "standard-rules", "friend", "far"]
)
def test_what_bars_a_blind_launch(bar):
    bench = Bench(options=[bar] * (bar == "standard-rules"))
    type, side, target = (
        ("hawk", "israeli", "mig21pfm") if bar == "hawk" else ("sa2", "arab", "f4e")
    )
    fields = {"on": bar == "on", "shut_down": bar == "shut down", "orders": {"loal": "always"}}
    sam = bench.site(type, "4029" if bar == "far" else "4025", side, **fields)
    if bar == "friend":
        bench.flight("mig21pfm", "4024")
    act(bench, bench.flight(target, "4020", detected=bar != "undetected"))
    assert not sam.fired


def with_a_corridor():
    """It is rows 40 and 39, from 4018 to 4027, at Medium."""
    bench = Bench(options=["corridors"])
    bench.state.commands["arab"].corridors = [Corridor("4018", 90, MEDIUM)]
    return bench


@pytest.mark.rule("15.43")
@pytest.mark.parametrize(
    ("spot", "band", "speed", "fires"),
    [
        ("4024", MEDIUM, 3, True),
        ("3924", MEDIUM, 4, True),
        ("4124", MEDIUM, 4, False),
        ("4017", MEDIUM, 4, False),
        ("4024", LOW, 4, False),
        ("4024", MEDIUM, 5, False),
    ],
)
def test_a_friend_in_the_corridor_does_not_mask_the_sams(spot, band, speed, fires):
    bench = with_a_corridor()
    flight = phantoms(bench, LOW)
    bench.flight("mig21pfm", spot, band=band, speed=speed)
    sam = locked_on(bench, flight)
    act(bench, flight, dice=WASTED * fires)
    assert sam.fired == fires


@pytest.mark.rule("15.43")
@pytest.mark.parametrize(("friend", "offered"), [("4024", False), ("4025", True)])
def test_an_enemy_flying_the_corridor_is_safe_near_a_mig(friend, offered):
    bench = with_a_corridor()
    phantoms(bench, speed=4)
    bench.flight("mig21pfm", friend, speed=4)
    bench.site("sa2", "4225")
    assert bool(bench.run(("acquire", "arab")).offered("acquire")) == offered
