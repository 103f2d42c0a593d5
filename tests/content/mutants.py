"""Random damage to a file, and what every reader promises: a clean refusal or a round trip."""

import re

import yaml

import sinaiwar
from sinaiwar import FileError
from sinaiwar.content.reader import read
from sinaiwar.engine.log import EVERYTHING
from tests.content.kinds import meaning_of_game

_WORD = re.compile(r"[\w./+|-]+")
_VALUE = re.compile(r"""(?<=: )(?:\[[^\[\]]*\]|\{[^{}]*\}|"[^"\n]*"|[^\s,\]}][^\n,\]}]*)""")
_PAIR = re.compile(r"\w+: [^\s,\[\]{}]+, ")
_LINE = re.compile(r".*\n")
_NUMBERS = ("0", "0", "1", "-1", "2", "3", "5", "12", "40", "99", "400", "9999", "9" * 18, "9" * 25)
_ODD_VALUES = (
    *("0", "-1", "1e9", "0.5", "nan"),
    *("inf", "null", "''", "' '", "[]", "{}", "[[]]", "[null]", "{a: b}", "true", "x", "²", "٣"),
    *("שלום", "İ", "0001-01-01", "9999-12-31", "1973-10-31", "../../x", "/", "'%s{0}'", '"\\0"'),
    *('"a\\nb"', '"\\x85"', "!!python/name:os.getcwd", "*a", "&a x", "{<<: {}}", "0000", "1.01"),
)
_ODD_BYTES = b"\0\t\n\r :-[]{}&*!|>'\"%#?,\\\xff\xe2\x85\xa0"


def mutant(text, random):
    """Most changes keep the file valid YAML, so that they get as far as the game's own checks."""
    head, mark, rest = text.partition("\nlog:\n")
    if rest and random.random() < 0.1:
        head, mark, rest = text, "", ""
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        head = _changed(head, random)
    raw = bytearray((head + mark + rest).encode())
    if (chance := random.random()) < 0.08:
        raw[random.randrange(len(raw))] = random.choice(_ODD_BYTES)
    elif chance < 0.1:
        del raw[random.randrange(len(raw)) :]
    return bytes(raw)


def _changed(text, random):
    def some(pattern):
        return pattern.search(text, random.randrange(len(text))) or _LINE.search(f"{text}\n")

    pattern = random.choice([_VALUE, _VALUE, _VALUE, _WORD, _WORD, _PAIR, _LINE])
    old = some(pattern)
    if pattern in (_PAIR, _LINE):
        new = random.choice(["", "", old[0] + some(pattern)[0]])
    elif random.random() < 0.6:
        new = _alike(text, old, random)
    else:
        slip = random.choice([old[0].swapcase(), old[0][:-1]])
        new = random.choice([*random.sample(_ODD_VALUES, 2), some(pattern)[0], slip])
    return text[: old.start()] + new + text[old.end() :]


def _alike(text, old, random):
    """Another number, or what the same key has elsewhere, which the schema will let by."""
    if old[0].isdecimal() and len(old[0]) < 4:
        return random.choice(_NUMBERS)
    before = re.escape(text[max(old.start() - 5, 0) : old.start()])
    found = re.findall(f"(?<={before})(?:{old.re.pattern})", text)
    return random.choice(["[]" if old[0][0] == "[" else old[0].swapcase(), *found])


def is_read(kind, path):
    """False if the file is cleanly refused. Any exception is a fault of the reader."""
    try:
        meaning = kind.meaning(path)
    except FileError as error:
        placed = error.line or ", line " in error.cause  # it may be a file that this one spoils
        assert str(path) in error.file and placed and error.cause.isprintable(), error
        return False
    again = path.with_name("again.yaml")
    if kind.name in ("save", "set_save", "scenario"):
        game = sinaiwar.load(path) if "save" in kind.name else sinaiwar.new_game(path, 1)
        game.rules.guide(game.known_to(EVERYTHING)).scene()
        game.save(again)
        game.notices.clear()
        assert meaning_of_game(sinaiwar.load(again)) == meaning_of_game(game)
    else:
        written = yaml.dump(read(path).data, Dumper=yaml.CSafeDumper, sort_keys=False)
        again.write_text(written, encoding="utf-8")
        assert kind.meaning(again) == meaning
    return True
