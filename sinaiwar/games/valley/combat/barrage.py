"""Barrages (BCS 5.4, VoT 1.8e) and Attacks by Fire (BCS 5.3)."""

from math import comb
from typing import NamedTuple

from sinaiwar.engine.asking import count
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Chance, Forecast, Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.basics.command import uses_prepared_defense
from sinaiwar.games.valley.basics.planned_fatigue import refuse_on_forced_march
from sinaiwar.games.valley.basics.support import return_saggers
from sinaiwar.games.valley.basics.zones import VISIBILITY, zones_against
from sinaiwar.games.valley.combat import urban
from sinaiwar.games.valley.combat.engagement import av_units, refuse_while_towing
from sinaiwar.games.valley.combat.losses import lose_steps
from sinaiwar.games.valley.combat.objectives import enemy_hexes, refuse_outside_zone
from sinaiwar.games.valley.movement import tether
from sinaiwar.games.valley.movement.effort import (
    effort,
    fire_events_left,
    refuse_acting,
    spend_fire_event,
    strain,
)
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, enemy_stamp, lasting, where
from sinaiwar.games.valley.state import ISRAELI, Piece
from sinaiwar.hexes import Hex

HERMON_OP = "50.24"
"""VoT 1.1h."""
AIR_DICE_INSIDE = 2


class Salvo(NamedTuple):
    """The points spent on one Barrage."""

    arty: int = 0
    air: int = 0

    def __str__(self) -> str:
        parts = (
            count(n, kind) for n, kind in ((self.arty, "Arty Point"), (self.air, "Air Point")) if n
        )
        return " and ".join(parts)


def victims(position: Position, hex: Hex) -> list[Piece]:
    """BCS 5.0b, 5.0c, VoT 1.4c: the enemy units in a hex that shells can hurt."""
    enemy = other(position.active.side)
    return [
        piece
        for piece in fog.stacking_order(position, position.at(hex))
        if piece.side == enemy and not piece.screen and position.role(piece) in ("combat", "bridge")
    ]


def _has_victims(position: Position, hex: Hex) -> bool:
    front, side = position.active.front, position.active.side
    return hex in zones_against(position, front, side).defended or bool(victims(position, hex))


def _grounded(position: Position) -> bool:
    return position.uses(Variant.GROUNDED_ON_FAIL) and position.activation.snafu == "fail"


def air_points_for(position: Position, hex: Hex) -> int:
    return _air_points(position, position.lands[position.active.front].inside_sam(hex))


def _air_points(position: Position, inside_sam: bool) -> int:
    if _grounded(position):
        return 0
    forces = position.forces(position.active.front, position.active.side)
    return (forces.air_points or 0) + (0 if inside_sam else forces.outside_air_points or 0)


def _holds_hermon(position: Position) -> bool:
    side, front = position.active.side, position.active.front
    return front == "golan" and any(piece.side == side for piece in position.at(HERMON_OP))


def air_needs_spotter(position: Position, hex: Hex) -> bool:
    side, front = position.active.side, position.active.front
    if _holds_hermon(position):
        return False
    return side != ISRAELI or "mountain" in position.lands[front].terrain(hex)


def unspotted_air_targets(position: Position) -> list[Hex]:
    """Every hex where `refuse_barrage` allows an air strike with no spotter."""
    points = {inside: _air_points(position, inside) for inside in (True, False)}
    if not any(points.values()) or refuse_on_forced_march(position):
        return []
    active, barraged = position.active, position.activation.barraged
    seen = _seen_from_the_air(position, active.front, active.side, _holds_hermon(position))
    return [hex for hex, inside in seen.items() if points[inside] and hex not in barraged]


@lasting(enemy_stamp)
def _seen_from_the_air(position: Position, front: str, side: str, hermon: bool) -> dict[Hex, bool]:
    """With whether each is Inside the SAM Boundary. There is one answer for each `hermon`."""
    return {
        hex: position.lands[front].inside_sam(hex)
        for hex in enemy_hexes(position)
        if not air_needs_spotter(position, hex) and _has_victims(position, hex)
    }


def refuse_spotter(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    """BCS 5.4f."""
    if refusal := refuse_acting(position, piece):
        return refusal
    if piece.hex is None or position.role(piece) == "bridge":
        return Refusal("It cannot spot from there", "BCS 5.4f")
    if effort(piece).out_of_command:
        return Refusal("A unit that began Out of Command cannot spot", "BCS 1.4d")
    ground = position.ground(piece.front)
    if ground.grid.distance(piece.hex, hex) > VISIBILITY:
        return Refusal(f"A spotter must be within {VISIBILITY} hexes", "BCS 5.4f")
    return (
        None if ground.sees(piece.hex, hex) else Refusal("Its line of sight is blocked", "BCS 4.5c")
    )


def refuse_target(position: Position, hex: Hex, salvo: Salvo) -> Refusal | None:
    if not _has_victims(position, hex):
        return Refusal("HQs, Combat Trains and Screens cannot be Barraged", "BCS 5.0b")
    if refusal := refuse_on_forced_march(position):
        return refusal
    if salvo.air and _grounded(position):
        return Refusal("By house rule, there is no air after a failed SNAFU roll", "BCS 5.4c")
    if hex in position.activation.barraged:
        return Refusal("A hex takes only one Barrage in an Activation", "BCS 5.4d")
    if salvo.arty > position.activation.arty:
        return Refusal("The Formation has no Arty Points left", "BCS 5.4a")
    if salvo.air > air_points_for(position, hex):
        return Refusal("No Air Point is left that can strike there", "VoT 1.8e")
    return refuse_outside_zone(position, hex) if salvo.arty else None


def refuse_barrage(
    position: Position, spotter: Piece | None, hex: Hex, salvo: Salvo
) -> Refusal | None:
    """For a Barrage outside an Attack, whose spotter must STOP (BCS 5.4e)."""
    if refusal := refuse_target(position, hex, salvo):
        return refusal
    if spotter:
        return refuse_spotter(position, spotter, hex) or tether.must_move(position, spotter)
    if salvo.arty or air_needs_spotter(position, hex):
        return Refusal("This Barrage needs a spotter", "BCS 5.4e")
    return None


def refuse_attack_by_fire(position: Position, firer: Piece, hex: Hex) -> Refusal | None:
    """BCS 5.3b, 5.3c."""
    if position.values(firer).av is None or firer.screen:
        return Refusal("Only an AV unit that is not a Screen can Attack by Fire", "BCS 5.3c")
    if position.has(firer, "atgm"):
        return Refusal("ATGM units cannot Attack by Fire", "VoT 3.1a")
    if refusal := refuse_while_towing(position, firer) or tether.refuse_fire_event(position, firer):
        return refusal
    if effort(firer).lost_duel:
        return Refusal("It has not won its Stopping Engagement", "BCS 5.3c")
    if refusal := refuse_unless_adjacent(position, where(firer), hex):
        return refusal
    if not victims(position, hex):
        return Refusal("Nothing in that hex can be fired on", "BCS 5.0b")
    if av_units(position, hex, other(firer.side)):
        return Refusal("That hex has AV or Support: Engage it instead", "BCS 5.3b")
    return refuse_outside_zone(position, hex)


def refuse_unless_adjacent(position: Position, start: Hex, hex: Hex) -> Refusal | None:
    ground = position.ground(position.active.front)
    if hex not in ground.grid.neighbours[start]:
        return Refusal("The target must be adjacent", "BCS 5.1c")
    if ground.canal_between(start, hex):
        return Refusal("Only a bridge opens the canal to fire and attack", "VoT 1.1d")
    return None


def dice_for(position: Position, hex: Hex, salvo: Salvo) -> int:
    """How many dice a Destruction Barrage rolls against each unit."""
    front, side = position.active.front, position.active.side
    level = position.state.fronts[front].air_level
    if not salvo.air or level is None or position.lands[front].inside_sam(hex):
        return salvo.arty + salvo.air * AIR_DICE_INSIDE
    return salvo.arty + salvo.air * position.charts["air"].number(f"{side}_dice", level)


def _row(position: Position, unit: Piece) -> str:
    cover = position.lands[unit.front].cover(where(unit))
    dug_guns = position.values(unit).av_type == "standoff" and unit.face == "deployed"
    if position.has(unit, "hard") or dug_guns:
        return "hard"
    return "terrain" if cover == "open" and uses_prepared_defense(position, unit) else cover


def forecast(position: Position, hex: Hex, dice: int, column: str) -> Forecast:
    chart, units = position.charts["barrage"], victims(position, hex)
    seen = [unit for unit in units if not unit.hidden]
    chances, notes, spared = [], [], 1.0
    for unit in seen:
        row, name = _row(position, unit), position.unit(unit).short_name
        hit = sum(die in chart.rolls(row, column) for die in range(1, 7)) / 6
        notes.append(
            f"{name} ({chart.row(row).label}): "
            f"{count(dice, 'roll')}, hit on {chart.cell(row, column)}."
        )
        by_loss = [0.0] * (min(dice, unit.steps) + 1)
        for hits in range(dice + 1):
            by_loss[min(hits, unit.steps)] += (
                comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits)
            )
        spared *= by_loss[0]
        for loss in reversed(range(len(by_loss))):
            fate = (
                "is destroyed" if loss == unit.steps else f"loses {loss}" if loss else "is unhurt"
            )
            chances.append(
                Chance(f"{name} {fate}", by_loss[loss], tone="good" if loss else "plain")
            )
    title, rule = ("Attack by Fire", "BCS 5.3d") if column == "fire" else ("Barrage", "BCS 5.4h")
    summary = f"{1 - spared:.0%} to hit"
    return Forecast(
        title, rule, summary, tuple(chances), notes=tuple(notes), estimate=seen != units
    )


async def _shell(play: Play, hex: Hex, dice: int, column: str, source: str) -> None:
    chart, units = play.charts["barrage"], victims(play, hex)
    rule = "BCS 5.3d" if column == "fire" else "BCS 5.4h"
    fog.reveal(play, units)
    for unit in units:
        row = _row(play, unit)
        faces = await roll(dice)
        hits = sum(face in chart.rolls(row, column) for face in faces)
        play.log(
            f"{source} on {play.name(unit)}: {count(hits, 'hit') if hits else 'no effect'}",
            rule,
            play.active.side,
            hex,
            detail=f"{chart.row(row).label}: hit on {chart.cell(row, column)}",
            dice=faces,
            cells=(chart.at(row, column),),
            kind="combat",
        )
        lose_steps(play, unit, hits, rule)


def spend(play: Play, hex: Hex, salvo: Salvo, *, suppression: bool = False) -> None:
    play.activation.arty -= salvo.arty
    if not (suppression and urban.is_urban(play, hex)):  # BCS 6.1b iii
        play.activation.barraged.append(hex)
    forces = play.forces(play.active.front, play.active.side)
    inside = play.lands[play.active.front].inside_sam(hex)
    # The points that are good only Outside go first; keeping them could never help.
    outside = 0 if inside else min(salvo.air, forces.outside_air_points or 0)
    forces.outside_air_points = (forces.outside_air_points or 0) - outside
    forces.air_points = (forces.air_points or 0) - (salvo.air - outside)
    play.clerk.cite("BCS 5.4d", "VoT 1.8e" if salvo.air else "BCS 5.4a")


async def destruction_barrage(play: Play, hex: Hex, salvo: Salvo) -> None:
    spend(play, hex, salvo)
    await _shell(play, hex, dice_for(play, hex, salvo), "barrage", f"Barrage of {salvo}")


async def barrage(play: Play, spotter: Piece | None, hex: Hex, salvo: Salvo) -> None:
    if spotter:
        if not effort(spotter).stopped:
            tether.hold_hq(play, spotter)
        effort(spotter).stopped = True
        # In Extreme Tempo, spotting is enough to make it one of the chosen units.
        effort(spotter).began |= play.activation.kind == "tempo"
        play.log(
            f"{play.name(spotter)} spots for a Barrage, and STOPs",
            "BCS 5.4e",
            spotter.side,
            spotter.hex,
            hex,
            secret=fog.is_buried(play, spotter),
            cover="A unit spots for a Barrage, and STOPs",
        )
    await destruction_barrage(play, hex, salvo)
    await urban.change_control(play, None)


async def attack_by_fire(play: Play, firer: Piece, hex: Hex) -> None:
    tether.hold_hq(play, firer)
    spend_fire_event(play, firer)
    strain(play, "fire")
    effort(firer).softened = hex
    await _shell(play, hex, 1, "fire", f"Fire from {play.name(firer)}")
    await urban.change_control(play, firer)
    if fire_events_left(play, firer) <= 0:
        return_saggers(play)
