"""How the computer lays out a defence and plans a raid."""

import pytest

import sinaiwar
from sinaiwar.games.elusive.airspace import CAIRO
from sinaiwar.games.elusive.geometry import DECK, MEDIUM, distance
from sinaiwar.games.elusive.planning import muster, siting
from sinaiwar.players.match import COMPUTER, Match
from tests.games.elusive.briefing import Briefing
from tests.games.elusive.commanding import advice, command

BRIDGES = ("5231", "4731", "2936")


def planned(name, topic, side, whim=1):
    plan = Briefing(name).until(topic, side)
    command(plan, whim)
    assert plan.may_finish
    return plan


def test_flak_sams_and_fire_cans_cover_every_target_that_may_be_rolled():
    plan = planned("night", "ground_plan", "arab")
    for bridge in BRIDGES:
        assert any(distance(gun.hex, bridge) <= 1 for gun in plan.sites("aaa"))
        assert any(distance(can.hex, bridge) <= 2 for can in plan.sites("fire_can"))
        sams = (
            s
            for s in plan.sites("sam")
            if distance(s.hex, bridge) < plan.position.system(s).attack_range
        )
        assert len(list(sams)) >= 2
    assert siting.points_left(plan.position, "arab") == 0


def test_sams_that_are_targets_guard_each_other_in_a_place_that_varies():
    layouts = [
        [site.hex for site in planned("boxer", "ground_plan", "arab", whim).sites("sam")]
        for whim in (1, 2, 3)
    ]
    assert all(distance(a, b) <= 7 for hexes in layouts for a in hexes for b in hexes)
    assert len({frozenset(hexes) for hexes in layouts}) == 3


def test_the_sams_on_show_huddle_under_the_same_flak():
    plan = planned("boxer", "ground_plan", "arab")
    shown = [site.hex for site in plan.sites("sam", shown="located")]
    heavy = plan.sites("aaa", density="heavy")
    assert len(shown) == 4
    assert any(all(distance(gun.hex, hex) <= 1 for hex in shown) for gun in heavy)


def test_it_spends_its_maps_and_has_every_interceptor_ready():
    plan = planned("portsaid", "air_plan", "arab")
    assert muster.purse(plan.position, "arab") < 6  # the cheapest pair
    assert {len(flight.sheet.aircraft) for flight in plan.flights("arab")} <= {2, 3, 4}
    assert {flight.readiness for flight in plan.flights("arab")} == {"ready"}


def test_a_raid_comes_in_on_the_deck_with_cbu_for_the_sams_and_shrikes_for_the_radars():
    plan = planned("portsaid", "air_plan", "israeli")
    assert plan.state.commands["israeli"].raids[0].path[1].band == DECK
    assert {f.band for f in plan.flights("israeli") if f.sheet.task != "jamming"} == {DECK}
    assert {flight.sheet.load for flight in plan.flights("israeli", task="bombing")} == {"cbu"}
    assert all(f.sheet.guided["shrike"] for f in plan.flights("israeli", task="sead", wave="pre"))


@pytest.mark.parametrize("name", ["night", "etgar"])
def test_it_plots_medium_where_the_dark_or_the_scenario_calls_for_it(name):
    path = planned(name, "air_plan", "israeli").state.commands["israeli"].raids[0].path
    assert next(point for point in path if point.kind == "target").band == MEDIUM


def test_it_picks_the_sam_that_has_flak_as_the_least_likely_dummy():
    plan = Briefing("boxer").until("target", "israeli")
    guarded = plan.decision.options[-1].hex
    for gun in plan.sites("aaa", printed=False):
        gun.shown = "hidden"
    for site, hex in zip(
        (s for s in plan.sites("sam", shown="located") if s.hex != guarded),
        ("2830", "3428", "5028"),
        strict=True,
    ):
        site.hex = hex
    gun.hex, gun.shown, gun.density = guarded, "located", "light"
    assert advice(plan.resume().until("target", "israeli")).options[0].hex == guarded


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["lake", "mitla", "moked", "eyes", "glass", "commandos", "bridges"]
)
@pytest.mark.parametrize("every_option", [False, True])
def test_it_plays_itself_to_a_verdict_without_falling_back(name, every_option):
    options = [o.id for o in sinaiwar.new_game(f"elusive/{name}").rules.options] * every_option
    game = sinaiwar.new_game(f"elusive/{name}", seed=5, options=options)
    match = Match(game, {"israeli": COMPUTER, "arab": COMPUTER}, 5)
    assert all(deed.advice.reason for deed in match.play(most=20_000))
    assert game.outcome and not match.guard.fallbacks


def test_a_raid_with_no_escort_waits_for_the_enemys_to_come_and_go():
    def turns(name, side):
        flights = planned(name, "air_plan", side).flights(side, task="bombing")
        return {flight.sheet.turn for flight in flights}

    assert min(turns("boxer", "israeli")) > 8
    assert max(turns("holding", "israeli")) < 8 and max(turns("boxer", "arab")) < 8


def test_six_flights_of_bombers_come_in_together_a_turn_behind_the_suppression():
    plan = planned("holding", "air_plan", "israeli")
    turns = {
        task: {f.sheet.turn for f in plan.flights("israeli", task=task)}
        for task in ("sead", "bombing")
    }
    assert turns == {"sead": {1}, "bombing": {2}}


def test_phantoms_that_may_fight_after_bombing_are_tasked_to():
    plan = planned("mansoura", "air_plan", "israeli")
    assert plan.flights("israeli", task="strike_cap")
    assert not [f for f in plan.flights("israeli", task="bombing") if not f.sheet.dummy]


def test_it_moves_a_rally_point_that_is_deep_in_enemy_ground():
    plan = Briefing("tagar").until("air_plan", "israeli")
    plan.state.commands["israeli"].raids[0].rally = CAIRO
    command(plan.resume().until("air_plan", "israeli"))
    assert plan.position.territory(plan.state.commands["israeli"].raids[0].rally) == "israeli"


def test_a_sam_far_from_the_flak_is_a_better_target_than_one_beside_it():
    plan = Briefing("boxer").until("target", "israeli")
    *beside, lone = plan.sites("sam", shown="located")
    for site, hex in zip(beside, ("4429", "4329", "4529", "4428"), strict=False):
        site.hex = hex
    lone.hex = "4425"
    for gun in plan.sites("aaa", printed=False):
        gun.shown = "hidden"
    gun.hex, gun.shown, gun.density = "4430", "located", "light"
    assert advice(plan.resume().until("target", "israeli")).options[0].hex == lone.hex


def test_before_1973_it_buys_pairs_since_half_of_a_flight_only_keeps_station():
    plans = (planned("boxer", "air_plan", "arab", whim) for whim in range(1, 7))
    sizes = [len(f.sheet.aircraft) for plan in plans for f in muster.bought(plan.position, "arab")]
    assert sizes.count(4) <= 1 < sizes.count(2)


def test_the_escorts_go_first_and_the_bombers_wait_where_the_sams_are_few():
    plan = planned("noose", "air_plan", "israeli")
    assert min(flight.sheet.turn for flight in plan.flights("israeli", task="bombing")) > 8
    assert max(flight.sheet.turn for flight in plan.flights("israeli", task="cap")) < 4
