"""Random damage to the files that are not YAML: an autosave's journal, a set's zip, and CSV.

Each trial writes its file in an empty folder, and is false if the file was cleanly refused.
"""

import io
import os
import re
import zipfile
from functools import cache
from unittest import mock

import sinaiwar
from sinaiwar import FileError, games
from sinaiwar.content.component_set import file_name
from sinaiwar.content.folders import SCENARIOS
from sinaiwar.controller.controller import Controller
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import SUGGESTED, Action, StandingOrder
from sinaiwar.engine.interventions import Intervention
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves import journal
from sinaiwar.saves.edition import Edition
from sinaiwar.workshop.archive import export_set, import_set
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables import exchange
from sinaiwar.workshop.tables.faults import review
from sinaiwar.workshop.tables.ledger import Ledger
from tests.content.kinds import SHORT, meaning_of_game
from tests.content.overlays import OVERLAYS

_VALUE = re.compile(rb'"[^"\n]*"|-?\d+|\[[^\[\]\n]*\]|\{[^{}\n]*\}')
_ODD_VALUES = (b"null", b"0", b"-1", b"9" * 25, b'""', b'"\\u0000"', b'"$edit"', b"[]", b"{}")
_ZIP_HEADER = re.compile(b"PK(?:\1\2|\3\4|\5\6)")
_CELL = re.compile(rb'"[^"\n]*"(?=[,\r\n])')
_ODD_CELLS = (b"", b"-1", b"9" * 25, b"nan", b"=A1", b"3-Jan", b'"a\nb"', b"1,5", b"[", b"{a: b}")
_ODD_BYTES = b"\0\1\x08\x0c\x7f\x80\xff./\\:"


@cache
def _autosave(box):
    """A save, and the lines of a journal with each kind of entry."""
    game, lines = sinaiwar.new_game(f"{box}/{SHORT[box]}", 3), []
    save, order = game.save_text(), StandingOrder("arab", "nothing", SUGGESTED)
    commands = {
        3: Action(intervention=Intervention(note="Lunch")),
        6: Action(order=order),
        9: Action(cancel=order),
        12: Action(intervention=Intervention(rewind=7)),
        15: Action(intervention=Intervention(look="arab")),
    }
    edition = Edition(game)
    for number in range(20):
        if number == 10:
            lines.append(edition.restatement())
        if draft := game.decision.draft:
            lines.append(journal.sketch_line(draft.proposal))
        action = commands.get(number) or Action((random_choice(game, 3),))
        game.perform(action)
        lines.append(journal.line(action))
    return save, [line.encode() for line in lines]


def _damaged_journal(lines, random):
    lines = lines[: random.randint(1, len(lines))]
    values = _VALUE.findall(b"".join(lines))
    for _ in range(random.choice([1, 1, 2, 4])):
        at, chance = random.randrange(len(lines)), random.random()
        line = lines[at]
        if chance < 0.7 and (old := _VALUE.search(line, random.randrange(len(line) + 1))):
            new = random.choice(random.choice([values, values, _ODD_VALUES]))
            lines[at] = line[: old.start()] + new + line[old.end() :]
        elif chance < 0.85:
            lines[at] = random.choice([b"", line + line, random.choice(lines)])
        else:
            cut = random.randrange(len(line) + 1)
            lines[at] = line[:cut] + random.choice([b"", random.randbytes(1) + line[cut + 1 :]])
    if random.random() < 0.8:  # or the checksum would hide all that lies behind it
        lines = [
            journal.sealed(line.rpartition(journal.CHECKSUM)[0]) + b"\n"
            if journal.CHECKSUM in line
            else line
            for line in lines
        ]
    return b"".join(lines)


def journal_is_read(folder, random):
    """Whatever the journal holds, the game must open, be shown, and be saved."""
    (text, lines), save = _autosave(random.choice(games.GAMES)), folder / "game.yaml"
    save.write_text(text, encoding="utf-8")
    damaged = _damaged_journal(lines, random)
    journal.journal_path(save).write_bytes(journal.heading(text).encode() + damaged)
    game = sinaiwar.load(save)
    whole = not game.notices
    game.notices.clear()
    game.save(folder / "again.yaml")
    assert meaning_of_game(sinaiwar.load(folder / "again.yaml")) == meaning_of_game(game)
    with _at_home(folder / "home"):
        assert Controller(Table(game.rules, game)).table.own.scene.headline
    return whole


@cache
def _zip(method):
    members = {
        f"{box}/{file_name(part)}": text for box, (part, text) in OVERLAYS["chart_changes"].items()
    }
    members["crisis/art/counters/טנק.png"] = b"\x89PNG\r\n\x1a\n" + bytes(50)
    members["crisis/scenarios/mine.yaml"] = (SCENARIOS / "crisis/botzer.yaml").read_bytes()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return packed.getvalue()


def _damaged_zip(random):
    """Chiefly in its headers, since a checksum guards the rest."""
    raw = bytearray(_zip(random.choice([zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])))
    headers = [found.start() for found in _ZIP_HEADER.finditer(raw)]
    for _ in range(random.choice([1, 1, 2, 4, 8])):
        near_a_header = min(random.choice(headers) + random.randrange(76), len(raw) - 1)
        at = near_a_header if random.random() < 0.9 else random.randrange(len(raw))
        raw[at] = random.choice([random.choice(_ODD_BYTES), random.randrange(256)])
    if random.random() < 0.3:  # a name is given twice, and the two must agree
        old = random.choice(re.findall(rb"[a-z]{3,}(?=[/.])", raw))
        raw = raw.replace(old, bytes(random.choices(b"../\\:aA \0\xff", k=len(old))))
    return raw[: random.randrange(len(raw))] if random.random() < 0.03 else raw


def _at_home(home):
    return mock.patch.dict(os.environ, SINAIWAR_HOME=str(home))


def _files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def zip_is_read(folder, random):
    """What is imported must stay in the user's folder, and travel on to another unchanged."""
    path, home, other = folder / "set.zip", folder / "users/first", folder / "users/second"
    path.write_bytes(_damaged_zip(random))
    with _at_home(home):
        try:
            imported = import_set(path)
        except FileError as error:
            assert str(path) in error.file and error.cause.isprintable(), error
            assert len(_files_in(folder)) == 1
            return False
        assert imported.files == len(_files_in(home)) == len(_files_in(folder)) - 1
        export_set(folder / "again.zip")
    with _at_home(other):
        import_set(folder / "again.zip")
    assert _files_in(other) == _files_in(home)
    return True


@cache
def _tables(box):
    desk = Desk(box)
    ledgers = {part: Ledger(desk, part) for part in desk.parts if not part.startswith("maps/")}
    return [(p, id) for p, each in ledgers.items() for id, s in each.sheets.items() if s.columns]


def _damaged_csv(raw, random):
    cells = _CELL.findall(raw)
    for _ in range(random.choice([1, 1, 2, 4])):
        chance, at = random.random(), random.randrange(len(raw) + 1)
        if chance < 0.7 and (old := _CELL.search(raw, at) or _CELL.search(raw)):
            new = random.choice(random.choice([cells, _ODD_CELLS]))
            raw = raw[: old.start()] + new + raw[old.end() :]
        elif chance < 0.85:
            lines = raw.splitlines(keepends=True) or [b""]
            lines[random.randrange(len(lines))] = random.choice([b"", random.choice(lines)])
            raw = b"".join(lines)
        else:
            raw = raw[:at] + random.choice([b"", random.randbytes(1) + raw[at + 1 :]])
    return raw


def csv_is_read(folder, random):
    """What is taken in must be open to review, and come back unchanged from the next export."""
    box, path, again = random.choice(games.GAMES), folder / "table.csv", folder / "again.csv"
    with _at_home(folder / "home"):
        (part, id), desk = random.choice(_tables(box)), Desk(box)
        exchange.export(Ledger(desk, part), id, path)
        path.write_bytes(_damaged_csv(path.read_bytes(), random))
        try:
            exchange.import_file(Ledger(desk, part), id, path)
        except FileError as error:
            assert str(path) in error.file and error.cause.isprintable(), error
            assert not Desk(box).own
            return False
        ledger = Ledger(Desk(box), part)
        review(ledger)
        exchange.export(ledger, id, again)
        assert not exchange.import_file(ledger, id, again).changed
    return True


TRIALS = {"journal": journal_is_read, "zip": zip_is_read, "csv": csv_is_read}
