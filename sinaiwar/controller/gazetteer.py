"""Finds a unit, a place or a hex from a few typed characters."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from msgspec import Struct

from sinaiwar.content.maps import HexMap
from sinaiwar.engine.surveyor import Element
from sinaiwar.hexes import Hex

MOST_FOUND = 60
_HEX = re.compile(r"([a-z]?)[ .-]*(?:([0-9]{1,3})[ .,:;-]+([0-9]{1,2})|([0-9]{1,3})([0-9]{2}))\W*")
_NEARLY = 0.72
"""How like a known word a misspelt one must be."""


class Found(Struct, frozen=True):
    name: str
    what: str
    whereabouts: str
    hex: Hex | None


def hexes_named(text: str, maps: Iterable[HexMap]) -> list[Hex]:
    """However it is punctuated. With no sheet letter, it may name a hex on each sheet."""
    match = _HEX.fullmatch(text.strip().lower().replace("o", "0"))
    if match is None:
        return []
    letter, column, row = match[1], match[2] or match[4], match[3] or match[5]
    rows = [row] if len(row) == 2 else [f"0{row}", f"{row}0"]
    found = (
        hex_map.find(f"{each}{column}.{row}")
        for hex_map in maps
        for each in ([letter] if letter else _letters(hex_map))
        for row in rows
    )
    return [*dict.fromkeys(filter(None, found))]


def _letters(hex_map: HexMap) -> list[str]:
    return [sheet.letter for sheet in hex_map.features.grid.sheets] or [""]


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f'’]", "", plain))


def _units(forces: Sequence[Element]) -> Iterator[tuple[Found, str]]:
    for side in forces:
        for whole, part in side.descendants():
            what = side.name if whole is side else f"{side.name}, {whole.name}"
            if part.counter or part.hex:
                found = Found(part.name, what, part.whereabouts or part.hex or "", part.hex)
                yield found, " ".join((*part.aliases, part.state, what))


def _places(hex_map: HexMap) -> Iterator[Found]:
    features = hex_map.features

    def kind(word: str) -> str:
        return features.legend[word].label if word in features.legend else word.replace("_", " ")

    named = [(place.name, place.kind, place.hex) for place in features.places]
    named += [(site.name or site.label, site.kind, site.hex) for site in features.sites]
    named += [(r.name, r.kind, r.path[len(r.path) // 2]) for r in features.roads if r.path]
    kinds: dict[tuple[str, Hex], dict[str, None]] = {}
    for name, word, hex in (each for each in named if each[0]):
        kinds.setdefault((name, hex), {})[kind(word).lower()] = None
    for (name, hex), words in kinds.items():
        yield Found(name, ", ".join(words).capitalize(), hex, hex)


class Gazetteer:
    def __init__(self, forces: Sequence[Element], maps: Sequence[HexMap]) -> None:
        self._maps = maps
        places = ((found, found.what) for hex_map in maps for found in _places(hex_map))
        self._index = [
            (found, _words(found.name), _words(more)) for found, more in (*_units(forces), *places)
        ]
        self._vocabulary = sorted({word for _, name, _ in self._index for word in name})

    def search(self, text: str) -> list[Found]:
        """The best first."""
        exact, words = hexes_named(text, self._maps), _words(text)
        named = self._named(words) if words else []
        if not (named or exact):
            named = self._named([self._respelt(word) for word in words]) if words else []
        begun = [hex for hex in self._hexes_beginning("".join(words)) if hex not in exact]
        return [*map(self._hex, exact), *named, *map(self._hex, begun[:MOST_FOUND])][:MOST_FOUND]

    def _named(self, words: list[str]) -> list[Found]:
        typed, ranked = "".join(words), list[tuple[int, bool, int, Found]]()
        for found, name, more in self._index:
            whole = "".join(name)
            tests = (
                whole == typed,
                whole.startswith(typed),
                _all_begin(words, name),
                len(typed) > 2 and typed in whole,
                _all_begin(words, name + more),
            )
            if any(tests):
                ranked.append((tests.index(True), found.hex is None, len(ranked), found))
        return [found for *_, found in sorted(ranked)]

    def _respelt(self, word: str) -> str:
        if len(word) < 4 or not word.isalpha():
            return word
        return next(iter(get_close_matches(word, self._vocabulary, 1, _NEARLY)), word)

    def _hexes_beginning(self, typed: str) -> list[Hex]:
        if not re.fullmatch("[a-z]?[0-9]{2,4}", typed):
            return []
        hexes = (hex for hex_map in self._maps for hex in hex_map.grid.axial)
        return sorted(hex for hex in hexes if hex.replace(".", "").lower().startswith(typed))

    def _hex(self, hex: Hex) -> Found:
        title = next(each.features.title for each in self._maps if hex in each.grid)
        return Found(hex, f"Hex, {title}", hex, hex)


def _all_begin(words: list[str], among: list[str]) -> bool:
    return all(any(each.startswith(word) for each in among) for word in words)
