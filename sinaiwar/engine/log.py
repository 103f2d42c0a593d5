"""The log: what happened, with its dice and rules, and who may read it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.reasons import Modifier
from sinaiwar.hexes import Hex

PUBLIC = "public"
"""The viewer who knows only what both sides know."""
EVERYTHING = "all"
"""The viewer from whom nothing is hidden."""


class LogEntry(Struct, frozen=True, omit_defaults=True):
    text: str
    rule: str = ""
    side: str | None = None
    detail: str = ""
    dice: tuple[int, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    hexes: tuple[Hex, ...] = ()
    kind: Literal["note", "heading", "combat"] = "note"
    secret: bool = False
    """Only `side` may read it."""
    player: str = ""
    """If given, a secret is this player's, whichever side he is playing (`Ruleset.player`)."""
    cover: str = ""
    """What the others read in place of a secret entry; if empty, they see no entry. With it they
    learn its rule, side, hexes, kind and loss. With a cover and no text, it is only for them."""
    thread: str = ""
    """An entry replaces the one just before it on the same thread, as when a move goes on."""
    numerals: bool = False
    """Its dice bear numbers, not pips."""
    cells: tuple[ChartCell, ...] = ()
    """Where on the charts its roll was read."""
    loss: str = ""
    """What was lost in its last hex, in a word or two for the map: `−1`, `Destroyed`."""

    def __str__(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        return f"{self.text}{detail}" + (f" [{self.rule}]" if self.rule else "")


def readable(entries: Iterable[LogEntry], viewer: str, player: str = "") -> tuple[LogEntry, ...]:
    read: list[LogEntry] = []
    for entry in entries:
        if (
            not entry.secret
            or viewer == EVERYTHING
            or (entry.player == player if entry.player else entry.side == viewer)
        ):
            # A thread is joined again here, or the break would show where a secret entry lies.
            if entry.text:
                _append(read, entry)
        elif entry.cover:
            seen = LogEntry(
                entry.cover, entry.rule, entry.side, hexes=entry.hexes, kind=entry.kind,
                loss=entry.loss,
            )  # fmt: skip
            read.append(seen)
    return tuple(read)


class Reading:
    """`readable` for one viewer of a log that grows, going over only its newer part."""

    def __init__(self, viewer: str, player: str) -> None:
        self._viewer, self._player = viewer, player
        self._settled: list[LogEntry] = []
        self._read: tuple[LogEntry, ...] = ()

    def of(self, entries: list[LogEntry]) -> tuple[LogEntry, ...]:
        # An undo changes the log only at its end, and each line is written once.
        last = entries[len(self._settled) - 1 : len(self._settled)]
        if self._settled and not (last and last[0] is self._settled[-1]):
            self._settled, self._read = [], ()
        news = entries[len(self._settled) :]
        # Nothing later is joined to an entry that all can read and that is on no thread.
        end = len(news)
        while end and (news[end - 1].secret or news[end - 1].thread):
            end -= 1
        self._settled += news[:end]
        self._read += readable(news[:end], self._viewer, self._player)
        return self._read + readable(news[end:], self._viewer, self._player)


def _append(entries: list[LogEntry], entry: LogEntry) -> None:
    if entry.thread and entries and entries[-1].thread == entry.thread:
        entries.pop()
    entries.append(entry)


class Clerk:
    """What a rule tells the engine without stopping for an answer."""

    def __init__(self) -> None:
        self.entries: list[LogEntry] = []
        self.rules_used: Counter[str] = Counter()
        self.point_of_no_return = ""
        """Why what has just been done cannot be undone, if it cannot."""
        self.binding = ""
        """Likewise for a rule that forbids undo, though nothing has happened to halt a move."""

    def write(self, entry: LogEntry) -> None:
        self.cite(entry.rule, *(modifier.rule for modifier in entry.modifiers))
        _append(self.entries, entry)

    def cite(self, *rules: str) -> None:
        self.rules_used.update(rule for rule in rules if rule)

    def reveal(self) -> None:
        """Something secret was shown, or could have reacted."""
        self.point_of_no_return = "something hidden has been revealed"
