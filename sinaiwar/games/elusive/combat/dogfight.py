"""Maneuver, shots and the aftermath of air combat (11.3, 11.4, 13)."""

from collections.abc import Sequence
from typing import NamedTuple

from sinaiwar.engine.asking import count
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.elusive.asking import order, react
from sinaiwar.games.elusive.combat import shooting
from sinaiwar.games.elusive.combat.shooting import Volley
from sinaiwar.games.elusive.defences import flak, reaction
from sinaiwar.games.elusive.flights import counters, losses, sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS
from sinaiwar.games.elusive.geometry import distance, hexes_of
from sinaiwar.games.elusive.movement import forced
from sinaiwar.games.elusive.position import SIDE_NAMES, Play, Position, d10, log_of
from sinaiwar.games.elusive.state import ARAB, Flight
from sinaiwar.hexes import Hex

END_OF_SOVIET_DOCTRINE = 1973


class Fight(NamedTuple):
    defenders: list[Flight]
    """The flight that was attacked, and then any others of its wheel."""
    attacker_hex: Hex
    defender_hex: Hex
    surprise: bool
    slash: bool


def leader(defenders: Sequence[Flight]) -> Flight:
    """11.43: the flight that rolls for a wheel is the keenest of those that can shoot."""

    def merit(flight: Flight) -> tuple[bool, int]:
        sheet = log_of(flight)
        return bool(sheet.weapons and sheets.sound(sheet)), sheet.aggression or 0

    return max((flight for flight in defenders if not log_of(flight).dummy), key=merit)


def unit_name(position: Position, flight: Flight) -> str:
    """Which flight rolls for a wheel is a secret."""
    return f"{SIDE_NAMES[flight.side]} wheel" if flight.wheel else position.name(flight)


def column_for(position: Position, flight: Flight, *, attacking: bool, alone: bool = False) -> int:
    """11.31, 11.32."""
    sheet = log_of(flight)
    aircraft = sheets.sound(sheet)
    if alone or flight.wheel or sheet.disordered:
        return min(aircraft, 1)
    drilled = flight.side == ARAB and attacking and position.date.year < END_OF_SOVIET_DOCTRINE
    return (aircraft + 1) // 2 if drilled else aircraft


def maneuver_modifiers(
    position: Position, flight: Flight, enemy: Flight, spirit: int
) -> list[Modifier]:
    """11.31."""
    night, disordered = position.night, log_of(flight).disordered
    edge = 0 if night else sheets.rating(position, flight) - sheets.rating(position, enemy)
    return [
        Modifier(spirit, "Aggression", "11.31"),
        Modifier(edge, "Maneuver ratings", "11.31"),
        *position.modifiers(maneuver_disordered=disordered, maneuver_night=night),
    ]


async def _maneuver(
    play: Play, flight: Flight, enemy: Flight, column: int, extra: list[Modifier], fewer: int = 0
) -> int:
    sheet = log_of(flight)
    if not (column and sheet.weapons):
        # To the enemy this reads like a poor roll.
        text = _tally(play, flight, 0)
        why = "it has no weapon" if column else "all its aircraft are damaged"
        play.log(text, "11.31", flight.side, spots=[flight.spot], detail=why, cover=text)
        return 0
    spirit = await sheets.aggression(play, flight)
    modifiers = maneuver_modifiers(play, flight, enemy, spirit) + extra
    slow = flight.stage and sheets.rating(play, flight) == 1
    play.clerk.cite(
        *["11.42"] * bool(flight.climbs), *["23.31"] * play.night, *["9.15"] * bool(slow)
    )
    return await _shots(play, flight, str(column), modifiers, fewer)


def _tally(position: Position, flight: Flight, shots: int) -> str:
    return f"{unit_name(position, flight)} gets {count(shots, 'shot') if shots else 'no shots'}"


async def _shots(
    play: Play, flight: Flight, column: str, modifiers: list[Modifier], fewer: int = 0
) -> int:
    dice = await d10(2, secret=True)
    shots = max(int(play.look_up("maneuver", sum(dice) + total(modifiers), column)) - fewer, 0)
    text = _tally(play, flight, shots)
    play.log(
        text, "11.31", flight.side, spots=[flight.spot], dice=dice, modifiers=modifiers,
        detail=f"column {column.upper()}" + ", one fewer for the slash" * fewer, cover=text,
        cells=play.rolled("maneuver", sum(dice) + total(modifiers), column),
    )  # fmt: skip
    return shots


async def _disengages(play: Play, flight: Flight) -> bool:
    """11.41."""
    sheet, preset, name = log_of(flight), order(play, flight, "disengage"), unit_name(play, flight)
    helpless = sheet.aborted or not sheet.weapons or not sheets.sound(sheet)
    wanted = {"helpless": helpless, "laden": helpless or sheets.is_laden(sheet), "always": True}
    answer = await react(
        play, flight, "disengage", f"Does {name} disengage?", "11.41",
        {"no": "Fight", "yes": "Disengage"}, "yes" if wanted.get(preset) else "no",
        spots=[flight.spot],
    )  # fmt: skip
    if answer == "yes":
        play.log(f"{name} disengages", "11.41", flight.side, spots=[flight.spot])
    return answer == "yes"


def _is_drawn_in(play: Play, flight: Flight) -> None:
    """8.34, 8.53: any air combat frees a flight from its escort duty and its plotted altitude."""
    sheet = log_of(flight)
    sheet.any_height = True
    if sheet.task == "close_escort":
        sheets.become_cap(play, flight, "8.34")


async def _join(play: Play, flight: Flight) -> None:
    flight.fought, flight.run = True, None
    losses.under_attack(play, flight)
    await counters.identify(play, flight)
    _is_drawn_in(play, flight)


async def _run_the_flak(play: Play, attacker: Flight, fights: Sequence[Fight]) -> None:
    """14.3f."""
    for hex, band in dict.fromkeys((each.defender_hex, each.defenders[0].band) for each in fights):
        if attacker.place == "air":
            attacker.band = band
            await flak.barrage(play, attacker, hex, [band])


async def fight(play: Play, attacker: Flight, fights: Sequence[Fight], *, several: bool) -> None:
    """The attacker goes to each defender's band in turn, so the highest fight must come first."""
    await _run_the_flak(play, attacker, fights)
    if attacker.place != "air":
        return
    play.state.fight = attacker.spot, fights[0].defender_hex
    everyone = [attacker, *(flight for each in fights for flight in each.defenders)]
    before = {flight.id: list(log_of(flight).aircraft) for flight in everyone}
    bombers = [flight for flight in everyone[1:] if log_of(flight).task in BOMBERS]
    play.clerk.cite(*["13.21"] * any(flight.wheel for flight in everyone), *["11.51"] * several)
    for flight in everyone:
        await _join(play, flight)
    await losses.ask_to_jettison(play, attacker, order(play, attacker, "jettison") == "yes")
    volleys, runners = [], set[str]()
    for each in fights:
        attacker.band = each.defenders[0].band
        if runs := await _square_up(play, attacker, each):
            runners.update(flight.id for flight in each.defenders)
        volleys += await _exchange(play, attacker, each, runs=runs, several=several)
    await shooting.resolve(play, volleys)
    await _morale(play, attacker, fights, before, runners)
    if several and attacker.place == "air":
        losses.disorder(play, attacker)
    for flight in bombers:
        await _panic(play, flight, everyone)
    play.state.fight = None
    await _break_up(play, attacker, fights, runners)


async def _square_up(play: Play, attacker: Flight, fight: Fight) -> bool:
    """The defender's choices before the dice. True if he disengages."""
    text = f"{play.name(attacker)} fights {unit_name(play, fight.defenders[0])}"
    play.log(
        text + ", with surprise" * fight.surprise, "11.3", attacker.side, kind="combat",
        spots=[fight.attacker_hex, fight.defender_hex],
    )  # fmt: skip
    play.clerk.cite(*["11.25"] * fight.surprise, *["11.52"] * fight.slash)
    for flight in () if fight.surprise else fight.defenders:
        await losses.ask_to_jettison(play, flight, order(play, flight, "jettison") == "yes")
    return await _disengages(play, leader(fight.defenders))


async def _exchange(
    play: Play, attacker: Flight, fight: Fight, *, runs: bool, several: bool
) -> list[Volley]:
    lead, column = (
        leader(fight.defenders),
        column_for(play, attacker, attacking=True, alone=several),
    )
    if column != column_for(play, attacker, attacking=False, alone=several):
        play.clerk.cite("11.32")
    extra = play.modifiers(surprise=fight.surprise, disengaging=runs)
    fewer = int(fight.slash and not fight.surprise)
    shots = await _maneuver(play, attacker, lead, column, extra, fewer)
    volleys = [Volley(attacker, fight.defenders, fight.defender_hex, shots)]
    if not runs:
        column = column_for(play, lead, attacking=False)
        extra = play.modifiers(disadvantage=fight.surprise)
        replies = await _maneuver(play, lead, attacker, column, extra)
        volleys.append(Volley(lead, [attacker], fight.attacker_hex, replies))
    return volleys


async def _morale(
    play: Play,
    attacker: Flight,
    fights: Sequence[Fight],
    before: dict[str, list[int]],
    runners: set[str],
) -> None:
    extra = play.modifiers(morale_surprise=any(each.surprise for each in fights))
    await losses.check_morale(play, attacker, before[attacker.id], "air", extra)
    for each in fights:
        for flight in each.defenders:
            extra = play.modifiers(
                morale_disadvantage=each.surprise, morale_disengaged=flight.id in runners
            )
            await losses.check_morale(play, flight, before[flight.id], "air", extra)


async def _panic(play: Play, victim: Flight, fought: Sequence[Flight]) -> None:
    """13.12."""
    mission, busy = (log_of(victim).raid, log_of(victim).mission), {each.id for each in fought}
    for flight in play.aloft(victim.side):
        sheet = log_of(flight)
        loaded = sheet.task in BOMBERS and sheets.has_bombs(sheet) and not sheet.dummy
        if loaded and (sheet.raid, sheet.mission) == mission and flight.id not in busy:
            panics, dice = await play.test("panic", secret=True)
            text = f"{play.name(flight)} {'panics' if panics else 'keeps its nerve'}"
            play.log(text, "13.12", flight.side, dice=dice, secret=True, cells=play.tested("panic"))
            if panics:
                sheets.jettison(play, flight, forced=True)


async def _break_up(
    play: Play, attacker: Flight, fights: Sequence[Fight], runners: set[str]
) -> None:
    """13.2, 13.3. The whole procedure is finished before the defences fire at anyone (13)."""
    places = [(attacker, fights[0].attacker_hex)]
    places += [(flight, each.defender_hex) for each in fights for flight in each.defenders]
    play.clerk.cite("13", "13.3", *["13.24"] * bool(runners), *["13.22"] * fights[0].slash)
    exposed = []
    for flight, hex in places:
        flight.detected = False
        slashes = flight is attacker and fights[0].slash
        stays = flight.wheel or flight.id in runners or slashes or play.can(flight, "helicopter")
        if flight.place == "air" and not stays:
            band = flight.band
            entered = await forced.scatter(play, flight, hex)
            flight.maneuver = True
            bands = (band, flight.band) if entered or band != flight.band else ()
            exposed.append((flight, bands, entered))
    for flight, bands, entered in exposed:
        await reaction.draw_fire(play, flight, bands, entered=entered, scattered=True)


async def beyond_visual_range(
    play: Play, attacker: Flight, target: Flight, weapon: str, *, head_on: bool
) -> None:
    """11.53, 13.23."""
    before, bomber = list(log_of(target).aircraft), log_of(target).task in BOMBERS
    hex = min(hexes_of(target.spot), key=lambda hex: distance(attacker.spot, hex))
    text = f"{play.name(attacker)} fires at {play.name(target)} from beyond visual range"
    play.log(text, "11.53", attacker.side, spots=[attacker.spot, hex], kind="combat")
    play.clerk.cite("11.54", "13.23")
    losses.under_attack(play, target)
    for flight in (attacker, target):
        _is_drawn_in(play, flight)
    spirit = Modifier(await sheets.aggression(play, attacker), "Aggression", "11.31")
    shots = await _shots(play, attacker, "bvr", [spirit, *play.modifiers(bvr_aspect=not head_on)])
    await shooting.resolve(play, [Volley(attacker, [target], hex, shots, weapon)])
    await losses.check_morale(play, target, before, "air", [play.modifier("morale_bvr")])
    if bomber:
        await _panic(play, target, [target])
