"""Commando ambushes (17.2)."""

from collections.abc import Sequence

from sinaiwar.engine.asking import ask_regardless, choose, confirm
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.combat import antitank, odds, results, snafu, support
from sinaiwar.games.crisis.combat.retreat import Rout, Ways, retreat
from sinaiwar.games.crisis.movement import effort
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Battle, Force, Piece
from sinaiwar.hexes import Hex

RIPOSTE = 3
"""MPs."""
DRIVEN_OFF = 2
"""Hexes."""


def lurking(position: Position, hex: Hex, side: str) -> list[Hex]:
    """The hexes from which this side's commandos may be watching one. It is open knowledge."""

    def shows_commandos(place: Hex) -> bool:
        stack = position.stacks[side].get(place)
        return bool(stack and position.has(stacking.top_unit(position, stack), "commando"))

    around = position.grid.neighbours[hex]
    near = [h for h in around if shows_commandos(h) and hex in position.land.zone(h, False)]
    return [hex] * shows_commandos(hex) + near


def _able(position: Position, hex: Hex, side: str) -> list[Piece]:
    stack = position.at(hex, side)
    alone = all(position.has(piece, "commando") for piece in stack)
    return [piece for piece in stack if alone and not piece.ambushed]


def modifiers(position: Position, commando: Piece, stack: Sequence[Piece]) -> list[Modifier]:
    hex, land = where(commando), position.land
    conditions = {
        "ambush_night": position.night,
        "ambush_cover": land.combat_modifier(hex) > 0,
        "ambush_escort": any(position.arm(piece) in ("infantry", "recon") for piece in stack),
        "ambush_open": not position.night and land.terrain[hex] in ("clear", "sand"),
    }
    return [position.modifier(id) for id, holds in conditions.items() if holds]


async def _volunteer(
    play: Play, commandos: Sequence[Piece], stack: Sequence[Piece]
) -> Piece | None:
    """By standing order, so that no pause shows that an ambush was passed up."""
    top = stacking.top_unit(play, stack)
    armour = play.arm(top) == "tank" or play.has(top, "mech")
    keen = [c for c in commandos if c.stance == "always" or (c.stance == "vehicles" and armour)]
    unsure = [commando for commando in commandos if commando.stance == "ask"]
    if keen or not unsure:
        return min(keen, key=lambda c: total(modifiers(play, c, [top])), default=None)
    options = [Option("ambush", word=c.id, label=f"Ambush with {play.name(c)}") for c in unsure]
    choice = await choose(
        unsure[0].side, "ambush", f"Ambush {play.name(top)}?", "17.2",
        [*options, Option("done", label="Let it pass")], hexes=[unsure[0].hex, top.hex],
    )  # fmt: skip
    return play.standing(choice.word or "")


async def _spring(
    play: Play, commando: Piece, stack: Sequence[Piece], battle: Battle | None
) -> bool:
    """Attempt an ambush and carry it out. Says whether the commando has got away."""
    found = modifiers(play, commando, stack)
    sprung, dice = await play.test("ambush", total(found))
    hex, commando.shown = where(stack[0]), True
    text = f"{play.name(commando)} {'ambushes' if sprung else 'fails to ambush'} the stack in {hex}"
    hexes, cells = [commando.hex, hex], play.tested("ambush")
    play.log(text, "17.2", commando.side, hexes=hexes, dice=dice, modifiers=found, cells=cells)
    play.clerk.cite("17.0", "17.1", "17.1.4")
    if not sprung:
        return False
    commando.ambushed = True
    escape = Rout(1, commando.side, on_the_run, unharmed=True)
    answers = ("Fire and slip away", "Fire at double strength, and stay")
    answers = ("Slip away", "Stay") if commando.antitank_used else answers
    leaves = bool(Ways(play, [commando], escape).steps(where(commando))) and await confirm(
        commando.side, "ambush_effect", f"{play.name(commando)} has its chance", "17.2.1", answers,
        hexes=[commando.hex, hex], routine="After an ambush",
    )  # fmt: skip
    play.clerk.cite("17.2.1")
    if not commando.antitank_used:  # 9.5: one shot a phase
        await antitank.fire(play, battle, [commando], stack, play.antitank(commando) * (2 - leaves))
    commando.antitank_used = True
    if leaves:
        await retreat(play, [commando], escape)
    return leaves


async def on_the_run(play: Play, heads: Sequence[Piece]) -> None:
    await waylay(play, heads, moving=False)


async def waylay(play: Play, heads: Sequence[Piece], *, moving: bool) -> None:
    """A stack has entered a hex. Only a `moving` one pays to strike back."""
    heads = [head for head in heads if head.hex]
    if not heads:
        return
    hex, enemy, stack = where(heads[0]), other(heads[0].side), play.with_loads(heads)
    posts = lurking(play, hex, enemy)
    if not posts:
        return
    play.clerk.reveal()
    play.clerk.cite("17.1.1")
    commandos = [piece for post in posts for piece in _able(play, post, enemy)]
    commando = await _volunteer(play, commandos, stack)
    if commando is None:
        return
    newly_seen = [piece for piece in (commando, *stack) if not piece.shown]
    for piece in newly_seen:
        piece.shown = True
    if not await _spring(play, commando, stack, None):
        await _strike_back(play, commando, [piece for piece in stack if piece.hex], moving)
    for piece in newly_seen:
        piece.shown = False


async def _strike_back(play: Play, commando: Piece, stack: Sequence[Piece], moving: bool) -> None:
    """17.2.2."""
    heads = [piece for piece in stack if not piece.carrier]
    fighters = [p for p in stack if play.combat(p) and not play.kind(p).defends_only]
    if not fighters or (moving and min(effort.points_left(play, h) for h in heads) < RIPOSTE):
        return
    side, hex, post = stack[0].side, where(stack[0]), where(commando)
    answers = (f"Attack it ({RIPOSTE} MPs)" if moving else "Attack it", "Press on")
    prompt = f"Attack {play.name(commando)}?"
    if not await confirm(side, "riposte", prompt, "17.2.2", answers, hexes=[hex, post]):
        return
    for head in heads if moving else ():
        effort.spend(play, head, RIPOSTE)
    battle = Battle(
        side, [post], Force([p.id for p in fighters]), Force([commando.id]), ambush=True
    )
    for each in (side, commando.side):
        await _back_up(play, battle, each, stack)
    await snafu.check(play, battle)
    play.clerk.cite("17.2.2")
    ours, theirs = await results.resolve(play, battle, on_the_run, stack)
    for leader in play.pieces([battle.attack.leader, battle.defence.leader]):
        leader.shown = leader in stack
    if hex == post and not ours.hexes and not theirs.hexes:
        await drive_off(play, hex, commando.side)


async def _back_up(play: Play, battle: Battle, side: str, stack: Sequence[Piece]) -> None:
    """Either side may name a Commander, but only guns in the ambushed stack give Support."""
    force, present = battle.force(side), {piece.id for piece in stack}
    support.suggest(play, battle, side)
    force.guns, force.hq = [id for id in force.guns if id in present], ""
    while True:
        offers = support.offers(play, battle, side)
        options = [Option("done", label="Attack" if side == battle.side else "Defend")]
        options += [each for each in offers if each.verb != "gun" or each.piece in present]
        decision = Decision(
            side, "riposte_support", f"Support in the combat at {battle.hexes[0]}", "17.2.2",
            tuple(options), "Click a gun or Commander to add or drop it.", options[0],
            hexes=tuple(battle.hexes), routine="Supporting a combat after an ambush",
        )  # fmt: skip
        choice = await (ask(decision) if side == battle.side else ask_regardless(decision))
        if choice.verb == "done":
            return support.commit(play, battle, side)
        support.toggle(battle, side, choice)


async def drive_off(play: Play, hex: Hex, side: str) -> None:
    """Commandos cannot stay in a hex with the enemy."""
    if hex in play.stacks[other(side)]:
        rout = Rout(DRIVEN_OFF, side, on_the_run, ignoring=hex)
        await retreat(play, play.at(hex, side), rout)


async def meet_the_attack(play: Play, battle: Battle) -> None:
    """Commandos that are attacked may ambush: one attempt on each attacking stack."""
    side, tried = other(battle.side), list[str]()
    while True:
        stacks = odds.by_hex(play.pieces(battle.attack.units))
        commandos = [p for hex in battle.hexes for p in _able(play, hex, side)]
        options = [
            Option("ambush", word=f"{c.id}>{hex}", label=f"{play.name(c)} ambushes {hex}")
            for c in commandos
            for hex in sorted(stacks, key=lambda h: not antitank.exposed(play, stacks[h]))
            if hex not in tried and c.id in battle.defence.units
            if hex in play.grid.neighbours[where(c)]
        ]
        if not options:
            return
        options.append(Option("done", label="No ambush"))
        choice = await ask_regardless(
            Decision(
                side, "defensive_ambush", "Attempt an ambush?", "17.2", tuple(options),
                default=options[0], hexes=tuple(battle.hexes), routine="Ambushing an attack",
            )
        )  # fmt: skip
        if choice.verb == "done":
            return
        id, _, hex = (choice.word or "").partition(">")
        tried.append(hex)
        if await _spring(play, play.state.pieces[id], stacks[hex], battle):
            battle.defence.units = [unit for unit in battle.defence.units if unit != id]
            play.state.pieces[id].fought = True
