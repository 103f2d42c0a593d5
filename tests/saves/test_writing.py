"""Writing files, and the list of recent games."""

import errno
import os
import stat

import pytest

import sinaiwar
from sinaiwar import FileError
from sinaiwar.saves import recent
from sinaiwar.saves.files import write_atomically
from tests.saves.specimens import moving, position

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def earlier(tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text("earlier")
    return file


@pytest.mark.parametrize(
    "name", ["משחק שמור/יום כיפור.yaml", "حرب/十月 #1 50%.yaml", "a/" + "ש" * 125]
)
def test_any_name(tmp_path, name):
    file, game = tmp_path / name, moving()
    file.parent.mkdir()
    game.save(str(file))
    recent.remember(file, "Title", "Turn 1", automatic=False)
    assert position(sinaiwar.load(recent.recent_games()[0].path)) == position(game)


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_full_disk_leaves_the_earlier_file_and_no_litter(earlier, monkeypatch, step):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, step, full)
    with pytest.raises(FileError, match=r"game.yaml: cannot be written: no space left"):
        moving().save(earlier)
    assert (earlier.read_text(), list(earlier.parent.iterdir())) == ("earlier", [earlier])


def test_a_read_only_file_is_not_replaced(earlier, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # a mode would not stop the superuser
    with pytest.raises(FileError, match="read-only"):
        write_atomically(earlier, "later")
    assert earlier.read_text() == "earlier"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "it is a folder"),
        ("none/a.yaml", "its folder does not exist"),
        ("game.yaml/a.yaml", "its folder does not exist"),
        ("a" * 300, "cannot be written"),
        ("a\0b", "cannot be written"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_place_that_cannot_hold_a_file(earlier, name, cause):
    with pytest.raises(FileError, match=cause):
        write_atomically(earlier.parent / name, "text")


@posix_only
def test_what_is_not_an_ordinary_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileError, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", "text")


@posix_only
def test_a_file_keeps_its_links_and_its_mode(earlier):
    link = earlier.with_name("link.yaml")
    link.symlink_to(earlier)
    earlier.chmod(0o600)
    write_atomically(link, "later")
    assert (earlier.read_text(), stat.S_IMODE(earlier.stat().st_mode)) == ("later", 0o600)


def test_recent_games_are_listed_once_latest_first_while_they_exist(tmp_path):
    for name in "abcab":
        (tmp_path / name).touch()
        recent.remember(tmp_path / name, name, "", automatic=False)
    (tmp_path / "a").unlink()
    assert [game.title for game in recent.recent_games()] == ["b", "c"]


@pytest.mark.parametrize("damage", [b"[{", b'[{"uri": "\xff"}]'])
def test_a_damaged_list_of_recent_games_is_begun_again(home, earlier, damage):
    home.mkdir()
    (home / "recent.json").write_bytes(damage)
    recent.remember(earlier, "Title", "", automatic=True)
    assert [game.path for game in recent.recent_games()] == [earlier]
