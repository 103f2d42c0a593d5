"""The gestures of play, each through real events on a small position."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import sinaiwar
from sinaiwar.engine.game import Account
from sinaiwar.saves import Game
from sinaiwar.saves.autosave import autosave_folder
from tests.games.valley.bench import Bench, two_dice
from tests.ui.test_umpire import from_the_menu

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
RIGHT = Qt.MouseButton.RightButton
TANK, SECOND = "il-36/77-7-c-arm-bn", "il-36/71-7-c-arm-bn"


@pytest.fixture
def bench(hands):
    """Two Israeli tank battalions, a Syrian one two hexes from the first, and a Syrian stack."""
    bench = Bench(plain=True, terrain={"mountain": ["31.23"]})
    bench.formation("il-36", hq="30.25")
    bench.formation("sy-7", hq="30.10")
    bench.unit(TANK, "30.22")
    bench.unit(SECOND, "28.24")
    bench.unit("sy-7/i-78", "30.20")
    bench.unit("sy-7/ii-78", "30.17")
    bench.unit("sy-7/151-68", "30.17")
    bench.activities("il-36")
    hands.window.play(Game(bench.game.runner, Account(), []))
    hands.settle()
    return bench


def hex_of(hands, piece):
    return hands.game.view().state.pieces[piece].hex


def test_a_move_is_two_clicks_and_shows_its_path_and_cost(hands, bench):
    hands.click_hex("30.22")
    hands.point_at("30.24")
    lit = hands.screen.map.highlights
    assert lit.path == (("30.22", ""), ("30.23", "2"), ("30.24", "4"))
    assert "31.23" not in lit.reach
    hands.click_hex("30.24")
    assert (hex_of(hands, TANK), hands.clicks) == ("30.24", 2)


def test_a_move_is_one_drag_and_one_undo(hands, bench):
    view = hands.screen.map
    end = hands.bring_into_view("30.24")
    hands.drag(view, view.point_of("30.22"), end)
    assert (hex_of(hands, TANK), hands.clicks) == ("30.24", 1)
    hands.key(Qt.Key.Key_Z, CONTROL)
    assert hex_of(hands, TANK) == "30.22"
    hands.key(Qt.Key.Key_Y, CONTROL)
    assert hex_of(hands, TANK) == "30.24"


def test_a_waypoint_bends_the_path(hands, bench):
    hands.click_hex("30.22")
    hands.click_hex("29.23", SHIFT)
    hands.point_at("30.23")
    assert [hex for hex, _ in hands.screen.map.highlights.path] == ["30.22", "29.23", "30.23"]


def test_a_refused_click_gives_its_reason_and_its_rule_opens_the_help(hands, bench):
    hands.click_hex("30.22")
    hands.click_hex("31.23")
    assert "prohibited" in hands.screen.prompt.hint.text()
    assert hex_of(hands, TANK) == "30.22"
    hands.press("BCS 4.1d")
    assert hands.screen.stage.rules.title.text().startswith("BCS 4.1d")


def test_an_engagement_is_a_click_on_the_target_and_one_to_confirm(hands, bench):
    hands.click_hex("30.22")
    hands.click_hex("30.20")
    # 8 + 5 against 7 + 2 is held to +3, so the Target loses and retreats on 6 or more.
    assert "72.2%" in hands.screen.side.forecast.words()
    assert not any(entry.dice for entry in hands.game.view().log)
    bench.roll(*two_dice(4))
    hands.click_hex("30.20")
    results = hands.screen.stage.results
    assert results.isVisible()
    assert results.entries[0].dice == (2, 2)
    assert "Engages I/78" in results.entries[0].text
    hands.key(Qt.Key.Key_Z, CONTROL)
    assert "dice have been rolled" in hands.screen.prompt.hint.text()


def test_the_defender_picks_his_retreat_and_can_leave_it_to_a_standing_order(hands, bench):
    bench.roll(*two_dice(9))
    hands.click_hex("30.22")
    hands.click_hex("30.20")
    hands.press("Engage")
    assert hands.screen.prompt.side.text == "Arab"
    assert not hands.screen.curtain.isVisible()
    chosen = sorted(hands.screen.map.highlights.choices)[-1]
    hands.click(hands.screen.prompt.remember)
    hands.click_hex(chosen)
    assert hex_of(hands, "sy-7/i-78-arm-bn") == chosen
    assert [(order.side, order.topic) for order in hands.game.account.orders] == [
        ("arab", "retreat")
    ]
    assert hands.controller.selected == TANK
    assert hands.screen.stage.results.isVisible()


def test_hotseat_hides_what_lies_under_the_top_of_a_stack_and_solo_shows_it(hands, bench):
    def shown():
        hands.point_at("30.21")
        hands.point_at("30.17")
        return " ".join(hands.screen.side.stack.words())

    assert "II/78" in shown()
    assert "151/68" not in shown()
    hands.click_hex("30.17", button=RIGHT)
    assert [c.face.layout for c in hands.screen.map.highlights.fan.counters] == ["unit", "blank"]
    hands.key(Qt.Key.Key_Escape)
    from_the_menu(hands, "Solo play", "no curtain")
    assert "151/68" in shown()


def test_tab_selects_each_unit_in_turn_and_f_flips_it(hands, bench):
    seen = []
    for _ in range(2):
        hands.key(Qt.Key.Key_Tab)
        seen.append(hands.controller.selected)
    assert seen == [TANK, SECOND]
    hands.key(Qt.Key.Key_F)
    assert hands.game.view().state.pieces[SECOND].face == "move"


def test_finishing_with_units_unmoved_asks_once_and_enter_cannot_slip_through(hands, bench):
    for _ in range(3):
        hands.key(Qt.Key.Key_Return)
    assert hands.screen.prompt.hint.text() == "2 units could still move or fight."
    assert hands.game.decision.topic == "activities"
    hands.key(Qt.Key.Key_Y)
    assert hands.game.decision.topic == "second"


def test_a_click_on_a_lit_friend_selects_it_and_a_drag_stacks_with_it(hands, bench):
    hands.move(SECOND, "29.23")
    hands.click_hex("30.22")
    assert (hands.controller.selected, hex_of(hands, SECOND)) == (TANK, "29.23")
    hands.move(TANK, "29.23", by_drag=True)
    assert hex_of(hands, TANK) == "29.23"


def test_air_points_are_offered_in_hotseat_only_on_peeking(hands, bench):
    bench.state.fronts["golan"].forces["israeli"].air_points = 3
    hands.window.play(Game(bench.activities("il-36").game.runner, Account(), []))
    hands.click_hex("30.22")
    hands.click_hex("30.20")
    assert "Air strike" not in [button.words for button in hands.buttons()]
    assert "3 Inside" not in hands.screen.prompt.hint.text()
    hands.key(Qt.Key.Key_P)
    assert "Air strike" in [button.words for button in hands.buttons()]
    assert "3 Inside" in hands.screen.prompt.hint.text()


def test_a_reinforcement_is_dragged_from_the_tray(hands, bench):
    tiger = bench.unit("il-36/tiger", place="waiting", entries=["26.35"])
    hands.window.play(Game(bench.activities("il-36").game.runner, Account(), []))
    hands.settle()
    end, tray = hands.bring_into_view("26.33"), hands.screen.stage.tray
    hands.drag(tray, tray.point_of(tiger.id), tray.mapFromParent(end))
    assert hex_of(hands, tiger.id) == "26.33"


def start(hands, *, solo=False):
    hands.window.start("valley/duel-for-the-golan", solo)
    hands.settle()


def play_to(hands, topic, side):
    while (hands.game.decision.topic, hands.game.decision.side) != (topic, side):
        if hands.screen.curtain.isVisible():
            hands.press("I am the")
        assert hands.game.decision.default
        hands.key(Qt.Key.Key_Return)


def test_tasking_is_behind_a_curtain_and_edited_on_the_display(hands):
    start(hands)
    play_to(hands, "tasking", "israeli")
    screen = hands.screen
    assert screen.curtain.isVisible()
    assert screen.curtain.geometry() == screen.rect()
    hands.key(Qt.Key.Key_Return)
    assert screen.curtain.isVisible()
    hands.press("I am the Israeli")
    hands.press("All idle")
    board = screen.stage.displays.view
    skyhawk, mirage = "israel/a-4e-1", "israel/mirage-iiicj-1"
    hands.drag(board, board.point_of_counter(mirage), board.point_of_box("sead"))
    hands.press("Send them up")
    assert "cannot fly SEAD" in screen.prompt.hint.text()
    hands.drag(board, board.point_of_counter(mirage), board.point_of_box("as"))
    hands.click(board, board.point_of_counter(skyhawk))
    hands.click(board, board.point_of_box("cas_outside"))
    hands.press("Send them up")
    assert "could fly" in screen.prompt.hint.text()
    hands.press("Yes")
    missions = hands.game.view().state.fronts["golan"].forces["israeli"].missions
    assert {name: [s.units for s in slots] for name, slots in missions.items()} == {
        "as": [[mirage]],
        "cas_outside": [[skyhawk]],
    }
    assert not screen.curtain.isVisible()


def test_a_double_click_on_a_button_answers_only_one_question(hands):
    start(hands)
    button = hands.screen.prompt.buttons.buttons[-1]
    point = button.mapTo(hands.window, button.rect().center())
    QTest.mouseDClick(hands.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert (hands.game.decision.topic, hands.game.decision.side) == ("sides", "arab")


def test_solo_has_no_curtain(hands):
    start(hands, solo=True)
    hands.key(Qt.Key.Key_Return)
    while hands.game.decision.topic != "activate":
        assert not hands.screen.curtain.isVisible()
        hands.key(Qt.Key.Key_Return)


def test_a_click_flips_a_unit_during_set_up(hands):
    start(hands)
    company = "il-36/b-53-c-arm-co"
    before = hands.game.view().state.pieces[company].face
    hands.press("All on Deployed")
    hands.key(Qt.Key.Key_Z, CONTROL)
    hands.click_hex("38.24")
    hands.press("Set-up is ready")
    assert {before, hands.game.view().state.pieces[company].face} == {"deployed", "move"}


def test_after_a_hand_over_the_other_players_deeds_are_listed(hands):
    start(hands)
    play_to(hands, "activate", "arab")
    while hands.screen.table.own.scene.initiative != "israeli":
        hands.play_one(1)
    briefing = hands.screen.stage.briefing
    assert briefing.isVisible()
    assert any(entry.side == "arab" and entry.dice for entry in hands.screen.table.briefing)
    hands.press("Got it")
    assert not briefing.isVisible()


def test_every_action_is_autosaved_and_the_library_offers_to_go_on(hands):
    start(hands)
    play_to(hands, "tasking", "arab")
    (path,) = autosave_folder().glob("*.yaml")
    position = hands.game.view()
    assert sinaiwar.load(path).view() == position
    hands.key(Qt.Key.Key_N, CONTROL)
    hands.click(hands.window.library.recent.buttons[0])
    assert hands.game.view() == position
    assert hands.screen.curtain.isVisible()


def test_a_damaged_file_is_named_and_the_game_goes_on(hands, tmp_path):
    start(hands)
    game, bad = hands.game, tmp_path / "<b>bad.yaml"
    bad.write_text("scenario: valley/x\ntitle: [unclosed\n")
    hands.key(Qt.Key.Key_O, CONTROL)
    hands.type_file_name(bad)
    message = hands.window.notice.text
    assert "<b>bad.yaml, line 2: not valid YAML" in message.text()
    assert message.textFormat() == Qt.TextFormat.PlainText
    hands.press("OK")
    hands.press("Set-up is ready")
    assert hands.game is game
    assert game.decision.side == "arab"


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(hands, home):
    home.mkdir(exist_ok=True)
    autosave_folder().write_text("a file in the folder's place")
    start(hands)
    hands.press("Set-up is ready")
    assert hands.screen.status.saved.text().startswith("Not saved")
    assert hands.game.decision.side == "arab"
    assert hands.window.notice.title.text() == "The autosave has failed"
    hands.press("OK")
    hands.click_hex(hands.screen.map.scene.stacks[0].hex)
    assert not hands.window.notice.isVisible()
    autosave_folder().unlink()
    hands.press("Set-up is ready")
    assert sinaiwar.load(next(autosave_folder().glob("*.yaml"))).view() == hands.game.view()


def test_resigning_ends_the_game(hands):
    start(hands)
    hands.press("Menu")
    hands.key(Qt.Key.Key_I)
    hands.press("The Arab player resigns")
    assert hands.game.winner == "israeli"
    assert hands.window.notice.title.text() == "Israeli victory"


@pytest.mark.parametrize("number", range(8))
def test_every_set_up_can_be_browsed_without_starting_a_game(hands, number):
    hands.window.resize(1920, 1080)
    hands.window.show_library()
    hands.click(hands.window.library.cards[number].browse)
    assert hands.game is None
    assert hands.screen.map.scene.stacks
    hands.key(Qt.Key.Key_D)
    displays = hands.screen.stage.displays
    for tab in ("Order of battle", "Arrivals", "Briefing"):
        hands.press(tab)
        assert displays.board.tab == tab
    hands.key(Qt.Key.Key_C)
    assert hands.screen.stage.charts.isVisible()
    assert not autosave_folder().exists()
