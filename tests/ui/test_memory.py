"""What the window lets go of."""

import gc
import weakref

import sinaiwar
from sinaiwar.engine.actions import Action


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


def test_a_finished_game_is_not_held_by_the_buttons_of_its_verdict(hands, qtbot):
    hands.window.play(sinaiwar.new_game("crisis/botzer", 1))
    hands.screen.do(lambda: hands.screen.table.act(Action(resign="arab")))
    hands.press("Library")
    first = weakref.ref(hands.game)
    hands.window.play(sinaiwar.new_game("crisis/botzer", 2))
    qtbot.waitUntil(lambda: first() is None)


def test_nor_by_the_page_of_shortcuts(hands, qtbot):
    hands.window.play(sinaiwar.new_game("crisis/botzer", 1))
    hands.window.show_shortcuts()
    first = weakref.ref(hands.game)
    hands.window.play(sinaiwar.new_game("crisis/botzer", 2))
    qtbot.waitUntil(lambda: first() is None)


def test_nor_do_the_lines_of_supply_hold_on_to_its_ground(hands, qtbot):
    hands.window.play(sinaiwar.new_game("crisis/botzer", 1))
    hands.settle()
    hands.play_one(1)
    land = weakref.ref(hands.game.rules.theatre.land)
    hands.window.play(sinaiwar.new_game("elusive/lake", 1))
    qtbot.waitUntil(lambda: land() is None)
