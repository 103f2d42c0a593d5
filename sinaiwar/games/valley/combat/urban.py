"""The Control of Urban hexes (BCS 6.1)."""

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.asking import pick_hex
from sinaiwar.games.valley.basics.control import put
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.combat.losses import destroy
from sinaiwar.games.valley.movement.bridges import holds_back, unhitch
from sinaiwar.games.valley.movement.effort import refuse_acting
from sinaiwar.games.valley.movement.entering import advance
from sinaiwar.games.valley.movement.gait import may_jump, steps_for
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Position
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex

MOST_CHANGES = 3
"""BCS 6.1d."""


def is_urban(position: Position, hex: Hex | None) -> bool:
    return hex in position.lands[position.active.front].urban


def _markers(position: Position) -> dict[Hex, str]:
    return position.state.fronts[position.active.front].partial_control


def _shift(play: Play, hex: Hex, rule: str) -> bool:
    """Move a hex one level the active side's way. True if that ends the enemy's hold on it."""
    markers, side = _markers(play), play.active.side
    if markers.get(hex) == side:
        del markers[hex]
        play.log(f"The {SIDE_NAMES[other(side)]}s lose all Control of {hex}", rule, side, hex)
        return True
    markers[hex] = side if hex in markers else other(side)
    play.log(f"{hex} is under Partial {SIDE_NAMES[markers[hex]]} Control", rule, side, hex)
    return False


async def change_control(play: Play, actor: Piece | None) -> None:
    """BCS 6.1d, once all of a combat is over. `actor` is its Attack unit or Firer."""
    losses, enemy = play.activation.losses, other(play.active.side)
    for hex in list(losses):
        changes, own = min(losses[hex], MOST_CHANGES), actor.hex if actor else None
        emptied = is_urban(play, hex) and not play.combat_units(hex, enemy)
        for _ in range(changes - emptied):
            held = is_urban(play, hex) and play.combat_units(hex, enemy)
            hexes = [hex] * bool(held) + ([own] if own and own in _markers(play) else [])
            if hexes:
                await _change_one(play, hexes, hex)
        if emptied:
            await _claim(play, hex)
    losses.clear()


async def _change_one(play: Play, hexes: list[Hex], target: Hex) -> None:
    options = tuple(Option("control", hex=h, label=f"Gain in {h}", manner="pick") for h in hexes)
    decision = Decision(
        play.active.side,
        "urban_control",
        "The enemy's loss wins you a level of Control. In which hex?",
        "BCS 6.1e",
        options,
        default=options[0],
        hexes=tuple(hexes),
        routine="Which Urban hex changes Control",
    )
    hex = (await ask(decision)).hex or target
    if _shift(play, hex, "BCS 6.1d") and hex == target:
        await _withdraw(play, hex)


async def _withdraw(play: Play, start: Hex) -> None:
    """BCS 6.1f."""
    units = play.combat_units(start, other(play.active.side))
    fog.reveal(play, units)
    for unit in units:
        zones, mobile = zones_for(play, unit), "move" in play.unit(unit).faces
        hexes = [
            hex
            for hex in (zones.ground.exits(start, play.mode(unit, "move")) if mobile else ())
            if hex not in zones.occupied and zones.ground.can_stand(hex, play.mode(unit, "move"))
        ]
        if not hexes or not play.unit(unit).faces["move"].ma:
            destroy(play, unit, "BCS 6.1f", "it cannot Withdraw")
            continue
        hexes.sort(key=lambda hex: (hex in zones.zoc, not is_urban(play, hex)))
        prompt, routine = f"Withdraw {play.name(unit)}.", "Where units Withdraw"
        choice = await pick_hex(unit, "withdrawal", prompt, "BCS 6.1f", hexes, routine=routine)
        unhitch(play, unit)
        unit.face = "move"
        put(play, unit, choice.hex or hexes[0])
        play.log(
            f"{play.name(unit)} Withdraws to {unit.hex}", "BCS 6.1f", unit.side, start, unit.hex
        )


def _claimants(position: Position, hex: Hex) -> list[Piece]:
    ground = position.ground(position.active.front)

    def can_enter(piece: Piece) -> bool:
        if hex in zones_for(position, piece).staff and not may_jump(position, piece):
            return False
        if hex in steps_for(position, piece).around.closed or holds_back(position, piece, hex):
            return False
        if piece.hex is None:
            return hex in piece.entries and ground.can_stand(hex, position.mode(piece))
        return hex in ground.exits(piece.hex, position.mode(piece))

    return [
        piece
        for piece in position.members(position.active)
        if not refuse_acting(position, piece)
        and position.role(piece) == "combat"
        and position.values(piece).ma
        and can_enter(piece)
    ]


async def _claim(play: Play, hex: Hex) -> None:
    """BCS 6.1c iv: one adjacent unit must enter a hex whose defenders have died; more may."""
    side, claimed = play.active.side, False
    while pieces := _claimants(play, hex):
        picks = [Option("claim", p.id, label=play.name(p), manner="pick") for p in pieces]
        options = (*[Option("done", label="No more")] * claimed, *picks)
        prompt = f"Does another unit enter {hex}?" if claimed else f"Which unit claims {hex}?"
        decision = Decision(
            side, "urban_claim", prompt, "BCS 6.1c", options, default=options[0], hexes=(hex,)
        )
        id = (await ask(decision)).piece
        if id is None:
            break
        await advance(play, play.state.pieces[id], hex, "BCS 6.1c")
        claimed = True
    if claimed:
        _shift(play, hex, "BCS 6.1c")
    else:
        _markers(play).pop(hex, None)  # BCS 6.1a: nobody Controls an empty hex


def clear_markers(play: Play) -> None:
    """BCS 6.1c ii, iii."""
    for front in play.state.fronts.values():
        for hex in list(front.partial_control):
            holders = [piece.side for piece in play.at(hex) if play.role(piece) == "combat"]
            holders += [play.active.side] if play.state.activation else []
            contested = holders and any(
                play.values(enemy).av is not None or play.values(enemy).arrow
                for near in play.grid(front.id).neighbours[hex]
                for enemy in play.combat_units(near, other(holders[0]))
            )
            if not contested:
                del front.partial_control[hex]
                play.log(f"The Control marker leaves {hex}", "BCS 6.1c", None, hex)
