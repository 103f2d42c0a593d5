"""What the window is told to draw."""

import pytest

from sinaiwar.engine.ruleset import Outcome
from sinaiwar.games.valley.display.boards import boards
from sinaiwar.games.valley.display.faces import air_counter, counter
from sinaiwar.games.valley.display.scene import scene
from sinaiwar.games.valley.state import Activation, Effort, Slot, Task
from tests.games.valley.looking import (
    assert_well_laid_out,
    badges,
    boxes,
    ids_in,
    marks,
    stack_in,
    view,
)
from tests.games.valley.shipped_scenarios import NAMES, opening

DUEL = "duel-for-the-golan"
CENTURIONS = "il-36/77-7-c-arm-bn"


def shown(position, id):
    return counter(position, position.state.pieces[id])


def figures(face):
    return [(figure.text + figure.raised, figure.style) for figure in face.figures]


def activated(formation="il-36", snafu="full"):
    position = opening(DUEL)
    position.state.activation = Activation(formation, stage="activities", snafu=snafu)
    for piece in position.members(position.active):
        piece.effort = Effort() if piece.hex else None
    return position


@pytest.mark.rule("BCS 1.1a", "BCS 1.1c")
def test_a_tank_battalion_shows_its_values_and_has_the_other_side_behind():
    tanks = shown(opening(DUEL), CENTURIONS)
    face = tanks.face
    assert (face.title, face.corner, face.symbol, face.boxed) == ("77/7", "36", "centurion", "3")
    assert figures(face) == [("72", "red"), ("5", "black"), ("16", "red")]
    assert figures(tanks.back) == [("82", "red"), ("5", "black"), ("4", "red")]
    assert (face.chevrons, tanks.back.chevrons) == (True, False)
    assert tanks.notes == ("36 Div · 3 of 3 steps", "Move side up · Hard")
    assert tanks.provenance == "sourced"


@pytest.mark.parametrize(
    ("id", "expected"),
    [
        ("eg-18/145-90-inf-bn", [("", "arrow"), ("3", "black"), ("4", "white")]),
        ("eg-18/36-atgm-bn", [("92", "red_outline"), ("Support", "word")]),
        ("sy-7/iv-78-mech-inf-bn", [("0", "white"), ("2", "black"), ("16", "red")]),
        ("sy-1/370-58-arm-bn", [("7", "red"), ("3S", "black"), ("16", "red")]),
        ("il-sinai/605-bridge-bn", [("", "black"), ("0", "black"), ("(2)", "red")]),
        ("il-36/hq", [("14", "black"), ("2", "black"), ("16", "black")]),
        ("il-36/trains", [("TRAINS", "word")]),
    ],
)
def test_the_figures_of_other_kinds_of_counter(id, expected):
    assert figures(shown(opening("campaign"), id).face) == expected


def test_dots_mark_zvika_and_the_units_that_cannot_be_rebuilt():
    position = opening(DUEL)
    ids = ("il-golan/zvika-c-arm-tf", "il-golan/102-fort-plt", CENTURIONS)
    green, yellow, none = (shown(position, id).face.figures[1].dot for id in ids)
    assert None not in (green, yellow)
    assert green != yellow
    assert none is None


def test_the_formations_of_a_side_on_a_front_all_have_different_stripes():
    formations = opening("campaign").roster.formations.values()
    assert len({(f.side, f.front, f.stripe) for f in formations}) == len(formations)


def test_an_independent_wears_a_stripe_only_while_it_is_assigned():
    position = opening("campaign")
    scouts = position.state.pieces["il-sinai/424-shkd-arm-cav-bn"]
    assert counter(position, scouts).face.stripe == position.roster.formations["il-252"].stripe
    scouts.formation = None
    assert counter(position, scouts).face.stripe is None


def test_badges_and_notes_follow_the_state_of_a_unit():
    position = opening(DUEL)
    piece = position.state.pieces[CENTURIONS]
    assert badges(counter(position, piece)) == []
    piece.steps, piece.screen, piece.dropped, piece.hex = 1, True, True, "10.27"
    assert badges(counter(position, piece)) == ["1", "SCREEN", "DROPPED"]
    assert counter(position, piece).notes[-1] == "Out of Command"


@pytest.mark.rule("BCS 1.5e")
def test_an_hq_carries_its_formations_markers_and_names_its_support():
    position = opening("africa")
    formation = position.state.formations["eg-2"]
    formation.coordination, formation.msr_blocked, formation.arty = True, 2, 3
    hq = shown(position, "eg-2/hq")
    assert badges(hq) == ["PD", "COORD", "MSR 2", "FAT 2", "+3 ARTY", "RED SUP"]
    assert "In Support: 33 ATGM Bn (Limited AV 9, 5 steps)" in hq.notes
    assert badges(shown(position, "eg-182/hq")) == ["FAT 2", "LTD SUP"]
    assert shown(position, "eg-6/trains").face.faded


def test_an_air_unit_shows_its_strength_and_missions():
    position = opening("campaign")
    full, reduced = (air_counter(position, position.state.air[f"israel/saar-{n}"]) for n in (1, 2))
    assert (full.face.count, reduced.face.count, full.back) == (2, 1, reduced.face)
    phantom = air_counter(position, position.state.air["israel/f-4e-1"])
    assert [f.text for f in phantom.face.figures] == ["crosshair", "bolt", "factory", "bomb"]


def test_during_an_activation_a_unit_says_what_it_has_left():
    position = activated(snafu="partial")
    effort = position.state.pieces[CENTURIONS].effort
    effort.began, effort.spent, effort.fired = True, 6, 1
    position.activation.mover = CENTURIONS
    assert shown(position, CENTURIONS).notes[-1] == "6½ of 8 MPs left · 1 Fire Event left"
    effort.stopped = True
    assert not shown(position, CENTURIONS).spent
    assert scene(position).progress == "0 of 12 units done"
    position.activation.mover = None
    assert shown(position, CENTURIONS).notes[-1] == "STOPPED · 0 Fire Events left"
    assert shown(position, CENTURIONS).spent
    assert scene(position).progress == "1 of 12 units done"


def test_stopped_infantry_is_not_spent_while_it_could_attack():
    position = activated("sy-7")
    piece = position.state.pieces["sy-7/333-85-inf-bn"]
    piece.face, piece.effort.stopped = "deployed", True
    assert counter(position, piece).spent
    piece.hex = "39.20"  # beside Fort 107
    assert not counter(position, piece).spent


def test_the_headline_and_stages_follow_the_activation():
    position = activated()
    position.state.day, position.state.turn = position.state.day.replace(day=7), 2
    position.state.agenda = [Task("activations", front="golan")]
    position.state.formations["sy-9"].status = "done"
    drawn = scene(position)
    assert drawn.headline == "7 Oct 1973 · Israeli · 36 Div: Activities"
    assert (drawn.turn, drawn.map) == ("turn 2 of 4", "golan")
    phases, stage = drawn.stages
    assert (phases.steps[0], phases.steps[phases.current]) == ("Reinforcement", "Activations")
    assert (stage.title, stage.steps[stage.current]) == ("36 Div", "Activities")
    assert [(line.counter.face.title, line.status) for line in drawn.roster] == [
        ("36 Div", "active"),
        ("Cdo Grp", "ready"),
        ("7 Inf Div", "ready"),
        ("9 Inf Div", "done"),
        ("5 Inf Div", "ready"),
    ]


def test_objectives_and_traffic_are_marked():
    position = activated()
    position.activation.objectives = {"41.18": 2, "38.18": 1}
    position.activation.traffic = ["36.22"]
    targets = [(mark.hex, mark.text) for mark in marks(position, "target")]
    assert targets == [("41.18", "OBJ ×2"), ("38.18", "OBJ")]
    assert [mark.hex for mark in marks(position, "tag")] == ["36.22"]


def test_a_flag_flies_only_on_a_hex_held_by_a_side_that_scores_it():
    flags = marks(opening("iraqi-intervention"), "flag")
    assert {mark.hex for mark in flags} == {"41.18", "51.17", "50.24", "50.25"}
    assert len({mark.colour for mark in flags}) == 2


@pytest.mark.rule("VoT 1.4b")
def test_an_egyptian_bridge_shows_its_date_until_it_opens():
    position = opening("sinai")
    assert {mark.text for mark in marks(position, "bridge")} == {"Opens 7 Oct", "Opens 8 Oct"}
    position.state.day = position.state.day.replace(day=7)
    assert sorted(mark.text for mark in marks(position, "bridge")) == [""] * 8 + ["Opens 8 Oct"] * 2


def test_africa_has_a_shroud_israeli_bridges_and_wrecked_sam_controls():
    position = opening("africa")
    (shroud,) = scene(position).overlays
    assert ("B28.35" in shroud.hexes, "A28.02" in shroud.hexes) == (True, False)
    assert ("B22.10", "B23.10") in {(mark.hex, mark.across) for mark in marks(position, "bridge")}
    assert [mark.hex for mark in marks(position, "cross")] == ["B9.15", "B16.04"]
    assert scene(opening("campaign")).overlays == ()


def test_a_buried_hq_or_combat_trains_is_signposted():
    stack = stack_in(opening("campaign"), "C62.27")
    assert [each.face.layout for each in stack.counters][:3] == ["unit", "unit", "headquarters"]
    assert [tag.text for tag in stack.tags] == ["252 HQ", "252 TRAINS"]
    assert [tag.text for tag in stack_in(opening("aryeh-dov"), "B22.24").tags] == ["2 HQ", "PD"]


def test_off_the_map_are_the_counters_that_a_decision_could_be_about():
    position = opening("stouthearted-men")
    ids = {each.id for each in scene(position).off_map}
    assert ids >= {"eg-16/35-atgm-bn", "eg-25/276-arm-bn", *position.state.air}
    assert "eg-25/275-arm-bn" not in ids  # due at full strength


@pytest.mark.rule("BCS 1.10")
def test_the_enemy_sees_a_blank_counter_beneath_the_top_unit():
    top, buried = stack_in(view(opening(DUEL), "arab"), "31.27").counters
    assert (top.id, buried.face.layout, buried.back) == (CENTURIONS, "blank", None)
    assert "Tiger" not in repr(buried)


@pytest.mark.rule("BCS 1.10")
def test_games_that_differ_only_in_secrets_look_the_same():
    def seen(steps, points, missions):
        position = opening(DUEL)
        position.state.pieces["il-36/75-7-mech-bn"].steps = steps
        forces = position.forces("golan", "israeli")
        forces.air_points, forces.missions = points, missions
        arab = view(position, "arab")
        return scene(arab), boards(arab)

    assert seen(4, 0, {}) == seen(1, 6, {"sead": [Slot(["israel/a-4e-1"])]})


@pytest.mark.parametrize("viewer", [None, "israeli", "arab"])
@pytest.mark.parametrize("name", NAMES)
def test_every_board_fits_its_page_with_no_box_on_another(name, viewer):
    position = view(opening(name), viewer) if viewer else opening(name)
    sheets = boards(position)
    displays = [f"{kind}-{id}" for id in position.lands for kind in ("israeli", "arab", "air")]
    records = ["order-of-battle", "arrivals", "losses", "turn-record", "victory", "key"]
    formations = [f"formations-{id}" for id in position.lands]
    assert [board.id for board in sheets] == ["briefing", *formations, *displays, *records]
    assert_well_laid_out(sheets)


@pytest.mark.parametrize("viewer", ["israeli", "arab"])
def test_the_order_of_battle_accounts_for_every_intrinsic_unit(viewer):
    position = view(opening("campaign"), viewer)
    listed = [id for box in boxes(position, "order-of-battle").values() for id in ids_in(box)]
    assert len(listed) == len(set(listed))
    assert set(listed) >= {id for id, unit in position.roster.units.items() if unit.formation}


def test_a_tasked_air_unit_moves_from_its_home_nation_to_its_slot():
    position = opening("campaign")
    assert ids_in(boxes(position, "israeli-golan")["absent"])[0] == "israel/f-4e-1"  # on 6 October
    position.state.day = position.state.day.replace(day=7)
    front = position.state.fronts["golan"]
    front.air_level, front.sead, front.sam_controls_destroyed = "israeli2", 1, ["38.10"]
    front.forces["israeli"].missions = {"cas_inside": [Slot(["israel/a-4e-1"], 1, "loss")]}
    golan, sinai = boxes(position, "israeli-golan"), boxes(position, "israeli-sinai")
    first, second, *_ = golan["cas_inside"].cells
    assert (badges(first.counters[0]), second.counters) == (["STEP LOSS", "1"], ())
    assert golan["cas_inside"].note.startswith("every 4th rolls")
    assert golan["air"].table.header[golan["air"].table.lit_column] == "Israeli 2"
    assert "israel/a-4e-1" not in ids_in(golan["home"]) + ids_in(sinai["home"])
    assert ids_in(sinai["absent"]) == ["israel/a-4e-1"]
    assert set(ids_in(golan["home"])) - set(ids_in(sinai["home"])) == {
        *(f"israel/mirage-iiicj-{n}" for n in (1, 2, 3)),
        "israel/nesher-5",
    }


def test_a_full_mission_box_still_ends_in_an_empty_slot():
    position = opening(DUEL)
    slots = [Slot([id]) for id, air in position.state.air.items() if air.side == "arab"]
    position.forces("golan", "arab").missions = {"as": slots}
    cells = boxes(position, "arab-golan")["as"].cells
    assert [len(cell.counters) for cell in cells] == [1] * 9 + [0]


def test_the_air_display_lists_missions_only_once_both_sides_have_tasked():
    position = opening(DUEL)
    position.forces("golan", "arab").missions = {"as": [Slot(["syria/mig-21-1"])]}
    assert ids_in(boxes(position, "air-golan")["arab-missions"]) == []
    position.state.fronts["golan"].tasking_shown = True
    assert ids_in(boxes(position, "air-golan")["arab-missions"]) == ["syria/mig-21-1"]


def test_arrivals_say_where_and_on_what_authority():
    days = boxes(opening(DUEL), "arrivals")
    assert [(cell.label, cell.note) for cell in days["arab-1973-10-09"].cells] == [
        ("Aircraft", "reconstructed"),
        ("Within 1 of 40.25 or 30.27", "reconstructed"),
    ]
    assert days["israeli-1973-10-08"].cells[2].label == "At L, Fresh"


def test_the_dead_piles_hold_the_dead_on_the_ground_and_in_the_air():
    piles = boxes(opening("iraqi-intervention"), "losses")
    assert len(ids_in(piles["israeli-golan-dead"])) == 8
    assert ids_in(piles["arab-golan-dead"])[-1] == "syria/su-20-1"


def test_the_turn_record_gives_each_days_modifiers_and_ceasefire_number():
    today, tomorrow, *_ = boxes(opening("africa"), "turn-record")["turns-1"].cells
    assert (today.label, today.state, len(today.counters)) == ("20 Oct", "lit", 1)
    assert tomorrow.note == "Israel +1 · Egypt −1\nCeasefire on 10+"


def test_the_victory_board_totals_the_points_and_gives_the_verdict():
    position = opening("iraqi-intervention")
    sheet = boxes(position, "victory")
    assert sheet["arab-golan-points"].table.rows[-1] == ("Total", "", "5")
    assert sheet["israeli-golan-hexes"].note.startswith("2 of 16 held")
    position.state.outcome = Outcome("arab", "Damascus is safe.")
    verdict = boxes(position, "victory")["verdict"]
    assert (verdict.title, verdict.lines) == ("Arab victory", ("Damascus is safe.",))
    assert scene(position).headline == "12 Oct 1973 · Game over · Arab victory"


def test_a_scenario_won_by_forts_lists_them_and_no_points():
    position = opening("aryeh-dov")
    sheet = boxes(position, "victory")
    assert list(sheet) == ["verdict", "conditions", "aims"]
    assert sheet["aims"].table.rows[2] == ("Matzmed (B23.10)", "Held")
    assert sheet["aims"].table.rows[-1][1] == "No"


def test_the_enemys_repls_are_shown_as_unknown():
    _, repls = boxes(view(opening(DUEL), "arab"), "israeli-golan")["stores"].cells
    assert [each.face.big for each in repls.counters] == ["?", "?"]


@pytest.mark.rule("VoT 1.4c")
def test_a_bridge_beneath_its_tanks_is_signposted():
    position = opening("stouthearted-men")
    ferry = position.state.pieces["il-sinai/634-ferry-bn"]
    assert [tag.text for tag in stack_in(position, ferry.hex).tags] == ["FERRY"]
    ferry.tower = "il-143/264-421-m-arm-bn"
    assert [tag.text for tag in stack_in(position, ferry.hex).tags] == ["FERRY IN TOW"]
