"""Getting over the canal: where, and with which bridge."""

from collections.abc import Iterator
from functools import lru_cache

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley.doctrine.atlas import Field, Link
from sinaiwar.games.valley.doctrine.outlook import CONTACT, Outlook, considered
from sinaiwar.games.valley.ground import Ground, Land
from sinaiwar.games.valley.guide.reach import reach
from sinaiwar.games.valley.movement import tether
from sinaiwar.games.valley.movement.effort import effort, towed_by
from sinaiwar.games.valley.position import where
from sinaiwar.games.valley.state import ARAB, Formation, Piece
from sinaiwar.hexes import Hex

_OPEN, _FERRY, _ENEMY_BRIDGE = 1.0, 3.0, 25.0
_TOO_HOT, _LONGEST_HAUL = 0.8, 16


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


def bridging_train(outlook: Outlook, formation: Formation | None = None) -> list[Piece]:
    """The bridges still to be laid. Once a true bridge is, the rest are not worth their tanks."""
    if any(outlook.position.has(span, "towed") for span in own_crossings(outlook)):
        return []
    laid, apart = [where(span) for span in own_crossings(outlook)], outlook.grid.distance
    waiting = (
        span
        for span in _spans(outlook)
        if not span.across and all(apart(where(span), hex) <= _LONGEST_HAUL for hex in laid)
    )
    return [span for span in waiting if formation is None or span.formation == formation.id]


def best_banks(outlook: Outlook, anchors: list[Hex]) -> tuple[float, tuple[Hex, Hex] | None]:
    """Near one of `anchors` and away from the enemy, with what tells against the place."""

    def drawback(banks: tuple[Hex, Hex]) -> float:
        by_track = sum(bank not in outlook.ground.supply_roads for bank in banks)
        gap = min(outlook.grid.distance(banks[0], hex) for hex in anchors)
        return 2 * gap + 8 * by_track + outlook.threat(banks[0], CONTACT)

    free = (banks for banks in _banks(outlook.land) if not outlook.ground.crossing(*banks))
    return min(((drawback(banks), banks) for banks in free), default=(0.0, None))


@considered
def site(outlook: Outlook) -> tuple[Hex, Hex] | None:
    """The banks for the next bridge."""
    train = bridging_train(outlook)
    anchors = [where(span) for span in own_crossings(outlook) or train[:1]]
    return best_banks(outlook, anchors)[1] if train else None


@considered
def links(outlook: Outlook) -> tuple[Link, ...]:
    """The crossings to count on, with those that are only planned."""
    return tuple(_links(outlook))


def _links(outlook: Outlook) -> Iterator[Link]:
    wanted = outlook.side == ARAB or (outlook.needs_bridgehead and not _spans(outlook))
    for bridge in outlook.land.map.sites("egyptian_bridge"):
        if bridge.across and bridge.hex in outlook.grid:
            yield bridge.hex, bridge.across, _OPEN if wanted else _ENEMY_BRIDGE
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


def is_tower(outlook: Outlook, piece: Piece) -> bool:
    span = towed_by(outlook.position, piece)
    return effort(piece).towed or (span is not None and span in bridging_train(outlook))


def engineer(outlook: Outlook, decision: Decision, *, only_to_the_bank: bool) -> Advice | None:
    """The next thing to do with the bridging train. What cannot get there yet goes last."""
    position, pieces = outlook.position, outlook.position.state.pieces
    spans, banks = bridging_train(outlook, position.active), site(outlook)
    for option in decision.options if spans or own_crossings(outlook) else ():
        if option.verb == "unhitch" and not spans:
            return Advice((option,), "The canal is bridged, so this tank is free to fight.")
        if option.verb == "tow" and any(span.id == option.word for span in spans):
            return Advice((option,), "A bridge moves only with a tank unit to tow it.")
        if option.verb == "emplace" and banks == (pieces[option.piece or ""].hex, option.word):
            return Advice((option,), "Open a way over the canal for tanks and supply.")
    for span in spans if banks else ():
        hauler = position.state.pieces.get(span.tower or "", span)
        if banks and (route := _haul(outlook, hauler, banks[0], only_to_the_bank)):
            return Advice(route, f"Bring {position.name(span)} up to the canal at {banks[0]}.")
    return None


def _haul(outlook: Outlook, piece: Piece, bank: Hex, all_the_way: bool) -> tuple[Option, ...]:
    position = outlook.position
    ways = reach(position, piece, ()) if piece.effort and not piece.effort.began else None
    if ways is None or piece.hex is None:
        return ()
    distance = field(outlook, bank, "tac")

    def drawback(hex: Hex) -> float:
        return distance[hex] + 3 * (hex not in outlook.ground.roads) * (hex != bank)

    ends = [
        hex
        for hex in ways.costs
        if (hex == bank or not (all_the_way or outlook.danger(hex) > _TOO_HOT))
        and (len(position.combat_units(hex, piece.side)) < 2 or position.role(piece) == "bridge")
        and not tether.binds_hq(position, piece, hex)
    ]
    end = min([piece.hex, *ends], key=drawback)
    return () if end == piece.hex else ways.route(end).options
