"""What the known flak, SAMs and fighters are likely to cost one flight, wherever it goes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from sinaiwar.games.elusive.combat import engagement
from sinaiwar.games.elusive.defences import acquisition, flak
from sinaiwar.games.elusive.doctrine import hunters
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import FIGHTERS
from sinaiwar.games.elusive.geometry import DECK, LOW, Spot, distance, hexes_of
from sinaiwar.games.elusive.planning import siting
from sinaiwar.games.elusive.position import ARMY, log_of
from sinaiwar.games.elusive.state import Flight, Site
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import costs_to

MISSION = 2.5
"""What is lost if a bomber has to jettison."""
SURPRISE = 0.5
"""What a fighter's attack loses if it is detected first (11.22)."""
HORIZON = 11
"""Nothing further from the flight than this, and its own reach, can matter in one move."""
AREA = 6
FIGHTER_REACH = 8
FIRE_CAN_SHARE = 0.28
"""It fires once in a turn, and a flight spends several MPs in its range."""
LURKING = 0.04
"""For each band above the Deck over enemy ground, where hidden radars may be watching."""


def barrage_of(outlook: Outlook, site: Site) -> tuple[str, int]:
    """Enemy AAA counts even while it lies low (14.2)."""
    if site.side != outlook.side and site.kind in ("aaa", "infantry"):
        return (site.density, 1) if site.kind == "aaa" else ("small_arms", 0)
    return flak.barrage_of(outlook.position, site)


def is_under_guns(outlook: Outlook, spot: Spot) -> bool:
    near = (site for site in outlook.defences if distance(site.hex, spot) <= 1)
    return any(barrage_of(outlook, site)[0] for site in near)


def guns_by_hex(outlook: Outlook) -> dict[Hex, list[tuple[Site, str, int]]]:
    """The known units of both sides that can fire into each, with their barrages."""
    position, found = outlook.position, defaultdict(list)
    for site in (*outlook.defences, *position.sites(outlook.side)):
        column, reach = barrage_of(outlook, site)
        aimed = flak.FIRE_CAN_RANGE if site.kind in ("aaa", "fire_can") else reach
        for hex in position.sky.around(site.hex, aimed) if site.hex else ():
            found[hex].append((site, column, reach))
    return dict(found)


def lurking_guns(outlook: Outlook) -> dict[Hex, float]:
    """14.11: the chance that AAA which has yet to show itself covers each hex near a target."""
    position = outlook.position
    unseen = siting.points_left(position, outlook.enemy)
    likely = {t.hex for t in position.state.targets.values() if t.side == outlook.side}
    likely |= {s.hex for s in outlook.defences if s.kind == "sam" and s.shown == "located"}
    share = min(unseen / (2 * len(likely) + 2), 1) if unseen > 0 else 0
    rings = ((3, 0.15), (2, 0.4), (1, 0.7), (0, 0.8)) if share else ()
    return {
        near: round(share * chance, 2)
        for reach, chance in rings
        for near in position.sky.around_any(tuple(sorted(likely)), reach)
    }


class Peril:
    def __init__(self, outlook: Outlook, flight: Flight) -> None:
        position, sheet = outlook.position, log_of(flight)
        self._outlook, self._position, self._flight = outlook, position, flight
        self._reckoner, self._type = outlook.reckoner, sheet.type
        self._mission = MISSION * sheets.has_bombs(sheet)
        crashes = position.night * sheets.flying(sheet) * self._reckoner.passes("crash")  # 23.22
        self._crash = round(crashes * self._reckoner.aircraft(sheet.type), 1)
        sites = [*outlook.defences, *position.sites(flight.side)]
        self._sites = [site for site in sites if distance(site.hex, flight.spot) <= HORIZON]
        self._suppressed = position.modifier("flak_suppressed").value
        self._blind = position.modifier("flak_blind", position.night).value
        self._guns = outlook.once(guns_by_hex)
        self._sams = [
            (site, reach)
            for site in outlook.defences
            if site.kind == "sam" and not (site.damage or site.shut_down)
            if (reach := position.system(site).attack_range + 1) + HORIZON
            >= distance(site.hex, flight.spot)
        ]
        force = position.force(outlook.enemy)
        raiders = (task for raid in force.raids for group in raid.flights for task in group.tasks)
        opposed = force.flights or force.purchase or any(task in FIGHTERS for task in raiders)
        self._fighters = [
            enemy
            for enemy in (outlook.bogeys if opposed else ())
            if distance(enemy.spot, flight.spot) <= HORIZON + FIGHTER_REACH
            if not (enemy.maneuver or (enemy.seen and enemy.seen.laden))
        ]
        self._watched = position.held_by(outlook.enemy) if force.sams else frozenset()
        cans = sum(site.kind == "fire_can" for site in outlook.defences)
        guns = sum(site.kind == "aaa" and not site.printed for site in outlook.defences)
        self._unseen_cans = min(max(force.fire_cans - cans, 0) / (guns + 2), 1)
        """14.41: the chance that one lies hidden among any known guns."""
        self._dished = {site.hex for site in outlook.defences if site.kind == "gun_dish"}
        units = sum(site.kind in ARMY and site.hex not in self._dished for site in outlook.defences)
        self._unseen_dishes = min(max(force.gun_dishes - len(self._dished), 0) / max(units, 1), 1)
        """14.51: likewise that an army unit has a Gun Dish which has yet to fire."""
        self._lurking = outlook.once(lurking_guns)
        self._passing: dict[tuple[Spot, int], float] = {}
        self._skirting: dict[tuple[Hex, int], float] = {}
        self._staying: dict[tuple[Spot, int], float] = {}

    @property
    def is_near(self) -> bool:
        """Whether there is anything about that a move should allow for."""
        hostile = any(site.side != self._flight.side for site in self._sites)
        return bool(hostile or self._sams or self._fighters)

    @property
    def is_hunted(self) -> bool:
        return any(
            distance(each.spot, self._flight.spot) <= FIGHTER_REACH for each in self._fighters
        )

    def _shot(self, site: Site, column: str, band: int, shift: int, mission: float) -> float:
        shift += self._suppressed * site.suppression + self._blind
        return self._reckoner.flak(column, band, shift, self._type, mission)

    def flak(self, spot: Spot, band: int, shift: int = 0, mission: float = 0) -> float:
        """For each MP spent there: the worst barrage, and a share of the turn's aimed fire."""
        barrage = aimed = unseen = 0.0
        near = {gun[0].id: gun for hex in hexes_of(spot) for gun in self._guns.get(hex, ())}
        for site, column, reach in near.values():
            gap, own = distance(site.hex, spot), site.side == self._flight.side
            if own and band == DECK:
                continue
            if column and gap <= reach:
                barrage = max(barrage, self._shot(site, column, band, shift, mission) / (1 + own))
            ready = not (own or site.fired or site.damage or site.shut_down)
            if ready and (site.kind == "fire_can" or (site.kind == "gun_dish" and not gap)):
                share = FIRE_CAN_SHARE if site.kind == "fire_can" else 1
                aimed += share * self._shot(site, site.kind, band, 0, mission)
            elif site.kind == "aaa" and not (own or site.printed):
                unseen = self._unseen_cans * self._shot(site, "fire_can", band, 0, mission)
            elif site.kind in ARMY and not (own or gap or site.hex in self._dished):
                aimed += self._unseen_dishes * self._shot(site, "gun_dish", band, 0, mission)
        if chance := max(self._lurking.get(hex, 0) for hex in hexes_of(spot)):
            hidden = self._reckoner.flak("medium", band, shift, self._type, mission)
            barrage += chance * max(hidden - barrage, 0) * (not self._position.night)
        return barrage + aimed + FIRE_CAN_SHARE * unseen

    def skirting(self, hex: Hex, band: int) -> float:
        """For each MP spent next to a hex, on one of its quieter sides."""
        if (hex, band) not in self._skirting:
            sides = sorted(self.flak(near, band) for near in self._position.grid.neighbours[hex])
            self._skirting[hex, band] = sides[len(sides) // 3]
        return self._skirting[hex, band]

    def passing(self, spot: Spot, band: int) -> float:
        known = self._passing.get((spot, band))
        if known is None:
            known = self.flak(spot, band, 0, self._mission)
            known += self._crash * (band == DECK)
            self._passing[spot, band] = known
        return known

    def tolls(self, target: Hex, band: int, price: float) -> tuple[tuple[Hex, float], ...]:
        """The MPs, at this price, that the flak in each hex near a target is worth avoiding."""
        area = sorted(self._position.sky.around(target, AREA))
        costs = ((hex, self.flak(hex, band, 0, self._mission)) for hex in area)
        return tuple((hex, round(cost / price, 1)) for hex, cost in costs if cost)

    def detours(self, goal: Spot, radius: int, band: int, price: float) -> dict[Hex, float]:
        """The MPs, at this price, that flak and ridges add to the way from each hex nearby.

        Without them a flight would circle for ever before a barrage that it has to cross.
        """
        sky, here = self._position.sky, self._flight.spot
        area = sky.around(here, AREA)
        hostile = (site for site in self._sites if site.side != self._flight.side)
        guarded = sorted({hex for site in hostile for hex in sky.around(site.hex, 1)} & area)
        tolls = {hex: self.flak(hex, band, 0, self._mission) / price for hex in guarded}
        if not tolls and (band != DECK or sky.beside_ridges.isdisjoint(sky.around(here, 3))):
            return {}
        plain = {hex: max(distance(hex, goal) - radius, 0) for hex in area}
        # Only the far rim will do, or a wall of flak would seem best skirted for ever.
        onward = max(distance(here, goal) - radius - AREA + 2, 0)
        rim = {h: n for h, n in plain.items() if n <= onward and distance(h, here) == AREA}
        ends = {hex: left for hex, left in rim.items() if hex not in tolls} or rim
        ends |= {hex: 0 for hex, left in plain.items() if not left}

        def ways(hex: Hex) -> Iterator[tuple[Hex, float]]:
            cost, ridged = 1 + tolls.get(hex, 0), hex in sky.beside_ridges
            for near in sky.grid.neighbours[hex]:
                if near in area:
                    yield near, cost + 1.5 * (ridged and sky.bars(near, hex, band))

        return {hex: cost - plain[hex] for hex, cost in costs_to(ends, ways).items()}

    def staying(self, spot: Spot, band: int) -> float:
        """Of ending a move there, to be detected, acquired or attacked."""
        known = self._staying.get((spot, band))
        if known is None:
            known = self._from_sams(spot, band) + self._from_fighters(spot, band)
            known += LURKING * band * (hexes_of(spot)[0] in self._watched)
            self._staying[spot, band] = known
        return known

    def _from_sams(self, spot: Spot, band: int) -> float:
        if band == DECK and self._position.sky.is_rough(spot):
            return 0
        costs = [
            self._reckoner.missile(
                site.type, band, acquisition.column_for(site, self._flight), self._type,
                self._mission + self._crash * (band == LOW),
            )
            for site, reach in self._sams
            if distance(site.hex, spot) <= reach
        ]  # fmt: skip
        # 15.31: only two may fire, and each has other flights to choose from.
        return 0.6 * sum(sorted(costs)[-2:])

    def patrolled(self, spot: Spot) -> float:
        """Of passing the fighters that are about a place."""
        return sum(h.cost / 2 for h in self._hunters if distance(h.flight.spot, spot) <= AREA)

    @cached_property
    def _hunters(self) -> list[hunters.Hunter]:
        return hunters.near(self._outlook, self._flight, self._fighters, self._mission)

    def _from_fighters(self, spot: Spot, band: int) -> float:
        """From those that are near, and for a track that the rest may follow up."""
        if not self._fighters:
            return 0
        flight, level = self._flight, self._position.force(self._outlook.enemy).detection
        loss = 0.15 * self._reckoner.aircraft(self._type) + self._mission / 3
        pounces = not engagement.refuse_to_start(self._position, flight)
        tracked = (0.15 * loss + SURPRISE * pounces) * self._reckoner.detection(level, band)
        return tracked + hunters.threat(self._outlook, flight, self._hunters, spot, band)
