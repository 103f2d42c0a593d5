"""HQs, guns, engineers, bridges and transports: near enough to serve, and out of harm's way."""

from collections.abc import Callable
from functools import partial

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.basics import command, commanders, supply
from sinaiwar.games.crisis.basics.sectors import SECTORS, sector_of
from sinaiwar.games.crisis.canal import prefab
from sinaiwar.games.crisis.doctrine import crossing, reserves
from sinaiwar.games.crisis.doctrine.enemy import FAR_OFF
from sinaiwar.games.crisis.doctrine.guarding import MOST_WORTH, RISK
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import SOLID, Outlook
from sinaiwar.games.crisis.doctrine.teams import Team, is_mounted
from sinaiwar.games.crisis.movement import restrictions
from sinaiwar.games.crisis.position import where
from sinaiwar.games.crisis.state import ARAB, Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import FAR

VITAL = {"train": 6, "guns": 12}
"""The least worth of a post on the supply road that they will man."""
CREWS = 3
"""The engineers that Israel brings to its crossing."""
OVER_IN_TIME, MAIN_EFFORT = 3.0, 5.0
UNESCORTED, OVERWHELMING = {"staff": 10.0, "guns": 18.0}, 8
"""The cost of leaving an HQ or guns alone where so much strength could fall on them."""
SOLE_DEPOT = 3.0
"""For keeping an Egyptian brigade or regiment In Supply that no other HQ reaches (19.1.3)."""
IN_A_TRAP = 4.0
"""Likewise with an escort, where a retreat would have to go through a ZOC (9.3.1)."""
Wards = list[tuple[Hex, float]]
"""Those whom a team serves, and how much each matters."""


class Rear:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.position = outlook, outlook.position

    def _cost(self, team: Team, hex: Hex) -> float:
        outlook, gap = self.outlook, self.outlook.picture.gap(hex)
        guarded = any(each.weight >= SOLID for each in outlook.others(team, hex))
        risk = min(outlook.exposed.get(hex, 0), 0.8 if guarded else 3) + {1: 3, 2: 0.5}.get(gap, 0)
        if team.role in UNESCORTED and hex in outlook.exposed:
            peril = IN_A_TRAP * outlook.is_trap(hex, team) if guarded else UNESCORTED[team.role]
            peril = max(peril, IN_A_TRAP * (hex in outlook.picture.zoc))
            menace = outlook.picture.threat.get(hex, 0) * (not outlook.has_last_word)
            risk += peril * min(menace / OVERWHELMING, 1)
        risk += outlook.encirclement(team, hex) / 2
        return risk + outlook.hardship(team, hex) + outlook.in_the_way(team, hex)

    def _serve(
        self, team: Team, wards: Wards, reach: int, inertia: float, why: str
    ) -> Advice | None:
        """Bring as many wards as may be within reach."""
        distance, land = self.outlook.land.grid.distance, self.outlook.land
        missed = [(h, w) for h, w in wards if not team.hex or distance(team.hex, h) > reach]
        lure = OVER_IN_TIME * self._should_cross(team, wards)
        if team.hex and lure + sum(w for _, w in missed) + self._cost(team, team.hex) <= inertia:
            return self._march(team, None, inertia, why) if self._must_leave(team) else None
        march = March(self.outlook, team)
        merit = {hex: lure * (hex not in land.west) for hex in march.range}
        for hex, worth in wards:
            for near in land.disc(hex, reach).intersection(merit):
                merit[near] += worth
        for hex in merit.keys() & self.outlook.stacks if team.role == "staff" else ():
            if reserves.has_one(self.outlook, team, hex, team):
                merit[hex] += reserves.worth(self.outlook, hex)
        start = team.hex or next((hex for hex in march.range if hex), "")
        if start and missed and len(missed) * 2 > len(wards):
            goal = max(missed, key=lambda ward: ward[1] / (5 + distance(start, ward[0])))[0]
            far = [h for h in merit if h and distance(h, goal) > reach]
            if len(far) * 10 > len(merit) * 9:
                self._draw(march, merit, goal, 3, far)
        return march.settle(
            merit,
            lambda h: self._cost(team, h),
            inertia,
            self._why(team, merit, why),
            self._havens(team),
        )

    def _havens(self, team: Team) -> list[Hex]:
        """An Egyptian HQ is safer with two brigades that attack than alone behind them (9.3)."""
        outlook = self.outlook
        stacks = outlook.stacks.items() if outlook.side == ARAB and team.role == "staff" else ()
        return [hex for hex, stack in stacks if sum(t.weight for t in stack) >= 3 * SOLID]

    def _should_cross(self, team: Team, wards: Wards) -> bool:
        """Guns left on the west bank will be ordered out of range of the front (6.5.1)."""
        west, position = self.outlook.land.west, self.position
        soon = position.october >= restrictions.FIRST_DAY - 3 and position.plays("restrictions")
        behind = self.outlook.side == ARAB and team.role == "guns" and team.hex in west
        safe = not self.outlook.is_invaded
        return soon and behind and safe and any(hex not in west for hex, _ in wards)

    def _must_leave(self, team: Team) -> bool:
        position = self.position
        return restrictions.in_force(position) and any(
            restrictions.is_bound(position, head, team.hex) for head in team.heads
        )

    def _why(self, team: Team, merit: dict[Hex, float], why: str) -> Callable[[Hex], str]:
        def reason(hex: Hex) -> str:
            useful = not team.hex or merit[hex] > merit[team.hex] + 0.5
            return why if useful else "be safer, In Command and In Supply"

        return reason

    @staticmethod
    def _draw(
        march: March, merit: dict[Hex, float], goal: Hex, worth: float, hexes: list[Hex]
    ) -> None:
        """Each whole move that a hex lies further from the goal than the best costs `worth`."""
        costs, stride = march.costs_to(goal), max(min(points for _, points in march.pace), 1)
        nearest = min(map(costs, merit))
        for hex in hexes if nearest < FAR else ():
            merit[hex] -= worth * min((costs(hex) - nearest) / stride, 2)

    def _march(
        self, team: Team, goal: Hex | None, inertia: float, why: str, urge: float = 3
    ) -> Advice | None:
        content = team.hex and goal in (None, team.hex) and not self._must_leave(team)
        if content and self._cost(team, team.hex) <= inertia + urge * bool(goal):
            return None
        march = March(self.outlook, team)
        merit = dict.fromkeys(march.range, 0.0)
        if goal:
            self._draw(march, merit, goal, urge, list(merit))
            merit[goal] = urge
        return march.settle(
            merit, lambda h: self._cost(team, h), inertia, self._why(team, merit, why)
        )

    def _nearest(self, team: Team, hexes: list[Hex]) -> Hex | None:
        entries = self.outlook.land.entries(self.outlook.side)
        start = team.hex or entries[(team.chief.entries or list(entries))[0]]
        return min(hexes, key=partial(self.outlook.country.remoteness, start), default=None)

    def open_posts(self, team: Team) -> dict[Hex, float]:
        """Any Combat Factor keeps a road open in a ZOC (7.1.1), if the line can spare nobody."""
        outlook = self.outlook
        if outlook.side == ARAB or team.role not in VITAL or not team.defence:
            return {}
        raided = {raid.choke: RISK * raid.loss for raid in outlook.guard.open_raids}
        posts = [*outlook.aims.lifeline.items(), *raided.items()]
        vital = (
            post
            for post in posts
            if post[1] >= VITAL[team.role] and post[0] not in outlook.land.west
        )
        return {
            h: 2 + min(w, MOST_WORTH) / 2
            for h, w in vital
            if not any(t.defence for t in outlook.others(team, h))
        }

    def picket(self, team: Team, posts: dict[Hex, float]) -> Advice | None:
        why = "keep the supply road open"
        march = March(self.outlook, team)
        if posts.keys().isdisjoint(march.range):
            return None
        return march.settle(posts, lambda hex: self._cost(team, hex), 2, lambda _: why)

    def guns(self, team: Team, inertia: float) -> Advice | None:
        outlook, position, picture = self.outlook, self.position, self.outlook.picture
        unit, reach = position.unit(team.chief), position.kind(team.chief).range
        line = [each for each in outlook.teams if each.hex and each.weight >= SOLID]
        if outlook.side == ARAB and unit.stripe:
            line = [each for each in line if position.unit(each.chief).stripe == unit.stripe]
        elif unit.army in SECTORS:
            line = [each for each in line if sector_of(position, each.hex) == unit.army]
        elif hq := position.standing(unit.hq):
            line = [each for each in line if command.covers(position, hq, each.hex)] or line
        rivals = [t for t in outlook.teams if t.role == "guns" and t.hex and t.turn != team.turn]
        wards = []
        for hex in dict.fromkeys(each.hex for each in line):
            served = sum(
                len(each.heads)
                for each in rivals
                if position.grid.distance(each.hex, hex) <= position.kind(each.chief).range
            )
            need = 4 if hex in picture.zoc else 1.5 if picture.gap(hex) <= 4 else 0.4
            need += outlook.crossing is not None and hex in outlook.land.west
            wards.append((hex, need * len(team.heads) ** 0.5 / (1 + served / 3)))
        return self._serve(team, wards, reach, inertia, "bring the front within range")

    def staff(self, team: Team, inertia: float) -> Advice | None:
        outlook, position = self.outlook, self.position
        hq = next((piece for piece in team.heads if position.arm(piece) == "hq"), None)
        if hq is None:
            own = position.standing(commanders.hq_id(position, team.chief))
            vacant = [h.hex or "" for h in position.hqs(outlook.side) if self._lacks_a_leader(h.id)]
            goal = own.hex if own else self._nearest(team, vacant)
            return self._march(team, goal, inertia, "join an HQ")
        reach, level = command.radius(position, hq), position.kind(hq).level
        if reach is None:
            if base := self._base(hq):
                return self._march(team, base, inertia, "supply its army from beyond any raid")
            home = [h for h in outlook.land.region("west_shore") if h in outlook.land.roads]
            home = sorted(h for h in home if sector_of(position, h) == position.unit(hq).army)
            goal = None if team.hex else self._nearest(team, home)
            return self._march(team, goal, 1 + inertia, "command its Sector")
        if level == "brigade":
            strays = [t.hex for t in outlook.teams if t.hex and t.attack and not t.leader]
            return self._march(team, self._nearest(team, strays), inertia, "take charge there")
        stripe, wards = position.unit(hq).stripe, []
        for each in (each for each in outlook.teams if each.hex and each.turn != team.turn):
            if position.unit(each.chief).stripe == stripe and each.role != "staff":
                # An Egyptian attack is halved beyond the radius of its division's HQ (7.1.3).
                attacks = outlook.side == ARAB and each.hex in outlook.picture.zoc
                need = 0.7 + each.weight / 3 + attacks * each.attack / 2
                wards.append((each.hex, need + SOLE_DEPOT * self._depends_on(hq, each)))
            elif outlook.side != ARAB and each.weight:
                hqs = command.covering(position, outlook.side, each.hex, level or "")
                shared = any(other is not hq for other in hqs)
                led = any(position.arm(head) == "commander" for head in each.heads)
                busy = outlook.picture.gap(each.hex) <= 1  # its guns help only within its radius
                wards.append((each.hex, 0.1 + 0.8 * busy if shared or led else 1.2))
        if (site := self._main_effort(team, reach + 2)) and level == "division":
            wards.append((site, MAIN_EFFORT))
        return self._serve(team, wards, reach - 1, inertia, "keep its units In Command")

    def _depends_on(self, hq: Piece, team: Team) -> bool:
        """Whether the team would score for Israel without this HQ, which alone could feed it."""
        position = self.position
        if not (hq.side == ARAB and position.is_brigade(team.chief) and position.plays("places")):
            return False
        depots = command.covering(position, ARAB, team.hex, "division")
        return not any(each is not hq and supply.has_line(position, each) for each in depots)

    def _base(self, hq: Piece) -> Hex | None:
        """Where an army's road leaves the map, once the enemy is over the Canal. The road to its HQ
        can be cut at any hex, but its Independent units may trace overland (7.1.3)."""
        position, land, picture = self.position, self.outlook.land, self.outlook.picture
        invaded = any(foe.attack and hex in land.west for hex, foe in picture.foes.items())
        if not (invaded and hq.hex and position.kind(hq).level == "army"):
            return None
        own = (
            h
            for h in self.outlook.country.sources[ARAB]
            if sector_of(position, h) == position.unit(hq).army
        )
        safe = sorted(hex for hex in own if picture.gap(hex) >= FAR_OFF)
        return min(safe, key=lambda hex: land.grid.distance(hex, where(hq)), default=None)

    def _main_effort(self, team: Team, within: int) -> Hex | None:
        """Israel's crossing, for those who are near enough to have a part in it."""
        plan, distance = self.outlook.crossing, self.outlook.land.grid.distance
        return plan.site if plan and team.hex and distance(team.hex, plan.site) <= within else None

    def _lacks_a_leader(self, id: str) -> bool:
        position = self.position
        leaders = [p for p in commanders.holder_of(position, id) if p.hex]
        weak = all(position.unit(leader).rating < 2 for leader in leaders)
        return weak and position.kind(position.state.pieces[id]).level == "division"

    def bridge(self, team: Team, inertia: float) -> Advice | None:
        """Equipment, or the tanks that tow it."""
        outlook, position, land = self.outlook, self.position, self.outlook.land
        gear = next(p for p in position.with_loads(team.heads) if position.kind(p).bridge)
        if team.hex and outlook.is_in_place(gear):
            return None
        if outlook.side == ARAB:
            places = [t.hex for t in outlook.teams if t.role == "sappers" and t.hex]
            places = [hex for hex in places if outlook.picture.gap(hex) > 2]
        else:
            places = land.grid.within(outlook.crossing.site, 2) if outlook.crossing else []
        berths = [hex for hex in places if crossing.is_berth(position, gear, hex)]
        free = [hex for hex in berths if hex not in outlook.picture.zoc]
        goal = self._nearest(team, [hex for hex in free if hex not in outlook.picture.foes])
        if outlook.crossing and (outlook.crossing.site in berths or (berths and not goal)):
            goal = outlook.crossing.site
        return self._march(team, goal, inertia, "bring a bridge to the Canal", urge=7)

    def sappers(self, team: Team, inertia: float) -> Advice | None:
        outlook, position, hex = self.outlook, self.position, team.hex
        gear = [p for p in position.at(hex, outlook.side) if position.kind(p).bridge]
        if outlook.side == ARAB:
            spans = [bridge.west for bridge in outlook.bridges]
            if hex in spans or (gear and hex in outlook.land.far_banks):
                return None
            untended = [h for h in spans if h not in outlook.stacks and outlook.picture.gap(h) > 2]
            return self._march(team, self._nearest(team, untended), 1 + inertia, "tend the bridge")
        if outlook.crossing is None:
            parks = [piece.hex or "" for piece in crossing.equipment(position, outlook.side)]
            if parks and not position.special("no_crossing", outlook.side):
                return self._march(team, self._nearest(team, parks), inertia, "join the bridges")
            ahead = [t.hex for t in outlook.teams if t.role == "staff" and t.hex]
            return self._march(
                team, None if hex else self._nearest(team, ahead), inertia, "come up"
            )
        site = outlook.crossing.site
        if hex in outlook.land.far_banks and (gear or hex in outlook.land.west):
            return None
        waiting = [
            piece.hex or ""
            for piece in crossing.equipment(position, outlook.side)
            if piece.hex in outlook.land.east_shore and not prefab.is_assembling(position, piece)
            if not any(t.role == "sappers" for t in outlook.others(team, piece.hex or ""))
        ]
        there = [t for t in outlook.others(team, site) if t.role == "sappers"]
        wanted = len(there) < 2 and position.arm(team.chief) == "engineer"
        behind = outlook.crossing.corridor[:4][-1]
        goal = self._nearest(team, waiting) or (site if wanted else behind)
        distance = outlook.land.grid.distance
        crews = [t.hex for t in outlook.teams if t.hex and position.arm(t.chief) == "engineer"]
        if hex and sum(distance(each, site) < distance(hex, site) for each in crews) >= CREWS:
            return self._march(team, None, 1 + inertia, "")
        return self._march(team, goal, inertia, "work at the crossing", urge=5)

    def train(self, team: Team, inertia: float) -> Advice | None:
        outlook, position = self.outlook, self.position
        armoured = position.has(team.chief, "mech")
        fares = [
            each.hex
            for each in outlook.teams
            if each.hex and each.infantry and outlook.side != ARAB
            if not is_mounted(position, each.chief) and not position.infiltrates(each.chief)
            if outlook.picture.gap(each.hex) >= (2 if armoured else FAR_OFF)
            if each.hex not in outlook.land.west and each.hex not in outlook.land.far_banks
        ]
        return self._march(team, self._nearest(team, fares), 1 + inertia, "pick up infantry")
