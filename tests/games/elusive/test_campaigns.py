"""Campaigns (29)."""

import pytest
from msgspec.structs import replace

from sinaiwar.games.elusive.planning import loadout
from sinaiwar.games.elusive.state import CRIPPLED, DESTROYED, HEAVY, SLIGHT
from tests.games.dice import two_dice
from tests.games.elusive.briefing import Briefing, published


def first_raid(raids_a_day=1, *options, days=4, **changes):
    """Of Deep Penetration, in its Radar Phase."""
    campaign = published("c-priha").theatre.scenario.campaign
    campaign = replace(campaign, raids_a_day=raids_a_day, days=campaign.days[:days])
    return Briefing("c-priha", *options, campaign=campaign, **changes).until("radars")


def next_raid(plan):
    return plan.end_the_raid().until("radars")


def hit(plan, *, photographed):
    (target,), (recon,) = plan.aimed_at(), plan.flights("israeli", task="recon")
    target.struck, target.attacked = True, 5
    target.successes.append(4)
    if photographed:
        recon.sheet.photos, recon.sheet.deeds = {target.hex: 10}, ["recovered"]
    return target


@pytest.mark.rule("29", "29.1", "29.2", "29.3")
def test_a_campaign_is_so_many_days_of_so_many_raids_each_in_fresh_weather():
    plan, flown = first_raid(2, days=2), []
    while plan.decision:
        flown.append((plan.until("radars").position.date.day, plan.state.haze))
        plan.state.haze = 1
        plan.end_the_raid()
    assert flown == [(7, -1), (7, -1), (18, -1), (18, -1)] and plan.state.outcome


@pytest.mark.rule("29.31", "29.33")
def test_the_days_raids_are_all_planned_first_and_flown_in_the_order_that_the_iaf_sets():
    plan = Briefing("c-canal").until("raid")
    for kind in ("1", "2"):
        plan.do("raid", word=kind)
        assert (plan.decision.topic, plan.decision.side) == ("air_plan", "israeli")
        plan.accept()
    assert not plan.sees("arab").shelved and not plan.sees("arab").targets
    plan.do("fly", word="1")
    assert plan.until("radars").state.commands["israeli"].raids[0].order == 2
    plan.end_the_raid()
    assert (plan.decision.topic, plan.decision.side) == ("air_plan", "arab")
    assert plan.state.commands["israeli"].raids[0].order == 1


@pytest.mark.rule("29.32")
def test_the_target_is_rolled_unless_the_players_have_agreed_otherwise():
    plans = [Briefing("c-priha", seed=seed).accept().accept() for seed in range(4)]
    assert {plan.decision.topic for plan in plans} == {"air_plan"}
    assert len({plan.aimed_at()[0].hex for plan in plans}) > 1
    plan = Briefing("c-priha", "chosen-targets").accept().accept()
    plan.do("target", hex="7207")
    assert plan.aimed_at()[0].name == "The radar at Baltim"


@pytest.mark.rule("29.33", "29.34")
def test_damage_waits_for_the_end_of_the_day_and_for_a_photograph():
    plan = first_raid(2, "chosen-targets")
    seen = hit(plan, photographed=True)
    unseen = hit(next_raid(plan), photographed=False)
    assert seen.successes == [4]
    plan.end_the_raid()
    assert (seen.successes, unseen.successes, unseen.damage) == ([], [4], 0) and seen.damage
    assert (plan.decision.topic, plan.decision.side) == ("ground_plan", "arab")
    assert not any("pictures" in entry.text and not entry.secret for entry in plan.clerk.entries)


@pytest.mark.rule("29.34", "29.43")
def test_a_target_keeps_its_damage_and_a_second_strike_needs_a_second_photograph():
    plan = first_raid(1, "chosen-targets")
    target = hit(plan, photographed=True)
    plan.roll(*two_dice(2))
    plan.end_the_raid().until("target").do("target", hex=target.hex)
    assert hit(plan.until("radars"), photographed=False) is target
    plan.end_the_raid()
    assert (target.damage, target.successes) == (SLIGHT, [4])


@pytest.mark.rule("29.41")
def test_one_pool_of_maps_must_last_and_gains_10_on_even_days():
    plan, pools = first_raid(), []
    command = plan.state.commands["arab"]
    costs = [(plan.position.card(f).cost, len(f.sheet.aircraft)) for f in plan.flights("arab")]
    assert command.points == 90 - sum(first + more * (n - 1) for (first, more), n in costs) < 90
    for _ in range(3):
        before = command.points
        pools.append(plan.end_the_raid().state.commands["arab"].points - before)
        plan.until("radars")
    assert pools == [10, 0, 10]


@pytest.mark.rule("29.42", "29.43", "29.44")
def test_between_raids_units_stay_put_hide_again_reload_and_shake_off_suppression():
    plan = first_raid(2)
    hexes = {id: site.hex for id, site in plan.state.sites.items()}
    hiding = [plan.sites(kind, shown="hidden", dummy="")[0] for kind in ("sam", "aaa", "fire_can")]
    known, radar, full = (
        plan.sites("sam", shown="located")[0],
        plan.sites("ewr")[0],
        hiding[0].shots,
    )
    for site in (*hiding, radar):
        site.shown, site.on = "located", True
    hiding[0].shots, hiding[1].suppression = 0, 3
    seen = next_raid(plan).sees("israeli").sites
    assert {id: site.hex for id, site in plan.state.sites.items()} == hexes
    assert known.id in seen and radar.id in seen and not any(site.id in seen for site in hiding)
    assert (hiding[0].shots, hiding[1].suppression) == (full, 0)


@pytest.mark.rule("29.43")
def test_b36_a_destroyed_fire_can_is_out_for_the_day_and_then_replaced():
    plan = first_raid(2)
    plan.sites("fire_can")[0].damage = DESTROYED
    assert len(next_raid(plan).sites("fire_can")) == 3
    assert len(next_raid(plan).sites("fire_can", damage=0)) == 4


@pytest.mark.rule("29.43", "29.61")
def test_sams_and_dummy_sams_are_replaced_but_not_dummy_radars_or_ewrs():
    plan = first_raid()
    for dummy in ("", "site", "radar"):
        plan.sites("sam", dummy=dummy)[0].damage = HEAVY
    plan.sites("ewr")[0].damage = SLIGHT
    next_raid(plan)
    counts = [len(plan.sites("sam", dummy=dummy, damage=0)) for dummy in ("", "site", "radar")]
    assert counts == [10, 3, 1] and len(plan.sites("sam")) == 14
    assert [radar.damage for radar in plan.sites("ewr")].count(SLIGHT) == 1
    assert plan.points("israeli") == 1


@pytest.mark.rule("29.45")
def test_every_sam_may_move_but_no_printed_aaa_and_the_usual_share_is_shown():
    plan = first_raid().end_the_raid()
    movable = {option.piece for option in plan.offered("lift")}
    assert {site.id for site in plan.sites("sam")} <= movable
    assert movable.isdisjoint(s.id for s in plan.sites("aaa", printed=True) + plan.sites("ewr"))
    assert all(site.printed for site in plan.sees("israeli").sites.values())
    guns = plan.accept().sites("aaa", printed=False)
    assert sum(gun.shown == "located" for gun in guns) == (len(guns) + 1) // 2
    assert len(plan.sites("sam", shown="located")) == 5 + 3


@pytest.mark.rule("29.45")
def test_only_half_of_the_fire_cans_may_move():
    plan = first_raid().end_the_raid()
    for moved, can in enumerate(plan.sites("fire_can")[:3], 1):
        plan.move(can.id, max(plan.hexes_for(can.id) - {can.hex}))
        assert plan.may_finish == (moved <= 2)
    assert plan.accept().may_finish


@pytest.mark.rule("29.45")
def test_only_half_of_the_aaa_points_may_move():
    plan, moved = first_raid().end_the_raid(), 0
    for can in plan.sites("fire_can"):
        del plan.state.sites[can.id]
    for gun in plan.resume().sites("aaa", printed=False):
        gun.hex = min(plan.hexes_for(gun.id))
        moved += {"light": 1, "medium": 2, "heavy": 4}[gun.density]
        assert plan.resume().may_finish == (moved <= 10)
    assert moved == 20 and plan.accept().may_finish


@pytest.mark.rule("29.51")
def test_deep_penetration_has_four_shrikes_in_all_from_the_third_day():
    plan, carried = Briefing("c-priha"), []
    for _ in range(4):
        plan.until("raid").do("raid", word="1" if plan.state.day in (1, 2) else "0")
        for flight in plan.flights("israeli", wave="main"):
            for _ in range(4):
                if not flight.sheet.guided and plan.offered("cycle", flight, word="load"):
                    plan.do("cycle", flight, word="load")
        carried.append(sum(f.sheet.guided.get("shrike", 0) for f in plan.flights("israeli")))
        plan.until("radars").end_the_raid()
        if plan.state.day == 3:
            break
    later = plan.until("radars").flights("israeli")
    assert carried == [0, 0, 4] and not any(flight.sheet.guided for flight in later)


@pytest.mark.rule("29.6", "29.61")
def test_at_the_end_all_damage_is_rolled_and_a_target_without_bda_costs_2():
    plan = first_raid(1, "chosen-targets", days=2)
    target = hit(plan, photographed=False)
    target.major = True
    next_raid(plan).roll(*two_dice(20))
    plan.end_the_raid()
    assert (plan.points("israeli"), plan.points("arab")) == (10, 2)


@pytest.mark.rule("29.61")
def test_losses_are_carried_from_raid_to_raid():
    plan = first_raid(days=2)
    flight = plan.flights("israeli", task="cap")[0]
    flight.place, flight.sheet.aircraft[0] = "air", CRIPPLED
    plan.roll(1, 1)
    assert next_raid(plan).end_the_raid().points("arab") == 4


@pytest.mark.rule("29.62")
@pytest.mark.parametrize(
    ("total", "level"),
    [(25, "Decisive Victory"), (16, "Victory"), (15, "Inconclusive"), (-1, "Significant Defeat")],
)
def test_a_campaign_has_its_own_scale(total, level):
    plan = first_raid(days=1)
    plan.position.score("israeli", total + 3, "Something")
    plan.position.score("arab", 3, "Something else")
    assert f"IAF, {level}" in plan.end_the_raid().state.outcome.reason


@pytest.mark.rule("29.71")
@pytest.mark.parametrize("short", [0, 1])
def test_a_runway_is_repaired_on_6_8_or_10(short):
    plan = first_raid()
    plan.state.closed = {"3814": SLIGHT, "3203": HEAVY, "3022": DESTROYED}
    plan.roll(6 - short, 8 - short, 10 - short)
    assert len(plan.end_the_raid().state.closed) == 3 * short


@pytest.mark.rule("29.71", "29.43")
def test_under_the_standard_rules_a_closed_airfield_stays_closed():
    plan = first_raid(1, "standard-rules")
    plan.state.closed = {"3814": SLIGHT}
    plan.roll(10)
    plan.end_the_raid().until("air_plan", "arab")
    assert "3814" in plan.state.closed
    assert all(f.spot != "3814" for f in plan.position.flights("arab") if f.place == "ground")


def test_breaking_the_wall_doubles_a_target_sam_replaces_none_and_overruns_one():
    plan = Briefing("c-canal").until("radars")
    aimed_at = [plan.state.sites[target.site] for target in plan.aimed_at()]
    target = next(site for site in aimed_at if not site.dummy)
    bystander = plan.sites("sam", dummy="", shown="hidden")[0]
    target.damage, bystander.damage = DESTROYED, SLIGHT
    nearest = plan.sites("sam", dummy="", shown="hidden")[1]
    nearest.hex = "4032"
    next_raid(plan).end_the_raid()
    assert plan.points("israeli") == 4 + 1
    assert len(plan.sites("sam", dummy="", damage=0)) == 15 - 2 and not plan.sites(
        "sam", hex="4032"
    )
    assert not any(target.kind == "site" for target in plan.state.targets.values())


@pytest.mark.rule("29.51")
@pytest.mark.parametrize(
    ("used", "issued"),
    [({"maverick": 1}, True), ({"maverick": 2}, False), ({"maverick": 1, "walleye": 1}, False)],
)
def test_two_flights_in_all_carry_mavericks_or_walleyes_against_the_wall(used, issued):
    plan = Briefing("c-canal").until("air_plan")
    plan.state.commands["israeli"].ordnance_used = used
    bomber = plan.flights("israeli", task="bombing")[0]
    loads = loadout.loadouts(plan.position, bomber)
    assert (("maverick",) in loads, ("walleye",) in loads) == (issued, issued)


def test_each_kind_of_raid_tells_its_flights_and_targets():
    plan = Briefing("c-canal").until("raid")
    told = plan.guide("israeli").forecast(plan.decision.options[0])
    assert (told.title, told.summary) == ("SAM strike", "Up to 3 located SAMs; 11 flights")
    assert told.notes[3].startswith("Bombing: 3 × 4 F-4E")
