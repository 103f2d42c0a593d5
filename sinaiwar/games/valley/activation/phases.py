"""The phases of an Activation, in order (BCS 3.0)."""

from datetime import date

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.valley.activation import activities, snafu
from sinaiwar.games.valley.air import airlift
from sinaiwar.games.valley.asking import confirm
from sinaiwar.games.valley.basics import command, control, marches, planned_fatigue, supply
from sinaiwar.games.valley.basics.blobs import mark_coordination, mixed_with
from sinaiwar.games.valley.basics.safe_paths import has_safe_path
from sinaiwar.games.valley.combat.losses import lose_steps
from sinaiwar.games.valley.combat.objectives import free_objectives, place_objective
from sinaiwar.games.valley.movement.effort import percent
from sinaiwar.games.valley.movement.screens import enemy_screens, offer_to_lift
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import EXHAUSTED, ISRAELI, Activation, Effort, Formation, Piece
from sinaiwar.games.valley.turn import orders, placing

SAGGER_DAY = date(1973, 10, 7)
"""VoT 3.2b."""


def start(play: Play, formation: Formation) -> None:
    """BCS 3.0a. One that was set up Used goes straight to its Second Activation roll."""
    play.log(
        f"{play.title(formation)} activates",
        "BCS 3.0",
        formation.side,
        play.hq(formation).hex,
        kind="heading",
    )
    play.state.activation = Activation(formation.id)
    orders.show_order(play, formation)
    if formation.status == "used":
        play.activation.stage, play.activation.must_try_second = "second", True
    formation.status = "used"


async def step(play: Play) -> None:
    if play.active.status in ("destroyed", "exited"):
        _remove_markers(play)
        play.state.activation = None
    else:
        await _STAGES[play.activation.stage](play)


def _end(play: Play) -> None:
    play.active.status = "done"
    play.state.activation = None


async def _preparation(play: Play) -> None:
    """BCS 3.0b, strictly in this order."""
    formation = play.active
    held = [piece for piece in play.members(formation) if piece.place == "held"]
    if held and not await placing.place_arrivals(play, held, may_hold=False):
        return
    await offer_to_lift(play, enemy_screens(play), f"{play.title(formation)} activates")
    for piece in play.members(formation):
        if piece.catching_up and command.in_command(play, piece):
            piece.catching_up = False
    if play.hq(formation).hex is None:  # BCS 6.3b
        play.activation.snafu = "full"
        _draw_rations(play)
        return
    _check_supply(play, formation)
    if not command.may_prepare_defense(play, formation):
        command.lose_prepared_defense(play, formation, "its MSR is Blocked")
    elif marches.order_of(formation).defend and _may_dig_in(play):
        command.prepare_defense(play, formation, "BCS 2.4d")
    mark_coordination(play, formation, mixed_with(play, formation))
    play.activation.stage = "snafu"


def _check_supply(play: Play, formation: Formation) -> None:
    title, trains, hq = play.title(formation), play.trains(formation), play.hq(formation).hex
    level = snafu.next_blocked_level(play, formation)
    if level != formation.msr_blocked:
        formation.msr_blocked = level
        text = (
            f"{title} is MSR Blocked, level {level}"
            if level
            else f"{title} is no longer MSR Blocked"
        )
        play.log(text, "BCS 3.1c", formation.side, hq)
    if trains.hex and not supply.supply(play, formation).complete:
        text = f"{title} has no Complete MSR: its Trains leave the map"
        play.log(text, "BCS 3.1", formation.side, hq, trains.hex)
        control.take_off_map(trains, "cut_off")


def _may_recover(position: Position) -> bool:
    """BCS 3.7a, 3.7b."""
    return (
        position.activation.kind == "initial" and supply.supply(position, position.active).complete
    )


def _may_dig_in(position: Position) -> bool:
    formation, initial = position.active, position.activation.kind == "initial"
    able = command.may_prepare_defense(position, formation)
    return initial and able and not formation.prepared_defense


def _duty_to_recover(position: Position) -> str:
    """The rule that obliges the active Formation to rest, if one does and it can."""
    formation = position.active
    spent = position.uses(Variant.PLANNED_FATIGUE) and formation.fatigue == EXHAUSTED
    rule = "BCS 2.4e" if marches.order_of(formation).recover else "BCS 6.4c" if spent else ""
    return rule if rule and _may_recover(position) else ""


def _preparations(play: Play) -> list[Option]:
    formation, free, duty = play.active, not play.uses(Variant.ORDERS), _duty_to_recover(play)
    options = [] if duty else [Option("roll", label="Roll SNAFU")]
    if duty or (free and _may_recover(play)):
        options.append(Option("recover", label="Rest and recover"))
    if activities.may_leave_defense(play):
        options.append(Option("leave_defense", label="Leave Prepared Defense"))
    if free and _may_dig_in(play):
        options.append(Option("prepare", label="Enter Prepared Defense"))
    if orders.may_reroute(play):
        options.append(Option("reroute", label="New HQ Move order"))
    if airlift.passengers(play):  # VoT 2.4: a rest has no Activities to do it in
        options.append(Option("airlift", label="Airlift…"))
    for index, other in enumerate(supply.routes(play, formation) if formation.route_is_new else []):
        if list(other.route) != formation.route:
            label = (
                f"Use the MSR of {count(len(other.route) - 1, 'step')}" + " by Track" * other.tracks
            )
            options.append(Option("route", word=str(index), label=label))
    return options


async def _snafu(play: Play) -> None:
    formation, activation = play.active, play.activation
    options, hq = _preparations(play), play.hq(formation)
    duty, title = _duty_to_recover(play), play.title(formation)
    prompt = f"{title} must rest." if duty else f"{title}: prepare, then roll for SNAFU."
    hexes = (hq.hex,) if hq.hex else ()
    decision = Decision(
        formation.side,
        "preparation",
        prompt,
        duty or "BCS 3.0",
        tuple(options),
        default=options[0],
        hexes=hexes,
    )
    choice = await ask(decision, always=True)
    if choice.verb == "prepare":
        command.prepare_defense(play, formation)
    elif choice.verb == "leave_defense":
        command.lose_prepared_defense(play, formation, "by choice")
    elif choice.verb == "route":
        formation.route = list(supply.routes(play, formation)[int(choice.word or 0)].route)
        play.log(f"{play.title(formation)} takes another MSR", "BCS 3.1", formation.side, hq.hex)
    elif choice.verb == "reroute":
        await orders.reroute(play)
    elif choice.verb == "airlift":
        await airlift.lift_by_choice(play)
    elif choice.verb == "recover":
        _recover(play, "BCS 3.7c")
    else:
        activation.snafu = await snafu.roll_snafu(play)
        formation.route_is_new = False
        formation.coordination = bool(mixed_with(play, formation))  # BCS 3.2c
        if activation.snafu == "fail" and _may_flip(play) and await _failure_flip(play):
            _recover(play, "BCS 3.7d")
            return
        _draw_rations(play)


def _draw_rations(play: Play) -> None:
    """BCS 3.2k: the OBJ markers and Arty Points that the SNAFU result allows."""
    activation = play.activation
    activation.objectives_left = free_objectives(play, activation.snafu or "")
    if play.uses(Variant.PLANNED_FATIGUE):
        play.clerk.cite("BCS 6.4d")
    activation.arty = command.arty_points(play, play.active) * percent(play, "arty") // 100
    activation.stage = "objectives"


def _may_flip(position: Position) -> bool:
    """BCS 3.7d iii."""
    barred = position.uses(Variant.ORDERS) or position.uses(Variant.PLANNED_FATIGUE)
    return not barred and _may_recover(position)


async def _failure_flip(play: Play) -> bool:
    prompt = f"{play.title(play.active)} failed its SNAFU roll. Rest instead?"
    routine = "Whether to turn a failed SNAFU into a rest"
    hq = play.hq(play.active)
    return await confirm(
        hq, "failure_flip", prompt, "BCS 3.7d", "Rest and recover", "Accept the Fail", routine
    )


def _recover(play: Play, rule: str) -> None:
    formation = play.active
    formation.coordination, formation.no_second = bool(mixed_with(play, formation)), True
    if supply.supply(play, formation).optimal:  # BCS 4.7c
        formation.ghost = False
    if formation.fatigue > 0:  # BCS 3.7a: never back to Fresh
        formation.fatigue -= 1
    level = "Fresh" if formation.fatigue < 0 else f"Fatigue {formation.fatigue}"
    play.log(
        f"{play.title(formation)} rests: {level}", rule, formation.side, play.hq(formation).hex
    )
    _isolate(play)
    _end(play)


def takes_part(position: Position, piece: Piece) -> bool:
    """Whether a member of the active Formation can act in this Activation."""
    if piece.lifted or command.is_raiding(position, piece):  # VoT 2.4, 3.4b
        return False
    if position.activation.kind == "tempo":
        return position.role(piece) == "combat" and command.in_command(position, piece)
    return piece.place in ("map", "waiting", "cut_off")


async def _objectives(play: Play) -> None:
    if not await place_objective(play):
        return
    if route := marches.march_route(play, play.active):
        play.activation.march_route = route
        text = f"{play.title(play.active)} keeps to its route of march"
        play.log(text, "BCS 2.4h", play.active.side, route[0])
    play.activation.hq_start = play.hq(play.active).hex
    for piece in play.members(play.active):
        if takes_part(play, piece):
            hexes = [piece.hex] if piece.hex else piece.entries
            near = any(command.in_command(play, piece, hex) for hex in hexes)
            piece.effort = Effort(out_of_command=not near and play.role(piece) != "trains")
    play.activation.stage = "activities"


async def _activities(play: Play) -> None:
    if await activities.act(play):
        play.activation.stage = "clean_up"


def _remove_markers(play: Play) -> None:
    for piece in play.state.pieces.values():
        if piece.effort or piece.dropped_for_now or piece.saggers_dropped or piece.holding_fire:
            piece.effort = None
            piece.dropped_for_now = piece.saggers_dropped = piece.holding_fire = False
    play.activation.objectives, play.activation.traffic = {}, []


async def _clean_up(play: Play) -> None:
    """BCS 3.5, 4.7b, 4.7c."""
    formation, trains = play.active, play.trains(play.active)
    for piece in play.troops(formation):
        # A Voluntary Retreat is no way round the OBJ that a victory hex needs (BCS 3.3a).
        if piece.effort and (not piece.effort.withdrew or piece.hex in play.activation.objectives):
            control.claim_victory_hex(play, piece)
            control.trigger_homeland(play, piece)
    if trains.hex and trains.effort:
        ghost = trains.effort.moved or not supply.supply(play, formation).optimal
        if ghost != formation.ghost:
            formation.ghost = ghost
            text = f"{play.name(trains)} {'turn Ghost' if ghost else 'are Ghost no more'}"
            detail = "not at Optimal Distance" if ghost else ""
            play.log(
                text, "BCS 3.5" if ghost else "BCS 4.7c", formation.side, trains.hex, detail=detail
            )
    _remove_markers(play)
    play.activation.stage = "fatigue"


async def _fatigue(play: Play) -> None:
    await snafu.roll_fatigue(play)
    play.activation.stage = "isolation"


def isolation_loss(position: Position, piece: Piece) -> tuple[int, str]:
    """BCS 3.6, VoT 1.2e: the steps that a unit would lose, and why."""
    formation = position.formation_of(piece)
    if formation is None or piece.side == ISRAELI or piece.catching_up:
        return 0, ""
    path, near = has_safe_path(position, piece), command.in_command(position, piece)
    if path and near:
        return 0, ""
    chart = position.charts["isolation"]
    row = "no_command" if path else "no_path" if near else "neither"
    column = "blocked" if formation.msr_blocked else "supplied"
    return chart.number(row, column), chart.row(row).label


def _isolate(play: Play) -> None:
    losses = [(piece, *isolation_loss(play, piece)) for piece in play.troops(play.active)]
    for piece, steps, why in losses:
        lose_steps(play, piece, steps, "BCS 3.6a", f"Isolation. {why}")


async def _isolation(play: Play) -> None:
    formation, hq = play.active, play.hq(play.active)
    _isolate(play)
    printed = play.printed(formation)
    digs_in = (
        play.state.day == SAGGER_DAY
        and play.activation.kind == "initial"
        and (printed.nation, printed.type, printed.size) == ("egypt", "infantry", "division")
        and hq.hex is not None
        and hq.hex not in play.lands[hq.front].arab_side
        and not formation.prepared_defense
        and command.may_prepare_defense(play, formation)
    )
    prompt = f"Does {printed.name} enter Prepared Defense now? Its Saggers serve only then."
    if digs_in and await confirm(
        hq, "late_defense", prompt, "VoT 3.2b", "Enter Prepared Defense", "Not now"
    ):
        command.prepare_defense(play, formation, "VoT 3.2b")
    play.activation.stage = "second"


async def _second(play: Play) -> None:
    """BCS 2.5e, 2.5f, 6.4b, 6.4e."""
    formation, activation = play.active, play.activation
    if activation.kind != "initial" or formation.fatigue == EXHAUSTED or formation.no_second:
        _end(play)
        return
    options = [Option("yes", word="second", label="Roll for it")]
    if planned_fatigue.may_push(play, formation):
        options.append(Option("push", word="second", label="Roll at +2, for 1 Fatigue"))
    if not activation.must_try_second:
        options.append(Option("no", word="second", label="End the Activation"))
    decision = Decision(
        formation.side,
        "second",
        f"Try for a Second Activation with {play.title(formation)}?",
        "BCS 2.5e",
        tuple(options),
        default=options[0],
        hexes=tuple(filter(None, [play.hq(formation).hex])),
        routine="Whether to try for a Second Activation",
    )
    verb = (await ask(decision)).verb
    if pushed := verb == "push":
        planned_fatigue.push(play, formation)
    what = "a Second Activation"
    if verb != "no" and await snafu.roll_to_activate(
        play, formation, what, "BCS 2.5h", pushed=pushed
    ):
        play.state.activation = Activation(formation.id, "second")
    else:
        _end(play)


_STAGES = {
    "preparation": _preparation,
    "snafu": _snafu,
    "objectives": _objectives,
    "activities": _activities,
    "clean_up": _clean_up,
    "fatigue": _fatigue,
    "isolation": _isolation,
    "second": _second,
}
