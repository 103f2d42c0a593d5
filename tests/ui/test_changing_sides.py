"""Hotseat when the players change sides with the Front."""

import pytest
from PySide6.QtCore import Qt

import sinaiwar
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.games.valley.state import Task
from sinaiwar.games.valley.turn.seats import PLAYERS
from tests.games.valley.bench import Bench
from tests.ui.sitting import sit_at

SINAI_ISRAELIS, GOLAN_ISRAELIS = PLAYERS["israeli"], PLAYERS["arab"]


def writing_orders(*turns):
    bench = Bench("campaign", keep=True, options=["orders", "split-israelis"])
    return bench.run(*(Task("orders", front=front, side=side) for front, side in turns))


def finish_orders(hands, *, unwarned=False):
    hands.press("Orders are written")
    if unwarned:
        hands.click(hands.screen.prompt.remember)
    hands.press("Yes")


@pytest.fixture
def both_israelis(hands):
    sit_at(hands, writing_orders(("golan", "israeli"), ("sinai", "israeli")))


def test_the_curtain_falls_between_two_players_of_one_side(hands, both_israelis):
    curtain = hands.screen.curtain
    assert curtain.title.text() == GOLAN_ISRAELIS
    hands.press(f"I am the player with {GOLAN_ISRAELIS}")
    assert hands.screen.prompt.side.player == GOLAN_ISRAELIS
    finish_orders(hands, unwarned=True)
    assert curtain.isVisible()
    hands.press(f"I am the player with {SINAI_ISRAELIS}")
    hands.press("Undo")
    assert "No undo" in hands.screen.prompt.hint.text()
    hands.press("Orders are written")
    assert hands.controller.doubted


def test_one_player_keeps_the_seat_and_his_warnings_off_as_he_changes_sides(hands):
    sit_at(hands, writing_orders(("golan", "israeli"), ("sinai", "arab")))
    hands.press("I am the")
    finish_orders(hands, unwarned=True)
    assert not hands.screen.curtain.isVisible()
    assert hands.screen.prompt.side.text == "Arab"
    hands.press("Orders are written")
    assert hands.game.decision.topic != "orders"


def test_a_peek_ends_when_the_other_player_takes_the_side(hands):
    hands.window.play(sinaiwar.new_game("valley/campaign", 1, ["split-israelis"]))
    hands.key(Qt.Key.Key_P)
    assert hands.screen.table.peeking
    hands.press("Set-up is ready")
    assert hands.game.decision.side == "israeli"
    assert not hands.screen.table.peeking


def test_a_briefing_starts_after_the_players_own_last_deed():
    game = sinaiwar.new_game("valley/campaign", 1, ["split-israelis"])
    table, ended, briefed = Table(game.rules, game), {}, 0
    while game.decision.topic != "tasking":
        decider = table.decider
        if table.briefing:
            assert game.clerk.entries.index(table.briefing[0]) >= ended.get(decider, 0)
            briefed += 1
        start = len(game.clerk.entries)
        table.act(Action((game.decision.default or game.decision.options[0],)))
        ended[decider] = min(start + 1, len(game.clerk.entries))
    assert briefed
    assert set(game.seating.seen) == set(PLAYERS.values())


def test_resigning_and_the_verdict_name_the_players(hands, both_israelis):
    hands.press("I am the")
    hands.window.ask_to_resign()
    hands.settle()
    hands.press(f"The player with {GOLAN_ISRAELIS} resigns")
    assert hands.window.notice.title.text() == f"Victory for {SINAI_ISRAELIS}"
    assert GOLAN_ISRAELIS in hands.window.notice.text.text()
