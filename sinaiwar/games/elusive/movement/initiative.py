"""The Movement Phase: who moves when (5), and Defensive Wheels (7.1)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import confirm, count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive.asking import (
    order,
    order_option,
    orders_of,
    react,
)
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.flights import airfields, counters, sheets
from sinaiwar.games.elusive.geometry import DECK, HEADINGS, distance, hexes_of, on_hexside
from sinaiwar.games.elusive.movement import launch, pilot
from sinaiwar.games.elusive.movement.steps import may_circle
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import SIDE_NAMES, Play, Position, log_of
from sinaiwar.games.elusive.state import ISRAELI, Flight
from sinaiwar.games.elusive.victory import special

LARGE_FORCE = 10
FAR_APART = 12
ALL = -1


def must_move(position: Position, side: str) -> list[Flight]:
    flights = position.flights(side)
    return [f for f in flights if f.place in ("air", "entering") and not (f.moved or f.wheel)]


def may_take_off(position: Position, side: str) -> list[Flight]:
    grounded = (f for f in position.flights(side) if f.place == "ground" and not f.moved)
    return [flight for flight in grounded if not airfields.refuse_takeoff(position, flight)]


def _has_a_go(position: Position, side: str) -> bool:
    """Judged on what both players can see."""
    if position.uses(Variant.HIDDEN_AIRFIELDS):
        waiting = bool(airfields.open_fields(position, side))
    else:
        waiting = any(
            f.place == "ground" and f.readiness == "ready" for f in position.flights(side)
        )
    return bool(must_move(position, side)) or (waiting and not position.state.commands[side].passed)


def needs_chits(position: Position) -> bool:
    """5.21."""
    counted = [f for f in position.flights() if f.place in ("air", "entering")]
    for flight in counted:
        bank = position.sky.bank(hexes_of(flight.spot)[0])
        across = bank == ("west" if flight.side == ISRAELI else "east") and position.held_by(
            ISRAELI
        )
        if across or position.territory(flight.spot) == other(flight.side):
            return True
    ours, theirs = ([f.spot for f in counted if f.side == side] for side in SIDES)
    return any(distance(a, b) < FAR_APART for a in ours for b in theirs)


async def _wheels(play: Play, side: str) -> None:
    for flight in play.aloft(side):
        sheet = log_of(flight)
        enough = sheet.dummy or sheets.flying(sheet) > 1
        able = may_circle(play, flight) and enough and not on_hexside(flight.spot)
        if not (flight.wheel or able):
            continue
        answer = await react(
            play, flight, "wheel", f"Does {play.name(flight)} fly a Defensive Wheel?", "7.11",
            {"yes": "Circle", "no": "Fly on"}, order(flight, "wheel"), spots=[flight.spot],
            public=flight.wheel,
        )  # fmt: skip
        orders_of(flight)["wheel"] = answer
        if answer == "yes" and not flight.wheel:
            flight.wheel, flight.run, flight.speed = True, None, sheets.speeds(play, flight)[0][-1]
            play.log(
                f"{play.name(flight)} forms a Defensive Wheel", "7.11", side, spots=[flight.spot]
            )
        elif answer == "no" and flight.wheel:
            answers = {f"to{heading}": f"Heading {heading:03}" for heading in HEADINGS}
            prompt = f"Which way does {play.name(flight)} leave the wheel?"
            usual = f"to{pilot.heading_out(play, flight)}"
            way = await react(
                play, flight, "wheel_exit", prompt, "7.13", answers, usual, moving=True
            )
            flight.wheel, flight.turned, flight.heading = False, False, int(way[2:])
            play.log(f"{play.name(flight)} leaves its wheel", "7.13", side, spots=[flight.spot])


async def open_phase(play: Play) -> None:
    state, defender = play.state, play.defender
    for site in state.sites.values():
        site.rolled = False
    for side in SIDES:
        state.commands[side].passed = False
        await _wheels(play, side)
    state.chits, state.chit = needs_chits(play), 0
    first = defender
    if state.chits and all(_has_a_go(play, side) for side in SIDES):
        leads = await confirm(
            defender, "initiative", "Move first or second?", "5.2", ("First", "Second"),
            suggest=False, routine="Moving first or second",
        )  # fmt: skip
        first = defender if leads else other(defender)
    play.clerk.cite("5", *["5.21"] * (not state.chits))
    state.mover = other(first)


async def _hand_over(play: Play) -> bool:
    """False when nobody is left to move."""
    state = play.state
    active = [side for side in (other(state.mover), state.mover) if _has_a_go(play, side)]
    state.on_autopilot = False
    if not active:
        return False
    state.mover, state.chit = active[0], ALL
    if state.chits and len(active) > 1:
        flights = play.flights(state.mover)
        # A flight that has taken off this turn does not count yet (5.22).
        size = sum(f.place in ("air", "entering") and not _just_rolled(f) for f in flights)
        pool = "large" if size >= LARGE_FORCE else "small"
        chits = play.charts["chits"].cell(pool).split()
        state.chit = int(chits[(await roll(sides=len(chits)))[0] - 1])
        text = f"{SIDE_NAMES[state.mover]} draws a {state.chit}"
        play.log(text, "5.2", state.mover, detail=f"{pool} force")
        play.clerk.cite("5.1", "5.22")
    return True


def _just_rolled(flight: Flight) -> bool:
    return flight.stage == "rolling" and flight.moved


def flight_orders(position: Position, flight: Flight) -> Iterator[Option]:
    if not log_of(flight).dummy:
        yield from (order_option(flight, each) for each in ("commence", "jettison", "disengage"))
    if position.can(flight, "defensive_wheel"):
        yield order_option(flight, "wheel")


def _offers(position: Position, side: str) -> list[Option]:
    due, optional = must_move(position, side), may_take_off(position, side)
    flights = pilot.order_of_flying(position, due + optional)
    keen = _keen(position, side)
    several = len(keen) > 1 and position.state.chit != 1
    found = [Option("auto_all", label="Fly these for me" if several else "Fly it for me")] * bool(
        keen
    )
    found += [Option("pass", label="No takeoffs")] * (not due)
    for flight in flights:
        if flight in due:
            found.append(Option("auto", flight.id, label=pilot.label(position, flight)))
        found += launch.offers(position, flight)
        if log_of(flight).dummy:
            found.append(Option("dismiss", flight.id, label="Take the dummy off"))
        elif flight.place == "air" and not log_of(flight).aborted:
            found.append(Option("abort", flight.id, label="Abort"))
    return found


async def _ask(play: Play, side: str) -> Option:
    state, due = play.state, must_move(play, side)
    number = len(due) if state.chit == ALL else min(state.chit, len(due))
    options = _offers(play, side)
    prompt = f"Move {count(number, 'flight')}" if due else "Take off?"
    return await ask(
        Decision(
            side, "flights" if due else "takeoffs", prompt, "5.2" if due else "9.13", tuple(options),
            "Click a lit flight, and then where it is to go." * bool(due), options[0],
            hexes=tuple(hexes_of(flight.spot)[0] for flight in due),
            secret=not play.uses(Variant.OPEN_TABLE), routine="" if due else "Takeoffs",
        ),
        always=True,
    )  # fmt: skip


def _keen(position: Position, side: str) -> list[Flight]:
    ready = [f for f in may_take_off(position, side) if pilot.would_scramble(position, f)]
    return pilot.order_of_flying(position, must_move(position, side) + ready)


def _next_to_fly(position: Position, side: str) -> Option:
    keen = _keen(position, side)
    return Option("auto", keen[0].id) if keen else Option("pass")


async def step(play: Play) -> bool:
    """One flight's start, or one change of player. True when the phase is over."""
    state = play.state
    if state.chit == 0 or not _has_a_go(play, state.mover):
        return not await _hand_over(play)
    side = state.mover
    state.last_mover = side
    choice = _next_to_fly(play, side) if state.on_autopilot else await _ask(play, side)
    flight = state.flights.get(choice.piece or "")
    if choice.verb == "auto_all":
        state.on_autopilot = True
    elif flight is None:
        state.commands[side].passed = True
    elif choice.verb == "dismiss":
        counters.remove_dummy(play, flight, "withdrawn")
    elif choice.verb == "abort":
        sheets.abort(play, flight, "by order")
    elif choice.verb == "release":
        sheets.become_cap(play, flight, "8.34")
    else:
        await _start(play, flight, choice)
    return False


async def _start(play: Play, flight: Flight, choice: Option) -> None:
    auto = choice.verb == "auto"
    if auto:
        if pilot.would_leave_escort(play, flight):
            sheets.become_cap(play, flight, "8.34")
        choice = pilot.opening(play, flight, list(launch.offers(play, flight)))
    flight.moved = True
    play.state.chit -= play.state.chit != ALL
    if choice.verb == "take_off":
        airfields.take_off(play, flight, int(choice.word or 0))
    elif choice.verb == "lift_off":
        flight.stage = ""
        play.log(f"{play.name(flight)} takes off", "25", flight.side, spots=[flight.spot])
    elif choice.verb == "go_on":
        await launch.go_on(play, flight)
    else:
        move = await launch.declare(play, flight, choice.word or "")
        move.auto = auto
        await launch.pay_markers(play, flight)


async def close_phase(play: Play) -> None:
    """25: flak fires at helicopters that have sat out the phase on the ground."""
    play.state.mover, play.state.on_autopilot = "", False
    for flight in play.flights():
        sheet = log_of(flight)
        if "sat" in sheet.deeds:
            sheet.deeds.remove("sat")
            await flak.wake(play, flight, [DECK])
            await flak.barrage(play, flight, flight.spot, [DECK])
            special.deliver(play, flight)
        flight.stage = "" if flight.stage == "climbing" else flight.stage
