import pytest

from sinaiwar.games.crisis.state import Task
from tests.games.crisis.skies import (
    BEYOND_SAMS,
    UNDER_SAMS,
    UNSEEN,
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


def tank_strike(hex, *ids, turn=9):
    bench, *units = skies(*ids, turn=turn)
    bench.unit("Tank1", hex)
    strike(bench, "israeli", "exposed", hex)
    return bench, *units


def sam_columns(bench):
    return [entry.detail.removeprefix("column ") for entry in entries(bench, "18.4.3")]


def combat(*ids, turn=9):
    """An Israeli attack at 1:1, up to the attacker's call for CAS."""
    bench, *units = skies(*ids, turn=turn)
    bench.unit("T113", "3120")
    bench.unit("Tank1", BEYOND_SAMS, steps=2)
    bench.unit("HQ-2Army", "0121"), bench.unit("HQ-E16", "2819")  # so that Egypt has a choice
    bench.play("israeli", "combat").do("attack")
    bench.do("declare")
    return bench, *units


@pytest.mark.rule("18.3", "18.5")
def test_a_unit_needs_the_rating_for_its_mission():
    bench, *_ = tank_strike(BEYOND_SAMS, "Phantom-1", "Skyhawk-1", "Mirage-1", "CH53-1")
    assign(bench, "crew", [])
    assert offered_units(bench, "crew") == {"Phantom-1", "Skyhawk-1"}
    assert offered_units(bench, "escort") == {"Phantom-1", "Mirage-1"}
    assert not bench.offered("fly")


@pytest.mark.rule("18.4", "18.5")
def test_up_to_two_units_fly_from_one_ready_box_and_their_escort_may_use_the_other():
    bench, first, second, third = skies("Skyhawk-1", "Skyhawk-2", "Skyhawk-3")
    tired, mirage = planes(bench, "Skyhawk-4", "Mirage-1", box="ready2")
    planes(bench, "Skyhawk-5", box="flown")
    planes(bench, "Skyhawk-6", box="golan")
    bench.unit("Tank1", BEYOND_SAMS)
    strike(bench, "israeli", "exposed", BEYOND_SAMS)
    assign(bench, "crew", [first])
    assert offered_units(bench, "crew") == {"Skyhawk-1", "Skyhawk-2", "Skyhawk-3", "Skyhawk-4"}
    for clicked, crew in (
        (tired, [tired]),
        (third, [third]),
        (first, [third, first]),
        (second, [first, second]),
    ):
        bench.do("crew", clicked)
        assert bench.state.mission.units == [air.id for air in crew]
    fly(bench, *UNSEEN, 6, 6, escort=[mirage])
    assert [air.box for air in (first, second, mirage)] == ["ready2", "ready2", "flown"]


@pytest.mark.rule("18.4", "18.4.3", "18.4.4", "18.2.3")
def test_c47_a_phantom_strikes_a_sam_track_through_its_fire():
    bench, phantom, _ = skies("Phantom-1", "MiG21-1")
    strike(bench, "israeli", "sam:Ismailia")
    fly(bench, *totals(9, 7), 2)
    assert (bench.state.tracks["Ismailia"].sam, phantom.box) == (9, "ready2")
    assert not bench.dice.script


@pytest.mark.rule("18.4.2", "18.4.4", "18.8")
@pytest.mark.parametrize(
    ("answer", "box", "steps", "shift", "scored"),
    [("no", "flown", 2, 0, {}), ("yes", "ready2", 1, 1, {"air": 5})],
)
def test_c48_mobile_sams_drive_off_cas_unless_it_takes_damage(answer, box, steps, shift, scored):
    bench, skyhawk = combat("Skyhawk-1")
    bench.do("cas")
    fly(bench, *totals(11, 3))
    bench.do(answer)
    assert (skyhawk.box, skyhawk.steps, bench.state.battle.attack.cas) == (box, steps, shift)
    assert bench.state.armies["arab"].points == scored
    assert sam_columns(bench) == ["1 to 2"]


@pytest.mark.rule("18.4.2", "18.2.2")
@pytest.mark.parametrize(
    ("hex", "total", "columns"),
    [(BEYOND_SAMS, 11, []), (BEYOND_SAMS, 10, ["5 to 6"]), (WEST_BANK, 2, [])],
)
def test_c49_israel_ignores_egypts_results_and_fires_only_east_of_the_canal(hex, total, columns):
    bench, _ = skies("Su7-1")
    bench.unit("T113", hex)
    strike(bench, "arab", "exposed", hex)
    fly(bench, *totals(total, *[12] * len(columns)), 6)
    assert sam_columns(bench) == columns
    assert not bench.dice.script


@pytest.mark.rule("18.4.2", "18.2.2", "18.4.3")
@pytest.mark.parametrize(
    ("hex", "total", "columns", "modifiers"),
    [
        (UNDER_SAMS, 9, ["9 or more"], []),
        (WEST_BANK, 9, ["9 or more"], []),
        (UNDER_SAMS, 3, ["9 or more"], [-1]),
        (UNDER_SAMS, 11, ["1 to 2"], []),
        (UNDER_SAMS, 12, [], []),
        (BEYOND_SAMS, 9, [], []),
        (BEYOND_SAMS, 3, ["1 to 2"], []),
    ],
)
def test_egyptian_sams_fire_in_their_zone_and_on_a_star(hex, total, columns, modifiers):
    bench, _ = tank_strike(hex, "Phantom-1")
    fly(bench, *totals(total, *[12] * len(columns)), 6)
    assert sam_columns(bench) == columns
    assert [m.value for entry in entries(bench, "18.4.3") for m in entry.modifiers] == modifiers


@pytest.mark.rule("18.2", "18.2.1", "18.4.1")
@pytest.mark.parametrize(
    ("hex", "target", "radar"),
    [
        ("4409", "exposed", 5),
        (BEYOND_SAMS, "exposed", 4),
        ("3433", "exposed", 3),
        (None, "radar:Port Said", 5),
        (None, "display", 3),
    ],
)
def test_the_radar_of_the_targets_zone_detects_or_the_worst_for_the_air_display(hex, target, radar):
    bench, _, _ = skies("Phantom-1", "Su7-1")
    for zone, value in (("Port Said", 5), ("Ismailia", 4), ("Suez", 3)):
        bench.state.tracks[zone].radar = value
    bench.unit("Tank1", hex or WEST_BANK)
    strike(bench, "israeli", target, hex)
    fly(bench, *UNSEEN, 6)
    assert entries(bench, "18.4.1")[0].detail == f"Radar Value {radar}"


@pytest.mark.rule("18.4.3")
@pytest.mark.parametrize(
    ("target", "value", "column"),
    [
        ("radar:Suez", 7, "7 to 8"),
        ("sam:Suez", 4, "1 to 2"),
        ("sam:Suez", 3, "0"),
        ("display", 9, "5 to 6"),
    ],
)
def test_sams_fire_on_the_column_of_their_track_less_its_shift(target, value, column):
    bench, _, _ = skies("Phantom-1", "Su7-1")
    bench.state.tracks["Suez"].sam = value
    strike(bench, "israeli", target)
    fly(bench, *totals(10, 12), 6)
    assert sam_columns(bench) == [column]


@pytest.mark.rule("18.4.3", "18.5")
def test_sams_fire_at_each_unit_of_the_mission_and_never_at_its_escort():
    bench, *crew, mirage = tank_strike(UNDER_SAMS, "Skyhawk-1", "Skyhawk-2", "Mirage-1")
    fly(bench, *totals(9, 2, 2), escort=[mirage])
    assert [air.box for air in (*crew, mirage)] == ["eliminated", "eliminated", "ready2"]


@pytest.mark.rule("18.4.4")
@pytest.mark.parametrize(
    ("before", "total", "after", "box"),
    [
        (2, 2, 0, "eliminated"),
        (2, 3, 1, "flown"),
        (2, 4, 1, "ready2"),
        (1, 4, 0, "eliminated"),
        (1, 5, 1, "flown"),
    ],
)
def test_sam_results_eliminate_damage_and_abort(before, total, after, box):
    bench, phantom = tank_strike(UNDER_SAMS, "Phantom-1")
    phantom.steps = before
    fly(bench, *totals(9, total), *[6] * (box == "ready2"))
    assert (phantom.steps, phantom.box, bench.dice.script) == (after, box, [])


@pytest.mark.rule("18.7", "18.3")
def test_in_the_enemys_phase_only_his_units_in_your_zocs_may_be_struck():
    bench, _, _ = skies("Phantom-1", "MiG21-1")
    bench.unit("T113", "3120")
    bench.unit("Tank1", BEYOND_SAMS)
    bench.unit("Tank2", WEST_BANK)
    bench.bridge("PMP1", "2217", "2317")
    bench.play("israeli", "strike")
    assert bench.hexes("strike") == {BEYOND_SAMS, WEST_BANK, "2217", "2317", None}
    assert bench.offered("strike", word="display")
    bench.state.phasing = "arab"
    assert bench.run(Task("strike", "israeli", "Strike")).hexes("strike") == {BEYOND_SAMS}


@pytest.mark.rule("18.7.1")
@pytest.mark.parametrize(
    ("name", "target", "die", "left"),
    [
        ("Tank1", "exposed", 2, 2),
        ("Tank1", "exposed", 4, 3),
        ("Tank1", "exposed", 5, 4),
        ("Inf4", "dug_in", 2, 3),
        ("Inf4", "dug_in", 3, 4),
    ],
)
def test_a_strike_adds_its_pilot_rating_and_two_against_dug_in_troops(name, target, die, left):
    bench, _ = skies("Phantom-1")
    unit = bench.unit(name, BEYOND_SAMS)
    strike(bench, "israeli", target, BEYOND_SAMS)
    fly(bench, *UNSEEN, die, *[1] * (left < 4))
    assert unit.steps == left


@pytest.mark.rule("18.7.1", "18.7.2")
@pytest.mark.parametrize(("die", "order"), [(1, ["israeli", "arab"]), (2, ["arab", "israeli"])])
def test_hits_are_pooled_and_allotted_in_turn_and_the_striker_keeps_to_his_priority(die, order):
    bench, *_ = skies("Skyhawk-1", "Skyhawk-2")
    tank, *_ = bench.stack(BEYOND_SAMS, "Tank1", "RecE9", "Inf4", "EngE2a", "HQ-E21")
    strike(bench, "israeli", "exposed", BEYOND_SAMS)
    fly(bench, *UNSEEN, 3, 3, die)
    for side in order:
        assert bench.decision.side == side
        assert offered_units(bench, "casualty") == {"Tank1", "RecE9", *["Inf4"] * (side == "arab")}
        bench.do("casualty", tank)
    assert tank.steps == 2


@pytest.mark.rule("18.7.2")
@pytest.mark.parametrize(("target", "left"), [("exposed", 4), ("dug_in", 3)])
def test_only_a_striker_who_named_dug_in_troops_can_hit_them(target, left):
    bench, _ = skies("Phantom-1")
    infantry, _ = bench.stack(BEYOND_SAMS, "Inf4", "HQ-E2")
    strike(bench, "israeli", target, BEYOND_SAMS)
    fly(bench, *UNSEEN, 2, 1)
    assert infantry.steps == left


@pytest.mark.rule("18.7.2")
def test_hqs_engineers_and_bridge_equipment_are_no_target():
    bench, phantom = skies("Phantom-1")
    bench.stack(BEYOND_SAMS, "HQ-E2", "EngE2a", "PMP1")
    strike(bench, "israeli", "exposed", BEYOND_SAMS)
    fly(bench)
    assert phantom.box == "ready1"


@pytest.mark.rule("18.7.2", "18.2.3")
def test_each_hit_turns_a_bridges_marker_or_lowers_a_track():
    bench, first, second = skies("Phantom-1", "Phantom-2")
    bridge = bench.bridge("PMP1", "2217", "2317")
    strike(bench, "israeli", "bridge:PMP1")
    fly(bench, *UNSEEN, 3, crew=[first])
    bench.do("strike", word="radar:Suez")
    fly(bench, *UNSEEN, 2, crew=[second])
    assert (bridge.hits, bench.state.tracks["Suez"].radar) == (2, 4)


@pytest.mark.rule("18.1", "18.7.2")
def test_on_the_air_display_the_striker_allots_even_hits_and_the_golan_front_is_safe():
    bench, _, skyhawk = skies("Su7-1", "Skyhawk-1")
    planes(bench, "Su7-2")
    planes(bench, "Skyhawk-2", box="flown")
    planes(bench, "Phantom-1", box="golan")
    strike(bench, "arab", "display")
    fly(bench, *totals(12, 12, 12), 1, 1)
    for side in ("israeli", "arab"):
        assert bench.decision.side == side
        assert offered_units(bench, "casualty") == {"Skyhawk-1", "Skyhawk-2"}
        bench.do("casualty", skyhawk)
    assert skyhawk.box == "eliminated"


@pytest.mark.rule("18.8")
def test_each_side_flies_two_cas_missions_at_most_and_their_ratings_shift_the_odds():
    bench, *skyhawks, _, mig = combat("Skyhawk-1", "Skyhawk-2", "Skyhawk-3", "Su7-1")
    for air in skyhawks:
        bench.do("cas")
        fly(bench, *UNSEEN, crew=[air])
    assert bench.decision.side == "arab"
    bench.until("cas")
    bench.do("cas")
    fly(bench, *UNSEEN)
    assert (bench.decision.side, mig.box) == ("arab", "ready2")
    bench.roll(*[1] * 4, *[6] * 12)
    bench.until("end_phase")
    detail = entries(bench, "9.2.6")[0].detail.replace("−", "-")
    assert "Israeli air support +4" in detail
    assert "Egyptian air support -1" in detail


@pytest.mark.rule("18.3.1", "18.8")
def test_there_is_no_cas_at_night():
    bench, _ = combat("Skyhawk-1", turn=10)
    assert bench.decision.side == "arab"
