"""What is set at the scenario bench takes effect in play."""

import pytest

from sinaiwar import games
from sinaiwar.controller.seating import is_computers
from sinaiwar.games.elusive.position import Position as Sky
from sinaiwar.games.elusive.victory import score
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.position import Position
from tests.ui.workshop.designer import Designer, Key

pytestmark = pytest.mark.slow


def from_nothing(hands, game):
    designer = Designer(hands).sit_down(game)
    hands.press("From nothing")
    return designer


def test_valley_has_its_own_victory_hexes_and_tells_the_players_its_terms(hands):
    designer = from_nothing(hands, "valley")
    designer.drag_out("israeli 77/7", "33.24")
    designer.drag_out("arab I/78", "38.20")
    designer.turn_to("Victory")
    designer.set("It is won by", "Arab points")
    assert designer.problems() == [
        "Victory: “The Arabs win with at least” is missing, and “Arab points at the end” needs it"
    ]
    designer.set("The Arabs win with at least", 2)
    designer.pick("Arab victory hexes", "38.20", "33.25")
    hands.press("Play solo")
    position = Position(hands.game.rules.theatre, hands.game.runner.state)
    assert position.state.fronts["golan"].control == {"33.25": "israeli", "38.20": "arab"}
    assert victory.standing(position) == "Arab VPs: 1 (2 to win)"
    assert "at least 2 VPs" in position.scenario.victory.text[0]
    assert len(hands.screen.map.hex_map.sites("victory")) == 2


def test_elusive_has_a_playing_area_and_its_own_levels(hands):
    designer = from_nothing(hands, "elusive")
    designer.drag_out("iaf cap mirage", "3838")
    designer.drag_out("eaf cap mig-21", "3627")
    designer.turn_to("Turns and area")
    designer.pick("Playing area", "3020", "4536")
    assert designer.problems() == ["Mirage IIICJ: 3838 is outside the playing area"]
    designer.pick("Playing area", "4540", "3020")
    designer.turn_to("Victory")
    designer.set("It has its own victory levels", True)
    designer.set("Least total for a Defeat", -5)
    designer.set("Least total for a draw", -1)
    hands.press("Play solo")
    position = Sky(hands.game.rules.theatre, hands.game.runner.state)
    assert len(position.grid.axial) == 16 * 21
    assert position.sky.edges["east"][0] == "3040"
    assert score.level(position)[1] == "draw"


def test_an_elusive_line_with_no_hex_is_shown_and_can_be_sited(hands):
    designer = Designer(hands).sit_down("elusive").start_from("Eyes over Sinai")
    order = designer.editor.design.designer._order
    flights = [line for side in ("israeli", "arab") for line in order.lines(side)]
    shown = {piece.path: piece for piece in designer.editor.board.pieces}
    assert {line.path for line in flights} <= shown.keys()
    line = next(line for line in flights if not line.group.zone)
    start = shown[line.path].hex
    line = next(each for each in flights if each.path == designer.editor.board.at(start)[0].path)
    end = order.sky.grid.neighbours[start][0]
    designer.drag(start, end)
    assert (line.group.start, line.group.zone[0].near) == ("air", [end])


def test_a_new_scenario_takes_its_title_for_a_name_and_is_played_against_the_computer(hands):
    designer = from_nothing(hands, "crisis")
    designer.set("Title", "The lake road")
    assert list(games.own_scenarios()) == ["crisis/the-lake-road"]
    assert designer.bench.name.text() == "the-lake-road"
    designer.drag_out("460 196", "3027")
    designer.drag_out("egyptian 25 tank", "2929")
    hands.point(designer.editor.board, designer.point_of("3028"))
    assert designer.editor.board.readout.text().startswith("3028")
    designer.turn_to("Arrivals", "Add an arrival")
    designer.set("Units", "198")
    assert designer.scenario.arrivals[0].units == ["T198"]
    hands.press("Undo")
    hands.press("Undo")
    designer.turn_to("Turns and area")
    designer.set("Playing area", "2923-32 3023-32")
    assert ["no supply source" in each for each in designer.problems()] == [True, True]
    hands.press("Play the computer")
    hands.key(Key.Key_1)
    assert [is_computers(hands.game, side) for side in ("israeli", "arab")] == [False, True]


def test_quitting_warns_of_a_scenario_that_the_disk_refused(hands):
    designer = from_nothing(hands, "crisis")
    folder = designer.editor.design.path.parent
    folder.rename(folder.with_name("aside"))
    folder.touch()
    designer.drag_out("460 196", "3027")
    assert not hands.window.close()
    assert hands.window.notice.title.text() == "This scenario is not saved"
    folder.unlink()
    assert hands.window.close()
    assert "T196" in designer.editor.design.path.read_text(encoding="utf-8")
