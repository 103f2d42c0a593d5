"""What only a process of its own can show: Qt, pictures, locales and pipes."""

import os
import struct
import subprocess
import sys

import pytest

DOV = "valley/aryeh-dov"
NO_SCREEN = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
WITHOUT_QT = f"""
import sys
from sinaiwar.cli import main
for command in (
    "list", "setup {DOV}", "selfplay {DOV} --stop-after 9 --save a.yaml", "show a.yaml",
    "check a.yaml", "rules valley", "chart valley", "--help",
):
    assert main(command.split()) == 0, command
assert not [name for name in sys.modules if name.startswith(("PySide6", "sinaiwar.ui"))]
"""


@pytest.fixture
def python(tmp_path):
    def python(*arguments, **changes):
        env = {key: value for key, value in {**os.environ, **changes}.items() if value is not None}
        command = [sys.executable, *arguments]
        return subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return python


def png_size(file):
    header = file.read_bytes()[:24]
    assert header.startswith(b"\x89PNG")
    return struct.unpack(">II", header[16:])


def test_no_other_command_imports_qt(python):
    result = python("-c", WITHOUT_QT)
    assert result.returncode == 0, result.stderr


def test_pictures_need_no_screen(python, tmp_path):
    result = python("-m", "sinaiwar", "setup", DOV, "--png", "a.png", "--pdf", "a.pdf", **NO_SCREEN)
    assert result.returncode == 0, result.stderr
    assert min(png_size(tmp_path / "a.png")) > 1000
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_a_screenshot_of_a_save(python, tmp_path):
    python("-m", "sinaiwar", "selfplay", DOV, "--stop-after", "12", "--save", "a.yaml")
    result = python("-m", "sinaiwar", "play", "a.yaml", "--screenshot", "a.png", **NO_SCREEN)
    assert result.returncode == 0, result.stderr
    assert png_size(tmp_path / "a.png") == (1920, 1080)


@pytest.mark.parametrize("command", [f"setup {DOV} --pdf", f"play {DOV} --screenshot"])
def test_a_picture_that_cannot_be_written(python, command):
    result = python("-m", "sinaiwar", *command.split(), "none/a")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "cannot be written: its folder does not exist" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_the_window_without_a_screen_says_so(python):
    result = python("-m", "sinaiwar", **NO_SCREEN)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "there is no screen" in result.stderr


def test_hebrew_names_in_an_ascii_locale(python):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for command in (["selfplay", DOV, "--stop-after", "9", "--save"], ["show"], ["check"]):
        result = python("-m", "sinaiwar", *command, "יום כיפור.yaml", **ascii_only)
        assert (result.returncode, result.stderr) == (0, "")


def test_a_reader_that_stops_reading_is_no_error():
    command = [sys.executable, "-m", "sinaiwar", "rules", "valley"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_pyside_still_words_its_errors_after_a_quick_import(python):
    script = """
import re
from sinaiwar.cli.qt_loading import preload_qt, without_pysides_extras
plain = re.compile
preload_qt()
with without_pysides_extras():
    from PySide6.QtCore import QPoint
assert re.compile is plain
QPoint("a", "b")
"""
    said = python("-c", script).stderr
    assert "TypeError" in said and "Supported signatures" in said
