"""Splitting the Israelis between the players, and Formations that may enter on either Front."""

import pytest

import sinaiwar
from sinaiwar.games.valley.state import Task
from tests.games.valley.bench import Bench
from tests.games.valley.shipped_scenarios import file_of
from tests.games.valley.test_victory import ISRAELI_GOALS, finish, hold, neutral_golan

SPLIT = ["split-israelis"]
EGYPT, SYRIA = "Egypt and the Golan Israelis", "Syria and the Sinai Israelis"
GOLAN_ONLY = "formation: il-146  # 146 Div\n    fatigue: fresh\n    entry: [L]"


@pytest.mark.rule("VoT 5.2")
def test_each_player_has_the_israelis_on_one_front_and_the_arabs_on_the_other():
    game = sinaiwar.new_game("valley/campaign", seed=1, options=SPLIT)
    seats = {}
    while game.decision.topic != "activate" and len(seats) < 4:
        side, front = game.decision.side, game.runner.state.agenda[0].front
        seats[side, front] = game.player(side)
        game.choose(game.decision.options[0])
        assert not game.can_undo
    assert seats == {
        ("israeli", "golan"): EGYPT,
        ("arab", "sinai"): EGYPT,
        ("israeli", "sinai"): SYRIA,
        ("arab", "golan"): SYRIA,
    }


@pytest.mark.rule("VoT 5.2", "BCS 1.10")
@pytest.mark.parametrize(("options", "unseen"), [(SPLIT, "israeli"), ([], "arab")])
def test_the_golan_israeli_sees_egypts_stacks_and_not_those_of_the_sinai_israelis(options, unseen):
    bench = Bench("campaign", keep=True, options=options)
    sinai = [p for p in bench.state.pieces.values() if p.front == "sinai" and p.hex]
    for side in ("israeli", "arab"):
        first, second, *_ = (
            p
            for p in sinai
            if p.side == side and p.formation and bench.position.role(p) == "combat"
        )
        second.hex = first.hex
    view = bench.run(Task("review", front="golan")).game.view("israeli")
    hidden = {(p.side, p.front) for p in view.state.pieces.values() if p.hidden}
    assert hidden == {("arab", "golan"), (unseen, "sinai")}


@pytest.mark.rule("VoT 5.2")
@pytest.mark.parametrize(("options", "winner", "score"), [(SPLIT, "arab", -6), ([], "draw", 6)])
def test_each_player_adds_up_his_two_armies(options, winner, score):
    bench = Bench("campaign", options=options)
    neutral_golan(bench)
    bench.state.fronts["sinai"].control = {}
    hold(bench, "golan", "israeli", ISRAELI_GOALS)
    game = finish(bench)
    assert (game.winner, game.score) == (winner, score)
    assert game.outcome.victor == (EGYPT if options else "")


@pytest.fixture
def either_front(tmp_path):
    """The campaign, with 146 Div due on the first day at Entry Area A or L."""
    text = file_of("campaign").read_text(encoding="utf-8")
    head, tail = text.split(GOLAN_ONLY)
    head, _, rest = head.rpartition("day: 1973-10-")
    path = tmp_path / "either.yaml"
    line = GOLAN_ONLY.replace("[L]", "[A, L]")
    path.write_text(f"{head}day: 1973-10-06{rest[2:]}{line}{tail}", encoding="utf-8")
    return str(path)


def play_until(game, *topics):
    while game.decision.topic not in topics:
        game.choose(game.decision.options[0])


def fronts_of_146_div(game):
    state = game.view().state
    pieces = [piece for piece in state.pieces.values() if piece.formation == "il-146"]
    assert not game.rules.faults(state)
    assert state.pieces["il-146/hq"].hex in game.rules.maps[pieces[0].front].grid
    return {state.formations["il-146"].front, *(piece.front for piece in pieces)}


@pytest.mark.rule("BCS 2.1b")
@pytest.mark.parametrize("front", ["golan", "sinai"])
def test_the_owner_picks_the_front_for_a_formation_with_entry_areas_on_both(either_front, front):
    game = sinaiwar.new_game(either_front, seed=1)
    play_until(game, "front")
    game.choose(next(option for option in game.decision.options if option.verb == front))
    play_until(game, "tasking")
    assert fronts_of_146_div(game) == {front}


@pytest.mark.rule("VoT 5.2")
def test_with_the_israelis_split_a_die_picks_it(either_front):
    sent = {}
    for seed in range(1, 9):
        game = sinaiwar.new_game(either_front, seed=seed, options=SPLIT)
        play_until(game, "tasking", "front")
        (die,) = next(entry.dice for entry in game.log("public") if entry.rule == "VoT 5.2")
        (sent[die],) = fronts_of_146_div(game)
        if len(set(sent.values())) == 2:
            break
    assert sent == {die: "sinai" if die <= 3 else "golan" for die in sent}
    assert len(set(sent.values())) == 2
