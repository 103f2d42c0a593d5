"""Where the fighting teams stand when they do not attack: on the stations that most lack them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.basics.sectors import SECTORS, sector_of
from sinaiwar.games.crisis.doctrine import lures, recall
from sinaiwar.games.crisis.doctrine.aims import Station
from sinaiwar.games.crisis.doctrine.appraisal import Appraisal, wing_in_place
from sinaiwar.games.crisis.doctrine.guarding import BAR_A_RAID
from sinaiwar.games.crisis.doctrine.hardship import UNSUPPLIED
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.doctrine.relief import HEMMED_IN
from sinaiwar.games.crisis.doctrine.teams import Team, is_mobile, is_reserve
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.hexes import Hex

COVERED = 2
"""Hexes: how far off a team still helps to man a station."""
RESTLESSNESS = 0.7
"""The cost of a whole move, which keeps teams from changing places."""
ACROSS = 0.4
"""For each Israeli step that gets over the Canal."""
QUEUE = 30
"""The weight of troops that may wait for the bridges."""
REOPEN = "reopen the supply road"
PATIENCE = 0.7
"""What is left of a station's worth for each move that it lies away."""


class Line:
    def __init__(self, outlook: Outlook, appraisal: Appraisal) -> None:
        self.outlook, self.position, self._appraisal = outlook, outlook.position, appraisal

    @cached_property
    def _manning(self) -> dict[Hex, float]:
        teams = (team for team in self.outlook.teams if team.hex and team.weight)
        return self.outlook.country.influence.of((t.hex, t.weight, COVERED) for t in teams)

    @cached_property
    def _recalled(self) -> set[tuple[int, str]]:
        return recall.recalled(self.outlook)

    def _gain(self, team: Team, station: Station, gap: int) -> float:
        """Each team adds less to a station than the one before it."""
        own = self.outlook.country.around(station.hex, COVERED).get(team.hex, COVERED + 1)
        shares = [1 - n / (COVERED + 1) for n in (own, gap)]
        rest = max(self._manning.get(station.hex, 0) - team.weight * shares[0], 0) + station.need
        return station.worth * station.need * (1 / rest - 1 / (rest + team.weight * shares[1]))

    def _open_to(self, team: Team) -> list[Station]:
        outlook, west = self.outlook, self.outlook.land.west
        stations = [] if outlook.homing.has_strayed(team) else list(outlook.aims.stations)
        stations += [
            Station(hex, worth, max(2 * outlook.picture.foes[hex].defence, 10), REOPEN)
            for hex, worth in self._appraisal.relief.items()
            if worth > HEMMED_IN
        ]
        bridged = bool(outlook.bridges)
        on_west_bank = team.hex in west if team.hex else outlook.side == ARAB
        own_bank = [each for each in stations if (each.hex in west) == on_west_bank]
        if not team.hex or is_reserve(self.position, team.chief):
            return own_bank
        if team.turn in self._recalled:
            return [each for each in stations if each.hex in west]
        if outlook.side == ARAB and not outlook.is_invaded:
            return [
                each for each in stations if each.hex not in west and (bridged or not on_west_bank)
            ]
        return stations if bridged and self._may_queue(team) else own_bank

    def _may_queue(self, team: Team) -> bool:
        """Israel's bridges take a brigade each in a turn. The rest hold their ground."""
        outlook, plan, land = self.outlook, self.outlook.crossing, self.outlook.land
        if plan is None or team.hex in land.west:
            return plan is not None
        way = land.grid.distance(team.hex, plan.site)
        ahead = sum(
            each.weight
            for each in outlook.teams
            if each.hex and each.mounted and each.hex not in land.west
            if each.hex not in outlook.aims.lifeline
            and land.grid.distance(each.hex, plan.site) < way
        )
        return ahead < QUEUE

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

    def _standing_fight(self, team: Team) -> float:
        """What it adds to an attack by staying where it is."""
        appraisal, wing = self._appraisal, wing_in_place(self.outlook, team)
        gains = []
        for target in appraisal.targets_from(team.hex) if team.hex and team.attack else ():
            there = appraisal.engaged.get(target, []) + [
                wing_in_place(self.outlook, each)
                for each in self.outlook.teams
                if each.ready and each.role == "line" and each.attack and each.turn > team.turn
                if each.hex and target in appraisal.targets_from(each.hex)
            ]
            alone = appraisal.worth(there, target)
            alone = alone if target in appraisal.engaged else max(alone, 0)
            gains.append(appraisal.worth([*there, wing], target) - alone)
        obliged = team.hex in self.outlook.picture.zoc
        obliged = obliged and team.hex not in self.position.state.bridgeheads
        return max(gains if obliged else [*gains, 0], default=0)

    def _lures(self, march: March, stations: list[Station]) -> Iterator[tuple[Hex, float, str]]:
        """All that a hex within reach offers, but for VPs."""
        outlook, team, reach = self.outlook, march.team, march.range.keys()
        for station in stations:
            around = outlook.country.around(station.hex, COVERED)
            if near := reach & around:
                gains = [self._gain(team, station, gap) for gap in range(COVERED + 1)]
                nearby = station.why.replace("guard", "cover the approaches to")
                for hex in near:
                    yield hex, gains[around[hex]], nearby if around[hex] else station.why
        for hex, (worth, why) in lures.errands(outlook, team).items():
            yield from [(hex, worth, why)] * (hex in reach)
        for hex in reach & outlook.country.frontage if outlook.aims.front else ():
            if hex not in outlook.aims.lifeline:
                yield hex, outlook.sealed(team, hex), "close a gap in the line"
        for hex in reach & outlook.nooses(team):
            yield hex, outlook.nooses(team)[hex], "cut the enemy's supply"
        for hex, worth in outlook.guard.posts(team, reach).items():
            yield hex, worth, BAR_A_RAID
        for hex in reach & outlook.aims.lifeline:
            end = outlook.side == ARAB and hex not in outlook.land.west
            why = "guard the way to the Canal" if end else "keep the supply road open"
            yield hex, outlook.sealed(team, hex), why
        for hex in reach & outlook.land.west if outlook.crossing else ():
            yield hex, ACROSS * team.steps, "build up the bridgehead"
        for hex in reach & outlook.land.west if team.turn in self._recalled else ():
            yield hex, recall.HOME_AGAIN * team.weight, "meet the enemy west of the Canal"

    def _merit(self, march: March, goal: tuple[float, Station] | None) -> dict[Hex, float]:
        """Before any lures: a hex is the better for being near, and on the way to the goal."""
        team, stride = march.team, self._stride(march)
        tiring = RESTLESSNESS * bool(team.hex)
        merit = {hex: -tiring * share for hex, (share, _) in march.range.items()}
        merit[team.hex] += self._standing_fight(team)
        if goal:
            costs = march.costs_to(goal[1].hex)
            nearest = min(map(costs, merit))
            urge = max(goal[0], 1) * (2 if costs(team.hex) > stride else 0.5)
            for hex in merit:
                merit[hex] -= urge * min((costs(hex) - nearest) / stride, 2)
        return merit

    def place(self, team: Team, inertia: float) -> Advice | None:
        outlook, march, stations = self.outlook, March(self.outlook, team), self._open_to(team)
        goal, takings = self._goal(march, stations), lures.takings(march)
        merit, reasons = self._merit(march, goal), lures.Lures()
        scores = ((hex, *taking) for hex, taking in takings.items() if hex in merit)
        for hex, worth, aim in chain(self._lures(march, stations), scores):
            merit[hex] += worth
            if hex not in reasons or worth > reasons[hex][0]:
                reasons[hex] = worth, aim

        def cost(hex: Hex) -> float:
            friends, hardship = outlook.others(team, hex), outlook.hardship(team, hex)
            risk = outlook.danger([team, *friends], hex)
            risk -= 0.5 * outlook.danger(friends, hex) if friends else 0
            hardship *= outlook.endurance
            if stake := outlook.stake(team, hex):  # it scores even Out of Supply
                hardship = min(hardship, stake / 4)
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
            if goal and (way := march.costs_to(goal[1].hex))(hex) < way(team.hex):
                return f"march up and {goal[1].why}"
            return "find safer ground"

        return march.settle(merit, cost, inertia, why)
