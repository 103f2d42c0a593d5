"""Finds the rule numbers in plain text, so that they can be drawn as links."""

import re
import string
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from sinaiwar import games
from sinaiwar.content.rules_help import RuleHelp, rules_help

_NUMBER = r"(\d+(?:\.\d+)+[a-zA-Z]?)(?!\w|\.\d)"
_WITH_BOOK = re.compile(rf"\b([A-Za-z]+)\s{_NUMBER}")
_FURTHER = re.compile(rf"(?:,\s|,?\s(?:and|or|to)\s|[–/]){_NUMBER}")


class Citation(NamedTuple):
    start: int
    end: int
    number: str
    """In full, as the rules help spells it."""


@cache
def help_of(game: str) -> list[RuleHelp]:
    return rules_help(game)


@cache
def _known() -> dict[str, str]:
    """Each rule and each section that the help of an installed game has, by its lower case."""
    numbers = [rule.number for game in games.GAMES for rule in help_of(game)]
    numbers += [number.rstrip(string.ascii_lowercase) for number in numbers]
    return {number.lower(): number for number in numbers}


@lru_cache(maxsize=4096)
def citations(text: str) -> tuple[Citation, ...]:
    """A number needs the name of its book, unless it follows another in a list."""
    found = []
    for first in _WITH_BOOK.finditer(text):
        book = first[1]
        if not (number := _known().get(f"{book} {first[2]}".lower())):
            continue
        found.append(Citation(*first.span(), number))
        end = first.end()
        while more := _FURTHER.match(text, end):
            if number := _known().get(f"{book} {more[1]}".lower()):
                found.append(Citation(*more.span(1), number))
            end = more.end()
    return tuple(found)


def citations_by_line(lines: Sequence[str]) -> list[tuple[str, list[Citation]]]:
    """For wrapped text, in which a citation may run on from one line to the next."""
    whole, offset, split = citations(" ".join(lines)), 0, []
    for line in lines:
        parts = (
            Citation(max(start - offset, 0), min(end - offset, len(line)), number)
            for start, end, number in whole
        )
        split.append((line, [part for part in parts if part.start < part.end]))
        offset += len(line) + 1
    return split
