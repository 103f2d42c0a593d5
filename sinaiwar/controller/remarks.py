"""The bookmarks and notes on a game, as one viewer may read and write them."""

from sinaiwar.controller.timeline import Timeline
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.saves import Game
from sinaiwar.saves.margin import MapNote, Remark


def author_for(game: Game, viewer: str) -> str:
    """What is written while one side's secrets lie open is that player's alone."""
    return game.player(viewer) or viewer if viewer in SIDES else ""


def _may_read(game: Game, viewer: str, author: str) -> bool:
    return viewer == EVERYTHING or author in ("", author_for(game, viewer))


def map_notes(game: Game, viewer: str) -> list[MapNote]:
    return [note for note in game.margin.map_notes if _may_read(game, viewer, note.author)]


def bookmark_the_present(game: Game, viewer: str) -> None:
    mark = Remark(len(game.history) - 1, author=author_for(game, viewer))
    if not any((each.at, each.author) == (mark.at, mark.author) for each in game.margin.remarks):
        game.margin.remarks.append(mark)


class Remarks:
    """`reader` is whoever sits at the table, through whichever eyes the timeline is seen."""

    def __init__(self, timeline: Timeline, reader: str) -> None:
        self._timeline, self._game, self._reader = timeline, timeline.game, reader
        self.author = author_for(self._game, reader)

    def listed(self) -> list[tuple[int, Remark]]:
        """Each with its stop, in order."""
        remarks = sorted(self._game.margin.remarks, key=lambda remark: remark.at)
        return [
            (self._timeline.stop_at(remark.at), remark)
            for remark in remarks
            if _may_read(self._game, self._reader, remark.author)
        ]

    def at(self, stop: int) -> Remark | None:
        """The one that the reader would be changing if he wrote here."""
        here = (remark for place, remark in self.listed() if place == stop)
        return next((r for r in here if r.author == self.author or not self.author), None)

    def write(self, stop: int, text: str) -> None:
        """With no text, it is a bookmark."""
        old = self.at(stop)
        self.remove(stop)
        place = (old.at, old.author) if old else (self._timeline.entry(stop), self.author)
        self._game.margin.remarks.insert(0, Remark(place[0], text, place[1]))

    def remove(self, stop: int) -> None:
        if old := self.at(stop):
            self._game.margin.remarks.remove(old)
