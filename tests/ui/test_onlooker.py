"""What the map keeps from the player who is waiting, where stacks hide their depth."""

import pytest
from PySide6.QtCore import Qt

from tests.ui.test_crisis_controls import drawn, open_at

RIGHT = Qt.MouseButton.RightButton


def depth(hands, hex):
    return next(len(s.counters) for s in hands.screen.map.scene.stacks if s.hex == hex)


@pytest.fixture
def defending(hands):
    open_at(hands, "botzer")
    hands.move("Tank25", "2526")
    while hands.game.decision.topic != "support":
        hands.key(Qt.Key.Key_Return)
    return hands


def test_stacks_are_drawn_no_deeper_than_the_enemy_sees_them(defending):
    assert depth(defending, "2724") == 1
    defending.press("Peek")
    assert depth(defending, "2724") == 4


def test_a_stack_is_not_lit_for_a_buried_piece_during_a_reply(defending):
    screen = defending.screen
    assert defending.controller.offered_at("2724")
    assert "2724" not in screen.map.highlights.may_act
    assert "Peek" in screen.prompt.hint.text()
    defending.press("Peek")
    assert "2724" in screen.map.highlights.may_act


def test_the_pointer_does_not_draw_the_radius_of_a_buried_hq(defending):
    defending.point_at("2724")
    assert not drawn(defending, "Command Radius")
    assert defending.screen.map.highlights.tip is None
    defending.press("Peek")
    defending.point_at("2724")
    assert drawn(defending, "Command Radius")


def test_a_spread_stack_shows_its_buried_pieces(defending):
    defending.click_hex("2724", button=RIGHT)
    assert len(defending.screen.map.highlights.fan.counters) == 4


def test_a_player_can_spread_a_stack_of_his_that_has_nothing_to_do(hands):
    open_at(hands, "botzer")
    hands.move("Tank25", "2526")
    while hands.game.decision.topic != "combat":
        hands.key(Qt.Key.Key_Return)
    assert depth(hands, "2829") == 1
    hands.click_hex("2829", button=RIGHT)
    assert len(hands.screen.map.highlights.fan.counters) == 2
