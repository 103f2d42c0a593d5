"""What a side wants of the map: the hexes to take, and the stations to man."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.doctrine.clock import future, is_last_turn, turns_left
from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.crossing import Crossing, bridges_of
from sinaiwar.games.crisis.doctrine.enemy import FAR_OFF, Picture
from sinaiwar.games.crisis.ground import LATERAL_ROAD
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.games.crisis.victory import places
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import downhill, flood

STAND_OFF = 3
"""Hexes between an Israeli screen and the Egyptians, which is beyond most of their guns."""
BRIDGE_DELAYED, BRIDGE_END = 12, 12.0
REAR_ROAD = 4
"""Hexes: the end of the corridor that the fight at the crossing does not cover."""
DEAR = 25
"""VPs. Such a place is guarded against a dash from afar."""
RIPENING = 0.75
"""What is left of an objective's worth for each turn that it must then be held."""
SNARE = 0.2
"""What is left of the worth of guarding a dead end, whose garrison would be cornered (9.3.1)."""
SENTRY = 0.35
"""The share of an objective's worth that lies in driving off the stacks whose ZOCs cover it."""
DEEP_MARSH = 4
"""Hexes from firm ground, beyond which a causeway is no worse a trap."""
NEAR_THE_CANAL = 9
"""Hexes. Prizes further west are not worth a march."""


class Station(NamedTuple):
    hex: Hex
    worth: float
    need: float
    """The strength that earns half of its worth."""
    why: str


class Aims:
    """It reads only what is in `inputs`, the enemy's picture and the crossing."""

    @staticmethod
    def inputs(position: Position) -> object:
        state = position.state
        spans = [(b.side, b.west, b.east) for b in state.bridges.values()]
        return (
            state.set_up,
            state.turn,
            state.ceasefire,
            dict(state.holders),
            spans,
            list(state.destroyed_sites),
            [piece.works.across for piece in state.pieces.values() if piece.works],
        )

    def __init__(
        self,
        position: Position,
        side: str,
        country: Country,
        picture: Picture,
        crossing: Crossing | None,
    ) -> None:
        self._position, self._side, self._country = position, side, country
        self._land, self._picture, self._crossing = country.land, picture, crossing
        self._bridges = bridges_of(position, side)
        self.prizes: dict[Hex, tuple[int, str]] = {}
        """The VPs for controlling a hex, and its name."""
        self._held: dict[Hex, tuple[int, str]] = {}
        self.objectives: dict[Hex, tuple[int, str]] = {}
        """The scenario's own, of either side: to deny one is worth as much as to score one."""
        self._pockets: dict[Hex, float] = {}
        self._list_prizes()
        self.bounty = self._bounty()
        """What it is worth to stand in a hex, or to drive the enemy from it."""
        self.front = self._front() if side == ARAB and position.plays("places") else []
        """The hexes that must be in a ZOC, for the line to have no gap."""
        self.lifeline = self._lifeline()
        """The roads and bridge ends to stand in, or a ZOC will cut off all beyond (7.1.1)."""
        own = self._egyptian() if side == ARAB else self._israeli()
        merged: dict[Hex, Station] = {}
        for each in (*own, *self._guards()):
            was = merged.get(each.hex, each._replace(worth=0, need=0))
            merged[each.hex] = was._replace(
                worth=was.worth + each.worth, need=max(was.need, each.need)
            )
        self.stations = list(merged.values())

    @cached_property
    def _from_home(self) -> dict[Hex, int]:
        """How far each hex is from the roads that Israel's supply comes by."""
        land, corridor = self._land, self._crossing.corridor if self._crossing else ()
        rear = [hex for hex in land.road_named(LATERAL_ROAD) if hex in land.grid]
        return flood([*rear, *corridor, *(b.west for b in self._bridges)], self._country.dry, 16)

    def pocket(self, hex: Hex) -> float:
        """The turns for which Israelis there may expect to be cut off, by the stacks that they
        have passed by, or by any one that gets behind them on a causeway."""
        if hex not in self._pockets:
            steps, foes = self._from_home, self._picture.foes
            near = foes.keys() & self._country.around(hex, 4)
            behind = [h for h in near if foes[h].attack and steps.get(h, 99) < steps.get(hex, 0)]
            mired = min(self._country.marsh.get(hex, 0), DEEP_MARSH) * (self._picture.gap(hex) <= 5)
            self._pockets[hex] = max(min(0.25 * len(behind), 0.75), 0.5 * (mired - 1))
        return self._pockets[hex]

    def _lifeline(self) -> dict[Hex, float]:
        if self._side == ARAB:
            works = (p.works.across for p in self._position.on_map(ARAB) if p.works)
            ends = [*works, *(bridge.east for bridge in self._bridges)]
            ends += [h for h in self._country.bridgehead if self._held.get(h, (0, ""))[0] >= DEAR]
            ends += self._country.junctions if self._picture.west_of_the_canal else ()
            return {h: BRIDGE_END for h in ends if self._position.plays("places")}
        road = [*self._crossing.corridor] if self._crossing else []
        for bridge in self._bridges if road else ():
            exits = (hex for hex in self._land.roads.get(bridge.west, ()) if hex in self._land.west)
            road += [bridge.east, bridge.west, *exits]
        worths = {1: 20, 2: 18, 3: 12, 4: 8, 5: 8, 6: 6, 7: 6} if self._bridges else {1: 6, 2: 5}
        posts = dict.fromkeys(self._country.crossroads if self._bridges else (), 5.0)
        posts |= {h: worths[gap] for h in road if (gap := self._picture.gap(h)) in worths}
        if self._crossing:  # every way to the crossing leaves the Lateral Road by these hexes
            posts |= dict.fromkeys(self._crossing.corridor[-REAR_ROAD:], worths[2])
        heads = {hex for bridge in self._bridges for hex in (bridge.east, bridge.west)}
        return {hex: worth + BRIDGE_END * (hex in heads) for hex, worth in posts.items()}

    def _front(self) -> list[Hex]:
        """The edge of the bridgehead, where it still has a bridge or a bank behind it."""
        picture = self._picture
        return [h for h in self._country.perimeter if h in picture.threat and h not in picture.foes]

    def _list_prizes(self) -> None:
        position, side = self._position, self._side
        for prize in places.prizes(position):
            book = self._held if places.holder(position, prize) == side else self.prizes
            worth = points.worth(position, prize.item, side) // len(prize.hexes)
            for hex in prize.hexes:
                book[hex] = worth + book.get(hex, (0, ""))[0], prize.name
        for piece in position.on_map(other(side)):
            if piece.works:  # 15.2.1: it cannot be finished while its far end is disputed
                worth = self.prizes.get(piece.works.across, (0, ""))[0] + BRIDGE_DELAYED
                self.prizes[piece.works.across] = worth, "the far end of an unfinished bridge"
        forts = self._land.sites("strongpoint")
        for rule in position.opening.special:
            for hex in rule.hexes if rule.rule == "hold" else ():
                book = self.prizes if rule.side == side else self._held
                snare = rule.side != side and self._country.is_dead_end(hex)
                worth = round(rule.points * SNARE) if snare else rule.points
                self.objectives[hex] = worth, forts[hex].name if hex in forts else hex
                if not snare:
                    book[hex] = self.objectives[hex]

    def _bounty(self) -> dict[Hex, float]:
        position, side, land = self._position, self._side, self._land
        found = defaultdict[Hex, float](float)
        for hex, (worth, _) in self.prizes.items():
            # What lies in the enemy's line he is likely to take back, and score again.
            contested = self._picture.threat.get(hex, 0) > 12
            found[hex] = worth / (1 + (contested and not is_last_turn(position)))
            if not position.plays("places"):  # it scores only at the end
                found[hex] *= RIPENING ** turns_left(position)
        for bridge in position.state.bridges.values():
            for hex in (bridge.west, bridge.east):
                if bridge.side != side or hex in self._picture.foes:
                    # A second bridge from the same hex tempts too much: it will be well guarded.
                    found[hex] += points.worth(position, "bridge_lost", side) * (
                        0.3 if found[hex] else 0.7
                    )
        for hex in land.sites("sam_site") if side == ISRAELI else ():
            found[hex] += hex not in position.state.destroyed_sites
        corridor = self._crossing.corridor if self._crossing else ()
        road = flood(corridor, land.grid.neighbours.__getitem__, 2)
        beside = land.grid.neighbours[corridor[0]] if corridor and len(self._bridges) < 2 else ()
        for berth in (hex for hex in beside if hex in land.east_shore):
            for hex in self._picture.zoc.get(berth, ()):
                found[hex] += 12  # it keeps a second bridge from the bank
        for hex, foe in self._picture.foes.items():
            found[hex] += (25, 14, 2)[road[hex]] if hex in road else 0
            found[hex] += self._held.get(hex, (0, ""))[0] * (not position.plays("places"))
            intrudes = hex in land.west or (side == ARAB and hex in self._country.bridgehead)
            blocks = side == ISRAELI and hex in land.west and hex in land.roads
            upset = 2 * intrudes + (3 if side == ARAB else 6) * (foe.arm == "hq") + 6 * blocks
            # Egypt's supply hangs on its HQs, so Israel scores by these even on the last turn.
            found[hex] += upset * (future(position) if side == ARAB else 1)
        for hex in sorted(self.objectives.keys() & self.prizes):
            sentries = self._picture.zoc.get(hex, [])
            for sentry in sentries:
                found[sentry] += SENTRY * self.prizes[hex][0] / len(sentries)
        return dict(found)

    def _guards(self) -> Iterator[Station]:
        """Whatever the enemy could reach and score. Behind a line, little is needed."""
        picture, threat = self._picture, self._picture.threat
        for hex, (worth, name) in self._held.items():
            if hex in threat and not self._position.plays("places"):
                nearness = 2 ** -turns_left(self._position)  # it scores only at the end
                yield Station(hex, 1.5 * worth * nearness, 4, f"guard {name}")
            elif hex in threat and worth >= DEAR and picture.gap(hex) > 3 and self._side == ISRAELI:
                yield Station(hex, 0.25 * worth, 3, f"guard {name}")
            elif hex in threat and 0 < picture.gap(hex) <= 3:
                yield Station(hex, 0.4 * worth * min(threat[hex] / 8, 1), 4, f"guard {name}")
        for bridge in self._bridges if self._position.plays("places") else ():
            for hex in (bridge.west, bridge.east):
                if hex in threat:
                    peril = {1: 8.0, 2: 8.0, 3: 5.0, 4: 3.0, 5: 3.0}.get(picture.gap(hex), 1.5)
                    yield Station(hex, peril, 3, "guard the bridge")

    def _blocks(
        self, foes: list[Hex], homes: list[Hex], stand_off: int, why: str
    ) -> Iterator[Station]:
        """A station across the shortest way from each enemy stack to what we must keep."""
        picture, dry = self._picture, self._country.dry
        steps = flood(homes, dry, 16) if foes else {}
        for hex in foes:
            if hex in steps:
                path, attack = downhill(hex, steps, dry), picture.foes[hex].attack
                attack /= 1 + 2 * (self._land.terrain[hex] == "swamp")
                firm = (each for each in path if self._land.admits("tracked", each))
                clear = [each for each in firm if picture.gap(each) >= stand_off]
                if clear:
                    yield Station(clear[0], 1.5 + attack / 3, 2 + attack / 2, why)

    def _egyptian(self) -> Iterator[Station]:
        position, country, picture = self._position, self._country, self._picture
        land, whole_front = self._land, position.plays("places")
        for hex in country.perimeter if whole_front else ():
            pressure = min(picture.threat.get(hex, 0) / 12, 1)
            yield Station(hex, 2.5 + 2 * pressure, 4, "hold the edge of the bridgehead")
        for hex, (worth, name) in self.prizes.items():
            too_late = hex in self.objectives and is_last_turn(position)
            if not too_late and (hex in land.west or hex in country.bridgehead or not whole_front):
                yield Station(hex, worth / (1 + whole_front), 4, f"advance on {name}")
        towns = [h for h in self._held if h in land.strip and land.terrain[h] in ("town", "city")]
        for hex in country.reserve_posts:
            alarm = picture.gap(hex) < FAR_OFF
            yield Station(hex, 1.5 + 1.5 * alarm, 8, "stand in reserve behind the Canal")
        invaders = [hex for hex, foe in picture.foes.items() if foe.attack and hex in land.west]
        for hex in country.junctions if invaders else ():
            if hex in picture.threat and picture.gap(hex) > 1:
                yield Station(hex, 7 * min(picture.threat[hex] / 10, 1), 6, "guard the supply road")
        inside = [
            hex
            for hex, foe in picture.foes.items()
            if foe.attack and (hex in land.west or hex in country.bridgehead)
        ]
        ends = [hex for bridge in self._bridges for hex in (bridge.west, bridge.east)]
        homes = [hex for hex in (*towns, *ends) if picture.gap(hex) > 1]
        for block in self._blocks(inside, homes, 2, "bar the enemy's way"):
            yield block._replace(worth=2 * block.worth)

    def _israeli(self) -> Iterator[Station]:
        land, picture, crossing = self._land, self._picture, self._crossing
        rear = [hex for hex in land.road_named(LATERAL_ROAD) if hex in land.grid]
        troops = [hex for hex, foe in picture.foes.items() if foe.attack]
        east = [hex for hex in troops if hex not in land.west]
        yield from self._blocks(east, rear, STAND_OFF, "screen the Egyptian line")
        if not self._position.plays("places"):
            for hex, (worth, name) in self.prizes.items():
                yield Station(hex, worth, 4, f"advance on {name}")
        if crossing is None:
            return
        yield Station(crossing.site, 16, 12, "secure the crossing")
        for hex in self._country.crossroads:
            if hex in picture.threat:
                yield Station(hex, 8, 4, "guard the supply road")
        for hex in crossing.corridor[1:]:
            if picture.gap(hex) <= 3:
                yield Station(hex, 5, 10, "keep the road to the crossing open")
        if self._bridges:
            road = list(crossing.corridor[-REAR_ROAD:])
            near = [h for h in east if min(land.grid.distance(h, each) for each in road) <= 8]
            for block in self._blocks(near, road, 2, "bar the way to the supply road"):
                yield block._replace(worth=2.5 * block.worth)
            yield from self._in_africa([hex for hex in troops if hex in land.west])

    def _in_africa(self, troops: list[Hex]) -> Iterator[Station]:
        land, heads = self._land, [bridge.west for bridge in self._bridges]
        near = flood(heads, self._country.dry, 2 * NEAR_THE_CANAL)
        shore = flood(sorted(land.region("west_shore")), self._country.dry, NEAR_THE_CANAL)
        for hex, (worth, name) in self.prizes.items():
            if hex in near and hex in shore:
                stormable = 1 / max(land.combat_modifier(hex) - 1, 1)
                yield Station(
                    hex, worth * stormable * (1 - near[hex] / 40), 10, f"advance on {name}"
                )
        for bridge in bridges_of(self._position, other(self._side)):
            if bridge.west in near:
                yield Station(bridge.west, 10, 10, "cut the Egyptian bridges")
        for hex in self._country.junctions:
            if hex in near:
                yield Station(hex, 9, 10, "cut the Egyptian supply roads")
        close = [hex for hex in troops if near.get(hex, 99) <= 6]
        yield from self._blocks(close, heads, 2, "shield the bridgehead")
