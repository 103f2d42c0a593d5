"""The window shows a game's own values, and takes up others only when asked."""

import pytest
from PySide6.QtCore import Qt

import sinaiwar
from sinaiwar.saves.autosave import autosave_folder
from sinaiwar.ui.boards.chart import ChartView
from tests.content.overlays import OVERLAYS, keep


@pytest.fixture
def game(hands):
    made = sinaiwar.new_game("crisis/botzer", 3)
    made.seating.mode = "solo"
    hands.window.play(made)
    hands.play_one(1)
    return made


def ask(hands):
    assert hands.screen.aids
    hands.press("Menu")
    hands.key(Qt.Key.Key_M)
    hands.key(Qt.Key.Key_C)
    notice = hands.window.notice
    return f"{notice.title.text()} {notice.text.text()}"


def chart_shown(hands):
    hands.press("Charts")
    return hands.screen.findChild(ChartView).chart


def test_the_players_are_told_what_changes_and_may_decline(hands, game):
    assert "Nothing would change" in ask(hands)
    hands.press("OK")
    name = chart_shown(hands).chart
    keep("crisis", f"charts/{name}", "title: From my box")
    keep("crisis", *OVERLAYS["counter_changes"]["crisis"])
    hex = next(p.hex for p in game.runner.state.pieces.values() if p.hex and p.side == "arab")
    keep("crisis", "maps/suez", f"places: {{{hex}: [{{kind: area, name: Quarry}}]}}")
    assert "il_tank ma goes from" in ask(hands)
    hands.press("Play on as before")
    assert not game.rules.own

    ask(hands)
    hands.press("Take them up")
    assert hands.game is game and "take up the owner’s components" in str(game.log("public"))
    hands.point_at(hex)
    assert "changed by the owner" in hands.screen.status.ground.text()
    hands.play_one(1)
    (autosave,) = autosave_folder().glob("*.yaml")
    assert sinaiwar.load(autosave).view() == game.view()
    keep("crisis", f"charts/{name}", "title: Edited since")
    assert chart_shown(hands).title == "From my box"


def test_an_impossible_position_is_refused(hands, game):
    unit, hex = game.runner.state.pieces["T113"], "2825"
    game.edit(unit.id, "move", hex)
    keep("crisis", "maps/suez", f"terrain: {{{hex}: lake}}")
    assert f"{unit.id}: it is under water" in ask(hands) and not game.rules.own


def test_a_faulty_set_leaves_the_library_and_the_workshop_open(hands):
    path = keep("valley", "charts/combat", "rows: {costly: [")
    hands.window.show_library()
    hands.settle()
    hands.click(next(button for button in hands.buttons() if button.words == "Options…"))
    assert f"{path}, line 1" in hands.window.notice.text.text()
    hands.press("OK")
    hands.window.browse("valley/golan")
    hands.press("Mend it in the workshop")
    assert hands.window.working
