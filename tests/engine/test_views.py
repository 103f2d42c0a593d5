"""Views, the log and the history."""

from random import Random

import pytest

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine import history
from sinaiwar.engine.log import Clerk, LogEntry, Reading, readable
from tests.engine.toy import GATE, MINE, play, toy, unplanned


def test_a_view_is_redacted_for_its_viewer():
    mines = [toy().view(viewer).state.mine for viewer in ("israeli", "public", "arab", "all")]
    assert mines == [None, None, MINE, MINE]
    with pytest.raises(ValueError, match="'egypt' is none of"):
        toy().view("egypt")


def test_a_view_is_a_copy():
    game = toy()
    view = game.view()
    view.state.coins.append("forged")
    play(game, "step")
    assert (game.view().state.coins, view.state.at, view.log) == ([], 0, ())


def test_the_other_side_reads_only_the_cover_of_a_secret_entry():
    game = toy("whisper", "mutter")
    assert [str(entry) for entry in game.view("israeli").log] == [
        "A secret",
        "A secret (More) [5.1]",
    ]
    assert game.view("arab").log == (LogEntry("Something", "5.1", "israeli"),)


def test_a_secret_entry_leaves_no_break_in_a_move():
    assert toy("step", "whisper", "step").view("arab") == toy("step", "step").view("arab")


def test_the_history_rebuilds_every_position():
    game = unplanned()
    states = [game.view().state]
    # The mine ends as None, which is not its default.
    walk = [*["step"] * GATE, "ignore", *["step"] * (MINE - GATE)]
    for verb in ["commit", "roll", "heads", "tails", "sleep", *walk]:
        states.append(play(game, verb).view().state)
    assert [game.position_after(index) for index in range(len(states))] == states
    assert game.position_after(-1) == states[-1]
    with pytest.raises(IndexError):
        game.position_after(len(states))
    whole = [i for i, line in enumerate(game.history) if history.decode(line).position is not None]
    assert whole == [0, 5], "at the start and at each new turn"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"a": {"b": 1, "c": 2}}, {"a": {"c": 3}}),
        ({"a": {"b": 1}}, {"a": {}}),
        ({"a": {"b": 1}}, {"a": None}),
        ({"a": 1}, {"a": {"b": None}}),
        ({"a": [1, 2]}, {"b": None}),
    ],
)
def test_a_difference_holds_any_change(before, after):
    entries = (
        history.Entry(position=before),
        history.Entry(changed=history.difference(*map(history.parts_of, (before, after)))),
    )
    assert history.position_after([history.encode(entry) for entry in entries], 1) == after


def test_a_long_history_behaves_as_a_list():
    random, plain = Random(1), [f"é{number}" for number in range(1300)]
    kept = history.History(plain)
    for number in range(3000):
        if random.random() < 0.004:
            length = random.randint(max(len(plain) - 700, 0), len(plain))
            del plain[length:]
            kept.cut_to(length)
        for each in (plain, kept):
            each.append(str(number))
        index = random.randrange(-len(plain), len(plain))
        assert (len(kept), kept[index]) == (len(plain), plain[index])
        assert number % 100 or (kept == plain and kept[index::7] == plain[index::7])


def test_a_log_read_as_it_grows_and_shrinks_is_the_log_read_afresh():
    random, clerk, reading = Random(1), Clerk(), Reading("arab", "")
    for number in range(600):
        if random.random() < 0.15:
            del clerk.entries[-random.randint(1, 4) :]
        side, thread, cover = map(random.choice, (["arab", "israeli"], ["", "a", "a"], ["", "?"]))
        secret = random.random() < 0.4
        clerk.write(LogEntry(str(number), side=side, secret=secret, thread=thread, cover=cover))
        assert reading.of(clerk.entries) == readable(clerk.entries, "arab")


def test_a_cover_keeps_the_fire_and_the_loss_for_the_map_but_not_the_roll():
    shot = LogEntry(
        "Hit", "1", "arab", dice=(6,), hexes=("0101",), kind="combat", secret=True, cover="Hit",
        cells=(ChartCell("shots", "6"),), loss="Damaged",
    )  # fmt: skip
    seen = LogEntry("Hit", "1", "arab", hexes=("0101",), kind="combat", loss="Damaged")
    assert readable([shot], "israeli") == (seen,)
