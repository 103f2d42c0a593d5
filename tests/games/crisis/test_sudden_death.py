import pytest

import sinaiwar
from sinaiwar.games.crisis.basics import losses
from sinaiwar.games.crisis.state import Task
from sinaiwar.games.crisis.victory import sudden_death
from tests.games.crisis.bench import Bench

INLAND = ("2511", "2513", "2515", "2517", "2519", "2523", "2724")
TANK_BRIGADES = ["Tank1", "Tank2", "Tank3", "Tank14", "Tank15", "Tank22"]
OTHER_BRIGADES = ["Inf4", "Inf5", "Inf7", "Inf8", "Inf12", "Inf16", "Mech1"]
BATTALIONS = ("T113", "T126", "T142", "T19", "T257", "T264", "T599", "T429")


def met(bench, side):
    return sudden_death.met(bench.position, side)


def holding(*chits, turn=9):
    bench = Bench(turn=turn, options=["sudden-death"])
    bench.state.armies["israeli"].chits = list(chits)
    return bench


def solidarity(turn=9):
    return holding("solidarity", "suez", "air", "sams", "losses", turn=turn)


def end_turn(bench, turn=None):
    bench.state.turn = turn or bench.state.turn
    return bench.run(Task("solidarity"))


def field(bench, hexes, names, steps):
    """Units of four steps, the last of them cut down to make the total."""
    for number, name in enumerate(names):
        if steps > 4 * number:
            bench.unit(name, hexes[number % len(hexes)], min(steps - 4 * number, 4))


@pytest.mark.rule("19.2")
def test_each_player_picks_two_chits_and_draws_three_and_his_opponent_sees_none():
    game, picked = sinaiwar.new_game("crisis/campaign-historical", 1, ["sudden-death"]), {}
    for side, left in (("arab", 10), ("arab", 9), ("israeli", 10), ("israeli", 9)):
        assert (game.decision.side, len(game.decision.options)) == (side, left)
        picked.setdefault(side, []).append(game.decision.options[2].word)
        game.choose(game.decision.options[2])
    for side, enemy in (("arab", "israeli"), ("israeli", "arab")):
        chits = game.view(side).state.armies[side].chits
        assert (chits[:2], len(set(chits))) == (picked[side], 5)
        assert game.view(enemy).state.armies[side].chits == []
        assert [entry.side for entry in game.view(side).log if entry.rule == "19.2"] == [side]


@pytest.mark.rule("19.2")
def test_it_is_an_option_of_the_campaigns_only():
    assert sinaiwar.new_game("crisis/campaign-historical", 1).decision.topic != "chits"
    assert "sudden-death" not in [option.id for option in Bench("badr").rules.options]


@pytest.mark.rule("19.0", "19.2")
@pytest.mark.parametrize(("fourth", "winner"), [("suez", "israeli"), ("port_said", None)])
def test_four_of_ones_own_five_win_at_once(fourth, winner):
    bench = holding("losses", "air", "sams", "across", fourth)
    egypt = bench.state.armies["arab"]
    egypt.unit_losses, egypt.air_losses, bench.state.tracks["Suez"].sam = 250, 25, 3
    tank = bench.unit("T113", "2536")
    bench.play("israeli", "movement").move(tank, "2637")
    assert not bench.game.outcome
    bench.move(tank, "2737")
    assert bench.game.winner == winner
    if winner:
        assert bench.game.outcome.reason.startswith("Decisive")
        assert len(bench.game.known_to("arab").armies["israeli"].chits) == 5


@pytest.mark.rule("19.2", "19.2.1")
@pytest.mark.parametrize(
    ("chit", "hexes"),
    [
        ("entries", ["0130", "0134", "1901"]),
        ("port_said", ["2101"]),
        ("qantara", ["2113"]),
        ("qantara", ["2020", "2120"]),
        ("suez", ["2838"]),
        ("suez", ["2938"]),
    ],
)
def test_israels_places_count_only_while_all_their_hexes_are_held(chit, hexes):
    bench = Bench()
    bench.state.passed = dict.fromkeys(hexes, "israeli")
    assert met(bench, "israeli") == [chit]
    bench.unit("Inf4", "2213" if hexes == ["2113"] else hexes[0])
    assert met(bench, "israeli") == []


@pytest.mark.rule("19.2.1", "19.2.2")
@pytest.mark.parametrize(
    ("side", "chit", "record", "least"),
    [
        ("israeli", "losses", "unit_losses", 250),
        ("israeli", "air", "air_losses", 25),
        ("arab", "losses", "unit_losses", 75),
        ("arab", "heavy_losses", "unit_losses", 200),
        ("arab", "air", "air_losses", 10),
        ("arab", "heavy_air", "air_losses", 14),
    ],
)
def test_the_conditions_of_enemy_losses(side, chit, record, least):
    bench = Bench()
    enemy = bench.state.armies["arab" if side == "israeli" else "israeli"]
    enemy.lift_losses = 5
    for lost in (least - 1, least):
        setattr(enemy, record, lost)
        assert (chit in met(bench, side)) == (lost == least)


@pytest.mark.rule("19.2.1")
@pytest.mark.parametrize(
    ("zone", "value", "done"),
    [("Suez", 3, True), ("Ismailia", 3, True), ("Suez", 4, False), ("Port Said", 0, False)],
)
def test_the_condition_of_a_broken_sam_belt(zone, value, done):
    bench = Bench()
    bench.state.tracks[zone].sam = value
    assert met(bench, "israeli") == ["sams"] * done


@pytest.mark.rule("19.2.1", "19.2.2")
@pytest.mark.parametrize("short", [0, 1])
@pytest.mark.parametrize(
    ("side", "chit", "hexes", "names", "steps"),
    [
        ("israeli", "across", ("1519", "1518"), BATTALIONS, 30),
        ("israeli", "cut_off", ("3420", "3419", "3418"), TANK_BRIGADES, 20),
        ("arab", "cut_off", ("1519",), BATTALIONS, 15),
    ],
)
def test_the_conditions_judged_as_a_player_turn_ends(side, chit, hexes, names, steps, short):
    bench = Bench()
    field(bench, hexes, names, steps - short)
    if side == "arab":
        bench.unit("Milano", "1517")
    bench.run(Task("close", "arab" if side == "israeli" else "israeli", "End"))
    assert chit not in met(bench, side)
    bench.run(Task("close", side, "End"))
    assert (chit in met(bench, side)) == (not short)


@pytest.mark.rule("19.2.2")
@pytest.mark.parametrize(
    ("chit", "hexes"),
    [
        ("forts", INLAND),
        ("baluza", ["2908"]),
        ("tasa", ["3121"]),
        ("pass", ["4132"]),
        ("pass", ["4535"]),
    ],
)
def test_egypts_places_need_a_line_of_supply(chit, hexes):
    bench = Bench()
    for hq, hex in (("HQ-PortSaid", "2101"), ("HQ-2Army", "1421"), ("HQ-3Army", "2536")):
        bench.unit(hq, hex)
    bench.state.passed = dict.fromkeys(hexes, "arab")
    assert met(bench, "arab") == []
    bench.bridge("PMP1", "2217", "2317")
    assert met(bench, "arab") == [chit]
    del bench.state.passed[hexes[0]]
    bench.state.passed |= dict.fromkeys(("2318", "2325", "2426"), "arab")  # these are on the water
    assert met(bench, "arab") == []


@pytest.mark.rule("19.2.2")
def test_an_israeli_bridge_or_its_equipment_meets_the_bridge_condition():
    bench = Bench()
    equipment = bench.unit("Uniflote1", "3121")
    losses.eliminate(bench.position, equipment, "15.1.1")
    assert met(bench, "arab") == ["bridge"]
    bench = Bench()
    bench.bridge("Prefab", "2217", "2317")
    bench.unit("Tank15", "2217")
    assert met(bench.run(Task("settle")), "arab") == ["bridge"]


@pytest.mark.rule("19.2.1")
def test_solidarity_may_be_presented_after_9_october_and_before_the_initiative():
    assert not end_turn(solidarity(8)).offered("present")
    assert end_turn(solidarity(9)).offered("present")
    late = solidarity()
    late.state.initiative = True
    assert not end_turn(late).offered("present")
    bluff = end_turn(holding("entries", "suez", "air", "sams", "losses"))
    assert (bluff.decision.side, bluff.offered("present")) == ("israeli", [])


@pytest.mark.rule("19.2.1")
@pytest.mark.parametrize(
    ("attackers", "failed"),
    [
        (TANK_BRIGADES + OTHER_BRIGADES[:6], False),
        (TANK_BRIGADES + OTHER_BRIGADES[:5], True),
        (TANK_BRIGADES[:5] + OTHER_BRIGADES, True),
    ],
)
def test_egypt_has_three_days_to_attack_with_twelve_brigades_half_of_them_tanks(attackers, failed):
    bench = solidarity()
    end_turn(bench).do("present")
    assert bench.game.known_to("arab").armies["israeli"].chits == ["solidarity"]
    assert met(end_turn(bench, 14), "israeli") == []
    for name in attackers:
        bench.unit(name, place="eliminated", steps=0)
    bench.state.turn, bench.state.attacks = 15, [attackers[:7], attackers[5:]]
    bench.run(Task("close", "arab", "End"), Task("solidarity"))
    assert met(bench, "israeli") == ["solidarity"] * failed
    assert not end_turn(bench, 16).offered("present")
