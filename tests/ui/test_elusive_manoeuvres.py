"""The rarer choices of Elusive Victory, each taken by mouse from a position on the bench."""

import pytest
from PySide6.QtCore import Qt

from sinaiwar.games.elusive.geometry import DECK, HIGH
from sinaiwar.ui.counters import icons
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import duel, entries, sums
from tests.games.elusive.test_advanced_combat import dash_in, stand_off, two_targets
from tests.games.elusive.test_airfields import egypt
from tests.games.elusive.test_dummies import SECOND_COUNTER, in_admin
from tests.games.elusive.test_wheels import told_to_circle
from tests.ui.sitting import sit_at

ATTACKS = {
    "slash": (dash_in, "Slash at", "11.52"),
    "double": (two_targets, "Engage", "11.51"),
    "bvr": (stand_off, "BVR shot at", "11.53"),
}
MISSES = [1] * 40


def sit(hands, bench):
    sit_at(hands, bench)
    hands.take_the_seat()


def now(hands, flight):
    return hands.game.runner.state.flights[flight.id]


@pytest.mark.parametrize("by_map", [False, True], ids=["from the list", "on the map"])
@pytest.mark.parametrize("verb", ATTACKS)
def test_an_advanced_attack_is_offered_with_its_odds_and_taken(hands, verb, by_map):
    bench, (set_up, words, rule) = Bench(), ATTACKS[verb]
    set_up(bench)
    option = bench.offered(verb)[0]
    bench.roll(*MISSES)
    sit(hands, bench)
    stage = hands.screen.stage
    if by_map:
        hands.click_hex(option.hex)
    row = (stage.aim_card if by_map else stage.list_card).row
    place = [choice.subject for choice in row.choices].index(option)
    assert row.choices[place].text.startswith(words)
    assert hands.screen.table.own.forecast(option).rule == rule
    hands.click(row.buttons[place])
    assert hands.game.account.decisions
    assert entries(bench, "11.31" if verb == "bvr" else "11.22")


def test_each_weapon_on_offer_shows_its_chances(hands):
    bench = Bench()
    duel(bench)
    bench.roll(*sums(20, 2, 14, 2))
    sit(hands, bench)
    hands.press("Engage")
    *weapons, _ = hands.screen.stage.list_card.row.choices
    odds = [hands.screen.table.own.forecast(choice.subject).summary for choice in weapons]
    assert all(line.startswith("Hits") for line in odds)
    assert len(set(odds)) > 1


def test_a_shrike_is_fired_by_a_click_on_the_site_that_gives_its_chance(hands):
    bench = Bench()
    flight = bench.flight("f4e", "4019", load=["shrike"], task="sead")
    bench.site("sa2", "4022")
    bench.fly(flight, "c4").do("ahead")
    bench.roll(*MISSES)
    sit(hands, bench)
    shrikes = flight.sheet.guided["shrike"]
    assert "% to damage" in hands.screen.table.own.forecast(bench.offered("shrike")[0]).summary
    hands.click_hex("4022")
    hands.press("Shrike at")
    hands.key(Qt.Key.Key_Return)
    assert now(hands, flight).sheet.guided["shrike"] < shrikes


def test_a_flight_dives_and_begins_to_land(hands):
    bench = egypt()
    flight = bench.flight("mig17f", "4426", 90, HIGH)
    sit(hands, bench.fly(flight, "l1"))
    hands.press("Dive")
    hands.press("Begin to land at Abu Sueir")
    assert (now(hands, flight).band, now(hands, flight).stage) == (DECK, "approach")


def test_a_flight_is_flown_into_a_wheel_and_joins_it(hands):
    bench = Bench()
    told_to_circle(bench, wheel=True)
    flight = bench.flight("mig17f", "4019")
    sit(hands, bench.fly(flight, "c3"))
    hands.click_hex("4020")
    hands.press("Join the wheel")
    assert (now(hands, flight).spot, now(hands, flight).wheel) == ("4020", True)


def test_a_free_turn_is_paid_for_to_use_up_a_point(hands):
    bench = Bench()
    sit(hands, bench.fly(bench.flight("mirage_iiicj", "4020"), "c4"))
    hands.click_hex("4021")
    hands.press("Right")
    hands.press("Spend 1 MP")
    pose = hands.game.runner.state.move.pose
    assert (pose.spot, pose.heading, pose.left) == ("4021", 120, 2)


def test_a_new_dummy_is_told_what_to_pose_as(hands):
    bench, _ = in_admin()
    bench.flight("su7b", "4030")
    bench.roll(SECOND_COUNTER)
    sit(hands, bench)
    hands.take(bench.offered("decoy")[0])
    id = next(option.piece for option in hands.game.decision.options if option.verb == "cover")
    hands.select(id)
    hands.press("Poses as")
    assert hands.game.runner.state.flights[id].sheet.type == "su7b"


def click_a_dash_hex(hands, *, dry):
    bench = Bench()
    flight = bench.flight("mirage_iiicj", "4020")
    flight.sheet.fuel = bench.position.card(flight).fuel * dry
    bench.state.mover, bench.state.chit, bench.state.phase = flight.side, -1, "Movement"
    sit(hands, bench.run("move"))
    hands.select(flight.id)
    assert hands.screen.map.highlights.reach["4025"] == "D5"
    hands.click_hex("4025")
    return flight


def test_a_click_that_needs_dash_flies_at_once_while_there_is_fuel(hands):
    flight = click_a_dash_hex(hands, dry=False)
    assert now(hands, flight).spot == "4025"


def test_a_click_that_dashes_beyond_the_fuel_asks_first_and_then_flies_the_path(hands):
    flight = click_a_dash_hex(hands, dry=True)
    assert now(hands, flight).spot == "4020"
    hands.press("Yes")
    assert now(hands, flight).spot == "4025"


def test_a_path_thought_better_of_is_forgotten(hands):
    flight = click_a_dash_hex(hands, dry=True)
    hands.press("Not yet")
    hands.press("Dash 5")
    hands.press("Yes")
    assert (now(hands, flight).spot, now(hands, flight).speed) == ("4020", 5)


def test_ten_sided_dice_are_drawn_without_pips(hands, monkeypatch):
    monkeypatch.setattr(icons, "_pips", None)
    bench = Bench()
    dash_in(bench)
    sit(hands, bench)
    bench.roll(1, 2, 3, 4)
    hands.key(Qt.Key.Key_1)
    hands.take_the_seat()
    hands.window.grab()
    rolls = [entry for entry in bench.clerk.entries if entry.dice]
    assert rolls
    assert all(entry.numerals for entry in rolls)
