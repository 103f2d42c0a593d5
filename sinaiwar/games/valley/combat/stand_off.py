"""Defending Stand Off AV fires on an attacker's Red Support (BCS 6.5)."""

from collections.abc import Sequence

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.reasons import Forecast
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.basics.support import support_for
from sinaiwar.games.valley.combat import engagement
from sinaiwar.games.valley.combat.engagement import Target
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Piece


def _red_support(position: Position, attacker: Piece) -> list[Target]:
    """A Dual unit has an AV of its own, and so no Support."""
    tanks = [s for s in support_for(position, attacker) if position.values(s).av_type == "red"]
    tanks.sort(key=lambda support: (-(position.values(support).av or 0), -support.steps))
    return [Target(attacker, support) for support in tanks]


def _batteries(position: Position, defenders: Sequence[Piece]) -> list[tuple[Piece, Piece]]:
    return [
        (unit, guns)
        for unit in defenders
        for guns in [*[unit] * (unit.face == "deployed"), *support_for(position, unit)]
        if position.values(guns).av_type == "standoff"
    ]


def forecast(position: Position, attacker: Piece, option: Option) -> Forecast:
    unit, guns = (position.state.pieces[id or ""] for id in (option.piece, option.word))
    target = _red_support(position, attacker)[0]
    return engagement.forecast_against(position, unit, target, "Stand Off fire", guns=guns)


async def offer_shot(play: Play, attacker: Piece, defenders: Sequence[Piece]) -> bool:
    """True if the attacker's Support is Dropped for this attack."""
    targets = _red_support(play, attacker) if play.uses(Variant.STAND_OFF) else []
    if not targets:
        return False
    hex, side, batteries = where(defenders[0]), defenders[0].side, _batteries(play, defenders)
    shots = [
        Option("stand_off", unit.id, word=guns.id, label=f"Fire {play.name(guns)}", manner="pick")
        for unit, guns in batteries
    ]
    options = (*shots, Option("hold_fire", label="Hold fire"))
    decision = Decision(
        side,
        "stand_off",
        f"{play.name(attacker)} attacks with tanks in Support. Do Stand Off guns fire on them?",
        "BCS 6.5",
        options,
        default=options[0],
        hexes=(hex, where(attacker)),
        routine="Whether Stand Off guns fire on Red Support",
    )
    choice = await ask(decision, always=fog.hides_units(play, [hex], side))
    if choice.piece is None:
        return False
    unit, guns = batteries[shots.index(choice)]
    fog.reveal(play, [unit])
    target = await engagement.pick_target(play, unit, targets, attacker.side, "BCS 6.5")
    result = await engagement.shoot(play, unit, target, "BCS 6.5", guns)
    attacker.holding_fire = result.effect == "drop"
    return attacker.holding_fire
