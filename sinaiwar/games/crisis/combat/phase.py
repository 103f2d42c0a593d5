"""The Ground Combat Phase and the Exploitation Combat Segment: one battle after another (9.2)."""

from collections.abc import Awaitable, Callable, Iterator

from sinaiwar.engine.asking import ask_regardless, choose, confirm, count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import missions
from sinaiwar.games.crisis.basics import appearances, commanders
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.combat import (
    ambush,
    antitank,
    obligations,
    proposal,
    results,
    snafu,
    support,
)
from sinaiwar.games.crisis.movement import phase as movement
from sinaiwar.games.crisis.movement import reserves
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Battle, Task


def defenders(position: Position, battle: Battle) -> list[str]:
    return [piece.id for hex in battle.hexes for piece in position.at(hex, other(battle.side))]


def options(position: Position, side: str) -> list[Option]:
    """The attacks that are owed come first."""
    owed, hexes = obligations.owed_hexes(position, side), obligations.open_hexes(position, side)
    owed += [obligations.dues(position, p)[0] for p in obligations.debtors(position, side)]
    hexes.sort(key=lambda hex: hex not in owed)
    attacks = [Option("attack", None, hex, label=f"Attack {hex}", manner="pick") for hex in hexes]
    return attacks if owed else [Option("done", label="End combat"), *attacks]


async def step(play: Play, task: Task) -> bool:
    if battle := play.state.battle:
        await _STAGES[battle.stage](play, battle)
        return False
    listed, owed = options(play, task.side), len(obligations.owed_hexes(play, task.side))
    must = listed[0].verb == "attack"
    prompt = "Choose your next attack" if must else "Attack, or end the combat"
    hint = f"{count(owed, 'hex')} outlined in red must be attacked. " * bool(owed)
    hint += "Click a lit enemy hex."
    rule = "3.3.4" if task.word == "Ground Combat" else "3.3.6"
    hexes = (listed[0].hex or "",) * must
    decision = Decision(
        task.side, "combat", prompt, rule, tuple(listed), hint, listed[0], hexes=hexes,
        formality=must and len(listed) == 1,
    )  # fmt: skip
    choice = await ask(decision, always=must)
    if choice.hex:
        play.state.battle = proposal.propose(play, task.side, choice.hex)
    return choice.verb == "done"


def _edits(position: Position, battle: Battle) -> Iterator[Option]:
    side, units = battle.side, position.pieces(battle.attack.units)
    around = (p for hex in battle.hexes for p in obligations.attackers(position, side, hex))
    for piece in {each.id: each for each in (*units, *around)}.values():
        verb = "stands aside" if piece in units else "joins the attack"
        yield Option("unit", piece.id, label=f"{position.name(piece)} {verb}", manner="pick")
    near = (hex for unit in units for hex in obligations.targets(position, unit))
    for hex in dict.fromkeys((*battle.hexes, *near)):
        if [hex] != battle.hexes:
            label = f"Leave {hex} out" if hex in battle.hexes else f"Attack {hex} too"
            yield Option("target", None, hex, label=label, manner="pick")
    yield from support.offers(position, battle, side)


def _toggled(items: list[str], item: str) -> list[str]:
    return [each for each in items if each != item] if item in items else [*items, item]


async def _declaration(play: Play, battle: Battle) -> None:
    side, units = battle.side, play.pieces(battle.attack.units)
    refusal = obligations.refuse(play, units, battle.hexes)
    choices = [Option("declare", label="Attack")] * (refusal is None)
    choices += [Option("cancel", label="Cancel"), *_edits(play, battle)]
    hint = f"{proposal.roll_call(play, battle)}. Click a counter to add or drop it."
    hint = f"Not yet: {refusal}" if refusal else hint
    prompt = f"Attack {', '.join(battle.hexes)} with {count(len(units), 'unit')}"
    focus = [*(unit.hex for unit in units[:1]), *battle.hexes]
    choice = await choose(side, "declaration", prompt, "9.2.1", choices, hexes=focus, hint=hint)
    if choice.verb == "cancel":
        play.state.battle = None
    elif choice.verb == "declare":
        _declare(play, battle)
    elif choice.verb in ("unit", "target"):
        if choice.hex:
            battle.hexes = _toggled(battle.hexes, choice.hex)
        else:
            battle.attack.units = _toggled(battle.attack.units, choice.piece or "")
        proposal.suggest_support(play, battle)
    else:
        support.toggle(battle, side, choice)


def _declare(play: Play, battle: Battle) -> None:
    units = play.pieces(battle.attack.units)
    for unit in (*units, *map(play.head, units)):
        unit.shown = True
    text = f"{play.names(units)} attack{'s' * (len(units) == 1)} {', '.join(battle.hexes)}"
    play.log(text, "9.2.1", battle.side, hexes=[units[0].hex, *battle.hexes])
    play.clerk.cite("9.0")
    support.commit(play, battle, battle.side)
    play.state.attacks = [*play.state.attacks, list(battle.attack.units)]
    battle.defence.units, battle.stage = defenders(play, battle), "attack_air"


async def _attack_air(play: Play, battle: Battle) -> None:
    if await missions.close_support(play, battle, battle.side):
        support.suggest(play, battle, other(battle.side))
        battle.stage = "support"


async def _support(play: Play, battle: Battle) -> None:
    side = other(battle.side)
    choices = (Option("done", label="Defend"), *support.offers(play, battle, side))
    hint = "All that you have is marked. Click a gun or Commander to add or drop it."
    choice = await (ask_regardless if appearances.could_support_defence(play, battle) else ask)(
        Decision(
            side, "support", f"Support the defence of {', '.join(battle.hexes)}", "9.2.1", choices,
            hint, choices[0], hexes=tuple(battle.hexes), routine="Supporting a defence",
        )
    )  # fmt: skip
    if choice.verb == "done":
        support.commit(play, battle, side)
        battle.stage = "defence_air"
    else:
        support.toggle(battle, side, choice)


async def _defence_air(play: Play, battle: Battle) -> None:
    if await missions.close_support(play, battle, other(battle.side)):
        battle.stage = "snafu"


async def _snafu(play: Play, battle: Battle) -> None:
    await snafu.check(play, battle)
    battle.stage, side = "antitank", other(battle.side)
    barred = "R" in snafu.read(battle.defence.snafu).flags
    if not barred and appearances.could_send_reserves(play, battle):
        able = reserves.for_combat(play, battle, side).values()
        movement.open(play, side, "combat", dict.fromkeys(p.id for each in able for p in each))
        battle.stage = "reserve"


async def _reserve(play: Play, battle: Battle) -> None:
    if not await movement.step(play):
        return
    sent = [p for p in play.pieces(play.movement.movers) if p.effort and p.effort.hexes]
    movement.close(play)
    attacking = {piece.hex for piece in play.pieces(battle.attack.units)}
    zoc = front(play, battle.side).zoc
    engaged = [
        p for p in sent if p.hex in battle.hexes or attacking.intersection(zoc.get(p.hex or "", ()))
    ]
    joined = play.with_loads(engaged)
    if joined:
        play.log(
            f"{play.names(joined)} joins the defence", "8.1", joined[0].side, hexes=[joined[0].hex]
        )
        battle.defence.units = [*battle.defence.units, *(piece.id for piece in joined)]
        snafu.judge(play, battle.defence, joined)
    for piece in joined:
        piece.shown, units = True, play.pieces(battle.defence.units)
        if play.arm(piece) == "commander" and not battle.defence.leader:  # noqa: SIM102
            if commanders.may_lead(play, piece, units) and await confirm(
                piece.side, "late_leader", f"Does {play.name(piece)} lead?", "8.1", ("Yes", "No")
            ):
                support.lead(play, battle, piece)
    battle.stage = "antitank"


async def _antitank(play: Play, battle: Battle) -> None:
    await ambush.meet_the_attack(play, battle)
    await antitank.step(play, battle)
    battle.stage = "result"


async def _result(play: Play, battle: Battle) -> None:
    await results.resolve(play, battle, ambush.on_the_run)
    for piece in play.pieces([*battle.attack.units, *battle.defence.units]):
        piece.fought = True
    for piece in play.state.pieces.values():
        piece.shown = False
    stacks = play.stacks[other(battle.side)].items()
    play.state.spent = sorted(hex for hex, stack in stacks if all(p.fought for p in stack))
    play.state.battle = None


_STAGES: dict[str, Callable[[Play, Battle], Awaitable[None]]] = {
    "declaration": _declaration,
    "attack_air": _attack_air,
    "support": _support,
    "defence_air": _defence_air,
    "snafu": _snafu,
    "reserve": _reserve,
    "antitank": _antitank,
    "result": _result,
}
