from collections import Counter

import pytest

import sinaiwar
from sinaiwar.controller.luck import luck_in
from sinaiwar.controller.rolls import purpose
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.engine.decisions import THROW, IllegalChoice, rolled
from sinaiwar.engine.log import LogEntry
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.autosave import autosave_folder
from sinaiwar.saves.branch import game_after
from tests.engine.toy import play, toy
from tests.umpire.positions import ELUSIVE, SMALL, VALLEY, begun, everything, play_until

every_game = pytest.mark.parametrize("scenario", SMALL)


def at_a_roll(scenario, which="all", dice=2):
    game = begun(scenario)
    game.use_own_dice(which)
    return play_until(game, lambda g: g.decision.roll and g.decision.roll.dice == dice)


def test_the_faces_that_are_given_are_the_ones_used():
    game = toy()
    game.use_own_dice("open")
    play(game, "roll")
    assert (game.decision.prompt, game.decision.options) == ("Roll 2 dice", (THROW,))
    assert not game.undo(), "the real dice may be on the table already"
    game.enter_dice(6, 1)
    assert game.runner.state.dice == [6, 1]
    assert not game.undo()
    play(game, "heads")
    assert game.undo()
    assert (game.runner.state.dice, game.runner.state.coins) == ([6, 1], [])


@pytest.mark.parametrize("faces", [(), (3,), (3, 3, 3), (0, 3), (7, 3), ("3.0", 3), ("03", 3)])
def test_faces_that_the_dice_do_not_have_are_refused(faces):
    game = toy()
    game.use_own_dice("open")
    play(game, "roll")
    with pytest.raises(IllegalChoice, match="Roll 2 dice"):
        game.enter_dice(*faces)


@pytest.mark.parametrize(("which", "asked"), [("", False), ("open", False), ("all", True)])
def test_a_secret_roll_is_asked_for_only_if_all_are(which, asked):
    game = toy()
    game.use_own_dice(which)
    assert bool(play(game, "roll_secretly").decision.roll) == asked


@every_game
def test_roll_for_me_gives_the_game_that_the_program_would_have(scenario):
    plain, own = begun(scenario), begun(scenario)
    own.use_own_dice("all")
    asked = 0
    while asked < 6:
        while own.decision.roll:
            own.choose(THROW)
            asked += 1
        assert own.runner.digest() == plain.runner.digest()
        plain.choose(option := random_choice(plain, 1))
        own.choose(option)


@every_game
def test_a_pending_roll_is_saved_journalled_and_branched_from(scenario):
    game = at_a_roll(scenario)
    game.seating.mode = "solo"
    table, index = Table(game.rules, game), len(game.history) - 1
    table.keep()
    (path,) = autosave_folder().glob("*.yaml")
    assert everything(sinaiwar.load(path)) == everything(game)
    table.act(Action((rolled(5, 2),)))
    loaded = sinaiwar.load(path)
    assert (everything(loaded), loaded.notices) == (everything(game), [])
    assert loaded.runner.own_dice == "all"
    assert game_after(game, index).decision.roll


def test_a_mistyped_roll_is_rewound_and_entered_again():
    game = at_a_roll(VALLEY)
    game.enter_dice(1, 1)
    game.rewind(len(game.history) - 2)
    game.enter_dice(6, 6)
    assert [entry.dice for entry in game.log("public") if len(entry.dice) == 2] == [(1, 1), (6, 6)]


def test_a_roll_says_what_it_is_for_and_the_rehearsal_changes_nothing():
    game = at_a_roll(VALLEY)
    play_until(game, lambda g: g.decision.roll and purpose(g, "public").rule == "BCS 3.2")
    before, why = everything(game), purpose(game, "public")
    assert everything(game) == before
    game.enter_dice(3, 4)
    line = next(entry for entry in reversed(game.log("public")) if entry.dice)
    assert why.text.endswith("SNAFU") and line.text.startswith(why.text)
    assert (why.side, why.modifiers) == (line.side, line.modifiers)


def test_going_hotseat_hands_the_secret_rolls_back_to_the_program():
    game = begun(ELUSIVE)
    game.seating.mode = "solo"
    table = Table(game.rules, game)
    table.set_own_dice(True)
    play_until(game, lambda g: g.decision.roll and g.decision.roll.secret)
    table.set_solo(False)
    thrown = game.runner.dice.secret_rolls
    while game.decision and game.runner.dice.secret_rolls < thrown + 20:
        assert not (game.decision.roll and game.decision.roll.secret)
        table.act(Action((random_choice(game, 1),)))


def test_luck_counts_each_die_the_way_that_its_side_wanted_it():
    log = [
        LogEntry("", "high", "israeli", dice=(6, 5)),
        LogEntry("", "low", "israeli", dice=(1,)),
        LogEntry("", "low", "arab", dice=(10,), numerals=True),
        LogEntry("", "weather", "arab", dice=(2,)),
        LogEntry("no dice", "high", "arab"),
    ]
    luck = luck_in(log, lambda entry: {"high": 1, "low": -1}.get(entry.rule, 0))
    israeli, arab = luck["israeli"], luck["arab"]
    assert (israeli.rolls, israeli.pips, israeli.faces) == (2, 6.5, {6: Counter((6, 5, 1))})
    assert (israeli.average(6), israeli.verdict) == (4, "Very lucky")
    assert israeli.better_than == pytest.approx(0.986, abs=0.001)  # 6.5 / sqrt(3 * 35 / 12) sigma
    assert (arab.pips, arab.verdict, luck[None].rolls) == (-4.5, "Unlucky", 1)


@every_game
def test_the_rules_that_luck_is_counted_by_exist(scenario):
    from sinaiwar.content.rules_help import rule_numbers

    game = begun(scenario)
    umpire = game.rules.umpire(game.known_to("all"))
    assert set(rule_numbers(game.rules.game.name)) >= umpire.HIGH_IS_GOOD | umpire.LOW_IS_GOOD
