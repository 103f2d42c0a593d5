"""Tables of charts and counters, and the CSV files that carry them."""

import csv

import pytest

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.workshop import checklist, spreadsheets
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables import editing, exchange
from sinaiwar.workshop.tables.faults import review
from sinaiwar.workshop.tables.ledger import Ledger, counter_parts

WEAPON = ("weapons", "30mm Aden", "strafe")
UNIT = "il-36/77-7-c-arm-bn"


class Table:
    def __init__(self, game, part, sheet=""):
        self.desk, self.part, self.sheet = Desk(game), part, sheet

    @property
    def ledger(self):
        return Ledger(self.desk, self.part)

    def enter(self, *cells):
        editing.enter(self.ledger, {(self.sheet, *cell[:2]): cell[2] for cell in cells}, "Edit")

    def take(self, path, text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return exchange.import_file(self.ledger, self.sheet, path)

    @property
    def faults(self):
        return {spot[1:]: cause for spot, cause in review(self.ledger).faults.items()}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "table.csv"


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_every_table_round_trips_and_every_line_has_a_preview(game, file):
    desk = Desk(game)
    for part in (p for p in desk.parts if not p.startswith("maps/")):
        ledger = Ledger(desk, part)
        for id, sheet in ledger.sheets.items():
            if sheet.columns:
                exchange.export(ledger, id, file)
                found = exchange.import_file(ledger, id, file)
                assert (found.changed, found.remarks) == ([], []), (part, id)
    assert not desk.own
    for ledger in (Ledger(desk, part) for part in counter_parts(desk)):
        counters = ledger.layout.in_use(desk.box.components())
        for key in ledger.lines:
            specimen = ledger.layout.specimen(counters, *key)
            assert specimen.faces or specimen.card, key


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_confirming_everything_empties_the_checklist_and_resetting_empties_the_set(game):
    desk, measure = Desk(game), checklist.influence(game)
    assert checklist.counters(desk, measure)[0].influence > 0
    ledgers = [Ledger(desk, part) for part in counter_parts(desk)]
    for ledger in ledgers:
        editing.confirm(ledger, [spot for key in ledger.lines for spot in ledger.spots(*key)])
        assert not desk.problems(ledger.part)
    assert not any(item.left for item in checklist.counters(desk, measure))
    for ledger in ledgers:
        for sheet in ledger.sheets:
            editing.reset_sheet(Ledger(desk, ledger.part), sheet)
    assert not desk.own


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Weapon,Strafe\n30mm Aden,1.5\n", "utf-8-sig"),
        ("Weapon;Strafe\r\n30mm Aden;1,5\r\n", "utf-8"),
        ('Weapon,Strafe\n30mm Aden,"1,5"', "utf-8"),
        ("sep=;\nWeapon;Strafe\n30mm Aden;1,50\n", "utf-8"),
        ("Weapon\tStrafe\r\n30mm Aden\t1,5\r\n", "utf-16"),
        ("Mes armes, vérifiées;\n;\nWeapon;Strafe\n;\n\n30mm Aden;1,5\n;\n", "cp1252"),
        (",STRAFE ,Notes,weapon\n,1.5,from the card,30MM ADEN\n", "utf-8"),
    ],
)
def test_a_file_is_read_as_spreadsheets_save_it(file, text, encoding):
    table = Table("elusive", "counters", "weapons")
    assert table.take(file, text, encoding).changed == [WEAPON]
    assert table.desk.box.components().counters.weapons["30mm Aden"].strafe == 1.5


def test_a_cell_that_says_nan_is_no_change_the_second_time(file):
    table, text = Table("elusive", "counters", "weapons"), "Weapon,Strafe\n30mm Aden,nan\n"
    assert [table.take(file, text).changed for _ in range(2)] == [[WEAPON], []]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("PK\x03\x04", "save the sheet as CSV"),
        ("a,b\n1,2\n", "no row has the headings"),
        ("Weapon,Strafe\n30mm Adan,1\n", "line 2: the table has no row '30mm Adan' .did you mean"),
        ("Weapon,Strafe\n30mm Aden,1,5\n", "line 2: the row has more cells"),
        ("Weapon,Strafe\n30mm Aden,2\n30mm Aden,3\n", "line 3: .* already given on line 2"),
        ("Weapon,Strafe,Strafe\n30mm Aden,2,3\n", "given twice"),
        ('Weapon,Strafe\n30mm Aden,"2\n', "line 2: .*quotation"),
        ("Weapon,Strafe\n05-Jun,2\n", "line 2: .*taken it for a date"),
    ],
)
def test_a_file_that_cannot_be_made_out_changes_nothing(file, text, cause):
    table = Table("elusive", "counters", "weapons")
    with pytest.raises(FileError, match=cause):
        table.take(file, text)
    assert not table.desk.own


def test_odds_that_became_times_are_known_again_and_dates_are_marked(file):
    table = Table("crisis", "charts/combat")
    table.take(file, '"Two dice, modified",03:01,1:02:00 AM\n7,BKTH,2/1/2026\n')
    assert table.ledger.text(("", "7", "3_1")) == "BKTH"
    assert list(table.faults) == [("7", "1_2")]
    assert "taken it for a date" in table.faults["7", "1_2"]


def test_a_file_may_divide_the_rolls_otherwise(file):
    table = Table("elusive", "charts/shots")
    table.take(file, "Roll,Result\n11 or less,-\n12-13,D\n14,C\n15,C\n16+,K\n")
    chart = table.desk.box.charts()["shots"]
    assert [chart.row_for(roll).cells[0] for roll in (11, 13, 14, 19)] == ["-", "D", "C", "K"]


def test_exported_text_is_no_formula_and_comes_back_the_same(file):
    table = Table("crisis", "counters", "units")
    texts = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "'=x", "1/2", 'a;=b,"c"', "'plain"]
    ids = [line.id for line in table.ledger.sheets["units"].lines[: len(texts)]]
    table.enter(*((id, "name", text) for id, text in zip(ids, texts, strict=True)))
    exchange.export(table.ledger, "units", file)
    with file.open(encoding="utf-8-sig") as lines:
        assert not [
            cell for row in csv.reader(lines) for cell in row if cell.startswith(tuple("=+-@"))
        ]
    editing.reset_sheet(table.ledger, "units")
    exchange.import_file(table.ledger, "units", file)
    assert [table.ledger.text(("units", id, "name")) for id in ids] == texts
    assert spreadsheets.pasted(spreadsheets.copied([texts])) == [texts]


def test_every_faulty_cell_is_found_and_outlives_the_program():
    table = Table("crisis", "counters", "kinds")
    table.enter(
        ("il_tank", "ma", "fast"),
        ("il_tank", "range", "2"),
        ("il_mech", "combat", "4 3 2"),
        ("il_mech", "ma", "9"),
        ("il_leg", "move", "trakced"),
    )
    faults = Table("crisis", "counters", "kinds").faults
    assert faults.keys() == {("il_tank", "ma"), ("il_mech", "combat"), ("il_leg", "move")}
    assert "one, two or four figures" in faults["il_mech", "combat"]
    assert "did you mean 'tracked'" in faults["il_leg", "move"]


def test_a_unit_follows_its_class_until_it_has_a_value_of_its_own():
    units, classes = (Table("valley", "counters", sheet) for sheet in ("units", "classes"))
    classes.desk, spot = units.desk, ("units", UNIT, "move.av")
    ours = units.ledger.text(spot)
    classes.enter(("il_tank_bn", "move.av", "11"))
    assert (units.ledger.text(spot), units.ledger.standing(spot)) == ("11", "changed")
    units.enter((UNIT, "move.av", ours))
    assert units.desk.box.components().counters.units[UNIT].faces["move"].av == int(ours)


def test_a_file_may_have_other_bands_and_attack_values_for_columns(file):
    table = Table("crisis", "charts/antitank")
    table.take(file, "My table;;;;\n;1-2;3-6;7-10;≥11\n3 or less;0;0;0;1\n4+;0;1;1;2\n")
    chart = table.desk.box.charts()["antitank"]
    assert [chart.read(chart.rolled(5, chart.column_for(n).id)) for n in (2, 3, 40)] == [*"012"]
    table = Table("elusive", "charts/bombing")
    rows = [f"{n},{n}9,{n}8,{n}7,{n}6,{n}5" for n in range(1, 5)]
    table.take(file, "\n".join(["Success,½,1,2,5,10", *rows]))
    labels = [column.label for column in table.desk.box.charts()["bombing"].table.columns]
    assert labels == ["0.5", "1", "2", "5", "10", "PGM", "ARM"]
    table.enter(("(labels)", "1", "1 or 2"), ("(labels)", "pgm", "3"))
    assert set(table.faults) == {("(labels)", "1"), ("(labels)", "pgm")}


def test_a_cell_of_a_card_has_the_provenance_that_the_card_gives_it():
    ledger = Table("elusive", "counters").ledger
    sources = [ledger.provenance((*WEAPON[:2], column)) for column in ("value", "kind")]
    assert sources == ["sourced", "reconstructed"]
    assert ledger.provenance(("weapons", "30mm DEFA", "strafe")) == "printed"
