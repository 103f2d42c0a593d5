"""Ground Replacements (12.1, 12.2) and Tank Recovery (12.2.3)."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import command, stacking, supply
from sinaiwar.games.crisis.basics.zones import front, in_enemy_zoc
from sinaiwar.games.crisis.combat import ambush
from sinaiwar.games.crisis.data.chart_forms import POOLS
from sinaiwar.games.crisis.forces import deliveries
from sinaiwar.games.crisis.movement import effort, entering, transports
from sinaiwar.games.crisis.movement.gait import COAST_ROAD, OFF_MAP, Gait
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Effort, Piece, Wreck
from sinaiwar.hexes import Hex

MOST_TANKS_AT_AN_HQ = 3


def receive(play: Play, side: str) -> None:
    army = play.state.armies[side]
    for rule, codes in deliveries.due(play, side):
        pools = Counter(POOLS[code] for code in codes if code in POOLS)
        for pool, steps in pools.items():
            army.replacements[pool] = army.replacements.get(pool, 0) + steps
        if pools:
            text = ", ".join(f"{steps} {pool}" for pool, steps in pools.items())
            play.log(f"Replacements: {text}", rule, side)
            play.clerk.cite("12.0", "12.2")
        for type in map(str.lower, codes):
            if type in army.lost_bridging:
                _replace_bridge(play, side, type)


def _replace_bridge(play: Play, side: str, type: str) -> None:
    """21.1.2."""
    kinds, units = play.roster.kinds, play.roster.units.values()
    model = next((u for u in units if u.side == side and kinds[u.kind].bridge == type), None)
    if model:
        id = transports.new_id(play, model.id)
        play.state.pieces[id] = Piece(id, side, "due", 1, due=play.state.turn, how="town")
        play.log(f"The airlift brings a new {kinds[model.kind].name}", "21.1.2", side)


def _stock(position: Position, piece: Piece) -> int:
    pool = position.kind(piece).pool
    if pool == "transport":  # 12.1.3
        return not position.movement.transport_replaced and position.plays("reinforcements")
    return position.state.armies[piece.side].replacements.get(pool or "", 0)


def _draw(play: Play, piece: Piece, steps: int = 1) -> None:
    pool = play.kind(piece).pool or ""
    play.clerk.cite("12.1", *["12.1.3"] * (pool == "transport"), *["12.2.4"] * (pool == "ti67"))
    if pool == "transport":
        play.movement.transport_replaced = True
    else:
        play.state.armies[piece.side].replacements[pool] -= steps


def note_the_rested(play: Play, side: str) -> None:
    """12.1.1 judges a unit as the phase begins."""
    for piece in play.on_map(side):
        needy = piece.steps < play.full_steps(piece) or play.kind(piece).upgrade
        piece.rested = bool(needy and _stock(play, piece)) and supply.is_ready(play, piece)
        if piece.rested and (claim := command.share_needed(play, piece)):
            play.movement.entitlements = {**play.movement.entitlements, piece.id: claim}


def _claims_after(position: Position, piece: Piece) -> command.Claims | None:
    """None if others have since used up the command that it had as the phase began (4.3.1)."""
    claims, claim = position.state.claims, position.movement.entitlements.get(piece.id)
    if claim is None or piece.id in claims:
        return claims
    return command.granting(position, piece.id, claim)


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if piece.place == "eliminated" and _stock(position, piece):
        yield from _rebuilding(position, piece)
    if not piece.rested or piece.carrier or piece.refitted or not piece.hex:
        return
    stock, upgrade = _stock(position, piece), position.kind(piece).upgrade
    if not stock or (piece.effort and not _can_pay(position, piece, piece.effort)):
        return
    if _claims_after(position, piece) is None:
        return
    if upgrade and stock >= piece.steps:
        name = position.roster.kinds[upgrade].name
        yield Option("rearm", piece.id, label=f"Re-equip as {name} ({piece.steps} of {stock})")
    elif not upgrade and piece.steps < position.full_steps(piece):
        yield Option("absorb", piece.id, label=f"Absorb a Replacement (1 of {stock})")


def _half(position: Position, piece: Piece, so_far: Effort) -> int:
    return ceil(effort.printed_allowance(position, piece) / (1 << so_far.halvings)) // 2


def _can_pay(position: Position, piece: Piece, so_far: Effort) -> bool:
    if position.movement.mode == "initiative":  # 3.6.2: it takes the place of the move
        return not so_far.hexes
    return effort.points_left(position, piece) >= _half(position, piece, so_far)


def _refit(play: Play, piece: Piece) -> None:
    (so_far,) = effort.begin(play, [piece])
    play.state.claims = _claims_after(play, piece) or play.state.claims
    so_far.spent += _half(play, piece, so_far)
    so_far.stopped = so_far.stopped or play.movement.mode == "initiative"  # 3.6.2
    piece.refitted = True
    play.touch(piece)


async def absorb(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    _draw(play, piece)
    _refit(play, piece)
    piece.steps += 1
    play.log(f"{play.name(piece)} absorbs a Replacement", "12.1.1", piece.side)


async def rearm(play: Play, option: Option) -> None:
    piece = play.state.pieces[option.piece or ""]
    _draw(play, piece, piece.steps)
    _refit(play, piece)
    play.log(f"{play.name(piece)} is re-equipped", "12.1.4", piece.side)
    piece.kind = play.kind(piece).upgrade


def _workshops(position: Position, piece: Piece) -> Iterator[Piece]:
    done = position.movement.rebuilt_at
    for hq in position.hqs(piece.side):
        if position.kind(hq).level != "brigade" and done.get(hq.id, 0) < MOST_TANKS_AT_AN_HQ:  # noqa: SIM102
            if not in_enemy_zoc(position, hq) and supply.in_supply(position, hq):
                yield hq


def _rebuilding(position: Position, piece: Piece) -> Iterator[Option]:
    if position.arm(piece) == "tank":
        for hq in _workshops(position, piece):
            if stacking.fits(position, [piece], where(hq)):
                label = f"Rebuild at {position.name(hq)}"
                yield Option("rebuild", piece.id, hq.hex, hq.id, label, "pick")
    elif position.plays("reinforcements"):
        gait = Gait(position, [piece])
        for hex in gait.entries:
            barred = not isinstance(gait.step(OFF_MAP, hex, gait.left), tuple)
            if not (barred or gait.refuse_stopping(hex)):
                yield Option("rebuild", piece.id, hex, label="Rebuild, and enter", manner="pick")


async def rebuild(play: Play, option: Option) -> None:
    piece, hex, done = play.state.pieces[option.piece or ""], option.hex or "", play.movement
    _draw(play, piece)
    piece.steps, upgrade = 1, play.kind(piece).upgrade
    play.log(f"{play.name(piece)} is rebuilt", "12.1.4" if upgrade else "12.1.2", piece.side)
    piece.kind = upgrade or piece.kind
    if option.word:
        done.rebuilt_at = {**done.rebuilt_at, option.word: done.rebuilt_at.get(option.word, 0) + 1}
        play.put(piece, hex)
        _refit(play, piece)
        return
    cost = play.land.entry_cost(play.kind(piece).move, hex) or 0
    moved = piece.effort = Effort(spent=cost, hexes=1, entered=True)
    _refit(play, piece)
    if play.land.sites("entry")[hex].label == COAST_ROAD:
        play.state.coast_entry_on = play.state.turn
    await entering.enter(play, [piece], hex)
    moved.stopped, piece.moved = moved.stopped or in_enemy_zoc(play, piece), True
    await ambush.waylay(play, [piece], moving=True)


def _recovery_roll(position: Position, side: str, hex: Hex) -> str | None:
    if hex in position.stacks[other(side)]:
        return None
    ours, theirs = (hex in front(position, each).zoc for each in (side, other(side)))
    if hex in position.stacks[side] or (ours and not theirs):
        return f"{side}_wreck"
    return None if theirs and not ours else "disputed_wreck"


async def recover_tanks(play: Play) -> None:
    groups: dict[tuple[str, Hex, str], list[Wreck]] = {}
    for wreck in play.state.wrecks:
        groups.setdefault((wreck.side, wreck.hex, wreck.pool), []).append(wreck)
    play.state.wrecks = []
    for (side, hex, pool), wrecks in groups.items():
        test = _recovery_roll(play, side, hex)
        rolls = [await play.test(test) for _ in wrecks] if test else []
        saved, stock = sum(passed for passed, _ in rolls), play.state.armies[side].replacements
        if saved:
            stock[pool] = stock.get(pool, 0) + saved
        text = f"Tank Recovery in {hex}: {saved} of {count(len(wrecks), 'wreck')}"
        dice = [die for _, faces in rolls for die in faces]
        rule = "12.2.4" if pool == "ti67" else "12.2.3"
        detail, cells = ("", play.tested(test)) if test else ("the enemy has it", [])
        play.log(text, rule, side, hexes=[hex], dice=dice, detail=detail, cells=cells)
