"""Speed, turns, climbs, dives and markers."""

import pytest

from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.sensing import jamming
from sinaiwar.games.elusive.state import CRIPPLED, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import (
    BOMBS,
    flying,
    mp_left,
    next_turn,
    speeds,
    to_move,
    verbs,
    where,
)


def speeds_of(type, band, **fields):
    bench = Bench()
    flight = bench.flight(type, "4020", band=band, **fields)
    return speeds(to_move(bench, flight.side), flight)


@pytest.mark.rule("4.1", "6.21")
def test_b4_combat_speed_is_the_cards_or_one_less_but_never_0():
    assert {word for word in speeds_of("a4h", LOW) if word[0] == "c"} == {"c2", "c3"}
    assert {word for word in speeds_of("c97_ew", LOW) if word[0] == "c"} == {"c1"}


@pytest.mark.rule("6.2", "6.22")
def test_m13_speeds_follow_band_and_load():
    assert speeds_of("f4e", LOW) == speeds_of("f4e", DECK) == {"c3", "c4", "d4", "d5"}
    assert speeds_of("f4e", HIGH) == {"c4", "c5", "d5", "d6", "d7"}
    assert speeds_of("f4e", LOW, load=BOMBS) == {"c2", "c3", "d3", "d4"}
    bench, _ = flying("f4e", "d5", "4020", 90, LOW)
    bench.steps("climb")
    assert mp_left(bench) == 4


@pytest.mark.rule("6.2")
def test_speed_is_that_of_the_band_in_which_the_turn_began():
    bench = Bench()
    flight = bench.flight("f4e", "4045", band=HIGH)
    bench.run("initiative", "move")
    flight.band = MEDIUM  # as by scatter
    assert "d7" in speeds(to_move(bench, "israeli"), flight)


@pytest.mark.rule("12.22")
def test_m14_a_cripple_bars_dash():
    assert speeds_of("f4e", LOW, aircraft=[SOUND, CRIPPLED]) == {"c3", "c4"}


@pytest.mark.rule("6.2")
def test_every_mp_must_be_spent():
    bench, flight = flying()
    for _ in range(4):
        assert "end" not in verbs(bench)
        bench.do("ahead")
    assert "ahead" not in verbs(bench)
    bench.do("end")
    assert flight.spot == "4024" and bench.state.move is None


@pytest.mark.rule("6.13", "6.2")
@pytest.mark.parametrize(("type", "speed", "top"), [("f4e", "c4", HIGH), ("l29", "c2", MEDIUM)])
def test_no_climb_above_the_ceiling(type, speed, top):
    assert "climb" in verbs(flying(type, speed, "4020", 90, top - 1)[0])
    assert "climb" not in verbs(flying(type, speed, "4020", 90, top)[0])


@pytest.mark.rule("6.13", "6.31")
def test_one_mp_dives_to_any_lower_band_with_a_free_turn():
    bench, flight = flying("f4e", "c4", "4020", 90, HIGH)
    labels = [option.label.split()[2] for option in bench.offered("dive")]
    assert labels == ["Medium", "Low", "Deck"]
    bench.do("dive", word=str(DECK))
    bench.steps("left left ahead")
    assert where(flight) == ("4120", 30, DECK) and mp_left(bench) == 2
    assert not verbs(bench) & {"dive", "descend"}


@pytest.mark.rule("6.31")
def test_a_move_allows_one_free_descent_and_a_climb_none():
    bench, flight = flying()
    assert "descend" not in verbs(bench)
    bench.steps("ahead right descend")
    assert (flight.band, mp_left(bench)) == (LOW, 3) and "descend" not in verbs(bench)
    bench.steps("climb right right")
    assert (flight.band, mp_left(bench)) == (MEDIUM, 2) and "descend" not in verbs(bench)


@pytest.mark.rule("6.31")
def test_a_small_turn_may_be_flown_as_a_turn_action():
    bench, flight = flying()
    bench.steps("ahead right linger")
    assert where(flight) == ("4021", 120, MEDIUM) and mp_left(bench) == 2
    assert "linger" not in verbs(bench)


@pytest.mark.rule("6.31")
@pytest.mark.parametrize(("first", "second"), [("climb", "dive"), ("dive", "climb")])
def test_m11_no_paying_to_climb_and_dive_in_one_hex(first, second):
    bench, _ = flying()
    bench.do(first)
    assert second not in verbs(bench)
    bench.do("ahead")
    assert second in verbs(bench)


@pytest.mark.rule("6.11")
@pytest.mark.parametrize(
    ("start", "heading", "turns", "end"),
    [
        ("4020", 0, "right", ("4120", 30)),
        ("4020", 0, "left left", ("4119", 300)),
        ("4220", 180, "right", ("4119", 210)),
    ],
)
def test_g2_g3_a_turn_on_a_hexside_moves_into_the_hex_on_that_side(start, heading, turns, end):
    bench, flight = flying("f4e", "c4", start, heading)
    bench.steps(f"ahead {turns}")
    assert (flight.spot, flight.heading) == end and mp_left(bench) == 3


@pytest.mark.rule("6.11")
@pytest.mark.parametrize(("way", "hex"), [("left", "4119"), ("right", "4120")])
def test_g4_turning_about_on_a_hexside_ends_in_either_hex(way, hex):
    bench, flight = flying("a4h", "c2", "4119/4120", 0)
    bench.steps(f"{way} " * 6)
    assert (flight.spot, flight.heading, mp_left(bench)) == (hex, 180, 1)


@pytest.mark.rule("6.32")
@pytest.mark.parametrize(
    ("type", "speed", "free", "most"),
    [("a4h", "c2", 90, 180), ("f4e", "c3", 60, 120), ("f4e", "c4", 60, 120), ("f4e", "d5", 30, 90)],
)
def test_m3_the_turn_table(type, speed, free, most):
    bench, _ = flying(type, speed)
    bench.do("ahead")
    for turned in range(30, most + 30, 30):
        bench.do("right")
        assert int(speed[1]) - mp_left(bench) == (1 if turned <= free else 2)
    assert "right" not in verbs(bench)


@pytest.mark.rule("6.32", "19.21")
def test_m1_m2_only_a_turn_beyond_the_free_one_loses_jamming():
    bench, flight = flying()
    bench.steps("ahead right right")
    assert mp_left(bench) == 3 and not jamming.is_lost(flight)
    bench.steps("right right")
    assert mp_left(bench) == 2 and jamming.is_lost(flight)
    bench.do("ahead")
    assert not jamming.is_lost(flight)


@pytest.mark.rule("6.32")
def test_m4_no_turning_back_in_one_hex():
    bench, _ = flying("f4e", "d5")
    bench.steps("ahead right")
    assert "left" not in verbs(bench)


@pytest.mark.rule("6.32")
def test_m5_a_new_band_allows_a_new_turn():
    bench, flight = flying("f4e", "c3")
    bench.steps("right right right right descend right right right right")
    assert where(flight) == ("4020", 330, LOW) and mp_left(bench) == 1


@pytest.mark.rule("6.32")
@pytest.mark.parametrize(("last", "may_turn"), [("right", False), ("", True)])
def test_m6_no_second_turn_in_the_hex_where_the_last_move_ended(last, may_turn):
    bench, flight = flying("f4e", "c3")
    bench.steps(f"ahead ahead ahead {last} end")
    next_turn(bench).fly(flight, "c3")
    assert ("right" in verbs(bench)) == may_turn


@pytest.mark.rule("23.21")
def test_m12_no_turn_above_60_at_night():
    bench = Bench(night="full_moon")
    bench.fly(bench.flight("a4h", "4020"), "c2").steps("ahead right right")
    assert "right" not in verbs(bench)


@pytest.mark.rule("6.35", "6.32")
def test_m7_a_maneuver_marker_takes_half_the_speed_and_the_first_turn():
    bench, flight = flying("f4e", "d5", maneuver=True)
    assert mp_left(bench) == 2 and not flight.maneuver
    assert not verbs(bench) & {"left", "right"}


@pytest.mark.rule("6.35")
def test_m8_markers_can_take_the_whole_move():
    bench, flight = flying("f4e", "c3", maneuver=True, avoidance=1)
    assert mp_left(bench) == 0
    bench.do("end")
    assert (flight.spot, flight.maneuver, flight.avoidance) == ("4020", False, 0)


@pytest.mark.rule("6.33")
def test_m9_later_climbs_cost_two_and_lower_the_rating_for_the_turn():
    bench, flight = flying("f4e", "d5", "4020", 90, DECK)
    for left in (4, 2, 0):
        bench.do("climb")
        assert mp_left(bench) == left
    bench.do("end")
    assert flight.band == HIGH and sheets.rating(bench.position, flight) == 6 - 2
    assert sheets.rating(next_turn(bench).position, flight) == 6


@pytest.mark.rule("6.33")
@pytest.mark.parametrize(("speed", "load"), [("c4", ()), ("d4", BOMBS)])
def test_m10_only_a_clean_flight_at_dash_zooms(speed, load):
    bench, _ = flying("f4e", speed, "4020", 90, DECK, load=load)
    bench.steps("climb ahead")
    assert "climb" not in verbs(bench)


@pytest.mark.rule("6.33")
def test_a_defender_that_zoomed_keeps_the_penalty_when_it_moves():
    bench, flight = flying(climbs=2)
    bench.do("ahead")
    assert sheets.rating(bench.position, flight) == 5 - 2


@pytest.mark.rule("6.31", "15.26")
def test_anti_radar_tactics_bar_climbing_and_do_not_cut_the_move_short():
    bench = Bench()
    flight = bench.flight("f4e", "4020")
    bench.site("sa2", "4026", lock=flight.id)
    bench.fly(flight, "c4").do("evade")
    assert "climb" not in verbs(bench)
    bench.do("ahead")
    assert not verbs(bench) & {"end", "ahead"}
    bench.do("descend")
    assert "climb" not in verbs(bench)


def test_h3_a_plotted_path_halts_when_it_draws_fire():
    bench = Bench()
    flight = bench.flight("f4e", "4020", band=LOW, detected=True)
    gun = bench.site("aaa", "4023", shown="hidden", on=False)
    bench.fly(flight, "c4").roll(1, 1)
    bench.game.follow(bench.offered("ahead") * 4)
    assert gun.on and (flight.spot, mp_left(bench)) == ("4022", 2)
    assert not bench.game.can_undo
