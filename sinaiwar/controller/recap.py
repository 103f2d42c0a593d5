"""The opponent's last moves, cut into scenes few enough to be watched."""

from sinaiwar.controller.table import LONGEST_BRIEFING
from sinaiwar.controller.timeline import Timeline
from sinaiwar.engine.log import LogEntry
from sinaiwar.saves import Game

MOST_SCENES = 20


def recap(game: Game, viewer: str, seen: int, first: LogEntry) -> tuple[Timeline, list[int]]:
    """The stops to show, from just before the line `first` to the present.

    `seen` is how long the log was when the player last had his go.
    """
    timeline = Timeline(game, viewer, max(seen, len(game.clerk.entries) - 2 * LONGEST_BRIEFING))
    later = range(1, timeline.last + 1)
    start = next((stop for stop in later if first in timeline.news(stop)), 1)
    placed = [
        stop
        for stop in range(start, timeline.last)
        if timeline.end_of_move(stop) == stop and any(line.hexes for line in timeline.news(stop))
    ]
    every = len(placed) // MOST_SCENES + 1
    return timeline, [start - 1, *placed[every - 1 :: every], timeline.last]
