"""What a roll that the players are asked for is about.

The rules do not say so until they log its result, so the roll is rehearsed on a copy of the game,
once low and once high. What the two log lines have in common does not depend on the dice.
"""

import contextlib
import copy
from itertools import takewhile
from typing import Any

from msgspec import Struct

from sinaiwar.engine.decisions import rolled
from sinaiwar.engine.game import Game
from sinaiwar.engine.log import Clerk, LogEntry, readable
from sinaiwar.engine.reasons import Modifier
from sinaiwar.engine.runner import Runner

_MOST_ANSWERS = 8
"""Between a roll and its line in the log."""


class Purpose(Struct, frozen=True):
    text: str = ""
    rule: str = ""
    side: str | None = None
    detail: str = ""
    modifiers: tuple[Modifier, ...] = ()


def purpose(game: Game[Any], viewer: str) -> Purpose:
    """Of the pending roll, as far as the viewer will read it. It may be empty."""
    lines = []
    for high in (False, True):
        with contextlib.suppress(Exception):  # a fault is for the real roll to report
            lines += _rehearsed(game, viewer, high=high)
    if not lines:
        return Purpose()
    low, high_line = lines[0], lines[-1]
    if len(lines) == 1 or low.rule != high_line.rule:
        return Purpose(rule=low.rule)
    return Purpose(
        _common_start(low.text, high_line.text),
        low.rule,
        low.side if low.side == high_line.side else None,
        low.detail if low.detail == high_line.detail else "",
        low.modifiers if low.modifiers == high_line.modifiers else (),
    )


def _rehearsed(game: Game[Any], viewer: str, *, high: bool) -> list[LogEntry]:
    """The line that shows this roll's dice. Later rolls fall the other way, to tell it apart."""
    live, clerk = game.runner, Clerk()
    runner = Runner.resume(copy.copy(game.rules), game.seed, live.rest_point, live.tail, clerk)
    mark = 0
    for _ in range(_MOST_ANSWERS):
        if runner.question is None:
            break
        decision = runner.question.listed()
        if roll := decision.roll:
            face = roll.sides if high != bool(mark) else 1
            mark = mark or face
            runner.run(rolled(*[face] * roll.dice))
        else:
            runner.run(decision.options[0])
        news = readable(clerk.entries, viewer, game.player(viewer))
        if line := next((entry for entry in news if entry.dice), None):
            return [line] * (mark in line.dice)
    return []


def _common_start(one: str, other: str) -> str:
    pairs = zip(one.split(), other.split(), strict=False)
    words = [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
    start, colon, _ = f"{' '.join(words)} ".partition(": ")
    return (start if colon or one == other else f"{start}…").strip() if len(words) > 1 else ""
