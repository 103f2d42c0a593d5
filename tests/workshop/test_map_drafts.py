import pytest

import sinaiwar
from sinaiwar.content.errors import FileError
from sinaiwar.content.map_features import Feature
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.victory.places import prizes
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.mapping.brushes import palette
from sinaiwar.workshop.mapping.checks import Checks
from sinaiwar.workshop.mapping.draft import Draft
from sinaiwar.workshop.mapping.strokes import Stroke
from sinaiwar.workshop.scans.album import Album, Scan

GAMES = {"golan": "valley", "sinai": "valley", "suez": "crisis", "egypt": "elusive"}


def draft_of(name, text=None):
    desk = Desk(GAMES[name])
    desk.write(f"maps/{name}", text, "By hand")
    return Draft(desk, name)


def stroke_of(draft, kind, **values):
    brush = next(brush for brush in palette(draft) if brush.kind == kind)
    return Stroke(draft, brush, "paint", Feature(kind, **values))


@pytest.mark.parametrize("name", GAMES)
def test_the_palette_has_all_of_the_legend(name):
    draft = draft_of(name)
    assert {brush.kind for brush in palette(draft)} >= set(draft.map.features.legend)


def test_what_was_written_by_hand_survives_a_stroke():
    text = "# Mine\nlegend: {urban: {label: Urban, style: city}}\nTerrain:\n  30.14-15: Hill\n"
    draft = draft_of("golan", text)
    stroke_of(draft, "urban").touch("30.14")
    draft.commit("Paint")
    assert draft.desk.own.text(draft.part).startswith("# Mine\n")
    terrain = Draft(Desk("valley"), "golan").map.terrain
    assert (set(terrain["30.14"]), terrain["30.15"]) == ({"hill", "urban"}, ("hill",))


def test_a_stroke_that_the_disk_refused_is_written_with_the_next():
    draft = draft_of("suez")
    draft.desk.folder.mkdir(parents=True)
    (in_the_way := draft.desk.folder / "maps").touch()
    stroke_of(draft, "swamp").touch("4020")
    with pytest.raises(FileError):
        draft.commit("Paint")
    in_the_way.unlink()
    stroke_of(draft, "swamp").touch("4021")
    draft.commit("Paint")
    assert draft.as_written().terrain["4020"] == ("swamp",)


def test_a_careless_drag_makes_an_unbroken_slope_with_its_foot_on_one_hand():
    draft = draft_of("suez")
    stroke, start = stroke_of(draft, "cliff"), complex(*draft.map.grid.centre("4012"))
    for point in (start + 0.4j, start + 2.2 + 0.9j, start + 4.1 + 0.2j):
        stroke.move_to(point)
    assert draft.commit("Paint") >= 6
    (group,) = [each for each in draft.as_written().features.hexsides if each.provenance == "owner"]
    assert "4012|4013" in group.sides


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text", "hex", "words", "stops_play"),
    [
        ("golan", "terrain: {33.24: sea_lake}", "33.24", "runs through water", False),
        ("golan", "hexsides: {51.26|52.25: []}", "51.25", "Purple Line breaks off", False),
        ("golan", "sites: {30.14: {kind: entry, label: N}}", "30.14", "'side' must be", True),
        ("sinai", "boundaries: {A29.20|A29.21: []}", "A29.20", "SAM boundary stops", False),
        ("suez", "terrain: {4020: [hill, sand]}", "4020", "is both", True),
        ("suez", "sites: {4020: {kind: entry, label: Q, side: arab}}", "4020", "the edge", False),
        ("suez", "roads: {0243|0244: road}", "0243", "joins none of the others", False),
        ("suez", "roads: {2323|2324: [], 2324|2325: []}", "2324", "bridge equipment", False),
        ("egypt", "hexsides: {5531|5532: []}", "5532", "no canal toward 5531", False),
        ("egypt", "sites: {4049: []}", "4049", "Refidim", False),
        ("egypt", "sites: {4540: {kind: minor_airfield, label: 45}}", "4540", "headings", True),
    ],
)
def test_a_problem_points_at_its_hex(name, text, hex, words, stops_play):
    found = Checks(draft_of(name, text)).of_the_map()
    assert (hex, stops_play) in [(p.hex, p.stops_play) for p in found if words in p.text], found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text", "hex", "words"),
    [
        (
            "golan",
            "terrain: {28.12: mountain}\nsites: {28.12: {kind: victory, side: arab}}",
            "28.12",
            "No Tac unit",
        ),
        ("suez", "terrain: {2829: lake}", "2829", "Botzer"),
        ("suez", "sites: {4608: []}", "4608", "cannot start"),
    ],
)
def test_the_scenarios_are_set_up_on_the_edited_map(name, text, hex, words):
    found = [p for each in Checks(draft_of(name, text)).of_the_scenarios() for p in each]
    assert hex in [p.hex for p in found if words in p.text], found


@pytest.mark.slow
def test_a_fort_is_pointed_at_when_the_canal_is_moved_away_from_it():
    draft, canal = draft_of("sinai"), Feature("suez_canal")
    for hex in ("B21.26", "B21.27"):  # they go over to the east bank
        for layer, side in draft.spots_of(hex, ["hexsides"]):
            draft.put(layer, side, set(draft.at(layer, side)) ^ {canal})
    draft.commit("Paint")
    found = (p for each in Checks(draft).of_the_scenarios() for p in each)
    assert next(p.hex for p in found if "away from the canal" in p.text) == "B22.26"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("terrain:\n  99.99: hill", "line 2: '99.99' is not a hex"),
        ("roads:\n  30.14|30.17: track", "line 2: 30.14 and 30.17 are not neighbours"),
        ("roads:\n  30.14: track", "line 2: '30.14' must be two hexes"),
        ("terrain:\n  30.14-15: hill\n  30.15: []", "line 3: 30.15 is given twice"),
    ],
)
def test_a_fault_in_the_file_is_told_at_its_line(text, cause):
    assert f"golan.yaml, {cause}" in str(draft_of("golan", text).trouble)


def test_a_damaged_list_of_sheets_is_not_written_over():
    draft = draft_of("suez")
    album = Album(draft.desk.folder, draft.map)
    album.path.parent.mkdir(parents=True)
    album.path.write_text(text := "sheets:\n  - {image: ../../elsewhere.jpg}\n")
    with pytest.raises(FileError, match=r"line 2: .* in the same folder"):
        album.change((Scan("new.jpg"),))
    assert album.path.read_text() == text


def test_in_crisis_a_new_town_scores_and_a_moved_entry_hex_is_used():
    draft_of(
        "suez",
        "terrain: {4020: town}\nsites: {4608: [], 4609: {kind: entry, side: israeli, label: a}}",
    )
    rules = sinaiwar.new_game("crisis/campaign-historical").rules
    position = Position(rules.theatre, rules.start())
    assert position.land.entries("israeli")["A"] == "4609"
    scored = {prize.id for prize in prizes(position)}
    assert {"town 4020", "entry 4609"} <= scored
    assert "entry 4608" not in scored
