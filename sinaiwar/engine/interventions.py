"""What the players do to a game from outside its rules.

In mid-procedure these go into the tail among the answers, so that whatever replays a tail
(undo, loading, a branch) makes them again at the same moment.
"""

from typing import Literal

from msgspec import Struct

from sinaiwar.engine.decisions import Option

OwnDice = Literal["", "open", "all"]
"""Which rolls the players make themselves: none, the open ones, or the secret ones too."""

EDIT, OWN_DICE, FRESH_DICE = "$edit", "$own_dice", "$fresh_dice"
VERBS = frozenset((EDIT, OWN_DICE, FRESH_DICE))


class Edit(Struct, frozen=True, omit_defaults=True):
    """One change by the umpire. The ids are those of `engine.umpire`."""

    subject: str
    setting: str
    value: str = ""

    @property
    def mark(self) -> Option:
        return Option(EDIT, self.subject, word=f"{self.setting}={self.value}")


class Intervention(Struct, frozen=True, omit_defaults=True):
    """Exactly one field is given."""

    edit: Edit | None = None
    rewind: int | None = None
    """The entry of the history after which play is to go on."""
    look: str | None = None
    """The side whose secrets are being shown out of turn. It only goes into the log."""
    own_dice: OwnDice | None = None
    note: str | None = None
    """A line for both players to read in the log, such as a change of seating."""
