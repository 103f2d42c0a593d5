"""What a player may do: answer, give a standing order, resign or intervene."""

import msgspec

from sinaiwar.engine.decisions import IllegalChoice, Option
from sinaiwar.engine.interventions import Intervention
from sinaiwar.engine.ruleset import SIDES

SUGGESTED = "suggested"
"""The standing order to take whatever answer the game suggests."""


class StandingOrder(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    side: str
    topic: str
    verb: str
    """The verb of the option to take, or `suggested`."""
    description: str = ""
    player: str = ""
    """Set by the game when the order is given (`Ruleset.player`)."""

    def in_lower_case(self) -> "StandingOrder":
        """As a game keeps it, since a save may be typed in any case."""
        return msgspec.structs.replace(self, topic=self.topic.lower(), verb=self.verb.lower())


class Action(msgspec.Struct, frozen=True, omit_defaults=True):
    """One thing that a player did, which undo takes back whole."""

    options: tuple[Option, ...] = ()
    order: StandingOrder | None = None
    cancel: StandingOrder | None = None
    resign: str | None = None
    intervention: Intervention | None = None

    @property
    def ends_drafting(self) -> bool:
        """Whether a half-edited draft has no more meaning afterwards."""
        return bool(self.options or (self.intervention and self.intervention.rewind is not None))

    @property
    def commander(self) -> str | None:
        """The side that gives a command, which it may do out of turn."""
        order = self.order or self.cancel
        return order.side if order else self.resign


def well_formed(action: Action) -> Action:
    """Rules may trust the types of what they are given, though scripts and journals may not be."""
    for option in action.options:
        if not isinstance(option, Option):
            raise IllegalChoice(f"{option!r} is not one of the decision's options")
    try:
        action = msgspec.convert(msgspec.to_builtins(action), Action)
    except (TypeError, ValueError, msgspec.ValidationError) as error:
        raise IllegalChoice(f"not a legal action: {error}") from None
    if action.commander not in (*SIDES, None):
        raise IllegalChoice(f"{action.commander!r} is not a side")
    if what := action.intervention:
        given = [each for each in msgspec.structs.astuple(what) if each is not None]
        if (
            len(given) != 1
            or what.look not in (*SIDES, None)
            or action != Action(intervention=what)
        ):
            raise IllegalChoice("an intervention is one thing, done by itself")
    elif action.commander is None and not action.options:
        raise IllegalChoice("nothing was chosen")
    order, cancel = (each and each.in_lower_case() for each in (action.order, action.cancel))
    return msgspec.structs.replace(action, order=order, cancel=cancel)
