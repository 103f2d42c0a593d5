"""Realistic target selection (BCS 5.2g)."""

from collections.abc import Iterable, Sequence

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.basics.support import support_for
from sinaiwar.games.valley.basics.zones import VISIBILITY, Zoc, armament
from sinaiwar.games.valley.movement.effort import effort
from sinaiwar.games.valley.position import Play, Position, derived, where
from sinaiwar.games.valley.state import Piece

Armed = tuple[Piece, Piece]
"""A unit, and itself or the Support that it hosts."""


def armed(position: Position, units: Iterable[Piece]) -> list[Armed]:
    return [
        (unit, guns)
        for unit in units
        if not unit.hidden and armament(position, unit) >= Zoc.SUPPORT_AV
        for guns in support_for(position, unit) or [unit]
    ]


def strongest(position: Position, pairs: Sequence[Armed]) -> list[Armed]:
    best = max((position.values(guns).av or 0 for _, guns in pairs), default=0)
    return [(unit, guns) for unit, guns in pairs if position.values(guns).av == best]


@derived
def reaching(position: Position, id: str) -> list[Armed]:
    """The enemy AV that has this unit in range and in sight."""
    firer = position.state.pieces[id]
    ground, hex = position.ground(firer.front), where(firer)
    near = sorted(ground.grid.within(hex, VISIBILITY))
    units = (unit for at in near for unit in position.combat_units(at, other(firer.side)))
    return [
        (unit, guns)
        for unit, guns in armed(position, units)
        if ground.grid.distance(hex, where(unit)) <= position.values(guns).range
        and ground.sees(hex, where(unit))
    ]


def in_plain_sight(position: Position, firer: Piece) -> list[Armed]:
    """The Targets that the Firer's owner must expect. One beneath a stack may prove stronger."""
    pairs = reaching(position, firer.id)
    return strongest(position, [pair for pair in pairs if not fog.is_buried(position, pair[0])])


async def drops_itself(play: Play, firer: Piece, host: Piece) -> bool:
    """Support may lie low instead of answering."""
    options = (
        Option("answer", label="Answer the fire"),
        Option("self_drop", label="Drop the Support"),
    )
    decision = Decision(
        host.side,
        "self_drop",
        f"{play.name(firer)} takes aim at the Support of {play.name(host)}.",
        "BCS 5.2g",
        options,
        "Support that Drops itself is not fired on, but is gone for the rest of this Activation.",
        options[0],
        hexes=(where(firer), where(host)),
        routine="Whether Support Drops itself",
    )
    if (await ask(decision)).verb == "answer":
        return False
    for unit in play.combat_units(where(host), host.side):
        unit.holding_fire |= bool(support_for(play, unit))
    effort(firer).pinned = False
    text = f"{play.name(host)} Drops its own Support"
    play.log(text, "BCS 5.2g", host.side, host.hex, detail="no shot is fired, and no STOP")
    return True
