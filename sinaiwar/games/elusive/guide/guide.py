"""The window's one door into a view of Elusive Victory."""

from collections.abc import Callable, Container, Sequence

from sinaiwar.engine.boards import Board
from sinaiwar.engine.decisions import Decision, Option, Plan
from sinaiwar.engine.reasons import Forecast, Refusal
from sinaiwar.engine.ruleset import Guide, Reach, Route
from sinaiwar.engine.scene import Overlay, Scene
from sinaiwar.games.elusive.display.scene import describe, scene
from sinaiwar.games.elusive.guide import (
    alternatives,
    cautions,
    forecasts,
    reach,
    refusals,
    route_forecasts,
    temptation,
)
from sinaiwar.games.elusive.guide.onlooker import OnlookerGuide
from sinaiwar.games.elusive.guide.overlays import overlays
from sinaiwar.games.elusive.position import Position
from sinaiwar.hexes import Hex

_KEYS = {
    "ahead": "F", "left": "Q", "right": "E", "climb": "U", "descend": "J", "dive": "V", "auto": "A",
    "take_off": "T",
}  # fmt: skip
_FOLDERS = {"decoy": "More…", "offer": "More…", "asks": "Ask me…", "side_order": "Orders…"}


class ElusiveGuide(Guide):
    def __init__(self, position: Position) -> None:
        self.position = position

    def scene(self) -> Scene:
        return scene(self.position)

    def boards(self) -> Sequence[Board]:
        from sinaiwar.games.elusive.display.boards import boards  # not needed at launch

        return boards(self.position)

    def describe(self, hex: Hex) -> str:
        return describe(self.position, hex)

    def overlays(self, piece: str | None, only: Container[str] | None = None) -> Sequence[Overlay]:
        return overlays(self.position, piece, only)

    def reach(self, piece: str, via: Sequence[Hex] = ()) -> Reach | None:
        return reach.reach(self.position, piece, via)

    def forecast(self, option: Option) -> Forecast | None:
        return forecasts.forecast(self.position, option)

    def forecast_route(self, piece: str, route: Route) -> Forecast | None:
        flight = self.position.state.flights.get(piece)
        flying = flight and flight.sheet and self.position.state.mover and route.options
        return route_forecasts.forecast(self.position, flight, route) if flight and flying else None

    def why_not(self, decision: Decision, piece: str | None, hex: Hex | None) -> Refusal:
        return refusals.why_not(self.position, decision, piece, hex)

    def ruled_out(self, piece: str, hex: Hex) -> Sequence[tuple[str, Refusal]]:
        return alternatives.ruled_out(self.position, piece, hex)

    def caution(self, decision: Decision, option: Option) -> str:
        return cautions.caution(self.position, decision, option)

    def is_private(self, option: Option) -> bool:
        return False

    def is_setting(self, option: Option) -> bool:
        return option.verb in ("asks", "side_order", "offer", "decoy")

    def folder(self, option: Option) -> str:
        return "Buy…" if option.verb == "buy" and option.word else _FOLDERS.get(option.verb, "")

    def shortcut(self, option: Option) -> str | None:
        """In the Movement Phase a key means one thing, so that a slip cannot jettison or abort."""
        if option.verb in ("lift", "enter", "press"):
            return None
        if (option.verb, option.word) == ("order", "height"):
            return "H"
        if option.verb == "face":
            return _KEYS["left" if option.word == "-30" else "right"]
        if option.verb == "speed" and option.word:
            return option.word[1:] * (option.word[0] == "c")
        listed = self.position.state.mover or option.manner == "strike"
        return _KEYS.get(option.verb, "" if listed else None)

    def watched(self, public: Callable[[], Guide]) -> Guide:
        return OnlookerGuide(self.position, self, public())

    def advice(self, decision: Decision, piece: str) -> str:
        verbs = {option.verb for option in decision.options if option.piece == piece}
        if "speed" in verbs:
            return "Click a numbered hex, or choose a speed first. D marks a hex that needs dash."
        return ""

    def private_stock(self, decision: Decision) -> tuple[str, str] | None:
        return None

    def arranged(self, decision: Decision, plan: Plan) -> Guide:
        return self  # its plans are edited in the state, a choice at a time

    def weigh(self, decision: Decision) -> Sequence[float]:
        return temptation.weigh(decision)
