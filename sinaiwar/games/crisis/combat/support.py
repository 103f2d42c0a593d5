"""What a side adds to a combat besides its units: artillery, a Commander and an HQ."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import command, commanders, supply
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.movement import reserves
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ARAB, Battle, Piece

MOST_GUNS = 3
_BUSY_LEVELS = ("army", "front")


def troops(position: Position, battle: Battle, side: str) -> list[Piece]:
    return position.pieces(battle.force(side).units)


def in_the_fight(position: Position, battle: Battle, gun: Piece) -> bool:
    return any(unit.hex == gun.hex for unit in troops(position, battle, gun.side))


def _serves(position: Position, gun: Piece, units: Sequence[Piece]) -> bool:
    """10.1, the two exceptions."""
    stripe = position.unit(gun).stripe
    hqs = [hq for hq in position.hqs(gun.side) if position.unit(hq).stripe == stripe]
    if gun.side == ARAB:
        return not stripe or any(position.unit(unit).stripe == stripe for unit in units)
    own = position.roster.units.get(position.unit(gun).hq)
    if own is None or position.roster.kinds[own.kind].level != "division":
        return True
    return any(command.covers(position, hq, where(unit)) for hq in hqs for unit in units)


def guns(position: Position, battle: Battle, side: str) -> list[Piece]:
    """Those that could give Support: the shortest in range first, to save the rest."""
    units = troops(position, battle, side)
    fighting = [unit for unit in units if position.arm(unit) != "commander"]
    if all(position.has(unit, "commando") for unit in fighting):  # 17.1.4
        return []
    foes = (
        {*battle.hexes}
        if side == battle.side
        else {p.hex for p in troops(position, battle, battle.side)}
    )
    zoc, hexes, able = front(position, other(side)).zoc, {where(unit) for unit in units}, []
    for gun in position.on_map(side):
        reach = position.kind(gun).range
        if (
            not reach
            or gun.fired
            or min(position.grid.distance(where(gun), h) for h in hexes) > reach
        ):
            continue
        present = gun.hex in hexes
        pinned = gun.hex in zoc and not (present and foes.intersection(zoc[where(gun)]))
        if pinned or (battle.ambush and not present) or not _serves(position, gun, fighting):
            continue
        if supply.in_supply(position, gun) and command.in_command(position, gun):
            able.append(gun)
    return sorted(able, key=lambda gun: position.kind(gun).range)


def hqs(position: Position, battle: Battle, side: str) -> list[Piece]:
    """9.1.2. First comes one with reserves to send, and then one that is not used up by it."""
    units = [p for p in troops(position, battle, side) if position.arm(p) != "commander"]
    if not units or command.judge(position, units)[0]:
        return []

    def able(hq: Piece) -> bool:
        stripes = ("", position.unit(hq).stripe)
        divided = side == ARAB and position.kind(hq).level == "division"
        return (
            not hq.commanded
            and all(command.covers(position, hq, where(unit)) for unit in units)
            and not (divided and any(position.unit(unit).stripe not in stripes for unit in units))
        )

    def rank(hq: Piece) -> tuple[bool, bool]:
        spare = any(
            p not in units and position.arm(p) != "artillery" and position.combat(p)
            for p in reserves.at_hand(position, hq)
        )
        return not spare, commands_once(position, hq)

    return sorted(filter(able, position.hqs(side)), key=rank)


def commands_once(position: Position, hq: Piece) -> bool:
    level = position.kind(hq).level
    return level in _BUSY_LEVELS or (level == "division" and hq.side != ARAB)


def _distant(position: Position, battle: Battle, ids: Sequence[str]) -> int:
    return sum(not in_the_fight(position, battle, gun) for gun in position.pieces(ids))


def suggest(position: Position, battle: Battle, side: str) -> None:
    """Fill in all the support that the side can give. It changes only `battle`."""
    force, units = battle.force(side), troops(position, battle, side)
    force.guns, force.leader, force.hq = [], "", ""
    if not units:
        return
    for gun in guns(position, battle, side):
        if _distant(position, battle, [*force.guns, gun.id]) <= MOST_GUNS:
            force.guns.append(gun.id)
    best = commanders.leaders(position, units)[:1]
    force.leader = next((each.id for each in best if position.unit(each).rating), "")
    force.hq = next((hq.id for hq in hqs(position, battle, side)), "")


def offers(position: Position, battle: Battle, side: str) -> Iterator[Option]:
    force, units = battle.force(side), troops(position, battle, side)
    for gun in guns(position, battle, side) if units else ():
        name = position.name(gun)
        if gun.id in force.guns:
            yield Option("gun", gun.id, label=f"Hold back {name}", manner="pick")
        elif _distant(position, battle, [*force.guns, gun.id]) <= MOST_GUNS:
            yield Option("gun", gun.id, label=f"Support with {name}", manner="pick")
    for each in commanders.leaders(position, units) if units else ():
        label = f"{position.name(each)} {'stands aside' if each.id == force.leader else 'leads'}"
        yield Option("leader", each.id, label=label, manner="pick")
    for hq in () if battle.ambush else hqs(position, battle, side):
        if hq.id != force.hq:
            yield Option("hq", hq.id, label=f"{position.name(hq)} commands", manner="pick")


def toggle(battle: Battle, side: str, option: Option) -> None:
    force, id = battle.force(side), option.piece or ""
    if option.verb == "gun":
        force.guns = [g for g in force.guns if g != id] if id in force.guns else [*force.guns, id]
    elif option.verb == "leader":
        force.leader = "" if force.leader == id else id
    else:
        force.hq = id


def commit(play: Play, battle: Battle, side: str) -> None:
    force = battle.force(side)
    for gun in play.pieces(force.guns):
        gun.fired = gun.shown = True
    if force.guns:
        firing = play.pieces(force.guns)
        play.log(f"In support: {play.names(firing)}", "10.1", side, hexes=[p.hex for p in firing])
    if leader := play.standing(force.leader):
        lead(play, battle, leader)
    if hq := play.standing(force.hq):
        hq.commanded, hq.shown = commands_once(play, hq), True
        play.clerk.cite("9.1.2")
    play.clerk.reveal()


def lead(play: Play, battle: Battle, commander: Piece) -> None:
    battle.force(commander.side).leader = commander.id
    commander.committed = commander.shown = True
    play.log(f"{play.name(commander)} leads", "5.3", commander.side, hexes=[commander.hex])
    play.clerk.cite("5.0")
