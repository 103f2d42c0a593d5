"""What the window lets go of."""

import gc
import weakref

import sinaiwar


def test_a_game_that_was_open_at_launch_is_freed_when_another_is_opened(hands, qtbot):
    hands.window.play(sinaiwar.new_game("crisis/botzer", 1))
    hands.play_one(1)
    first = weakref.ref(hands.game)
    gc.freeze()  # as a launch does
    try:
        hands.window.play(sinaiwar.new_game("crisis/botzer", 2))
        qtbot.waitUntil(lambda: first() is None)
    finally:
        gc.unfreeze()
