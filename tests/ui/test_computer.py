"""Playing with the computer in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import sinaiwar
from sinaiwar.controller import lessons
from sinaiwar.controller.sight import Sight
from sinaiwar.controller.suggesting import suggestion_of
from sinaiwar.engine import history
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.players.match import COMPUTER, PASSING, Match
from sinaiwar.saves.autosave import Autosave
from sinaiwar.ui.aids.computer import Opponent, thinker
from tests.ui.opposing import (
    SEED,
    SHORT,
    at_a_real_choice,
    idle,
    is_alive,
    log_of,
    sit_against,
    suggestion,
    until,
)
from tests.ui.sitting import CONTROL, words_of
from tests.ui.test_umpire import from_the_menu

Key = Qt.Key
LAKE = SHORT["elusive"]


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a busy machine cannot make it fall back."""
    monkeypatch.setattr(thinker, "PATIENCE_MILLISECONDS", 200_000)


def choices_in(game):
    return [entry.chose for entry in map(history.decode, game.history) if entry.chose]


@pytest.mark.slow
def test_a_game_is_started_from_its_card_in_the_library(hands):
    hands.window.show_library()
    card = hands.window.library.cards[0]
    hands.click(card.computer)
    hands.key(Key.Key_Escape)
    assert hands.screen is None and hands.window.notice.isHidden()
    hands.click(card.computer)
    hands.press("Watch")
    assert hands.game.rules.listing == card.listing and hands.game.seating.computer == SIDES


def test_a_game_is_started_with_options(hands):
    hands.window.browse(LAKE)
    hands.press("Options")
    page = hands.window.options_page
    page.checklist.toggled.emit(option := page.ticks.offered[0])
    hands.press("Computer")
    assert hands.game is None
    hands.press("Play the EAF side")
    assert (hands.game.seating.computer, hands.game.options) == (("israeli",), (option.id,))
    assert hands.screen.table.viewer == "arab" and hands.screen.curtain.isHidden()
    assert log_of(hands)[-1] == "Seating: the computer takes the IAF side"


def test_no_process_starts_until_it_is_wanted(hands):
    game = at_a_real_choice(LAKE)
    opponent = sit_against(hands, game, other(game.decision.side))
    idle(hands, 3)
    assert opponent.thinker.process_id is None


@pytest.mark.slow
@pytest.mark.parametrize("scenario", SHORT.values())
def test_it_plays_itself_as_it_does_without_a_window(hands, scenario):
    opponent = sit_against(hands, scenario, *SIDES)
    assert hands.screen.table.viewer == "all"
    until(hands, lambda: len(hands.game.history) > 40 or not hands.game.decision)
    game, watched = sinaiwar.new_game(scenario, SEED), choices_in(hands.game)
    for _ in Match(game, dict.fromkeys(SIDES, COMPUTER), SEED).play(hands.game.account.decisions):
        pass
    assert watched == choices_in(game)
    assert opponent.driver.opponent.guard.fallbacks == []


@pytest.mark.slow
@pytest.mark.parametrize("side", SIDES)
def test_a_whole_game_shows_only_the_persons_secrets(hands, side):
    opponent = sit_against(hands, LAKE, other(side))
    table, screen, waits = hands.screen.table, hands.screen, []

    def watch():
        if decision := hands.game.decision:
            assert table.viewer == side and screen.curtain.isHidden()
        if table.waiting:
            waits.append(decision)
            assert not (table.decision.options or table.can_undo or hands.controller.menu.pieces)
            assert not (decision.secret and decision.prompt in screen.prompt.hint.text())
        return not table.waiting

    until(hands, watch)
    while hands.game.decision:
        assert suggestion(hands).reason == screen.prompt.hint.text()
        hands.key(Key.Key_Return)
        until(hands, watch)
    assert any(decision.secret for decision in waits)
    assert opponent.driver.opponent.guard.fallbacks == []
    assert hands.window.notice.isVisible() and opponent.thinker.process_id is None


@pytest.mark.slow
def test_it_waits_for_a_pause_the_umpire_the_replay_and_the_library(hands):
    opponent = sit_against(hands, LAKE, *SIDES)

    def stands_still():
        before = hands.game.account.decisions
        until(hands, lambda: opponent.driver._answer or not hands.screen.isVisible())
        idle(hands, 5)
        return hands.game.account.decisions == before

    def goes_on():
        before = hands.game.account.decisions
        until(hands, lambda: hands.game.account.decisions > before)

    hands.key(Key.Key_P)
    assert stands_still() and hands.screen.prompt.prompt.text() == "The computer is paused"
    lines = len(hands.screen.table.log)
    hands.press("Next move")
    until(hands, lambda: len(hands.screen.table.log) > lines)
    assert stands_still()
    hands.press("Go on")
    for key, keys in ((Key.Key_U, CONTROL), (Key.Key_F5, Qt.KeyboardModifier.NoModifier)):
        hands.key(key, keys)
        assert stands_still()
        hands.key(Key.Key_Escape)
        goes_on()
    until(hands, lambda: opponent.thinker.process_id)
    process = opponent.thinker.process_id
    hands.key(Key.Key_N, CONTROL)
    assert stands_still() and not is_alive(process)
    hands.click(hands.window.library.back)
    goes_on()
    assert opponent.driver.opponent.guard.fallbacks == []


def test_a_side_is_handed_over_and_taken_back_in_hotseat(hands):
    game = sinaiwar.new_game(SHORT["valley"], SEED)
    hands.window.play(game)
    hands.take_the_seat()
    table, side = hands.screen.table, game.decision.side
    rival = game.rules.game.side_names[other(side)]
    from_the_menu(hands, "Computer", f"plays the {rival} side")
    assert (table.viewer, table.hotseat, table.may_peek) == (side, False, False)
    assert sinaiwar.load(table.autosave.path).seating.computer == (other(side),)
    hands.window.ask_to_resign()
    assert len(words_of(hands.window.notice.row)) == 2 and rival not in str(
        words_of(hands.window.notice.row)
    )
    hands.press("Play on")
    from_the_menu(hands, "Computer", f"plays the {rival} side")
    hands.take_the_seat()
    from_the_menu(hands, "Solo play", "no curtain")
    assert log_of(hands)[-4:] == [
        f"Seating: the computer takes the {rival} side",
        f"Seating: a person takes the {rival} side from the computer",
        "Seating: hotseat, with each side’s secrets hidden",
        "Seating: solo, with everything shown",
    ]


@pytest.mark.slow
def test_a_suggested_plan_and_move_are_shown_and_taken(hands):
    game = sinaiwar.new_game(SHORT["valley"], SEED)
    game.seating.mode = "solo"
    hands.window.play(game)
    hands.screen.aids.find(Opponent)
    table, before = hands.screen.table, hands.screen.table.plan
    assert suggestion(hands).options[0].plan == table.plan
    hands.press("Not now")
    assert (table.plan, hands.controller.suggestion, game.account.decisions) == (before, None, 0)

    match = Match(game, dict.fromkeys(SIDES, COMPUTER), SEED)
    next(deed for deed in match.play() if len(deed.advice.options) > 2 and game.can_undo)
    hands.key(Key.Key_Z, CONTROL)
    move = suggestion(hands)
    assert hands.screen.prompt.prompt.text().startswith("Suggested: move ")
    assert hands.screen.prompt.hint.text() == move.reason
    path = [hex for hex, _ in hands.screen.map.highlights.path]
    assert path[0] == table.own.hexes[move.piece] and hands.is_clear(path[-1])
    hands.press("Do it")
    assert table.own.hexes[move.piece] == path[-1]
    hands.key(Key.Key_Z, CONTROL)
    assert table.own.hexes[move.piece] == path[0]


def test_it_waits_behind_a_notice(hands):
    game = sinaiwar.new_game(LAKE, SEED)
    opponent = sit_against(hands, game, *SIDES)
    hands.window.tell("About this save", "")
    before = game.account.decisions
    until(hands, lambda: opponent.driver._answer)
    idle(hands, 5)
    assert game.account.decisions == before
    hands.key(Key.Key_Return)
    until(hands, lambda: game.account.decisions > before)


def test_a_pause_outlasts_laying_the_table_anew(hands):
    sit_against(hands, at_a_real_choice(LAKE), *SIDES)
    hands.key(Key.Key_P)
    hands.screen.game_wanted.emit(hands.game)
    assert hands.screen.prompt.prompt.text() == "The computer is paused"


def test_its_decision_does_not_name_a_piece_that_the_person_cannot_see(hands):
    game = sinaiwar.new_game(SHORT["crisis"], SEED)
    next(
        _
        for _ in Match(game, dict.fromkeys(SIDES, PASSING), 0).play()
        if game.decision.side == "israeli"
    )
    seen = Sight(game.rules.guide_for(game.runner.state, "arab")).counters
    leads = [option for option in game.decision.options if option.manner == "step"]
    game.choose(next(option for option in leads if option.piece not in seen))
    assert game.decision.piece and not game.decision.secret
    sit_against(hands, game, "israeli")
    assert hands.screen.prompt.hint.text() == "Its decision is secret"


def test_a_suggested_name_keeps_the_question_that_it_answers():
    rules = sinaiwar.new_game(SHORT["crisis"], SEED).rules
    own = Sight(rules.guide(rules.laid_out()))
    id, name = next((id, counter.name) for id, counter in own.counters.items())
    lose, fire = Option("lose", id, label=name), Option("fire", id, "2627", label="Fire")
    decision = Decision("arab", "casualty", "Which unit?", "9.0", (lose, fire))
    lost, fired = (suggestion_of(Advice((o,), "Why."), decision, own) for o in decision.options)
    assert (lost.words, lost.reason) == (name, "Which unit?  ·  Why.")
    assert (fired.words, fired.reason) == (f"Fire at 2627 ({name})", "Why.")


def test_in_hotseat_a_suggestion_needs_a_peek(hands):
    game = sinaiwar.new_game(SHORT["crisis"], SEED)
    next(
        _ for _ in Match(game, dict.fromkeys(SIDES, PASSING), 0).play() if not game.decision.secret
    )
    hands.window.play(game)
    opponent = hands.screen.aids.find(Opponent)
    hands.key(Key.Key_F7)
    assert hands.controller.suggestion is None and opponent.thinker.process_id is None
    hands.press("Peek and suggest")
    assert hands.screen.table.peeking and hands.controller.suggestion
    hands.key(Key.Key_P)
    assert hands.screen.table.discreet and hands.controller.suggestion is None


def test_handing_over_ends_a_lesson(hands):
    hands.window.play(lessons.begin("elusive"))
    table = hands.screen.table
    rival = table.rules.game.side_names[other(table.lesson.side)]
    from_the_menu(hands, "Computer", f"plays the {rival} side")
    assert not table.coached and table.viewer == table.lesson.side


def test_it_holds_its_move_rather_than_the_window_while_a_whole_autosave_is_written(
    hands, monkeypatch
):
    monkeypatch.setattr(Autosave, "pressing", True)
    game = at_a_real_choice(LAKE)
    opponent = sit_against(hands, game, game.decision.side)
    decisions = game.account.decisions
    until(hands, lambda: opponent.driver._answer or game.account.decisions > decisions)
    QTest.qWait(50)
    assert game.account.decisions == decisions
    monkeypatch.setattr(Autosave, "pressing", False)
    until(hands, lambda: game.account.decisions > decisions)
