"""A click on a hex that could be struck, and could also be moved to or selected."""

import pytest
from PySide6.QtCore import Qt

from tests.games.valley.field import ISRAELI_TANKS, Field
from tests.ui.sitting import sit_at, words_of

RECON = "Recon for an OBJ"


@pytest.fixture
def field():
    field = Field()
    field.front.control = dict.fromkeys(("30.21", "30.23", "32.21"), "israeli")
    field.unit(ISRAELI_TANKS, "32.21")
    return field


@pytest.fixture
def scouts(hands, field):
    scouts = field.scouts(field.israeli, "30.21")
    sit_at(hands, field.activities("il-36"))
    hands.click_hex("30.21")
    return scouts


def offered(hands):
    return [choice.text for choice in hands.screen.stage.aim_card.row.choices if not choice.barred]


@pytest.mark.parametrize(
    ("hex", "choices"),
    [
        ("30.23", ["Move here", RECON]),
        ("30.21", [RECON]),
        ("32.21", ["Select the unit here", "Move here", RECON]),
    ],
)
def test_the_strike_can_be_chosen(hands, field, scouts, hex, choices):
    hands.click_hex(hex)
    assert offered(hands) == choices
    field.roll(1)
    hands.press(RECON)
    assert (field.state.activation.objectives, scouts.hex) == ({hex: 1}, "30.21")


def test_an_enemy_hq_in_reach_can_be_reconnoitred(hands, field):
    field.hq(field.arab).hex = "33.21"
    field.scouts(field.israeli, "32.22")
    sit_at(hands, field.activities("il-36"))
    hands.click_hex("32.22")
    hands.click_hex("33.21")
    assert {"Move here", RECON} <= set(offered(hands))


def test_a_screen_in_reach_can_be_engaged(hands, field):
    field.scouts(field.arab, "33.21", screen=True)
    on_foot = {"av": 4, "av_type": "red", "ar": 3, "ma": 4, "ma_type": "leg"}
    field.invent("il-36", "hunters", "33.22", deployed=on_foot)
    sit_at(hands, field.activities("il-36"))
    hands.click_hex("33.22")
    hands.click_hex("33.21")
    assert offered(hands)[:2] == ["Move here", "Engage"]


def test_a_second_click_does_the_ordinary_thing(hands, scouts):
    hands.click_hex("32.21")
    hands.click_hex("32.21")
    assert hands.controller.selected.startswith(ISRAELI_TANKS)
    hands.click_hex("30.21")
    hands.click_hex("30.23")
    hands.click_hex("30.23")
    assert scouts.hex == "30.23"


def test_a_drag_a_ctrl_click_and_a_click_elsewhere_move_at_once(hands, scouts):
    view, end = hands.screen.map, hands.bring_into_view("30.23")
    hands.drag(view, view.point_of("30.21"), end)
    assert scouts.hex == "30.23"
    hands.click_hex("30.21", Qt.KeyboardModifier.ControlModifier)
    assert scouts.hex == "30.21"
    hands.click_hex("30.22")
    assert scouts.hex == "30.22"
    assert not words_of(hands.screen.stage.aim_card.row)
