"""The split of the Israeli Air Force, and Tasking."""

import pytest

from sinaiwar.engine.decisions import IllegalChoice
from sinaiwar.games.valley.air.tasking import quotas
from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import morning, piece
from tests.games.valley.bench import Bench

A4S = [f"a-4e-{n}" for n in range(1, 5)] + [f"a-4h-{n}" for n in range(1, 5)]
F4S = [f"f-4e-{n}" for n in range(1, 9)]


def plan(nation="israel", **boxes):
    return tuple((box, tuple(f"{nation}/{id}" for id in ids)) for box, ids in boxes.items())


def faults(bench, nation="israel", **boxes):
    return [refusal.rule for refusal in bench.game.check(plan(nation, **boxes))]


def commit(bench, nation="israel", **boxes):
    bench.game.choose(bench.decision.draft.commit(plan(nation, **boxes)))


def full_force(day, *dice):
    """The campaign's 18 F-4 and A-4 slots, about to be split."""
    bench = morning(7, "campaign")
    bench.run(Task("arrivals", "israeli"))
    while bench.decision.topic != "air_display":
        bench.game.choose(bench.decision.default)
    bench.state.day = bench.state.day.replace(day=day)
    bench.roll(*dice)
    return bench


def task_both_fronts(bench):
    golan, sinai = (Task("tasking", "israeli", front) for front in ("golan", "sinai"))
    return bench.run(Task("split"), golan, Task("reveal", front="golan"), sinai)


def most_slots(bench):
    shared = [*F4S, *A4S, "a-4n-1", "a-4n-2"]
    free = [id for id in shared if not faults(bench, cas_outside=[id])]
    return max(n for n in range(len(free) + 1) if not faults(bench, cas_outside=free[:n]))


@pytest.mark.rule("VoT 2.2")
@pytest.mark.parametrize(
    ("slots", "split"), [(18, (10, 7, 1)), (16, (9, 6, 1)), (15, (8, 5, 2)), (14, (8, 5, 1))]
)
def test_fewer_aircraft_shrink_both_quotas_alike(slots, split):
    assert quotas(slots) == split


@pytest.mark.rule("VoT 2.2")
@pytest.mark.parametrize(
    ("die", "golan_limit", "flown", "sinai_limit"), [(4, 11, 11, 7), (4, 11, 3, 8), (5, 8, 7, 11)]
)
def test_each_front_flies_its_quota_and_the_free_slot_serves_one(
    die, golan_limit, flown, sinai_limit
):
    bench = task_both_fronts(full_force(7, die))
    assert most_slots(bench) == golan_limit

    commit(bench, cas_outside=[*F4S, *A4S][:flown])

    assert most_slots(bench) == sinai_limit


@pytest.mark.rule("VoT 2.2", "VoT 4.1c")
@pytest.mark.parametrize(("homeland", "golan_limit"), [(False, 8), (True, 11)])
def test_a_crossing_of_the_canal_draws_the_emphasis_unless_the_homeland_is_threatened(
    homeland, golan_limit
):
    bench = full_force(8)
    piece(bench, "il-252/46-401").hex, bench.state.homeland = "B10.30", homeland

    assert most_slots(task_both_fronts(bench)) == golan_limit


def tasking(side="israeli", scenario="duel-for-the-golan", front="golan"):
    return Bench(scenario).run(Task("split"), Task("tasking", side, front))


@pytest.mark.rule("VoT 1.7", "VoT 1.5a")
def test_an_air_unit_flies_one_mission_for_which_it_has_the_icon_or_stays_idle():
    bench = tasking()

    assert faults(bench, home=["a-4e-1"]) == faults(bench, sead=["a-4e-1"]) == []
    assert faults(bench, ram=["a-4e-1"]) == faults(bench, **{"as": ["a-4e-1"]}) == ["VoT 1.7"]
    assert faults(bench, sead=["a-4e-1"], cas_inside=["a-4e-1"]) == ["VoT 1.7"]
    with pytest.raises(IllegalChoice):
        commit(bench, cas_inside=["nesher-1"])


@pytest.mark.rule("VoT 1.7a")
def test_the_arabs_fly_only_air_superiority_and_close_support():
    bench = tasking("arab")

    assert [box for box, _ in bench.decision.draft.proposal] == ["home", "as", "cas"]
    assert faults(bench, "syria", cas_outside=["mig-17-1"])


@pytest.mark.rule("VoT 1.7", "VoT 1.3")
def test_aircraft_keep_to_their_own_front():
    assert faults(tasking("arab", "campaign"), "egypt", cas=["su-7-1"])
    assert not faults(tasking("arab", "campaign", "sinai"), "egypt", cas=["su-7-1"])
    assert faults(tasking("israeli", "campaign", "sinai"), **{"as": ["mirage-iiicj-1"]})


@pytest.mark.rule("VoT 1.7b")
def test_reduced_units_fly_only_in_pairs_which_may_mix_types():
    bench = tasking("arab")
    assert faults(bench, "syria", cas=["mig-17-1", "mig-17-3"]) == ["VoT 1.7b"]

    commit(bench, "syria", cas=["mig-17-3", "mig-17-1", "su-20-1"])

    slots = bench.position.forces("golan", "arab").missions["cas"]
    assert [slot.units for slot in slots] == [
        ["syria/mig-17-3", "syria/su-20-1"],
        ["syria/mig-17-1"],
    ]


@pytest.mark.rule("VoT 1.6")
def test_tasking_is_secret_until_both_sides_have_done_it():
    def seen_by_israel(**boxes):
        bench = Bench()
        tasks = [Task("tasking", side, "golan") for side in ("arab", "israeli")]
        bench.run(Task("split"), *tasks, Task("reveal", front="golan"))
        assert bench.decision.secret
        commit(bench, "syria", **boxes)
        before = bench.game.view("israeli"), bench.decision
        commit(bench, home=["a-4e-1"])
        return before, bench.game.view("israeli")

    fighters, bombers = seen_by_israel(**{"as": ["mig-21-1"]}), seen_by_israel(cas=["mig-17-1"])

    assert fighters[0] == bombers[0]
    assert list(fighters[1].state.fronts["golan"].forces["arab"].missions) == ["as"]


@pytest.mark.parametrize("scenario", ["campaign", "iraqi-intervention", "africa"])
def test_every_suggested_tasking_is_legal(scenario):
    for side in ("israeli", "arab"):
        bench = Bench(scenario)
        bench.roll(1)
        bench.run(Task("split"), Task("tasking", side, max(bench.state.fronts)))

        assert not any(bench.game.check(option.plan) for option in bench.decision.options)
