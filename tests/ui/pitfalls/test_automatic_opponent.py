"""The computer acts within a time limit, or falls back on a legal action.

Meanwhile the window responds, and the player can save, take over or quit.
"""

import os
import signal
import sys

import pytest
from PySide6.QtCore import Qt

import sinaiwar
from sinaiwar.ui.aids.computer import thinker
from tests.ui.opposing import SHORT, at_a_real_choice, idle, is_alive, log_of, sit_against, until
from tests.ui.sitting import CONTROL

pytestmark = [
    pytest.mark.parametrize("scenario", SHORT.values()),
    pytest.mark.skipif(sys.platform == "win32", reason="a process is frozen by a signal"),
]


def frozen(hands, scenario):
    """The computer is to decide, and its process will never answer."""
    game = at_a_real_choice(scenario)
    opponent = sit_against(hands, game, game.decision.side)
    until(hands, lambda: opponent.thinker.process_id)
    os.kill(opponent.thinker.process_id, signal.SIGSTOP)
    return opponent, opponent.thinker.process_id, game.account.decisions


def assert_fell_back(hands, opponent, made, cause):
    until(hands, lambda: hands.game.account.decisions > made)
    assert opponent.driver.opponent.guard.fallbacks[0].cause == cause
    assert f"The computer fell back on a plain action, since {cause}" in log_of(hands)


def test_past_the_time_limit_it_takes_a_legal_action(hands, monkeypatch, scenario):
    monkeypatch.setattr(thinker, "PATIENCE_MILLISECONDS", 1)
    game = at_a_real_choice(scenario)
    made = game.account.decisions
    assert_fell_back(
        hands, sit_against(hands, game, game.decision.side), made, "it ran out of time"
    )


def test_so_it_does_if_its_process_dies(hands, scenario):
    opponent, process, made = frozen(hands, scenario)
    os.kill(process, signal.SIGKILL)
    assert_fell_back(hands, opponent, made, "its process ended")


def test_meanwhile_the_player_can_pan_save_take_over_and_quit(hands, scenario, tmp_path):
    _, process, made = frozen(hands, scenario)
    side, view = hands.game.decision.side, hands.screen.map
    assert hands.screen.prompt.prompt.text() == "The computer is playing"
    hex = next(iter(view.hex_map.grid.axial))
    before = view.point_of(hex)
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Up):
        hands.key(key)
    assert view.point_of(hex) != before

    hands.key(Qt.Key.Key_S, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    hands.type_file_name(tmp_path / "waiting.yaml")
    saved = sinaiwar.load(tmp_path / "waiting.yaml")
    assert (saved.seating.computer, saved.decision) == ((side,), hands.game.decision)

    hands.press("Pause")
    hands.press("Take over")
    idle(hands, 3)
    assert hands.screen.table.whole_decision == hands.game.decision
    assert (hands.game.seating.computer, hands.game.account.decisions) == ((), made)

    hands.key(Qt.Key.Key_Q, CONTROL)
    assert not hands.window.isVisible() and not is_alive(process)
