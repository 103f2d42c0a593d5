"""The guided first games, played by doing only what the coach says and points at."""

import random

import pytest
from PySide6.QtCore import Qt

from sinaiwar import games
from sinaiwar.content import reader
from sinaiwar.content.errors import FileError
from sinaiwar.controller import lessons
from sinaiwar.controller.lessons.script import read_lesson
from sinaiwar.engine.interventions import Intervention
from sinaiwar.players.random_player import random_choice
from tests.ui.pupil import Pupil
from tests.ui.sitting import CONTROL, stop_for_the_night

ESSENTIALS = {
    "valley": ("BCS 3.2", "BCS 3.3b", "BCS 4.0a", "BCS 5.2", "BCS 5.4h", "BCS 5.1m"),
    "crisis": ("6.0", "9.2.6", "9.3.2", "10.2.2"),
    "elusive": ("6.31", "11.22", "11.3", "11.33"),
}
"""Rules that the log must name, if the lesson has taught by doing."""


@pytest.fixture
def pupil(hands):
    hands.window.resize(1366, 768)
    return Pupil(hands)


def titles(game):
    lesson = read_lesson(reader.read(lessons.lesson_file(game)))
    return [step.title for step in lesson.steps.values()]


@pytest.mark.parametrize("game", games.GAMES)
def test_each_lesson_can_be_followed_step_by_step(hands, pupil, game):
    steps = titles(game)
    pupil.begin(game).obey_until(steps[-1])
    assert [title for title in dict.fromkeys(pupil.read) if title in steps] == steps[:-1]
    assert {entry.rule for entry in hands.screen.table.log} >= set(ESSENTIALS[game])


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_the_coach_sees_each_game_through_to_its_verdict(hands, pupil, game):
    pupil.begin(game).obey_until()
    hands.press("See the score")
    assert pupil.title == "That is your first game"
    assert hands.game.winner == "israeli" or game == "valley", "its advice should be good"


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_the_coach_keeps_up_with_a_player_who_does_as_he_likes(hands, pupil, game):
    pupil.begin(game)
    chance = random.Random(game)
    for _ in range(120):
        if not hands.game.decision:
            break
        assert hands.game.decision.side == hands.screen.table.viewer == "israeli"
        if chance.random() < 0.2 and hands.game.decision.topic != "air_plan":
            hands.key(Qt.Key.Key_Escape)
            hands.key(Qt.Key.Key_Escape)
            hands.play_one(1, random_choice)
        else:
            pupil.obey()
    assert len(set(pupil.read)) > 8


def test_a_step_waits_and_follows_a_player_who_strays_and_undoes(hands, pupil):
    pupil.begin("crisis").obey_until("Spring the ambush")
    hands.key(Qt.Key.Key_F3)
    hands.move("T184", "2525")
    assert (pupil.title, pupil.told) == ("Spring the ambush", "Click the stack with 113 Tank Bn.")

    hands.click_hex("2724")
    hands.click_hex("2725")
    assert pupil.title == "Give the tanks their infantry", "his own way of doing it counts"
    hands.key(Qt.Key.Key_Z, CONTROL)
    assert pupil.title == "Spring the ambush"
    hands.key(Qt.Key.Key_Y, CONTROL)
    assert pupil.title == "Give the tanks their infantry"

    hands.press("Skip")
    hands.key(Qt.Key.Key_D)
    assert (pupil.title, pupil.told) == ("Close the trap", "Press “Map”.")
    pupil.obey()
    for _ in range(12):
        hands.key(Qt.Key.Key_Left)
    assert pupil.told.endswith("It is out of view: press “Show me”.")
    pupil.obey_until("End the movement")


def test_a_lesson_is_saved_and_goes_on_and_can_be_left(hands, pupil, tmp_path):
    pupil.begin("crisis").obey_until("Give the tanks their infantry")
    stop_for_the_night(hands, tmp_path / "lesson.yaml")
    assert pupil.title == "Give the tanks their infantry"
    pupil.obey_until("Close the trap")

    hands.key(Qt.Key.Key_N, CONTROL)
    autosave = next(b for b in hands.window.library.recent.buttons if "Botzer" in b.words)
    hands.click(autosave)
    assert pupil.title == "Close the trap"
    rule = pupil.coach.card.rule
    hands.click(rule, rule.point_of_rule("9.1.1"))
    assert hands.screen.stage.shows_rule("9.1.1")

    assert "AT34" not in hands.screen.table.own.hexes, "the coach keeps Egypt's secrets"
    hands.press("Leave the lesson")
    assert "AT34" in hands.screen.table.own.hexes
    assert not pupil.coach.card.isVisible()
    assert not pupil.coach.pointer.isVisible()


SOUND = """\
lesson: crisis/botzer
side: israeli
seed: 1
ending: Done.
steps:
  first:
    title: Move
    text: Like this.
    rule: "6.0"
    move: T113
    to: Tank25
"""


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("botzer", "botzr", 1, "did you mean 'crisis/botzer'"),
        ('"6.0"', '"66.0"', 9, "unknown rule '66.0'"),
        ("T113", "T1133", 10, "unknown piece 'T1133'"),
        ("to: Tank25", "to: 9999", 11, "unknown hex or piece '9999'"),
        ("to: Tank25", "after: first", 10, "'move' needs 'to'"),
        ("move: T113", "take: done", 11, "'to' goes with 'move'"),
        ('rule: "6.0"', "after: frist", 9, "did you mean 'first'"),
        ("text:", "txet:", 8, "txet"),
    ],
)
def test_a_bad_lesson_is_refused_with_its_line_and_cause(right, wrong, line, cause):
    with pytest.raises(FileError, match=cause) as error:
        read_lesson(reader.parse(SOUND.replace(right, wrong), "lesson.yaml"))
    assert (error.value.file, error.value.line) == ("lesson.yaml", line)


def test_a_bad_lesson_does_not_start_and_does_not_cost_a_save(hands, pupil, monkeypatch, tmp_path):
    lessons.begin("crisis").save(tmp_path / "saved.yaml")
    (tmp_path / "lesson.yaml").write_text(SOUND.replace("T113", "T1133"))
    monkeypatch.setattr(lessons, "lesson_file", lambda _: tmp_path / "lesson.yaml")
    pupil.begin("crisis")
    assert "lesson.yaml, line 10: unknown piece" in hands.window.notice.text.text()
    assert hands.screen is None

    hands.window.open(tmp_path / "saved.yaml")
    assert "goes on without its coach" in hands.window.notice.text.text()
    assert hands.game.decision


@pytest.mark.slow
def test_the_umpires_rewind_reopens_steps_and_own_dice_do_not_stop_the_coach(hands, pupil):
    pupil.begin("crisis").obey_until("Close the trap")
    table = hands.screen.table
    earlier = len(hands.game.history) - 1
    pupil.obey_until("What happened")
    hands.screen.do(
        lambda: (table.intervene(Intervention(rewind=earlier)), hands.controller.reset())
    )
    assert pupil.title == "Close the trap"
    hands.screen.do(lambda: (table.set_own_dice(True), hands.controller.reset()))
    pupil.obey_until("What happened")
