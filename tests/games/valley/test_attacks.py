"""Regular Attacks, and the Advance after Combat."""

import pytest

from tests.games.valley.battlefields import golan, gun, ids, piece, pieces_offered, sinai
from tests.games.valley.bench import two_dice


def infantry_duel(**features):
    """An Action Rating of 4 is about to attack one of 2."""
    bench = golan(**features)
    return bench, bench.unit("il-36/12-1", "30.20"), bench.unit("sy-7/151-68", "30.19")


@pytest.mark.rule("BCS 5.1", "BCS 5.1f", "BCS 5.6a")
@pytest.mark.parametrize(
    ("modified", "attacker_loss", "defender_loss", "taken", "traffic"),
    [
        (4, 2, 0, False, False),
        (5, 1, 0, False, False),
        (7, 1, 0, True, True),
        (9, 0, 0, True, True),
        (11, 0, 1, True, False),
        (13, 0, 2, True, False),
    ],
)
def test_each_line_of_the_combat_table(modified, attacker_loss, defender_loss, taken, traffic):
    bench, attacker, defender = infantry_duel()
    bench.activities("il-36", objectives=["30.19"])

    bench.attack(attacker, "30.19", modified - 2)
    if taken:
        bench.do("place")

    assert (6 - attacker.steps, 6 - defender.steps) == (attacker_loss, defender_loss)
    assert attacker.hex == ("30.19" if taken else "30.20")
    assert bench.state.activation.traffic == ["30.19"] * traffic


@pytest.mark.rule("BCS 5.1a", "BCS 5.0b")
def test_only_a_combat_unit_in_an_obj_zone_can_be_attacked():
    bench = golan()
    attacker = bench.unit("il-36/12-1", "30.20")
    for name, hex in (("151-68", "30.19"), ("241-68", "30.21"), ("282-68", "30.17")):
        bench.unit(f"sy-7/{name}", hex)
    piece(bench, "sy-7/hq").hex, piece(bench, "sy-7/trains").hex = "31.20", "29.20"
    bench.activities("il-36", objectives=["30.18"])

    assert bench.hexes("attack", attacker) == {"30.19"}
    assert bench.hexes("barrage", attacker) == {"30.19", "30.17"}
    assert bench.offered("finish")


@pytest.mark.rule("BCS 5.1a")
def test_a_unit_out_of_command_may_attack():
    bench = golan()
    attacker = bench.unit("il-36/12-1", "50.20")
    bench.unit("sy-7/151-68", "50.19")
    bench.activities("il-36", objectives=["50.19"])

    assert bench.hexes("attack", attacker) == {"50.19"}


@pytest.mark.rule("BCS 5.1c", "BCS 5.1h")
def test_the_attack_unit_shows_an_arrow_is_adjacent_and_could_enter_the_hex():
    bench = golan(terrain={"mountain": ["30.19"]})
    bench.unit("sy-7/151-68", "30.19")
    on_foot = bench.unit("il-36/12-1", "30.20")
    bench.unit("il-36/75-7", "30.20")
    bench.unit("il-36/13-1", "30.21")
    bench.unit("il-36/269", "29.20", face="move")
    bench.invent("il-36", "Rooted", "29.19", deployed={"arrow": True, "ar": 3})
    for name in ("51-1", "17-1", "77-7"):
        bench.unit(f"il-36/{name}", "31.20")
    bench.activities("il-36", objectives=["30.19"])

    assert pieces_offered(bench, "attack") == {on_foot.id}


@pytest.mark.rule("BCS 5.1h")
def test_a_stopped_unit_may_attack_but_a_tank_without_an_arrow_may_not():
    bench = golan()
    attacker = bench.unit("il-36/12-1", "30.21")
    bench.unit("il-36/77-7", "29.20")
    bench.unit("sy-7/151-68", "30.19")
    bench.activities("il-36", objectives=["30.19"])

    bench.move(attacker, "30.20")

    assert not bench.offered("move", attacker)
    assert pieces_offered(bench, "attack") == {attacker.id}


@pytest.mark.rule("BCS 5.1b", "BCS 5.1f")
def test_the_defender_chooses_first_and_his_unit_takes_the_first_loss():
    bench, first, infantry = infantry_duel()
    second, commandos = bench.unit("il-36/269", "29.20"), bench.unit("sy-7/183", "30.19")
    bench.activities("il-36", objectives=["30.19"]).roll(*two_dice(8))

    bench.do("attack", first, "30.19")
    assert bench.decision.side == "arab"
    assert pieces_offered(bench, "defender") == ids(infantry, commandos)
    bench.do("defender", infantry)
    bench.do("lead", word=second.id)
    bench.do("assist", first)
    bench.do("no_barrage")

    assert bench.last_drm() == (5 + 1) - (2 + 1)
    assert (infantry.steps, commandos.steps) == (5, 3)


@pytest.mark.rule("BCS 5.1f")
def test_a_second_loss_falls_on_another_unit_of_the_defenders_choice():
    bench, attacker, leader = infantry_duel()
    others = [bench.unit(f"sy-7/{name}", "30.19") for name in ("241-68", "282-68")]
    bench.activities("il-36", objectives=["30.19"]).roll(*two_dice(9))

    bench.do("attack", attacker, "30.19")
    bench.do("defender", leader)
    bench.do("no_barrage")
    assert (bench.decision.side, pieces_offered(bench, "loss")) == ("arab", ids(*others))
    bench.do("loss", others[1])

    assert [unit.steps for unit in (leader, *others)] == [5, 6, 5]


@pytest.mark.rule("BCS 5.1f")
def test_losses_that_the_attack_unit_cannot_take_pass_to_nobody():
    bench = golan()
    bench.unit("il-36/77-7", "30.20")
    attacker, assist = bench.unit("sy-7/151-68", "30.19", steps=1), bench.unit("sy-7/183", "31.20")
    support = bench.unit("sy-7/tank-arm")
    bench.activities("sy-7", objectives=["30.20"])

    bench.attack(attacker, "30.20", 2, assist=assist)

    assert (attacker.place, assist.steps, support.steps) == ("dead", 3, 5)


@pytest.mark.rule("BCS 5.1e", "BCS 5.0a")
@pytest.mark.parametrize(
    ("features", "defenders", "defense"),
    [
        ({}, ["151-68"], 2),
        ({}, ["151-68", "241-68"], 3),
        ({}, ["151-68", "241-68", "282-68"], 0),
        ({"terrain": {"village": ["30.19"]}}, ["151-68"], 3),
        ({"terrain": {"village": ["30.20"]}}, ["151-68"], 2),
        ({"terrain": {"city": ["30.19"]}}, ["151-68"], 4),
        ({"terrain": {"sand_dunes": ["30.19"]}}, ["151-68"], 2),
        ({"hexsides": {"at_ditch": ["30.20|30.19"]}}, ["151-68"], 3),
        ({"hexsides": {"at_ditch": ["29.20|30.19"]}}, ["151-68"], 2),
        ({"hexsides": {"escarpment": ["30.20|30.19"]}}, ["151-68"], 3),
        ({"hexsides": {"escarpment": ["30.19|30.20"]}}, ["151-68"], 2),
        ({}, ["i-78"], 4),
        ({"terrain": {"village": ["30.19"]}}, ["i-78"], 2),
    ],
)
def test_the_defenders_net_action_rating(features, defenders, defense):
    bench = golan(**features)
    attacker = bench.unit("il-36/12-1", "30.20")
    for name in defenders:
        bench.unit(f"sy-7/{name}", "30.19")
    bench.activities("il-36", objectives=["30.19"])

    bench.attack(attacker, "30.19", 2)

    assert bench.last_drm() == 4 - defense


@pytest.mark.rule("BCS 5.1e")
@pytest.mark.parametrize(
    ("name", "markers", "fields", "rating"),
    [
        ("75-7", 1, {}, 5),
        ("12-1", 2, {}, 5),
        ("12-1", 1, {"prepared_defense": True}, 3),
        ("12-1", 1, {"msr_blocked": 2}, 3),
    ],
    ids=["dual", "double OBJ", "from prepared defense", "MSR blocked"],
)
def test_the_attackers_net_action_rating(name, markers, fields, rating):
    bench = golan()
    bench.formation("il-36", hq="26.27", trains="26.33", **fields)
    attacker = bench.unit(f"il-36/{name}", "30.20")
    bench.unit("sy-7/151-68", "30.19")
    bench.activities("il-36", objectives=["30.19"] * markers)

    bench.attack(attacker, "30.19", 2)

    assert bench.last_drm() == rating - 2


@pytest.mark.rule("BCS 5.1d", "BCS 5.1i", "BCS 5.4g", "BCS 5.5d")
@pytest.mark.parametrize(("dice", "falls"), [(5, False), (6, True)])
def test_infantry_with_every_help_storms_a_fort(dice, falls):
    bench = golan(terrain={"fort": ["30.20"]})
    bench.unit("il-36/77-7", "26.27")
    fort = bench.unit("il-golan/107", "30.20")
    attacker, assist = bench.unit("sy-7/151-68", "30.19"), bench.unit("sy-7/241-68", "31.20")
    bench.unit("sy-7/tank-arm")
    bench.activities("sy-7", objectives=["30.20"])

    bench.attack(attacker, "30.20", dice, assist=assist, suppress="1+0")

    assert (bench.last_drm(), attacker.steps, bench.state.activation.arty) == (6 - 5, 5, 3)
    assert (fort.place, attacker.hex) == (("dead", "30.20") if falls else ("map", "30.19"))
    assert bench.state.activation.traffic == ["30.20"] * falls


@pytest.mark.rule("BCS 5.5d", "BCS 5.1f")
@pytest.mark.parametrize("steps", [6, 1])
def test_tanks_in_the_open_give_ground_unless_the_attacker_dies(steps):
    bench = golan()
    tank = bench.unit("il-36/71-7", "30.20")
    attacker = bench.unit("sy-7/151-68", "30.19", steps=steps)
    bench.unit("sy-7/tank-arm")
    bench.unit("sy-7/183", "33.12")
    bench.activities("sy-7", objectives=["30.20"])

    bench.attack(attacker, "30.20", 11)
    if steps > 1:
        bench.do("place")

    assert bench.decision.topic == "activities"
    assert (bench.last_drm(), attacker.steps, tank.steps) == (3 - 7, steps - 1, 3)
    assert tank.hex in (bench.around("30.20", 3) if steps > 1 else {"30.20"})
    assert bench.state.activation.traffic == ["30.20"] * (steps > 1)


@pytest.mark.rule("BCS 5.1g", "BCS 5.1j")
def test_a_hex_takes_one_regular_attack_which_finishes_the_units_in_it():
    bench, attacker, _ = infantry_duel()
    assist, third = bench.unit("il-36/75-7", "30.20"), bench.unit("il-36/13-1", "31.20")
    bench.unit("sy-7/241-68", "31.21")
    bench.activities("il-36", objectives=["30.19"], arty=0)

    bench.attack(attacker, "30.19", 2, assist=assist)

    assert bench.hexes("attack", third) == {"31.21"}
    assert not [o for o in bench.decision.options if o.piece == assist.id]
    assert {o.verb for o in bench.decision.options if o.piece == attacker.id} <= {"top"}


@pytest.mark.rule("BCS 5.1g")
def test_units_that_retreat_can_be_attacked_again_by_others():
    bench = golan()
    attacker, chaser = bench.unit("il-36/12-1", "30.20"), bench.unit("il-36/13-1", "28.15")
    bench.unit("sy-7/151-68", "30.19")
    bench.activities("il-36", objectives=["30.19", "30.16"])

    bench.attack(attacker, "30.19", 8)
    bench.do("place", hex="30.16")
    bench.move(chaser, "29.16")

    assert bench.hexes("attack", chaser) == {"30.16"}


@pytest.mark.rule("BCS 5.1i")
def test_an_assist_is_prepared_and_beside_both_the_defender_and_the_attack_unit():
    bench, attacker, _ = infantry_duel()
    stacked, beside = bench.unit("il-36/77-7", "30.20"), bench.unit("il-36/13-1", "29.20")
    bench.unit("il-36/269", "29.20", face="move")
    bench.unit("il-36/51-1", "30.18")
    bench.unit("il-36/17-1", "30.21")
    for name in ("71-7", "82-188", "75-7"):
        bench.unit(f"il-36/{name}", "31.20")
    bench.activities("il-36", objectives=["30.19"])

    bench.do("attack", attacker, "30.19")

    assert pieces_offered(bench, "assist") == ids(stacked, beside)


@pytest.mark.rule("BCS 5.6b", "BCS 5.1i")
@pytest.mark.parametrize(
    ("name", "hex", "answer", "ends_in"),
    [
        ("13-1", "30.20", "yes", "30.19"),
        ("13-1", "30.20", "no", "30.20"),
        ("13-1", "29.20", None, "29.20"),
        ("77-7", "30.20", None, "30.20"),
    ],
    ids=["follows", "declines", "not stacked", "barred by the terrain"],
)
def test_only_an_assist_stacked_with_the_attack_unit_may_advance(name, hex, answer, ends_in):
    bench, attacker, defender = infantry_duel(terrain={"mountain": ["30.19"]})
    defender.steps = 1
    assist = bench.unit(f"il-36/{name}", hex)
    bench.activities("il-36", objectives=["30.19"])

    bench.attack(attacker, "30.19", 12, assist=assist)
    if answer:
        bench.do(answer)

    assert (bench.decision.topic, attacker.hex, assist.hex) == ("activities", "30.19", ends_in)


@pytest.mark.rule("BCS 5.6a")
def test_an_advance_into_an_av_ezoc_brings_on_no_engagement():
    bench = golan()
    attacker = bench.unit("il-36/75-7", "30.20")
    bench.unit("sy-7/151-68", "30.19", steps=1)
    bench.unit("sy-7/i-78", "31.20")
    bench.activities("il-36", objectives=["30.19"])

    bench.attack(attacker, "30.19", 12)

    assert (attacker.hex, attacker.steps, bench.decision.topic) == ("30.19", 4, "activities")


@pytest.mark.rule("BCS 5.6c")
def test_an_advance_may_leave_command_radius_at_the_price_of_isolation():
    bench = golan()
    bench.unit("il-36/77-7", "26.27")
    bench.unit("il-golan/107", "33.26")
    attacker = bench.unit("sy-7/151-68", "33.25")
    bench.activities("sy-7", objectives=["33.26"])

    bench.attack(attacker, "33.26", 11)
    assert (attacker.hex, attacker.steps) == ("33.26", 6)
    bench.roll(6)
    bench.do("finish")

    assert attacker.steps == 5


@pytest.mark.rule("BCS 5.6d", "BCS 5.0b")
def test_an_hq_takes_no_loss_and_moves_only_when_the_advance_jumps_it():
    bench = golan()
    piece(bench, "il-36/hq").hex = "30.20"
    attacker = bench.unit("il-36/12-1", "33.14")
    bench.unit("sy-7/151-68", "33.13", steps=1)
    bench.unit("sy-7/183", "36.10")
    bench.activities("il-36", objectives=["33.13"])

    bench.attack(attacker, "33.13", 12)
    assert (attacker.hex, bench.decision.topic) == ("33.13", "hq_retreat")
    bench.do("place", hex="33.10")

    assert (piece(bench, "sy-7/hq").hex, piece(bench, "sy-7/hq").steps) == ("33.10", 1)


@pytest.mark.rule("VoT 3.2c")
@pytest.mark.parametrize(
    ("name", "face", "defense"),
    [("13-cdo", "deployed", 4 + 1), ("13-cdo", "move", 3), ("102", "move", 3 + 1 + 1)],
    ids=["an arrow", "no arrow", "dual"],
)
def test_egyptians_who_show_an_arrow_defend_with_rpgs(name, face, defense):
    bench, _ = sinai("B24.30")
    bench.state.formations["eg-2"].prepared_defense = False
    bench.unit(f"eg-2/{name}", "B28.30", face=face, dropped_for_now=True)
    attacker = bench.unit("il-162/86-460", "B29.30")
    bench.activities("il-162", objectives=["B28.30"])

    bench.attack(attacker, "B28.30", 2)

    assert bench.last_drm() == 4 - defense


def test_saggers_are_back_for_a_regular_attack_as_its_forecast_says():
    bench, _ = sinai()
    dual = bench.invent("il-162", "Dual", "B27.30", move=gun(8, 4, arrow=True))
    bench.activities("il-162", objectives=["B26.30"])
    bench.engage(dual, "B26.30", 7)

    forecast = bench.guide("israeli").forecast(bench.offered("attack", dual)[0])
    bench.attack(dual, "B26.30", 7)

    assert forecast.net.value == bench.last_drm() == (4 + 1) - (3 + 1 + 1 + 1)
