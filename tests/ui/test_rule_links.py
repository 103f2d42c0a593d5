"""A rule number opens its rule, wherever it is drawn."""

import pytest
from PySide6.QtCore import Qt

from sinaiwar.engine.ruleset import Outcome
from sinaiwar.engine.scene import Counter, Face, Livery
from sinaiwar.ui.citations import citations, citations_by_line, cite_from
from tests.games.valley.field import ISRAELI_TANKS, SYRIAN_TANKS, Field
from tests.ui.sitting import sit_at


@pytest.fixture(autouse=True)
def valley_is_shown():
    cite_from("valley")


@pytest.fixture
def stage(hands):
    field = Field()
    field.unit(ISRAELI_TANKS, "30.22")
    field.unit(SYRIAN_TANKS, "30.20")
    sit_at(hands, field.activities("il-36"))
    return hands.screen.stage


def follow(hands, widget, rule):
    hands.settle()
    point = widget.point_of_rule(rule)
    hands.point(widget, point)
    assert widget.cursor().shape() == Qt.CursorShape.PointingHandCursor
    hands.click(widget, point)
    assert hands.screen.stage.rules.isVisible()
    assert hands.screen.stage.rules.title.text().startswith(rule)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("See BCS 5.2d.", ["BCS 5.2d"]),
        ("(VoT 1.2i, 1.2j) and BCS 1.3 to 1.9", ["VoT 1.2i", "VoT 1.2j", "BCS 1.3", "BCS 1.9"]),
        ("BCS 1.10, 30.22", ["BCS 1.10"]),
        ("The section BCS 2.4", ["BCS 2.4"]),
        ("VOT 1.7B", ["VoT 1.7b"]),
        ("Hex 5.2, BCS 9.9, BCS 5.2dd, BCS 5.2.1, XBCS 5.2", []),
    ],
)
def test_only_the_numbers_in_the_help_are_recognised(text, numbers):
    assert [citation.number for citation in citations(text)] == numbers


def test_a_citation_runs_on_over_a_line_break():
    assert citations_by_line(["see BCS", "5.1c, 5.1i"]) == [
        ("see BCS", [(4, 7, "BCS 5.1c")]),
        ("5.1c, 5.1i", [(0, 4, "BCS 5.1c"), (6, 10, "BCS 5.1i")]),
    ]


def test_on_a_display_and_esc_goes_back_to_it(hands, stage):
    hands.key(Qt.Key.Key_D)
    stage.displays.turn_to("israeli-golan")
    follow(hands, stage.displays.view, "VoT 1.7b")
    hands.key(Qt.Key.Key_Escape)
    assert stage.page == "displays"


def test_in_a_counters_notes(hands, stage):
    face, panel = Face(Livery("#000000", "#ffffff", "#ffffff")), hands.screen.side.stack
    panel.show_counters("", "", [Counter("x", None, face, "X", notes=("Tired (BCS 1.8a)",))])
    follow(hands, panel, "BCS 1.8a")


def test_in_the_rules_help(hands, stage):
    hands.key(Qt.Key.Key_R)
    stage.rules.search.setText("near their HQ to work properly")
    follow(hands, stage.rules.summary, "BCS 1.4")


def test_in_the_prompt_which_never_reads_markup(hands, stage):
    hint = hands.screen.prompt.hint
    hint.setText("<b>\N{GRINNING FACE}</b> as in BCS 4.1d")
    hint.show()
    assert hint.textFormat() == Qt.TextFormat.PlainText
    follow(hands, hint, "BCS 4.1d")


def test_on_an_attack_that_is_ruled_out(hands, stage):
    hands.click_hex("30.22")
    hands.click_hex("30.20")
    barred = next(choice for choice in stage.aim_card.row.choices if choice.barred)
    hands.press(barred.text)
    assert stage.rules.title.text().startswith(barred.key)
    hands.key(Qt.Key.Key_Escape)
    assert stage.aim_card.isVisible()


def test_in_the_verdict(hands):
    field = Field()
    field.unit(ISRAELI_TANKS, "30.22")
    field.activities("il-36")
    field.state.outcome = Outcome("arab", "The Arabs end with 5 VPs.", "VoT 4.1c")
    field.game.runner.question = None
    sit_at(hands, field)
    follow(hands, hands.window.notice.text, "VoT 4.1c")
    assert hands.window.notice.isHidden()
