"""The error for every file that cannot be used."""

import re
from collections.abc import Iterable
from itertools import islice

_LONGEST_CAUSE = 600


class FileError(Exception):
    """A file is missing, damaged or wrong. The message names the file, the place and the cause."""

    path: tuple[str | int, ...] = ()
    """The keys and indexes that lead to the faulty value, where they are known."""

    def __init__(self, file: object, cause: str, line: int | None = None) -> None:
        cause = _fit_to_print(cause)
        super().__init__(str(file), cause, line)
        self.file, self.cause, self.line = str(file), cause, line

    def __str__(self) -> str:
        name = re.sub("[\udc80-\udcff]+", _as_utf8, self.file)
        place = name if self.line is None else f"{name}, line {self.line}"
        return f"{place}: {self.cause}"


def _as_utf8(escaped: re.Match[str]) -> str:
    """Under an ASCII locale, Python keeps the other letters of a path as bytes."""
    return escaped[0].encode(errors="surrogateescape").decode(errors="replace")


def _fit_to_print(cause: str) -> str:
    """A cause quotes the file, which may hold a word of any length, or a terminal's commands."""
    if len(cause) > _LONGEST_CAUSE:
        cause = f"{cause[: _LONGEST_CAUSE // 2]}…{cause[-_LONGEST_CAUSE // 2 :]}"
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in cause)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A hint to add to a message about an unknown name; empty when nothing is close."""
    import difflib  # here, since it would slow every launch

    by_lower = {name.lower(): name for name in islice(known, 10_000) if len(name) <= 100}
    close = difflib.get_close_matches(word[:300].lower(), by_lower, n=1)
    return f" (did you mean '{by_lower[close[0]]}'?)" if close else ""
