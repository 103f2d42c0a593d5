"""What the enemy's stacks probably hold, since only their top counters show (1.2)."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import losses, stacking, strongpoints
from sinaiwar.games.crisis.basics.zones import Front
from sinaiwar.games.crisis.doctrine.averages import MATERIEL
from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood

REACH = {"leg": 5, "tracked": 13, "motorized": 13}
ISRAELI_DASH = 4
"""In MPs: how far off a stack is likely to strike in its next move."""
FAR_OFF, FEW_STACKS = 9, 5
WEAR = 0.85
"""The strongest unit lies on top, so those beneath have lost rather more."""
_FIGHTERS = ("tank", "infantry", "recon", "transport")


class Foe(NamedTuple):
    defence: float
    attack: float
    antitank: int
    steps: float
    price: float
    shift: float
    """The columns that its artillery is likely to be worth, after Snafus."""
    modifier: int
    """What a Commander or a strongpoint takes off the attacker's dice."""
    reach: int
    move: str
    arm: str


class Depth(NamedTuple):
    """What lies buried, for each Combat Factor on top of a stack, and the guns in all."""

    combat: float
    antitank: float
    guns: int


def _depth(position: Position, side: str, in_play: Collection[str]) -> Depth:
    """Which units are on the map is no secret, though where they are may be."""
    roster, pieces = position.roster, position.state.pieces
    kinds = [position.kind(piece) for stack in position.stacks[side].values() for piece in stack]
    whole = sum(kind.combat[0] for kind in kinds if kind.arm in _FIGHTERS)
    units = (u for u in roster.units.values() if u.side == side and u.formation and u.id in in_play)
    buried = [roster.kinds[unit.kind] for unit in units if unit.id not in pieces]
    troops = [kind for kind in buried if not kind.defends_only and kind.arm != "engineer"]
    combat = WEAR * sum(kind.combat[0] for kind in troops) / max(whole, 1)
    antitank = WEAR * sum(sum(kind.antitank[:1]) for kind in troops) / max(whole, 1)
    guns = sum(kind.arm == "artillery" for kind in (*kinds, *buried))
    if troops and len(position.stacks[side]) <= FEW_STACKS:
        combat *= 2  # it is all in one of them, and that may be the one that we pick
    combat = min(combat, 1.0 if side == ARAB else 2.0)
    return Depth(round(combat, 1), round(min(antitank, 0.6), 1), guns)


def _estimate(position: Position, side: str, hex: Hex, depth: Depth) -> Foe:
    stack = position.stacks[side][hex]
    top = stacking.top_unit(position, stack)
    arm, seen = position.arm(top), float(sum(map(position.combat, stack)))
    antitank, steps = sum(map(position.antitank, stack)), float(sum(p.steps for p in stack))
    price = losses.step_worth(position, top) + MATERIEL
    if arm == "garrison":
        return Foe(2 * seen, 0, antitank, 1, price, 0, 1, 0, "leg", arm)
    if position.has(top, "commando"):
        doubled = strongpoints.is_strongpoint(position, hex)
        return Foe(seen * (1 + doubled), 0, antitank, steps, price, 0, doubled, 0, "leg", arm)
    fights, closed = arm in _FIGHTERS, side in position.state.unseen and not top.shown
    hidden = (0.5 + seen * depth.combat if fights else 1.5) * closed
    antitank += round(seen * depth.antitank) * closed
    shift = min(depth.guns / 2, 1.0 if hex in position.land.west else 1.7)
    total = seen + hidden
    move = position.kind(top).move
    reach = REACH[move] + ISRAELI_DASH * (side != ARAB and move != "leg")
    if top.unsupplied:
        total, antitank, reach = total / 2 + 0.5, (antitank + 1) // 2, reach // 2
    return Foe(
        total, (total - 1) * fights, antitank, steps + hidden / 1.5, price,
        shift, int(side != ARAB), reach, move, arm,
    )  # fmt: skip


def sightings(position: Position, side: str, in_play: Collection[str]) -> dict[Hex, Foe]:
    """Of the enemies of `side`. `in_play` is the scenario's order of battle."""
    enemy = other(side)
    depth = position.keep(
        ("depth", enemy), position.edits[enemy], lambda: _depth(position, enemy, in_play)
    )
    found = position.sift(
        ("foes", enemy), enemy, depth, lambda hex: _estimate(position, enemy, hex, depth)
    )
    return dict(sorted(found.items()))


class Picture:
    """All that follows from where the enemy stands. It lasts until he moves."""

    def __init__(self, country: Country, foes: dict[Hex, Foe], front: Front) -> None:
        self._country, self.foes, self.zoc = country, foes, front.zoc
        self.ranges: dict[object, dict[Hex, tuple[float, Hex]]] = {}

    @cached_property
    def threat(self) -> dict[Hex, float]:
        """The strength that could fall on each hex."""
        felt: dict[Hex, float] = {}
        for origin, foe in self.foes.items():
            for hex, share in self._country.sway(origin, foe.move, foe.reach) if foe.attack else ():
                felt[hex] = felt.get(hex, 0) + foe.attack * share
        return felt

    @cached_property
    def _gaps(self) -> dict[Hex, int]:
        troops = (hex for hex, foe in self.foes.items() if foe.arm != "garrison")
        return flood(troops, self._country.land.grid.neighbours.__getitem__, FAR_OFF - 1)

    def gap(self, hex: Hex) -> int:
        """To the nearest enemy who is not shut in a fort."""
        return self._gaps.get(hex, FAR_OFF)
