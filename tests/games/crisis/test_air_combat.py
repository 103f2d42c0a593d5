import pytest

from tests.games.crisis.skies import (
    BEYOND_SAMS,
    WEST_BANK,
    assign,
    entries,
    fly,
    offered_units,
    planes,
    skies,
    strike,
    totals,
)

MISS = 12


def raid(crew, escort, interceptors, *rolls):
    """An Egyptian Strike beyond Israel's SAMs, which finds nothing to hit."""
    bench, *_ = skies(*crew, *escort, *interceptors)
    air = bench.state.air
    bench.unit("T113", WEST_BANK)
    strike(bench, "arab", "exposed", WEST_BANK)
    fly(bench, *totals(5), crew=[air[id] for id in crew], escort=[air[id] for id in escort])
    assign(bench, "intercept", [air[id] for id in interceptors])
    bench.roll(*totals(*rolls), *[6] * len(crew))
    bench.do("done")
    return bench


def shots(bench):
    fired = (entry.text.partition(":")[0] for entry in entries(bench, "18.6.2") if entry.dice)
    return [text.replace(" fires at ", " > ") for text in fired]


@pytest.mark.rule("18.6", "18.6.1", "18.6.2", "18.5")
def test_c10_two_phantoms_meet_an_escorted_cas_mission():
    bench, *units = skies("Phantom-1", "Phantom-2", "MiG17-1", "MiG17-2", "MiG21-1", "MiG21-2")
    phantoms, crew, escort = units[:2], units[2:4], units[4:]
    bench.unit("T113", WEST_BANK)
    bench.unit("Tank1", "1520")
    bench.play("arab", "combat").do("attack")
    bench.do("declare")
    bench.do("cas")
    fly(bench, *totals(5), crew=crew, escort=escort)
    assign(bench, "intercept", phantoms)
    bench.roll(*totals(7, 11, 8, 12, 5))
    bench.do("done")
    assert shots(bench) == [
        "Phantom 1 > MiG-21 1",
        "Phantom 2 > MiG-21 2",
        "MiG-21 2 > Phantom 2",
        "Phantom 1 > MiG-17 1",
        "MiG-17 1 > Phantom 1",
    ]
    fire = entries(bench, "18.6.2")
    assert [entry.detail[-2:] for entry in fire] == ["+1", "+1", "-1", "+2", "-2"]
    assert [sum(m.value for m in entry.modifiers) for entry in fire] == [-1, -1, 1, -1, 2]
    assert [air.box for air in units] == ["ready2"] * 4 + ["flown", "ready2"]
    assert bench.state.battle.attack.cas == 2


@pytest.mark.rule("18.6", "18.3")
def test_up_to_two_fighters_from_one_ready_box_may_intercept_or_none():
    bench, _, mirage, *_ = skies("Su7-1", "Mirage-1", "Mirage-2", "Kfir-1", "Skyhawk-1")
    planes(bench, "Phantom-1", box="ready2")
    bench.unit("T113", WEST_BANK)
    strike(bench, "arab", "exposed", WEST_BANK)
    fly(bench, *totals(5))
    assert bench.state.mission.interceptors == ["Mirage-1", "Mirage-2"]
    assign(bench, "intercept", [])
    assert offered_units(bench, "intercept") == {"Mirage-1", "Mirage-2", "Kfir-1", "Phantom-1"}
    bench.do("intercept", mirage)
    bench.do("intercept", bench.state.air["Phantom-1"])
    assert bench.state.mission.interceptors == ["Phantom-1"]
    bench.roll(6)
    bench.do("decline")
    assert (mirage.box, shots(bench)) == ("ready1", [])


@pytest.mark.rule("18.4.2", "18.6")
@pytest.mark.parametrize(("total", "asked"), [(6, True), (7, False)])
def test_egypt_cannot_intercept_on_israels_results(total, asked):
    bench, *_ = skies("Phantom-1", "MiG21-1")
    bench.unit("Tank1", BEYOND_SAMS)
    strike(bench, "israeli", "exposed", BEYOND_SAMS)
    fly(bench, *totals(total), 6)
    assert (bench.decision.topic == "intercept") == asked


@pytest.mark.rule("18.6.1")
def test_equal_factors_fire_at_once_and_a_lower_one_may_never_fire():
    bench = raid(["Su7-1"], ["MiG17-1"], ["Mystere-1"], 2, 2)
    assert [bench.state.air[id].steps for id in ("MiG17-1", "Mystere-1")] == [0, 0]
    bench = raid(["Su7-1"], ["MiG21-1"], ["Mystere-1"], 2)
    assert shots(bench) == ["MiG-21 1 > Mystère 1"]


@pytest.mark.rule("18.6.1")
def test_a_lone_escort_is_ganged_up_on_and_answers_only_the_first_interceptor():
    bench = raid(["Su7-1", "Su7-2"], ["MiG21-1"], ["Mirage-1", "Mirage-2"], *[MISS] * 4)
    assert shots(bench) == [
        "Mirage 1 > MiG-21 1",
        "Mirage 2 > MiG-21 1",
        "MiG-21 1 > Mirage 1",
        "Mirage 2 > Su-7 2",
    ]


@pytest.mark.rule("18.6.1")
def test_two_escorts_both_fire_at_a_lone_interceptor():
    bench = raid(["Su7-1"], ["MiG21-1", "MiG21-2"], ["Mirage-1"], *[MISS] * 3)
    assert shots(bench) == ["Mirage 1 > MiG-21 1", "MiG-21 1 > Mirage 1", "MiG-21 2 > Mirage 1"]


@pytest.mark.rule("18.6.1", "18.6.2")
@pytest.mark.parametrize(
    ("id", "answer"), [("MiG17-1", ["MiG-17 1 > Mirage 1"]), ("Su7-1", [])], ids=["armed", "not"]
)
def test_a_lone_unescorted_unit_takes_both_shots_and_may_answer_the_first(id, answer):
    bench = raid([id], [], ["Mirage-1", "Mirage-2"], *[MISS] * (2 + len(answer)))
    assert [shot[:8] for shot in shots(bench)[:2]] == ["Mirage 1", "Mirage 2"]
    assert shots(bench)[2:] == answer


@pytest.mark.rule("18.6.1", "18.6.2", "18.4")
def test_an_aborted_unit_neither_fires_back_nor_strikes():
    bench = raid(["MiG17-1"], [], ["Mirage-1"], 9)  # 9 − 2 on column +2
    assert [air.box for air in bench.state.air.values()] == ["flown", "ready2"]
    assert (len(shots(bench)), entries(bench, "18.7.1")) == (1, [])
