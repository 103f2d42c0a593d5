"""Planning, flying and keeping secrets in Elusive Victory, by mouse and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

import sinaiwar
from sinaiwar import games
from sinaiwar.games.elusive.geometry import ahead, hexes_of
from sinaiwar.games.elusive.planning import paths
from tests.ui.elusive_player import Player
from tests.ui.hands import Hands
from tests.ui.sitting import SEED, start_hotseat, words_of

SCENARIOS = [listing.id for listing in games.listings() if listing.game == "elusive"]


def sit_when(hands, scenario, is_due, options=()):
    """Take every suggestion until the decision is due."""
    game = sinaiwar.new_game(f"elusive/{scenario}", SEED, options)
    while not is_due(game.decision):
        game.choose(game.decision.options[0])
    hands.window.play(game)
    hands.settle()
    hands.take_the_seat()


def may(verb, side=None):
    return lambda d: side in (None, d.side) and any(option.verb == verb for option in d.options)


def first(hands, verb):
    return next(option for option in hands.game.decision.options if option.verb == verb)


def state(hands):
    return hands.game.runner.state


def start_a_move(hands, options=()):
    sit_when(hands, "lake", may("speed"), options)
    flight = first(hands, "speed").piece
    hands.select(flight)
    return flight


def drawn(hands):
    return [counter for stack in hands.screen.map.scene.stacks for counter in stack.counters]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_set_up_can_be_drawn(scenario):
    rules = games.open_scenario(games.find_scenario(scenario))
    guide = rules.guide(rules.laid_out())
    stacks = guide.scene().stacks
    assert stacks
    assert all(
        guide.describe(stack.hex) and guide.overlays(stack.counters[0].id) for stack in stacks
    )


def test_space_and_enter_get_a_newcomer_into_the_air(hands, monkeypatch):
    start_hotseat(hands, monkeypatch, "elusive/moked")
    for _ in range(12):
        hands.key(Qt.Key.Key_Space if hands.screen.curtain.isVisible() else Qt.Key.Key_Return)
    assert state(hands).turn


def test_a_spare_waypoint_is_dragged_onto_the_path_and_then_along(hands):
    sit_when(hands, "moked", lambda d: d.topic == "air_plan")
    stage, view = hands.screen.stage, hands.screen.map
    spare = stage.tray.point_of(paths.marker_id(0, paths.SPARE))
    hands.drag(stage.tray, spare, stage.tray.mapFromParent(hands.bring_into_view("3140")))
    end = hands.bring_into_view("3242")
    hands.drag(view, view.point_of("3140"), end)
    path = state(hands).commands["israeli"].raids[0].path
    assert [point.hex for point in path if point.kind == "turn"] == ["3242"]


def test_a_ground_unit_is_dragged(hands):
    sit_when(hands, "moked", may("lift"))
    site = first(hands, "lift").piece
    hands.select(site)
    held = hands.screen.table.own.stacks
    hex = next(hex for hex in hands.screen.map.highlights.reach if hex not in held)
    hands.move(site, hex, by_drag=True)
    assert state(hands).sites[site].hex == hex


def test_a_spent_purse_says_how_to_buy_and_aircraft_given_back_pay_for_others(hands):
    sit_when(hands, "tagar", lambda d: d.topic == "air_plan" and d.side == "arab")
    assert "1 MAP left: give aircraft back" in hands.game.decision.hint
    hands.select(first(hands, "size").piece)
    hands.press("One fewer")
    hands.press("Give it back")
    flights = len(state(hands).flights)
    hands.take(first(hands, "buy"))
    assert len(state(hands).flights) == flights + 1


def test_the_buttons_of_a_flight_fit_a_small_window():
    hands = Hands((1000, 700))
    sit_when(hands, "mansoura", lambda d: d.topic == "radars" and d.side == "arab")
    menu, card = hands.controller.menu, hands.screen.stage.piece_card
    hands.select(max(menu.pieces, key=lambda piece: len(menu.of(piece))))
    assert len({button.y() for button in card.row.buttons}) > 1
    assert hands.screen.map.rect().contains(card.geometry())
    hands.window.close()


def test_pointing_shows_a_path_with_its_cost_and_a_click_flies_it(hands):
    id = start_a_move(hands)
    reach, held = hands.screen.map.highlights.reach, hands.screen.table.own.stacks
    hex = next(hex for hex, cost in reach.items() if cost == "2" and hex not in held)
    hands.point_at(hex)
    end, cost = hands.screen.map.highlights.path[-1]
    assert (hex in hexes_of(end), cost) == (True, "2")
    hands.click_hex(hex)
    assert state(hands).flights[id].spot == end


def step_onto_a_hexside(hands):
    id = start_a_move(hands)
    hands.key(getattr(Qt.Key, f"Key_{first(hands, 'speed').word[1:]}"))
    for key in (Qt.Key.Key_F, Qt.Key.Key_E):
        if state(hands).flights[id].heading % 60:
            hands.key(key)
    flight = state(hands).flights[id]
    expected = ahead(flight.spot, flight.heading)
    hands.key(Qt.Key.Key_F)
    assert state(hands).flights[id].spot == expected
    return id, hexes_of(expected)


def test_keys_step_a_flight_onto_a_hexside_where_it_belongs_to_both_hexes(hands):
    id, hexes = step_onto_a_hexside(hands)
    assert len(hexes) == 2
    assert hands.screen.map.highlights.selected == "/".join(hexes)
    for hex in hexes:
        assert id in hands.controller.offered_at(hex)


def test_a_flight_is_dragged_off_a_hexside(hands):
    id, hexes = step_onto_a_hexside(hands)
    view, beyond = hands.screen.map, ahead("/".join(hexes), state(hands).flights[id].heading)
    end = hands.bring_into_view(beyond)
    hands.drag(view, (view.point_of(hexes[0]) + view.point_of(hexes[1])) / 2, end)
    assert state(hands).flights[id].spot == beyond


def test_one_key_follows_the_plan(hands):
    sit_when(hands, "moked", may("speed", "israeli"))
    id = first(hands, "speed").piece
    start = state(hands).flights[id].spot
    hands.select(id)
    assert "Follow the plan" in words_of(hands.screen.stage.piece_card.row)
    hands.key(Qt.Key.Key_A)
    assert state(hands).move is None
    assert state(hands).flights[id].spot != start


def test_a_target_in_reach_is_attacked_with_one_key(hands):
    sit_when(hands, "moked", may("speed", "israeli"))
    player = Player(hands, SEED)
    while not may("attack")(hands.game.decision):
        player.act()
    before = hands.game.account.decisions
    assert hands.screen.offers.for_key("1").subject == first(hands, "attack")
    hands.key(Qt.Key.Key_1)
    assert hands.game.account.decisions > before


def test_no_key_jettisons_or_aborts(hands):
    sit_when(hands, "moked", may("speed", "israeli"))
    hands.take(first(hands, "speed"))
    keys = {choice.text: choice.key for choice in hands.screen.offers.piece}
    assert (keys["Jettison"], keys["Abort"]) == ("", "")


def test_a_sam_that_cannot_fire_says_why_but_only_behind_the_curtain(hands):
    game = sinaiwar.new_game("elusive/tagar", SEED)
    while (game.decision.topic, game.decision.side) != ("radars", "arab"):
        game.choose(game.decision.options[0])
    game.choose(next(option for option in game.decision.options if option.verb == "asks"))
    while not (game.decision.topic == "sam_fire" and game.decision.bluff):
        game.choose(game.decision.options[0])
    hands.window.play(game)
    hands.settle()

    def is_told():
        labels = hands.window.findChildren(QLabel)
        return any("cannot tell" in label.text() for label in labels if label.isVisible())

    assert not is_told()
    hands.take_the_seat()
    assert is_told()


def test_a_public_question_draws_only_what_both_players_know(hands):
    sit_when(hands, "moked", lambda d: d.topic == "initiative")
    public = hands.game.rules.guide(hands.game.known_to("public")).scene()
    assert hands.screen.map.scene == public
    hands.key(Qt.Key.Key_P)
    assert hands.screen.map.scene != public


def test_an_open_table_shows_nothing_private_during_a_move(hands):
    id = start_a_move(hands, ["open-table"])
    assert not hands.screen.curtain.isVisible()
    assert words_of(hands.screen.stage.piece_card.row) == ["Fly it for me"]
    assert not any(hands.screen.map.highlights.reach.values())
    flight = state(hands).flights[id]
    hands.move(id, hexes_of(ahead(flight.spot, flight.heading))[0])
    assert hands.game.decision.topic == "move"
    assert not any("Fuel" in note for counter in drawn(hands) for note in counter.notes)
    assert "Abort" not in words_of(hands.screen.stage.piece_card.row)
    hands.key(Qt.Key.Key_P)
    assert "Abort" in words_of(hands.screen.stage.piece_card.row)


def test_the_next_player_is_told_what_happened_while_he_waited(hands):
    sit_when(hands, "lake", may("speed"))
    side = hands.game.decision.side
    while hands.game.decision.side == side:
        hands.key(Qt.Key.Key_Return)
    assert hands.screen.curtain.isVisible()
    hands.key(Qt.Key.Key_Space)
    assert hands.screen.stage.briefing.isVisible()
    assert any(entry.thread and entry.side == side for entry in hands.screen.table.briefing)
    assert not any(entry.secret for entry in hands.screen.table.briefing)
