"""Where the fighting teams stand when they do not attack: on the stations that most lack them."""

from functools import cached_property

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.basics.sectors import SECTORS, sector_of
from sinaiwar.games.crisis.doctrine import crossing
from sinaiwar.games.crisis.doctrine.aims import Station, is_last_turn
from sinaiwar.games.crisis.doctrine.assault import Assaults, wing_in_place
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import UNSUPPLIED, Outlook
from sinaiwar.games.crisis.doctrine.teams import Team, is_mobile, is_reserve
from sinaiwar.games.crisis.forces.breakdown import ORGANIC_TANKS
from sinaiwar.games.crisis.ground import LATERAL_ROAD
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.games.crisis.victory import special
from sinaiwar.hexes import Hex

COVERED = 2
"""Hexes: how far off a team still helps to man a station."""
RESTLESSNESS = 0.7
"""The cost of a whole move, which keeps teams from changing places."""
ACROSS = 0.4
"""For each Israeli step that gets over the Canal."""
PATIENCE = 0.7
"""What is left of a station's worth for each move that it lies away."""


class Line:
    def __init__(self, outlook: Outlook, assaults: Assaults) -> None:
        self.outlook, self.position, self._assaults = outlook, outlook.position, assaults

    @cached_property
    def _manning(self) -> dict[Hex, float]:
        teams = (team for team in self.outlook.teams if team.hex and team.weight)
        return self.outlook.country.influence.of((t.hex, t.weight, COVERED) for t in teams)

    def _gain(self, team: Team, station: Station, gap: int) -> float:
        """Each team adds less to a station than the one before it."""
        own = self.outlook.country.around(station.hex, COVERED).get(team.hex, COVERED + 1)
        shares = [1 - n / (COVERED + 1) for n in (own, gap)]
        rest = max(self._manning.get(station.hex, 0) - team.weight * shares[0], 0) + station.need
        return station.worth * station.need * (1 / rest - 1 / (rest + team.weight * shares[1]))

    def _open_to(self, team: Team) -> list[Station]:
        outlook, west, stations = self.outlook, self.outlook.land.west, self.outlook.aims.stations
        bridged = any(b.side == outlook.side for b in self.position.state.bridges.values())
        on_west_bank = team.hex in west if team.hex else outlook.side == ARAB
        own_bank = [each for each in stations if (each.hex in west) == on_west_bank]
        if not team.hex or is_reserve(self.position, team.chief):
            return own_bank
        if outlook.side == ARAB and west.isdisjoint(outlook.picture.foes):
            return [
                each for each in stations if each.hex not in west and (bridged or not on_west_bank)
            ]
        return stations if bridged and outlook.side != ARAB else own_bank

    def _goal(self, march: March, stations: list[Station]) -> tuple[float, Station] | None:
        """The station that is most worth marching for."""
        outlook, team = self.outlook, march.team
        start = team.hex or next((hex for hex in march.range if hex), "")
        stride, distance = self._stride(march) / 1.7, outlook.land.grid.distance
        best, stranger = None, outlook.side == ARAB and team.hex
        bids = []
        for station in stations if start else ():
            gain, way = self._gain(team, station, 0), distance(start, station.hex)
            if span := march.bridge_for(station.hex):
                way = distance(start, span[0]) + distance(span[1], station.hex) + 2
            bids.append((gain * PATIENCE ** (way / stride), gain, station))
        for bid, gain, station in sorted(bids, reverse=True):
            if best and bid <= best[0]:
                break
            bid *= 0.2 if stranger and self._is_foreign(team, station.hex) else 1
            if best is None or bid > best[0]:
                best = bid, gain, station
        return best and best[1:]

    def _is_foreign(self, team: Team, hex: Hex) -> bool:
        """Outside the reach of the Egyptian HQ that it depends on."""
        position, unit = self.position, self.position.unit(team.chief)
        hq = position.standing(unit.hq)
        if (
            unit.stripe
            and hq
            and hq.hex
            and not (is_mobile(position, hq) and hq.hex in position.land.west)
        ):
            return position.grid.distance(hq.hex, hex) > 6
        return unit.army in SECTORS and not unit.stripe and sector_of(position, hex) != unit.army

    @staticmethod
    def _stride(march: March) -> int:
        return max(min(points for _, points in march.pace), 3)

    def _errands(self, team: Team) -> dict[Hex, tuple[float, str]]:
        """Hexes that only such a team as this can make use of."""
        outlook, position, found = self.outlook, self.position, {}
        if position.kind_id(team.chief) == ORGANIC_TANKS:
            for each in outlook.teams:
                short = (
                    each.infantry == 3 and not each.mounted and each.hex not in outlook.land.west
                )
                if short and not each.tanks - team.tanks * (each.hex == team.hex):
                    found[each.hex] = 4.0, "rejoin its brigade"
        for piece in crossing.equipment(position, outlook.side) if outlook.crossing else ():
            hex = piece.hex or ""
            idle = not (piece.works or crossing.is_berth(position, piece, hex))
            if team.tanks and idle and not any(t.tanks for t in outlook.others(team, hex)):
                found[hex] = 8.0, "take the bridge in tow"
        return found

    def _takings(self, march: March) -> dict[Hex, tuple[float, str]]:
        """VPs that the team would score by standing in a hex, or by holding it in its ZOC."""
        outlook, position, team, found = self.outlook, self.position, march.team, {}
        aims, picture = outlook.aims, outlook.picture
        if position.infiltrates(team.chief):
            return {}
        for hex, worth in aims.bounty.items():
            if worth and hex in march.range and not outlook.others(team, hex):
                found[hex] = (
                    worth,
                    f"take {aims.prizes.get(hex, (0, 'an enemy bridge or SAM site'))[1]}",
                )
        for hex, (points, name) in aims.prizes.items():
            if hex in found and hex not in picture.zoc:
                worth = min(points, found[hex][0])
                around = [near for near in outlook.country.dry(hex) if near in march.range]
                if any(outlook.others(team, near) for near in outlook.country.dry(hex)):
                    found[hex] = found[hex][0] - worth, found[hex][1]
                    continue
                for near in around:
                    found[near] = found.get(near, (0, ""))[0] + 0.9 * worth, f"take {name}"
        return found | self._orders(march)

    def _orders(self, march: March) -> dict[Hex, tuple[float, str]]:
        """The scenario's own rules."""
        outlook, position, team, land = self.outlook, self.position, march.team, self.outlook.land
        side, last = outlook.side, is_last_turn(position)
        rule = position.special("past_the_lateral_road", side)
        if rule and last and position.is_brigade(team.chief):
            east = (hex for hex in march.range if land.on_or_east_of(LATERAL_ROAD, hex))
            return dict.fromkeys(east, (rule.points, "reach the Lateral Road"))
        rule = position.special("forward_defence", side)
        if not (rule and team.tanks):
            return {}
        forts = [p.hex or "" for p in position.on_map(side) if position.arm(p) == "garrison"]
        near = {hex for fort in forts for hex in land.disc(fort, special.NEAR)}
        held = {t.hex for t in outlook.teams if t.tanks and t.turn != team.turn} & near
        worth = rule.points / 2 * (len(held) < rule.count)
        return dict.fromkeys(sorted(near - held), (worth, "stand by the forts, as ordered"))

    def _standing_fight(self, team: Team) -> float:
        """What it adds to an attack by staying where it is."""
        assaults, wing = self._assaults, wing_in_place(self.outlook, team)
        gains = []
        for target in assaults.targets_from(team.hex) if team.hex and team.attack else ():
            there = assaults.engaged.get(target, []) + [
                wing_in_place(self.outlook, each)
                for each in self.outlook.teams
                if each.ready and each.role == "line" and each.attack and each.turn > team.turn
                if each.hex and target in assaults.targets_from(each.hex)
            ]
            alone = assaults.worth(there, target)
            alone = alone if target in assaults.engaged else max(alone, 0)
            gains.append(assaults.worth([*there, wing], target) - alone)
        obliged = team.hex in self.outlook.picture.zoc
        obliged = obliged and team.hex not in self.position.state.bridgeheads
        return max(gains if obliged else [*gains, 0], default=0)

    def place(self, team: Team, inertia: float) -> Advice | None:
        outlook, march = self.outlook, March(self.outlook, team)
        merit, stations = dict.fromkeys(march.range, 0.0), self._open_to(team)
        reasons: dict[Hex, tuple[float, str]] = {}

        def add(hex: Hex, worth: float, why: str) -> None:
            merit[hex] += worth
            if hex not in reasons or worth > reasons[hex][0]:
                reasons[hex] = worth, why

        for station in stations:
            around = outlook.country.around(station.hex, COVERED)
            if not merit.keys().isdisjoint(around):
                gains = [self._gain(team, station, gap) for gap in range(COVERED + 1)]
                for hex, gap in around.items():
                    if hex in merit:
                        add(hex, gains[gap], station.why)
        errands, goal = self._errands(team), self._goal(march, stations)
        if goal:
            costs, stride = march.costs_to(goal[1].hex), self._stride(march)
            nearest = min(map(costs, march.range))
            urge = max(goal[0], 1) * (2 if costs(team.hex) > stride else 0.5)
            for hex in march.range:
                moves = (costs(hex) - nearest) / stride
                merit[hex] -= urge * min(moves, 2)
        takings = self._takings(march)
        for hex, (worth, why) in (takings | errands).items():
            if hex in merit:
                add(hex, worth, why)
        gaps = outlook.country.frontage if outlook.aims.front else outlook.aims.lifeline
        for hex in merit.keys() & gaps:
            if worth := outlook.sealed(team, hex):
                add(
                    hex,
                    worth,
                    "close a gap" if outlook.side == ARAB else "keep the supply road open",
                )
        for hex in merit.keys() & outlook.land.west if outlook.crossing else ():
            add(hex, ACROSS * team.steps, "build up the bridgehead")
        for hex, (share, _) in march.range.items():
            merit[hex] -= RESTLESSNESS * share * bool(team.hex)
        merit[team.hex] += self._standing_fight(team)

        def cost(hex: Hex) -> float:
            friends, hardship = outlook.others(team, hex), outlook.hardship(team, hex)
            risk = outlook.danger([team, *friends], hex)
            risk -= 0.5 * outlook.danger(friends, hex) if friends else 0
            forfeit = takings[hex][0] * (hardship >= UNSUPPLIED) if hex in takings else 0
            hardship += outlook.in_the_way(team, hex) + outlook.encirclement(team, hex)
            return max(risk, 0) + hardship + forfeit + 0.2 * (3 - outlook.land.combat_modifier(hex))

        def why(hex: Hex) -> str:
            if team.hex in outlook.picture.zoc:
                return "break off, since it would have to attack if it stayed"
            if team.hex and outlook.hardship(team, team.hex) > outlook.hardship(team, hex) + 1:
                return "get back in touch with its supply and its HQ"
            if hex in reasons and reasons[hex][0] > 0.3:
                return reasons[hex][1]
            return f"march up and {goal[1].why}" if goal else "find safer ground"

        return march.settle(merit, cost, inertia, why)
