"""The forecast for any option that leads to a roll."""

from collections import Counter

from msgspec import structs

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Forecast
from sinaiwar.engine.ruleset import Route
from sinaiwar.games.valley.activation import phases, snafu
from sinaiwar.games.valley.activation.activities import AIR, ARTY
from sinaiwar.games.valley.air.missions import level_forecast
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.basics.zones import Zoc
from sinaiwar.games.valley.combat import (
    attack,
    attack_odds,
    barrage,
    engagement,
    objectives,
    odds,
    stand_off,
)
from sinaiwar.games.valley.movement.gait import steps_for
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position, where
from sinaiwar.games.valley.state import Assault, Piece
from sinaiwar.hexes import Hex


def forecast(position: Position, option: Option) -> Forecast | None:
    state = position.state
    piece = state.pieces.get(option.piece or "")
    formation = position.formation_of(piece) if piece else None
    if option.verb == "fly":
        return level_forecast(position, state.agenda[0].front)
    if formation and option.verb == "activate":
        return snafu.forecast(position, formation, formation.prepared_defense)
    if formation and option.verb == "tempo":
        return snafu.second_forecast(position, formation, "Extreme Tempo")
    if option.verb == "push_tempo":
        formation = state.formations[option.word or ""]
        return snafu.second_forecast(position, formation, "Extreme Tempo", pushed=True)
    if state.activation is None:
        return None
    if option.piece and piece is None:  # an Air Unit, or a unit that this viewer cannot see
        return None
    if assault := state.activation.assault:
        return _within_attack(position, assault, option)
    if option.manner == "strike" and option.hex:
        return _strike(position, piece, option.verb, option.hex)
    active = position.active
    match option.verb:
        case "roll" | "prepare" | "leave_defense" if state.activation.stage == "snafu":
            prepared = option.verb == "prepare" or (
                option.verb == "roll" and active.prepared_defense
            )
            return snafu.forecast(position, active, prepared)
        case "yes" | "push" if option.word == "second":
            pushed = option.verb == "push"
            return snafu.second_forecast(position, active, "Second Activation", pushed=pushed)
        case "finish":
            return _finishing(position)
        case "target" if piece:
            firer, guns = (
                state.pieces[state.activation.mover or ""],
                state.pieces[option.word or ""],
            )
            shot = engagement.forecast_against(position, firer, engagement.Target(piece, guns))
            chooses_own = position.uses(Variant.REALISTIC_TARGETS)
            return shot if chooses_own else odds.for_the_target(shot)
    return None


def _finishing(position: Position) -> Forecast | None:
    tiring = snafu.fatigue_forecast(position)
    losses: Counter[Hex] = Counter()
    for piece in position.troops(position.active):
        losses[where(piece)] += phases.isolation_loss(position, piece)[0]
    isolated = tuple(
        f"Isolation will cost {count(n, 'step')} in {hex}." for hex, n in losses.items() if n
    )
    if tiring:
        return structs.replace(tiring, notes=tiring.notes + isolated)
    return (
        Forecast("Isolation", "BCS 3.6a", "Units are isolated", (), notes=isolated)
        if isolated
        else None
    )


def _strike(position: Position, piece: Piece | None, verb: str, hex: Hex) -> Forecast | None:
    if verb in ("barrage", "air_strike"):
        dice = barrage.dice_for(position, hex, ARTY if verb == "barrage" else AIR)
        return barrage.forecast(position, hex, dice, "barrage")
    if piece is None:
        return None
    if verb == "engage":
        return engagement.forecast(position, piece, engagement.exposed(position, piece, hex))
    if verb == "fire":
        return barrage.forecast(position, hex, 1, "fire")
    if verb == "recon":
        return objectives.recon_forecast(position, piece)
    assault = Assault(piece.id, hex, verb == "shock")
    if verb == "attack":
        position = _with_saggers_back(position)
    extras = ["an Assist"] * bool(verb == "attack" and attack.assists(position, piece, hex))
    extras += ["a Barrage"] * bool(attack.salvos(position, assault))
    notes = [f"You can still add {' and '.join(extras)}."] * bool(extras)
    return attack_odds.forecast(position, assault, attack_odds.NO_SALVO, *notes)


def _with_saggers_back(position: Position) -> Position:
    """VoT 3.2d: as they will be once a Regular Attack is declared."""
    pieces = position.state.pieces
    back = {
        id: structs.replace(piece, saggers_dropped=False)
        for id, piece in pieces.items()
        if piece.saggers_dropped
    }
    return Position(position.theatre, structs.replace(position.state, pieces=pieces | back))


def _within_attack(position: Position, assault: Assault, option: Option) -> Forecast | None:
    if not assault.attacker:
        if option.verb != "defender":
            return None
        return attack_odds.defense_forecast(
            position, assault, position.state.pieces[option.piece or ""]
        )
    salvo = attack_odds.NO_SALVO
    match option.verb:
        case "defender":
            assault = structs.replace(assault, defender=option.piece)
        case "assist":
            assault = structs.replace(assault, assist=option.piece)
        case "lead":
            assault = structs.replace(assault, attacker=option.word or "")
        case "suppress":
            salvo = attack.salvo_of(option)
        case "destroy":
            dice = barrage.dice_for(position, assault.hex, attack.salvo_of(option))
            shelling, fight = (
                barrage.forecast(position, assault.hex, dice, "barrage"),
                attack_odds.forecast(position, assault),
            )
            notes = (*shelling.notes, f"Then the attack, at {fight.summary}.")
            return structs.replace(shelling, notes=notes)
        case "stand_off":
            return stand_off.forecast(position, position.state.pieces[assault.attacker], option)
        case "alone" | "no_barrage":
            pass
        case _:
            return None
    return attack_odds.forecast(position, assault, salvo)


def route_forecast(position: Position, piece: Piece, route: Route) -> Forecast | None:
    if route.options[-1].verb == "goal":  # an Order, which moves nothing yet
        return None
    end = route.path[-1][0]
    ahead, moved = position.with_piece_in(piece, end)
    if position.role(piece) in ("hq", "trains"):
        return _next_snafu(ahead, trains_moved=position.role(piece) == "trains")
    steps = steps_for(position, piece)
    if (
        len(route.path) > 1
        and steps.gait.duels
        and steps.zones.zoc.get(end, 0) >= Zoc.STAND_OFF_SUPPORT
    ):
        opponents = engagement.duel_opponents(ahead, moved)
        return engagement.forecast(ahead, moved, opponents, "Stopping Engagement")
    return None


def _next_snafu(ahead: Position, *, trains_moved: bool) -> Forecast:
    """As it would stand after Clean Up (BCS 4.7b)."""
    formation = ahead.active
    trains = ahead.trains(formation).effort
    ghost = trains_moved or bool(trains and trains.moved) or not supply(ahead, formation).optimal
    after = structs.replace(
        formation, ghost=ghost, prepared_defense=trains_moved and formation.prepared_defense
    )
    state = structs.replace(ahead.state, formations={**ahead.state.formations, formation.id: after})
    return snafu.forecast(
        Position(ahead.theatre, state), after, after.prepared_defense, "Next SNAFU"
    )
