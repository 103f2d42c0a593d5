"""What scripts are written against. A name may be added here, and never renamed or removed."""

import inspect
import json
import re

import pytest

import sinaiwar

COMMANDS = {
    "play": "--screenshot --solo --seed --option --israeli --arab",
    "open": "",
    "list": "--json",
    "setup": "--json --png --pdf",
    "show": "--json --side",
    "report": "--output -o --side",
    "check": "",
    "reproduce": "",
    "selfplay": "--json --seed --games --israeli --arab --stop-after --save --option"
    " --report --cores",
    "options": "--json",
    "rules": "--json",
    "chart": "--json --export",
    "set": "",
    "register": "--remove",
}
SCENARIOS = {"valley": "aryeh-dov", "crisis": "africa", "elusive": "badr"}
VALLEY = "campaign sinai golan duel-for-the-golan iraqi-intervention aryeh-dov stouthearted-men"
VALLEY += " africa"

MAYBE_TEXT = str | None
PIECE = {"side": str, "kind": str, **dict.fromkeys(("id", "name", "map", "hex"), MAYBE_TEXT)}
LISTING = {"id": str, "game": str, "title": str, "turns": int}
SHOWN = {
    "scenario": str,
    "turn": int,
    "finished": bool,
    "winner": MAYBE_TEXT,
    "decisions": int,
    "pieces": [PIECE],
    "log": [str],
}
PLAYED = {
    "seed": int,
    "finished": bool,
    "winner": MAYBE_TEXT,
    "score": int | float,
    "turns": int,
    "decisions": int,
    "seconds": float,
    "rules_used": dict,
}
RULE = {"number": str, "title": str, "summary": str, "status": str}
CHART = {"name": str, "title": str, "provenance": str, "columns": list, "rows": [{"cells": list}]}
OPTION = {"id": str, "title": str, "rule": str, "summary": str, "house": bool}


def assert_shape(value, shape):
    if isinstance(shape, dict):
        for key, inner in shape.items():
            assert_shape(value[key], inner)
    elif isinstance(shape, list):
        assert isinstance(value, list) and value
        for each in value:
            assert_shape(each, shape[0])
    else:
        assert isinstance(value, shape)


def test_the_commands(run):
    assert set(re.findall(r"^ {4}(\w+)", run.text("--help"), re.MULTILINE)) == set(COMMANDS)
    assert re.fullmatch(r"sinaiwar \d+\.\d+\.\d+\n", run.text("--version"))


@pytest.mark.parametrize("command", COMMANDS)
def test_the_flags(run, command):
    flags = re.findall(r"(?<= )--?[a-z][a-z-]*", run.text(command, "--help"))
    assert set(flags) == {"-h", "--help", *COMMANDS[command].split()}


def test_the_names_of_games_and_scenarios(run):
    listed = run.json("list")
    assert_shape(listed, [LISTING])
    assert {each["game"] for each in listed} == set(SCENARIOS)
    assert {each["id"] for each in listed} >= {f"valley/{name}" for name in VALLEY.split()}


@pytest.mark.parametrize("game", SCENARIOS)
def test_the_json_of_a_game(run, game):
    scenario = f"{game}/{SCENARIOS[game]}"
    set_up = run.json("setup", scenario)
    assert_shape(set_up, {"pieces": [PIECE]})
    assert {piece["side"] for piece in set_up["pieces"]} == {"israeli", "arab"}
    played = run.text("selfplay", scenario, "--stop-after", 12, "--save", "a.yaml", "--json")
    assert_shape(json.loads(played), PLAYED)
    for side in ((), ("--side", "israeli"), ("--side", "arab")):
        assert_shape(run.json("show", "a.yaml", *side), SHOWN)


@pytest.mark.parametrize("game", SCENARIOS)
def test_the_json_of_the_reference(run, game):
    rules = run.json("rules", game)
    assert_shape(rules, [RULE])
    assert {rule["status"] for rule in rules} <= {"enforced", "descriptive", "missing"}
    assert_shape(run.json("chart", game), [CHART])
    assert_shape(run.json("options", game), [OPTION])


def test_the_python_names():
    names = "Decision FileError Game IllegalChoice Option RuleFault StandingOrder View"
    names += " load new_game"
    assert sinaiwar.__all__ == names.split()
    assert [getattr(sinaiwar, name).__name__ for name in sinaiwar.__all__] == names.split()
    for function, parameters in {
        sinaiwar.new_game: ["scenario", "seed", "options"],
        sinaiwar.load: ["path"],
        sinaiwar.Game.save: ["self", "path"],
    }.items():
        assert list(inspect.signature(function).parameters) == parameters


def test_a_script(tmp_path):
    game = sinaiwar.new_game("valley/aryeh-dov", seed=7)
    decision, before = game.decision, game.view("israeli")
    assert isinstance(decision, sinaiwar.Decision) and isinstance(before, sinaiwar.View)
    assert decision.side in ("israeli", "arab") and decision.prompt and decision.rule
    with pytest.raises(sinaiwar.IllegalChoice):
        game.choose(sinaiwar.Option("no such thing"))
    assert game.view("israeli") == before
    assert game.undo() is False and game.why_no_undo
    game.choose(decision.options[0])
    game.save(tmp_path / "october.yaml")
    assert sinaiwar.load(tmp_path / "october.yaml").view("arab") == game.view("arab")
    with pytest.raises(sinaiwar.FileError):
        sinaiwar.load(tmp_path / "november.yaml")
