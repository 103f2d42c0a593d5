"""A game that the autosave could not keep is never dropped without a word."""

import shutil

import pytest
from PySide6.QtCore import Qt

import sinaiwar
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.autosave import autosave_folder
from sinaiwar.saves.recent import recent_games

SCENARIO = "crisis/botzer"


def act(hands):
    screen = hands.screen
    screen.do(lambda: screen.table.act(Action((random_choice(hands.game, 3),))))
    screen.table.go_on_keeping()


@pytest.fixture
def game(hands):
    game = sinaiwar.new_game(SCENARIO, 3)
    game.seating.mode = "solo"
    hands.window.play(game)
    act(hands)
    return game


@pytest.fixture
def unsaved(hands, game):
    shutil.rmtree(autosave_folder())
    autosave_folder().touch()
    act(hands)
    return game


@pytest.mark.parametrize(
    "leave",
    [
        lambda window: window.start(SCENARIO, True),
        lambda window: window.browse(SCENARIO),
        lambda window: window.play(sinaiwar.new_game(SCENARIO)),
    ],
)
def test_it_stays_on_the_table_until_the_players_give_it_up(hands, unsaved, leave):
    leave(hands.window)
    assert hands.window.notice.title.text() == "This game is not saved"
    hands.press("Cancel")
    assert hands.game is unsaved
    leave(hands.window)
    hands.press("Lose it")
    assert hands.game is not unsaved


def test_saving_it_elsewhere_is_enough_until_the_next_action(hands, unsaved, tmp_path):
    table = hands.screen.table
    table.save(tmp_path / "elsewhere.yaml")
    assert hands.window.files.may_clear_table(lambda: None)
    act(hands)
    assert not hands.window.files.may_clear_table(lambda: None)


def test_an_action_that_ends_in_a_fault_is_kept(hands, game, monkeypatch):
    with monkeypatch.context() as faulty, pytest.raises(ZeroDivisionError):
        faulty.setattr(Table, "_moved_on", lambda table: 1 / 0)
        act(hands)
    hands.screen.table._moved_on()
    act(hands)
    kept = sinaiwar.load(hands.screen.table.autosave.path)
    assert (kept.runner.digest(), kept.notices) == (game.runner.digest(), [])


def test_the_list_of_recent_games_catches_up_in_a_pause(hands, game, qtbot):
    listed = recent_games()[0].progress
    while (headline := hands.screen.table.own.scene.headline) == listed:
        act(hands)
    assert (game.turn, recent_games()[0].progress) == (1, listed)
    qtbot.waitUntil(lambda: recent_games()[0].progress == headline)


def test_quitting_asks_every_time_until_the_players_give_it_up(hands, unsaved, tmp_path):
    window = hands.window
    assert not window.close() and not window.close(), "as when Ctrl+Q is held"
    assert "'autosaves' is a file, not a folder" in window.notice.accessibleDescription()
    hands.press("Cancel")
    hands.screen.table.save(tmp_path / "elsewhere.yaml")
    act(hands)
    assert not window.close()
    hands.press("Lose it")
    assert window.isHidden()


def test_an_enter_meant_for_the_game_does_not_dismiss_word_of_the_failure(hands, unsaved):
    hands.screen.tell_of_keeping()
    notice = hands.window.notice
    hands.key(Qt.Key.Key_Return)
    assert notice.isVisible() and notice.title.text() == "The autosave has failed"
    hands.key(Qt.Key.Key_Escape)
    assert notice.isHidden()
