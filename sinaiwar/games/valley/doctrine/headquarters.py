"""Keeping the HQ safe and in touch, and its Combat Trains at Optimal Distance."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from math import inf
from statistics import median
from typing import NamedTuple

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley.basics import blobs, command, supply
from sinaiwar.games.valley.basics.safe_paths import EXTRA_LENGTH
from sinaiwar.games.valley.doctrine import crossing, missions
from sinaiwar.games.valley.doctrine.atlas import Field
from sinaiwar.games.valley.doctrine.corridor import corridor
from sinaiwar.games.valley.doctrine.mobility import posture
from sinaiwar.games.valley.doctrine.outlook import Outlook, considered
from sinaiwar.games.valley.movement import moves, tether
from sinaiwar.games.valley.movement.bridges import can_tow
from sinaiwar.games.valley.movement.effort import effort, refuse_moving
from sinaiwar.games.valley.movement.jumps import hq_refuges
from sinaiwar.games.valley.position import where
from sinaiwar.games.valley.state import ARAB, ISRAELI, Formation, Piece
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood
from sinaiwar.tactics.choosing import best_after_costs

_PULL, _PERIL, _NO_MSR, _OVER_THE_CANAL = 0.3, 10.0, 8.0, 9.0
_OBJ_OUT_OF_REACH, _THIN_ROAD, _WATCHED, _TETHER = 2.5, 3.0, 0.3, 0.35
_INERTIA, _DUG_IN, _WELL_WITHIN, _ESCORT = 0.8, 6.0, 0.8, 6
_OFF_THE_MAIN_ROAD, _OUT_IN_FRONT, _MIXED, _STREAMS = 0.8, 0.8, 1.5, 2.0
_STRAYING = {ARAB: 1.0, ISRAELI: 0.6}
"""What it costs to leave a unit Out of Command. Only the Arabs suffer Isolation (VoT 1.2e)."""
_BEHIND_AN_ATTACK, _BEHIND_A_DEFENSE = 7, 10
"""The road steps from the HQ at which the Combat Trains are best."""
_TRAINS_IN_PERIL = 0.45
_BRIDGE_LEFT = 20
"""In units left behind. No tank may go back for a bridge that is beyond the Command Radius."""
_EXPENDABLE = 0.2
"""The share of its units that an Arab HQ will leave Out of Command, to get its MSR back."""
_RETAKING = 4
"""In a counterattack, how many other OBJs one on a lost hex is worth."""


class _Follower(NamedTuple):
    """A unit that keeps up as well as it can."""

    furthest: Hex
    gap: Callable[[Hex], int]
    """How far it would be from the HQ in a hex."""


def _follower(outlook: Outlook, piece: Piece, distance: Field, may_move: bool) -> _Follower:
    position, apart, start = outlook.position, outlook.grid.distance, piece.hex or piece.entries[0]
    busy = start in outlook.zones.zoc or piece.hex in outlook.stakes
    if busy or not (may_move and piece.effort) or refuse_moving(position, piece):
        return _Follower(start, partial(apart, start))
    way = posture(outlook, piece, start, "move" if moves.can_show(position, piece, "move") else "")
    furthest = min(way.search.passing, key=distance.__getitem__)
    # Men on foot can mount up only while their vehicles have a Safe Path (BCS 1.9d).
    mounts = position.mode(piece) == "leg" != position.mode(way.piece)
    most = EXTRA_LENGTH - 2 if mounts else command.BEYOND_REACH
    return _Follower(
        furthest,
        lambda hex: min(apart(hex, start), max(apart(hex, furthest), apart(hex, start) - most)),
    )


def _depth(outlook: Outlook, hex: Hex) -> int:
    """How far a hex is from the nearest Supply Source."""
    sources = outlook.land.sources[outlook.side]
    return min((outlook.grid.distance(hex, source) for source in sources), default=0)


@considered
def _sheltered(outlook: Outlook) -> Collection[Hex]:
    """The hexes with a road home that does not run under the enemy's nose."""
    network = supply.network(outlook.position, outlook.front, outlook.side)

    def onward(hex: Hex) -> Iterable[Hex]:
        return network.by_road_or_track(hex) if outlook.danger(hex) < _WATCHED else ()

    grounds = network, outlook.enemies
    return outlook.recall("sheltered", grounds, lambda: flood(network.sources, onward))


@considered
def _beyond_the_gate(outlook: Outlook) -> Collection[Hex]:
    """The hexes over the canal that are supplied by the road which the army guards."""
    network = supply.network(outlook.position, outlook.front, outlook.side)

    def onward(hex: Hex) -> Iterable[Hex]:
        return [to for to in network.by_road_or_track(hex) if to in outlook.land.arab_side]

    return flood(corridor(outlook).road[:1], onward)


def _bridges_to_wait_for(outlook: Outlook, formation: Formation) -> list[Hex]:
    """Those that a tank unit can still fetch. An HQ that has crossed does not go back for one."""
    position, hq = outlook.position, missions.base(outlook, formation)
    radius, spans = command.radius(position, formation), crossing.awaiting_a_tow(outlook, formation)
    if hq in outlook.land.arab_side or not spans:
        return []
    has_tanks = any(can_tow(position, unit) for unit in position.troops(formation))
    return [hex for hex in spans if has_tanks and outlook.grid.distance(hq, hex) <= radius]


def post(
    outlook: Outlook,
    formation: Formation,
    hexes: Iterable[Hex],
    *,
    units_follow: bool,
    allowed: Callable[[Hex], bool] = lambda _: True,
) -> Hex | None:
    """The best of some hexes for the HQ."""
    position, grid, ground = outlook.position, outlook.grid, outlook.ground
    hq, radius = position.hq(formation), command.radius(position, formation)
    aim, west = missions.mission(outlook, formation), outlook.land.arab_side
    crosses = formation.id in missions.crossers(outlook)
    goal = corridor(outlook).road[0] if crosses and hq.hex not in west else aim.hex
    distance = crossing.field(outlook, goal, position.mode(hq).replace("leg", "tac"))
    network = supply.network(position, outlook.front, outlook.side)
    bank = missions.bridgehead(outlook, formation.id)
    over = crosses * _OVER_THE_CANAL
    far_bank = _beyond_the_gate(outlook) if crosses and not outlook.needs_bridgehead else west
    if outlook.needs_bridgehead:  # the game is lost without an HQ there
        over *= 1 + 4 / (1 + outlook.days_left)
    # The crossing needs every division, whatever garrisons it must call in to get there.
    hurries = aim.hex in (*corridor(outlook).road, *corridor(outlook).blockers) and (
        grid.distance(missions.base(outlook, formation), aim.hex) > radius
    )
    hurries |= outlook.counterattacks and aim.attack and not formation.prepared_defense
    # Until two bridges stand, one bad day can strand an HQ that has gone deep.
    tied_to = corridor(outlook).road if crossing.true_bridges(outlook) < 2 else ()
    markers = position.activation.objectives if position.state.activation and units_follow else ()
    retaken = {hex for hex in outlook.stakes if outlook.counterattacks and not outlook.holds(hex)}
    marked = {hex: _RETAKING if hex in retaken else 1 for hex in markers}
    streams = supply.rival_streams(position, formation)

    def hope(hex: Hex) -> float:
        peril = _PERIL * outlook.peril(hex) + _OFF_THE_MAIN_ROAD * (hex not in network.rear)
        peril += _THIN_ROAD * (not crosses and hex not in _sheltered(outlook))
        peril += _STREAMS * (hex in streams)
        if hex in west and tied_to:
            peril += _TETHER * grid.distance(hex, tied_to[0])
        if not network.reaches_hq(hex):
            waits = outlook.needs_bridgehead and hex in west and hq.hex in west
            return over * waits - _NO_MSR - peril - _PULL * max(_depth(outlook, hex), distance[hex])
        if bank:  # it scores on the east bank, and is safest at its bridge
            return _OVER_THE_CANAL * (hex not in west) - peril - grid.distance(hex, bank)
        commands_aim = goal == aim.hex and grid.distance(hex, goal) <= radius * _WELL_WITHIN
        way = radius / 3 + distance[hex] / 5 if commands_aim else distance[hex]
        way *= 1 + hurries
        beyond = sum(n for objective, n in marked.items() if grid.distance(hex, objective) > radius)
        peril += over * (hex in west and hex not in far_bank and hq.hex not in west)
        return over * (hex in far_bank) - peril - _PULL * way - _OBJ_OUT_OF_REACH * beyond

    hopes = {hex: hope(hex) for hex in hexes if hex in ground.tracks_and_roads}
    if hq.hex in hopes:
        hopes[hq.hex] += _DUG_IN if formation.prepared_defense else _INERTIA
    units = [
        _follower(outlook, piece, distance, units_follow)
        for piece in position.members(formation)
        if position.role(piece) in ("combat", "bridge") and not piece.across
        if piece.hex or (piece.place == "waiting" and piece.entries)
        if not command.is_raiding(position, piece)
    ]
    line = median(_depth(outlook, unit.furthest) for unit in units) if units else inf
    rivals = [blobs.blob(position, other.id) for other in blobs.rivals(position, formation)]
    straying = _STRAYING[outlook.side] * max(10 / max(len(units), 1), 1)
    reach = radius if position.state.activation else 2 * radius  # an Order looks a day ahead
    untowed = _bridges_to_wait_for(outlook, formation)

    def cost(hex: Hex) -> float:
        if not allowed(hex):
            return inf
        gaps = [unit.gap(hex) for unit in units]
        left_behind = sum(min(gap - reach, 12) + 4 for gap in gaps if gap > reach) / 4
        # It is no place for an HQ, out in front of all its troops.
        foes = min((grid.distance(hex, at) for at in outlook.enemies), default=99)
        alone: float = max(min(gaps, default=0) - min(foes - 2, _ESCORT), 0)
        if outlook.plan.hq_behind and position.state.activation:
            alone += max(_depth(outlook, hex) + outlook.plan.hq_behind - line, 0)
        mixes = any(hex in blob for blob in rivals)
        left_behind += _BRIDGE_LEFT * any(grid.distance(hex, at) > radius for at in untowed)
        return straying * left_behind + _OUT_IN_FRONT * alone + _MIXED * mixes

    found = best_after_costs(hopes, cost)
    return found[1] if found else None


def leads_off(outlook: Outlook) -> bool:
    """Whether the HQ should go before its units, because they would outrun it."""
    position, formation = outlook.position, outlook.position.active
    start, radius = missions.base(outlook, formation), command.radius(position, formation)
    wanted = [missions.mission(outlook, formation).hex, *position.activation.objectives]
    if formation.id in missions.crossers(outlook) and start not in outlook.land.arab_side:
        far_bank = corridor(outlook).road[0]
        if far_bank in supply.network(position, outlook.front, outlook.side).legal:
            return True
        wanted = [far_bank]  # it waits, since its units may open the road
    outrun = any(outlook.grid.distance(start, hex) >= radius for hex in wanted)
    return outrun or not formation.route or bool(missions.bridgehead(outlook, formation.id))


def move_hq(outlook: Outlook, decision: Decision, *, units_follow: bool) -> Advice | None:
    position = outlook.position
    hq = position.hq(position.active)
    if hq.hex is None or hq.effort is None or refuse_moving(position, hq):
        return None
    obliged = bool(tether.must_move(position, hq))
    if effort(hq).moved and not obliged:
        return None
    way = posture(outlook, hq, hq.hex)
    firsts = {o.hex for o in decision.options if o.verb == "move" and o.piece == hq.id}

    def allowed(hex: Hex) -> bool:
        if hex == hq.hex:
            return not obliged
        return way.route(hex)[0].hex in firsts and tether.may_halt(position, hq, hex)

    end = post(
        outlook, position.active, way.search.ends(), units_follow=units_follow, allowed=allowed
    )
    if end is None or end == hq.hex:
        return None
    if outlook.danger(end) < outlook.danger(hq.hex):
        return Advice(
            way.route(end), f"The HQ moves to {end}, where it is less likely to be Jumped."
        )
    aim = missions.wording(outlook, missions.mission(outlook, position.active))
    return Advice(way.route(end), f"The HQ moves to {end}, to command the units that are to {aim}.")


def _strands_too_many(outlook: Outlook, refuge: Hex) -> bool:
    position = outlook.position
    troops, radius = position.troops(position.active), command.radius(position, position.active)
    led = (where(piece) for piece in troops if command.in_command(position, piece))
    stranded = sum(outlook.grid.distance(hex, refuge) > radius for hex in led)
    return stranded > 1 + _EXPENDABLE * len(troops)


def break_out(outlook: Outlook, decision: Decision) -> Advice | None:
    """An HQ that is cut off retreats, unless it would leave too many units to Isolation."""
    position, formation = outlook.position, outlook.position.active
    hq, legal = position.hq(formation), supply.network(position, outlook.front, outlook.side).legal
    retreats = tuple(o for o in decision.options if o.verb == "withdraw" and o.piece == hq.id)
    if formation.route or hq.hex in legal or not retreats:
        return None
    if outlook.needs_bridgehead and outlook.days_left < 2 and hq.hex in outlook.land.arab_side:
        return None  # there is no time to come back
    if not formation.msr_blocked or supply.trains_hexes(position, formation):
        return None
    refuge = next(iter(hq_refuges(position, formation, None)), None)
    if refuge is None or refuge not in legal:
        return None
    if outlook.side == ARAB and (not outlook.days_left or _strands_too_many(outlook, refuge)):
        return None
    return Advice(retreats, "A level of Fatigue is a small price for getting the MSR back.")


def depot(outlook: Outlook, formation: Formation, hexes: Iterable[Hex]) -> Hex | None:
    """Safe, on a main road, and near enough to stay Optimal as the HQ goes on."""
    position = outlook.position
    steps, network = (
        supply.trains_hexes(position, formation),
        supply.network(position, outlook.front, outlook.side),
    )
    streams = supply.rival_streams(position, formation)
    hq = where(position.hq(formation))
    depth = network.rear.get(hq, 99)
    friends = position.in_play(outlook.front, outlook.side)
    shared = {position.trains(friend).hex for friend in friends if friend is not formation}
    ideal = _BEHIND_AN_ATTACK if missions.mission(outlook, formation).attack else _BEHIND_A_DEFENSE

    def drawback(hex: Hex) -> float:
        away = steps.get(hex, 99)
        optimal = away in supply.OPTIMAL or (away < supply.OPTIMAL.start and hex in network.sources)
        rearward = network.rear.get(hex, 999) < max(depth, 1)
        return (
            4 * (not optimal) + 3 * (not rearward) + 2 * (hex in streams)
            + 4 * (_depth(outlook, hex) > _depth(outlook, hq)) + (hex in shared)
            + 7 * outlook.peril(hex) + abs(away - ideal) / 10
        )  # fmt: skip

    return min(hexes, key=drawback, default=None)


def move_trains(outlook: Outlook, decision: Decision) -> Advice | None:
    position, formation = outlook.position, outlook.position.active
    trains, msr = position.trains(formation), supply.supply(position, formation)
    exposed = trains.hex is not None and outlook.peril(trains.hex) > _TRAINS_IN_PERIL
    if msr.optimal and not exposed:
        return None
    relocate = next((option for option in decision.options if option.verb == "relocate"), None)
    staying = [trains.hex] if trains.hex and msr.complete else []
    hex = relocate and depot(
        outlook, formation, staying + moves.trains_destinations(position, trains)
    )
    if not relocate or not hex or hex == trains.hex:
        return None
    reason = "The Combat Trains help SNAFU most from a safe hex 5 to 15 road steps behind the HQ."
    return Advice((relocate, Option("place", trains.id, hex)), reason)
