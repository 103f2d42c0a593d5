"""Zvika, the forts, the raiders and the Strategic Reserves."""

import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import begin_turn, golan, morning, piece, pieces_offered
from tests.games.valley.bench import Bench, two_dice

ZVIKA, RAIDERS = "il-golan/zvika", "arab-golan/1-411"


def landing(bench):
    bench.run(Task("arrivals", "arab"), Task("place", "arab", "golan"))
    while bench.decision.topic == "trains_entry":
        bench.do("place")
    return bench


@pytest.mark.rule("VoT 2.1b", "BCS 1.0c")
def test_zvika_is_assigned_on_the_first_turn_and_is_gone_on_the_third():
    bench = Bench(keep=True)
    bench.run(Task("arrivals", "israeli"), Task("place", "israeli", "golan"))
    zvika = piece(bench, ZVIKA)
    bench.do("place", zvika, "32.27")
    assert zvika.formation == "il-36"

    for remains in (True, False):
        bench.run(Task("turn_end"), Task("arrivals", "israeli"))
        while bench.decision.topic != "air_display":
            bench.game.choose(bench.decision.default)
        assert (zvika.hex is not None) == remains


@pytest.mark.rule("VoT 2.1b")
def test_killed_zvika_turns_up_at_any_hq_and_fights_again_with_that_formation():
    bench = golan(day=7)
    bench.formation("il-210", hq="26.25", trains="26.34")
    for id in ("il-36/77-7", "il-210/39-4"):
        bench.unit(id, "26.26")
    zvika = bench.unit(ZVIKA, "30.20", formation="il-36")
    bench.unit("sy-7/i-assad", "30.19")
    bench.activities("il-36").roll(*two_dice(2))

    bench.do("engage", zvika, "30.19")
    assert pieces_offered(bench, "zvika") == {"il-36/hq", "il-210/hq"}
    bench.do("zvika", piece(bench, "il-210/hq"))
    bench.do("no")

    assert (zvika.hex, zvika.steps, zvika.formation) == ("26.25", 1, "il-210")
    assert not bench.offered("move", zvika)
    assert bench.activities("il-210").offered("move", zvika)


@pytest.mark.rule("BCS 4.3b", "VoT 2.1a")
def test_a_fort_has_no_zoc_and_is_a_hard_target():
    bench = golan()
    fort, infantry = bench.unit("il-golan/107", "30.20"), bench.unit("sy-7/151-68", "30.18")
    bench.activities("sy-7", objectives=["30.20"]).roll(5)

    bench.move(infantry, "30.19", "31.20", "31.21")
    bench.do("barrage", infantry, "30.20")

    assert fort.steps == 1


@pytest.mark.rule("VoT 3.4")
def test_raiders_land_after_the_israeli_reinforcements_and_cannot_be_held_back():
    bench = begin_turn(Bench(keep=True))
    assert pieces_offered(bench, "place") == {piece(bench, ZVIKA).id}
    bench.do("done")
    bench.do("place", piece(bench, "sy-1/trains"))

    assert (bench.decision.side, bench.offered("hold")) == ("arab", [])
    bench.do("done")
    assert piece(bench, RAIDERS).hex
    assert piece(bench, "sy-cdo/1-82").hex


@pytest.mark.rule("VoT 3.4a", "VoT 4.1a")
def test_raiders_land_near_a_listed_hex_clear_of_enemy_zocs_and_take_a_victory_hex():
    bench = Bench(keep=True)
    piece(bench, "il-36/75-7").hex = "19.34"
    raiders = piece(landing(bench), RAIDERS)

    listed = bench.within("10.27", 1) | bench.within("19.33", 1)
    assert bench.hexes("place", raiders) == listed - bench.within("19.34", 1)
    bench.do("place", raiders, "10.27")
    assert (raiders.face, bench.state.fronts["golan"].control["10.27"]) == ("deployed", "arab")


@pytest.mark.rule("VoT 3.4")
def test_raiders_with_nowhere_to_land_never_come():
    bench = Bench(keep=True)
    piece(bench, "il-36/75-7").hex, piece(bench, "il-36/77-7").hex = "10.27", "19.33"

    landing(bench).do("done")

    assert piece(bench, RAIDERS).place == "gone"


@pytest.mark.rule("VoT 3.4a")
def test_raiders_have_a_zoc_are_never_assigned_and_die_if_made_to_retreat():
    bench = golan(day=7)
    bench.unit("sy-7/151-68", "33.12")
    raiders, attacker = bench.unit(RAIDERS, "30.19"), bench.unit("il-36/12-1", "30.21")
    bench.run(Task("assignment", "arab", "golan"))
    assert [option.verb for option in bench.decision.options] == ["done"]

    bench.activities("il-36", objectives=["30.19"]).move(attacker, "30.20")
    assert not bench.offered("move", attacker)
    bench.attack(attacker, "30.19", 8)

    assert (bench.last_drm(), raiders.place) == (4 - 3, "dead")


@pytest.mark.rule("VoT 3.4b")
@pytest.mark.parametrize(("hq_hex", "joins"), [("56.20", True), ("55.13", False)])
def test_the_hermon_company_is_an_ordinary_unit_once_it_is_in_command_radius(hq_hex, joins):
    bench = Bench(keep=True)
    piece(bench, "sy-cdo/hq").hex = hq_hex
    company = piece(landing(bench), "sy-cdo/1-82")
    assert bench.hexes("place", company) == bench.within("50.24", 1) - {"50.24"}
    bench.do("place", company, "50.23")
    bench.do("done")

    bench.activate("sy-cdo").roll(6, 6)
    bench.do("roll")
    bench.do("done")
    assert bool(bench.offered("flip", company)) == joins

    company.place, company.hex, company.steps, company.effort = "dead", None, 0, None
    bench.state.activation = None
    bench.roll(6)
    bench.run(Task("roll_repls", "arab", "golan"), Task("spend_repls", "arab", "golan"))
    assert bool(bench.offered("rebuild", company)) == joins


def release(bench, front="golan"):
    return bench.run(
        Task("reserves", "arab", front), Task("arrivals", "arab"), Task("place", "arab", front)
    )


def release_next_group(bench):
    bench.do("release")
    while bench.decision.topic in ("hq_entry", "trains_entry"):
        bench.game.choose(bench.decision.default)


@pytest.mark.rule("VoT 3.3", "VoT 3.3a", "VoT 3.3b", "VoT 3.3c")
def test_a_raid_over_the_purple_line_frees_the_reserves_next_day_in_order_for_a_point_each():
    bench = morning(11, "golan", plain=True)
    tanks = piece(bench, "il-36/77-7")
    tanks.hex, tanks.face = "24.18", "move"
    assert not release(bench).offered("release")
    bench.activities("il-36").move(tanks, "24.17", "24.18")
    bench.state.activation = None
    assert not release(bench).offered("release")
    before = bench.game.score

    bench.run(Task("turn_end"))
    release_next_group(release(bench))
    assert [piece(bench, f"{id}/hq").hex for id in ("sy-62", "sy-90")] == ["62.02", None]
    release_next_group(bench)
    bench.do("keep")

    assert [piece(bench, f"{id}/hq").hex for id in ("sy-90", "sy-assad")] == ["62.02", None]
    assert bench.game.score == before + 2


@pytest.mark.rule("VoT 3.3b", "VoT 3.3c")
def test_the_last_egyptian_group_joins_the_hq_that_came_with_the_first():
    bench = morning(20, "africa")
    before = release(bench, "sinai").game.score
    bench.do("release")
    assert bench.hexes("place") == {"C1.22", "C1.29", "B1.09", "B1.11", "B1.20"}
    while bench.decision.topic != "reserves":
        bench.game.choose(bench.decision.default)

    bench.do("release")

    assert bench.hexes("place", piece(bench, "eg-3/217-10")) == bench.within("B1.11", 1)
    assert bench.game.score == before + 2


@pytest.mark.rule("VoT 3.3a")
def test_combat_trains_that_cross_the_line_trigger_the_reserves():
    bench = golan("golan", day=11, roads=[("primary", [f"26.{row}" for row in range(23, 16, -1)])])
    bench.unit("il-36/77-7", "26.27")
    trains = piece(bench, "il-36/trains")
    bench.activities("il-36").do("relocate", trains)

    bench.do("place", trains, "26.17")

    assert bench.state.fronts["golan"].reserves_triggered == bench.state.day


@pytest.mark.rule("VoT 1.9")
def test_a_unit_that_turns_up_an_av_in_a_sam_control_hex_destroys_it():
    bench = golan("golan", day=11)
    piece(bench, "il-36/hq").hex = "38.11"
    mounted = {"av": 2, "av_type": "red", "ar": 3, "ma": 12, "ma_type": "tac"}
    unit = bench.invent("il-36", "carriers", "38.10", deployed={"ar": 3, "ma": 4}, move=mounted)

    bench.activities("il-36").do("flip", unit)

    assert bench.state.fronts["golan"].sam_controls_destroyed == ["38.10"]
