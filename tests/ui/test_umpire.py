"""The umpire's tools, own dice and solo play, by mouse and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sinaiwar.ui.aids.dice import OwnDice, Statistics
from sinaiwar.ui.aids.umpire import UmpireTools
from tests.ui.sitting import CONTROL
from tests.umpire.positions import (
    CRISIS,
    SMALL,
    VALLEY,
    WITH_SITES,
    begun,
    empty_hex_near,
    has_rolled,
    hidden_piece,
    moving,
    piece_that_can,
    play_until,
    subjects,
    value,
)

Key = Qt.Key
every_game = pytest.mark.parametrize(
    "scenario", [pytest.param(s, marks=[pytest.mark.slow] * (s != CRISIS)) for s in SMALL]
)


def sit(hands, game, mode="solo"):
    game.seating.mode = mode
    hands.window.play(game)
    assert hands.screen.aids
    hands.settle()
    hands.take_the_seat()
    return game


def panel_of(hands):
    return hands.screen.aids.find(UmpireTools).panel


def open_tools(hands):
    hands.key(Key.Key_U, CONTROL)
    return panel_of(hands)


def from_the_menu(hands, title, words):
    hands.press("Menu")
    menu = hands.window.menu
    for wanted in (title, words):
        action = next(a for a in menu.actions() if wanted in a.text().replace("&", ""))
        point, submenu = menu.actionGeometry(action).center(), action.menu()
        QTest.mouseMove(menu.windowHandle(), point)
        QTest.mouseClick(menu.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        hands.settle()
        menu = submenu
    hands.window.activateWindow()
    hands.settle()


def point_of(hands, hex):
    hands.screen.map.centre_on(hex)
    return hands.screen.map.point_of(hex)


def click_row(hands, rows, words):
    item = next(rows.item(n) for n in range(rows.count()) if words in rows.item(n).text())
    rows.scrollToItem(item)
    hands.click(rows.viewport(), rows.visualItemRect(item).center())


def rows_of(panel):
    return [panel.list.item(row).text() for row in range(panel.list.count())]


@every_game
def test_a_piece_is_dragged_flipped_removed_and_taken_back(hands, scenario):
    game = sit(hands, moving(scenario))
    piece, view = piece_that_can(game, "move", "flip", "reduce"), hands.screen.map
    there, decisions = empty_hex_near(game, piece.hex), game.account.decisions
    panel = open_tools(hands)
    hands.drag(view, point_of(hands, piece.hex), view.point_of(there))
    assert hands.screen.table.own.hexes[piece.id] == there
    assert panel.message.text() == f"Umpire: {piece.name} is moved from {piece.where} to {there}"
    hands.press("Flip")
    assert "flipped" in game.log("all")[-1].text
    hands.press("Remove")
    assert piece.id not in hands.screen.table.own.hexes
    hands.press("Take back")
    assert hands.screen.table.own.hexes[piece.id] == there
    hands.press("Move")
    hands.click(view, point_of(hands, piece.hex))
    assert subjects(game)[piece.id].hex == piece.hex
    hands.key(Key.Key_Return)
    assert game.account.decisions == decisions, "play waits"
    hands.key(Key.Key_Escape)
    assert panel_of(hands) is None
    hands.play_one(1)


def test_a_refusal_is_explained_and_the_keyboard_finds_and_moves_a_piece(hands):
    game = sit(hands, moving(CRISIS))
    piece = piece_that_can(game, "move", "hasty")
    enemy = next(s.hex for s in subjects(game).values() if s.hex and s.side != piece.side)
    panel, there = open_tools(hands), empty_hex_near(game, piece.hex)

    def enter(words):
        hands.click(panel.search)
        panel.search.selectAll()
        QTest.keyClicks(panel.search, words)
        hands.key(Key.Key_Return)

    enter(f"{piece.name} {piece.hex}")
    hands.press("Move")
    enter(enemy)
    assert panel.message.text() == f"Refused. The enemy is in {enemy}"
    enter(there)
    assert subjects(game)[piece.id].hex == there
    hands.click(panel.form.controls["hasty"])
    assert value(game, piece.id, "hasty") == "yes"


def test_the_score_is_set_after_a_disputed_verdict_and_the_game_is_rewound(hands):
    game = begun(CRISIS)
    while game.decision:
        game.choose(game.decision.options[0])
    hands.window.play(game)
    hands.press("Dispute it")
    hands.press("Tracks")
    panel, loser = panel_of(hands), "arab" if game.winner == "israeli" else "israeli"
    click_row(hands, panel.list, game.rules.game.side_names[loser])
    hands.click(number := panel.form.controls["score"])
    number.selectAll()
    QTest.keyClicks(number, "300")
    hands.click(number.button)
    assert game.winner == loser
    hands.press("Rewind")
    click_row(hands, panel.list, "The game is over")
    hands.press("Rewind to before this")
    assert game.outcome is None


def test_the_notice_of_a_fault_leads_to_the_tools_and_past_the_fault(hands, monkeypatch):
    game = sit(hands, moving(CRISIS))
    step, task = game.rules.step, game.runner.state.agenda[0]

    async def failing(state, clerk):
        stuck = state.agenda[0] == task
        await step(state, clerk)
        assert not stuck

    monkeypatch.setattr(game.rules, "step", failing)
    game.edit("israeli", "score", 1)  # the step begins again, under the broken rule
    hands.screen.do(hands.controller.reset)
    hands.take(game.decision.options[0])
    if hands.controller.doubted:
        hands.press("Yes")
    hands.press("Umpire’s tools")
    hands.press("Tracks")
    hands.press("Skip this step")
    hands.press("Done")
    assert game.runner.state.agenda[0] != task
    hands.play_one(1)


def test_in_hotseat_a_hidden_piece_is_listed_only_after_a_look_that_is_logged(hands):
    game = sit(hands, moving(VALLEY), "hotseat")
    hidden, panel = hidden_piece(game), open_tools(hands)
    hands.click(hands.screen.map, point_of(hands, hidden.hex))
    assert not any(hidden.name in row for row in rows_of(panel))
    hands.click(panel.viewer)
    for _ in range(2 + (hidden.side == "arab")):
        QTest.keyClick(panel.viewer.view(), Key.Key_Down)
    QTest.keyClick(panel.viewer.view(), Key.Key_Return)
    hands.window.activateWindow()
    hands.settle()
    assert any(hidden.name in row for row in rows_of(panel))
    assert game.log("public")[-1].text.endswith("secrets are looked at")
    hands.press("Done")
    assert hands.screen.table.viewer == "public"


@every_game
def test_own_dice_are_entered_by_mouse_and_keys(hands, scenario):
    game = sit(hands, moving(scenario))
    from_the_menu(hands, "Dice", "Roll our own dice")
    assert game.runner.own_dice == "all"
    play_until(game, lambda g: g.decision.roll and g.decision.roll.dice == 2)
    sit(hands, game)
    card, index = hands.screen.aids.find(OwnDice).card, len(game.history)
    assert card.isVisible() and card.title.cited
    hands.key(Key.Key_1)
    hands.key(Key.Key_Backspace)
    hands.click(card.dice[5])
    hands.key(Key.Key_4)
    assert '"word":"6 4"' in game.history[index]
    play_until(game, lambda g: g.decision.roll)
    sit(hands, game)
    index = len(game.history)
    hands.press("Roll for me")
    assert '"throw"' in game.history[index]


def test_in_hotseat_the_window_says_that_secret_rolls_stay_with_the_program(hands):
    game = sit(hands, moving(CRISIS), "hotseat")
    from_the_menu(hands, "Dice", "Roll our own dice")
    assert "still makes the secret rolls" in hands.screen.table.log[-1].text
    play_until(game, lambda g: g.decision.roll)
    hands.window.play(game)
    assert "any secret rolls" in hands.screen.aids.find(OwnDice).card.about.text()


def test_dice_statistics_count_the_programs_dice(hands):
    game = sit(hands, play_until(moving(VALLEY), has_rolled))
    hands.key(Key.Key_D, CONTROL)
    card = hands.screen.aids.find(Statistics).card
    snafu = next(entry for entry in game.log("all") if entry.rule == "BCS 3.2" and entry.dice)
    assert card.isVisible()
    assert "than expected" in card.sides[snafu.side].figures.text()
    hands.key(Key.Key_Escape)
    assert not card.isVisible()


def test_solo_play_hides_what_the_player_asks_it_to(hands):
    game = sit(hands, play_until(moving(WITH_SITES), lambda g: g.decision.side == "israeli"))
    table, side = hands.screen.table, game.decision.side

    def drawn():
        return {counter.id for stack in hands.screen.map.scene.stacks for counter in stack.counters}

    everything = drawn()
    from_the_menu(hands, "Solo play", "only what the side to move knows")
    assert (table.viewer, hands.screen.curtain.isVisible()) == (side, False)
    assert drawn() < everything
    from_the_menu(hands, "Solo play", "Leave the EAF")
    from_the_menu(hands, "Solo play", "Start this scenario again")
    assert hands.game is not game
    assert (hands.game.decision.side, hands.screen.table.viewer) == ("israeli", "israeli")
    from_the_menu(hands, "Solo play", "See everything")
    assert hands.screen.table.viewer == "all"
