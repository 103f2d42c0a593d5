"""Breaking units down, and putting them together again."""

import pytest

from tests.games.crisis.depots import EAST, TASA, WEST, Depots

CO2, CO1 = "il_tank_co2", "il_tank_co1"
BN3, BN2, A2, A1 = "eg_tank_bn3", "eg_tank_bn2", "eg_inf_bn_a2", "eg_inf_bn_a1"
MOT, MECH2, MECH1 = "eg_mot_bn", "eg_mech_bn_a2", "eg_mech_bn_a1"


def broken(name, steps=None, word=None):
    bench = Depots()
    piece = bench.unit(name, TASA if name[1].isdigit() else WEST, steps)
    hex = piece.hex
    bench.play(piece.side, "movement").do("break_down", piece)
    if bench.decision.topic == "parts":
        bench.do("parts", word=word)
    return bench, piece, hex


@pytest.mark.rule("11.1")
@pytest.mark.parametrize(
    ("name", "steps", "parts", "cost"),
    [
        ("T113", 4, [CO2, CO1, CO1, CO1], 3),
        ("T113", 3, [CO2, CO1, CO1], 3),
        ("T25", 3, ["il_ti67_co2", "il_ti67_co1", "il_ti67_co1"], 3),
        ("Tank24", 4, [BN3, BN2, BN2, MECH2], 3),
        ("Inf4", 4, [BN2, A2, A2, A2], 1),
        ("Inf4", 3, [A2, A2, A2], 1),
        ("Inf4", 2, [A2, A2], 1),
        ("Mot119", 4, [BN2, MOT, MOT, MOT], 3),
        ("Mech117", 4, [BN2, MECH2, MECH1, MECH1], 3),
    ],
)
def test_a_unit_breaks_into_exactly_its_listed_parts(name, steps, parts, cost):
    bench, piece, hex = broken(name, steps)
    assert bench.kinds(hex, piece.side) == sorted(parts)
    assert piece.place == "breakdown"
    units = [p for p in bench.position.at(hex, piece.side) if not p.id.startswith("HQ")]
    assert {part.effort.spent for part in units} == {cost}
    assert bench.score == 0


@pytest.mark.rule("11.1")
@pytest.mark.parametrize(
    ("name", "hex", "steps"),
    [
        ("T113", TASA, 2),
        ("T129", TASA, 4),
        ("M86", TASA, 2),
        ("Tank24", WEST, 3),
        ("Inf4", WEST, 1),
        ("Para170", WEST, 2),
    ],
)
def test_other_units_and_remnants_stay_whole(name, hex, steps):
    bench = Depots()
    piece = bench.unit(name, hex, steps)
    assert not bench.play(piece.side, "movement").offered("break_down", piece)


@pytest.mark.rule("11.1")
@pytest.mark.parametrize("plight", ["none", "zoc", "command", "supply"])
def test_breakdown_needs_command_supply_and_no_enemy_zoc(plight):
    bench = Depots()
    bench.unit("Inf4", {"command": "2113", "supply": EAST}.get(plight, WEST))
    if plight == "command":  # another division's HQ supplies it, and no Army HQ steps in
        bench.unit("HQ-E16", "2113")
        del bench.state.pieces["HQ-2Army"]
        bench.state.pieces["HQ-E2"].hex = "2122"
    if plight == "zoc":
        bench.unit("I173", "2116")
    assert bool(bench.play("arab", "movement").offered("break_down")) == (plight == "none")


@pytest.mark.rule("11.1")
@pytest.mark.parametrize(("trips", "may"), [(12, True), (13, False)])
def test_a_unit_that_has_moved_needs_the_mps(trips, may):
    bench = Depots()
    tanks = bench.unit("T113", TASA)
    bench.play("israeli", "movement").move(tanks, *(["3120", TASA] * 7)[:trips])
    assert bool(bench.offered("break_down", tanks)) == may


@pytest.mark.rule("11.1")
def test_nothing_breaks_down_in_the_exploitation_phase():
    bench = Depots()
    bench.unit("T113", TASA, exploits=True)
    bench.state.breakthroughs = 1
    bench.play("israeli", "exploitation")
    assert bench.offered("lead") and not bench.offered("break_down")


@pytest.mark.rule("11.1")
def test_the_counter_mix_limits_breakdown():
    bench = Depots()
    first, second = bench.stack(TASA, "T25", "T227")
    bench.play("israeli", "movement").do("break_down", first)
    assert not bench.offered("break_down", second)


@pytest.mark.rule("11.1")
@pytest.mark.parametrize(("steps", "totals"), [(4, {3, 4}), (2, {2, 3})])
def test_egypt_picks_battalions_within_the_brigades_antitank_factor(steps, totals):
    bench = Depots()
    brigade = bench.unit("Mech117", WEST, steps)  # Antitank Factor 4, and 3 as a Remnant
    bench.play("arab", "movement").do("break_down", brigade)
    words = [option.word for option in bench.offered("parts")]
    assert {2 * word.count(MECH2) + word.count(MECH1) for word in words} == totals


@pytest.mark.rule("11.1")
def test_egyptian_battalions_answer_to_the_army_and_not_the_division():
    bench, _, hex = broken("Inf4", 2)
    bench.state.pieces["HQ-E2"].hex = "1835"
    bench.later("arab", "movement")
    part = bench.position.at(hex, "arab")[0]
    assert max(bench.reach(part).values()) == 6


@pytest.mark.rule("11.2", "11.2.1")
@pytest.mark.parametrize("phase", ["movement", "exploitation"])
@pytest.mark.parametrize(
    ("name", "hex", "parts", "cost"),
    [
        ("T113", TASA, [CO2, CO1, CO1, CO1], 3),
        ("Inf4", WEST, [BN2, A2, A1, A2], 1),
        ("Tank24", WEST, [BN3, BN2, BN2, MECH1], 3),
    ],
)
def test_a_full_set_recombines_at_full_strength(phase, name, hex, parts, cost):
    bench = Depots()
    parent = bench.unit(name, place="breakdown", steps=3)
    stack = bench.stack(hex, *parts)
    bench.play(parent.side, phase).do("recombine", stack[0], word=name)
    assert (parent.hex, parent.steps) == (hex, 4)
    assert bench.kinds(hex, parent.side) == [bench.position.kind_id(parent)]
    assert phase == "exploitation" or parent.effort.spent == cost


@pytest.mark.rule("11.2", "11.2.1")
@pytest.mark.parametrize(
    ("boxed", "parts"),
    [
        ("T113", [CO2, CO1, CO1]),
        ("T113", [CO1, CO1, CO1, CO1]),
        ("T25", [CO2, CO1, CO1, CO1]),
        (None, [CO2, CO1, CO1, CO1]),
    ],
)
def test_recombining_needs_the_right_parts_and_a_unit_in_the_box(boxed, parts):
    bench = Depots()
    if boxed:
        bench.unit(boxed, place="breakdown")
    bench.stack(TASA, *parts)
    assert not bench.play("israeli", "movement").offered("recombine")


@pytest.mark.rule("11.2", "11.2.2")
def test_parts_must_begin_the_phase_together():
    bench = Depots()
    bench.unit("T113", place="breakdown")
    remnant = bench.unit("T126", "3120", 1)
    stray, *_ = bench.unit(CO2, "3120"), bench.stack(TASA, CO1, CO1, CO1)
    bench.play("israeli", "movement").move([stray, remnant], TASA)
    assert not bench.offered("recombine") and not bench.offered("take_in")


@pytest.mark.rule("11.2.1")
def test_the_owner_picks_the_unit_and_its_counters_can_be_used_again():
    bench = Depots()
    bench.unit("T227", place="breakdown"), bench.unit("T25", place="breakdown")
    parts = bench.stack(TASA, "il_ti67_co2", *["il_ti67_co1"] * 3)
    other = bench.unit("T228", "3120")
    bench.play("israeli", "movement")
    assert {option.word for option in bench.offered("recombine", parts[0])} == {"T25", "T227"}
    assert not bench.offered("break_down", other)
    bench.do("recombine", word="T25")
    assert bench.offered("break_down", other)


@pytest.mark.rule("11.2.2")
@pytest.mark.parametrize(
    ("taken", "steps", "factor", "left"),
    [([0], 2, 3, [CO1]), ([1], 2, 3, [CO2]), ([1, 0], 3, 4, [])],
)
def test_c3_a_remnant_absorbs_either_company_or_both(taken, steps, factor, left):
    bench = Depots()
    remnant, companies = bench.unit("T113", TASA, 1), bench.stack(TASA, CO2, CO1)
    bench.play("israeli", "movement")
    bench.do("take_in", remnant, word=" ".join(companies[n].id for n in taken))
    assert (remnant.steps, bench.position.combat(remnant)) == (steps, factor)
    assert remnant.effort.spent == 3
    assert bench.kinds(TASA, "israeli") == ["il_tank", *left]


@pytest.mark.rule("11.2.2")
def test_a_battalion_absorbs_no_more_than_it_lacks_and_may_do_so_while_exploiting():
    bench = Depots()
    battalion, _ = bench.unit("T113", TASA, 3), bench.stack(TASA, CO1, CO1)
    bench.play("israeli", "exploitation")
    assert len(bench.offered("take_in")) == 1
    bench.do("take_in")
    assert battalion.steps == 4 and bench.kinds(TASA, "israeli") == ["il_tank", CO1]


@pytest.mark.rule("11.2.2")
@pytest.mark.parametrize(
    ("name", "company", "may"),
    [("T113", "il_ti67_co1", False), ("T25", CO1, False), ("T25", "il_ti67_co1", True)],
)
def test_ti67s_and_other_tanks_do_not_mix(name, company, may):
    bench = Depots()
    bench.unit(name, TASA, 2), bench.unit(company, TASA)
    assert bool(bench.play("israeli", "movement").offered("take_in")) == may
