"""A game keeps the values that it began with, until the players ask for others."""

import pickle
import shutil

import pytest

import sinaiwar
from sinaiwar import FileError, IllegalChoice
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.engine.actions import Action
from sinaiwar.players.random_player import play_randomly
from sinaiwar.saves import faults
from sinaiwar.saves.autosave import Autosave
from sinaiwar.saves.branch import game_after
from sinaiwar.saves.recipe import Recipe
from sinaiwar.saves.take_up import Impossible, Proposal
from tests.content.kinds import SHORT
from tests.content.overlays import OVERLAYS, keep, sample_set

CHART = OVERLAYS["chart_changes"]["crisis"]


def played(game, decisions):
    for _ in play_randomly(game, 5, decisions):
        pass
    return game


def cell(game):
    return game.rules.charts()["combat"].cell("7", "3_1")


@pytest.mark.parametrize(
    "name", ["crisis", *(pytest.param(n, marks=pytest.mark.slow) for n in ("valley", "elusive"))]
)
def test_a_save_plays_on_alike_where_the_set_is_missing(name, home, tmp_path):
    for kind in ("chart_changes", "counter_changes", "map_changes"):
        keep(name, *OVERLAYS[kind][name])
    game = played(sinaiwar.new_game(f"{name}/{SHORT[name]}", 3), 15)
    game.save(tmp_path / "a.yaml")
    shutil.rmtree(home)
    keep(name, "counters", "a fault: [")
    loaded = sinaiwar.load(tmp_path / "a.yaml")
    assert not loaded.notices and len(loaded.rules.own.overlays) == 3
    assert loaded.rules.own.overlays == game.rules.own.overlays
    assert played(loaded, 15).view() == played(game, 15).view()


def test_later_edits_reach_only_new_games(tmp_path):
    game = sinaiwar.new_game("crisis/botzer", 3)
    game.save(tmp_path / "a.yaml")
    keep("crisis", *CHART)
    assert cell(game) == cell(sinaiwar.load(tmp_path / "a.yaml")) != "ROUT"
    assert cell(sinaiwar.new_game("crisis/botzer")) == "ROUT"
    assert "components" not in game.save_text()


def test_another_process_can_open_the_same_rules():
    keep("crisis", *CHART)
    recipe = pickle.dumps(Recipe.of(sinaiwar.new_game("crisis/botzer").rules))
    keep("crisis", CHART[0], "")
    assert pickle.loads(recipe).open().charts()["combat"].cell("7", "3_1") == "ROUT"


def test_taking_up_is_told_to_both_and_outlasts_saves_branches_and_rewinds():
    game = played(sinaiwar.new_game("crisis/botzer", 3), 10)
    ours, then = cell(game), len(game.history) - 1
    keep("crisis", CHART[0], "rows: {7: {cells: {3_1: ROUT}}}")
    change = f"row 7 under 3:1 goes from {ours} to ROUT"
    assert game.take_up() == [f"Ground Combat Results Table: {change}"]
    assert all(change in game.log(side)[-1].text for side in ("israeli", "arab"))
    assert (cell(game), game.undo(), game.take_up()) == ("ROUT", False, [])

    (autosave := Autosave(game)).write_whole()
    game.perform(action := Action((game.decision.options[0],)))
    autosave.record(action)
    loaded = sinaiwar.load(autosave.path)
    assert not loaded.notices and (loaded.view(), cell(loaded)) == (game.view(), "ROUT")
    assert [cell(game_after(loaded, index)) for index in (then, then + 1)] == [ours, "ROUT"]
    assert game_after(loaded, then + 1).log("all")[-1].text.endswith(change)

    loaded.rewind(then - 2)
    assert cell(played(loaded, 10)) == "ROUT"
    faults.report(RuntimeError(), loaded)
    assert cell(faults.read(next(faults.reports_folder().iterdir()))[0]) == "ROUT"
    assert loaded.take_up(ComponentSet("crisis")) == [
        f"Ground Combat Results Table: row 7 under 3:1 goes from ROUT to {ours}"
    ]


def _flooded(hex):
    return ComponentSet("crisis").with_text("maps/suez", f"terrain: {{{hex}: lake}}")


def _marched():
    """A game in which a unit has moved to a hex that was empty at the start, and that hex."""
    game = sinaiwar.new_game("crisis/botzer", 3)
    start = {piece.hex for piece in game.runner.state.pieces.values()}
    for _ in play_randomly(game, 5):
        state = game.runner.state
        new = sorted({piece.hex for piece in state.pieces.values() if piece.hex} - start)
        if new and not (state.movement and state.movement.party):
            return game, new[0]
    raise AssertionError("nothing moved")


def test_an_impossible_position_is_refused_and_its_secret_kept():
    game, hex = _marched()
    before = game.save_text()
    with pytest.raises(IllegalChoice, match=r"would be impossible with them: .* under water"):
        game.take_up(_flooded(hex))
    with pytest.raises(FileError, match="line 1"):
        game.take_up(ComponentSet("crisis").with_text("counters", "kinds: ["))
    assert game.save_text() == before
    proposal, hidden = Proposal(game, _flooded(hex)), Impossible("no", "T1: it is under water")
    assert [proposal.told_to(viewer, hidden) for viewer in ("arab", "all")] == ["no", str(hidden)]


def test_a_rewind_to_a_moment_that_has_become_impossible_is_refused():
    game, hex = _marched()
    then = len(game.history) - 1
    game.rewind(0)
    game.take_up(_flooded(hex))
    with pytest.raises(IllegalChoice, match="does not suit the components taken up since"):
        game.rewind(then)
    assert not game_after(game, then).rules.own


def test_dice_that_have_been_read_are_not_read_again():
    game = sinaiwar.new_game("crisis/botzer", 3)
    for _ in play_randomly(game, 5):
        in_hand = game.clerk.entries[game.runner.rest_point.log_length :]
        if read := [cell for entry in in_hand for cell in entry.cells if cell.chart == "combat"]:
            break
    other = "EX" if game.rules.charts()["combat"].read(read[0]) == "ROUT" else "ROUT"
    text = f"rows: {{{read[0].row}: {{cells: {{{read[0].column}: {other}}}}}}}"
    own = ComponentSet("crisis").with_text("charts/combat", text)
    with pytest.raises(IllegalChoice, match="finish that first"):
        game.take_up(own)


def test_a_fault_in_the_set_inside_a_save_is_placed(tmp_path):
    game = sinaiwar.new_game("crisis/botzer", 3)
    game.take_up(sample_set("crisis", "chart_changes"))
    (path := tmp_path / "a.yaml").write_text(game.save_text().replace("4_1: ROUT", "4_1: WIN"))
    with pytest.raises(FileError, match=r"a.yaml \(the charts/combat inside it\), line 3: 'WIN'"):
        sinaiwar.load(path)
    path.write_text(game.save_text().replace("charts/combat:", "charts/../../x:"))
    with pytest.raises(FileError, match="unknown component"):
        sinaiwar.load(path)
