"""Anti-radiation missiles (17.5)."""

import pytest

from sinaiwar.games.elusive.defences import radars
from sinaiwar.games.elusive.geometry import LOW, MEDIUM
from sinaiwar.games.elusive.state import SLIGHT
from tests.games.elusive.strikes import (
    TARGET,
    attacks,
    strike,
    totals,
)

STAYS = {"shrike": "stay", "sam": "hold", "gun": "hold"}


def hunt(out=2, band=MEDIUM, kind="sa2", *, task="sead", detected=False, asks=False, **fields):
    """A flight with Shrikes that has just flown to `out` hexes from a radar."""
    bench, _, flight = strike("f4e", out + 1, band, ("shrike",), task=task, detected=detected)
    site = bench.site(kind, fields.pop("hex", TARGET), **{"orders": dict(STAYS)} | fields)
    bench.state.commands["arab"].asks = asks
    bench.fly(flight, "c4").do("ahead")
    return bench, flight, site


def fire(bench, shots, *checks, rolls=()):
    bench.roll(*checks)
    totals(bench, *rolls)
    bench.steps(f"shrike x{shots}")


@pytest.mark.rule("17.5", "17.12", "17.51", "17.37")
@pytest.mark.parametrize(
    ("kind", "allowed"),
    [(kind, True) for kind in ("sa2", "sa3", "fire_can", "ewr")]
    + [(kind, False) for kind in ("sa6", "gun_dish", "aaa", "armor")],
)
def test_shrikes_home_on_some_radars_with_no_run(kind, allowed):
    bench, _, _ = hunt(kind=kind)
    assert bool(bench.offered("shrike")) == allowed


@pytest.mark.rule("17.5", "17.53")
def test_the_radar_must_be_on_and_on_the_map():
    assert not hunt(on=False)[0].offered("shrike")
    assert not hunt(shown="hidden")[0].offered("shrike")


@pytest.mark.rule("17.11")
@pytest.mark.parametrize(("shown", "allowed"), [("located", True), ("warning", False)])
def test_a_bomber_may_shoot_beside_its_target_only_at_a_located_sam(shown, allowed):
    bench, _, _ = hunt(1, task="bombing", hex="4023", shown=shown)
    assert bool(bench.offered("shrike")) == allowed


@pytest.mark.rule("17.54", "17.52")
@pytest.mark.parametrize(("band", "ranges"), [(LOW, [1, 4]), (MEDIUM, [1, 2, 4, 5])])
def test_d4_the_ranges_of_direct_and_lofted_shots(band, ranges):
    assert [out for out in range(7) if hunt(out, band)[0].offered("shrike")] == ranges


@pytest.mark.rule("17.54")
def test_the_radar_must_be_in_the_forward_arc():
    bench, _, _ = hunt()
    bench.do("right")
    assert bench.offered("shrike")
    bench.do("right")
    assert not bench.offered("shrike")


@pytest.mark.rule("17.52")
def test_a_launch_follows_an_mp_and_a_loft_costs_another():
    bench, _, flight = strike("f4e", 5, MEDIUM, ("shrike",), task="sead")
    bench.site("sa2", TARGET)
    assert not bench.fly(flight, "c4").offered("shrike")
    bench.do("ahead")
    fire(bench, 1, 1)
    assert (flight.spot, bench.state.move.pose.left) == ("4018", 2)


@pytest.mark.rule("17.53", "18.2", "17.54")
def test_d3_two_shrikes_from_an_undetected_flight():
    bench, flight, site = hunt(orders={})
    fire(bench, 2, 3, 9, rolls=(11, 2, 13))
    assert attacks(bench) == [("ARM", 0, 2), ("ARM", 0, 0)]
    assert (site.damage, site.on, flight.sheet.guided["shrike"]) == (SLIGHT, False, 6)
    assert not radars.may_radiate(bench.position, site)


@pytest.mark.rule("17.53")
@pytest.mark.parametrize(("detected", "checks"), [(True, (6, 5)), (False, (3, 2))])
def test_one_crew_check_passed_wastes_every_missile(detected, checks):
    bench, flight, site = hunt(detected=detected)
    fire(bench, 2, *checks)
    assert (site.on, site.shut_down, attacks(bench)) == (False, True, [])
    assert flight.sheet.guided["shrike"] == 6


@pytest.mark.rule("17.52", "17.53")
def test_radars_choose_to_shut_down_before_the_target_is_named():
    bench, _, site = hunt(detected=True, asks=True)
    other = bench.site("sa3", "4121")
    told = len(bench.game.log("arab"))
    fire(bench, 2)
    assert (bench.decision.side, bench.decision.topic) == ("arab", "shut_down")
    news = bench.game.log("arab")[told:]
    assert "2 Shrikes" in news[-1].text
    assert not any("SA-2" in entry.text or TARGET in entry.hexes for entry in news)
    bench.steps("yes yes")
    assert (site.shut_down, other.shut_down, attacks(bench)) == (True, True, [])


@pytest.mark.rule("17.53")
@pytest.mark.parametrize("fields", [{"fired": True}, {"kind": "ewr"}])
def test_a_site_that_has_fired_and_an_ewr_cannot_choose_to_shut_down(fields):
    bench, _, site = hunt(detected=True, orders={}, **fields)
    fire(bench, 1, 6, rolls=(2,))
    assert site.on


@pytest.mark.rule("17.53")
@pytest.mark.parametrize(("die", "on"), [(7, False), (8, True)])
def test_a_radar_comes_back_on_an_eight(die, on):
    bench, _, _ = strike(out=9)
    site = bench.site("sa2", TARGET, on=False, shut_down=True)
    bench.roll(die)
    bench.run(("upkeep", "israeli"))
    assert (site.on, site.shut_down) == (on, not on)


@pytest.mark.rule("17.55")
@pytest.mark.parametrize(("roll", "shown"), [(12, "warning"), (13, "located")])
def test_a_success_of_two_marks_the_site(roll, shown):
    bench, _, site = hunt(shown="warning")
    fire(bench, 1, 10, rolls=(roll, 2))
    assert site.shown == shown


@pytest.mark.rule("17.56")
def test_only_sead_lofts_at_a_silent_sam():
    assert hunt(4, on=False)[0].offered("shrike")
    assert not hunt(4, on=False, task="bombing")[0].offered("shrike")
    assert not hunt(4, on=False, kind="fire_can")[0].offered("shrike")


@pytest.mark.rule("17.56")
@pytest.mark.parametrize("switches_on", [True, False])
def test_a_pre_emptive_shot_waits_in_secret_for_the_radar(switches_on):
    bench, flight, site = hunt(4, on=False)
    fire(bench, 1)
    assert not bench.game.known_to("arab").launches
    if switches_on:
        radars.switch(bench.position, site, on=True)
        bench.roll(3, 1, 1)
    bench.state.move = None
    bench.run(("upkeep", "israeli"))
    # Unlocated, though the site is located, and lofted.
    assert attacks(bench) == [("ARM", -3, 0)] * switches_on
    assert (flight.sheet.guided["shrike"], bench.state.launches) == (7, [])
    assert any("SA-2" in entry.text for entry in bench.game.log("arab")) == switches_on
