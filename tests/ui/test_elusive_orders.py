"""Orders, sealed choices, path altitudes and the planning of a large raid, by mouse."""

from PySide6.QtCore import Qt

from sinaiwar.games.elusive.geometry import HIGH, LOW
from sinaiwar.games.elusive.planning import paths
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import to_move
from tests.games.elusive.test_orders import egyptian_admin
from tests.ui.test_elusive_controls import sit_when, state
from tests.ui.test_elusive_manoeuvres import now, sit


def test_the_side_is_given_orders_and_a_radar_waits_for_the_other_player(hands):
    bench, pieces = egyptian_admin()
    sit(hands, bench)
    hands.press("Orders…")
    hands.press("AAA opens fire")
    hands.press("Ask me…")
    hands.press("Flak")
    command, sam = state(hands).commands["arab"], pieces["switch"]
    assert (command.orders, command.asks_about) == ({"aaa": "guard"}, ["flak"])
    hands.select(sam.id)
    hands.press("Switch on")
    assert [mark.text for mark in hands.screen.map.scene.marks] == ["Will switch on"]
    hands.press("Done")
    hands.take_the_seat()
    assert sam.id not in hands.screen.table.own.counters
    hands.press("Done")
    assert state(hands).sites[sam.id].on


def test_a_pointed_path_goes_down_to_the_chosen_band(hands):
    bench = Bench()
    flight = bench.flight("f4e", "4020", band=HIGH)
    sit(hands, to_move(bench, "israeli"))
    hands.select(flight.id)
    hands.press("Path: level")
    hands.key(Qt.Key.Key_H)
    hands.click_hex("4023")
    assert (now(hands, flight).spot, now(hands, flight).band) == ("4023", LOW)


def test_tagar_is_planned_by_dragging_and_loading(hands):
    sit_when(hands, "tagar", lambda d: (d.topic, d.side) == ("air_plan", "israeli"))
    rally = paths.marker_id(0, paths.RALLY)
    hands.select(rally)
    view, start = hands.screen.map, state(hands).commands["israeli"].raids[0].rally
    end = next(h for h in view.highlights.reach if h != start and hands.is_clear(h))
    hands.move(rally, end, by_drag=True)
    assert state(hands).commands["israeli"].raids[0].rally == end
    load = next(o for o in hands.game.decision.options if o.word == "load")
    before = hands.game.view().state.flights[load.piece].sheet
    hands.take(load)
    after = state(hands).flights[load.piece].sheet
    assert (after.load, after.guided) != (before.load, before.guided)
