"""Lines of Supply (7.1)."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import command, sectors
from sinaiwar.games.crisis.basics.zones import front, presence
from sinaiwar.games.crisis.ground import Land
from sinaiwar.games.crisis.position import Position, Theatre, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import Lazy, flood

OFF_ROAD = 7
"""7.1.2."""

Spans = tuple[tuple[Hex, Hex], ...]


class _Links:
    """Where supply could step from each hex, over these bridges, with no enemy about."""

    def __init__(self, land: Land, spans: Spans) -> None:
        across = self.across = dict[Hex, list[Hex]]()
        for a, b in spans:
            across.setdefault(a, []).append(b)
            across.setdefault(b, []).append(a)
        self.by_road = Lazy(lambda hex: (*land.roads.get(hex, ()), *across.get(hex, ())))
        self.overland = Lazy(lambda hex: land.supply_steps[hex] + tuple(across.get(hex, ())))


_links = lru_cache(maxsize=4)(_Links)


def sources(theatre: Theatre, side: str) -> list[Hex]:
    """The scenario's own, or else the side's map edges."""
    named = theatre.scenario.supply_sources.items()
    given = [hex for owner, hexes in named if owner == side for hex in hexes]
    return given or sorted(theatre.land.region(f"{side}_supply"))


class Lines:
    """Where one side's supply can flow, given the hexes closed to it and its bridges."""

    def __init__(self, theatre: Theatre, side: str, closed: frozenset[Hex], spans: Spans) -> None:
        self._land, self._closed = theatre.land, closed
        self._sources = sources(theatre, side)
        self._links = _links(theatre.land, spans)
        self._floods: dict[tuple[Hex, int | None], dict[Hex, int]] = {}

    def _overland(self, starts: Iterable[Hex], limit: int | None) -> dict[Hex, int]:
        return flood(starts, self._links.overland.__getitem__, limit, closed=self._closed)

    @cached_property
    def roads(self) -> dict[Hex, int]:
        """The road hexes that lead off the map."""
        starts = (hex for hex in self._sources if hex not in self._closed)
        return flood(starts, self._links.by_road.__getitem__, closed=self._closed)

    @cached_property
    def near_roads(self) -> dict[Hex, int]:
        return self._overland(self.roads, OFF_ROAD)

    def around(self, hex: Hex, limit: int | None) -> dict[Hex, int]:
        """With no limit, only which hexes are reached is to be trusted."""
        if (hex, limit) not in self._floods:
            known = (f for (_, most), f in self._floods.items() if most is None and hex in f)
            same = next(known, None) if limit is None else None
            self._floods[hex, limit] = same or self._overland([hex], limit)
        return self._floods[hex, limit]

    def leads(self, hex: Hex, steps: dict[Hex, int], limit: int | None, head: Hex | None) -> bool:
        """Whether a line from `hex` joins a flood in time. `head` is where a Bridgehead points."""
        if hex in steps:
            return True
        land = self._land
        firsts = [near for near in land.grid.neighbours[hex] if not land.barrier(hex, near)]
        return any(
            near in steps and (limit is None or steps[near] < limit)
            for near in (*firsts, *self._links.across.get(hex, ()), *filter(None, [head]))
            if land.admits("motorized", near)
        )


_lines = lru_cache(maxsize=8)(Lines)
"""Every view of a position has the same lines, and few actions change them."""


def forget() -> None:
    _lines.cache_clear()
    _links.cache_clear()


def _obstacles(position: Position, side: str) -> frozenset[Hex]:
    hostile, ours = front(position, other(side)), position.stacks[side]
    opened = {h for h in ours.keys() & hostile.zoc if presence(position, h, side).armed}
    barred = (hex for hex, stack in hostile.stacks.items() if stack.bars)
    return frozenset(hostile.zoc.keys() - opened).union(barred)


def lines(position: Position, side: str) -> Lines:
    spans = tuple([(b.west, b.east) for b in position.state.bridges.values() if b.side == side])
    return position.keep(
        ("lines", side),
        (*position.edits.values(), spans),
        lambda: _lines(position.theatre, side, _obstacles(position, side), spans),
    )


def _bridgehead(position: Position, hex: Hex, side: str) -> Hex | None:
    head = position.state.bridgeheads.get(hex)
    return head.towards if head and head.side == side else None


def _on_road(position: Position, network: Lines, hex: Hex) -> bool:
    return hex in network.roads or _bridgehead(position, hex, ARAB) in network.roads


def _fed_by(position: Position, network: Lines, hex: Hex, hq: Piece) -> bool:
    """For an HQ that covers the hex."""
    limit, home = command.radius(position, hq), where(hq)
    return _on_road(position, network, home) and network.leads(
        hex, network.around(home, limit), limit, _bridgehead(position, hex, ARAB)
    )


def line_to(position: Position, hex: Hex, side: str) -> bool:
    """Whether a side has a Line of Supply to a place. Egypt's runs to the Sector's HQ."""
    network = lines(position, side)
    if side == ISRAELI:
        return network.leads(hex, network.near_roads, OFF_ROAD, _bridgehead(position, hex, side))
    hq = sectors.sector_hq(position, hex)
    return hq is not None and _fed_by(position, network, hex, hq)


def _traces(position: Position, network: Lines, piece: Piece, hex: Hex) -> bool:
    if piece.side == ISRAELI:
        return network.leads(hex, network.near_roads, OFF_ROAD, _bridgehead(position, hex, ISRAELI))
    if position.arm(piece) == "hq":
        return _on_road(position, network, hex)
    if position.unit(piece).stripe:
        divisions = command.covering(position, ARAB, hex, "division")
        return any(_fed_by(position, network, hex, hq) for hq in divisions)
    hq = sectors.sector_hq(position, hex)
    return (
        hq is not None
        and sectors.answers_to(position, piece, hq)
        and _fed_by(position, network, hex, hq)
    )


def has_line(position: Position, piece: Piece, hex: Hex | None = None) -> bool:
    """From where it stands, or from `hex` with everything else where it is."""
    return _traces(position, lines(position, piece.side), piece, hex or where(piece))


def supplied_hexes(position: Position, side: str) -> list[Hex]:
    """Those with a unit that has a line."""
    return [
        hex
        for hex, stack in sorted(position.stacks[side].items())
        if any(position.arm(p) != "commander" and has_line(position, p) for p in stack)
    ]


def needs_no_line(position: Position, piece: Piece) -> bool:
    """7.0, 13.1.2."""
    entered = piece.effort is not None and piece.effort.entered
    return entered or piece.landed_on == position.state.turn or position.self_reliant(piece)


def in_supply(position: Position, piece: Piece) -> bool:
    if piece.side in position.state.unseen:
        return not piece.unsupplied
    return needs_no_line(position, piece) or has_line(position, piece)


def cut_off(position: Position, side: str) -> dict[Hex, frozenset[str]]:
    """All the side's pieces that are Out of Supply, by hex."""
    state, stacks = position.state, position.stacks[side]
    if side in state.unseen:
        marked = ((hex, [p.id for p in stack if p.unsupplied]) for hex, stack in stacks.items())
        return {hex: frozenset(ids) for hex, ids in marked if ids}
    network = lines(position, side)

    def judge(hex: Hex) -> frozenset[str]:
        lost = [p for p in stacks[hex] if not _traces(position, network, p, hex)]
        return frozenset([p.id for p in lost if not needs_no_line(position, p)])

    posts = command.posts(position, side) if side == ARAB else None
    setting = network, posts, state.bridgeheads, state.turn
    return position.sift(("cut off", side), side, setting, judge)


def is_ready(position: Position, piece: Piece) -> bool:
    """In Command, In Supply and clear of enemy ZOCs, as many rules require."""
    return (
        piece.hex not in front(position, other(piece.side)).zoc
        and in_supply(position, piece)
        and command.in_command(position, piece)
    )
