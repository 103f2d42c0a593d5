"""What the map keeps from the player who is waiting, where stacks hide their depth."""

import pytest
from PySide6.QtCore import Qt

from sinaiwar.controller import cues
from tests.games.crisis.depots import TASA, Depots
from tests.ui.sitting import sit_at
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


def test_the_forecast_names_no_commander_before_he_is_committed(defending):
    def reasons():
        return " ".join(each.reason for each in cues.forecast(defending.controller).modifiers)

    leader = defending.game.runner.state.battle.defence.leader
    assert leader and leader not in reasons()
    defending.press("Peek")
    assert leader in reasons()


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
    while hands.game.decision.topic != "declaration":
        hands.key(Qt.Key.Key_Return)
    assert depth(hands, "2829") == 1
    hands.click_hex("2829", button=RIGHT)
    assert len(hands.screen.map.highlights.fan.counters) == 2


def told_of(hands, id):
    """The badges on the map and the notes in the stack panel."""
    on_map = (c for stack in hands.screen.map.scene.stacks for c in stack.counters if c.id == id)
    listed = (c for c in cues.inspection(hands.controller).counters if c.id == id)
    return " ".join([*(badge.text for badge in next(on_map).badges), *next(listed).notes])


def test_that_a_unit_is_out_of_command_is_told_only_once_it_is_picked_up(hands):
    open_at(hands, "chinese-farm")
    hands.select("T225")
    hex = "3343"
    hands.move("T225", hex)
    hands.key(Qt.Key.Key_Escape)
    hands.point_at(hex)
    assert "OOC" not in told_of(hands, "T225")
    assert "Command" not in told_of(hands, "T225")
    hands.click_hex(hex)
    assert "Out of Command" in told_of(hands, "T225")
    hands.press("Peek")
    assert "OOC" in told_of(hands, "T225")


def test_a_tank_does_not_tell_what_it_tows_until_its_stack_is_spread(hands):
    bench = Depots()
    _, tanks = bench.stack(TASA, "Uniflote1", "T113")
    bench.play("israeli", "movement").do("tow", tanks)
    sit_at(hands, bench)
    hands.select("T113")
    assert "TOWS" not in told_of(hands, "T113")
    assert "Uniflote" not in told_of(hands, "T113")
    hands.click_hex(TASA, button=RIGHT)
    assert "Uniflote" in told_of(hands, "T113")
