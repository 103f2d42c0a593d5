"""A player's guide while his opponent watches: it draws the public view, and acts on his own."""

from collections.abc import Container, Sequence
from functools import cached_property

from sinaiwar.engine.boards import Board
from sinaiwar.engine.decisions import Decision, Option, Plan
from sinaiwar.engine.reasons import Forecast, Refusal
from sinaiwar.engine.ruleset import Guide, Reach, Route
from sinaiwar.engine.scene import Overlay, Scene
from sinaiwar.games.elusive.geometry import distance, hexes_of
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import Flight
from sinaiwar.hexes import Hex

_PRIVATE = (
    "abort", "dismiss", "release", "jettison", "evade", "join", "hover", "set_down", "land",
    "order",
)  # fmt: skip


class BlindReach(Reach):
    """It lights all that the speed allows, since the true reach tells a flight's type and task."""

    def __init__(self, position: Position, flight: Flight, true: Reach) -> None:
        self._position, self._flight, self._true = position, flight, true

    @cached_property
    def costs(self) -> dict[Hex, str]:
        position, spot, move = self._position, self._flight.spot, self._position.state.move
        fastest = max(max(card.clean.dash) for card in position.cards.aircraft.values())
        most = move.pose.left if move else fastest
        near = position.grid.within(hexes_of(spot)[0], most + 1)
        return {hex: "" for hex in near if 0 < distance(spot, hex) <= most}

    @property
    def stops(self) -> frozenset[Hex]:
        return frozenset()

    def route(self, destination: Hex) -> Route:
        options = self._true.route(destination).options if destination in self._true.costs else ()
        return Route(options, ((self._flight.spot, ""), (destination, "")))


class OnlookerGuide(Guide):
    def __init__(self, position: Position, own: Guide, public: Guide) -> None:
        self._position, self._own, self._public = position, own, public

    def scene(self) -> Scene:
        return self._public.scene()

    def boards(self) -> Sequence[Board]:
        return self._public.boards()

    def describe(self, hex: Hex) -> str:
        return self._public.describe(hex)

    def overlays(self, piece: str | None, only: Container[str] | None = None) -> Sequence[Overlay]:
        return self._public.overlays(piece, only)

    def reach(self, piece: str, via: Sequence[Hex] = ()) -> Reach | None:
        true = self._own.reach(piece, via)
        return true and BlindReach(self._position, self._position.state.flights[piece], true)

    def forecast(self, option: Option) -> Forecast | None:
        return None

    def forecast_route(self, piece: str, route: Route) -> Forecast | None:
        return None

    def why_not(self, decision: Decision, piece: str | None, hex: Hex | None) -> Refusal:
        return Refusal("Not now. Peek (P) and try again to see why")

    def ruled_out(self, piece: str, hex: Hex) -> Sequence[tuple[str, Refusal]]:
        return ()

    def caution(self, decision: Decision, option: Option) -> str:
        return ""

    def is_private(self, option: Option) -> bool:
        if option.piece is None:
            return option.verb == "side_order"
        return (
            option.manner == "strike" or option.verb in _PRIVATE or option.piece not in self._seen
        )

    @cached_property
    def _seen(self) -> set[str]:
        return {counter.id for stack in self.scene().stacks for counter in stack.counters}

    def advice(self, decision: Decision, piece: str) -> str:
        return "Click where it is to go."

    def shortcut(self, option: Option) -> str | None:
        return None if option.verb == "speed" else self._own.shortcut(option)

    def folder(self, option: Option) -> str:
        return self._own.folder(option)

    def private_stock(self, decision: Decision) -> tuple[str, str] | None:
        return "the log sheet: speeds, attacks and orders", ""

    def arranged(self, decision: Decision, plan: Plan) -> Guide:
        return self

    def weigh(self, decision: Decision) -> Sequence[float]:
        return self._own.weigh(decision)
