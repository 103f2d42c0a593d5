"""Two games that differ only in a secret look the same in the window to who may not know it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from sinaiwar import new_game
from sinaiwar.cli import main
from sinaiwar.engine.log import PUBLIC
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.players.random_player import random_choice
from sinaiwar.ui.aids.tools import Toolbox
from tests.ui.scenes import (
    SEED,
    each_game,
    leave_the_paper_blank,
    movers,
    picture,
    see_own_secrets,
    sit_down,
    type_in,
    under_way,
)
from tests.ui.sitting import CONTROL

Key, RIGHT = Qt.Key, Qt.MouseButton.RightButton


@pytest.fixture(autouse=True)
def _blank_paper(monkeypatch):
    leave_the_paper_blank(monkeypatch)


def twins(title):
    """The second differs in all that the side to move may not know."""
    game = under_way(title)
    return game, under_way(title, secrets_kept_from=game.decision.side)


def telling_hexes(game, twin):
    """Where the two really differ, nearest first to a piece that can move."""
    stacks = [
        {stack.hex: stack for stack in each.rules.guide(each.known_to("all")).scene().stacks}
        for each in (game, twin)
    ]
    differing = {
        hex for hex in (*stacks[0], *stacks[1]) if stacks[0].get(hex) != stacks[1].get(hex)
    }
    (hex_map,) = game.rules.maps.values()
    homes = movers(game)
    pairs = ((hex_map.grid.distance(home, hex), hex, id) for home, id in homes for hex in differing)
    nearest = {}
    for _, hex, mover in sorted(pairs):
        nearest.setdefault(hex, mover)
    assert nearest
    return list(nearest.items())[:2]


def appearance(hands):
    """The pixels, and what a screen reader or a tooltip would give."""
    shown = [widget for widget in hands.window.findChildren(QWidget) if widget.isVisible()]
    words = [(w.accessibleName(), w.accessibleDescription(), w.toolTip()) for w in shown]
    return picture(hands), sorted(words), [w.text() for w in shown if isinstance(w, QLabel)]


def assert_alike(hands, title, look):
    game, twin = twins(title)
    places, seen = telling_hexes(game, twin), []
    for each in (game, twin):
        hands.point(hands.window, hands.window.rect().topLeft())
        sit_down(hands, each)
        see_own_secrets(hands)
        seen.append([appearance(hands) for hex, mover in places for _ in look(hex, mover)])
    assert len(seen[0]) >= len(places)
    for one, another in zip(*seen, strict=True):
        assert one[1:] == another[1:]
        assert one[0] == another[0]


@each_game
def test_reach_cost_odds_and_refusals_use_only_what_that_side_knows(title):
    game, twin = twins(title)
    decision, previews = game.decision, []
    assert decision == twin.decision
    places = telling_hexes(game, twin)
    for each in (game, twin):
        guide, found = each.rules.guide_for(each.runner.state, decision.side), []
        for hex, mover in places:
            reach = guide.reach(mover)
            routes = [reach.route(end) for end in sorted(reach.costs)[::7]]
            own = [o for o in decision.options if o.piece in (mover, None) and o.manner != "step"]
            found += [reach.costs, reach.stops, routes, guide.overlays(mover)]
            found += [guide.forecast_route(mover, route) for route in routes]
            found += [(guide.forecast(o), guide.caution(decision, o)) for o in own]
            found += [guide.why_not(decision, mover, hex), guide.ruled_out(mover, hex)]
        previews.append(found)
    assert previews[0] == previews[1]


@each_game
def test_hovering_right_clicking_and_the_overview_show_nothing_that_the_map_conceals(hands, title):
    def look(hex, mover):
        yield hands.point_at(hex)
        yield hands.click_hex(hex, button=RIGHT)

    assert_alike(hands, title, look)


@pytest.mark.parametrize("title", ["valley", "crisis"])
def test_hovering_shows_the_onlooker_nothing_of_the_movers_own_secrets(hands, title):
    game, seen = under_way(title), []
    twin = under_way(title, secrets_kept_from=other(game.decision.side))
    places = telling_hexes(game, twin)
    for each in (game, twin):
        hands.point(hands.window, hands.window.rect().topLeft())
        sit_down(hands, each)
        seen.append([hands.point_at(hex) or appearance(hands) for hex, _ in places])
    assert hands.screen.table.viewer == PUBLIC
    assert seen[0] == seen[1]


@pytest.mark.slow
@each_game
def test_no_preview_or_tool_in_the_window_shows_what_the_map_conceals(hands, title):
    def look(hex, mover):
        hands.select(mover)
        yield hands.point_at(hex)
        yield hands.key(Key.Key_T, CONTROL)
        hands.key(Key.Key_L, CONTROL)
        yield hands.click_hex(hex)
        hands.key(Key.Key_Escape)
        yield hands.key(Key.Key_Question)
        yield hands.click_hex(hex)
        hands.key(Key.Key_Escape)

    assert_alike(hands, title, look)


@pytest.mark.slow
@each_game
def test_the_order_of_battle_and_the_ruler_use_only_what_the_viewer_knows(hands, title):
    told = []
    games = twins(title)
    for game in games:
        sit_down(hands, game)
        see_own_secrets(hands)
        hands.key(Key.Key_G, CONTROL)
        surveyor = hands.screen.aids.find(Toolbox).card.surveyor
        ends = [surveyor.viewpoints(hex)[0] for hex, _ in telling_hexes(*games)]
        told.append((surveyor.order_of_battle(), ends, surveyor.measure(ends[0], ends[-1])))
    whole = [game.rules.surveyor(game.known_to("all")).order_of_battle() for game in games]
    assert told[0] == told[1] and whole[0] != whole[1]


def _named(game, viewer):
    """The enemy pieces on the map that the viewer can put a name to, and those that he cannot."""
    truth = game.rules.pieces(game.runner.state)
    seen = {(p.id, p.name) for p in game.rules.pieces(game.known_to(viewer))}
    theirs = [p for p in truth if p.side != viewer and p.hex and p.name]
    unknown = {p.name for p in theirs if (p.id, p.name) not in seen}
    return unknown - {name for _, name in seen}


@pytest.mark.slow
@each_game
def test_the_log_names_no_concealed_piece_that_the_enemy_has_moved(title):
    game, watched = under_way(title), 0
    hidden = {side: _named(game, side) for side in SIDES}
    for _ in range(60):
        viewer = other(game.decision.side)
        read = set(game.log(viewer))
        game.choose(random_choice(game, SEED))
        before, hidden = hidden[viewer], {side: _named(game, side) for side in SIDES}
        news = [entry for entry in game.log(viewer) if entry not in read]
        if not game.clerk.point_of_no_return:  # a combat lays units open for a moment
            for entry in news:
                named = [name for name in before & hidden[viewer] if f" {name} " in f" {entry} "]
                # On the ground, the top unit of what moves is in sight while it is moving.
                assert len(named) <= (len(entry.hexes) == 2 and title != "elusive"), entry
            watched += bool(news and before)
    assert watched


@each_game
def test_the_log_reads_and_exports_alike_whatever_the_concealed_pieces_are(title, tmp_path, capsys):
    game = under_way(title)
    viewer, exported = other(game.decision.side), []
    twin, start = under_way(title, secrets_kept_from=viewer), game.log(viewer)
    for _ in range(40):
        if game.log(viewer) != start:
            break
        options = (o for o in game.decision.options if o in twin.decision.options)
        choice = next(o for o in options if o.manner == "step" or o.verb in ("speed", "move"))
        game.choose(choice)
        twin.choose(choice)
    for each in (game, twin):
        each.save(tmp_path / "game.yaml")
        assert main(["show", str(tmp_path / "game.yaml"), "--side", viewer, "--json"]) == 0
        exported.append(capsys.readouterr().out)
    assert start != game.log(viewer) == twin.log(viewer)
    assert exported[0] == exported[1]


def _before_a_curtain(title):
    """The next answer passes the seat to a player whose decision is secret."""
    scenario, options = {
        "valley": ("valley/duel-for-the-golan", ()),
        "crisis": ("crisis/campaign-historical", ("sudden-death",)),
        "elusive": ("elusive/lake", ()),
    }[title]
    scout, choices = new_game(scenario, SEED, options), []
    while True:
        side = scout.decision.side
        choices.append(scout.decision.default or scout.decision.options[0])
        scout.choose(choices[-1])
        if scout.decision.secret and scout.decision.side != side:
            break
    game = new_game(scenario, SEED, options)
    for choice in choices[:-1]:
        game.choose(choice)
    return game, choices[-1]


@each_game
def test_passing_the_seat_covers_every_view_until_the_next_player_confirms(hands, title):
    game, last = _before_a_curtain(title)
    screen = sit_down(hands, game) and hands.screen
    hands.key(Key.Key_M, CONTROL)
    type_in(hands, "1")
    hands.press("Map")
    beneath = (screen.map.scene, screen.prompt.prompt.text(), screen.side.log.accessibleName())
    if game.decision.board:
        hands.press("Displays")
    hands.take(last)
    if hands.controller.doubted:
        hands.press("Yes")
    curtain, waiting = screen.curtain, game.view()

    assert curtain.isVisible() and curtain.geometry() == screen.rect()
    assert screen.aids.find(Toolbox).card is None
    for key in (Key.Key_Return, Key.Key_Escape, Key.Key_P, Key.Key_D, Key.Key_F2, Key.Key_F5):
        hands.key(key)
    for key in (Key.Key_Z, Key.Key_G, Key.Key_F, Key.Key_H, Key.Key_U, Key.Key_K):
        hands.key(key, CONTROL)
    hands.click(screen.map, screen.map.rect().topLeft())
    assert picture(hands, screen) == picture(hands, curtain)
    assert beneath == (
        screen.map.scene, screen.prompt.prompt.text(), screen.side.log.accessibleName()
    )  # fmt: skip
    assert game.view() == waiting
    hands.press("I am the")
    assert not curtain.isVisible() and screen.table.viewer == game.decision.side


@pytest.mark.parametrize("title", ["valley", "crisis"])
def test_passing_the_seat_with_no_curtain_ends_a_peek(hands, title):
    game = sit_down(hands, under_way(title))
    see_own_secrets(hands)
    table, side = hands.screen.table, game.decision.side
    hands.key(Key.Key_G, CONTROL)
    while game.decision.side == side:
        hands.screen.do(lambda: hands.controller.take(game.decision.options[0]))
    assert table.viewer == PUBLIC and hands.screen.aids.find(Toolbox).card is None
