"""Regular and Shock Attacks (BCS 5.1, 6.3), and Advance after Combat (BCS 5.6)."""

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Refusal, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.asking import confirm, pick_piece
from sinaiwar.games.valley.basics.command import distance_to_hq, in_command
from sinaiwar.games.valley.basics.planned_fatigue import refuse_on_forced_march
from sinaiwar.games.valley.basics.support import return_saggers
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.combat import attack_odds, barrage, odds, stand_off, urban
from sinaiwar.games.valley.combat.attack_odds import NO_SALVO, defenders
from sinaiwar.games.valley.combat.barrage import Salvo
from sinaiwar.games.valley.combat.engagement import av_units, place_traffic, refuse_while_towing
from sinaiwar.games.valley.combat.losses import lose_steps
from sinaiwar.games.valley.combat.objectives import assumed_objectives, refuse_outside_zone
from sinaiwar.games.valley.combat.retreat import Kind, retreat, will_clear
from sinaiwar.games.valley.ground import MP
from sinaiwar.games.valley.movement import bridges, tether
from sinaiwar.games.valley.movement.effort import (
    effort,
    end_move,
    fire_events_left,
    refuse_acting,
    refuse_moving,
    remaining,
    spend_fire_event,
    strain,
)
from sinaiwar.games.valley.movement.entering import advance
from sinaiwar.games.valley.movement.gait import may_jump, steps_for
from sinaiwar.games.valley.movement.soft_jumps import try_soft_jump
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Assault, Piece
from sinaiwar.hexes import Hex

MOST_SHOCK_COST = 3 * MP
MOST_POINTS = 3


def _refuse_taking_part(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    """What the Attack unit and an Assist both need (BCS 5.1c, 5.1i)."""
    if refusal := refuse_acting(position, piece) or refuse_on_forced_march(position):
        return refusal
    if effort(piece).finished:
        return Refusal(f"{position.name(piece)} is FINISHED", "BCS 3.4h")
    if piece.screen:
        return Refusal("A Screen cannot Attack or Assist", "BCS 4.6a")
    if not defenders(position, hex):
        return Refusal("Nothing in that hex can be Attacked", "BCS 5.0b")
    if piece.hex is None:
        if hex not in piece.entries:
            return Refusal("That is not its Entry Area", "BCS 6.3a")
        return None if assumed_objectives(position) else refuse_outside_zone(position, hex)
    if position.activation.snafu == "fail":
        return Refusal("There are no attacks after a failed SNAFU roll", "BCS 3.2k")
    if hex not in position.grid(piece.front).neighbours[piece.hex]:
        return Refusal("The defender must be adjacent", "BCS 5.1c")
    if position.over_stacked(piece):
        return Refusal("An over-stacked unit cannot Attack or Assist", "BCS 4.2b")
    afloat = position.lands[piece.front].is_water(piece.hex)
    return refuse_outside_zone(position, hex) or (
        None if afloat else tether.must_move(position, piece)
    )


def _refuse_entry(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    """BCS 5.1c, 5.1i: it must be able to move into the defender's hex."""
    ground, mode = position.ground(piece.front), position.mode(piece)
    if piece.hex is None:
        if not ground.can_stand(hex, mode):
            return Refusal("It could not enter that hex", "BCS 5.1c")
        if assumed_objectives(position):
            return None
    elif refusal := barrage.refuse_unless_adjacent(position, piece.hex, hex):
        return refusal
    elif not position.values(piece).ma or hex not in ground.exits(piece.hex, mode):
        return Refusal("It could not move into that hex", "BCS 5.1c")
    if hex in steps_for(position, piece).around.closed:
        return Refusal("To take a victory hex, an OBJ marker must be in it", "BCS 3.3a")
    return None


def _refuse_leading(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    if refusal := _refuse_taking_part(position, piece, hex) or _refuse_entry(position, piece, hex):
        return refusal
    strayed = effort(piece).moved and not in_command(position, piece) and not effort(piece).held_at
    strayed &= not position.uses(Variant.LOOSE_RADIUS)
    if strayed and distance_to_hq(position, piece, hex) >= distance_to_hq(position, piece):
        return Refusal(
            "Out of Command, a unit that moves may attack only toward its HQ", "BCS 1.4e"
        )
    return None


def refuse_attack(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    if not position.values(piece).arrow:
        return Refusal("A Regular Attack needs an Assault Arrow", "BCS 5.1h")
    if hex in position.activation.attacked:
        return Refusal("A hex takes only one Regular Attack in an Activation", "BCS 5.1g")
    return _refuse_leading(position, piece, hex)


def refuse_shock(position: Position, piece: Piece, hex: Hex) -> Refusal | None:
    """BCS 5.1m."""
    values = position.values(piece)
    able = values.arrow or values.av_type in ("red", "light") or position.has(piece, "breakthrough")
    if values.ma_type != "tac" or not able:
        return Refusal("This unit cannot Shock Attack on the side that it shows", "BCS 5.1m")
    if refusal := (
        refuse_while_towing(position, piece)
        or tether.refuse_fire_event(position, piece)
        or refuse_moving(position, piece)
        or _refuse_leading(position, piece, hex)
    ):
        return refusal
    if remaining(position, piece) < MP:
        return Refusal("A Shock Attack needs a Movement Point in hand", "BCS 5.1m")
    if av_units(position, hex, other(piece.side)):
        return Refusal("A hex with AV or Support cannot be Shocked", "BCS 5.1m")
    cost = position.ground(piece.front).exits(piece.hex or hex, position.mode(piece))[hex]
    if cost.quarters > MOST_SHOCK_COST:
        return Refusal("The hex costs more than 3 MPs to enter", "BCS 5.1m")
    return None


def assists(position: Position, attacker: Piece, hex: Hex) -> list[Piece]:
    """BCS 5.1i, 6.3a."""
    grid = position.grid(attacker.front)

    def beside(piece: Piece) -> bool:
        if piece.hex is None or attacker.hex is None:
            return piece.hex == attacker.hex and piece.place == "waiting"
        return grid.distance(piece.hex, attacker.hex) <= 1

    return [
        piece
        for piece in position.members(position.active)
        if piece is not attacker
        and beside(piece)
        and not position.values(piece).unprepared
        and not refuse_while_towing(position, piece)
        and not _refuse_taking_part(position, piece, hex)
    ]


def _may_barrage(position: Position, hex: Hex) -> bool:
    """BCS 5.4d, 6.1b iii: an Urban hex can always be Suppressed."""
    return hex not in position.activation.barraged or urban.is_urban(position, hex)


def salvos(position: Position, assault: Assault) -> list[Salvo]:
    """BCS 5.1d, 5.4h: the Barrages that could go with this attack."""
    hex, activation = assault.hex, position.activation
    if not _may_barrage(position, hex):
        return []
    off_map = position.state.pieces[assault.attacker].hex is None
    members = position.members(position.active)
    spotted = off_map or any(not barrage.refuse_spotter(position, piece, hex) for piece in members)
    arty = activation.arty if spotted else 0
    air = (
        barrage.air_points_for(position, hex)
        if spotted or not barrage.air_needs_spotter(position, hex)
        else 0
    )
    return [
        Salvo(guns, points - guns)
        for points in range(1, (1 if assault.shock else MOST_POINTS) + 1)
        for guns in range(points, -1, -1)
        if guns <= arty and points - guns <= air
    ]


def salvo_of(option: Option) -> Salvo:
    arty, _, air = (option.word or "0+0").partition("+")
    return Salvo(int(arty), int(air))


def _decision(
    play: Play, assault: Assault, topic: str, prompt: str, options: list[Option], routine: str
) -> Decision:
    attacker = play.state.pieces[assault.attacker]
    hexes = tuple(filter(None, (attacker.hex, assault.hex)))
    rule = "BCS 5.1i" if topic == "assist" else "BCS 5.1d"
    return Decision(
        attacker.side,
        topic,
        prompt,
        rule,
        tuple(options),
        default=options[0],
        hexes=hexes,
        routine=routine,
    )


async def _name_defender(play: Play, assault: Assault) -> None:
    units = attack_odds.stoutest(play, assault)
    prompt = f"{assault.hex} is attacked. Which unit leads the defense?"
    routine = "Which unit leads a defense"
    defender = await pick_piece(play, units[0].side, "defender", prompt, "BCS 5.1b", units, routine)
    fog.reveal(play, [defender])
    assault.defender = defender.id


async def _name_attackers(play: Play, assault: Assault) -> None:
    """BCS 5.1b: the attacker settles on his units once he knows who defends."""
    may_change, active = len(defenders(play, assault.hex)) > 1, play.active
    unseen = fog.hides_units(play, play.grid(active.front).neighbours[assault.hex], active.side)
    while True:
        attacker = play.state.pieces[assault.attacker]
        options = [
            Option("assist", piece.id, label=f"Assist: {play.name(piece)}", manner="pick")
            for piece in assists(play, attacker, assault.hex)
        ]
        options.append(Option("alone", label="No Assist"))
        options += [
            Option("lead", word=piece.id, label=f"Attack with {play.name(piece)} instead")
            for piece in play.members(play.active)
            if may_change
            and piece is not attacker
            and piece.effort
            and not refuse_attack(play, piece, assault.hex)
        ]
        prompt = f"Who Assists {play.name(attacker)}?"
        choice = await ask(
            _decision(play, assault, "assist", prompt, options, "Which unit Assists an attack"),
            always=unseen,
        )
        if choice.verb != "lead":
            assault.assist = choice.piece
            return
        assault.attacker, may_change = choice.word or "", False


async def _prepare_by_fire(play: Play, assault: Assault) -> Salvo:
    """Fire the attack's Barrage, and return it if it was for Suppression."""
    possible = salvos(play, assault)
    heavy = [] if assault.hex in play.activation.barraged else possible
    options = [
        *(
            Option("suppress", word=f"{s.arty}+{s.air}", label=f"Suppress with {s}")
            for s in possible
            if sum(s) == 1
        ),
        Option("no_barrage", label="No Barrage"),
        *(Option("destroy", word=f"{s.arty}+{s.air}", label=f"Destroy with {s}") for s in heavy),
    ]
    prompt = f"Choose the Barrage for the attack on {assault.hex}."
    decision = _decision(
        play, assault, "attack_barrage", prompt, options, "The Barrage for an attack"
    )
    # Whether an Air Point is left is a secret (BCS 1.10), so the pause cannot depend on it.
    choice = await ask(decision, always=_may_barrage(play, assault.hex))
    salvo = salvo_of(choice)
    if choice.verb == "suppress":
        barrage.spend(play, assault.hex, salvo, suppression=True)
        return salvo
    if choice.verb == "destroy":
        await barrage.destruction_barrage(play, assault.hex, salvo)
    return NO_SALVO


async def attack(play: Play, attacker: Piece, hex: Hex, *, shock: bool) -> None:
    """BCS 5.1b."""
    activation, pieces = play.activation, play.state.pieces
    assault = activation.assault = Assault(attacker.id, hex, shock)
    strain(play, "attack")
    if shock:
        softened = effort(attacker).softened
        tether.hold_hq(play, attacker)
        spend_fire_event(play, attacker)
        effort(attacker).softened = softened
        fog.reveal(play, [attacker])
    else:
        end_move(play)  # Saggers return before the defense is chosen (VoT 3.2d)
    await _name_defender(play, assault)
    if not shock:
        await _name_attackers(play, assault)
        if not urban.is_urban(play, hex):  # BCS 6.1b iv
            activation.attacked.append(hex)
    team = [pieces[id] for id in (assault.attacker, assault.assist) if id]
    fog.reveal(play, team)
    if not shock:
        for piece in team:
            if not effort(piece).stopped:
                tether.hold_hq(play, piece)
            effort(piece).finished = True  # BCS 5.1j
    support_dropped = await stand_off.offer_shot(play, team[0], defenders(play, hex))
    suppression = await _prepare_by_fire(play, assault) if defenders(play, hex) else NO_SALVO
    if defenders(play, hex):
        if not pieces[assault.defender or ""].hex:
            await _name_defender(play, assault)
        await _resolve(play, assault, suppression)
    if support_dropped:  # BCS 6.5
        team[0].holding_fire = False
    if _may_advance(play, team[0], hex) and not defenders(play, hex):
        await _advance(play, team, hex)
    activation.assault = activation.hard_jump = None
    await urban.change_control(play, team[0])
    if shock and attacker.effort:
        attacker.effort.softened = None  # BCS 5.1o iii
        if play.lands[attacker.front].is_water(where(attacker)):
            attacker.effort.finished = True  # VoT 1.4a: it cannot swim away, and so is lost
        if fire_events_left(play, attacker) <= 0:
            return_saggers(play)


def _may_advance(position: Position, attacker: Piece, hex: Hex) -> bool:
    """BCS 6.1b ii."""
    in_streets = urban.is_urban(position, hex) or urban.is_urban(position, attacker.hex)
    return bool(attacker.steps) and not in_streets


async def _resolve(play: Play, assault: Assault, suppression: Salvo) -> None:
    pieces, hex = play.state.pieces, assault.hex
    attacker, defender = pieces[assault.attacker], pieces[assault.defender or ""]
    start = attacker.hex or hex
    listed = attack_odds.modifiers(play, assault, suppression)
    dice = await roll(2)
    result = attack_odds.result(play, assault, sum(dice) + total(listed))
    verb = "Shocks" if assault.shock else "attacks"
    play.log(
        f"{play.name(attacker)} {verb} {play.name(defender)}: {result.reading[0]}",
        "BCS 5.1m" if assault.shock else "BCS 5.1h",
        attacker.side,
        attacker.hex,
        hex,
        detail=odds.arithmetic(dice, total(listed)),
        cells=(play.charts["combat"].rolled(sum(dice) + total(listed)),),
        dice=dice,
        modifiers=tuple(listed),
        kind="combat",
    )
    play.activation.assault = None
    lose_steps(play, attacker, result.attacker_loss, "BCS 5.1f")
    lose_steps(play, defender, min(result.defender_loss, 1), "BCS 5.1f")
    for _ in range(result.defender_loss - 1):
        await _take_further_loss(play, defender, defenders(play, hex))
    kind: Kind = "automatic" if result.retreat == "automatic" else "situational"
    if kind == result.retreat and (attacker.steps or kind == "automatic"):  # BCS 5.5d
        jumps = _may_advance(play, attacker, hex) and may_jump(play, attacker)
        if jumps and will_clear(play, defenders(play, hex), kind, start):
            await try_soft_jump(play, hex)  # BCS 4.7i: before the units retreat
        await retreat(play, defenders(play, hex), kind, start)
    if result.traffic and not defenders(play, hex):
        place_traffic(play, hex)


async def _take_further_loss(play: Play, leader: Piece, stack: list[Piece]) -> None:
    """BCS 5.1f: it falls on the rest of the stack, if the Action Rating unit is not alone."""
    others = sorted((unit for unit in stack if unit is not leader), key=lambda unit: -unit.steps)
    if units := others or stack:
        prompt = "Which unit takes the further loss?"
        routine = "Which defender takes a further loss"
        unit = await pick_piece(play, leader.side, "loss", prompt, "BCS 5.1f", units, routine)
        lose_steps(play, unit, 1, "BCS 5.1f")


def _stops_on_entry(position: Position, piece: Piece, hex: Hex) -> bool:
    """BCS 5.1m ii: a road lets a Shock Attack into STOP terrain, but does not lift the STOP."""
    if piece.hex is None:
        return False
    ground, mode = position.ground(piece.front), position.mode(piece)
    ways = (ground.exits(piece.hex, mode)[hex], ground.across_country(piece.hex, hex, mode))
    return any(way.stop for way in ways if way)


async def _advance(play: Play, team: list[Piece], hex: Hex) -> None:
    """BCS 5.6: the Attack unit must; an Assist that was stacked with it may."""
    attacker = team[0]
    followers = [p for p in team[1:] if p.hex == attacker.hex and not _refuse_entry(play, p, hex)]
    for piece in (attacker, *followers):
        name, rule = play.name(piece), "BCS 5.6a" if piece is attacker else "BCS 5.6b"
        if hex in zones_for(play, piece).staff and not may_jump(play, piece):
            play.log(
                f"{name} cannot Jump, and so cannot advance", "BCS 4.7d", piece.side, piece.hex
            )
            continue
        if bridges.holds_back(play, piece, hex):
            text = f"{name} must stay with its bridge, and so cannot advance"
            play.log(text, "VoT 1.4c", piece.side, piece.hex)
            continue
        prompt, routine = f"Does {name} advance too?", "Whether an Assist advances"
        if piece is not attacker and not await confirm(
            piece, "advance", prompt, rule, "Advance", "Stay", routine
        ):
            continue
        effort(piece).stopped |= _stops_on_entry(play, piece, hex)
        await advance(play, piece, hex, rule)
