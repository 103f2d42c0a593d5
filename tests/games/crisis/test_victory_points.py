import pytest

from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.basics import losses, points
from sinaiwar.games.crisis.state import Task, Works
from tests.games.crisis.bench import Bench
from tests.games.crisis.skies import planes


def supplied():
    """Each side has a bridge, and so a Line of Supply to the far bank."""
    bench = Bench()
    for hq, hex in (("HQ-PortSaid", "2101"), ("HQ-2Army", "1421"), ("HQ-3Army", "2536")):
        bench.unit(hq, hex)
    for name, west, east in (
        ("LPP1", "2105", "2205"),
        ("PMP1", "2217", "2317"),
        ("PMP4", "2834", "2933"),
        ("Uniflote1", "2225", "2325"),
    ):
        bench.bridge(name, west, east)
    return bench


def end_phase(bench, side="arab"):
    """The VPs that it scores for one item or another."""
    before = {side: dict(army.points) for side, army in bench.state.armies.items()}
    bench.run(Task("close", side, "End"))
    return {
        item: (scored - before[side].get(item, 0)) * (1 if side == "israeli" else -1)
        for side, army in bench.state.armies.items()
        for item, scored in army.points.items()
        if scored != before[side].get(item, 0)
    }


def hand_over(bench, piece, name):
    """The other side's unit takes this one's place."""
    del bench.state.pieces[piece.id]
    return bench.unit(name, piece.hex)


def total(bench):
    return points.total(bench.position)


@pytest.mark.rule("19.1", "19.1.1", "19.1.4")
@pytest.mark.parametrize(
    ("name", "scored"),
    [
        ("Tank1", 2),
        ("Inf4", 2),
        ("EngE2a", 2),
        ("PMP1", 5),
        ("T113", -2),
        ("Art162a", -2),
        ("M86", -4),
        ("P890", -4),
        ("Matkal", -4),
        ("Eng229", -4),
        ("Milano", 0),
        ("Uniflote1", -5),
    ],
)
def test_what_a_ground_step_is_worth(name, scored):
    bench = Bench()
    piece = bench.unit(name, "3020")
    losses.lose_steps(bench.position, piece, 1, "9.3")
    assert (total(bench), bench.state.armies[piece.side].unit_losses) == (scored, abs(scored))


@pytest.mark.rule("19.1.2", "19.1.3", "19.1.4")
@pytest.mark.parametrize(
    ("id", "scored", "combat", "lift"),
    [("Phantom-1", -10, 2, 0), ("MiG21-1", 6, 2, 0), ("MiG17-1", 3, 1, 0), ("Mi8-1", 6, 0, 2)],
)
def test_what_an_air_unit_is_worth(id, scored, combat, lift):
    bench = Bench()
    (air,) = planes(bench, id)
    fleet.damage(bench.position, air, 2, "18.4.4")
    army = bench.state.armies[air.side]
    assert (total(bench), army.air_losses, army.lift_losses) == (scored, combat, lift)


@pytest.mark.rule("19.1", "19.1.2", "19.1.3")
def test_c54_qantara_east_and_its_strongpoint_score_each_time_they_change_hands():
    bench = supplied()
    unit = bench.unit("Tank15", "2213")
    bench.unit("Mifreket", "2214")
    assert end_phase(bench) == {"city": -25, "strongpoint": -5}
    assert end_phase(bench) == {}
    hand_over(bench, unit, "T113")
    assert end_phase(bench) == {"city": 25, "strongpoint": 5}


@pytest.mark.rule("19.1.2", "19.1.3")
@pytest.mark.parametrize(
    ("hex", "item", "worth"),
    [("3121", "town", 15), ("2724", "strongpoint", 5), ("4624", "israeli_entry", 25)],
)
def test_places_in_sinai_score_when_taken_and_retaken(hex, item, worth):
    bench = supplied()
    unit = bench.unit("Tank15", hex)
    assert end_phase(bench)[item] == -worth
    hand_over(bench, unit, "T113")
    assert end_phase(bench)[item] == worth


@pytest.mark.rule("19.1.2", "19.1.3")
@pytest.mark.parametrize(
    ("hex", "item", "worth"),
    [("2128", "town", 15), ("2113", "city", 25), ("0130", "arab_entry", 10), ("2202", "city", 25)],
)
def test_places_in_egypt_and_port_fuad_score_for_egypt_only_when_retaken(hex, item, worth):
    bench = supplied()
    bench.bridge("Uniflote2", "2112", "2212")
    bench.bridge("PMP2", "2101", "2202")
    unit = bench.unit("Inf135" if hex == "2202" else "Tank15", hex)
    assert item not in end_phase(bench)
    unit = hand_over(bench, unit, "T113")
    bench.state.bridges.pop("PMP2")
    assert end_phase(bench)[item] == worth
    hand_over(bench, unit, "Tank15")
    bench.bridge("PMP2", "2101", "2202")
    assert end_phase(bench)[item] == -worth


@pytest.mark.rule("19.1")
@pytest.mark.parametrize(("name", "hex"), [("Tank15", "3121"), ("T113", "2128")])
def test_a_place_scores_nothing_without_a_line_of_supply(name, hex):
    bench = supplied()
    bench.state.bridges = {}
    bench.unit(name, hex)
    assert "town" not in end_phase(bench)


@pytest.mark.rule("19.1.2", "19.1.3")
def test_egypt_needs_one_hex_of_a_pass_and_israel_all_of_them():
    bench = supplied()
    bench.state.passed = {"4132": "arab"}
    assert end_phase(bench) == {"pass": -25}
    bench.state.passed = {"4530": "arab"}
    assert end_phase(bench) == {}
    bench.state.passed = {}
    assert end_phase(bench) == {"pass": 25}
    bench.state.passed = {"3936": "arab"}
    assert end_phase(bench) == {"pass": -25}


@pytest.mark.rule("19.1.2", "19.1.3")
def test_battalions_and_brigades_out_of_supply_score_as_their_enemys_player_turn_ends():
    bench = Bench()
    bench.stack("1519", "T113", "M86", "il_tank_co2", "HQ-217", "Matkal")
    bench.unit("T126", "1519", steps=1)
    bench.stack("3420", "Tank1", "AT654", "Cdo13")
    bench.unit("Inf4", "3420", steps=1)
    assert end_phase(bench, "arab") == {"unsupplied": -15}
    assert end_phase(bench, "israeli") == {"unsupplied": 10}
    assert end_phase(bench, "israeli") == {"unsupplied": 10}


@pytest.mark.rule("19.1.2", "19.1.3")
@pytest.mark.parametrize(
    ("equipment", "engineer", "guard", "near", "far", "scored"),
    [
        ("PMP1", "EngE2a", "Inf4", "2217", "2317", -15),
        ("PMP1", "EngE2a", "Inf4", "2101", "2202", 0),
        ("Uniflote1", "Eng229", "T113", "2317", "2217", 15),
    ],
)
def test_a_bridge_scores_when_built_but_not_at_port_fuad(
    equipment, engineer, guard, near, far, scored
):
    bench = Bench()
    site = bench.unit(equipment, near, works=Works(far, 2, engineer))
    bench.unit(engineer, near)
    bench.unit(guard, far)
    bench.run(Task("works", site.side, "End"))
    assert (list(bench.state.bridges), total(bench)) == ([equipment], scored)


@pytest.mark.rule("19.1.2", "19.1.3")
@pytest.mark.parametrize("verb", ["keep", "demolish"])
@pytest.mark.parametrize(
    ("name", "raider", "path", "scored"),
    [("PMP1", "T113", ("2417", "2317"), 15), ("Uniflote1", "Tank15", ("2117", "2217"), -15)],
)
def test_an_enemy_bridge_scores_when_captured_or_demolished(verb, name, raider, path, scored):
    bench = Bench()
    bench.bridge(name, "2217", "2317")
    unit = bench.unit(raider, path[0])
    bench.play(unit.side, "movement").lead(unit)
    bench.do("move", hex=path[1])
    bench.do(verb)
    assert total(bench) == scored


@pytest.mark.rule("19.1.3")
def test_a_bridge_that_egypt_takes_up_scores_for_israel():
    bench = Bench()
    bench.bridge("PMP1", "2217", "2317")
    bench.unit("EngE2a", "2217")
    bench.unit("Inf4", "2317")
    bench.run().do("take_up")
    assert total(bench) == 15


@pytest.mark.rule("19.1.3")
@pytest.mark.parametrize(
    ("name", "scored"),
    [("TankNasir", 5), ("MechPGRD", 5), ("Mech10", 5), ("ArtE3", 5), ("AT30", 0), ("Tank35", 0)],
)
def test_cairos_guard_costs_egypt_as_it_comes_into_play(name, scored):
    bench = Bench()
    unit = bench.unit(name, place="due")
    bench.play("arab", "movement").move(unit, "0134")
    assert total(bench) == scored


@pytest.mark.rule("19.1.2")
@pytest.mark.parametrize("name", ["badr", "offensive", "chinese-farm", "africa"])
def test_no_place_is_scored_for_having_been_held_from_the_start(name):
    bench = Bench(name, keep=True)
    held = dict(bench.state.holders)
    bench.run(Task("close", "arab", "End"))
    assert bench.state.holders == held
    assert "strongpoint" not in bench.state.armies["arab"].points


@pytest.mark.rule("19.1.2")
def test_an_empty_strongpoint_behind_israels_line_falls_to_a_zoc_only_in_an_end_phase():
    bench = Bench("counterattack", keep=True)
    assert "strongpoint 2511" not in bench.state.holders
    bench.run(Task("close", "israeli", "End"))
    assert bench.state.holders["strongpoint 2511"] == "arab"
