"""The error for every file that cannot be used."""

from collections.abc import Iterable


class FileError(Exception):
    """A file is missing, damaged or wrong. The message names the file, the place and the cause."""

    def __init__(self, file: object, cause: str, line: int | None = None) -> None:
        super().__init__(str(file), cause, line)
        self.file, self.cause, self.line = str(file), cause, line

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {self.cause}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """A hint to add to a message about an unknown name; empty when nothing is close."""
    import difflib  # here, since it would slow every launch

    by_lower = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower(), by_lower, n=1)
    return f" (did you mean '{by_lower[close[0]]}'?)" if close else ""
