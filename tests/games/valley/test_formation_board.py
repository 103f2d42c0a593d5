"""The Formations display, its chits, and the overlays that go with choosing a Formation."""

import pytest

import sinaiwar
from sinaiwar.games.valley.basics.blobs import blob
from sinaiwar.games.valley.guide.overlays import overlays
from sinaiwar.games.valley.state import Activation, Smoothing, Task
from tests.games.valley.looking import boxes, ids_in, opening_with, view
from tests.games.valley.shipped_scenarios import opening
from tests.ui.hands import Hands

DUEL = "duel-for-the-golan"


def account(position, id):
    """The heading and the rows of a Formation's card."""
    box = boxes(position, f"formations-{position.state.formations[id].front}")[f"{id}-condition"]
    return box, {label: text.strip() for label, text in box.table.rows}


def overlay(position, title, piece=None):
    return next(each for each in overlays(position, piece) if each.title == title)


def test_every_formation_of_a_front_has_its_hq_on_the_board_once():
    position = opening("campaign")
    for front in position.lands:
        shown = [
            id for box in boxes(position, f"formations-{front}").values() for id in ids_in(box)
        ]
        hqs = [f"{f.id}/hq" for f in position.state.formations.values() if f.front == front]
        assert sorted(id for id in shown if id.endswith("/hq")) == sorted(hqs)


def test_those_not_in_play_are_set_apart():
    position = opening("campaign")
    position.state.formations["sy-9"].status = "destroyed"
    sheet = boxes(position, "formations-golan")
    labels = {cell.label for cell in sheet["arab-absent"].cells}
    assert labels == {"Destroyed", "Yet to arrive", "In reserve"}
    assert "sy-9" not in sheet


def test_a_card_gives_a_formations_condition_and_its_snafu_odds():
    position = opening("africa")
    box, rows = account(position, "eg-2")
    assert (box.title, box.note) == ("Ready · Fatigue 2", "Arty: 4 printed, 0 assigned")
    assert rows == {
        "Supply": "Complete, 14 hexes · Optimal",
        "Units": "13 on the map, 51 of 65 steps",
        "Markers": "Prepared Defense",
        "DRMs": "Fatigue −2 · Optimal +1 · Day −1",
        "SNAFU −2": "Full 0% · Partial 83% · Fail 17%",
    }
    hq, *support = ids_in(boxes(position, "formations-sinai")["eg-2"])
    assert (hq, len(support)) == ("eg-2/hq", 3)


def test_a_card_follows_the_state():
    position = opening(DUEL)
    formation, pieces = position.state.formations["sy-7"], position.state.pieces
    formation.status, formation.coordination, formation.msr_blocked = "done", True, 1
    pieces["sy-7/trains"].hex, pieces["sy-7/trains"].place = None, "cut_off"
    pieces["sy-9/hq"].hex = pieces["sy-7/333-85-inf-bn"].hex
    position.state.activation = Activation("il-36", stage="activities", snafu="partial")
    box, rows = account(position, "sy-7")
    assert box.title.startswith("Done")
    assert rows["Supply"] == "No MSR · Trains off the map · Blocked 1"
    assert rows["Markers"] == "Coordination · Mixed with 9 Inf Div"
    assert account(position, "il-36")[0].title.startswith("Active, Partial")


@pytest.mark.rule("BCS 1.10")
def test_the_steps_of_a_buried_unit_are_left_out():
    def seen_by(side, steps):
        position = opening(DUEL)
        position.state.pieces["il-36/75-7-mech-bn"].steps = steps
        return account(view(position, side), "il-36")[1]["Units"]

    assert seen_by("arab", 4) == seen_by("arab", 1)
    assert "unseen" in seen_by("arab", 1)
    assert seen_by("israeli", 4) != seen_by("israeli", 1)


@pytest.mark.rule("BCS 2.5k")
def test_a_formation_has_a_chit_until_it_activates():
    assert "arab-cup" not in boxes(opening(DUEL), "formations-golan")
    position = opening_with(DUEL, "activation-markers")
    before = ids_in(boxes(position, "formations-golan")["arab-cup"])
    assert before == [f"{each.id}/hq" for each in position.in_play("golan", "arab")]
    position.state.formations["sy-9"].status = "done"
    position.state.activation = Activation("il-36")
    sheet = boxes(position, "formations-golan")
    assert set(before) - set(ids_in(sheet["arab-cup"])) == {"sy-9/hq"}
    assert ids_in(sheet["israeli-cup"]) == []


@pytest.mark.rule("BCS 2.5m")
def test_the_three_chits_drawn_are_out_of_the_common_cup():
    position = opening_with(DUEL, "modified-random-selection")
    position.state.fronts["golan"].drawn = ["sy-7", "sy-9", "il-36"]
    sheet = boxes(position, "formations-golan")
    assert ids_in(sheet["drawn"]) == ["sy-7/hq", "sy-9/hq", "il-36/hq"]
    assert len(ids_in(sheet["cup"])) == 2


@pytest.mark.rule("BCS 2.5n")
def test_the_smoothing_cup_shows_what_is_left_in_it():
    position = opening_with(DUEL, "smoothing")
    position.state.fronts["golan"].smoothing = Smoothing("arab", ones=1, twos=2)
    (cell,) = boxes(position, "formations-golan")["smoothing"].cells
    assert [chit.face.big for chit in cell.counters] == ["2", "2", "1"]


def test_a_click_on_an_hq_on_the_board_activates_its_formation(qtbot):
    game, hands = sinaiwar.new_game(f"valley/{DUEL}", seed=1), Hands()
    qtbot.addWidget(hands.window)
    while game.decision.topic != "activate":
        game.choose(game.decision.default or game.decision.options[0])
    hands.window.play(game)
    stage, hq = hands.screen.stage, game.decision.options[-1].piece
    if stage.briefing.isVisible():
        hands.press("Got it")
    stage.turn_to("displays")
    stage.displays.turn_to("formations-golan")
    hands.settle()
    hands.click(stage.displays.view, stage.displays.view.point_of_counter(hq))
    assert game.known_to("public").activation.formation == hq.removesuffix("/hq")


def test_while_a_side_chooses_the_overlays_cover_all_its_formations_on_that_front():
    position = opening("campaign")
    position.state.agenda = [Task("activations", front="sinai")]
    position.state.fronts["sinai"].to_act = "arab"
    hulls = [blob(position, each.id) for each in position.in_play("sinai", "arab")]
    blobs = overlay(position, "Blob")
    whole = {hex for hex in position.grid("sinai").axial if any(hex in hull for hull in hulls)}
    assert (blobs.map, set(blobs.hexes)) == ("sinai", whole)
    assert position.state.pieces["eg-16/trains"].hex in overlay(position, "Supply route").hexes
    assert overlay(position, "Enemy ZOCs").hexes
    assert not overlay(position, "Command Radius").hexes
    assert overlay(position, "Command Radius", position.state.pieces["eg-16/hq"]).hexes


def test_an_unassigned_unit_sees_its_own_enemys_zones_whoever_is_active():
    position = opening(DUEL)
    position.state.activation = Activation("sy-7")
    fort, hq = (position.state.pieces[id] for id in ("il-golan/102-fort-plt", "il-36/hq"))
    assert overlay(position, "Enemy ZOCs", fort) == overlay(position, "Enemy ZOCs", hq)
    assert not overlay(position, "Command Radius", fort).hexes
