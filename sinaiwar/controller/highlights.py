"""What the map shows on top of the position, to guide the player's next click."""

from collections.abc import Mapping

from msgspec import Struct

from sinaiwar.engine.scene import Counter, Overlay, Stack
from sinaiwar.hexes import Hex


class Highlights(Struct, frozen=True):
    may_act: frozenset[Hex] = frozenset()
    """The stacks that hold a counter the player may use. Here, in `selected`, `targets` and `path`,
    a hexside is given by its `Stack.place`."""
    selected: Hex | None = None
    lifted: Counter | None = None
    """The selected counter. It is shown on top of its stack, and follows a drag."""
    reach: Mapping[Hex, str] = {}
    """Where it can go, each hex with its cost. The cost may be empty."""
    stops: frozenset[Hex] = frozenset()
    """The hexes in reach where the move must end."""
    choices: frozenset[Hex] = frozenset()
    targets: frozenset[Hex] = frozenset()
    path: tuple[tuple[Hex, str], ...] = ()
    """The start, then each step with the cost so far."""
    arrow: tuple[Hex, Hex] | None = None
    """From the attacker to the target."""
    tip: tuple[Hex, str, str] | None = None
    """A callout beside a hex: its title and its detail."""
    overlays: tuple[Overlay, ...] = ()
    fan: Stack | None = None
    """Spread out, so that each of its counters can be seen and clicked."""
    beacon: Hex | None = None
    """Ringed, to show where it is."""
