"""Extreme Tempo."""

import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.field import SYRIAN_INFANTRY, Field

pytestmark = pytest.mark.rule("VoT 2.3")

COMPANIES = ("a-53", "b-53", "c-53", "f-74", "g-74")


def israelis_done(front="golan", day=7):
    field = Field(front, day=day)
    field.israeli.status, field.front.to_act = "done", "israeli"
    return field


def start(field):
    return field.run(Task("activations", front=field.front.id))


def under_way(field):
    start(field).roll(2)
    field.do("tempo")
    return field


@pytest.mark.parametrize(
    "obstacle",
    [None, "9 October", "Sinai", "no MSR", "exhausted", "Israelis to act", "Syrians done"],
)
def test_it_is_for_a_supplied_formation_on_the_golan_in_the_first_days_once_all_are_done(obstacle):
    field = israelis_done(
        "sinai" if obstacle == "Sinai" else "golan", 8 + (obstacle == "9 October")
    )
    if obstacle == "no MSR":
        field.unit(SYRIAN_INFANTRY, "26.31")
    if obstacle == "exhausted":
        field.israeli.fatigue = 4
    if obstacle == "Israelis to act":
        field.formation("il-210", "26.30", "26.35")
    if obstacle == "Syrians done":
        field.arab.status = "done"
    assert bool(start(field).offered("tempo")) == (obstacle is None)


def test_there_is_one_attempt_between_syrian_activations():
    field = israelis_done()
    field.formation("sy-9", "33.07", "33.01")
    start(field).roll(1)
    field.do("tempo")
    assert field.decision.side == "arab"
    field.do("activate")
    field.do("recover")
    field.roll(2)
    field.do("tempo")
    field.do("finish")
    assert field.decision.side == "arab"
    field.do("recover")
    assert not field.offered("tempo")


def test_four_units_in_command_act_at_half_speed_and_zvika_besides():
    field = israelis_done()
    companies = [field.unit(f"il-36/{id}", f"26.{20 + n}") for n, id in enumerate(COMPANIES)]
    zvika = field.unit("il-golan/zvika", "26.26", formation="il-36")
    field.unit("il-36/77-7", "26.13")
    field.unit("il-36/269", "26.27", lifted=True)
    under_way(field)
    assert {o.piece for o in field.decision.options} == {None, zvika.id, *(c.id for c in companies)}
    assert field.reach(zvika)["26.22"] == "2"
    assert "26.21" not in field.reach(zvika)
    for unit in (zvika, *companies[:4]):
        field.do("move", unit)
    assert not field.verbs(companies[4])


def test_it_has_no_obj_no_artillery_no_fatigue_and_no_second_activation():
    field = israelis_done()
    dual, scouts = field.unit("il-36/75-7", "30.20"), field.scouts(field.israeli, "30.21")
    field.unit("sy-7/i-78", "30.19")
    under_way(field)
    assert field.state.activation.arty == 0
    assert not (field.verbs(dual) | field.verbs(scouts)) & {"attack", "barrage", "recon"}
    field.engage(dual, "30.19", 4)
    field.do("finish")
    assert (field.israeli.fatigue, field.decision.side) == (0, "arab")


def test_36_div_may_give_up_one_place_to_bring_back_a_tank_company():
    field = israelis_done()
    living = [field.unit(f"il-36/{id}", f"26.{20 + n}") for n, id in enumerate(COMPANIES[:4])]
    company = field.unit("il-36/g-74", place="dead", steps=0)
    field.unit("il-36/77-7", place="dead", steps=0)
    under_way(field).do("revive")
    assert field.hexes("place") == field.within("26.28", 1)
    field.accept("assemble")
    field.do("no", word="face")
    assert (company.steps, company.face) == (1, "move")
    assert not field.verbs(company)
    for unit in living[:3]:
        field.do("move", unit)
    assert not field.verbs(living[3])


def test_no_other_division_brings_one_back():
    field = israelis_done()
    field.take_trains_off(field.israeli)
    field.formation("il-210", "26.30", "26.35", status="done")
    field.unit("il-36/g-74", place="dead", steps=0, formation="il-210")
    assert not under_way(field).offered("revive")


@pytest.mark.rule("BCS 2.5f")
def test_a_formation_that_rested_has_none_until_the_next_day():
    field = Field(day=7)
    field.front.to_act = "israeli"
    field.activate("il-36").do("recover")
    assert field.decision.side == "arab"
    field.state.activation = None
    field.run(Task("turn_end"))
    field.israeli.status, field.front.to_act = "done", "israeli"
    assert start(field).offered("tempo")
