from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from sinaiwar.content.charts import ChartFile, Column, Row
from sinaiwar.content.provenance import MEANING
from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.scene import Counter, Face, Livery
from sinaiwar.ui.boards import BoardView, ChartView, paint_board
from sinaiwar.ui.boards.boxes import plan_box
from sinaiwar.ui.boards.tables import fitted_table

pytestmark = pytest.mark.usefixtures("qapp")

LEFT = Qt.MouseButton.LeftButton
NAVY = "#1f3f66"
FACE = Face(Livery("#00c000", "#000000", "#ffffff"), symbol="infantry")
PROSE = "A long cell that has to be wrapped over several lines to stay in its column"


def counters(*ids):
    return tuple(Counter(str(id), "blue", FACE) for id in ids)


def board(height=1000):
    slots = (Cell(counters("under", "over"), "1"), Cell(counters("alone"), "2"), Cell(label="3"))
    boxes = (
        Box("ready", "Ready", (50, 100, 300, 300), NAVY, cells=(Cell(counters("a", "b")),)),
        Box("mission", "Mission", (400, 100, 700, 140), NAVY, "slots", slots),
        Box("low", "Low", (50, height - 190, 300, 140), NAVY, cells=(Cell(counters("z")),)),
    )
    return Board(f"air{height}", "Air", "Air display", "Day one", height, boxes)


@pytest.fixture
def view(qtbot):
    view = BoardView()
    qtbot.addWidget(view)
    view.resize(900, 500)
    view.set_board(board())
    view.show()
    return view


@pytest.fixture
def heard(view):
    heard = []
    for name in ("counter_clicked", "counter_picked", "counter_dropped", "box_clicked"):
        getattr(view, name).connect(lambda *values, name=name: heard.append((name, *values)))
    return heard


def drag(qtbot, view, start, end):
    qtbot.mousePress(view, LEFT, pos=start)
    qtbot.mouseMove(view, (start + end) / 2)
    qtbot.mouseMove(view, end)
    qtbot.mouseRelease(view, LEFT, pos=end)


@pytest.mark.parametrize("layout", ["tray", "slots", "track"])
@pytest.mark.parametrize("count", [1, 7, 120])
@pytest.mark.parametrize("per_cell", [1, 2, 30])
def test_every_counter_fits_its_box(layout, count, per_cell):
    cells = tuple(
        Cell(counters(*range(first, min(first + per_cell, count))), f"Group {first}", "due")
        for first in range(0, count, per_cell)
    )
    plan = plan_box(Box("b", "Box", (40, 100, 420, 260), NAVY, layout, cells, lines=(PROSE,)))
    body = QRectF(40, 132, 420, 228)
    assert len(plan.places) == count
    assert all(body.contains(place.rect) for place in plan.places)
    if layout != "slots" or per_cell == 1:
        assert not any(a.rect.intersects(b.rect) for a, b in combinations(plan.places, 2))


@pytest.mark.parametrize("layout", ["tray", "slots", "track", "table", "text"])
def test_a_box_may_be_empty(layout):
    assert plan_box(Box("b", "Box", (0, 0, 200, 90), NAVY, layout)).page.words == ["BOX"]


@pytest.mark.parametrize("layout", ["text", "tray"])
def test_lines_wrap_and_lose_no_word(layout):
    words = plan_box(Box("b", "", (0, 0, 220, 120), NAVY, layout, lines=(PROSE,))).page.words
    assert len(words) > 1
    assert " ".join(words) == PROSE


def test_a_table_wraps_its_long_column_and_not_its_short_ones():
    table = Table(("Roll", "Result"), (("2 to 6", PROSE), ("7", "None")), 0, 1)
    words = plan_box(Box("b", "", (0, 0, 300, 200), NAVY, "table", table=table)).page.words
    assert "2 to 6" in words
    assert PROSE not in words
    assert PROSE in " ".join(words)
    assert fitted_table(table, 300, 70, 17).height <= 70


@pytest.mark.parametrize("id", ["a", "under", "over"])
def test_a_counter_is_clicked_even_in_a_pair(qtbot, view, heard, id):
    qtbot.mouseClick(view, LEFT, pos=view.point_of_counter(id))
    assert heard == [("counter_clicked", id)]


def test_a_box_reports_the_cell_under_the_pointer(qtbot, view, heard):
    qtbot.mouseClick(view, LEFT, pos=view.point_of_box("mission"))
    qtbot.mouseClick(view, LEFT, pos=view.point_of_box("mission", 2))
    assert heard == [("box_clicked", "mission", -1), ("box_clicked", "mission", 2)]


def test_an_unlit_counter_in_an_open_box_stands_for_its_slot(qtbot, view, heard):
    view.set_highlights(frozenset({"a"}), "a", frozenset({"mission"}))
    qtbot.mouseClick(view, LEFT, pos=view.point_of_counter("alone"))
    assert heard == [("box_clicked", "mission", 1)]


def test_a_lit_counter_is_dragged_to_a_slot(qtbot, view, heard):
    view.set_highlights(frozenset({"a"}), None, frozenset())
    view.counter_picked.connect(
        lambda id: view.set_highlights(frozenset({id}), id, frozenset({"mission"}))
    )
    drag(qtbot, view, view.point_of_counter("a"), view.point_of_box("mission", 2))
    assert heard == [("counter_picked", "a"), ("counter_dropped", "a", "mission", 2)]


def test_a_carried_counter_follows_the_pointer_and_is_not_dropped_on_paper(qtbot, view, heard):
    view.set_highlights(frozenset({"a"}), None, frozenset())
    paper, on_its_body = QPoint(600, 350), QPoint(600, 366)
    qtbot.mousePress(view, LEFT, pos=view.point_of_counter("a"))
    qtbot.mouseMove(view, paper)
    assert view.grab().toImage().pixelColor(on_its_body).red() < 60
    qtbot.mouseRelease(view, LEFT, pos=paper)
    assert view.grab().toImage().pixelColor(on_its_body).red() > 200
    assert heard == [("counter_picked", "a")]


def test_an_unlit_counter_cannot_be_dragged(qtbot, view, heard):
    drag(qtbot, view, view.point_of_counter("a"), view.point_of_box("mission", 2))
    assert heard == []


def test_hovering_names_the_counter_and_then_nothing(qtbot, view):
    hovered = []
    view.counter_hovered.connect(hovered.append)
    qtbot.mouseMove(view, view.point_of_counter("b"))
    qtbot.mouseMove(view, view.point_of_box("ready"))
    assert hovered == [*counters("b"), None]


def test_only_a_tall_board_scrolls(qtbot, view, heard):
    assert view.bar.maximum() == 0
    view.set_board(board(2400))
    qtbot.mouseClick(view, LEFT, pos=view.point_of_counter("z"))
    assert view.bar.value() > 0
    assert heard == [("counter_clicked", "z")]


def test_export_draws_the_counters_to_scale():
    image = QImage(800, 500, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_board(painter, board(), 800)
    rect = plan_box(board().boxes[0]).places[0].rect
    colour = image.pixelColor(round(rect.center().x() / 2), round(rect.bottom() / 2) - 5)
    assert colour.green() > 150 > 60 > colour.red()


def test_a_chart_shows_its_rules_and_where_its_values_come_from(qtbot):
    rows = [
        Row(id="a", label="2 to 6", cells=["Miss"], provenance="printed"),
        Row(id="b", label="7 or more", cells=["Hit"], provenance="reconstructed", rule="5.2a"),
    ]
    view = ChartView()
    qtbot.addWidget(view)
    view.resize(700, 500)
    view.set_chart(
        ChartFile(
            chart="fire",
            title="Fire",
            rule="5.2",
            provenance="printed",
            heading="Roll",
            columns=[Column(id="result", label="Result")],
            rows=rows,
            notes=["Two dice."],
        )
    )
    view.show()
    words = view.words()
    assert {"5.2", "Hit", "Two dice.", MEANING["printed"], MEANING["reconstructed"]} <= set(words)
    assert words.count("printed") == 1
    with qtbot.waitSignal(view.rule_clicked) as clicked:
        qtbot.mouseClick(view, LEFT, pos=view.point_of_rule("5.2a"))
    assert clicked.args == ["5.2a"]
