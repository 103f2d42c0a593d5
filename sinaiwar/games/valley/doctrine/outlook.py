"""One side's reading of one Front: where the enemy is strong, and what is at stake."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import cached_property, wraps
from random import Random
from typing import Any, TypeVar, cast

from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.basics.zones import zones_against
from sinaiwar.games.valley.data.scenario import Arrival
from sinaiwar.games.valley.doctrine import worth
from sinaiwar.games.valley.doctrine.atlas import atlas_of
from sinaiwar.games.valley.doctrine.plan import Plan, plan_for
from sinaiwar.games.valley.position import Position, where
from sinaiwar.games.valley.state import ARAB, ISRAELI, Formation, Piece
from sinaiwar.hexes import Hex

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

CONTACT, STRIKING_DISTANCE = 5, 10
_HALF_DANGER = 14.0
"""The enemy strength at which danger is one half."""
_RAID = 12
_OUTNUMBERED, _HASTE = 1.5, 0.6
_SPENT, _FAR_OFF = 0.1, 0.5
"""In a last stand, the weight of an enemy who will not move again, and of one far off."""
_LIKELY_CEASEFIRE = date(1973, 10, 23)
_RALLY = 1.5
"""The hexes that Syria might yet win back, if it is as strong as Israel."""
_ENDGAME = 5
"""The days in which a hex that is taken may be expected to stay ours."""


class Outlook:
    """It lasts for one decision. `tables` lasts longer, and holds readings of the charts."""

    def __init__(
        self, position: Position, front: str, side: str, whim: Random, tables: dict[object, Any]
    ) -> None:
        self.position, self.front, self.side, self.tables = position, front, side, tables
        self._salt = whim.random()
        self.land, self.ground = position.lands[front], position.ground(front)
        self.grid, self.atlas = self.land.grid, atlas_of(self.land)
        self.zones = zones_against(position, front, side)
        self.control = position.state.fronts[front].control
        self.known: dict[object, Any] = {}

    @cached_property
    def plan(self) -> Plan:
        return plan_for(self.side, self.front, tide_has_turned=self.tide_has_turned)

    @cached_property
    def _scores_the_best_turn(self) -> bool:
        """VoT 4.1b."""
        return self.front == "golan" and self.position.scenario.victory.kind != "arab_points_at_end"

    @cached_property
    def tide_has_turned(self) -> bool:
        """Whether Syria has lost too many hexes, for its strength, to better its best turn."""
        position = self.position
        if not self._scores_the_best_turn:
            return False
        held = len(victory.hexes_held(position, self.front, ARAB))
        ebb = position.state.fronts[self.front].arab_best_turn - held
        return ebb > 0 and ebb * self._might(ISRAELI) > _RALLY * self._might(ARAB)

    def _might(self, side: str) -> float:
        position = self.position
        pieces = position.on_map(self.front, side)
        troops = (piece for piece in pieces if piece.hidden or position.role(piece) == "combat")
        return sum(worth.strength(position, piece) for piece in troops)

    def recall(self, name: object, grounds: object, work_out: Callable[[], T]) -> T:
        """What an earlier decision worked out, if all its `grounds` are still the same."""
        if name not in self.tables or self.tables[name][0] != grounds:
            self.tables[name] = grounds, work_out()
        return cast(T, self.tables[name][1])

    @cached_property
    def enemies(self) -> dict[Hex, float]:
        """The strength of each enemy stack that can still move."""
        position, found = self.position, defaultdict[Hex, float](float)
        for piece in position.on_map(self.front, other(self.side)):
            if self.last_stand and self.is_spent(position.formation_of(piece)):
                continue
            if piece.hidden or (position.role(piece) == "combat" and position.values(piece).ma):
                found[where(piece)] += worth.strength(position, piece)
        return {hex: round(found[hex], 2) for hex in sorted(found)}

    @cached_property
    def last_stand(self) -> bool:
        return self.plan.last_stand and not self.days_left

    def is_spent(self, formation: Formation | None) -> bool:
        """Whether it has had its last Activation of the game."""
        return not self.days_left and formation is not None and formation.status == "done"

    def bearing(self, hex: Hex) -> float:
        """How much the enemy in a hex counts: little, if he is spent and holds no stake."""
        if not self.last_stand or hex in self.stakes:
            return 1.0
        if hex not in self.enemies:
            return _SPENT
        near = any(self.grid.distance(hex, stake) <= CONTACT for stake in self.stakes)
        return 1.0 if near else _FAR_OFF

    @cached_property
    def _pressure(self) -> Mapping[Hex, float]:
        return self.atlas.felt(tuple((hex, each, CONTACT) for hex, each in self.enemies.items()))

    @cached_property
    def invaders(self) -> float:
        """For the Arabs, the enemy's strength on their side of the canal or the Purple Line."""
        if self.side == ISRAELI:
            return 0.0
        return sum(each for hex, each in self.enemies.items() if hex in self.land.arab_side)

    def danger(self, hex: Hex) -> float:
        """From 0, far from the enemy, to nearly 1 in his midst."""
        pressure = self._pressure.get(hex, 0.0)
        return pressure / (pressure + _HALF_DANGER)

    @cached_property
    def _raiding(self) -> Mapping[Hex, float]:
        """Those who are due on the map tomorrow count from where they may enter."""
        coming = [
            (hex, float(len(line.units)))
            for line in self._due_tomorrow
            for hex in self.land.entry_hexes(line.entry)
        ]
        sources = (*self.enemies.items(), *coming)
        return self.atlas.felt(tuple((hex, each, _RAID) for hex, each in sources))

    @cached_property
    def _due_tomorrow(self) -> list[Arrival]:
        return self.arrivals_tomorrow(other(self.side))

    def arrivals_tomorrow(self, side: str) -> list[Arrival]:
        """Its lines of the Order of Arrival, which both sides can read."""
        tomorrow = self.position.state.day + timedelta(days=1)
        lines = self.position.theatre.arrivals
        return [a for a in lines if (a.side, a.day, a.front) == (side, tomorrow, self.front)]

    def peril(self, hex: Hex) -> float:
        """For an HQ or Combat Trains, which one battalion can Jump from a long way off."""
        raiding = self._raiding.get(hex, 0.0)
        return 0.6 * self.danger(hex) + 0.6 * raiding / (raiding + 2 * _HALF_DANGER)

    @cached_property
    def outnumbered(self) -> bool:
        return self._outweighed(_OUTNUMBERED)

    @cached_property
    def counterattacks(self) -> bool:
        odds = self.plan.counterattacks_at
        return odds > 0 and not self._outweighed(odds)

    def _outweighed(self, times: float) -> bool:
        army = self.position.in_play(self.front, self.side)
        return sum(self.enemies.values()) > times * sum(map(self.strength, army))

    def opposition(self, start: Hex, end: Hex) -> float:
        """The most enemy strength that would be met on the way."""
        return max(
            (self._pressure.get(at, 0) for at in self.atlas.milestones(start, end)), default=0
        )

    def threat(self, hex: Hex, reach: int = STRIKING_DISTANCE) -> float:
        """The enemy strength that bears on one hex."""
        shares = self.atlas.around(hex, reach)
        return sum(shares[at] * each for at, each in self.enemies.items() if at in shares)

    @cached_property
    def friends(self) -> list[tuple[Piece, float]]:
        """Our Combat Units on the map, each with its strength."""
        position = self.position
        pieces = position.on_map(self.front, self.side)
        return [(p, worth.strength(position, p)) for p in pieces if position.role(p) == "combat"]

    def backing(self, hex: Hex) -> float:
        """Our own strength that bears on one hex."""
        shares = self.atlas.around(hex, STRIKING_DISTANCE)
        return sum(shares.get(where(piece), 0) * each for piece, each in self.friends)

    def strength(self, formation: Formation) -> float:
        position = self.position
        return sum(
            worth.strength(position, piece)
            for piece in position.members(formation)
            if piece.place in ("map", "waiting") and position.role(piece) == "combat"
        )

    def contact(self, formation: Formation) -> float:
        """How hotly a Formation is engaged: the danger to its three most exposed units."""
        dangers = sorted(self.danger(where(piece)) for piece in self.position.troops(formation))
        return sum(dangers[-3:]) / 3

    @cached_property
    def days_left(self) -> int:
        """After today. Whoever is behind will violate the first Ceasefire (VoT 4.2b)."""
        last, state = self.position.scenario.last_day, self.position.state
        if last:
            return (last - state.day).days
        if state.ceasefires > 1:
            return 0
        return max((_LIKELY_CEASEFIRE - state.day).days, 2)

    @cached_property
    def haste(self) -> float:
        """The share of a victory hex's worth that is gained by taking it today."""
        if not self.days_left:
            return 1.0
        return _HASTE * (1 - self.leisure)

    @cached_property
    def leisure(self) -> float:
        """From 0 to 1, how little is lost by waiting. In the Sinai only the last day scores."""
        if self.front != "sinai" or self.days_left <= _ENDGAME:
            return 0.0
        return 1 - _ENDGAME / self.days_left

    @cached_property
    def needs_bridgehead(self) -> bool:
        kind = self.position.scenario.victory.kind
        return self.side == ISRAELI and self.front == "sinai" and kind.endswith("bridgehead")

    @cached_property
    def keeps_to_its_side(self) -> bool:
        """VoT 3.3: with nothing to score beyond the line, to cross it only frees the reserves.

        On the last day they would come too late.
        """
        free = not (self.needs_bridgehead or victory.israeli_points_count(self.position))
        roused = self.position.state.fronts[self.front].reserves_triggered
        return self.side == ISRAELI and free and not roused and self.days_left > 0

    @cached_property
    def stakes(self) -> dict[Hex, float]:
        """The hexes to fight for, by the points that would change hands with each."""
        conditions, points = self.position.scenario.victory, defaultdict[Hex, float](float)
        counts = {ARAB: 1.0, ISRAELI: 1.0 if victory.israeli_points_count(self.position) else 0.0}
        if conditions.kind == "forts_and_bridgehead":
            counts = dict.fromkeys(counts, 0.3)
            points.update(dict.fromkeys(conditions.forts, 2.0))
        elif self.tide_has_turned:  # Israel still keeps Syria from a second try
            counts[ARAB] = 0.0 if self.side == ARAB else 0.3
        elif self._scores_the_best_turn and self.days_left > _ENDGAME:
            counts[ISRAELI] = 0.0  # they can wait for the end, and Syria's hexes cannot
        for site in self.land.map.sites("victory"):
            if site.hex in self.control and site.side and counts[site.side]:
                points[site.hex] += counts[site.side]
        fancy = Random(self._salt)
        return {hex: each * fancy.uniform(0.92, 1.08) for hex, each in sorted(points.items())}

    @cached_property
    def landing_grounds(self) -> set[Hex]:
        """Where the Order of Arrival lets enemy raiders land tomorrow (VoT 3.4)."""
        return {
            hex
            for line in self._due_tomorrow
            for near in line.near
            if near in self.grid
            for hex in self.grid.within(near, line.radius)
        }

    def holds(self, hex: Hex) -> bool:
        if hex in self.position.scenario.victory.forts:
            garrisoned = bool(self.position.combat_units(hex, ISRAELI))
            return garrisoned == (self.side == ISRAELI)
        return self.control[hex] == self.side

    def must_win(self, hex: Hex) -> bool:
        """Whether we have to fight our way to a stake: the enemy's, or a fort to be relieved."""
        if hex not in self.position.scenario.victory.forts or not self.holds(hex):
            return not self.holds(hex)
        garrison = self.position.combat_units(hex, ISRAELI)
        return bool(garrison) and not any(self.position.values(unit).ma for unit in garrison)

    def name(self, hex: Hex) -> str:
        names = (site.name for site in self.land.map.sites("victory") if site.hex == hex)
        return next((f"{name} ({hex})" for name in names if name), hex)


def considered(compute: F) -> F:
    """Work out a function of an Outlook, and of hashable arguments, once for each decision."""

    @wraps(compute)
    def remembered(outlook: Outlook, *args: object) -> Any:
        if (compute, args) not in outlook.known:
            outlook.known[compute, args] = compute(outlook, *args)
        return outlook.known[compute, args]

    return cast(F, remembered)
