"""Undo restores exactly, and stops at the dice. `test_secrets` holds it to stop at a reveal."""

from itertools import pairwise

from sinaiwar.players.random_player import random_choice
from tests.conformance.recording import SEED, appearance, every_scenario, recording, spread

DEPTH = 3


@every_scenario
def test_undo_and_redo_restore_exactly(scenario):
    played = recording(scenario)
    undoable = [m for m in played.decided if played.moments[m.index + 1].can_undo]
    by_choice = {(m.decision.topic, played.choices[m.index].verb): m for m in undoable}
    assert by_choice
    for moment in spread(list(by_choice.values()), 6):
        game = played.game_at(moment)
        seen, first_text = [appearance(game)], game.save_text()
        for index in range(moment.index, min(moment.index + DEPTH, len(played.choices))):
            if not played.moments[index + 1].can_undo:
                break
            game.choose(played.choices[index])
            seen.append(appearance(game))
        last_text = game.save_text()
        for earlier in reversed(seen[:-1]):
            assert game.undo()
            assert appearance(game) == earlier
        assert game.save_text() == first_text
        for later in seen[1:]:
            assert game.redo()
            assert appearance(game) == later
        assert game.save_text() == last_text


@every_scenario
def test_undo_never_crosses_a_roll_or_a_change_of_player(scenario):
    played = recording(scenario)
    steps = list(pairwise(played.decided))
    rolled = [after for before, after in steps if before.rolls != after.rolls]
    passed = [after for before, after in steps if before.decision.side != after.decision.side]
    if not rolled:  # a long opening move: play on to the first roll
        game = played.game_at(played.moments[-1])
        dice = game.runner.dice
        while (dice.open_rolls, dice.secret_rolls) == played.moments[-1].rolls:
            game.choose(random_choice(game, SEED))
            dice = game.runner.dice
        assert not game.can_undo
    assert passed
    assert [moment.index for moment in rolled + passed if moment.can_undo] == []
