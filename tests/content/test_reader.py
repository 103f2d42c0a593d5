"""The reader of YAML files."""

from random import Random

import pytest
import yaml

from sinaiwar import FileError
from sinaiwar.content import reader
from sinaiwar.content.reader import parse, read

TEXT = "name: Sa’ar\nhexes:\n  - 36.20\n  - 0110\n"
DATA = {"name": "Sa’ar", "hexes": ["36.20", "0110"]}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a.yaml"


def test_scalars_stay_as_they_were_written():
    words = ["0110", "50.20", "3:1", "NO", "1973-10-06", "+1", ".5"]
    assert parse(f"a: [{', '.join(words)}, 'null', null]", "f").data == {
        "a": [*words, "null", None]
    }


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding_and_line_ending(file, encoding, newline):
    file.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    document = read(file)
    assert (document.data, document.line("hexes", 1)) == (DATA, 4)


def test_a_chance_pair_of_letters_does_not_turn_windows_1252_into_utf8(file):
    file.write_bytes("a: «\xa0CAFÉ\xa0»".encode("cp1252"))
    assert read(file).data == {"a": "«\xa0CAFÉ\xa0»"}


def test_a_damaged_byte_does_not_turn_utf8_into_another_encoding(file):
    file.write_bytes(TEXT.encode() + b"note: \xe9\n")
    with pytest.raises(FileError, match="line 5: not a text file"):
        read(file)


def test_a_file_cut_in_the_middle_of_a_letter(file):
    file.write_bytes("a: b\nc: שלום".encode()[:-1])
    with pytest.raises(FileError, match="line 2: the file is cut off"):
        read(file)


def test_text_pasted_from_a_web_page(file):
    pasted = TEXT.replace(" ", "\xa0") + "note: 'a:\xa0b'\n"
    file.write_text(f"```yaml\n{pasted}```\n", encoding="utf-8")
    document = read(file)
    assert (document.data, document.line("hexes", 1)) == ({**DATA, "note": "a:\xa0b"}, 5)


def test_aliases_and_merges():
    data = parse("a: &base {x: 1, y: 2}\nb: *base\nc: {<<: *base, y: 3}", "f").data
    assert (data["b"], data["c"]) == ({"x": "1", "y": "2"}, {"x": "1", "y": "3"})


def test_document_markers_and_trailing_commas():
    assert parse("---\na: [1, 2,]\nb: {c: 3,}\n...\n", "f").data == {
        "a": ["1", "2"],
        "b": {"c": "3"},
    }


SWELLING = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("# nothing\n", 1, "empty"),
        ("- a\n- b\n", 1, "expected 'key: value'"),
        ("a: 1\nb: 2\na: 3\n", 3, "'a' is given twice; first on line 1"),
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a: 1\nb: [1, 2\nc: 3\n", 3, "starts on line 2"),
        ("a: 1\nb: 'one\n", 2, "may be cut off"),
        ("a: 1\nb: !!set {}\n", 2, "tags"),
        ("a: 1\n---\nb: 2\n", 3, "second YAML document"),
        ("a: 1\nb: *c\n", 2, "no anchor"),
        ("a: 1\nb: &b [*b]\n", 2, "no anchor"),
        ("a: 1\n[b]: 2\n", 2, "key must be plain text"),
        ("a: 1\nb: {<<: 3}\n", 2, "merge only a mapping"),
        ("a: 1\nb: \x00\n", 2, "control character"),
        pytest.param("a: " + "[" * 32 + "]" * 32, 1, "nested more than 32", id="deep"),
        pytest.param("a: " + "[" * 100_000, 1, "nest", id="deep enough to overflow a stack"),
        pytest.param(SWELLING, 15, "aliases expand", id="swelling"),
    ],
)
def test_a_refusal_names_file_line_and_cause(text, line, cause):
    with pytest.raises(FileError) as caught:
        parse(text, "mine.yaml")
    assert str(caught.value).startswith(f"mine.yaml, line {line}: ")
    assert cause in caught.value.cause


def test_what_is_not_a_readable_file(file, monkeypatch):
    for path in (file, file.parent, "a\0b"):
        with pytest.raises(FileError, match="cannot be read"):
            read(path)
    file.write_text(TEXT, encoding="utf-8")
    monkeypatch.setattr(reader, "MOST_BYTES", 10)
    with pytest.raises(FileError, match="larger than the limit"):
        read(file)


def test_random_damage_is_read_or_refused_and_never_crashes(file):
    random, refused = Random(1), 0
    for _ in range(500):
        raw = bytearray((TEXT + "c: &c {d: [1, 'e']}\nf: {<<: *c}\n").encode())
        for _ in range(3):
            raw[random.randrange(len(raw))] = random.choice(
                b"\0\t\n\r :-[]{}&*!|>'\"%#?,\xff\xe2\x85"
            )
        file.write_bytes(raw)
        try:
            read(file)
        except FileError as error:
            assert error.line
            refused += 1
    assert 0 < refused < 500


@pytest.mark.parametrize(
    "odd", ["- 'it''s'", "- ''", "- ''''", "- 'a' # b'", "- 'a\n  b'", "- plain", "# a note\n- 'x'"]
)
def test_a_long_list_of_quoted_lines_reads_as_any_yaml_parser_has_it(odd):
    text = "first: one\nlog:\n" + "- '{\"a\": 1}'\n" * 300 + f"{odd}\n- 'last'\nend: here\n"
    document = parse(text, "long.yaml")
    assert (document.data, document.text) == (yaml.safe_load(text), text)
    assert document.line("log", 250) == 253
    assert document.line("end") == text.count("\n")


def test_a_fault_in_a_long_list_is_placed():
    with pytest.raises(FileError) as raised:
        parse("log:\n" + "- 'fine'\n" * 300 + "- 'it's'\n" + "- 'fine'\n", "long.yaml")
    assert raised.value.line == 302


def test_a_name_is_legible_in_a_message_under_an_ascii_locale():
    name = "יום.yaml".encode().decode("ascii", "surrogateescape")
    assert str(FileError(name, "it is empty", 1)) == "יום.yaml, line 1: it is empty"
