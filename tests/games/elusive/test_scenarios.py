"""Each shipped scenario's proposals and special rules."""

import pytest

from sinaiwar import games
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive.attack import effects, targets
from sinaiwar.games.elusive.flights import airfields, counters
from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM, distance
from sinaiwar.games.elusive.planning import muster, siting
from sinaiwar.games.elusive.sensing import detection
from sinaiwar.games.elusive.state import DESTROYED, HEAVY, Chute
from tests.games.elusive.briefing import Briefing, force

NAMES = [id.partition("/")[2] for id in games.shipped_scenarios() if id.startswith("elusive/")]


def ready(name, *options, **changes):
    return Briefing(name, *options, **changes).until("radars")


def alone(plan, flight, spot, heading, band, turn=2):
    """In the air, with no other flight and nothing on the ground."""
    plan.state.flights, plan.state.sites, plan.state.turn = {flight.id: flight}, {}, turn
    flight.place, flight.spot, flight.heading, flight.band = "air", spot, heading, band
    return flight


def grounded(plan, flight):
    return airfields.refuse_takeoff(plan.position, flight) is not None


def test_no_handicap_lets_a_lone_raider_win_by_staying_at_home():
    lone = [
        (name, side)
        for name in NAMES
        for side in SIDES
        if force(name, side).raids and not force(name, other(side)).raids
        if not name.startswith("c-")
    ]
    winners = {(name, side): ready(name).end_the_raid().state.outcome.winner for name, side in lone}
    assert {side for _, side in lone} == set(SIDES)
    assert [name for (name, side), winner in winners.items() if winner == side] == []


@pytest.mark.rule("28", "28.3")
@pytest.mark.parametrize("name", NAMES)
def test_every_proposal_is_legal_and_uses_all_the_forces(name):
    plan = Briefing(name)
    while plan.decision.topic != "radars":
        side, position = plan.decision.side, plan.position
        force = position.force(side)
        if plan.decision.topic == "ground_plan":
            assert plan.may_finish and siting.points_left(position, side) == 0
            counts = [len(plan.sites(k, side)) for k in ("sam", "fire_can", "ewr", "gun_dish")]
            sams = sum(order.count for order in force.sams)
            assert counts == [sams, force.fire_cans, force.ewrs, force.gun_dishes]
        elif plan.decision.topic == "air_plan":
            flights = position.flights(side)
            assert plan.may_finish and muster.purse(position, side) >= 0
            assert len(counters.dummies(position, side)) == force.dummies
            assert all(flight.spot in muster.places(position, flight) for flight in flights)
            assert all(flight.sheet.turn < position.scenario.turns for flight in flights)
            aloft = [(flight.spot, flight.band) for flight in position.aloft(side)]
            assert len(set(aloft)) == len(aloft)
        plan.accept()
    assert not plan.rules.faults(plan.state)


@pytest.mark.parametrize(("aborted", "points"), [(False, 3), (True, 0)])
def test_lake_scores_a_flight_that_sees_el_tasa_and_gets_back(aborted, points):
    plan = ready("lake")
    flight = alone(plan, plan.flights("arab")[0], "4439", 270, MEDIUM)
    plan.fly(flight, "c3").steps("ahead")
    plan.state.move, flight.spot, flight.sheet.aborted = None, "4430", aborted
    flight.moved = False
    plan.fly(flight, "c3").steps("ahead")
    assert not plan.sees("israeli").scores and not plan.sees("israeli").secret_scores
    plan.state.move = None
    assert plan.run("wind_up").points("arab") == points


def test_mitla_adds_its_targets():
    plan = ready("mitla")
    for unit in plan.sites("mechanized"):
        unit.damage = HEAVY
    assert plan.end_the_raid().points("israeli") == 4 + 4


def test_moked_is_fought_at_an_openly_rolled_airfield_whose_defenders_sleep():
    plan = ready("moked", rolls=[5])
    assert [target.hex for target in plan.sees("arab").targets.values()] == ["3831"]
    assert {flight.spot for flight in plan.flights("arab")} == {"3831"}
    assert all(distance(gun.hex, "3831") <= 2 for gun in plan.sites("aaa", printed=False))
    assert [f.sheet.turn for f in plan.flights("israeli")].count(1) == 2
    assert not plan.offered("switch") and not plan.offered("activate")
    mig, plan.state.turn = plan.flights("arab", type="mig21f13")[0], 2
    assert grounded(plan, mig)
    plan.state.first_blood = True
    plan.resume()
    assert plan.offered("switch") and plan.offered("activate") and not grounded(plan, mig)
    assert not plan.offered("ready", word="ready")


def test_eyes_holds_the_mirages_until_an_intruder_is_over_the_sinai():
    plan = ready("eyes")
    (mirages,), plan.state.turn = plan.flights("israeli"), 2
    assert grounded(plan, mirages)
    plan.position.aloft("arab")[0].spot = "4438"
    assert not grounded(plan, mirages)


@pytest.mark.parametrize(("photographed", "points"), [(True, 6), (False, 0)])
def test_eyes_scores_6_for_the_pictures_and_nothing_for_their_lack(photographed, points):
    plan = ready("eyes")
    (recon,) = plan.flights("arab", task="recon")
    recon.sheet.photos = {plan.aimed_at("arab")[0].hex: 9} if photographed else {}
    plan.end_the_raid()
    assert (plan.points("arab"), plan.points("israeli")) == (points, 0)


@pytest.mark.parametrize(
    ("speed", "band", "points"), [("d5", LOW, 6), ("d4", LOW, 0), ("d5", MEDIUM, 0)]
)
def test_glass_scores_a_low_supersonic_pass(speed, band, points):
    plan = ready("glass")
    flight = alone(plan, plan.flights("israeli")[0], "3112", 270, band)
    flight.sheet.tanks = None
    plan.fly(flight, speed).steps("ahead")
    assert plan.points("israeli") == points


def test_glass_holds_the_migs_until_a_real_flight_is_detected():
    plan = ready("glass")
    mig, plan.state.turn = plan.flights("arab")[0], 2
    counters.detect(plan.position, plan.flights("israeli", dummy=True)[0])
    assert grounded(plan, mig)
    counters.detect(plan.position, plan.flights("israeli")[0])
    assert not grounded(plan, mig)


def test_etgar_is_approached_at_medium_and_its_sams_are_revetted():
    plan = Briefing("etgar").until("air_plan")
    assert all(sam.revetted for sam in plan.sites("sam"))
    plan.do("band")
    assert not plan.may_finish and "Medium" in plan.decision.hint


@pytest.mark.parametrize(("turn", "free"), [(4, False), (5, True)])
def test_rimon_20_keeps_the_bait_west_of_the_canal_until_turn_5(turn, free):
    plan = ready("rimon20")
    sky, (bait,) = plan.position.sky, plan.flights("israeli", group=0)
    assert bait.detected
    edge = max(hex for hex in sky.grid.axial if hex[:2] == "48" and sky.bank(hex) == "west")
    plan.fly(alone(plan, bait, edge, 90, MEDIUM, turn), "c4")
    assert bool(plan.offered("ahead")) == free


def test_rimon_20_scores_each_soviet_flight_that_keeps_clear_even_of_dummies():
    plan = ready("rimon20")
    dummy, mig = plan.flights("israeli", dummy=True)[0], plan.position.aloft("arab")[0]
    for flight in plan.position.aloft("arab"):
        flight.spot = "6005"
    dummy.spot, dummy.heading, dummy.band, mig.spot, plan.state.turn = (
        "2020",
        270,
        MEDIUM,
        "2014",
        2,
    )
    plan.fly(dummy, "c4").steps("ahead")
    plan.state.move = None
    assert plan.run("wind_up").points("israeli") == 6 - 1


def test_badr_keeps_the_hawks_off_until_turn_2():
    plan = Briefing("badr").until("radars", "israeli")
    hawk = plan.sites("sam", "israeli")[0]
    for turn, allowed in enumerate((False, False, True)):
        plan.state.turn, plan.state.phase = turn, "Admin"
        assert bool(plan.resume().offered("switch", hawk)) == allowed


def test_commandos_scores_a_helicopter_that_sits_out_a_phase_by_its_landing_zone():
    plan = ready("commandos")
    first, second = plan.aimed_at("arab")
    assert first.hex != second.hex and not plan.sees("israeli").targets
    helicopter = alone(plan, plan.flights("arab", task="transport")[0], first.hex, 90, DECK)
    helicopter.stage = "down"
    plan.run("initiative", "move")
    while plan.decision.topic != "admin":
        plan.accept()
    assert (plan.points("arab"), helicopter.place) == (2, "home")


def test_port_said_averages_only_the_real_sites_and_scores_them_once():
    plan = ready("portsaid")
    assert len(plan.aimed_at()) == 5
    for target in plan.aimed_at():
        target.damage = plan.state.sites[target.site].damage = DESTROYED
    assert plan.points("israeli") == 10


def test_mansoura_has_thirsty_raiders_and_sheltered_migs_four_to_a_field():
    plan = Briefing("mansoura").until("air_plan", "arab")
    assert {flight.sheet.fuel for flight in plan.flights("israeli")} == {3}
    migs = plan.flights("arab")
    assert targets.parked_profile(plan.position, migs[0]) == "A"
    for number, mig in enumerate(migs):
        mig.place, mig.spot = "ground", "5513" if number < 4 else "5103"
    assert plan.resume().hexes_for(migs[-1].id) == {"5103", "5026", "4518"}


@pytest.mark.parametrize(("name", "corridors"), [("tagar", 2), ("holding", 2), ("bridges", 0)])
def test_corridors_are_offered_only_where_the_scenario_allows_them(name, corridors):
    offered = [o.id for o in Briefing(name).rules.options if o.id == "corridors"]
    plan = Briefing(name, *offered).until("ground_plan", "arab")
    assert len(plan.offered("swing")) == corridors


def test_noose_drives_its_tanks_towards_suez():
    plan = ready("noose")
    tanks, plan.state.turn = plan.sites("armor", "israeli"), 15
    before = [distance(unit.hex, "2836") for unit in tanks]
    plan.run(("upkeep", "israeli"))
    assert [distance(unit.hex, "2836") + 1 for unit in tanks] == before


def test_rimon_20_makes_eaf_detection_a_level_worse_from_turn_3():
    plan, levels = ready("rimon20"), []
    for turn in (2, 3):
        plan.state.turn = turn
        levels.append(detection.level(plan.position, "arab"))
    assert levels == ["C", "D"]


def test_moked_scores_each_aircraft_destroyed_on_the_ground():
    plan = ready("moked")
    bomber, parked = plan.flights("israeli")[0], plan.flights("arab", type="mig17f")[0]
    prey = targets.Prey(parked.id, "The MiGs", parked.spot, "D", flight=parked)
    plan.roll(10, 10)
    plan.resolve(effects.strike(plan.position, bomber, prey, 4))
    assert plan.points("israeli") == 4 * 2


@pytest.mark.parametrize(("name", "points"), [("night", 0), ("bridges", 2)])
def test_night_adds_2_to_a_rescue_roll(name, points):
    plan = ready(name)
    plan.state.chutes = [Chute("israeli", "4845", 1)]
    plan.roll(3, 3)
    assert plan.end_the_raid().points("arab") == points


def test_deep_penetration_risks_collateral_damage_worth_3_at_a_major_target():
    plan = Briefing("c-priha", "chosen-targets").until("target")
    plan.do("target", hex="2209")
    plan.roll(1, 1)
    plan.resolve(effects.roll_damage(plan.position, "Dahshur", "2209", 1))
    assert plan.points("arab") == 3
