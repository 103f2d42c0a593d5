"""The optional rules that change how the game is worked with the mouse."""

import pytest
from PySide6.QtCore import Qt

from sinaiwar.games.valley.state import Task
from tests.games.valley.field import ISRAELI_TANKS, SYRIAN_INFANTRY, Field
from tests.ui.sitting import sit_at, words_of

SHIFT = Qt.KeyboardModifier.ShiftModifier
DETOUR = ("secondary", ["26.27", "27.27", "27.26", "27.25", "26.24"])


@pytest.fixture
def field():
    field = Field(options=["orders"], roads=[DETOUR])
    field.unit(ISRAELI_TANKS, "28.24")
    field.arab.status = "done"
    field.front.to_act = "israeli"
    return field


def write_orders(hands, field):
    field.run(Task("orders", front="golan", side="israeli"), Task("activations", front="golan"))
    sit_at(hands, field)
    hands.press("I am the")
    hands.click_hex("26.28")


def test_an_hq_move_order_is_written_and_carried_out(hands, field):
    write_orders(hands, field)
    hands.click_hex("27.26", SHIFT)
    hands.click_hex("26.22")
    route = field.israeli.order.route
    assert ("27.26" in route, route[-1], hands.controller.selected) == (True, "26.22", None)
    hands.press("Orders are written")
    field.throw(12)
    while hands.game.decision.topic != "activities":
        hands.take(hands.game.decision.default or hands.game.decision.options[0])
        if hands.controller.doubted:
            hands.press("Yes")
    hands.click_hex("26.28")
    assert set(hands.screen.map.highlights.reach) <= set(route)
    hands.click_hex("26.22")
    assert field.hq(field.israeli).hex == "26.22"


def test_the_key_on_an_orders_button_gives_that_order(hands, field):
    write_orders(hands, field)
    choice = hands.screen.offers.piece[0]
    assert (choice.text, choice.key) == ("Prepared Defense", "E")
    hands.key(Qt.Key.Key_E)
    assert field.israeli.order.defend


def test_a_new_route_is_plotted_in_mid_activation(hands, field):
    field.israeli.may_reroute = True
    sit_at(hands, field.activities("il-36"))
    hands.press("New HQ Move order")
    assert words_of(hands.screen.prompt.buttons) == ["Keep the old Order"]
    hands.click_hex("26.25")
    assert hands.game.decision.topic == "activities"
    hands.move("il-36/hq", "26.25")
    assert field.hq(field.israeli).hex == "26.25"


def test_under_realistic_movement_a_drag_goes_all_the_way_and_undo_says_why_not(hands):
    field = Field(options=["realistic-movement"])
    tanks = field.unit(ISRAELI_TANKS, "30.22", face="move")
    sit_at(hands, field.activities("il-36"))
    hands.move(tanks.id, "30.26", by_drag=True)
    hands.press("Undo")
    assert tanks.hex == "30.26"
    assert "No undo" in hands.screen.prompt.hint.text()
    assert "move" in hands.screen.prompt.hint.text()


def test_three_chits_are_offered_as_buttons_and_an_enemy_hq_can_be_clicked(hands):
    field = Field(options=["modified-random-selection"])
    field.formation("sy-9", "33.19", "33.05")
    field.roll(1, 1, 1)
    sit_at(hands, field.run(Task("activations", front="golan")))
    assert hands.game.decision.side == "arab"
    assert set(words_of(hands.screen.prompt.buttons)) == {"7 Inf Div", "9 Inf Div", "36 Div"}
    hands.click_hex("26.28")
    assert field.state.activation.formation == "il-36"


def test_an_obj_that_costs_fatigue_says_so_under_the_pointer(hands):
    field = Field(options=["planned-fatigue"])
    field.unit(SYRIAN_INFANTRY, "33.10")
    field.activate("il-36").snafu()
    sit_at(hands, field)
    hands.point_at("33.10")
    assert "Fatigue" in hands.screen.map.highlights.tip[1]
