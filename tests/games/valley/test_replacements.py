import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import begin_turn, golan, ids, morning, piece, pieces_offered
from tests.games.valley.bench import Bench

SYRIA = ("arab", "golan")


def replace(bench, die=6, *then):
    """A 6 brings Syria three Repls of each kind, and a 1 a single non-AV one."""
    bench.roll(die)
    return bench.run(Task("roll_repls", *SYRIA), Task("spend_repls", *SYRIA), *then)


def dead(bench, id):
    return bench.unit(id, place="dead", steps=0)


@pytest.mark.rule("BCS 2.2", "BCS 2.2c")
def test_a_repl_restores_one_step_and_no_unit_takes_two_or_passes_full_strength():
    bench = golan()
    worn, other = (bench.unit(f"sy-7/{name}", "33.12", steps=1) for name in ("i-78", "ii-78"))
    bench.unit("sy-7/iii-78", "33.11")
    assert pieces_offered(replace(bench), "rebuild") == ids(worn, other)

    bench.do("rebuild", worn)

    assert (worn.steps, pieces_offered(bench, "rebuild")) == (2, {other.id})


@pytest.mark.rule("BCS 2.2c")
def test_repls_that_are_not_used_at_once_are_lost():
    bench = golan()
    bench.unit("sy-7/i-78", "33.12", steps=1)
    replace(bench, 6, Task("spend_repls", *SYRIA)).do("done")

    assert bench.decision.topic != "replacements"


@pytest.mark.rule("BCS 2.2c")
def test_a_reinforcement_that_is_due_reduced_may_be_rebuilt_before_it_comes():
    bench = Bench("africa", day=21, keep=True)
    bench.roll(6)
    bench.run(Task("roll_repls", "israeli", "sinai"), Task("spend_repls", "israeli", "sinai"))
    tanks = piece(bench, "il-252/96-179")

    bench.do("rebuild", tanks)

    assert (tanks.steps, tanks.hex) == (3, None)


@pytest.mark.rule("BCS 2.2a", "VoT 3.1d")
def test_a_unit_with_an_av_above_zero_on_either_side_needs_an_av_repl():
    bench = golan()
    bench.formation("sy-1", hq="33.12", trains="33.06")
    infantry, carriers = (bench.unit(f"sy-7/{n}", "33.12", steps=1) for n in ("151-68", "iv-78"))
    for id in ("sy-7/i-78", "sy-1/381-76", "sy-7/at-atgm"):
        bench.unit(id, "33.11", steps=1)

    assert pieces_offered(replace(bench, 1), "rebuild") == ids(infantry, carriers)
    bench.do("rebuild", carriers)
    assert not bench.offered("rebuild")


@pytest.mark.rule("BCS 2.2d")
def test_a_unit_on_the_map_needs_a_complete_msr_and_a_safe_path_for_its_kind_of_repl():
    bench = golan(terrain={"mountain": sorted(golan().around("30.17"))})
    bench.formation("sy-9", hq="33.12")
    bench.unit("sy-9/187-33", "33.12", steps=1)
    bench.unit("sy-7/i-78", "30.17", steps=1)
    on_foot, in_support = bench.unit("sy-7/151-68", "30.17", steps=1), bench.unit("sy-7/tank-arm")
    in_support.steps = 1
    bench.unit("sy-7/241-68", "55.20", steps=1)

    assert pieces_offered(replace(bench), "rebuild") == ids(on_foot, in_support)


@pytest.mark.rule("BCS 2.2d")
def test_units_marked_as_not_rebuildable_stay_dead():
    bench = golan()
    bench.unit("sy-7/151-68", "33.12")
    dead(bench, "arab-golan/1-411")

    assert not replace(bench).offered("rebuild")


@pytest.mark.rule("BCS 2.2e")
def test_a_dead_unit_comes_back_at_its_hq_even_into_an_ezoc():
    bench = golan()
    bench.unit("il-36/12-1", "33.15")
    bench.unit("sy-7/151-68", "33.12")
    tanks = dead(bench, "sy-7/i-78")
    replace(bench, 6, Task("arrivals", "arab"), Task("place", *SYRIA)).do("rebuild", tanks)
    bench.do("done")

    assert bench.hexes("place", tanks) == bench.within("33.13", 1)
    bench.do("place", tanks, "33.14")
    assert (tanks.hex, tanks.steps) == ("33.14", 1)


@pytest.mark.rule("BCS 2.2e")
def test_without_a_complete_msr_it_keeps_the_step_and_waits():
    bench = golan()
    bench.formation("sy-7", hq="33.13")
    bench.unit("sy-7/151-68", "33.12")
    tanks, morning = dead(bench, "sy-7/i-78"), (Task("arrivals", "arab"), Task("place", *SYRIA))
    replace(bench, 6, *morning).do("rebuild", tanks)
    bench.do("done")
    assert (tanks.steps, tanks.hex, bench.offered("place")) == (1, None, [])

    bench.formation("sy-7", hq="33.13", trains="33.06")
    bench.run(*morning).do("done")

    assert tanks.hex in bench.within("33.13", 1)


@pytest.mark.rule("VoT 1.2a", "VoT 1.3")
def test_repls_serve_only_the_front_that_rolled_them():
    bench = Bench("campaign", day=7, keep=True)
    syrian, egyptian = piece(bench, "sy-7/i-78"), piece(bench, "eg-2/239")
    syrian.steps = egyptian.steps = 1

    assert pieces_offered(replace(bench), "rebuild") == {syrian.id}


def worn_air_force(**repls):
    bench = Bench("campaign", day=7)
    bench.state.air_repls = {"F-4E": 0, "A-4E/H": 0} | repls
    for id in ("f-4e-1", "a-4e-1", "a-4h-1", "nesher-1"):
        bench.state.air[f"israel/{id}"].steps = 0
    bench.state.air["israel/f-4e-2"].steps = 1
    return bench.run(Task("air_repls", "israeli", "golan"))


@pytest.mark.rule("VoT 1.5b")
@pytest.mark.parametrize(
    ("kind", "suited"), [("F-4E", ["f-4e-1", "f-4e-2"]), ("A-4E/H", ["a-4e-1", "a-4h-1"])]
)
def test_an_air_repl_suits_one_type_and_two_bring_a_dead_unit_back_at_full(kind, suited):
    bench = worn_air_force(**{kind: 2})
    unit = bench.state.air[f"israel/{suited[0]}"]
    assert pieces_offered(bench, "repair") == {f"israel/{id}" for id in suited}

    bench.do("repair", unit)
    bench.do("repair", unit)

    assert (unit.steps, bench.state.air_repls[kind], bench.offered("repair")) == (2, 0, [])


@pytest.mark.rule("VoT 1.5b")
def test_an_air_repl_can_be_spent_on_the_day_that_it_arrives():
    bench = morning(21, "golan")
    bench.state.air_repls = {}
    for unit in bench.state.air.values():
        unit.steps = 1
    bench.roll(*[1] * 5)
    begin_turn(bench)
    while bench.decision.topic not in ("air_repls", "assignment", "tasking"):
        bench.game.choose((bench.offered("done") or bench.decision.options)[0])
    assert bench.offered("repair")
