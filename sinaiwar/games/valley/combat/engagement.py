"""Engagements (BCS 5.2) and Stopping Engagements (BCS 4.4)."""

from collections.abc import Sequence
from typing import NamedTuple

from sinaiwar.content.charts import Chart
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Forecast, Modifier, Refusal, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.basics.command import off_plan, uses_prepared_defense
from sinaiwar.games.valley.basics.support import return_saggers, support_for
from sinaiwar.games.valley.basics.zones import VISIBILITY, Zoc, armament, zoc_of, zones_for
from sinaiwar.games.valley.combat import odds, strongest, urban
from sinaiwar.games.valley.combat.losses import lose_steps
from sinaiwar.games.valley.combat.objectives import in_double_objective_zone
from sinaiwar.games.valley.combat.retreat import retreat
from sinaiwar.games.valley.movement import tether
from sinaiwar.games.valley.movement.effort import (
    begin,
    fire_events_left,
    spend_fire_event,
    strain,
    towed_by,
)
from sinaiwar.games.valley.movement.screens import offer_to_lift
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex

_MODIFIERS = "engagement-modifiers"


class Target(NamedTuple):
    unit: Piece
    """A Real AV unit, or a Host."""
    guns: Piece
    """The unit itself, or the Support that it is hosting."""


class Result(NamedTuple):
    firer_loss: int = 0
    target_loss: int = 0
    effect: str = "none"

    @property
    def reading(self) -> odds.Reading:
        target = {"retreat": "retreats", "drop": "Drops"}.get(self.effect)
        if self.firer_loss and self.target_loss:
            return "Both lose a step", "mixed"
        if self.target_loss:
            return "Target loses a step" + (f" and {target}" if target else ""), "good"
        if target:
            return f"Target {target}" + (" its Support" if self.effect == "drop" else ""), "good"
        if self.firer_loss:
            return "Firer loses a step" + ("; Traffic" if self.effect == "traffic" else ""), "bad"
        return ("Traffic", "bad") if self.effect == "traffic" else ("No effect", "plain")


def av_units(position: Position, hex: Hex, side: str) -> list[Piece]:
    """The units of a stack that show an AV or have Support, from the top down."""
    units = fog.stacking_order(position, position.combat_units(hex, side))
    return [unit for unit in units if armament(position, unit) >= Zoc.SUPPORT_AV]


def refuse_engagement(position: Position, firer: Piece, hex: Hex) -> Refusal | None:
    values = position.values(firer)
    if values.av is None:
        return Refusal("Only a unit that shows an AV can Engage", "BCS 5.2a")
    if values.av_type == "light" or firer.screen:
        return Refusal("Light AV units and Screens cannot Engage", "BCS 5.2c")
    if refusal := refuse_while_towing(position, firer) or tether.refuse_fire_event(position, firer):
        return refusal
    realistic = position.uses(Variant.REALISTIC_TARGETS)
    if realistic and (threats := strongest.in_plain_sight(position, firer)):
        if any(unit.hex == hex for unit, _ in threats):
            return None
        name = position.name(threats[0][0])
        return Refusal(f"It must Engage the strongest AV that reaches it: {name}", "BCS 5.2g")
    targets = av_units(position, hex, other(firer.side))
    if not targets:
        return Refusal("There is no AV or Support in that hex to Engage", "BCS 5.2")
    ground = position.ground(firer.front)
    distance = ground.grid.distance(where(firer), hex)
    if distance > min(values.range, VISIBILITY):
        return Refusal(f"That hex is beyond its range of {values.range}", "BCS 5.2a")
    if not ground.sees(where(firer), hex):
        return Refusal("Its line of sight is blocked", "VoT 1.1d" if distance == 1 else "BCS 4.5c")
    if distance > 1 and (
        ground.land.cover(hex) != "open" or uses_prepared_defense(position, targets[0])
    ):
        return Refusal("A Target in Terrain or Prepared Defense must be adjacent", "BCS 5.2b")
    return None


def refuse_while_towing(position: Position, piece: Piece) -> Refusal | None:
    if towed_by(position, piece) or (piece.effort and piece.effort.towed):
        return Refusal("A unit that tows a bridge cannot do that in this Activation", "VoT 1.4c")
    return None


def exposed(position: Position, firer: Piece, hex: Hex) -> list[Piece]:
    """BCS 5.2b iv: the units of a hex that the firer's shot could fall on."""
    units = position.combat_units(hex, other(firer.side))
    if position.grid(firer.front).distance(where(firer), hex) == 1:
        return units
    open_to_fire = [unit for unit in units if not uses_prepared_defense(position, unit)]
    return open_to_fire or units  # BCS 5.2g can force a shot at a Target that is dug in


def targets(position: Position, firer: Piece, units: Sequence[Piece]) -> list[Target]:
    """BCS 5.2b ii: those that the defender may name, the hardest to beat first."""
    if position.uses(Variant.REALISTIC_TARGETS):
        pairs = strongest.reaching(position, firer.id) or strongest.armed(position, units)
        tied = [Target(*pair) for pair in strongest.strongest(position, pairs)]
        return sorted(
            tied, key=lambda t: (t.unit not in units, -total(modifiers(position, firer, t)))
        )
    seen = [unit for unit in units if not unit.hidden]
    real = [Target(unit, unit) for unit in seen if position.values(unit).av is not None]
    hosts = [(unit, support_for(position, unit)) for unit in seen]
    multiple = [
        Target(unit, guns) for unit, all_guns in hosts if len(all_guns) > 1 for guns in all_guns
    ]
    best = real or multiple or [Target(unit, guns) for unit, all_guns in hosts for guns in all_guns]

    def rating(target: Target) -> tuple[int, int]:
        values = position.values(target.guns)
        return values.av or 0, values.range

    def outgunned(target: Target) -> bool:
        av, reach = rating(target)
        return any(r != (av, reach) and r[0] >= av and r[1] >= reach for r in map(rating, best))

    eligible = [target for target in best if not outgunned(target)]
    return sorted(eligible, key=lambda t: (total(modifiers(position, firer, t)), -t.guns.steps))


def duel_opponents(position: Position, firer: Piece) -> list[Piece]:
    """BCS 4.4b i: the enemy units whose AV EZOCs reach the firer's hex."""
    ground, hex = position.ground(firer.front), where(firer)
    return [
        unit
        for near in ground.grid.neighbours[hex]
        if not ground.canal_between(hex, near)
        for unit in position.combat_units(near, other(firer.side))
        if zoc_of(position, unit) >= Zoc.SUPPORT_AV
    ]


def _distance(position: Position, firer: Piece, target: Target) -> int:
    return position.grid(firer.front).distance(where(firer), where(target.unit))


def _stands_clear(position: Position, firer: Piece, target: Target) -> bool:
    """BCS 5.2f."""
    return position.uses(Variant.LONG_RANGE) and _distance(position, firer, target) > 1


def modifiers(
    position: Position, firer: Piece, target: Target, guns: Piece | None = None
) -> list[Modifier]:
    """BCS 5.2d, as they bear on the firer's roll."""
    hex = where(target.unit)

    def base(unit: Piece, guns: Piece) -> list[Modifier]:
        av, ar = position.values(guns).av or 0, position.values(unit).ar
        name = position.unit(unit).short_name + ("" if guns is unit else "’s Support")
        return [
            Modifier(av + ar, f"{name}: AV {av} + AR {ar}", "BCS 5.2d"),
            *off_plan(position, unit, hex),
        ]

    ours, theirs = base(firer, guns or firer), base(*target)
    if firer.side == position.active.side and in_double_objective_zone(position, hex):
        ours.append(position.modifier(_MODIFIERS, "double_obj"))
    if position.values(firer).av_type == "limited":
        ours.append(position.modifier(_MODIFIERS, "limited"))
    distance = _distance(position, firer, target)
    in_range = [
        s for s in support_for(position, target.unit) if position.values(s).range >= distance
    ]
    if uses_prepared_defense(position, target.unit):
        theirs.append(position.modifier(_MODIFIERS, "prepared"))
    elif len(in_range) > 1:
        theirs.append(position.modifier(_MODIFIERS, "multiple_support"))
    if position.values(target.unit).av_type == "standoff":
        theirs.append(position.modifier(_MODIFIERS, "stand_off"))
    return ours + odds.against(theirs)


def net(position: Position, listed: Sequence[Modifier]) -> Modifier:
    cap = position.charts[_MODIFIERS].number("cap")
    return Modifier(
        max(-cap, min(cap, total(listed))), f"Net modifier (at most ±{cap})", "VoT 1.2g"
    )


def _chart(position: Position, target: Target) -> Chart:
    return position.charts["engagement" if target.guns is target.unit else "engagement-support"]


def result(position: Position, firer: Piece, target: Target, modified_roll: int) -> Result:
    chart = _chart(position, target)
    row = chart.row_for(modified_roll).id
    found = Result(
        chart.number(row, "firer"), chart.number(row, "target"), chart.cell(row, "effect")
    )
    guns = position.values(target.guns)
    if found.firer_loss and found.target_loss and _stands_clear(position, firer, target):
        return Result()
    if target.unit.screen and found.firer_loss and found.target_loss:
        return Result(effect="retreat")  # BCS 4.6b
    if _distance(position, firer, target) > guns.range:  # BCS 5.2d iv
        return Result(0, found.target_loss, "none" if found.effect == "traffic" else found.effect)
    if guns.av_type == "light" and position.has(firer, "hard"):  # VoT 3.1d
        return found._replace(firer_loss=0)
    return found


def forecast(
    position: Position, firer: Piece, units: Sequence[Piece], title: str = "Engagement"
) -> Forecast:
    """Against the Target that the defender would most likely name among `units`."""
    eligible = targets(position, firer, units)
    if not eligible:
        note = "The Support belongs to a unit beneath the top of the stack."
        return Forecast(title, "BCS 5.2", "Target unseen", (), notes=(note,), estimate=True)
    hexes = [where(unit) for unit in units]
    if position.uses(Variant.REALISTIC_TARGETS):
        hexes = position.grid(firer.front).within(where(firer), VISIBILITY)
    unseen = any(piece.hidden for hex in hexes for piece in position.at(hex))
    return forecast_against(position, firer, eligible[0], title, estimate=unseen)


def forecast_against(
    position: Position,
    firer: Piece,
    target: Target,
    title: str = "Engagement",
    *,
    estimate: bool = False,
    guns: Piece | None = None,
) -> Forecast:
    listed = modifiers(position, firer, target, guns)
    drm = net(position, listed)
    chances = odds.chances(
        2, lambda dice: result(position, firer, target, dice + drm.value).reading
    )
    summary = odds.summary(drm.value, chances, "win", "both lose", "lose")
    return Forecast(title, "BCS 5.2", summary, chances, tuple(listed), drm, estimate=estimate)


async def engage(play: Play, firer: Piece, hex: Hex) -> None:
    units = play.combat_units(hex, other(firer.side))
    if await offer_to_lift(
        play, [unit for unit in units if unit.screen], f"{play.name(firer)} Engages it"
    ):
        return
    tether.hold_hq(play, firer)
    begin(play, firer)
    eligible = targets(play, firer, exposed(play, firer, hex))
    aimed = [target for target in eligible if target.unit.hex == hex]
    await _exchange(play, firer, aimed or eligible, [hex], "BCS 5.2")


async def stopping_engagement(play: Play, firer: Piece) -> None:
    """BCS 4.4a: the shot that a unit must fire on entering an AV EZOC."""
    hex, opponents = where(firer), duel_opponents(play, firer)
    eligible, hexes = targets(play, firer, opponents), [where(unit) for unit in opponents]
    target = await _exchange(play, firer, eligible, hexes, "BCS 4.4")
    if target and firer.effort and firer.hex == hex:
        left = duel_opponents(play, firer)
        firer.effort.lost_duel = target.unit in left if target.unit in opponents else bool(left)
        if zones_for(play, firer).zoc.get(hex, 0) >= Zoc.SUPPORT_AV:  # BCS 4.4b
            firer.effort.stopped = True


async def pick_target(
    play: Play,
    firer: Piece,
    eligible: Sequence[Target],
    side: str,
    rule: str,
    *,
    always: bool = False,
) -> Target:
    options = tuple(
        Option("target", unit.id, word=guns.id, label=play.name(guns), manner="pick")
        for unit, guns in eligible
    )
    own_shot = side == firer.side
    decision = Decision(
        side,
        "tied_targets" if own_shot else "engagement_target",
        f"{play.name(firer)} opens fire. " + ("On which?" if own_shot else "Which unit answers?"),
        rule,
        options,
        default=options[0],
        hexes=(where(firer), *(where(target.unit) for target in eligible)),
        routine="Which of equal Targets to Engage"
        if own_shot
        else "Which unit answers an Engagement",
    )
    target = eligible[options.index(await ask(decision, always=always))]
    fog.reveal(play, [target.unit])
    return target


async def _name_target(
    play: Play, firer: Piece, eligible: Sequence[Target], hexes: Sequence[Hex]
) -> Target | None:
    """None if the shot is never fired."""
    if not play.uses(Variant.REALISTIC_TARGETS):
        unseen = fog.hides_units(play, hexes, side := other(firer.side))
        return await pick_target(play, firer, eligible, side, "BCS 5.2b", always=unseen)
    play.clerk.reveal()  # any stack in sight might have held a stronger unit
    play.clerk.cite("BCS 5.2g")
    fog.reveal(play, (target.unit for target in eligible))
    target = await pick_target(play, firer, eligible, firer.side, "BCS 5.2g")
    hosted = target.guns is not target.unit
    return None if hosted and await strongest.drops_itself(play, firer, target.unit) else target


async def shoot(play: Play, firer: Piece, target: Target, rule: str, guns: Piece) -> Result:
    """Roll, and take the losses and Traffic. `guns` is the Firer, or its Support (BCS 6.5)."""
    start, hex = where(firer), where(target.unit)
    listed = modifiers(play, firer, target, guns)
    drm = net(play, listed)
    dice = await roll(2)
    outcome = result(play, firer, target, sum(dice) + drm.value)
    name = play.name(target.unit) + ("" if target.guns is target.unit else "’s Support")
    play.log(
        f"{play.name(guns)} Engages {name}: {outcome.reading[0]}",
        rule,
        firer.side,
        start,
        hex,
        detail=odds.arithmetic(dice, drm.value),
        cells=(_chart(play, target).rolled(sum(dice) + drm.value),),
        dice=dice,
        modifiers=tuple(listed),
        kind="combat",
    )
    play.clerk.cite("BCS 5.2d", drm.rule, "BCS 5.2f" * _stands_clear(play, firer, target))
    lose_steps(play, guns, outcome.firer_loss, "BCS 5.2d", host=firer)
    rule = "BCS 5.2d" if target.guns is target.unit else "BCS 5.2e"
    lose_steps(play, target.guns, outcome.target_loss, rule, host=target.unit)
    if outcome.effect == "traffic":
        place_traffic(play, start)
    return outcome


async def _exchange(
    play: Play, firer: Piece, eligible: Sequence[Target], hexes: Sequence[Hex], rule: str
) -> Target | None:
    target = await _name_target(play, firer, eligible, hexes)
    if target is None:
        return None
    spend_fire_event(play, firer)
    strain(play, "fire")
    last_shot, start = fire_events_left(play, firer) <= 0, where(firer)
    stack = play.combat_units(where(target.unit), target.unit.side)
    outcome = await shoot(play, firer, target, rule, firer)
    if outcome.effect == "drop":
        for unit in stack:  # BCS 5.2e
            if support_for(play, unit) or unit is target.unit:
                unit.dropped_for_now = unit.saggers_dropped = True
    elif outcome.effect == "retreat":
        await retreat(play, stack, "engagement", start)
    await urban.change_control(play, firer)
    if last_shot:
        return_saggers(play)
    return target


def place_traffic(play: Play, hex: Hex) -> None:
    activation = play.activation
    if hex not in activation.traffic:
        activation.traffic = [*activation.traffic, hex]
        play.log(f"Traffic jams {hex}", "BCS 4.0d", play.active.side, hex)
