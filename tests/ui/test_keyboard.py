"""All of play by keys alone, and what the cursor says of a hex."""

from collections import Counter

import pytest
from PySide6.QtWidgets import QApplication

from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.game import new_game
from sinaiwar.ui.aids.access import HexCursor
from sinaiwar.ui.traversal import controls
from tests.games.valley.bench import Bench
from tests.ui import crisis_player, elusive_player
from tests.ui.sitting import sit_at
from tests.ui.typist import CONTROL, NO_KEYS, SHIFT, K, Typist

TANK, SECOND = "il-36/77-7-c-arm-bn", "il-36/71-7-c-arm-bn"


@pytest.fixture
def typist(qtbot):
    made = Typist((1366, 768))
    qtbot.addWidget(made.window)
    yield made
    assert made.clicks == 0


@pytest.fixture
def bench(typist):
    """An Israeli tank battalion two hexes from a Syrian one, and a stack of each side."""
    bench = Bench(plain=True, terrain={"mountain": ["31.23"]})
    bench.formation("il-36", hq="30.25")
    bench.formation("sy-7", hq="30.10")
    bench.unit(TANK, "30.22")
    bench.unit(SECOND, "28.24")
    bench.third = bench.unit("il-36/tiger", "28.24").id
    bench.unit("sy-7/i-78", "30.20")
    bench.unit("sy-7/ii-78", "30.17")
    bench.unit("sy-7/151-68", "30.17")
    sit_at(typist, bench.activities("il-36"))
    assert not typist.cursor.on
    return bench


def sit(typist, scenario):
    typist.window.play(new_game(scenario, seed=1))
    typist.settle()
    assert typist.screen.aids


def accept_until(typist, topic, side=None):
    def there():
        typist.until(typist.screen.curtain.isHidden, K.Key_Space, most=2)
        if typist.controller.doubted:
            typist.key(K.Key_Y)
        decision = typist.game.decision
        return decision.topic == topic and side in (None, decision.side)

    typist.until(there, K.Key_Return, most=40)


def described(typist, hex):
    typist.point_at(hex)
    assert typist.screen.map.accessibleDescription() == f"Hex {hex}. {typist.cursor.caption.text}"
    return typist.cursor.caption.text


def test_the_cursor_keeps_to_its_line_and_comes_back(typist, bench):
    typist.point_at("30.22")
    view = typist.screen.map
    for there, back in ((K.Key_Up, K.Key_Down), (K.Key_Right, K.Key_Left)):
        typist.key(there, SHIFT)
        typist.key(there)
        assert view.hex_map.grid.distance("30.22", typist.cursor.hex) == 6
        off = view.point_of(typist.cursor.hex) - view.point_of("30.22")
        assert abs(off.x() if there == K.Key_Up else off.y()) <= 1
        typist.key(back, SHIFT)
        typist.key(back)
        assert typist.cursor.hex == "30.22"


def test_a_move_by_way_of_a_waypoint(typist, bench):
    typist.click_hex("30.22")
    typist.click_hex("29.23", SHIFT)
    assert described(typist, "30.23").startswith("In reach, cost 4.")
    assert [hex for hex, _ in typist.screen.map.highlights.path] == ["30.22", "29.23", "30.23"]
    typist.key(K.Key_Space)
    assert typist.screen.table.own.hexes[TANK] == "30.23"


def test_a_strike_is_found_forecast_and_made(typist, bench):
    bench.roll(2, 2)
    typist.click_hex("30.22")
    typist.key(K.Key_Period)
    assert typist.cursor.hex == "30.20"
    assert typist.cursor.caption.text.startswith("Target.")
    assert typist.screen.side.forecast.heading[0].startswith("Forecast: ")
    typist.key(K.Key_Space)
    typist.key(K.Key_Return)
    assert [entry.dice for entry in typist.screen.table.results if entry.dice] == [(2, 2)]


def test_a_stack_is_spread_and_each_counter_picked(typist, bench):
    for piece in (bench.third, SECOND):
        typist.select(piece)
    typist.move(SECOND, "29.23")
    hexes = typist.screen.table.own.hexes
    assert (hexes[SECOND], hexes[bench.third]) == ("29.23", "28.24")


def test_a_hex_is_described_without_what_a_stack_hides(typist, bench):
    assert "ountain" in described(typist, "31.23")
    own = described(typist, "30.22")
    assert own.startswith("May act.") and "Israeli 77/7" in own and "steps" in own
    names = [counter.name for counter in typist.screen.table._sight("all").at("30.17")]
    assert [name in described(typist, "30.17") for name in names] == [True, False]
    typist.key(K.Key_Slash)
    typist.key(K.Key_Right)
    assert typist.cursor.caption.text.startswith("Counter 2 of 2")
    assert names[1] not in typist.cursor.caption.text


def test_the_cursor_is_remembered_and_leaves_the_arrows_to_the_map_when_off(typist, bench):
    typist.key(K.Key_F2)
    sit_at(typist, bench)
    assert typist.screen.aids.find(HexCursor).on
    typist.key(K.Key_F2)
    before = typist.screen.map.visible_area
    typist.key(K.Key_Left)
    assert typist.cursor.caption.isHidden() and typist.screen.map.visible_area != before


def test_f6_goes_round_the_panels_and_escape_comes_home(typist, bench):
    screen, visited = typist.screen, []
    typist.key(K.Key_F6)
    typist.until(
        lambda: visited.append(QApplication.focusWidget()) or screen.map.hasFocus(), K.Key_F6
    )
    side = screen.side
    assert {side.roster, side.stack, side.forecast, side.log, screen.menu_button} <= set(visited)
    typist.key(K.Key_Tab)
    selected = typist.controller.selected
    typist.key(K.Key_F6, SHIFT)
    assert QApplication.focusWidget() is visited[-2]
    typist.key(K.Key_Escape)
    assert screen.map.hasFocus() and selected and typist.controller.selected == selected


def test_the_whole_log_is_read_and_a_rule_opened(typist, bench):
    for piece, hex in ((TANK, "30.23"), (SECOND, "29.23"), (bench.third, "28.25")):
        typist.move(piece, hex)
    log = typist.screen.side.log
    assert log.bar.maximum() > log.bar.minimum()
    first = next(n for n, entry in enumerate(typist.screen.table.log) if entry.kind != "heading")
    typist.reach(log)
    typist.until(lambda: log.keyed and log.keyed.id == str(first), K.Key_Up, most=30)
    typist.until(lambda: log.keyed.kind == "rule", K.Key_Right, most=5)
    typist.key(K.Key_Return)
    assert typist.screen.stage.shows("rules")


@pytest.mark.slow
def test_from_the_library_through_the_options_to_a_game(typist):
    window = typist.window
    window.show_library()
    card = next(c for c in window.library.cards if c.listing.id == "valley/duel-for-the-golan")
    typist.reach(card.hotseat)
    assert card.hotseat.visibleRegion().boundingRect() == card.hotseat.rect()
    typist.key(K.Key_Right)
    typist.key(K.Key_Right)
    assert card.computer.hasFocus()
    typist.reach(card.options)
    typist.key(K.Key_Return)
    last = window.options_page.ticks.offered[-1]
    typist.choose(window.options_page.checklist, last.id)
    typist.press("Solo")
    assert (list(typist.game.options), typist.game.seating.mode) == ([last.id], "solo")


def test_keys_stay_within_a_notice(typist, bench):
    typist.window.ask_to_resign()
    buttons, visited = typist.window.notice.row.buttons, []
    for _ in range(4):
        typist.key(K.Key_Tab)
        visited.append(QApplication.focusWidget())
    assert visited == [*buttons, buttons[0]]
    typist.key(K.Key_Return)
    assert typist.game.outcome


def test_air_tasking_is_drafted_and_leaves_nothing_for_the_next_player(typist):
    sit(typist, "valley/duel-for-the-golan")
    typist.key(K.Key_F2)
    accept_until(typist, "tasking", "arab")
    typist.key(K.Key_M)
    assert typist.cursor.hex
    typist.key(K.Key_Return)
    screen = typist.screen
    assert screen.curtain.isVisible()
    assert typist.window.childAt(typist.cursor.caption.geometry().center()) is screen.curtain
    assert (typist.cursor.hex, screen.map.accessibleDescription()) == (None, "")
    for key in (K.Key_F6, K.Key_Tab, K.Key_Down, K.Key_F6):
        typist.key(key)
        assert screen.curtain.isAncestorOf(QApplication.focusWidget())
    typist.key(K.Key_Space)
    typist.press("All idle")
    skyhawk, mirage = "israel/a-4e-1", "israel/mirage-iiicj-1"
    typist.put_in_box(mirage, "as")
    typist.put_in_box(skyhawk, "cas_outside")
    typist.key(K.Key_Return)
    typist.key(K.Key_Y)
    missions = typist.game.view().state.fronts["golan"].forces["israeli"].missions
    flown = {name: [slot.units for slot in slots] for name, slots in missions.items()}
    assert flown == {"as": [[mirage]], "cas_outside": [[skyhawk]]}


def test_the_list_of_shortcuts_has_every_command_and_the_present_buttons(typist, bench):
    typist.key(K.Key_F1)
    page, screen = typist.window.shortcuts_page, typist.screen
    listed = [names for lines in page.sections.values() for names, _ in lines]
    actions = [a for a in (*typist.window.actions(), *screen.actions()) if a.shortcuts()]
    assert len(actions) > 20
    for action in actions:
        assert any(action.shortcut().toString() in names.split(", ") for names in listed)
    taken = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert [key for key, count in taken.items() if count > 1] == []
    assert ("Tab", "Next unit") in page.sections["Just now"]
    assert "Ctrl+Z" in page.sheet.words()
    typist.key(K.Key_Escape)
    assert screen.map.hasFocus()


@pytest.mark.parametrize(("key", "held"), [(K.Key_U, CONTROL), (K.Key_F5, NO_KEYS)])
def test_tab_is_caught_by_no_list_or_field(typist, bench, key, held):
    typist.key(key, held)
    wanted, visited = set(controls(typist.window)) - {typist.screen.map}, set()
    assert any(control.inherits("QListWidget") for control in wanted)
    typist.key(K.Key_F6)
    for _ in range(len(wanted) + 20):  # a list may pick a line, and so add a form
        visited.add(QApplication.focusWidget())
        typist.key(K.Key_Tab)
    assert visited >= wanted


def test_the_menu_opens_by_key(typist, bench):
    typist.key(K.Key_F10)
    assert typist.window.menu.isVisible()
    typist.window.menu.close()


@pytest.mark.slow
def test_valley_from_its_set_up_to_a_fight(typist):
    sit(typist, "valley/duel-for-the-golan")
    draft = typist.screen.table.plan
    typist.click_piece(next(iter(typist.controller.menu.drafted)))
    assert typist.screen.table.plan != draft
    while typist.game.decision.topic != "activities":
        typist.play_one(1, lambda game, seed: game.decision.default or random_choice(game, seed))
    seen = Counter(typist.play_one(1) for _ in range(70))
    assert seen["move"] > 5
    assert any(entry.kind == "combat" for entry in typist.game.clerk.entries)


@pytest.mark.slow
def test_crisis_from_its_set_up_and_air_draft_to_a_fight(typist):
    sit(typist, "crisis/badr")
    player = crisis_player.Player(typist, 1)
    for _ in range(4):
        player.act()
    assert player.topics["set_up"]
    accept_until(typist, "golan")
    draft = typist.screen.table.plan
    piece = next(iter(typist.controller.menu.drafted))
    typist.put_in_box(piece, next(box for box, held in draft if piece not in held))
    assert typist.screen.table.plan != draft
    typist.put_in_box(piece, next(box for box, held in draft if piece in held))
    typist.key(K.Key_Return)
    assert typist.game.decision.topic != "golan"
    sit(typist, "crisis/chinese-farm")
    for _ in range(30):
        player.act()
    assert player.seen["stack moves"] and player.seen["attack"]


@pytest.mark.slow
def test_elusive_from_its_planning_to_an_attack(typist):
    sit(typist, "elusive/moked")
    planned = Counter()
    while typist.game.decision.topic in ("ground_plan", "air_plan"):
        topic = typist.game.decision.topic
        planned[topic] += 1
        if planned[topic] < 8:
            typist.play_one(planned.total())
        else:
            typist.play_one(1, lambda game, _: game.decision.default)
    assert planned["ground_plan"] > 1 and planned["air_plan"] > 1
    sit(typist, "elusive/mitla")
    player = elusive_player.Player(typist, 1)
    for _ in range(30):
        player.act()
    assert player.seen["moves"] and player.seen["attack"]


def test_the_cursor_finds_the_other_map_when_none_of_its_hexes_is_in_the_middle(
    typist, monkeypatch
):
    sit(typist, "valley/campaign")
    view = typist.screen.map
    typist.key(K.Key_M)
    typist.key(K.Key_F2)
    typist.key(K.Key_Right)
    left_on = typist.cursor.hex
    assert left_on in view.hex_map.grid
    monkeypatch.setattr(view, "hex_at", lambda _: None)
    monkeypatch.setattr(typist.cursor, "_lit_hexes", list)
    typist.key(K.Key_W)
    typist.key(K.Key_Right)
    assert left_on not in view.hex_map.grid and typist.cursor.hex in view.hex_map.grid
