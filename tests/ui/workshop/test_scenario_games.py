"""Scenarios that are built from nothing, or from a game, and played: all by mouse and keys."""

import pytest
from PySide6.QtCore import Qt

import sinaiwar
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.players.random_player import random_choice
from tests.ui import crisis_player, elusive_player
from tests.ui.workshop.designer import Designer, Key

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def fixed_dice(monkeypatch):
    monkeypatch.setattr("sinaiwar.saves.game.secrets.randbits", lambda bits: 3)


def from_nothing(hands, game, title):
    designer = Designer(hands).sit_down(game)
    hands.press("From nothing")
    assert len(designer.problems()) == 2
    designer.set("Title", title)
    designer.set("Situation", "A small affair.")
    return designer


def play_to_a_verdict(designer, act):
    hands = designer.hands
    assert designer.problems() == []
    hands.press("Play hotseat")
    while hands.game.decision:
        act()
    assert hands.window.notice.isVisible()
    assert hands.game.outcome.reason in hands.window.notice.accessibleDescription()
    return hands.game.runner.state


def test_valley_from_nothing(hands):
    designer = from_nothing(hands, "valley", "Nafakh")
    for words, hex in (
        ("israeli 36 div hq", "32.27"),
        ("israeli 77/7", "33.24"),
        ("arab 7 inf div hq", "38.16"),
        ("arab 7 inf div arm bn", "35.22"),
    ):
        designer.drag_out(words, hex)
    hands.key(Key.Key_F)
    hands.key(Key.Key_R)
    designer.turn_to("Turns and area")
    designer.set("Last day", "7 October")
    designer.turn_to("Arrivals", "Add an arrival")
    designer.set("Day", "7 October")
    designer.set("Formation", "36 Div")
    designer.set("Units", "71/7 C Arm Bn")
    designer.set("At the HQ of", "36 Div")
    designer.turn_to("Options")
    designer.set("Always in force", "simplified-air")
    designer.turn_to("Victory")
    designer.set("It is won by", "Arab points")
    designer.set("The Arabs win with at least", 2)
    state = play_to_a_verdict(designer, lambda: hands.play_one(3))
    assert (state.turn, state.options) == (2, ["simplified-air"])
    assert state.pieces["il-36/71-7-c-arm-bn"].place != "due"
    assert "The Arabs end with" in state.outcome.reason


def test_crisis_from_nothing(hands):
    designer = from_nothing(hands, "crisis", "The lake road")
    for words, hex in (("460 hq", "3126"), ("460 196", "3027"), ("egyptian 25 tank", "2929")):
        designer.drag_out(words, hex)
    designer.turn_to("Turns and area")
    designer.set("Last turn", "3:")
    hands.click(designer.control("Playing area").picker)
    designer.click_hex("2723")
    designer.click_hex("3332", Qt.KeyboardModifier.ShiftModifier)
    designer.pick("Israeli supply sources", "3224")
    designer.pick("Egyptian supply sources", "2931")
    designer.turn_to("Victory", "Add a rule")
    designer.pick("Hexes", "2929")
    designer.set("VPs", 7)
    designer.set("What the players are told", "Egypt scores 7 VP for 2929.")
    assert designer.scenario.special[0].hexes == ["2929"]
    state = play_to_a_verdict(designer, crisis_player.Player(hands, 3).act)
    assert (state.turn, sorted(state.pieces)) == (3, ["HQ-460", "T196", "Tank25"])


def test_elusive_from_nothing(hands):
    designer = from_nothing(hands, "elusive", "Fayid")
    designer.drag_out("iaf bombing skyhawk", "3838")
    for words, hex in (
        ("iaf target", "3831"),
        ("eaf sa-2", "3729"),
        ("eaf medium aaa", "3730"),
        ("eaf cap mig-21", "3627"),
    ):
        designer.drag_out(words, hex)
    designer.set("At these heights", "medium")
    designer.turn_to("Turns and area")
    designer.set("Turns", 5)
    designer.pick("Playing area", "3020", "4540")
    state = play_to_a_verdict(designer, elusive_player.Player(hands, 3).act)
    assert {target.hex for target in state.targets.values()} == {"3831"}
    sited = {(site.kind, site.hex) for site in state.sites.values() if not site.printed}
    assert sited == {("sam", "3729"), ("aaa", "3730")}


def standing(game, state):
    return {(p.side, p.kind, p.hex) for p in game.rules.pieces(state) if p.hex}


@pytest.mark.parametrize(
    ("id", "decisions"), [("valley/aryeh-dov", 150), ("crisis/botzer", 60), ("elusive/lake", 20)]
)
@pytest.mark.parametrize("way", ["menu", "save"])
def test_from_a_game_in_progress(hands, tmp_path, id, decisions, way):
    game, designer = sinaiwar.new_game(id, seed=3), Designer(hands)
    first = standing(game, game.rules.laid_out())
    while game.account.decisions < decisions:
        game.choose(random_choice(game, 3))
    state = game.known_to(EVERYTHING)
    if way == "menu":
        hands.window.play(game)
        hands.take_the_seat()
        designer.from_the_menu()
    else:
        game.save(tmp_path / "evening.yaml")
        designer.sit_down(game.rules.game.name)
        hands.press("From a saved game")
        hands.type_file_name(tmp_path / "evening.yaml")
    notice = hands.window.notice
    assert "secrets" in notice.title.text()
    assert not sinaiwar.games.own_scenarios()
    hands.press("Show everything")
    assert notice.title.text() == "What is not carried over"
    hands.press("OK")
    assert designer.problems() == []
    hands.press("Play solo")
    assert hands.game is not game
    real = standing(game, state) - first
    dummies = sum(f.sheet.dummy for f in getattr(state, "flights", {}).values())
    assert len(real) > dummies
    assert len(real - standing(hands.game, hands.game.rules.laid_out())) <= dummies
