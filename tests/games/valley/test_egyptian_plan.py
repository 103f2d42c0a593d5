"""The Egyptian plan: the SAM Boundary, Saggers, and digging in on 7 October.

Along row 20, B31.20 is the last hex Inside the Boundary.
"""

import pytest

from sinaiwar.games.valley.basics.support import support_for
from tests.games.valley.field import Field

OFF_PLAN = "VoT 3.2a"


def fight(egyptian, israeli, id="eg-2/10-4", formation="eg-2"):
    field = Field("sinai")
    field.hq(field.arab).hex = "B26.23"
    arab = field.unit(id, egyptian, formation=formation)
    return field, arab, field.unit("il-143/87-m", israeli)


@pytest.mark.rule("VoT 3.2a", "VoT 1.1b")
@pytest.mark.parametrize(
    ("egyptian", "israeli", "attacking", "defending"),
    [("B31.20", "B32.20", -1, None), ("B32.20", "B31.20", None, 1)],
)
def test_egyptians_lose_a_point_when_the_defender_is_outside(
    egyptian, israeli, attacking, defending
):
    field, arab, _ = fight(egyptian, israeli)
    field.activities("eg-2", objectives=[israeli])
    assert field.attack(arab, israeli, 2).get(OFF_PLAN) == attacking
    field, _, cavalry = fight(egyptian, israeli)
    field.activities("il-143", objectives=[egyptian])
    assert field.attack(cavalry, egyptian, 2).get(OFF_PLAN) == defending


@pytest.mark.rule("VoT 3.2a", "VoT 3.2")
@pytest.mark.parametrize("exempt", ["raiders", "allies"])
def test_raiders_and_allies_lose_nothing_outside(exempt):
    field, arab, cavalry = fight("B32.20", "B33.20", "arab-sinai/1-183", None)
    if exempt == "allies":
        arab.place, arab.hex = "dead", None
        field.formation("ly-3", "B27.23")
        field.invent("ly-3", "rifles", "B32.20", deployed={"arrow": True, "ar": 2, "ma": 4})
    field.activities("il-143", objectives=["B32.20"])
    assert OFF_PLAN not in field.attack(cavalry, "B32.20", 2)


@pytest.mark.rule("VoT 3.2a")
@pytest.mark.parametrize(("hex", "found"), [("B31.20", True), ("B32.20", False)])
def test_the_lost_point_counts_in_a_recon(hex, found):
    field, scouts, _ = fight(hex, "B33.20", "eg-2/102")  # AR 3
    field.activities("eg-2").roll(3)
    field.do("recon", scouts, "B33.20")
    assert bool(field.state.activation.objectives) == found


@pytest.mark.rule("VoT 3.2b")
@pytest.mark.parametrize(
    ("id", "day", "hq", "kind", "offered"),
    [
        ("eg-2", 7, "B21.23", "initial", True),
        ("eg-2", 8, "B21.23", "initial", False),
        ("eg-2", 7, "B20.23", "initial", False),
        ("eg-2", 7, "B21.23", "second", False),
        ("eg-21", 7, "B21.23", "initial", False),
    ],
)
def test_on_7_october_an_infantry_division_may_cross_and_then_dig_in(id, day, hq, kind, offered):
    field = Field("sinai", day=day)
    formation = field.formation(id, "B17.23", "B10.23")
    field.activities(id, kind=kind).go(field.hq(formation), hq)
    field.roll(6)
    field.do("finish")
    assert (field.decision.topic == "late_defense") == offered
    if offered:
        field.do("yes")
        assert formation.prepared_defense
        assert field.decision.topic == "second"


def dug_in(hex="B28.20", **features):
    field = Field("sinai", **features)
    field.hq(field.arab).hex, field.arab.prepared_defense = "B26.23", True
    return field, field.unit("eg-2/33-atgm"), field.unit("eg-2/10-4", hex)


@pytest.mark.rule("VoT 3.2d", "VoT 1.1b")
@pytest.mark.parametrize(
    ("hex", "prepared", "present"),
    [("B31.20", True, True), ("B32.20", True, False), ("B31.20", False, False)],
)
def test_saggers_serve_in_any_terrain_but_only_inside_and_dug_in(hex, prepared, present):
    field, saggers, host = dug_in(hex, terrain={"swamp": [hex]})
    field.arab.prepared_defense = prepared
    assert support_for(field.position, host) == [saggers] * present


def saggers_dropped():
    field, saggers, host = dug_in()
    field.unit("eg-2/tank")
    first = field.unit("il-143/87-m", "B29.20")
    second = field.unit("il-252/46-401", "B28.22", formation="il-143")
    field.activities("il-143", objectives=["B28.20"]).engage(first, "B28.20", 8)
    assert not support_for(field.position, host)
    return field, first, second, lambda: support_for(field.position, host) == [saggers]


@pytest.mark.rule("VoT 3.2d")
@pytest.mark.parametrize("verb", ["fire", "recon", "attack"])
def test_saggers_alone_return_when_the_firer_runs_out_of_fire_events_or_attacks(verb):
    field, first, _, back = saggers_dropped()
    if verb == "attack":
        assert field.attack(first, "B28.20", 2)["BCS 1.5g"] == -1
    else:
        field.unit("eg-2/11-4", "B30.19")
        field.move(first, "B29.21")
        field.roll(1)
        field.do(verb, first)
    assert back()


@pytest.mark.rule("VoT 3.2d")
def test_saggers_are_back_before_another_unit_begins():
    field, _, second, back = saggers_dropped()
    assert field.verbs(second) == {"barrage"}
    assert field.why_not(second, "B28.21") == "VoT 3.2d"
    field.do("halt")
    assert back()
    field.move(second, "B28.21")
    assert not field.steps(second)
