"""Saves that were cut off, damaged, edited, or made by another release."""

import re
from random import Random

import pytest

import sinaiwar
from sinaiwar import FileError, StandingOrder, games
from sinaiwar.players.random_player import play_randomly
from sinaiwar.saves import format
from tests.saves.specimens import SCENARIO, mid_step_text, moving, moving_text, position


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.yaml"


@pytest.fixture
def load(file):
    def load(text):
        file.write_text(text, encoding="utf-8")
        return sinaiwar.load(file)

    return load


def edited(text, pattern, new):
    """The text with its first match replaced, and the line of that match."""
    match = re.search(pattern, text, re.MULTILINE)
    changed = text[: match.start()] + match.expand(new) + text[match.end() :]
    return changed, text.count("\n", 0, match.end()) + 1


@pytest.mark.parametrize("ending", ["", "\n", "\n\n", "\n# The end\n\n\n", "\n...\n"])
def test_a_save_opens_however_its_own_scenario_ends(load, tmp_path, ending):
    text = games.shipped_scenarios()["elusive/lake"].read_text(encoding="utf-8").rstrip() + ending
    (own := tmp_path / "own.yaml").write_text(text, encoding="utf-8")
    again = load(sinaiwar.new_game(own, 1).save_text())
    assert (again.rules.source.text, again.notices) == (text, [])


def test_an_impossible_position_that_the_rules_themselves_left_opens_with_a_notice(
    load, monkeypatch
):
    game = moving()
    monkeypatch.setattr(type(game.rules), "faults", lambda *_: ["both sides are in B22.26"])
    again = load(game.save_text())
    assert position(again) == position(game)
    assert "both sides are in B22.26" in again.notices[0] and "umpire" in again.notices[0]


def test_a_file_cut_off_anywhere_is_refused_as_such(load):
    text, random = moving_text(), Random(1)
    cuts = [*random.sample(range(30, len(text) - 1), 30), text.index("history:"), len(text) - 2]
    for cut in cuts:
        with pytest.raises(FileError, match=r"game.yaml, line \d+: .*cut off"):
            load(text[:cut])


@pytest.mark.parametrize(
    ("pattern", "new", "cause"),
    [
        (r"^seed: \d+", "seed: many", "'seed' must be a whole number"),
        (r"^seed:", "sead:", "unknown key 'sead' (did you mean 'seed'?)"),
        (r"^scenario: .*", "scenario: valley/arye-dov", "did you mean 'valley/aryeh-dov'"),
        (r"^account: {", "account: {resigned: swiss, ", "'swiss' is not a side"),
        (r"open_rolls: \d+", "open_rolls: -1", "must be at least 0"),
        (r"place: map", "place: moon", "'place' must be one of"),
        (r"^- '{\"text\"", "- '{\"text", "a damaged entry of the log"),
        (r"^- '{\"side\"", '- \'[{"side"', "a damaged entry of the history"),
    ],
)
def test_damage_is_refused_with_its_line(load, file, pattern, new, cause):
    text, line = edited(moving_text(), pattern, new)
    with pytest.raises(FileError) as caught:
        load(text)
    assert (caught.value.file, caught.value.line) == (str(file), line)
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("pattern", "new", "cause"),
    [
        (r"(il-143/hq:.*hex: )B\d+\.\d+", r"\g<1>B99.99", "B99.99"),
        (r"(il-143/87-m-arm-cav-bn:.*steps: )\d", r"\g<1>40", "40 steps"),
        (r"(eg-21:.*front: )sinai", r"\g<1>negev", "'negev' is not a Front"),
        (r"(activation:.*formation: )[\w-]+", r"\g<1>x-1", "'x-1' is not a Formation"),
    ],
)
def test_an_impossible_position_is_refused_at_the_piece(load, pattern, new, cause):
    text, line = edited(moving_text(), pattern.replace(".*", "(?s:.*?)"), new)
    with pytest.raises(FileError, match=f"impossible position: .*{cause}") as caught:
        load(text)
    assert line - 8 < caught.value.line <= line


def test_any_one_word_changed_is_refused_or_plays_on(load):
    text, random, refused = moving_text(), Random(2), 0
    values = list(re.finditer(r"(?<=: )[^\s,{}\[\]]+", text[: text.index("\nlog:")]))
    for value in random.sample(values, 25):
        new = random.choice(
            ["0", "-1", "x", "null", "[]", value[0].upper(), random.choice(values)[0]]
        )
        try:
            game = load(text[: value.start()] + new + text[value.end() :])
        except FileError as error:
            assert error.line
            refused += 1
        else:
            assert len(list(play_randomly(game, 1, 2))) == 2
    assert 0 < refused < 25


def test_a_sound_edit_is_played_with_a_notice(load):
    text, _ = edited(moving_text(), r"(il-143/87-m-arm-cav-bn:(?s:.*?)steps: )\d", r"\g<1>1")
    game = load(text)
    assert game.view().state.pieces["il-143/87-m-arm-cav-bn"].steps == 1
    assert "edited" in game.notices[0]
    assert game.position_after(-1) == game.view().state
    assert load(game.save_text()).notices == []


def test_comments_key_spellings_and_windows_line_ends_change_nothing(load):
    text = (
        moving_text()
        .replace("\nsnapshot:", "\n# a note\nSnapshot:")
        .replace("  state:", "  State:")
    )
    game = load("\ufeff" + text.replace("\n", "\r\n"))
    assert (position(game), game.notices) == (position(moving()), [])


@pytest.mark.parametrize(
    ("pattern", "new"),
    [(r"^(tail:\n- {verb: )\w+", r"\g<1>dance"), (r"^digest: .*", "digest: other")],
    ids=["an answer that is no longer legal", "answers that now lead elsewhere"],
)
def test_a_tail_that_cannot_be_replayed_resumes_from_the_snapshot(load, pattern, new):
    saved, game = load(mid_step_text()), load(edited(mid_step_text(), pattern, new)[0])
    assert "just before its last action" in game.notices[0]
    assert game.runner.tail == []
    for answer in saved.runner.tail:
        game.choose(answer)
    assert position(game)[:3] == position(saved)[:3], "nothing is logged or counted twice"


def test_a_later_format_is_refused_with_both_numbers(load):
    message = f"line 1: this save has format 99, .* reads format {format.FORMAT}"
    with pytest.raises(FileError, match=message):
        load("sinaiwar_save: 99\nanything: else\n")


def test_an_earlier_format_is_migrated(load, monkeypatch):
    expected, text = position(moving()), moving_text().replace("\nseed:", "\ndice:")
    monkeypatch.setitem(
        format.MIGRATIONS, format.FORMAT, lambda data: data.update(seed=data.pop("dice"))
    )
    monkeypatch.setattr(format, "FORMAT", format.FORMAT + 1)
    assert position(load(text)) == expected


def test_a_save_and_a_scenario_are_not_mistaken_for_each_other(file):
    moving().save(file)
    with pytest.raises(FileError, match="a saved game, not a scenario"):
        sinaiwar.new_game(file)
    with pytest.raises(FileError, match="not a saved game"):
        sinaiwar.load(games.shipped_scenarios()[SCENARIO])


def test_a_scenario_given_by_path_travels_in_the_save(load, tmp_path):
    mine = tmp_path / "mine.yaml"
    text = games.shipped_scenarios()[SCENARIO].read_text(encoding="utf-8")
    mine.write_text(text.replace("title: Aryeh Dov", "title: אריה דוב"), encoding="utf-8")
    game = sinaiwar.new_game(mine, 1)
    mine.unlink()
    loaded = load(load(game.save_text()).save_text())
    assert (loaded.rules.listing.title, position(loaded)) == ("אריה דוב", position(game))
    assert "\n  title: אריה דוב\n" in game.save_text()
    assert "scenario_text" not in moving_text()


def test_orders_seating_and_resignation_are_kept(load):
    game = moving()
    game.give_order(StandingOrder("arab", "retreat", "suggested", 'it\'s: "é"\n\x85\u2028 #🎲'))
    game.seating = format.Seating("solo", (("home", ("null", "1.50")), ("as", ())), {"arab": 3})
    game.resign("israeli")
    loaded = load(game.save_text())
    assert (position(loaded), loaded.seating) == (position(game), game.seating)
    assert (loaded.winner, loaded.notices) == ("arab", [])


@pytest.mark.parametrize("seed", [0, -5, 2**70 + 1])
def test_any_whole_number_is_a_seed(load, seed):
    game = load(sinaiwar.new_game(SCENARIO, seed).save_text())
    assert (game.seed, game.notices) == (seed, [])


def test_a_seed_that_could_not_be_saved_is_refused_at_once():
    with pytest.raises(TypeError):
        sinaiwar.new_game(SCENARIO, "october")


def test_a_piece_moved_by_hand_in_other_spellings(load):
    pattern = r"il-143/87-m-arm-cav-bn:((?s:.*?))hex: B\d+\.\d+"
    there = moving().view().state.pieces["il-143/hq"].hex
    new = rf"IL-143/87-M-Arm-Cav-Bn:\1Hex: b {there[1:]}"
    game = load(edited(moving_text(), pattern, new)[0])
    assert game.view().state.pieces["il-143/87-m-arm-cav-bn"].hex == there


def test_sides_orders_and_map_notes_in_another_case(load):
    text = moving_text().replace(
        "account: {", "account: {resigned: Arab, orders: [{side: ARAB, topic: Retreat, verb: X}], "
    )
    note = "\nmargin: {{map_notes: [{{map: Sinai, hex: {}}}]}}\nlog:"
    game = load(text.replace("\nlog:", note.format("b22.20")))
    assert (game.winner, game.margin.map_notes[0].hex) == ("israeli", "B22.20")
    assert game.account.orders == (StandingOrder("arab", "retreat", "x"),)
    with pytest.raises(FileError, match=r"write B22\.20 or B22\.02"):
        load(text.replace("\nlog:", note.format("B22.2")))


def test_a_fault_that_shows_in_a_chart_is_laid_to_the_save(load, file):
    text = sinaiwar.new_game("crisis/botzer", 3).save_text()
    with pytest.raises(FileError) as caught:
        load(edited(text, r"(  bridges:\n +PMP4: {id: )PMP4", r"\g<1>T184")[0])
    assert caught.value.file == str(file)
