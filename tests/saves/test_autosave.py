"""Autosave, as found after the program was killed at any point."""

import pytest

import sinaiwar
from sinaiwar import FileError, StandingOrder
from sinaiwar.engine.actions import Action
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves import autosave
from sinaiwar.saves.autosave import Autosave
from sinaiwar.saves.journal import journal_path
from tests.saves.specimens import SCENARIO, moving, position


class Kept:
    """A game under autosave."""

    def __init__(self, game):
        self.game, self.autosave = game, Autosave(game)
        self.path, self.journal = self.autosave.path, journal_path(self.autosave.path)

    def act(self, action):
        self.game.perform(action)
        self.autosave.record(action)

    def order(self, name):
        """An action that can always be taken, and undone."""
        self.act(Action(order=StandingOrder("arab", name, "suggested", f"על {name}")))

    def undo(self):
        assert self.game.undo()
        self.autosave.record_undo()

    def assert_safe(self):
        loaded = sinaiwar.load(self.path)
        assert (position(loaded), loaded.notices) == (position(self.game), [])


@pytest.fixture
def kept():
    kept = Kept(moving())
    kept.autosave.write_whole()
    return kept


def test_every_action_of_a_game_is_safe_and_most_only_add_a_line():
    kept, versions = Kept(sinaiwar.new_game(SCENARIO, 3)), set()
    for _ in range(16):
        kept.act(Action((random_choice(kept.game, 3),)))
        kept.assert_safe()
        versions.add(kept.path.read_bytes())
    assert 1 < len(versions) < 8, "the whole file is written at a new phase, and only then"


def test_undo_does_not_wait_for_the_disk(kept, monkeypatch):
    kept.order("a")
    kept.order("b")
    monkeypatch.setattr("os.fsync", lambda file: pytest.fail("it would stall a frame"))
    kept.undo()
    kept.assert_safe()


def test_nor_does_it_after_a_draft_has_been_edited(kept, monkeypatch):
    kept.order("a")
    kept.game.seating.sketch = (("box", ("piece",)),)
    kept.autosave.record_sketch()
    kept.game.seating.sketch = None
    kept.act(Action((next(o for o in kept.game.decision.options if o.verb == "move"),)))
    monkeypatch.setattr("os.fsync", lambda file: pytest.fail("it would stall a frame"))
    kept.undo()
    kept.assert_safe()
    assert sinaiwar.load(kept.path).seating.sketch is None


def test_undo_is_safe_even_past_the_whole_file(kept):
    kept.order("a")
    kept.autosave.write_whole()
    kept.act(Action((next(o for o in kept.game.decision.options if o.verb == "move"),)))
    kept.order("b")
    for _ in range(3):
        kept.undo()
        kept.assert_safe()
    kept.order("c")
    kept.assert_safe()


def test_a_torn_last_line_loses_only_its_own_action(kept):
    kept.order("a")
    expected, whole = kept.game.view(), kept.journal.stat().st_size
    kept.order("b")
    written = kept.journal.read_bytes()
    for cut in (whole + 1, written.rindex("ע".encode()) + 1, len(written) - 2):
        kept.journal.write_bytes(written[:cut])
        loaded = sinaiwar.load(kept.path)
        assert (loaded.view(), loaded.notices) == (expected, [])


@pytest.mark.parametrize(
    "line", [b"{oops\n", b'{"resign":"\xff"}\n', b'{"options":[{"verb":"x"}]}\n']
)
def test_a_damaged_line_stops_the_replay_with_a_notice(kept, line):
    kept.order("a")
    expected = kept.game.view()
    with kept.journal.open("ab") as file:
        file.write(line)
    kept.order("b")
    loaded = sinaiwar.load(kept.path)
    assert loaded.view() == expected
    assert "could not be played again" in loaded.notices[0]


def test_a_journal_left_from_an_earlier_file_is_not_played_twice(kept):
    kept.order("a")
    stale = kept.journal.read_bytes()
    kept.autosave.write_whole()
    kept.journal.write_bytes(stale)
    kept.assert_safe()


@pytest.mark.parametrize(
    ("old", "new"),
    [("seed:", "# mine\n\nseed:"), ("\nseating:", "  # lucky\nseating:"), ("il-143/", "IL-143/")],
)
def test_a_save_that_is_typed_another_way_keeps_its_journal(kept, old, new):
    kept.order("a")
    head, log, rest = kept.path.read_text(encoding="utf-8").partition("\nlog:")
    assert old in head
    kept.path.write_text(head.replace(old, new) + log + rest, encoding="utf-8")
    kept.journal.write_text(kept.journal.read_text(encoding="utf-8"), encoding="utf-16")
    kept.assert_safe()


def test_a_resumed_autosave_goes_on_in_the_same_file(kept):
    kept.order("a")
    resumed = Kept(sinaiwar.load(kept.path))
    resumed.undo()
    resumed.order("b")
    assert resumed.path == kept.path
    resumed.assert_safe()


def test_a_players_own_save_is_never_written_over(tmp_path):
    moving().save(tmp_path / "mine.yaml")
    assert Autosave(sinaiwar.load(tmp_path / "mine.yaml")).path.parent == autosave.autosave_folder()


@pytest.mark.parametrize("lost", ["path", "journal"])
def test_a_file_that_was_deleted_is_written_again(kept, lost):
    kept.order("a")
    getattr(kept, lost).unlink()
    kept.order("b")
    kept.assert_safe()


def test_the_journal_stays_short(kept, monkeypatch):
    monkeypatch.setattr(autosave, "MOST_JOURNAL_LINES", 2)
    for name in "abcd":
        kept.order(name)
    assert len(kept.journal.read_bytes().splitlines()) == 2
    kept.assert_safe()


def test_autosave_recovers_from_a_failure(home):
    kept = Kept(moving())
    home.write_text("in the way")
    with pytest.raises(FileError, match="cannot be written"):
        kept.order("a")
    home.unlink()
    kept.order("b")
    kept.assert_safe()


def test_a_whole_file_that_is_put_off_is_safe_at_every_step_and_yields_to_an_action(
    kept, monkeypatch
):
    monkeypatch.setattr(autosave, "MOST_JOURNAL_LINES", 1)
    reminders, first = [], kept.path.read_bytes()
    kept.autosave.remind = lambda: reminders.append(kept.autosave.behind)
    kept.order("a")
    kept.order("b")
    assert reminders == [False]
    for name in "cd":
        kept.autosave.work(0)
        kept.order(name)
        assert kept.path.read_bytes() == first
        assert not list(kept.path.parent.glob("*.tmp"))
    while kept.autosave.due:
        kept.assert_safe()
        if kept.autosave.work(0):
            kept.autosave.finish()
    kept.assert_safe()
    assert kept.path.read_bytes() != first and kept.journal.read_text().count("\n") == 1


def test_play_with_no_pause_makes_the_whole_file_pressing(kept, monkeypatch):
    monkeypatch.setattr(autosave, "MOST_JOURNAL_LINES", 1)
    monkeypatch.setattr(autosave, "MOST_LINES_WITHOUT_A_LULL", 3)
    reminders = []
    kept.autosave.remind = lambda: reminders.append(kept.autosave.pressing)
    for name in "abc":
        kept.order(name)
    assert reminders == [False, True]
    kept.assert_safe()
