"""Charts and counters at the workshop's benches."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from sinaiwar import games
from tests.ui.workshop.owner import CONTROL, KEY, Owner

SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def owner(hands):
    hands.window.resize(1366, 768)
    return Owner(hands).sit_down("crisis", "Charts", "Ground Combat")


def combat():
    return games.game_box("crisis").charts()["combat"]


def test_a_value_is_tagged_previewed_undone_confirmed_and_reset(owner):
    hands, ours = owner.hands, owner.text("7", "3_1")
    owner.type("7", "3_1", "bkth")
    assert (combat().cell("7", "3_1"), owner.state("7", "3_1")) == ("BKTH", "changed")
    assert next(row for row in owner.bench.chart.chart.rows if row.id == "7").owned == ["3_1"]
    hands.key(KEY.Key_Z, CONTROL)
    assert (owner.text("7", "3_1"), owner.state("7", "3_1")) == (ours, "")
    hands.press("Redo")
    owner.click("7", "1_3")
    owner.choose("Confirm", "Confirm rows")
    assert [owner.state("7", id) for id in ("1_3", "3_1")] == ["confirmed", "changed"]
    assert combat().row("7").provenance == "owner"
    owner.choose("Reset", "Reset cells")
    assert [owner.state("7", id) for id in ("1_3", "1_2")] == ["", "confirmed"]
    owner.type("8", "1_3", "EX")
    owner.click("7", "1_3")
    owner.choose("Reset", "Reset rows")
    assert (combat().row("7").owned, combat().row("8").owned) == ([], ["1_3"])
    owner.choose("Reset", "Reset the table")
    assert not list(owner.bench.desk.folder.iterdir())


def test_a_value_entered_as_we_had_it_is_confirmed(owner):
    owner.click("7", "1_3")
    for _ in range(2):
        owner.hands.key(KEY.Key_Return)
    assert not owner.bench.desk.own
    owner.type("7", "3_1", "bldr")
    owner.click("8", "1_3")
    owner.paste("A1R\tD1")
    cells = (("7", "3_1"), ("8", "1_3"), ("8", "1_2"))
    assert [owner.state(*cell) for cell in cells] == ["confirmed", "confirmed", "changed"]
    owner.hands.key(KEY.Key_Z, CONTROL)
    assert [owner.state(*cell) for cell in cells] == ["confirmed", "", ""]


def test_a_pasted_block_is_kept_whole_with_its_bad_cells_marked(owner):
    hands = owner.hands
    owner.click("14", "6_1")
    owner.paste("EX\tD9X\r\n02-Jan\tEX2\r\n")
    assert "'D9X' under '7:1' must be a result" in owner.told
    assert "2 cells are marked" in owner.told
    cells = [(row, column) for row in ("14", "15_or_more") for column in ("6_1", "7_1")]
    assert [owner.state(*cell) for cell in cells] == ["changed", "faulty", "faulty", "changed"]
    owner.click("15_or_more", "6_1")
    assert "taken it for a date" in owner.bench.trouble.text()
    owner.paste("A1\tA1\tA1")
    assert "room for 1 of 2" in owner.told
    owner.click("14", "6_1")
    owner.click("15_or_more", "7_1", SHIFT)
    hands.key(KEY.Key_C, CONTROL)
    assert QApplication.clipboard().text() == "EX\tD9X\n02-Jan\tEX2\n"
    owner.paste("D1")
    assert [combat().cell(*cell) for cell in cells] == ["D1"] * 4
    assert not owner.bench.trouble.isVisible()


def test_a_chart_takes_another_column_and_another_band(owner):
    owner.click("7", "7_1")
    owner.choose("Rows and", "Add a copy of this column")
    owner.type("(labels)", "7_1_2", "8:1")
    owner.click("15_or_more", "1_1")
    owner.choose("Rows and", "Add a copy of this row")
    assert "overlaps" in owner.bench.trouble.text()
    owner.type("15_or_more", "(labels)", "15")
    owner.type("15_or_more_2", "(labels)", "16 or more")
    assert combat().table.columns[-1].label == "8:1"
    assert combat().row_for(20).id == "15_or_more_2"


@pytest.mark.slow
def test_a_table_and_then_the_set_go_out_and_come_back(owner, tmp_path):
    owner.type("7", "3_1", "BKTH")
    owner.file("Export CSV", tmp_path / "mine.csv")
    owner.file("Export set", tmp_path / "mine.zip")
    for button, name in (("Import CSV", "mine.csv"), ("Import set", "mine.zip")):
        owner.choose("Reset", "Reset the table")
        owner.file(button, tmp_path / name)
        assert owner.text("7", "3_1") == combat().cell("7", "3_1") == "BKTH"
    owner.file("Import set", tmp_path / "mine.csv")
    assert owner.told.startswith("⚠") and "mine.csv" in owner.told


def test_what_the_disk_refuses_stays_in_the_cell(owner):
    folder = owner.bench.desk.folder
    folder.parent.mkdir(parents=True)
    folder.write_text("in the way")
    owner.type("7", "3_1", "BKTH")
    assert "combat.yaml" in owner.told
    folder.unlink()
    owner.hands.key(KEY.Key_Return)
    assert combat().cell("7", "3_1") == "BKTH"


def test_the_checklist_leads_to_the_place_and_ticks_it_off(hands):
    owner = Owner(hands).sit_down("crisis", "Checklist")
    charts = owner.bench.lists["Charts"]
    lines = [charts.topLevelItem(n) for n in range(charts.topLevelItemCount())]
    weights = [float(line.text(2).replace("–", "0")) for line in lines]
    assert weights == sorted(weights, reverse=True) and weights[0] > weights[-1]
    title = lines[0].text(0)
    hands.click(charts.viewport(), charts.visualItemRect(lines[0]).center())
    assert owner.bench.model.sheet.title == title
    assert "reconstructed" in owner.bench.detail.text()
    owner.choose("Confirm", "Confirm the table")
    hands.press("Checklist")
    last = charts.topLevelItem(len(lines) - 1)
    assert (last.text(0), last.text(1)) == (title, "✓ yours")


def test_a_pasted_table_brings_its_own_columns_and_others_can_be_removed(owner):
    rows = [f"{roll}\tA1R\tEX\tEX2\tD1R\tD2R" for roll in ("≤4", "5-9", "10+")]
    owner.paste("\n".join(["DR\t1-4\t1:1\t1,5:1\t03:01\t8:1+", *rows]))
    table = combat().table
    assert [column.label for column in table.columns] == ["1:4", "1:1", "3:2", "3:1", "8:1"]
    assert table.provenance == "owner"
    assert combat().row_for(7).cells == ["A1R", "EX", "EX2", "D1R", "D2R"]
    owner.hands.key(KEY.Key_Z, CONTROL)
    owner.click("7", "1_3")
    owner.click("7", "1_2", SHIFT)
    owner.choose("Rows and", "Remove these columns")
    assert combat().table.columns[0].label == "1:1"
    owner.type("(labels)", "2_1", "9:1")
    assert "must rise from left to right" in owner.bench.trouble.text()
    owner.open_table("Snafu")
    owner.choose("Rows and", "Remove this column")
    assert len(owner.bench.model.sheet.columns) == 5, "the rules know these by name"


def test_arrivals_and_conversions_are_edited_as_tables(hands):
    owner = Owner(hands).sit_down("crisis", "Counters", "Arrivals")
    owner.type("HQ-500", "turn", "6")
    owner.choose("Rows and", "Add a copy of this row")
    assert "arrives twice" in owner.bench.trouble.text()
    owner.type("HQ-500 (2)", "units", "T433, TLapidot")
    owner.type("T433", "entries", "c")
    owner.type("HQ-500", "units", "HQ-500, Keren, T429, T430")
    owner.click("IVilner", "turn")
    owner.choose("Rows and", "Remove this row")
    owner.open_table("Conversions")
    owner.click("1", "carrier")
    owner.choose("Rows and", "Remove this row")
    mine = games.game_box("crisis").components()
    arrivals = {each.units[0]: (each.turn, each.entries) for each in mine.schedule.arrivals}
    assert (arrivals["HQ-500"], arrivals["T433"]) == ((6, ["A"]), (6, ["C"]))
    assert "IVilner" not in arrivals and len(mine.roster.conversions) == 2
    for title in ("Conversions", "Arrivals"):
        owner.open_table(title)
        owner.choose("Reset", "Reset the table")
    assert not owner.bench.desk.own
