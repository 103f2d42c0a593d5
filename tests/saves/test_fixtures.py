"""Saves that were made earlier and kept, as a player's are. `make_fixtures.py` writes them."""

import gzip

import pytest

import sinaiwar
from sinaiwar import FileError, games
from sinaiwar.cli import main
from sinaiwar.engine.dice import roll
from sinaiwar.players.random_player import play_randomly
from sinaiwar.saves import format
from tests.saves.make_fixtures import FOLDER, SEED, in_mid_combat
from tests.saves.specimens import position

every_game = pytest.mark.parametrize("box", games.GAMES)
every_format = pytest.mark.parametrize("version", range(1, format.FORMAT + 1))


@pytest.fixture
def kept(tmp_path):
    def unpacked(box, stage, version=format.FORMAT):
        packed = FOLDER / f"format-{version}" / f"{box}-{stage}.yaml.gz"
        (file := tmp_path / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
        return file

    return unpacked


def assert_plays_on(game, count=8):
    assert len(list(play_randomly(game, SEED, count))) == count
    assert game.rules.faults(game.runner.state) == []
    assert game.position_after(-1) == game.view().state


@every_format
@every_game
@pytest.mark.parametrize("stage", ["start", "middle"])
def test_a_kept_save_opens_where_it_was_and_plays_on(kept, box, stage, version):
    game = sinaiwar.load(kept(box, stage, version))
    assert (game.notices, in_mid_combat(game)) == ([], stage == "middle")
    assert_plays_on(game)


@every_format
@every_game
def test_a_finished_game_keeps_its_verdict_and_can_be_rewound_and_played_on(kept, box, version):
    game = sinaiwar.load(kept(box, "end", version))
    assert (game.notices, game.decision) == ([], None) and game.outcome.reason
    game.rewind(len(game.history) - 10)
    assert_plays_on(game, 1)


@every_game
def test_under_a_changed_rule_a_combat_begins_again_with_a_notice(kept, box, monkeypatch):
    file = kept(box, "middle")
    saved = sinaiwar.load(file)
    step = type(saved.rules).step

    async def with_one_more_die(rules, state, clerk):
        await roll()
        await step(rules, state, clerk)

    monkeypatch.setattr(type(saved.rules), "step", with_one_more_die)
    game = sinaiwar.load(file)
    assert "the rules have changed" in game.notices[0]
    assert game.account.decisions == saved.account.decisions - len(saved.runner.tail)
    assert game.position_after(0) == saved.position_after(0), "the history needs no rules"
    assert_plays_on(game, 3)


def test_migrations_run_in_order_and_the_game_is_then_saved_in_the_new_format(kept, monkeypatch):
    file, now = kept("elusive", "middle"), format.FORMAT
    expected = position(sinaiwar.load(file))
    file.write_bytes(earlier := file.read_bytes().replace(b"\nseed:", b"\ndice:"))
    monkeypatch.setitem(format.MIGRATIONS, now, lambda d: d.update(luck=d.pop("dice")))
    monkeypatch.setitem(format.MIGRATIONS, now + 1, lambda d: d.update(seed=d.pop("luck")))
    monkeypatch.setattr(format, "FORMAT", now + 2)
    game = sinaiwar.load(file)
    assert (position(game), game.notices, file.read_bytes()) == (expected, [], earlier)
    assert_plays_on(game)
    assert game.save_text().startswith(f"sinaiwar_save: {now + 2}\n")


def test_a_save_from_a_later_version_is_refused_and_left_untouched(kept, capsys):
    file, now = kept("elusive", "middle"), format.FORMAT
    later = file.read_bytes().replace(b"_save: %d" % now, b"_save: %d\nnovelty: 1" % (now + 1))
    file.write_bytes(later)
    with pytest.raises(FileError, match=f"has format {now + 1}, .* reads format {now}"):
        sinaiwar.load(file)
    assert main(["selfplay", str(file), "--save", str(file)]) == 2
    assert f"has format {now + 1}" in capsys.readouterr().err
    assert (file.read_bytes(), list(file.parent.iterdir())) == (later, [file])
