"""One viewer's picture of the game, worked out only as far as it is asked for."""

from collections.abc import Sequence
from functools import cached_property

from sinaiwar.engine.boards import Board
from sinaiwar.engine.ruleset import Guide
from sinaiwar.engine.scene import Counter, Scene, Stack
from sinaiwar.hexes import Hex


class Sight:
    def __init__(self, guide: Guide) -> None:
        self.guide = guide

    @cached_property
    def scene(self) -> Scene:
        return self.guide.scene()

    @cached_property
    def boards(self) -> Sequence[Board]:
        return self.guide.boards()

    @cached_property
    def stacks(self) -> dict[Hex, Stack]:
        return {stack.hex: stack for stack in self.scene.stacks}

    @cached_property
    def hexes(self) -> dict[str, Hex]:
        """Where each counter on the map is."""
        return {counter.id: stack.hex for stack in self.scene.stacks for counter in stack.counters}

    @cached_property
    def counters(self) -> dict[str, Counter]:
        on_map = (counter for stack in self.scene.stacks for counter in stack.counters)
        return {counter.id: counter for counter in (*on_map, *self.scene.off_map)}

    def at(self, hex: Hex | None) -> tuple[Counter, ...]:
        stack = self.stacks.get(hex or "")
        return stack.counters if stack else ()
