"""Guided first games. Every launch imports this module, so it imports little."""

from pathlib import Path

from sinaiwar import games
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.reader import read
from sinaiwar.controller.table import Table
from sinaiwar.saves.game import Game, start
from sinaiwar.saves.margin import Progress


def lesson_file(title: str) -> Path:
    return RESOURCES / title / "lesson.yaml"


def begin(title: str) -> Game:
    """The first game of a title. A bad lesson raises `FileError`."""
    from sinaiwar.controller.lessons.script import read_lesson

    lesson = read_lesson(read(lesson_file(title)))
    # Its script counts on the shipped values.
    rules = games.open_scenario(games.find_scenario(lesson.scenario), ComponentSet(title))
    game = start(rules, lesson.seed)
    game.seating.mode, game.margin.lesson = "solo", Progress()
    return game


def table_of(game: Game) -> Table:
    """With a coach, if the game is a lesson."""
    if game.margin.lesson is not None:
        from sinaiwar.controller.lessons.script import read_lesson
        from sinaiwar.controller.lessons.table import LessonTable

        try:
            document = read(lesson_file(game.rules.game.name))
            lesson = read_lesson(document)
            if lesson.scenario != game.rules.listing.id:
                raise document.error(f"it is not about {game.rules.listing.id}", "lesson")
        except FileError as error:
            game.notices.append(f"The game goes on without its coach. {error}")
        else:
            return LessonTable(game, lesson)
    return Table(game.rules, game)
