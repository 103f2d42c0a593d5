"""The Movement Phase: who moves when (5)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import confirm, count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import draw
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive.asking import (
    next_order,
    next_side_order,
    order_option,
    side_order_options,
)
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.flights import airfields, counters, sheets
from sinaiwar.games.elusive.geometry import DECK, distance, hexes_of
from sinaiwar.games.elusive.movement import launch, pilot, wheels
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


def _has_crossed(position: Position, flight: Flight) -> bool:
    """The canal is a frontier only once Israel holds its east bank."""
    far_bank = "west" if flight.side == ISRAELI else "east"
    if position.held_by(ISRAELI) and position.sky.bank(hexes_of(flight.spot)[0]) == far_bank:
        return True
    return position.territory(flight.spot) == other(flight.side)


def needs_chits(position: Position) -> bool:
    """5.21."""
    counted = [f for f in position.flights() if f.place in ("air", "entering")]
    if any(_has_crossed(position, flight) for flight in counted):
        return True
    ours, theirs = ([f.spot for f in counted if f.side == side] for side in SIDES)
    return any(distance(a, b) < FAR_APART for a in ours for b in theirs)


async def open_phase(play: Play) -> None:
    state, defender = play.state, play.defender
    for site in state.sites.values():
        site.rolled = False
    for flight in play.aloft():
        flight.first_band = flight.band
    for side in SIDES:
        state.commands[side].passed = False
        await wheels.review(play, side)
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
        size = sum(map(_counts_for_the_pool, play.flights(state.mover)))
        pool = "large" if size >= LARGE_FORCE else "small"
        chits = play.charts["chits"].cell(pool).split()
        state.chit = int(chits[await draw(len(chits))])
        text = f"{SIDE_NAMES[state.mover]} draws a {state.chit}"
        play.log(
            text, "5.2", state.mover, detail=f"{pool} force", cells=[play.charts["chits"].at(pool)]
        )
        play.clerk.cite("5.1", "5.22")
    return True


def _counts_for_the_pool(flight: Flight) -> bool:
    """5.22: not if it began the turn on the ground."""
    risen = (flight.stage == "rolling" and flight.moved) or "lifted" in log_of(flight).deeds
    return flight.place in ("air", "entering") and not (risen or flight.stage == "down")


def flight_orders(position: Position, flight: Flight) -> Iterator[Option]:
    if not log_of(flight).dummy:
        for subject in ("commence", "jettison", "disengage"):
            yield order_option(position, flight, subject)
    if position.can(flight, "defensive_wheel"):
        yield order_option(position, flight, "wheel")


def _overdue(position: Position, side: str) -> list[Flight]:
    return [f for f in may_take_off(position, side) if airfields.is_overdue(position, f)]


def _offers(position: Position, side: str) -> list[Option]:
    due, optional = must_move(position, side), may_take_off(position, side)
    flights = pilot.order_of_flying(position, due + optional)
    keen = _keen(position, side)
    several = len(keen) > 1 and position.state.chit != 1
    label = "Fly these for me" if several else "Fly it for me"
    found = [Option("auto_all", label=label)] * bool(keen)
    found += [Option("pass", label="No takeoffs")] * (not due and not _overdue(position, side))
    for flight in flights:
        if flight in due:
            found.append(Option("auto", flight.id, label=pilot.label(position, flight)))
        found += launch.offers(position, flight)
        if flight in due and flight.stage not in ("approach", "final", "down"):
            found += launch.height_offers(position, flight)
        if log_of(flight).dummy:
            found.append(Option("dismiss", flight.id, label="Take the dummy off"))
        elif flight.place == "air" and not log_of(flight).aborted:
            found.append(Option("abort", flight.id, label="Abort"))
    return [*found, *side_order_options(position, side)]


async def _ask(play: Play, side: str) -> Option:
    state, due = play.state, must_move(play, side)
    number = len(due) if state.chit == ALL else min(state.chit, len(due))
    options = _offers(play, side)
    prompt = f"Move {count(number, 'flight')}" if due else "Take off?"
    topic, rule = ("flights", "5.2") if due else ("takeoffs", "9.13")
    hint = "Click a lit flight, and then where it is to go." * bool(due)
    if not due and _overdue(play, side):
        hint = "A mission is due, so one of its flights must take off (28.32)."
    return await ask(
        Decision(
            side, topic, prompt, rule, tuple(options), hint, options[0],
            piece=due[0].id if len(due) == 1 else None,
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
    elif choice.verb == "side_order":
        next_side_order(play, side, choice.word or "")
    elif flight is None:
        state.commands[side].passed = True
    elif choice.verb == "order":
        next_order(play, flight, choice.word or "")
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
        choice = pilot.opening(play, flight)
    flight.moved = True
    play.state.chit -= play.state.chit != ALL
    if choice.verb == "take_off":
        airfields.take_off(play, flight, int(choice.word or 0))
    elif choice.verb == "lift_off":
        await launch.lift_off(play, flight)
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
        sat, flight.first_band = "sat" in sheet.deeds, None
        sheet.deeds = [deed for deed in sheet.deeds if deed not in ("sat", "lifted")]
        if sat and flight.place == "air":
            await flak.wake(play, flight, [DECK])
            await flak.barrage(play, flight, flight.spot, [DECK])
            await flak.aimed_fire(play, flight)
            special.deliver(play, flight)
        flight.stage = "" if flight.stage == "climbing" else flight.stage
