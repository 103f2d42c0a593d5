"""Where a team can get to, and the options that take it there.

The search is a quick one that never overrates a team. The rules' own `Gait` checks the way chosen.
"""

import heapq
from collections.abc import Callable, Collection, Mapping

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.doctrine.country import Pace
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.movement.gait import OFF_MAP, Gait
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import FAR

WHOLE_MOVE = 1 + 1e-9
TIRING = 0.3
"""The cost of a whole move, so that of two equal hexes the nearer is taken."""
OVER_THE_BRIDGE = 6
"""MPs."""
Range = dict[Hex, tuple[float, Hex]]
"""For each hex, the share of a move that it takes, and the hex before it."""


class March:
    def __init__(self, outlook: Outlook, team: Team) -> None:
        position = outlook.position
        self.outlook, self.team, self.gait = outlook, team, Gait(position, team.heads)
        slowest: dict[str, int] = {}
        for head, left in zip(team.heads, self.gait.left, strict=True):
            kind = position.kind(head).move
            slowest[kind] = min(left, slowest.get(kind, left))
        self.pace: Pace = tuple(sorted(slowest.items()))
        self.road_only = any(position.has(piece, "road_only") for piece in self.gait.pieces)
        self.range: Range = {team.hex: (0, team.hex)}
        if min(slowest.values()) > 0:
            links, ranges = self._links(), outlook.picture.ranges
            key = team.hex, self.pace, self.road_only, links
            self.range = ranges[key] = ranges.get(key) or self._search(links)

    def _links(self) -> tuple[tuple[Hex, Hex, float], ...]:
        """The steps that are not over dry land: onto the map, over a bridge, or afloat."""
        position, land, start = self.outlook.position, self.outlook.land, self.team.hex
        gait, most = self.gait, min(self.gait.left)
        spans = [bridges.ends(bridge) for bridge in self.outlook.bridges]
        if all(position.has(head, "amphibious") for head in self.team.heads):
            spans = [(a, b) for a, banks in land.far_banks.items() if a in land.west for b in banks]
        steps = [span if start in land.west else span[::-1] for span in spans if start]
        steps = [(a, b) for a, b in steps if land.grid.distance(start, a) < most]
        found = []
        for a, b in steps if start else [(OFF_MAP, hex) for hex in gait.entries]:
            left = gait.step(a, b, gait.left)
            if not isinstance(left, Refusal):
                shares = (1 - now / was for now, was in zip(left, gait.left, strict=True))
                found.append((a, b, max(shares)))
        return tuple(found)

    def _search(self, links: tuple[tuple[Hex, Hex, float], ...]) -> Range:
        picture, start = self.outlook.picture, self.team.hex
        strides = self.outlook.country.strides(self.pace, self.road_only)
        foes, zoc, wet = picture.foes, picture.zoc, dict[Hex, list[tuple[Hex, float]]]()
        for a, b, share in links:
            wet.setdefault(a, list(strides[a]) if a else []).append((b, share))
        found: Range = {start: (0, start)}
        frontier = [(0.0, start)] if start or wet else []
        while frontier:
            spent, hex = heapq.heappop(frontier)
            pinned = hex in zoc
            if spent > found[hex][0] or (pinned and hex != start):
                continue
            for near, share in wet.get(hex) or strides[hex]:
                total = spent + share
                if total > WHOLE_MOVE or near in foes or (pinned and near in zoc):
                    continue
                if near not in found or total < found[near][0]:
                    found[near] = total, hex
                    heapq.heappush(frontier, (total, near))
        return found

    def is_hasty(self, hex: Hex) -> bool:
        share, before = self.range[hex]
        return share > 0.5 and before != self.team.hex

    def orders(self, end: Hex) -> tuple[Option, ...]:
        """Empty if the rules refuse the move."""
        under_way = self.outlook.position.movement.party
        gait, path, first = self.gait, [end], under_way[0] if under_way else self.team.heads[0].id
        if end == self.team.hex or gait.refuse_stopping(end):
            return ()
        while path[-1] != self.team.hex:
            path.append(self.range[path[-1]][1])
        left, steps = gait.left, []
        for a, b in zip(path[:0:-1], path[-2::-1], strict=True):
            after = gait.step(a, b, left)
            if isinstance(after, Refusal):
                return ()
            left = after
            steps.append(Option("move", first, b))
        gather = [Option("lead", first), *(Option("with", p.id) for p in self.team.heads[1:])]
        return (*gather * (not under_way), *steps, *[Option("done")] * (not gait.halts_in(end)))

    def costs_to(self, goal: Hex) -> Callable[[Hex], float]:
        """The MPs from a hex to a goal, which may lie over the nearest bridge."""
        country, kind = self.outlook.country, self.pace[-1][0]
        direct = country.way_to(goal, kind, self.road_only)
        span = self.bridge_for(goal)
        if span is None:
            distance = self.outlook.land.grid.distance
            return lambda hex: direct.get(hex, 3 * (20 + distance(hex, goal)) if hex else FAR)
        near, onward = country.way_to(span[0], kind, self.road_only), direct.get(span[1], FAR)
        return lambda hex: min(direct.get(hex, FAR), near.get(hex, FAR) + OVER_THE_BRIDGE + onward)

    def bridge_for(self, goal: Hex) -> tuple[Hex, Hex] | None:
        """Its near end and its far end."""
        land, start = self.outlook.land, self.team.hex
        if not start or (start in land.west) == (goal in land.west):
            return None
        own = map(bridges.ends, self.outlook.bridges)
        spans = [span if start in land.west else span[::-1] for span in own]
        distance = land.grid.distance
        return min(spans, key=lambda s: distance(start, s[0]) + distance(s[1], goal), default=None)

    def settle(
        self,
        merit: Mapping[Hex, float],
        cost: Callable[[Hex], float],
        inertia: float,
        why: Callable[[Hex], str],
        havens: Collection[Hex] = (),
    ) -> Advice | None:
        """The move to the hex of most merit less cost, clear of ZOCs but for `havens`, if it beats
        staying by more than `inertia`. Costs are slow to work out, and never negative."""
        start, zoc = self.team.hex, self.outlook.picture.zoc
        may_stay = start and not self.gait.refuse_stopping(start)
        best, found = (merit.get(start, 0) - cost(start) + inertia if may_stay else -FAR), None
        hopes = [
            (TIRING * share - merit.get(hex, 0), hex)
            for hex, (share, _) in self.range.items()
            if (hex not in zoc or hex in havens) and hex != start
        ]
        for loss, hex in sorted(hopes):
            if -loss <= best:
                break
            if (worth := -loss - cost(hex)) > best and (orders := self.orders(hex)):
                best, found = worth, (hex, orders)
        if found is None:
            return None
        return Advice(
            found[1], f"{self.outlook.name(self.team)} goes to {found[0]} to {why(found[0])}."
        )
