"""The raids that could cut a side's own supply in the enemy's next move, and where to bar them."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from sinaiwar.games.crisis.basics import command, points, sectors, supply
from sinaiwar.games.crisis.doctrine import crossing
from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.enemy import Picture
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import FAR, costs_to, way_down

RISK = 0.3
"""The chance that the enemy makes a raid that is open to him."""
OPPOSED = 0.2
"""The chance that it closes the road although it ends in our ZOC, and so has to win a fight."""
SERIOUS, MOST_WORTH = 15, 30
"""The least that a cut must cost to be guarded against, and the most that any post is worth."""
MOST_POSTS = 6
BAR_A_RAID = "bar a raid on the supply road"


class Raid(NamedTuple):
    loss: float
    choke: Hex
    path: list[Hex]
    """From where it would end, back to the raider."""


def _peril(raids: Sequence[Raid]) -> float:
    """One cut is enough for the enemy, so each further way to it adds less."""
    return RISK * sum(raid.loss / rank for rank, raid in enumerate(raids, 1))


def depot_of(position: Position, brigade: Piece, hex: Hex) -> Hex | None:
    """The HQ through which an Egyptian brigade is supplied (7.1.3)."""
    if position.unit(brigade).stripe:
        hqs = command.covering(position, ARAB, hex, "division")
        return hqs[0].hex if hqs else None
    hq = sectors.sector_hq(position, hex)
    return hq.hex if hq else None


class Guard:
    def __init__(
        self, position: Position, side: str, country: Country, picture: Picture, teams: list[Team]
    ) -> None:
        self._position, self._side, self._country = position, side, country
        self._picture, self._teams = picture, [team for team in teams if team.hex]
        self._duties: dict[tuple[int, str], float] = {}

    @cached_property
    def _chokes(self) -> dict[Hex, float]:
        """The VPs that the enemy would score each turn by closing each of these road hexes."""
        position, side, loads = self._position, self._side, Counter[Hex]()
        if not position.plays("places"):
            return {}
        for team in self._teams:
            if side != ARAB:
                loads[team.hex] += team.battalions
            for brigade in filter(position.is_brigade, team.heads) if side == ARAB else ():
                if depot := depot_of(position, brigade, team.hex):
                    loads[depot] += 1
        spans = crossing.spans_of(position, side)
        closed = frozenset(self._country.land.roads.keys() - supply.lines(position, side).roads)
        reach, price = supply.OFF_ROAD * (side != ARAB), points.worth(position, "unsupplied", side)
        cuts = self._picture.roads(side, spans, closed).cuts(loads, reach)
        return {hex: units * price for hex, units in cuts.items() if units * price >= SERIOUS}

    def _starts(self, kind: str) -> dict[Hex, float]:
        """Each raider begins with his MPs in credit."""
        foes = self._picture.foes.items()
        return {
            h: -f.allowance for h, f in foes if f.attack and (f.move == "leg") == (kind == "leg")
        }

    @cached_property
    def _avenues(self) -> frozenset[Hex]:
        """The hexes that a raid could use, were none of our units in the way."""
        country, chokes, known = self._country, frozenset(self._chokes), self._picture.avenues
        if chokes not in known:
            ends = dict.fromkeys((near for hex in chokes for near in country.around(hex, 1)), 0)
            found = set[Hex]()
            for kind in ("leg", "tracked") if chokes else ():
                ways, starts = country.strides(((kind, 1),), False).__getitem__, self._starts(kind)
                # The way back is not quite as dear as the way there, hence the slack.
                onward = costs_to(ends, ways, 2 - min(starts.values(), default=0))
                near = {hex: mps for hex, mps in starts.items() if mps + onward.get(hex, FAR) < 2}
                spent = costs_to(near, ways, 0.5)
                found.update(h for h, mps in spent.items() if mps + onward.get(h, FAR) < 2)
            known[chokes] = frozenset(found)
        return known[chokes]

    def _dash(self, kind: str, posts: frozenset[Hex], halts: set[Hex]) -> dict[Hex, float]:
        strides, avenues = self._country.strides(((kind, 1),), False), self._avenues - posts
        starts = {hex: mps for hex, mps in self._starts(kind).items() if hex in avenues}

        def ways(hex: Hex) -> list[tuple[Hex, float]]:
            if hex not in halts:
                return [way for way in strides[hex] if way[0] in avenues]
            leaving = strides[hex] if hex in starts else ()
            return [way for way in leaving if way[0] in avenues and way[0] not in halts]

        return costs_to(starts, ways, 0.5)

    def _raids(self, posts: frozenset[Hex]) -> list[Raid]:
        """Those that get past our stacks in these hexes, the worst first."""
        country, key = self._country, (self._avenues, posts)
        if key not in self._picture.dashes:
            halts = {near for hex in posts for near in country.dry(hex)}
            spent = self._dash("leg", posts, halts) | self._dash("tracked", posts, halts)
            self._picture.dashes[key] = spent, halts
        (spent, halts), raids = self._picture.dashes[key], []
        ways = country.strides((("leg", 1),), False).__getitem__
        for choke, loss in self._chokes.items():
            ends = [hex for hex in country.around(choke, 1) if hex in spent and choke not in posts]
            if ends:
                end = min(ends, key=lambda hex: (hex in halts, spent[hex]))
                chance = OPPOSED if end in halts else 1
                raids.append(Raid(loss * chance, choke, way_down(end, spent, ways)))
        return sorted(raids, reverse=True)

    def _matters(self, hex: Hex) -> bool:
        return hex in self._chokes or not self._avenues.isdisjoint(self._country.around(hex, 1))

    @cached_property
    def _sentries(self) -> list[Team]:
        """Guns and the like count only once they have moved, since they move last."""
        return [
            team
            for team in (self._teams if self._avenues else ())
            if team.defence and (team.role == "line" or not team.ready) and self._matters(team.hex)
            if not self._position.infiltrates(team.chief)
        ]

    def _others(self, team: Team | None) -> frozenset[Hex]:
        return frozenset(t.hex for t in self._sentries if not team or t.turn != team.turn)

    @cached_property
    def open_raids(self) -> list[Raid]:
        return self._raids(self._others(None)) if self._avenues else []

    def duty(self, team: Team) -> float:
        """What it saves by staying where it is."""
        if team.turn not in self._duties:
            self._duties[team.turn] = self.posts(team).get(team.hex, 0)
        return self._duties[team.turn]

    def posts(self, team: Team, reach: Collection[Hex] = ()) -> dict[Hex, float]:
        """What the team would save where it stands, and in the likeliest hexes within reach."""
        if not (self._avenues and team.defence) or self._position.infiltrates(team.chief):
            return {}
        here = [team.hex] if team.hex and self._matters(team.hex) else []
        if not here and self._avenues.isdisjoint(reach):
            return {}
        others = self._others(team)
        raids, zoc = self._raids(others), self._picture.zoc
        across = (hex for raid in raids for hex in (raid.choke, *raid.path[:-1:2]))
        likely = [hex for hex in dict.fromkeys(across) if hex in reach and hex not in zoc]
        peril = _peril(raids)
        saved = {
            hex: peril - _peril(self._raids(others | {hex}))
            for hex in (here + likely[:MOST_POSTS] if raids else ())
        }
        return {hex: min(worth, MOST_WORTH) for hex, worth in saved.items() if worth > 0}
