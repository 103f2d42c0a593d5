"""The last moves of each side, as one viewer's log tells them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

import msgspec
from msgspec import Struct

from sinaiwar.controller.table import Table
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.surveyor import Surveyor
from sinaiwar.hexes import Grid, Hex
from sinaiwar.saves import Game

FEWEST, MOST = 12, 80
_LOOKS_BACK = 600
"""Entries of the log, or of the history."""


class Trail(Struct, frozen=True):
    side: str | None
    path: tuple[str, ...]
    """Hexes, of which the last may be the `Stack.place` of a hexside."""


class _Chosen(Struct):
    chose: tuple[Option, ...] = ()
    log: int = 0


_chosen = msgspec.json.Decoder(_Chosen).decode


def trails(table: Table) -> list[Trail]:
    """The latest first."""
    if table.game is None:
        return []
    surveyor = table.rules.surveyor(table.game.runner.state)  # it is only asked about the log
    if not (moves := [*_last_moves(table.log, surveyor)]):
        return []
    steps, found = _steps_chosen(table.game, moves[-1][0]), []
    for entry, end in moves:
        start, last = entry.hexes[0], entry.hexes[-1]
        grid = next(each.grid for each in table.rules.maps.values() if start in each.grid)
        between = _route(grid, start, last, steps.get(id(entry), []))
        found.append(Trail(entry.side, (start, *between, end)))
    return found


def _last_moves(log: Sequence[LogEntry], surveyor: Surveyor) -> Iterator[tuple[LogEntry, str]]:
    """Back to the start of the last go but one, and further where goes are short."""
    goes: list[str | None] = []
    number = 0
    for entry in islice(reversed(log), _LOOKS_BACK):
        if (end := surveyor.arrival(entry)) is None:
            continue
        if entry.thread and goes[-1:] != [entry.side]:
            goes.append(entry.side)
        number += 1
        if number > MOST or (number > FEWEST and len(goes) > 2):
            return
        yield entry, end


def _steps_chosen(game: Game, oldest: LogEntry) -> dict[int, list[Hex]]:
    """The hexes that were chosen while each entry of the log was being written, by its `id`."""
    entries, history = game.clerk.entries, game.history
    first = next((n for n in reversed(range(len(entries))) if entries[n] is oldest), 0)
    actions = (_chosen(history[n]) for n in islice(reversed(range(len(history))), _LOOKS_BACK))
    steps: dict[int, list[Hex]] = defaultdict(list)
    for action, before in pairwise(actions):
        if action.log <= first:
            break
        for entry in entries[max(before.log - 1, 0) : action.log]:
            steps[id(entry)][:0] = [option.hex for option in action.chose if option.hex]
    return steps


def _route(grid: Grid, start: Hex, end: Hex, steps: list[Hex]) -> list[Hex]:
    """The hexes between the two, if the steps join them; otherwise the trail is straight."""
    for first in range(len(steps)):
        route = [start]
        for hex in steps[first:]:
            if hex not in grid.neighbours[route[-1]]:
                break
            route.append(hex)
            if hex == end:
                return route[1:-1]
    return []
