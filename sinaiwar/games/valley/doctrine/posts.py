"""Keeping the victory hexes and the Homeland: which need a garrison, and of what sort."""

from collections.abc import Iterator, Sequence
from math import sqrt

from msgspec import structs

from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics import command, supply
from sinaiwar.games.valley.basics.control import HOMELAND
from sinaiwar.games.valley.combat import attack_odds
from sinaiwar.games.valley.doctrine import crossing, missions, worth
from sinaiwar.games.valley.doctrine.mobility import posture
from sinaiwar.games.valley.doctrine.outlook import CONTACT, Outlook, considered
from sinaiwar.games.valley.movement.effort import refuse_moving
from sinaiwar.games.valley.movement.moves import can_show
from sinaiwar.games.valley.position import STACKING_LIMIT, where
from sinaiwar.games.valley.state import Assault, Formation, Piece
from sinaiwar.hexes import Hex

Gain = tuple[Hex, float, str]
"""A hex, what a unit would gain by ending its move there, and in what words."""

_FOR_A_DAY, _FOR_GOOD, _AT_THE_END = 5.0, 8.0, 12.0
"""The cost of a lost post: until it is won back, if it cannot be, and when nothing else counts."""
_SURE_REACH, _OUT_OF_REACH = 8.0, 24.0
"""Of a `Field`: a Partial move across country, and a Full one by road."""
_HQ_BOUND = 8
"""How far an enemy HQ may come forward."""
_MOST_ASSAULTED, _HALF_ASSAULTED = 0.75, 8.0
"""The chance that a garrison is attacked under the worst threat, and the threat for half that."""
_ASSAULT = 6
"""The rating to expect of an attack, with its Support, Assist and Suppression."""
_SHELLED_OUT = {True: 0.45, False: 0.75}
"""The chance that the Barrage before it takes each further step, by whether the unit is Hard."""
_UNDEPLOYED = 0.75
"""On its Move side a garrison is more easily shot out by tanks."""
_RELIEVED = 0.25
"""What a post is worth to tanks, if infantry that has yet to move can man it."""
_OUTPOST, _COVER = 0.3, (2, 3)
"""The share of a post's risk that one unit in front of it removes, and from how far out."""
_CUT_OFF = 3.0
"""Of leaving without an MSR a Formation that could still take a post."""
_SIEGE_DAYS, _UNRELIEVED = 2, 0.5
"""How soon before the end a road is worth cutting, and the chance that it stays cut for a day."""


@considered
def held(outlook: Outlook) -> dict[Hex, float]:
    """Each post, with what its loss would cost."""
    loss = _FOR_A_DAY if outlook.days_left else _AT_THE_END
    posts = {hex: loss * points for hex, points in outlook.stakes.items() if outlook.holds(hex)}
    return posts | dict.fromkeys(missions.homeland(outlook), _FOR_GOOD)


@considered
def _in_reach(outlook: Outlook, hex: Hex) -> float:
    """From 0 to 1, how easily some enemy Formation could rush a unit to a hex, in command."""
    position, found = outlook.position, 0.0
    for foe in position.in_play(outlook.front, other(outlook.side)):
        if (hq := position.hq(foe).hex) is None or outlook.is_spent(foe):
            continue
        stretch = outlook.grid.distance(hq, hex) - command.radius(position, foe)
        found = max(found, _fading(stretch, 0, _HQ_BOUND) ** 2)
    distance = crossing.field(outlook, hex, "tac")
    nearest = min((distance[at] for at in outlook.enemies), default=_OUT_OF_REACH)
    return found * _fading(nearest, _SURE_REACH, _OUT_OF_REACH)


def _fading(gap: float, full: float, none: float) -> float:
    return min(max((none - gap) / (none - full), 0), 1)


def _exposure(outlook: Outlook, hex: Hex) -> float:
    """From 0 to 1. A raid matters only where it cannot be undone."""
    pressed = missions.urgency(outlook, hex)
    if hex in HOMELAND or not outlook.days_left:
        return max(pressed, _in_reach(outlook, hex))
    return sqrt(pressed) if outlook.outnumbered else pressed


def _firmness(outlook: Outlook, hex: Hex, garrison: Sequence[Piece]) -> float:
    """The chance that these units, standing in a post, would keep it against an attack."""
    position, assault = outlook.position, Assault("", hex)
    ratings = {u.id: total(attack_odds.defense_total(position, assault, u)) for u in garrison}
    leader = max(garrison, key=lambda unit: ratings[unit.id])
    drm = _ASSAULT - ratings[leader.id] - (len(garrison) > 1)
    stands = outlook.land.is_key(hex) or command.uses_prepared_defense(position, leader)
    stands &= any(unit.steps > 1 for unit in garrison)
    key, chart = ("firmness", drm, stands), position.charts["combat"]
    if key not in outlook.tables:
        kept = ("none", "situational") if stands else ("none",)
        outlook.tables[key] = outcomes(
            2, lambda dice: chart.cell(chart.row_for(dice + drm).id, "retreat") in kept
        ).get(True, 0.0)
    wiped_out = min(_SHELLED_OUT[position.has(u, "hard")] ** u.steps for u in garrison)
    ready = _UNDEPLOYED if leader.face == "move" else 1
    return float(outlook.tables[key] * (1 - wiped_out) * ready)


def _risk(outlook: Outlook, hex: Hex, garrison: Sequence[Piece]) -> float:
    """What we may expect to lose by a post with this garrison."""
    empty = held(outlook)[hex] * _exposure(outlook, hex)
    if not garrison or not empty:
        return empty
    threat = outlook.threat(hex)
    attacked = _MOST_ASSAULTED * threat / (threat + _HALF_ASSAULTED)
    return empty * attacked * (1 - _firmness(outlook, hex, garrison))


def _others(outlook: Outlook, hex: Hex, piece: Piece) -> list[Piece]:
    return [u for u in outlook.position.combat_units(hex, outlook.side) if u.id != piece.id]


def worth_to(outlook: Outlook, piece: Piece, hex: Hex) -> float:
    """Of having this unit in a post, on the side that it shows."""
    others = _others(outlook, hex, piece)
    if hex not in held(outlook) or len(others) >= STACKING_LIMIT:
        return 0.0
    manned = [*others, structs.replace(piece, hex=hex)]
    return _risk(outlook, hex, others) - _risk(outlook, hex, manned)


@considered
def _left_to_the_infantry(outlook: Outlook, tank: str) -> set[Hex]:
    """For each infantry unit that has yet to move, the neediest post that it can reach."""
    position, taken = outlook.position, set[Hex]()
    if position.activation.kind == "tempo":  # too few can move
        return taken
    for unit in position.members(position.active):
        start = unit.hex or next(iter(unit.entries), None)
        if position.role(unit) != "combat" or position.has(unit, "hard") or not start:
            continue
        if refuse_moving(position, unit) or start in held(outlook) or start in outlook.zones.zoc:
            continue
        face = "move" if unit.hex and can_show(position, unit, "move") else ""
        ends = posture(outlook, unit, start, face).search.ends()
        wanting = [
            hex
            for hex in ends
            if hex in held(outlook) and hex not in taken and command.in_command(position, unit, hex)
            if all(each.id == tank for each in position.combat_units(hex, outlook.side))
        ]
        taken.update(sorted(wanting, key=lambda hex: -_risk(outlook, hex, []))[:1])
    return taken


def garrisons(outlook: Outlook, piece: Piece) -> Iterator[Gain]:
    tank = outlook.position.has(piece, "hard")
    for hex in held(outlook):
        gain = worth_to(outlook, piece, hex)
        gain *= _RELIEVED if tank and hex in _left_to_the_infantry(outlook, piece.id) else 1
        deed = "doubles the garrison of" if _others(outlook, hex, piece) else "garrisons"
        yield hex, gain, "guards the Homeland" if hex in HOMELAND else f"{deed} {outlook.name(hex)}"


def _cutting_off(outlook: Outlook, foe: Formation, gain: float) -> Iterator[Gain]:
    """The hexes in which a unit or its ZOC would leave an enemy Formation with no MSR."""
    position = outlook.position
    chokes = supply.lifelines(position, foe) - {position.hq(foe).hex}
    for hex in sorted(chokes.union(*map(outlook.ground.beside, chokes))):
        yield hex, gain, f"cuts off {position.title(foe)}"


def bridgeheads(outlook: Outlook) -> Iterator[Gain]:
    """An Egyptian infantry division east of the canal scores only with its MSR (VoT 4.1c)."""
    position, late = outlook.position, outlook.days_left <= _SIEGE_DAYS
    if not late or position.scenario.victory.kind == "forts_and_bridgehead":
        return
    if outlook.needs_bridgehead and position.active.id in missions.crossers(outlook):
        return  # no VP is worth the game
    for foe in position.in_play(outlook.front, other(outlook.side)):
        over = position.hq(foe).hex not in outlook.land.arab_side
        if over and missions.is_egyptian_infantry(outlook, foe.id):
            lasts = 1 if outlook.is_spent(foe) else _UNRELIEVED / (1 + outlook.days_left)
            yield from _cutting_off(outlook, foe, worth.VICTORY_HEX * lasts)


def lifelines(outlook: Outlook) -> Iterator[Gain]:
    """A Formation with no MSR can take no victory hex (VoT 4.1a)."""
    position = outlook.position
    for foe in position.in_play(outlook.front, other(outlook.side)):
        route = supply.supply(position, foe).route
        if not route or outlook.is_spent(foe):
            continue
        gap = min((outlook.grid.distance(route[0], hex) for hex in held(outlook)), default=0)
        gain = _CUT_OFF * _fading(gap - command.radius(position, foe), 0, _HQ_BOUND)
        yield from _cutting_off(outlook, foe, gain)


def outposts(outlook: Outlook, piece: Piece) -> Iterator[Gain]:
    """In front of a post, a ZOC stops the attackers short of it (BCS 4.3d)."""
    grid = outlook.grid
    others = (where(unit) for unit, _ in outlook.friends if unit.id != piece.id)
    watched = {near for hex in others for near in grid.within(hex, 1)}
    best: dict[Hex, tuple[float, Hex]] = {}
    for post in held(outlook):
        foes = [hex for hex in outlook.enemies if 1 < grid.distance(hex, post) <= 2 * CONTACT]
        risk = _risk(outlook, post, _others(outlook, post, piece)) if foes else 0
        ring = [hex for gap in _COVER for hex in grid.ring(post, gap)] if risk else []
        for hex in (at for at in ring if at not in watched):
            covered = (f for f in foes if grid.distance(f, hex) <= grid.distance(f, post) - 2)
            share = sum(map(outlook.enemies.__getitem__, covered))
            share /= sum(map(outlook.enemies.__getitem__, foes))
            best[hex] = max(best.get(hex, (0.0, post)), (_OUTPOST * risk * share, post))
    return ((hex, gain, f"covers {outlook.name(post)}") for hex, (gain, post) in best.items())
