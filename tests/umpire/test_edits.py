from random import Random

import pytest

import sinaiwar
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import Action
from sinaiwar.engine.decisions import IllegalChoice
from sinaiwar.engine.game import RuleFault
from sinaiwar.engine.interventions import EDIT, Edit, Intervention
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.runner import Runner
from sinaiwar.games.valley.combat import engagement
from sinaiwar.players.random_player import play_randomly, random_choice
from sinaiwar.saves.autosave import autosave_folder
from sinaiwar.saves.branch import game_after
from tests.umpire.meddling import random_edit
from tests.umpire.positions import (
    CRISIS,
    ELUSIVE,
    SMALL,
    VALLEY,
    WITH_SITES,
    at_the_first,
    begun,
    empty_hex_near,
    everything,
    has_rolled,
    hidden_piece,
    moving,
    piece_that_can,
    play_until,
    subjects,
    value,
)

every_game = pytest.mark.parametrize("scenario", SMALL)
ISRAELI_TRACKS = {VALLEY: "israeli-golan", CRISIS: "israeli", ELUSIVE: "israeli"}


def where(game, id):
    return next(piece.hex for piece in game.rules.pieces(game.runner.state) if piece.id == id)


@every_game
def test_a_piece_is_moved_removed_and_restored_and_each_use_is_logged(scenario):
    game = moving(scenario)
    piece = piece_that_can(game, "move", "remove", "reduce", "flip")
    there, before = empty_hex_near(game, piece.hex), len(game.history)
    game.edit(piece.id, "move", there)
    assert where(game, piece.id) == there
    for viewer in ("israeli", "arab"):
        told = f"Umpire: {piece.name} is moved from {piece.where} to {there}"
        assert game.log(viewer)[-1].text == told
    game.edit(piece.id, "remove")
    assert where(game, piece.id) is None
    assert game.log("public")[-1].text == f"Umpire: {piece.name} is removed"
    game.edit(piece.id, "move", piece.hex)
    assert where(game, piece.id) == piece.hex
    assert len(game.history) == before + 3
    assert game.position_after(-1) == game.known_to("all")
    assert not game.undo()


@pytest.mark.parametrize("scenario", [VALLEY, CRISIS])
def test_steps_are_taken_and_given_back(scenario):
    game = moving(scenario)
    pieces = game.runner.state.pieces
    id = next(s.id for s in subjects(game).values() if s.hex and pieces[s.id].steps > 1)
    full = pieces[id].steps
    game.edit(id, "reduce")
    assert game.runner.state.pieces[id].steps == full - 1
    game.edit(id, "restore")
    assert game.runner.state.pieces[id].steps == full


@every_game
def test_the_pending_question_takes_in_a_removal(scenario):
    game = moving(scenario)
    every = subjects(game)
    id = next(o.piece for o in game.decision.options if o.piece and every[o.piece].setting("flip"))
    log = game.log("all")
    game.edit("game", "turn", game.runner.state.turn + 1)
    game.edit(id, "remove")
    assert id not in {option.piece for option in game.decision.options}
    news = [entry.text for entry in game.log("all")[len(log) :]]
    assert game.log("all")[: len(log)] == log
    assert [text[:7] for text in news[:2]] == ["Umpire:"] * 2 and log[-1].text not in news


@pytest.mark.parametrize("scenario", [VALLEY, CRISIS, WITH_SITES])
def test_a_hidden_piece_is_edited_without_telling_what_or_where(scenario):
    game = moving(scenario)
    piece = hidden_piece(game)
    enemy = "arab" if piece.side == "israeli" else "israeli"
    game.edit(piece.id, "flip" if piece.setting("flip") else "reduce")
    assert piece.name in game.log(piece.side)[-1].text
    for viewer in (enemy, "public"):
        line = game.log(viewer)[-1]
        assert line.text.startswith("Umpire: a change to something that only the")
        assert (line.hexes, line.detail) == ((), "")


def test_a_secret_track_is_not_told_to_the_enemy():
    game = moving(VALLEY)
    game.edit("israeli-golan", "air_points", 17)
    assert "17" in game.log("israeli")[-1].text
    assert "17" not in game.log("arab")[-1].text


@pytest.mark.parametrize(
    ("subject", "setting", "given", "reason"),
    [
        ("nobody", "move", "20.20", "There is no 'nobody'"),
        ("game", "weather", "wet", "The game has no 'weather'"),
        ("game", "turn", "40", "Turn must be from 1 to 4"),
        ("game", "homeland", "perhaps", "must be one of: yes, no"),
        ("PIECE", "move", "99.99", "99.99 is not in the playing area"),
        ("PIECE", "move", "ENEMY", "The enemy is in"),
    ],
)
def test_a_bad_edit_is_refused_with_its_reason_and_changes_nothing(subject, setting, given, reason):
    game = begun(VALLEY)
    piece, before = piece_that_can(game, "flip"), everything(game)
    enemy = next(s.hex for s in subjects(game).values() if s.hex and s.side != piece.side)
    with pytest.raises(IllegalChoice, match=reason):
        game.edit(subject.replace("PIECE", piece.id), setting, given.replace("ENEMY", enemy))
    assert everything(game) == before


def is_in_mid_combat(game):
    """Dice have fallen in the step that is under way, and it is asking where a piece goes."""
    rolled = game.runner.dice.open_rolls > game.runner.rest_point.open_rolls
    return rolled and any(o.hex and o.verb == "place" for o in game.decision.options)


def test_an_edit_in_mid_combat_keeps_the_roll_and_survives_a_save_and_a_branch(tmp_path):
    game = at_the_first(VALLEY, is_in_mid_combat)
    decision, dice = game.decision, [entry.dice for entry in game.log("all") if entry.dice]
    game.edit("arab-golan", "score", 2)
    game.edit(
        decision.piece, "dropped", "yes" if value(game, decision.piece, "dropped") == "no" else "no"
    )
    assert game.decision.prompt == decision.prompt
    assert [entry.dice for entry in game.log("all") if entry.dice] == dice
    game.save(tmp_path / "mid.yaml")
    loaded = sinaiwar.load(tmp_path / "mid.yaml")
    assert (everything(loaded), loaded.notices) == (everything(game), [])
    assert game_after(game, -1).runner.digest() == game.runner.digest()


@pytest.mark.slow
def test_a_loss_is_given_back_while_the_combat_still_asks(tmp_path):
    def has_just_lost(game):
        lines = game.clerk.entries[game.runner.rest_point.log_length :]
        return any("leaving" in line.text for line in lines)

    game = play_until(begun(VALLEY), has_just_lost)
    line = next(line for line in reversed(game.clerk.entries) if "leaving" in line.text)
    piece = next(s for s in subjects(game).values() if line.text.startswith(f"{s.name} loses"))
    left, prompt = game.runner.state.pieces[piece.id].steps, game.decision.prompt
    game.edit(piece.id, "restore")
    assert (game.runner.tail[-1].verb, game.decision.prompt) == (EDIT, prompt)
    game.save(tmp_path / "mid.yaml")
    assert sinaiwar.load(tmp_path / "mid.yaml").runner.state.pieces[piece.id].steps == left + 1


def test_the_piece_that_a_combat_is_asking_about_cannot_be_taken_from_under_it():
    game = at_the_first(VALLEY, is_in_mid_combat)
    before = everything(game)
    with pytest.raises(IllegalChoice, match="in the middle of something"):
        game.edit(game.decision.piece, "remove")
    assert everything(game) == before
    game.choose(game.decision.options[0])


def test_a_rule_that_always_fails_is_got_past(monkeypatch):
    game = play_until(begun(VALLEY), lambda g: any(o.verb == "engage" for o in g.decision.options))
    monkeypatch.setattr(engagement, "roll", None)
    with pytest.raises(RuleFault):
        game.choose(next(o for o in game.decision.options if o.verb == "engage"))
        play_until(game, lambda _: False)
    formation = game.runner.state.activation.formation
    game.edit("activation", "end")
    assert game.runner.state.formations[formation].status == "done"
    game.choose(game.decision.options[0])


@every_game
def test_a_rewind_goes_past_dice_keeps_the_log_and_brings_new_dice(scenario, tmp_path):
    game = moving(scenario)
    index, state, decision = len(game.history) - 1, game.known_to("all"), game.decision
    thrown = game.runner.dice.open_rolls
    play_until(game, lambda g: g.runner.dice.open_rolls > thrown and has_rolled(g))
    log, thrown = game.log("all"), game.runner.dice.open_rolls
    game.rewind(index)
    assert (game.known_to("all"), game.decision) == (state, decision)
    assert game.log("all")[:-1] == log
    assert game.log("public")[-1].text.startswith("Umpire: play goes back to")
    assert game.runner.dice.open_rolls == thrown
    game.save(tmp_path / "back.yaml")
    assert everything(sinaiwar.load(tmp_path / "back.yaml")) == everything(game)


def test_a_rewind_takes_back_a_resignation():
    game = begun(CRISIS)
    game.resign("arab")
    with pytest.raises(IllegalChoice, match="resigned"):
        game.edit("israeli", "score", 5)
    with pytest.raises(IllegalChoice, match="no earlier entry 7"):
        game.rewind(7)
    game.rewind(0)
    assert game.decision and game.outcome is None


@pytest.mark.parametrize("scenario", [CRISIS, ELUSIVE])
def test_a_disputed_verdict_follows_the_score_or_the_ruling(scenario):
    game = begun(scenario)
    while game.decision:
        game.choose(game.decision.options[0])
    score, end = game.score, len(game.history) - 1
    game.edit("israeli", "score", 500)
    assert (game.score, game.winner) == (score + 500, "israeli")
    game.edit("arab", "score", 999)
    assert game.winner == "arab"
    game.edit("game", "verdict", "draw")
    assert (game.winner, game.outcome.reason) == ("draw", "By the umpire’s ruling.")
    game.rewind(end - 1)
    assert game.decision and game.outcome is None


def test_valley_counts_the_points_that_are_awarded():
    game = begun(VALLEY)
    game.edit("arab-golan", "score", 9)
    assert game.score < 0 < begun(VALLEY).score


@every_game
def test_the_journal_holds_edits_and_rewinds(scenario):
    game = moving(scenario)
    table, index = Table(game.rules, game), len(game.history) - 1
    table.act(Action((random_choice(game, 1),)))
    table.intervene(Intervention(Edit(ISRAELI_TRACKS[scenario], "score", "3")))
    table.intervene(Intervention(rewind=index))
    table.intervene(Intervention(Edit(ISRAELI_TRACKS[scenario], "score", "4")))
    (journal,) = autosave_folder().glob("*.journal")
    assert journal.read_text().count("intervention") == 3
    loaded = sinaiwar.load(journal.with_suffix(""))
    assert (everything(loaded), loaded.notices) == (everything(game), [])


def meddle(game, seed, edits):
    """After each edit the warm game must play on exactly as one resumed from cold."""
    chance, made = Random(seed), 0
    for _ in range(edits):
        if game.decision is None:
            break
        edit, before = random_edit(game, chance), game.runner.digest()
        try:
            game.edit(edit.subject, edit.setting, edit.value)
            made += 1
        except IllegalChoice:
            assert game.runner.digest() == before
        for _ in play_randomly(game, seed, chance.randrange(1, 15)):
            pass
        live = game.runner
        cold = Runner.resume(game.rules, game.seed, live.rest_point, live.tail, Clerk())
        assert cold.digest() == live.digest()
        assert (cold.question and cold.question.listed()) == game.decision
        assert game.rules.faults(live.state) == []
    return made


@every_game
def test_random_edits_leave_a_game_that_plays_on(scenario):
    assert meddle(moving(scenario), 1, 6) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [*SMALL, "crisis/chinese-farm", "elusive/badr"])
def test_a_game_that_is_meddled_with_reaches_a_verdict(scenario):
    game = moving(scenario)
    assert meddle(game, 2, 50) >= 5
    while game.decision:
        game.choose(game.decision.options[0])
    assert game.outcome


def is_taking_a_loss(game):
    return game.decision.topic in ("casualty", "advance")


def is_in_mid_move(game):
    return game.decision.topic == "move" and bool(game.runner.state.move.origin)


@pytest.mark.parametrize(
    ("scenario", "moment", "way_out"),
    [
        (VALLEY, is_in_mid_combat, ("activation", "end")),
        (CRISIS, is_taking_a_loss, ("game", "call_off")),
        (ELUSIVE, is_in_mid_move, ("game", "stop")),
    ],
)
def test_a_dispute_in_mid_combat_can_be_called_off_and_its_piece_removed(scenario, moment, way_out):
    game = at_the_first(scenario, moment)
    piece = game.decision.piece or next(o.piece for o in game.decision.options if o.piece)
    subject, setting = way_out
    assert subjects(game, "public")[subject].setting(setting)
    game.edit(subject, setting)
    game.edit(piece, "remove")
    assert piece not in {each.id for each in subjects(game).values() if each.hex}
    for _ in play_randomly(game, 1, 20):
        pass
    assert game.rules.faults(game.runner.state) == []


def test_a_gun_is_removed_while_its_bombardment_is_being_planned():
    game = at_the_first(CRISIS, lambda game: game.decision.topic == "barrage")
    gun = game.runner.state.barrage.guns[0]
    game.edit(gun, "remove")
    assert (where(game, gun), game.runner.state.barrage) == (None, None)


@pytest.mark.parametrize(("scenario", "kind"), [(CRISIS, "wrecks"), (ELUSIVE, "chutes")])
def test_a_pile_of_markers_is_raised_and_lowered_in_one_hex_alone(scenario, kind):
    game = moving(scenario)
    one, another = sorted({each.hex for each in subjects(game).values() if each.hex})[:2]
    for hex, number in ((one, 3), (another, 2), (one, 1)):
        game.edit(f"hex:{hex}", f"{kind} arab", number)
    assert sorted(marker.hex for marker in getattr(game.runner.state, kind)) == [
        one,
        *[another] * 2,
    ]


@every_game
def test_a_step_is_skipped_and_the_game_goes_on(scenario):
    game = moving(scenario)
    before = game.decision.side, game.decision.topic
    game.edit("game", "skip")
    assert (game.decision.side, game.decision.topic) != before
    assert any("skips a step of" in entry.text for entry in game.log("public"))
