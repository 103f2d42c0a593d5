"""One viewer's picture of the game, worked out only as far as it is asked for."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

from sinaiwar.engine.boards import Board
from sinaiwar.engine.ruleset import Guide
from sinaiwar.engine.scene import Counter, Scene, Stack
from sinaiwar.hexes import Hex


class Sight:
    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self.forecast = cache(guide.forecast)
        self._watched: Sight | None = None

    def watched(self, public: Callable[[], Guide]) -> "Sight":
        """As it may be shown with the other player looking on."""
        if self._watched is None:
            guide = self.guide.watched(public)
            if guide is self.guide:
                return self
            self._watched = Sight(guide)
        return self._watched

    @cached_property
    def scene(self) -> Scene:
        return self.guide.scene()

    @cached_property
    def boards(self) -> Sequence[Board]:
        return self.guide.boards()

    @cached_property
    def stacks(self) -> dict[Hex, Stack]:
        """What stands on a hexside counts as part of the stack in each of its hexes."""
        stacks = {stack.hex: stack for stack in self.scene.stacks if not stack.across}
        for stack in self.scene.stacks:
            for hex in (stack.hex, stack.across) if stack.across else ():
                beside = stacks[hex].counters if hex in stacks else ()
                stacks[hex] = Stack(stack.map, hex, (*beside, *stack.counters))
        return stacks

    @cached_property
    def astride(self) -> dict[str, str]:
        """The hexside of each counter that stands on one."""
        return {c.id: s.place for s in self.scene.stacks if s.across for c in s.counters}

    def place_of(self, piece: str | None) -> str | None:
        return self.astride.get(piece or "") or self.hexes.get(piece or "")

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
