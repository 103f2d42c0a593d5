"""Lifts long runs of one-line quoted items out of a text, and puts them back once it is parsed.

They are a save's log and history. What is left is small, so its faults are found at once.
"""

import re
from dataclasses import dataclass
from typing import Any

_LEAST_RUN = 50
_ITEM = r"- '[^'\n]*+(?>(?:''[^'\n]*+)*)' *+\n"
_RUN = re.compile(rf"\n( *+){_ITEM}(?>(?:\1{_ITEM}){{1,1000}})")
_MARK = "\ue000"


@dataclass
class Lifted:
    rest: str
    """The text with one item in place of each run, and its lines numbered as before."""
    runs: dict[str, tuple[int, int]]
    """Where in the whole text each such item's run is."""


def lift(text: str) -> Lifted:
    kept, runs, at, done = [], dict[str, tuple[int, int]](), 0, 0
    while run := _RUN.search(text, at):
        start, at = run.start() + 1, run.end() - 1
        if (lines := text.count("\n", start, at + 1)) >= _LEAST_RUN:
            mark = f"{_MARK}{len(runs)}"
            kept += [text[done:start], f"{run[1]}- '{mark}'", "\n" * (lines - 1)]
            runs[mark], done = (start, at), at
    return Lifted("".join([*kept, text[done:]]), runs)


def restore(text: str, lifted: Lifted, data: Any, lines: dict[int, dict[str | int, int]]) -> bool:
    """False, with nothing changed, unless each run turned out to be in a list at the top."""
    lists = [value for value in data.values() if isinstance(value, list)]
    marks = [item for items in lists for item in items if isinstance(item, str)]
    if [mark for mark in marks if mark in lifted.runs] != list(lifted.runs):
        return False
    for items in {id(items): items for items in lists}.values():
        whole, numbers = list[Any](), list[int]()
        for item, line in zip(items, lines[id(items)].values(), strict=True):
            span = lifted.runs.get(item) if isinstance(item, str) else None
            run = _items(text[span[0] : span[1]]) if span else [item]
            whole += run
            numbers += range(line, line + len(run))
        items[:], lines[id(items)] = whole, dict(enumerate(numbers))
    return True


def _items(run: str) -> list[str]:
    return [line.strip(" ")[3:-1].replace("''", "'") for line in run.split("\n")]
