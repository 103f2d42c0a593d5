"""What is kept of each game of a series."""

from collections import Counter
from typing import NamedTuple

from sinaiwar.controller import aftermath
from sinaiwar.controller.timeline import Timeline
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Scene
from sinaiwar.hexes import Grid, Hex
from sinaiwar.hexes.search import flood
from sinaiwar.saves import Game

_GROUND_UNITS = ("unit", "headquarters", "classic")
NO_MANS_LAND = 3
"""Hexes. Ground that is further than this from either side's units has no front on it."""


class Deployment(NamedTuple):
    """On one map."""

    held: dict[str, list[Hex]]
    """Where each side has pieces."""
    front: list[tuple[Hex, Hex]]
    """The hexsides at which the ground nearer one side's units meets that nearer the other's."""


class Record(NamedTuple):
    seed: int
    winner: str | None
    score: int
    turn: int
    fallbacks: int
    marks: list[str]
    plots: list[aftermath.Plot]
    first: dict[str, Deployment]
    last: dict[str, Deployment]
    losses: Counter[Hex]


def record_of(game: Game, seed: int, fallbacks: int) -> Record:
    timeline, maps = Timeline(game, EVERYTHING), game.rules.maps
    first, last = (
        {id: deployment(scene, id, each.grid) for id, each in maps.items()}
        for scene in (timeline.sight(0).scene, timeline.sight(timeline.last).scene)
    )
    marks = [milestone.mark for milestone in aftermath.milestones(timeline)]
    losses = Counter(entry.hexes[-1] for entry in game.clerk.entries if entry.loss and entry.hexes)
    result = seed, game.winner, game.score, game.turn, fallbacks
    return Record(*result, marks, aftermath.plots(timeline), first, last, losses)


def deployment(scene: Scene, map_id: str, grid: Grid) -> Deployment:
    pieces = [(s.hex, c) for s in scene.stacks if s.map == map_id for c in s.counters]
    held = {side: sorted({hex for hex, c in pieces if c.side == side}) for side in SIDES}
    units = [(hex, c.side) for hex, c in pieces if c.face.layout in _GROUND_UNITS]
    ours, theirs = (
        flood([hex for hex, of in units if of == side], grid.neighbours.__getitem__, NO_MANS_LAND)
        for side in SIDES
    )
    nearer = {hex: ours[hex] <= theirs[hex] for hex in ours if hex in theirs}
    front = [
        (hex, beyond)
        for hex, is_ours in nearer.items()
        for beyond in grid.neighbours[hex]
        if is_ours and nearer.get(beyond) is False
    ]
    return Deployment(held, front)
