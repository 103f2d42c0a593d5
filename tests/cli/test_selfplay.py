"""selfplay."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import sinaiwar
from sinaiwar.cli import selfplay
from sinaiwar.controller.series.figures import interval
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.runner import Runner
from sinaiwar.players.computer import Computer
from sinaiwar.players.match import Match

DOV = "valley/aryeh-dov"
BOTH = "--israeli", "computer", "--arab", "computer"


def games(run, *arguments):
    lines = [json.loads(line) for line in run.text("selfplay", *arguments, "--json").splitlines()]
    return [{**line, "seconds": None} for line in lines]


def test_a_whole_game(run):
    result = run.json("selfplay", DOV, "--israeli", "random", "--save", "a.yaml")
    assert list(result) == [
        *("seed", "finished", "winner", "score", "turns", "decisions", "seconds", "rules_used")
    ]
    game = sinaiwar.load("a.yaml")
    assert (result["finished"], result["winner"], result["turns"]) == (True, game.winner, 2)
    assert (result["score"], result["decisions"]) == (game.score, game.account.decisions)
    assert result["rules_used"]["VoT 1.7"] == 4
    assert games(run, "a.yaml") == [{**result, "seconds": None}]


def test_games_on_several_cores_are_the_same_and_in_order(run, monkeypatch):
    arguments = DOV, "--seed", 5, "--games", 3, "--stop-after", 15, "--save"
    monkeypatch.setattr(selfplay, "_cores", lambda: 1)
    in_turn = games(run, *arguments, "a.yaml")
    monkeypatch.setattr(selfplay, "_cores", lambda: 2)
    monkeypatch.setattr(Match, "play", None)  # only other processes can play now
    assert games(run, *arguments, "b.yaml") == in_turn
    assert [(game["seed"], game["finished"], game["decisions"]) for game in in_turn] == [
        (seed, False, 15) for seed in (5, 6, 7)
    ]
    assert sinaiwar.load("b.yaml").seed == 7
    assert Path("a.yaml").read_bytes() == Path("b.yaml").read_bytes()


def test_a_save_plays_on_as_if_it_had_not_stopped(run):
    games(run, DOV, "--seed", 9, "--stop-after", 10, "--save", "a.yaml")
    assert games(run, "a.yaml", "--stop-after", 15) == games(
        run, DOV, "--seed", 9, "--stop-after", 25
    )


def test_each_game_starts_from_the_save_though_it_is_written_over(run, monkeypatch):
    monkeypatch.setattr(selfplay, "_cores", lambda: 1)
    games(run, DOV, "--stop-after", 3, "--save", "a.yaml")
    played = games(run, "a.yaml", "--games", 2, "--stop-after", 2, "--save", "a.yaml")
    assert [game["decisions"] for game in played] == [5, 5]


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [(KeyError, 1, "seed 1, after 4 decisions: A rule failed"), (KeyboardInterrupt, 130, "")],
)
def test_a_game_that_is_stopped_is_saved(run, monkeypatch, error, status, message):
    real, answers = Runner.run, []

    def failing(runner, answer=None):
        real(runner, answer)
        answers.extend(filter(None, [answer]))
        if answer and len(answers) == 5:
            raise error

    monkeypatch.setattr(Runner, "run", failing)
    found, out, err = run("selfplay", DOV, "--save", "a.yaml")
    assert (found, out) == (status, "") and message in err
    game = sinaiwar.load("a.yaml")
    assert (game.account.decisions, game.notices) == (4, [])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--arab monkey", "'monkey'"),
        ("--games 0", "at least 1"),
        ("--stop-after -1", "at least 0"),
        ("--report none/r.html", "its folder does not exist"),
        ("--save a.yaml --report a.yaml", "name another for the report"),
        ("--seed x", "--seed"),
        ("--save none/a.yaml", "its folder does not exist"),
    ],
)
def test_bad_input_is_refused_before_any_play(run, monkeypatch, arguments, cause):
    monkeypatch.setattr(Match, "play", None)
    assert cause in run.refusal("selfplay", DOV, *arguments.split())


def test_the_computer_stops_after_so_many_decisions_though_a_move_is_several(run):
    status, out, err = run("selfplay", DOV, *BOTH, "--stop-after", 14, "--json")
    assert (status, json.loads(out)["decisions"], err) == (0, 14, "")


def test_a_fall_back_is_told_and_counted(run, monkeypatch):
    monkeypatch.setattr(Computer, "advise", lambda self, game: 1 / 0)
    status, _, err = run("selfplay", DOV, *BOTH, "--stop-after", 12)
    assert status == 0 and "its doctrine failed (ZeroDivisionError" in err
    assert err.endswith("seed 1: fall-backs in all: 12\n")


def report_on(run, *arguments):
    played = games(run, *arguments, "--cores", 1, "--report", "r.html")
    text = Path("r.html").read_text(encoding="utf-8")
    drawn = map(ElementTree.fromstring, re.findall("<svg.*?</svg>", text, re.DOTALL))
    return played, text, {each.get("aria-label"): each for each in drawn}


def test_the_report_counts_the_games_that_were_played(run):
    played, text, plots = report_on(run, "elusive/mitla", "--games", 6)
    assert list(plots)[:3] == ["Wins", "Victory points", "Aircraft lost"]
    won = [sum(game["winner"] == result for game in played) for result in (*SIDES, "draw")]
    assert re.findall(r"(\d) of 6", "".join(plots["Wins"].itertext())) == list(map(str, won))
    assert f"<td>{sum(game['score'] for game in played) / 6:.1f}</td>" in text
    assert "Where the fighting was" in text and "://" not in text


def test_the_report_draws_the_front_of_each_game(run):
    _, text, plots = report_on(run, DOV, "--games", 2, "--stop-after", 60)
    fronts = [part.get("d") for part in list(plots.values())[-1] if part.get("stroke") == "#c1121f"]
    assert len(set(fronts)) == 2 and all(fronts) and "Unfinished" in text


@pytest.mark.parametrize(
    ("count", "total", "bounds"),
    [(0, 10, (0, 0.278)), (15, 30, (0.332, 0.668)), (1, 1, (0.207, 1))],
)
def test_the_interval_is_wilsons(count, total, bounds):
    assert interval(count, total) == pytest.approx(bounds, abs=0.001)
