"""Placing OBJ markers where the Formation will really attack."""

from collections.abc import Iterator
from math import sqrt

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley.basics import command, planned_fatigue, supply
from sinaiwar.games.valley.basics.zones import OBJECTIVE_RADIUS, VISIBILITY
from sinaiwar.games.valley.combat.objectives import objective_zone
from sinaiwar.games.valley.doctrine import missions
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.mobility import posture
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex

_WORTH_A_MARKER, _WORTH_FATIGUE = 0.4, 4.0
_DOUBLING = 0.3
_BY_FIRE = 0.7
"""The chance that tanks alone will clear a hex of one step, and enter it."""
_HQ_BOUND = 6
"""How far the HQ may be counted on to come forward."""
_SAFE = 0.35
"""Of `Outlook.peril`."""
_RETAKING = 1.0
"""In a counterattack markers are scarcer than tanks, so a lost hex has first call on them."""


def _brought_into_command(outlook: Outlook) -> Iterator[Hex]:
    """The lost hexes, and those beside them, that the HQ could command from somewhere safe."""
    position, grid = outlook.position, outlook.grid
    hq, radius = position.hq(position.active), command.radius(position, position.active)
    legal = supply.network(position, outlook.front, outlook.side).legal
    ends = posture(outlook, hq, missions.base(outlook, position.active)).search.ends()
    safe = [hex for hex in ends if hex in legal and outlook.peril(hex) < _SAFE]
    for stake in (hex for hex in outlook.stakes if not outlook.holds(hex)):
        if any(grid.distance(hex, stake) < radius for hex in safe):
            yield from grid.within(stake, 1)


def _within_reach(outlook: Outlook) -> tuple[set[Hex], dict[Hex, Piece]]:
    """Where the units could get to in fighting order, and the best with an arrow at each hex."""
    position, formation = outlook.position, outlook.position.active
    fixed = formation.prepared_defense or position.uses(Variant.ORDERS)
    radius = command.radius(position, formation) + (0 if fixed else _HQ_BOUND)
    near = set(outlook.grid.within(missions.base(outlook, formation), radius))
    if outlook.counterattacks and not fixed:
        near.update(_brought_into_command(outlook))
    reached, leaders = set[Hex](), dict[Hex, Piece]()
    units = [p for p in position.members(formation) if p.place in ("map", "waiting")]
    for piece in sorted(units, key=lambda unit: position.values(unit).ar):
        for face, values in position.unit(piece).faces.items():
            if (
                face == "support"
                or values.unprepared
                or not (start := piece.hex or next(iter(piece.entries), None))
            ):
                continue
            way = posture(outlook, piece, start, face)
            ends = near.intersection(way.search.ends())
            reached |= ends
            if values.arrow:
                leaders.update(dict.fromkeys(ends, way.piece))
    return reached, leaders


def _targets(outlook: Outlook, appraiser: Appraiser) -> tuple[dict[Hex, float], dict[Hex, float]]:
    """What an OBJ Zone would let us do to each enemy stack, and what a marker would let us take."""
    position, (reached, leaders) = outlook.position, _within_reach(outlook)
    blows, captures = {}, {hex: appraiser.prize(hex) for hex in outlook.stakes if hex in reached}
    guns = bool(position.activation.arty)
    for hex in sorted(outlook.zones.defended):
        beside, defense = outlook.ground.beside(hex), appraiser.defense(hex)
        if defense is None:
            continue
        attackers = [leaders[at] for at in beside if at in leaders]
        if reached.isdisjoint(beside):
            seen = guns and not reached.isdisjoint(outlook.grid.ring(hex, VISIBILITY - 2))
            blows[hex] = seen * appraiser.shelling(hex, 1) / 2
            continue
        blow = guns * appraiser.shelling(hex, 1) + 0.3 * appraiser.ground(hex)
        if attackers:
            leader = max(attackers, key=lambda unit: position.values(unit).ar)
            drm = position.values(leader).ar + 2 + 2 * guns - defense.rating
            gain = max(appraiser.attack(leader, hex, drm), 0)
            if appraiser.prize(hex):
                captures[hex] = gain
            else:
                blow += gain
        if appraiser.prize(hex):
            captures[hex] = max(
                captures.get(hex, 0), _BY_FIRE * appraiser.prize(hex) / sqrt(defense.steps)
            )
        blows[hex] = blow
    return blows, captures


def place(outlook: Outlook, decision: Decision) -> Advice:
    position, grid, activation = outlook.position, outlook.grid, outlook.position.activation
    blows, captures = _targets(outlook, Appraiser(outlook))
    covered, aim = objective_zone(position), missions.mission(outlook, position.active)
    troops = [unit.hex for unit in position.troops(position.active) if unit.hex]

    def focus(hex: Hex) -> float:
        if outlook.plan.roams:
            return 1.0
        gap = min([grid.distance(hex, aim.hex), *(grid.distance(hex, at) + 1 for at in troops)])
        return 1 / (1 + (max(gap - OBJECTIVE_RADIUS, 0) / 2) ** 2)

    def merit(hex: Hex) -> float:
        zone = grid.within(hex, OBJECTIVE_RADIUS)
        if hex in activation.objectives:
            contested = captures.get(hex, 0) * (hex in outlook.zones.defended)
            return _DOUBLING * (focus(hex) * sum(blows.get(at, 0) for at in zone) + contested)
        fresh = sorted((blows.get(at, 0) for at in zone if at not in covered), reverse=True)
        opened = focus(hex) * sum(blow / (1 + n / 2) for n, blow in enumerate(fresh))
        on_mission = 0.4 + 3 / (5 + grid.distance(hex, aim.hex))
        taken = captures.get(hex, 0)
        if taken and outlook.counterattacks:
            taken *= 0 if missions.left_to_reserves(outlook, hex) else 1 + _RETAKING / on_mission
        return (taken + opened) * on_mission

    def price(hex: Hex) -> float:
        paid = not activation.objectives_left or planned_fatigue.is_distant(position, hex)
        if paid:
            return _WORTH_FATIGUE * (1 + max(position.active.fatigue, 0) / 2)
        return _WORTH_A_MARKER * (1 + 2 * outlook.leisure)

    bids = [(merit(o.hex) - price(o.hex), o) for o in decision.options if o.hex]
    gain, option = max(bids, key=lambda bid: bid[0], default=(0, decision.options[0]))
    if gain <= 0 or option.hex is None:
        return Advice(
            decision.options[:1], "No other target in reach is worth the risk of Fatigue."
        )
    name = outlook.name(option.hex)
    if option.hex in activation.objectives:
        return Advice((option,), f"A Double OBJ adds 1 to every fight around {name}.")
    if captures.get(option.hex):
        return Advice(
            (option,), f"{name} is within reach, and can be taken only with an OBJ on it."
        )
    return Advice((option,), f"An OBJ on {name} opens the enemy there to attack and artillery.")
