"""Which hex each Formation is to take or to hold."""

from collections import defaultdict
from collections.abc import Collection
from math import exp
from typing import NamedTuple

from sinaiwar.games.valley import victory
from sinaiwar.games.valley.basics import command, supply
from sinaiwar.games.valley.basics.control import HOMELAND
from sinaiwar.games.valley.doctrine import crossing
from sinaiwar.games.valley.doctrine.corridor import corridor
from sinaiwar.games.valley.doctrine.outlook import CONTACT, Outlook, considered
from sinaiwar.games.valley.state import ARAB, ISRAELI, Formation
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import downhill, flood

_HALF_URGENT = 25.0
"""The threat at which holding a hex is worth half its points."""
_ON_FOOT, _MOUNTED = 9, 15
"""The march, in hexes, that takes away about two thirds of a hex's appeal."""
_OFF_PLAN = 0.3
"""What Egypt makes of a hex beyond its SAMs (VoT 3.2a), or of the far bank while it is invaded."""
_HOME_BANK, _BRIDGED, _UNBRIDGED = 0.4, 0.5, 0.2
"""What the west bank is worth: to Egypt in peace, and to Israel with a crossing and without."""
_QUIET_SECTOR, _BRIDGEHEAD, _NEIGHBOURHOOD, _SAME_FIGHT = 0.1, 0.5, 30, 8
_ROAD = 3.0
"""In victory hexes, what the road to the crossing is worth."""
_MAIN_EFFORT, _FEW = 2.5, 8
_CLIMBERS, _AT_ITS_FOOT, _MOUNTAIN = 1.5, 0.7, 0.3
"""What a mountain is worth to commandos, to a counterattack that has reached it, and to others."""
_UNSUITED, _BEYOND_THE_CANAL = 0.1, 5.0
"""What a Formation makes of a hex that is not its business, and a crosser of the far bank."""
_ENOUGH = 30
"""The strength that halves an unguarded hex's need for more."""
_KEEPING, _KEEPING_IN_EGYPT = 0.5, 0.35
"""What holding a hex is worth beside winning one: in a counterattack, and to a crosser."""
_RAIDED = 0.4
"""The urgency of a hex on which raiders may land."""
_STRAYS = 2
"""So few units over the canal do not make their division the one that crosses."""
_ON_ITS_WAY = 12
"""How near its Entry hex an arriving Formation passes an empty hex, and can take it."""


class Aim(NamedTuple):
    hex: Hex
    attack: bool
    weight: float


class _Force(NamedTuple):
    """All that matters about a Formation for its mission."""

    id: str
    base: Hex
    strength: float
    crosses: bool


def is_egyptian_infantry(outlook: Outlook, id: str) -> bool:
    """Such a division scores east of the canal, and needs Prepared Defense for its Saggers."""
    printed = outlook.position.roster.formations[id]
    return (printed.nation, printed.type, printed.size) == ("egypt", "infantry", "division")


@considered
def bridgehead(outlook: Outlook, id: str) -> Hex | None:
    """For an Egyptian infantry division, the far end of the bridge by which it lives."""
    set_up, west = outlook.land.set_up.formations.get(id), outlook.land.arab_side
    if set_up is None or not is_egyptian_infantry(outlook, id):
        return None
    banks = (hex for link in crossing.links(outlook) for hex in link[:2] if hex not in west)
    return min(banks, key=lambda hex: outlook.grid.distance(hex, set_up.hq), default=None)


def base(outlook: Outlook, formation: Formation) -> Hex:
    """Where its HQ is, or was as the Activities began."""
    hq, activation = outlook.position.hq(formation), outlook.position.state.activation
    start = activation.hq_start if activation and activation.formation == formation.id else None
    return start or hq.hex or next(iter([*hq.entries, *outlook.grid.axial]))


@considered
def urgency(outlook: Outlook, hex: Hex) -> float:
    """From 0 to 1, how badly a hex needs a garrison."""
    threat = outlook.threat(hex) + outlook.threat(hex, 20) / 10
    return max(threat / (threat + _HALF_URGENT), _RAIDED * (hex in outlook.landing_grounds))


@considered
def _guard(outlook: Outlook, hex: Hex) -> float:
    return outlook.threat(hex, CONTACT)


@considered
def crossers(outlook: Outlook) -> list[str]:
    """Israel's foremost division, and a second once the road is open and a third can hold it."""
    position, west, way = outlook.position, outlook.land.arab_side, corridor(outlook)
    if not way.road:
        return []
    least = position.scenario.victory.bridgehead_armor or 1
    bridging = {span.formation for span in crossing.bridging_train(outlook)}

    def lag(each: Formation) -> tuple[bool, bool, int, bool, int]:
        hq, troops = base(outlook, each), position.troops(each)
        spent = sum(victory.is_armor(position, unit) for unit in troops) < least
        over, gap = sum(unit.hex in west for unit in troops), outlook.grid.distance(hq, way.road[0])
        return spent, hq not in west, -over * (over > _STRAYS), each.id not in bridging, gap

    army = position.in_play(outlook.front, ISRAELI)
    divisions = sorted((f for f in army if position.printed(f).size == "division"), key=lag)
    near = sum(outlook.grid.distance(base(outlook, f), way.road[0]) <= _MOUNTED for f in divisions)
    is_open = way.road[0] in supply.network(position, outlook.front, ISRAELI).legal
    bridged = crossing.true_bridges(outlook) > 0
    return [
        each.id
        for n, each in enumerate(divisions)
        if n == 0 or base(outlook, each) in west or (n == 1 and is_open and near > 2 and bridged)
    ]


def left_to_reserves(outlook: Outlook, hex: Hex) -> bool:
    """Whether a Formation that has yet to come on will find a lost hex empty, and on its way."""
    position, activation = outlook.position, outlook.position.state.activation
    army = {each.id: each for each in position.in_play(outlook.front, outlook.side)}
    gates = [
        base(outlook, each)
        for each in army.values()
        if each.status == "unused" and not position.troops(each)
        if not (activation and activation.formation == each.id)
    ]
    for line in outlook.arrivals_tomorrow(outlook.side) if outlook.days_left else ():
        if line.formation and line.formation not in army:
            gates += outlook.land.entry_hexes(line.entry)
    on_its_way = any(outlook.grid.distance(gate, hex) <= _ON_ITS_WAY for gate in gates)
    return on_its_way and not outlook.threat(hex, CONTACT)


def homeland(outlook: Outlook) -> Collection[Hex]:
    """The hexes that Israel must keep the Syrians out of, until one has got there (VoT 4.1c)."""
    at_stake = (outlook.side, outlook.front) == (ISRAELI, "golan")
    return HOMELAND if at_stake and not outlook.position.state.homeland else ()


@considered
def _tasks(outlook: Outlook) -> list[tuple[Hex, float, bool]]:
    """Each hex that matters, with its points and whether it has to be won."""
    tasks = [(hex, points, outlook.must_win(hex)) for hex, points in outlook.stakes.items()]
    if outlook.counterattacks:
        tasks = [task for task in tasks if not (task[2] and left_to_reserves(outlook, task[0]))]
    tasks += [(hex, 1.0, False) for hex in homeland(outlook)]
    way = corridor(outlook)
    tasks += [(hex, _ROAD, True) for hex in way.blockers[:2]]
    if way.road:
        tasks.append((max(way.road[1:], key=outlook.danger), _ROAD, False))
    return tasks


def _suits(outlook: Outlook, force: _Force, hex: Hex) -> float:
    land, printed = outlook.land, outlook.position.roster.formations[force.id]
    if "mountain" in land.terrain(hex):
        if printed.type in ("commando", "airborne"):
            return _CLIMBERS
        climb = printed.hq.radius / (2 if outlook.last_stand else 1)
        if outlook.counterattacks and outlook.grid.distance(force.base, hex) <= climb:
            return _AT_ITS_FOOT
        return _UNSUITED if outlook.last_stand else _MOUNTAIN
    if outlook.front != "sinai":
        return 1.0
    west = hex in land.arab_side
    way = corridor(outlook)
    if force.crosses and hex not in way.blockers:
        return _UNSUITED if not west else _MAIN_EFFORT if way.blockers else _BEYOND_THE_CANAL
    if printed.size == "division" and (hex in way.blockers or hex in way.road):
        return _MAIN_EFFORT
    if outlook.side == ISRAELI:
        return 1.0 if not west else _BRIDGED if crossing.own_crossings(outlook) else _UNBRIDGED
    if west:
        if is_egyptian_infantry(outlook, force.id):
            return _UNSUITED
        return 1.0 if outlook.invaders else _HOME_BANK
    invaded = force.base in land.arab_side and outlook.invaders > 0
    return _OFF_PLAN if invaded or (printed.nation == "egypt" and not land.inside_sam(hex)) else 1.0


def _aims(outlook: Outlook, force: _Force, claimed: dict[Hex, float]) -> list[Aim]:
    """Every stake, the best first. `claimed` is the strength that others are sending there."""
    mounted = outlook.position.roster.formations[force.id].type in ("armor", "mech")
    # Egypt's two armies keep to the sectors in which they began.
    set_up = outlook.land.set_up.formations.get(force.id)
    settled = set_up if outlook.front == "sinai" and outlook.side == ARAB else None
    start, aims = settled.hq if settled else force.base, []
    if bank := bridgehead(outlook, force.id):
        aims.append(Aim(bank, False, _BRIDGEHEAD * (urgency(outlook, bank) + _QUIET_SECTOR)))
    for hex, points, attack in _tasks(outlook):
        guard = _guard(outlook, hex)
        crowding = 1 + claimed[hex] / (guard + _ENOUGH)
        ours, barring = force.strength + claimed[hex] / 2 + 1, outlook.opposition(force.base, hex)
        if attack and bank:  # it must be able to keep what it takes, against tanks
            need = (1 - urgency(outlook, hex)) ** 2
        elif outlook.counterattacks and mounted:  # a hex is kept by a unit, not a division
            odds = ours / (ours + guard / 2 + barring / 2)
            need = odds if attack else _KEEPING * urgency(outlook, hex)
            need /= crowding
        elif attack:
            need = (ours / (ours + guard + barring)) ** 2
            # Israel's tanks win their fights, and are wasted where there is nobody to fight.
            need *= 0.5 + urgency(outlook, hex) if outlook.side == ISRAELI and mounted else 1
        else:
            need = (
                max(urgency(outlook, hex), _QUIET_SECTOR * bool(settled)) * ours / (ours + barring)
            )
        if force.crosses and not attack and hex not in corridor(outlook).road:
            need *= _KEEPING_IN_EGYPT
        weight = points * need * _suits(outlook, force, hex) / crowding
        march = outlook.atlas.march(start, hex, crossing.links(outlook))
        aims.append(Aim(hex, attack, weight * exp(-march / (_MOUNTED if mounted else _ON_FOOT))))
    aims.sort(key=lambda aim: -aim.weight)
    if mounted:  # a division of tanks is wasted on one lonely hex
        aims[:_FEW] = [_with_neighbours(outlook, aim, aims[:_FEW]) for aim in aims[:_FEW]]
    return sorted(aims, key=lambda aim: -aim.weight)


def _with_neighbours(outlook: Outlook, aim: Aim, aims: list[Aim]) -> Aim:
    near = (
        other.weight * max(1 - outlook.grid.distance(aim.hex, other.hex) / _SAME_FIGHT, 0)
        for other in aims
        if other is not aim and other.attack and aim.attack
    )
    return aim._replace(weight=aim.weight + sum(near))


def _share_out(outlook: Outlook, forces: list[_Force], wanted: _Force) -> list[Aim]:
    """Those nearest the enemy pick first, and leave less to do for the rest."""
    grid, claimed = outlook.grid, defaultdict[Hex, float](float)

    def gap(force: _Force) -> int:
        return min((grid.distance(force.base, hex) for hex in outlook.enemies), default=0)

    neighbours = [f for f in forces if grid.distance(f.base, wanted.base) <= _NEIGHBOURHOOD]
    neighbours.sort(key=gap)
    if outlook.plan.counterattacks_at:  # those on the flanks have the least choice
        lost = [hex for hex, _, attack in _tasks(outlook) if attack]
        neighbours.sort(key=lambda f: -sum(grid.distance(f.base, hex) for hex in lost))
    for force in neighbours[: neighbours.index(wanted)]:
        for aim in _aims(outlook, force, claimed)[:1]:
            for hex in dict.fromkeys(task[0] for task in _tasks(outlook)):
                claimed[hex] += force.strength * max(
                    1 - grid.distance(hex, aim.hex) / _SAME_FIGHT, 0
                )
    return _aims(outlook, wanted, claimed) or [Aim(wanted.base, False, 1.0)]


def _roadblock(outlook: Outlook, formation: Formation) -> Hex | None:
    """The enemy who stands between a Formation that has no MSR and its Supply Source."""
    position, roads = outlook.position, outlook.ground.tracks_and_roads
    hq = position.hq(formation).hex
    if hq is None or formation.route:
        return None
    if hq in supply.network(position, outlook.front, outlook.side).legal:
        return None
    steps = flood(outlook.land.sources[outlook.side], lambda hex: roads.get(hex, ()), until=hq)
    way = downhill(hq, steps, roads.__getitem__) if hq in steps else []
    beside = (near for hex in way for near in (hex, *outlook.ground.beside(hex)))
    return next((hex for hex in beside if hex in outlook.zones.defended), None)


@considered
def aims(outlook: Outlook, id: str) -> list[Aim]:
    """A Formation's mission, and then the lesser aims within its Command Radius."""
    position, going = outlook.position, crossers(outlook)
    formation, laid = position.state.formations[id], crossing.own_crossings(outlook)
    forces = {
        each.id: _Force(each.id, base(outlook, each), outlook.strength(each), each.id in going)
        for each in (*position.in_play(outlook.front, outlook.side), formation)
    }
    grounds = forces, outlook.enemies, _tasks(outlook), crossing.links(outlook), bool(laid)
    first, *rest = outlook.recall(
        ("aims", id),
        (*grounds, corridor(outlook), outlook.landing_grounds),
        lambda: _share_out(outlook, [*forces.values()], forces[id]),
    )
    reach = command.radius(position, formation)
    lesser = [aim for aim in rest if outlook.grid.distance(forces[id].base, aim.hex) <= reach]
    if block := _roadblock(outlook, formation):
        return [Aim(block, True, 2 * first.weight), first, *lesser]
    return [first, *lesser]


def mission(outlook: Outlook, formation: Formation) -> Aim:
    return aims(outlook, formation.id)[0]


def wording(outlook: Outlook, aim: Aim) -> str:
    return f"{'take' if aim.attack else 'hold'} {outlook.name(aim.hex)}"
