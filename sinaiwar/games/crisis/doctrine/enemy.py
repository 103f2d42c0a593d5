"""What the enemy's stacks probably hold, since only their top counters show (1.2)."""

from collections.abc import Mapping
from functools import cache, cached_property, partial
from typing import NamedTuple

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import losses, stacking, strongpoints
from sinaiwar.games.crisis.basics.zones import Front
from sinaiwar.games.crisis.combat.support import MOST_GUNS
from sinaiwar.games.crisis.doctrine.clock import materiel
from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.severing import Roads
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood

REACH = {"leg": 5, "tracked": 13, "motorized": 13}
ISRAELI_DASH = 4
"""In MPs: how far off a stack is likely to strike in its next move."""
FAR_OFF = 9
WEAR = 0.7
"""The least that is left of the units out of sight, since Replacements make good their losses."""
DEEPEST = {ISRAELI: 4.0, ARAB: 1.5}
_FIGHTERS = ("tank", "infantry", "recon", "transport")
_GUN_SHARES = {
    ISRAELI: {"artillery": 16, "hq": 2, "engineer": 2, "garrison": 0},
    ARAB: {"artillery": 2, "hq": 4, "engineer": 2, "garrison": 0},
}
"""How likely guns are to lie under each arm, where the rest have one share."""
USUAL_RANGE = 4
RESERVE_REACH, BATTALION = 5, 5
"""The hexes from which a Combat Reserve may come, and its greatest strength."""


class Foe(NamedTuple):
    defence: float
    attack: float
    antitank: int
    steps: float
    price: float
    units: float
    guns: float
    """The artillery units that it is likely to hold."""
    range: int
    modifier: int
    """What a Commander or a strongpoint takes off the attacker's dice."""
    reach: int
    move: str
    arm: str
    allowance: int = 0
    """The MPs of its next move."""


class Depth(NamedTuple):
    """What lies buried: for each Combat Factor on top of a stack, and each share of the guns."""

    combat: float
    antitank: float
    guns: float


def _depth(position: Position, side: str, in_play: Mapping[str, int]) -> Depth:
    """Which units are on the map is no secret, nor are the losses, though where they are may be."""
    roster, pieces = position.roster, position.state.pieces
    tops = [piece for stack in position.stacks[side].values() for piece in stack]
    whole = max(sum(position.combat(p) for p in tops if position.arm(p) in _FIGHTERS), 1)
    units = (u for u in roster.units.values() if u.side == side and u.formation and u.id in in_play)
    buried = [(roster.kinds[u.kind], in_play[u.id]) for u in units if u.id not in pieces]
    troops = [(k, n) for k, n in buried if n and not k.defends_only and k.arm != "engineer"]
    in_sight = sum(in_play.get(p.id, p.steps) - p.steps for p in pieces.values() if p.side == side)
    unseen = position.state.armies[side].unit_losses / 2 - in_sight
    wear = min(max(1 - unseen / max(sum(steps for _, steps in troops), 1), WEAR), 1)
    combat = wear * sum(kind.combat[-steps] for kind, steps in troops) / whole
    antitank = wear * sum(kind.antitank[-steps] for kind, steps in troops if kind.antitank) / whole
    shares = sum(_GUN_SHARES[side].get(position.arm(piece), 1) for piece in tops)
    guns = sum(kind.arm == "artillery" for kind, _ in buried) / max(shares, 1)
    return Depth(round(min(combat, DEEPEST[side]), 1), round(min(antitank, 1), 1), round(guns, 2))


def _estimate(position: Position, side: str, hex: Hex, depth: Depth) -> Foe:
    stack = position.stacks[side][hex]
    top = stacking.top_unit(position, stack)
    arm, seen = position.arm(top), float(sum(map(position.combat, stack)))
    antitank, steps = sum(map(position.antitank, stack)), float(sum(p.steps for p in stack))
    price = losses.step_worth(position, top) + materiel(position)
    if arm == "garrison":
        return Foe(2 * seen, 0, antitank, 1, price, 1, 0, 0, 1, 0, "leg", arm)
    if position.has(top, "commando"):
        doubled = strongpoints.is_strongpoint(position, hex)
        defence = seen * (1 + doubled)
        return Foe(defence, 0, antitank, steps, price, 1, 0, 0, doubled, 0, "leg", arm)
    fights, closed = arm in _FIGHTERS, side in position.state.unseen and not top.shown
    bridges = (b.east for b in position.state.bridges.values() if b.side != side == ARAB)
    massed = seen * (1 + any(position.grid.distance(hex, end) <= 2 for end in bridges))
    unarmed = 0.5 if arm == "hq" else 1.5  # an HQ is the top unit only if no troops are there
    hidden = (0.5 + massed * depth.combat if fights else unarmed) * closed
    antitank += round(massed * depth.antitank) * closed
    ranges = [reach for piece in stack if (reach := position.kind(piece).range)]
    guns = len(ranges) + depth.guns * _GUN_SHARES[side].get(arm, 1) * closed
    units = sum(position.arm(piece) != "commander" for piece in stack) + hidden / 3
    total = seen + hidden
    move = position.kind(top).move
    reach = REACH[move] + ISRAELI_DASH * (side != ARAB and move != "leg")
    allowance = position.kind(top).ma + (side != ARAB)  # an Israeli Commander adds to it (5.1)
    if top.unsupplied:
        allowance = (allowance + 1) // 2
        total, antitank, reach, guns = total / 2 + 0.5, (antitank + 1) // 2, reach // 2, 0
    return Foe(
        total, (total - 1) * fights, antitank, steps + hidden / 1.5, price,
        units, guns, max(ranges, default=USUAL_RANGE), int(side != ARAB), reach, move, arm,
        allowance,
    )  # fmt: skip


def sightings(position: Position, side: str, in_play: Mapping[str, int]) -> dict[Hex, Foe]:
    """Of the enemies of `side`. `in_play` is the scenario's order of battle, in steps."""
    enemy = other(side)
    depth = position.keep(
        ("depth", enemy), position.edits[enemy], lambda: _depth(position, enemy, in_play)
    )
    setting = depth, materiel(position), [bridge.east for bridge in position.state.bridges.values()]
    found = position.sift(
        ("foes", enemy), enemy, setting, lambda hex: _estimate(position, enemy, hex, depth)
    )
    # A Commander is the top unit only when he is alone, and then he is simply overrun (5.2).
    return {hex: foe for hex, foe in sorted(found.items()) if foe.arm != "commander"}


class Picture:
    """All that follows from where the enemy stands. It lasts until he moves."""

    def __init__(self, country: Country, foes: dict[Hex, Foe], front: Front) -> None:
        self._country, self.foes, self.zoc = country, foes, front.zoc
        self.west_of_the_canal = not country.land.west.isdisjoint(foes)
        self.ranges: dict[object, dict[Hex, tuple[float, Hex]]] = {}
        self.avenues: dict[object, frozenset[Hex]] = {}
        self.dashes: dict[object, tuple[dict[Hex, float], set[Hex]]] = {}
        self.roads = cache(partial(Roads, country))
        self.support = cache(self._support)
        self.reserve = cache(self._reserve)

    def _support(self, hex: Hex) -> float:
        """The guns that are likely to join in the defence of a hex."""
        distance = self._country.land.grid.distance
        near = (foe.guns for at, foe in self.foes.items() if distance(at, hex) <= foe.range)
        return min(sum(near), MOST_GUNS)

    def _reserve(self, hex: Hex) -> float:
        """The strength that a Combat Reserve could add to its defence (8.1)."""
        around = self._country.around(hex, RESERVE_REACH)
        near = (foe.attack for at, foe in self.foes.items() if around.get(at))
        return min(max(near, default=0), BATTALION)

    @cached_property
    def _felt(self) -> dict[Hex, list[float]]:
        """The strength that each stack could bring to a hex."""
        felt: dict[Hex, list[float]] = {}
        for origin, foe in self.foes.items():
            for hex, share in self._country.sway(origin, foe.move, foe.reach) if foe.attack else ():
                felt.setdefault(hex, []).append(foe.attack * share)
        return felt

    @cached_property
    def threat(self) -> dict[Hex, float]:
        """The strength that could fall on each hex."""
        return {hex: sum(each) for hex, each in self._felt.items()}

    @cached_property
    def second_threat(self) -> dict[Hex, float]:
        """That of the second strongest stack, where there is one."""
        return {hex: sorted(each)[-2] for hex, each in self._felt.items() if len(each) > 1}

    @cached_property
    def _gaps(self) -> dict[Hex, int]:
        troops = (hex for hex, foe in self.foes.items() if foe.arm != "garrison")
        return flood(troops, self._country.land.grid.neighbours.__getitem__, FAR_OFF - 1)

    def gap(self, hex: Hex) -> int:
        """To the nearest enemy who is not shut in a fort."""
        return self._gaps.get(hex, FAR_OFF)
