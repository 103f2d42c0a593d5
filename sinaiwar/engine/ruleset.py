"""What a game must offer the engine and the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from datetime import date
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct, msgpack

from sinaiwar.content.charts import Chart
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.dates import month_name
from sinaiwar.content.maps import HexMap
from sinaiwar.content.reader import Document
from sinaiwar.engine.boards import Board
from sinaiwar.engine.decisions import Batch, Decision, Option, Plan
from sinaiwar.engine.history import Parts, parts_of
from sinaiwar.engine.log import EVERYTHING, Clerk
from sinaiwar.engine.reasons import Forecast, Refusal
from sinaiwar.engine.rule_options import RuleOption
from sinaiwar.engine.scene import Overlay, Scene
from sinaiwar.hexes import Hex

if TYPE_CHECKING:
    from sinaiwar.engine.doctrine import Doctrine
    from sinaiwar.engine.explainer import Explainer
    from sinaiwar.engine.game_box import GameBox
    from sinaiwar.engine.surveyor import Surveyor
    from sinaiwar.engine.tally import Measure
    from sinaiwar.engine.umpire import Umpire

S = TypeVar("S")

SIDES = ("israeli", "arab")
DRAW = "draw"


def other(side: str) -> str:
    return SIDES[side == SIDES[0]]


class Outcome(Struct, frozen=True):
    winner: str
    """A side, or `draw`."""
    reason: str
    rule: str = ""
    victor: str = ""
    """What the winning player is called, if he did not play one side throughout."""


class Listing(Struct, frozen=True):
    """A scenario as the library shows it."""

    id: str
    game: str
    title: str
    number: str
    description: str
    first_day: date
    last_day: date | None
    turns: int
    """The usual most, where the end is not fixed."""

    @property
    def dates(self) -> str:
        first, last = self.first_day, self.last_day
        if last is None:
            return f"from {first.day} {month_name(first)} {first.year}"
        if first == last:
            return f"{first.day} {month_name(first)} {first.year}"
        month = "" if first.month == last.month else f" {month_name(first)}"
        return f"{first.day}{month}–{last.day} {month_name(last)} {last.year}"

    @property
    def length(self) -> str:
        return f"{'' if self.last_day else 'up to '}{self.turns} turn{'s' * (self.turns != 1)}"


class PieceReport(Struct, frozen=True):
    id: str | None
    name: str | None
    side: str
    kind: str
    map: str | None
    hex: Hex | None


class Route(Struct, frozen=True):
    """A way to a destination: the options that take a piece there, and how to show them."""

    options: tuple[Option, ...]
    path: tuple[tuple[Hex, str], ...]
    """Each hex from the start, or the `Stack.place` of a hexside, with the cost so far."""
    stops: bool = False
    warning: str = ""


class Reach(ABC):
    """Where a piece can go."""

    @property
    @abstractmethod
    def costs(self) -> dict[Hex, str]:
        """Each destination, with its cost as the player reads it."""

    @property
    @abstractmethod
    def stops(self) -> frozenset[Hex]:
        """The destinations at which the move must end."""

    @abstractmethod
    def route(self, destination: Hex) -> Route: ...


class Placing(Reach):
    """For what is simply picked up and put down."""

    def __init__(self, hexes: Sequence[Hex], lifting: Sequence[Option], verb: str) -> None:
        self._hexes, self._lifting, self._verb = hexes, lifting, verb

    @cached_property
    def costs(self) -> dict[Hex, str]:
        return dict.fromkeys(self._hexes, "")

    @property
    def stops(self) -> frozenset[Hex]:
        return frozenset()

    def route(self, destination: Hex) -> Route:
        last = Option(self._verb, self._lifting[0].piece, destination)
        return Route((*self._lifting, last), ((destination, ""),))


class Guide(ABC):
    """Everything the window can learn from one view. It never changes the view."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def boards(self) -> Sequence[Board]: ...

    @abstractmethod
    def describe(self, hex: Hex) -> str: ...

    @abstractmethod
    def overlays(self, piece: str | None, only: Container[str] | None = None) -> Sequence[Overlay]:
        """The overlays that a player may switch on, for a piece or for whatever is active.

        Given `only`, those with other titles are left empty.
        """

    @abstractmethod
    def reach(self, piece: str, via: Sequence[Hex] = ()) -> Reach | None:
        """Where a piece can end its move after passing the waypoints `via`."""

    def stack_with(self, piece: str) -> Sequence[str]:
        """The other pieces that would move with this one, in a game where stacks move together."""
        return ()

    def formation_with(self, piece: str) -> Sequence[str]:
        """The other pieces of its formation that can still move, wherever they are."""
        return ()

    def reach_together(self, pieces: Sequence[str], via: Sequence[Hex] = ()) -> Reach | None:
        """For several pieces at once. The first is the one that was selected."""
        return self.reach(pieces[0], via)

    @abstractmethod
    def forecast(self, option: Option) -> Forecast | None: ...

    @abstractmethod
    def forecast_route(self, piece: str, route: Route) -> Forecast | None:
        """The roll that the end of a move would bring on or alter."""

    @abstractmethod
    def why_not(self, decision: Decision, piece: str | None, hex: Hex | None) -> Refusal:
        """Why the decision offers nothing for this piece, or for this piece in this hex."""

    @abstractmethod
    def ruled_out(self, piece: str, hex: Hex) -> Sequence[tuple[str, Refusal]]:
        """The acts against a hex that a player might expect of a piece, and why each is barred."""

    @abstractmethod
    def caution(self, decision: Decision, option: Option) -> str:
        """What an option would throw away, if that is worth a second thought."""

    @abstractmethod
    def is_private(self, option: Option) -> bool:
        """Whether an onlooker would learn a secret from seeing this option offered."""

    def is_setting(self, option: Option) -> bool:
        """Whether it leaves the question open, and so cannot become a standing order."""
        return False

    def advice(self, decision: Decision, piece: str) -> str:
        """A hint about the selected piece, to take the place of the decision's own."""
        return ""

    def shortcut(self, option: Option) -> str | None:
        """The key for an option, which may be empty. A step or strike with one gets a button."""
        return None

    def batches(self, decision: Decision, piece: str) -> Sequence[Batch]:
        """What can be done at one stroke to a piece and its fellows."""
        return ()

    def watched(self, public: "Callable[[], Guide]") -> "Guide":
        """For while the other player looks on, in a game whose counters' faces are secret."""
        return self

    def folder(self, option: Option) -> str:
        """For a button that is seldom wanted, the label of one that brings out all its kind."""
        return ""

    @abstractmethod
    def private_stock(self, decision: Decision) -> tuple[str, str] | None:
        """The name and amount of what private options would spend. The name must be public."""

    @abstractmethod
    def arranged(self, decision: Decision, plan: Plan) -> "Guide":
        """This view as it would be with a draft's plan in place."""

    @abstractmethod
    def weigh(self, decision: Decision) -> Sequence[float]:
        """How often a random player should take each option, so that he closes and fights.

        It uses no secret, so it can be asked of the whole state, which is quicker than a view.
        """


class Ruleset(ABC, Generic[S]):
    """The rules of one game, set for one scenario. `S` is the game's state."""

    state_type: type[S]
    listing: Listing
    source: Document
    """The scenario's file."""
    game: "GameBox"
    own: ComponentSet
    """The owner's values that it is played with."""
    maps: dict[str, HexMap]
    options: Sequence[RuleOption] = ()
    """Those that would make a difference to this scenario."""

    @abstractmethod
    def start(self, options: Sequence[str] = ()) -> S: ...

    def charts(self) -> Mapping[str, Chart]:
        return self.game.charts(self.own)

    def laid_out(self) -> S:
        """The set-up for study, where the game starts before there is much of one."""
        return self.start()

    def pack(self, state: S) -> Parts:
        """It is needed at every step, so a large game keeps the parts that have not changed."""
        return parts_of(state)

    def options_in(self, state: S) -> Sequence[str]:
        """The ids of the options that this game was started with."""
        return ()

    def seat(self, state: S, side: str) -> str:
        """The side by which `winner` and `score` know whoever plays this one just now."""
        return side

    def player(self, state: S, side: str) -> str:
        """Who plays a side just now, where the players do not each have one side; else empty."""
        return ""

    @abstractmethod
    async def step(self, state: S, clerk: Clerk) -> None:
        """Read the cursor in `state`, carry out one small thing, and return."""

    @abstractmethod
    def redact(self, state: S, viewer: str) -> S:
        """Cut from `state`, a copy that it may change, all that the viewer may not know."""

    @abstractmethod
    def vary_secrets(self, state: S, viewer: str, random: Random) -> bool:
        """Change only what the viewer may not know, and say whether there was any such thing.

        `redact` is tested against this, so the two must not share their reasoning.
        """

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def score(self, state: S) -> int:
        """The margin in the scenario's measure of victory; higher is better for Israel."""

    @abstractmethod
    def turn(self, state: S) -> int: ...

    def printed_turn(self, state: S) -> int:
        """As the game's own track numbers it, where `turn` counts from the scenario's start."""
        return self.turn(state)

    @abstractmethod
    def pieces(self, state: S) -> list[PieceReport]: ...

    @abstractmethod
    def faults(self, state: S) -> list[str]:
        """The invariants that `state` breaks."""

    @abstractmethod
    def guide(self, state: S) -> Guide: ...

    def guide_for(self, state: S, viewer: str) -> Guide:
        """A guide to one viewer's copy of the true state. It is needed at every click, so a large
        game reuses its work on the last one."""
        copy = msgpack.decode(msgpack.encode(self.pack(state)), type=self.state_type)
        return self.guide(copy if viewer == EVERYTHING else self.redact(copy, viewer))

    def forget(self) -> None:
        """Drop the remembered results that pile up in a long sitting. Play is not affected."""

    def umpire(self, state: S) -> "Umpire":
        """What may be changed by hand in this state, which it edits."""
        raise NotImplementedError

    def doctrine(self) -> "Doctrine":
        """How the computer plays one side."""
        raise NotImplementedError

    def tally(self, state: S) -> "Sequence[Measure]":
        """Victory points and losses so far, from one view."""
        return ()

    def surveyor(self, state: S) -> "Surveyor":
        """Ranges, sight lines and the order of battle, from one view."""
        raise NotImplementedError

    def explainer(self, state: S) -> "Explainer":
        """Why things stand as they do, from one view."""
        raise NotImplementedError
