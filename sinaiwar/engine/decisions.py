"""Decisions: how a rule asks a player, and what the player may answer."""

import types
from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import chain
from typing import Literal

from msgspec import Struct, structs

from sinaiwar.engine.dice import Roll
from sinaiwar.engine.reasons import Refusal
from sinaiwar.hexes import Hex

Plan = tuple[tuple[str, tuple[str, ...]], ...]
"""The content of a draft: named boxes, each with an ordered list of pieces or places."""

Manner = Literal["button", "pick", "step", "strike"]
"""How an option is offered: as a button, by a click on its piece or hex, as one step of a move,
or as an act against a hex, which is confirmed after its forecast."""


class IllegalChoice(ValueError):
    """The choice is not among the options of the pending decision. Nothing has changed."""


class Option(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    verb: str
    piece: str | None = None
    hex: Hex | None = None
    word: str | None = None
    label: str = ""
    manner: Manner = "button"
    plan: Plan | None = None

    @property
    def answer(self) -> "Option":
        """What a save keeps of this option: its meaning, without its wording."""
        return Option(self.verb, self.piece, self.hex, self.word, plan=self.plan)

    def __str__(self) -> str:
        return self.label or " ".join(filter(None, (self.verb, self.piece, self.hex, self.word)))


class Batch(Struct, frozen=True):
    """Several of a decision's options that one button takes in turn, as one action."""

    label: str
    key: str
    options: tuple[Option, ...]


class Draft(Struct, frozen=True):
    """A plan that is edited freely and committed whole. The options are legal proposals."""

    proposal: Plan
    commit_label: str
    on_board: str = ""
    """The display on which its pieces are moved between boxes. If empty, it is edited on the
    map, where a click sends a piece on to the next box."""

    def commit(self, plan: Plan) -> Option:
        """The option that commits an edited plan."""
        return Option("commit", label=self.commit_label, plan=plan)


class Decision(Struct, frozen=True):
    side: str
    topic: str
    prompt: str
    rule: str
    options: tuple[Option, ...] = ()
    hint: str = ""
    default: Option | None = None
    """A sensible answer, one key away."""
    piece: str | None = None
    """The piece that the decision is about."""
    hexes: tuple[Hex, ...] = ()
    """Where on the map it is."""
    board: str = ""
    """The display on which it is best made."""
    secret: bool = False
    """The other player must not watch."""
    routine: str = ""
    """If a standing order may answer it, what the question is called."""
    draft: Draft | None = None
    bluff: bool = False
    """There is nothing to choose. It is asked only so that the pause gives nothing away."""
    formality: bool = False
    """Its one option only leads to the real decision. Play stops at it only after a `cancel`."""
    roll: Roll | None = None
    """The players roll these dice themselves. Beside the one option, `rolled` answers it."""


THROW = Option("throw", label="Roll for me")


def rolled(*faces: int) -> Option:
    """The answer that gives the faces of the players' own dice."""
    return Option("rolled", word=" ".join(map(str, faces)))


def faces_of(option: Option, roll: Roll) -> tuple[int, ...] | None:
    """None unless the option gives a face for each of these dice."""
    words, known = (option.word or "").split(), {str(n + 1): n + 1 for n in range(roll.sides)}
    faces = tuple(known[word] for word in words if word in known)
    return faces if len(faces) == roll.dice and option.answer == rolled(*faces) else None


Offers = Callable[[str | None], Iterable[Option]]
Outline = Callable[[], Iterable[Option]]


class Question(Struct):
    """A decision as a rule poses it."""

    decision: Decision
    offers: Offers | None = None
    """Lists the options on demand: those of one piece, or with None all of them. The steps of a
    move then pay only for the piece that moves."""
    check: Callable[[Plan], Sequence[Refusal]] | None = None
    always: bool = False
    """Ask even when there is one option, so that the pause gives nothing away."""
    outline: Outline | None = None
    """Lists what the window needs before a piece is selected: all the options, but for any
    buttons of the pieces that have a step."""
    _outlined: Decision | None = None

    def outlined(self) -> Decision:
        if self.outline is None:
            return self.listed()
        if self._outlined is None:
            self._outlined = self._offering(self.outline())
        return self._outlined

    def options_of(self, piece: str | None) -> list[Option]:
        options = self.offers(piece) if self.offers else self.decision.options
        return [option for option in options if option.piece == piece]

    def _offering(self, found: Iterable[Option]) -> Decision:
        options = tuple(found)
        default = self.decision.default if self.decision.default in options else None
        return structs.replace(self.decision, options=options, default=default)

    def listed(self) -> Decision:
        if self.offers is not None:
            self.decision, self.offers = self._offering(self.offers(None)), None
        if not self.decision.options:
            raise RuntimeError(f"'{self.decision.prompt}' has no option")
        return self.decision

    def require(self, option: Option) -> None:
        """Raise `IllegalChoice`, with the reason, unless the option is legal."""
        if self.match(option) is None:
            faults = self.check(option.plan) if self.check and option.plan else []
            why = "; ".join(map(str, faults)) or f"it does not answer: {self.decision.prompt}"
            raise IllegalChoice(f"'{option}' is not legal: {why}")

    def match(self, option: Option) -> Option | None:
        """The legal option that means the same as `option`."""
        answer = option.answer
        draft, roll = self.decision.draft, self.decision.roll
        if roll and faces_of(option, roll):
            return answer
        if draft and self.check and option.plan and answer == draft.commit(option.plan).answer:
            return None if self.check(option.plan) else draft.commit(option.plan)
        options: Iterable[Option] = self.decision.options
        if self.offers:
            outlined = self._outlined.options if self._outlined else ()
            options = chain(outlined, self.offers(option.piece))
        return next((o for o in options if o.verb == option.verb and o.answer == answer), None)


@types.coroutine
def ask(
    decision: Decision,
    *,
    offers: Offers | None = None,
    check: Callable[[Plan], Sequence[Refusal]] | None = None,
    always: bool = False,
    outline: Outline | None = None,
) -> Generator[Question, Option, Option]:
    """Stop until the player has chosen. A lone option with no secret to keep is taken for him."""
    return (yield Question(decision, offers, check, always, outline))
