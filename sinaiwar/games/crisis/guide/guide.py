"""The window's one door into a view of Crisis: Sinai 1973."""

from collections.abc import Callable, Container, Sequence

import msgspec

from sinaiwar.engine.boards import Board
from sinaiwar.engine.decisions import Decision, Option, Plan
from sinaiwar.engine.reasons import Forecast, Refusal
from sinaiwar.engine.ruleset import SIDES, Guide, Reach, Route
from sinaiwar.engine.scene import Overlay, Scene
from sinaiwar.games.crisis.air import defences, golan
from sinaiwar.games.crisis.basics import sectors
from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.display.scene import scene
from sinaiwar.games.crisis.guide import cautions, forecasts, overlays, reach, refusals, temptation
from sinaiwar.games.crisis.position import SIDE_NAMES, Position
from sinaiwar.games.crisis.state import ARAB, State
from sinaiwar.hexes import Hex


class CrisisGuide(Guide):
    def __init__(self, position: Position) -> None:
        self.position, self._pieces = position, position.state.pieces

    def scene(self) -> Scene:
        return scene(self.position)

    def boards(self) -> Sequence[Board]:
        from sinaiwar.games.crisis.display.boards import boards  # not needed at launch

        return boards(self.position)

    def describe(self, hex: Hex) -> str:
        position, land = self.position, self.position.land
        if hex not in land.grid:
            return "not in play"
        features, around = land.map.features, land.grid.neighbours[hex]
        terrain, cover = land.chart.row(land.terrain[hex]).label, land.combat_modifier(hex)
        parts = [
            ", ".join(
                [
                    terrain + f" (Combat Modifier {cover})" * bool(cover),
                    *sorted(set(land.ways.get(hex, {}).values())),
                ]
            )
        ]
        parts += sorted(
            {f"{kind} hexside" for near in around for kind in land.hexsides.get((hex, near), ())}
        )
        parts += dict.fromkeys(place.name for place in features.places if place.hex == hex)
        for site in (site for site in features.sites if site.hex == hex):
            name = site.name if site.kind == "strongpoint" else site.label
            parts.append(f"{features.legend[site.kind].label} {name}".strip())
        for bridge in position.state.bridges.values():
            if hex in bridges.ends(bridge):
                costs = " ".join(f"+{cost}" for cost in bridges.costs_left(position, bridge))
                parts.append(f"{bridges.name(position, bridge)}: {costs or 'Blocked'}")
        if hex not in land.water:
            side = controller(position, hex)
            parts.append(f"{SIDE_NAMES[side]} control" if side in SIDES else "disputed")
        parts.append(f"{sectors.SECTOR_NAMES[sectors.sector_of(position, hex)]} Sector")
        if position.plays("air") and defences.under_sams(position, ARAB, hex):
            parts.append(f"{land.radar_zones[hex]} SAM zone")
        return " · ".join(parts)

    def overlays(self, piece: str | None, only: Container[str] | None = None) -> Sequence[Overlay]:
        return overlays.overlays(self.position, self._pieces.get(piece or ""), only)

    def reach(self, piece: str, via: Sequence[Hex] = ()) -> Reach | None:
        return self.reach_together([piece], via)

    def stack_with(self, piece: str) -> Sequence[str]:
        return reach.stack_with(self.position, piece)

    def formation_with(self, piece: str) -> Sequence[str]:
        return reach.formation_with(self.position, piece)

    def reach_together(self, pieces: Sequence[str], via: Sequence[Hex] = ()) -> Reach | None:
        return reach.reach(self.position, pieces, via)

    def forecast(self, option: Option) -> Forecast | None:
        return forecasts.forecast(self.position, option)

    def forecast_route(self, piece: str, route: Route) -> Forecast | None:
        return None  # a move brings on no roll but an ambush, which is the enemy's secret

    def why_not(self, decision: Decision, piece: str | None, hex: Hex | None) -> Refusal:
        return refusals.why_not(self.position, decision, self._pieces.get(piece or ""), hex)

    def ruled_out(self, piece: str, hex: Hex) -> Sequence[tuple[str, Refusal]]:
        return ()  # attacks are aimed at hexes, so no piece has acts of its own to rule out

    def caution(self, decision: Decision, option: Option) -> str:
        return cautions.caution(self.position, decision, option)

    def watched(self, public: Callable[[], Guide]) -> Guide:
        """Until it is committed, a defence's support may lie buried (1.2)."""
        battle = self.position.state.battle
        return (
            _Overlooked(self.position, public()) if battle and battle.stage == "support" else self
        )

    def is_private(self, option: Option) -> bool:
        return option.verb in ("present", "stance")

    def advice(self, decision: Decision, piece: str) -> str:
        own = (option for option in decision.options if option.piece == piece)
        for option in own:
            if option.verb == "cross":
                return f"Click the far bank to {'ferry it' if option.word else 'cross'}."
            if option.verb == "rebuild":
                return f"Click a lit {'HQ' if option.word else 'Entry Hex'} to rebuild it."
        return ""

    def folder(self, option: Option) -> str:
        return "GHQ Reserve…" if option.verb == "release" else ""

    def private_stock(self, decision: Decision) -> tuple[str, str] | None:
        return None

    def arranged(self, decision: Decision, plan: Plan) -> Guide:
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(self.position.state), type=State)
        position = Position(self.position.theatre, state)
        golan.arrange(position, plan)
        return CrisisGuide(position)

    def weigh(self, decision: Decision) -> Sequence[float]:
        return temptation.weigh(self.position, decision)


class _Overlooked(CrisisGuide):
    """The attacker is looking on, so the forecast is the one that both players could make."""

    def __init__(self, position: Position, public: Guide) -> None:
        super().__init__(position)
        self._public = public

    def forecast(self, option: Option) -> Forecast | None:
        return self._public.forecast(option)
