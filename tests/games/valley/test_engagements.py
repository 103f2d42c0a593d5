import pytest

from tests.games.valley.battlefields import INFANTRY, golan, gun, ids, piece, pieces_offered, sinai
from tests.games.valley.bench import Bench, two_dice


@pytest.mark.rule("VoT 1.2g", "BCS 5.2d", "BCS 5.2")
@pytest.mark.parametrize(("dice", "firer_steps", "target_steps"), [(2, 2, 3), (5, 2, 2), (6, 3, 2)])
def test_a_net_modifier_of_five_is_held_to_three(dice, firer_steps, target_steps):
    bench = golan()
    firer = bench.unit("il-36/77-7", "30.20")
    target = bench.unit("sy-7/i-78", "30.19", face="move")
    bench.activities("il-36")

    bench.engage(firer, "30.19", dice)

    assert (firer.steps, target.steps) == (firer_steps, target_steps)
    assert bench.state.activation.traffic == (["30.20"] if dice == 2 else [])
    assert (bench.decision.topic == "retreat") == (dice == 6)


@pytest.mark.rule("VoT 1.2g")
@pytest.mark.parametrize(("dice", "steps"), [(8, (2, 3)), (12, (3, 2))])
def test_a_tank_that_drives_up_to_a_far_better_one_fires_at_minus_three(dice, steps):
    bench = golan()
    target = bench.unit("il-36/77-7", "30.20")
    firer = bench.unit("sy-7/i-78", "30.18", face="move")
    bench.activities("sy-7").roll(*two_dice(dice))

    bench.move(firer, "30.19")

    assert (firer.steps, target.steps) == steps
    assert bench.state.activation.traffic == (["30.19"] if dice == 8 else [])
    assert (bench.decision.topic == "retreat") == (dice == 12)


@pytest.mark.rule("BCS 5.2d")
@pytest.mark.parametrize(("dice", "target_steps"), [(2, 3), (5, 2)])
def test_a_firer_beyond_the_targets_range_suffers_nothing(dice, target_steps):
    bench = golan()
    firer = bench.unit("il-36/77-7", "30.21")
    target = bench.unit("sy-7/i-78", "30.19", face="move")
    bench.activities("il-36")

    bench.engage(firer, "30.19", dice)

    assert (firer.steps, target.steps, bench.state.activation.traffic) == (3, target_steps, [])


@pytest.mark.rule("BCS 5.2a", "BCS 5.2b", "BCS 5.2d")
def test_the_rulebooks_two_shots_at_long_range():
    bench = golan(terrain={"village": ["32.21"]})
    firer = bench.invent("il-36", "Harper", "30.21", move=gun(3, 3, range=2))
    target = bench.invent("sy-7", "Panzers", "30.19", move=gun(3, 4))
    bench.invent("sy-7", "Sheltered", "32.21", move=gun(3, 4))
    bench.invent("sy-7", "Distant", "27.21", move=gun(3, 4))
    bench.activities("il-36")
    assert bench.hexes("engage", firer) == {"30.19"}

    bench.engage(firer, "30.19", 6)
    assert (bench.last_drm(), firer.steps, target.steps) == (-1, 3, 3)
    assert bench.offered("move", firer)
    bench.engage(firer, "30.19", 8)

    assert (firer.steps, target.steps, target.hex) == (3, 2, "30.19")
    assert not bench.offered("move", firer) + bench.offered("engage", firer)


@pytest.mark.rule("BCS 5.2d")
def test_the_rulebooks_stopping_engagement_is_lost_and_then_won():
    bench = golan()
    firer = bench.invent("il-36", "Panzers", "30.21", move=gun(4, 3))
    target = bench.invent("sy-7", "Harper", "30.19", move=gun(3, 3))
    bench.activities("il-36").roll(*two_dice(4))

    bench.move(firer, "30.20")
    assert (bench.last_drm(), firer.steps, bench.state.activation.traffic) == (1, 2, ["30.20"])
    bench.engage(firer, "30.19", 8)
    bench.do("place")

    assert target.steps == 2
    assert target.hex in bench.around("30.19", 3)
    assert not bench.offered("move", firer)


@pytest.mark.rule("BCS 5.3c", "BCS 5.2e")
def test_after_dropping_one_of_two_stand_off_hosts_a_dual_unit_may_shell_and_attack_it():
    bench = golan()
    dual = bench.invent("il-36", "Rose", "30.21", move=gun(2, 3, arrow=True))
    bench.invent("sy-7", "Flak", support={"av": 6, "av_type": "standoff", "range": 3})
    host = bench.invent("sy-7", "Left", "30.19", **INFANTRY)
    bench.invent("sy-7", "Right", "31.20", **INFANTRY)
    bench.activities("il-36", objectives=["30.19"]).roll(*two_dice(9), 6)

    bench.move(dual, "30.20")
    bench.do("target", host)

    assert bench.last_drm() == -3
    assert bench.hexes("fire", dual) == {"30.19"}
    bench.do("fire", dual, "30.19")
    assert bench.hexes("attack", dual) == {"30.19", "31.20"}


@pytest.mark.rule("BCS 5.2d")
def test_limited_av_fires_at_a_penalty():
    bench = golan()
    bench.formation("il-210", hq="26.26")
    target = bench.unit("il-210/39-4", "30.20")
    firer = bench.unit("sy-7/at-atgm", "30.19")
    bench.activities("sy-7")

    bench.engage(firer, "30.20", 8)

    assert (bench.last_drm(), firer.steps, target.steps) == (10 - 12, 1, 2)


@pytest.mark.rule("VoT 3.1d", "BCS 5.2c")
@pytest.mark.parametrize(("dice", "steps", "traffic"), [(2, 6, ["30.20"]), (4, 5, [])])
def test_carriers_cannot_hurt_a_tank_that_engages_them(dice, steps, traffic):
    bench = golan()
    bench.formation("il-210", hq="26.26")
    firer = bench.unit("il-210/39-4", "30.20")
    carriers = bench.unit("sy-7/iv-78", "30.19", face="move")
    bench.activities("il-210")

    bench.engage(firer, "30.19", dice)

    assert (firer.steps, carriers.steps, bench.state.activation.traffic) == (3, steps, traffic)


@pytest.mark.rule("BCS 5.2", "BCS 5.2a", "BCS 5.2c", "BCS 5.0")
def test_only_active_real_av_engages_and_only_av():
    bench = golan()
    bench.unit("il-36/77-7", "30.20")
    bench.unit("il-36/12-1", "29.19")
    tank = bench.unit("sy-7/i-78", "30.19")
    bench.unit("sy-7/iv-78", "31.20", face="move")
    bench.unit("sy-7/151-68", "31.21")
    bench.unit("sy-7/tank-arm")
    bench.activities("sy-7")

    assert [(o.piece, o.hex) for o in bench.offered("engage")] == [(tank.id, "30.20")]


@pytest.mark.rule("BCS 5.2a")
def test_an_engagement_costs_no_movement_and_wins_no_ground():
    bench = golan()
    firer = bench.unit("il-36/77-7", "30.20")
    bench.unit("sy-7/i-78", "30.19", steps=1)
    bench.unit("sy-7/151-68", "33.12")
    bench.activities("il-36")

    bench.engage(firer, "30.19", 12)

    assert firer.hex == "30.20"
    bench.move(firer, "30.21", "30.22")
    assert not bench.offered("move", firer)


@pytest.mark.rule("BCS 5.2b")
def test_a_target_in_prepared_defense_can_be_engaged_only_from_beside_it():
    bench = golan()
    bench.state.formations["sy-7"].prepared_defense = True
    near, far = bench.unit("il-36/77-7", "30.20"), bench.unit("il-36/71-7", "30.21")
    bench.unit("sy-7/i-78", "30.19")
    bench.unit("sy-7/ii-78", "32.20", face="move")
    bench.activities("il-36")

    assert bench.hexes("engage", near) == {"30.19", "32.20"}
    assert bench.hexes("engage", far) == {"32.20"}


@pytest.mark.rule("BCS 5.2b")
@pytest.mark.parametrize(
    ("second", "face", "eligible"),
    [("ii-78", "deployed", 2), ("ii-78", "move", 1), ("151-68", "deployed", 1)],
    ids=["an equal", "a weaker tank", "a host"],
)
def test_the_defender_names_a_target_that_no_other_outguns(second, face, eligible):
    bench = golan()
    firer = bench.unit("il-36/77-7", "30.20")
    bench.unit("sy-7/tank-arm")
    stack = [bench.unit("sy-7/i-78", "30.19"), bench.unit(f"sy-7/{second}", "30.19", face=face)]
    bench.activities("il-36")

    bench.do("engage", firer, "30.19")

    assert bench.decision.side == "arab"
    assert pieces_offered(bench, "target") == ids(*stack[:eligible])


@pytest.mark.rule("BCS 5.2b", "BCS 5.2d", "BCS 5.2e")
def test_a_host_with_several_supports_answers_and_the_whole_stack_drops():
    bench = golan()
    bench.formation("sy-9", hq="33.12")
    firer = bench.unit("il-36/77-7", "30.20")
    bench.unit("sy-7/tank-arm")
    bench.unit("sy-7/151-68", "30.19")
    for name in ("First", "Second"):
        bench.invent("sy-9", name, support={"av": 5, "av_type": "limited"})
    host = bench.unit("sy-9/187-33", "30.19")
    bench.activities("il-36", objectives=["30.19"]).roll(*two_dice(4))

    bench.do("engage", firer, "30.19")
    assert pieces_offered(bench, "target") == {host.id}
    bench.do("target")

    assert bench.last_drm() == 13 - (5 + 2 + 1)
    assert bench.offered("fire", firer, "30.19")
    assert not bench.offered("engage", firer)


@pytest.mark.rule("BCS 5.2e")
def test_a_loss_falls_on_the_support_and_never_on_its_host():
    bench = golan()
    firer = bench.invent("il-36", "Panzers", "30.20", move=gun(5, 4))
    guns = bench.invent("sy-7", "Guns", support={"av": 4, "av_type": "limited"})
    host = bench.invent("sy-7", "Infantry", "30.19", **INFANTRY)
    bench.activities("il-36", objectives=["30.19"])

    bench.engage(firer, "30.19", 8)

    assert (bench.last_drm(), guns.steps, host.steps, host.hex) == (3, 2, 3, "30.19")
    assert bench.offered("fire", firer, "30.19")


@pytest.mark.rule("BCS 5.2d", "BCS 5.2e")
def test_saggers_come_back_for_the_next_tank_but_other_support_stays_down():
    bench, host = sinai()
    first, second = (bench.unit(f"il-162/{n}-217", "B27.30") for n in (113, 126))
    bench.activities("il-162", objectives=["B26.30"])

    bench.engage(first, "B26.30", 7)
    assert bench.last_drm() == 12 - 13
    assert pieces_offered(bench, "fire") == pieces_offered(bench, "shock") == {first.id}
    bench.roll(5)
    bench.do("fire", first, "B26.30")
    assert host.steps == 5
    bench.engage(second, "B26.30", 12)

    assert piece(bench, "eg-2/33-atgm").steps == 5


@pytest.mark.rule("BCS 5.2b", "BCS 5.2d")
def test_outside_the_sam_boundary_the_tank_support_answers_at_a_lower_rating():
    bench, _ = sinai("B33.30")
    firer = bench.unit("il-162/113-217", "B34.30")
    bench.activities("il-162")

    bench.engage(firer, "B33.30", 9)

    assert (bench.last_drm(), piece(bench, "eg-2/tank-arm").steps) == (12 - 10, 7)


@pytest.mark.rule("BCS 5.2c", "BCS 5.0c")
def test_a_screen_can_only_be_engaged_and_slips_away_from_an_even_exchange():
    bench = Bench("sinai", day=8)
    bench.formation("il-143", hq="B38.30")
    bench.formation("eg-2", hq="B24.30")
    screen = bench.unit("il-143/87", "B27.30", face="move", screen=True)
    firer = bench.unit("eg-2/102", "B26.30")
    bench.activities("eg-2", objectives=["B27.30"]).roll(*two_dice(10))
    assert {o.verb for o in bench.decision.options if o.manner == "strike"} == {"engage"}

    bench.do("engage", firer, "B27.30")
    bench.do("keep")
    bench.do("place")

    assert (bench.last_drm(), firer.steps, screen.steps, screen.screen) == (-3, 3, 4, True)
    assert screen.hex in bench.around("B27.30", 3)
