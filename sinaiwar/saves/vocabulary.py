"""The names in a saved game, to which those that were typed into it by hand are fitted."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec

from sinaiwar.content.errors import suggestion
from sinaiwar.content.spelling import plain
from sinaiwar.engine import history
from sinaiwar.engine.ruleset import SIDES, Ruleset


def _words(node: Any, under: str = "") -> Iterator[tuple[str, str]]:
    """Each key and piece of text, with the key that it comes under."""
    if isinstance(node, dict):
        for key, value in node.items():
            yield under, str(key)
            yield from _words(value, plain(str(key)))
    elif isinstance(node, list | tuple):
        for item in node:
            yield from _words(item, under)
    elif isinstance(node, str):
        yield under, node


class Vocabulary:
    """Taken from the maps, the set-up, and the last position in the history."""

    def __init__(self, rules: Ruleset[Any], past: Iterable[str]) -> None:
        self._maps = list(rules.maps.values())
        hexes = {hex for hex_map in self._maps for hex in hex_map.grid.axial}
        known = [*_words(msgspec.to_builtins(rules.laid_out())), *_words([*SIDES, *hexes])]
        with suppress(LookupError, TypeError, msgspec.DecodeError, RecursionError):  # if damaged
            lines = list(past)
            known += _words([history.position_after(lines, -1), msgspec.json.decode(lines[-1])])
        self._hex_keys = {under for under, word in known if word in hexes}
        self._spellings: dict[tuple[str, str], set[str]] = defaultdict(set)
        for under, word in known:
            self._spellings[under, word.lower()].add(word)
            self._spellings["", word.lower()].add(word)

    def fit(self, node: Any, under: str = "") -> Any:
        """A copy with each known name and hex in its proper spelling."""
        if isinstance(node, dict):
            fitted = {self.fit(key, under): self.fit(v, plain(key)) for key, v in node.items()}
            return fitted if len(fitted) == len(node) else node
        if isinstance(node, list):
            return [self.fit(item, under) for item in node]
        return self._word(node, under) if isinstance(node, str) else node

    def _word(self, word: str, under: str) -> str:
        for place in (under, ""):
            if spellings := self._spellings.get((place, word.lower())):
                return next(iter(spellings)) if len(spellings) == 1 else word
        hexes = (hex_map.find(word) for hex_map in self._maps if under in self._hex_keys)
        return next(filter(None, hexes), word)

    def hint(self, node: Any, fault: str) -> str:
        """What may have been meant by the unknown name in `node` that a fault speaks of."""
        for under, word in _words(node):
            if not word or word not in fault or ("", word.lower()) in self._spellings:
                continue
            if re.search(rf"(?<![\w./-]){re.escape(word)}(?![\w/-]|\.\w)", fault):
                if under in self._hex_keys and word[-1].isdecimal():
                    return next(filter(None, (each.hint(word) for each in self._maps)), "")
                alike = [min(each) for (at, _), each in self._spellings.items() if at == under]
                return suggestion(word, alike)
        return ""
