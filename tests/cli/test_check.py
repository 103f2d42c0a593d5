"""check."""

import re
from pathlib import Path

import pytest

import sinaiwar
from sinaiwar.content.folders import RESOURCES, SCENARIOS

DUEL = SCENARIOS / "valley/duel-for-the-golan.yaml"
VALLEY = RESOURCES / "valley"
GOLAN, COUNTERS = VALLEY / "maps/golan.yaml", VALLEY / "counters.yaml"


def chart(name):
    return VALLEY / "charts" / f"{name}.yaml"


def edit(source, pattern, new):
    """Write `mine.yaml` with every match replaced, and return the line of the first."""
    text = source.read_text(encoding="utf-8")
    Path("mine.yaml").write_text(re.sub(pattern, new, text), encoding="utf-8")
    return text.count("\n", 0, re.search(pattern, text).start()) + 1


def test_every_shipped_file_and_a_save_are_sound(run):
    sinaiwar.new_game("valley/aryeh-dov").save("a.yaml")
    files = ["a.yaml", *RESOURCES.rglob("*.yaml"), *SCENARIOS.rglob("*.yaml")]
    assert run.text("check", *files).count(": OK, ") == len(files) > 30


def test_a_bad_file_does_not_stop_the_others(run):
    Path("list.yaml").write_text("eggs: 6")
    status, out, err = run("check", "list.yaml", DUEL)
    assert status == 2
    assert "OK, the scenario valley/duel-for-the-golan" in out
    assert "list.yaml, line 1: not a file of sinaiwar" in err


@pytest.mark.parametrize(
    ("source", "pattern", "new", "cause"),
    [
        (DUEL, 'hq: "32.27"', "hq: 36.2", "write 36.20 or 36.02"),
        (DUEL, "scenario: valley", "scenario: vally", "unknown game 'vally'"),
        (chart("combat"), "chart: combat", "chart: combt", "did you mean 'combat'"),
        (chart("combat"), r"\[0, 0, 1,", "[0, 0, one,", "'one' under 'Defender loses'"),
        (chart("combat"), "1, automatic", "1, always", "one of none, situational, automatic"),
        (chart("combat"), "7 to 8", "8", "nothing covers 7"),
        (chart("replacements"), "label: 6", "label: 7", "nothing covers 6"),
        (chart("air"), "7 to 9", "7 to 8", "nothing covers 9"),
        (chart("air"), r"\[4, 3, 2, 2, 1", "[4, 3, 2, 2, 0", "at least 1"),
        (chart("barrage"), r"\[3 to 6", "[most", "must be rolls"),
        (chart("terrain"), r"\[2, 3, 4", "[2, 1/3, 4", "whole quarters"),
        (chart("terrain"), r"Open, cells: \[1", "Open, cells: [P", "whole quarters"),
        (GOLAN, "map: golan", "map: golam", "did you mean 'golan'"),
        (GOLAN, "kind: lajat", "kind: victory", "the terrain chart has no row for 'victory'"),
        (GOLAN, "side: arab", "side: syria", "'side' must be one of israeli, arab"),
        (COUNTERS, "front: golan", "front: golam", "did you mean 'golan'"),
        (COUNTERS, '"#1f4f96"', "bluish", "must be a colour"),
        (VALLEY / "rules.yaml", "number: BCS 1.0b", "number: BCS 1.0a", "given twice"),
    ],
)
def test_a_fault_is_named_with_its_line(run, source, pattern, new, cause):
    line = edit(source, pattern, new)
    message = run.refusal("check", "mine.yaml")
    assert f"mine.yaml, line {line}: " in message and cause in message


@pytest.mark.parametrize(
    ("source", "pattern", "new", "cause"),
    [
        (chart("snafu-modifiers"), ".*id: ghost.*\n", "", "the row 'ghost' is missing"),
        (chart("combat"), ".*id: costly.*\n", "", "nothing covers 8"),
        (GOLAN, "kind: sam_boundary", "kind: purple_line", "no 'sam_boundary'"),
        (GOLAN, ".*kind: entry.*side: arab.*\n", "", "the arab side has no 'entry' hex"),
        (GOLAN, "kind: purple_line_edge", "kind: at_ditch", "the border has a gap"),
    ],
)
def test_a_part_that_the_game_needs_is_missed(run, source, pattern, new, cause):
    edit(source, pattern, new)
    assert cause in run.refusal("check", "mine.yaml")


@pytest.mark.parametrize(
    ("source", "pattern", "new"),
    [
        (chart("combat"), r"5 to 6(.*)\n(.*)7 to 8", r"5\1\n\g<2>6-8"),
        (chart("terrain"), "1/2", "0.50"),
        (chart("terrain"), "STOP", "Stop"),
        (DUEL, 'hq: "32.27"', "hq: 32,270"),
    ],
)
def test_a_sound_edit_passes(run, source, pattern, new):
    edit(source, pattern, new)
    assert ": OK, " in run.text("check", "mine.yaml")
