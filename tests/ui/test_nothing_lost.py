"""Faults and their reports, two copies of the program, and the autosaves of earlier turns."""

import os
import shutil
import sys
import threading

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

import sinaiwar
from sinaiwar.cli import main
from sinaiwar.controller.controller import Controller
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.engine.runner import Runner
from sinaiwar.games.crisis.basics import command
from sinaiwar.saves import faults
from sinaiwar.saves.recent import recent_games
from sinaiwar.ui.app import outlive_faults
from sinaiwar.ui.map.view import MapView
from tests.saves.specimens import moving
from tests.ui.sitting import CONTROL


@pytest.fixture
def game(hands, monkeypatch):
    game = moving()
    game.seating.mode = "solo"
    hands.window.play(game)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    outlive_faults(hands.window)
    return game


def broken(*_, **__):
    raise ZeroDivisionError("planted")


def a_move(game):
    return next(o for o in game.decision.options if o.verb == "move" and "arm" in o.piece)


def the_report(hands):
    (report,) = faults.reports_folder().iterdir()
    assert hands.window.notice.isVisible()
    assert str(report) in hands.window.notice.accessibleDescription()
    return report


def comes_again(report, capsys):
    capsys.readouterr()
    status, said = main(["reproduce", str(report)]), capsys.readouterr().out
    assert "planted" in said and status == ("fault came again" in said)
    return bool(status)


def test_a_redo_is_in_the_journal_at_once(hands, game):
    table = hands.screen.table
    for _ in range(2):
        move = a_move(game)
        hands.move(move.piece, move.hex)
    moved = game.view()
    hands.press("Undo")
    assert table.redo() and not table.autosave.behind
    assert sinaiwar.load(table.autosave.path).view() == moved


def test_a_fault_in_a_rule_keeps_the_game_and_is_reproduced(hands, game, monkeypatch, capsys):
    before, move = game.view(), a_move(game)
    with monkeypatch.context() as patch:
        patch.setattr(sinaiwar.Game, "_obey_orders", broken)  # once the piece has moved
        hands.move(move.piece, move.hex)
        report = the_report(hands)
        assert game.view() == sinaiwar.load(report).view() == before
        assert comes_again(report, capsys)
    assert not comes_again(report, capsys)


@pytest.fixture
def botzer(hands, monkeypatch):
    """The buttons of 11 Mech Bde cannot be listed once it is in 2728."""
    competes = command.competes

    def faulty(position, piece):
        return (
            broken() if (piece.id, piece.hex) == ("Mech11", "2728") else competes(position, piece)
        )

    monkeypatch.setattr(command, "competes", faulty)
    hands.window.play(sinaiwar.new_game("crisis/botzer", 1))
    hands.settle()
    hands.select("Mech11")
    return hands.game


def test_a_fault_in_listing_a_units_buttons_is_reported_and_it_can_still_move(
    hands, botzer, capsys
):
    hands.click_hex("2728")
    assert comes_again(the_report(hands), capsys)
    hands.press("OK")
    assert hands.screen.table.own.hexes["Mech11"] == "2728"
    with pytest.raises(sinaiwar.RuleFault):
        hands.controller.hand_over("arab", to_computer=True)
    assert not botzer.seating.computer
    hands.click_hex("2727")
    assert botzer.runner.state.pieces["Mech11"].hex == "2727"


def test_the_same_fault_takes_back_a_move_of_the_computers(hands, botzer):
    route = hands.controller.reach.route("2728").options
    hands.controller.hand_over("arab", to_computer=True)
    hands.controller.computer_paused = True
    with pytest.raises(sinaiwar.RuleFault):
        botzer.follow(route)
    assert botzer.runner.state.pieces["Mech11"].hex == "2829"


@pytest.mark.parametrize(
    "way",
    ["click", *(pytest.param(way, marks=pytest.mark.slow) for way in ("key", "button", "paint"))],
)
def test_a_fault_in_a_widget_keeps_the_game_and_is_reproduced(
    hands, game, monkeypatch, capsys, qtbot, way
):
    """PySide gives a fault to the hook only under a real event loop, and not under `QTest`."""
    view = hands.screen.map
    tab = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Tab, Qt.KeyboardModifier.NoModifier)
    move = a_move(game)
    hands.move(move.piece, move.hex)
    assert game.can_undo
    owner, name, provoke = {
        "click": (Controller, "click", lambda: hands.click_hex(move.hex)),
        "key": (Controller, "select_next", lambda: QApplication.postEvent(view, tab)),
        "button": (Table, "undo", lambda: hands.press("Undo")),
        "paint": (MapView, "_paint_position", view.update),
    }[way]
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, broken)
        provoke()
        qtbot.waitUntil(hands.window.notice.isVisible)
        report = the_report(hands)
        hands.window.notice.press("Enter")
        qtbot.wait(20)
        assert hands.window.notice.isHidden()
        assert sinaiwar.load(recent_games()[0].path).view() == game.view()
        hands.window.hide()
        assert comes_again(report, capsys)


def test_a_report_holds_the_trace_alone_if_saving_is_what_fails(game, monkeypatch):
    monkeypatch.setattr(Runner, "digest", broken)
    monkeypatch.setattr(faults, "MOST_REPORTS", 2)
    said = [faults.report(KeyError("lost"), game) for _ in range(3)]
    reports = list(faults.reports_folder().iterdir())
    assert len(reports) == 2 and said[-1].endswith(".txt")
    assert "KeyError: 'lost'" in reports[0].read_text()


def test_a_second_copy_is_told_of_and_written_over_only_on_request(hands, game, tmp_path):
    notice, mine = hands.window.notice, tmp_path / "mine.yaml"
    hands.play_one(1)
    hands.window.open(recent_games()[0].path)
    hands.play_one(1)
    assert notice.isHidden(), "reopening it in the one window is no second copy"
    hands.screen.table.go_on_keeping()  # or that write might tell of it, in the midst of a move
    other = sinaiwar.load(recent_games()[0].path)
    Table(other.rules, other).keep()
    hands.play_one(1)
    assert (notice.title.text(), len(recent_games())) == ("This game is open twice", 2)
    hands.press("OK")
    hands.window.menu.aboutToShow.emit()
    listed = [action.text() for action in hands.window.menu._recent.actions()[:2]]
    assert [text.endswith("(on the table)") for text in listed] == [True, False]
    hands.screen.table.save(mine)
    other.save(mine)
    hands.key(Qt.Key.Key_S, CONTROL)
    assert sinaiwar.load(mine).view() == other.view()
    hands.press("Replace it")
    assert sinaiwar.load(mine).view() == hands.game.view()
    hands.key(Qt.Key.Key_S, CONTROL)
    assert notice.isHidden()


def test_an_earlier_turn_is_opened_from_the_menu(hands, game):
    hands.play_one(1)
    earlier = game.view()
    hands.play_one(1)
    hands.press("Menu")
    hands.key(Qt.Key.Key_T)
    hands.key(Qt.Key.Key_E)
    hands.type_file_name("turn-001.yaml")
    assert hands.game.view() == earlier != game.view()


def test_a_click_never_writes_the_whole_autosave_and_a_pause_does(hands, game, monkeypatch, qtbot):
    monkeypatch.setattr("sinaiwar.saves.autosave.MOST_JOURNAL_LINES", 0)
    monkeypatch.setattr("sinaiwar.ui.table.keeper._LULL", 60_000)
    hands.play_one(1)
    autosave = hands.screen.table.autosave
    first = autosave.path.read_bytes()
    hands.play_one(1)
    assert autosave.path.read_bytes() == first
    assert sinaiwar.load(autosave.path).view() == game.view()
    monkeypatch.setattr("sinaiwar.ui.table.keeper._LULL", 1)
    hands.play_one(1)
    qtbot.waitUntil(lambda: not autosave.due)
    assert autosave.path.read_bytes() == game.save_text().encode()
    assert not hands.screen.keeper.isActive()


def test_the_first_action_of_a_sitting_is_kept_without_a_wait(hands, game, qtbot):
    table, move = hands.screen.table, a_move(game)
    qtbot.waitUntil(lambda: not table.autosave.busy)
    assert not table.autosave.path.exists()
    hands.screen.do(lambda: table.act(Action((move,))))
    assert sinaiwar.load(recent_games()[0].path).view() == game.view()


def test_and_so_it_is_after_a_file_could_not_be_opened(hands, game, qtbot, tmp_path):
    table, move = hands.screen.table, a_move(game)
    hands.window.open(tmp_path / "missing.yaml")
    hands.press("OK")
    hands.select(move.piece)
    qtbot.waitUntil(lambda: not table.autosave.busy)
    table.act(Action((move,)))
    assert sinaiwar.load(table.autosave.path).view() == game.view()


@pytest.fixture
def behind(hands, game, home):
    """The screen, just after an action that found the autosave gone."""
    screen, move = hands.screen, a_move(game)
    hands.play_one(1)
    screen.do(screen.controller.undo)
    shutil.rmtree(home)
    screen.do(lambda: screen.table.act(Action((move,))))
    assert screen.table.autosave.behind
    return screen


def test_a_gesture_that_comes_while_another_waits_for_a_whole_file_follows_it(behind):
    done = []
    QTimer.singleShot(0, lambda: behind.do(lambda: done.append("drop")))
    behind.do(lambda: done.append("lift"))
    assert done == ["lift", "drop"]


def test_frames_are_drawn_while_a_gesture_waits_for_a_whole_file(behind, game, monkeypatch):
    screen = behind
    paint, frames, third_frame = MapView._paint_position, [], threading.Event()

    def counted(view, *arguments):
        frames.append(paint(view, *arguments))
        if len(frames) == 3:
            third_frame.set()

    monkeypatch.setattr(MapView, "_paint_position", counted)
    monkeypatch.setattr(os, "fsync", lambda file: third_frame.wait(5))  # a slow disk
    animation, found = QTimer(screen, interval=1), []
    animation.timeout.connect(screen.map.update)
    animation.start()
    screen.do(lambda: found.append((len(frames), sinaiwar.load(recent_games()[0].path).view())))
    animation.stop()
    assert found[0][0] >= 3 and found[0][1] == game.view()
