from PySide6.QtCore import Qt

from sinaiwar import new_game
from tests.ui.sitting import words_of


def test_formations_out_of_sight_are_activated_from_a_numbered_list(hands):
    game = new_game("valley/duel-for-the-golan", seed=1)
    while game.decision.topic != "activate":
        game.choose(game.decision.default)
    hands.window.play(game)
    hands.take_the_seat()
    listed = words_of(hands.screen.stage.list_card.row)
    assert sorted(listed) == ["1 Tk Div", "5 Inf Div", "7 Inf Div", "9 Inf Div", "Cdo Grp"]
    hands.key(Qt.Key.Key_4)
    assert game.decision.prompt.startswith(f"{listed[3]}: prepare")
