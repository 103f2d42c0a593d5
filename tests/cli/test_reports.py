"""list, setup, show, rules and chart."""

import pytest

import sinaiwar

DOV, DUEL = "valley/aryeh-dov", "valley/duel-for-the-golan"
PIECE = {"id", "name", "side", "kind", "map", "hex"}


def test_list(run):
    listed = run.json("list")
    assert [s["id"].removeprefix("valley/") for s in listed if s["game"] == "valley"] == [
        *("campaign", "sinai", "golan", "duel-for-the-golan"),
        *("iraqi-intervention", "aryeh-dov", "stouthearted-men", "africa"),
    ]
    assert {"id": DUEL, "game": "valley", "title": "Duel for the Golan", "turns": 4} in listed
    assert "6–9 Oct 1973" in run.text("list")


def test_setup(run):
    pieces = run.json("setup", "valley/campaign")["pieces"]
    assert all(piece.keys() == PIECE for piece in pieces)
    assert len({piece["id"] for piece in pieces} - {None}) == len(pieces)
    placed = {(piece["map"], piece["hex"][0].isalpha()) for piece in pieces if piece["hex"]}
    assert placed == {("sinai", True), ("golan", False)}
    fort = next(piece for piece in pieces if piece["name"] == "Hizayon Fort")
    assert (fort["side"], fort["hex"]) == ("israeli", "B22.26")
    assert "Hizayon Fort" in run.text("setup", DOV)


def test_show(run):
    run.text("selfplay", DOV, "--stop-after", 12, "--save", "a.yaml")
    shown = run.json("show", "a.yaml")
    pieces, log = shown.pop("pieces"), shown.pop("log")
    assert shown == {"scenario": DOV, "turn": 1, "finished": False, "winner": None, "decisions": 12}
    assert all(piece.keys() == PIECE and piece["id"] for piece in pieces)
    assert log[0].startswith("Turn 1")
    assert "To decide: " in run.text("show", "a.yaml")


@pytest.mark.parametrize(("side", "enemy"), [("israeli", "arab"), ("arab", "israeli")])
def test_show_keeps_the_other_sides_secrets(run, side, enemy):
    run.text("selfplay", DOV, "--stop-after", 12, "--save", "a.yaml")
    everything, seen = run.json("show", "a.yaml"), run.json("show", "a.yaml", "--side", side)
    unknown = [piece for piece in seen["pieces"] if piece["id"] is None]
    assert {(piece["side"], piece["name"]) for piece in unknown} == {(enemy, None)}
    assert len(seen["pieces"]) == len(everything["pieces"])
    secret = f"{enemy.title()} Air Points"
    assert secret in str(everything["log"])
    assert secret not in str(seen["log"]) + run.text("show", "a.yaml", "--side", side)


def test_show_a_finished_game(run):
    game = sinaiwar.new_game(DOV)
    game.resign("arab")
    game.save("a.yaml")
    shown = run.json("show", "a.yaml")
    assert (shown["finished"], shown["winner"]) == (True, "israeli")
    assert "resigned" in run.text("show", "a.yaml")


def test_rules(run):
    rules = run.json("rules", "valley")
    assert all({"number", "title", "summary", "status"} <= rule.keys() for rule in rules)
    assert {"enforced", "descriptive"} <= {rule["status"] for rule in rules}
    for words in (["BCS 1.10"], ["bcs", "1.10"]):
        assert [rule["title"] for rule in run.json("rules", "valley", *words)] == ["Fog of war"]
    assert {rule["number"] for rule in run.json("rules", "valley", "1.0a")} >= {"BCS 1.0a"}
    assert "Our ruling" in run.text("rules", "valley", "BCS 1.10")


def test_chart(run):
    charts = run.json("chart", "valley")
    assert all({"name", "title", "provenance", "rows"} <= chart.keys() for chart in charts)
    (combat,) = run.json("chart", "valley", "combat")
    assert combat in charts
    assert combat["rows"][0]["cells"] == ["2", "2", "0", "none", "no"]
    assert "sourced: taken from a credited public source" in run.text("chart", "valley", "combat")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("setup valley/arye-dov", "did you mean 'valley/aryeh-dov'"),
        ("setup aryeh-dov", "did you mean 'valley/aryeh-dov'"),
        ("setup missing.yaml", "missing.yaml: cannot be read"),
        pytest.param("setup " + "x" * 5000, "no such scenario", id="long name"),
        ("setup", "SCENARIO"),
        ("show .", "cannot be read"),
        ("show a.yaml --side egypt", "'egypt'"),
        ("play missing.yaml", "missing.yaml: cannot be read"),
        ("rules chess", "the games are: valley"),
        ("rules valley 99.9", "no rule '99.9'"),
        ("chart valley combt", "did you mean 'combat'"),
        ("lsit", "'lsit'"),
        ("list --all", "--all"),
    ],
)
def test_bad_input(run, command, cause):
    assert cause in run.refusal(*command.split())
