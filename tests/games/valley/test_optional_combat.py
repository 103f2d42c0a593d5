"""The optional rules on Engagements, and the house rules on air and retreats."""

import pytest

from tests.games.valley.battlefields import gun, pieces_offered
from tests.games.valley.bench import Bench
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_SUPPORT,
    SYRIAN_TANKS,
    Field,
)


@pytest.mark.rule("BCS 5.2f")
@pytest.mark.parametrize(
    ("options", "hex", "dice", "steps"),
    [
        (["long-range-duels"], "30.21", 4, (3, 3)),
        (["long-range-duels"], "30.21", 2, (2, 3)),
        (["long-range-duels"], "30.21", 6, (3, 2)),
        (["long-range-duels"], "30.20", 4, (2, 2)),
        ([], "30.21", 4, (2, 2)),
    ],
)
def test_beyond_one_hex_a_loss_to_both_is_no_effect(options, hex, dice, steps):
    field = Field(options=options)
    firer, target = field.unit(ISRAELI_TANKS, hex), field.unit(SYRIAN_TANKS, "30.19")
    field.activities("il-36").engage(firer, "30.19", dice)
    assert (firer.steps, target.steps) == steps


@pytest.mark.rule("BCS 5.2f")
def test_that_spares_a_screen_its_retreat_too():
    field = Field(options=["long-range-duels"])
    firer, screen = (
        field.unit(ISRAELI_TANKS, "30.21"),
        field.scouts(field.arab, "30.19", screen=True),
    )
    field.activities("il-36").throw(4)
    field.do("engage", firer, "30.19")
    while field.decision.topic != "activities":
        field.game.choose(field.decision.default)
    assert (screen.hex, field.dice.script) == ("30.19", [])


def outgunned(*options, hex="30.20", **features):
    """A weak tank is beside the Firer, and a strong one three hexes off has it in range."""
    field = Field(options=options, **features)
    firer = field.unit(ISRAELI_TANKS, hex)
    weak = field.unit(SYRIAN_TANKS, "30.19")
    strong = field.invent("sy-7", "Long", "33.20", move=gun(9, 3, range=3))
    return field, firer, weak, strong


@pytest.mark.rule("BCS 5.2g")
@pytest.mark.parametrize(
    ("options", "terrain", "target"),
    [
        (["realistic-targets"], {}, "33.20"),
        (["realistic-targets"], {"hill": ["32.19", "32.20", "32.21"]}, "30.19"),
        ([], {}, "30.19"),
    ],
)
def test_the_firer_takes_on_the_strongest_av_that_reaches_it_though_out_of_its_own_range(
    options, terrain, target
):
    field, firer, _, _ = outgunned(*options, terrain=terrain)
    assert field.activities("il-36").hexes("engage", firer) == {target}


@pytest.mark.rule("BCS 5.2g")
def test_a_stopping_engagement_goes_against_it_too_and_leaves_the_firer_stopped():
    field, firer, weak, strong = outgunned("realistic-targets", hex="30.21")
    field.activities("il-36").throw(12)
    field.move(firer, "30.20")
    field.accept("retreat")
    assert (weak.steps, strong.steps, field.steps(firer)) == (3, 2, set())


@pytest.mark.rule("BCS 5.2g")
def test_the_active_player_breaks_a_tie():
    field = Field(options=["realistic-targets"])
    firer = field.unit(ISRAELI_TANKS, "30.21")
    first, second = field.unit(SYRIAN_TANKS, "30.19"), field.unit("sy-7/ii-78", "32.20")
    assert field.activities("il-36").hexes("engage", firer) == {"30.19", "32.20"}
    second.hex = first.hex
    field.activate("il-36").do("engage", firer)
    assert field.decision.side == "israeli"
    assert pieces_offered(field, "target") == {first.id, second.id}


@pytest.mark.rule("BCS 5.2g", "BCS 1.10")
def test_stronger_support_beneath_a_stack_is_no_hint_but_draws_the_shot():
    field = Field(options=["realistic-targets"])
    firer = field.unit(ISRAELI_TANKS, "30.21")
    field.guns(field.arab, "limited", av=9, reach=2)
    field.unit(SYRIAN_TANKS, "30.19")
    field.unit("sy-7/iv-78", "32.20", face="move")
    field.unit(SYRIAN_INFANTRY, "32.20")
    assert field.activities("il-36").hexes("engage", firer) == {"30.19"}
    field.do("engage", firer)
    assert (field.decision.topic, field.decision.hexes[1]) == ("self_drop", "32.20")


@pytest.mark.rule("BCS 5.2g")
def test_support_may_drop_itself_for_the_activation_which_costs_the_firer_no_shot_or_stop():
    field = Field(options=["realistic-targets"])
    firer = field.unit(ISRAELI_TANKS, "30.21")
    field.guns(field.arab, "standoff")
    host = field.unit(SYRIAN_INFANTRY, "30.19")
    field.activities("il-36", objectives=["30.19"]).move(firer, "30.20")
    assert field.decision.side == "arab"
    field.do("self_drop")
    assert (firer.effort.fired, field.offered("engage")) == (0, [])
    assert {"move", "fire"} <= field.verbs(firer)
    field.roll(6)
    field.do("finish")
    assert not host.holding_fire


@pytest.mark.rule("BCS 5.2g")
def test_that_waives_the_stop_even_beside_weaker_av():
    field, firer, _, strong = outgunned("realistic-targets", hex="30.21")
    strong.hex = "40.20"
    field.guns(field.arab, "limited", av=9, reach=2)
    field.unit(SYRIAN_INFANTRY, "32.20")
    field.activities("il-36").move(firer, "30.20")
    field.do("self_drop")
    assert "30.21" in field.steps(firer)


@pytest.mark.rule("BCS 5.2g", "VoT 3.2d")
def test_saggers_that_drop_themselves_do_not_return_for_the_next_tank():
    field = Field("sinai", options=["realistic-targets"])
    field.arab.prepared_defense = True
    field.unit("eg-2/33-atgm")
    field.unit("eg-2/10-4", "B23.23")
    first, second = (
        field.unit(id, "B24.23", formation="il-143") for id in ("il-252/46-401", "il-162/113-217")
    )
    field.activities("il-143").do("engage", first)
    field.do("self_drop")
    field.move(first, "B25.23")
    field.do("flip", second)
    assert not field.offered("engage")


def assault(*options, defender="guns", attacker=SYRIAN_INFANTRY):
    """Syrian infantry (AR 2) with tanks (AV 7) in Support attacks Stand Off AV 5 and AR 4."""
    field = Field(options=options)
    tanks, unit = field.unit(SYRIAN_SUPPORT), field.unit(attacker, "30.19")
    if defender == "guns":
        side = {"av": 5, "av_type": "standoff", "ar": 4, "ma": 2}
        guns = field.invent("il-36", "Guns", "30.20", deployed=side, move={"ar": 1, "ma": 12})
    else:
        guns = field.guns(field.israeli, defender)
        field.unit(ISRAELI_INFANTRY, "30.20")
    return field, unit, tanks, guns


def announce(field, unit):
    field.activities("sy-7", objectives=["30.20"]).do("attack", unit, "30.20")


@pytest.mark.rule("BCS 6.5")
@pytest.mark.parametrize("defender", ["guns", "standoff"])
@pytest.mark.parametrize(
    ("dice", "gun_steps", "tank_steps", "supported"),
    [(3, 2, 5, True), (5, 3, 5, True), (6, 3, 5, False), (11, 3, 4, False)],
)
def test_stand_off_guns_fire_on_the_attackers_red_support_first(
    defender, dice, gun_steps, tank_steps, supported
):
    baseline, unit, _, _ = assault(defender=defender)
    announce(baseline, unit)
    baseline.throw(2)
    baseline.do("no_barrage")

    field, unit, tanks, guns = assault("stand-off-fire", defender=defender)
    announce(field, unit)
    assert field.decision.side == "israeli"
    assert field.guide("israeli").forecast(field.offered("stand_off")[0]).net.value == 0
    field.throw(dice)
    field.do("stand_off")
    assert (guns.steps, tanks.steps) == (gun_steps, tank_steps)
    field.throw(2)
    field.do("no_barrage")
    assert field.last_drm() == baseline.last_drm() - (not supported)
    assert not unit.holding_fire


@pytest.mark.rule("BCS 6.5")
def test_the_defender_may_hold_his_fire():
    field, unit, _, _ = assault("stand-off-fire")
    announce(field, unit)
    field.do("hold_fire")
    assert field.decision.topic == "attack_barrage"


@pytest.mark.rule("BCS 6.5")
@pytest.mark.parametrize("obstacle", ["Dual attacker", "Limited Support", "no Stand Off"])
def test_there_is_no_such_shot_otherwise(obstacle):
    field, unit, tanks, _ = assault(
        "stand-off-fire", defender="limited" if obstacle == "no Stand Off" else "guns"
    )
    if obstacle == "Dual attacker":
        unit.place, unit.hex, unit = "dead", None, field.scouts(field.arab, "30.19")
    if obstacle == "Limited Support":
        tanks.place = "dead"
        field.guns(field.arab, "limited")
    announce(field, unit)
    assert field.decision.topic == "attack_barrage"


@pytest.mark.rule("BCS 5.4c")
@pytest.mark.parametrize("snafu", ["fail", "partial"])
@pytest.mark.parametrize("options", [["no-air-after-fail"], []])
def test_by_house_rule_a_fail_grounds_the_air_points(options, snafu):
    field = Field(options=options)
    field.front.forces["israeli"].air_points = 1
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.activities("il-36", snafu=snafu)
    assert bool(field.offered("air_strike")) == (not options or snafu == "partial")


@pytest.mark.rule("BCS 5.5b")
@pytest.mark.parametrize(
    ("options", "day", "crosses"),
    [(["no-retreat-over-water"], 6, False), (["no-retreat-over-water"], 7, True), ([], 6, True)],
)
def test_by_house_rule_a_tank_retreats_over_the_canal_only_by_a_bridge(options, day, crosses):
    bench = Bench("sinai", day=day, options=options)
    bench.formation("il-162", hq="B38.23")
    bench.formation("eg-2", hq="B18.23")
    firer = bench.unit("il-162/113-217", "B23.23")
    bench.unit("eg-2/239", "B22.23")
    bench.activities("il-162").engage(firer, "B22.23", 12)
    west = bench.position.lands["sinai"].arab_side
    assert bench.hexes("place")
    assert bool(bench.hexes("place") & west) == crosses
