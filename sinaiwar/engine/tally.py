"""The figures of a position that are worth following from turn to turn."""

from msgspec import Struct


class Measure(Struct, frozen=True):
    """One plot's worth: victory points, or losses so far. On a view, as far as it shows them."""

    title: str
    by_side: dict[str, int]
    """A side that the measure does not concern is left out."""
