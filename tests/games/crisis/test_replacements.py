"""Ground Replacements: getting them, and spending them. Turn 4 is a night, when none come."""

import pytest

from sinaiwar.games.crisis.state import Task
from tests.games.crisis.depots import TASA, WEST, Depots
from tests.games.crisis.marching import commanded

POOLS = ("tank", "ti67", "infantry", "antitank", "artillery")
ISRAELI_ENTRIES = {"4608", "4618", "4624", "4631", "4636", "4641", "4145", "3345"}


def stocked(side="israeli", **pools):
    bench = Depots(turn=4)
    bench.give(side, **pools)
    return bench


def dead(bench, name):
    return bench.unit(name, place="eliminated", steps=0)


@pytest.mark.rule("12.0", "12.1", "12.2.4")
@pytest.mark.parametrize(
    ("name", "hex", "needs"),
    [
        ("T113", TASA, "tank"),
        ("T25", TASA, "ti67"),
        ("M86", TASA, "infantry"),
        ("Art162a", TASA, "artillery"),
        ("Inf4", WEST, "infantry"),
        ("Tank24", WEST, "tank"),
        ("Eng271", TASA, None),
    ],
)
def test_a_unit_takes_only_its_own_kind_of_replacement(name, hex, needs):
    for pool in POOLS:
        bench = Depots(turn=4)
        piece = bench.unit(name, hex, 1)
        bench.give(piece.side, **{pool: 1})
        assert bool(bench.play(piece.side, "movement").offered("absorb")) == (pool == needs)


@pytest.mark.rule("12.1")
def test_hqs_commandos_and_engineers_are_not_rebuilt():
    bench = stocked("arab", **dict.fromkeys(POOLS, 1))
    for name in ("Cdo13", "EngE2a", "HQ-E16", "PMP2", "AT33"):
        dead(bench, name)
    assert {o.piece for o in bench.play("arab", "movement").offered("rebuild")} == {"AT33"}


@pytest.mark.rule("12.1.1", "3.3.1")
@pytest.mark.parametrize(
    ("name", "hex", "steps", "pool", "cost"),
    [("T113", TASA, 2, "tank", 7), ("T113", TASA, 1, "tank", 7), ("Inf4", WEST, 1, "infantry", 3)],
)
def test_a_unit_absorbs_one_step_for_half_its_allowance(name, hex, steps, pool, cost):
    bench = Depots(turn=4)
    piece = bench.unit(name, hex, steps)
    bench.give(piece.side, **{pool: 2})
    bench.play(piece.side, "movement").do("absorb", piece)
    assert (piece.steps, piece.effort.spent) == (steps + 1, cost)
    assert bench.pools(piece.side) == {pool: 1}
    assert not bench.offered("absorb")


@pytest.mark.rule("12.1.1")
@pytest.mark.parametrize("plight", ["zoc", "command", "supply", "full"])
def test_a_unit_is_judged_as_the_phase_begins(plight):
    bench = stocked(tank=1)
    hex = {"command": "4524", "supply": "2116"}.get(plight, TASA)
    tanks = bench.unit("T113", hex, 4 if plight == "full" else 2)
    if plight == "zoc":
        bench.unit("Inf4", "3120")
    if plight == "supply":
        bench.unit("Nir", hex)
    bench.play("israeli", "movement")
    assert not bench.offered("absorb")
    if plight == "zoc":
        bench.move(tanks, "3122")
        assert not bench.offered("absorb")


@pytest.mark.rule("12.1.1")
@pytest.mark.parametrize(("trips", "may"), [(8, True), (9, False)])
def test_a_unit_may_absorb_after_moving_if_it_has_the_mps(trips, may):
    bench = stocked(tank=1)
    tanks = bench.unit("T113", TASA, 2)
    bench.play("israeli", "movement").move(tanks, *(["3120", TASA] * 5)[:trips])
    assert bool(bench.offered("absorb")) == may


@pytest.mark.rule("12.1.1")
@pytest.mark.parametrize("absorbs", [False, True])
def test_a_unit_that_absorbs_a_step_attacks_hastily(absorbs):
    bench = stocked(tank=1)
    tanks = bench.unit("T113", TASA, 2)
    bench.unit("Tank24", "3119")
    bench.play("israeli", "movement", "combat")
    if absorbs:
        bench.do("absorb")
    bench.move(tanks, "3120")
    bench.roll(*[6] * 5, *[3] * 9)
    while not any(entry.kind == "combat" for entry in bench.clerk.entries):
        attack = [option for option in bench.decision.options if option.hex == "3119"]
        bench.game.choose(bench.decision.default or (attack or bench.decision.options)[0])
    assert any("Hasty" in line for line in bench.log) == absorbs


@pytest.mark.rule("12.1.1")
def test_absorbing_takes_a_share_of_the_brigade_hqs_command():
    bench = stocked(tank=6)
    bench.state.pieces["HQ-162"].hex = "4524"
    bench.unit("Nir", TASA)
    names = ("T113", "T126", "T142", "T19", "T9")
    *four, fifth = (bench.unit(name, "3120", 3) for name in names)
    bench.play("israeli", "movement")
    for battalion in four:
        bench.do("absorb", battalion)
    assert max(bench.reach(fifth).values()) == 8
    assert not bench.offered("absorb", fifth)


@pytest.mark.rule("12.1.1", "4.3.1")
def test_four_battalions_and_no_more_absorb_though_their_hq_has_since_left():
    bench = stocked(tank=6)
    bench.state.pieces["HQ-162"].hex = "4524"
    bench.unit("Nir", TASA)
    *four, fifth = (bench.unit(n, "3120", 3) for n in ("T113", "T126", "T142", "T19", "T9"))
    (hq,) = (p for p in bench.position.hqs("israeli") if p.hex == TASA)
    bench.play("israeli", "movement")
    reach = bench.guide().reach(hq.id)
    bench.game.follow(reach.route(max(reach.costs)).options)
    assert not commanded(bench, fifth)
    for battalion in four:
        bench.do("absorb", battalion)
    assert not bench.offered("absorb", fifth)


@pytest.mark.rule("12.1.1", "3.6.2")
def test_in_the_initiative_move_a_replacement_takes_the_place_of_moving():
    bench = Depots(turn=12)
    bench.state.armies["arab"].unit_losses = 175
    bench.give("arab", tank=2)
    bench.state.pieces["HQ-E2"].hex = "2317"
    bench.bridge("PMP2", WEST, "2317")
    stays, moves = bench.unit("Tank24", "2317", 2), bench.unit("Tank14", "2318", 2)
    bench.run(Task("initiative")).do("absorb", stays)
    assert not bench.offered("lead", stays) and bench.offered("absorb", moves)
    bench.move(moves, "2418")
    assert not bench.offered("absorb")


@pytest.mark.rule("12.1.2")
@pytest.mark.parametrize(
    ("name", "pool", "factor", "spent"), [("M86", "infantry", 2, 7), ("P890", "infantry", 2, 3)]
)
def test_a_rebuilt_unit_enters_with_one_step_and_half_its_allowance_spent(
    name, pool, factor, spent
):
    bench = stocked(**{pool: 2})
    piece = dead(bench, name)
    assert bench.play("israeli", "movement").hexes("rebuild") == ISRAELI_ENTRIES
    bench.do("rebuild", piece, "4624")
    assert (piece.hex, piece.steps, bench.position.combat(piece)) == ("4624", 1, factor)
    assert piece.effort.spent == spent + 1  # and the road into the Entry Hex
    assert bench.pools("israeli") == {pool: 1}
    assert not bench.offered("absorb") and bench.offered("lead", piece)


@pytest.mark.rule("12.1.2")
def test_only_units_in_the_eliminated_box_are_rebuilt():
    bench = stocked(tank=3)
    bench.unit("T113", place="breakdown")
    company = dead(bench, "il_tank_co2")
    assert {o.piece for o in bench.play("israeli", "movement").offered("rebuild")} == {company.id}


@pytest.mark.rule("12.1.2")
def test_tanks_are_rebuilt_at_a_higher_hq_three_at_most_and_it_may_still_move():
    bench = stocked(tank=5)
    tanks = [dead(bench, name) for name in ("T113", "T126", "T142", "T19")]
    assert bench.play("israeli", "movement").hexes("rebuild") == {"3122"}
    for battalion in tanks[:3]:
        bench.do("rebuild", battalion)
        assert (battalion.hex, battalion.steps, battalion.effort.spent) == ("3122", 1, 7)
    assert not bench.offered("rebuild") and not bench.offered("absorb")
    assert max(bench.reach(bench.state.pieces["HQ-162"]).values()) == 15


@pytest.mark.rule("12.1.2")
@pytest.mark.parametrize("plight", ["zoc", "supply"])
def test_an_hq_in_a_zoc_or_out_of_supply_rebuilds_no_tanks(plight):
    bench = stocked(tank=1)
    dead(bench, "T113")
    if plight == "zoc":
        bench.unit("Inf4", "3123")
    else:
        bench.state.pieces["HQ-162"].hex = "2113"
    assert not bench.play("israeli", "movement").offered("rebuild")


@pytest.mark.rule("12.1.2")
def test_a_tank_rebuilt_out_of_command_keeps_half_of_its_halved_allowance():
    bench = stocked("arab", tank=1)
    del bench.state.pieces["HQ-2Army"]
    brigade = dead(bench, "Tank2")  # of the 4th Division, whose HQ is not there
    bench.play("arab", "movement").do("rebuild", brigade, "2118")
    assert (brigade.effort.spent, max(bench.reach(brigade).values())) == (4, 8)


@pytest.mark.rule("12.1.3")
def test_each_phase_brings_one_transport_step_that_cannot_be_saved():
    bench = stocked()
    apcs, trucks = bench.unit("APC1", TASA, 1), bench.unit("TruckI1", TASA, 1)
    buses = dead(bench, "Bus1")
    bench.play("israeli", "movement").do("done")
    bench.later("israeli", "movement").do("absorb", apcs)
    assert (apcs.steps, apcs.effort.spent) == (2, 7)
    assert not bench.offered("absorb", trucks) and not bench.offered("rebuild", buses)
    bench.later("israeli", "movement").do("rebuild", buses, "4624")
    assert (buses.hex, buses.steps) == ("4624", 1) and not bench.offered("absorb", trucks)


@pytest.mark.rule("12.1.3")
def test_a_transport_in_a_zoc_takes_no_replacement():
    bench = stocked()
    bench.unit("APC1", TASA, 1), bench.unit("Inf4", "3120")
    assert not bench.play("israeli", "movement").offered("absorb")


@pytest.mark.rule("12.1.4")
def test_an_antitank_company_is_rebuilt_with_tows_and_then_takes_steps_as_usual():
    bench = stocked(antitank=2)
    company = dead(bench, "AT162")
    bench.play("israeli", "movement").do("rebuild", company, "4624")
    assert (company.kind, company.steps) == ("il_tow", 1)
    company.hex = TASA
    bench.later("israeli", "movement", turns=2).do("absorb", company)
    assert company.steps == 2


@pytest.mark.rule("12.1.4")
@pytest.mark.parametrize(("steps", "stock", "may"), [(1, 1, True), (2, 1, False), (2, 2, True)])
def test_a_company_on_the_map_changes_to_tows_for_a_replacement_a_step(steps, stock, may):
    bench = stocked(antitank=stock)
    company = bench.unit("AT162", TASA, steps)
    bench.play("israeli", "movement")
    assert not bench.offered("absorb") and bool(bench.offered("rearm")) == may
    if may:
        bench.do("rearm")
        assert (company.kind, company.steps, bench.pools("israeli")) == ("il_tow", steps, {})


@pytest.mark.rule("12.2", "12.2.1", "12.2.4", "3.3.1")
@pytest.mark.parametrize(
    ("turn", "side", "received"),
    [
        (5, "israeli", {"tank": 2, "infantry": 1}),
        (5, "arab", {"infantry": 2, "antitank": 1}),
        (7, "arab", {"infantry": 2, "tank": 1}),  # and a SAM Replacement, which is not saved
        (13, "israeli", {"tank": 2, "ti67": 1}),
        (6, "israeli", {}),
    ],
)
def test_scheduled_replacements_add_to_those_saved(turn, side, received):
    bench = Depots(turn=turn)
    bench.give(side, artillery=3)
    assert bench.play(side, "movement").pools(side) == {"artillery": 3, **received}


@pytest.mark.rule("12.2.2")
@pytest.mark.parametrize(
    ("side", "began", "turn", "received"),
    [
        ("arab", 0, 11, {"infantry": 1, "tank": 1}),
        ("arab", 9, 11, {"infantry": 1, "tank": 1, "antitank": 1}),
        ("arab", 9, 12, {}),
        ("israeli", 15, 15, {"tank": 2, "infantry": 1, "artillery": 1}),
        ("israeli", 17, 15, {"tank": 2, "infantry": 1}),
    ],
)
def test_an_airlift_adds_its_days_deliveries_once_it_has_begun(side, began, turn, received):
    bench = Depots(turn=turn)
    bench.state.armies[side].airlift = began
    assert bench.play(side, "movement").pools(side) == received


@pytest.mark.rule("12.1", "12.2.2")
@pytest.mark.parametrize(("lost", "comes"), [([], False), (["tpp"], False), (["pmp"], True)])
def test_the_airlift_makes_good_one_lost_bridge_of_its_type(lost, comes):
    bench = Depots(turn=17)
    bench.state.armies["arab"].lost_bridging = lost * 2
    towns = bench.play("arab", "movement").offered("arrive")
    assert len({option.piece for option in towns}) == comes
    if comes:
        assert TASA not in bench.hexes("arrive")
        bench.do("arrive", hex="1621")
        assert bench.kinds("1621", "arab") == ["eg_pmp"]
