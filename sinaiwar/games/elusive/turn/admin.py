"""The Admin Phase (3.2), and the Radar Phase before the first turn (28.65)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.elusive import asking, geometry
from sinaiwar.games.elusive.attack import effects, shrike
from sinaiwar.games.elusive.data.scenario import WAVES
from sinaiwar.games.elusive.defences import flak, radars
from sinaiwar.games.elusive.flights import airfields, counters, crews, sheets
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.movement import course, initiative
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import ARMY, SIDE_NAMES, Play, Position, log_of
from sinaiwar.games.elusive.sensing import jamming
from sinaiwar.games.elusive.state import ARAB, Flight, Site
from sinaiwar.games.elusive.turn import sealing
from sinaiwar.hexes import Hex

ARMY_PACE = 15
ORBIT_AND_ONE = 4
BY_HAND = "radar"
"""Among a site's orders: its owner has switched it himself, so it is left as it is."""


def rally_points(position: Position, flight: Flight) -> Iterator[tuple[Hex, int]]:
    """8.51, 8.52: each with the range at which it serves."""
    raid, patrols = position.raid_of(flight), log_of(flight).task == "cap"
    hexes = course.target_hexes(position, raid) if raid and not patrols else []
    for field in airfields.open_fields(position, flight.side) if position.advanced else ():
        if all(distance(field, hex) >= 10 for hex in hexes):
            yield field, ORBIT_AND_ONE if patrols else 1
    if raid and raid.rally:
        yield raid.rally, 1


async def _rally(play: Play, flight: Flight) -> None:
    """13.11."""
    if play.acquirers(flight) or flight.fired_on or flight.fought:
        return
    near = [
        reach for hex, reach in rally_points(play, flight) if distance(flight.spot, hex) <= reach
    ]
    modifiers = [Modifier(await sheets.aggression(play, flight), "Aggression", "13.11")]
    modifiers += play.modifiers(rally_point=near)
    play.clerk.cite(*("8.51" if reach == 1 else "8.52" for reach in near))
    rallies, dice = await play.test("rally", total(modifiers), secret=True)
    text = f"{play.name(flight)} {'recovers' if rallies else 'is still disordered'}"
    cells = play.tested("rally")
    play.log(text, "13.11", flight.side, dice=dice, modifiers=modifiers, secret=True, cells=cells)
    if rallies:
        log_of(flight).disordered = False
        course.rejoin(play, flight)


def _march(play: Play) -> None:
    """27.1."""
    for unit in play.sites("", *ARMY) if play.state.turn % ARMY_PACE == 0 else ():
        if unit.towards not in ("", unit.hex) and unit.kind != "infantry":
            land = [hex for hex in play.grid.neighbours[unit.hex] if hex not in play.sky.water]
            to = min(land, key=lambda hex: geometry.span(hex, unit.towards))
            play.log(f"{play.name(unit)} moves to {to}", "27.1", unit.side, spots=[unit.hex, to])
            for dish in play.sites(unit.side, "gun_dish"):
                dish.hex = to if dish.hex == unit.hex else dish.hex
            for target in play.state.targets.values():
                target.hex = to if target.site == unit.id else target.hex
            unit.hex = to


async def open_phase(play: Play) -> None:
    """All that needs no decision."""
    for flight in play.aloft():
        if log_of(flight).disordered:
            await _rally(play, flight)
    await radars.restart(play)
    for site in play.state.sites.values():
        site.fired = site.came_on = False
    airfields.work_on_flights(play)
    await effects.lift_suppression(play)
    await crews.descend(play)
    _march(play)


def close_turn(play: Play) -> None:
    for flight in play.flights():
        flight.moved = flight.anti_radar = flight.avoided = flight.fought = False
        flight.fired_on = flight.dared_the_deck = flight.spawned = False
        flight.climbs = flight.sam_attacks = 0


def _site_offers(position: Position, site: Site) -> Iterator[Option]:
    if radars.may_radiate(position, site):
        yield sealing.option(position, site, "switch")
    subjects = {"fire_can": ["gun"], "gun_dish": ["dish"]}.get(site.kind, [])
    if site.kind == "aaa" and not site.on:
        if not flak.is_asleep(position, site.side):
            yield sealing.option(position, site, "activate")
        subjects = ["aaa"]
    elif site.kind == "sam" and not (site.dummy or site.damage):
        subjects = ["sam", *["loal"] * (position.advanced and site.side == ARAB)]
    if site.side == ARAB and site.dummy != "site" and shrike.may_take_cover(position, site):
        subjects.append("shrike")
    yield from (asking.order_option(position, site, subject) for subject in subjects)


def _may_delay(position: Position, flight: Flight) -> bool:
    """28.32: one flight of a mission must keep to its turn, and no later wave may overtake."""
    sheet, turn = log_of(flight), position.state.turn + 1
    if flight.place != "waiting" or sheet.turn != turn or position.raid_of(flight) is None:
        return False
    if (group := position.group_of(flight)) and group.start != "enter":
        return False
    mates = [log_of(f) for f in counters.real(position, flight.side) if f is not flight]
    mates = [mate for mate in mates if mate.raid == sheet.raid]
    overtaken = any(
        WAVES.index(m.wave) > WAVES.index(sheet.wave) and m.turn <= turn + 1 for m in mates
    )
    led = any(mate.mission == sheet.mission and mate.turn <= turn for mate in mates)
    return sheet.dummy or (led and not overtaken)


def _flight_offers(position: Position, flight: Flight) -> Iterator[Option]:
    id, begun = flight.id, position.state.turn > 0
    if flight.place in ("air", "ground", "waiting"):
        yield from initiative.flight_orders(position, flight)
    yield from jamming.orders(position, flight)
    if not begun:
        return
    yield from airfields.readiness_offers(position, flight)
    yield from counters.cover_offers(position, flight)
    chosen = sealing.verbs_for(position, flight)
    if shedding := [verb for verb in chosen if verb != "split"]:
        yield sealing.option(position, flight, shedding[0])
    elif counters.may_spawn(position, flight):
        yield sealing.option(position, flight, "spawn")
        yield from [sealing.option(position, flight, "swap")] * (not log_of(flight).dummy)
    if counters.may_split(flight):
        yield sealing.option(position, flight, "split")
    if _may_delay(position, flight):
        yield Option("delay", id, label="Enter a turn later")
    if log_of(flight).dummy and flight.place in ("air", "ground") and not chosen:
        yield Option("dismiss", id, label="Take the dummy off")


def suggested(position: Position, side: str) -> list[Site]:
    """The radars that are worth switching on: those already known, and those with prey near."""
    enemies = [
        f.spot for f in position.flights() if f.side != side and f.place in ("air", "entering")
    ]

    def is_wanted(site: Site) -> bool:
        reach = position.system(site).attack_range + 3 if site.kind == "sam" else 6
        near = any(distance(site.hex, spot) <= reach for spot in enemies)
        return near or site.kind == "ewr" or site.shown == "located"

    idle = (site for site in position.sites(side) if not (site.on or site.orders.get(BY_HAND)))
    return [site for site in idle if radars.may_radiate(position, site) and is_wanted(site)]


def options(position: Position, side: str) -> list[Option]:
    command, number = position.state.commands[side], len(suggested(position, side))
    label = f"Switch {number} radar{'s' * (number > 1)} on" if number else "Done"
    found = [Option("done", label=label), *[Option("leave", label="Leave them off")] * bool(number)]
    if not position.uses(Variant.BY_HAND):
        found += asking.asking_options(position, side)
    found += asking.side_order_options(position, side)
    if position.state.turn:
        words = "Withdraw the offer to end" if command.would_end else "Offer to end the raid"
        found.append(Option("offer", label=words))
    spare = counters.spare_dummies(position, side) and counters.cover_types(position, side)
    if position.state.turn and spare:
        for hex in airfields.open_fields(position, side):
            name = position.sky.airfields[hex].name
            found.append(Option("decoy", word=hex, label=f"Put a dummy at {name}"))
    found += [option for site in position.sites(side) for option in _site_offers(position, site)]
    return found + [
        option for f in position.flights(side) for option in _flight_offers(position, f)
    ]


def _tend_flight(play: Play, flight: Flight, verb: str, word: str) -> None:
    if verb == "cover":
        counters.next_cover(play, flight)
    elif verb == "dismiss":
        counters.remove_dummy(play, flight, "withdrawn")
    elif verb == "jam":
        jamming.give_order(flight, word)
    elif verb == "delay":
        log_of(flight).turn += 1
    else:
        airfields.change_readiness(play, flight, word)


async def step(play: Play, side: str) -> bool:
    state, command = play.state, play.state.commands[side]
    prompt, rule = ("Admin Phase", "3.2") if state.turn else ("Radar Phase", "28.65")
    choice = await choose(
        side, "admin" if state.turn else "radars", prompt, rule, options(play, side),
        hint="Nothing is required. Click a unit to give it orders. Both sides’ apply at once.",
        routine="Admin Phases" * bool(state.turn), secret=True,
    )  # fmt: skip
    verb, id, word = choice.verb, choice.piece or "", choice.word or ""
    if verb == "done":
        for site in suggested(play, side):
            sealing.toggle(play, site, "switch")
    elif verb == "asks":
        asking.change_asking(play, side, word)
    elif verb == "side_order":
        asking.next_side_order(play, side, word)
    elif verb == "offer":
        command.would_end = not command.would_end
        play.log(
            f"The {SIDE_NAMES[side]} would {'end the raid' if command.would_end else 'fight on'}",
            "28.7",
            side,
        )
    elif verb == "decoy":
        await counters.spawn_at(play, side, word)
    elif verb == "order":
        asking.next_order(play, state.sites.get(id) or state.flights[id], word)
    elif verb == "switch":
        state.sites[id].orders[BY_HAND] = "yes"
        sealing.toggle(play, state.sites[id], verb)
    elif verb in sealing.VERBS:
        sealing.toggle(play, state.sites.get(id) or state.flights[id], verb)
    elif verb != "leave":
        _tend_flight(play, state.flights[id], verb, word)
    return verb in ("done", "leave")
