"""Keeps the depth of a player's own stacks from whoever is looking over his shoulder."""

from msgspec import Struct, structs

from sinaiwar.engine.scene import Scene


class Outward(Struct, frozen=True):
    scene: Scene
    """What the map draws."""
    buried: frozenset[str] = frozenset()
    """The counters left out of it."""


def outward(scene: Scene) -> Outward:
    """The scene, with its stacks no deeper than both players know them to be."""
    buried = [counter.id for s in scene.stacks if s.buried for counter in s.counters[-s.buried :]]
    if not buried:
        return Outward(scene)
    stacks = (
        structs.replace(stack, counters=stack.counters[: -stack.buried]) if stack.buried else stack
        for stack in scene.stacks
    )
    return Outward(structs.replace(scene, stacks=tuple(stacks)), frozenset(buried))
