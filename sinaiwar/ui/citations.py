"""Finds the rule numbers in plain text, so that they can be drawn as links.

Games share numbers, so text is read against one game's help: that of the game on the screen.
"""

import re
import string
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from sinaiwar import games
from sinaiwar.content.reader import read
from sinaiwar.content.rules_help import RuleHelp, rule_numbers, rules_help

_NUMBER = r"(\d+(?:\.\d+)+[a-zA-Z]?)(?!\w|\.\d)"
_WITH_BOOK = re.compile(rf"\b([A-Za-z]+)\s{_NUMBER}")
_FURTHER = re.compile(rf"(?:,\s|,?\s(?:and|or|to)\s|[–/]){_NUMBER}")
# A sign, a ratio or a unit shows that a figure is a quantity.
_BARE = re.compile(rf"(?<![\w.+−×])(?<!\d:){_NUMBER}(?!%|:\d|\s(?:miles?|MPs?|VPs?)\b)")


class Citation(NamedTuple):
    start: int
    end: int
    number: str
    """In full, as the rules help spells it."""


@cache
def help_of(game: str) -> list[RuleHelp]:
    return rules_help(game)


class _Rulebook:
    """One game's numbers. Its help is not read until some text has a number in it."""

    def __init__(self, game: str) -> None:
        self._game = game

    @cached_property
    def _known(self) -> dict[str, str]:
        """Each rule and each section that the help has, by its lower case."""
        numbers = rule_numbers(self._game)
        numbers += [number.rstrip(string.ascii_lowercase) for number in numbers]
        return {number.lower(): number for number in numbers}

    @cached_property
    def _books(self) -> set[str]:
        return {number.split()[0] for number in self._known if " " in number}

    @cached_property
    def _scenarios(self) -> dict[str, RuleHelp]:
        """An entry for each scenario, under the book by which the help cites the scenarios."""
        box, shipped = games.game_box(self._game), games.shipped_scenarios().items()
        listings = [
            box.listing(read(path)) for id, path in shipped if id.startswith(f"{box.name}/")
        ]
        numbers = {listing.number for listing in listings}
        books = {
            book
            for rule in help_of(self._game)
            for book, number in _WITH_BOOK.findall(f"{rule.summary} {rule.ruling}")
            if number in numbers and book.lower() in self._books
            if f"{book} {number}".lower() not in self._known
        }
        entries = (
            RuleHelp(
                f"{book} {each.number}",
                each.title,
                f"A scenario of {each.length}, {each.dates}. {each.description}",
                "enforced",
            )
            for book in sorted(books)
            for each in listings
        )
        return {entry.number.lower(): entry for entry in entries}

    def scenario_help(self, number: str) -> RuleHelp | None:
        """The scenario files are read only once a number turns up that could be one of theirs."""
        number = number.lower()
        return self._scenarios.get(number) if number.partition(" ")[0] in self._books else None

    def _spelling(self, book: str, number: str) -> str | None:
        if known := self._known.get(f"{book} {number}".lower()):
            return known
        scenario = self.scenario_help(f"{book} {number}")
        return scenario.number if scenario else None

    def with_book(self, text: str) -> Iterator[Citation]:
        """A number needs the name of its book, unless it follows another in a list."""
        for first in _WITH_BOOK.finditer(text):
            book = first[1]
            if not (number := self._spelling(book, first[2])):
                continue
            yield Citation(*first.span(), number)
            end = first.end()
            while more := _FURTHER.match(text, end):
                if number := self._spelling(book, more[1]):
                    yield Citation(*more.span(1), number)
                end = more.end()

    def bare(self, text: str) -> Iterator[Citation]:
        for match in _BARE.finditer(text):
            if number := self._known.get(match[1].lower()):
                yield Citation(*match.span(1), number)


_rulebook = cache(_Rulebook)
_game_shown: str | None = None


def cite_from(game: str | None) -> None:
    """A screen that belongs to a game says so before it lays out text, and when it is shown."""
    global _game_shown
    _game_shown = game


def scenario_help(number: str) -> RuleHelp | None:
    return _rulebook(_game_shown).scenario_help(number) if _game_shown else None


def citations(text: str) -> tuple[Citation, ...]:
    return _citations(_game_shown, text) if _game_shown else ()


@lru_cache(maxsize=1024)
def _citations(game: str, text: str) -> tuple[Citation, ...]:
    book = _rulebook(game)
    return tuple(book.with_book(text)) or tuple(book.bare(text))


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
