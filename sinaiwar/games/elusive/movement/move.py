"""One flight's move, a step or an act at a time (6)."""

from collections.abc import Awaitable, Callable, Iterator

from msgspec.structs import replace

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.asking import next_order, orders_of
from sinaiwar.games.elusive.attack import bombing, runs, shrike
from sinaiwar.games.elusive.combat import engagement
from sinaiwar.games.elusive.defences import reaction
from sinaiwar.games.elusive.flights import airfields, counters, sheets
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, LOW, hexes_of
from sinaiwar.games.elusive.movement import launch, pilot, steering
from sinaiwar.games.elusive.movement.steps import OFF_MAP, Stepper, Stride
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.state import Flight, Move, Pose
from sinaiwar.games.elusive.victory import special

_HEX_ENTRIES = ("ahead", "enter")
_MOST_SPINS = 24
"""Twice round: a helicopter on autopilot that has turned so far has nowhere to go."""


def stepper_for(position: Position, move: Move) -> Stepper:
    flight = position.state.flights[move.flight]
    dash = log_of(flight).dash
    return Stepper(position, flight, flight.speed, dash=dash, must_land=move.must_land)


def stride_option(flight: Flight, before: Pose, stride: Stride) -> Option:
    verb, word, after = stride
    if verb == "enter":
        return Option(verb, flight.id, after.spot, word, f"Enter on {after.heading:03}", "step")
    label = {
        "ahead": "Ahead" if after.spot else "Leave the map",
        "wait": "Hang back",
        "linger": "Spend 1 MP on the turn",
        "dive": f"Dive to {BAND_NAMES[after.band]}",
    }.get(verb, verb.title())
    cost = before.left - after.left
    priced = verb != "ahead" and cost
    return Option(
        verb, flight.id, None, word or None, label + f" ({cost} MP)" * bool(priced), "step"
    )


def legal_strides(stepper: Stepper, move: Move) -> list[Stride]:
    pose, strides = move.pose, stepper.strides(move.pose)
    if not move.must_descend or pose.band == DECK:
        return strides
    # 15.26: the first MP must take it down to Low or the Deck.
    lower = min(pose.band - 1, LOW)
    down = [s for s in stepper.changes_of_band(pose) if s.pose.band <= lower]
    if pose.action:
        turns = [s for s in stepper.level_strides(pose) if s.pose.left == pose.left]
        return [s for s in down if s.verb == "descend"] + turns
    return down + stepper.level_strides(pose) * (pose.band - 1 <= lower)


def may_evade(position: Position, move: Move) -> bool:
    """15.26."""
    flight = position.state.flights[move.flight]
    held = position.acquirers(flight)
    able = sheets.rwr(position, flight) and not position.can(flight, "poor_sam_defense")
    fresh = move.pose.left == flight.speed  # a marker would have taken its first MP
    return bool(held and able and fresh) and not (move.begun or flight.anti_radar)


def _endings(position: Position, stepper: Stepper, move: Move, stuck: bool) -> Iterator[Option]:
    flight, pose = stepper.flight, move.pose
    if stepper.hovers and pose.left and pose.spot:
        if pose.band == DECK and not geometry.on_hexside(pose.spot):
            yield Option("set_down", flight.id, label="Land here")
        yield Option("hover", flight.id, label="Hover")
    if not pose.spot or (move.must_descend and pose.band != DECK and not stuck):
        return
    if stepper.joins_a_wheel(pose):
        yield Option("join", flight.id, label="Join the wheel")
    if pose.left and not stuck:
        return
    stacked = stepper.is_stacked(pose)
    apart = stepper.may_end(pose) and not (stacked or move.must_land)
    if apart or not (pose.action and stepper.ends_well(pose)) or (stuck and pose.left):
        yield Option("end", flight.id, label="End the move")
    fields = [] if log_of(flight).dash or stacked else airfields.landing_fields(position, flight)
    if field := airfields.lined_up(position, fields, pose.spot, pose.heading, pose.band):
        name = position.sky.airfields[field].name
        yield Option("land", flight.id, label=f"Begin to land at {name}")


def acts(position: Position, move: Move) -> Iterator[Option]:
    flight = position.state.flights[move.flight]
    if move.pose.spot and not move.must_descend and not log_of(flight).dummy:
        yield from bombing.offers(position, flight, move)
        yield from runs.offers(position, flight, move)
        yield from shrike.offers(position, flight, move)
        yield from engagement.offers(position, flight, move)


def options(
    position: Position, move: Move, stepper: Stepper, strides: list[Stride]
) -> list[Option]:
    flight, sheet = stepper.flight, log_of(stepper.flight)
    left = move.pose.left
    spends = any(stride.pose.left < left for stride in strides)
    stuck = not strides or (left > 0 and not spends and not stepper.can_spend(move.pose))
    found = list(_endings(position, stepper, move, stuck))
    found += [stride_option(flight, move.pose, stride) for stride in strides]
    found += acts(position, move)
    if may_evade(position, move):
        found.append(Option("evade", flight.id, label="Anti-Radar Tactics"))
    found += sheets.jettison_offers(flight)
    if sheet.dummy:
        found.append(Option("dismiss", flight.id, label="Take the dummy off"))
    elif not sheet.aborted:
        found.append(Option("abort", flight.id, label="Abort"))
    return found


async def step(play: Play, move: Move) -> None:
    """One choice of the player's, or all that the autopilot has left to do."""
    plan = steering.Plan()
    await _next_act(play, move, plan)
    while move.auto and play.state.move is move:
        await _next_act(play, move, plan)


async def _next_act(play: Play, move: Move, plan: steering.Plan) -> None:
    flight = play.state.flights.get(move.flight)
    if flight is None or flight.place not in ("air", "entering"):
        finish(play)
        return
    stepper = plan.stepper = plan.stepper or stepper_for(play, move)
    strides = legal_strides(stepper, move)
    found = options(play, move, stepper, strides)
    if move.auto and move.spins > _MOST_SPINS:
        choice = Option("hover" if move.pose.left else "end", flight.id)
    elif move.auto:
        choice = pilot.choose(play, move, stepper, found, strides, plan)
    else:
        choice = await _ask(play, move, flight, found)
    wanted, before = (choice.verb, choice.word or ""), move.pose
    stride = next((each for each in strides if (each.verb, each.word) == wanted), None)
    if stride:
        await _stride(play, move, stepper, stride)
    else:
        await _carry_out(play, move, flight, choice)
    # A free turn on the spot changes nothing that the autopilot has reckoned with.
    after = stride and stride.pose
    if not after or (after.spot, after.band, after.left) != (before.spot, before.band, before.left):
        plan.look_again()


async def _ask(play: Play, move: Move, flight: Flight, found: list[Option]) -> Option:
    fly, left = Option("auto", flight.id, label=pilot.label(play, flight)), move.pose.left
    found.insert(1 if found[0].verb in ("end", "land") else 0, fly)
    found += launch.height_offers(play, flight) if left else ()
    prompt = f"{play.name(flight)}: {left} of {flight.speed} MP left"
    hint = "Click a lit hex, or step with the keys." if left else "It may still turn or attack."
    return await choose(
        flight.side, "move", prompt, "6.31", found, piece=flight.id, hint=hint,
        hexes=hexes_of(flight.spot)[:1], secret=not play.uses(Variant.OPEN_TABLE),
    )  # fmt: skip


async def _carry_out(play: Play, move: Move, flight: Flight, choice: Option) -> None:
    verb = choice.verb
    if verb == "auto":
        move.auto = True
    elif verb == "order":
        next_order(play, flight, choice.word or "")
    elif verb == "jettison":
        sheets.jettison_by_choice(play, flight, choice.word)
    elif verb == "abort":
        sheets.abort(play, flight, "by order")
    elif verb == "dismiss":
        counters.remove_dummy(play, flight, "withdrawn")
    elif verb == "evade":
        flight.anti_radar = log_of(flight).any_height = move.must_descend = True
        flight.run = None
        play.log(f"{play.name(flight)} uses Anti-Radar Tactics", "15.26", flight.side)
    else:
        place = flight.spot, flight.heading, flight.band, move.pose.left
        # A flight that is about to land runs no risk on the Deck at night (23.22).
        landing = verb == "land" and not move.must_land
        move.must_land |= landing
        await close_action(play, move)
        move.must_land &= not landing
        undisturbed = place == (flight.spot, flight.heading, flight.band, move.pose.left)
        if flight.place == "air" and undisturbed:
            await _act(play, move, flight, choice)


async def _stride(play: Play, move: Move, stepper: Stepper, stride: Stride) -> None:
    flight, (verb, _, after) = stepper.flight, stride
    if after.left < move.pose.left:
        events = play.events
        await close_action(play, move)
        if play.events != events:
            return  # the player may think again
        move.from_band, move.entered, flight.hard_turn = flight.band, False, False
    before, move.pose, move.begun = move.pose, after, True
    if verb in _HEX_ENTRIES:
        move.came_from, move.entered = before.spot, True
    elif after.band != before.band and not move.entered:
        move.came_from = ""
    move.must_descend &= after.band >= before.band and before.band != DECK
    _cite(play, stepper, verb, before, after)
    if after.spot == OFF_MAP:
        if before.spot:
            _leave(play, flight)
        return
    flight.place, flight.spot, flight.band = "air", after.spot, after.band
    flight.heading, log_of(flight).leg = after.heading, after.leg
    if orders_of(flight).get("height") == str(after.band):
        del orders_of(flight)["height"]
    # It may have zoomed already, as a defender (6.33).
    flight.climbs = max(flight.climbs, after.climbs)
    move.spins += stepper.hovers and after.heading != before.heading
    flight.hard_turn |= abs(after.turned) > stepper.free
    if after.heading != before.heading or after.band != geometry.HIGH:
        flight.jamming = None
    runs.follow(play, flight, before, after)
    special.note_flight(play, flight)
    _log(play, move, flight)


def _cite(play: Play, stepper: Stepper, verb: str, before: Pose, after: Pose) -> None:
    rules = {"left": "6.32", "right": "6.32", "linger": "6.31", "ahead": "6.11"}
    rules |= {"enter": "6.36", "wait": "6.36"}
    play.clerk.cite(rules.get(verb, "6.13"), *["6.33"] * (after.climbs > max(before.climbs, 1)))
    if stepper.course.path and before.spot:
        bound = stepper.course.goal(before.leg, before.spot)
        play.clerk.cite("8.3", "8.32" if bound else "8.33")
        play.clerk.cite(*["8.53"] * (stepper.course.band(before.leg, before.spot) is not None))


def _log(play: Play, move: Move, flight: Flight) -> None:
    move.origin = move.origin or flight.spot
    detail = f"speed {flight.speed}, heading {flight.heading:03}, {BAND_NAMES[flight.band]}"
    play.log(
        f"{play.name(flight)} flies to {flight.spot}", "6.31", flight.side, detail=detail,
        spots=[move.origin, flight.spot], thread=f"move:{flight.id}:{play.state.turn}",
    )  # fmt: skip


def _leave(play: Play, flight: Flight) -> None:
    play.log(f"{play.name(flight)} leaves the map", "6.36", flight.side, spots=[flight.spot])
    runs.complete_recon(play, flight)
    counters.take_off_map(play, flight)
    flight.place = "home"
    if log_of(flight).dummy:
        del play.state.flights[flight.id]
    else:
        log_of(flight).deeds.append("arriving")
    finish(play)


async def close_action(play: Play, move: Move) -> None:
    """The action under way is over, and the defences have their chance."""
    flight, pose = play.state.flights[move.flight], move.pose
    if not pose.action or not pose.spot:
        return
    move.pose = replace(pose, action="", fell=False)
    await reaction.draw_fire(play, flight, (move.from_band, flight.band), entered=move.entered)
    if flight.place == "air":
        runs.review(play, flight)


async def _hover(play: Play, move: Move, flight: Flight, choice: Option) -> None:
    """25."""
    move.pose, move.begun = replace(move.pose, left=0), True
    flight.speed = 0
    play.clerk.cite("25")
    await reaction.draw_fire(play, flight)
    if choice.verb == "set_down" and flight.place == "air":
        counters.take_off_map(play, flight)
        flight.stage = "down"
        play.log(
            f"{play.name(flight)} lands in {flight.spot}", "25", flight.side, spots=[flight.spot]
        )
        finish(play)


async def _end(play: Play, move: Move, flight: Flight, choice: Option) -> None:
    if stepper_for(play, move).has_strayed(move.pose):
        sheets.become_cap(play, flight, "8.34")
    finish(play)
    if choice.verb == "land":
        flight.stage = "approach"
        play.log(f"{play.name(flight)} begins to land", "9.14", flight.side, spots=[flight.spot])
    elif choice.verb == "join" and not log_of(flight).disordered:
        flight.wheel, flight.run, orders_of(flight)["wheel"] = True, None, "yes"
        play.log(f"{play.name(flight)} joins the wheel", "7.11", flight.side, spots=[flight.spot])
        play.clerk.cite("6.41")


_ACTS: dict[str, Callable[[Play, Move, Flight, Option], Awaitable[None]]] = {
    "run": runs.begin,
    "attack": bombing.attack,
    "press": bombing.attack,
    "shrike": shrike.launch,
    **dict.fromkeys(("engage", "slash", "double", "bvr"), engagement.attempt),
}


async def _act(play: Play, move: Move, flight: Flight, choice: Option) -> None:
    if choice.verb in ("hover", "set_down"):
        await _hover(play, move, flight, choice)
    elif choice.verb not in _ACTS:
        await _end(play, move, flight, choice)
    elif choice.answer in (option.answer for option in acts(play, move)):
        move.begun = True
        await _ACTS[choice.verb](play, move, flight, choice)
        if move.engaged and not move.pose.left:
            finish(play)


def finish(play: Play) -> None:
    move, play.state.move = play.state.move, None
    flight = play.state.flights.get(move.flight) if move else None
    if move and flight:
        flight.turned = bool(move.pose.turned) or move.pose.locked
        play.clerk.cite("6.4")
