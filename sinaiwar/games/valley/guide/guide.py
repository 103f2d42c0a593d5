"""The window's one door into a view of Valley of Tears."""

from collections.abc import Container, Sequence

import msgspec

from sinaiwar.engine.boards import Board
from sinaiwar.engine.decisions import Batch, Decision, Option, Plan
from sinaiwar.engine.reasons import Forecast, Refusal
from sinaiwar.engine.ruleset import Guide, Reach, Route
from sinaiwar.engine.scene import Overlay, Scene
from sinaiwar.games.valley.air import tasking
from sinaiwar.games.valley.display.scene import scene
from sinaiwar.games.valley.guide import (
    alternatives,
    cautions,
    flipping,
    forecasts,
    overlays,
    reach,
    refusals,
    temptation,
)
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import State
from sinaiwar.games.valley.turn import sides
from sinaiwar.hexes import Hex


class ValleyGuide(Guide):
    def __init__(self, position: Position) -> None:
        self.position, self._pieces = position, position.state.pieces

    def scene(self) -> Scene:
        return scene(self.position)

    def boards(self) -> Sequence[Board]:
        from sinaiwar.games.valley.display.boards import boards  # not needed at launch

        return boards(self.position)

    def describe(self, hex: Hex) -> str:
        position = self.position
        land = position.lands[position.front_of(hex)]
        features, front = land.map.features, position.state.fronts[land.map.id]
        roads = {kind for kinds in land.roads.get(hex, {}).values() for kind in kinds}
        sides_kinds = {
            kind
            for near in land.map.grid.neighbours[hex]
            for kind in land.hexsides.get((hex, near), ())
        }
        terrain = [
            features.legend[kind].label.lower() for kind in (*land.terrain(hex), *sorted(roads))
        ]
        parts = [", ".join(terrain if land.terrain(hex) else ["open", *terrain])]
        parts += [land.chart.row(kind).label for kind in sorted(sides_kinds)]
        crossings = (c for c in position.ground(front.id).crossings if hex in (c.a, c.b))
        parts += [f"{'ferry' if c.ferry else 'bridge'} {c.a}–{c.b}" for c in crossings]
        parts += dict.fromkeys(place.name for place in features.places if place.hex == hex)
        for site in (site for site in features.sites if hex in (site.hex, site.across)):
            if site.kind == "road_bridge":
                parts.append(f"bridge {site.hex}–{site.across}")
            elif site.kind == "sam_control":
                parts.append("SAM Control" + ", destroyed" * (hex in front.sam_controls_destroyed))
        parts += ["Key Terrain"] * land.is_key(hex)
        if hex in front.control:
            scorers = " and ".join(
                SIDE_NAMES[s.side] for s in land.map.sites("victory") if s.hex == hex and s.side
            )
            parts.append(f"{scorers} victory hex, held by the {SIDE_NAMES[front.control[hex]]}s")
        parts += [f"Entry Area {site.label}" for site in land.map.sites("entry") if site.hex == hex]
        extra = land.set_up.supply_sources.items()
        parts += [f"{SIDE_NAMES[side]} Supply Source" for side, hexes in extra if hex in hexes]
        parts.append(f"{'inside' if land.inside_sam(hex) else 'outside'} the SAM Boundary")
        return " · ".join(parts if hex in land.grid else [*parts, "not in play"])

    def overlays(self, piece: str | None, only: Container[str] | None = None) -> Sequence[Overlay]:
        return overlays.overlays(self.position, self._pieces.get(piece or ""), only)

    def reach(self, piece: str, via: Sequence[Hex] = ()) -> Reach | None:
        return (
            reach.reach(self.position, self._pieces[piece], via) if piece in self._pieces else None
        )

    def forecast(self, option: Option) -> Forecast | None:
        return forecasts.forecast(self.position, option)

    def forecast_route(self, piece: str, route: Route) -> Forecast | None:
        return forecasts.route_forecast(self.position, self._pieces[piece], route)

    def why_not(self, decision: Decision, piece: str | None, hex: Hex | None) -> Refusal:
        return refusals.why_not(self.position, decision, piece, hex)

    def ruled_out(self, piece: str, hex: Hex) -> Sequence[tuple[str, Refusal]]:
        return alternatives.ruled_out(self.position, self._pieces[piece], hex)

    def caution(self, decision: Decision, option: Option) -> str:
        return cautions.caution(self.position, decision, option)

    def batches(self, decision: Decision, piece: str) -> Sequence[Batch]:
        return tuple(flipping.batches(self.position, decision, piece))

    def is_private(self, option: Option) -> bool:
        return cautions.is_private(option)

    def private_stock(self, decision: Decision) -> tuple[str, str] | None:
        return cautions.private_stock(self.position, decision)

    def arranged(self, decision: Decision, plan: Plan) -> Guide:
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(self.position.state), type=State)
        position = Position(self.position.theatre, state)
        if decision.topic == "tasking":
            tasking.arrange(position, state.agenda[0], plan)
        else:
            sides.arrange(position, plan)
        return ValleyGuide(position)

    def weigh(self, decision: Decision) -> Sequence[float]:
        return temptation.weigh(self.position, decision)
