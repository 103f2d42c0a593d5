"""The short cut through a save's log and history must never change what is read."""

from random import Random

import pytest
import yaml

import sinaiwar
from sinaiwar import FileError
from sinaiwar.content import reader
from sinaiwar.saves import annals
from tests.saves.specimens import moving, moving_text, position


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.yaml"


@pytest.mark.parametrize("log", [[], ['{"a":"it\'s \'\' é 🎲"}'] * 450], ids=len)
def test_they_read_as_any_yaml_parser_has_them(file, log):
    history = ['{"b":"\'"}', "{}"]
    parts = annals.written(map(str.encode, log), map(str.encode, history))
    file.write_bytes(b"first: one\n" + b"".join(parts))
    document, whole = annals.read(file), yaml.safe_load(file.read_bytes())
    assert isinstance(document, annals.Vouched)
    assert document.data == {
        "first": "one",
        "log": [],
        "checksum": whole["checksum"],
        "end": "complete",
    }
    assert list(document.log) == (whole["log"] or []) == log
    assert list(document.history) == whole["history"] == history


def test_an_edit_to_the_head_keeps_the_short_cut_and_its_line(file):
    file.write_text(moving_text().replace("\nseed:", "\n# a note\nseed:"), encoding="utf-8")
    document = annals.read(file)
    assert isinstance(document, annals.Vouched)
    assert document.line("seed") == reader.read(file).line("seed") == 4


def test_any_change_to_them_is_read_the_long_way(file):
    raw, random = moving_text().encode(), Random(1)
    for at in random.sample(range(raw.index(b"\nlog:"), len(raw)), 12):
        file.write_bytes(raw[:at] + raw[at + 1 :])
        try:
            assert not isinstance(annals.read(file), annals.Vouched)
        except FileError as error:
            assert error.line


def test_a_save_opens_with_an_edited_log_or_no_checksum(file):
    text = moving_text()
    file.write_text(text.replace('{"text":"', '{"text":"Mine: ', 1), encoding="utf-8")
    assert sinaiwar.load(file).clerk.entries[0].text.startswith("Mine: ")
    file.write_text(text[: text.index("\nchecksum:")] + "\nend: complete\n", encoding="utf-8")
    assert position(sinaiwar.load(file)) == position(moving())


def test_windows_line_ends_keep_the_short_cut(file):
    file.write_bytes(moving_text().replace("\n", "\r\n").encode())
    assert isinstance(annals.read(file), annals.Vouched)
    assert position(sinaiwar.load(file)) == position(moving())
