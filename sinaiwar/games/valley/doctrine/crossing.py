"""Getting over the canal: where, and with which bridge."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley.basics import supply
from sinaiwar.games.valley.basics.zones import VISIBILITY
from sinaiwar.games.valley.doctrine.atlas import LOST, Field, Link
from sinaiwar.games.valley.doctrine.outlook import CONTACT, Outlook, considered
from sinaiwar.games.valley.ground import Ground, Land, crossing_key
from sinaiwar.games.valley.guide.reach import reach
from sinaiwar.games.valley.movement import tether
from sinaiwar.games.valley.movement.bridges import can_tow
from sinaiwar.games.valley.movement.effort import effort, towed_by
from sinaiwar.games.valley.position import where
from sinaiwar.games.valley.state import ARAB, Formation, Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.routes import costs_to

_OPEN, _FERRY, _ENEMY_BRIDGE, _CUT = 1.0, 3.0, 25.0, 4.0
_SOON = 0.4
"""Of `Outlook.leisure`: a week is needed to cross and to profit by it."""
_TOO_HOT, _LONGEST_HAUL, _FORAY = 0.8, 16, 16


@lru_cache(maxsize=2)
def _banks(land: Land) -> list[tuple[Hex, Hex]]:
    """East and west, wherever a bridge would join two roads and so carry an MSR."""
    bare = Ground(land, ())
    return [
        (east, west)
        for east, west in sorted(land.hexsides)
        if land.is_canal(east, west)
        and west in land.arab_side
        and east in bare.tracks_and_roads
        and west in bare.tracks_and_roads
    ]


@considered
def _spans(outlook: Outlook) -> list[Piece]:
    pieces = outlook.position.on_map(outlook.front, outlook.side)
    return [piece for piece in pieces if outlook.position.role(piece) == "bridge"]


def own_crossings(outlook: Outlook) -> list[Piece]:
    return [span for span in _spans(outlook) if span.across]


def true_bridges(outlook: Outlook) -> int:
    """How many are laid, the ferry aside."""
    return sum(outlook.position.has(span, "towed") for span in own_crossings(outlook))


def bridging_train(outlook: Outlook, formation: Formation | None = None) -> list[Piece]:
    """The bridges still to be laid. One is not enough, since a Barrage can sink it."""
    laid, apart = [where(span) for span in own_crossings(outlook)], outlook.grid.distance
    waiting = (
        span
        for span in _spans(outlook)
        if not span.across and all(apart(where(span), hex) <= _LONGEST_HAUL for hex in laid)
    )
    return [span for span in waiting if formation is None or span.formation == formation.id]


def _to_be_towed(outlook: Outlook, formation: Formation | None = None) -> list[Piece]:
    """The bridging train, less the ferry."""
    train = bridging_train(outlook, formation)
    return [span for span in train if outlook.position.has(span, "towed")]


def awaiting_a_tow(outlook: Outlook, formation: Formation, but: str = "") -> list[Hex]:
    """Where its bridges outnumber its tank units, not counting the unit `but`."""
    position = outlook.position
    if not (waiting := Counter(map(where, _to_be_towed(outlook, formation)))):
        return []
    tanks = (u for u in position.troops(formation) if u.id != but and can_tow(position, u))
    return [*(waiting - Counter(map(where, tanks)))]


def best_banks(outlook: Outlook, anchors: list[Hex]) -> tuple[float, tuple[Hex, Hex] | None]:
    """Near one of `anchors` and what lies beyond, away from the enemy, and with its drawback."""
    beyond = [hex for hex in outlook.stakes if hex in outlook.land.arab_side]

    def drawback(banks: tuple[Hex, Hex]) -> float:
        by_track = sum(bank not in outlook.ground.supply_roads for bank in banks)
        gap = min(outlook.grid.distance(banks[0], hex) for hex in anchors)
        prizes = sum(max(_FORAY - outlook.grid.distance(banks[1], hex), 0) for hex in beyond)
        return 1.5 * gap + 8 * by_track + outlook.threat(banks[0], CONTACT) / 2 - prizes / 2

    free = (banks for banks in _banks(outlook.land) if not outlook.ground.crossing(*banks))
    return min(((drawback(banks), banks) for banks in free), default=(0.0, None))


@considered
def site(outlook: Outlook) -> tuple[Hex, Hex] | None:
    """The banks for the next bridge."""
    train = bridging_train(outlook)
    anchors = [where(span) for span in own_crossings(outlook) or train[:1]]
    return best_banks(outlook, anchors)[1] if train else None


@considered
def berth(outlook: Outlook) -> Hex | None:
    """The bank on which room must be left for the tank unit that tows a bridge."""
    banks = site(outlook)
    return banks[0] if banks and _to_be_towed(outlook) else None


def hangs_on_the_ferry(outlook: Outlook) -> bool:
    """Whether the crossing has begun, and its first bridge is still on the way."""
    return bool(own_crossings(outlook) and not true_bridges(outlook) and berth(outlook))


@considered
def gate(outlook: Outlook) -> tuple[Hex, Hex] | None:
    """The east and west banks of Israel's main crossing, be it laid, planned or Egypt's."""
    position, west = outlook.position, outlook.land.arab_side
    laid = sorted(own_crossings(outlook), key=lambda span: not position.has(span, "towed"))
    ways = [(where(span), span.across or "") for span in laid] or [*filter(None, [site(outlook)])]
    if not ways and outlook.front == "sinai":
        ways = [(a, b) for a, b, cost in links(outlook) if cost == _OPEN]
        ways.sort(
            key=lambda banks: sum(outlook.threat(hex) - outlook.backing(hex) for hex in banks)
        )
    return next(((b, a) if a in west else (a, b) for a, b in ways), None)


@considered
def links(outlook: Outlook) -> tuple[Link, ...]:
    """The crossings to count on, with those that are only planned."""
    return tuple(_links(outlook))


def _links(outlook: Outlook) -> Iterator[Link]:
    wanted = outlook.side == ARAB or (outlook.needs_bridgehead and not _spans(outlook))
    holders = outlook.position.state.fronts[outlook.front].bridge_control
    for bridge in outlook.land.map.sites("egyptian_bridge"):
        if bridge.across and bridge.hex in outlook.grid:
            ours = wanted or holders.get(crossing_key(bridge)) == outlook.side
            yield bridge.hex, bridge.across, _OPEN if ours else _ENEMY_BRIDGE
    laid = own_crossings(outlook)
    for span in laid:
        yield (
            where(span),
            span.across or "",
            _OPEN if outlook.position.has(span, "towed") else _FERRY,
        )
    if not laid and (banks := site(outlook)):
        yield *banks, _FERRY


def field(outlook: Outlook, goal: Hex, mode: str) -> Field:
    return outlook.atlas.field(goal, "tac" if mode == "truck" else mode, links(outlook))


def approaches(outlook: Outlook, hex: Hex) -> Iterator[tuple[Hex, float]]:
    """The steps by road on the east bank, each dearer the more the enemy can do about it."""
    ground, cut = outlook.ground, supply.network(outlook.position, outlook.front, outlook.side).cut
    for to in ground.tracks_and_roads.get(hex, ()):
        if to not in outlook.land.arab_side:
            trouble = sum(_CUT * (end in cut) + outlook.danger(end) for end in (hex, to))
            yield to, 1 + trouble + (to not in ground.supply_roads.get(hex, ()))


def is_tower(outlook: Outlook, piece: Piece) -> bool:
    span = towed_by(outlook.position, piece)
    return effort(piece).towed or (span is not None and span in bridging_train(outlook))


def engineer(outlook: Outlook, decision: Decision, *, only_to_the_bank: bool) -> Advice | None:
    """The next thing to do with the bridging train. What cannot get there yet goes last."""
    position, pieces = outlook.position, outlook.position.state.pieces
    spans, banks = bridging_train(outlook, position.active), site(outlook)
    for option in decision.options if spans or own_crossings(outlook) else ():
        if option.verb == "unhitch" and not spans:
            return Advice((option,), "The bridge is not needed, so this tank is free to fight.")
        if option.verb == "tow" and any(span.id == option.word for span in spans):
            return Advice((option,), "A bridge moves only with a tank unit to tow it.")
        if option.verb == "emplace" and banks == (pieces[option.piece or ""].hex, option.word):
            return Advice((option,), "Open a way over the canal for tanks and supply.")
    for span in spans if banks else ():
        hauler = position.state.pieces.get(span.tower or "", span)
        if banks and (route := _haul(outlook, hauler, banks[0], only_to_the_bank)):
            return Advice(route, f"Bring {position.name(span)} up to the canal at {banks[0]}.")
    return None


def is_early(outlook: Outlook) -> bool:
    """With days in hand, the bridges gather out of sight and the divisions keep fresh."""
    return outlook.leisure >= _SOON and not own_crossings(outlook)


def _haul(outlook: Outlook, piece: Piece, bank: Hex, all_the_way: bool) -> tuple[Option, ...]:
    position = outlook.position
    ways = reach(position, piece, ()) if piece.effort and not piece.effort.began else None
    if ways is None or piece.hex is None:
        return ()
    distance = field(outlook, bank, "tac")
    by_road = costs_to({bank: 0.0}, partial(approaches, outlook))
    goes = not is_early(outlook)

    def is_fit(hex: Hex) -> bool:
        """The ferry is fast enough to wait out of sight, and then reach the bank in one move."""
        if hex == bank or all_the_way:
            return hex == bank and goes
        if goes and position.role(piece) != "bridge":
            return outlook.danger(hex) <= _TOO_HOT
        return outlook.zones.defended.isdisjoint(outlook.grid.within(hex, VISIBILITY + 1))

    def drawback(hex: Hex) -> float:
        return by_road.get(hex, LOST + distance[hex])

    ends = [
        hex
        for hex in ways.costs
        if is_fit(hex)
        and (len(position.combat_units(hex, piece.side)) < 2 or position.role(piece) == "bridge")
        and not tether.binds_hq(position, piece, hex)
    ]
    staying = [piece.hex] * (goes or is_fit(piece.hex))
    end = min([*staying, *ends], key=drawback, default=piece.hex)
    return () if end == piece.hex else ways.route(end).options
