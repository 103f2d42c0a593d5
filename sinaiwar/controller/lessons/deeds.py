"""Finds what an act of a lesson comes to in the position at hand."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from sinaiwar.controller.lessons.script import ANY, ENEMY, SUGGESTED, Act
from sinaiwar.controller.sight import Sight
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.ruleset import Reach
from sinaiwar.hexes import Grid, Hex

_MOST_FORECASTS = 24


class Deed(Struct, frozen=True):
    options: tuple[Option, ...]
    """One answer, or the steps of a move."""
    mover: str = ""
    destination: Hex = ""


class Prospect(Struct):
    """A decision, as the side that must make it sees the map."""

    decision: Decision
    sight: Sight
    grid: Grid

    def deed(self, act: Act) -> Deed | None:
        if act.take == SUGGESTED:
            return self.suggested()
        if act.take:
            return self._taking(act)
        return next(filter(None, (self._moving(act, id) for id in self._movers(act))), None)

    def suggested(self) -> Deed:
        """Where nothing but moving will do, it is a short move."""
        option = self.decision.default or self.decision.options[0]
        if option.manner == "step" and option.hex:
            for piece in self._movers(Act(move=ANY)):
                reach = self.sight.guide.reach(piece)
                hexes = sorted(reach.costs if reach else (), key=partial(self._range, option.hex))
                if reach and (deed := _first_move(piece, reach, hexes)):
                    return deed
        return Deed((option,))

    def _taking(self, act: Act) -> Deed | None:
        able = [
            option
            for option in self.decision.options
            if option.verb == act.take and act.piece in ("", option.piece)
        ]
        if act.near:
            ranges = [self._range(option.hex, act.near) for option in able]
            able = [o for o, each in zip(able, ranges, strict=True) if each == min(ranges)]
        if self.decision.default in able:
            return self.suggested()
        return Deed((max(able[:_MOST_FORECASTS], key=self._promise),)) if able else None

    def _promise(self, option: Option) -> float:
        odds = self.sight.forecast(option) if option.manner == "strike" else None
        worth = {"good": 1, "bad": -1}
        return sum(worth.get(c.tone, 0) * c.probability for c in odds.chances) if odds else 0

    def _range(self, hex: Hex | None, other: Hex) -> float:
        on_map = hex and hex in self.grid and other in self.grid
        return self.grid.distance(hex, other) if hex and on_map else float("inf")

    def _movers(self, act: Act) -> list[str]:
        stepping = (o.piece for o in self.decision.options if o.piece and o.manner == "step")
        return [id for id in dict.fromkeys(stepping) if act.move in (ANY, id)]

    def _moving(self, act: Act, piece: str) -> Deed | None:
        guide = self.sight.guide
        return self.move_within(act, piece, guide.reach_together([piece, *guide.stack_with(piece)]))

    def move_within(self, act: Act, piece: str, reach: Reach | None) -> Deed | None:
        """None unless the piece can get nearer to where it is bound."""
        start = self.sight.hexes.get(piece)
        goals = self.hexes_named(act.to, start)[:1]
        if not (reach and start and goals):
            return None

        def miss(hex: Hex) -> float:
            return abs(self._range(hex, goals[0]) - act.stop_short)

        open_ = (hex for hex, cost in reach.costs.items() if not (act.shun and act.shun in cost))
        nearer = [hex for hex in open_ if miss(hex) < miss(start)]
        nearer.sort(key=lambda hex: (miss(hex), self._range(hex, start), hex))
        return _first_move(piece, reach, nearer)

    def hexes_named(self, name: str, origin: Hex | None = None) -> Sequence[Hex]:
        """The nearest to `origin` comes first."""
        if name != ENEMY:
            hex = self.sight.hexes.get(name, name)
            return [hex] if hex in self.grid else []
        hostile = (
            stack.hex
            for stack in self.sight.scene.stacks
            if stack.counters[0].side not in (None, self.decision.side)
        )
        return sorted(hostile, key=lambda hex: (self._range(origin, hex), hex))


def _first_move(piece: str, reach: Reach, hexes: Sequence[Hex]) -> Deed | None:
    deeds = (Deed(reach.route(hex).options, piece, hex) for hex in hexes)
    return next((deed for deed in deeds if deed.options), None)
