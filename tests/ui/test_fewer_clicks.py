"""Shortcuts that spare clicks, and take no choice away."""

from PySide6.QtCore import Qt

from sinaiwar import new_game
from tests.games.valley.field import ISRAELI_TANKS, Field
from tests.ui.sitting import CONTROL, sit_at, words_of
from tests.ui.test_crisis_controls import open_at


def golan_at(hands, wanted):
    game = new_game("valley/duel-for-the-golan", 1)
    while not wanted(game.decision):
        decision = game.decision
        game.choose(decision.default or decision.options[decision.topic == "activate"])
    hands.window.play(game)
    hands.take_the_seat()
    return [option.piece for option in game.decision.options if option.verb == "flip"]


def faces(hands, ids):
    return [hands.game.runner.state.pieces[id].face for id in ids]


def test_a_formations_arrivals_are_flipped_together_and_undone_together(hands):
    ids = golan_at(hands, lambda d: sum(o.verb == "flip" for o in d.options) > 5)
    assert hands.game.decision.topic == "arrivals"
    assert set(faces(hands, ids)) == {"move"}
    hands.press("All 1 Tk Div to Deployed")
    assert set(faces(hands, ids)) == {"deployed"}
    hands.key(Qt.Key.Key_Z, CONTROL)
    assert set(faces(hands, ids)) == {"move"}


def test_an_active_formation_is_flipped_together(hands):
    ids = golan_at(hands, lambda d: d.topic == "activities" and "Inf Div" in d.prompt)
    deployed = [id for id in ids if faces(hands, [id]) == ["deployed"]]
    assert len(deployed) > 1
    hands.select(deployed[0])
    hands.key(Qt.Key.Key_A)
    assert set(faces(hands, ids)) == {"move"}
    assert any(option.verb == "move" for option in hands.controller.menu.of(deployed[-1]))


def test_a_lone_unit_has_no_button_for_all(hands):
    field = Field()
    tanks = field.unit(ISRAELI_TANKS, "30.22")
    field.activities("il-36")
    sit_at(hands, field)
    hands.select(tanks.id)
    words = words_of(hands.screen.stage.piece_card.row)
    assert any(each.startswith("Flip") for each in words)
    assert not any(each.startswith("All") for each in words)


def test_the_only_attack_that_is_owed_goes_straight_to_its_declaration(hands):
    open_at(hands, "botzer")
    hands.move("Tank25", "2526")
    hands.press("End movement")
    assert hands.game.decision.topic == "declaration"
    hands.press("Cancel")
    assert hands.game.decision.topic == "combat", "backing out must not lead straight back"
    hands.click_hex("2426")
    assert hands.game.decision.topic == "declaration"


def test_play_goes_on_past_a_briefing(hands):
    open_at(hands, "botzer")
    hands.practised = True
    hands.move("Tank25", "2627")
    while not hands.screen.stage.briefing.isVisible():
        hands.key(Qt.Key.Key_Y if hands.controller.doubted else Qt.Key.Key_Return)
    hands.move("T184", "2525")
    assert hands.game.runner.state.pieces["T184"].hex == "2525"
    assert not hands.screen.stage.briefing.isVisible()
