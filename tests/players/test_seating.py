"""A table at which the computer has a seat."""

import pytest

import sinaiwar
from sinaiwar import cli
from sinaiwar.cli import window
from sinaiwar.controller import seating
from sinaiwar.controller.controller import Controller
from sinaiwar.controller.opponent import Opponent
from sinaiwar.controller.prompting import prompt
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action, StandingOrder
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.interventions import Intervention
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.valley.options import Variant

DOV, LAKE = "valley/aryeh-dov", "elusive/lake"


def seated(scenario, *seats, options=()):
    game = sinaiwar.new_game(scenario, 3, options)
    seating.reseat(game, seating.against_computer(seats))
    controller = Controller(Table(game.rules, game))
    return game, controller.table, Opponent(controller)


def pass_once(game, table, opponent):
    first = game.decision.options[:1]
    opponent.act(Advice(first, "A secret plan.")) if table.waiting else table.act(Action(first))


def test_the_computer_keeps_its_seat_where_the_players_change_sides():
    game, table, opponent = seated("valley/campaign", "arab", options=[Variant.SPLIT_ISRAELIS])
    mine, played = seating.name_of(game, "israeli"), set()
    while len(played) < 4 or game.account.decisions < 20:
        assert game.player(table.viewer) == mine
        assert table.waiting == (game.player(game.decision.side) != mine)
        assert "secret plan" not in prompt(opponent._controller).hint
        played.add((table.waiting, game.decision.side))
        pass_once(game, table, opponent)


def test_the_person_rolls_the_computers_open_dice_and_sees_none_of_its_secrets():
    game, table, opponent = seated(DOV, "arab")
    table.set_own_dice(True)
    assert game.runner.own_dice == "open"
    while not (game.decision.roll and game.decision.side == "arab"):
        pass_once(game, table, opponent)
    assert (table.waiting, table.viewer, table.decision) == (False, "israeli", game.decision)


def test_handing_over_cancels_that_sides_standing_orders():
    game, table, _ = seated(DOV)
    for side in SIDES:
        table.act(Action(order=StandingOrder(side, "retreat", "suggested")))
    Controller(table).hand_over("arab", to_computer=True)
    assert [order.side for order in game.account.orders] == ["israeli"] and not table.can_undo


def test_handing_over_ones_own_side_too_opens_no_secret():
    _, table, _ = seated(DOV, "israeli")
    Controller(table).hand_over("arab", to_computer=True)
    assert (table.computer, table.viewer) == (SIDES, "arab")


def test_its_moves_cannot_be_undone_even_from_the_autosave():
    game, table, opponent = seated(DOV, *SIDES)
    for _ in range(25):
        pass_once(game, table, opponent)
        again = sinaiwar.load(table.autosave.path) if game.account.decisions % 8 == 0 else game
        assert not table.can_undo and not Table(again.rules, again).can_undo


def test_a_rewind_is_not_taken_for_a_circle():
    game, table, opponent = seated(LAKE, *SIDES)
    start = len(game.history) - 1
    for _ in range(6):
        pass_once(game, table, opponent)
        table.intervene(Intervention(rewind=start))
    assert opponent.guard.fallbacks == []


def test_the_person_is_briefed_on_what_it_did():
    game, table, opponent = seated(DOV, "arab")
    while not table.briefing:
        pass_once(game, table, opponent)
    assert not table.waiting and table.briefing[0].side == "arab"
    assert set(table.briefing) <= set(game.log("israeli"))


@pytest.mark.parametrize("side", SIDES)
def test_the_command_line_seats_it_in_a_new_game_and_in_a_save(monkeypatch, tmp_path, side):
    def opened(*arguments):
        games = []
        monkeypatch.setattr(window, "_require_qt", lambda needs_screen: None)
        monkeypatch.setattr("sinaiwar.ui.app.run", lambda game, _: games.append(game) or 0)
        assert cli.main(["play", *arguments]) == 0
        return games[0]

    file = str(tmp_path / "game.yaml")
    opened(LAKE, f"--{side}", "computer").save(file)
    assert opened(file).seating.computer == (side,)
    swapped = opened(file, f"--{side}", "person", f"--{other(side)}", "Computer")
    assert swapped.seating.computer == (other(side),)
    assert sum(entry.text.startswith("Seating") for entry in swapped.log("public")) == 3
    opened(LAKE).save(file)
    assert opened(file, "--solo").log("public")[-1].text == "Seating: solo, with everything shown"
