"""That the window says what a click will do, and that nothing covers what matters."""

import pytest
from PySide6.QtCore import QPoint, Qt

from sinaiwar.engine.scene import Counter
from tests.games.valley.field import Field
from tests.ui.sitting import sit_at
from tests.ui.test_crisis_controls import ENTER, open_at, places


def forecast(hands):
    return hands.screen.side.forecast.heading[0]


@pytest.fixture
def attacking(hands):
    open_at(hands, "botzer")
    hands.move("Tank25", "2526")
    while hands.game.decision.topic != "declaration":
        hands.key(ENTER)
    hands.press("Cancel")
    return hands


def test_a_click_that_selected_a_friend_can_be_turned_into_the_move(hands):
    open_at(hands, "botzer")
    hands.click_hex("2829")
    assert "Ctrl+click" in hands.screen.prompt.hint.text()
    hands.click_hex("2729")
    assert hands.controller.selected == "Tank25"
    hands.key(Qt.Key.Key_J)
    assert places(hands, "Mech11", "AT34") == ["2729", "2729"]


def test_an_enemy_hex_that_can_be_picked_is_lit_as_a_target(attacking):
    assert "2426" in attacking.screen.map.highlights.targets


def test_the_forecast_stays_while_an_attack_is_amended(attacking):
    attacking.click_hex("2426")
    attacking.point_at("2526")
    assert attacking.controller.offered_at("2526")
    assert forecast(attacking) == "Forecast: Attack on 2426"


def test_the_forecast_is_not_for_a_strike_when_enter_would_move(hands):
    field = Field()
    field.front.control = dict.fromkeys(("30.21", "30.23"), "israeli")
    field.scouts(field.israeli, "30.21")
    sit_at(hands, field.activities("il-36"))
    hands.click_hex("30.21")
    hands.click_hex("30.23")
    assert hands.controller.instead == ["move"]
    assert "Recon" not in forecast(hands)
    strike = hands.screen.stage.aim_card.row.buttons[1]
    hands.point(strike, strike.rect().center())
    assert "Recon" in forecast(hands)


def test_leaving_the_charts_selects_nothing(hands):
    open_at(hands, "botzer")
    hands.press("Charts")
    hands.click(hands.screen.stage.charts.index, QPoint(40, 60))
    hands.press("Map")
    assert hands.controller.selected is None
    hands.key(Qt.Key.Key_Tab)
    assert hands.controller.selected


def test_charts_are_in_rule_order_and_open_at_the_one_in_use(attacking):
    attacking.press("Charts")
    index = attacking.screen.stage.charts.index
    chapters = [int(index.item(row).text().split(".")[0]) for row in range(index.count())]
    assert chapters == sorted(chapters)
    assert "Ground Combat Results" in index.currentItem().text()


def test_the_list_of_choices_makes_way_for_an_aimed_hex(hands):
    open_at(hands, "badr", "strike")
    stage = hands.screen.stage
    hands.click_hex("3121")
    assert (stage.aim_card.isVisible(), stage.list_card.isVisible()) == (True, False)
    hands.key(Qt.Key.Key_Escape)
    assert stage.list_card.isVisible()


def test_the_buttons_of_a_stack_do_not_cover_it(hands):
    open_at(hands, "botzer")
    view, card = hands.screen.map, hands.screen.stage.piece_card
    hands.click_hex("2829")
    off = card.geometry().center() - view.point_of("2829")
    view._pan(complex(off.x(), off.y()))
    assert view.point_of("2829").y() > view.height() - 80
    assert card.isVisible()
    assert not card.geometry().contains(view.point_of("2829"))


def test_a_tall_stack_is_listed_whole(hands):
    open_at(hands, "botzer")
    panel, face = hands.screen.side.stack, hands.screen.table.own.counters["Tank25"].face
    panel.show_counters("Stack", "", [Counter(str(n), "arab", face, f"U{n}") for n in range(8)])
    assert "U7" in panel.words()
    assert panel.bar.maximum() == 0


def test_a_small_window_leaves_room_for_the_map_and_gives_the_score_once(hands):
    hands.window.resize(1366, 768)
    open_at(hands, "botzer")
    screen = hands.screen
    assert screen.map.height() > 580
    assert screen.headline.shows_score != screen.status.score.isVisible()


def test_the_status_bar_has_a_key_to_the_overlays_on_the_map(hands):
    open_at(hands, "botzer")
    assert not hands.screen.status.legend.entries
    hands.select("HQ-E7")
    assert "Command Radius" in hands.screen.status.legend.entries
