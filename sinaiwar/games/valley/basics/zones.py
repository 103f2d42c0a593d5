"""What the enemy does to the map: ZOCs, Engagement Zones and Screen Zones (BCS 4.3 to 4.6)."""

from enum import IntEnum
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics.support import support_for
from sinaiwar.games.valley.ground import Ground
from sinaiwar.games.valley.position import (
    Position,
    enemy_stamp,
    formation_stamp,
    front_stamp,
    lasting,
    muster_stamp,
)
from sinaiwar.games.valley.recall import army_key
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex

VISIBILITY = 4
"""VoT 1.1a."""
SCREEN_RADIUS = 3
OBJECTIVE_RADIUS = 2
_ZONES_KEPT = 8


class Zoc(IntEnum):
    """Each kind does all that the kinds before it do."""

    NONE = 0
    NORMAL = 1
    SUPPORT_AV = 2
    STAND_OFF_SUPPORT = 3
    """From here up, a Stopping Engagement is required (BCS 4.4a)."""
    REAL_AV = 4


def armament(position: Position, piece: Piece) -> int:
    """The kind of ZOC that a unit's weapons would give it."""
    if piece.hidden:
        return piece.veiled_zoc
    values = position.values(piece)
    if position.role(piece) != "combat" or values.unprepared:
        return Zoc.NONE
    if values.av is not None:
        return Zoc.REAL_AV
    kinds = [position.values(support).av_type for support in support_for(position, piece)]
    if not kinds:
        return Zoc.NORMAL
    return Zoc.STAND_OFF_SUPPORT if "standoff" in kinds else Zoc.SUPPORT_AV


def zoc_of(position: Position, piece: Piece) -> int:
    """BCS 4.3a, 4.3b, VoT 2.1a."""
    return Zoc.NONE if piece.screen or position.has(piece, "static") else armament(position, piece)


class _Presence(NamedTuple):
    hex: Hex
    role: str
    zoc: int
    reach: int


class Zones:
    """The enemy's hold on one Front. It outlives the position, so work can be hung on it."""

    def __init__(self, ground: Ground, enemies: tuple[_Presence, ...]) -> None:
        self.ground, self._enemies = ground, enemies
        self.defended = {e.hex for e in enemies if e.role == "combat"}
        """Hexes with an enemy Combat Unit other than a Screen."""
        self.screens = {e.hex for e in enemies if e.role == "screen"}
        self.staff = {e.hex for e in enemies if e.role in ("hq", "trains")}
        self.occupied = self.defended | self.screens | self.staff
        self.zoc: dict[Hex, int] = {
            hex: enemy.zoc
            for enemy in sorted(enemies, key=attrgetter("zoc"))  # so that the strongest prevails
            if enemy.zoc
            for hex in ground.beside(enemy.hex)
        }
        self.memo: dict[object, Any] = {}
        """Keyed by everything else that the remembered result depends on."""

    @cached_property
    def engagement(self) -> set[Hex]:
        """BCS 4.5b."""
        sight = self.ground.in_sight
        return set().union(*[sight(e.hex, e.reach) for e in self._enemies if e.reach])

    @cached_property
    def screened(self) -> set[Hex]:
        """BCS 4.6c."""
        return {hex for at in self.screens for hex in self.ground.grid.within(at, SCREEN_RADIUS)}

    def hurts(self, hex: Hex, movement_class: str) -> bool:
        """Whether an EZOC here cuts a Safe Path or costs a retreating unit (BCS 1.9e, 5.5g)."""
        wheeled_or_tracked = movement_class in ("tac", "amphibious")
        return self.zoc.get(hex, 0) >= (Zoc.REAL_AV if wheeled_or_tracked else Zoc.NORMAL)


@lasting(muster_stamp)
def _by_formation(position: Position, front: str, side: str) -> dict[str | None, list[Piece]]:
    groups: dict[str | None, list[Piece]] = {}
    for piece in position.on_map(front, side):
        groups.setdefault(piece.formation, []).append(piece)
    return groups


@lasting(formation_stamp)
def _presence(position: Position, formation: str | None, front: str, side: str) -> list[_Presence]:
    """A unit's hold on the map depends on nothing outside its Formation."""
    recalled = position.recalled if formation and position.recalled is not None else {}
    found: list[_Presence] = recalled.setdefault(formation or "", [])
    if found:
        return found
    for piece in _by_formation(position, front, side)[formation]:
        if piece.hex:
            role = "screen" if piece.screen else position.role(piece)
            values = position.values(piece)
            shoots = role == "combat" and values.av is not None and values.av_type != "light"
            reach = min(values.range, VISIBILITY) if shoots else 0
            found.append(_Presence(piece.hex, role, zoc_of(position, piece), reach))
    return found


@lasting(enemy_stamp)
def zones_against(position: Position, front: str, side: str) -> Zones:
    enemy, recalled = other(side), {} if position.recalled is None else position.recalled
    if army_key(front, enemy) not in recalled:
        recalled[army_key(front, enemy)] = _zones_against(position, front, side)
    zones: Zones = recalled[army_key(front, enemy)]
    return zones


def _zones_against(position: Position, front: str, side: str) -> Zones:
    enemy = other(side)
    groups = [_presence(position, id, front, enemy) for id in _by_formation(position, front, enemy)]
    key = (position.ground(front), side, tuple(chain.from_iterable(groups)))
    recent: dict[object, Zones] = position.theatre.recent_zones
    recent[key] = zones = recent.pop(key, None) or Zones(key[0], key[2])
    if len(recent) > _ZONES_KEPT:
        recent.pop(next(iter(recent))).memo = {}  # stale results may point to it all turn
    return zones


def zones_for(position: Position, piece: Piece) -> Zones:
    return zones_against(position, piece.front, piece.side)


@lasting(front_stamp)
def negated(position: Position, front: str, side: str) -> frozenset[Hex]:
    """The EZOC hexes that hold a friendly Combat Unit (BCS 4.3c)."""
    zoc = zones_against(position, front, side).zoc
    pieces = position.on_map(front, side)
    return frozenset(p.hex for p in pieces if p.hex in zoc and position.role(p) == "combat")
