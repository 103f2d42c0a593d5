"""Maneuver, shots and the aftermath of air combat (11.3, 11.4, 13)."""

from collections.abc import Sequence
from typing import NamedTuple

from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.elusive.asking import order, react
from sinaiwar.games.elusive.combat import shooting
from sinaiwar.games.elusive.combat.shooting import Volley
from sinaiwar.games.elusive.defences import flak, reaction
from sinaiwar.games.elusive.flights import counters, losses, sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS
from sinaiwar.games.elusive.movement import forced
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.state import ARAB, Flight
from sinaiwar.hexes import Hex

END_OF_SOVIET_DOCTRINE = 1973


class Fight(NamedTuple):
    defenders: list[Flight]
    """One flight, or all those of a wheel."""
    attacker_hex: Hex
    defender_hex: Hex
    surprise: bool
    slash: bool


def column_for(position: Position, flight: Flight, *, attacking: bool, alone: bool = False) -> int:
    """11.31, 11.32."""
    sheet = log_of(flight)
    aircraft = sheets.sound(sheet)
    if alone or flight.wheel or sheet.disordered:
        return min(aircraft, 1)
    drilled = flight.side == ARAB and attacking and position.date.year < END_OF_SOVIET_DOCTRINE
    return (aircraft + 1) // 2 if drilled else aircraft


async def _maneuver(
    play: Play, flight: Flight, enemy: Flight, column: int, extra: list[Modifier]
) -> int:
    sheet = log_of(flight)
    if not (column and sheet.weapons):
        return 0
    edge = 0 if play.night else sheets.rating(play, flight) - sheets.rating(play, enemy)
    modifiers = [
        Modifier(await sheets.aggression(play, flight), "Aggression", "11.31"),
        Modifier(edge, "Maneuver ratings", "11.31"),
        *play.modifiers(maneuver_disordered=sheet.disordered, maneuver_night=play.night),
        *extra,
    ]
    slow = flight.stage and sheets.rating(play, flight) == 1
    play.clerk.cite(
        *["11.42"] * bool(flight.climbs), *["23.31"] * play.night, *["9.15"] * bool(slow)
    )
    return await _shots(play, flight, str(column), modifiers)


async def _shots(play: Play, flight: Flight, column: str, modifiers: list[Modifier]) -> int:
    dice = await d10(2, secret=True)
    shots = int(play.look_up("maneuver", sum(dice) + total(modifiers), column))
    text = f"{play.name(flight)} gets {shots or 'no'} shot{'s' * (shots != 1)}"
    play.log(
        text, "11.31", flight.side, spots=[flight.spot], dice=dice, modifiers=modifiers,
        detail=f"column {column.upper()}", cover=text,
    )  # fmt: skip
    return shots


async def _disengages(play: Play, flight: Flight) -> bool:
    """11.41."""
    sheet, preset = log_of(flight), order(flight, "disengage")
    helpless = sheet.aborted or not sheet.weapons or not sheets.sound(sheet)
    wanted = {"helpless": helpless, "laden": helpless or sheets.is_laden(sheet), "always": True}
    answer = await react(
        play, flight, "disengage", f"Does {play.name(flight)} disengage?", "11.41",
        {"no": "Fight", "yes": "Disengage"}, "yes" if wanted.get(preset) else "no",
        spots=[flight.spot],
    )  # fmt: skip
    if answer == "yes":
        play.log(f"{play.name(flight)} disengages", "11.41", flight.side, spots=[flight.spot])
    return answer == "yes"


async def _join(play: Play, flight: Flight) -> None:
    sheet = log_of(flight)
    flight.fought = sheet.any_height = True
    flight.run = None
    losses.under_attack(play, flight)
    await counters.identify(play, flight)
    if sheet.task == "close_escort":
        sheets.become_cap(play, flight, "8.34")


async def fight(play: Play, attacker: Flight, fights: Sequence[Fight], *, several: bool) -> None:
    await flak.barrage(play, attacker, fights[0].defender_hex, [attacker.band])
    if attacker.place != "air":
        return
    play.state.fight = attacker.spot, fights[0].defender_hex
    everyone = [attacker, *(flight for each in fights for flight in each.defenders)]
    before = {flight.id: list(log_of(flight).aircraft) for flight in everyone}
    circling = {flight.id for flight in everyone if flight.wheel}
    bombers = [flight for flight in everyone[1:] if log_of(flight).task in BOMBERS]
    for flight in everyone:
        await _join(play, flight)
    await losses.ask_to_jettison(play, attacker, order(attacker, "jettison") == "yes")
    volleys, runners = [], set[str]()
    for each in fights:
        lead = max(each.defenders, key=lambda flight: sheets.sound(log_of(flight)))
        text = f"{play.name(attacker)} fights {play.name(lead)}" + ", with surprise" * each.surprise
        play.log(
            text, "11.3", attacker.side, spots=[each.attacker_hex, each.defender_hex], kind="combat"
        )
        play.clerk.cite(*["11.25"] * each.surprise, *["11.52"] * each.slash, *["11.51"] * several)
        for flight in () if each.surprise else each.defenders:
            await losses.ask_to_jettison(play, flight, order(flight, "jettison") == "yes")
        if await _disengages(play, lead):
            runners.update(flight.id for flight in each.defenders)
        volleys += await _exchange(play, attacker, lead, each, lead.id in runners, several=several)
    await shooting.resolve(play, volleys)
    await _morale(play, attacker, fights, before, runners)
    if several and attacker.place == "air":
        losses.disorder(play, attacker)
    for flight in bombers[:1]:
        await _panic(play, flight, everyone)
    play.state.fight = None
    await _break_up(play, attacker, fights, runners, circling)


async def _exchange(
    play: Play, attacker: Flight, lead: Flight, fight: Fight, runs: bool, *, several: bool
) -> list[Volley]:
    column = column_for(play, attacker, attacking=True, alone=several)
    play.clerk.cite(
        *["11.32"] * (column != column_for(play, attacker, attacking=False, alone=several))
    )
    extra = play.modifiers(surprise=fight.surprise, disengaging=runs)
    shots = await _maneuver(play, attacker, lead, column, extra)
    shots = max(shots - (fight.slash and not fight.surprise), 0)
    column = 0 if runs else column_for(play, lead, attacking=False)
    replies = await _maneuver(
        play, lead, attacker, column, play.modifiers(disadvantage=fight.surprise)
    )
    return [
        Volley(attacker, fight.defenders, fight.defender_hex, shots),
        Volley(lead, [attacker], fight.attacker_hex, replies),
    ]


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
    mission = log_of(victim).raid, log_of(victim).mission
    for flight in play.aloft(victim.side):
        sheet = log_of(flight)
        loaded = sheet.task in BOMBERS and sheets.has_bombs(sheet) and not sheet.dummy
        if loaded and (sheet.raid, sheet.mission) == mission and flight not in fought:
            panics, dice = await play.test("panic", secret=True)
            text = f"{play.name(flight)} {'panics' if panics else 'keeps its nerve'}"
            play.log(text, "13.12", flight.side, dice=dice, secret=True)
            if panics:
                sheets.jettison(play, flight, forced=True)


async def _break_up(
    play: Play, attacker: Flight, fights: Sequence[Fight], runners: set[str], circling: set[str]
) -> None:
    """13.2, 13.3. The defences fire at each flight as it scatters."""
    places = [(attacker, fights[0].attacker_hex)]
    places += [(flight, each.defender_hex) for each in fights for flight in each.defenders]
    play.clerk.cite("13", "13.3", *["13.21"] * bool(circling), *["13.24"] * bool(runners))
    for flight, hex in places:
        slashes = flight is attacker and fights[0].slash
        stays = flight.wheel or flight.id in runners or slashes
        play.clerk.cite(*["13.22"] * slashes)
        if flight.place == "air" and not (stays or play.can(flight, "helicopter")):
            band = flight.band
            entered = await forced.scatter(play, flight, hex)
            flight.maneuver = True
            bands = (band, flight.band) if entered or band != flight.band else ()
            await reaction.draw_fire(play, flight, bands, entered=entered, scattered=True)
    for flight, _ in places:
        flight.detected = False


async def beyond_visual_range(
    play: Play, attacker: Flight, target: Flight, weapon: str, *, head_on: bool
) -> None:
    """11.53, 13.23."""
    before, hex = list(log_of(target).aircraft), target.spot.split("/")[0]
    bomber = log_of(target).task in BOMBERS
    text = f"{play.name(attacker)} fires at {play.name(target)} from beyond visual range"
    play.log(text, "11.53", attacker.side, spots=[attacker.spot, hex], kind="combat")
    play.clerk.cite("11.54", "13.23")
    losses.under_attack(play, target)
    log_of(target).any_height = True
    spirit = Modifier(await sheets.aggression(play, attacker), "Aggression", "11.31")
    shots = await _shots(play, attacker, "bvr", [spirit, *play.modifiers(bvr_aspect=not head_on)])
    await shooting.resolve(play, [Volley(attacker, [target], hex, shots, weapon)])
    await losses.check_morale(play, target, before, "air", [play.modifier("morale_bvr")])
    if bomber:
        await _panic(play, target, [target])
