"""The scenario bench and the library's own scenarios, by mouse and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

import sinaiwar
from sinaiwar import games
from sinaiwar.content.reader import read
from sinaiwar.ui.shelves import UnsoundCard
from tests.ui.workshop.designer import CONTROL, Designer, Key

SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def designer(hands):
    hands.window.resize(1366, 768)
    return Designer(hands).sit_down("crisis").start_from("Ambush at Botzer")


def on_disk(designer):
    return read(designer.editor.design.path).data


def units(designer):
    return on_disk(designer)["set_up"]["units"]


def test_a_piece_is_dragged_out_moved_reduced_flipped_removed_and_brought_back(designer, hands):
    designer.drag_out("israeli 460 196", "3126")
    assert units(designer)["3126"] == ["T196"]
    designer.drag("3126", "3127")
    hands.key(Key.Key_R)
    assert "3126" not in units(designer)
    assert units(designer)["3127"] == ["T196/3"]
    hands.press("Flip")
    assert units(designer)["3127"] == ["T196"]
    hands.key(Key.Key_Delete)
    assert "3127" not in units(designer)
    for _ in range(2):
        hands.key(Key.Key_Z, CONTROL)
    assert units(designer)["3127"] == ["T196/3"]
    hands.press("Redo")
    assert units(designer)["3127"] == ["T196"]
    assert hands.window.size().toTuple() == (1366, 768)


def test_problems_are_listed_lead_to_their_place_and_bar_play(designer, hands):
    hands.click(designer.editor.tray.list.viewport(), designer.find("460 196"))
    designer.click_hex("3030")
    designer.turn_to("Turns and area")
    designer.set("Last turn", "3:")
    assert designer.problems() == [
        "Turns and area: “Last turn” comes before the turn of the set-up",
        "3030: units of both sides are in one hex",
    ]
    assert (on_disk(designer)["last_turn"], units(designer)["3030"]) == ("3", ["Inf8", "T196"])
    designer.click_problem(1)
    assert designer.editor.board.highlights.beacon == "3030"
    hands.press("Play solo")
    assert "cannot be played yet" in designer.status
    assert designer.editor.panel.controls["Last turn"].input.hasFocus()


@pytest.mark.slow
def test_a_stack_fans_out_and_the_keyboard_alone_places_a_counter(designer, hands):
    board, tray = designer.editor.board, designer.editor.tray
    designer.click_hex("2724")
    hands.drag(board, board.point_of_fanned("T142"), board.point_of("2726"))
    assert units(designer)["2726"] == ["T142"]
    designer.find("460 196")
    tray.list.setFocus()
    for key in (
        Key.Key_Down,
        Key.Key_Return,
        Key.Key_3,
        Key.Key_1,
        Key.Key_2,
        Key.Key_6,
        Key.Key_Return,
    ):
        hands.key(key)
    assert units(designer)["3126"] == ["T196"]
    designer.set("Hex", "99x")
    assert "“99x” is not a hex" in designer.status


@pytest.mark.slow
def test_own_scenarios_are_renamed_copied_shelved_and_deleted(designer, hands, qtbot):
    title = "<b>Mine</b> & yours"
    designer.set("Title", title)
    designer.type(designer.bench.name, "Botzer")
    assert "called crisis/botzer already" in designer.status
    designer.type(designer.bench.name, "Lake Road")
    hands.press("Copy")
    designer.drag("2729", "2724")
    assert list(games.own_scenarios()) == ["crisis/lake-road-copy", "crisis/lake-road"]
    (games.own_folder("crisis") / "torn.yaml").write_text("scenario: [", encoding="utf-8")

    hands.press("Back")
    library = hands.window.library
    shelf = library.shelves[1]
    hands.click(library.tabs[1])
    qtbot.waitUntil(
        lambda: isinstance(shelf.own["crisis/lake-road-copy"], UnsoundCard), timeout=60_000
    )
    assert "both sides" in shelf.own["crisis/lake-road-copy"].fault.text()
    assert "line 1" in shelf.own["crisis/torn"].fault.text()
    hands.settle()
    assert len({card.y() for card in shelf.own.values()}) == 1, "three stand abreast"
    labels = shelf.own["crisis/lake-road"].findChildren(QLabel)
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    assert title in [each.text() for each in labels]

    hands.click(
        next(b for b in hands.buttons() if b.accessibleName() == "Edit: crisis/lake-road-copy")
    )
    assert designer.problems() == ["2724: units of both sides are in one hex"]
    hands.press("Delete")
    hands.press("Delete it")
    assert list(games.own_scenarios()) == ["crisis/lake-road", "crisis/torn"]
    assert sinaiwar.new_game("crisis/lake-road").rules.listing.title == title


@pytest.mark.slow
def test_typing_is_one_step_to_undo_and_a_block_of_hexes_is_picked(designer, hands):
    designer.set("Title", "One step")
    hands.press("Undo")
    assert on_disk(designer)["title"] == "Ambush at Botzer"
    designer.turn_to("Turns and area")
    designer.set("Playing area", "")
    hands.click(designer.control("Playing area").picker)
    designer.click_hex("2423")
    designer.click_hex("2626", SHIFT)
    assert on_disk(designer)["area"] == ["2423-26", "2523-25", "2623-26"]


@pytest.mark.slow
def test_a_number_that_is_typed_is_kept_on_leaving_its_page(designer, hands):
    designer.turn_to("Victory")
    designer.type(designer.control("Par").input, "12", enter=False)
    designer.turn_to("Briefing")
    assert on_disk(designer)["victory"]["par"] == "12"
