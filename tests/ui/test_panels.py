from collections.abc import Sequence

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel

from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.reasons import Chance, Forecast, Modifier
from sinaiwar.engine.scene import Counter, Face, Livery, RosterLine, Stage
from sinaiwar.ui.panels import (
    ForecastPanel,
    LogPanel,
    PanelHeading,
    RosterPanel,
    SequenceBar,
    StackPanel,
    Tray,
)
from sinaiwar.ui.panels.forecast import percentage
from sinaiwar.ui.panels.typeset import BODY

LEFT = Qt.MouseButton.LeftButton
FACE = Face(Livery("#b3d3ea", "#14243a", "#f4f8fb"), symbol="infantry")
COUNTERS = [
    Counter(f"c{n}", "blue", FACE, f"Unit {n}", FACE, notes=("3 steps",), provenance="sourced")
    for n in range(20)
]
FORECAST = Forecast(
    "Fire",
    "5.2",
    "Two dice",
    (Chance("Hit", 26 / 36, "6+", "good"), Chance("Miss", 10 / 36, "2-5", "bad")),
    (Modifier(-2, "Dug in", "5.2d"),),
    Modifier(-2, "Net", ""),
    ("One is unseen.",),
    estimate=True,
)


@pytest.fixture
def make(qtbot):
    def make(kind, width=320, height=200):
        panel = kind()
        qtbot.addWidget(panel)
        panel.resize(width, height)
        panel.show()
        return panel

    return make


def heard(signal):
    values = []
    signal.connect(values.append)
    return values


def lines(count):
    return [LogEntry(f"Line {n}") for n in range(count)]


def turn_wheel(panel, notches):
    at, turn = QPointF(50, 50), QPoint(0, 120 * notches)
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(at, at, QPoint(), turn, *keys, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(panel, event)


@pytest.mark.parametrize(
    ("probability", "text"),
    [
        (0, "0%"),
        (1 / 6**9, "<0.1%"),
        (1 / 36, "2.8%"),
        (0.25, "25%"),
        (1 - 1 / 6**9, ">99.9%"),
        (sum([0.1] * 10), "100%"),
    ],
)
def test_only_the_impossible_is_nought_and_only_the_certain_a_hundred(probability, text):
    assert percentage(probability) == text


def test_wrapping_breaks_a_word_that_is_too_long(qapp):
    wrapped = BODY.wrapped("a " + "w" * 40, 100)
    assert "".join(wrapped) == "a" + "w" * 40
    assert max(map(BODY.width, wrapped)) <= 100


def test_a_heading_shows_title_and_note(make):
    heading = make(PanelHeading)
    heading.set_text("Overview", "Golan")
    assert heading.words() == ["OVERVIEW", "Golan"]


def test_a_crowded_stack_scrolls_to_the_counter_clicked(qtbot, make):
    panel = make(StackPanel)
    panel.show_counters("Stack", "", COUNTERS)
    assert {"Unit 19", "3 steps", "sourced"} <= set(panel.words())
    clicked = heard(panel.counter_clicked)
    qtbot.mouseClick(panel, LEFT, pos=panel.point_of("c19"))
    assert clicked == ["c19"]
    panel.show_counters("Stack", "", COUNTERS, selected="c19")
    assert panel.bar.value() > 0
    panel.show_counters("Another", "", COUNTERS[1:])
    assert panel.bar.value() == 0


@pytest.mark.parametrize("height", [90, 400])
def test_a_forecast_shows_all_its_figures_at_any_height(make, height):
    panel = make(ForecastPanel, height=height)
    panel.show_forecast(FORECAST)
    expected = {"72.2%", "27.8%", "Dug in", "−2", "Net", "estimate", "One is unseen."}
    assert expected <= set(panel.words())
    assert (panel.bar.maximum() > 0) == (height == 90)


@pytest.mark.parametrize("rule", ["5.2", "5.2d"])
def test_a_forecasts_rules_are_links(qtbot, make, rule):
    panel = make(ForecastPanel, height=300)
    panel.show_forecast(FORECAST)
    clicked = heard(panel.rule_clicked)
    qtbot.mouseClick(panel, LEFT, pos=panel.point_of_rule(rule))
    assert clicked == [rule]


def test_the_last_roll_shows_only_while_there_is_no_forecast(make):
    panel = make(ForecastPanel)
    panel.show_forecast(FORECAST)
    panel.show_result(LogEntry("Both lose 1", dice=(3, 4), detail="3 + 4 = 7"))
    assert "Both lose 1" not in panel.words()
    panel.show_forecast(None)
    assert {"Both lose 1", "3 + 4 = 7"} <= set(panel.words())


def test_a_long_log_reads_only_the_entries_in_view(make):
    read = set()

    class Entries(Sequence):
        def __len__(self):
            return 20_000

        def __getitem__(self, index):
            read.add(index)
            return LogEntry(f"Line {index}")

    panel = make(LogPanel)
    panel.set_entries(Entries())
    panel.grab()
    assert panel.words()[-1] == "Line 19999"
    assert len(read) < 30


def test_the_log_scrolls_back_and_returns_for_news(make):
    panel = make(LogPanel)
    panel.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    panel.set_entries(lines(50))
    turn_wheel(panel, 99)
    assert panel.words()[1] == "Line 0"
    panel.set_entries(lines(51))
    assert panel.words()[-1] == "Line 50"
    panel.set_entries(lines(2))
    assert panel.words()[1:] == ["Line 0", "Line 1"]
    panel.set_entries([])
    assert panel.words() == ["LOG"]


def test_the_log_holds_still_while_it_is_being_read(make):
    panel = make(LogPanel)
    panel.set_entries(lines(50))
    panel.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    turn_wheel(panel, 5)
    before = panel.words()
    panel.set_entries(lines(60))
    assert panel.words() == before


def test_a_log_line_and_its_rule_are_clicked_apart(qtbot, make):
    entry = LogEntry("Fired", "5.2", dice=(1, 6))
    panel = make(LogPanel)
    panel.set_entries([entry])
    entries, rules = heard(panel.entry_clicked), heard(panel.rule_clicked)
    qtbot.mouseClick(panel, LEFT, pos=panel.point_of_rule("5.2"))
    assert (entries, rules) == ([], ["5.2"])
    qtbot.mouseClick(panel, LEFT, pos=QPoint(35, 40))
    assert (entries, rules) == ([entry], ["5.2"])


def test_the_log_marks_sides_and_fresh_lines(make):
    panel = make(LogPanel)
    panel.set_side_colours({"red": "#ff0000"})
    entries = [LogEntry("Moved", side="red")]
    panel.set_entries(entries)
    stale = panel.grab().toImage()
    assert stale.pixelColor(11, 40).name() == "#ff0000"
    panel.set_side_colours({"red": "#ff0000"}, {"red": "Syrian"})
    assert panel.grab().toImage() != stale, "the side's initial tells it without colour"
    stale = panel.grab().toImage()
    panel.set_entries(entries, 0)
    assert panel.grab().toImage() != stale


def test_a_tooltip_lists_the_modifiers_as_plain_text(make):
    panel = make(LogPanel)
    panel.set_entries([LogEntry("Fired", modifiers=(Modifier(1, "<b>Hill</b>", "5.1"),))])
    QApplication.sendEvent(panel, QHelpEvent(QEvent.Type.ToolTip, QPoint(35, 40), QPoint(35, 40)))
    tip = panel.findChild(QLabel)
    assert (tip.text(), tip.textFormat()) == ("+1  <b>Hill</b> (5.1)", Qt.TextFormat.PlainText)
    panel.hide()
    assert not tip.isVisible()


def test_a_roster_line_is_hovered_and_clicked(qtbot, make):
    panel = make(RosterPanel, 230)
    panel.set_lines([RosterLine(each, "m", None, "Fresh", "ready") for each in COUNTERS])
    hovered, clicked = heard(panel.line_hovered), heard(panel.line_clicked)
    qtbot.mouseMove(panel, panel.point_of("c15"))
    qtbot.mouseClick(panel, LEFT, pos=panel.point_of("c15"))
    QApplication.sendEvent(panel, QEvent(QEvent.Type.Leave))
    assert (hovered[-2:], clicked) == (["c15", None], ["c15"])


def test_the_tray_scrolls_sideways_to_a_counter(qtbot, make):
    tray = make(Tray, 500)
    tray.set_counters("Arrivals", COUNTERS, None)
    hovered, clicked = heard(tray.counter_hovered), heard(tray.counter_clicked)
    for id in ("c19", "c0"):
        qtbot.mouseMove(tray, tray.point_of(id))
        qtbot.mouseClick(tray, LEFT, pos=tray.point_of(id))
    assert clicked == ["c19", "c0"]
    assert hovered[-1] == COUNTERS[0]
    assert tray.point_of("absent") is None


@pytest.mark.parametrize(("width", "named"), [(1400, 13), (380, 2)])
def test_a_narrow_sequence_keeps_the_current_steps(make, width, named):
    bar = make(SequenceBar, width)
    phases, steps = (tuple(f"{name} {n}" for n in range(6)) for name in ("Phase", "Step"))
    bar.set_stages([Stage("", phases, 4), Stage("36 Div", steps, 1)])
    assert {"Phase 4", "Step 1"} <= set(bar.words())
    assert named <= len(bar.words()) <= named + 2


def test_a_panel_that_follows_the_first_frame_is_filled_after_it(qtbot):
    panel = LogPanel()
    qtbot.addWidget(panel)
    panel.follow_first_frame()
    panel.set_entries([LogEntry(f"Line {number}") for number in range(200)])
    panel.show()
    qtbot.waitUntil(lambda: "Line 199" in panel.words())
