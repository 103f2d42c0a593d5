"""The rules of the Sinai Front, and the ways that a long game ends, by mouse on the real map."""

import pytest

from sinaiwar.games.valley.basics.support import support_for
from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import morning, piece, sinai
from tests.games.valley.bench import Bench, two_dice
from tests.games.valley.test_victory import at_the_exit, bridgehead
from tests.ui.sitting import sit_at

MATZMED, FAR_BANK, HIZAYON = "B23.10", "B22.10", "B22.26"


def sit(hands, bench):
    sit_at(hands, bench)
    hands.take_the_seat()


def aim(hands, unit, hex):
    """Returns the strikes that the card offers."""
    hands.select(unit.id)
    hands.click_hex(hex)
    return [choice.text for choice in hands.screen.stage.aim_card.row.choices if not choice.barred]


def say(hands, words):
    hands.take_the_seat()
    hands.press(words)


def logged(hands):
    return [entry.text for entry in hands.screen.table.log]


def rolled_with(hands):
    """The modifiers that the log shows for the last roll to have any, by rule."""
    entry = next(entry for entry in reversed(hands.screen.table.log) if entry.modifiers)
    return {modifier.rule: modifier.value for modifier in entry.modifiers}


def drawn_in(hands, hex):
    stacks = hands.screen.map.scene.stacks
    return [counter.id for stack in stacks if stack.hex == hex for counter in stack.counters]


def verdict(hands):
    assert hands.window.notice.isVisible()
    return hands.window.notice.title.text()


def test_shellfire_sinks_an_israeli_bridge_and_closes_its_crossing(hands):
    bench = Bench("sinai", day=17)
    bench.formation("il-143", hq="B28.10")
    bench.formation("eg-16", hq="B19.12")
    bench.unit("il-143/79-14", "B28.10")
    bridge = bench.unit("il-sinai/630", MATZMED, formation="il-143", across=FAR_BANK, steps=1)
    tanks = bench.unit("eg-2/102", FAR_BANK, formation="eg-16")
    sit(hands, bench.activities("eg-16", objectives=[MATZMED]))
    hands.select(tanks.id)
    assert MATZMED in hands.screen.map.highlights.reach

    assert aim(hands, tanks, MATZMED) == ["Move here", "Attack by Fire", "Artillery Barrage"]
    bench.roll(6)
    hands.press("Attack by Fire")

    assert (bridge.place, drawn_in(hands, MATZMED)) == ("dead", [])
    hands.select(tanks.id)
    assert MATZMED not in hands.screen.map.highlights.reach


def test_dropped_saggers_return_before_the_next_unit_may_move(hands):
    bench, host = sinai()
    first, second = bench.unit("il-162/113-217", "B27.30"), bench.unit("il-162/126-217", "B29.30")
    sit(hands, bench.activities("il-162", objectives=[host.hex]))
    assert "Shock Attack" not in aim(hands, first, host.hex)
    bench.roll(*two_dice(8))
    hands.press("Engage")
    assert "Saggers" in hands.game.decision.hint
    assert "Shock Attack" in aim(hands, first, host.hex)

    hands.select(second.id)
    assert not hands.screen.map.highlights.reach
    hands.press("End this unit’s move")

    assert support_for(bench.position, host) == [piece(bench, "eg-2/33-atgm")]
    hands.move(second.id, "B28.30")
    assert second.hex == "B28.30"


def test_rpgs_and_the_sam_boundary_count_in_an_attack_on_egyptian_infantry(hands):
    bench, host = sinai("B33.30")
    attacker = bench.unit("il-143/87-m", "B34.30", formation="il-162")
    sit(hands, bench.activities("il-162", objectives=[host.hex]))
    aim(hands, attacker, host.hex)
    hands.press("Regular Attack")
    bench.roll(*two_dice(4))
    hands.press("No Barrage")

    assert rolled_with(hands).items() >= {("VoT 3.2a", 1), ("VoT 3.2c", -1)}


def test_an_infantry_division_crosses_on_7_october_and_then_digs_in(hands):
    bench = Bench("sinai", day=7)
    division = bench.formation("eg-2", hq="B19.23", trains="B13.23")
    host, saggers = bench.unit("eg-2/10-4", "B22.23"), bench.unit("eg-2/33-atgm")
    sit(hands, bench.activities("eg-2"))
    hands.move("eg-2/hq", "B21.23")
    hands.press("Finish activities")
    hands.press("Yes")
    assert not support_for(bench.position, host)

    hands.press("Enter Prepared Defense")

    assert division.prepared_defense
    assert support_for(bench.position, host) == [saggers]


@pytest.mark.parametrize(("dice", "falls"), [(12, True), (2, False)])
def test_infantry_storm_a_bar_lev_fort(hands, dice, falls):
    bench = Bench("sinai", day=7)
    bench.formation("eg-2", hq="B21.23", trains="B13.23")
    fort = bench.unit("il-sinai/hizayon", HIZAYON)
    attacker, assist = bench.unit("eg-2/10-4", "B23.26"), bench.unit("eg-2/11-4", "B22.25")
    sit(hands, bench.activities("eg-2", objectives=[HIZAYON]))
    aim(hands, attacker, HIZAYON)
    hands.press("Regular Attack")
    hands.click_piece(assist.id)
    bench.roll(*two_dice(dice))
    hands.press("Suppress with 1 Arty Point")

    assert (attacker.id in drawn_in(hands, HIZAYON), fort.place == "dead") == (falls, falls)
    assert ("Hizayon falls to the Arabs" in logged(hands)) == falls


def test_an_allied_brigade_arrives_and_drives_onto_the_map(hands):
    bench = morning(24, "sinai")
    for formation in bench.state.formations.values():
        if formation.status == "unused":
            formation.status = "done"
    placing = Task("place", "arab", "sinai")
    bench.state.fronts["sinai"].to_act = "arab"
    sit(hands, bench.run(Task("arrivals", "arab"), placing, Task("activations", front="sinai")))
    tanks = piece(bench, "dz-8/2")
    hands.click_hex("B1.20")
    hands.click_hex("B1.20")
    assert drawn_in(hands, "B1.20") == ["dz-8/hq", "dz-8/trains"]
    assert hands.screen.map.rect().contains(hands.screen.map.point_of("B1.20"))
    hands.press("Leave them off the map")
    bench.roll(6, 6)
    for words in ("Roll SNAFU", "Place no OBJ", "Yes"):
        hands.press(words)

    hands.move(tanks.id, "B4.20")

    assert drawn_in(hands, "B4.20") == [tanks.id]


def test_allies_have_no_rpgs_and_keep_their_rating_outside_the_sam_boundary(hands):
    bench = Bench("sinai", day=26)
    bench.formation("il-143", hq="B38.30")
    bench.formation("ma-2", hq="B29.30")
    moroccans, attacker = bench.unit("ma-2/i", "B33.30"), bench.unit("il-143/87-m", "B34.30")
    sit(hands, bench.activities("il-143", objectives=[moroccans.hex]))
    aim(hands, attacker, moroccans.hex)
    hands.press("Regular Attack")
    bench.roll(*two_dice(2))
    hands.press("No Barrage")

    assert rolled_with(hands).keys().isdisjoint({"VoT 3.2a", "VoT 3.2c"})


def test_a_third_bridge_taken_is_sudden_death(hands):
    bench = bridgehead("sinai", 9, 6)
    taken = ["B21.25|B22.25", "B20.23|B21.23"]
    bench.state.fronts["sinai"].bridge_control = dict.fromkeys(taken, "israeli")
    last = piece(bench, "il-162/113-217")
    last.hex = "B22.14"
    sit(hands, bench.activities("il-162"))

    hands.move(last.id, "B21.14")

    assert "The Israelis take the bridge at B22.14" in logged(hands)
    assert verdict(hands) == "Israeli victory"
    assert hands.game.outcome.reason.endswith("3 bridges, and 162 Div is over the canal.")


def test_a_second_egyptian_division_off_the_map_is_sudden_death(hands):
    bench = Bench("sinai", day=14)
    bench.formation("eg-21", hq=None, status="exited")
    *gone, last = at_the_exit(bench, "eg-6", "B62.13", 8)
    for unit in gone:
        unit.place, unit.hex = "exited", None
    sit(hands, bench.activities("eg-6"))

    for id in (last.id, "eg-6/hq"):
        assert hands.game.outcome is None
        hands.select(id)
        hands.press("Exit the map")

    assert verdict(hands) == "Arab victory"
    assert hands.game.outcome.reason.endswith("21 Tk Div and 6 Mech Div broke out of the map.")


def nightfall():
    return Task("ceasefire"), Task("truce", "israeli"), Task("truce", "arab"), Task("turn_end")


def test_the_first_ceasefire_is_broken_in_secret_and_the_second_ends_the_war(hands):
    bench = Bench("africa", day=22)
    bench.roll(6, 6)
    sit(hands, bench.run(*nightfall(), Task("review", front="sinai"), *nightfall()))

    hands.press("Fight on")
    assert hands.screen.curtain.isVisible()
    hands.take_the_seat()
    assert logged(hands) == ["A Ceasefire is called for tonight"]
    hands.press("Honour it")
    assert "The Israelis violate the Ceasefire" in logged(hands)
    assert (hands.game.outcome, bench.state.day.day) == (None, 23)

    bench.roll(6, 6)
    say(hands, "Continue")
    assert "A Ceasefire is called for tonight, and this one is final" in logged(hands)
    assert verdict(hands) == "Israeli victory"


def test_a_ceasefire_that_both_honour_ends_the_war(hands):
    bench = Bench("africa", keep=True, day=22)
    bench.roll(6, 6)
    sit(hands, bench.run(*nightfall()))

    say(hands, "Honour it")
    say(hands, "Honour it")

    assert "The Ceasefire holds" in logged(hands)
    assert verdict(hands) == "Arab victory"
