"""The shipped scenarios against the rulebook's set-ups."""

from collections import Counter
from datetime import date

import pytest

from sinaiwar.content.folders import SCENARIOS
from sinaiwar.games.valley.data.scenario import AirSetUp
from sinaiwar.games.valley.set_up import add_air
from sinaiwar.games.valley.state import FRESH, Task
from tests.games.valley.shipped_scenarios import NAMES, opening, theatre


def october(day):
    return date(1973, 10, day) if day else None


def names_at(position, hex):
    return sorted(position.name(piece) for piece in position.at(hex))


def arrival_of(position, id):
    return position.theatre.arrivals[position.state.pieces[id].arrival]


def held_by(position, front, side):
    return {hex for hex, holder in position.state.fronts[front].control.items() if holder == side}


def test_each_file_is_named_for_its_scenario():
    assert sorted(path.stem for path in (SCENARIOS / "valley").iterdir()) == sorted(NAMES)
    assert [theatre(name).scenario.scenario for name in NAMES] == [f"valley/{n}" for n in NAMES]


@pytest.mark.parametrize(
    ("name", "number", "first", "last", "first_player", "airlift", "repls"),
    [
        ("campaign", "6.1", 6, None, "arab", 6, {"F-4E": 2, "A-4E/H": 4}),
        ("sinai", "6.2", 6, None, "arab", 3, {"F-4E": 1, "A-4E/H": 3}),
        ("golan", "6.3", 6, None, "arab", 3, {"F-4E": 1, "A-4E/H": 1}),
        ("duel-for-the-golan", "6.4", 6, 9, "arab", 0, {"F-4E": 1, "A-4E/H": 1}),
        ("iraqi-intervention", "6.5", 12, 16, "arab", 3, {"F-4E": 1}),
        ("aryeh-dov", "6.6", 8, 9, "israeli", 0, {}),
        ("stouthearted-men", "6.7", 15, 19, "israeli", 2, {}),
        ("africa", "6.8", 20, None, "israeli", 1, {}),
    ],
)
def test_headings(name, number, first, last, first_player, airlift, repls):
    position = opening(name)
    scenario, state = position.scenario, position.state
    assert (scenario.number, state.day, scenario.last_day) == (
        number,
        october(first),
        october(last),
    )
    assert {front.first_player for front in scenario.fronts.values()} == {first_player}
    assert (state.turn, state.airlift_points, state.air_repls) == (1, airlift, repls)


@pytest.mark.parametrize(
    ("name", "hexes", "in_support", "dead", "formations"),
    [
        ("campaign", 207, 19, 0, 19),
        ("sinai", 123, 16, 0, 14),
        ("golan", 84, 3, 0, 5),
        ("duel-for-the-golan", 84, 3, 0, 5),
        ("iraqi-intervention", 83, 4, 37, 9),
        ("aryeh-dov", 54, 6, 0, 6),
        ("stouthearted-men", 58, 3, 0, 6),
        ("africa", 186, 18, 8, 23),
    ],
)
@pytest.mark.rule("BCS 1.0f")
def test_how_much_is_set_up(name, hexes, in_support, dead, formations):
    position = opening(name)
    pieces = position.state.pieces.values()
    places = Counter(piece.place for piece in pieces)
    assert (len(position.stacks()), places["support"], places["dead"]) == (hexes, in_support, dead)
    assert sum(len(position.in_play(front)) for front in position.lands) == formations
    for piece in pieces:
        assert (piece.hex is not None) == (piece.place == "map")
        assert (piece.arrival is not None) == (piece.place == "due")
        assert (piece.steps == 0) == (piece.place == "dead")
        assert piece.face in position.unit(piece).faces
        assert piece.formation in (None, *position.state.formations)


@pytest.mark.rule("BCS 1.0f")
def test_36_division_on_6_october():
    position = opening("duel-for-the-golan")
    division = position.state.formations["il-36"]
    assert {position.name(p): p.hex for p in position.members(division) if p.hex} == {
        "36 Div HQ": "32.27",
        "A/53 C Arm Co": "36.22",
        "B/53 C Arm Co": "38.24",
        "C/53 Arm Co": "26.23",
        "G/74 Arm Co": "26.23",
        "F/74 Arm Co": "21.21",
        "H/74 C Arm Co": "44.26",
        "71/7 C Arm Bn": "37.28",
        "75/7 Mech Bn": "37.28",
        "77/7 C Arm Bn": "31.27",
        "Tiger C Arm Co": "31.27",
        "82/188 Arm Bn": "30.26",
        "36 Div Combat Trains": "28.31",
    }
    assert (division.status, division.fatigue) == ("unused", FRESH)


@pytest.mark.parametrize(
    ("name", "front"), [("sinai", "sinai"), ("golan", "golan"), ("duel-for-the-golan", "golan")]
)
def test_the_scenarios_of_6_october_set_up_as_the_campaign_does(name, front):
    def set_up(position):
        return [p for p in position.state.pieces.values() if p.front == front and p.place != "due"]

    assert set_up(opening(name)) == set_up(opening("campaign"))


@pytest.mark.parametrize(
    ("name", "id", "place", "hex", "steps", "formation"),
    [
        ("campaign", "il-sinai/424-shkd-arm-cav-bn", "map", "B42.19", 4, "il-252"),
        ("campaign", "il-sinai/masrek-fort", "map", "C37.10", 1, None),
        ("campaign", "arab-sinai/3-atgm-rgt", "map", "C35.15", 4, "eg-19"),
        ("iraqi-intervention", "il-36/51-1-inf-bn", "map", "48.26", 4, "il-36"),
        ("iraqi-intervention", "sy-9/tank-arm-bn", "support", None, 2, "sy-9"),
        ("iraqi-intervention", "sy-7/6-moroccan-arm-bn", "dead", None, 0, "sy-7"),
        ("iraqi-intervention", "arab-golan/549-atgm-rgt", "map", "46.13", 4, "sy-7"),
        ("aryeh-dov", "il-162/198-460-m-arm-bn", "map", "B28.35", 2, "il-162"),
        ("stouthearted-men", "eg-16/tank-arm-bn", "support", None, 6, "eg-16"),
        ("stouthearted-men", "il-252/195-401-m-arm-bn", "due", None, 2, "il-252"),
        ("stouthearted-men", "eg-24/268-mech-inf-bn", "due", None, 4, "eg-24"),
        ("africa", "eg-21/243-18-arm-bn", "support", None, 1, "eg-21"),
        ("africa", "il-sinai/yaron-abn-tf", "due", None, 3, "il-sela"),
        ("africa", "il-sinai/hisdai-abn-tf", "due", None, 3, None),
    ],
)
@pytest.mark.rule("BCS 1.0f")
def test_single_units(name, id, place, hex, steps, formation):
    piece = opening(name).state.pieces[id]
    assert (piece.place, piece.hex, piece.steps, piece.formation) == (place, hex, steps, formation)
    assert (piece.face == "support") == (place == "support")


def test_two_combat_trains_share_ismailia_and_six_battalions_a_road_hex():
    trains = ["16 Inf Div Combat Trains", "21 Tk Div Combat Trains"]
    assert names_at(opening("africa"), "B17.22") == trains
    assert len(opening("aryeh-dov").at("B28.35")) == 6


@pytest.mark.rule("BCS 1.0g")
def test_markers_on_headquarters():
    formations = opening("africa").state.formations
    assert {id: f.arty for id, f in formations.items() if f.arty} == {
        "il-274": 1,
        "il-143": 2,
        "il-162": 2,
    }
    dug_in = {id for id, f in formations.items() if f.prepared_defense}
    assert dug_in == {"eg-2", "eg-16", "eg-7", "eg-19"}
    assert {id for id, f in formations.items() if f.ghost} == {"eg-3tk", "eg-6"}
    assert {id for id, f in formations.items() if f.fatigue == 4} == {"eg-24", "eg-16", "eg-21"}
    assert opening("stouthearted-men").state.formations["eg-23"].status == "done"


def test_the_israeli_bridges_of_africa_are_emplaced_and_two_sam_controls_are_gone():
    position = opening("africa")
    emplaced = {(p.hex, p.across, p.steps) for p in position.state.pieces.values() if p.across}
    assert emplaced == {("B22.09", "B23.10", 6), ("B22.10", "B23.10", 6), ("B22.11", "B23.11", 1)}
    assert position.state.fronts["sinai"].sam_controls_destroyed == ["B9.15", "B16.04"]


@pytest.mark.parametrize(
    ("name", "israeli", "arab"),
    [
        ("campaign", {2: 19, 1: 1}, {2: 13, 1: 8}),
        ("duel-for-the-golan", {2: 10}, {2: 7, 1: 2}),
        ("iraqi-intervention", {2: 17, 1: 5}, {2: 3, 1: 9, 0: 1}),
        ("aryeh-dov", {2: 20, 1: 4}, {2: 5, 1: 8}),
        ("stouthearted-men", {2: 15, 1: 9}, {2: 6, 1: 9}),
        ("africa", {2: 14, 1: 10}, {2: 3, 1: 11}),
    ],
)
@pytest.mark.rule("VoT 1.5a")
def test_full_reduced_and_dead_air_units(name, israeli, arab):
    air = opening(name).state.air.values()
    assert Counter(unit.steps for unit in air if unit.side == "israeli") == israeli
    assert Counter(unit.steps for unit in air if unit.side == "arab") == arab


@pytest.mark.rule("VoT 1.3", "VoT 2.2")
def test_only_phantoms_and_skyhawks_have_no_front_of_their_own():
    air = opening("campaign").state.air.values()
    assert Counter((unit.type, unit.front) for unit in air if unit.side == "israeli") == {
        ("F-4E", None): 4,
        ("A-4E", None): 2,
        ("A-4H", None): 4,
        ("Mirage IIICJ", "golan"): 3,
        ("Nesher", "sinai"): 4,
        ("Nesher", "golan"): 1,
        ("Sa’ar", "sinai"): 2,
    }
    homes = {(unit.nation, unit.front) for unit in air if unit.side == "arab"}
    assert homes == {("egypt", "sinai"), ("syria", "golan")}


def test_arriving_aircraft_are_numbered_after_those_in_play():
    position = opening("campaign")
    added = add_air(position.state, position.roster, AirSetUp("israel", "F-4E", 2, reduced=1))
    assert [(air.id, air.steps) for air in added] == [("israel/f-4e-5", 2), ("israel/f-4e-6", 1)]
    assert position.state.air["israel/f-4e-6"] is added[1]


@pytest.mark.rule("BCS 2.1a")
def test_arrivals():
    position = opening("campaign")
    nammer = arrival_of(position, "il-nammer/hq")
    assert (nammer.day, nammer.entry, len(nammer.units)) == (october(8), ["A"], 5)
    formation = position.state.formations["il-nammer"]
    assert (formation.status, formation.fatigue) == ("due", 1)
    assert arrival_of(position, "il-162/198-460-m-arm-bn").hq == "il-275"
    assert arrival_of(position, "il-sinai/605-bridge-bn").hex == "B35.16"
    assert arrival_of(position, "arab-golan/1-411-pla-cdo-co").near == ["10.27", "19.33"]
    assert position.state.pieces["arab-golan/65-atgm-rgt"].formation == "sy-1"
    assert arrival_of(opening("stouthearted-men"), "il-35/hq").airlift
    assert arrival_of(opening("sinai"), "il-sinai/564-abn-bn").day == october(10)
    assert arrival_of(opening("africa"), "il-sinai/564-abn-bn").day == october(23)


def test_the_campaign_uses_every_counter():
    position = opening("campaign")
    assert position.state.pieces.keys() == position.roster.units.keys()


@pytest.mark.parametrize(
    ("name", "arty"),
    [
        ("campaign", {(None, 4), ("golan", 4)}),
        ("sinai", set()),
        ("golan", {("golan", 8)}),
        ("duel-for-the-golan", {("golan", 8)}),
    ],
)
def test_israeli_artillery_of_7_october(name, arty):
    lines = theatre(name).scenario.arrivals
    assert {(a.front, a.arty) for a in lines if a.arty and a.day == october(7)} == arty


@pytest.mark.parametrize(
    ("name", "front", "groups", "released", "triggered"),
    [
        ("campaign", "sinai", [1, 2, 3, 4], 0, None),
        ("campaign", "golan", [1, 2, 3], 0, None),
        ("iraqi-intervention", "golan", [1, 2, 3], 0, 11),
        ("aryeh-dov", "sinai", [], 0, None),
        ("stouthearted-men", "sinai", [1, 2, 3, 4], 0, None),
        ("africa", "sinai", [3, 4], 2, 19),
    ],
)
@pytest.mark.rule("VoT 3.3", "VoT 3.3a")
def test_strategic_reserves(name, front, groups, released, triggered):
    position = opening(name)
    assert [group.group for group in position.scenario.fronts[front].reserves] == groups
    state = position.state.fronts[front]
    assert (state.reserves_released, state.reserves_triggered) == (released, october(triggered))


@pytest.mark.rule("VoT 4.1a")
def test_on_6_october_the_canal_and_the_purple_line_decide_control():
    position = opening("campaign")
    west = {
        "A20.06",
        "A21.35",
        "B17.22",
        "B18.03",
        "B20.14",
        "B22.09",
        "C12.21",
        "C29.28",
        "C36.12",
    }
    assert held_by(position, "sinai", "arab") == west
    assert held_by(position, "golan", "israeli") == {
        *("10.27", "18.35", "21.21", "23.20", "25.28", "26.23", "27.35", "30.27"),
        *("30.33", "31.24", "37.28", "40.25", "46.30", "50.24", "50.25"),
    }


@pytest.mark.rule("VoT 4.1a")
def test_in_later_scenarios_the_occupier_holds_a_victory_hex():
    assert held_by(opening("aryeh-dov"), "sinai", "arab") == {
        *("B25.13", "B17.22", "B18.03", "B20.14", "B22.09")
    }
    golan = opening("iraqi-intervention").state.fronts["golan"]
    assert (golan.control["51.17"], golan.control["50.24"]) == ("israeli", "arab")
    assert golan.arab_best_turn == 5
    africa = opening("africa").state.fronts["sinai"].control
    assert (africa["B20.14"], africa["B22.26"]) == ("israeli", "arab")  # empty: the nearest unit
    assert "A21.35" not in africa


def test_extra_supply_sources_start_friendly_and_the_cut_map_hides_the_rest():
    assert opening("stouthearted-men").state.fronts["sinai"].entry_control == {
        **dict.fromkeys(["B62.13", "B42.21", "B41.01", "B53.01"], "israeli"),
        **dict.fromkeys(["B1.09", "B1.11", "B1.20", "B20.01", "B22.21", "B31.01"], "arab"),
    }


@pytest.mark.parametrize(
    ("name", "id", "face"),
    [
        ("campaign", "il-36/a-53-c-arm-co", "move"),
        ("campaign", "sy-7/183-cdo-bn", "deployed"),  # three hexes from Fort 103
        ("campaign", "eg-19/2-7-inf-bn", "deployed"),
        ("campaign", "eg-15/244-arm-bn", "move"),
        ("campaign", "arab-golan/1-411-pla-cdo-co", "deployed"),  # it has no other side
        ("africa", "eg-7/24-8-inf-bn", "deployed"),  # in Prepared Defense
    ],
)
@pytest.mark.rule("BCS 1.0f")
def test_the_side_that_shows_until_the_owner_chooses(name, id, face):
    assert opening(name).state.pieces[id].face == face


def test_each_player_chooses_his_counters_sides_before_the_first_turn():
    assert opening("campaign").state.agenda == [
        Task("choose_sides", "israeli", "golan"),
        Task("choose_sides", "israeli", "sinai"),
        Task("choose_sides", "arab", "golan"),
        Task("choose_sides", "arab", "sinai"),
        Task("turn_start"),
    ]
