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


@cache
def _cited_only() -> dict[str, str]:
    """The numbers that the help mentions but has no entry for, and the game of each."""
    return {
        f"{book} {number}": game
        for game in games.GAMES
        for rule in help_of(game)
        for book, number in _WITH_BOOK.findall(f"{rule.summary} {rule.ruling}")
        if f"{book} {number}".lower() not in _known()
    }


@cache
def _books() -> set[str]:
    return {number.split()[0] for number in _known()}


@cache
def _scenarios() -> dict[str, RuleHelp]:
    """An entry for each scenario, under the book by which the help cites its game's scenarios."""
    listings = games.listings()
    numbered = {(listing.game, listing.number) for listing in listings}
    cited = ((game, *citation.split()) for citation, game in _cited_only().items())
    books = {
        game: book
        for game, book, number in cited
        if (game, number) in numbered and book.lower() in _books()
    }
    entries = (
        RuleHelp(
            f"{books[each.game]} {each.number}",
            each.title,
            f"A scenario of {each.length}, {each.dates}. {each.description}",
            "enforced",
        )
        for each in listings
        if each.game in books
    )
    return {entry.number.lower(): entry for entry in entries}


def scenario_help(number: str) -> RuleHelp | None:
    """The scenario files are read only once a number turns up that could be one of theirs."""
    number = number.lower()
    return _scenarios().get(number) if number.partition(" ")[0] in _books() else None


def _spelling(book: str, number: str) -> str | None:
    if known := _known().get(f"{book} {number}".lower()):
        return known
    scenario = scenario_help(f"{book} {number}")
    return scenario.number if scenario else None


@lru_cache(maxsize=4096)
def citations(text: str) -> tuple[Citation, ...]:
    """A number needs the name of its book, unless it follows another in a list."""
    found = []
    for first in _WITH_BOOK.finditer(text):
        book = first[1]
        if not (number := _spelling(book, first[2])):
            continue
        found.append(Citation(*first.span(), number))
        end = first.end()
        while more := _FURTHER.match(text, end):
            if number := _spelling(book, more[1]):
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
