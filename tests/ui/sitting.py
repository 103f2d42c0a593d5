"""Ways to bring the window to the position that a test is about."""

from PySide6.QtCore import Qt

from sinaiwar.engine.game import Account
from sinaiwar.saves import Game

CONTROL = Qt.KeyboardModifier.ControlModifier
SEED = 3


def sit_at(hands, bench):
    hands.window.play(Game(bench.game.runner, Account(), []))
    hands.settle()


def start_hotseat(hands, monkeypatch, scenario):
    monkeypatch.setattr("secrets.randbits", lambda bits: SEED)
    hands.window.show_library()
    card = next(c for c in hands.window.library.cards if c.listing.id == scenario)
    hands.scroll_to(card.hotseat)
    hands.click(card.hotseat)
    assert hands.game.seed == SEED


def stop_for_the_night(hands, path):
    """Save, leave for the library, and open the file again."""
    before, decision, game = hands.game.view(), hands.game.decision, hands.game
    hands.key(Qt.Key.Key_S, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    hands.type_file_name(path)
    hands.key(Qt.Key.Key_N, CONTROL)
    hands.press("Open a saved game")
    hands.type_file_name(path)
    assert hands.game is not game
    assert (hands.game.view(), hands.game.decision) == (before, decision)
    if hands.screen.table.hotseat and not hands.screen.table.curtain:
        hands.press("I am the")


def read_the_verdict(hands, expected):
    assert hands.window.notice.isVisible()
    assert hands.window.notice.title.text() == expected
    hands.press("See the score")
    assert hands.screen.stage.displays.board.id == "victory"
    assert hands.screen.stage.displays.isVisible()


def words_of(row):
    return [choice.text for choice in row.choices]
