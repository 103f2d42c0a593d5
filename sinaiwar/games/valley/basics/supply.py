"""Main Supply Routes (BCS 3.1, 3.2f, 3.2h, 3.2i)."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics.blobs import rivals
from sinaiwar.games.valley.basics.zones import Zones, zones_against
from sinaiwar.games.valley.position import (
    Play,
    Position,
    formation_and_enemy_stamp,
    front_stamp,
    lasting,
)
from sinaiwar.games.valley.state import Formation
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import Onward, choke_points, downhill, flood

OPTIMAL = range(5, 16)


class Supply(NamedTuple):
    route: tuple[Hex, ...] = ()
    """From the HQ to the Combat Trains; empty without a Complete MSR."""
    optimal: bool = False
    tracks: bool = False

    @property
    def complete(self) -> bool:
        return bool(self.route)


class _Links(dict[Hex, Sequence[Hex]]):
    """The steps along some roads, less those into a hex that is cut."""

    def __init__(self, links: dict[Hex, list[Hex]], cut: set[Hex]) -> None:
        super().__init__(links)
        for hex in {near for lost in links.keys() & cut for near in links[lost]}:
            self[hex] = [to for to in links[hex] if to not in cut]

    def __missing__(self, hex: Hex) -> Sequence[Hex]:
        return ()


class Network:
    """The Legal hexes of one side (BCS 3.1a)."""

    def __init__(self, zones: Zones, side: str) -> None:
        self.ground = zones.ground
        self.enemy_units = zones.defended | zones.staff
        self.cut = self.enemy_units | zones.zoc.keys()
        self.sources = [hex for hex in self.ground.land.sources[side] if hex not in self.cut]
        self.by_road = _Links(self.ground.supply_roads, self.cut).__getitem__
        self.rear = flood(self.sources, self.by_road)
        """Steps to a Supply Source by Primary and Secondary Roads."""
        self.verdicts: dict[tuple[str, tuple[Hex, ...]], Supply | None] = {}
        """On each Formation's established route; None where it has been cut."""
        self.joined: dict[tuple[str, Hex, Hex], bool] = {}
        """Whether any route at all leads from a Formation's HQ hex to its Trains' hex."""

    @cached_property
    def by_road_or_track(self) -> Onward:
        return _Links(self.ground.tracks_and_roads, self.cut).__getitem__

    def by_water_too(self, hex: Hex) -> list[Hex]:
        return [to for to in self.ground.amphibious_links(hex) if to not in self.cut]

    @cached_property
    def legal(self) -> dict[Hex, int]:
        """Every hex that some MSR could reach."""
        return flood(self.rear, self.by_road_or_track)

    def reaches_hq(self, hex: Hex) -> bool:
        """Whether some MSR could end here. An HQ's own hex may lie in a negated EZOC."""
        return any(near in self.legal for near in (hex, *self.by_road_or_track(hex)))

    def feeds(self, trains: Hex) -> bool:
        """Combat Trains may stand on a Track, but every hex behind them needs a better road."""
        if trains in self.cut:
            return False
        return trains in self.rear or any(to in self.rear for to in self.by_road_or_track(trains))

    def rear_path(self, trains: Hex) -> list[Hex]:
        if trains in self.rear:
            return downhill(trains, self.rear, self.by_road)
        joins = (to for to in self.by_road_or_track(trains) if to in self.rear)
        return [trains, *downhill(min(joins, key=self.rear.__getitem__), self.rear, self.by_road)]

    def behind(self, trains: Hex) -> Onward:
        def onward(hex: Hex) -> Sequence[Hex]:
            if hex != trains:
                return self.by_road(hex)
            return [to for to in self.by_road_or_track(hex) if to in self.rear]

        return onward

    def feeds_without(self, trains: Hex, hexes: Collection[Hex]) -> bool:
        """Searches the steps nearest a Supply Source first, since one way there is enough."""
        onward, seen = self.behind(trains), {trains, *hexes}
        untried = [] if trains in hexes else [trains]
        while untried:
            hex = untried.pop()
            if self.rear.get(hex) == 0:
                return True
            fresh = [to for to in onward(hex) if to not in seen]
            seen.update(fresh)
            if len(fresh) > 1:
                fresh.sort(key=self.rear.__getitem__, reverse=True)
            untried += fresh
        return False


def _avoiding(onward: Onward, hexes: Collection[Hex]) -> Onward:
    return lambda hex: [to for to in onward(hex) if to not in hexes]


def network(position: Position, front: str, side: str) -> Network:
    zones = zones_against(position, front, side)
    if "network" not in zones.memo:
        zones.memo["network"] = Network(zones, side)
    found: Network = zones.memo["network"]
    return found


def links(position: Position, formation: Formation) -> Onward:
    """The steps that may join this Formation's HQ to its Combat Trains."""
    roads = network(position, formation.front, formation.side)
    amphibious = position.printed(formation).type == "amphibious"
    return roads.by_water_too if amphibious else roads.by_road_or_track


def hq_is_legal(position: Position, formation: Formation, hex: Hex | None) -> bool:
    """A friendly Combat Unit lifts the EZOC from an HQ's hex, and from no other."""
    roads = network(position, formation.front, formation.side)
    if hex not in roads.ground.tracks_and_roads or hex in roads.enemy_units:
        return False
    return hex not in roads.cut or bool(position.combat_units(hex, formation.side))


def would_be_supplied(position: Position, formation: Formation, hex: Hex) -> bool:
    """Whether an HQ in this hex would have a Complete MSR, with the Trains where they are."""
    trains, onward = position.trains(formation).hex, links(position, formation)
    roads = network(position, formation.front, formation.side)
    if not (trains and roads.feeds(trains) and hq_is_legal(position, formation, hex)):
        return False
    memo, key = (
        zones_against(position, formation.front, formation.side).memo,
        (formation.id, trains),
    )
    if ("fed", key) not in memo:
        memo["fed", key] = flood([trains], onward)
    return any(near in memo["fed", key] for near in (hex, *onward(hex)))


def _judge(position: Position, formation: Formation, route: Sequence[Hex]) -> Supply:
    roads = network(position, formation.front, formation.side)
    length, trains = len(route) - 1, route[-1]
    in_range = length in OPTIMAL or (length < OPTIMAL.start and trains in roads.sources)
    optimal = in_range and roads.feeds_without(trains, set(route[:-1]))
    tracks = any(b not in roads.ground.supply_roads.get(a, ()) for a, b in pairwise(route))
    return Supply(tuple(route), optimal, tracks or trains not in roads.rear)


def _ends(position: Position, formation: Formation) -> tuple[Hex, Hex] | None:
    """The hexes of the HQ and the Combat Trains, if each could be part of a Complete MSR."""
    hq, trains = position.hq(formation).hex, position.trains(formation).hex
    if not (hq and trains and hq_is_legal(position, formation, hq)):
        return None
    return (
        (hq, trains) if network(position, formation.front, formation.side).feeds(trains) else None
    )


def rival_streams(position: Position, formation: Formation) -> set[Hex]:
    """The MSRs of others, where its own would cost both a SNAFU modifier (BCS 3.2h)."""
    return {hex for rival in rivals(position, formation) for hex in rival.route}


def routes(position: Position, formation: Formation) -> list[Supply]:
    """BCS 3.1 iii: the simple routes from HQ to Trains, the best for SNAFU first."""
    ends = _ends(position, formation)
    if ends is None:
        return []
    hq, trains = ends
    streams = rival_streams(position, formation)
    ways = [network(position, formation.front, formation.side).by_road, links(position, formation)]
    if streams:
        ways += [_avoiding(way, streams) for way in ways]
    found = []
    for way in ways:
        # Flooding from the HQ lets it stand in a negated EZOC, which no step may enter.
        steps = flood([hq], way, until=trains)
        if trains in steps:
            leaves_hq = way(hq)

            def back(
                hex: Hex, way: Onward = way, first: Collection[Hex] = (*leaves_hq,)
            ) -> list[Hex]:
                return [*way(hex), hq] if hex in first else list(way(hex))

            found.append(_judge(position, formation, downhill(trains, steps, back)[::-1]))

    def merit(supply: Supply) -> tuple[int, int]:
        crossed = not streams.isdisjoint(supply.route)
        return supply.tracks + crossed - supply.optimal, len(supply.route)

    return sorted(dict.fromkeys(found), key=merit)


def supply(position: Position, formation: Formation) -> Supply:
    """The Formation's MSR: the established one while that holds, else the best there is."""
    front, id = formation.front, formation.id
    return _own_supply(position, front, formation.side, id) or _shared_supply(position, front, id)


@lasting(formation_and_enemy_stamp)
def _own_supply(position: Position, front: str, side: str, id: str) -> Supply | None:
    """None where friends have a say: by lifting an EZOC, or by MSRs that a new one would cross."""
    formation = position.state.formations[id]
    if position.hq(formation).hex in network(position, front, side).cut:
        return None
    return _without_choice(position, formation)


@lasting(front_stamp)
def _shared_supply(position: Position, front: str, id: str) -> Supply:
    formation = position.state.formations[id]
    return _without_choice(position, formation) or routes(position, formation)[0]


def _without_choice(position: Position, formation: Formation) -> Supply | None:
    """The established MSR, or the want of any. None if a new one is to be chosen."""
    id, route, ends = formation.id, tuple(formation.route), _ends(position, formation)
    if ends is None:
        return Supply()
    roads, onward = network(position, formation.front, formation.side), links(position, formation)
    if route and (route[0], route[-1]) == ends:
        if (id, route) not in roads.verdicts:
            whole = all(b in onward(a) for a, b in pairwise(route))
            roads.verdicts[id, route] = _judge(position, formation, route) if whole else None
        if verdict := roads.verdicts[id, route]:
            return verdict
    hq, trains = ends
    if (id, hq, trains) not in roads.joined:
        roads.joined[id, hq, trains] = trains in flood([hq], onward, until=trains)
    return None if roads.joined[id, hq, trains] else Supply()


def establish_routes(play: Play) -> None:
    """During Activities only the active side's, so that a unit cuts none by merely passing."""
    activation = play.state.activation
    if activation and activation.stage == "activities":
        formations = play.in_play(play.active.front, play.active.side)
    else:
        fronts = [front for front in play.state.fronts if not _routes_stand(play, front)]
        formations = [f for front in fronts for f in _arrived(play, front)]
    for formation in formations:
        if (route := list(supply(play, formation).route)) != formation.route:
            formation.route, formation.route_is_new = route, bool(route)


def _arrived(position: Position, front: str) -> list[Formation]:
    formations = position.state.formations.values()
    return [f for f in formations if f.front == front and f.status != "due"]


@lasting(front_stamp)
def _routes_stand(position: Position, front: str) -> bool:
    return all(list(supply(position, f).route) == f.route for f in _arrived(position, front))


def crosses_streams(position: Position, formation: Formation) -> bool:
    own = set(supply(position, formation).route)
    return any(own.intersection(supply(position, f).route) for f in rivals(position, formation))


def _trains_places(position: Position, formation: Formation) -> dict[Hex, int]:
    """Those that complete an MSR, before any are barred for the enemy's sake."""
    front, side, hq = formation.front, formation.side, position.hq(formation).hex
    if hq is None or not hq_is_legal(position, formation, hq):
        return {}
    zones, roads = zones_against(position, front, side), network(position, front, side)
    key = ("trains", formation.id, hq)
    if key not in zones.memo:
        reached = flood([hq], links(position, formation)).items()
        zones.memo[key] = {h: n for h, n in reached if h not in zones.occupied and roads.feeds(h)}
    closed = enemy_victory_hexes(position, front, side)
    return {hex: steps for hex, steps in zones.memo[key].items() if hex not in closed}


def trains_hexes(position: Position, formation: Formation) -> dict[Hex, int]:
    """BCS 4.7b: where Combat Trains would complete an MSR, with the road steps from the HQ."""
    barred = enemy_lifelines(position, formation.front, formation.side)
    return {h: steps for h, steps in _trains_places(position, formation).items() if h not in barred}


def trains_are_free(position: Position, formation: Formation) -> bool:
    """BCS 4.7b: Combat Trains move only from a Legal hex, or from off the map."""
    hex, roads = position.trains(formation).hex, network(position, formation.front, formation.side)
    return hex is None or hex in roads.legal


def trains_can_move(position: Position, formation: Formation) -> bool:
    """Whether `trains_hexes` has another hex. Asked at every step, so it stops at the first."""
    front, side, hq = formation.front, formation.side, position.hq(formation).hex
    trains = position.trains(formation).hex
    # No enemy MSR runs through a friendly piece's hex, which spares tracing them all.
    if hq and hq != trains and network(position, front, side).feeds(hq):
        held = hq in enemy_victory_hexes(position, front, side)
        if not held and hq not in zones_against(position, front, side).occupied:
            return hq_is_legal(position, formation, hq)
    places = _trains_places(position, formation)
    if any(p.hex in places for p in position.on_map(front, side) if p.hex != trains):
        return True
    lines = [line for _, line in _enemy_supply_lines(position, front, side)]
    return any(
        not any(hex in line for line in lines) or hex not in enemy_lifelines(position, front, side)
        for hex in places
        if hex != trains
    )


def enemy_victory_hexes(position: Position, front: str, side: str) -> set[Hex]:
    return {hex for hex, holder in position.state.fronts[front].control.items() if holder != side}


def lifelines(position: Position, formation: Formation) -> frozenset[Hex]:
    """BCS 3.1a: the hexes without which a Formation would have no MSR at all."""
    if not (route := supply(position, formation).route):
        return frozenset()
    memo = zones_against(position, formation.front, formation.side).memo
    key, trains = ("lifelines", formation.id, route), route[-1]
    if key not in memo:
        roads = network(position, formation.front, formation.side)
        ahead = choke_points(list(route), links(position, formation))
        behind = choke_points(roads.rear_path(trains), roads.behind(trains), set(roads.sources))
        memo[key] = frozenset([*ahead, *behind])
    found: frozenset[Hex] = memo[key]
    return found


@lasting(front_stamp)
def enemy_lifelines(position: Position, front: str, side: str) -> frozenset[Hex]:
    enemies = position.in_play(front, other(side))
    return frozenset(hex for enemy in enemies for hex in lifelines(position, enemy))


@lasting(front_stamp)
def _enemy_supply_lines(
    position: Position, front: str, side: str
) -> list[tuple[Formation, set[Hex]]]:
    roads = network(position, front, other(side))
    supplied = ((f, supply(position, f).route) for f in position.in_play(front, other(side)))
    return [(f, {*route, *roads.rear_path(route[-1])}) for f, route in supplied if route]


def would_block_msr(position: Position, front: str, side: str, hex: Hex, has_zoc: bool) -> bool:
    """BCS 1.4d, 5.5b: whether a unit here would leave an enemy Formation with no MSR."""
    roads = network(position, front, other(side))
    held = {hex, *(roads.ground.beside(hex) if has_zoc else ())}
    for enemy, line in _enemy_supply_lines(position, front, side):
        if held.isdisjoint(line):
            continue
        route = supply(position, enemy).route
        hq, trains = route[0], route[-1]
        if hq in held and not position.combat_units(hq, enemy.side):
            return True
        if not roads.feeds_without(trains, held):
            return True
        if trains not in flood([hq], _avoiding(links(position, enemy), held), until=trains):
            return True
    return False
