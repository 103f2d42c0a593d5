"""Counts the changes to states, so that nothing derived from one is ever stale."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from msgspec import Struct


class Edits:
    """Running totals over every state there is: a change to another only costs a recount."""

    def __init__(self) -> None:
        self.any = 0
        self.setting = 0
        """To which pieces there are, their sides and Fronts, the day and the emplaced bridges."""
        self.muster = 0
        """To the setting, or to which pieces are on the map, in which Formation, or in tow."""
        self.places = 0
        """To the muster, or to where a piece is."""
        self.army: defaultdict[tuple[str, str], int] = defaultdict(int)
        """To the pieces and Formations of each Front and side, but for their Efforts."""
        self.formation: defaultdict[str | None, int] = defaultdict(int)
        """The same, for each Formation and its pieces; under None, for the pieces in none."""
        self.hex: defaultdict[str | None, int] = defaultdict(int)
        """The same, for the pieces that stand in, enter or leave each hex."""
        self.dropped = 0
        """To which units have Dropped Support."""
        self.by_id: dict[str, int] = {}
        """`any` as of the last change to each piece, Formation and Air Unit, the latest last."""

    def note(self, id: str) -> None:
        self.by_id.pop(id, None)
        self.by_id[id] = self.any

    def since(self, then: int) -> Iterator[str]:
        """The ids of what has changed since `any` stood at `then`."""
        for id, when in reversed(self.by_id.items()):
            if when <= then:
                break
            yield id


EDITS = Edits()


class Part(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Tracked(Part):
    """Only assignment is seen, so a list or mapping that a cache reads is replaced whole."""

    def __setattr__(self, name: str, value: Any) -> None:
        if getattr(self, name) is not value:
            EDITS.any += 1
            self.note_change(name, value)
            super().__setattr__(name, value)

    def note_change(self, name: str, value: Any) -> None:
        """Add to whichever of the narrower totals this change bears on."""


def setting_changed() -> None:
    EDITS.setting += 1
    muster_changed()


def muster_changed() -> None:
    EDITS.muster += 1
    EDITS.places += 1
