"""The Activities of a Formation (BCS 3.4): everything its units may do, in any order."""

from collections.abc import Callable, Iterator
from functools import partial

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.activation import tempo
from sinaiwar.games.valley.air import airlift
from sinaiwar.games.valley.asking import pick_hex
from sinaiwar.games.valley.basics import marches, planned_fatigue
from sinaiwar.games.valley.basics.command import lose_prepared_defense
from sinaiwar.games.valley.basics.support import saggers_are_down
from sinaiwar.games.valley.basics.zones import VISIBILITY
from sinaiwar.games.valley.combat import attack, barrage, engagement, objectives
from sinaiwar.games.valley.combat.barrage import Salvo
from sinaiwar.games.valley.movement import bridges, moves, screens, tether
from sinaiwar.games.valley.movement.effort import end_move, refuse_acting
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, derived, where
from sinaiwar.games.valley.state import Piece
from sinaiwar.games.valley.turn import orders
from sinaiwar.hexes import Hex

ARTY, AIR = Salvo(arty=1), Salvo(air=1)
STRIKES: dict[str, tuple[str, Callable[[Position, Piece, Hex], Refusal | None]]] = {
    "engage": ("Engage", engagement.refuse_engagement),
    "attack": ("Regular Attack", attack.refuse_attack),
    "shock": ("Shock Attack", attack.refuse_shock),
    "fire": ("Attack by Fire", barrage.refuse_attack_by_fire),
    "barrage": ("Artillery Barrage", partial(barrage.refuse_barrage, salvo=ARTY)),
    "air_strike": ("Air strike", partial(barrage.refuse_barrage, salvo=AIR)),
}


_SPOTTING = ("barrage", "air_strike")


@derived
def _mover_must_go_on(position: Position) -> Refusal | None:
    mover = position.state.pieces.get(position.activation.mover or "")
    refusal = tether.must_move(position, mover) if mover else None
    if mover is None or refusal is None:
        return None
    hex = where(mover)
    if position.lands[mover.front].is_water(hex) and tether.may_halt(position, mover, hex):
        return None  # VoT 1.4a: it waits there to Attack or Assist
    return Refusal(f"{position.name(mover)} must move on first. {refusal.reason}", refusal.rule)


def refuse_starting(position: Position, piece: Piece) -> Refusal | None:
    """Why a piece must wait for the unit in motion. It may spot all the same (BCS 3.4c)."""
    if piece.id == position.activation.mover:
        return None
    if refusal := _mover_must_go_on(position):
        return refusal
    if saggers_are_down(position):
        # So that no choice is made against a map that the choice itself would change.
        return Refusal("End the last unit's move first: the Saggers then return", "VoT 3.2d")
    return None


def unsettled(position: Position) -> list[Piece]:
    """BCS 1.4e: the pieces that must move before the Activities can end."""
    free = position.activation.kind == "tempo"  # only the chosen few can move
    return [
        piece
        for piece in position.members(position.active)
        if (not free or piece.id == position.activation.mover)
        and tether.must_move(position, piece, trusting_hq=False)
    ]


def _steps(position: Position, piece: Piece) -> list[Option]:
    id, hexes = piece.id, tether.legal_steps(position, piece)
    steps = [Option("move", id, hex, manner="step") for hex in hexes]
    steps += [Option("enter", id, hex, manner="step") for hex in moves.entry_hexes(position, piece)]
    if position.role(piece) == "trains" and moves.may_move_trains(position, piece):
        steps.append(Option("relocate", id, manner="step"))
    return steps


def _enemies_near(position: Position, piece: Piece, reach: int) -> list[Hex]:
    if piece.hex is None:
        return [hex for hex in objectives.enemy_hexes(position) if hex in piece.entries]
    return objectives.held_near(position, piece.front, other(piece.side), piece.hex, reach)


@derived
def _worth_spotting(position: Position, verb: str, hex: Hex) -> bool:
    """Settled once for the hex, rather than for each unit that could see it."""
    if verb == "air_strike" and not barrage.air_needs_spotter(position, hex):
        return False
    return not barrage.refuse_target(position, hex, ARTY if verb == "barrage" else AIR)


def _strikes(position: Position, piece: Piece) -> Iterator[Option]:
    values = position.values(piece)
    beside = position.grid(piece.front).neighbours[piece.hex] if piece.hex else piece.entries
    from_afar = _SPOTTING if values.av is None else ("engage", *_SPOTTING)
    for hex in _enemies_near(position, piece, max(VISIBILITY, values.range)):
        for verb in STRIKES if hex in beside else from_afar:
            label, refuse = STRIKES[verb]
            wanted = verb not in _SPOTTING or _worth_spotting(position, verb, hex)
            if wanted and not refuse(position, piece, hex):
                yield Option(verb, piece.id, hex, label=label, manner="strike")
    if position.has(piece, "recon") and not tether.refuse_fire_event(position, piece):
        near = position.grid(piece.front).within(where(piece), objectives.RECON_RANGE)
        for hex in sorted(objectives.worthy_hexes(position).intersection(near)):
            if not objectives.refuse_recon(position, piece, hex):
                yield Option("recon", piece.id, hex, label="Recon for an OBJ", manner="strike")


def _buttons(position: Position, piece: Piece) -> Iterator[Option]:
    button = partial(Option, piece=piece.id)
    if not moves.refuse_flip(position, piece):
        yield button("flip", label=f"Flip to {str(moves.other_face(position, piece)).title()}")
    if piece.screen or screens.may_screen(position, piece):
        yield button("screen", label="Stop Screening" if piece.screen else "Screen")
    if moves.may_exit(position, piece):
        yield button("exit", label="Exit the map")
    if moves.may_retreat(position, piece):
        yield button("withdraw", label="Voluntary Retreat")
    if moves.may_lie_on_top(position, piece):
        yield button("top", label="Lay on top")
    for bridge in bridges.towable(position, piece):
        yield button("tow", word=bridge.id, label=f"Tow {position.name(bridge)}")
    if bridges.may_unhitch(position, piece):
        yield button("unhitch", label="Leave the bridge")
    for bank in bridges.far_banks(position, piece):
        yield button("emplace", word=bank, label=f"Emplace toward {bank}")


def _while_idle(position: Position, piece: Piece) -> list[Option]:
    options = []
    if piece.screen:  # BCS 4.6
        options.append(Option("screen", piece.id, label="Stop Screening"))
    if moves.may_lie_on_top(position, piece):  # BCS 4.2a
        options.append(Option("top", piece.id, label="Lay on top"))
    return options


def _options_of(position: Position, piece: Piece) -> Iterator[Option]:
    if piece.effort is None or refuse_acting(position, piece):
        if (piece.side, piece.front) == (position.active.side, position.active.front):
            yield from _while_idle(position, piece)
    elif refuse_starting(position, piece):
        yield from (option for option in _strikes(position, piece) if option.verb in _SPOTTING)
    else:
        yield from _steps(position, piece)
        yield from _strikes(position, piece)
        yield from _buttons(position, piece)


def options(position: Position, of: str | None = None) -> Iterator[Option]:
    """Those of one piece, or all. The first always brings the end of the Activities nearer."""
    if of is not None:
        if piece := position.state.pieces.get(of):
            yield from _options_of(position, piece)
        return
    formation, waiting = position.active, unsettled(position)
    if not waiting:
        yield Option("finish", label="Finish activities")
    if saggers_are_down(position) and not _mover_must_go_on(position):
        yield Option("halt", label="End this unit’s move")
    first = {piece.id for piece in waiting}
    waiting.sort(key=lambda piece: piece.id != position.activation.mover)
    for piece in waiting + [p for p in position.members(formation) if p.id not in first]:
        yield from _options_of(position, piece)
    stacks = position.by_hex()
    for piece in position.on_map(formation.front, formation.side):
        if piece.formation != formation.id and (piece.screen or len(stacks[piece.hex or ""]) > 1):
            yield from _while_idle(position, piece)
    for hex in barrage.unspotted_air_targets(position):
        yield Option("air_strike", hex=hex, label="Air strike", manner="strike")
    if may_leave_defense(position):
        yield Option("leave_defense", label="Leave Prepared Defense")
    if orders.may_reroute(position):
        yield Option("reroute", label="New HQ Move order")
    for hex in position.activation.traffic if planned_fatigue.can_pay(position) else ():
        yield Option("clear_traffic", word=hex, label=f"Clear Traffic in {hex}, for 1 Fatigue")
    if tempo.revivable(position):
        yield Option("revive", label="Bring back a tank company")
    if airlift.passengers(position):
        yield Option("airlift", label="Airlift…")


def may_leave_defense(position: Position) -> bool:
    """BCS 1.7b, 2.4d. Under Orders it is given up only in Preparation (BCS 3.0b)."""
    if position.uses(Variant.ORDERS) and position.activation.stage != "snafu":
        return False
    return position.active.prepared_defense and not marches.order_of(position.active).defend


def _hint(position: Position) -> str:
    activation = position.activation
    if activation.snafu == "fail":
        return "SNAFU failed: units may flip and spot, the Trains may move, the HQ may retreat."
    if saggers_are_down(position):
        return "The Saggers return once this unit has done."
    if activation.forced_march:
        return "Forced March: three times the MA, and no fighting."
    if activation.kind == "tempo":
        return "Extreme Tempo: four units at half MA, with no OBJ and no artillery."
    return f"{str(activation.snafu).title()} SNAFU, {count(activation.arty, 'Arty Point')} left."


async def act(play: Play) -> bool:
    """Ask for one act and carry it out. True once the Activities are over."""
    formation = play.active
    decision = Decision(
        formation.side,
        "activities",
        f"Move or fight with {play.title(formation)}.",
        "BCS 3.4b",
        hint=_hint(play),
        default=Option("finish", label="Finish activities"),
    )
    choice = await ask(decision, offers=partial(options, play))
    if choice.piece:
        await _piece_acts(play, play.state.pieces[choice.piece], choice, choice.hex or "")
    elif choice.hex:
        await barrage.barrage(play, None, choice.hex, AIR)
    elif choice.verb == "leave_defense":
        lose_prepared_defense(play, formation, "by choice")
    elif choice.verb == "reroute":
        await orders.reroute(play)
    elif choice.verb == "clear_traffic":
        play.activation.traffic = [hex for hex in play.activation.traffic if hex != choice.word]
        planned_fatigue.pay(play, f"clearing the Traffic in {choice.word}")
    elif choice.verb == "revive":
        await tempo.revive(play)
    elif choice.verb == "airlift":
        await airlift.lift_by_choice(play)
    else:
        end_move(play)
    return choice.verb == "finish"


async def _piece_acts(play: Play, piece: Piece, choice: Option, hex: Hex) -> None:
    match choice.verb:
        case "move":
            await moves.take_step(play, piece, hex)
        case "enter":
            await moves.come_on(play, piece, hex)
        case "relocate":
            hexes, prompt = moves.trains_destinations(play, piece), f"Move {play.name(piece)}."
            chosen = await pick_hex(piece, "trains", prompt, "BCS 4.7b", hexes)
            moves.move_trains(play, piece, chosen.hex or "")
        case "engage":
            await engagement.engage(play, piece, hex)
        case "attack" | "shock":
            await attack.attack(play, piece, hex, shock=choice.verb == "shock")
        case "fire":
            await barrage.attack_by_fire(play, piece, hex)
        case "barrage" | "air_strike":
            await barrage.barrage(play, piece, hex, ARTY if choice.verb == "barrage" else AIR)
        case "recon":
            await objectives.recon(play, piece, hex)
        case "flip":
            moves.flip(play, piece)
        case "screen":
            screens.set_screen(play, piece, not piece.screen)
        case "exit":
            moves.exit_map(play, piece)
        case "withdraw":
            await moves.retreat_voluntarily(play, piece)
        case "top":
            moves.lay_on_top(play, piece)
        case "tow":
            bridges.hitch(play, piece, play.state.pieces[choice.word or ""])
        case "unhitch":
            bridges.unhitch(play, piece, by_choice=True)
        case "emplace":
            bridges.emplace(play, piece, choice.word or "")
