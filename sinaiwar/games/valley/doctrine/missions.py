"""Which hex each Formation is to take or to hold."""

from collections import defaultdict
from typing import NamedTuple

from sinaiwar.games.valley.basics import command, supply
from sinaiwar.games.valley.doctrine import crossing
from sinaiwar.games.valley.doctrine.outlook import CONTACT, Outlook
from sinaiwar.games.valley.position import where
from sinaiwar.games.valley.state import ARAB, ISRAELI, Formation
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import downhill, flood

_HALF_URGENT = 25.0
"""The threat at which holding a hex is worth half its points."""
_A_DAYS_MARCH = 10
_OFF_PLAN = 0.3
"""What Egypt makes of a hex outside the SAM Boundary, where its troops fight worse (VoT 3.2a)."""


class Aim(NamedTuple):
    hex: Hex
    attack: bool
    weight: float


def is_egyptian_infantry(outlook: Outlook, formation: Formation) -> bool:
    """Such a division scores east of the canal, and needs Prepared Defense for its Saggers."""
    printed = outlook.position.printed(formation)
    return (printed.nation, printed.type, printed.size) == ("egypt", "infantry", "division")


def base(outlook: Outlook, formation: Formation) -> Hex:
    """Where its HQ is, or was as the Activities began."""
    hq, activation = outlook.position.hq(formation), outlook.position.state.activation
    start = activation.hq_start if activation and activation.formation == formation.id else None
    return start or hq.hex or [*hq.entries, *outlook.land.sources[outlook.side]][0]


def urgency(outlook: Outlook, hex: Hex) -> float:
    """From 0 to 1, how badly a hex needs a garrison."""
    if ("urgency", hex) not in outlook.known:
        threat = outlook.threat(hex) + outlook.threat(hex, 20) / 10
        outlook.known["urgency", hex] = threat / (threat + _HALF_URGENT)
    found: float = outlook.known["urgency", hex]
    return found


def _march(outlook: Outlook, start: Hex, end: Hex) -> float:
    grid, far_side = outlook.grid, outlook.land.arab_side
    ways = crossing.links(outlook) if (start in far_side) != (end in far_side) else ()
    return min(
        (grid.distance(start, a) + cost + grid.distance(b, end) for a, b, cost in ways),
        default=grid.distance(start, end),
    )


def _must_cross(outlook: Outlook, formation: Formation) -> bool:
    """Israel's bridges lead the way. Without any, its nearest division must take one of Egypt's."""
    position, west = outlook.position, outlook.land.arab_side
    if crossing.bridging_train(outlook, formation) and not crossing.own_crossings(outlook):
        return True
    if not outlook.needs_bridgehead or not (ways := crossing.links(outlook)):
        return False
    divisions = [
        each
        for each in position.in_play(outlook.front, ISRAELI)
        if position.printed(each).size == "division"
    ]

    def lag(each: Formation) -> tuple[bool, int, float]:
        hq, over = base(outlook, each), sum(p.hex in west for p in position.troops(each))
        return hq not in west, -over, min(outlook.grid.distance(hq, a) + c for a, _, c in ways)

    return min(divisions, key=lag, default=None) is formation


def _suits(outlook: Outlook, formation: Formation, hex: Hex) -> float:
    land, nation = outlook.land, outlook.position.printed(formation).nation
    if outlook.front != "sinai":
        return 1.0
    if outlook.side == ARAB:
        if hex in land.arab_side:
            return 0.1 if is_egyptian_infantry(outlook, formation) else 1.0
        return _OFF_PLAN if nation == "egypt" and not land.inside_sam(hex) else 1.0
    return 1.0 if hex not in land.arab_side or crossing.own_crossings(outlook) else 0.3


def _aims(outlook: Outlook, formation: Formation, claimed: dict[Hex, float]) -> list[Aim]:
    """Every stake, the best first. `claimed` is the strength that others are sending there."""
    start, strength = base(outlook, formation), outlook.strength(formation)
    crosses, aims = _must_cross(outlook, formation), []
    for hex, points in outlook.stakes.items():
        if ("guard", hex) not in outlook.known:
            outlook.known["guard", hex] = outlook.threat(hex, CONTACT)
        guard, attack = outlook.known["guard", hex], not outlook.holds(hex)
        force = strength + claimed[hex] / 2 + 1
        need = (force / (force + guard)) ** 2 if attack else urgency(outlook, hex)
        weight = points * need / (1 + claimed[hex] / (guard + 30))
        if crosses:
            weight *= 5 if hex in outlook.land.arab_side else 0.3
        else:
            weight *= _suits(outlook, formation, hex)
        aims.append(Aim(hex, attack, weight / (1 + _march(outlook, start, hex) / _A_DAYS_MARCH)))
    return sorted(aims, key=lambda aim: -aim.weight)


def _roadblock(outlook: Outlook, formation: Formation) -> Hex | None:
    """The enemy who stands between a Formation that has no MSR and its Supply Source."""
    position, roads = outlook.position, outlook.ground.tracks_and_roads
    hq = position.hq(formation).hex
    if hq is None or formation.route or hq in supply.network(position, *_army(outlook)).legal:
        return None
    steps = flood(outlook.land.sources[outlook.side], lambda hex: roads.get(hex, ()), until=hq)
    way = downhill(hq, steps, roads.__getitem__) if hq in steps else []
    beside = (near for hex in way for near in (hex, *outlook.ground.beside(hex)))
    return next((hex for hex in beside if hex in outlook.zones.defended), None)


def _army(outlook: Outlook) -> tuple[str, str]:
    return outlook.front, outlook.side


def aims(outlook: Outlook, formation: Formation) -> list[Aim]:
    """Its mission, and then the lesser aims within its reach. The nearest Formations pick first."""
    if ("aims", formation.id) not in outlook.known:
        outlook.known["aims", formation.id] = _share_out(outlook, formation)
    found: list[Aim] = outlook.known["aims", formation.id]
    return found


def _share_out(outlook: Outlook, formation: Formation) -> list[Aim]:
    position, grid, claimed = outlook.position, outlook.grid, defaultdict[Hex, float](float)
    start, reach = base(outlook, formation), command.radius(position, formation)
    neighbours = [
        other
        for other in position.in_play(*_army(outlook))
        if grid.distance(base(outlook, other), start) <= 3 * _A_DAYS_MARCH
    ]

    def gap(each: Formation) -> int:
        hq = base(outlook, each)
        return min((grid.distance(hq, hex) for hex in outlook.enemies), default=0)

    for other in sorted(neighbours, key=gap):
        if other is formation:
            break
        for aim in _aims(outlook, other, claimed)[:1]:
            sent = outlook.strength(other)
            for hex in outlook.stakes:
                claimed[hex] += sent * max(1 - grid.distance(hex, aim.hex) / 8, 0)
    first, *rest = _aims(outlook, formation, claimed) or [Aim(start, False, 1.0)]
    lesser = [aim for aim in rest if grid.distance(start, aim.hex) <= reach]
    if block := _roadblock(outlook, formation):
        return [Aim(block, True, 2 * first.weight), first, *lesser]
    for span in crossing.own_crossings(outlook)[:1]:
        if span.formation == formation.id and where(span) not in outlook.stakes:
            lesser.append(Aim(where(span), False, first.weight * urgency(outlook, where(span))))
    return [first, *lesser]


def mission(outlook: Outlook, formation: Formation) -> Aim:
    return aims(outlook, formation)[0]


def wording(outlook: Outlook, aim: Aim) -> str:
    return f"{'take' if aim.attack else 'hold'} {outlook.name(aim.hex)}"
