"""Counts the changes to states, so that nothing derived from one is ever stale."""

from collections import Counter
from typing import Any

from msgspec import Struct


class Edits:
    """Running totals over every state there is: a change to another only costs a recount."""

    def __init__(self) -> None:
        self.any = 0
        self.muster = 0
        """To which pieces there are, their Formations, Support, the day and the bridges."""
        self.places = 0
        """To the muster, or to where a piece is."""
        self.army: Counter[tuple[str, str]] = Counter()
        """To the pieces and Formations of each Front and side, but for their Efforts."""
        self.by_id: dict[str, int] = {}
        """`any` as of the last change to each piece, Formation and Air Unit, the latest last."""

    def note(self, id: str) -> None:
        self.by_id.pop(id, None)
        self.by_id[id] = self.any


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


def muster_changed() -> None:
    EDITS.muster += 1
    EDITS.places += 1
