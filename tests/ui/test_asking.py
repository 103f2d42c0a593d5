"""Asking why, by mouse and by key."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from sinaiwar.ui.aids.asking.why import Why
from tests.games.elusive.bench import Bench as Sky
from tests.games.valley.field import ISRAELI_TANKS, SYRIAN_TANKS, Field
from tests.ui.sitting import sit_at
from tests.ui.test_crisis_controls import open_at

KEY, RIGHT = Qt.Key, Qt.MouseButton.RightButton


def card(hands):
    return hands.screen.aids.find(Why).card


def answer(hands):
    assert card(hands).isVisible()
    return " ".join(card(hands).view.words())


def follow(hands, words):
    view = card(hands).view
    labels = ["chart"] * bool(view.answer.on_chart) + [label for label, _ in view.answer.further]
    number = next(n for n, label in enumerate(labels, 1) if words in label)
    hands.click(view, view.point_of(str(number)))


@pytest.fixture
def field(hands):
    field = Field()
    field.unit(ISRAELI_TANKS, "30.22")
    field.unit(SYRIAN_TANKS, "30.20")
    field.activities("il-36", objectives=["30.20", "30.20"]).throw(8)
    sit_at(hands, field)
    return field


def test_the_button_makes_the_next_click_ask_and_not_move(hands, field):
    hands.click_hex("30.22")
    hands.press("Why?")
    hands.click_hex("29.22")
    assert "29.22: 2 MP" in answer(hands)
    assert hands.game.account.decisions == 0
    assert QApplication.overrideCursor() is None
    hands.click(card(hands).view, card(hands).view.point_of_rule("BCS 4.1"))
    assert hands.screen.stage.rules.title.text().startswith("BCS 4.1 ")
    hands.key(KEY.Key_Escape)
    hands.key(KEY.Key_Escape)
    assert not (card(hands).isVisible() or hands.screen.stage.shows("rules"))
    assert hands.controller.selected


def test_by_key_alone_from_the_unit_to_the_decision_and_back(hands, field):
    while "77" not in (hands.controller.selected or ""):
        hands.key(KEY.Key_Tab)
    hands.controller.pointer = None  # wherever the last test left the mouse
    hands.key(KEY.Key_Question)
    assert "In Command" in answer(hands)
    hands.key(getattr(KEY, f"Key_{len(card(hands).view.answer.further)}"))
    assert "Nothing has been done" in answer(hands)
    hands.key(KEY.Key_Backspace)
    assert "In Command" in answer(hands)


def test_a_hex_out_of_reach_gives_the_rule_in_words(hands, field):
    hands.click_hex("30.22")
    hands.point_at("30.27")
    hands.key(KEY.Key_Question)
    assert "No route gets there" in answer(hands)
    assert card(hands).view.answer.sections["Out of reach"][-1].lead == "Moving"


def test_a_modifier_in_the_forecast_leads_to_its_rule_and_its_row(hands, field):
    hands.click_hex("30.22")
    hands.click_hex("30.20")
    forecast = hands.screen.side.forecast
    modifier = next(m for m in hands.screen.pointing.forecast.modifiers if "OBJ" in m.reason)
    hands.click(forecast, forecast.point_of(modifier.reason))
    assert modifier.rule in answer(hands)
    follow(hands, "chart")
    assert hands.screen.stage.charts.view.cells[0].row == "double_obj"


def test_a_right_click_on_a_roll_in_the_log_tells_where_it_was_read(hands, field):
    hands.click_hex("30.22")
    hands.click_hex("30.20")
    hands.press("Engage")
    log, entries = hands.screen.side.log, hands.screen.table.log
    index = next(n for n, entry in enumerate(entries) if entry.dice)
    log.bar.setValue(index)
    hands.settle()
    points = (QPoint(20, y) for y in range(log.height()))
    point = next(each for each in points if log.item_at(each.toPointF()) == str(index))
    hands.click(log, point, button=RIGHT)
    assert "Engagement Table" in answer(hands)
    follow(hands, "OBJ")
    assert "THE FIGURE" in answer(hands)


def test_in_hotseat_the_answer_grows_with_a_peek_and_goes_with_it(hands):
    open_at(hands, "botzer")
    hands.point_at("2729")
    hands.key(KEY.Key_Question)
    assert "Peek (P)" in answer(hands)
    assert "Command" not in answer(hands)
    hands.key(KEY.Key_P)
    assert "MPs left" in answer(hands)
    hands.key(KEY.Key_P)
    assert not card(hands).isVisible()
    assert "MPs" not in card(hands).view.accessibleDescription()


def test_a_counter_in_the_stack_panel_tells_what_it_may_not_do(hands):
    bench = Sky()
    flight = bench.flight("f4e", "3020")
    bench.fly(flight, "c3")
    sit_at(hands, bench)
    hands.take_the_seat()
    if hands.screen.table.discreet:
        hands.key(KEY.Key_P)
    hands.press("Why?")
    hands.click(hands.screen.side.stack, hands.screen.side.stack.point_of(flight.id))
    assert "It has 3 MP still to fly" in answer(hands)
    hands.key(KEY.Key_F)
    assert not card(hands).isVisible()
