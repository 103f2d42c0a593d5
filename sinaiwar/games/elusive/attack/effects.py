"""Damage to things on the ground (18)."""

from math import ceil

from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.attack.targets import PROFILE_RULES, Prey
from sinaiwar.games.elusive.flights import airfields, counters, sheets
from sinaiwar.games.elusive.position import ARMY, Play, d10, log_of
from sinaiwar.games.elusive.state import (
    ARAB,
    DAMAGED,
    DESTROYED,
    HEAVY,
    LOST,
    SLIGHT,
    SOUND,
    Flight,
    Site,
    Target,
)
from sinaiwar.hexes import Hex

DAMAGE_NAMES = ("no effect", "slight damage", "heavy damage", "destroyed")


def _is_populous(play: Play, hex: Hex) -> bool:
    """18.3. A scenario may count its major targets as towns."""
    major = any(target.hex == hex and target.major for target in play.state.targets.values())
    return hex in play.sky.urban or (major and play.special("collateral") is not None)


async def roll_damage(
    play: Play, name: str, hex: Hex, success: int, *, weak: bool = False, told: str = ""
) -> int:
    """18.2, 18.3. If only one side is `told`, the other learns only of collateral damage."""
    if not (success or _is_populous(play, hex)):
        return 0
    dice = await d10(2, secret=bool(told))
    result = play.look_up("damage", sum(dice), str(success))
    damage = max("-SHT".index(result[0]) - weak, 0)
    play.log(
        f"{name}: {DAMAGE_NAMES[damage]}", "18.2", told or None, spots=[hex], dice=dice,
        detail=f"success {success}" + ", by Shrike" * weak, secret=bool(told),
        cells=play.rolled("damage", sum(dice), str(success)),
        loss=DAMAGE_NAMES[damage].capitalize() * bool(damage),
    )  # fmt: skip
    if "*" in result and _is_populous(play, hex):
        rule, text = play.special("collateral"), f"Collateral damage in {hex}"
        play.state.collateral.append(hex)
        play.log(text, "18.3", spots=[hex])
        play.score(ARAB, rule.value if rule else play.worth("collateral"), text)
    return damage


async def strike(
    play: Play, flight: Flight, prey: Prey, success: int, *, weak: bool = False
) -> None:
    """18.1."""
    state, target = play.state, prey.target
    play.clerk.cite("18", "18.1")
    state.first_blood = True
    for each in state.targets.values():
        if each.hex == prey.hex and each.side == flight.side:
            each.attacked = state.turn
    if target:
        target.struck = True
    if target and target.kind == "structure" and success:
        target.successes.append(success)
        return
    # 29.43: in a campaign the attacker does not learn what became of a runway until he has looked.
    unseen = bool(prey.is_runway and play.scenario.campaign and success)
    told = other(flight.side) * unseen
    damage = await roll_damage(play, prey.name, prey.hex, success, weak=weak, told=told)
    if target:
        target.damage, target.assessed = max(target.damage, damage), target.assessed and not unseen
    if prey.is_runway and damage:
        state.closed[prey.hex] = max(state.closed.get(prey.hex, 0), damage)
        play.log(f"The airfield in {prey.hex} is closed", "9.11", told or None, secret=unseen)
    elif prey.site and damage:
        harm_site(play, prey.site, damage)
    elif prey.flight and damage:
        _harm_parked(play, flight.side, prey.flight, damage)


def harm_site(play: Play, site: Site, damage: int) -> None:
    """18.2."""
    play.clerk.cite(PROFILE_RULES.get(site.kind, "27.2" if site.kind in ARMY else ""))
    if site.kind == "aaa" or (site.kind in ("gun_dish", *ARMY) and damage == SLIGHT):
        site.suppression = max(site.suppression, damage)
        play.clerk.cite("18.21")
    elif site.kind in ARMY:
        kinds = (*ARMY, "gun_dish") if damage == DESTROYED else ARMY
        for unit in play.sites(site.side, *kinds):
            if unit.hex == site.hex:
                _knock_out(play, unit, damage)
    else:
        _knock_out(play, site, damage)


def _knock_out(play: Play, site: Site, damage: int) -> None:
    site.damage = max(site.damage, damage)
    site.on, site.lock, site.full = False, "", False
    if site.kind in ("sam", *ARMY):  # 14.62
        site.suppression = max(site.suppression, damage)
    for target in play.state.targets.values():
        if target.site == site.id:
            target.damage, target.struck = max(target.damage, damage), True
    if site.damage == DESTROYED and site.dummy:
        rule = "15.14" if site.dummy == "site" else "15.15"
        play.log(f"{play.name(site)} was a dummy", rule, site.side, spots=[site.hex])


def _harm_parked(play: Play, attacker: str, flight: Flight, damage: int) -> None:
    sheet = log_of(flight)
    if sheet.dummy:
        counters.remove_dummy(play, flight, "hit on the ground")
        return
    sheet.deeds.append(airfields.HIT_ON_THE_GROUND)
    alive = [index for index, state in enumerate(sheet.aircraft) if state != LOST]
    burnt = {SLIGHT: 0, HEAVY: ceil(len(alive) / 2), DESTROYED: len(alive)}[damage]
    play.state.commands[flight.side].aircraft_lost += burnt
    for index in alive[:burnt]:
        sheet.aircraft[index] = LOST
    whole = [index for index in alive[burnt:] if sheet.aircraft[index] == SOUND]
    for index in whole[: 1 if damage == SLIGHT else None]:
        sheet.aircraft[index] = DAMAGED
    text = f"{burnt} of {play.name(flight)}'s aircraft destroyed on the ground"
    grounded = f"{play.name(flight)} is damaged on the ground"
    loss = f"−{burnt}" if burnt else "Damaged"
    play.log(text if burnt else grounded, "9.12", attacker, spots=[flight.spot], loss=loss)
    if rule := play.special("ground_kills", attacker):
        play.score(attacker, burnt * rule.value, text, "28.1", parked=flight.id)
    elif flight.stage == "down":
        play.score(attacker, burnt * play.worth(f"{flight.side}_aircraft"), text, parked=flight.id)
    if not sheets.flying(sheet):
        counters.take_off_map(play, flight)
        flight.place = "gone"


async def assess(play: Play, target: Target) -> None:
    """18.1c."""
    successes, target.successes, target.assessed = target.successes, [], True
    for success in successes:
        damage = await roll_damage(play, target.name, target.hex, success)
        target.damage = max(target.damage, damage)


async def lift_suppression(play: Play) -> None:
    """18.21."""
    for site in play.sites():
        if site.suppression:
            lifts, dice = await play.test("suppression")
            site.suppression *= not lifts
            text = f"{play.name(site)} {'recovers' if lifts else 'is still suppressed'}"
            cells = play.tested("suppression")
            play.log(text, "18.21", site.side, spots=[site.hex], dice=dice, cells=cells)
