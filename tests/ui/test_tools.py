"""The Tools menu, worked by mouse and keys in each game."""

import pytest
from PySide6.QtCore import QPoint, Qt

import sinaiwar
from sinaiwar.controller.gazetteer import Gazetteer, hexes_named
from sinaiwar.controller.table import Table
from sinaiwar.controller.trails import trails
from sinaiwar.engine.ruleset import other
from sinaiwar.saves.margin import MapNote
from sinaiwar.ui.aids.tools import Toolbox, Trails
from sinaiwar.ui.aids.tools.forces import rows_of
from tests.ui.scenes import (
    each_game,
    leave_the_paper_blank,
    picture,
    see_own_secrets,
    sit_down,
    type_in,
    under_way,
)
from tests.ui.sitting import CONTROL

Key = Qt.Key


@pytest.fixture(autouse=True)
def _blank_paper(monkeypatch):
    leave_the_paper_blank(monkeypatch)


def tool(hands, key):
    hands.key(key, CONTROL)
    return hands.screen.aids.find(Toolbox).card


def card_is_closed(hands):
    return hands.screen.aids.find(Toolbox).card is None


def click_row(hands, tree, row):
    tree.scrollToItem(row)
    hands.click(tree.viewport(), tree.visualItemRect(row).center())


def in_view(hands, distance):
    """Two hexes that lie so far apart, and under no card."""
    view = hands.screen.map
    start = view.hex_at(QPoint(view.width() // 3, view.height() // 2))
    return start, next(filter(hands.is_clear, view.hex_map.grid.ring(start, distance)))


@each_game
def test_two_clicks_measure_a_line_and_play_no_move(hands, title):
    game = sit_down(hands, under_way(title, "solo"))
    ruler, before = tool(hands, Key.Key_L), game.view()
    ruler.start.hex.clear()
    (start, end), bare = in_view(hands, 3), picture(hands, hands.screen.map)
    hands.click_hex(start)
    hands.point_at(end)
    assert ruler.range.text() == "Range 3 hexes"
    hands.click_hex(end)
    hands.point_at(start)
    assert ruler.range.text() == "Range 3 hexes"
    assert picture(hands, hands.screen.map) != bare
    rule = {"valley": "BCS 4.5c", "crisis": "2.2.2", "elusive": "22.1"}[title]
    assert ("no line of sight" in ruler.verdict.text()) == (title == "crisis")
    assert ruler.start.height.isVisible() == (title == "elusive")
    hands.click(ruler.verdict, ruler.verdict.point_of_rule(rule))
    assert hands.screen.stage.rules.isVisible()
    assert game.view() == before


def test_a_card_is_dragged_aside_and_the_map_beneath_it_stays_still(hands):
    sit_down(hands, under_way("crisis", "solo"))
    ruler, view = tool(hands, Key.Key_L), hands.screen.map
    corner, area, shift = ruler.pos(), view.visible_area, QPoint(-300, 120)
    hands.drag(view, corner + QPoint(40, 20), corner + QPoint(40, 20) + shift)
    assert (ruler.pos(), view.visible_area) == (corner + shift, area)
    assert ruler.start.hex.text() == ""


def test_hexes_can_be_typed_and_a_climb_clears_a_ridge(hands):
    game = sit_down(hands, under_way("elusive", "solo"))
    ridges = next(
        g
        for g in game.rules.maps[hands.screen.map.hex_map.id].features.hexsides
        if g.kind == "ridge"
    )
    near, far = ridges.pairs[0]
    ruler = tool(hands, Key.Key_L)
    for field, text in ((ruler.start.hex, near), (ruler.finish.hex, "9999")):
        hands.click(field)
        hands.key(Key.Key_A, CONTROL)
        type_in(hands, text)
    assert ruler.hint.text() == "There is no hex 9999."
    hands.key(Key.Key_A, CONTROL)
    type_in(hands, f"{far[:2]} {far[2:]}")
    assert "blocked" in ruler.verdict.text() and "Ridgeline" in ruler.notes.text()
    hands.key(Key.Key_Tab)
    hands.key(Key.Key_Down)
    assert ruler.finish.height.currentText() == "Low" and "clear" in ruler.verdict.text()
    hands.key(Key.Key_Escape)
    assert card_is_closed(hands)


@each_game
def test_a_unit_is_found_by_typing_and_enter_answers_nothing(hands, title):
    game = sit_down(hands, under_way(title, "solo"))
    before, own = game.view(), hands.screen.table.own
    stack = max(own.scene.stacks, key=lambda s: hands.screen.map.point_of(s.hex).manhattanLength())
    finder = tool(hands, Key.Key_F)
    type_in(hands, "zzqq")
    assert not finder.found and "Nothing has that name" in finder.hint.text()
    hands.key(Key.Key_Return)
    hands.key(Key.Key_A, CONTROL)
    type_in(hands, stack.counters[0].name.swapcase())
    for _ in range([each.hex for each in finder.found].index(stack.hex)):
        hands.key(Key.Key_Down)
    hands.key(Key.Key_Return)
    view = hands.screen.map
    assert view.highlights.beacon == stack.hex and view.rect().contains(view.point_of(stack.hex))
    assert card_is_closed(hands) and game.view() == before


def test_a_place_on_the_other_front_is_found_with_a_click(hands):
    sit_down(hands, game := sinaiwar.new_game("valley/campaign", 1))
    finder = tool(hands, Key.Key_F)
    name = "ismailia" if hands.screen.map.hex_map.id == "golan" else "kuneitra"
    type_in(hands, name[:5])
    row = [found.name.lower() for found in finder.found].index(name)
    hex = finder.found[row].hex
    click_row(hands, finder.list, finder.list.topLevelItem(row))
    assert hex in hands.screen.map.hex_map.grid and hands.is_clear(hex)
    assert game.account.decisions == 0


@pytest.mark.parametrize(
    ("scenario", "hex", "spellings"),
    [
        ("valley/sinai", "B28.06", ["b28.06", "B 28 06", "b2806", "b28,6", "b-28-06", "B28.O6"]),
        ("valley/golan", "36.20", ["36.20", "G36.20", "g3620", "3620", " 36 20 ", "36.2"]),
        ("crisis/badr", "0912", ["0912", "912", "09.12", "9-12", "O912"]),
        ("elusive/lake", "4023", ["4023", "40 23", "40,23", "40.23."]),
    ],
)
def test_a_hex_may_be_spelt_in_many_ways(scenario, hex, spellings):
    maps = list(sinaiwar.games.open_scenario(sinaiwar.games.find_scenario(scenario)).maps.values())
    for text in spellings:
        assert hex in hexes_named(text, maps), text
    for text in ("", "Z28.06", "999.99", "28", "٣٦٢٠", "<b>", "1" * 50):
        assert hexes_named(text, maps) == []
    assert hex in [found.hex for found in Gazetteer((), maps).search(hex[:-1].lower())]


def test_a_misspelt_name_is_still_found():
    maps = list(under_way("valley").rules.maps.values())
    for text in ("Quneitra", "KUNÉITRA", "kunei"):
        assert Gazetteer((), maps).search(text)[0].name == "Kuneitra"


@each_game
def test_a_click_in_the_order_of_battle_goes_to_the_unit(hands, title):
    sit_down(hands, under_way(title, "solo"))
    forces = tool(hands, Key.Key_G)
    row = list(rows_of(forces.tree.invisibleRootItem()))[-1]
    while row.element.parts:
        click_row(hands, forces.tree, row)
        placed = (
            r
            for r in rows_of(row)
            if r.element.hex or any(p.hex for _, p in r.element.descendants())
        )
        row = next(placed)
    click_row(hands, forces.tree, row)
    counter, view = row.element.counter, hands.screen.map
    hex = hands.screen.table.own.hexes[counter.id]
    assert (row.text(0), view.highlights.beacon) == (counter.name, hex) and hex in row.text(2)
    assert view.rect().contains(view.point_of(hex))
    assert not forces.geometry().contains(view.point_of(hex))
    grid = view.hex_map.grid
    for edge in (max(grid.axial, key=grid.centre), min(grid.axial, key=grid.centre)):
        forces.go_to(edge)
        assert view.rect().contains(view.point_of(edge)) and not view.childAt(view.point_of(edge))


def test_the_order_of_battle_follows_a_move_and_stays_open_where_it_was(hands):
    game = sit_down(hands, under_way("valley", "solo"))
    forces, own = tool(hands, Key.Key_G), hands.screen.table.own
    piece = next(
        o.piece for o in game.decision.options if o.verb == "move" and "/hq" not in o.piece
    )
    sides = rows_of(forces.tree.invisibleRootItem())
    formations = [row for side in sides for row in rows_of(side)]
    formation = next(
        f for f in formations if any(p.counter and p.counter.id == piece for p in f.element.parts)
    )
    click_row(hands, forces.tree, formation)
    row = next(row for row in rows_of(formation) if row.element.counter.id == piece)
    hands.select(piece)
    end = min(hex for hex in hands.screen.map.highlights.reach if hex not in own.stacks)
    hands.move(piece, end)
    assert formation.isExpanded() and row.text(2) == end != own.hexes[piece]


@each_game
def test_the_counters_can_be_hidden_and_a_click_only_brings_them_back(hands, title):
    game = sit_down(hands, under_way(title, "solo"))
    view, before = hands.screen.map, game.view()
    hex = hands.screen.table.own.hexes[hands.controller.lit[0]]
    hands.point_at(hex)
    selected, shown = hands.controller.selected, picture(hands, view)
    patch = shown.rect().adjusted(0, 0, 20 - shown.width(), 20 - shown.height())
    patch.moveCenter(view.point_of(hex))
    hands.key(Key.Key_H, CONTROL)
    assert picture(hands, view).copy(patch) != shown.copy(patch)
    hands.press("Show the counters")
    assert picture(hands, view).copy(patch) == shown.copy(patch)
    hands.key(Key.Key_H, CONTROL)
    hands.click_hex(hex)
    assert picture(hands, view).copy(patch) == shown.copy(patch)
    assert (game.view(), hands.controller.selected) == (before, selected)


@each_game
def test_trails_show_the_last_moves_and_are_remembered(hands, title):
    game = sit_down(hands, under_way(title))
    last = [e for e in hands.screen.table.log if e.thread and len(set(e.hexes)) == 2][-1]
    hands.bring_into_view(last.hexes[0])
    without = picture(hands, hands.screen.map)
    hands.key(Key.Key_T, CONTROL)
    paths = [trail.path for trail in hands.screen.aids.find(Trails).trails]
    assert last.hexes in [(path[0], path[-1].partition("/")[0]) for path in paths]
    assert picture(hands, hands.screen.map) != without
    sit_down(hands, game)
    assert hands.screen.aids.find(Trails).trails
    hands.key(Key.Key_T, CONTROL)
    assert not hands.screen.aids.find(Trails).trails


@pytest.mark.parametrize("title", ["valley", "crisis"])
def test_a_trail_follows_the_route_and_goes_with_an_undo(title):
    game = under_way(title, "solo")
    table = Table(game.rules, game)
    before = trails(table)
    for piece in dict.fromkeys(o.piece for o in game.decision.options if o.manner == "step"):
        reach = table.own.guide.reach(piece)
        for route in (reach.route(hex) for hex in sorted(reach.costs)[:3]) if reach else ():
            if len(route.path) > 3 and not route.warning:
                game.follow(route.options)
                assert trails(table)[0].path == tuple(hex for hex, _ in route.path)
                assert game.undo() and trails(table) == before
                return
    pytest.fail("no piece can go three hexes")


@each_game
def test_a_note_with_an_arrow_is_written_changed_saved_and_deleted(hands, title, tmp_path):
    game = sit_down(hands, under_way(title, "solo"))
    before, notes, view = game.view(), tool(hands, Key.Key_M), hands.screen.map
    start, end = in_view(hands, 2)
    hands.key(Key.Key_Return)
    hands.click_hex(start)
    hands.click_hex(end)
    type_in(hands, "<b>Hold</b> & dig")
    hands.key(Key.Key_Return)
    note = MapNote(view.hex_map.id, start, end, "<b>Hold</b> & dig")
    assert game.margin.map_notes == [note]

    hands.click_hex(start)
    type_in(hands, " in")
    hands.press("Save")
    game.save(tmp_path / "game.yaml")
    (loaded,) = sinaiwar.load(tmp_path / "game.yaml").margin.map_notes
    assert (loaded.text, loaded.to) == ("<b>Hold</b> & dig in", end)

    click_row(hands, notes.list, notes.list.topLevelItem(0))
    hands.press("Delete")
    assert game.margin.map_notes == []
    hands.press("Save")
    assert game.margin.map_notes == [loaded]

    hands.key(Key.Key_Escape)
    shown = picture(hands, view)
    hands.key(Key.Key_M, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert picture(hands, view) != shown
    assert card_is_closed(hands) and game.view() == before


@each_game
def test_a_private_note_is_seen_only_by_its_side(hands, title):
    game = sit_down(hands, under_way(title))
    see_own_secrets(hands)
    side, toolbox = game.decision.side, hands.screen.aids.find(Toolbox)
    (hex, near), bare = in_view(hands, 2), picture(hands, hands.screen.map)
    theirs = MapNote(hands.screen.map.hex_map.id, hex, near, "Their plan", other(side))
    game.margin.map_notes.append(theirs)
    notes = tool(hands, Key.Key_M)
    assert notes.listed == []
    hands.key(Key.Key_Escape)
    assert picture(hands, hands.screen.map) == bare

    tool(hands, Key.Key_M)
    hands.click_hex(hex)
    type_in(hands, "Our plan")
    hands.key(Key.Key_Return)
    assert game.margin.map_notes == [theirs, MapNote(theirs.map, hex, None, "Our plan", side)]
    assert [note.text for note in toolbox.notes] == ["Our plan"]
    if title != "elusive":  # there a move is made behind the curtain
        hands.press("Peek")
        assert toolbox.notes == [] and card_is_closed(hands)


def test_a_note_on_a_hex_that_does_not_exist_can_be_deleted(hands):
    game = under_way("crisis", "solo")
    game.margin.map_notes.append(MapNote("nowhere", "99.99", "x/y", "lost", "nobody"))
    sit_down(hands, game)
    notes = tool(hands, Key.Key_M)
    click_row(hands, notes.list, notes.list.topLevelItem(0))
    assert notes.hint.text() == "There is no hex 99.99."
    hands.press("Delete")
    assert game.margin.map_notes == []


@each_game
def test_the_tools_work_on_a_set_up(hands, title):
    hands.window.browse(under_way(title).rules.listing.id)
    assert hands.screen.aids
    hands.key(Key.Key_T, CONTROL)
    assert tool(hands, Key.Key_M) is None
    assert tool(hands, Key.Key_G).tree.topLevelItemCount() == 2


@pytest.mark.parametrize(("title", "button"), [("valley", "Finish"), ("crisis", "End movement")])
def test_a_phase_with_nothing_done_is_not_ended_by_a_slip(hands, title, button):
    game = sinaiwar.new_game(under_way(title).rules.listing.id, 4)
    game.seating.mode, topic = "solo", under_way(title).decision.topic
    while game.decision.topic != topic or not game.decision.default:
        game.choose(game.decision.options[0])
    before = sit_down(hands, game).view()
    hands.press(button)
    hands.key(Key.Key_Return)
    assert hands.screen.prompt.prompt.text() == "Are you sure?" and game.view() == before
    hands.press("Yes")
    assert game.view() != before
