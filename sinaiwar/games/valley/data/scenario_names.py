"""Turns the names that people write in a scenario file into ids and hexes."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from msgspec import Struct

from sinaiwar.content.errors import FileError, suggestion
from sinaiwar.content.reader import Document, Key
from sinaiwar.games.valley.data.components import Components
from sinaiwar.games.valley.data.roster import Unit
from sinaiwar.games.valley.ground import Land
from sinaiwar.hexes import Hex

Path = tuple[Key, ...]

_WORD = re.compile("[a-z0-9]+")


@lru_cache(maxsize=2048)
def slug(name: str) -> str:
    """A name without its letter case or punctuation."""
    return "-".join(_WORD.findall(name.lower().replace("'", "").replace("’", "")))


class Names(Struct, dict=True):
    """Every look-up either succeeds or raises an error that points at `path`."""

    document: Document
    components: Components
    lands: dict[str, Land] = {}
    """The Fronts in play."""

    def error(self, cause: str, path: Path) -> FileError:
        return self.document.error(cause, *path)

    def word(self, text: str, known: Iterable[str], what: str, path: Path) -> str:
        """The one of `known` that `text` spells."""
        words = {slug(word): word for word in known}
        if slug(text) not in words:
            hint = suggestion(text, words.values()) or f" (known: {', '.join(words.values())})"
            raise self.error(f"unknown {what} '{text}'{hint}", path)
        return words[slug(text)]

    def front(self, text: str, path: Path) -> str:
        return self.word(text, self.lands, "front", path)

    def hex(self, text: str, front: str, path: Path) -> Hex:
        """A hex of the playing area on which a unit could stand."""
        land = self.lands[front]
        title = land.map.features.title
        hex = land.map.find(text)
        if hex is None:
            raise self.error(f"'{text}' is not a hex of the {title}{land.map.hint(text)}", path)
        if hex not in land.grid:
            raise self.error(f"{hex} is outside the playing area", path)
        if land.is_water(hex):
            raise self.error(f"{hex} is all water", path)
        if "neutral_ground" in land.terrain(hex):
            raise self.error(f"{hex} is neutral ground", path)
        return hex

    def hexes(self, texts: list[str], front: str, path: Path) -> list[Hex]:
        found = (self.hex(text, front, (*path, i)) for i, text in enumerate(texts))
        return list(dict.fromkeys(found))

    def formation(self, text: str, front: str | None, side: str | None, path: Path) -> str:
        """A Formation by its id or its name, of this Front and side if they are given."""
        formations = self.components.roster.formations
        named = self._formations.get(slug(text), [])
        if not named:
            local = {id: f for id, f in formations.items() if front in (None, f.front)}
            hint = suggestion(text, [*local, *(formation.name for formation in local.values())])
            raise self.error(f"unknown formation '{text}'{hint}", path)
        fronts = [front] if front else list(self.lands)
        here = [id for id in named if formations[id].front in fronts]
        if not here:
            raise self.error(f"'{text}' belongs to the {formations[named[0]].front} front", path)
        ours = [id for id in here if side in (None, formations[id].side)]
        if not ours:
            raise self.error(f"'{text}' belongs to the {formations[here[0]].side} side", path)
        if len(ours) > 1:
            raise self.error(f"'{text}' could be {' or '.join(ours)}; write one of those", path)
        return ours[0]

    def unit(
        self, text: str, formation: str | None, front: str | None, side: str | None, path: Path
    ) -> Unit:
        """An Intrinsic unit of `formation`, or else an Independent."""
        fronts = [front] if front else list(self.lands)

        def fits(unit: Unit) -> bool:
            ours = unit.front in fronts and side in (None, unit.side)
            return ours and unit.formation in (formation, None)

        named = self._units.get(slug(text), [])
        if found := next(filter(fits, named), None):
            return found
        if not named:
            known = (unit.name for unit in self.components.roster.units.values() if fits(unit))
            raise self.error(f"unknown unit '{text}'{suggestion(text, known)}", path)
        other = next((unit for unit in named if unit.front in fronts), named[0])
        if other.front not in fronts:
            owner = f"the {other.front} front"
        elif side not in (None, other.side):
            owner = f"the {other.side} side"
        else:
            owner = f"the formation {other.formation}"
        raise self.error(f"'{text}' belongs to {owner}", path)

    @cached_property
    def _formations(self) -> Mapping[str, list[str]]:
        index: dict[str, list[str]] = {}
        for id, formation in self.components.roster.formations.items():
            for name in {slug(id), slug(formation.name)}:
                index.setdefault(name, []).append(id)
        return index

    @cached_property
    def _units(self) -> Mapping[str, list[Unit]]:
        index: dict[str, list[Unit]] = {}
        for unit in self.components.roster.units.values():
            if unit.role not in ("hq", "trains"):
                for name in {slug(name) for name in (unit.id, unit.name, *unit.aka)}:
                    index.setdefault(name, []).append(unit)
        return index
