"""The computer's doctrine, a point at a time."""

import pytest

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.basics import command, supply
from sinaiwar.games.crisis.basics.zones import controller, front
from sinaiwar.games.crisis.doctrine import aims
from sinaiwar.games.crisis.doctrine.appraisal import Appraisal, Wing
from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.outlook import Notebook, Outlook
from sinaiwar.games.crisis.doctrine.rear import Rear
from sinaiwar.games.crisis.movement import reserves
from sinaiwar.games.crisis.state import Bridgehead, Task, Works
from sinaiwar.games.crisis.victory import places
from sinaiwar.players.computer import Computer
from tests.games.crisis.battlefield import Field
from tests.games.crisis.bench import Bench


def advice(bench):
    return Computer(bench.rules, 0).advise(bench.game)


def think(bench, *topics):
    """Let the computer play for as long as it is asked about these things. Gives its reasons."""
    computer, reasons = Computer(bench.rules, 0), []
    while bench.decision.topic in topics:
        given = computer.advise(bench.game)
        bench.game.follow(given.options)
        reasons.append(given.reason)
        assert len(reasons) < 200, "it has stalled"
    return reasons


def move(bench, side, *phases):
    """One Movement Phase, without the dice of a GHQ Release."""
    for unit in bench.position.roster.units.values():
        if unit.formation and unit.id not in bench.state.pieces:
            bench.unit(unit.id, place="gone")  # or it would be thought to lie under a stack
    bench.play(side, "movement", *phases)
    bench.state.movement.release_tried = True
    bench.run(*bench.state.agenda[:-1])
    return think(bench, "normal_movement", "moving", "launch")


def nothing_to_take(bench, side):
    bench.state.holders = {prize.id: side for prize in places.prizes(bench.position)}


def gap(bench, a, b):
    return bench.position.grid.distance(a.hex, b.hex)


def test_it_concentrates_tanks_infantry_and_guns_on_a_lone_brigade():
    field = Field()
    enemy, field.hq["HQ-E16"].hex = field.unit("Inf16", "3313", steps=3), "3313"
    tanks, infantry = field.unit("T9", "3315"), field.unit("M86", "3415")
    field.stack("3315", "T52", "Reshef"), field.unit("M89", "3415")
    gun, *_ = field.stack("3320", "Art162a", "Art162b", "Art162c")

    reasons = move(field, "israeli", "combat")

    assert tanks.hex == infantry.hex and gap(field, tanks, enemy) == 1
    assert gap(field, gun, tanks) <= 4
    assert "attack on 3313" in reasons[0]
    assert advice(field).options[0].hex == "3313"


def test_a_lone_battalion_breaks_off_rather_than_attack_two_brigades():
    field = Field()
    enemy, _ = field.stack("3313", "Inf16", "Inf112")
    field.hq["HQ-E16"].hex = "3313"  # alone, it would be worth a raid
    tanks = field.unit("T9", "3314", steps=2)

    reasons = move(field, "israeli")

    assert gap(field, tanks, enemy) > 1
    assert any("break off" in reason for reason in reasons)


def test_guns_that_an_attack_needs_do_not_bombard():
    field = Field()
    field.unit("Tank14", "3313"), field.unit("Art162a", "3316")
    tanks = field.unit("T9", "3314")
    field.play("israeli", "bombardment")
    assert [option.verb for option in advice(field).options] == ["done"]

    tanks.hex = "3317"
    field.play("israeli", "bombardment")
    given = advice(field)
    assert [option.verb for option in given.options] == ["bombard", "fire"]
    assert "% to hit" in given.reason


def test_one_stack_takes_on_two_hexes_together_rather_than_waste_a_battalion():
    field = Field()
    field.unit("eg_tank_bn3", "3313"), field.unit("eg_tank_bn3", "3414")
    field.stack("3314", "T9", "T52", "T184"), field.unit("T46", "3314", steps=1)
    field.play("israeli", "combat").roll(1, 1, 1, 1)

    field.game.follow(advice(field).options)

    assert sorted(field.state.battle.hexes) == ["3313", "3414"]


def test_a_combat_reserve_goes_into_the_hex_under_attack():
    field = Field()
    field.unit("Tank14", "3313"), field.unit("T9", "3314")
    reserve, field.hq["HQ-162"].hex = field.unit("T52", "3317"), "3317"
    field.play("arab", "combat").roll(1, 1, 1, 1)
    field.declare("3314")
    field.carry_on(until="combat_movement")
    field.roll(3, 4)

    field.game.follow(advice(field).options)

    assert reserve.hex == "3314"


def test_a_weakened_battalion_behind_the_line_takes_a_replacement():
    field = Field(turn=4)
    tanks = field.unit("T9", "3318", steps=2)
    field.state.armies["israeli"].replacements = {"tank": 1}

    move(field, "israeli")

    assert tanks.steps == 3


def test_a_division_hq_comes_up_to_put_its_brigades_in_command():
    bench = Bench()
    bench.unit("HQ-2Army", "1621"), bench.bridge("PMP1", "2120", "2220")
    hq, brigade = bench.unit("HQ-E16", "1621"), bench.unit("Inf16", "2520")

    move(bench, "arab")

    assert hq.hex != "1621"
    assert command.in_command(bench.position, brigade) and supply.in_supply(bench.position, brigade)


def test_egypt_keeps_its_line_whole_and_stays_near_its_sams():
    bench = Bench("offensive", keep=True)

    move(bench, "arab")

    position, country = bench.position, Country(bench.position.theatre)
    line = front(position, "arab")
    edge = [hex for hex in country.perimeter if hex[2:] > "10"]
    assert sum(hex in line.zoc or hex in line.stacks for hex in edge) >= 0.9 * len(edge)
    brigades = [piece for piece in position.on_map("arab") if position.is_brigade(piece)]
    assert all(country.beyond.get(piece.hex, 0) <= 3 for piece in brigades)


def test_egypt_ferries_its_infantry_over_and_starts_five_bridges_on_the_first_day():
    bench = Bench("badr", keep=True)

    move(bench, "arab", "end")
    think(bench, "building")

    position = bench.position
    marching = [p for p in position.on_map("arab") if "inf_bde" in position.kind_id(p)]
    across = [piece for piece in marching if piece.hex not in position.land.west]
    assert len(across) == 12
    assert sum(bool(piece.works) for piece in position.on_map("arab")) == 5


def crossing():
    bench = Bench(turn=21)
    bench.unit("HQ-SoC", "3121"), bench.stack("2426", "HQ-143", "HQ-421")
    return bench


def test_israel_takes_the_far_bank_and_tows_its_bridge_into_place():
    bench = crossing()
    paras, _ = bench.stack("2325", "P416", "Eng229")
    bench.stack("2426", "T257", "Prefab")

    move(bench, "israeli")

    assert paras.hex == "2225"
    assert [(b.west, b.east) for b in bench.state.bridges.values()] == [("2225", "2325")]


def test_israel_sends_tanks_over_its_bridge():
    bench = crossing()
    bench.bridge("Prefab", "2225", "2325")
    tanks = bench.stack("2426", "T257", "T264", "T599", "T9", "T52")

    move(bench, "israeli")

    assert sum(piece.hex in bench.position.land.west for piece in tanks) == 3


def test_israel_stands_in_the_road_that_an_egyptian_zoc_could_close():
    bench = crossing()
    bench.bridge("Prefab", "2225", "2325")
    bench.stack("2424", "Inf16", "Inf112")
    bench.stack("2426", "P565")
    bench.state.holders["town 2225"] = "israeli"
    paras = bench.unit("P416", "2628")

    reasons = move(bench, "israeli")

    assert bench.position.at("2325", "israeli") and paras.hex != "2628"
    assert any("keep the supply road open" in reason for reason in reasons)


def test_aircraft_strike_tanks_in_the_open_but_not_infantry_under_the_sams():
    bench = Bench(air=True, turn=5)
    enemy = bench.unit("Inf16", "2322")
    assert advice(bench.play("israeli", "strike")).options[0].verb == "done"

    enemy.hex, enemy.place = None, "gone"
    bench.unit("Tank14", "3313")
    given = advice(bench.play("israeli", "strike"))
    first, *_, last = given.options
    assert (first.verb, first.hex, last.verb) == ("strike", "3313", "fly")


def test_egypt_does_not_send_migs_against_mirages():
    bench = Bench(air=True, turn=5)
    bench.unit("Tank14", "2322")
    bench.play("israeli", "strike").roll(1, 1)
    bench.do("strike", hex="2322")
    bench.do("fly")

    assert bench.decision.topic == "intercept"
    assert advice(bench).options[0].verb == "decline"


@pytest.mark.parametrize(("stranded", "answer"), [(0, "no"), (8, "yes")])
def test_it_breaks_the_ceasefire_only_when_a_turn_is_worth_the_price(stranded, answer):
    bench = Bench(turn=33)
    bench.state.ceasefire = 33
    brigades = ["Inf5", "Inf7", "Inf8", "Inf12", "Mech2", "Mech11", "Tank22", "Tank25"]
    for row, name in enumerate(brigades[:stranded], 31):
        bench.unit(name, f"31{row}")

    bench.run(Task("next"))

    assert (bench.decision.side, advice(bench).options[0].verb) == ("israeli", answer)


def test_it_commits_the_guns_that_the_proposal_holds_back():
    field = Field()
    field.unit("eg_tank_bn2", "3313"), field.stack("3314", "T9", "T52", "T184")
    field.stack("3316", "Art162a", "Art162b", "Art162c")
    field.play("israeli", "combat").roll(1, 1, 1, 1)

    think(field, "combat", "declaration")

    assert field.entries("10.1")[0].text.count("Arty") == 3


def test_it_comes_at_a_lone_brigade_from_both_sides():
    field = Field()
    field.unit("Tank14", "3313"), field.stack("3018", "Art162a", "Art162b")
    tanks = [field.unit("T9", "3315"), field.unit("T52", "3511")]
    field.unit("T184", "3315"), field.unit("T46", "3511"), field.stack("3511", "HQ-401", "Shomron")
    field.hq["HQ-E16"].hex = "2220"

    reasons = move(field, "israeli")

    assert gap(field, *tanks) == 2
    assert "no clear retreat" in reasons[0]


def test_israel_disputes_the_far_end_of_an_unfinished_bridge():
    bench = Bench(turn=2)
    bench.unit("PMP3", "2223", works=Works("2322", 1, "EngE16a")), bench.unit("EngE16a", "2223")
    bench.stack("2724", "T184", "HQ-14", "Reshef")
    bench.state.passed["2322"] = "arab"

    reasons = move(bench, "israeli")

    assert controller(bench.position, "2322") != "arab"
    assert "unfinished bridge" in reasons[0]


def test_egypt_stays_at_the_end_of_an_unfinished_bridge_that_tanks_could_reach():
    bench = Bench(turn=2)
    bench.unit("HQ-2Army", "2020"), bench.stack("2223", "HQ-E16", "EngE16a")
    bench.unit("PMP3", "2223", works=Works("2322", 1, "EngE16a"))
    bench.state.bridgeheads["2322"] = Bridgehead("arab", "2223")
    brigade = bench.unit("Inf16", "2322")
    bench.unit("T184", "2724")

    move(bench, "arab")

    assert brigade.hex == "2322"


def test_egypt_cuts_the_one_road_that_feeds_the_israelis_in_africa():
    bench = crossing()
    bench.bridge("Prefab", "2225", "2325"), bench.unit("HQ-2Army", "2020")
    for name, hex in {"T9": "1226", "T52": "1127", "T184": "1027"}.items():
        bench.unit(name, hex)
    bench.unit("Tank15", "1922")

    reasons = move(bench, "arab")

    assert any("cut the enemy's supply" in reason for reason in reasons)
    assert not supply.in_supply(bench.position, bench.state.pieces["T184"])


def test_a_spare_battalion_waits_with_its_division_hq():
    bench = Bench()
    bench.unit("Inf16", "2521"), bench.stack("2821", "T9", "T52", "T184", "HQ-14", "Reshef")
    hq, recon = bench.unit("HQ-143", "2922"), bench.unit("Rec87", "3121")
    bench.unit("HQ-2Army", "2020"), bench.bridge("PMP3", "2120", "2220")
    bench.stack("2220", "HQ-E16", "Inf112", "Inf4"), bench.unit("Tank14", "2521")
    nothing_to_take(bench, "israeli")

    move(bench, "israeli")

    assert recon in reserves.at_hand(bench.position, hq)


def test_commandos_wait_for_the_dark_and_are_then_flown_to_the_front():
    def after_a_move_on(turn):
        bench = Bench(air=True, turn=turn)
        bench.unit("HQ-2Army", "2020"), bench.bridge("PMP3", "2223", "2322")
        commandos = bench.unit("Cdo183", place="lift")
        bench.roll(6, 6, 1, 1)
        move(bench, "arab")
        return commandos

    assert after_a_move_on(3).place == "lift"
    flown = after_a_move_on(4)
    assert flown.landed_on == 4 and flown.hex >= "22"


def test_israel_keeps_its_best_fighters_back_from_a_strike():
    bench = Bench(air=True, turn=5)
    bench.unit("Tank14", "3313")
    bench.play("israeli", "strike")

    bench.game.follow(advice(bench).options[:-1])

    mission, alert = bench.state.mission, fleet.fighters(bench.position, "israeli")[:4]
    assert mission.units
    assert not {air.id for air in alert} & {*mission.units, *mission.escorts}


def test_migs_intercept_skyhawks_that_have_no_escort():
    bench = Bench(air=True, turn=5)
    bench.state.air = {id: a for id, a in bench.state.air.items() if a.type in ("Skyhawk", "MiG21")}
    bench.unit("Tank14", "2322")
    bench.play("israeli", "strike").roll(1, 1)
    bench.do("strike", hex="2322")
    bench.do("fly")

    assert advice(bench).options[-1].verb == "done"


@pytest.mark.parametrize(("turn", "attacks"), [(11, False), (29, True)])
def test_israel_saves_its_tanks_while_there_is_time_to_cross(turn, attacks):
    bench = Bench(turn=turn)
    bench.unit("Inf16", "2519", steps=3), bench.stack("2220", "Inf112", "Inf4", "HQ-E16")
    bench.bridge("PMP3", "2120", "2220"), bench.unit("Mech3", "2419")
    nothing_to_take(bench, "israeli")
    bench.stack("2821", "T9", "T52", "M86", "M89", "HQ-14", "Reshef")

    reasons = move(bench, "israeli")

    assert any("attack" in reason for reason in reasons) == attacks


def test_a_battalion_breaks_down_to_picket_the_road_to_the_crossing():
    bench = crossing()
    bench.bridge("Prefab", "2225", "2325"), bench.unit("Inf16", "2520")
    bench.stack("2823", "T9", "HQ-14")

    reasons = move(bench, "israeli") + think(bench, "parts", "normal_movement", "moving")

    companies = [p for p in bench.position.on_map("israeli") if "tank_co" in p.id]
    assert "breaks down" in reasons[0]
    assert len({company.hex for company in companies}) >= 3


def test_paratroops_go_to_the_boats_on_the_first_night():
    bench = Bench("chinese-farm", keep=True)

    move(bench, "israeli")

    assert bench.state.pieces["P416"].hex == "2325"


def botzer(turn, **hexes):
    """The scenario's set-up, with these stacks moved."""
    bench = Bench("botzer", turn=turn, keep=True)
    for piece in bench.state.pieces.values():
        piece.hex = hexes.get(f"from_{piece.hex}", piece.hex)
    return bench


def move_alone(bench, side):
    """One Movement Phase. With no bridge to build, the enemy's holds the game open."""
    bench.play(side, "movement")
    bench.run(*bench.state.agenda[:-1], Task("open", other(side), "Movement"))
    computer, reasons = Computer(bench.rules, 0), []
    while bench.decision.side == side:
        given = computer.advise(bench.game)
        bench.game.follow(given.options)
        reasons.append(given.reason)
    return reasons


@pytest.mark.parametrize("turn", [24, 25])
def test_it_enters_an_empty_objective_rather_than_stop_beside_it(turn):
    bench = botzer(turn, from_2426="3225", from_2724="3223", from_3030="2627")

    move_alone(bench, "arab")

    assert any(bench.position.is_brigade(piece) for piece in bench.position.at("2426", "arab"))


def test_it_stays_on_an_objective_that_the_enemy_could_reach():
    bench = botzer(23, from_3030="2627", from_2829="2627", from_2729="2929")

    move_alone(bench, "israeli")

    assert bench.state.pieces["T184"].hex == "2426"


def test_with_the_last_move_it_takes_back_what_the_enemy_would_score():
    bench = botzer(25, from_2426="3225", from_2729="2929", from_2724="3225", from_2823="3223")
    bench.state.passed["2426"] = "arab"

    move_alone(bench, "israeli")

    assert controller(bench.position, "2426") == "israeli"


def test_an_hq_and_its_guns_do_not_stand_alone_within_reach_of_tanks():
    bench = botzer(23, from_2729="2526", from_2829="2526", from_3030="2526")
    bench.state.pieces["T184"].steps = 1

    move_alone(bench, "arab")

    position = bench.position
    tanks = [piece for piece in position.on_map("israeli") if position.arm(piece) == "tank"]
    for piece in position.pieces(["HQ-E7", "ArtE7"]):
        stack = position.at(piece.hex, "arab")
        escorted = any(position.arm(each) in ("tank", "infantry") for each in stack)
        assert escorted or min(gap(bench, piece, each) for each in tanks) > 6


def test_it_claims_to_guard_a_place_only_from_within_it():
    bench = botzer(25, from_2426="3225", from_2729="2929", from_2724="3225", from_2823="3223")

    reasons = move_alone(bench, "israeli")

    assert any("cover the approaches to Lakekan" in reason for reason in reasons)
    assert all("2426 to" in reason for reason in reasons if "guard Lakekan" in reason)


def before_lakekan(turn, **hexes):
    """Two brigades have come up the road, and the HQ and guns are with the third at Botzer."""
    return botzer(turn, from_3030="2627", from_2829="2627", from_2929="2729", **hexes)


def egyptian(bench):
    return Outlook(bench.position, "arab", Notebook(bench.position), 0)


def brigades_in(bench, hex):
    return {
        piece.id for piece in bench.position.at(hex, "arab") if bench.position.is_brigade(piece)
    }


def test_it_does_not_enter_an_objective_from_which_it_would_have_to_make_a_hopeless_attack():
    bench = before_lakekan(24, from_2426="2325", from_2724="2325")

    move_alone(bench, "arab")

    assert not brigades_in(bench, "2426")


def test_its_best_brigade_leaves_an_objective_to_attack_when_another_can_take_over(monkeypatch):
    monkeypatch.setattr(aims, "SNARE", 1)  # or Botzer would not be worth a garrison
    bench = before_lakekan(24)
    bench.unit("T184", place="gone")

    move_alone(bench, "arab")

    assert "Tank25" in brigades_in(bench, "2526") and brigades_in(bench, "2729")


def test_an_objective_is_worth_less_while_the_enemy_has_the_time_and_tanks_to_retake_it():
    lone, backed = botzer(24, from_2724="3225"), botzer(24, from_2724="2425", from_3225="2325")

    assert egyptian(backed).aims.bounty["2426"] < egyptian(lone).aims.bounty["2426"]


def test_an_objective_counts_once_however_many_attack_from_it():
    bench = before_lakekan(24, from_2426="2325")

    move_alone(bench, "arab")

    assert not brigades_in(bench, "2426")


def test_a_dead_end_by_the_lake_is_more_dangerous_than_open_ground_nearer_the_enemy():
    outlook = egyptian(botzer(23, from_2829="3030", from_2929="3030", from_3030="3031"))
    tanks = outlook.stacks["2729"]

    assert outlook.danger(tanks, "2729") > outlook.danger(tanks, "2728")


def test_an_hq_keeps_out_of_a_dead_end_by_the_lake():
    bench = botzer(23)

    move_alone(bench, "arab")

    hq = bench.state.pieces["HQ-E7"]
    assert hq.hex != "2729" and brigades_in(bench, hq.hex)


def test_an_egyptian_hq_takes_a_risk_to_keep_an_attack_within_its_radius():
    bench = botzer(24, from_2729="2526", from_2829="2526", from_2929="2729", from_2724="2726")
    bench.unit("Inf8", place="gone")
    outlook = egyptian(bench.play("arab", "movement"))
    hq = next(team for team in outlook.teams if team.chief.id == "HQ-E7")

    if given := Rear(outlook).staff(hq, inertia=1):
        bench.game.follow(given.options)

    assert gap(bench, hq.chief, bench.state.pieces["Tank25"]) <= command.radius(
        bench.position, hq.chief
    )


def test_two_brigades_do_not_advance_off_an_objective():
    bench = botzer(25, from_2426="2325", from_3030="2426", from_2829="2426", from_2929="2627")
    bench.unit("T184", place="gone")
    bench.play("arab", "combat").roll(1, 1, 6, 6, 4, 4)

    reasons = think(bench, "combat", "declaration", "support", "combat_movement", "pause")

    assert bench.decision.topic == "advance", reasons
    assert advice(bench).options[0].verb == "done"


def worth_of_an_attack(field):
    """By the Egyptians in 3313, on 3314."""
    outlook = egyptian(field)
    return Appraisal(outlook).worth([Wing(t, "3313") for t in outlook.stacks["3313"]], "3314", ())


def test_an_attack_is_worth_less_if_a_repulse_would_go_through_a_zoc():
    field = Field()
    field.unit("Tank14", "3313"), field.unit("T9", "3314", steps=2)
    field.hq["HQ-14"].hex = "3320"
    with_a_way_back = worth_of_an_attack(field)

    field.hq["HQ-14"].hex = "3312"

    assert worth_of_an_attack(field) < with_a_way_back - 0.5


def test_egypt_allows_for_a_battalion_that_could_come_to_the_defence():
    field = Field()
    field.unit("Tank14", "3313"), field.unit("T9", "3314", steps=1)
    reserve = field.unit("T52", "3322")
    unaided = worth_of_an_attack(field)

    reserve.hex = "3317"

    assert worth_of_an_attack(field) < unaided - 0.5


def test_a_reserve_is_less_likely_to_be_near_when_the_enemy_has_many_stacks():
    field = Field()
    field.unit("Tank14", "3313"), field.unit("T9", "3314", steps=1), field.unit("T52", "3317")
    among_few = worth_of_an_attack(field)

    for row in range(22, 34):
        field.unit("il_tank_co1", f"34{row}")

    assert worth_of_an_attack(field) > among_few + 0.2


def test_egypt_expects_more_israeli_air_support_at_budapest_than_under_its_sams():
    appraisal = Appraisal(egyptian(Bench(air=True, turn=5)))

    assert appraisal.air("israeli", "2503") > appraisal.air("israeli", "2322") > 0


def test_it_does_not_mount_an_attack_on_a_lone_commander():
    field = Field()
    field.hq["HQ-E16"].hex = "2220"
    field.unit("Badawi", "3313"), field.stack("3315", "T9", "M86")

    assert not any("attack" in reason for reason in move(field, "israeli", "combat"))


def test_a_battalion_raids_an_hq_that_has_no_troops_with_it():
    field = Field()
    field.stack("3313", "Inf16", "Inf112"), field.unit("T9", "3314", steps=2)

    assert "attack 3014" in move(field, "israeli")[0]


def test_its_reason_for_its_own_loss_speaks_of_its_own_units():
    field = Field()
    field.stack("3313", "Inf16", "Inf112"), field.stack("3314", "T9", "T52")
    field.play("israeli", "combat").roll(*[1] * 12)
    field.declare("3313")
    field.carry_on(until="casualty")

    given = advice(field)

    assert field.state.pieces[given.options[0].piece].side == field.decision.side
    assert "we will miss least" in given.reason
