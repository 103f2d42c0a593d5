"""The Bombardment Phase (3.3.3, 10.2)."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.asking import ask_regardless, choose, count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import defences
from sinaiwar.games.crisis.basics import appearances, supply
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.combat import hits
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Barrage, Piece, Task
from sinaiwar.hexes import Hex

MOST_GUNS = MOST_STRENGTH = 3


def ready_guns(position: Position, side: str) -> list[Piece]:
    guns = (p for p in position.on_map(side) if position.kind(p).range and not p.fired)
    return [gun for gun in guns if supply.is_ready(position, gun)]


def _range_to(position: Position, gun: Piece, hex: Hex, target: str) -> int:
    bridge = position.state.bridges.get(target.removeprefix(hits.BRIDGE))
    hexes = bridges.ends(bridge) if bridge else [hex]
    return min(position.grid.distance(where(gun), each) for each in hexes)


def in_range(position: Position, guns: Sequence[Piece], hex: Hex, target: str) -> list[Piece]:
    return [g for g in guns if _range_to(position, g, hex, target) <= position.kind(g).range]


def _factor(position: Position, gun: Piece, hex: Hex, target: str) -> int:
    beyond_mortars = position.has(gun, "mortars") and _range_to(position, gun, hex, target) > 1
    return min(position.combat(gun), 1) if beyond_mortars else position.combat(gun)  # 10.2.1


def strength(position: Position, barrage: Barrage) -> int:
    factors = (
        _factor(position, g, barrage.hex, barrage.target) for g in position.pieces(barrage.guns)
    )
    return min(sum(factors), MOST_STRENGTH)


def modifiers(position: Position, barrage: Barrage) -> list[Modifier]:
    dark = [position.modifier("night_fire")] * position.night
    return [*hits.modifiers(position, barrage.target, barrage.hex), *dark]


def propose(position: Position, side: str, hex: Hex, target: str) -> Barrage:
    """No more guns than reach the greatest strength, and those of the shortest range."""
    barrage, able = (
        Barrage(side, hex, target, []),
        in_range(position, ready_guns(position, side), hex, target),
    )
    able.sort(key=lambda gun: (position.kind(gun).range, -_factor(position, gun, hex, target)))
    for gun in able[:MOST_GUNS]:
        if strength(position, barrage) < MOST_STRENGTH:
            barrage.guns.append(gun.id)
    return barrage


def _targets(position: Position, side: str) -> Iterator[Option]:
    guns, enemy = ready_guns(position, side), other(side)
    covered = {h for gun in guns for h in position.land.disc(where(gun), position.kind(gun).range)}
    hexes = sorted(covered.intersection(position.stacks[enemy]))
    found = [(hex, word) for hex in hexes for word in hits.ground_targets(position, side, hex)]
    found += [(h, hits.SITE) for h in defences.standing_sites(position, enemy) if h in covered]
    found += [aim for aim in hits.bridge_targets(position, side) if in_range(position, guns, *aim)]
    for hex, target in found:
        label = f"Bombard {hits.offer(position, side, hex, target)}"
        yield Option("bombard", None, hex, target, label, "strike")


def _could_bombard(position: Position, side: str) -> bool:
    hexes = [*position.stacks[other(side)], *defences.standing_sites(position, other(side))]
    hexes += [hex for hex, _ in hits.bridge_targets(position, side)]
    return appearances.could_shell(position, side, hexes)


async def phase(play: Play, task: Task) -> bool:
    if play.state.barrage:
        await _plan(play, play.state.barrage)
        return False
    options = (Option("done", label="End bombardment"), *_targets(play, task.side))
    hint = "Click a bracketed hex. Guns that bombard give no Support in the Ground Combat Phase."
    choice = await (ask_regardless if _could_bombard(play, task.side) else ask)(
        Decision(task.side, "bombardment", "Bombard?", "3.3.3", options, hint, options[0])
    )
    if choice.verb == "bombard":
        play.state.barrage = propose(play, task.side, choice.hex or "", choice.word or "")
    return choice.verb == "done"


async def _plan(play: Play, barrage: Barrage) -> None:
    options = [Option("fire", label="Fire")] * bool(barrage.guns) + [
        Option("cancel", label="Cancel")
    ]
    for gun in in_range(play, ready_guns(play, barrage.side), barrage.hex, barrage.target):
        if gun.id in barrage.guns:
            options.append(
                Option("gun", gun.id, label=f"Hold back {play.name(gun)}", manner="pick")
            )
        elif len(barrage.guns) < MOST_GUNS:
            options.append(Option("gun", gun.id, label=f"Add {play.name(gun)}", manner="pick"))
    prompt = f"Bombard {hits.label(play, barrage.target)} in {barrage.hex}"
    hint = f"{count(len(barrage.guns), 'unit')} firing. Click one to add it or hold it back."
    choice = await choose(
        barrage.side, "barrage", prompt, "10.2", options, hexes=[barrage.hex], hint=hint
    )
    if choice.piece:
        kept = [id for id in barrage.guns if id != choice.piece]
        barrage.guns = kept if choice.piece in barrage.guns else [*kept, choice.piece]
        return
    play.state.barrage = None
    if choice.verb == "fire":
        await _fire(play, barrage)


async def _fire(play: Play, barrage: Barrage) -> None:
    side, hex, target, guns = barrage.side, barrage.hex, barrage.target, play.pieces(barrage.guns)
    play.clerk.reveal()
    if hits.is_futile(play, side, hex, target):
        play.log(
            f"There is no such target in {hex}; the guns hold their fire",
            "10.2.3",
            side,
            hexes=[hex],
        )
        return
    power, found, dice = strength(play, barrage), modifiers(play, barrage), await roll()
    scored = hits.scored(play, target, power, sum(dice) + total(found))
    for gun in guns:
        gun.fired = True
        play.clerk.cite(*["10.2.1"] * (_factor(play, gun, hex, target) < play.combat(gun)))
    play.log(
        f"Bombardment of {hits.label(play, target)} in {hex}: {hits.told(scored)}",
        "10.2.2", side, hexes=[guns[0].hex, hex], dice=dice, modifiers=found, kind="combat",
        detail=f"strength {power}: {play.names(guns)}", cells=hits.cells(play, target, power),
    )  # fmt: skip
    await hits.apply(play, side, hex, target, scored, "10.2.3")
