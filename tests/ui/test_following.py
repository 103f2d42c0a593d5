"""The map goes to where the next decision is."""

import sinaiwar
from sinaiwar.ui.map_art.ink import spot_of
from tests.games.valley.bench import Bench
from tests.ui.sitting import sit_at


def test_the_map_goes_from_a_formation_that_rests_to_the_last_one(hands):
    bench = Bench("sinai", keep=True)
    for formation in bench.state.formations.values():
        if formation.status == "unused" and formation.id != "eg-18":
            formation.status = "done"
    sit_at(hands, bench.activate("eg-19"))
    hands.take_the_seat()
    hands.press("Rest and recover")
    assert hands.game.decision.prompt.startswith("18 Inf Div: prepare")
    view = hands.screen.map
    assert view.rect().contains(view.point_of(hands.game.decision.hexes[0]))


def test_a_pan_straight_after_opening_finds_no_unpainted_ground(hands):
    hands.window.play(sinaiwar.new_game("valley/golan", 1))
    view = hands.screen.map
    view.grab()
    view.look_at(spot_of(view.visible_area.center()) + 120 + 120j)
    at_once = view.grab().toImage()
    corners = [(x, y) for x in range(0, view.width(), 20) for y in (2, view.height() - 3)]
    corners += [(x, y) for y in range(0, view.height(), 20) for x in (2, view.width() - 3)]
    assert [place for place in corners if at_once.pixelColor(*place).name() == "#000000"] == []
