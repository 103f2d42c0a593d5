"""Retreats (9.3.1, 14.2)."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct, structs

from sinaiwar.engine.asking import choose, count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import losses, stacking
from sinaiwar.games.crisis.basics.zones import front, presence
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.combat.odds import by_hex
from sinaiwar.games.crisis.movement import entering
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex

Waylay = Callable[[Play, Sequence[Piece]], Awaitable[None]]
"""Offers an ambush to the commandos near a stack that has just entered a hex."""

MOST_ZOCS = 6


class Rout(Struct, frozen=True):
    """The terms of a retreat that is under way."""

    left: int
    steered_by: str
    waylay: Waylay
    behind: tuple[Hex, ...] = ()
    """No hex is entered twice."""
    ignoring: Hex | None = None
    """The enemy stack whose ZOC does not count (17.2.2)."""
    unharmed: bool = False
    """No ZOC counts (17.2.1)."""
    why: str = ""
    """The cause, if it is not a combat result."""


class Ways:
    """The routes open to a group that retreats together."""

    def __init__(
        self,
        position: Position,
        heads: Sequence[Piece],
        rout: Rout,
        tried: dict[str, bool] | None = None,
    ) -> None:
        """Down a chain of units that make room for one another, `tried` says who can."""
        self._position, self._heads, self._rout, self._tried = position, heads, rout, tried
        self._side, self._pieces = heads[0].side, position.with_loads(heads)
        self._enemy = front(position, other(self._side))

    def in_zoc(self, hex: Hex) -> bool:
        sources = self._enemy.zoc.get(hex, ())
        return not self._rout.unharmed and any(each != self._rout.ignoring for each in sources)

    def _class(self, head: Piece, a: Hex, b: Hex) -> str:
        """Off the road, a bus is left behind."""
        position = self._position
        walks = position.has(head, "road_only") and position.land.way(a, b) != "road"
        return "leg" if walks else position.kind(head).move

    def _open(self, a: Hex, b: Hex) -> bool:
        position, land = self._position, self._position.land
        if b in self._enemy.stacks and self._enemy.stacks[b].regular:
            return False
        if not land.barrier(a, b):
            return all(b in land.costs(self._class(head, a, b), a) for head in self._heads)
        bridge = bridges.between(position, a, b)
        return (
            bridge is not None
            and bridge.side == self._side
            and not position.special("no_crossing", self._side)
            and bridges.tolls(position, bridge, self._heads) is not None
            and all(land.over_bridge(position.kind(h).move, a, b) is not None for h in self._heads)
        )

    def fits(self, hex: Hex) -> bool:
        return stacking.fits(self._position, self._pieces, hex)

    def could_make_room(self, hex: Hex, behind: tuple[Hex, ...]) -> Iterator[Piece]:
        """The units in a hex that could retreat out of it."""
        position, shove = self._position, Rout(1, self._side, self._rout.waylay, behind)
        for piece in position.at(hex, self._side):
            rooted = position.arm(piece) in (*stacking.STAFF, "garrison", "bridging")
            if rooted or piece.carrier or piece in self._pieces:
                continue
            tried = {} if self._tried is None else self._tried
            if piece.id not in tried:
                ways = Ways(position, [piece], shove, tried)
                tried[piece.id] = any(ways._onward(hex, 1, MOST_ZOCS, behind))
            if tried[piece.id]:
                yield piece

    def _may_end(self, hex: Hex, behind: tuple[Hex, ...]) -> bool:
        if self.fits(hex):
            return True
        position = self._position
        staying = [p for p in position.at(hex, self._side) if p not in self._pieces]
        for piece in self.could_make_room(hex, behind):
            staying = [p for p in staying if p not in position.with_loads([piece])]
            if not stacking.overstacked(position, [*staying, *self._pieces], self._side):
                return True
        return False

    def left_after(self, hex: Hex, left: int) -> int:
        left -= not self.in_zoc(hex)
        return max(left, hex in self._enemy.stacks)

    def _onward(self, hex: Hex, left: int, zocs: int, behind: tuple[Hex, ...]) -> Iterator[Hex]:
        """The next hexes of the routes that enter no more than `zocs` ZOCs."""
        behind = (*behind, hex)
        for near in self._position.grid.neighbours[hex]:
            spare = zocs - self.in_zoc(near)
            if near in behind or spare < 0 or not self._open(hex, near):
                continue
            rest = self.left_after(near, left)
            if (
                any(self._onward(near, rest, spare, behind))
                if rest
                else self._may_end(near, behind)
            ):
                yield near

    def steps(self, hex: Hex) -> list[Hex]:
        """By the priorities in order: out of ZOCs, within stacking limits, away from the enemy."""
        rout, grid = self._rout, self._position.grid
        tries = (list(self._onward(hex, rout.left, n, rout.behind)) for n in range(MOST_ZOCS + 1))
        hexes = next(filter(None, tries), [])

        def gap(place: Hex) -> int:
            return min(map(partial(grid.distance, place), self._enemy.stacks), default=0)

        def roomy(place: Hex) -> bool:
            return bool(self.left_after(place, rout.left)) or self.fits(place)

        def away(places: list[Hex]) -> list[Hex]:
            return [place for place in places if gap(place) > gap(hex)] or places

        # Making room is the owner's choice: he need not while another hex is open.
        own, free = rout.steered_by == self._side, away(list(filter(roomy, hexes)))
        allowed = dict.fromkeys([*free, *away(hexes)] if own or not free else free)
        ordered = sorted(allowed, key=lambda near: (not roomy(near), -gap(near)))
        return ordered if own else ordered[::-1]


async def retreat(play: Play, pieces: Sequence[Piece], rout: Rout) -> None:
    for hex, stack in by_hex([piece for piece in pieces if piece.hex]).items():
        side = stack[0].side
        for piece in stack:
            if play.arm(piece) == "garrison":
                losses.eliminate(play, piece, "16.2", ", as it cannot retreat")
        for piece in play.at(hex, side):
            if play.arm(piece) == "bridging":
                piece.carrier = ""
        movers = [p for p in stack if p.hex == hex and not p.carrier and play.arm(p) != "bridging"]
        await _fall_back(play, movers, rout)
        left = play.at(hex, side)
        if all(play.arm(piece) in ("bridging", "commander") for piece in left):
            for piece in left:
                if play.arm(piece) == "bridging":
                    losses.eliminate(play, piece, "15.1.1", ", as it cannot retreat")


async def _fall_back(play: Play, group: Sequence[Piece], rout: Rout) -> None:
    heads = [piece for piece in group if piece.hex and not piece.carrier]
    stacks = list(by_hex(heads).values())
    if not heads or not rout.left:
        return
    if len(stacks) > 1:
        for stack in stacks:
            await _fall_back(play, stack, rout)
        return
    hex, ways = where(heads[0]), Ways(play, heads, rout)
    hexes, units = ways.steps(hex), [head for head in heads if play.arm(head) != "commander"]
    # The priorities bind each unit, so none follows its stack into a ZOC that it could avoid.
    alone = {u.id: Ways(play, [u], rout).steps(hex) for u in units} if len(heads) > 1 else {}
    hexes = [near for near in hexes if all(near in each for each in alone.values())]
    if not hexes and len(heads) == 1:
        for piece in (*play.load(heads[0]), heads[0]):
            losses.eliminate(play, piece, "9.3.1", ", with nowhere to retreat")
    elif hexes and (to := await _ask(play, heads, hexes, rout)):
        await _step(play, heads, to, rout, ways)
    else:
        # The trapped go first and Commanders last, so that one dies only with his whole stack.
        for head in sorted(heads, key=lambda h: (h.id not in alone, bool(alone.get(h.id)))):
            await _fall_back(play, [head], rout)


async def _ask(play: Play, heads: Sequence[Piece], hexes: Sequence[Hex], rout: Rout) -> Hex | None:
    first = max(heads, key=play.combat)
    options = [Option("retreat", None, hex, label=f"To {hex}", manner="pick") for hex in hexes]
    options += [Option("split", label="One at a time")] * (len(heads) > 1)
    who = play.name(first) + (" and its stack" if len(heads) > 1 else "")
    choice = await choose(
        rout.steered_by, "retreat", f"Retreat {who}: {count(rout.left, 'hex')} to go", "9.3.1",
        options, hexes=[first.hex, hexes[0]], hint=f"{rout.why} Click a lit hex.".strip(),
        routine="Retreat routes",
    )  # fmt: skip
    return choice.hex


async def _step(play: Play, heads: Sequence[Piece], to: Hex, rout: Rout, ways: Ways) -> None:
    origin, side, group = where(heads[0]), heads[0].side, play.with_loads(heads)
    left, behind = ways.left_after(to, rout.left), (*rout.behind, origin)
    hurt = ways.in_zoc(to) and not presence(play, to, side).armed
    bridge = bridges.between(play, origin, to)
    if bridge:
        bridges.cross(play, bridge, heads)
        play.clerk.cite("14.2")
    for bus in heads:
        if play.has(bus, "road_only") and not bridge and play.land.way(origin, to) != "road":
            losses.eliminate(play, bus, "6.3", " off the road")
    heads = [piece for piece in group if piece.hex and not piece.carrier]
    while heads and not left and not stacking.fits(play, play.with_loads(heads), to):
        if not await _make_room(play, Ways(play, heads, rout), to, behind, rout):
            break
    if not heads:
        return
    top = stacking.top_unit(play, play.with_loads(heads))
    text, thread = f"{play.name(top)} retreats to {to}", f"retreat:{top.id}"
    play.log(text, "9.3.1", side, hexes=[behind[0], to], detail=rout.why, thread=thread)
    await entering.enter(play, heads, to)
    for piece in group if hurt else ():
        if play.arm(piece) != "commander" and not (
            play.arm(piece) == "transport" and play.load(piece)
        ):
            losses.lose_steps(play, piece, 1, "9.3.1", " in an enemy ZOC")
    if survivors := [piece for piece in group if piece.hex and not piece.carrier]:
        await rout.waylay(play, survivors)
    await _fall_back(play, group, structs.replace(rout, left=left, behind=behind))


async def _make_room(play: Play, ways: Ways, hex: Hex, behind: tuple[Hex, ...], rout: Rout) -> bool:
    able = list(ways.could_make_room(hex, behind))
    if able:
        piece = await pick_to_leave(play, able, f"Which unit makes room in {hex}?", "9.3.1")
        why = f"It makes room in {hex} for units in retreat."
        shove = Rout(1, piece.side, rout.waylay, behind, why=why)
        await _fall_back(play, [piece], shove)
    return bool(able)


async def pick_to_leave(play: Play, pieces: Sequence[Piece], prompt: str, rule: str) -> Piece:
    ordered = sorted(pieces, key=play.combat)
    options = [Option("leave", p.id, label=play.name(p), manner="pick") for p in ordered]
    choice = await choose(pieces[0].side, "make_room", prompt, rule, options, hexes=[pieces[0].hex])
    return play.state.pieces[choice.piece or ""]


async def mend_overstacks(play: Play, waylay: Waylay) -> None:
    """6.1, at the end of a phase."""
    for side, stacks in play.stacks.items():
        for hex in sorted(stacks):
            while stacking.overstacked(play, stack := play.at(hex, side), side):
                heads = [p for p in stack if not p.carrier and play.arm(p) not in stacking.STAFF]
                able = [p for p in heads if play.arm(p) not in ("garrison", "bridging")] or heads
                piece = await pick_to_leave(play, able, f"{hex} is overstacked. Who leaves?", "6.1")
                play.clerk.cite("6.1")
                why = f"{hex} is over the stacking limit (6.1)."
                await _fall_back(play, [piece], Rout(1, side, waylay, why=why))
