"""Files past the limits are refused. benchmarks/limits.py measures how soon."""

import pytest

from sinaiwar import FileError
from sinaiwar.content import limits
from sinaiwar.content.full_yaml import parse_fully
from sinaiwar.content.reader import from_bytes, parse, read
from tests.content.excess import EXCESSES


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=pytest.mark.slow) if "empty" in n else n for n in EXCESSES]
)
def test_each_excess_is_named(name):
    make, cause = EXCESSES[name]
    with pytest.raises(FileError, match=f"^big.yaml.*{cause}"):
        from_bytes(make().encode(), "big.yaml")


def test_too_many_bytes(tmp_path):
    with (path := tmp_path / "big.yaml").open("wb") as file:
        file.truncate(limits.MOST_BYTES + 1)
    with pytest.raises(FileError, match="larger than the limit of 200 MB"):
        read(path)


def test_a_file_just_within_the_limits_is_read():
    assert parse(f"a: {'[' * 31}{']' * 31}", "f").data
    assert len(parse(f"a: [{'a,' * (limits.MOST_VALUES - 3)}]", "f").data["a"]) == 99_997


def test_a_log_is_not_counted_among_the_values():
    document = parse("log:\n" + "- 'it''s'\n" * 200_000 + "end: here\n", "f")
    assert document.data == {"log": ["it's"] * 200_000, "end": "here"}
    assert (document.line("log", 199_999), document.line("end")) == (200_001, 200_002)


def test_what_only_looks_like_a_log_is_left_alone():
    lines = "- 'a'\n" * 60
    indented = lines.replace("-", "  -")
    data = parse_fully(f"text: |\n{indented}deep:\n  er:\n{indented}log:\n{lines}", "f").data
    assert data == {"text": lines, "deep": {"er": ["a"] * 60}, "log": ["a"] * 60}


def test_a_message_is_one_short_line_whatever_it_quotes():
    key = "\\e[2J\\n" + "x" * 900
    with pytest.raises(FileError) as caught:
        parse(f'"{key}": 1\n"{key}": 2', "f")
    cause = caught.value.cause
    assert cause.isprintable() and len(cause) < 700 and cause.endswith("first on line 1")
