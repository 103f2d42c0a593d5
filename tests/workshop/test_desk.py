"""The desk writes only what differs, takes it back, and loses nothing."""

from random import Random

import pytest

from sinaiwar import FileError
from sinaiwar.content.reader import read
from sinaiwar.workshop.desk import Desk
from tests.content.overlays import keep

COMBAT, CELL = "charts/combat", ("rows", 2, "cells", 2)


def edit(desk, value, **more):
    data = desk.data(COMBAT)
    data["rows"][2]["cells"][2] = value
    desk.change(COMBAT, data, f"Make it {value}", **more)


def cell(desk):
    return desk.data(COMBAT)["rows"][2]["cells"][2]


def test_the_file_holds_only_the_change_until_it_is_reset():
    desk, told = Desk("valley"), []
    desk.listeners.append(told.append)
    edit(desk, 2)
    path = desk.folder / "combat.yaml"
    assert read(path).data["rows"] == {"costly": {"cells": {"defender": "2"}}}
    assert desk.is_owned(COMBAT, CELL) and not desk.is_owned(COMBAT, ("rows", 2, "cells", 1))
    assert cell(Desk("valley")) == "2"
    desk.reset(COMBAT, CELL)
    assert not path.exists() and told == [COMBAT, COMBAT]
    assert (desk.undo(), cell(desk)) == ("Reset", "2")
    assert (desk.undo(), desk.undo(), cell(desk)) == ("Make it 2", "", "0")
    assert (desk.redo(), cell(Desk("valley"))) == ("Make it 2", "2")


def test_a_confirmed_value_outlasts_other_edits():
    desk, first = Desk("valley"), ("rows", 0, "cells", 0)
    desk.change(COMBAT, desk.data(COMBAT), "Confirm", pin=[("rows", 0, "cells")])
    edit(desk, 1)
    assert desk.is_owned(COMBAT, first)
    edit(desk, 0, unpin=[first])
    assert not desk.is_owned(COMBAT, first) and desk.is_owned(COMBAT, ("rows", 0, "cells", 1))
    desk.reset(COMBAT, ("rows", 0))
    assert not desk.own


def test_a_faulty_edit_is_kept_and_reported():
    desk = Desk("valley")
    edit(desk, "lots")
    (problem,) = desk.problems(COMBAT)
    assert (problem.path, cell(Desk("valley"))) == (CELL, "lots")
    assert desk.own and not desk.sound


def test_a_step_undoes_values_and_pictures_together():
    desk = Desk("valley")
    with desk.step("Both"):
        edit(desk, 1)
        edit(desk, 2)
        desk.change_file("art/counters/x.png", b"picture", "Picture")
    assert desk.undo() == "Both"
    assert not [path for path in desk.folder.rglob("*") if path.is_file()]


@pytest.mark.parametrize("by_hand_later", [False, True])
def test_a_file_whose_values_the_desk_lacks_is_kept_aside(by_hand_later):
    text = "rows: {routed: {cells: {defender: 3}}}" if by_hand_later else "rows: {costly: ["
    desk = Desk("valley")
    keep("valley", COMBAT, text)
    desk = desk if by_hand_later else Desk("valley")
    edit(desk, 1)
    assert (desk.folder / "combat.yaml.kept-1").read_text() == text
    assert cell(Desk("valley")) == "1"


def test_a_disk_that_refuses_changes_nothing(home):
    desk = Desk("valley")
    home.write_text("not a folder")
    with pytest.raises(FileError, match="cannot be written"):
        edit(desk, 1)
    assert (cell(desk), desk.undo_label) == ("0", "")


def _meddle(data, random):
    """Change, add, remove or move something, anywhere but among a row's cells or its columns."""
    node = data[
        random.choice([k for k in data if isinstance(data[k], dict | list) and k != "columns"])
    ]
    while node:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], str):
            node[key] = random.choice(["7", "", "no", "null", "a: b #c", "21.10", "é'\"", "x\ny"])
        elif random.random() < 0.7 or key == "cells":
            node = node[key]
            continue
        elif isinstance(node, dict):
            node[f"new {key}"] = node.pop(key)
        else:
            moved = node.pop(key)
            node[:0] = [moved] * random.choice([0, 1, 2])
        return


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 40), marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("game", "part"),
    [
        ("crisis", COMBAT),
        ("crisis", "schedule"),
        *((g, "counters") for g in ("valley", "crisis", "elusive")),
    ],
)
def test_whatever_is_put_on_the_desk_is_read_back(game, part, seeds):
    desk = Desk(game)
    for seed in seeds:
        data, random = desk.shipped(part), Random(seed)
        for _ in range(6):
            _meddle(data, random)
        desk.reset(part)
        desk.change(part, data, "Meddle")
        assert desk.data(part) == data, desk.own.text(part)
