"""A click repaints only what it changed, and must leave the map as if all had been painted."""

import numpy
import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from sinaiwar import new_game
from sinaiwar.ui.map import motion
from tests.ui import crisis_player, elusive_player

SEED = 1
FAINT, STRAY_PIXELS = 10, 20
"""Qt shades or rounds an edge a little differently where the repainted part cuts it."""


def play_and_compare(hands, scenario, acts):
    hands.window.play(new_game(scenario, SEED))
    players = {"crisis": crisis_player.Player, "elusive": elusive_player.Player}
    player = players.get(scenario.partition("/")[0])
    act = player(hands, SEED).act if player else lambda: hands.play_one(SEED)
    view, window, click, compared = hands.screen.map, hands.window, hands.click, []

    def on_screen():
        area = view.rect().translated(view.mapTo(window, view.rect().topLeft()))
        image = window.screen().grabWindow(window.winId()).toImage().copy(area)
        return numpy.frombuffer(image.constBits(), numpy.uint8).astype(numpy.int16)

    def click_and_compare(*where):
        click(*where)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        if view.isVisible() and window.playing and view._backdrop.settled:
            left = on_screen()
            view.repaint()
            compared.append((abs(left - on_screen()) > FAINT).sum() / 3)
            assert compared[-1] < STRAY_PIXELS, hands.game.decision.prompt

    hands.click = click_and_compare
    for _ in range(acts):
        if hands.game.decision:
            act()
    assert len(compared) > acts / 6


def test_nothing_stale_is_left_on_the_map(hands):
    play_and_compare(hands, "valley/duel-for-the-golan", 30)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["valley/aryeh-dov", "crisis/badr", "elusive/moked"])
def test_nor_in_longer_play_with_pieces_gliding(hands, scenario):
    motion.set_speed("normal")
    play_and_compare(hands, scenario, 100)


def test_the_side_panels_catch_up_straight_after_the_decision(hands):
    hands.window.play(new_game("valley/duel-for-the-golan", SEED))
    window, log, first_frames = hands.window, hands.screen.side.log, []

    def log_on_screen():
        area = log.rect().translated(log.mapTo(window, log.rect().topLeft()))
        return window.screen().grabWindow(window.winId()).toImage().copy(area)

    hands.screen.side.decision_drawn.connect(lambda: first_frames.append(log_on_screen()))
    followed = 0
    for _ in range(15):
        first_frames.clear()
        hands.play_one(SEED)
        if window.playing:
            left = log_on_screen()
            log.repaint()
            assert left == log_on_screen()
            followed += any(frame != left for frame in first_frames)
    assert followed
