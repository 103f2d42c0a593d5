"""The map goes to where the next decision is."""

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
