"""Short games that play through the rules which no log line names."""

import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import INFANTRY
from tests.games.valley.bench import Bench
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_SUPPORT,
    SYRIAN_TANKS,
    Field,
    ring,
)
from tests.games.valley.looking import badges, stack_in


def mended(field, *units):
    """Spend Repls for as long as any can be spent. Says which of the units took one."""
    control = field.unit("sy-7/282-68", "33.15")
    for unit in (*units, control):
        unit.steps = 1
    forces = field.front.forces["arab"]
    forces.av_repls = forces.other_repls = 30
    field.run(Task("spend_repls", "arab", "golan"))
    while field.offered("rebuild"):
        field.do("rebuild")
    assert control.steps > 1
    return tuple(unit.steps > 1 for unit in units)


@pytest.mark.rule("BCS 1.9", "BCS 1.9e", "BCS 1.9f", "BCS 2.2d")
@pytest.mark.parametrize(
    ("enemy", "expected"),
    [("screen", (True, True)), (ISRAELI_INFANTRY, (False, True)), (ISRAELI_TANKS, (False, False))],
)
def test_repls_reach_a_pocket_only_past_an_enemy_who_cannot_cut_their_path(enemy, expected):
    field = Field(terrain={"sea_lake": ring("30.19", but=["30.20"])})
    if enemy == "screen":
        field.scouts(field.israeli, "30.20", screen=True)
    else:
        field.unit(enemy, "30.21")
    units = field.unit(SYRIAN_INFANTRY, "30.19"), field.unit(SYRIAN_TANKS, "30.19")
    assert mended(field, *units) == expected


@pytest.mark.rule("BCS 1.9a", "BCS 1.9b", "BCS 1.9g")
@pytest.mark.parametrize(
    ("safe", "unsafe"),
    [
        pytest.param("32.15", "30.15", id="beside the HQ, in ground that no path enters"),
        pytest.param("33.32", "33.33", id="five hexes beyond the radius"),
        pytest.param("10.35", "10.34", id="on the edge"),
    ],
)
def test_repls_reach_as_far_as_a_safe_path_does(safe, unsafe):
    field = Field(terrain={"neutral_ground": ["32.15", "30.15"]})
    units = field.unit(SYRIAN_INFANTRY, safe), field.unit("sy-7/241-68", unsafe)
    assert mended(field, *units) == (True, False)


@pytest.mark.rule("BCS 1.1g")
def test_repls_pass_over_a_unit_that_cannot_be_rebuilt():
    field = Field()
    plain = field.invent("sy-7", "plain", "33.16", **INFANTRY)
    dotted = field.invent("sy-7", "dotted", "33.16", traits=["no_rebuild"], **INFANTRY)
    assert mended(field, plain, dotted) == (True, False)


@pytest.mark.rule("BCS 1.4c", "BCS 3.6", "BCS 3.6a")
def test_an_activation_ends_with_a_loss_for_a_far_off_independent_only_if_it_is_assigned():
    field = Field()
    assigned = field.unit("arab-golan/65-atgm", "10.30", formation="sy-7", steps=4)
    unassigned = field.unit("arab-golan/1-411", "10.32", steps=2)
    field.activities("sy-7").do("finish")
    assert assigned.steps < 4
    assert unassigned.steps == 2


@pytest.mark.rule("BCS 1.5a", "BCS 1.5h", "BCS 5.1a", "BCS 5.1c", "BCS 5.0")
def test_support_adds_to_the_attack_of_a_host_that_has_not_dropped_it():
    def drm(supported, dropped=False):
        field = Field()
        attacker = field.unit(SYRIAN_INFANTRY, "30.19", dropped=dropped)
        field.unit(ISRAELI_TANKS if dropped else ISRAELI_INFANTRY, "30.20")
        if supported:
            field.unit(SYRIAN_SUPPORT)
        if dropped:  # with no Tac Safe Path, it stays Dropped
            field.unit("il-36/75-7", "30.18")
        field.activities("sy-7", objectives=["30.20"]).attack(attacker, "30.20", 2)
        return field.last_drm()

    assert drm(True) == drm(False) + 1
    assert drm(True, dropped=True) == drm(False, dropped=True)


@pytest.mark.rule("BCS 1.5e")
def test_an_hq_shows_support_until_the_last_of_it_is_shot_away():
    field = Field()
    field.unit(SYRIAN_INFANTRY, "30.19")
    support, tanks = field.unit(SYRIAN_SUPPORT, steps=1), field.unit(ISRAELI_TANKS, "30.20")

    def shows_support():
        (hq,) = stack_in(field.position, "33.15").counters
        return any("SUP" in badge for badge in badges(hq))

    assert shows_support()
    field.activities("il-36").engage(tanks, "30.19", 12)
    assert (support.place, shows_support()) == ("dead", False)


@pytest.mark.rule("BCS 1.7a", "BCS 1.7d")
@pytest.mark.parametrize(("face", "dug_in"), [("deployed", True), ("move", False)])
def test_prepared_defense_once_entered_shelters_a_deployed_unit(face, dug_in):
    field = Field()
    field.unit(SYRIAN_TANKS, "30.19", face=face)
    tanks = field.unit(ISRAELI_TANKS, "30.20")
    field.activate("sy-7").do("prepare")
    field.state.activation = None
    field.activities("il-36").engage(tanks, "30.19", 7)
    assert ("BCS 1.7c" in field.modifiers()) == dug_in


@pytest.mark.rule("BCS 1.1", "BCS 1.1a", "BCS 4.0", "BCS 4.0c", "BCS 3.4a", "BCS 2.5b")
def test_a_unit_of_the_active_formation_drives_half_the_allowance_that_it_shows():
    field = Field()
    field.formation("il-210", "26.30", "26.35")
    tanks = field.unit("il-210/57-679", "26.25", formation="il-36")  # MA 3
    idle = field.unit("il-210/93-679", "26.26")
    field.activities("il-36", snafu="partial").move(tanks, "26.24", "26.23", "26.22")
    assert not field.steps(tanks)
    assert not field.verbs(idle)


@pytest.mark.rule("BCS 4.1b")
def test_tanks_that_drive_onto_a_mountain_must_keep_to_its_road():
    road = ("track", ["30.18", "30.19", "30.20"])
    field = Field(terrain={"mountain": ["30.19"]}, roads=[road])
    tanks = field.unit(SYRIAN_TANKS, "30.18", face="move")
    field.activities("sy-7").move(tanks, "30.19")
    assert field.steps(tanks) == {"30.18", "30.20"}


@pytest.mark.rule("BCS 4.5b", "BCS 4.5c")
@pytest.mark.parametrize("hill", [False, True])
def test_trucks_stop_under_the_guns_of_tanks_that_can_see_them(hill):
    field = Field(terrain={"hill": ["30.20"] * hill})
    field.unit(ISRAELI_TANKS, "30.21")
    trucks = field.invent("sy-7", "trucks", "30.18", move=INFANTRY["move"])
    field.activities("sy-7").move(trucks, "30.19")
    assert bool(field.steps(trucks)) == hill


@pytest.mark.rule("VoT 1.1a")
def test_a_spotter_must_close_to_four_hexes():
    field = Field()
    spotter, target = field.unit(SYRIAN_TANKS, "30.16"), field.unit(ISRAELI_INFANTRY, "30.21")
    steps = target.steps
    assert not field.activities("sy-7", objectives=["30.21"]).offered("barrage")
    field.move(spotter, "30.17")
    field.roll(6)
    field.do("barrage", spotter, "30.21")
    assert target.steps == steps - 1


@pytest.mark.rule("BCS 1.1f", "VoT 1.2c")
def test_armored_cavalry_finds_an_obj():
    field = Field("sinai")
    cavalry = field.unit("il-143/87-m", "B30.20", face="move")
    field.unit("eg-2/10-4", "B28.20")
    field.activities("il-143").roll(1)
    field.do("recon", cavalry, "B28.20")
    assert field.state.activation.objectives == {"B28.20": 1}


@pytest.mark.rule("BCS 1.3c")
def test_a_unit_that_drives_between_another_formations_hq_and_its_tanks_mixes_with_it():
    field = Field()
    other = field.formation("sy-9", "33.22", "33.29")
    field.unit("sy-9/211-43", "29.22")
    tanks = field.unit(SYRIAN_TANKS, "31.20", face="move")
    field.activities("sy-7").move(tanks, "31.21")
    assert not other.coordination
    field.move(tanks, "31.22")
    assert other.coordination


@pytest.mark.rule("VoT 1.1g")
def test_israel_may_stand_on_the_purple_line_without_crossing_it():
    bench = Bench("golan", day=11)
    bench.formation("il-36", hq="26.23")
    front, infantry = bench.state.fronts["golan"], bench.unit(ISRAELI_INFANTRY, "30.21")
    bench.activities("il-36").move(infantry, "30.20")
    assert front.reserves_triggered is None
    bench.activities("il-36").move(infantry, "30.19")
    assert front.reserves_triggered == bench.state.day


@pytest.mark.rule("VoT 4.1b", "VoT 4.1d")
def test_a_ceasefire_that_holds_is_scored_with_the_reserves_that_were_released():
    bench = Bench("golan", day=21)
    front = bench.state.fronts["golan"]
    front.control, front.arab_best_turn, front.reserves_released = {}, 1, 2
    bench.roll(6, 6)
    bench.run(Task("ceasefire"), Task("truce", "israeli"), Task("truce", "arab"), Task("turn_end"))
    bench.do("honour")
    bench.do("honour")
    assert (bench.game.winner, bench.game.score) == ("israeli", 1)
