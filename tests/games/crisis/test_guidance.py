"""What the game proposes, warns of and explains, and the questions that it spares the players."""

import pytest

from sinaiwar import new_game
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.combat import odds
from sinaiwar.games.crisis.state import Task
from tests.games.crisis.battlefield import Field
from tests.games.crisis.bench import Bench
from tests.games.crisis.depots import EAST, WEST, Depots
from tests.games.crisis.marching import israelis, why_not
from tests.games.crisis.skies import skies

FORT = "2318"


def caution(bench, verb, piece=None):
    return bench.guide().caution(bench.decision, bench.offered(verb, piece)[0])


def garrison(bench):
    pieces = Bench(keep=True).state.pieces.values()
    return bench.unit(next(piece.id for piece in pieces if piece.hex == FORT), FORT)


def opened(scenario):
    game = new_game(f"crisis/{scenario}", 1)
    while game.decision.topic != "normal_movement":
        game.choose(game.decision.default or game.decision.options[0])
    return game, game.rules.guide(game.known_to(game.decision.side))


def test_engineers_with_equipment_are_left_out_of_an_attack_and_join_it_after_a_warning():
    bench = Depots()
    garrison(bench)
    bench.unit("Inf8", EAST)
    engineer, _ = bench.stack("2218", "EngE2a", "PMP1")
    bench.play("arab", "combat").do("attack", hex=FORT)
    assert (bench.state.battle.attack.units, caution(bench, "declare")) == (["Inf8"], "")
    bench.do("unit", engineer)
    assert "equipment in 2218" in caution(bench, "declare")


@pytest.mark.parametrize(("tanks", "fires"), [(["T113"], True), (["T113", "T126", "T142"], False)])
def test_a_gun_is_proposed_only_if_it_shifts_a_column(tanks, fires):
    bench = Field()
    bench.unit("eg_tank_bn2", "3313")
    bench.stack("3314", *tanks)
    gun = bench.unit("Art162a", "3316")
    bench.play("israeli", "combat").do("attack")
    assert bench.state.battle.attack.guns == [gun.id] * fires
    assert bench.offered("gun", gun)
    assert "113 Tank Bn" in bench.decision.hint
    assert (bench.position.name(gun) in bench.decision.hint) == fires


def test_the_proposal_does_not_give_away_buried_defenders():
    def proposal(*buried):
        bench = Field()
        bench.stack("3313", "eg_tank_bn2", *buried)
        bench.stack("3314", "T113", "T126", "T142")
        bench.unit("Art162a", "3316")
        bench.play("israeli", "combat").do("attack")
        return bench.decision

    assert proposal() == proposal("eg_tank_bn2", "eg_tank_bn2")


def test_the_arrow_starts_from_the_strongest_attacker():
    for strong, weak in (("3314", "3214"), ("3214", "3314")):
        bench = Field()
        bench.unit("Tank1", "3313"), bench.unit("T113", strong), bench.unit("T126", weak, steps=1)
        bench.play("israeli", "combat").do("attack")
        assert bench.guide().scene().combat == (strong, "3313")


@pytest.mark.rule("15.2.1")
def test_the_last_idle_engineer_ferries_after_a_warning_and_the_end_phase_says_why():
    bench = Depots()
    infantry = bench.unit("Inf8", WEST, steps=3)
    _, equipment = bench.stack(WEST, "EngE2a", "PMP1")
    bench.play("arab", "movement", "end")
    assert "forfeits a bridge start" in bench.offered("cross", infantry)[0].label
    assert "start a bridge from 2217" in caution(bench, "cross", infantry)
    bench.do("cross", infantry, EAST)
    bench.until("end_phase")
    assert "have ferried" in why_not(bench, equipment, None).reason


def test_an_engineer_that_could_start_no_bridge_is_the_first_to_ferry():
    bench = Depots()
    infantry = bench.unit("Inf8", WEST, steps=3)
    bench.stack(WEST, "EngE2a", "PMP1")
    late = bench.unit("EngE7a", "2117")
    bench.play("arab", "movement").move(late, WEST)
    assert bench.offered("cross", infantry)[0].word == late.id
    assert not caution(bench, "cross", infantry)


def test_a_stack_that_would_advance_by_ferry_is_warned_too(monkeypatch):
    monkeypatch.setattr(odds, "result", lambda *_: "DR2")
    bench = Depots()
    bench.unit("Inf8", WEST, steps=3), bench.stack(WEST, "EngE2a", "PMP1"), bench.unit("M86", EAST)
    bench.roll(*[1] * 8)
    bench.play("arab", "combat").do("attack")
    bench.until("advance")
    assert "start a bridge from 2217" in caution(bench, "all")


def test_a_hex_beyond_the_canal_is_refused_for_the_canal():
    bench = Depots()
    infantry, tanks = bench.unit("Inf8", WEST, steps=3), bench.unit("Tank1", WEST)
    bench.unit("EngE2a", WEST)
    bench.play("arab", "movement")
    assert "far bank" in why_not(bench, infantry, "2417").reason
    assert "bridge" in why_not(bench, tanks, "2417").reason
    assert "too few MPs" in why_not(bench, infantry, "0517").reason


@pytest.mark.rule("15.1.2")
def test_a_bridge_stays_in_tow_until_it_is_unhitched():
    bench = Depots(turn=21)
    prefab, tank = bench.stack("3121", "Prefab", "T113")
    bench.play("israeli", "movement", "movement", "movement").do("tow", tank)
    bench.do("done")
    bench.move(tank, "3120")
    assert prefab.hex == "3120"
    bench.do("done")
    bench.do("unhitch", tank)
    bench.move(tank, "3119")
    assert prefab.hex == "3120"


@pytest.mark.parametrize(("hq", "pauses"), [("4524", False), ("2620", True)])
def test_a_defence_pauses_only_if_a_stack_is_near_enough_to_hide_support(hq, pauses):
    bench = Bench()
    garrison(bench), bench.unit("HQ-252", hq), bench.unit("Inf8", EAST)
    bench.play("arab", "combat").do("attack")
    bench.roll(*[1] * 8)
    bench.do("declare")
    assert (bench.decision.topic == "pause") == pauses


@pytest.mark.parametrize("another_target", [False, True])
def test_a_lone_defender_is_asked_to_hold_his_fire_only_if_he_might_use_it_later(another_target):
    bench = Field()
    bench.unit("Inf8", "3313"), bench.unit("T113", "3314")
    bench.unit("Art162a", "3413")
    if another_target:
        bench.unit("Kuwait", "3513")
    bench.play("israeli", "combat").do("attack", hex="3313")
    bench.roll(*[1] * 8)
    bench.do("declare")
    bench.carry_on(until="antitank")
    assert (bench.decision.topic == "antitank") == another_target


def test_the_advance_of_what_is_left_is_routine():
    bench = Field()
    bench.unit("Tank1", "3313"), bench.unit("T113", "3314"), bench.unit("T126", "3214")
    bench.play("israeli", "combat").inflict("DR2", "3313", antitank=(6,))
    bench.until("advance")
    assert not bench.decision.routine
    bench.do("all")
    assert bench.decision.topic == "advance" and bench.decision.routine


def test_a_target_that_is_not_seen_comes_last_and_says_so():
    bench, _ = skies("Su7-1")
    garrison(bench)
    seen, *unseen = bench.play("arab", "strike").offered("strike", hex=FORT)
    assert seen.word == "strongpoint"
    assert bench.guide().forecast(seen).summary.startswith("0% to hit")
    for option in unseen:
        assert "none seen" in option.label
        assert bench.guide().forecast(option).summary.startswith("No such target is seen")


def test_an_airlift_turns_the_map_to_its_landing_hexes():
    bench, *_ = skies("Mi8-1", "Mi8-2")
    paras = bench.unit("Para182", place="lift")
    bench.play("arab", "movement").do("airlift", paras)
    assert bench.decision.hexes[0] in bench.hexes("drop")
    assert "2nd Army Sector" in bench.decision.hint


def test_botzer_shows_its_objectives_its_lessons_and_who_leads():
    game, guide = opened("botzer")
    scene = guide.scene()
    tags = {mark.hex: mark.text for mark in scene.marks if mark.shape == "tag"}
    assert (tags, scene.score) == ({"2426": "10 VP", "2729": "5 VP"}, "VP 0 · Egypt leads")
    assert "briefing" in game.decision.hint
    account = repr(next(board for board in guide.boards() if board.id == "victory"))
    assert "Lakekan" in account and "Botzer" in account


def test_ending_movement_warns_of_idleness_but_not_of_a_slim_chance_with_ghq():
    game, guide = opened("badr")
    text = guide.caution(game.decision, game.decision.default)
    assert "No stack has moved" in text and "GHQ" not in text
    assert any("box A: 4 Div" in option.label for option in game.decision.options)


def test_a_retreat_from_an_overstacked_hex_says_why():
    bench = israelis()
    bench.stack("3119", *["il_tank_co1"] * 7)
    bench.play("israeli", "movement").until("retreat")
    assert "stacking limit" in bench.decision.hint


def test_the_ceasefire_says_who_would_win():
    bench = Bench("africa", keep=True, turn=33)
    bench.run(Task("next")).until("violate")
    assert "Egypt wins: Decisive" in bench.decision.hint


def test_the_owner_is_told_the_chance_and_cost_of_a_demolition_and_shown_the_bridge():
    bench = Depots()
    bench.bridge("PMP1", WEST, EAST), bench.unit("Kuwait", WEST), bench.unit("T113", EAST)
    bench.play("arab", "combat").until("demolition")
    assert "72%" in bench.decision.hint and "Israel 15 VP" in bench.decision.hint
    assert any(mark.shape == "target" for mark in bench.guide().scene().marks)


@pytest.mark.rule("19.1")
def test_el_ballah_takes_a_bridge_over_each_branch_to_score():
    bench, scores = Depots(), []
    for id, hex, across in (
        ("PMP1", "2115", "2215"),
        ("PMP2", "2116", "2216"),
        ("PMP3", "2215", "2315"),
    ):
        equipment = bench.unit(id, hex)
        bridges.open_bridge(bench.position, equipment, across, "15.2.1")
        scores.append(bench.bridge_score())
    assert scores == [0, 0, -15]


@pytest.mark.rule("5.4")
def test_magen_waits_a_turn_to_take_an_hq_that_is_placed_on_him():
    bench = israelis()
    bench.stack("3120", "Magen", "T9")
    hq = bench.unit("HQ-162", place="due", how="unit", replacement=True)
    bench.play("israeli", "movement", "movement").do("arrive", hq, "3120")
    assert not bench.offered("take_command")
    bench.do("done")
    assert bench.offered("take_command")


def test_a_click_on_a_gun_that_is_off_the_map_is_turned_down_politely():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("P890", "3314")
    gun = field.unit("Art162b", place="due", due=9)
    field.play("israeli", "combat")
    assert field.guide().why_not(field.decision, gun.id, None).reason
