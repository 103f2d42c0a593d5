"""Choosing options before a game starts."""

import subprocess
import sys

from PySide6.QtCore import Qt

DUEL, CAMPAIGN = "valley/duel-for-the-golan", "valley/campaign"


def page_for(hands, scenario):
    hands.window.choose_options(scenario)
    hands.settle()
    return hands.window.options_page


def tick(hands, *ids):
    checklist = hands.window.options_page.checklist
    for id in ids:
        hands.click(checklist, checklist.point_of(id))


def test_a_game_with_no_options_is_one_click(hands):
    hands.window.show_library()
    hands.click(hands.window.library.cards[0].hotseat)
    assert (hands.game.options, hands.clicks) == ((), 1)
    hands.press("Menu")
    assert hands.window.menu.in_force.title().endswith("none")
    hands.key(Qt.Key.Key_Escape)


def test_ticked_options_start_the_game_and_the_menu_lists_them(hands):
    hands.window.resize(1024, 640)
    hands.window.show_library()
    hands.click(hands.window.library.cards[0].options)
    tick(hands, "no-retreat-over-water", "soft-jumps", "orders", "soft-jumps")
    assert hands.window.size().toTuple() == (1024, 640)
    hands.press("Solo")
    assert hands.game.options == ("orders", "no-retreat-over-water")
    assert hands.game.seating.mode == "solo"
    hands.press("Menu")
    assert [action.text() for action in hands.window.menu.in_force.actions()] == [
        "Orders\tBCS 2.4a",
        "No retreat over water (house rule)\tBCS 5.5b",
    ]
    hands.key(Qt.Key.Key_Escape)
    hands.window.menu.in_force.actions()[0].trigger()
    assert hands.screen.stage.rules.title.text().startswith("BCS 2.4a")


def test_clashing_options_untick_each_other_and_say_why(hands):
    page = page_for(hands, DUEL)
    tick(hands, "smoothing", "random-selection", "modified-random-selection")
    assert [option.id for option in page.ticks.ticked] == ["modified-random-selection"]
    assert page.summary.text().startswith("Unticked “Activation smoothing” and “Random")
    assert "Not with “Modified random selection”." in page.checklist.words()
    hands.press("Untick all")
    hands.key(Qt.Key.Key_Return)
    assert (hands.game.options, hands.game.seating.mode) == ((), "hotseat")


def test_only_the_scenarios_options_are_offered(hands):
    assert page_for(hands, DUEL).checklist.point_of("split-israelis") is None
    assert page_for(hands, CAMPAIGN).checklist.point_of("split-israelis")


def test_a_rule_number_shows_its_help_and_ticks_nothing(hands):
    page = page_for(hands, DUEL)
    hands.click(page.checklist, page.checklist.point_of_rule("BCS 6.4"))
    assert {"BCS 6.4", "BCS 6.4a", "BCS 6.4e"} <= set(page.excerpt.words())
    assert not page.ticks.ticked


def test_the_set_up_viewer_leads_to_the_options_and_back(hands):
    hands.window.browse(DUEL)
    hands.settle()
    hands.press("Options")
    tick(hands, "orders")
    hands.key(Qt.Key.Key_Escape)
    assert hands.window.playing is hands.screen
    hands.press("Options")
    assert not hands.window.options_page.ticks.ticked


def test_the_page_is_not_imported_at_launch():
    check = "import sys, sinaiwar.ui.app, sinaiwar.ui.library as _; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", check], capture_output=True, text=True, check=True)
    assert "sinaiwar.ui.options" not in run.stdout
