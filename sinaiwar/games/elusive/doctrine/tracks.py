"""A move as far as it has been thought out."""

from typing import NamedTuple

from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive.geometry import Spot
from sinaiwar.games.elusive.movement.steps import Stepper
from sinaiwar.games.elusive.state import Pose


class Start(NamedTuple):
    stepper: Stepper
    pose: Pose
    dash: bool
    options: tuple[Option, ...] = ()
    """The speed to declare, if it has yet to."""


class Node(NamedTuple):
    start: Start
    pose: Pose
    risk: float
    before: "Node | None" = None
    step: tuple[str, str] = ("", "")
    acts: tuple[Option, ...] = ()
    """What it does on getting there. Dice follow, so the search goes no further."""

    def path(self) -> tuple[Spot, ...]:
        """The spots that it passes, for the map."""
        if self.before is None:
            return ()
        moved = self.pose.spot and self.pose.spot != self.before.pose.spot
        return *self.before.path(), *[self.pose.spot] * bool(moved)

    def options(self) -> tuple[Option, ...]:
        steps, node, id = [], self, self.start.stepper.flight.id
        while node.before:
            verb, word = node.step
            steps.append(
                Option(verb, id, node.pose.spot if verb == "enter" else None, word or None)
            )
            node = node.before
        return *self.start.options, *reversed(steps), *self.acts
