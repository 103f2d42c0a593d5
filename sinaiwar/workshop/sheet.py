"""One part of a set as it stands, in the forms that editing needs."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from sinaiwar.content import overlay
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import FileError
from sinaiwar.content.keyed import keyed, value_at
from sinaiwar.content.reader import Key

Data = dict[str, Any]
Place = tuple[Key, ...]


class Sheet:
    def __init__(self, own: ComponentSet, part: str, shipped: Data) -> None:
        self.shipped = self.data = shipped
        self.stated: set[Place] = set()
        self.legible = True
        if own.text(part) is None:
            return
        try:
            document = own.document(part)
        except FileError:
            self.legible = False
            return
        if isinstance(document, overlay.Overlaid):
            self.data, self.stated = document.data, document.stated
        else:
            self.data = overlay.respelled(document.data, shipped)

    @cached_property
    def before(self) -> Data:
        return keyed(self.shipped)

    @cached_property
    def now(self) -> Data:
        return keyed(self.data)

    @cached_property
    def pins(self) -> set[Place]:
        """The shipped values that the owner has confirmed."""
        stated = (path for path in self.stated if len(path) > 1)
        return {path for path in stated if value_at(self.now, path) == value_at(self.before, path)}

    @cached_property
    def _pinned_within(self) -> set[Place]:
        return _with_parents(self.pins)

    def is_pinned(self, path: Place) -> bool:
        return path in self._pinned_within or not self.pins.isdisjoint(_with_parents([path]))

    def pins_apart_from(self, paths: Iterable[Place]) -> list[Place]:
        dropped = set(paths)
        above = _with_parents(dropped)
        return [pin for pin in self.pins - above if dropped.isdisjoint(_with_parents([pin]))]


def _with_parents(paths: Iterable[Place]) -> set[Place]:
    return {path[:end] for path in paths for end in range(len(path) + 1)}
