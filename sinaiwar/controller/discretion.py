"""Keeps the depth of a player's own stacks from whoever is looking over his shoulder."""

from collections.abc import Callable

from msgspec import Struct, structs

from sinaiwar.controller.sight import Sight
from sinaiwar.engine.scene import Scene, Stack
from sinaiwar.hexes import Hex


class Outward(Struct, frozen=True):
    scene: Scene
    """What the map draws."""
    buried: frozenset[str] = frozenset()
    """The counters left out of it."""


class Discretion:
    """A public scene costs as much again as the player's, so depths are kept while stacks stand."""

    def __init__(self) -> None:
        self._depths: dict[tuple[Hex, tuple[str, ...]], int] = {}
        self._occasion: object = None

    def outward(self, scene: Scene, side: str, public: Callable[[], Sight]) -> Outward:
        """The scene of a side, with its stacks no deeper than the public ones."""
        # A combat can show more of a stack that has not changed.
        occasion = side, scene.initiative, scene.turn, scene.combat
        known = self._depths if occasion == self._occasion and not scene.combat else {}
        self._occasion, self._depths = occasion, {}
        stacks, buried = list[Stack](), list[str]()
        for stack in scene.stacks:
            counters = stack.counters
            if len(counters) > 1 and not stack.across and any(c.side == side for c in counters):
                key = stack.hex, tuple(counter.id for counter in counters)
                depth = self._depths[key] = known.get(key) or len(public().at(stack.hex)) or 1
                if depth < len(counters):
                    buried += key[1][depth:]
                    stack = structs.replace(stack, counters=counters[:depth])
            stacks.append(stack)
        if not buried:
            return Outward(scene)
        return Outward(structs.replace(scene, stacks=tuple(stacks)), frozenset(buried))
