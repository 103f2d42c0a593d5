"""What Crisis: Sinai 1973 answers when asked why."""

import pytest

from sinaiwar.games.crisis.state import Task
from tests.games.asking import said
from tests.games.crisis.bench import Bench
from tests.games.crisis.marching import israelis
from tests.games.crisis.test_strike_phase import skies


def explainer(bench, viewer="all"):
    return bench.rules.explainer(bench.game.known_to(viewer))


@pytest.mark.rule("4.0", "4.3.1", "7.0", "7.1.2")
def test_a_stranded_battalion_is_told_why_it_has_a_quarter_of_its_move():
    bench = Bench()
    tank = bench.unit("T9", "1034")
    bench.play("israeli", "movement")
    found = said(explainer(bench).standing(tank.id))
    assert "up to 7 hexes" in found["Out of Supply"].text
    assert "no brigade or division HQ" in found["Out of Command"].text
    assert found["4 of 4 MPs left"].text.count("halved") == 2
    missing = said(explainer(bench).withheld(bench.decision, tank.id))
    assert (missing["Break down"].text, "Move" in missing) == ("It is Out of Supply", False)


@pytest.mark.rule("1.2")
def test_the_enemy_learns_of_its_marker_but_not_of_its_command():
    bench = Bench()
    tank = bench.unit("T9", "1034")
    bench.play("israeli", "movement")
    assert list(said(explainer(bench, "arab").standing(tank.id))) == ["Out of Supply"]


@pytest.mark.rule("7.1.3")
def test_an_egyptian_brigade_with_no_division_hq_is_told_so():
    bench = israelis()
    brigade = bench.unit("Tank1", "3119")
    bench.play("arab", "movement")
    assert "no division HQ" in said(explainer(bench).standing(brigade.id))["Out of Supply"].text


@pytest.mark.rule("6.0")
def test_each_route_is_priced_as_the_map_shows_it():
    bench = israelis()
    tank = bench.unit("T9", "3120")
    bench.play("israeli", "movement")
    reach, ask, causes = bench.guide().reach(tank.id), explainer(bench), set()
    for hex, cost in reach.costs.items():
        legs = list(ask.cost([tank.id], reach.route(hex)))
        prices = [leg.lead.partition(": ")[2].removesuffix(" MP").split(" × ") for leg in legs]
        assert sum(int(price[-1]) * int(price[0] if price[1:] else 1) for price in prices) == int(
            cost
        )
        causes |= {(leg.text, price[-1]) for leg, price in zip(legs, prices, strict=True)}
    assert {("Along a road, for Tracked", "1"), ("Sand, for Tracked", "3")} <= causes


@pytest.mark.rule("6.2.1", "9.0")
def test_combat_cannot_end_while_a_zoc_binds_a_unit():
    bench = israelis()
    tank = bench.unit("T9", "3120")
    bench.unit("Tank1", "3119")
    bench.unit("eg_tank_bn2", "1134")
    bench.play("israeli", "combat")
    ask = explainer(bench)
    assert said(ask.withheld(bench.decision, None))["End combat"].text == "3119 must be attacked"
    assert "3119" in said(ask.standing(tank.id))["It must attack"].text
    assert "next to it" in said(ask.against(bench.decision, None, "1134"))["Attack"].text


@pytest.mark.rule("3.3.2")
def test_in_the_enemys_turn_a_stack_outside_every_zoc_cannot_be_struck():
    bench = skies().run(Task("player_turns"))
    bench.do("done")
    assert not list(explainer(bench).against(bench.decision, None, "4024"))
    bench.do("done")
    assert bench.decision.side == "israeli"
    assert "ZOCs" in said(explainer(bench).against(bench.decision, None, "1034"))["Strike"].text


@pytest.mark.rule("5.3")
def test_a_commander_is_committed_by_leading_a_combat():
    bench = israelis()
    commander = bench.unit("Sharon", "3120", committed=True)
    bench.unit("T9", "3120")
    bench.play("israeli", "movement")
    assert said(explainer(bench).standing(commander.id))["Committed"].rule == "5.3"


@pytest.mark.rule("17.2")
def test_a_commandos_stance_is_told_to_its_owner_and_lies_open_to_no_onlooker():
    bench = israelis()
    commando = bench.unit("Matkal", "3120", stance="never")
    bench.play("israeli", "movement")
    assert "Never ambush" in said(explainer(bench, "israeli").standing(commando.id))
    assert "Never ambush" not in said(explainer(bench, "public").standing(commando.id))
    guide = bench.guide()
    (counter,) = next(stack for stack in guide.scene().stacks if stack.hex == "3120").counters
    assert "ambush" not in " ".join(counter.notes).lower()
    stances = [option for option in bench.decision.options if option.verb == "stance"]
    assert stances and all(map(guide.is_private, stances))
