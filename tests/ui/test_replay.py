"""The replay, and the opponent's moves after a hand-over."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

import sinaiwar
from sinaiwar.controller.timeline import Timeline
from sinaiwar.engine.actions import Action, StandingOrder
from sinaiwar.engine.history import History
from sinaiwar.players.random_player import play_randomly, random_choice
from sinaiwar.saves.margin import Remark
from sinaiwar.saves.recent import recent_games
from sinaiwar.ui.aids import replay
from sinaiwar.ui.aids.replay import Recap, Replay, recap, view
from sinaiwar.ui.map import motion
from tests.ui.sitting import CONTROL

KEY = Qt.Key
VALLEY, CRISIS, ELUSIVE = "valley/duel-for-the-golan", "crisis/badr", "elusive/moked"
GAMES = [VALLEY, CRISIS, ELUSIVE]


def played(scenario, decisions, mode="solo", watch=lambda game: None):
    """It stops at a decision that needs no curtain."""
    game = sinaiwar.new_game(scenario, seed=3)
    game.seating.mode = mode
    for made, _ in enumerate(play_randomly(game, 3, None), 1):
        watch(game)
        if made >= decisions and not game.decision.secret:
            break
    return game


def open_replay(hands, game=None):
    if game:
        hands.window.play(game)
        hands.settle()
        assert hands.screen.aids
    hands.key(KEY.Key_F5)
    return hands.screen.aids.find(Replay).view


def scrub(hands, page, stop):
    hands.click(page.bar, QPoint(round(page.bar.x_of(stop)), page.bar.height() // 2))
    assert page.playhead.stop == stop


def stacks_of(game, viewer):
    return sorted(game.rules.guide(game.known_to(viewer)).scene().stacks, key=lambda s: s.place)


def shown(map_view):
    return sorted(map_view.scene.stacks, key=lambda stack: stack.place)


@pytest.mark.parametrize("scenario", GAMES)
def test_hotseat_shows_what_both_knew_then_and_everything_at_the_end(hands, scenario):
    then = {}

    def watch(game):
        if 30 <= len(game.history) - 1 < 40:
            then[len(game.history) - 1] = {v: stacks_of(game, v) for v in ("public", "all")}

    game = played(scenario, 60, "hotseat", watch)
    page = open_replay(hands, game)
    assert not page.eyes.isVisible() and not page.branch_button.isVisible()
    assert page.timeline.log(page.timeline.last) == game.log("public")
    stop = page.timeline.stop_at(39)
    entry = page.timeline.entry(stop)
    scrub(hands, page, stop)
    assert shown(page.map) == then[entry]["public"] != then[entry]["all"]

    hands.key(KEY.Key_Escape)
    hands.screen.do(lambda: hands.controller.command(Action(resign="arab")))
    hands.press("Replay")
    page = hands.screen.aids.find(Replay).view
    assert page.playhead.stop == 0
    scrub(hands, page, entry)
    assert shown(page.map) == then[entry]["all"]
    page.eyes.setFocus()
    hands.key(KEY.Key_End)
    assert shown(page.map) == then[entry]["public"]


def test_the_timeline_does_not_count_the_enemys_secret_acts():
    lengths = set()
    for orders in (0, 3):
        game = played(VALLEY, 20)
        for number in range(orders):
            game.give_order(StandingOrder("arab", f"topic {number}", "no"))
        list(play_randomly(game, 3, 10))
        timeline = Timeline(game, "israeli")
        lengths.add(tuple(len(timeline.log(stop)) for stop in range(timeline.last + 1)))
    assert len(lengths) == 1


def test_stepping_paging_and_playing_change_nothing_in_the_game(hands, qtbot, monkeypatch):
    monkeypatch.setitem(view.PACES, "Steady", 1)
    game = played(ELUSIVE, 50)
    before, page = game.save_text(), open_replay(hands, game)
    timeline = page.timeline
    assert page.playhead.stop == timeline.last and game.turn > 2
    hands.key(KEY.Key_Home)
    hands.press("Turn »")
    assert game.rules.turn(timeline.state(page.playhead.stop)) == 2
    assert game.rules.turn(timeline.state(page.playhead.stop - 1)) == 1
    second_turn = page.playhead.stop
    hands.press("Step")
    hands.key(KEY.Key_Right)
    assert page.playhead.stop >= second_turn + 2
    placed = [line for line in timeline.news(page.playhead.stop, second_turn) if line.hexes]
    assert page.map.rect().contains(page.map.point_of(placed[-1].hexes[-1]))
    for _ in range(2):
        hands.press("‹ Back")
    assert page.playhead.stop < second_turn + 2
    hands.key(KEY.Key_Z, CONTROL)
    hands.key(KEY.Key_Return)
    scrub(hands, page, timeline.last - 6)
    hands.key(KEY.Key_Space)
    qtbot.waitUntil(lambda: not page.playing)
    assert shown(page.map) == stacks_of(game, "all")
    hands.press("Back to the game")
    assert hands.screen.aids.find(Replay).view is None
    assert game.save_text() == before
    hands.window.resize(1400, 800)
    hands.settle()


def test_a_click_on_a_log_line_shows_its_place(hands):
    page = open_replay(hands, played(CRISIS, 40))
    lines = page.timeline.lines
    row = next(
        each
        for each in reversed(page.log.shown()[1:])
        if each.page.spots and lines[int(each.page.spots[0].id)].hexes
    )
    hex = lines[int(row.page.spots[0].id)].hexes[-1]
    page.map.look_at(0)
    hands.click(page.log, QPoint(8, round(row.origin.y()) + 8))
    assert page.map.highlights.beacon == hex
    assert page.map.rect().contains(page.map.point_of(hex))


def test_bookmarks_and_notes_are_saved_and_lead_back_to_their_moment(hands):
    page = open_replay(hands, played(CRISIS, 30))
    scrub(hands, page, 5)
    hands.key(KEY.Key_B)
    scrub(hands, page, 12)
    hands.click(page.notes.field)
    QTest.keyClicks(page.notes.field, "<b>bold</b> move, by G")
    scrub(hands, page, 20)  # without Enter
    hands.key(KEY.Key_Escape)
    hands.key(KEY.Key_B, CONTROL)
    saved = sinaiwar.load(recent_games()[0].path)
    assert sorted(saved.margin.remarks, key=lambda remark: remark.at) == [
        Remark(5), Remark(12, "<b>bold</b> move, by G"), Remark(len(saved.history) - 1),
    ]  # fmt: skip
    page = open_replay(hands)
    notes = page.notes.list
    assert notes.item(1).text() == "Turn 1 · <b>bold</b> move, by G"
    hands.click(notes.viewport(), notes.visualItemRect(notes.item(1)).center())
    assert page.playhead.stop == 12
    hands.press("Remove")
    assert [remark.text for remark in hands.game.margin.remarks] == ["", ""]


def test_a_note_is_saved_between_frames_and_a_failure_is_told(hands, qtbot):
    page = open_replay(hands, played(CRISIS, 30))
    autosave = hands.screen.table.autosave
    autosave.finish()
    shutil.rmtree(folder := autosave.path.parent, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.touch()
    page.notes.field.setFocus()
    QTest.keyClicks(page.notes.field, "bold")
    QTest.keyClick(page.notes.field, KEY.Key_Return)
    assert autosave.due and page.notice.isHidden()
    qtbot.waitUntil(page.notice.isVisible)
    assert page.notice.title.text() == "The note is not saved yet"


@pytest.mark.parametrize("quitting", [True, False])
def test_a_half_typed_note_is_kept_when_the_game_is_left(hands, quitting):
    page = open_replay(hands, played(CRISIS, 30))
    autosave = hands.screen.table.autosave
    hands.click(page.notes.field)
    QTest.keyClicks(page.notes.field, "half a th")
    if quitting:
        hands.window.close()
    else:
        hands.window.open(Path(CRISIS))
    assert [each.text for each in sinaiwar.load(autosave.path).margin.remarks] == ["half a th"]


def test_a_half_typed_note_goes_into_a_save(hands, tmp_path):
    page = open_replay(hands, played(CRISIS, 30))
    hands.screen.table.save(mine := tmp_path / "mine.yaml")
    hands.click(page.notes.field)
    QTest.keyClicks(page.notes.field, "half a th")
    hands.key(KEY.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert [each.text for each in sinaiwar.load(mine).margin.remarks] == ["half a th"]


def test_a_note_written_while_peeking_is_hidden_from_the_other_player(hands):
    game = played(VALLEY, 30, "hotseat")
    side = game.decision.side
    open_replay(hands, game)
    hands.key(KEY.Key_P)
    page = hands.screen.aids.find(Replay).view
    assert page.timeline.viewer == side
    hands.key(KEY.Key_T)
    QTest.keyClicks(page.notes.field, "my plan")
    hands.key(KEY.Key_Return)
    assert [(r.text, r.author) for r in game.margin.remarks] == [("my plan", side)]
    hands.key(KEY.Key_P)
    page = hands.screen.aids.find(Replay).view
    assert (page.timeline.viewer, page.notes.list.count()) == ("public", 0)


@pytest.mark.parametrize("scenario", GAMES)
def test_a_solo_player_branches_and_the_old_game_is_kept(hands, scenario):
    digests = {}
    old = played(scenario, 30, watch=lambda g: digests.update({len(g.history): g.runner.digest()}))
    page = open_replay(hands, old)
    scrub(hands, page, 18)
    hands.press("Play on from here")
    hands.press("Start a new game")
    new, kept = hands.game, recent_games()[0].path
    assert new is not old and new.runner.digest() == digests[19]
    text = kept.read_bytes()
    hands.screen.do(lambda: hands.controller.command(Action((random_choice(new, 9),))))
    hands.settle()
    assert len(new.history) > 19 and len(recent_games()) == 2
    assert kept.read_bytes() == text
    assert sinaiwar.load(kept).view() == old.view()


def test_a_damaged_history_is_reported_and_the_game_goes_on(hands):
    game = played(ELUSIVE, 10)
    game.history = History([*game.history[:-1], '{"changed": {"turn": "soon"}}'])
    assert open_replay(hands, game) is None
    assert "history is damaged" in hands.window.notice.text.text()


def hand_over(hands, scenario):
    """Play until the other player has made some moves, and is told of them."""
    game = played(scenario, 25, "hotseat")
    hands.window.play(game)
    hands.settle()
    table, aid = hands.screen.table, hands.screen.aids.find(Recap)
    for _ in range(600):
        table.act(Action((random_choice(game, 3),)))
        if sum(bool(line.hexes) for line in table.briefing) >= 2:
            break
    hands.screen.refresh()
    if table.curtain:
        hands.screen.do(hands.controller.lift_curtain)
    return aid


@pytest.mark.parametrize("scenario", GAMES)
def test_the_opponents_moves_play_after_a_hand_over(hands, qtbot, monkeypatch, scenario):
    monkeypatch.setattr(replay, "RECAP_FOLLOWS", 100)
    monkeypatch.setattr(recap, "REST", 1)
    monkeypatch.setitem(motion.SPEEDS, "fast", 0.001)
    monkeypatch.setattr("sinaiwar.controller.recap.MOST_SCENES", 3)
    motion.set_speed("fast")
    aid = hand_over(hands, scenario)
    table, map_view, seen = hands.screen.table, hands.screen.map, []
    place = map_view.hex_map, map_view.visible_area.center()
    map_view.contents_changed.connect(lambda: seen.append(shown(map_view)))
    qtbot.waitUntil(lambda: len(seen) > 2 and aid.player is None, timeout=20_000)
    assert seen[0] != seen[-1]
    assert map_view.scene is table.outward.scene
    assert (map_view.hex_map, map_view.visible_area.center()) == place


def test_any_gesture_cuts_the_moves_short_and_a_blind_one_decides_nothing(hands, qtbot):
    aid, screen = hand_over(hands, VALLEY), hands.screen
    decisions = hands.game.account.decisions
    for gesture in (
        lambda: hands.key(KEY.Key_Return),
        lambda: hands.click(screen.map, screen.map.rect().center() + QPoint(150, 0)),
        lambda: hands.press("Got it"),
    ):
        assert screen.table.briefing
        hands.key(KEY.Key_R, CONTROL)
        qtbot.waitUntil(lambda: aid.player.banner.isVisible())
        assert screen.map.scene is not screen.table.outward.scene
        gesture()
        assert aid.player is None and screen.map.scene is screen.table.outward.scene
    assert not screen.table.briefing
    assert (hands.game.account.decisions, hands.controller.selected) == (decisions, None)
