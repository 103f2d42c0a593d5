"""Buying and siting the defences, and what they are as targets (14.1, 14.41, 15.1)."""

import pytest
from msgspec.structs import replace

from sinaiwar.engine.dice import Dice
from sinaiwar.games.elusive.attack import shrike, targets
from sinaiwar.games.elusive.data.scenario import Force, SamOrder, Zone
from sinaiwar.games.elusive.planning import siting
from tests.games.elusive.bench import Bench
from tests.games.elusive.under_fire import phantoms, seen


def planning(side="arab", **force):
    bench = Bench(**{side: Force(**force)})
    bench.state.turn, bench.state.commands[side].unveiled = 0, []
    return bench


def spent(bench):
    return bench.position.force("arab").aaa - siting.points_left(bench.position, "arab")


def deployed(side="arab", **force):
    bench = planning(side, **force)
    bench.dice = Dice(1)
    bench.run(("garrison", side), ("dig_in", side))
    assert not seen(bench, "public").sites
    bench.do("done")
    return bench


@pytest.mark.rule("14.11")
@pytest.mark.parametrize(("printed", "costs"), [(True, [0, 1, 3]), (False, [1, 2, 4])])
def test_b14_the_cost_of_each_density(printed, costs):
    bench = planning(aaa=4)
    gun = bench.site("aaa", "4020", on=False, printed=printed)
    bench.run(("ground", "arab"))
    paid = [spent(bench)]
    for density in ("medium", "heavy"):
        bench.do("density", gun, word=density)
        paid.append(spent(bench))
    assert paid == costs


@pytest.mark.rule("14.11")
def test_no_more_is_bought_than_the_points_allow():
    bench = planning(aaa=2)
    gun = bench.site("aaa", "4020", on=False)
    bench.run(("ground", "arab")).do("density", gun, word="medium")
    assert not bench.offered("buy") + bench.offered("density", word="heavy")


@pytest.mark.rule("14.11")
def test_some_bought_aaa_starts_hidden_and_inactive():
    bench = deployed(aaa=4, heaviest="light")
    assert len(seen(bench).sites) == 2
    assert [gun.on for gun in bench.state.sites.values()] == [False] * 4


@pytest.mark.rule("14.1")
def test_a_hex_holds_one_concentration():
    bench = planning(aaa=2)
    bench.site("aaa", "4020", printed=True)
    gun = bench.site("aaa", "4022")
    places = siting.places(bench.position, gun)
    assert ("4020" in places, "4021" in places) == (False, True)


@pytest.mark.rule("14.41")
@pytest.mark.parametrize(("density", "room"), [("light", 1), ("medium", 2), ("heavy", 3)])
def test_fire_cans_stand_with_aaa_up_to_its_limit(density, room):
    bench = planning(aaa=9, fire_cans=4)
    bench.site("aaa", "4020", density=density)
    bench.site("aaa", "4025")
    spare = bench.site("fire_can", "4025")
    for _ in range(room):
        assert siting.places(bench.position, spare) == ["4020", "4025"]
        bench.site("fire_can", "4020")
    assert siting.places(bench.position, spare) == ["4025"]


@pytest.mark.rule("15.1", "15.11", "15.14")
def test_sams_and_dummies_are_sited_in_secret_and_only_some_shown():
    sams = [
        SamOrder("sa2", count=3, located=1),
        SamOrder("sa2", dummy="site"),
        SamOrder("sa2", dummy="radar"),
    ]
    bench = deployed(sams=sams)
    found = sorted((sam.dummy, sam.shown, sam.shots) for sam in bench.state.sites.values())
    real = [("", "hidden", 3), ("", "hidden", 3), ("", "located", 3)]
    assert found == [*real, ("radar", "hidden", 0), ("site", "located", 0)]
    assert len(seen(bench).sites) == 2


@pytest.mark.rule("15.16", "15.11")
@pytest.mark.parametrize(
    ("type", "hex", "changes", "profile"),
    [
        ("sa2", "3015", {}, "D"),
        ("sa2", "3014", {}, "C"),
        ("sa2", "3015", {"located": 1}, "C"),
        ("sa2", "3015", {"revetted": True}, "C"),
        ("sa6", "3015", {}, "C"),
        ("hawk", "4049", {}, "C"),
    ],
)
def test_a_sam_is_profile_c_if_revetted_or_an_sa6(type, hex, changes, profile):
    order = replace(SamOrder(type, zone=[Zone(near=[hex])]), **changes)
    bench = deployed("israeli" if type == "hawk" else "arab", sams=[order])
    (sam,) = bench.state.sites.values()
    assert targets.site_profile(bench.position, sam) == profile
    assert (sam.shown == "located") == (type == "hawk" or "located" in changes)


@pytest.mark.rule("14.12", "14.45", "14.53")
def test_the_profiles_of_the_guns():
    bench = Bench()
    for kind in ("aaa", "fire_can", "gun_dish", "armor"):
        bench.site(kind, "4022")
    found = targets.of_flight(bench.position, phantoms(bench, task="sead"))
    profiles = {prey.site.kind: prey.profile for prey in found}
    assert profiles == {"aaa": "C", "fire_can": "C", "gun_dish": "B"}


@pytest.mark.rule("15.11")
@pytest.mark.parametrize(
    ("shown", "bombs", "shrikes"), [("located", 1, 1), ("warning", 0, 1), ("hidden", 0, 0)]
)
def test_only_shrikes_reach_an_unlocated_sam_and_nothing_a_hidden_one(shown, bombs, shrikes):
    bench = Bench()
    bench.site("sa2", "4022", shown=shown)
    flight = phantoms(bench, task="sead")
    assert len(list(targets.of_flight(bench.position, flight))) == bombs
    assert len(shrike.sites_for(bench.position, flight)) == shrikes
