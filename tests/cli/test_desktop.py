"""The desktop entry, the file association and the user's folders."""

import shlex
import shutil
import subprocess
import sys

import pytest

from sinaiwar.cli import main
from sinaiwar.content import folders

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's conventions")


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setenv("PKGSYSTEM_ENABLE_FSYNC", "0")
    return tmp_path / "share"


def launcher(share):
    lines = (share / "applications/sinaiwar.desktop").read_text().splitlines()
    return next(line for line in lines if line.startswith("Exec=")).removeprefix("Exec=")


def test_the_entry_starts_this_installation_and_can_be_removed(run, share):
    run.text("register")
    assert shlex.split(launcher(share)) == [sys.executable, "-P", "-m", "sinaiwar", "open", "%f"]
    assert len(list(share.rglob("sinaiwar.*"))) == 4
    run.text("register", "--remove")
    assert not list(share.rglob("*sinaiwar*"))


def test_a_standalone_program_in_an_awkward_folder(run, share, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/my games/100% $5/sinaiwar")
    run.text("register")
    assert launcher(share) == r'"/my games/100%% \\$5/sinaiwar" open %f'
    if shutil.which("desktop-file-validate"):
        entry = share / "applications/sinaiwar.desktop"
        assert subprocess.check_output(["desktop-file-validate", entry]) == b""


def test_a_folder_that_cannot_be_written(run, share):
    share.write_text("in the way")
    assert "sinaiwar.desktop: cannot be written" in run.refusal("register")


def test_each_thing_is_kept_where_linux_expects(monkeypatch, tmp_path):
    monkeypatch.delenv("SINAIWAR_HOME")
    for kind in ("DATA", "CONFIG", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind))
    assert folders.user_folder() == tmp_path / "DATA/sinaiwar"
    assert folders.settings_folder() == tmp_path / "CONFIG/sinaiwar"
    assert folders.cache_folder() == tmp_path / "CACHE/sinaiwar"


def test_a_program_with_no_console_has_nowhere_to_print(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["list"]), main(["show", "none.yaml"])) == (0, 2)
