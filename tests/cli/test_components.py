"""`--components`, `chart --export`, `check` and `set`."""

import os
import shutil
from pathlib import Path

import pytest
import yaml

import sinaiwar
from sinaiwar import games
from sinaiwar.content.folders import COMPONENTS, components_folder
from tests.content.overlays import OVERLAYS, VALLEY_CHART, keep


def owners_cells(charts):
    return [
        (chart["name"], row["id"], cell)
        for chart in charts
        for row in chart["rows"]
        for cell, tag in zip(row["cells"], row["cell_provenance"], strict=True)
        if tag == "owner"
    ]


def test_an_exported_chart_is_edited_and_used(run):
    (path := Path("mine/valley/combat.yaml")).parent.mkdir(parents=True)
    run.text("chart", "valley", "combat", "--export", path)
    path.write_text(path.read_text().replace("[1, 1, 0, situational", "[1, 1, 3, situational"))
    assert "OK, the chart combat of valley" in run.text("check", path)
    assert owners_cells(run.json("--components", "mine", "chart", "valley")) == [
        ("combat", "costly", "3")
    ]
    assert "3*" in run.text("--components", "mine", "chart", "valley", "combat")
    assert not owners_cells(run.json("chart", "valley")) and COMPONENTS not in os.environ
    shutil.copytree("mine", components_folder())
    assert owners_cells(run.json("chart", "valley"))


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_every_export_means_what_was_shipped_even_after_another_tool_rewrites_it(run, game):
    Path(game).mkdir()
    for name in games.game_box(game).charts():
        run.text("chart", game, name, "--export", path := Path(game, f"{name}.yaml"))
        data = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        path.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper))
    assert run.json("--components", ".", "chart", game) == run.json("chart", game)


@pytest.mark.parametrize("games", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_selfplay_uses_the_set_in_every_process(run, tmp_path, games):
    keep("crisis", *OVERLAYS["chart_changes"]["crisis"], tmp_path / "mine")
    playing = ("crisis/botzer", "--games", games, "--stop-after", 5, "--save", "a.yaml")
    run.text("--components", "mine", "selfplay", *playing)
    assert sinaiwar.load("a.yaml").rules.charts()["combat"].cell("7", "3_1") == "ROUT"


def test_bad_input(run, tmp_path):
    assert "no such folder" in run.refusal("--components", "absent", "list")
    assert "name it: air" in run.refusal("chart", "valley", "--export", "a.yaml")
    assert "cannot be written" in run.refusal("chart", "valley", "air", "--export", "no/a.yaml")
    path = keep("valley", "charts/combat", "\nrows: {costly: {cells: {retreat: far}}}", tmp_path)
    for command in (
        ["chart", "valley"],
        ["setup", "valley/golan"],
        ["selfplay", "valley/golan"],
        ["check", path],
    ):
        assert f"{path}, line 2: 'far' under 'Retreat'" in run.refusal(
            "--components", ".", *command
        )
    assert "valley/golan" in run.text("--components", ".", "list")


def test_check_takes_a_loose_file_or_a_folder(run, tmp_path):
    Path("loose.yaml").write_text(OVERLAYS["chart_changes"]["crisis"][1])
    assert "the chart combat of crisis" in run.text("check", "loose.yaml")
    keep("valley", "charts/combat", "rows: {costly: {cells: {defender: 1}}}", tmp_path / "mine")
    keep("elusive", *OVERLAYS["chart_changes"]["elusive"], tmp_path / "mine")
    assert run.text("check", "mine").count(": OK, ") == 2
    keep(
        "valley",
        "counters",
        "formations: {il-36: {units: {Tiger C Arm Co: (removed)}}}",
        tmp_path / "mine",
    )
    status, _, err = run("check", "mine/valley")
    assert status == 2 and "counters.yaml: does not suit" in err


def test_a_set_goes_from_one_folder_to_another(run):
    keep("valley", "charts/combat", VALLEY_CHART)
    assert run.text("set", "export", "a.zip") == "a.zip: 1 file\n"
    assert run.text("--components", "new", "set", "import", "a.zip") == "Imported 1 file.\n"
    assert Path("new/valley/combat.yaml").read_text() == VALLEY_CHART
    assert "no components" in run.refusal("set", "export", "b.zip", "crisis")
    assert "not a zip file" in run.refusal("set", "import", "new/valley/combat.yaml")
