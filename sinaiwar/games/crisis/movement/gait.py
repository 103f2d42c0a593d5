"""What each step would cost a stack, where it may stop, and so where it can go.

The options of a move, the lit hexes and the answer to "why not?" all come from here.
"""

import copy
import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import count
from operator import ge, sub
from typing import NamedTuple

from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import commanders, sectors, stacking
from sinaiwar.games.crisis.basics.zones import NOBODY, front
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.movement import effort, restrictions
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import Bridge, Piece
from sinaiwar.hexes import Hex

OFF_MAP = ""
COAST_ROAD = "P"
"""13.2.2: the Entry Hex that takes one unit a turn, and no tanks."""

Points = tuple[int, ...]
"""A figure for each unit of the stack."""

ENEMY_HELD = Refusal("The enemy holds that hex", "6.0")
ZOC_TO_ZOC = Refusal("It cannot step from one enemy ZOC straight into another", "6.2.1")
TOO_FAR = Refusal("It has too few MPs", "6.0")
_PROHIBITED = Refusal("It cannot enter that terrain from here", "6.0")
_ROAD_ONLY = {
    "transport": Refusal("Buses keep to the roads", "6.3"),
    "bridging": Refusal("Bridge equipment keeps to the roads", "15.1.2"),
}
_NO_BRIDGE = Refusal("It needs a bridge, or a ferry, to cross the Canal", "14.1")
_BLOCKED = Refusal("The bridge cannot take that much more in this turn", "15.3")
_ZOC_BARRED = {
    "initiative": Refusal("This move may not enter an enemy ZOC", "3.6.2"),
    "withheld": Refusal("Withheld Reserves may not enter an enemy ZOC", "8.2"),
    "exploitation": Refusal("Only units that broke through may enter an enemy ZOC", "3.3.6"),
    "combat": Refusal("A Combat Reserve may enter only the attackers' ZOCs", "8.1"),
}


class Leg(NamedTuple):
    hex: Hex
    left: Points
    before: "Leg | None"
    gait: "Gait"
    """With the enemy as he would stand by then."""

    @property
    def halts(self) -> bool:
        return self.gait.halts_in(self.hex)

    def path(self) -> list["Leg"]:
        return [*self.before.path(), self] if self.before else [self]


def _is_matched(rivals: list[Points], left: Points) -> bool:
    """In every figure, since a mixed stack may need a dearer way that spares its slowest unit."""
    for rival in rivals:  # noqa: SIM110 (this is the hottest loop in the game)
        if rival == left or all(map(ge, rival, left)):
            return True
    return False


class Gait:
    def __init__(self, position: Position, heads: Sequence[Piece]) -> None:
        self.position, self.heads, self.side = position, heads, heads[0].side
        self.land, self.mode = position.land, position.movement.mode
        self.pieces = position.with_loads(heads)
        self.start = heads[0].hex or OFF_MAP
        self.enemy = front(position, other(self.side))
        self._bound = restrictions.in_force(position)
        kinds = [position.kind(piece) for piece in self.pieces]
        self._classes = tuple([position.kind(head).move for head in heads])
        self._dry_steps = self.land.dry_steps(self._classes)
        road_bound = (_ROAD_ONLY.get(kind.arm) for kind in kinds if "road_only" in kind.traits)
        self._road_only = next(road_bound, None)
        self._overruns: dict[Hex, Gait] = {}
        self._armed = any(map(position.combat, self.pieces))
        self._attacks = any(not kind.defends_only for kind in kinds)
        self._shy = any(kind.arm in ("bridging", "ferry") for kind in kinds)
        self._infiltrates = all(map(position.infiltrates, heads))
        troops = [kind for kind in kinds if kind.arm != "commander"]
        self._swims = bool(troops) and all("amphibious" in kind.traits for kind in troops)
        self._floats = self._swims and len(troops) == len(kinds)

    @cached_property
    def left(self) -> Points:
        position, heads = self.position, self.heads
        return tuple(
            effort.allowance(position, head, e, effort.leader_of(position, head, heads)) - e.spent
            for head, e in zip(heads, effort.foreseen(position, heads), strict=True)
        )

    @cached_property
    def entries(self) -> list[Hex]:
        """13.1.2: the Entry Hexes that all of them may use."""
        position, open = self.position, self.land.entries(self.side)
        units = [piece for piece in self.heads if position.arm(piece) != "commander"]
        tanks = any(position.arm(piece) == "tank" for piece in units)
        if tanks or len(units) > 1 or position.state.coast_entry_on == position.state.turn:
            open = {letter: hex for letter, hex in open.items() if letter != COAST_ROAD}
        lists = [piece.entries for piece in self.heads if piece.entries]
        return [hex for letter, hex in open.items() if all(letter in each for each in lists)]

    def onward(self, hex: Hex) -> Sequence[Hex]:
        return self.position.grid.neighbours[hex] if hex else self.entries

    def halts_in(self, hex: Hex) -> bool:
        return hex in self.enemy.zoc and not self._infiltrates

    def beyond(self, hex: Hex) -> "Gait":
        """As it would be after entering the hex: units that it overruns take their ZOC away."""
        there = self.enemy.stacks.get(hex, NOBODY)
        if not there.zone:
            return self
        if hex not in self._overruns:
            after = self._overruns[hex] = copy.copy(self)
            after.enemy, after._overruns = self.enemy.without(hex), {}
        return self._overruns[hex]

    @cached_property
    def _began(self) -> Hex:
        path = self.position.movement.path
        return path[0] if path else self.start

    def bank_left(self, hex: Hex) -> Hex:
        """A unit afloat still belongs to the bank on which its move began (6.5.2)."""
        return (self._began or self.entries[0]) if hex in self.land.water else hex

    def refuse_entering(self, a: Hex, b: Hex) -> Refusal | None:
        """Everything but terrain and cost."""
        there = self.enemy.stacks.get(b, NOBODY)
        if there.bars and (there.armed or not self._armed):
            return ENEMY_HELD
        if b in self.enemy.zoc and (refusal := self._refuse_zoc(a, b)):
            return refusal
        if self.mode == "exploitation" and self._dispatched and self._has_hq(b, brigades=True):
            return Refusal("Breakthru Reserves may not enter another HQ's hex", "8.3")
        water, west = self.land.water, self.land.west
        if a == OFF_MAP or b in water or (a not in water and (a in west) == (b in west)):
            return None
        return restrictions.refuse_crossing(self.position, self.heads, self.bank_left(a), b)

    @cached_property
    def _dispatched(self) -> bool:
        return not all(piece.exploits for piece in self.heads)

    def _has_hq(self, hex: Hex, *, brigades: bool) -> bool:
        kinds = map(self.position.kind, self.position.stacks[self.side].get(hex, ()))
        return any(kind.arm == "hq" and (brigades or kind.level != "brigade") for kind in kinds)

    def _refuse_zoc(self, a: Hex, b: Hex) -> Refusal | None:
        position, battle = self.position, self.position.state.battle
        if a in self.enemy.zoc and not self._infiltrates:
            return ZOC_TO_ZOC
        if self._shy:
            return Refusal("Bridge equipment and the Gilowa may not enter an enemy ZOC", "6.2.1")
        if self.mode == "combat" and battle:
            attacking = {piece.hex for piece in position.pieces(battle.attack.units)}
            if not attacking.issuperset(self.enemy.zoc[b]):
                return _ZOC_BARRED["combat"]
        elif self.mode in _ZOC_BARRED and (self.mode != "exploitation" or self._dispatched):
            return _ZOC_BARRED[self.mode]
        friends = position.stacks[self.side].get(b, ())
        if not self._attacks and all(position.kind(piece).defends_only for piece in friends):
            return Refusal(
                "It may enter an enemy ZOC only with, or to join, a fighting unit", "6.2.1"
            )
        return None

    def bridge_used(self, a: Hex, b: Hex, left: Points) -> Bridge | None:
        """An amphibious unit swims, unless the bridge is cheaper and its owner does not mind."""
        bridge = bridges.between(self.position, a, b) if a in self.land.far_banks else None
        if bridge is None or bridge.side != self.side:
            return None
        if not self._swims:
            return bridge
        over, through = self._over(bridge, a, b, left), self._swim(a, b)
        if isinstance(over, Refusal) or any(head.swims for head in self.heads):
            return None
        return bridge if isinstance(through, Refusal) or sum(over) < sum(through) else None

    def _over(self, bridge: Bridge, a: Hex, b: Hex, left: Points) -> Points | Refusal:
        """Commanders go first, and then the slowest, since the cost rises."""
        position, heads = self.position, self.heads
        order = sorted(
            range(len(heads)), key=lambda i: (bridges.weight(position, heads[i]) > 0, left[i])
        )
        tolls = bridges.tolls(position, bridge, [heads[i] for i in order])
        if tolls is None:
            return _BLOCKED
        if self._road_only and b not in self.land.roads:
            return self._road_only
        hexes = [self.land.over_bridge(each, a, b) for each in self._classes]
        if None in hexes:
            return _PROHIBITED
        return tuple((hexes[i] or 0) + tolls[order.index(i)] for i in range(len(heads)))

    def _swim(self, a: Hex, b: Hex) -> Points | Refusal:
        """6.4.3. A Commander may go along over the Canal (14.1), but not out on a lake."""
        land, suez = self.land, self.land.barrier(a, b) == "suez"
        if not (self._swims if suez else self._floats):
            return _NO_BRIDGE if suez else _PROHIBITED
        feature, extra = ("afloat", "") if b in land.water else (land.terrain[b], "swim")
        if a in land.water:
            extra = ""
        costs = [land.price(feature, each) for each in self._classes]
        toll = (land.price(extra, "tracked") or 0) if extra else 0
        return _PROHIBITED if None in costs else tuple((cost or 0) + toll for cost in costs)

    def _terrain(self, a: Hex, b: Hex, left: Points) -> Points | Refusal:
        land = self.land
        if a == OFF_MAP:
            if self._road_only and b not in land.roads:
                return self._road_only
            return tuple(land.entry_cost(each, b) or 0 for each in self._classes)
        costs = self._dry_steps[a].get(b)
        if costs is None and land.barrier(a, b):
            bridge = self.bridge_used(a, b, left)
            return self._over(bridge, a, b, left) if bridge else self._swim(a, b)
        if self._road_only and land.way(a, b) != "road":
            return self._road_only
        return costs or _PROHIBITED

    def step(self, a: Hex, b: Hex, left: Points) -> Points | Refusal:
        """What each would have left."""
        costs = self._terrain(a, b, left)
        if isinstance(costs, Refusal):
            return costs
        if refusal := self.refuse_entering(a, b):
            return refusal
        after = tuple(map(sub, left, costs))
        if a in self.enemy.zoc and b in self.enemy.zoc:  # 6.4.2, 17.3
            after = tuple(points - 1 for points in after)
        return after if min(after) >= 0 else TOO_FAR

    def refuse_stopping(self, hex: Hex) -> Refusal | None:
        position = self.position
        if hex in self.land.water:
            return Refusal("It may not end its move afloat", "6.4.3")
        if hex in self.enemy.stacks and not self.enemy.stacks[hex].bars:
            return Refusal("It may pass through that enemy unit, but not stop there", "17.1.3")
        if not stacking.fits(position, self.pieces, hex):
            return stacking.FULL[self.side]
        if self.mode in ("combat", "withheld") and self._has_hq(hex, brigades=False):
            return Refusal("A reserve may not stop with a higher HQ", "8.1")
        if self._commanders and (refusal := self._refuse_straying(hex)):
            return refusal
        return self._refuse_strip(hex) if self._bound and hex in self.land.strip else None

    @cached_property
    def _commanders(self) -> list[Piece]:
        """Those who are not moving with their own HQs."""
        position, ids = self.position, {head.id for head in self.heads}
        staff = (head for head in self.heads if position.arm(head) == "commander")
        return [each for each in staff if commanders.hq_id(position, each) not in ids]

    def _refuse_straying(self, hex: Hex) -> Refusal | None:
        position, began, steps = self.position, self._began, len(self.position.movement.path)
        for commander in self._commanders:
            done, gap = commander.effort, commanders.straying(position, commander, hex)
            arriving = not began or (done is not None and done.entered and done.hexes == steps)
            if gap and not arriving and gap >= commanders.straying(position, commander, began):
                name = position.name(commander)
                return Refusal(f"{name} may not leave the reach of his HQ; move it first", "5.1")
        return None

    @cached_property
    def _quota(self) -> Counter[str]:
        return restrictions.quota_left(self.position, self.heads)

    @cached_property
    def way_clear(self) -> Leg | None:
        """The cheapest way out of the strip along the Canal (6.5.1)."""
        strip = self.land.strip
        return self.way_to(lambda hex: hex not in strip)

    @cached_property
    def penned(self) -> dict[str, Hex]:
        """Where those began that could not get clear of the Canal in one move (6.5.1)."""
        position, found = self.position, {}
        for head in self.heads if self._bound else ():
            if head.effort and head.effort.hexes:
                if head.effort.penned:
                    found[head.id] = head.effort.penned
            elif head.hex and restrictions.is_bound(position, head, head.hex):
                alone = self if len(self.heads) == 1 else Gait(position, [head])
                if not alone.way_clear:
                    found[head.id] = head.hex
        return found

    def _refuse_strip(self, hex: Hex) -> Refusal | None:
        position = self.position
        bound = [
            head
            for head in self.heads
            if restrictions.is_bound(position, head, hex)
            and not (
                head.id in self.penned
                and restrictions.is_better(position, self.penned[head.id], hex)
            )
        ]
        if not bound:
            return None
        room = len(bound) <= self._quota[sectors.sector_of(position, hex)]
        allowed = room and all(restrictions.may_use_quota(position, head) for head in bound)
        return None if allowed else restrictions.TOO_NEAR

    def legs(self, origin: Leg | None = None) -> Iterator[Leg]:
        """Every worthwhile way on from `origin`, the cheapest first."""
        origin = origin or Leg(self.start, self.left, None, self)
        numbers = count()
        frontier = [(0, 0, origin)]
        kept: defaultdict[Gait, dict[Hex, list[Points]]] = defaultdict(dict)
        while frontier:
            leg = heapq.heappop(frontier)[2]
            hex, left, before, gait = leg
            reached = kept[gait]
            if _is_matched(reached.setdefault(hex, []), left):
                continue
            reached[hex].append(left)
            if leg is not origin:
                yield leg
                if gait.halts_in(hex):
                    continue
            back = before.hex if before and leg is not origin and before.gait is gait else None
            for near in self.onward(hex):
                known = near in reached and near not in gait.enemy.stacks
                if near == back or (known and _is_matched(reached[near], left)):
                    continue
                after = gait.step(hex, near, left)
                if not isinstance(after, Refusal):
                    onward = Leg(near, after, leg, gait.beyond(near))
                    heapq.heappush(frontier, (-sum(after), next(numbers), onward))

    def way_to(self, wanted: Callable[[Hex], bool], origin: Leg | None = None) -> Leg | None:
        """The cheapest way to a wanted hex in which the stack may stop."""
        ends = (leg for leg in self.legs(origin) if wanted(leg.hex))
        return next((leg for leg in ends if not self.refuse_stopping(leg.hex)), None)

    def steps(self) -> Iterator[Hex]:
        """The next hexes: those it may stop in, and those from which it can go on to one."""
        for near in self.onward(self.start):
            left = self.step(self.start, near, self.left)
            if isinstance(left, Refusal):
                continue
            leg = Leg(near, left, None, self.beyond(near))
            if not self.refuse_stopping(near) or (not leg.halts and self.way_to(bool, leg)):
                yield near
