"""What must hold of every game's doctrine."""

import pickle
import subprocess
import sys
from itertools import islice
from random import Random

import pytest
from msgspec import msgpack, structs

import sinaiwar
from sinaiwar.engine.game import Account
from sinaiwar.engine.log import EVERYTHING, Clerk
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.runner import Runner
from sinaiwar.players import worker
from sinaiwar.players.computer import Computer, foregone, temper
from sinaiwar.players.match import COMPUTER, RANDOM, Match
from tests.conformance.recording import SEED, Start, every_scenario

SAMPLES = [
    pytest.param(Start("valley/aryeh-dov"), 30, 5, id="valley", marks=pytest.mark.slow),
    pytest.param(Start("crisis/botzer"), 20, 4, id="crisis"),
    pytest.param(Start("elusive/lake"), 40, 4, id="elusive"),
    pytest.param(Start("valley/duel-for-the-golan"), 150, 10, id="golan", marks=pytest.mark.slow),
    pytest.param(Start("crisis/chinese-farm"), 60, 10, id="farm", marks=pytest.mark.slow),
    pytest.param(Start("elusive/boxer"), 150, 10, id="boxer", marks=pytest.mark.slow),
]


def match_of(start, player=COMPUTER):
    game = sinaiwar.new_game(start.id, SEED, start.options)
    return Match(game, dict.fromkeys(SIDES, player), SEED)


def twin_of(game, chance):
    """With other secrets and other dice to come. None if dice would have to be rolled again."""
    runner, point = game.runner, game.runner.rest_point
    rolls = runner.dice.open_rolls, runner.dice.secret_rolls
    if runner.tail or rolls != (point.open_rolls, point.secret_rolls):
        return None
    state = msgpack.decode(point.packed, type=game.rules.state_type)
    game.rules.vary_secrets(state, game.decision.side, chance)
    varied = structs.replace(point, state=msgpack.encode(state))
    return sinaiwar.Game(Runner.resume(game.rules, SEED + 1, varied, [], Clerk()), Account(), [])


@pytest.mark.parametrize(("start", "actions", "every"), SAMPLES)
def test_its_choice_depends_on_nothing_but_its_view(start, actions, every):
    """Not on secrets, the dice to come, what it thought before, or the process that it is in."""
    match, chance, varied, topics = match_of(start), Random(SEED), 0, set()
    game, rules, deeds = match.game, match.game.rules, match.play()
    for number in range(actions):
        if (decision := game.decision) is None:
            break
        others = []
        if not foregone(decision) and (number % every == 0 or decision.topic not in topics):
            topics.add(decision.topic)
            sent = pickle.loads(pickle.dumps((worker.commission_for(game), worker.query_for(game))))
            others.append(worker.Mind(sent[0]).answer(sent[1]))
            state, fresh = game.known_to(EVERYTHING), Computer(rules, temper(SEED))
            varied += rules.vary_secrets(state, decision.side, chance)
            guide = rules.guide_for(state, decision.side)
            others.append(fresh.think(guide, decision, game.turn, game.player(decision.side)))
            if twin := twin_of(game, chance):
                others.append(fresh.advise(twin))
        advice = next(deeds).advice
        assert others == [advice] * len(others), (number, decision.topic)
        assert advice.reason
    assert varied >= 3 and match.guard.fallbacks == []


def test_its_seed_is_too_short_to_give_the_dice_away():
    tempers = [temper(seed) for seed in range(2_000)]
    assert max(tempers) < 2**16 and 1_900 < len(set(tempers)) < 2_000


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["valley/aryeh-dov", "crisis/botzer", "elusive/boxer"])
def test_a_seed_repeats_its_play_in_another_process(scenario, tmp_path, monkeypatch):
    def saved(hash_seed):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        players = "--israeli", "computer", "--arab", "computer"
        file = tmp_path / f"{hash_seed}.yaml"
        command = "-m", "sinaiwar", "selfplay", scenario, *players, "--stop-after", "150"
        done = subprocess.run([sys.executable, *command, "--save", file], capture_output=True)
        assert done.returncode == 0 and b"fell back" not in done.stderr
        return file.read_bytes()

    assert saved("1") == saved("2")


@pytest.mark.slow
@every_scenario
def test_it_never_falls_back_from_the_start_or_after_a_person(scenario):
    """The random player leaves it positions that it would never make for itself."""
    match = match_of(scenario)
    person = Match(match.game, dict.fromkeys(SIDES, RANDOM), SEED)
    list(islice(match.play(), 6))
    list(person.play(60))
    list(islice(match.play(), 8))
    assert not match.guard.fallbacks, list(map(str, match.guard.fallbacks))


def test_its_process_imports_no_qt_and_ends_with_its_input():
    game = sinaiwar.new_game("elusive/lake", SEED)
    command = [sys.executable, "-X", "importtime", "-m", worker.MODULE]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        for message in (worker.commission_for(game), worker.query_for(game)):
            process.stdin.write(pickle.dumps(message))
        process.stdin.flush()
        answer = process.stdout.read(int.from_bytes(process.stdout.read(4), "big"))
        _, imports = process.communicate()
    assert pickle.loads(answer) == Computer(game.rules, temper(SEED)).advise(game)
    assert process.returncode == 0 and b"msgspec" in imports and b"PySide" not in imports
