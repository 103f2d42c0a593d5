"""Keeps what lies in a player's own stacks from whoever is looking over his shoulder."""

from msgspec import Struct, structs

from sinaiwar.engine.scene import Counter, Scene, Stack


class Outward(Struct, frozen=True):
    scene: Scene
    """What the map draws."""
    buried: frozenset[str] = frozenset()
    """The counters left out of it."""


def outward(scene: Scene) -> Outward:
    """The scene, with no more in its stacks than both players know to be there."""
    buried = [counter.id for s in scene.stacks if s.buried for counter in s.counters[-s.buried :]]
    if not (buried or any(c.private for s in scene.stacks for c in s.counters)):
        return Outward(scene)
    stacks = tuple(map(_closed, scene.stacks))
    return Outward(structs.replace(scene, stacks=stacks), frozenset(buried))


def _closed(stack: Stack) -> Stack:
    if not (stack.buried or any(counter.private for counter in stack.counters)):
        return stack
    return structs.replace(stack, counters=in_sight(stack))


def in_sight(stack: Stack) -> tuple[Counter, ...]:
    return tuple(map(guarded, stack.counters[: -stack.buried or None]))


def guarded(counter: Counter) -> Counter:
    """Without what only its owner knows."""
    if not (private := counter.private):
        return counter
    badges = tuple(badge for badge in counter.badges if badge.text not in private)
    notes = tuple(note for note in counter.notes if note not in private)
    return structs.replace(counter, badges=badges, notes=notes, private=())
