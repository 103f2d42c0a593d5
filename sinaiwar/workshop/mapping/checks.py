"""The problems of a map that is being edited, each at its hex."""

import re
from collections.abc import Iterator
from functools import cached_property
from importlib import import_module
from typing import NamedTuple

from sinaiwar import games
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import FileError
from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document, read
from sinaiwar.engine.map_review import Flaw, Reviewer
from sinaiwar.hexes import Hex
from sinaiwar.workshop.mapping.draft import Draft

_HEX_NAME = re.compile(r"\b(?:[A-Z]?[0-9]{1,2}\.[0-9]{2}|[0-9]{4}(?!-))\b")


class Problem(NamedTuple):
    hex: Hex | None
    text: str
    stops_play: bool = False


def reviewer_of(game: str) -> type[Reviewer]:
    module = import_module(f"{games.__name__}.{game}.workshop.map_review")
    found: type[Reviewer] = getattr(module, f"{game.title()}Reviewer")
    return found


class Checks:
    """What is so of the shipped map too, such as Port Fuad on the far bank, is no problem."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._desk = draft, draft.desk
        self._reviewer = reviewer_of(draft.desk.game)
        self._as_shipped: dict[str, set[Flaw]] = {}
        self._elsewhere: set[str] = set()
        """The scenarios that are not played on this map."""

    @cached_property
    def _shipped_flaws(self) -> set[Flaw]:
        return set(self._reviewer(self._draft.shipped_map).flaws())

    def of_the_map(self) -> list[Problem]:
        draft = self._draft
        if draft.trouble:
            return [Problem(self._named_in(draft.trouble), str(draft.trouble), True)]
        if self._desk.own.text(draft.part) is None:
            return []
        hex_map = draft.as_written()
        faults = self._desk.problems(draft.part)
        flaws = dict.fromkeys(self._reviewer(hex_map).flaws())
        return [self._located(fault, hex_map) for fault in faults] + [
            Problem(flaw.hex or self._an_edit(), flaw.text)
            for flaw in flaws
            if flaw not in self._shipped_flaws
        ]

    def of_the_scenarios(self) -> Iterator[list[Problem]]:
        """One at a time, since each must be set up. The map must be one that can be played."""
        own, part = self._desk.sound, self._draft.part
        if own.text(part) is None:
            return
        told: set[Flaw] = set()
        for id, path in (games.shipped_scenarios() | games.own_scenarios()).items():
            if id.startswith(f"{self._desk.game}/") and id not in self._elsewhere:
                try:
                    yield self._of_scenario(id, read(path), own, told)
                except FileError:  # it is faulty whatever the map
                    yield []

    def _of_scenario(
        self, id: str, scenario: Document, own: ComponentSet, told: set[Flaw]
    ) -> list[Problem]:
        title, fault = self._desk.box.listing(scenario).title, None
        try:
            flaws = self._set_up_flaws(id, scenario, own)
        except FileError as error:
            flaws, fault = [], error
        if (flaws or fault) and id not in self._as_shipped:
            unedited = own.with_text(self._draft.part, None)
            self._as_shipped[id] = set(self._set_up_flaws(id, scenario, unedited))
        if fault:
            text = f"{title} cannot start: {fault.cause}"
            return [Problem(self._named_in(fault) or self._an_edit(), text, True)]
        new = [flaw for flaw in flaws if flaw not in self._as_shipped[id] and flaw not in told]
        told.update(new)
        return [Problem(flaw.hex, f"{flaw.text} ({title})") for flaw in new]

    def _set_up_flaws(self, id: str, scenario: Document, own: ComponentSet) -> list[Flaw]:
        rules = self._desk.box.set_out(scenario, own)
        hex_map = rules.maps.get(self._draft.shipped_map.id)
        if hex_map is None:
            self._elsewhere.update([id] * (id in games.shipped_scenarios()))
            return []
        return list(self._reviewer(hex_map).set_up_flaws(rules, games.first_state(rules)))

    def _named_in(self, error: FileError) -> Hex | None:
        named = map(self._draft.map.find, _HEX_NAME.findall(error.cause))
        return next(filter(None, named), None)

    def _an_edit(self, layer: object = None) -> Hex | None:
        """Where something is missing, the likeliest place is one at which something was erased."""
        draft = self._draft
        spots = [spot for spot in draft.owned if layer in (None, spot[0])]
        spots.sort(
            key=lambda at: (len(draft.at(*at)) - len(draft.shipped[at[0]].get(at[1], ())), at)
        )
        return spots[0][1].partition("|")[0] if spots else None

    def _located(self, error: FileError, hex_map: HexMap) -> Problem:
        hex, (layer, index, *_) = self._named_in(error), (*error.path, None, None)
        if hex is None and isinstance(layer, str) and isinstance(index, int):
            part = getattr(hex_map.features, layer)[index]
            listed = (getattr(part, key, None) for key in ("hexes", "sides", "path"))
            hex = (next(filter(None, listed), None) or [part.hex])[0].partition("|")[0]
        text = error.cause[:1].upper() + error.cause[1:]
        return Problem(hex or self._an_edit(layer), text, True)
