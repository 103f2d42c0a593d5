"""Siting SAMs, AAA and radars (28.33, 28.51, 28.61, 28.62, 28.65)."""

import pytest

from sinaiwar.games.elusive.data.scenario import SamOrder
from sinaiwar.games.elusive.geometry import DECK, MEDIUM, distance
from tests.games.dice import two_dice
from tests.games.elusive.bench import Bench
from tests.games.elusive.briefing import Briefing, force


def bought(plan, **fields):
    return plan.sites("aaa", printed=False, **fields)


@pytest.mark.rule("3.1", "28.33")
def test_both_ground_plans_are_made_before_either_is_seen():
    plan = Briefing("boxer")
    assert plan.decision.side == "israeli"
    plan.accept()
    assert (plan.decision.topic, plan.decision.side) == ("ground_plan", "arab")
    assert all(s.printed for s in plan.sees("arab").sites.values() if s.side == "israeli")
    assert not plan.state.targets
    plan.accept()
    seen = [s for s in plan.sees("israeli").sites.values() if (s.side, s.kind) == ("arab", "sam")]
    assert len(seen) == 3 + 1  # Those that must be located, and the dummy.


@pytest.mark.rule("28.33", "28.3")
def test_a_unit_stands_where_its_owner_puts_it():
    plan = Briefing("glass")
    sam = plan.sites("sam")[0]
    to = max(plan.hexes_for(sam.id) - {sam.hex})
    plan.move(sam.id, to)
    plan.until("radars")
    assert plan.sites("sam", hex=to)


def test_the_ids_in_a_plan_do_not_count_the_enemys_pieces():
    def ids(aaa):
        plan = Briefing("glass", arab=force("glass", "arab", aaa=aaa)).until("air_plan")
        return [flight.id for flight in plan.position.flights("israeli")]

    assert ids(2) == ids(20)


@pytest.mark.rule("28.61")
def test_half_of_the_concentrations_bought_must_be_shown():
    plan = Briefing("glass")
    for site in bought(plan):
        plan.do("sell", site)
    for _ in range(3):
        plan.do("buy")
    plan.do("show", bought(plan)[0])
    assert plan.may_finish and len(bought(plan, shown="located")) == 2
    plan.do("show", bought(plan)[1])
    assert not plan.may_finish
    assert plan.accept().may_finish


@pytest.mark.rule("28.61")
def test_upgrades_are_seen_and_hidden_aaa_and_fire_cans_are_not():
    plan = Briefing("priha")
    for site in bought(plan):
        plan.do("sell", site)
    plan.do("density", plan.sites("aaa", hex="3814")[0], word="heavy")
    for can in plan.sites("fire_can"):
        plan.move(can.id, "3814")
    plan.do("buy")
    plan.do("buy")
    plan.do("show", bought(plan)[0])
    plan.do("done")
    seen = plan.sees("israeli").sites
    assert seen["printed-3814"].density == "heavy"
    hidden = [*bought(plan, shown="hidden"), *plan.sites("fire_can")]
    assert hidden and not any(site.id in seen or site.on for site in hidden)


@pytest.mark.rule("28.61")
def test_aaa_needs_an_empty_land_hex_and_only_light_aaa_goes_in_broken_ground():
    plan = Briefing("glass")
    sky, broken = plan.position.sky, plan.position.sky.rough | plan.position.sky.marsh
    for site in bought(plan):
        plan.do("sell", site)
    plan.do("buy")
    (site,) = bought(plan)
    light = plan.hexes_for(site.id)
    assert light.isdisjoint(sky.water | {s.hex for s in plan.sites("aaa", printed=True)})
    assert light & broken and light & broken <= sky.urban | sky.highways | sky.airfields.keys()
    plan.move(site.id, min(light & broken))
    plan.do("density", site, word="medium")
    assert site.hex not in broken and plan.hexes_for(site.id).isdisjoint(broken)


@pytest.mark.rule("28.62")
def test_a_sam_needs_a_town_or_highway_firm_ground_and_a_hex_to_itself():
    plan = Briefing("c-priha")
    sky, (sam, *others) = plan.position.sky, plan.sites("sam")
    hexes = plan.hexes_for(sam.id)
    assert all(h in sky.highways or any(distance(h, t) <= 1 for t in sky.urban) for h in hexes)
    assert hexes - sky.highways - sky.urban
    assert hexes & (sky.rough | sky.marsh) <= sky.urban | sky.highways
    assert hexes.isdisjoint(sky.water | sky.beside_ridges | {other.hex for other in others})


@pytest.mark.rule("28.62")
def test_more_sams_may_be_located_than_the_scenario_asks_but_not_fewer():
    plan = Briefing("priha")
    located, hidden = (plan.sites("sam", dummy="", shown=how) for how in ("located", "hidden"))
    assert (len(located), len(hidden)) == (4, 4)
    plan.do("show", hidden[0])
    assert plan.may_finish
    plan.do("show", located[0])
    plan.do("show", located[1])
    assert not plan.may_finish


@pytest.mark.rule("28.62")
def test_a_dummy_sam_is_always_located_and_a_dummy_radar_may_hide():
    plan = Briefing("priha")
    dummy, radar = plan.sites("sam", dummy="site")[0], plan.sites("sam", dummy="radar")[0]
    assert dummy.shown == "located" and not plan.offered("show", dummy)
    assert radar.shown == "hidden" and plan.offered("show", radar)


@pytest.mark.rule("28.62")
def test_a_dummy_may_pose_as_any_fixed_system_that_its_side_has():
    plan = Briefing("tagar").until("ground_plan", "arab")
    dummy, types = plan.sites("sam", dummy="site")[0], set()
    for _ in range(3):
        plan.do("pose", dummy)
        types.add(dummy.type)
    assert types == {"sa2", "sa3"} and not plan.offered("pose", plan.sites("sam", dummy="")[0])


@pytest.mark.rule("28.62")
def test_a_hawk_is_fixed_and_located():
    plan = Briefing("eyes")
    hawks = plan.sites("sam", "israeli", shown="located")
    assert {hawk.hex for hawk in hawks} == {"5637", "4049"}
    assert not any(plan.offered(verb, hawk) for hawk in hawks for verb in ("lift", "show"))


@pytest.mark.rule("28.51")
def test_an_ewr_stands_in_its_own_country_and_is_hidden_until_it_is_used():
    plan = Briefing("noose")
    sky, (radar,) = plan.position.sky, plan.sites("ewr", "israeli")
    assert plan.hexes_for(radar.id) <= sky.sinai - sky.marsh - sky.water
    plan.until("radars", "israeli")
    assert radar.id not in plan.sees("arab").sites
    plan.commit("switch", radar)
    assert plan.sees("arab").sites[radar.id].shown == "located"


@pytest.mark.rule("28.65")
def test_radars_and_aaa_may_be_switched_on_before_the_first_turn():
    plan = Briefing("glass").until("radars", "arab")
    sam, gun = plan.sites("sam", shown="hidden")[0], bought(plan, shown="hidden")[0]
    (can,) = plan.sites("fire_can")
    plan.commit("switch", sam)
    plan.commit("switch", can)
    plan.commit("activate", gun)
    seen = plan.sees("israeli").sites
    assert plan.state.turn == 0 and all(seen[site.id].on for site in (sam, can, gun))
    assert seen[sam.id].shown == "warning"


def test_a_very_large_garrison_gets_labels_of_its_own():
    arab = force("glass", "arab", sams=[SamOrder("sa2", 50, 25)], aaa=0, fire_cans=0)
    assert len(Briefing("glass", arab=arab).accept().sites("sam")) == 50


@pytest.mark.rule("28.51")
@pytest.mark.parametrize(
    ("gap", "band", "found"),
    [(20, MEDIUM, True), (21, MEDIUM, False), (10, DECK, True), (11, DECK, False)],
)
def test_an_ewr_gives_a_further_roll_within_20_hexes_or_10_on_the_deck(gap, band, found):
    bench = Bench()
    bench.site("ewr", "5004")
    flight = bench.flight("a4h", f"50{4 + gap}", band=band)
    bench.roll(1, 1, *two_dice(10 + 4 * (band == DECK)))  # The network fails; column B needs 10.
    assert bench.run("detection") and flight.detected == found
