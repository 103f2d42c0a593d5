"""What each type of unit may do."""

import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
)

FIGHTING = {"attack", "shock", "fire", "engage", "barrage", "recon"}


def abilities(face, traits=(), **values):
    """Of an Israeli unit with a soft enemy on one side and a tank on the other."""
    field = Field()
    sides = {face: {"ar": 3, "ma": 6, "ma_type": "tac", **values}}
    unit = field.invent("il-36", "tried", "30.20", traits=traits, **sides)
    field.unit(SYRIAN_INFANTRY, "30.19")
    field.unit(SYRIAN_TANKS, "30.21")
    return field.activities("il-36", objectives=["30.19"]).verbs(unit) & FIGHTING


@pytest.mark.rule("BCS 1.1", "BCS 1.1a", "BCS 1.1d", "BCS 1.1e")
@pytest.mark.parametrize(
    ("values", "expected"),
    [
        pytest.param({}, set(), id="Unprepared"),
        pytest.param({"arrow": True, "ma_type": "leg"}, {"attack"}, id="Leg infantry"),
        pytest.param({"arrow": True}, {"attack", "shock"}, id="mounted infantry"),
        pytest.param({"av": 5, "av_type": "red"}, {"shock", "fire", "engage"}, id="Red"),
        pytest.param({"av": 5, "av_type": "limited"}, {"fire", "engage"}, id="Limited"),
        pytest.param({"av": 5, "av_type": "standoff"}, {"fire", "engage"}, id="Stand Off"),
        pytest.param({"av": 0, "av_type": "light"}, {"shock", "fire"}, id="Light"),
        pytest.param(
            {"av": 5, "av_type": "limited", "traits": ["breakthrough"]},
            {"shock", "fire", "engage"},
            id="Breakthrough",
        ),
        pytest.param(
            {"arrow": True, "av": 5, "av_type": "red"},
            {"attack", "shock", "fire", "engage"},
            id="Dual",
        ),
    ],
)
def test_the_side_showing_decides_how_a_unit_fights(values, expected):
    assert abilities("deployed", **values) == expected | {"barrage"}


@pytest.mark.rule("BCS 1.1")
def test_an_hq_and_trains_can_only_spot():
    field = Field()
    field.unit("il-golan/102-fort", "34.11")
    field.activities("sy-7", objectives=["34.11"])
    for piece in (field.hq(field.arab), field.trains(field.arab)):
        assert field.verbs(piece) & FIGHTING == {"barrage"}


@pytest.mark.rule("BCS 1.1b")
def test_a_unit_fights_at_full_effect_until_its_last_step_goes():
    field = Field()
    tanks, target = field.unit(ISRAELI_TANKS, "30.20"), field.unit(SYRIAN_TANKS, "30.19", steps=2)
    field.activities("il-36").engage(tanks, "30.19", 4)
    whole = field.modifiers()
    assert (tanks.steps, target.steps) == (2, 1)
    field.engage(tanks, "30.19", 4)
    assert field.modifiers() == whole
    assert (target.place, target.hex) == ("dead", None)


@pytest.mark.rule("BCS 1.1d")
def test_an_unprepared_unit_cannot_assist_or_take_a_victory_hex():
    field = Field()
    field.front.control = {"30.18": "israeli"}
    attacker = field.unit(SYRIAN_INFANTRY, "31.20")
    trucks = field.unit("sy-7/241-68", "30.19", face="move")
    field.unit("il-golan/102-fort", "30.20")
    field.activities("sy-7", objectives=["30.18"])
    assert field.steps(trucks) == field.around("30.19") - {"30.18", "30.20"}
    field.do("attack", attacker)
    assert not field.offered("assist")


@pytest.mark.rule("BCS 1.1f", "VoT 1.2c")
@pytest.mark.parametrize(("id", "recon"), [("il-143/87-m", True), ("il-nammer/279-rec", False)])
def test_the_cavalry_slash_and_not_the_name_makes_a_recon_unit(id, recon):
    field = Field("sinai")
    unit = field.unit(id, "B30.20", face="move", formation="il-143")
    field.unit("eg-2/10-4", "B28.20")
    assert field.activities("il-143").verbs(unit) & {"recon", "screen"} == (
        {"recon", "screen"} if recon else set()
    )


@pytest.mark.rule("BCS 1.1g")
def test_a_unit_with_a_yellow_dot_takes_no_repls():
    field = Field()
    leg = {"arrow": True, "ma": 4}
    plain = field.invent("il-36", "plain", "26.27", deployed=leg)
    dotted = field.invent("il-36", "dotted", "26.27", deployed=leg, traits=["no_rebuild"])
    plain.steps = dotted.steps = 1
    field.front.forces["israeli"].other_repls = 2
    field.run(Task("spend_repls", "israeli", "golan"))
    assert {option.piece for option in field.decision.options} - {None} == {plain.id}


@pytest.mark.rule("BCS 2.3e", "BCS 1.1h", "BCS 1.3b", "BCS 1.1e")
def test_only_independents_that_are_not_static_change_formation():
    field = Field()
    field.formation("il-210", "26.30", "26.35")
    field.unit(ISRAELI_INFANTRY, "26.27")
    field.unit("il-golan/102-fort", "26.26")
    zvika = field.unit("il-golan/zvika", "26.25")
    field.run(Task("assignment", "israeli", "golan"))
    assert {option.piece for option in field.decision.options} - {None} == {zvika.id}
    field.do("assign", zvika, word="il-210")
    assert field.activities("il-210").steps(zvika) == field.around("26.25")
