"""Kills, failing disks, two copies of the program, and the autosave of each turn."""

import errno
import os
import shutil
from datetime import datetime
from pathlib import Path

import pytest

import sinaiwar
from sinaiwar import StandingOrder
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves import autosave, turns
from sinaiwar.saves.autosave import autosave_folder
from sinaiwar.saves.files import TEMPORARY
from sinaiwar.saves.margin import Remark
from sinaiwar.saves.recent import Recent, recent_games
from tests.saves.killing import kill_once
from tests.saves.specimens import position

SCENARIO = "elusive/lake"


def seat(game=None):
    game = game or sinaiwar.new_game(SCENARIO, 3)
    return Table(game.rules, game)


def order(table, name):
    table.act(Action(order=StandingOrder("arab", name, "suggested")))


def offered():
    return sinaiwar.load(recent_games()[0].path)


def test_a_kill_loses_only_the_action_under_way():
    """`benchmarks/kills.py` does this 200 times."""
    for seed, seconds in enumerate((0.05, 0.02)):
        kill_once(SCENARIO, seed, seconds)


def test_a_no_break_space_in_a_note_does_not_part_a_save_from_its_journal():
    table = seat()
    table.game.margin.remarks.append(Remark(0, "word " * 45 + "objectif\xa0: le canal"))
    table.keep()
    order(table, "ground")
    assert offered().account == table.game.account


@pytest.mark.parametrize(
    ("uri", "path"),
    [("file://nas/games/a%20b.yaml", "//nas/games/a b.yaml"), ("file:///C:/a.yaml", "C:/a.yaml")],
)
def test_a_recent_game_may_be_on_a_network_or_a_lettered_drive(uri, path):
    assert Recent(uri, "", "", datetime.now(), automatic=False).path == Path(path)


def test_a_half_edited_draft_is_kept_without_closing():
    table = seat(sinaiwar.new_game("valley/aryeh-dov", 3))
    while not table.plan:
        table.act(Action((random_choice(table.game, 3),)))
    table.edit(first := tuple((box, ids[::-1]) for box, ids in table.plan))
    table.edit(second := tuple((box, ids[1:] + ids[:1]) for box, ids in first))
    assert offered().seating.sketch == second
    order(table, "a")
    table.undo()
    assert (offered().seating.sketch, position(offered())) == (first, position(table.game))
    table.act(Action((table.decision.default,)))
    assert offered().seating.sketch is None


def test_the_autosave_is_offered_before_an_older_save_of_the_players(tmp_path):
    order(table := seat(), "a")
    table.save(tmp_path / "mine.yaml")
    order(table, "b")
    assert position(offered()) == position(table.game)


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_while_the_disk_fails_and_is_saved_afterwards(monkeypatch, number):
    order(table := seat(), "a")
    earlier, plain_open = table.game.view(), Path.open

    def failing(path, mode="r", *arguments, **named):
        if "r" in mode:
            return plain_open(path, mode, *arguments, **named)
        if number == errno.ENOSPC:
            with plain_open(path, "ab") as file:
                file.write(b'{"ord')
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", failing)
        for name in "bc":  # a line of the journal, and then the whole file
            order(table, name)
            assert f"cannot be written: {os.strerror(number).lower()}" in table.trouble
            assert (offered().view(), offered().notices) == (earlier, [])
    order(table, "d")
    assert (position(offered()), table.trouble, table.parted) == (position(table.game), "", False)


def test_a_vanished_folder_is_made_again_and_the_game_offered(home):
    order(table := seat(), "a")
    shutil.rmtree(home)
    order(table, "b")
    assert (position(offered()), table.trouble, table.parted) == (position(table.game), "", False)


@pytest.mark.parametrize("first_to_act", [0, 1])
def test_two_copies_on_one_autosave_each_keep_their_game(first_to_act):
    order(running := seat(), "a")
    tables = [running, seat(offered())]
    first, second = tables[first_to_act], tables[not first_to_act]
    for table, name in zip([first, second] * 2, "bcde", strict=True):
        order(table, name)
    assert (first.parted, second.parted) == (False, True)
    kept = [position(sinaiwar.load(game.path)) for game in recent_games()]
    assert len(kept) == 2 and position(first.game) in kept and position(second.game) in kept


@pytest.mark.parametrize("links", [True, False])
def test_each_turn_is_kept_as_it_began_though_no_whole_file_is_written(monkeypatch, links):
    def unsupported(*_):
        raise OSError(errno.EPERM, "no links")

    monkeypatch.setattr(autosave, "LOG_ENTRIES_PER_LINE_WAITED", 0)
    monkeypatch.setattr(os, "link", os.link if links else unsupported)
    table, began = seat(), {}
    while table.game.turn < 3:
        table.act(Action((random_choice(table.game, 3),)))
        began.setdefault(table.game.turn, table.game.view())
    table.close()
    copies = sorted(table.earlier_turns.glob("*.yaml"))
    assert [copy.name for copy in copies] == ["turn-001.yaml", "turn-002.yaml", "turn-003.yaml"]
    order(again := seat(sinaiwar.load(copies[1])), "a")
    assert again.file is None, "Ctrl+S must not write over it"
    order(seat(sinaiwar.load(recent_games()[1].path)), "b")
    assert [sinaiwar.load(copy).view() for copy in copies] == list(began.values())


def test_rotation_drops_old_turns_and_litter_but_never_a_game(monkeypatch):
    monkeypatch.setattr(turns, "GAMES_WITH_TURNS", 1)
    old, new = seat(), seat()
    order(old, "a")
    order(new, "a")
    left, busy = (autosave_folder() / TEMPORARY.format(name) for name in "ab")
    for path in (left, busy):
        path.touch()
    for path in (left, old.earlier_turns):
        os.utime(path, (0, 0))
    new.close()
    assert (old.earlier_turns, left.exists(), busy.exists()) == (None, False, True)
    assert new.earlier_turns and len(recent_games()) == 2
