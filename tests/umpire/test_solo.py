import pytest

import sinaiwar
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.autosave import autosave_folder
from sinaiwar.saves.format import Seating
from tests.umpire.positions import ELUSIVE, SMALL, VALLEY, WITH_SITES, begun, everything


def solo(game, **seating):
    game.seating = Seating("solo", **seating)
    return Table(game.rules, game)


def play(table, decisions):
    for _ in range(decisions):
        if table.decision:
            yield table.decision
            table.act(Action((random_choice(table.game, 1),)))


@pytest.mark.parametrize("scenario", SMALL)
def test_with_fog_the_side_to_move_is_the_viewer_and_no_curtain_falls(scenario):
    table = solo(begun(scenario), fog=True)
    for decision in play(table, 12):
        assert (table.viewer, table.seat, table.curtain) == (decision.side, decision.side, None)
    table.set_solo_sight(fog=False, by_chance="")
    assert table.viewer == "all"


def test_one_sides_secrets_are_never_asked_for_or_shown_and_are_kept_in_the_save():
    table = solo(begun(ELUSIVE), by_chance="arab")
    for decision in play(table, 25):
        assert not (decision.secret and decision.side == "arab")
        assert table.viewer == ("israeli" if decision.side == "israeli" else "public")
    assert table.game.turn > 1
    loaded = sinaiwar.load(next(autosave_folder().glob("*.yaml")))
    assert (everything(loaded), loaded.seating.by_chance) == (everything(table.game), "arab")


def test_a_placement_that_was_on_the_screen_is_made_anew():
    game = begun(WITH_SITES)
    table, side = solo(game), game.decision.side
    seen = sorted(site.hex for site in game.runner.state.sites.values() if site.side == side)
    table.set_solo_sight(fog=True, by_chance=side)
    assert seen != sorted(s.hex for s in game.runner.state.sites.values() if s.side == side)
    assert not table.undo()


def test_air_tasking_by_chance_flies_the_aircraft_and_differs_from_game_to_game():
    taskings = set()
    for seed in range(4):
        game = begun(VALLEY, seed)
        table = solo(game, by_chance="israeli")
        while not game.runner.state.fronts["golan"].tasking_shown:
            assert not (table.decision.secret and table.decision.side == "israeli")
            table.act(Action(table.decision.options[:1]))
        taskings.add(next(e.text for e in game.log("all") if e.text.startswith("Israeli missions")))
    assert len(taskings) > 1
    assert not any(text.endswith("none") for text in taskings)


def test_chits_by_chance_stay_unseen_even_while_the_player_moves_that_side():
    game = sinaiwar.new_game("crisis/campaign-historical", seed=1, options=["sudden-death"])
    table = solo(game, by_chance="arab")
    while table.decision.side != "arab":
        table.act(Action(table.decision.options[:1]))
    assert game.runner.state.armies["arab"].chits
    assert game.known_to(table.viewer).armies["arab"].chits == []
    assert not any("chits:" in entry.text for entry in table.log)
    table.toggle_peek()
    assert table.viewer == "arab"
