"""Defensive and standoff jamming (19)."""

import pytest

from sinaiwar.games.elusive.geometry import DECK, HIGH, MEDIUM, distance
from sinaiwar.games.elusive.sensing import jamming
from sinaiwar.games.elusive.state import DAMAGED, LOST, SOUND, Run
from tests.games.elusive.bench import Bench
from tests.games.elusive.under_fire import (
    MISS,
    acquire,
    act,
    ask,
    locked_on,
    modifiers_of,
    phantoms,
    seen,
    start,
    totals,
)


def met_by_a_sam(bench, flight, hex="4026", dice=()):
    """The modifiers of an acquisition roll."""
    acquire(bench, bench.site("sa2", hex), flight, [*dice, *MISS])
    return modifiers_of(bench, "SA-2 A on")


def jammer(bench, spot="4016", pointing=90, *, size=1, **fields):
    fields = {"task": "jamming", "jamming": pointing} | fields
    return bench.flight("vautour_ew", spot, band=HIGH, size=size, **fields)


@pytest.mark.rule("19.2", "19.41")
@pytest.mark.parametrize(("options", "against_sams"), [([], None), (["standard-rules"], -3)])
def test_b26_losses_leave_the_strength_but_spoil_noise_against_sams(options, against_sams):
    bench = Bench(options=options)
    flight = bench.flight("a4h", "4020", pods=True, aircraft=[SOUND, SOUND, LOST, LOST])
    assert met_by_a_sam(bench, flight).get("19.2") == against_sams
    assert jamming.against_guns(bench.position, flight) == 3


@pytest.mark.rule("19.41")
@pytest.mark.parametrize(("type", "modifier"), [("f4e", None), ("rf4e", -2)])
@pytest.mark.parametrize(
    "fields",
    [
        {"size": 2},
        {"band": DECK},
        {"avoided": True},
        {"run": Run("dive", "4021")},
        {"disordered": True},
    ],
)
def test_noise_needs_a_formation_and_deception_does_not(type, modifier, fields):
    bench = Bench()
    flight = bench.flight(type, "4020", pods=True, **fields)
    assert met_by_a_sam(bench, flight).get("19.2") == modifier


@pytest.mark.rule("19.21")
@pytest.mark.parametrize("marker", ["maneuver", "anti_radar"])
def test_a_maneuver_marker_or_anti_radar_tactics_lose_the_jamming(marker):
    bench = Bench()
    assert "19.2" not in met_by_a_sam(bench, phantoms(bench, pods=True, **{marker: True}))


@pytest.mark.rule("19.21")
def test_a_hard_turn_loses_the_jamming_until_the_next_mp():
    bench = Bench()
    flight = phantoms(bench, pods=True, detected=True)
    start(bench, flight)
    states = []
    for steps in ("ahead left left", "left", "ahead"):
        bench.steps(steps)
        states.append(seen(bench, "arab").flights[flight.id].seen.jamming)
    assert states == ["on", "lost", "on"]


@pytest.mark.rule("19.21", "19.22")
@pytest.mark.parametrize(("hex", "steps"), [("4025", "left left left"), ("4023", "ahead")])
def test_lost_jamming_gives_no_help_in_sam_defense(hex, steps):
    bench = Bench(options=["standard-rules"])
    flight = phantoms(bench, pods=True)
    locked_on(bench, flight, hex)
    act(bench, flight, steps, totals(2, 10))
    assert bench.decision.topic == "break"


@pytest.mark.rule("19.22", "19.42", "15.42")
@pytest.mark.parametrize(
    ("hex", "band", "options", "dice", "modifier"),
    [
        ("4021", MEDIUM, [], [], None),
        ("4022", MEDIUM, [], [5], -2),
        ("4022", MEDIUM, [], [6], None),
        ("4022", MEDIUM, ["standard-rules"], [], None),
        ("4023", MEDIUM, [], [], -2),
        ("4022", HIGH, [], [], -2),
    ],
)
def test_a_sam_burns_through_at_close_range(hex, band, options, dice, modifier):
    bench = Bench(options=options)
    flight = phantoms(bench, band, pods=True)
    assert met_by_a_sam(bench, flight, hex, dice).get("19.2") == modifier


@pytest.mark.rule("19.3", "19.31")
@pytest.mark.parametrize(
    ("jammers", "target", "modifier"),
    [
        ([("4016", 90, 1)], "4020", -1),
        ([("4016", 90, 1)], "4030", -1),
        ([("4016", 90, 2)], "4020", -2),
        ([("4016", 90, 2)], "4030", -1),
        ([("4016", 90, 1), ("4015", 90, 1)], "4030", -1),
        ([("4016", 120, 1)], "4020", -1),
        ([("4016", 150, 1)], "4020", None),
        ([("4022", 90, 1)], "4020", -2),
        ([("4006", 90, 1)], "4030", None),
    ],
)
def test_b27_standoff_strength_by_arc_range_and_number(jammers, target, modifier):
    bench = Bench()
    for spot, pointing, size in jammers:
        jammer(bench, spot, pointing, size=size)
    assert met_by_a_sam(bench, phantoms(bench, spot=target)).get("19.31") == modifier


@pytest.mark.rule("19.31")
def test_standoff_jamming_hinders_fire_cans_and_sam_attacks():
    bench = Bench()
    flight = phantoms(bench)
    jammer(bench, moved=True)
    bench.site("fire_can", "4023", orders={"gun": "first"})
    locked_on(bench, flight)
    act(bench, flight, dice=totals(15, 9, 13, 2))
    assert flight.sheet.aircraft == [SOUND] * 4


@pytest.mark.rule("19.32")
def test_b28_the_marker_points_as_ordered_and_travels_with_the_flight():
    bench = Bench()
    bench.raid("4030")
    flight = jammer(bench, "4020", None)
    bench.run(("admin", "israeli"), "jamming", "jamming")
    for heading in (60, 30, 0):
        bench.do("jam", word=f"4020 {heading}")
    bench.do("done")
    start(bench, flight)
    bench.steps("ahead ahead ahead")
    known = seen(bench, "arab").flights[flight.id]
    assert (jamming.marker_hex(known), known.jamming) == ("4023", 0)


@pytest.mark.rule("19.32")
@pytest.mark.parametrize(
    ("steps", "placed_again"), [("ahead left", True), ("ahead descend ahead climb", False)]
)
def test_a_turn_removes_the_marker_and_a_descent_keeps_it_off(steps, placed_again):
    bench = Bench()
    flight = jammer(bench, "4020", None)
    start(bench.run("jamming"), flight)
    bench.steps(steps)
    assert (flight.jamming, flight.band) == (None, HIGH)
    bench.state.move = None
    bench.run("jamming")
    assert (flight.jamming is not None) == placed_again
    bench.run("jamming")
    assert flight.jamming is not None


@pytest.mark.rule("19.32")
@pytest.mark.parametrize(
    "change",
    [{"band": MEDIUM}, {"maneuver": True}, {"aircraft": [DAMAGED]}, {"orders": {"jam": "off"}}],
)
def test_only_a_willing_sound_and_steady_jammer_at_high_places_its_marker(change):
    bench = Bench()
    fields = {"band": HIGH, "size": 1, "task": "jamming", "jamming": 90} | change
    flight = bench.flight("vautour_ew", "4020", **fields)
    bench.run("jamming")
    assert flight.jamming is None


@pytest.mark.rule("19.32")
@pytest.mark.parametrize("hex", ["4119", "4120"])
def test_on_a_hexside_the_owner_picks_the_markers_hex(hex):
    bench = Bench()
    ask(bench, "israeli")
    flight = jammer(bench, "4119/4120", None, heading=0)
    bench.run("jamming").do(hex)
    assert jamming.marker_hex(seen(bench, "arab").flights[flight.id]) == hex


@pytest.mark.rule("19.33")
def test_an_off_map_marker_shifts_one_edge_hex_and_swings_sixty_degrees():
    bench = Bench()
    flight = jammer(bench, "3052", None, place="jamming", heading=270)
    bench.run("jamming", ("admin", "israeli"), "jamming")
    assert seen(bench, "arab").flights[flight.id].jamming == 270
    bench.do("jam", word="3052 330")
    bench.do("jam", word="3152 330")
    orders = [option.word.split() for option in bench.offered("jam")]
    assert all(hex[2:] == "52" and distance(hex, "3052") <= 1 for hex, _ in orders)
    assert {heading for _, heading in orders} == {"210", "270", "330"}
    bench.do("done")
    assert (flight.spot, flight.jamming) == ("3152", 330)


@pytest.mark.rule("19.43")
def test_b29_each_ten_costs_a_detection_level_for_one_turn():
    bench = Bench(options=["early-warning-jamming"])
    for _ in range(2):
        jammer(bench, "3052", None, place="warning")
    bench.roll(3, 10)
    bench.run("jamming")
    assert bench.state.commands["arab"].jammed == 1
    assert len(bench.game.view("arab").log) == 1
    bench.roll(9, 9)
    bench.run("jamming")
    assert bench.state.commands["arab"].jammed == 0


@pytest.mark.rule("19.43")
def test_early_warning_jamming_is_optional():
    bench = Bench()
    jammer(bench, "3052", None, place="warning")
    assert not bench.run("jamming").log
