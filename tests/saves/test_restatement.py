"""In the window, the journal takes every change at once: no whole file is waited for."""

import errno
import os
import threading

import pytest

import sinaiwar
from sinaiwar import StandingOrder, games
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.autosave import autosave_folder
from sinaiwar.saves.files import stamp_of
from sinaiwar.saves.journal import journal_path
from sinaiwar.saves.margin import Remark
from sinaiwar.saves.recent import recent_games
from tests.content.kinds import SHORT
from tests.saves.specimens import moving


def seat(game):
    """As the window has it, a moment after opening."""
    table = Table(game.rules, game)
    table.autosave.remind = lambda: None
    table.autosave.prepare()
    table.go_on_keeping()
    return table


def order(table, name):
    table.act(Action(order=StandingOrder("arab", name, "suggested")))


def note(table, text):
    table.game.margin.remarks.append(Remark(0, text))
    table.keep_soon()


def assert_safe(table):
    """Replayed actions leave out how far each player has read, which a restatement has."""
    loaded, game = sinaiwar.load(table.autosave.path), table.game
    assert not table.autosave.behind and not loaded.notices
    loaded.seating.seen = game.seating.seen
    assert loaded.save_text() == game.save_text()


def no_links(*_):
    raise PermissionError("no links")


def full_disk(file):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def table():
    return seat(moving())


@pytest.mark.parametrize("box", games.GAMES)
def test_the_first_action_and_every_later_change_are_safe_at_once(box):
    table = seat(sinaiwar.new_game(f"{box}/{SHORT[box]}", 3))
    written = set()
    for number in range(12):
        table.act(Action((random_choice(table.game, 3),)))
        if number % 5 == 4:
            note(table, 'Hold "the\nline" על\u2028')
            table.set_solo(number == 4)
        assert_safe(table)
        written.add(table.autosave.path.read_bytes())
    assert len(written) == 1
    assert recent_games()[0].path == table.autosave.path.resolve()


def test_undo_goes_back_past_the_whole_file_and_on_another_way(table):
    moves = [o for o in table.game.decision.options if o.verb == "move" and "arm" in o.piece]
    order(table, "a")
    table.act(Action((moves[0],)))
    table.go_on_keeping()
    written = table.autosave.path.read_bytes()
    for change in (table.undo, table.undo, table.redo, lambda: table.act(Action((moves[-1],)))):
        change()
        assert_safe(table)
    order(table, "b")
    note(table, "Better")
    assert_safe(table)
    assert table.autosave.path.read_bytes() == written


def test_a_pause_leaves_a_plain_save(table):
    note(table, "Lunch")
    table.go_on_keeping()
    assert table.autosave.path.read_text(encoding="utf-8") == table.game.save_text()
    assert journal_path(table.autosave.path).read_bytes().count(b"\n") == 1


def test_none_of_it_waits_for_the_disk(table, monkeypatch):
    threads = set()
    monkeypatch.setattr(os, "fsync", lambda file: threads.add(threading.current_thread()))
    order(table, "a")
    note(table, "Lunch")
    table.undo()
    table.relist()
    table.go_on_keeping()
    assert threads and threading.current_thread() not in threads


def test_nor_does_a_turn_that_has_to_be_copied_and_play_does_not_interrupt_it(table, monkeypatch):
    threads = set()
    monkeypatch.setattr(os, "fsync", lambda file: threads.add(threading.current_thread()))
    monkeypatch.setattr(os, "link", no_links)
    order(table, "a")
    began, copy = table.game.view(), table.earlier_turns / "turn-001.yaml"
    assert table.autosave.pressing
    table.go_on_keeping(0)
    order(table, "b")
    assert not copy.exists()
    table.go_on_keeping()
    assert sinaiwar.load(copy).view() == began
    assert threading.current_thread() not in threads
    assert_safe(table)


def test_a_torn_restatement_loses_only_its_own_change(table):
    note(table, "First")
    order(table, "a")
    expected, journal = table.game.view(), journal_path(table.autosave.path)
    note(table, "Second")
    journal.write_bytes(journal.read_bytes()[:-40])
    loaded = sinaiwar.load(table.autosave.path)
    assert (loaded.view(), loaded.notices) == (expected, [])
    assert loaded.margin.remarks == [Remark(0, "First")]


@pytest.mark.parametrize(
    ("old", "new"), [(b'"seed"', b'"sead"'), (b'"log_kept":', b'"log_kept":1'), (b"}}", b"}")]
)
def test_a_damaged_restatement_opens_on_what_came_before_with_a_notice(table, old, new):
    note(table, "First")
    order(table, "a")
    expected, journal = table.game.view(), journal_path(table.autosave.path)
    note(table, "Lunch")
    order(table, "b")
    before, start, rest = journal.read_bytes().rpartition(b'{"head"')
    journal.write_bytes(before + start + rest.replace(old, new, 1))
    loaded = sinaiwar.load(table.autosave.path)
    assert loaded.view() == expected and "could not be played again" in loaded.notices[0]


def test_a_game_that_is_only_looked_at_leaves_nothing_and_changes_nothing(table):
    assert not recent_games()
    table.close()
    assert not list(autosave_folder().iterdir())
    order(table := seat(moving()), "a")
    files = {path: path.read_bytes() for path in autosave_folder().glob("*.*")}
    seat(sinaiwar.load(table.autosave.path)).close()
    assert {path: path.read_bytes() for path in autosave_folder().glob("*.*")} == files


@pytest.mark.parametrize("first_to_act", [0, 1])
def test_two_copies_that_have_both_prepared_keep_their_own_games(table, first_to_act):
    order(table, "a")
    tables = [seat(sinaiwar.load(table.autosave.path)) for _ in range(2)]
    first, second = tables[first_to_act], tables[not first_to_act]
    for each, name in zip([first, second] * 2, "bcde", strict=True):
        order(each, name)
        assert_safe(each)
    assert (first.parted, second.parted) == (False, True)


def test_if_the_spare_file_has_gone_the_whole_is_written(table):
    for file in autosave_folder().iterdir():
        file.unlink()
    order(table, "a")
    assert table.autosave.behind
    table.go_on_keeping()
    assert_safe(table)


def test_a_file_that_another_copy_writes_during_ours_is_not_replaced(table):
    order(table, "a")
    other = seat(sinaiwar.load(table.autosave.path))
    table.go_on_keeping(0)
    order(other, "b")
    table.go_on_keeping()
    assert table.parted and table.autosave.path != other.autosave.path
    assert_safe(table)
    assert_safe(other)


def test_after_parting_a_table_laid_anew_leaves_the_other_copys_game_alone(table):
    order(table, "a")
    ours, theirs = (seat(sinaiwar.load(table.autosave.path)) for _ in range(2))
    order(theirs, "b")
    order(ours, "c")
    ours.close()
    order(seat(ours.game), "d")
    assert_safe(theirs)


def test_a_whole_file_is_asked_for_though_the_journal_has_failed(table):
    order(table, "a")
    reminders = []
    table.autosave.remind = lambda: reminders.append(table.autosave.pressing)
    journal_path(table.autosave.path).unlink()
    journal_path(table.autosave.path).mkdir()
    order(table, "b")
    assert table.trouble and reminders == [True]


def test_closing_twice_writes_once(table):
    order(table, "a")
    table.close()
    written = stamp_of(table.autosave.path)
    table.close()
    assert stamp_of(table.autosave.path) == written
    assert table.autosave.path.read_text(encoding="utf-8") == table.game.save_text()


def test_a_copy_that_was_left_behind_is_not_offered_first_for_quitting_last(table):
    order(table, "a")
    order(other := seat(sinaiwar.load(table.autosave.path)), "b")
    other.close()
    table.close()
    offered = [sinaiwar.load(game.path).view() for game in recent_games()]
    assert offered == [other.game.view(), table.game.view()]


def test_a_finished_game_is_listed_once_and_not_at_every_step(table, monkeypatch):
    order(table, "a")
    listed = []
    monkeypatch.setattr("sinaiwar.saves.recent.remember", lambda *a, **_: listed.append(a[2]))
    table.act(Action(resign="arab"))
    for _ in range(3):
        table.go_on_keeping(0)
    assert listed == ["Game over"]


def test_a_file_that_cannot_be_written_ahead_leaves_nothing(monkeypatch):
    monkeypatch.setattr(os, "fsync", full_disk)
    table = seat(moving())
    assert not table.trouble and not list(autosave_folder().iterdir())


def test_a_turn_that_could_not_be_copied_is_tried_again(table, monkeypatch):
    monkeypatch.setattr(os, "link", no_links)
    order(table, "a")
    with monkeypatch.context() as patch:
        patch.setattr("sinaiwar.saves.turns.flush_aside", full_disk)
        table.go_on_keeping()
    assert not list(table.earlier_turns.glob("*.yaml"))
    order(table, "b")
    table.go_on_keeping()
    assert sinaiwar.load(table.earlier_turns / "turn-001.yaml").view() == table.game.view()
